"""Takes the text of a word list's file, and gives its entries, however it was saved.

It tries in turn JSON or source code (by regular expressions), a Hunspell dictionary, a table (tables.py),
and a word to a line.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice
from operator import itemgetter

from gridwalk.text.captions import is_horizontal_rule
from gridwalk.text.clean import normalize_text
from gridwalk.text.literals import array_rows
from gridwalk.words.model.alphabet import is_word
from gridwalk.words.wordlists.lines import ListLines
from gridwalk.words.wordlists.tables import (
    AS_HEADING,
    HEADINGS,
    LIST_HEADING,
    SAMPLE_LINES,
    ListEntries,
    detect_layout,
    read_table,
    strip_decoration,
    table_entries,
)

MAX_SAMPLED_WIDTH = 2_000  # characters of a line that show its layout
STEM_WITH_FLAGS = r"[^\s/]++/[^\s/]++(?:\s|$)"  # "cat/SM"
STEM = r"[^/\t]*?(?=/|\t| \w\w:|$)"
STEMS_NOTE = "This is a Hunspell dictionary: only its stems were read, without plurals and other endings."
LIST_LABEL = (  # "Words: a, b"
    rf"(?i)\A(\s*+)(?:{LIST_HEADING.removeprefix('(?i)')}) ?: *+(?=[^\n:,]++,[^:]*+\Z)"
)

# For lists in JSON or source code:
MAX_CODE_PREAMBLE = 3_000  # characters within which the code must open its first bracket
MAX_RECORD_FIELDS = 30  # an object with more keys is no record: its keys are data
MAX_KEY_SHOWN = 30  # characters of a key, in a note
COMMENT = r"//[^\n]*+|#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+"
STRING = r""""((?:[^"\\\n]++|\\.)*+)"?|'((?:[^'\\\n]++|\\.)*+)'?|[“„]([^“”\n]*+)[“”]?|‘([^‘’\n]*+)’?"""
OPENING = (
    rf"(?:\A(?:\s++|{COMMENT}/?)*+|(?:=|\bdefault|\breturn)[\w\s.<>!&]*+(?:\[\]\s*+)?)"
    rf"""(?=[\[{{(](?:[\s\[{{(]++|{COMMENT}/?)*+(?:["'“„‘]|\w++\s*+:|\d++,))"""
)
TOKEN = rf"(?:{STRING}|(\w++))(\s*+:)?|([\[\]{{}}])|{COMMENT}"

KeyAtDepth = tuple[int, str]  # how many objects deep, and under which key


def list_entries(text: str) -> list[str]:
    """The items of a word list's text, in any format that `read_list` knows, trimmed and in order.

    Repeats are kept, and so are items that are no words, such as "ice cream" or "42".
    """
    return [entry for each in read_list(ListLines(normalize_text(text))).entries if (entry := each.strip())]


def read_list(lines: ListLines) -> ListEntries:
    """Detect a word list's format, and give its items lazily, with notes on how they were read.

    It may be code, a Hunspell dictionary, a table or a word to a line. Comments, a title and other lines that
    are left out are recorded in `lines`, whose `text` is changed as well. The items are not checked for being
    words.
    """
    lines.drop_outside_fences()
    if listed := read_code(lines.text.strip("\n ")):
        return listed
    lines.drop_comments()
    text = re.sub(LIST_LABEL, r"\1", lines.text, count=1).rstrip("\n ")
    if text.endswith(".") and ", " in text[-MAX_SAMPLED_WIDTH:] and text.count(".") == 1:
        text = text[:-1]  # the words make a sentence
    lines.text = text
    sample = [line[:MAX_SAMPLED_WIDTH] for line in islice(ListLines(text, MAX_SAMPLED_WIDTH), SAMPLE_LINES)]
    unread = iter(lines)
    if stems := _read_hunspell_stems(unread, text, sample):
        return stems
    if _has_title(text, sample):
        del sample[0]
        next(unread)
        lines.skip(AS_HEADING)
    if sample and (is_horizontal_rule(sample[0]) or _is_line_count(sample[0], text, sample[1:])):
        del sample[0]
        next(unread)
    if _is_numbered(sample):
        unnumbered = partial(re.compile(r"\A\s*+\d++ ++(?:[-–—:] )?(?=\S)").sub, "")
        sample, unread = list(map(unnumbered, sample)), map(unnumbered, unread)
    return read_table(unread, sample, lines.skip) or _read_one_per_line(unread, text, sample)


def _read_hunspell_stems(lines: Iterator[str], text: str, sample: list[str]) -> ListEntries | None:
    """Read `lines` as a Hunspell dictionary, and give each word without its flags: "cat" for "cat/SM".

    `text` is the whole list, and `sample` its first lines. If those do not look like such a dictionary, it is
    None and no line is taken. A first line that counts the words is dropped.
    """
    counted = bool(sample) and sample[0].split()[0].isdigit() and "/" in text
    flagged = sum(bool(re.match(STEM_WITH_FLAGS, line)) for line in sample)
    has_flags = counted and sample[0].strip().isdigit() and re.search(f"(?m)^{STEM_WITH_FLAGS}", text)
    if not (flagged > len(sample) / 2 or has_flags):
        return None
    stem = re.compile(STEM).match
    stems = (
        (line.partition("/")[0] if "/" in line else (stem(line) or [""])[0]) or line
        for line in islice(lines, counted, None)
    )
    return ListEntries(stems, notes=(STEMS_NOTE,))


