"""A good order for some stops, with no proof: the nearest first, then shaken and mended many times."""

from itertools import pairwise
from random import Random

from gridwalk.maze.search.states.errands import ROUNDING
from gridwalk.maze.search.states.stops import Stops, Table
from gridwalk.progress import report

NEIGHBOURS = 8  # a stop is only ever rejoined to one of so many that are nearest
SHAKES_TO_A_STOP, MOST_SHAKES = 10, 2000
SHAKEN = 30  # the longest stretch of stops that a shake disturbs
REPORT_EVERY = 500  # shakes


def good_order(costs: Stops) -> list[int]:
    """The stops in order, as if there were no doors and every leg could be taken both ways."""
    between, firsts, lasts, stops = costs.between, costs.firsts, costs.lasts, range(len(costs.bits))
    table = [[*between[at], firsts[at], lasts[at]] for at in stops] + [[*firsts, 0, 0], [*lasts, 0, 0]]
    near = [sorted(stops, key=row.__getitem__)[: NEIGHBOURS + 1] for row in table]
    order, left = [len(stops)], list(stops)  # the outset and the goal are the last two rows of the table
    while left:
        order.append(min(left, key=table[order[-1]].__getitem__))
        left.remove(order[-1])
    order.append(len(stops) + 1)
    _mend(order, order.copy(), table, near)
    chance, shakes = Random(0), min(SHAKES_TO_A_STOP * len(stops), MOST_SHAKES) if stops[1:] else 0
    for done in range(shakes):
        if not done % REPORT_EVERY:
            report("Choosing an order", done / shakes)
        lowest = chance.randrange(1, len(stops))
        a, b, c = sorted(chance.sample(range(lowest, min(lowest + SHAKEN, len(order))), 3))
        shaken = order[:a] + order[b:c] + order[a:b] + order[c:]
        old = [(order[at - 1], order[at]) for at in (a, b, c)]
        new = [(before, after) for (before, _), (_, after) in pairwise([*old, old[0]])]
        loss = sum([table[x][y] for x, y in new]) - sum([table[x][y] for x, y in old])
        if _mend(shaken, [stop for pair in old for stop in pair], table, near) >= loss:
            order = shaken
    return order[1:-1]


def _mend(order: list[int], suspects: list[int], table: Table, near: list[list[int]]) -> float:
    """Reverse stretches that begin or end at a suspect, while that saves anything. Gives the saving."""
    saved = 0.0
    while suspects:
        stop = suspects.pop()
        at, row = order.index(stop), table[stop]
        for side in (1, -1):
            if not 0 <= at + side < len(order):
                continue
            beside, mended = order[at + side], False
            for other in near[stop]:
                if row[other] >= row[beside]:
                    break
                beyond = order[(there := order.index(other)) + side]
                saving = row[beside] + table[other][beyond] - row[other] - table[beside][beyond]
                if mended := saving > ROUNDING and other != stop:
                    first, last = min(at, there) + (side > 0), max(at, there) + (side > 0)
                    order[first:last] = order[first:last][::-1]
                    suspects += beside, other, beyond, stop
                    saved += saving
                    break
            if mended:
                break
    return saved
