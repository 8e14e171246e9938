"""Dijkstra's search over any states, or A* if it is given an estimate."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from gridwalk.errors import PuzzleError
from gridwalk.maze.rules.steps.space import Follow, Step
from gridwalk.progress import report

MOST_STATES = 3_000_000
REPORT_EVERY = 50_000  # states

Estimate = Callable[[int], float]


class TooManyStates(PuzzleError):
    """A search has passed its limit."""

    def __init__(self) -> None:
        super().__init__(
            f"under these rules the maze has too many states to search (the limit is {MOST_STATES:,}): "
            "try a smaller maze, or fewer rules"
        )


class Search:
    """Iterating gives each state that can be reached, cheapest first.

    With an `estimate` of the cost still to come, that counts too. No step may lower it by more than its cost.
    """

    def __init__(
        self,
        follow: Follow,
        starts: Iterable[int],
        most_states: int = MOST_STATES,
        estimate: Estimate | None = None,
    ) -> None:
        self._follow, self._most_states, self._estimate = follow, most_states, estimate
        self.costs: dict[int, float] = dict.fromkeys(starts, 0)  # final once a state has been given
        self._came_from = {start: start for start in self.costs}

    def __iter__(self) -> Iterator[int]:
        follow, estimate, costs, came_from = self._follow, self._estimate, self.costs, self._came_from
        levels: dict[float, list[int]] = {}  # states by their cost, with any estimate
        for start in costs:
            levels.setdefault(estimate(start) if estimate else 0, []).append(start)
        waiting = sorted(levels)  # a heap of those levels, each once
        bettered, next_check = dict[int, bool](), min(REPORT_EVERY, self._most_states)
        while waiting:
            states = levels[level := heappop(waiting)]
            while states:  # newest first, so that over open ground the search runs ahead
                if (state := states.pop()) in bettered:  # it waits twice, and is given only the first time
                    if bettered[state]:
                        continue
                    bettered[state] = True
                yield state
                so_far = costs[state]
                for change, cost, _ in follow(state):
                    after, total = state + change, so_far + cost
                    if after in costs:
                        if total >= costs[after]:
                            continue
                        bettered[after] = False
                    costs[after], came_from[after] = total, state
                    if estimate:
                        total += estimate(after)
                    if total in levels:
                        levels[total].append(after)
                    else:
                        levels[total] = [after]
                        heappush(waiting, total)
                if len(costs) > next_check:
                    next_check = self._checked()
            del levels[level]

    def waves(self) -> Iterator[list[int]]:
        """The starts, then the states that are one step away, and so on. It leaves `costs` as it is."""
        follow, came_from, wave = self._follow, self._came_from, list(self.costs)
        next_check = min(REPORT_EVERY, self._most_states)
        while wave:
            yield wave
            last, wave = wave, []
            for state in last:
                for change, _, _ in follow(state):
                    if (after := state + change) not in came_from:
                        came_from[after] = state
                        wave.append(after)
            if len(came_from) > next_check:
                next_check = self._checked()

    def way_to_first(self, is_final: Callable[[int], object]) -> list[int] | None:
        """The states along a cheapest way to any that is final."""
        state = next(filter(is_final, self), None)
        return None if state is None else self.way_to(state)

    def way_to(self, state: int) -> list[int]:
        """The states along the cheapest way to one that has been given."""
        way = [state]
        while (before := self._came_from[way[-1]]) != way[-1]:
            way.append(before)
        return way[::-1]

    def _checked(self) -> int:
        """Report progress, or stop at the limit. The result is the size at which to check again."""
        if (met := len(self._came_from)) > self._most_states:
            raise TooManyStates
        report("Searching", met / self._most_states)
        return min(met + REPORT_EVERY, self._most_states)


def steps_along(follow: Follow, way: list[int]) -> Iterator[Step]:
    """The cheapest step from each state of a way to the next."""
    for state, after in pairwise(way):
        yield min([step for step in follow(state) if state + step[0] == after])
