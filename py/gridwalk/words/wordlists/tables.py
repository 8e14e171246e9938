"""Finds the words in a list whose lines have several cells: a CSV file, counts, definitions, or more words.

This is dialect sniffing. Each way to split a line gives a candidate table, with a column for its words. The
one that explains most of the first lines is taken, if it explains more than a word to a line does.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.tables import SEPARATORS
from gridwalk.words.model.alphabet import is_word

# What a column of words is called. Of two in one table, the earlier here is taken.
HEADINGS = (
    *("word", "words", "wordlist", "word list", "mot", "mots", "palabra", "palabras", "parola", "palavra"),
    *("wort", "woord", "ord", "headword", "spelling", "ortho", "term", "entry", "lemma", "lemme"),
)
LIST_HEADING = (  # above the list of a word search
    r"(?i)(?:(?:find|hidden|search|the|these|following|all|of|list|for|look) )*+"
    rf"(?:{'|'.join(HEADINGS)}|word ?bank|word ?search|wörter|woorden|parole|palavras)(?: to find| below)?"
    r"|(?:(?:\w++ ){0,3}(?:to|you|and) )?(?:find|look for|search for)"
    r"(?: these| them| the following)?(?: all)?"
)
OTHER_HEADINGS = r"(?i)pos|type|kind|category|definitions?|meanings?|translation|clue|hint|count|freq.*|rank"
SAMPLE_LINES = 200  # lines that show a file's layout
MAX_HEADER_ROW = 40  # a table's header is looked for among this many first rows
MIN_GAIN = 0.2  # the share of lines that a table must explain, beyond those that are a word already
MIN_HEADWORD_GAIN = 0.1  # replaces MIN_GAIN for "word - meaning", a split that leaves lone words as they are
SPACE_PRIOR = 0.85  # a space is a weaker sign of a column's end than a separator is, as phrases have spaces
PHRASE_WEIGHT = 0.6  # how far a line is explained if it has a phrase, such as "ice cream", in place of a word
MIN_SORTED_WORDS = 5  # words, for their alphabetical order to be no accident
# A second column holds meanings if its share of words is under this times the first's.
MIN_SECOND_COLUMN_RATIO = 0.7
MIN_DISTINCT_SHARE = 0.8  # the share of different words among cells that are all entries
ITEM_MARK = r"[-*•–]\s++|\(?\d++[.)]\s*+"  # a bullet or a number
WRAPPED = re.compile(rf"""(?:{ITEM_MARK})?["'“”‘’„«*`]*+(.*[^"'“”‘’»*`])["'“”‘’»*`]*+""")
PHRASE = re.compile(r"[^\W\d_]++(?:[-'’ ][^\W\d_]++){1,2}")
HEADWORD = re.compile(  # a word or phrase, and the mark between it and its meaning
    rf"\s*+(?:{ITEM_MARK}|\d++(?: [-–—]|:)?\s++)?+"
    r"([A-Za-z]++(?=: | - )|(?:[^\s(\[:=–—→,;|-]++|-(?![\s>-]))++(?: (?![-#/])[^\s(\[:=–—→,;|]++){0,2}+)"
    r"(?:\s*+(?:[(\[:=–—→]|--|->)|\s++[-#/]|-\s)\s*+(?=[^\s*/])"
)
LIST_MARKS = "#$+*"  # after a word, they tell which of a game's lists has it
CAPITALISED = re.compile(rf"([^\W\d_]++)[{LIST_MARKS}]?(?:\s++(.*))?")
WIDE_GAP = re.compile(r"(?<=\d)\s++|(?<=\d[.)])\s++|\s(?:\s++|(?=-?\d))")
DEFINITION = r"(?i)\s*+[^\W\d_]++ (?:an?|the|to|of|one|see) "
FIRST_WORDS_NOTE = "Each line's first word was read."
EVERY_CELL_NOTE = "Every cell was read as a word. If some columns hold meanings, remove them."
AS_HEADING = "as a heading"

Rows = Iterator[list[str]]
RowSplitter = Callable[[Iterable[str]], Rows]
RecordSkip = Callable[[str], None]  # records that the line which was read last is left out, and why


class ListEntries(NamedTuple):
    """The entries that were read from a list's text, perhaps lazily."""

    entries: Iterable[str]
    notes: tuple[str, ...] = ()  # how they were found, where that was a choice


class TableLayout(NamedTuple):
    """Which column and rows of a table hold its words."""

    explained: float  # the share of its rows that this accounts for
    column: int | None  # None for every cell
    titles: int = 0  # rows above the table
    has_header: bool = False  # whether the row after those names the columns
    note: str = ""  # tells the user what was read


class TableCandidate(NamedTuple):
    """One way to read a list as a table: how its lines are split, and where the words then are."""

    layout: TableLayout
    split: RowSplitter
    prior: float = 1  # what `explained` is multiplied by, in choosing among candidates
    min_gain: float = MIN_GAIN  # how much more it must explain than a word to a line does


def read_table(lines: Iterable[str], sample: list[str], skip: RecordSkip) -> ListEntries | None:
    """Read a word list whose lines have several cells, and give the cells that are its words, lazily.

    `sample`, a copy of the first of `lines`, decides how they are split and which column is taken. It is
    None, and no line is taken, if they are no table. `skip` is called with a reason for each line that is
    left out.
    """
    unsplit_share = _entry_likeness([strip_decoration(line) for line in sample])
    if unsplit_share + MIN_HEADWORD_GAIN > 1 or not sample:
        return None
    candidates = _table_candidates(sample, unsplit_share)
    if not candidates:
        return None
    best = max(candidates, key=lambda each: (each.prior * each.layout.explained, each.layout.has_header))
    return table_entries(best.layout, best.split(lines), skip)


def _table_candidates(sample: list[str], unsplit_share: float) -> list[TableCandidate]:
    """The ways to split a list's first lines, `sample`, into cells that explain clearly more than no split.

    `unsplit_share` is the share of the lines that look like a word as they stand. A way is kept if the share
    that it explains is higher by its `min_gain`. In a tie, the earlier is likelier.
    """
    candidates = [TableCandidate(_headword_layout(sample), _split_after_headword, min_gain=MIN_HEADWORD_GAIN)]
    for mark in SEPARATORS:
        if any(mark in line for line in sample):
            layout = detect_layout(list(_split_at_delimiter(sample, mark, whole=False)))
            candidates.append(TableCandidate(layout, partial(_split_at_delimiter, mark=mark, whole=True)))
    if sum(bool(re.match(DEFINITION, line)) for line in sample) > max(1, 2 * MIN_GAIN * len(sample)):
        in_capitals = sum(row[0].isupper() for row in _split_at_spaces(sample))
        capitals = in_capitals >= MIN_DISTINCT_SHARE * len(sample)
        layout = TableLayout(1, 0, note=FIRST_WORDS_NOTE)
        candidates.append(TableCandidate(layout, partial(_take_first_word, capitals=capitals), SPACE_PRIOR))
    for split in (_split_after_capitals, _split_at_wide_gaps):
        candidates.append(TableCandidate(detect_layout(list(split(sample))), split, SPACE_PRIOR))
    if max(each.layout.explained for each in candidates) < max(unsplit_share + MIN_GAIN, 1 / 2):
        candidates.append(TableCandidate(_spaced_layout(sample), _split_at_spaces, SPACE_PRIOR))
    return [each for each in candidates if each.layout.explained >= unsplit_share + each.min_gain]


def table_entries(
    layout: TableLayout, rows: Iterable[list[str]], skip: RecordSkip | None = None
) -> ListEntries:
    """The words in a table's rows, lazily: the cells of the column that `layout` names, or else every cell.

    Quotes and bullets are stripped, and the layout's note is passed on. `skip`, if given, is called with a
    reason for each title row, and for each row that has nothing in that column.
    """
    notes = (layout.note,) * bool(layout.note)
    if layout.column is None:
        return ListEntries(map(strip_decoration, chain.from_iterable(rows)), notes)
    return ListEntries(_column_entries(iter(rows), layout.column, layout, skip), notes)


def _column_entries(rows: Rows, column: int, layout: TableLayout, skip: RecordSkip | None) -> Iterator[str]:
    """The cells of one column below a table's titles and header, without their quotes and bullets.

    `skip`, if given, is called with a reason for each title row, and for each row that has text but none in
    this column.
    """
    for _ in islice(rows, layout.titles):
        if skip:
            skip(AS_HEADING)
    for row in islice(rows, layout.has_header, None):
        cell = row[column] if column < len(row) else ""
        if cell.isalpha() or (cell := strip_decoration(cell)).strip(":-"):
            yield cell
        elif skip and "".join(row).strip(":- "):  # or else it is the rule under a Markdown table's head
            skip("with nothing in the column of words")


def detect_layout(rows: list[list[str]]) -> TableLayout:
    """Work out from a table's first rows which column holds its words, or that every cell does.

    A heading such as "word" decides. Otherwise it is every cell if they are all words, or else the first
    column with nearly the most different words. The result also has the title and header rows to skip, and
    the share of the rows that it explains.
    """
    rows = [[strip_decoration(cell) for cell in row[:SAMPLE_LINES]] for row in rows]
    if headed := _layout_from_header(rows):
        return headed
    wordy = [row for row in rows if any(map(is_word, row))]
    cells = [cell for row in rows for cell in row if cell]
    if len(rows) == 2 and wordy == rows[1:] and len(rows[1]) > 1:
        return TableLayout(
            _entry_likeness(wordy[0]), None
        )  # one long row, under a title or the numbers of its columns
    if len(rows) < 2 or _are_all_entries(rows):
        return TableLayout(
            _entry_likeness(cells), None, note=EVERY_CELL_NOTE * (len(rows) > 1 and len(cells) > len(rows))
        )
    counts = [_count_distinct_words(_column(rows, at), phrases=True) for at in range(max(map(len, rows)))]
    column = next(at for at, count in enumerate(counts) if count >= MIN_DISTINCT_SHARE * max(counts))
    titles, has_header = _count_titles_and_header(rows, column)
    note = f"The words were read from column {column + 1}." if column else FIRST_WORDS_NOTE
    # A cell such as "snipe - bird" is left unexplained by taking the word from a later one.
    body = [
        [] if any(map(_has_word_and_meaning, row[:column])) else row for row in rows[titles + has_header :]
    ]
    explained = _entry_likeness(_column(body, column)) * (1 - titles / len(rows))
    return TableLayout(explained, column, titles, has_header, note * any(any(row[1:]) for row in rows))


def _has_word_and_meaning(cell: str) -> bool:
    """Whether a cell still holds a word and its meaning, with some other separator between them."""
    return bool(HEADWORD.match(cell) or re.search(r"\t|\||^[\W\d]*+\w++\**+;|\w,$", cell))


def _are_all_entries(rows: list[list[str]]) -> bool:
    """Whether every cell of a table is a word of the list, rather than words beside meanings or counts."""
    cells = [cell for row in rows for cell in row if cell]
    if _count_distinct_words(cells, phrases=True) <= MIN_DISTINCT_SHARE * len(
        cells
    ) or 2 * _count_distinct_words(cells) <= len(cells):
        return False
    if sum(any(", " in cell for cell in row[1:]) for row in rows) >= MIN_GAIN * len(rows):
        return False  # those cells are lists of meanings
    if max(map(len, rows)) != 2:
        return True
    firsts, seconds = _column(rows, 0), _column(rows, 1)
    only_firsts_sorted = len(rows) >= MIN_SORTED_WORDS and _is_sorted(firsts) and not _is_sorted(seconds)
    return not only_firsts_sorted and _word_share(
        list(filter(None, seconds))
    ) >= MIN_SECOND_COLUMN_RATIO * _word_share(firsts)


def _headword_layout(sample: list[str]) -> TableLayout:
    """Where the words are if a list's first lines, `sample`, are read as "word - meaning" or "word: meaning".

    They are in the first column, unless that is a repeated label, as in "noun: cat". The layout explains
    nothing if only a few lines at the top or the bottom have that form.
    """
    rows = [[strip_decoration(cell) for cell in row] for row in _split_after_headword(sample)]
    marked = [row for row in rows if len(row) > 1]
    if 2 * len(marked) < len(rows) and marked in (rows[: len(marked)], rows[len(rows) - len(marked) :]):
        return TableLayout(0, 0)  # none, or only lines such as "Author: Ann" above or below the words
    if (
        2 * _count_distinct_words(_column(marked, 0), phrases=True)
        <= len(marked)
        == _count_distinct_words(_column(marked, 1))
    ):
        return detect_layout(rows)
    word, meaning = marked[0]
    has_header = (
        marked[0] is rows[0] and word.lower() in HEADINGS and bool(re.fullmatch(OTHER_HEADINGS, meaning))
    )
    return TableLayout(_entry_likeness(_column(rows, 0)), 0, has_header=has_header, note=FIRST_WORDS_NOTE)


def strip_decoration(cell: str) -> str:
    """A cell without the spaces and quotes round it, and without a list item's bullet or number."""
    if cell.isalpha() or (cell := cell.strip())[:1].isalpha():
        return cell
    if (unquoted := cell.strip('"')).isalpha():
        return unquoted
    inner = WRAPPED.fullmatch(cell)
    is_elision = cell[:1] in "'’" and cell[-1:].isalpha()  # as in 'tis, which is no quotation
    return inner[1] if inner and not is_elision else cell


def _starts_with_heading(words: list[str]) -> bool:
    """Whether the first of a column's words is its heading.

    It is if it alone is out of alphabetical order, or it alone is capitalised. At least two must follow it.
    """
    first, *rest = words
    in_order = len(rest) > 1 and first.lower() > rest[0].lower() and _is_sorted(rest)
    return in_order or (len(rest) > 1 and first.istitle() and not any(map(str.istitle, rest)))


def _layout_from_header(rows: list[list[str]]) -> TableLayout | None:
    """The layout of a table whose header row names a column of words, or None if it has no such row."""
    for above, row in enumerate(rows[: min(MAX_HEADER_ROW, len(rows) - 1)], 1):
        names = [cell.lower().lstrip("# ") for cell in row]
        column = next((names.index(name) for name in HEADINGS if name in names), None)
        if column is None or any(map(_has_word_and_meaning, row[:column])):
            continue  # in "snipe - bird, term" the last word is part of a meaning
        below = _column(rows[above:], column)
        if sum(map(bool, row)) == 1:  # a title, or the head of a lone column
            lone = all(sum(map(bool, later)) == 1 for later in rows)
            named = lone and above == 1 and _starts_with_heading([row[column], *below])
        else:
            named = _is_header_row(row, rows[: above - 1], rows[above:])
        if named:
            return TableLayout(
                _entry_likeness([cell for cell in below if cell.strip(":-")]), column, above - 1, True
            )
    return None


def _is_header_row(row: list[str], above: list[list[str]], below: list[list[str]]) -> bool:
    """Whether a table's row with a cell such as "term" names the columns, rather than listing that word.

    `above` and `below` are the table's rows before and after it.
    """
    if not all(name[0].isalpha() or name[0] in "#%" for name in row if name):
        return False
    if any(re.fullmatch(OTHER_HEADINGS, name) for name in row):
        return True
    if any(sum(map(bool, earlier)) >= sum(map(bool, row)) for earlier in above):
        return False
    cells = [cell for later in below for cell in later if cell]
    return len(row) == 2 or _count_distinct_words(cells) <= MIN_DISTINCT_SHARE * len(cells)


def _count_titles_and_header(rows: list[list[str]], column: int) -> tuple[int, bool]:
    """How many title rows stand above a table with its words in `column`, and whether a header follows."""
    usual = Counter(min(2, sum(map(bool, row))) for row in rows).most_common(1)[0][0]
    start = next(at for at, row in enumerate(rows) if sum(map(bool, row)) >= usual)
    first_row, below = rows[start], rows[start + 1 :]
    others = [(at, name) for at, name in enumerate(first_row) if at != column and name[:1].isalpha()]
    named = any(
        re.fullmatch(OTHER_HEADINGS, name) or all(cell[:1].isdigit() for cell in _column(below, at))
        for at, name in others
    )
    return start, named and bool(below)


def _spaced_layout(sample: list[str]) -> TableLayout:
    """Where the words are if a list's first lines, `sample`, are split into cells at every space.

    If the lines seem to be phrases such as "ice cream" instead, the layout's `explained` is 0.
    """
    rows = list(_split_at_spaces(sample))
    layout = detect_layout(rows)
    if layout.column is None:
        phrases = len(rows) > 1 and sum(map(len, rows[:-1])) < 3 * len(rows[:-1])
    else:
        firsts = _column(rows, layout.column)
        phrases = min(
            sum(len(row) > 1 for row in rows), _count_distinct_words(firsts)
        ) < MIN_DISTINCT_SHARE * len(rows)
    return layout._replace(explained=0) if phrases else layout


def _split_at_delimiter(lines: Iterable[str], mark: str, whole: bool) -> Rows:
    """Split lines into cells at the character `mark`, and drop the rows that are empty.

    A comma or a semicolon follows CSV's rules for quotes. If the lines are the `whole` file, and not a sample
    that may be cut short, a misplaced or unclosed quote raises PuzzleError.
    """
    if mark not in ",;":
        yield from filter(any, (line.split(mark) for line in lines))
        return
    rows = csv.reader(
        (line.rstrip(" ") + "\n" for line in lines), delimiter=mark, skipinitialspace=True, strict=whole
    )
    try:
        yield from filter(any, rows)
    except csv.Error:
        raise PuzzleError(
            "this word list has a quote that is out of place or never closed: remove it"
        ) from None


def _split_after_headword(lines: Iterable[str]) -> Rows:
    """Split each line into a word or phrase and its meaning, as in "cat: a pet", "cat - a pet", "cat (noun)".

    Any other line is a row of one cell.
    """
    for line in lines:
        found = HEADWORD.match(line)
        yield [found[1], line[found.end() :]] if found else [line]


def _split_after_capitals(lines: Iterable[str]) -> Rows:
    """Split each line whose first word alone is in capitals: "CAT a pet" gives ["CAT", "(a pet)"].

    The brackets keep the meaning from being taken for a word. Any other line is a row of one cell.
    """
    for line in lines:
        found = CAPITALISED.fullmatch(line.strip())
        parted = found and found[1].isupper() and not (found[2] or "").isupper()
        yield [found[1], f"({found[2]})" if found[2] else ""] if found and parted else [line]


def _take_first_word(lines: Iterable[str], capitals: bool) -> Rows:
    """Each line's first word, as a row of one cell, without any of LIST_MARKS after it.

    `capitals` says that the list has its words in capitals. A line that starts otherwise then stays whole.
    """
    for line in lines:
        first = line.split(maxsplit=1)[0].rstrip(LIST_MARKS)
        yield [first if first.isupper() or not capitals else line]


def _split_at_wide_gaps(lines: Iterable[str]) -> Rows:
    """Each line, split at runs of two or more spaces, and at spaces beside numbers."""
    for line in lines:
        cells = line.split()
        counted = len(cells) == 2 and (cells[1].isdigit() or cells[0].isdigit())
        yield cells if counted else WIDE_GAP.split(line.strip())


def _split_at_spaces(lines: Iterable[str]) -> Rows:
    """Each line, split at all white space."""
    return map(str.split, lines)


def _column(rows: list[list[str]], at: int) -> list[str]:
    """The cells at index `at` of each row, with "" for a row that is too short."""
    return [row[at] if at < len(row) else "" for row in rows]


def _count_distinct_words(cells: list[str], phrases: bool = False) -> int:
    """How many different cells are words. With `phrases`, those such as "ice cream" or "x-ray" count too."""
    return sum(is_word(cell) or (phrases and bool(PHRASE.fullmatch(cell))) for cell in set(cells))


def _is_sorted(words: list[str]) -> bool:
    """Whether some words are in alphabetical order, ignoring case."""
    return words == sorted(words, key=str.lower)


def _word_share(cells: list[str]) -> float:
    """The share of some cells that are words."""
    return sum(map(is_word, cells)) / max(1, len(cells))


def _entry_likeness(cells: list[str]) -> float:
    """The share of some cells that look like items of a word list, from 0 to 1.

    A word counts 1. A phrase such as "ice cream" counts PHRASE_WEIGHT, provided that some cell is a word.
    """
    phrases = sum(bool(PHRASE.fullmatch(cell)) for cell in cells) if any(map(is_word, cells)) else 0
    return _word_share(cells) + PHRASE_WEIGHT * phrases / max(1, len(cells))
