"""What the two maze sections share: the mazes to race on, Gridwalk's time, and the check of each answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import isclose
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from gridwalk import PuzzleError, solve_maze, solve_maze_picture
from gridwalk.image.files import is_picture
from gridwalk.maze.model import Cell, Maze
from gridwalk.text.files import decode
from tests.bench.arena import Arena
from tests.bench.fields import KINDS, as_text, maze_with_ends
from tests.bench.tables import ms, times

MIN_RUNS, MIN_MS = 3, 200
Run = Mapping[str, Any]  # "ms", and the "cost" of the route or None


class Course(NamedTuple):
    """A maze in `#` and `.`, and a pair of ends."""

    kind: str
    name: str
    text: str
    start: Cell
    goal: Cell

    @property
    def cells(self) -> int:
        return len(self.text) - self.text.count("\n")


class RaceResult(NamedTuple):
    """The milliseconds that Gridwalk and a peer's best finder took on one course."""

    course: Course
    moves: int
    ours: float
    theirs: float
    finder: str

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    def __str__(self) -> str:
        return f"{ms(self.ours)} / {ms(self.theirs)} = {times(self.ratio)}"


def generated_courses(side: int, pairs: int, kinds: Sequence[str] = tuple(KINDS)) -> Iterator[Course]:
    """`pairs` generated mazes of each kind, `side` cells square. Only the first has its ends in corners."""
    for kind in kinds:
        for seed in range(pairs):
            maze = maze_with_ends(KINDS[kind], side, side + seed, corners=not seed)
            name = f"{side}², {f'anywhere {seed}' if seed else 'corners'}"
            yield Course(kind, name, as_text(maze), maze.starts[0], maze.goals[0])


def course_from_file(file: Path) -> Course:
    """The walls of a maze file in any notation, or of a picture, between the ends that Gridwalk finds."""
    data = file.read_bytes()
    try:
        found = solve_maze_picture(data)[0].solution if is_picture(data) else solve_maze(decode(data))
    except PuzzleError as error:
        raise SystemExit(f"{file}: {error}") from None
    maze: Maze = found.maze
    ends = _scenario_ends(file) or (maze.starts[0], maze.goals[0])
    return Course(
        "files", file.name, as_text(maze), *(divmod(maze.square_index(end), maze.width) for end in ends)
    )


def _scenario_ends(file: Path) -> tuple[Cell, Cell] | None:
    """The ends of the last, and longest, problem in the .scen file beside a Moving AI map."""
    scenarios = file.with_name(file.name + ".scen")
    if not scenarios.exists():
        return None
    col, row, goal_col, goal_row = map(int, scenarios.read_text().split()[-5:-1])
    return (row, col), (goal_row, goal_col)


def mean_run(once: Callable[[], Run]) -> Run:
    """Call `once` several times in a row, so that garbage collection counts: its run, with the mean time."""
    runs: list[Run] = []
    while len(runs) < MIN_RUNS or sum(run["ms"] for run in runs) < MIN_MS:
        runs.append(once())
    return {**runs[0], "ms": fmean(run["ms"] for run in runs)}


def gridwalk_run(arena: Arena, course: Course, moves: int) -> Run:
    """Gridwalk's mean time, and its route's cost, on a course whose text has been put in the arena."""
    return mean_run(lambda: arena.python("mazes.gridwalk", course.start, course.goal, moves))


def warm_up(arena: Arena, race: Callable[[Arena, Course, int], object]) -> None:
    """Race on mazes that do not count, so that Chromium has compiled both sides' code before any that do."""
    for course in generated_courses(151, 1):
        for moves in 4, 8:
            race(arena, course, moves)


def agreeing_finders(course: Course, ours: Run, runs: Mapping[str, Run | None], exact: str) -> list[str]:
    """The finders whose routes are as short as Gridwalk's, quickest first. `exact` has to be among them."""
    costs = {finder: -1 if run["cost"] is None else run["cost"] for finder, run in runs.items() if run}
    least = -1 if ours["cost"] is None else ours["cost"]
    agreeing = [finder for finder, cost in costs.items() if isclose(cost, least)]
    if exact not in agreeing or any(cost < least for f, cost in costs.items() if f not in agreeing):
        raise SystemExit(f"Lengths disagree on {course.kind}, {course.name}: {least} against {costs}.")
    return sorted(agreeing, key=lambda finder: runs[finder]["ms"])
