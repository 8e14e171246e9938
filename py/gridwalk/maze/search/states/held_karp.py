"""The Held–Karp lower bound on the cost of visiting some stops, from minimum spanning trees with penalties.

A path through the stops is a spanning tree, so it costs at least as much as the minimum one. It also meets
each stop exactly twice, coming and going. So a penalty on a stop (a Lagrange multiplier) adds the same to
every path, and can be taken off again; but it steers the minimum tree towards the shape of a path, which
raises the bound. The penalties are set by subgradient ascent.
"""

from collections.abc import Iterator, Sequence
from math import inf

from gridwalk.maze.search.states.tour import CostMatrix, RelaxedTour
from gridwalk.progress import report

MAX_ROUNDS, MAX_WORK = 200, 4_000_000  # of the ascent; a round's work is the square of the number of stops
FIRST_STEP_SIZE, LAST_STEP_SIZE = 2, 0.05  # how far a round moves the penalties, as a share of the gap
MOMENTUM = 0.8  # how much of the last round's direction is kept, so that the penalties do not just swing
GUESSED_GAP = 1.3  # a tour's cost over the first bound, where no tour is known


class HeldKarpBound:
    """Held–Karp lower bounds on the cost of visiting any subset of a tour's stops, and then a goal.

    Each stop gets a penalty that tightens the bounds. These are worked out once, on construction, with the
    help of `upper_bound`: the cost of the best known tour, or infinity.
    """

    def __init__(self, stops: RelaxedTour, upper_bound: float) -> None:
        self._between, self._from_origin, self._to_goal = stops.between, stops.from_origin, stops.to_goal
        self.penalties = self._subgradient_ascent(upper_bound)
        self._penalised = self._with_penalties(self.penalties)

    def through(self, stops: list[int]) -> float:
        """A lower bound on any path that visits all of these stops, in any order, and then a goal.

        The caller must add the `penalties` entry of the stop at which the path begins, to complete the bound.
        """
        penalties, to_goal = self.penalties, self._to_goal
        tree = sum([cost for _, cost in _prim(self._penalised, stops)])
        last_leg = min([to_goal[at] + penalties[at] for at in stops])
        return tree + last_leg - 2 * sum([penalties[at] for at in stops])

    def _subgradient_ascent(self, upper_bound: float) -> list[float]:
        """Search for the penalty on each stop that makes the lower bound highest, and return the best found.

        Each round raises the penalties of the stops with more than two edges in the minimum spanning tree,
        and lowers those of its leaves. `upper_bound`, a known tour's cost or infinity, sets the size of the
        changes.
        """
        stops = list(range(len(self._from_origin)))
        rounds = min(MAX_ROUNDS, MAX_WORK // (len(stops) ** 2 + 1)) if stops[2:] else 0
        penalties = best_penalties = [0.0] * len(stops)
        best, direction = -inf, penalties
        for done in range(rounds):
            report("Proving the order", done / rounds)
            bound, excess = self._bound_and_excess(penalties, stops)
            upper_bound = upper_bound if upper_bound < inf else GUESSED_GAP * bound
            if bound > best:
                best, best_penalties = bound, penalties
            if bound >= upper_bound or not any(excess):
                break
            step_size = FIRST_STEP_SIZE * (LAST_STEP_SIZE / FIRST_STEP_SIZE) ** (done / rounds)
            direction = [MOMENTUM * old + extra for old, extra in zip(direction, excess, strict=True)]
            step = step_size * (upper_bound - best) / (sum([each * each for each in direction]) or 1)
            penalties = [penalty + step * each for penalty, each in zip(penalties, direction, strict=True)]
        return best_penalties

    def _bound_and_excess(self, penalties: list[float], stops: list[int]) -> tuple[float, list[int]]:
        """The lower bound on a whole tour under some penalties, and each stop's number of edges less two.

        The edges are those of the minimum spanning tree of the stops, and the cheapest one from the origin
        and to the goal. If every excess is 0, they form a path, and the bound is exact.
        """
        matrix, joined = self._with_penalties(penalties), stops[:1]
        bound, excess = -2 * sum(penalties), [-2] * len(stops)
        for stop, cost in _prim(matrix, stops):
            bound += cost
            excess[stop] += 1
            excess[min(joined, key=matrix[stop].__getitem__)] += 1
            joined.append(stop)
        for costs in self._from_origin, self._to_goal:
            cost, stop = min((costs[at] + penalties[at], at) for at in stops)
            bound += cost
            excess[stop] += 1
        return bound, excess

    def _with_penalties(self, penalties: list[float]) -> CostMatrix:
        """The costs between stops, each raised by the penalties of its two ends."""
        return [
            [cost + own + other for cost, other in zip(row, penalties, strict=True)]
            for row, own in zip(self._between, penalties, strict=True)
        ]


def _prim(matrix: CostMatrix, stops: Sequence[int]) -> Iterator[tuple[int, float]]:
    """Prim's algorithm on some `stops`, which are indices into a matrix of costs.

    The tree grows from the first stop. It yields each other stop as it joins, with the cost of its edge.
    """
    row, left = matrix[stops[0]], list(stops[1:])
    nearest = [row[stop] for stop in left]
    while left:
        at = nearest.index(min(nearest))
        yield left[at], nearest.pop(at)
        row = matrix[left.pop(at)]
        nearest = [old if old < row[stop] else row[stop] for old, stop in zip(nearest, left, strict=True)]
