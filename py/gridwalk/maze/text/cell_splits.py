"""Tokenizing a maze's rows into cells, in each way that is likely.

`margin_choices` decides whether spaces beside the maze are margin or floor. `cell_splits` then gives grids
whose cells are single characters, two or three characters wide, or whatever stands between separators.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import DEFAULT_PRIORS, is_wide
from gridwalk.maze.legend import END_ROLES, Roles
from gridwalk.maze.reading import MazeText, TextLayout
from gridwalk.maze.text.clues import BY_CHANCE, MARGIN_DROPPED, MARGIN_KEPT, SPACED_SPACES, WIDE_CELLS
from gridwalk.text import margins
from gridwalk.text.captions import Size
from gridwalk.text.delimited import delimited_grid, find_separator
from gridwalk.text.grid import GlyphGrid, check_size, encode_glyphs, grid_from_codes, join_padded, sample_rows

MIN_INDENT = 2  # columns: a margin this wide on the left is more likely indentation than floor

WIDE_CELL_WIDTHS = (2, 3)  # characters to a wide cell
MAX_COINCIDENCES = 20  # with this many signs of wide cells, one character to a cell is not proposed

BRACKET_CELLS = ("[]", "()", "<>", "{}")
OPEN_GROUND_WEIGHT = 0.2  # of a wall edge among dots, where a few obstacles may be evenly wide by chance


def margin_choices(maze_text: MazeText, size: Size | None) -> list[tuple[MazeText, Clues]]:
    """The ways to treat the blanks round a maze's rows, each as the resulting rows and their clues.

    The first has the margins removed. If spaces lie beside an open side of the maze, a second keeps them as
    floor. `size` is the size that the notes state, which can show that rows have lost spaces from their ends.
    """
    if maze_text.frame or maze_text.separator:
        return [(maze_text, {})]
    rows = margins.strip_empty_columns(
        margins.strip_alternate_row_labels(margins.strip_blank_rows(maze_text.rows))
    )
    if "\t" in "".join(sample_rows(rows)) and find_separator(rows) == "\t":
        return [(maze_text._replace(rows=[row.strip(" ") for row in rows]), {})]
    rows = margins.expand_tabs(rows)
    bare = list(map(str.rstrip, rows))
    indent = 0 if bare[-1][:1].strip() else margins.shared_indent(bare)
    bare = [row[indent:] for row in bare] if indent else bare
    width, trimmed = max(map(len, bare)), maze_text._replace(rows=_expand_half_blocks(_widen_spaces(bare)))
    stated = min(sum(size) - len(rows), 2 * width) if size and len(rows) in size else 0
    full = max(min(map(len, rows)) - indent, stated)
    left = indent if indent and not margins.is_mostly_filled([row[:1] for row in bare]) else 0
    full = (
        full if full > width and not margins.is_mostly_filled([row[width - 1 :] for row in bare]) else width
    )
    if (left, full) == (0, width) or trimmed.rows is not bare:
        return [(trimmed, {})]
    whole = maze_text._replace(rows=[" " * left + row.ljust(full) for row in bare])
    return [(trimmed, {MARGIN_DROPPED: 1}), (whole, {MARGIN_KEPT: left >= MIN_INDENT})]


def _widen_spaces(rows: list[str]) -> list[str]:
    """The rows with one wide space for two plain ones, if they stand among wide glyphs such as emoji."""
    if rows[0].isascii() or not any(is_wide(a) and is_wide(b) for a, b in pairwise(rows[0][:8])):
        return rows
    squared = [row.replace("  ", "\u3000") for row in rows]
    even = len({*map(len, rows)}) == 1
    return rows if even or sum(row.count(" ") for row in squared) > len(END_ROLES) else squared


def _expand_half_blocks(rows: list[str]) -> list[str]:
    """The rows, each as two if half blocks (▀ and ▄) pack two rows of the maze into one."""
    if rows[0].isascii() or not all(any(half in row for row in rows) for half in "▀▄"):
        return rows
    halves = [row.replace(full, "█").replace(blank, " ") for row in rows for full, blank in ("▀▄", "▄▀")]
    return [row.rstrip() for row in margins.strip_blank_rows(halves)]


class CellSplit(NamedTuple):
    """One way to split a maze's rows into cells: the grid, where its cells are in the text, and its clues."""

    grid: GlyphGrid
    layout: TextLayout
    clues: Clues


def cell_splits(
    maze_text: MazeText, roles: Roles, characters: Callable[[MazeText], GlyphGrid]
) -> Iterator[CellSplit]:
    """Each likely split of some rows into cells: at separators, in wide cells, or one character to each.

    Numbers that have `roles` keep glyphs of their own. `characters` gives the character grid of some rows.
    """
    rows, tops = maze_text.rows, range(len(maze_text.rows) + 1)
    wider = [] if maze_text.separator else list(_wide_splits(maze_text))
    if not wider and (separator := maze_text.separator or find_separator(rows)):
        yield CellSplit(
            delimited_grid(rows, separator, roles),
            TextLayout(maze_text._replace(separator=separator), tops),
            {},
        )
        return
    wider = wider or list(
        _wide_splits(_strip_box(maze_text)) if rows[0].startswith("+-") and rows[2:] else ()
    )
    yield from (split for split, _ in wider)
    if (coincidences := max((count for _, count in wider), default=0)) < MAX_COINCIDENCES:
        check_size(len(rows), width := max(map(len, rows)))
        yield CellSplit(
            characters(maze_text), TextLayout(maze_text, tops, range(width + 1)), {BY_CHANCE: coincidences}
        )


