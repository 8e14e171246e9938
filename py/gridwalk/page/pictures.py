"""A picture that the page has open. It is read again only when the user mends its reading."""

from array import array
from functools import partial

from gridwalk.errors import PuzzleError
from gridwalk.identify.picture import BOARD_IN_SIGHT, maze_findings
from gridwalk.image.blob_grids import is_filled_by_board
from gridwalk.image.model import Point
from gridwalk.maze.picture import Mending, Picture, Stroke
from gridwalk.maze.picture.canvas import canvas_of
from gridwalk.maze.picture.sheet import Sheet, nearest, place_of
from gridwalk.maze.picture.solve import located
from gridwalk.maze.reading import Asked, MazeReading
from gridwalk.maze.solution import Solution, UserChanges
from gridwalk.page import Json
from gridwalk.page.others import others_of
from gridwalk.page.placing import ends_and_moves, settings
from gridwalk.page.scene import Solved

MOST_OFFERED = 8  # likely ends


class OpenPicture:
    """Its mazes, of which one is on show: a pixel maze in cells, and a drawn one in pixels."""

    def __init__(self, width: int, height: int, rgba: bytes) -> None:
        self._picture = Picture(width, height, rgba)
        self._sheet = Sheet(self._picture)
        self._untouched: tuple[object, dict[int, Json]] = (None, {})  # briefs, and what they depend on

    def examine(self, puzzle: Json, unless_board: bool) -> list[str]:
        """What the maze reader finds here, as gridwalk.identify.picture weighs it. The reading is kept."""
        is_board = partial(is_filled_by_board, self._picture)
        if unless_board and self._sheet.gives_up(_mending(**puzzle["mending"]), is_board):
            return BOARD_IN_SIGHT
        try:
            return maze_findings(self.solve(puzzle).solution)
        except PuzzleError:
            return maze_findings(None)

    def solve(self, puzzle: Json) -> Solved:
        mazes, shown = self._mazes(puzzle)
        maze, canvas = mazes[shown], canvas_of(mazes[shown])
        start, goal, _ = ends_and_moves(puzzle)
        pinned = {name: place_of(maze, pin) for name, pin in _own_pins(puzzle, mazes, maze).items()}
        waypoints = [place_of(maze, pin) for pin in puzzle.get("waypoints") or ()]
        solution = _solution(maze, puzzle, pinned.get("start", start), pinned.get("goal", goal), waypoints)
        if canvas.in_cells:
            return Solved(solution, maze.maze, canvas.frame)
        return Solved(solution, maze.maze, canvas.frame, _drawing(solution), canvas.point_of)

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        mazes, shown = self._mazes(puzzle)
        canvas = canvas_of(mazes[shown])
        is_unsure = bool(solution.doubts & {"start", "goal"})
        return {
            "legend": [],
            "contest": False,
            "all": self._briefs(puzzle, solution) if len(mazes) > 1 else [],
            "shown": shown,
            "others": others_of(solution, puzzle),
            "numeric": False,
            "lightWalls": canvas.light,
            "corridor": canvas.corridor * canvas.frame.scale,
            "likelyEnds": [[col, row] for row, col in canvas.likely_ends[:MOST_OFFERED] if is_unsure],
        }

    def _mazes(self, puzzle: Json) -> tuple[list[MazeReading], int]:
        """The mazes, and which is on show: the one with the end that was set last, or else the chosen one."""
        mending = _mending(**puzzle["mending"])
        mazes = self._sheet.mazes(mending)
        if not mending.ends:
            return mazes, min(int(puzzle["n"]), len(mazes) - 1)
        holder = nearest(mazes, mending.ends[-1])
        return mazes, next(n for n, maze in enumerate(mazes) if maze is holder)

    def _briefs(self, puzzle: Json, solution: Solution) -> list[Json]:
        """Each maze in brief, given the solution of the one on show. A drag does not solve the rest again."""
        mazes, shown = self._mazes(puzzle)
        if self._untouched[0] != (basis := (mazes, puzzle["moves"], settings(puzzle))):
            self._untouched = basis, {}
        known = self._untouched[1]
        for n in range(len(mazes)) - known.keys() - {shown}:
            known[n] = _brief(_solution(mazes[n], puzzle, None, None, []))
        return [_brief(solution) if n == shown else known[n] for n in range(len(mazes))]


def _own_pins(puzzle: Json, mazes: list[MazeReading], maze: MazeReading) -> dict[str, Point]:
    """The user's ends, less any that was put down in another maze. One in mid-drag is still its own."""
    put_down = puzzle["mending"].get("ends", ())
    pins = {name: pin for name, pin in puzzle.get("pins", {}).items() if pin}
    return {name: pin for name, pin in pins.items() if pin not in put_down or nearest(mazes, pin) is maze}


def _solution(
    maze: MazeReading, puzzle: Json, start: Point | None, goal: Point | None, waypoints: list[Point]
) -> Solution:
    rules: Asked = {"waypoints": waypoints or None}
    if not maze.canvas.in_cells:  # no other rule applies without cells
        return Solution(maze, UserChanges(start, goal, rules=rules))
    return Solution(maze, UserChanges(start, goal, ends_and_moves(puzzle)[2], rules=rules | settings(puzzle)))


def _drawing(solution: Solution) -> tuple[list[Point], ...]:
    """A maze's line, starts and goals, on the picture."""
    _, line, start, goal = located(solution)
    return line, [start] if start else [], [goal] if goal else []


def _brief(solution: Solution) -> Json:
    """One of several mazes: its length, and its part of the picture with what is drawn on that."""
    line, starts, goals = _drawing(solution)
    canvas = canvas_of(solution.understood)
    part = {
        "box": canvas.box,
        "line": array("f", [at for row, col in line for at in (col, row)]),
        "starts": [[col, row] for row, col in starts],
        "goals": [[col, row] for row, col in goals],
        "drawn": not canvas.in_cells,
        "sure": solution.sure,
    }
    return {"steps": solution.steps, "cost": solution.cost, "scene": None, "part": part}


def _mending(
    invert: bool = False,
    threshold: int | None = None,
    crop: list[int] | None = None,
    strokes: list[Json] | None = None,
    ends: list[list[float]] | None = None,
) -> Mending:
    brushed = [
        Stroke(each["wall"], each["radius"], list(map(tuple, each["points"]))) for each in strokes or []
    ]
    box = (crop[0], crop[1], crop[2], crop[3]) if crop else None
    return Mending(invert, threshold, box, brushed, [(row, col) for row, col in ends or []])
