"""A good order for some stops, with no proof, by iterated local search.

The nearest-neighbour order is improved by 2-opt moves. Then, many times, it is perturbed by a double bridge
(two neighbouring stretches change places), improved again, and kept if it is no worse.
"""

from itertools import pairwise
from random import Random

from gridwalk.maze.search.states.tour import ROUNDING, CostMatrix, RelaxedTour
from gridwalk.progress import report

NEIGHBOURS = 8  # a 2-opt move joins a stop only to one of so many that are nearest
KICKS_PER_STOP, MAX_KICKS = 10, 2000  # perturbations
MAX_KICK_SPAN = 30  # stops
KICKS_PER_REPORT = 500


def good_order(costs: RelaxedTour) -> list[int]:
    """The numbers of a tour's stops, in an order that is cheap but not proved the cheapest.

    It takes every door for open and every leg for two-way. The same costs always give the same order.
    """
    firsts, lasts, stops = costs.from_origin, costs.to_goal, range(len(costs.bits))
    # The origin and the goal are the last two rows and columns.
    matrix = [[*costs.between[at], firsts[at], lasts[at]] for at in stops] + [[*firsts, 0, 0], [*lasts, 0, 0]]
    near = [sorted(stops, key=row.__getitem__)[: NEIGHBOURS + 1] for row in matrix]
    order, left = [len(stops)], list(stops)
    while left:
        order.append(min(left, key=matrix[order[-1]].__getitem__))
        left.remove(order[-1])
    order.append(len(stops) + 1)
    _two_opt(order, order.copy(), matrix, near)
    random, kicks = Random(0), min(KICKS_PER_STOP * len(stops), MAX_KICKS) if stops[1:] else 0
    for done in range(kicks):
        if not done % KICKS_PER_REPORT:
            report("Choosing an order", done / kicks)
        lowest = random.randrange(1, len(stops))
        a, b, c = sorted(random.sample(range(lowest, min(lowest + MAX_KICK_SPAN, len(order))), 3))
        kicked = order[:a] + order[b:c] + order[a:b] + order[c:]
        old = [(order[at - 1], order[at]) for at in (a, b, c)]
        new = [(before, after) for (before, _), (_, after) in pairwise([*old, old[0]])]
        loss = sum([matrix[x][y] for x, y in new]) - sum([matrix[x][y] for x, y in old])
        if _two_opt(kicked, [stop for pair in old for stop in pair], matrix, near) >= loss:
            order = kicked
    return order[1:-1]


def _two_opt(order: list[int], active: list[int], matrix: CostMatrix, near: list[list[int]]) -> float:
    """Improve a tour by 2-opt: reverse stretches of `order`, in place, and return the cost saved.

    Only stretches that begin or end at a stop in the work list `active` are tried. Stops that a reversal
    touches are added to that list, which is empty at the end. `matrix` has the costs between stops, and
    `near` each stop's nearest neighbours, nearest first.
    """
    saved = 0.0
    while active:
        stop = active.pop()
        at, row = order.index(stop), matrix[stop]
        for side in (1, -1):
            if not 0 <= at + side < len(order):
                continue
            beside, improved = order[at + side], False
            for other in near[stop]:
                if row[other] >= row[beside]:
                    break
                beyond = order[(there := order.index(other)) + side]
                saving = row[beside] + matrix[other][beyond] - row[other] - matrix[beside][beyond]
                if improved := saving > ROUNDING and other != stop:
                    first, last = min(at, there) + (side > 0), max(at, there) + (side > 0)
                    order[first:last] = order[first:last][::-1]
                    active += beside, other, beyond, stop
                    saved += saving
                    break
            if improved:
                break
    return saved
