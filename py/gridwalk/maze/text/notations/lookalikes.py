"""What is often taken for a maze: lists, tables and lettering. Each comes with the reason to refuse it."""

import re
from collections.abc import Iterator

from gridwalk.judge import ramp
from gridwalk.maze.glyphs import CUSTOM, FIRM, is_stroke
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import border_bytes
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import LIKE_A_TABLE, NOT_A_MAZE
from gridwalk.maze.text.draft import Draft, Refusal
from gridwalk.text.captions import Size
from gridwalk.text.cells.grid import TOO_VARIED, Grid
from gridwalk.text.cells.numbers import ANY_NUMBER, cost_of, number
from gridwalk.text.tables import split_cells

DRAW_IT = "give the maze as rows of walls and floor, such as #S..E#"
LINK = 3  # numbers: two nodes and a length
LINK_LINE = r"\W*+\d++\W++\d++\W++[\d.]++\W*+"
FEW_LINKS, MANY_LINKS = 3, 6
LIKE_LINKS = 0.4  # how like a list lines of three are, if no line links a node to itself
LONG_LIST = 20  # lines of three
FEWEST_NODES = 6  # fewer can mirror by chance
FEW_LETTERS, CELLS_TO_A_LETTER, MOST_LETTERS = 4, 12, 15  # how many different letters a maze may hold
FEWEST_STAGGERED = 4  # rows
TINY = 9  # cells
LOOSE_STROKES = 1 / 8  # of the cells; and of the border, that is blank
CERTAIN, LIKELY, POSSIBLE = {LIKE_A_TABLE: 1}, {NOT_A_MAZE: 0.6}, {NOT_A_MAZE: 1}


def propose(draft: Draft) -> Iterator[Refusal]:
    is_meant = draft.told.roles or draft.glossary.has_rules or draft.sheet.is_declared
    for cut in [] if is_meant else draft.cuts[:1]:
        yield from _tables(cut.grid, cut.layout.sheet)
        yield from _lettering(cut.grid)
        yield from _other_shapes(cut.grid, cut.layout.sheet)


def may_be_links(draft: Draft, size: Size) -> bool:
    """Whether a sheet that reads as a maze of some size could as well be a graph's links, with lengths."""
    told = draft.told.roles or draft.told.notation or draft.sheet.is_declared
    if told or size[1] != LINK or not re.fullmatch(LINK_LINE, draft.sheet.rows[0]) or not draft.cuts:
        return False
    if (grid := draft.cuts[0].grid).width != LINK or not _is_numbers(grid):
        return False
    firsts, seconds, lengths = (_column(grid, at) for at in range(LINK))
    links = {(a, b) for a, b in zip(firsts, seconds, strict=True) if a != b}
    could_join_all = max(firsts + seconds) <= len(links) + 1
    return len(links) == grid.height and min(lengths) > 0 and could_join_all


def _other_shapes(grid: Grid, sheet: MazeText) -> Iterator[Refusal]:
    """The mazes that are not rows of square cells."""
    if grid.width == 1 and grid.height >= TINY and any(CUSTOM.wallness(g) >= FIRM for g in grid.counts):
        yield Refusal(f"this has one cell on each line: {DRAW_IT}", CERTAIN)
    if sheet.separator == " " and not sheet.frame and _is_staggered(sheet.rows):
        yield Refusal(
            f"every other row is set in by half a cell, and hexagons are not read: {DRAW_IT}", CERTAIN
        )


def _is_staggered(rows: list[str]) -> bool:
    """Whether single glyphs stand in the even columns of one row, and in the odd ones of the next."""
    shift = rows[0].startswith(" ")
    gaps = (row[(at + shift + 1) % 2 :: 2] for at, row in enumerate(rows))
    return len(rows) >= FEWEST_STAGGERED and not any(map(str.strip, gaps))


