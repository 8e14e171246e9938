"""The ends of a pixel maze: its marks, or else doors and corners as in a text."""

from gridwalk.image.model import Point
from gridwalk.maze.ends import completed
from gridwalk.maze.model import Maze
from gridwalk.maze.reading import End, Reading

MOST_DOORS = 4  # a side with more gaps than this is where the picture cuts through the maze


def both_ends(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """The ends, with a door or a corner for each that is missing."""
    return (start, goal) if start.cells and goal.cells else completed(_without_cuts(maze), start, goal)


def with_ends_to_suit(reading: Reading, start: Point | None, goal: Point | None) -> Reading:
    """The reading with any end that is neither given nor marked found afresh, away from the one given."""

    def known(end: End, place: Point | None, name: str) -> End:
        if place is not None:
            return End(reading.canvas.cells_at(reading.walls, place, name), "chosen")
        return end if end.source == "mark" else End()

    first, last = both_ends(
        reading.walls, known(reading.start, start, "start"), known(reading.goal, goal, "goal")
    )
    return reading._replace(start=first, goal=last)


def _without_cuts(maze: Maze) -> Maze:
    """The maze with a wall along any side where the picture cuts its corridors: they are no doors."""
    width, height = maze.width, maze.height
    sides = [slice(width), slice(-width, None), slice(0, None, width), slice(width - 1, None, width)]
    gaps = [maze.squares[side].count(b"\0\1") for side in sides]
    cut = [side for side, count in zip(sides, gaps, strict=True) if count > MOST_DOORS]
    if not cut or sum(count for count in gaps if count <= MOST_DOORS) != 2 or min(width, height) < 3:
        return maze
    squares = bytearray(maze.squares)
    for side in cut:
        squares[side] = bytes(len(squares[side]))
    return maze._replace(squares=bytes(squares))
