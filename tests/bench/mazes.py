"""`solve_maze` against npm pathfinding (PathFinding.js)."""

from functools import partial
from itertools import chain
from pathlib import Path
from statistics import geometric_mean

from tests.bench.arena import Arena, opened
from tests.bench.fields import KINDS
from tests.bench.races import (
    Course,
    RaceResult,
    agreeing_finders,
    course_from_file,
    generated_courses,
    gridwalk_run,
    mean_run,
    warm_up,
)
from tests.bench.tables import table, times, verdict

FINDERS = ["AStarFinder", "BiAStarFinder", "BreadthFirstFinder", "BiBreadthFirstFinder", "JumpPointFinder"]
MIN_LARGE_RATIO = 2  # the target for the mean from a million cells; smaller mazes and single races have none
MAX_KIND_RATIO = 5  # no kind of maze counts for more than this in the mean


def race(arena: Arena, course: Course, moves: int) -> RaceResult:
    """Time Gridwalk, and the peer's quickest finder, on one maze with 4 or 8 moves.

    Every finder runs once, and the three quickest that found a shortest route repeat as Gridwalk does.
    """

    def peer(finder: str) -> dict[str, float]:
        return arena.javascript("pathfinding", finder, course.start, course.goal, moves)

    arena.put("maze", course.text.encode())
    ours, trials = gridwalk_run(arena, course, moves), {finder: peer(finder) for finder in FINDERS}
    finalists = agreeing_finders(course, ours, trials, "AStarFinder")[:3]
    theirs, finder = min((mean_run(partial(peer, finder))["ms"], finder) for finder in finalists)
    return RaceResult(course, moves, ours["ms"], theirs, finder.removesuffix("Finder"))


def summary(results: list[RaceResult], target: float | None) -> list[str]:
    """A column of ratios: each kind's geometric mean, the mean of those (each capped), and the worst race.

    The mean of the kinds is marked if it misses `target`.
    """
    kinds = [[result.ratio for result in results if result.course.kind == kind] for kind in [*KINDS, "files"]]
    overall = geometric_mean(min(MAX_KIND_RATIO, geometric_mean(ratios)) for ratios in kinds if ratios)
    means = [times(geometric_mean(ratios)) if ratios else "" for ratios in kinds]
    return [*means, verdict(overall, target) if target else times(overall), times(min(chain(*kinds)))]


def run(files: list[Path]) -> str:
    """Race on generated mazes and on `files`, and give Markdown tables of the means and of every race."""
    courses = chain(generated_courses(317, 3), generated_courses(1001, 3), map(course_from_file, files))
    with opened() as arena:
        warm_up(arena, race)
        pairs = [[race(arena, course, moves) for moves in (4, 8)] for course in courses]
    results = list(chain(*pairs))
    sizes = {
        "Under a million cells": [result for result in results if result.course.cells < 10**6],
        "A million or more": [result for result in results if result.course.cells >= 10**6],
        "All": results,
    }
    names = [*KINDS, "files", f"**mean, each kind capped at {MAX_KIND_RATIO}×**", "**worst race**"]
    columns = map(summary, sizes.values(), (None, MIN_LARGE_RATIO, None))
    means = [row for row in zip(names, *columns, strict=True) if row[-1]]
    races = [
        [four.course.kind, four.course.name, four, four.finder, eight, eight.finder] for four, eight in pairs
    ]
    return "\n".join(
        [
            table(["Kind", *sizes], means),
            "Each race, as Gridwalk's ms / the peer's ms.\n",
            table(["Kind", "Maze", "4 moves", "Best finder", "8 moves", "Best finder"], races),
        ]
    )