def _has_title(text: str, sample: list[str]) -> bool:
    """Whether the first line of a word list's `text` is a title. `sample` has its first non-blank lines.

    It must be a heading such as "Words", or stand above an empty line or a rule. It must also be out of
    alphabetical order, or be capitalised and written unlike the lines below.
    """
    if len(sample) < 2 or re.search(r"[\t,;|]", sample[0]):
        return False
    first, *rest = (strip_decoration(line) for line in sample)
    second = [*text[:MAX_SAMPLED_WIDTH].lstrip("\n ").split("\n", 2), "-"][1]
    apart = not second.strip() or is_horizontal_rule(second)
    if len(rest) < 2 and (not apart or is_word(rest[0])):
        return False
    if not (apart or first.lower() in HEADINGS or (" " in first and re.fullmatch(LIST_HEADING, first))):
        return False
    rest = [line for line in rest if not is_horizontal_rule(line)]
    out_of_order = len(rest) > 1 and first.lower() > rest[0].lower() and rest == sorted(rest, key=str.lower)
    return out_of_order or (first[:1].isupper() and _line_style(first) not in map(_line_style, rest))


def _line_style(line: str) -> tuple[object, ...]:
    """A line's use of capitals and its punctuation, as a value to compare with other lines'."""
    return line[:1].isupper(), line.istitle(), line.isupper(), set(re.findall(r"[^\w ]", line))


def _is_numbered(sample: list[str]) -> bool:
    """Whether the lines start with 1, 2, 3 and so on, and a space."""
    return len(sample) > 1 and all(line.lstrip().startswith(f"{at} ") for at, line in enumerate(sample, 1))


def _is_line_count(line: str, text: str, below: list[str]) -> bool:
    """Whether a text's first `line` is the number of lines after it. `below` is a sample of those."""
    count = len(below) if len(below) < SAMPLE_LINES - 2 else text.lstrip("\n").count("\n")
    return line.strip() == str(count)


def _read_one_per_line(lines: Iterator[str], text: str, sample: list[str]) -> ListEntries:
    """Take each of `lines` as one item of a word list.

    Quotes, bullets and numbers are stripped off if the list seems to have any, going by its whole `text` and
    by `sample`, its first lines.
    """
    wrapped = '"' in text or "\n'" in text or any(strip_decoration(line) != line.strip() for line in sample)
    return ListEntries(map(strip_decoration, lines) if wrapped else lines)


def read_code(text: str) -> ListEntries | None:
    """The words in a text that is JSON or source code, such as `words = ["cat", "dog"]`; None if it is not.

    They are an array's strings, the likeliest column of an array of rows, or the likeliest field of some
    objects. A bare list in brackets, such as [cat, dog], counts too.
    """
    if not (opening := re.search(OPENING, text[:MAX_CODE_PREAMBLE])) or not re.search(
        r"[\]})]", text[-MAX_CODE_PREAMBLE:]
    ):
        unquoted = re.fullmatch(r"[\[{]([^\[\]{}]*+)[\]}]", text)
        return (
            ListEntries(re.split(r"\s*+,\s*+" if "," in text else r"\s++", unquoted[1])) if unquoted else None
        )
    code = _decode_unicode_escapes(text[opening.end() :])
    if "{" in code and ":" in code:
        return _read_objects(code)
    if re.match(r"\[\s*+[\[(]", code) and (arrays := array_rows(code)):
        return table_entries(detect_layout(arrays[0][:SAMPLE_LINES]), arrays[0])
    if not any(mark in code for mark in "\\/#'“„‘"):  # the same, but quicker
        return ListEntries(map(itemgetter(1), re.finditer(r'"([^"]*+)"', code)))
    tokens = re.finditer(f"{STRING}|{COMMENT}", code)
    return ListEntries(token[token.lastindex] for token in tokens if token.lastindex)


def _decode_unicode_escapes(text: str) -> str:
    """JSON text with the \\u escapes of letters written out."""
    return re.sub(
        r"\\u(?!00[0-3]|005[cC]|[dD][89a-fA-F])([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text
    )


def _read_objects(code: str) -> ListEntries:
    """The words in JSON-like objects: the strings under a key such as "word", if there is one.

    Otherwise they are whichever keys or values hold the most different words, and a note may say which.
    """
    keys, values = _collect_keys_and_values(code)
    for heading in HEADINGS:
        for (depth, key), strings in values.items():
            if (
                key.lower() == heading
                and len(set(keys[depth])) <= MAX_RECORD_FIELDS
                and any(map(is_word, strings))
            ):
                return ListEntries(strings)
    columns = {(depth, "the keys"): keys[depth] for depth in keys}
    records = {depth for depth in keys if 2 * len(set(keys[depth])) <= len(keys[depth])}
    for (depth, key), strings in values.items():
        columns.setdefault((depth, f"“{key[:MAX_KEY_SHOWN]}”" if depth in records else ""), []).extend(
            strings
        )
    best = max(columns, key=lambda place: len(set(filter(is_word, columns[place]))), default=(0, ""))
    return ListEntries(columns.get(best, []), notes=(f"The words were read from {best[1]}.",) * bool(best[1]))


def _collect_keys_and_values(code: str) -> tuple[dict[int, list[str]], dict[KeyAtDepth, list[str]]]:
    """From JSON-like code, the keys at each depth of nesting, and the strings under each depth and key."""
    keys: dict[int, list[str]] = defaultdict(list)
    values: dict[KeyAtDepth, list[str]] = defaultdict(list)
    path = [""]  # the latest key of each open object
    for token in re.finditer(TOKEN, code):
        *quoted, name, colon, bracket = token.groups("")
        if colon:
            path[-1] = name or "".join(quoted)
            keys[len(path) - 1].append(path[-1])
        elif bracket == "{":
            path.append("")
        elif bracket == "}" and len(path) > 1:
            path.pop()
        elif string := "".join(quoted):
            values[len(path) - 1, path[-1]].append(string)
    return keys, values
