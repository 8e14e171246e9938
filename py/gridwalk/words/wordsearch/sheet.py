"""Parting a word search's text into its grid and the list under, beside or above it.

Each way of writing a row proposes the longest run of lines that have one alike, and the squarest run is the
grid. A line next to it that could be a mistyped row stays with it, for the board's reader to judge.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from math import isqrt
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.clean import fenced, tidy
from gridwalk.words.board import MAX_SIDE, Board
from gridwalk.words.edit import with_tile
from gridwalk.words.games import GAMES
from gridwalk.words.read import MAX_TEXT, TOO_LARGE, read_board
from gridwalk.words.wordsearch.finder import Finder
from gridwalk.words.wordsearch.spans import PIECE, WORD, Span, first_span, last_span, parted_span

SLIP = 2  # letters too many or too few, in a row that was mistyped
LONGEST_WORD = 20  # letters: a longer row is not taken for a listed word
SMALLEST_SIDE = 4  # of a square that is written on one line


class Sheet(NamedTuple):
    """A grid, and the text round it."""

    board: Board
    above: str = ""
    rest: str = ""  # beside it, then below it
    grid: str = ""  # the text of the board alone


class Block(NamedTuple):
    """Lines in turn whose rows are alike."""

    side: int  # of the largest square in it
    lines: range
    span_of: Callable[[str], Span | None]


def read_sheet(text: str, typing: bool = False) -> Sheet:
    """The grid in a text, and what else the text holds. While `typing`, the grid may be incomplete."""
    if not isinstance(text, str) or not WORD.search(text):
        return _sheet(text, typing)
    if len(text) > 2 * MAX_TEXT:
        raise PuzzleError(TOO_LARGE)
    lines, breaks = _lines(tidy(text))
    block = _grid_block(lines, breaks)
    if lines and _side_on_one_line(lines[0]) > (block.side if block else 0):
        return _sheet(lines[0], typing, rest="\n".join(lines[1:]))
    if not block:
        return _sheet(text, typing)
    if block.span_of is not parted_span:
        block = _without_listed(_without_title(block, lines, breaks), lines, breaks)
    taken = _with_slips(block, lines, breaks)
    rows, beside = _cut(lines[taken.start : taken.stop], block.span_of)
    return _sheet(
        "\n".join(rows), typing, "\n".join(lines[: taken.start]), "\n".join(beside + lines[taken.stop :])
    )


def with_letter(text: str, index: int, face: str) -> str:
    """A word search's text once one tile has a new face. A list that stood beside the grid goes under it."""
    sheet = read_sheet(text, typing=True)
    grid = with_tile(sheet.grid, GAMES["word-search"], None, index, face, "")
    if text.count(sheet.grid) == 1:
        return text.replace(sheet.grid, grid)
    return "\n\n".join(filter(None, (sheet.above, grid, sheet.rest)))


def _sheet(grid: str, typing: bool, above: str = "", rest: str = "") -> Sheet:
    return Sheet(_board(grid, typing), above, rest, grid)


def _board(text: str, typing: bool = False) -> Board:
    return read_board(text, GAMES["word-search"], typing)


def _lines(text: str) -> tuple[list[str], set[int]]:
    """The lines that are neither empty nor part of a frame, and which of them follow an empty one."""
    if parts := fenced(text):
        text = text.replace(parts[0], f"\n{parts[0]}\n", 1)
    lines: list[str] = []
    breaks: set[int] = set()
    for line in text.split("\n"):
        if line.isalpha():
            lines.append(line)
        elif line.startswith("```") or not PIECE.search(line):
            breaks.add(len(lines))
        elif not re.fullmatch(r"[-=+|:\s─-╿]++", line):
            lines.append(line)
    return lines, breaks


def _grid_block(lines: list[str], breaks: set[int]) -> Block | None:
    """The likeliest grid. No list looks like rows of parted cells, so those come first."""
    parted = max(_blocks(lines, breaks, parted_span), key=_size, default=None)
    if parted and parted.side > SLIP:
        return parted
    ways = (
        [first_span, last_span] if any(" " in line or not line.isalpha() for line in lines) else [first_span]
    )
    runs = [block for span_of in ways for block in _blocks(lines, breaks, span_of)]
    return max([parted, *runs] if parted else runs, key=_size, default=None)


def _size(block: Block) -> int:
    return block.side


def _blocks(lines: list[str], breaks: set[int], span_of: Callable[[str], Span | None]) -> Iterator[Block]:
    """The runs of two or more lines with rows of one width. An empty line within one is passed over."""
    start = 0
    for width, alike in groupby(span.width if (span := span_of(line)) else 0 for line in lines):
        stop = start + len(list(alike))
        if width and stop - start > 1:
            yield Block(min(width, stop - start), range(start, stop), span_of)
        start = stop


