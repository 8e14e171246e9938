"""Where a route starts and ends when nobody says: at the doors, or else in the corners."""

import re

from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import End

Door = tuple[Cell, ...]


def completed(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """Both ends: for each that is missing, a door or else a corner. One stays empty if no cell is open."""
    if not (start.cells and goal.cells):
        start, goal = _at_doors(maze, start, goal)
    return (start, goal) if start.cells and goal.cells else _in_corners(maze, start, goal)


def is_open(maze: Maze, cell: Cell) -> bool:
    """Whether a cell is in the maze, and is floor."""
    rows, cols = maze.size
    return 0 <= cell[0] < rows and 0 <= cell[1] < cols and maze.squares[maze.square(cell)] == FLOOR


def _at_doors(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """The ends, with the first door for a missing start and the other doors for a missing goal."""
    taken = {*start.cells, *goal.cells}
    free = [door for door in doors(maze) if taken.isdisjoint(door)]
    lone_exit = len(free) == 1 and not taken and 2 * sum(free[0][0]) > sum(maze.size) - 2
    if free and not start.cells and not lone_exit:
        start = End(free.pop(0), "door", "the first door", sure=len(free) < (1 if taken else 2))
    if free and not goal.cells:
        name = "the " + "nearest " * (len(free) > 1) + "other " * (start.source == "door") + "door"
        goal = End(tuple(dict.fromkeys(cell for door in free for cell in door)), "door", name)
    return start, goal


def _in_corners(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """The ends, with a corner for each that is missing. A corner that the other end holds is passed over."""
    if FLOOR not in maze.squares:
        return start, goal
    rows, cols = maze.size
    top_left, bottom_right = (0, 0), (rows - 1, cols - 1)
    if not maze.thin:
        top_left, bottom_right = (
            divmod(find(FLOOR), cols) for find in (maze.squares.find, maze.squares.rfind)
        )
    first = End((top_left,), "corner", "the top left", sure=False)
    last = End((bottom_right,), "corner", "the bottom right", sure=False)
    if not start.cells:
        start = last if top_left in goal.cells else first
    if not goal.cells:
        goal = first if bottom_right in start.cells else last
    return start, goal


def doors(maze: Maze) -> list[Door]:
    """The gaps in a border that is mostly wall, in reading order. In a thin maze, the rooms inside them."""
    ring = thin_ring(maze) if maze.thin else border(maze.squares, maze.width)
    if min(maze.size) < (1 if maze.thin else 2) or 2 * ring.count(WALL) <= len(ring):
        return []
    turn = ring.find(WALL)  # begin at a wall, so that no gap is cut in two
    gaps = [gap.span() for gap in re.finditer(b"\1+", ring[turn:] + ring[:turn])]
    found = [[_ring_cell(maze, (at + turn) % len(ring)) for at in range(*gap)] for gap in gaps]
    if maze.thin:
        found = [part for gap in found for part in _parted_by_walls(maze, gap)]
    else:
        rows, cols = maze.size
        corners = [[(row, col)] for row in (0, rows - 1) for col in (0, cols - 1)]
        if all(corner in found for corner in corners):  # a frame with rounded corners
            found = [gap for gap in found if gap not in corners]
    return sorted(tuple(sorted(set(gap))) for gap in found)


def border(grid: bytes, width: int) -> bytes:
    """The outermost bytes of a grid, clockwise from the top left."""
    if width < 2 or len(grid) < 2 * width:
        return grid
    top, right = grid[: width - 1], grid[width - 1 : -1 : width]
    return top + right + grid[:-width:-1] + grid[-width:0:-width]


def thin_ring(maze: Maze) -> bytes:
    """The stretches of a thin maze's outer wall, clockwise, without the posts between them."""
    return border(maze.squares, maze.width)[1::2]


def _ring_cell(maze: Maze, at: int) -> Cell:
    """The cell at a place on the ring."""
    rows, cols = maze.size
    across, down = (cols, rows) if maze.thin else (cols - 1, rows - 1)
    if at < across + down:
        return (0, at) if at < across else (at - across, cols - 1)
    at -= across + down
    return (rows - 1, cols - 1 - at) if at < across else (rows - 1 - (at - across), 0)


def _parted_by_walls(maze: Maze, rooms: list[Cell]) -> list[list[Cell]]:
    """Neighbouring rooms, in groups that have no wall inside."""
    groups = [[rooms[0]]]
    for room in rooms[1:]:
        if maze.squares[(maze.square(groups[-1][-1]) + maze.square(room)) // 2] == WALL:
            groups.append([])
        groups[-1].append(room)
    return groups
