"""`solve_maze` against PyPI pathfinding and networkx, in the same Pyodide."""

from itertools import chain
from pathlib import Path
from statistics import geometric_mean

from tests.bench.arena import Arena, opened
from tests.bench.races import (
    Course,
    RaceResult,
    agreeing_finders,
    course_from_file,
    generated_courses,
    gridwalk_run,
    warm_up,
)
from tests.bench.tables import table, verdict

PEERS = {"pathfinding": "AStarFinder", "networkx": "astar_path"}  # each with a finder that is always right
MAX_CELLS = 1_000_000


def race(arena: Arena, course: Course, moves: int) -> list[RaceResult]:
    """Gridwalk against each peer's quickest finder that finds a shortest route."""
    arena.put("maze", course.text.encode())
    ours, results = gridwalk_run(arena, course, moves), []
    for peer, exact in PEERS.items():
        runs = arena.python("mazes.peer", peer, course.start, course.goal, moves)
        finder = agreeing_finders(course, ours, runs, exact)[0]
        results.append(RaceResult(course, moves, ours["ms"], runs[finder]["ms"], finder))
    return results


def run(files: list[Path]) -> str:
    """Every race, then the mean and the worst. The peers are slow, so only two mazes have a million cells."""
    small = chain(
        generated_courses(317, 2),
        (course for course in map(course_from_file, files) if course.cells <= MAX_CELLS),
    )
    large = zip(generated_courses(999, 1, ["loops", "scattered walls"]), (4, 8), strict=True)
    with opened() as arena:
        warm_up(arena, race)
        races = [race(arena, *entry) for entry in chain(((c, m) for c in small for m in (4, 8)), large)]
    rows = [[first.course.kind, first.course.name, first.moves, first, second] for first, second in races]
    ratios = [[result.ratio for result in results] for results in zip(*races, strict=True)]
    for name, summed in ("geometric mean", geometric_mean), ("worst", min):
        rows.append([f"**{name}**", "", "", *(verdict(summed(column), 10) for column in ratios)])
    return "Gridwalk's ms / the peer's ms.\n\n" + table(["Kind", "Maze", "Moves", *PEERS], rows)
