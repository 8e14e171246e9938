"""A maze picture that the page has open. It is read again only when the user corrects its reading."""

from array import array
from functools import partial

from gridwalk.errors import PuzzleError
from gridwalk.identify.picture import FILLED_BY_BOARD, maze_findings
from gridwalk.image.blob_grids import is_filled_by_board
from gridwalk.image.model import Point
from gridwalk.maze.picture import Mending, Picture, Stroke
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.read import PictureMazes, nearest_maze, pixel_to_place
from gridwalk.maze.picture.solve import locate_on_picture
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.solution import Solution
from gridwalk.page import Json
from gridwalk.page.maze_json import PLACE_RULES, SolvedMaze, others_as_json, request_from_json, without_places
from gridwalk.requests.maze import MazeRequest, solve_read_maze

MAX_SUGGESTED_ENDS = 8  # places that are marked for the user to choose from, when an end is unsure


class OpenPicture:
    """A picture's mazes, of which one is on show. A pixel maze is solved in cells, a drawing in pixels."""

    def __init__(self, width: int, height: int, rgba: bytes) -> None:
        self._picture = Picture(width, height, rgba)
        self._sheet = PictureMazes(self._picture)
        self._summary_cache: tuple[object, dict[int, Json]] = (None, {})  # its key, and each summary

    def examine(self, puzzle: Json, unless_board: bool) -> list[str]:
        """Read and solve the picture as a maze, and return the names of the clues that this supports.

        They are for `identify.picture` to weigh, and are ["no maze"] if it cannot be read. What is read is
        kept for `solve`. With `unless_board`, it gives up on an unclear maze if a letter board seems to fill
        the picture, and returns FILLED_BY_BOARD.
        """
        is_board = partial(is_filled_by_board, self._picture)
        if unless_board and self._sheet.gives_up(_mending_from_json(**puzzle["mending"]), is_board):
            return FILLED_BY_BOARD
        try:
            return maze_findings(self.solve(puzzle).solution)
        except PuzzleError:
            return maze_findings(None)

    def solve(self, puzzle: Json) -> SolvedMaze:
        """The solution of the maze on show, between the ends that the user has pinned or else its own."""
        mazes, shown = self._read_mazes(puzzle)
        maze, coordinates = mazes[shown], coordinates_of(mazes[shown])
        request = request_from_json(puzzle)
        pinned: Json = {
            name: pixel_to_place(maze, pin) for name, pin in _pins_in(maze, mazes, puzzle).items()
        }
        rules = dict(request.rules)
        for name in rules.keys() & PLACE_RULES:
            rules[name] = [pixel_to_place(maze, pin) for pin in rules[name]]
        solution = _solve_maze(maze, request._replace(rules=rules, **pinned))
        if coordinates.in_cells:
            return SolvedMaze(solution, maze.maze, coordinates.frame)
        return SolvedMaze(
            solution, maze.maze, coordinates.frame, _route_and_ends(solution), coordinates.point_of
        )

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        """The fields of the reply to "maze.solve" that say how the picture was read.

        They give a summary of each maze if there are several, the index of the one shown, other likely
        readings, whether the walls are light, and a corridor's width in pixels. If an end is in doubt, they
        suggest places for it. `solution` is that of the maze on show. Fields that only a text has are empty
        or False.
        """
        mazes, shown = self._read_mazes(puzzle)
        coordinates = coordinates_of(mazes[shown])
        is_unsure = bool(solution.doubts & {"start", "goal"})
        return {
            "legend": [],
            "contest": False,
            "all": self._summaries_as_json(puzzle, solution) if len(mazes) > 1 else [],
            "shown": shown,
            "others": others_as_json(solution, puzzle),
            "numeric": False,
            "lightWalls": coordinates.light,
            "corridor": coordinates.corridor * coordinates.frame.scale,
            "likelyEnds": [
                [col, row] for row, col in coordinates.likely_ends[:MAX_SUGGESTED_ENDS] if is_unsure
            ],
        }

    def _read_mazes(self, puzzle: Json) -> tuple[list[MazeReading], int]:
        """The picture's mazes, read with the user's corrections, and the index of the one on show.

        That is the maze nearest to the end that the user placed last or, if there is none, number
        `puzzle["n"]`.
        """
        mending = _mending_from_json(**puzzle["mending"])
        mazes = self._sheet.mazes(mending)
        if not mending.ends:
            return mazes, min(int(puzzle["n"]), len(mazes) - 1)
        holder = nearest_maze(mazes, mending.ends[-1])
        return mazes, next(n for n, maze in enumerate(mazes) if maze is holder)

    def _summaries_as_json(self, puzzle: Json, solution: Solution) -> list[Json]:
        """A summary of each maze, given the solution of the one on show. The others' are cached."""
        mazes, shown = self._read_mazes(puzzle)
        request = without_places(request_from_json(puzzle))
        if self._summary_cache[0] != (basis := (mazes, request)):
            self._summary_cache = basis, {}
        known = self._summary_cache[1]
        for n in range(len(mazes)) - known.keys() - {shown}:
            known[n] = _summary_as_json(_solve_maze(mazes[n], request))
        return [_summary_as_json(solution) if n == shown else known[n] for n in range(len(mazes))]


