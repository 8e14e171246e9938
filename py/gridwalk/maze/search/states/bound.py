"""A lower bound on the cost of visiting some stops: Held and Karp's, from spanning trees with tolls.

A way through the stops is a tree that spans them, so it costs at least as much as the cheapest such tree.
It also meets each stop exactly twice, coming and going. So a toll on a stop adds the same to every way, and
can be taken off again; but it steers the cheapest tree towards the shape of a way, which raises the bound.
"""

from collections.abc import Iterator, Sequence
from math import inf

from gridwalk.maze.search.states.stops import Stops, Table
from gridwalk.progress import report

MOST_ROUNDS, MOST_WORK = 200, 4_000_000  # of setting tolls; a round's work is the square of the stops
FIRST_STRIDE, LAST_STRIDE = 2, 0.05  # how far a round moves the tolls, as a share of the gap to close
MOMENTUM = 0.8  # how much of the last round's direction is kept, so that tolls do not just swing
GUESSED_GAP = 1.3  # a tour's cost over the first bound, where no tour is known


class Bound:
    """The tolls are set once, for all of the stops, given the cost of the best `known` tour."""

    def __init__(self, stops: Stops, known: float) -> None:
        self._between, self._firsts, self._lasts = stops.between, stops.firsts, stops.lasts
        self.tolls = self._best_tolls(known)
        self._tolled = self._with_tolls(self.tolls)

    def through(self, stops: list[int]) -> float:
        """The least cost through some stops and on to a goal, less the toll of whichever comes first."""
        tolls, lasts = self.tolls, self._lasts
        tree = sum([cost for _, cost in _spanning(self._tolled, stops)])
        return tree + min([lasts[at] + tolls[at] for at in stops]) - 2 * sum([tolls[at] for at in stops])

    def _best_tolls(self, known: float) -> list[float]:
        """Tolls that rise where the tree meets a stop more than twice, and fall where it does so once."""
        stops = list(range(len(self._firsts)))
        rounds = min(MOST_ROUNDS, MOST_WORK // (len(stops) ** 2 + 1)) if stops[2:] else 0
        tolls = best_tolls = [0.0] * len(stops)
        best, drift = -inf, tolls
        for done in range(rounds):
            report("Proving the order", done / rounds)
            bound, excess = self._tree(tolls, stops)
            known = known if known < inf else GUESSED_GAP * bound
            if bound > best:
                best, best_tolls = bound, tolls
            if bound >= known or not any(excess):
                break
            stride = FIRST_STRIDE * (LAST_STRIDE / FIRST_STRIDE) ** (done / rounds)
            drift = [MOMENTUM * old + extra for old, extra in zip(drift, excess, strict=True)]
            rise = stride * (known - best) / (sum([push * push for push in drift]) or 1)
            tolls = [toll + rise * push for toll, push in zip(tolls, drift, strict=True)]
        return best_tolls

    def _tree(self, tolls: list[float], stops: list[int]) -> tuple[float, list[int]]:
        """The bound under some tolls, and how many times more than twice its tree meets each stop."""
        table, joined = self._with_tolls(tolls), stops[:1]
        bound, excess = -2 * sum(tolls), [-2] * len(stops)
        for stop, cost in _spanning(table, stops):
            bound += cost
            excess[stop] += 1
            excess[min(joined, key=table[stop].__getitem__)] += 1
            joined.append(stop)
        for costs in self._firsts, self._lasts:
            cost, stop = min((costs[at] + tolls[at], at) for at in stops)
            bound += cost
            excess[stop] += 1
        return bound, excess

    def _with_tolls(self, tolls: list[float]) -> Table:
        return [
            [cost + own + other for cost, other in zip(row, tolls, strict=True)]
            for row, own in zip(self._between, tolls, strict=True)
        ]


def _spanning(table: Table, stops: Sequence[int]) -> Iterator[tuple[int, float]]:
    """Each stop but the first as Prim's method joins it to the cheapest tree, and the cost of joining it."""
    row, left = table[stops[0]], list(stops[1:])
    nearest = [row[stop] for stop in left]
    while left:
        at = nearest.index(min(nearest))
        yield left[at], nearest.pop(at)
        row = table[left.pop(at)]
        nearest = [old if old < row[stop] else row[stop] for old, stop in zip(nearest, left, strict=True)]
