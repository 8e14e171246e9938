"""Refusing tables, prose and lettering, each with the reason that it is no maze."""

import re

from gridwalk.maze.text.grid import TOO_VARIED, Grid
from gridwalk.maze.text.priors import is_stroke, is_sure_mark, wallness
from gridwalk.maze.text.reading import AFTER, NoMazeError, Sheet
from gridwalk.text.tables import split_cells

DRAW_IT = "give the maze as rows of walls and floor, such as #S..E#"


def check_not_table(grid: Grid, sheet: Sheet) -> None:
    """Refuse a table that lists rooms, or the links between them."""
    above = sheet.notes.partition(AFTER)[0].rstrip("\n").rpartition("\n")[2]
    names = split_cells(above, sheet.separator) if sheet.separator.strip(" ") and not sheet.frame else []
    if len({*names}) == grid.width > 2 and all(re.fullmatch(r"[^\W\d]+", name) for name in names):
        raise NoMazeError(f"this is a table with named columns, not a grid of cells: {DRAW_IT}")
    size = re.fullmatch(r" *([2-9]|\d{2,4})[ ,]+([2-9]|\d{2,4}) *", above)
    if size and (grid.height, grid.width) == (int(size[1]) * int(size[2]), 4):
        raise NoMazeError(f"this lists the four sides of a room on each line: {DRAW_IT}")
    if _is_adjacency_matrix(grid):
        raise NoMazeError(f"this is a table of which nodes are linked, not a grid of cells: {DRAW_IT}")


def _is_adjacency_matrix(grid: Grid) -> bool:
    """Whether a square of numbers has its nodes' letters beside it, or mirrors about a diagonal of zeros."""
    size, codes, zero = grid.height, grid.codes, grid.code.get("0")
    if zero is None or size < 4 or grid.width - size not in (0, 1):
        return False
    if grid.width > size:
        return all(codes[row * grid.width] == grid.code.get(chr(ord("A") + row)) for row in range(size))
    rows = (codes[top : top + size] for top in range(0, len(codes), size))
    return size > 5 and all(
        row[at] == zero and row.count(zero) < size and row == codes[at::size] for at, row in enumerate(rows)
    )


def check_blocks(grid: Grid) -> None:
    """Refuse a grid that no few glyphs make up, such as prose, or one that has no cells to walk on."""
    cells, blanks = len(grid.codes), grid.counts.get(" ", 0)
    strokes = sum(n for glyph, n in grid.counts.items() if is_stroke(glyph))
    others = [n for glyph, n in grid.counts.items() if not is_stroke(glyph) and glyph != " "]
    known = sum(n for glyph, n in grid.counts.items() if wallness(glyph) or is_sure_mark(glyph))
    common = sum(sorted([strokes, *others])[-3:])
    inked = cells - blanks
    if (common < 0.7 * inked or len(others) > 4 + inked // 12) and known - blanks < 0.85 * inked:
        raise NoMazeError(TOO_VARIED)
    thin = min(grid.width, grid.height) < 2
    if cells < 2 or (thin and (known < cells or not others)) or (cells < 9 and 2 * known < cells):
        raise NoMazeError("this is too little to be a maze: give one row on each line, such as #S..E#")
    if len(grid.counts) == 1 and wallness(only := next(iter(grid.counts))) > -2:
        raise NoMazeError(f"this is no maze: it holds nothing but “{only}”")
    shapes = [n for glyph, n in grid.counts.items() if is_stroke(glyph) or glyph in ("7", "L")]
    if len(shapes) > 2 and cells - sum(shapes) <= 2 and not {"+", "-"} & {*grid.counts}:
        raise NoMazeError(f"each character here is a whole room, with no corridors between: {DRAW_IT}")


def check_walls(grid: Grid, walls: set[str]) -> None:
    """Refuse strokes among spaces if only some of them are wall: they are lettering, or a broken drawing."""
    loose = sum(n for glyph, n in grid.counts.items() if is_stroke(glyph) and glyph not in walls)
    if walls and all(map(is_stroke, walls)) and 8 * min(loose, grid.counts.get(" ", 0)) > len(grid.codes):
        raise NoMazeError("these lines make no outer wall with rooms inside: line the rows up, and close it")