def _side_on_one_line(line: str) -> int:
    """The side of the square that a line gives alone, as in "abcd/efgh/ijkl/mnop"; else 0."""
    pieces = line.replace("/", " ").split()
    if len(set(map(len, pieces))) > 1 or not "".join(pieces).isalpha():
        return 0
    if re.fullmatch(r"\s*+\w{2,}+(?:/\w++)++\s*+", line):
        return MAX_SIDE
    side = isqrt(count := len("".join(pieces)))
    return side if side**2 == count and side >= SMALLEST_SIDE and len(pieces) in (1, side, count) else 0


def _row(line: str, block: Block) -> str:
    """The part of a line that is a row, if it is one of a block's kind."""
    span = block.span_of(line)
    return line[span.start : span.stop] if span else ""


def _is_phrase(line: str, block: Block) -> bool:
    """Whether a line's unparted row is one word among others, parted by single spaces."""
    span = block.span_of(line)
    return bool(span and (re.match(r" \w", line[span.stop :]) or re.search(r"[^\W\d] $", line[: span.start])))


def _without_title(block: Block, lines: list[str], breaks: set[int]) -> Block:
    """A block of unparted rows, without a first one that is set apart or begins a phrase."""
    first, second, *others = block.lines
    apart = second in breaks and second + 1 not in breaks
    phrase = _is_phrase(lines[first], block) and not _is_phrase(lines[second], block)
    return block._replace(lines=block.lines[1:]) if others and (apart or phrase) else block


def _without_listed(block: Block, lines: list[str], breaks: set[int]) -> Block:
    """A block of unparted rows, without the listed words under it that happen to be as long."""
    start, stop = block.lines.start, block.lines.stop
    rows = [_row(lines[at], block) for at in block.lines]
    if len(rows[0]) > LONGEST_WORD:
        return block
    spaced = breaks.issuperset(block.lines[1:])
    goes_on = stop < len(lines) and (spaced or stop not in breaks) and ":" not in lines[stop]
    for count in range(2, min(len(rows), MAX_SIDE + 1)):
        grid, tail = rows[:count], rows[count:]
        other_case = len({row.isupper() for row in grid[1:]} & {row.isupper() for row in tail}) == 0
        apart = start + count in breaks and not spaced
        if other_case or (apart and ((goes_on and len(tail) == 1) or _any_lies(tail, grid))):
            return block._replace(lines=block.lines[:count])
    count = len(rows)
    if count <= MAX_SIDE and (goes_on or (stop == len(lines) and count > len(rows[0]))):
        while count > SLIP and _any_lies(rows[count - 1 : count], rows[: count - 1]):
            count -= 1
    return block._replace(lines=block.lines[:count])


def _any_lies(words: list[str], rows: list[str]) -> bool:
    """Whether any of some words is in a grid. One letter over and over is no word."""
    with suppress(PuzzleError):
        finder = Finder(_board("\n".join(rows)))
        return any(len(set(word)) > 1 and finder.find(word) for word in words)
    return False


def _with_slips(block: Block, lines: list[str], breaks: set[int]) -> range:
    """A block's lines, and those next to it that may be mistyped rows."""
    rows = [_row(lines[at], block) for at in block.lines]
    width = span.width if (span := block.span_of(rows[-1])) else 0
    flanked = bool(_cut(lines[block.lines.start : block.lines.stop], block.span_of)[1])

    def is_slip(at: int, edge: int) -> bool:
        if not 0 <= at < len(lines) or not (span := block.span_of(lines[at])):
            return False
        if block.span_of is parted_span:
            return 2 * span.width > width or not WORD.search(lines[at])
        row, set_off = _row(lines[at], block), edge in breaks and not breaks.issuperset(block.lines[1:])
        if set_off or abs(span.width - width) > SLIP or row.isupper() != rows[-1].isupper():
            return False
        alone = not WORD.search(lines[at].replace(row, "", 1))
        return (alone or flanked) and not _is_phrase(lines[at], block) and not _any_lies([row], rows)

    start, stop = block.lines.start, block.lines.stop
    while is_slip(start - 1, start):
        start -= 1
    while is_slip(stop, stop):
        stop += 1
    return range(start, stop)


def _cut(lines: list[str], span_of: Callable[[str], Span | None]) -> tuple[list[str], list[str]]:
    """The rows in some lines, and what stands beside them."""
    if span_of is parted_span and not any(map(WORD.search, lines)):
        return lines, []  # whole, as their empty cells may be holes
    rows: list[str] = []
    beside: list[str] = []
    for line in lines:
        start, stop, _ = span_of(line) or (0, len(line), 0)
        rows.append(line[start:stop])
        beside += filter(WORD.search, (line[:start], line[stop:]))
    return rows, beside
