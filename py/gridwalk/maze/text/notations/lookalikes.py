"""Refusals for what is often taken for a maze: lists, tables and lettering.

They compete with the notations.
"""

import re
from collections.abc import Iterator

from gridwalk.judge import ramp
from gridwalk.maze.glyphs import DEFAULT_PRIORS, STRONG_SCORE, is_stroke
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import border_bytes
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import LIKE_A_TABLE, NOT_A_MAZE
from gridwalk.maze.text.proposals import MazeInput, Refusal
from gridwalk.text.captions import Size
from gridwalk.text.grid import ANY_NUMBER, TOO_VARIED_MESSAGE, GlyphGrid, glyph_cost, parse_number
from gridwalk.text.tables import split_cells

ADVICE = "give the maze as rows of walls and floor, such as #S..E#"
EDGE_NUMBERS = 3  # numbers: two nodes and a length
EDGE_LINE = r"\W*+\d++\W++\d++\W++[\d.]++\W*+"
FEW_EDGES, MANY_EDGES = 3, 6  # rows: between these, a grid grows more like a list
EDGE_LIST_LIKENESS = 0.4  # how like a list lines of three are, if no line links a node to itself
MAX_ROWS_OF_THREE = 20  # more rows of three numbers are a list
MIN_VARIETY = 3  # different numbers, strokes, column names or nodes: more than wall and floor need
MIN_NODES = 6  # fewer can mirror by chance
BASE_LETTERS, CELLS_PER_LETTER, MAX_LETTERS = 4, 12, 15  # how many different letters a maze may hold
SUDOKU_SIDE, MIN_SUDOKU_CLUES = 9, 17  # no sudoku with fewer given digits has a single solution
MIN_STAGGERED_ROWS = 4  # fewer may be set in by chance
TINY_CELLS = 9  # too few to judge by their shape
MIN_LOOSE_SHARE = 1 / 8  # of the cells; and of the border, that is blank
# The clues of a refusal, by how sure it is.
CERTAIN, LIKELY, POSSIBLE = {LIKE_A_TABLE: 1}, {NOT_A_MAZE: 0.6}, {NOT_A_MAZE: 1}


def propose_refusals(source: MazeInput) -> Iterator[Refusal]:
    """A refusal for each thing other than a maze that the rows could be, unless they are known to be one."""
    is_meant = source.options.roles or source.priors.has_rules or source.maze_text.is_declared
    for split in [] if is_meant else source.splits[:1]:
        yield from _refuse_tables(split.grid, split.layout.maze_text)
        yield from _refuse_lettering(split.grid)
        yield from _refuse_other_shapes(split.grid, split.layout.maze_text)


def may_be_edge_list(source: MazeInput, size: Size) -> bool:
    """Whether rows that read as a maze of some size could as well be a graph's edge list.

    In that, each line has two nodes and a length.
    """
    is_meant = source.options.roles or source.options.notation or source.maze_text.is_declared
    if (
        is_meant
        or size[1] != EDGE_NUMBERS
        or not re.fullmatch(EDGE_LINE, source.maze_text.rows[0])
        or not source.splits
    ):
        return False
    if (grid := source.splits[0].grid).width != EDGE_NUMBERS or not _is_numbers(grid):
        return False
    firsts, seconds, lengths = (_column(grid, at) for at in range(EDGE_NUMBERS))
    links = {(a, b) for a, b in zip(firsts, seconds, strict=True) if a != b}
    could_join_all = max(firsts + seconds) <= len(links) + 1
    return len(links) == grid.height and min(lengths) > 0 and could_join_all


def _refuse_other_shapes(grid: GlyphGrid, maze_text: MazeText) -> Iterator[Refusal]:
    """Refusals for mazes that are not rows of square cells: one cell on each line, or hexagons."""
    if (
        grid.width == 1
        and grid.height >= TINY_CELLS
        and any(DEFAULT_PRIORS.wall_score(g) >= STRONG_SCORE for g in grid.counts)
    ):
        yield Refusal(f"this has one cell on each line: {ADVICE}", CERTAIN)
    if maze_text.separator == " " and not maze_text.frame and _is_staggered(maze_text.rows):
        yield Refusal(
            f"every other row is set in by half a cell, and hexagons are not read: {ADVICE}", CERTAIN
        )


def _is_staggered(rows: list[str]) -> bool:
    """Whether single glyphs stand in the even columns of one row, and in the odd ones of the next."""
    shift = rows[0].startswith(" ")
    gaps = (row[(at + shift + 1) % 2 :: 2] for at, row in enumerate(rows))
    return len(rows) >= MIN_STAGGERED_ROWS and not any(map(str.strip, gaps))


def _refuse_tables(grid: GlyphGrid, maze_text: MazeText) -> Iterator[Refusal]:
    """A refusal for each kind of table that a grid looks like, with clues for how sure that is.

    The kinds are a table with named columns, a graph's adjacency matrix, a sudoku and a list of numbers.
    """
    has_head = maze_text.separator.strip(" ") and not maze_text.frame
    names = split_cells(maze_text.before.rpartition("\n")[2], maze_text.separator) if has_head else []
    if len({*names}) == grid.width >= MIN_VARIETY and all(
        re.fullmatch(r"[^\W\d]\w*", name) for name in names
    ):
        yield Refusal(f"this is a table with named columns, not a grid of cells: {ADVICE}", CERTAIN)
    if _is_adjacency_matrix(grid):
        yield Refusal(f"this is a table of which nodes are linked, not a grid of cells: {ADVICE}", CERTAIN)
    if _is_sudoku(grid):
        yield Refusal("this looks like a sudoku, and Gridwalk solves mazes and letter grids", CERTAIN)
    if _is_numbers(grid) and (like := _list_likeness(grid)):
        why = "this is a list of numbers, not a grid: give one row of the maze on each line"
        yield Refusal(why, {LIKE_A_TABLE: like, NOT_A_MAZE: 1 - like})


