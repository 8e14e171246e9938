"""The ends of a pixel maze: its marks, or else doors and corners as in a text."""

from math import dist

from gridwalk.image.model import Point, pixel_centre
from gridwalk.maze.ends import with_default_ends
from gridwalk.maze.model import Maze
from gridwalk.maze.picture.canvas import canvas_of
from gridwalk.maze.reading import End, MazeReading

ON_A_CELL = 1  # cells: how far from the middle of one an end may be drawn
MOST_DOORS = 4  # a side with more gaps than this is where the picture cuts through the maze


def both_ends(maze: Maze, start: End, goal: End) -> tuple[End, End]:
    """The ends, with a door or a corner for each that is missing."""
    return (
        (start, goal) if start.cells and goal.cells else with_default_ends(_without_cuts(maze), start, goal)
    )


def with_ends_to_suit(reading: MazeReading, start: Point | None, goal: Point | None) -> MazeReading:
    """The reading with any end that is neither given nor marked found afresh, away from the one given."""

    def known(end: End, place: Point | None, name: str) -> End:
        if place is not None:
            return End(reading.canvas.cells_at(reading.walls, place, name), "chosen")
        return end if end.source == "mark" else End()

    first, last = both_ends(
        reading.walls, known(reading.start, start, "start"), known(reading.goal, goal, "goal")
    )
    return reading._replace(start=first, goal=last)


def with_ends_of(drawing: MazeReading, reading: MazeReading) -> MazeReading | None:
    """A pixel maze with the ends that it shows as a drawing, or None if the two disagree on what is floor."""
    drawn, canvas, maze = canvas_of(drawing), canvas_of(reading), reading.walls
    ends = []
    for end, own in (drawing.start, reading.start), (drawing.goal, reading.goal):
        if not end.cells or drawn.light != canvas.light:
            return None
        place = canvas.frame.to_grid(drawn.point_of(end.cells[0]))
        cells = canvas.cells_at(maze, (max(place[0], 0), max(place[1], 0)), "")
        if not cells or dist(place, pixel_centre(cells[0])) > ON_A_CELL:
            return None
        ends.append(own if cells[0] in own.cells and own.source != "corner" else end._replace(cells=cells))
    canvas.likely_ends = drawn.likely_ends
    return reading._replace(start=ends[0], goal=ends[1])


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
