"""New mazes from a seed, by the growing tree algorithm, with braiding to add loops.

The tree nearly always grows from its newest room, as in the recursive backtracker (randomised depth-first
search), which gives long winding corridors.
"""

from collections.abc import Callable
from random import Random

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.progress import report

MAX_ROOMS_ACROSS = 2000
UNCARVED = 2  # a room that no passage leads to yet
BRANCH_CHANCE = 0.04  # of leaving a corridor for an older one: it gives real choices all along
REPORT_EVERY = 50_000  # rooms


def generate(rows: int, cols: int, seed: int, loops: float = 0.0) -> Maze:
    """A thin maze of `rows` by `cols` rooms, with its start at the top left and its goal at the bottom right.

    `loops` is the share of dead ends that are opened: with 0, it is a perfect maze, which has one route.
    """
    if not (1 <= rows <= MAX_ROOMS_ACROSS and 1 <= cols <= MAX_ROOMS_ACROSS):
        raise PuzzleError(f"A new maze has 1 to {MAX_ROOMS_ACROSS:,} rooms each way, not {rows}×{cols}.")
    if not 0 <= loops <= 1:
        raise PuzzleError(f"Loops go from 0 (one route) to 1 (no dead ends), not {loops}.")
    random = Random(seed).random  # the one method whose results Python keeps the same in every version
    width, height = 2 * cols + 1, 2 * rows + 1
    room_row = bytes([WALL, UNCARVED]) * cols + bytes([WALL])
    squares = bytearray((bytes(width) + room_row) * rows + bytes(3 * width))  # spare rows to look into
    _grow_spanning_tree(squares, width, rows * cols, random)
    if loops:
        _braid(squares, width, height, loops, random)
    squares[width] = squares[(height - 1) * width - 1] = FLOOR  # the two doors
    return Maze(
        width, height, bytes(squares[: width * height]), ((0, 0),), ((rows - 1, cols - 1),), thin=True
    )


def _grow_spanning_tree(squares: bytearray, width: int, rooms: int, random: Callable[[], float]) -> None:
    """Carve passages in `squares`, in place, until exactly one path joins any two rooms.

    `squares` is a thin maze, `width` squares wide, whose rooms are all UNCARVED. `rooms` is their number, for
    reporting progress. `random` gives numbers from 0 to 1.
    """
    active = [width + 1]
    squares[width + 1] = FLOOR
    sides = (1, width, -1, -width)
    joined = 1
    while active:
        room = active[-1]
        if ways := [side for side in sides if squares[room + 2 * side] == UNCARVED]:
            side = ways[int(random() * len(ways))]
            squares[room + side] = squares[room + 2 * side] = FLOOR
            active.append(room + 2 * side)
            if random() < BRANCH_CHANCE:
                older = int(random() * len(active))
                active[older], active[-1] = active[-1], active[older]
            joined += 1
            if not joined % REPORT_EVERY:
                report("Making a maze", joined / rooms)
        else:
            active.pop()


def _braid(squares: bytearray, width: int, height: int, share: float, random: Callable[[], float]) -> None:
    """Add loops to the maze in `squares`: remove one more inner wall from about `share` of its dead ends."""
    sides = (1, width, -1, -width)
    for row in range(1, height, 2):
        report("Adding loops", row / height)
        for room in range(row * width + 1, (row + 1) * width, 2):
            gaps = squares[room + 1] + squares[room + width] + squares[room - 1] + squares[room - width]
            if gaps == 1 and random() < share:
                walls = [side for side in sides if squares[room + 2 * side] and not squares[room + side]]
                if walls:
                    squares[room + walls[int(random() * len(walls))]] = FLOOR