def _is_sudoku(grid: GlyphGrid) -> bool:
    """Whether a grid is 9 × 9 with enough digits for a sudoku, none of them twice in a row or a column."""
    if (grid.height, grid.width) != (SUDOKU_SIDE, SUDOKU_SIDE):
        return False
    digits = {code for glyph, code in grid.code.items() if glyph in {*"123456789"}}
    lines = [*map(grid.row, range(SUDOKU_SIDE)), *(grid.codes[at::SUDOKU_SIDE] for at in range(SUDOKU_SIDE))]
    is_full_enough = sum(code in digits for code in grid.codes) >= MIN_SUDOKU_CLUES
    return is_full_enough and all(line.count(digit) <= 1 for line in lines for digit in digits)


def _list_likeness(grid: GlyphGrid) -> float:
    """How like a list of values, positions or edges a grid of numbers is, from 0 to 1."""
    varied, width = len(grid.counts) >= MIN_VARIETY or grid.numbers is not None, grid.width
    if (
        1 in (grid.height, width)
        or (varied and width < EDGE_NUMBERS <= grid.height)
        or (varied and width == EDGE_NUMBERS and grid.height > MAX_ROWS_OF_THREE)
    ):
        return 1
    if not varied or grid.height <= width + 1:
        return 0
    firsts, seconds, lasts = (_column(grid, at) for at in (0, 1, width - 1))
    counted = firsts[0] < firsts[-1] and firsts == sorted(firsts) and lasts != sorted(lasts)
    links = width == EDGE_NUMBERS and all(
        a != b and max(a, b) <= EDGE_NUMBERS * grid.height for a, b in zip(firsts, seconds, strict=True)
    )
    return ramp(grid.height, FEW_EDGES, MANY_EDGES) * (1 if counted else EDGE_LIST_LIKENESS * links)


def _is_numbers(grid: GlyphGrid) -> bool:
    """Whether every cell of a grid is a number."""
    return all(glyph == ANY_NUMBER or parse_number(glyph) is not None for glyph in grid.counts)


def _column(grid: GlyphGrid, at: int) -> list[float]:
    """The values in column `at` of a grid of numbers."""
    if grid.numbers:
        return list(grid.numbers[at :: grid.width])
    value = {code: glyph_cost(glyph) for glyph, code in grid.code.items()}
    return [value[code] for code in grid.codes[at :: grid.width]]


def _is_adjacency_matrix(grid: GlyphGrid) -> bool:
    """Whether a grid looks like a graph's adjacency matrix.

    It does if it is a square with zeros in it and a column of A, B, C and so on to its left. It also does if
    it is symmetric, at least 6 × 6, with zeros on its diagonal and no row of only zeros.
    """
    size, zero = grid.height, grid.code.get("0")
    if zero is not None and grid.width == size + 1 > MIN_VARIETY:
        return all(grid.row(row)[0] == grid.code.get(chr(ord("A") + row)) for row in range(size))
    if zero is None or not grid.width == size >= MIN_NODES:
        return False
    rows = enumerate(map(grid.row, range(size)))
    return all(row[at] == zero and row.count(zero) < size and row == grid.codes[at::size] for at, row in rows)


def _refuse_lettering(grid: GlyphGrid) -> Iterator[Refusal]:
    """A refusal if a grid is too small, too uniform or too varied for a maze, or is lines that make none."""
    cells, counts, first = len(grid.codes), grid.counts, next(iter(grid.counts))
    strokes = sorted(n for glyph, n in counts.items() if is_stroke(glyph) or glyph in ("7", "L"))
    meant = sum(
        n
        for g, n in counts.items()
        if DEFAULT_PRIORS.wall_score(g) or DEFAULT_PRIORS.is_usual_mark(g) or g[-1].isdigit()
    )
    gaps = (ring := border_bytes(grid.codes, grid.width)).count(b" ") / len(ring)
    one_line = 1 in (grid.width, grid.height)
    if (
        len(counts) == 1
        and DEFAULT_PRIORS.wall_score(first) > -STRONG_SCORE
        and first not in ("0", ANY_NUMBER)
    ):
        yield Refusal(f"this is no maze: it holds nothing but “{first}”", CERTAIN)
    elif cells == 1 or (one_line and (meant < cells or strokes)) or meant <= cells / 2 < TINY_CELLS / 2:
        yield Refusal("this is too little to be a maze: give one row on each line, such as #S..E#", {})
    elif (
        len(strokes) >= MIN_VARIETY
        and cells - sum(strokes) <= len(END_ROLES)
        and counts.keys().isdisjoint("+-")
    ):
        yield Refusal(f"each character here is a whole room, with no corridors between: {ADVICE}", {})
    elif strokes[1:] and min(strokes[-2] / cells, gaps) > MIN_LOOSE_SHARE:
        yield Refusal(
            "these lines make no outer wall with rooms inside: line the rows up, and close it", LIKELY
        )
    elif sum(map(str.isalpha, counts)) > min(BASE_LETTERS + cells // CELLS_PER_LETTER, MAX_LETTERS):
        yield Refusal(TOO_VARIED_MESSAGE, POSSIBLE)
