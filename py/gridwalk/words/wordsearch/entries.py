"""The entries of a word search's list, as worksheets print it and people type it.

Lines, commas and wide gaps always part entries. A single space may part two or lie within a phrase, and a
line may be a heading or a missing word: there, the grid decides.
"""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.clean import fenced, tidy
from gridwalk.words.letters import letters_of
from gridwalk.words.listcode import code_reading
from gridwalk.words.listtable import HEADINGS, LIST_HEADING

MAX_LISTED = 5_000  # entries
MAX_LIST_TEXT = 40 * MAX_LISTED  # characters
TOO_LONG = f"this list is too long for a word search: the most is {MAX_LISTED:,} entries"
LONGEST_PHRASE = 6  # words, among others that only spaces part
BY_CHANCE = 2  # letters: any grid has most words of so few
SHORTEST_LEAD_IN = 2  # words before the first entry of a sentence; one may be part of a missing phrase
HEAD = 3  # lines, among which a table's head may be
SEVERAL = 3  # words: so many that each lie in the grid, but not together, are no phrase

SENTENCE_ENDS = ("!", "?", ".")
SEPARATOR = r"[\t,;|/•·☐□▢✓✔，、]| {2,}|(?<!\S)(?:\d++[.)]|[A-Za-z]\))|(?<!\S)[-*] "
LABEL_END = r"[:=]|(?<=\w) [-–—] "
ASIDE = r"\([^()]*+\)|\[[ xX]?\]"
NO_ENTRY = r"(?i)https?:|www\.|\w\.(?:com|org|net)\b|©|\bcopyright \d|\w:? ?__|^\W*+(?:#|page \d|sep=)"
OF_THE_PUZZLE = r"(?i)\b(?:words|word ?search|puzzle\w*|(?:find|circle) (?:the|all|each)|created by)\b"
ALPHABET = r"(?i)a\W*+b\W*+c\W*+d\W*+e\W*+f\W*+g"  # the start of a site's index
LEAD_IN = (  # of a sentence that lists words
    r"(?i)(?:.*? )??(?:find|spot|circle|locate|(?:look|search|hunt)(?:ing)? for|are|includes?)"
    r"(?: (?:to find|all|the|these|following|hidden|words|names))*+ "
)
LEAD_OUT = r"(?i)[.?!] .*| (?:(?:are )?(?:hidden|hiding) )?(?:in (?:the|this|my|our) .*|below\W*+$|here\W*+$)"
GREETINGS = ("hello", "hey")
CONJUNCTION = r"(?i)(?:^| )(?:and|or|&|und|et) "
ARTICLE = r"(?i)^(?:the|an?) "
ENTRY = r"[^\W_](?:.*[^\s!-/:-@\[-`{-~“”‘’„«»…])?"  # from a letter or digit, to before any closing marks

Lies = Callable[[str], object]  # whether an entry is in the grid


class Listed(NamedTuple):
    """What a text lists, and the lines of it that were taken for remarks."""

    entries: list[str]
    remarks: list[str]


def is_dictionary(text: str) -> bool:
    """Whether a list's text is too long to be one puzzle's."""
    return len(text) > MAX_LIST_TEXT or len(re.findall(r"\w[^\n\r,;]*+", text)) > MAX_LISTED


def read_entries(text: str, lies: Lies) -> Listed:
    """The entries in a list's text."""
    if len(text) > MAX_LIST_TEXT:
        raise PuzzleError(TOO_LONG)
    text = tidy(text)
    text = next(iter(fenced(text)), text)
    if reading := code_reading(text.strip()):
        return Listed(checked(list(reading.entries)), [])
    fields: list[str] = []
    remarks: list[str] = []
    for line in _word_column(text.split("\n")):
        if line.isalpha():
            fields.append(line)
        elif _is_remark(line, found := _fields(line, lies), lies):
            remarks.append(line.strip())
        else:
            fields += found
    fields = checked(fields)
    while fields and re.fullmatch(LIST_HEADING, fields[0]) and not lies(fields[0]):
        del fields[0]
    return Listed(checked(_parted(fields, lies)), remarks)


def checked(entries: list[str]) -> list[str]:
    """The entries that have letters, without the marks round them. Too many are refused."""
    try:
        bare = [entry if entry.isalpha() else _bare(entry) for entry in entries]
    except (AttributeError, TypeError):
        raise PuzzleError("every entry of a word list must be a string") from None
    if len(bare) - bare.count("") > MAX_LISTED:
        raise PuzzleError(TOO_LONG)
    return list(filter(None, bare))


def _bare(entry: str) -> str:
    """An entry on one line, without its bullet or quotes; nothing if it has no letter."""
    found = re.search(ENTRY, "".join(filter(str.isprintable, " ".join(entry.split()))))
    return found[0] if found and any(map(str.isalpha, found[0])) else ""


def _word_column(lines: list[str]) -> list[str]:
    """The column that a table's head, such as "word,clue", names as the words; or else all the lines."""
    for at, line in enumerate(lines[:HEAD]):
        if mark := re.search(r"[\t,;|]", line):
            head = [cell.strip(' "*').lower() for cell in line.split(mark[0])]
            named = [column for column, name in enumerate(head) if name in HEADINGS]
            rows = [row.split(mark[0]) for row in lines[at + 1 :] if mark[0] in row]
            if len(named) == 1 and rows and sum(map(bool, head)) > 1:
                return [row[named[0]] for row in rows if named[0] < len(row)]
    return lines