def _wide_splits(maze_text: MazeText) -> Iterator[tuple[CellSplit, float]]:
    """Each way to split the rows into cells that are spaced out (`# . #`) or several characters wide.

    Each comes with a count of the coincidences that it would take for the rows to look so if each character
    were a cell. That is the evidence against reading them character by character.
    """
    rows, tops, sample = maze_text.rows, range(len(maze_text.rows) + 1), sample_rows(maze_text.rows)
    width = max(map(len, rows))
    if width > WIDE_CELL_WIDTHS[0] and not any(row[1::2].strip(" ") for row in sample):
        check_size(len(rows), width // 2 + 1)
        codes, names = encode_glyphs(join_padded(rows, width + width % 2))
        if not codes[1::2].strip(b" "):
            grid, widest = grid_from_codes((width + 1) // 2, codes[::2], names), max(map(len, sample))
            evidence = {SPACED_SPACES: all(" " in row.ljust(widest)[::2] for row in sample)}
            layout = TextLayout(maze_text, tops, range(0, 2 * grid.width + 1, 2))
            yield CellSplit(grid, layout, evidence), sum(len(row.split()) for row in sample) - 1
    for fill in WIDE_CELL_WIDTHS if rows[0].strip() and "," not in sample[0] else ():
        wall, edges = _find_wide_wall(sample, fill)
        if edges and (wide := _wide_cell_grid(rows, width, fill, wall)):
            layout = TextLayout(maze_text, tops, range(0, fill * wide.width + 1, fill), fill)
            yield CellSplit(wide, layout, {WIDE_CELLS: 1}), edges * (fill - 1)


def _strip_box(maze_text: MazeText) -> MazeText:
    """The maze text without a box of `+--+` and `|` that is drawn round its rows.

    It is unchanged if there is no such box, or if there is a `|` or a `+` inside.
    """
    top, *inner, bottom = maze_text.rows
    if top != bottom or top.strip("+-") or not all(re.fullmatch(r"\|[^|+]+\|", row) for row in inner):
        return maze_text
    padding = all(row[1] == row[-2] == " " for row in inner)
    return maze_text._replace(rows=[row[1 + padding : -1 - padding] for row in inner])


def _find_wide_wall(sample: list[str], fill: int) -> tuple[str, float]:
    """The likely wall glyph of some rows, and the evidence that their cells are `fill` characters wide.

    The evidence is the number of places in a row where wall meets another glyph, which counts for less if the
    top row is mostly dots. It is 0 unless the wall always fills whole cells of that width, and the glyph may
    then be "".
    """
    text = _double_brackets("\n".join(dict.fromkeys(sample)))
    top = text.partition("\n")[0]
    wall = max(
        {*top}, key=lambda glyph: (DEFAULT_PRIORS.wall_score(glyph) > 0, glyph != " ", top.count(glyph))
    )
    if wall in text.replace(wall * fill, ""):
        return "", 0
    runs = [run for row in text.split("\n") for run in re.finditer(f"{re.escape(wall)}+", row)]
    edges = sum(bool(run.start()) + (run.end() < len(run.string)) for run in runs)
    aligned = not any(run.start() % fill for run in runs)
    return wall, aligned * edges * (OPEN_GROUND_WEIGHT if top.count(".") > len(top) / 2 else 1)


def _wide_cell_grid(rows: list[str], width: int, fill: int, wall: str) -> GlyphGrid | None:
    """The grid of cells that are each `fill` characters wide; None if the rows are not drawn so.

    `width` is the length of the longest row. Each cell must be one character repeated, a pair such as `[]`,
    or a glyph other than `wall` padded with spaces. It is None too if every row is repeated `fill` times, as
    the walls are then just thick.
    """
    if len(rows) % fill == 0 and all(rows[::fill] == rows[at::fill] for at in range(1, fill)):
        return None  # as tall as wide: the walls are just thick
    cols = -(-width // fill)
    check_size(len(rows), cols)
    text = join_padded(rows, cols * fill)
    codes, names = encode_glyphs(_double_brackets(text))
    cells, mixed = bytearray(codes[::fill]), 0
    for at in range(1, fill):
        if codes[at::fill] != cells:
            mixed |= int.from_bytes(codes[at::fill]) ^ int.from_bytes(cells)
    for found in re.finditer(rb"[^\0]", mixed.to_bytes(len(cells)) if mixed else b""):
        inked = {*codes[found.start() * fill : found.end() * fill]} - {ord(" ")}  # a mark, padded with spaces
        if len(inked) > 1 or names.get(code := inked.pop(), chr(code)) == wall:
            return None
        cells[found.start()] = code
    return grid_from_codes(
        cols,
        bytes(cells),
        names | {ord(pair[0]): pair for pair in BRACKET_CELLS if pair[0] in text and pair in text},
    )


def _double_brackets(text: str) -> str:
    """A text with `[[` for each cell such as `[]`, so that each cell is one character repeated."""
    for pair in BRACKET_CELLS:
        text = text.replace(pair, pair[0] * 2) if pair[0] in text else text
    return text
