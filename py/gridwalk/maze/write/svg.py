"""A maze as a picture for printing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from gridwalk.maze.ends import find_doors
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.solution import Solution
from gridwalk.maze.write.afresh import as_number
from gridwalk.maze.write.shapes import MOST_LABELS, ROUTE_COLOUR, label
from gridwalk.maze.write.steps import legs

DIGIT_WIDTH = 0.58  # as a share of the type's size
SHADES = ("#fff", "#f2f2f2", "#e4e4e4", "#d4d4d4", "#c2c2c2", "#aeaeae")  # from the cheapest to the dearest


def svg_of(solution: Solution, with_route: bool = True) -> str:
    """A drawing of a solved maze, with a sign for each of its rules and a line that states them."""
    maze, path = solution.maze, solution.cells if with_route else []
    if not maze.has_rules:
        return as_svg(maze, path)
    from gridwalk.maze.write import rule_marks

    strokes, events = solution.story if with_route else ([], [])
    over = [*rule_marks.signs(maze, events), rule_marks.caption(solution.understood)]
    return _drawing(maze, strokes, rule_marks.ground(maze), over)


def as_svg(maze: Maze, path: list[Cell]) -> str:
    """A drawing of the maze in black on white, one unit to a cell, with its ends and its route."""
    return _drawing(maze, [path] if path else [], (), ())


def _drawing(maze: Maze, strokes: list[list[Cell]], under: Iterable[str], over: Iterable[str]) -> str:
    """The SVG of a maze and the strokes of its route, with more shapes under and over those."""
    rows, cols = maze.size
    scale = max(1, min(24, 720 // max(rows, cols)))
    radius, stroke = (0.2, 0.14) if maze.weights else (0.3, 0.3)  # costs need room beside the route
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {cols + 2} {rows + 2}" '
        f'width="{(cols + 2) * scale}" height="{(rows + 2) * scale}" fill="none" font-family="sans-serif">',
        f'<rect x="-1" y="-1" width="{cols + 2}" height="{rows + 2}" fill="#fff"/>',
        *_cost_cells(maze),
        _thin_walls(maze) if maze.thin else _blocks(maze.squares, maze.width, "#000"),
        *under,
    ]
    for path in strokes:
        moves = "".join(f"l{right * count} {down * count}" for (down, right), count in legs(path)) or "h0"
        parts.append(
            f'<path d="M{path[0][1]}.5 {path[0][0]}.5{moves}" stroke="{ROUTE_COLOUR}" '
            f'stroke-width="{stroke}" stroke-linecap="round" stroke-linejoin="round"/>'
        )
    parts += over
    first, last = (strokes[0][:1], strokes[-1][-1:]) if strokes else ([], [])
    ends = [(maze.starts, first, "S")] + [(maze.goals, last, "G")] * (not maze.rules.open_ended)
    for end, used, letter in ends:
        parts += [
            f'<circle cx="{col}.5" cy="{row}.5" r="{radius}" fill="#fff" stroke="#000" stroke-width=".06"/>'
            + label(letter, row + 0.5 + radius / 2, col + 0.5, 1.4 * radius)
            for row, col in _marked(maze, end, used)
        ]
    return "\n".join([*parts, *_cost_labels(maze), "</svg>\n"])


def _marked(maze: Maze, end: Sequence[Cell], used: list[Cell]) -> list[Cell]:
    """Each cell of an end; but of a wide door, only the one that the route uses, or else the middle one."""
    cells = {*end}
    for door in find_doors(maze) if len(cells) > 1 else ():
        if inside := [cell for cell in door if cell in cells]:
            cells -= {*inside} - ({*inside} & {*used} or {inside[len(inside) // 2]})
    return sorted(cells | {*used})


def _cost_cells(maze: Maze) -> Iterator[str]:
    """The cells of a maze with costs: shaded and, if there are few enough, ruled."""
    if costs := maze.cell_weights():
        rows, cols = maze.size
        yield from _shading(costs, {*compress(costs, maze.by_cell(maze.squares))}, cols)
        if len(costs) <= MOST_LABELS:
            level = "".join(f"M0 {row}h{cols}" for row in range(rows + 1))
            upright = "".join(f"M{col} 0v{rows}" for col in range(cols + 1))
            yield f'<path d="{level}{upright}" stroke="#888" stroke-width=".03"/>'


def _cost_labels(maze: Maze) -> Iterator[str]:
    """Each open cell's cost, in its top left corner, if there are few enough to read."""
    rows, cols = maze.size
    if maze.weights and rows * cols <= MOST_LABELS:
        for at, cost in compress(enumerate(maze.cell_weights()), maze.by_cell(maze.squares)):
            text = as_number(cost)
            size = min(0.24, 1.5 / len(text))
            yield label(text, at // cols + 0.25, at % cols + 0.06 + DIGIT_WIDTH * size * len(text) / 2, size)


def _shading(costs: Sequence[float], in_use: set[float], cols: int) -> Iterator[str]:
    """A path for each shade of grey, with a stroke for each run of cells. Costs are shaded by rank."""
    last = max(len(in_use) - 1, 1)
    shade_of = {cost: round(rank * (len(SHADES) - 1) / last) for rank, cost in enumerate(sorted(in_use))}
    shades = bytes(map(defaultdict(int, shade_of).__getitem__, costs))
    for shade in sorted({*shade_of.values()} - {0}):
        only = shades.translate(bytes(tone != shade for tone in range(256)))
        yield _blocks(only, cols, SHADES[shade])


def _runs(lines: Iterable[bytes]) -> Iterator[tuple[int, int, int]]:
    """Each run of wall in some lines of squares: its line, where it starts, and its length."""
    for at, line in enumerate(lines):
        for run in re.finditer(b"\0+", line):
            yield at, run.start(), len(run[0])


def _blocks(squares: bytes, width: int, colour: str) -> str:
    """The squares that are 0 as one path, a stroke for each run."""
    rows = (squares[top : top + width] for top in range(0, len(squares), width))
    strokes = "".join(f"M{col} {row}.5h{length}" for row, col, length in _runs(rows))
    return f'<path d="{strokes}" stroke="{colour}" shape-rendering="crispEdges"/>'


def _thin_walls(maze: Maze) -> str:
    """The walls as one path of thin lines, a stroke for each run."""
    squares, width = maze.squares, maze.width
    level = (squares[top + 1 : top + width : 2] for top in range(0, len(squares), 2 * width))
    upright = (squares[width + left :: 2 * width] for left in range(0, width, 2))
    strokes = [f"M{col} {row}h{length}" for row, col, length in _runs(level)]
    strokes += [f"M{col} {row}v{length}" for col, row, length in _runs(upright)]
    return f'<path d="{"".join(strokes)}" stroke="#000" stroke-width=".1" stroke-linecap="square"/>'
