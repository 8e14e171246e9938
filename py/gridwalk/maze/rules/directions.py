"""Directions for a route under rules, which name what happens on the way."""

from collections import defaultdict
from collections.abc import Iterator

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.rules.steps.space import UPSTAIRS
from gridwalk.maze.solution import Solution
from gridwalk.maze.write.steps import heading


def instructions(solution: Solution) -> Iterator[str]:
    """Each straight stretch, cut short by any event, and each event. On ice, each step stands alone."""
    happenings = defaultdict[int, list[str]](list)
    for event in solution.story.events:
        happenings[event.step].append(event.says)
    moves, slides, count = solution.moves, solution.maze.moves == "slide", 0
    yield from happenings[0]
    for step, move in enumerate(moves, 1):
        count += 1
        if slides or happenings[step] or moves[step : step + 1] != bytes([move]):
            if move < UPSTAIRS:
                way = heading(ROW_DELTA[move], COL_DELTA[move])
                yield f"slide {way}" if slides else f"{way} {count}"
            yield from happenings[step]
            count = 0
