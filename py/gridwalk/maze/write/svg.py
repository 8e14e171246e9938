"""A maze as an SVG for printing: black on white, one unit to a cell, with its route and its rules' signs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from math import ceil
from typing import TYPE_CHECKING, Protocol

from gridwalk import lazy
from gridwalk.maze.ends import find_doors
from gridwalk.maze.model import Cell, Maze, number_as_text, straight_runs
from gridwalk.maze.reading import MazeReading

if TYPE_CHECKING:
    from gridwalk.maze.rules.rule import Sign
    from gridwalk.maze.rules.story import Story

MAX_LABELLED_CELLS = 10_000  # the costs of a larger grid are only shaded
CAPTION_PIXELS, LINE_SPACING = (
    12,
    1.3,
)  # the size of its type, and the distance between its lines in that size
MIN_CAPTION_LETTERS = 10  # on a line, however narrow the maze
DIGIT_WIDTH, LETTER_WIDTH = 0.58, 0.55  # as shares of the type's size
ROUTE_COLOUR = "#d9480f"
SHADES = ("#fff", "#f2f2f2", "#e4e4e4", "#d4d4d4", "#c2c2c2", "#aeaeae")  # from the cheapest to the dearest
THIN_LINE = 'stroke="#000" stroke-width=".05"'
ARROW_ANGLES = {"E": 0, "S": 90, "W": 180, "N": 270}  # degrees, clockwise
BOX_STYLES = {  # for each shape of sign that is drawn as a box with a label, what sets its box apart
    "key": 'rx=".35"',
    "door": "",
    "portal": 'rx=".35" stroke-dasharray=".12 .06"',
    "badge": 'rx=".15" stroke-dasharray=".06 .06"',
    "pin": 'rx=".15"',
}
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"} | dict.fromkeys(map(chr, range(32)), " "))


class DrawableSolution(Protocol):
    """What a drawing needs of a `Solution`, which this module cannot import, as a solution draws itself."""

    maze: Maze
    cells: list[Cell]
    understood: MazeReading

    @property
    def story(self) -> "Story":
        """The route as unbroken lines of cells, and its events."""


def svg_of(solution: DrawableSolution, with_route: bool = True) -> str:
    """The SVG text of a solved maze, with its ends and, if `with_route`, its route.

    A maze with rules also gets their signs, such as keys and portals, and a caption that states them. With
    the route, the cells at which something happens are numbered.
    """
    maze, path = solution.maze, solution.cells if with_route else []
    if not maze.has_rules:
        return as_svg(maze, path)
    strokes, events = solution.story if with_route else ([], [])
    clauses = lazy.rules.clauses(solution.understood.walls, solution.understood.legend)
    over = [
        *(_sign(sign, cell) for sign in lazy.rules.signs(maze) for cell in sign.cells),
        *_height_labels(maze),
        *_stop_numbers([event.cell for event in lazy.story.numbered_stops(events)]),
    ]
    caption = "; ".join(["each step slides"] * (maze.moves == "slide") + [*clauses])
    return _drawing(maze, strokes, _water_and_storeys(maze), over, caption[:1].upper() + caption[1:])


def as_svg(maze: Maze, path: list[Cell]) -> str:
    """The SVG text of a maze in black on white, with its ends and the route `path`, which may be empty."""
    return _drawing(maze, [path] if path else [], (), ())


def _drawing(
    maze: Maze, strokes: list[list[Cell]], under: Iterable[str], over: Iterable[str], caption: str = ""
) -> str:
    """The whole SVG text of a maze: its walls, any costs, its route and its ends.

    `strokes` has the route as unbroken lines of cells. `under` and `over` are further SVG elements, to be
    drawn below and above the route. The drawing grows downwards to hold the lines of any `caption`.
    """
    rows, cols = maze.size
    scale = max(1, min(24, 720 // max(rows, cols)))
    radius, stroke = (0.2, 0.14) if maze.weights else (0.3, 0.3)  # costs need room beside the route
    type_size = CAPTION_PIXELS / scale
    lines = _wrapped(caption, int((cols + 1) / LETTER_WIDTH / type_size))
    height = rows + 1 + max(ceil(LINE_SPACING * type_size * (len(lines) + 0.5)) if lines else 0, 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {cols + 2} {height}" '
        f'width="{(cols + 2) * scale}" height="{height * scale}" fill="none" font-family="sans-serif">',
        f'<rect x="-1" y="-1" width="{cols + 2}" height="{height}" fill="#fff"/>',
        *_cost_cells(maze),
        _thin_wall_path(maze) if maze.thin else _block_path(maze.squares, maze.width, "#000"),
        *under,
    ]
    for path in strokes:
        moves = (
            "".join(f"l{right * count} {down * count}" for (down, right), count in straight_runs(path))
            or "h0"
        )
        parts.append(
            f'<path d="M{path[0][1]}.5 {path[0][0]}.5{moves}" stroke="{ROUTE_COLOUR}" '
            f'stroke-width="{stroke}" stroke-linecap="round" stroke-linejoin="round"/>'
        )
    parts += over
    parts += [
        _label(line, rows + LINE_SPACING * type_size * at, cols / 2, type_size)
        for at, line in enumerate(lines, 1)
    ]
    first, last = (strokes[0][:1], strokes[-1][-1:]) if strokes else ([], [])
    last = [] if maze.rules.stand_ins else last  # the route ends short of the goal
    ends = [(maze.starts, first, "S")] + [(maze.goals, last, "G")] * (not maze.rules.open_ended)
    for end, used, letter in ends:
        parts += [
            f'<circle cx="{col}.5" cy="{row}.5" r="{radius}" fill="#fff" stroke="#000" stroke-width=".06"/>'
            + _label(letter, row + 0.5 + radius / 2, col + 0.5, 1.4 * radius)
            for row, col in _cells_to_mark(maze, end, used)
        ]
    return "\n".join([*parts, *_cost_labels(maze), "</svg>\n"])


def _cells_to_mark(maze: Maze, end: Sequence[Cell], used: list[Cell]) -> list[Cell]:
    """Which of the cells of `end`, a maze's starts or its goals, get a lettered disc in the drawing.

    All do, except that a wide gap in the outer wall gets only one: at the cell that the route uses, or else
    in the middle. `used` has the route's cell at this end, or is empty with no route.
    """
    cells = {*end}
    for door in find_doors(maze) if len(cells) > 1 else ():
        if inside := [cell for cell in door if cell in cells]:
            cells -= {*inside} - ({*inside} & {*used} or {inside[len(inside) // 2]})
    return sorted(cells | {*used})


def _cost_cells(maze: Maze) -> Iterator[str]:
    """Yield the SVG paths that shade a maze's cells by cost; none if it has no costs.

    Grid lines follow, unless there are more than MAX_LABELLED_CELLS.
    """
    if costs := maze.cell_weights():
        rows, cols = maze.size
        yield from _shading(costs, {*compress(costs, maze.by_cell(maze.squares))}, cols)
        if len(costs) <= MAX_LABELLED_CELLS:
            horizontal = "".join(f"M0 {row}h{cols}" for row in range(rows + 1))
            vertical = "".join(f"M{col} 0v{rows}" for col in range(cols + 1))
            yield f'<path d="{horizontal}{vertical}" stroke="#888" stroke-width=".03"/>'


def _cost_labels(maze: Maze) -> Iterator[str]:
    """Yield an SVG label with each open cell's cost, for its top left corner.

    There are none if the maze has no costs, or more than MAX_LABELLED_CELLS.
    """
    rows, cols = maze.size
    if maze.weights and rows * cols <= MAX_LABELLED_CELLS:
        for at, cost in compress(enumerate(maze.cell_weights()), maze.by_cell(maze.squares)):
            text = number_as_text(cost)
            size = min(0.24, 1.5 / len(text))
            yield _label(text, at // cols + 0.25, at % cols + 0.06 + DIGIT_WIDTH * size * len(text) / 2, size)


def _shading(costs: Sequence[float], in_use: set[float], cols: int) -> Iterator[str]:
    """Yield an SVG path for each shade of grey, which covers all the cells of that shade.

    `costs` has each cell's cost, in rows of `cols`. `in_use` has the distinct costs of the open cells, which
    are spread over SHADES by rank. The cheapest stay white, and get no path.
    """
    last = max(len(in_use) - 1, 1)
    shade_of = {cost: round(rank * (len(SHADES) - 1) / last) for rank, cost in enumerate(sorted(in_use))}
    shades = bytes(map(defaultdict(int, shade_of).__getitem__, costs))
    for shade in sorted({*shade_of.values()} - {0}):
        only = shades.translate(bytes(each != shade for each in range(256)))
        yield _block_path(only, cols, SHADES[shade])


def _wall_runs(lines: Iterable[bytes]) -> Iterator[tuple[int, int, int]]:
    """Yield (line's index, start, length) for each stretch of wall in some lines of squares."""
    for at, line in enumerate(lines):
        for run in re.finditer(b"\0+", line):
            yield at, run.start(), len(run[0])


def _block_path(squares: bytes, width: int, colour: str) -> str:
    """One SVG `<path>` that paints, in a colour, every square whose byte is 0 in a grid `width` wide."""
    rows = (squares[top : top + width] for top in range(0, len(squares), width))
    strokes = "".join(f"M{col} {row}.5h{length}" for row, col, length in _wall_runs(rows))
    return f'<path d="{strokes}" stroke="{colour}" shape-rendering="crispEdges"/>'


def _thin_wall_path(maze: Maze) -> str:
    """One SVG `<path>` that draws all the walls of a thin maze as black lines."""
    squares, width = maze.squares, maze.width
    horizontal = (squares[top + 1 : top + width : 2] for top in range(0, len(squares), 2 * width))
    vertical = (squares[width + left :: 2 * width] for left in range(0, width, 2))
    strokes = [f"M{col} {row}h{length}" for row, col, length in _wall_runs(horizontal)]
    strokes += [f"M{col} {row}v{length}" for col, row, length in _wall_runs(vertical)]
    return f'<path d="{"".join(strokes)}" stroke="#000" stroke-width=".1" stroke-linecap="square"/>'


def _water_and_storeys(maze: Maze) -> Iterator[str]:
    """Yield the SVG elements that go under the route: any water, and each storey's frame and name."""
    rules, pitch = maze.rules, maze.storey_pitch
    if rules.water:
        runs = "".join(f"M{col} {row}.5h1" for row, col in sorted(rules.water))
        yield f'<path d="{runs}" stroke="#bcd"/>'
    for storey in range(rules.storeys if rules.storeys > 1 else 0):
        left = storey * pitch
        yield f'<rect x="{left - 1}" y="-.5" width="1" height="{maze.height + 1}" fill="#fff"/>'
        yield f'<rect x="{left}" width="{pitch - 1}" height="{maze.height}" {THIN_LINE}/>'
        name = rules.storey_name(storey)
        yield _label(name, -0.25, left + (pitch - 1) / 2, min(0.45, pitch / LETTER_WIDTH / len(name)))


def _sign(sign: "Sign", cell: Cell) -> str:
    """The SVG for a rule's sign in one cell: a dot to collect, an arrow, or else a box with a label."""
    row, col = cell
    if sign.shape == "gem":
        return f'<circle cx="{col}.5" cy="{row}.5" r=".15" fill="#000"/>'
    if sign.shape == "arrow":
        place = f"translate({col}.5 {row}.5) rotate({ARROW_ANGLES[sign.label]})"
        return f'<path transform="{place}" d="M.3 0l-.5 .28v-.56z" fill="#000"/>'
    text, style = "W" * (sign.shape == "pin") + sign.label, BOX_STYLES[sign.shape]
    size = min(0.5, 0.8 / max(len(text), 1))
    box = f'<rect x="{col}.15" y="{row}.15" width=".7" height=".7" {style} fill="#fff" {THIN_LINE}/>'
    return box + _label(text, row + 0.5 + size / 3, col + 0.5, size)


def _height_labels(maze: Maze) -> Iterator[str]:
    """Yield an SVG label with each open cell's height, for its bottom left corner.

    There are none if the maze has no heights, or more than MAX_LABELLED_CELLS.
    """
    heights = maze.rules.heights
    for at, height in enumerate(heights if len(heights) <= MAX_LABELLED_CELLS else ()):
        row, col = divmod(at, maze.size[1])
        if height is not None and maze.is_open((row, col)):
            yield _label(number_as_text(height), row + 0.95, col + 0.2, 0.26)


def _stop_numbers(stops: list[Cell]) -> Iterator[str]:
    """Yield the SVG for a disc in the top right corner of each of some cells, numbered in order from 1.

    `stops` has the cells at which something happens on the route, such as taking a key.
    """
    for number, (row, col) in enumerate(stops, 1):
        yield f'<circle cx="{col + 0.85}" cy="{row + 0.15}" r=".2" fill="{ROUTE_COLOUR}"/>'
        yield _label(str(number), row + 0.24, col + 0.85, 0.26, "#fff")


def _wrapped(text: str, letters: int) -> list[str]:
    """A text broken at spaces into lines of so many letters at most. A longer word has a line to itself."""
    return re.findall(rf"\S.{{0,{max(letters, MIN_CAPTION_LETTERS) - 1}}}(?= |$)|\S+", text)


def _label(text: str, y: float, x: float, size: float, colour: str = "#000") -> str:
    """An SVG `<text>`, `size` cells high, centred on `x` and with its baseline at `y`. The text is escaped.

    It is set in large type and scaled down, as viewers round tiny font sizes.
    """
    place = f"translate({x:.2f} {y:.2f}) scale({size / 20:g})"
    look = f'font-size="20" text-anchor="middle" fill="{colour}"'
    return f'<text transform="{place}" {look}>{text.translate(ESCAPES)}</text>'
