"""A picture that the page has open. It is read again only when the user mends its reading."""

from gridwalk.maze.picture import (
    Mending,
    Picture,
    Stroke,
    check_size,
    read_picture,
    solve_picture,
)
from gridwalk.maze.picture.solve import canvas_of
from gridwalk.maze.reading import Reading
from gridwalk.maze.solution import Solution
from gridwalk.page import Json
from gridwalk.page.placing import ends_and_moves
from gridwalk.page.scene import Solved

__all__ = ["OpenPicture", "check_size"]


class OpenPicture:
    """A pixel maze, which is shown in cells, or a drawn one, which is shown in pixels."""

    def __init__(self, width: int, height: int, rgba: bytes) -> None:
        self._picture = Picture(width, height, rgba)
        self._read: tuple[Json, Reading] | None = None

    def solve(self, puzzle: Json) -> Solved:
        if not self._read or self._read[0] != puzzle["mending"]:
            self._read = puzzle["mending"], read_picture(self._picture, _mending(**puzzle["mending"]))
        reading = self._read[1]
        found = solve_picture(reading, *ends_and_moves(puzzle))
        starts, goals = ([end] if end else [] for end in (found.start, found.goal))
        drawing = () if reading.canvas.in_cells else (found.line, starts, goals)
        return Solved(found.solution, reading.maze, canvas_of(reading).frame, drawing)

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        return {"legend": [], "contest": False, "all": []}


def _mending(
    invert: bool = False,
    threshold: int | None = None,
    crop: list[int] | None = None,
    strokes: list[Json] | None = None,
) -> Mending:
    brushed = [
        Stroke(each["wall"], each["radius"], list(map(tuple, each["points"]))) for each in strokes or []
    ]
    return Mending(invert, threshold, (crop[0], crop[1], crop[2], crop[3]) if crop else None, brushed)