def _pins_in(maze: MazeReading, mazes: list[MazeReading], puzzle: Json) -> dict[str, Point]:
    """The "start" and the "goal" that the user has pinned on a picture, as points in pixels, by name.

    Only those that belong to `maze`, one of the picture's `mazes`, are included. A pin that has been put down
    belongs to the nearest maze, and one that is still being dragged counts as in `maze`.
    """
    put_down = puzzle["mending"].get("ends", ())
    pins = {name: pin for name, pin in puzzle.get("pins", {}).items() if pin}
    return {
        name: pin for name, pin in pins.items() if pin not in put_down or nearest_maze(mazes, pin) is maze
    }


def _solve_maze(maze: MazeReading, request: MazeRequest) -> Solution:
    """Solve one of a picture's mazes under a request.

    A freely drawn maze has no cells, so the request's moves, and all its rules but waypoints, are ignored.
    """
    if not maze.coordinates.in_cells:
        rules = {name: places for name, places in request.rules.items() if name in PLACE_RULES}
        request = request._replace(moves=None, rules=rules)
    return solve_read_maze(maze, request)


def _route_and_ends(solution: Solution) -> tuple[list[Point], ...]:
    """A solution's route, starts and goals, as three lists of points in the picture's pixels."""
    _, line, start, goal = locate_on_picture(solution)
    return line, [start] if start else [], [goal] if goal else []


def _summary_as_json(solution: Solution) -> Json:
    """One item for the page's list of a picture's mazes: its "steps", its "cost", and its "part".

    The part has the maze's box in the picture, its route and ends in pixels, whether it is freely drawn, and
    whether it is sure. "scene", which a text's mazes have, is None.
    """
    line, starts, goals = _route_and_ends(solution)
    coordinates = coordinates_of(solution.understood)
    part = {
        "box": coordinates.box,
        "line": array("f", [at for row, col in line for at in (col, row)]),
        "starts": [[col, row] for row, col in starts],
        "goals": [[col, row] for row, col in goals],
        "drawn": not coordinates.in_cells,
        "sure": solution.sure,
    }
    return {"steps": solution.steps, "cost": solution.cost, "scene": None, "part": part}


def _mending_from_json(
    invert: bool = False,
    threshold: int | None = None,
    crop: list[int] | None = None,
    strokes: list[Json] | None = None,
    ends: list[list[float]] | None = None,
) -> Mending:
    """The user's corrections to the reading of a picture, from the fields of a puzzle's "mending".

    `invert` swaps wall and floor, and a higher `threshold` reads more as wall. `crop` is top, left, bottom
    and right. `strokes` are brush strokes of wall or floor, and `ends` the points at which the user put an
    end. All places are in pixels.
    """
    brushed = [
        Stroke(each["wall"], each["radius"], list(map(tuple, each["points"]))) for each in strokes or []
    ]
    box = (crop[0], crop[1], crop[2], crop[3]) if crop else None
    return Mending(invert, threshold, box, brushed, [(row, col) for row, col in ends or []])
