"""The best order for some errands: first a good tour, then A* to better it or to prove it.

The limits are on work and not on time, so that every device gives the same answer.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import chain, count
from math import ceil, inf

from gridwalk.maze.search.states.bound import Bound
from gridwalk.maze.search.states.errands import (
    OUTSET,
    ROUNDING,
    Errands,
    Leg,
    Tour,
    can_be_done,
    required,
    useful,
)
from gridwalk.maze.search.states.plain import TooManyStates
from gridwalk.maze.search.states.polish import good_order
from gridwalk.progress import report

MOST_WORK = 12_000_000  # legs looked at and pairs of stops compared: a few seconds
WORK_TO_AN_OFFER = 12  # what it takes to put a state in the queue, in the same units
MOST_DEAD_ENDS = 3000  # that a first tour may back out of
REPORT_EVERY = 2000  # states

State = tuple[int, int]  # a place, and what is held
Trail = tuple[Leg, "Trail | None"]  # a leg, and those before it


def best_tour(errands: Errands) -> Tour | None:
    """The cheapest tour, or the best that was found with a lower bound; None if there is none."""
    return Planner(errands).best() if can_be_done(errands) else None


class Planner:
    """The search for one maze's order. Its stops are the things that every tour must gain."""

    def __init__(self, errands: Errands) -> None:
        self._legs, self._wanted, self._bits = errands.legs, errands.wanted, required(errands)
        self._outset = OUTSET, ~useful(errands)  # a key of no use is as good as held
        every_leg = list(chain(*self._legs.values()))
        stops, all_stops = {bit: at for at, bit in enumerate(self._bits)}, sum(self._bits)
        gains = {leg.to: leg.gains & all_stops for leg in every_leg}
        self._stop_at = {place: stops[bit] for place, bit in gains.items() if bit}
        self._costs = {place: self._costs_from(place) for place in (OUTSET, *gains)}
        self._is_whole = all(abs(leg.cost - round(leg.cost)) < ROUNDING for leg in every_leg)
        self._has_tie_breaks = self._is_whole and any(leg.cost % 1 for leg in every_leg)

    def best(self) -> Tour | None:
        table = [[inf] * (len(self._bits) + 1)] * len(self._bits)
        for place, stop in self._stop_at.items():
            table[stop] = list(map(min, table[stop], self._costs[place]))
        between = [
            list(map(min, row, column)) for row, column in zip(table, zip(*table, strict=True), strict=False)
        ]
        firsts, lasts = self._costs[OUTSET][:-1], [row[-1] for row in table]
        if inf in chain(lasts, *between):  # of two stops, neither leads to the other
            return None
        ranks = {stop: rank for rank, stop in enumerate(good_order(between, firsts, lasts))}
        preferences = (lambda leg: ranks.get(self._stop_at.get(leg.to, -1), inf), lambda leg: leg.cost)
        tours = filter(None, map(self._first_tour, preferences))
        known = min(tours, key=lambda tour: tour.cost, default=None)
        return self._proved(known, Bound(between, firsts, lasts, known.cost if known else inf))

    def _costs_from(self, place: int) -> list[float]:
        """The least cost to each stop and, last, to a goal, with every door open."""
        costs = [inf] * (len(self._bits) + 1)
        for leg in reversed(self._legs[place]):
            if leg.to in self._stop_at:
                costs[self._stop_at[leg.to]] = leg.cost
            if leg.is_home:
                costs[-1] = leg.cost
        return costs

    def _is_last(self, leg: Leg, held: int) -> bool:
        return leg.is_home and not self._wanted & ~(held | leg.gains | leg.passes)

    def _first_tour(self, preference: Callable[[Leg], float]) -> Tour | None:
        """The tour that always takes the leg that it prefers, and backs out of dead ends."""

        def choices(place: int, held: int) -> Iterator[Leg]:
            legs = [leg for leg in self._legs[place] if not leg.needs & ~held]
            if not self._wanted & ~held:
                yield from (leg for leg in legs if leg.is_home)
            yield from sorted([leg for leg in legs if leg.gains & ~held], key=preference)

        taken, seen, dead_ends = list[Leg](), set[State](), 0
        stack = [(choices(*self._outset), self._outset[1])]
        while stack and dead_ends < MOST_DEAD_ENDS:
            options, held = stack[-1]
            if not (leg := next(options, None)):
                del stack[-1], taken[-1:]
                dead_ends += 1
            elif self._is_last(leg, held):
                return _tour([*taken, leg])
            elif (state := (leg.to, held | leg.gains | leg.passes)) not in seen:
                seen.add(state)
                taken.append(leg)
                stack.append((choices(*state), state[1]))
        return None

    def _proved(self, known: Tour | None, bound: Bound) -> Tour | None:
        """The cheapest tour, by A*; or, once the work is used up, the best known with the bound so far."""
        turn, work, rests = count(), 0, dict[int, tuple[list[int], float]]()
        waiting: list[tuple[float, int, float, State, Trail | None]] = [(0, 0, 0, self._outset, None)]
        costs: dict[State, float] = {self._outset: 0}
        for done in count(1):
            if not waiting or waiting[0][0] >= (ceiling := known.cost if known else inf):
                break
            least, _, cost, (place, held), trail = heappop(waiting)
            if work > MOST_WORK:
                return self._unproved(known, least)
            if not done % REPORT_EVERY:
                report("Proving the order", work / MOST_WORK)
            if cost > costs[place, held]:
                continue
            if held not in rests:
                left = [stop for stop, bit in enumerate(self._bits) if not held & bit]
                rests[held] = left, bound.through(left) if left else 0
                work += len(left) ** 2
            lacking = ~held
            work += len(self._legs[place])
            # A leg that passes something new is left out: two shorter legs do the same.
            for leg in [leg for leg in self._legs[place] if not (leg.needs | leg.passes) & lacking]:
                total, state = cost + leg.cost, (leg.to, held | leg.gains)
                if leg.is_home and total < ceiling and self._is_last(leg, held):
                    known, ceiling = _tour(_unwound((leg, trail))), total
                elif leg.gains & lacking and total < costs.get(state, inf):
                    estimate = max(
                        least, self._rounded(total + self._rest(leg.to, held, bound, *rests[held]))
                    )
                    if estimate < ceiling - ROUNDING * (not self._is_whole):
                        costs[state], work = total, work + WORK_TO_AN_OFFER
                        heappush(waiting, (estimate, -next(turn), total, state, (leg, trail)))
        return known

    def _rest(self, place: int, held: int, bound: Bound, left: list[int], through: float) -> float:
        """The least cost from a place to the end, given the stops `left` before it was reached."""
        stop, costs = self._stop_at.get(place), self._costs[place]
        if stop is not None and not held & self._bits[stop]:
            return max(through + bound.tolls[stop], costs[-1])
        return through + min([costs[at] + bound.tolls[at] for at in left], default=costs[-1])

    def _rounded(self, estimate: float) -> float:
        """An estimate, raised to the next cost that a tour can have."""
        if not self._is_whole or estimate == inf:
            return estimate
        whole = ceil(estimate - ROUNDING)
        return max(whole, estimate) if self._has_tie_breaks else whole

    def _unproved(self, known: Tour | None, least: float) -> Tour:
        if not known:
            raise TooManyStates
        return known._replace(bound=round(least) if self._is_whole else least)


def _tour(legs: list[Leg]) -> Tour:
    return Tour(legs, sum(leg.cost for leg in legs))


def _unwound(trail: Trail | None) -> list[Leg]:
    """The legs of a trail, from the first."""
    legs = []
    while trail:
        leg, trail = trail
        legs.append(leg)
    return legs[::-1]
