"""A shortcut past the judge, for a rectangle of `#` and `.` whose ends are both marked or both chosen.

Every other way to read it goes against custom, and so begins far behind. Unless the usual reading has so
poor a shape that one of those could come within reach, there is nothing to choose among, or to doubt.
"""

from functools import partial

from gridwalk.errors import MAX_CELLS
from gridwalk.judge import Clues, score
from gridwalk.maze.glyphs import FIRM
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import ENDS, End, Entry, Layout, Reading, Sheet, glyph_name
from gridwalk.maze.text import clues
from gridwalk.maze.text.cells import HAND_DRAWN
from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.ends import has_way_out
from gridwalk.maze.text.ranking import REACH
from gridwalk.maze.text.walls import shape_at_worst, shape_of

PAIRS = "SE", "SG"  # the marks of a start and a goal
OTHER = 2  # a square that is neither wall nor floor
SQUARES = bytes(WALL if code == ord("#") else FLOOR if code == ord(".") else OTHER for code in range(256))
LONE_WALL = bytes([FLOOR, WALL, FLOOR])
SHORTEST_SIDE = 7  # a smaller maze may not be convincing

# The most that the rivals can score: with wall and floor swapped, and with no wall.
SWAPPED: Clues = {clues.AGAINST_CUSTOM: 2 * FIRM}
UNWALLED: Clues = {clues.AGAINST_CUSTOM: FIRM, clues.ALL_ALIKE: 1, clues.EXTRA_GLYPHS: 1}


def evident_reading(text: str, told: Told) -> Reading | None:
    """What the whole reader would make of a text, if it is such a rectangle; else None."""
    width = text.find("\n")
    if told.roles or told.notation or told.levels or width < SHORTEST_SIDE or text[0] not in "#.S":
        return None
    found = _squares_of(text, width) if len(text) <= MAX_CELLS and text.isascii() else None
    if not found:
        return None
    maze, marks = found
    ends = _marked(maze, marks) if marks else _chosen(maze, told)
    if len(ends) != len(ENDS) or (marks and any(told.ends)) or not _are_surely_walls(maze):
        return None
    rival = max(score({**SWAPPED, clues.CHOSEN_IN_WALL: 0 if marks else len(ENDS)}), score(UNWALLED))
    if not any(score(shape(maze)) - REACH > rival for shape in (shape_at_worst, shape_of)):
        return None
    start, goal = ends
    walls = maze._replace(starts=start.cells, goals=goal.cells)
    return Reading(walls, "blocks", start, goal, _legend(maze, marks), layout=partial(_layout, text, maze))


def _squares_of(text: str, width: int) -> tuple[Maze, dict[str, Cell]] | None:
    """The maze of an even rectangle with no glyphs but walls, floor and lone marks; and where those are."""
    codes = text.encode().removesuffix(b"\n")
    cells, height = codes.replace(b"\n", b""), (len(codes) + 1) // (width + 1)
    is_even = len(cells) == height * width and codes[width :: width + 1] == b"\n" * (height - 1)
    if height < SHORTEST_SIDE or not is_even:
        return None
    squares, marks = cells.translate(SQUARES), dict[str, Cell]()
    while (at := squares.find(OTHER)) >= 0:
        if (glyph := chr(cells[at])) in marks or glyph not in "".join(PAIRS):
            return None
        marks[glyph] = divmod(at, width)
        squares = squares[:at] + bytes([FLOOR]) + squares[at + 1 :]
    return Maze(width, height, squares), marks


def _are_surely_walls(maze: Maze) -> bool:
    """Whether the `#` can be neither halves of wide cells, nor a route that is drawn in, nor a mark."""
    squares = maze.squares
    may_be_a_trail = len(squares) < 2 * HAND_DRAWN and 2 * maze.ring().count(WALL) <= len(maze.ring())
    return LONE_WALL in squares and not may_be_a_trail and squares.find(WALL) < squares.rfind(WALL)


def _marked(maze: Maze, marks: dict[str, Cell]) -> list[End]:
    """The start and the goal, if each has one mark and is not walled in."""
    glyphs = "".join(sorted(marks, reverse=True))
    if glyphs not in PAIRS or not all(has_way_out(maze, cell) for cell in marks.values()):
        return []
    return [End((marks[glyph],), "mark", glyph_name(glyph)) for glyph in glyphs]


def _chosen(maze: Maze, told: Told) -> list[End]:
    """The ends that the user has put on floor."""
    return [End((cell,), "chosen") for cell in told.ends if cell and maze.is_open(cell)]


def _layout(text: str, maze: Maze) -> Layout:
    return Layout(Sheet(text.splitlines()), range(maze.height + 1), range(maze.width + 1))


def _legend(maze: Maze, marks: dict[str, Cell]) -> list[Entry]:
    """Each glyph with its role, commonest first."""
    walls = maze.squares.count(WALL)
    legend = [Entry("#", "wall", walls), Entry(".", "floor", len(maze.squares) - walls - len(marks))]
    legend += [Entry(glyph, "start" if glyph == "S" else "goal", 1) for glyph in marks]
    return sorted(legend, key=lambda entry: (-entry.count, entry.glyph))
