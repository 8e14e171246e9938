"""Dijkstra's algorithm, A* and breadth-first search over any graph whose states are integers.

The graph is given as a `successors` function. The frontier is a bucket queue: states of equal priority share
a list, and a heap holds each priority once, which is quick on grids, where ties abound.
"""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import Edge, Successors
from gridwalk.progress import report

MAX_STATES = 3_000_000  # by default, so that a search fits in a browser's memory
REPORT_EVERY = 50_000  # states

Heuristic = Callable[[int], float]


class TooManyStates(PuzzleError):
    """A search has met more states than it may."""

    def __init__(self) -> None:
        super().__init__(
            f"under these rules the maze has too many states to search (the limit is {MAX_STATES:,}): "
            "try a smaller maze, or fewer rules"
        )


class Dijkstra:
    """One search from some starts. Iterating gives each reachable state once, cheapest first.

    With a `heuristic`, which must be consistent, it is A*: states come in order of cost plus heuristic.
    Of equals the newest comes first, so that over open ground the search runs ahead.
    It raises `TooManyStates` once it has met more than `max_states`.
    """

    def __init__(
        self,
        successors: Successors,
        starts: Iterable[int],
        max_states: int = MAX_STATES,
        heuristic: Heuristic | None = None,
    ) -> None:
        self._successors, self._max_states, self._heuristic = successors, max_states, heuristic
        self.costs: dict[int, float] = dict.fromkeys(starts, 0)  # final once a state has been given
        self._came_from = {start: start for start in self.costs}

    def __iter__(self) -> Iterator[int]:
        """Run the search, and yield each state as it is settled. Its cost is then final in `costs`."""
        successors, heuristic = self._successors, self._heuristic
        costs, came_from = self.costs, self._came_from
        buckets: dict[float, list[int]] = {}  # the frontier, by priority
        for start in costs:
            buckets.setdefault(heuristic(start) if heuristic else 0, []).append(start)
        priorities = sorted(buckets)  # a heap
        requeued: dict[int, bool] = {}  # for each state that was queued again, whether it has been given
        next_check = min(REPORT_EVERY, self._max_states)
        while priorities:
            bucket = buckets[least := heappop(priorities)]
            while bucket:
                if (state := bucket.pop()) in requeued:
                    if requeued[state]:
                        continue
                    requeued[state] = True
                yield state
                so_far = costs[state]
                for offset, cost, _ in successors(state):
                    after, total = state + offset, so_far + cost
                    if after in costs:
                        if total >= costs[after]:
                            continue
                        requeued[after] = False
                    costs[after], came_from[after] = total, state
                    if heuristic:
                        total += heuristic(after)
                    if total in buckets:
                        buckets[total].append(after)
                    else:
                        buckets[total] = [after]
                        heappush(priorities, total)
                if len(costs) > next_check:
                    next_check = self._check_size()
            del buckets[least]

    def breadth_first_layers(self) -> Iterator[list[int]]:
        """Search breadth first instead: yield the list of starts, then the states one edge away, and so on.

        It ignores the edges' costs, and adds nothing to `costs`. `path_to` works for any state yielded.
        """
        successors, came_from, frontier = self._successors, self._came_from, list(self.costs)
        next_check = min(REPORT_EVERY, self._max_states)
        while frontier:
            yield frontier
            layer, frontier = frontier, []
            for state in layer:
                for offset, _, _ in successors(state):
                    if (after := state + offset) not in came_from:
                        came_from[after] = state
                        frontier.append(after)
            if len(came_from) > next_check:
                next_check = self._check_size()

    def path_to_first(self, is_goal: Callable[[int], object]) -> list[int] | None:
        """Search until `is_goal` accepts a state, and give the states of a cheapest path to it, if any."""
        state = next(filter(is_goal, self), None)
        return None if state is None else self.path_to(state)

    def path_to(self, state: int) -> list[int]:
        """The states from a start to `state`, both included. The search must have yielded `state` already."""
        path = [state]
        while (before := self._came_from[path[-1]]) != path[-1]:
            path.append(before)
        return path[::-1]

    def _check_size(self) -> int:
        """Raise `TooManyStates` if the search has met more than its limit, and otherwise report progress.

        Returns the number of states at which to check again.
        """
        if (met := len(self._came_from)) > self._max_states:
            raise TooManyStates
        report("Searching", met / self._max_states)
        return min(met + REPORT_EVERY, self._max_states)


def edges_along(successors: Successors, path: list[int]) -> Iterator[Edge]:
    """The cheapest edge from each state of a path to the next."""
    for state, after in pairwise(path):
        yield min([edge for edge in successors(state) if state + edge[0] == after])