def _tables(grid: Grid, sheet: MazeText) -> Iterator[Refusal]:
    """The tables of something else that a grid could be."""
    has_head = sheet.separator.strip(" ") and not sheet.frame
    names = split_cells(sheet.before.rpartition("\n")[2], sheet.separator) if has_head else []
    if len({*names}) == grid.width >= LINK and all(re.fullmatch(r"[^\W\d]\w*", name) for name in names):
        yield Refusal(f"this is a table with named columns, not a grid of cells: {DRAW_IT}", CERTAIN)
    if _is_adjacency_matrix(grid):
        yield Refusal(f"this is a table of which nodes are linked, not a grid of cells: {DRAW_IT}", CERTAIN)
    if _is_numbers(grid) and (like := _like_list(grid)):
        why = "this is a list of numbers, not a grid: give one row of the maze on each line"
        yield Refusal(why, {LIKE_A_TABLE: like, NOT_A_MAZE: 1 - like})


def _like_list(grid: Grid) -> float:
    """How like a list of values, positions or links a grid of numbers is, from 0 to 1."""
    varied, width = len(grid.counts) >= LINK or grid.numbers is not None, grid.width
    if (
        1 in (grid.height, width)
        or (varied and width < LINK <= grid.height)
        or (varied and width == LINK and grid.height > LONG_LIST)
    ):
        return 1
    if not varied or grid.height <= width + 1:
        return 0
    firsts, seconds, lasts = (_column(grid, at) for at in (0, 1, width - 1))
    counted = firsts[0] < firsts[-1] and firsts == sorted(firsts) and lasts != sorted(lasts)
    links = width == LINK and all(
        a != b and max(a, b) <= LINK * grid.height for a, b in zip(firsts, seconds, strict=True)
    )
    return ramp(grid.height, FEW_LINKS, MANY_LINKS) * (1 if counted else LIKE_LINKS * links)


def _is_numbers(grid: Grid) -> bool:
    return all(glyph == ANY_NUMBER or number(glyph) is not None for glyph in grid.counts)


def _column(grid: Grid, at: int) -> list[float]:
    """One column of a grid of numbers."""
    if grid.numbers:
        return list(grid.numbers[at :: grid.width])
    value = {code: cost_of(glyph) for glyph, code in grid.code.items()}
    return [value[code] for code in grid.codes[at :: grid.width]]


def _is_adjacency_matrix(grid: Grid) -> bool:
    """Whether a square of numbers has its nodes' letters beside it, or mirrors about a diagonal of zeros."""
    size, zero = grid.height, grid.code.get("0")
    if zero is not None and grid.width == size + 1 > LINK:
        return all(grid.row(row)[0] == grid.code.get(chr(ord("A") + row)) for row in range(size))
    if zero is None or not grid.width == size >= FEWEST_NODES:
        return False
    rows = enumerate(map(grid.row, range(size)))
    return all(row[at] == zero and row.count(zero) < size and row == grid.codes[at::size] for at, row in rows)


def _lettering(grid: Grid) -> Iterator[Refusal]:
    """The kinds of writing and ornament that a grid could be."""
    cells, counts, first = len(grid.codes), grid.counts, next(iter(grid.counts))
    strokes = sorted(n for glyph, n in counts.items() if is_stroke(glyph) or glyph in ("7", "L"))
    meant = sum(
        n for g, n in counts.items() if CUSTOM.wallness(g) or CUSTOM.is_usual_mark(g) or g[-1].isdigit()
    )
    gaps = (ring := border_bytes(grid.codes, grid.width)).count(b" ") / len(ring)
    one_line = 1 in (grid.width, grid.height)
    if len(counts) == 1 and CUSTOM.wallness(first) > -FIRM and first not in ("0", ANY_NUMBER):
        yield Refusal(f"this is no maze: it holds nothing but “{first}”", CERTAIN)
    elif cells == 1 or (one_line and (meant < cells or strokes)) or meant <= cells / 2 < TINY / 2:
        yield Refusal("this is too little to be a maze: give one row on each line, such as #S..E#", {})
    elif len(strokes) >= LINK and cells - sum(strokes) <= len(END_ROLES) and counts.keys().isdisjoint("+-"):
        yield Refusal(f"each character here is a whole room, with no corridors between: {DRAW_IT}", {})
    elif strokes[1:] and min(strokes[-2] / cells, gaps) > LOOSE_STROKES:
        yield Refusal(
            "these lines make no outer wall with rooms inside: line the rows up, and close it", LIKELY
        )
    elif sum(map(str.isalpha, counts)) > min(FEW_LETTERS + cells // CELLS_TO_A_LETTER, MOST_LETTERS):
        yield Refusal(TOO_VARIED, POSSIBLE)
