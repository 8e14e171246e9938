"""What an SVG shows of a maze's rules: a sign in each cell that has one, and the numbers of the stops."""

from collections.abc import Iterator, Sequence

from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.rules.clauses import clauses
from gridwalk.maze.rules.story import Event, numbered_stops
from gridwalk.maze.write.afresh import as_number
from gridwalk.maze.write.shapes import MOST_LABELS, ROUTE_COLOUR, label

QUARTERS = {"E": 0, "S": 1, "W": 2, "N": 3}  # turned clockwise from pointing east
THIN_LINE = 'stroke="#000" stroke-width=".05"'
LARGEST_CAPTION = 0.5  # cells
LETTER_WIDTH = 0.55  # as a share of the type's size


def ground(maze: Maze) -> Iterator[str]:
    """What lies under the route: water, the gaps between storeys, and the storeys' numbers."""
    rules, pitch = maze.rules, maze.storey_pitch
    if rules.water:
        yield '<path d="{}" stroke="#bcd"/>'.format(
            "".join(f"M{col} {row}.5h1" for row, col in sorted(rules.water))
        )
    for storey in range(rules.storeys if rules.storeys > 1 else 0):
        left = storey * pitch
        yield f'<rect x="{left - 1}" y="-.5" width="1" height="{maze.height + 1}" fill="#fff"/>'
        yield f'<rect x="{left}" width="{pitch - 1}" height="{maze.height}" {THIN_LINE}/>'
        yield label(f"storey {storey}", -0.25, left + (pitch - 1) / 2, 0.45)


def signs(maze: Maze, events: Sequence[Event]) -> Iterator[str]:
    """What lies over the route."""
    rules = maze.rules
    for row, col in rules.collect:
        yield f'<circle cx="{col}.5" cy="{row}.5" r=".15" fill="#000"/>'
    for lock in rules.locks:
        yield from (_sign(cell, lock.key_name, 'rx=".35"') for cell in lock.keys)
        yield from (_sign(cell, lock.door_name, "") for cell in lock.doors)
    for name, entry, _ in rules.portals:
        yield _sign(entry, name, 'rx=".35" stroke-dasharray=".12 .06"')
    for number, cell in enumerate(rules.waypoints, 1):
        yield _sign(cell, f"W{number}", 'rx=".15"')
    for (row, col), way in rules.arrows:
        place = f"translate({col}.5 {row}.5) rotate({90 * QUARTERS[way]})"
        yield f'<path transform="{place}" d="M.3 0l-.5 .28v-.56z" fill="#000"/>'
    for at, height in enumerate(rules.heights if len(rules.heights) <= MOST_LABELS else ()):
        row, col = divmod(at, maze.size[1])
        if height is not None and maze.is_open((row, col)):
            yield label(as_number(height), row + 0.95, col + 0.2, 0.26)
    for number, (_, (row, col), *_) in enumerate(numbered_stops(events), 1):
        yield f'<circle cx="{col + 0.85}" cy="{row + 0.15}" r=".2" fill="{ROUTE_COLOUR}"/>'
        yield label(str(number), row + 0.24, col + 0.85, 0.26, "#fff")


def caption(reading: MazeReading) -> str:
    """The rules in words, in the margin under the maze."""
    (rows, cols), slides = reading.walls.size, reading.walls.moves == "slide"
    text = "; ".join(["each step slides"] * slides + [*clauses(reading)])
    size = min(LARGEST_CAPTION, (cols + 1) / LETTER_WIDTH / max(len(text), 1))
    return label(text[:1].upper() + text[1:], rows + 0.7, cols / 2, size)


def _sign(cell: Cell, text: str, shape: str) -> str:
    row, col = cell
    size = min(0.5, 0.8 / max(len(text), 1))
    box = f'<rect x="{col}.15" y="{row}.15" width=".7" height=".7" {shape} fill="#fff" {THIN_LINE}/>'
    return box + label(text, row + 0.5 + size / 3, col + 0.5, size)
