"""A picture that the page has open. It is read again only when the user mends its reading."""

from gridwalk.image.model import Point, centre_of
from gridwalk.maze.picture import Mending, Picture, Stroke, read_picture
from gridwalk.maze.picture.solve import canvas_of, located
from gridwalk.maze.reading import Asked, Reading
from gridwalk.maze.solution import Changes, Solution
from gridwalk.page import Json
from gridwalk.page.others import others_of
from gridwalk.page.placing import ends_and_moves, settings
from gridwalk.page.scene import Solved


class OpenPicture:
    """A pixel maze, which is shown in cells, or a drawn one, which is shown in pixels."""

    def __init__(self, width: int, height: int, rgba: bytes) -> None:
        self._picture = Picture(width, height, rgba)
        self._read: tuple[Json, Reading] | None = None

    def solve(self, puzzle: Json) -> Solved:
        if not self._read or self._read[0] != puzzle["mending"]:
            self._read = puzzle["mending"], read_picture(self._picture, _mending(**puzzle["mending"]))
        reading = self._read[1]
        start, goal, moves = ends_and_moves(puzzle)
        pinned = {name: _under(reading, pin) for name, pin in puzzle.get("pins", {}).items() if pin}
        ends, canvas = (pinned.get("start", start), pinned.get("goal", goal)), canvas_of(reading)
        rules: Asked = {"waypoints": [_under(reading, pin) for pin in puzzle.get("waypoints") or ()] or None}
        if canvas.in_cells:
            solution = Solution(reading, Changes(*ends, moves, rules=rules | settings(puzzle)))
            return Solved(solution, reading.maze, canvas.frame)
        solution = Solution(reading, Changes(*ends, rules=rules))  # no other rule applies without cells
        return Solved(solution, reading.maze, canvas.frame, _drawing(solution), canvas.point_of)

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        return {
            "legend": [],
            "contest": False,
            "all": [],
            "others": others_of(solution, puzzle),
            "numeric": False,
            "lightWalls": canvas_of(solution.understood).light,
        }


def _under(reading: Reading, pin: list[float]) -> Point:
    """The place under a pin, which is in the picture's pixels, as the reading's canvas takes places."""
    if not reading.canvas.in_cells:
        return pin[0], pin[1]
    row, col = canvas_of(reading).frame.to_grid(centre_of((int(pin[0]), int(pin[1]))))
    return max(row, 0), max(col, 0)


def _drawing(solution: Solution) -> tuple[list[Point], ...]:
    """A drawn maze's line, starts and goals."""
    _, line, start, goal = located(solution)
    return line, [start] if start else [], [goal] if goal else []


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
