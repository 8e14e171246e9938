"""The entries of a word list's file, however it was saved."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from gridwalk.text.captions import is_rule
from gridwalk.text.clean import tidy
from gridwalk.words.letters import is_word
from gridwalk.words.listcode import code_reading
from gridwalk.words.listlines import Lines
from gridwalk.words.listtable import (
    AS_HEADING,
    HEADINGS,
    LIST_HEADING,
    SAMPLE,
    Reading,
    bare,
    table_reading,
)

WIDEST = 2_000  # characters of a line that show its layout
FLAGGED = r"[^\s/]++/[^\s/]++(?:\s|$)"  # "cat/SM"
STEM = r"[^/\t]*?(?=/|\t| \w\w:|$)"
STEMS_NOTE = "This is a Hunspell dictionary: only its stems were read, without plurals and other endings."
LABEL = rf"(?i)\A(\s*+)(?:{LIST_HEADING.removeprefix('(?i)')}) ?: *+(?=[^\n:,]++,[^:]*+\Z)"  # "Words: a, b"


def entries_of(text: str) -> list[str]:
    """The entries of a short list in their order, with the repeats and those that are no words."""
    return [entry for each in reading_of(Lines(tidy(text))).entries if (entry := each.strip())]


def reading_of(lines: Lines) -> Reading:
    """What a file lists. The lines that are skipped are recorded in `lines` as the entries are read."""
    lines.drop_outside_fences()
    if reading := code_reading(lines.text.strip("\n ")):
        return reading
    lines.drop_comments()
    text = re.sub(LABEL, r"\1", lines.text, count=1).rstrip("\n ")
    if text.endswith(".") and ", " in text[-WIDEST:] and text.count(".") == 1:
        text = text[:-1]  # the words make a sentence
    lines.text = text
    sample = [line[:WIDEST] for line in islice(Lines(text, WIDEST), SAMPLE)]
    unread = iter(lines)
    if stems := _stems(unread, text, sample):
        return stems
    if _has_title(text, sample):
        del sample[0]
        next(unread)
        lines.skip(AS_HEADING)
    if sample and (is_rule(sample[0]) or _is_count(sample[0], text, sample[1:])):
        del sample[0]
        next(unread)
    if _is_numbered(sample):
        unnumbered = partial(re.compile(r"\A\s*+\d++ ++(?:[-–—:] )?(?=\S)").sub, "")
        sample, unread = list(map(unnumbered, sample)), map(unnumbered, unread)
    return table_reading(unread, sample, lines.skip) or _whole_lines(unread, text, sample)


def _stems(lines: Iterator[str], text: str, sample: list[str]) -> Reading | None:
    """The stems of a Hunspell dictionary, which counts its entries first and has flags after a slash."""
    counted = bool(sample) and sample[0].split()[0].isdigit() and "/" in text
    flagged = sum(bool(re.match(FLAGGED, line)) for line in sample)
    has_flags = counted and sample[0].strip().isdigit() and re.search(f"(?m)^{FLAGGED}", text)
    if not (flagged > len(sample) / 2 or has_flags):
        return None
    stem = re.compile(STEM).match
    stems = (
        (line.partition("/")[0] if "/" in line else (stem(line) or [""])[0]) or line
        for line in islice(lines, counted, None)
    )
    return Reading(stems, notes=(STEMS_NOTE,))


def _has_title(text: str, sample: list[str]) -> bool:
    """Whether the first line names the list: it says "Word" or stands apart, and is unlike those below."""
    if len(sample) < 2 or re.search(r"[\t,;|]", sample[0]):
        return False
    first, *rest = (bare(line) for line in sample)
    second = [*text[:WIDEST].lstrip("\n ").split("\n", 2), "-"][1]
    apart = not second.strip() or is_rule(second)
    if len(rest) < 2 and (not apart or is_word(rest[0])):
        return False
    if not (apart or first.lower() in HEADINGS or (" " in first and re.fullmatch(LIST_HEADING, first))):
        return False
    rest = [line for line in rest if not is_rule(line)]
    out_of_order = len(rest) > 1 and first.lower() > rest[0].lower() and rest == sorted(rest, key=str.lower)
    return out_of_order or (first[:1].isupper() and _style(first) not in map(_style, rest))


def _style(line: str) -> tuple[object, ...]:
    """How a line is written: its capitals, and the characters that are neither letters nor spaces."""
    return line[:1].isupper(), line.istitle(), line.isupper(), set(re.findall(r"[^\w ]", line))


def _is_numbered(sample: list[str]) -> bool:
    """Whether the lines start with 1, 2, 3 and so on, and a space."""
    return len(sample) > 1 and all(line.lstrip().startswith(f"{at} ") for at, line in enumerate(sample, 1))


def _is_count(line: str, text: str, below: list[str]) -> bool:
    """Whether a line is the number of the lines below it."""
    count = len(below) if len(below) < SAMPLE - 2 else text.lstrip("\n").count("\n")
    return line.strip() == str(count)


def _whole_lines(lines: Iterator[str], text: str, sample: list[str]) -> Reading:
    """A word to a line."""
    wrapped = '"' in text or "\n'" in text or any(bare(line) != line.strip() for line in sample)
    return Reading(map(bare, lines) if wrapped else lines)
