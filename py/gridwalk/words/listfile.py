"""The entries of a word list's file, however it was saved."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from gridwalk.errors import PuzzleError
from gridwalk.progress import report
from gridwalk.text.tables import SEPARATORS, unquoted
from gridwalk.words.letters import is_word

HEADINGS = ("word", "words", "wordlist", "word list", "mot", "mots", "palabra", "palabras")
PART = 500_000  # characters
SAMPLE = 200  # lines that show a file's layout


def entries_of(text: str) -> tuple[Iterable[str], dict[str, int]]:
    """The entries of a file's tidy text, and how many lines were left out above them, by reason."""
    if re.match(r"""\[\s*["']""", text):
        return (match[2] for match in re.finditer(r"""(["'])(.*?)\1""", _unescaped(text))), {}
    lines, sample = lines_of(text), list(islice(lines_of(text), SAMPLE))
    if separator := _separator(sample):
        return _from_table(lines, sample, separator)
    if '"' in text or "'" in text:
        lines = map(_bare, lines)
    if _is_heading([_bare(line) for line in sample]):
        return islice(lines, 1, None), {"as a heading": 1}
    return lines, {}


def lines_of(text: str) -> Iterator[str]:
    """The lines that are not blank. They are made a part at a time, to spare memory."""
    start = 0
    while start < len(text):
        report("Reading the word list", start / len(text))
        stop = text.find("\n", start + PART) + 1 or len(text)
        yield from filter(str.strip, text[start:stop].split("\n"))
        start = stop


def _unescaped(text: str) -> str:
    """JSON text with its \\u escapes written out."""
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), text)


def _separator(sample: list[str]) -> str | None:
    """What parts the cells of most lines, if anything does. A space does only beside a number."""
    counted = sum(bool(re.fullmatch(r"\s*(\S+ +[\d.,]+|\d+[.)]? +\S+)\s*", line)) for line in sample)
    votes = {" ": counted} | {mark: sum(mark in line for line in sample) for mark in SEPARATORS}
    if not (common := [mark for mark in votes if 2 * votes[mark] > len(sample)]):
        return None
    return max(
        common, key=lambda mark: sum(is_word(cell) for row in _sample_rows(sample, mark) for cell in row[:2])
    )


def _rows(lines: Iterable[str], separator: str, whole: bool = False) -> Iterator[list[str]]:
    """The cells of each line that has any. Only a `whole` file must close its quotes."""
    quote = '"' if separator in ",;" else None
    ended = (line.rstrip(" ") + "\n" for line in lines)
    rows = csv.reader(ended, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=whole)
    try:
        yield from filter(any, rows)
    except csv.Error:
        raise PuzzleError(
            "this word list has a quote that is out of place or never closed: remove it"
        ) from None


def _bare(cell: str) -> str:
    """A cell without padding and quotes."""
    return cell if cell.isalpha() else unquoted(cell.strip())


def _sample_rows(sample: list[str], separator: str) -> list[list[str]]:
    """The bare cells of a file's first lines."""
    return [[_bare(cell) for cell in row] for row in _rows(sample, separator)]


def _is_heading(words: list[str]) -> bool:
    """Whether the first of a column's entries names the column: "Word" does above a list in order."""
    if len(words) < 3 or words[0].lower() not in HEADINGS:
        return False
    first, *rest = words
    in_order = first.lower() > rest[0].lower() and rest == sorted(rest, key=str.lower)
    return in_order or (first.istitle() and not any(map(str.istitle, rest)))


def _from_table(lines: Iterable[str], sample: list[str], mark: str) -> tuple[Iterable[str], dict[str, int]]:
    """The entries of a table: its column of words, or every cell if it holds nothing but words."""
    top, rows = _sample_rows(sample, mark), _rows(lines, mark, whole=True)
    above, column = _headed_column(top) or (0, _word_column(top))
    if column is None:
        return map(_bare, chain.from_iterable(rows)), {}
    entries = (_bare(row[column]) for row in islice(rows, above, None) if column < len(row))
    return entries, {"as a heading": above} if above else {}


def _headed_column(rows: list[list[str]]) -> tuple[int, int] | None:
    """How many rows the table's head takes, and the column that it calls "word", if it does."""
    for above, row in enumerate(rows[: min(5, len(rows) - 1)], 1):
        for column, cell in enumerate(row):
            if cell.lower() not in HEADINGS:
                continue
            below = [later[column] for later in rows[above:] if column < len(later)]
            if sum(map(bool, row)) == 1:  # a title, or the head of a lone column
                lone = all(sum(map(bool, later)) == 1 for later in rows)
                if lone and above == 1 and _is_heading([cell, *below]):
                    return above, column
            elif all(is_word(name.replace(" ", "").replace("_", "")) for name in row if name.strip("#")):
                return above, column
    return None


def _word_column(rows: list[list[str]]) -> int | None:
    """The first column of different words, or None if the whole table is different words."""

    def are_words(cells: list[str], share: float) -> bool:
        return len(set(filter(is_word, cells))) > share * sum(map(bool, cells))

    if len(rows) < 2 or are_words([cell for row in rows for cell in row], 0.8):
        return None
    columns = range(max(map(len, rows)))
    return next((at for at in columns if are_words([row[at] for row in rows if at < len(row)], 0.5)), 0)