def _fields(line: str, lies: Lies) -> list[str]:
    """What a line lists: without a label such as "Words:", or the clue after a word."""
    line = re.sub(ASIDE, " ", line)
    if re.fullmatch(LIST_HEADING, _bare(line)) and not lies(line):
        return []
    before, *after = re.split(LABEL_END, line, maxsplit=1)
    if after and not lies(line):
        listed = any(map(lies, re.split(rf"{SEPARATOR}|{LABEL_END}", after[0])))
        if re.fullmatch(LIST_HEADING, _bare(before)) or not _bare(after[0]):
            line = after[0]
        elif lies(before):
            line = re.sub(LABEL_END, ",", line) if listed else before
        else:
            line = after[0] if listed or _mostly_lie(after[0].split(), lies) else before
    fields = list(filter(None, map(str.strip, re.split(SEPARATOR, line))))
    return (
        _out_of_sentence(fields, lies)
        if any(" " in field and not lies(field) for field in fields)
        else fields
    )


def _out_of_sentence(fields: list[str], lies: Lies) -> list[str]:
    """The entries in fields such as "Can you find A", "B" and "C and D?", if most then lie in the grid."""
    entries, lead_in = fields[:], None
    opening = takewhile(lambda field: field.lower() in GREETINGS or not is_telling(field, lies), fields)
    for at, field in enumerate(opening):
        if lead_in := re.match(LEAD_IN, field):
            entries = [field[lead_in.end() :], *fields[at + 1 :]]
            break
    if not lead_in and len(fields) > 1 and fields[-1].endswith(SENTENCE_ENDS) and not lies(fields[0]):
        words = fields[0].split()[SHORTEST_LEAD_IN:][-LONGEST_PHRASE:]  # in other words, or another language
        endings = (" ".join(words[at:]) for at in range(len(words)))
        entries[0] = next((ending for ending in endings if is_telling(ending, lies)), fields[0])
    is_sentence = entries != fields or fields[-1].endswith(SENTENCE_ENDS)
    if not lies(entries[-1]):
        last = re.sub(LEAD_OUT, "", entries[-1]) if is_sentence else entries[-1]
        parts = [last] if lies(last) else list(filter(None, re.split(CONJUNCTION, last)))
        found = [is_telling(re.sub(ARTICLE, "", part), lies) for part in parts]
        if lead_in or all(found) or (len(entries) > 1 and (is_sentence or any(found))):
            entries[-1:] = parts
    if is_sentence:
        entries = [entry if lies(entry) else re.sub(ARTICLE, "", entry) for entry in entries]
    is_list = _mostly_lie(entries, lies) or _mostly_lie(" ".join(entries).split(), lies)
    return entries if is_list and len(" ".join(entries).split()) > 1 else fields


def _is_remark(line: str, fields: list[str], lies: Lies) -> bool:
    """Whether a line is an instruction, a credit or the like."""
    if re.search(ALPHABET, line):
        return not lies(line)
    phrases = " ".join(field for field in fields if " " in field)
    ended = len(fields) == 1 and line.rstrip(' \t,;"').endswith(SENTENCE_ENDS)
    if not (
        (phrases and ended) or re.search(OF_THE_PUZZLE, phrases) or (fields and re.search(NO_ENTRY, line))
    ):
        return False
    return not (_mostly_lie(fields, lies) or _mostly_lie(" ".join(fields).split(), lies))


def is_telling(entry: str, lies: Lies) -> bool:
    """Whether an entry is in the grid, and has too many letters to be there by chance."""
    return len(letters_of(entry)) > BY_CHANCE and bool(lies(entry))


def _mostly_lie(words: list[str], lies: Lies) -> bool:
    """Whether over half of some words are in the grid, and too long to be there by chance."""
    return 2 * sum(is_telling(word, lies) for word in words) > len(words)


def _parted(fields: list[str], lies: Lies) -> list[str]:
    """The fields, cut at their spaces if that is how most of the list parts its entries."""
    phrases = [field for field in fields if " " in field and not lies(field)]
    runs = {field: _runs(field.split(), lies) for field in phrases if max(map(len, field.split())) > 1}
    found = {field: sum(is_telling(run, lies) for run in its) for field, its in runs.items()}
    plural = [field for field in runs if found[field] > 1]
    spaced = sum(len(runs[field]) for field in plural) > len(fields) - len(plural)
    fewest = 1 if spaced else SEVERAL
    return [
        entry for field in fields for entry in (runs[field] if found.get(field, 0) >= fewest else [field])
    ]


def _runs(words: list[str], lies: Lies) -> list[str]:
    """The words, with those that lie together in the grid joined as phrases."""
    runs, at = [], 0
    while at < len(words):
        stop = end = at + 1
        while stop < min(len(words), at + LONGEST_PHRASE) and lies(" ".join(words[at:stop])):
            stop += 1
            end = stop if lies(" ".join(words[at:stop])) else end
        runs.append(" ".join(words[at:end]))
        at = end
    return [run for run in runs if run != "and"]
