"""The default start and goal of a maze that marks none: at gaps in its outer wall, or else in its corners."""

import re

from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import End

Door = tuple[Cell, ...]  # the cells of one gap in the outer wall


def with_default_ends(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """The start and the goal, with a default for each that has no cells.

    The default is a gap in the outer wall, or else a corner. An end stays without cells if the maze is all
    wall.
    """
    if not (start.cells and goal.cells):
        start, goal = ends_at_doors(maze, find_doors(maze), start, goal)
    return ends_in_corners(maze, start, goal)


def ends_at_doors(maze: Maze, gaps: list[Door], start: End, goal: End) -> tuple[End, End]:
    """The start and the goal, with each that has no cells put at some of the `gaps` in the outer wall.

    A gap that already holds an end is not used. If both ends are missing, the start is the first gap and the
    goal is all the others, of which a route uses the nearest. But a maze's only gap is its goal, if it lies
    towards the bottom right. If one end is missing, it gets all the free gaps. An end for which no gap is
    left comes back unchanged.
    """
    taken = {*start.cells, *goal.cells}
    free = [door for door in gaps if taken.isdisjoint(door)]
    lone_exit = len(free) == 1 and not taken and 2 * sum(free[0][0]) > sum(maze.size) - 2
    if free and not start.cells and not lone_exit:
        start = (
            _nearest_door(free) if goal.cells else End(free.pop(0), "door", "the first door", len(free) <= 1)
        )
    if free and not goal.cells:
        goal = _nearest_door(free, "other " * (start.source == "door"))
    return start, goal


def _nearest_door(gaps: list[Door], other: str = "") -> End:
    """One end that has the cells of all these gaps in the outer wall, so that a route uses the nearest.

    `other` is "other " or "", and goes into the end's name, as in "the nearest other door".
    """
    cells = tuple(dict.fromkeys(cell for door in gaps for cell in door))
    return End(cells, "door", f"the {'nearest ' * (len(gaps) > 1)}{other}door")


def ends_in_corners(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """The start and the goal, with each that has no cells put in a corner and marked as unsure.

    The start gets the first open cell in reading order, and the goal the last. If the other end holds that
    cell already, the opposite one is taken. Nothing changes in a maze that is all wall.
    """
    if (start.cells and goal.cells) or FLOOR not in maze.squares:
        return start, goal
    cells = maze.by_cell(maze.squares)
    top_left, bottom_right = (divmod(find(FLOOR), maze.size[1]) for find in (cells.find, cells.rfind))
    rows, cols = maze.size
    first_name = "the top left" if top_left in ((0, 0), (1, 1)) else "the first open cell"
    is_corner = bottom_right in ((rows - 1, cols - 1), (rows - 2, cols - 2))
    first = End((top_left,), "corner", first_name, sure=False)
    last = End(
        (bottom_right,), "corner", "the bottom right" if is_corner else "the last open cell", sure=False
    )
    if not start.cells:
        start = last if top_left in goal.cells else first
    if not goal.cells:
        goal = first if bottom_right in start.cells else last
    return start, goal


def find_doors(maze: Maze) -> list[Door]:
    """The gaps in a maze's outer wall, each as a tuple of its cells, in reading order.

    In a thin maze a gap's cells are the rooms just inside it. A gap that includes the top left or the bottom
    right cell is cut down to that cell. There are no gaps unless more than half of the border is wall, nor in
    a maze that has several storeys or is only one square wide or high.
    """
    ring = maze.ring()
    if min(maze.width, maze.height) == 1 or maze.rules.storeys > 1 or 2 * ring.count(WALL) <= len(ring):
        return []
    turn = ring.find(WALL)  # begin at a wall, so that no gap is cut in two
    gaps = [gap.span() for gap in re.finditer(b"\1+", ring[turn:] + ring[:turn])]
    found = [[maze.ring_cell((at + turn) % len(ring)) for at in range(*gap)] for gap in gaps]
    if maze.thin:
        found = [part for gap in found for part in _parted_by_walls(maze, gap)]
    else:
        rows, cols = maze.size
        corners = [[(row, col)] for row in (0, rows - 1) for col in (0, cols - 1)]
        if all(corner in found for corner in corners):  # a frame with rounded corners
            found = [gap for gap in found if gap not in corners]
    tips = {(0, 0), (maze.size[0] - 1, maze.size[1] - 1)}  # a gap that runs into one of these ends there
    return sorted(tuple(sorted(tips.intersection(gap) or set(gap))) for gap in found)


def _parted_by_walls(maze: Maze, rooms: list[Cell]) -> list[list[Cell]]:
    """Split a chain of neighbouring rooms of a thin maze into groups, wherever a wall parts two."""
    groups = [[rooms[0]]]
    for room in rooms[1:]:
        if maze.squares[(maze.square_index(groups[-1][-1]) + maze.square_index(room)) // 2] == WALL:
            groups.append([])
        groups[-1].append(room)
    return groups
