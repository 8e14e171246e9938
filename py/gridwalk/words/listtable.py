"""Word lists whose lines have several cells: spreadsheets, counts, definitions, or just more words.

Each way of splitting a line proposes a table, with a place for its words. The proposal that explains the
most of the first lines is taken, if it explains more than a word to a line does.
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
from gridwalk.words.letters import is_word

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
SAMPLE = 200  # lines that show a file's layout
HEAD = 40  # of those, how many may stand above a table
GAIN = 0.2  # the share of lines that a table must explain, beyond those that are a word already
MARKED_GAIN = 0.1  # the same for "word - meaning", which reads a line that is one word as it stands
SPACE_PRIOR = 0.85  # a space is a weaker sign of a column's end than a separator is, as phrases have spaces
PHRASE_WEIGHT = 0.6  # how far a line is explained if it has a phrase, such as "ice cream", in place of a word
FEWEST_SORTED = 5  # words, for their alphabetical order to be no accident
DESCRIBING = 0.7  # a second column with fewer words than this, for each in the first, holds meanings
DIFFERENT = 0.8  # the share of different words among cells that are all entries
ITEM_MARK = r"[-*•–]\s++|\(?\d++[.)]\s*+"  # a bullet or a number
WRAPPED = re.compile(rf"""(?:{ITEM_MARK})?["'“”‘’„«*`]*+(.*[^"'“”‘’»*`])["'“”‘’»*`]*+""")
PHRASE = re.compile(r"[^\W\d_]++(?:[-'’ ][^\W\d_]++){1,2}")
HEADWORD = re.compile(  # a word or phrase, and the mark between it and its meaning
    rf"\s*+(?:{ITEM_MARK}|\d++(?: [-–—]|:)?\s++)?+"
    r"([A-Za-z]++(?=: | - )|(?:[^\s(\[:=–—→,;|-]++|-(?![\s>-]))++(?: (?![-#/])[^\s(\[:=–—→,;|]++){0,2}+)"
    r"(?:\s*+(?:[(\[:=–—→]|--|->)|\s++[-#/]|-\s)\s*+(?=[^\s*/])"
)
MARKS = "#$+*"  # after a word, they tell which of a game's lists has it
CAPITALISED = re.compile(rf"([^\W\d_]++)[{MARKS}]?(?:\s++(.*))?")
WIDE_GAP = re.compile(r"(?<=\d)\s++|(?<=\d[.)])\s++|\s(?:\s++|(?=-?\d))")
DEFINITION = r"(?i)\s*+[^\W\d_]++ (?:an?|the|to|of|one|see) "
FIRST_WORDS = "Each line's first word was read."
EVERY_CELL = "Every cell was read as a word. If some columns hold meanings, remove them."
AS_HEADING = "as a heading"

Rows = Iterator[list[str]]
Splitter = Callable[[Iterable[str]], Rows]
Skip = Callable[[str], None]  # records that the line which was read last is left out, and why


class Reading(NamedTuple):
    """A file's entries."""

    entries: Iterable[str]
    notes: tuple[str, ...] = ()  # how they were found, where that was a choice


class Layout(NamedTuple):
    """Where a table has its words."""

    explained: float  # the share of its rows that this accounts for
    column: int | None  # None for every cell
    titles: int = 0  # rows above the table
    head: bool = False  # whether the next row names the columns
    note: str = ""


class Proposal(NamedTuple):
    """One way to read a list as a table."""

    layout: Layout
    split: Splitter
    prior: float = 1
    gain: float = GAIN


def table_reading(lines: Iterable[str], sample: list[str], skip: Skip) -> Reading | None:
    """The entries of some lines that start like `sample`, or None if each line is an entry."""
    plain = _explained([bare(line) for line in sample])
    if plain + MARKED_GAIN > 1 or not sample:
        return None
    proposals = _proposals(sample, plain)
    if not proposals:
        return None
    best = max(proposals, key=lambda each: (each.prior * each.layout.explained, each.layout.head))
    return reading_by(best.layout, best.split(lines), skip)


def _proposals(sample: list[str], plain: float) -> list[Proposal]:
    """The tables that explain enough more than the `plain` share. In a tie, the earlier is likelier."""
    proposals = [Proposal(_marked_layout(sample), _headwords, gain=MARKED_GAIN)]
    for mark in SEPARATORS:
        if any(mark in line for line in sample):
            layout = layout_of(list(_delimited(sample, mark, whole=False)))
            proposals.append(Proposal(layout, partial(_delimited, mark=mark, whole=True)))
    if sum(bool(re.match(DEFINITION, line)) for line in sample) > max(1, 2 * GAIN * len(sample)):
        capitals = sum(row[0].isupper() for row in _spaced(sample)) >= DIFFERENT * len(sample)
        layout = Layout(1, 0, note=FIRST_WORDS)
        proposals.append(Proposal(layout, partial(_defined, capitals=capitals), SPACE_PRIOR))
    for split in (_capitalised, _gapped):
        proposals.append(Proposal(layout_of(list(split(sample))), split, SPACE_PRIOR))
    if max(each.layout.explained for each in proposals) < max(plain + GAIN, 1 / 2):
        proposals.append(Proposal(_spaced_layout(sample), _spaced, SPACE_PRIOR))
    return [each for each in proposals if each.layout.explained >= plain + each.gain]


def reading_by(layout: Layout, rows: Iterable[list[str]], skip: Skip | None = None) -> Reading:
    """The entries that a layout finds in a table's rows."""
    notes = (layout.note,) * bool(layout.note)
    if layout.column is None:
        return Reading(map(bare, chain.from_iterable(rows)), notes)
    return Reading(_column_entries(iter(rows), layout.column, layout, skip), notes)


def _column_entries(rows: Rows, column: int, layout: Layout, skip: Skip | None) -> Iterator[str]:
    """A column's cells, below the table's head."""
    for _ in islice(rows, layout.titles):
        if skip:
            skip(AS_HEADING)
    for row in islice(rows, layout.head, None):
        cell = row[column] if column < len(row) else ""
        if cell.isalpha() or (cell := bare(cell)).strip(":-"):
            yield cell
        elif skip and "".join(row).strip(":- "):  # or else it is the rule under a Markdown table's head
            skip("with nothing in the column of words")


def layout_of(rows: list[list[str]]) -> Layout:
    """Where the first rows of a table have their words: under a heading, everywhere, or in one column."""
    rows = [[bare(cell) for cell in row[:SAMPLE]] for row in rows]
    if headed := _headed(rows):
        return headed
    wordy = [row for row in rows if any(map(is_word, row))]
    cells = [cell for row in rows for cell in row if cell]
    if len(rows) == 2 and wordy == rows[1:] and len(rows[1]) > 1:
        return Layout(_explained(wordy[0]), None)  # one long row, under a title or the numbers of its columns
    if len(rows) < 2 or _are_all_entries(rows):
        return Layout(_explained(cells), None, note=EVERY_CELL * (len(rows) > 1 and len(cells) > len(rows)))
    counts = [_different(_column(rows, at), phrases=True) for at in range(max(map(len, rows)))]
    column = next(at for at, count in enumerate(counts) if count >= DIFFERENT * max(counts))
    titles, head = _rows_above(rows, column)
    note = f"The words were read from column {column + 1}." if column else FIRST_WORDS
    # A cell such as "snipe - bird" is left unexplained by taking the word from a later one.
    body = [[] if any(map(_is_unsplit, row[:column])) else row for row in rows[titles + head :]]
    explained = _explained(_column(body, column)) * (1 - titles / len(rows))
    return Layout(explained, column, titles, head, note * any(any(row[1:]) for row in rows))


def _is_unsplit(cell: str) -> bool:
    """Whether a cell holds a word and its meaning, with another table's separator or a mark between them."""
    return bool(HEADWORD.match(cell) or re.search(r"\t|\||^[\W\d]*+\w++\**+;|\w,$", cell))


def _are_all_entries(rows: list[list[str]]) -> bool:
    """Whether a table is nothing but different words, and not a column of them with their meanings."""
    cells = [cell for row in rows for cell in row if cell]
    if _different(cells, phrases=True) <= DIFFERENT * len(cells) or 2 * _different(cells) <= len(cells):
        return False
    if sum(any(", " in cell for cell in row[1:]) for row in rows) >= GAIN * len(rows):
        return False  # those cells are lists of meanings
    if max(map(len, rows)) != 2:
        return True
    firsts, seconds = _column(rows, 0), _column(rows, 1)
    only_firsts_sorted = len(rows) >= FEWEST_SORTED and _is_sorted(firsts) and not _is_sorted(seconds)
    return not only_firsts_sorted and _share(list(filter(None, seconds))) >= DESCRIBING * _share(firsts)


def _marked_layout(sample: list[str]) -> Layout:
    """The layout of lines such as "word - meaning", whose word is the first unless it is a repeated label."""
    rows = [[bare(cell) for cell in row] for row in _headwords(sample)]
    marked = [row for row in rows if len(row) > 1]
    if 2 * len(marked) < len(rows) and marked in (rows[: len(marked)], rows[len(rows) - len(marked) :]):
        return Layout(0, 0)  # none, or only lines such as "Author: Ann" above or below the words
    if 2 * _different(_column(marked, 0), phrases=True) <= len(marked) == _different(_column(marked, 1)):
        return layout_of(rows)
    word, meaning = marked[0]
    head = marked[0] is rows[0] and word.lower() in HEADINGS and bool(re.fullmatch(OTHER_HEADINGS, meaning))
    return Layout(_explained(_column(rows, 0)), 0, head=head, note=FIRST_WORDS)


def bare(cell: str) -> str:
    """A cell without padding, quotes, and the bullet or number of a list's item."""
    if cell.isalpha() or (cell := cell.strip())[:1].isalpha():
        return cell
    if (unquoted := cell.strip('"')).isalpha():
        return unquoted
    inner = WRAPPED.fullmatch(cell)
    return (
        inner[1] if inner and not (cell[0] in "'’" and cell[-1].isalpha()) else cell
    )  # 'tis is no quotation


def _is_heading(words: list[str]) -> bool:
    """Whether "Word" at the top of a lone column names it: it breaks the order, or alone has a capital."""
    first, *rest = words
    in_order = len(rest) > 1 and first.lower() > rest[0].lower() and _is_sorted(rest)
    return in_order or (len(rest) > 1 and first.istitle() and not any(map(str.istitle, rest)))


def _headed(rows: list[list[str]]) -> Layout | None:
    """The layout of a table whose head names a column of words."""
    for above, row in enumerate(rows[: min(HEAD, len(rows) - 1)], 1):
        names = [cell.lower().lstrip("# ") for cell in row]
        column = next((names.index(name) for name in HEADINGS if name in names), None)
        if column is None:
            continue
        below = _column(rows[above:], column)
        if sum(map(bool, row)) == 1:  # a title, or the head of a lone column
            lone = all(sum(map(bool, later)) == 1 for later in rows)
            named = lone and above == 1 and _is_heading([row[column], *below])
        else:
            named = _are_names(row, rows[: above - 1], rows[above:])
        if named:
            return Layout(_explained([cell for cell in below if cell.strip(":-")]), column, above - 1, True)
    return None


def _are_names(row: list[str], above: list[list[str]], below: list[list[str]]) -> bool:
    """Whether a row with a heading in it is a table's head, and not the entry for a word such as "term"."""
    if not all(name[0].isalpha() or name[0] in "#%" for name in row if name):
        return False
    if any(re.fullmatch(OTHER_HEADINGS, name) for name in row):
        return True
    if any(sum(map(bool, earlier)) >= sum(map(bool, row)) for earlier in above):
        return False
    cells = [cell for later in below for cell in later if cell]
    return len(row) == 2 or _different(cells) <= DIFFERENT * len(cells)


def _rows_above(rows: list[list[str]], column: int) -> tuple[int, bool]:
    """How many titles stand above a table with no known heading, and whether it has a head."""
    usual = Counter(min(2, sum(map(bool, row))) for row in rows).most_common(1)[0][0]
    start = next(at for at, row in enumerate(rows) if sum(map(bool, row)) >= usual)
    head, below = rows[start], rows[start + 1 :]
    others = [(at, name) for at, name in enumerate(head) if at != column and name[:1].isalpha()]
    named = any(
        re.fullmatch(OTHER_HEADINGS, name) or all(cell[:1].isdigit() for cell in _column(below, at))
        for at, name in others
    )
    return start, named and bool(below)


def _spaced_layout(sample: list[str]) -> Layout:
    """The layout of lines parted at every space, unless they are phrases such as "ice cream"."""
    rows = list(_spaced(sample))
    layout = layout_of(rows)
    if layout.column is None:
        phrases = len(rows) > 1 and sum(map(len, rows[:-1])) < 3 * len(rows[:-1])
    else:
        firsts = _column(rows, layout.column)
        phrases = min(sum(len(row) > 1 for row in rows), _different(firsts)) < DIFFERENT * len(rows)
    return layout._replace(explained=0) if phrases else layout


def _delimited(lines: Iterable[str], mark: str, whole: bool) -> Rows:
    """The cells of each line that has any. Only a `whole` file must close its quotes."""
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


def _headwords(lines: Iterable[str]) -> Rows:
    """Each line, parted where a mark ends its first word: "cat: a pet", "cat - a pet", "cat (noun)"."""
    for line in lines:
        found = HEADWORD.match(line)
        yield [found[1], line[found.end() :]] if found else [line]


def _capitalised(lines: Iterable[str]) -> Rows:
    """Each line, parted after a first word that alone is in capitals: "CAT a pet"."""
    for line in lines:
        found = CAPITALISED.fullmatch(line.strip())
        parted = found and found[1].isupper() and not (found[2] or "").isupper()
        yield [found[1], f"({found[2]})" if found[2] else ""] if found and parted else [line]


def _defined(lines: Iterable[str], capitals: bool) -> Rows:
    """Each line's first word. Where those are in `capitals`, a line of prose has none."""
    for line in lines:
        first = line.split(maxsplit=1)[0].rstrip(MARKS)
        yield [first if first.isupper() or not capitals else line]


def _gapped(lines: Iterable[str]) -> Rows:
    """Each line, parted at wide gaps and beside numbers."""
    for line in lines:
        cells = line.split()
        counted = len(cells) == 2 and (cells[1].isdigit() or cells[0].isdigit())
        yield cells if counted else WIDE_GAP.split(line.strip())


def _spaced(lines: Iterable[str]) -> Rows:
    return map(str.split, lines)


def _column(rows: list[list[str]], at: int) -> list[str]:
    return [row[at] if at < len(row) else "" for row in rows]


def _different(cells: list[str], phrases: bool = False) -> int:
    """How many different words there are among some cells, with the `phrases` if those count."""
    return sum(is_word(cell) or (phrases and bool(PHRASE.fullmatch(cell))) for cell in set(cells))


def _is_sorted(words: list[str]) -> bool:
    return words == sorted(words, key=str.lower)


def _share(cells: list[str]) -> float:
    """The share of some cells that are words."""
    return sum(map(is_word, cells)) / max(1, len(cells))


def _explained(cells: list[str]) -> float:
    """How well some cells pass for a list's entries, from 0 to 1."""
    phrases = sum(bool(PHRASE.fullmatch(cell)) for cell in cells) if any(map(is_word, cells)) else 0
    return _share(cells) + PHRASE_WEIGHT * phrases / max(1, len(cells))
