"""Mazes with rules: `solve_maze` against networkx on the same states, in the same Pyodide."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from math import isclose
from random import Random
from statistics import geometric_mean
from string import ascii_lowercase
from typing import Any, NamedTuple

from gridwalk import solve_maze
from tests.bench.arena import Arena, opened
from tests.bench.fields import KINDS
from tests.bench.races import mean_run
from tests.bench.tables import ms, table, times, verdict

TARGET, MOST_MS = 10, 2000
SEEDS = 5  # mazes of each kind that is timed alone


class Course(NamedTuple):
    """A maze with one rule. `rule` names the method that gives networkx its states."""

    rule: str
    kind: str
    side: int
    glyphs: str = ""  # strewn on its floor
    asked: dict[str, Any] = {}  # noqa: RUF012
    amount: int = 0


COURSES = [
    Course("portals", "loops", 301, "112233445566", {"roles": dict.fromkeys("123456", "portal")}),
    Course("arrows", "scattered walls", 301, "<>^v" * 500),
    Course("ice", "scattered walls", 301, asked={"moves": "slide"}),
    Course("turns", "loops", 201, asked={"turn": 1000, "facing": "E"}, amount=1000),
    Course("turns", "scattered walls", 201, asked={"turn": 3, "facing": "E"}, amount=3),
    Course("breaks", "loops", 201, asked={"breaks": 3}, amount=3),
    Course("keys", "loops", 81, "abcdfgABCDFG"),
    Course("collect", "loops", 81, "*" * 6, {"roles": {"*": "collect"}}),
]


def strewn(kind: str, side: int, glyphs: str, seed: int, ends: str = "SE") -> str:
    """A walled maze with glyphs at random on its floor, and ends in its first and last open cells."""
    chance = Random(seed)
    squares = KINDS[kind](side, chance)
    inner = range(1, side - 1)
    floor = [
        at for at, is_open in enumerate(squares) if is_open and at // side in inner and at % side in inner
    ]
    cells = dict.fromkeys(floor, ".") | dict(
        zip(chance.sample(floor[1:-1], len(glyphs)), glyphs, strict=True)
    )
    cells |= zip((floor[0], floor[-1]), ends, strict=False)
    return "".join(cells.get(at, "#") + "\n" * (at % side == side - 1) for at in range(side * side))


def solvable(kind: str, side: int, glyphs: str, ends: str = "SE", **asked: Any) -> Iterator[str]:
    """Those of the mazes from each seed that have a route."""
    texts = (strewn(kind, side, glyphs, seed, ends) for seed in count())
    return (text for text in texts if solve_maze(text, **asked).steps)


def race(arena: Arena, course: Course) -> tuple[float, float]:
    """Gridwalk's milliseconds and networkx's."""
    arena.put("maze", next(solvable(course.kind, course.side, course.glyphs, **course.asked)).encode())
    ours = mean_run(partial(arena.python, "rules.gridwalk", course.asked))
    theirs = arena.python("rules.networkx", course.rule, course.amount)
    if not isclose(ours["cost"], theirs["cost"]):
        raise SystemExit(f"Costs disagree on {course.rule}: {ours['cost']} against {theirs['cost']}.")
    return ours["ms"], theirs["ms"]


def alone(arena: Arena, name: str, texts: Iterator[str], asked: dict[str, Any]) -> list[str]:
    """The row for a kind of maze whose states are too many for networkx."""
    runs = []
    for _ in range(SEEDS):
        arena.put("maze", next(texts).encode())
        runs.append(arena.python("rules.gridwalk", asked))
    taken = sorted(run["ms"] for run in runs)
    slowest = f"{ms(taken[-1])} ({'meets' if taken[-1] <= MOST_MS else 'misses'} {MOST_MS:,})"
    return [name, ms(taken[SEEDS // 2]), slowest, f"{sum(run['bound'] is None for run in runs)} of {SEEDS}"]


def run() -> str:
    """Each race and their mean; then the times for many keys and many things to collect."""
    things, letters = {"roles": {"*": "collect"}}, ascii_lowercase + ascii_lowercase.upper()
    with opened() as arena:
        for course in COURSES:  # so that Chromium has compiled both sides' code
            race(arena, course._replace(side=41, glyphs=course.glyphs[:12]))
        races = [race(arena, course) for course in COURSES]
        large = [
            alone(arena, "26 keys and doors, 81²", solvable("loops", 81, letters, "@"), {}),
            alone(arena, "15 things to collect, 81²", solvable("loops", 81, "*" * 15, **things), things),
        ]
    ratios = [theirs / ours for ours, theirs in races]
    rows = [
        [course.rule, f"{course.kind}, {course.side}²", ms(ours), ms(theirs), times(theirs / ours)]
        for course, (ours, theirs) in zip(COURSES, races, strict=True)
    ]
    for name, summed in ("geometric mean", geometric_mean), ("worst", min):
        rows.append([f"**{name}**", "", "", "", verdict(summed(ratios), TARGET)])
    heads = ["Rule", "Maze", "Gridwalk, ms", "networkx, ms", "Ratio"]
    return table(heads, rows) + "\n" + table(["Maze", "Median, ms", "Slowest, ms", "Proved"], large)
