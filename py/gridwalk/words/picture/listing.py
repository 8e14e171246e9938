"""The list of words that is printed beside a word search."""

import re
from typing import NamedTuple

from gridwalk.image.model import Box, Pixel
from gridwalk.image.ocr.glyphs import segment_words
from gridwalk.image.ocr.network import GlyphClassifier
from gridwalk.image.sampling import median
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.lines import lines_round
from gridwalk.words.picture.spelling import Speller
from gridwalk.words.wordlists.tables import LIST_HEADING

MOST_LINES = 120
FEWEST_ENTRIES = 3  # fewer are a title, or chance
# Lengths are in heights of a line.
SAME_PRINT = 0.6, 1.6  # against the list's usual line
ALIGNED = 0.5  # how far apart the edges or the middles of a list's lines may be
NEXT_LINE = 3.5  # and their rows


class Listing(NamedTuple):
    entries: list[str]
    sure: bool  # False if some print that may be of the list is not in the grid


NO_LISTING = Listing([], sure=True)


def listing_of(cells: Cells, tiles: list[Pixel], rows: list[list[str]], network: GlyphClassifier) -> Listing:
    """The entries printed round a board, column by column. Those not in the grid are given as they look."""
    speller = Speller(rows, network)
    lines = {line: segment_words(ink, line.height) for line, ink in lines_round(cells, tiles)[:MOST_LINES]}
    found = in_company(
        {line: entries for line, words in lines.items() if (entries := speller.entries(words))}
    )
    if sum(map(len, found.values())) < FEWEST_ENTRIES:
        return Listing(
            [], all(sum(follows(line, other) for other in lines) < FEWEST_ENTRIES for line in lines)
        )
    beside = [line for line in lines if line not in found and any(follows(line, other) for other in found)]
    looks = {line: speller.spelt(lines[line], in_grid=False) for line in beside}
    missing = {line: [text] for line, text in looks.items() if not re.fullmatch(LIST_HEADING, text)}
    listed = found | missing
    entries = [entry for line in by_columns(list(listed)) for entry in listed[line] if entry]
    return Listing(list(dict.fromkeys(entries)), not missing)


def in_company(found: dict[Box, list[str]]) -> dict[Box, list[str]]:
    """The lines that share a column or a row with another, or list several entries. Others are chance."""
    usual = median([line.height for line in found] or [0])
    return {
        line: entries
        for line, entries in found.items()
        if SAME_PRINT[0] * usual < line.height < SAME_PRINT[1] * usual
        and (len(entries) > 1 or any(follows(line, other) or is_level(line, other) for other in found))
    }


def follows(line: Box, other: Box) -> bool:
    """Whether two lines of like print are near each other in one column."""
    height = min(line.height, other.height)
    shift = min(abs(line.left - other.left), abs(line.centre[1] - other.centre[1]))
    alike = max(line.height, other.height) < SAME_PRINT[1] * height
    return alike and shift < ALIGNED * height and 0 < abs(line.top - other.top) < NEXT_LINE * height


def is_level(line: Box, other: Box) -> bool:
    return line != other and abs(line.centre[0] - other.centre[0]) < ALIGNED * line.height


def by_columns(lines: list[Box]) -> list[Box]:
    def column(line: Box) -> int:
        return min(other.left for other in lines if other.right > line.left)

    return sorted(lines, key=lambda line: (column(line), line.top))
