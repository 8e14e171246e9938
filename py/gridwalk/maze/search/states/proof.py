"""A* over the orders of some errands. Its limit is on work, not time, so every device gives one answer."""

from heapq import heappop, heappush
from itertools import chain, count
from math import ceil, inf

from gridwalk.maze.search.states.bound import Bound
from gridwalk.maze.search.states.errands import ROUNDING, Errands, Leg, State, Tour, tour_of, unchained
from gridwalk.maze.search.states.plain import TooManyStates
from gridwalk.maze.search.states.stops import Stops
from gridwalk.progress import report

MOST_WORK = 12_000_000  # legs looked at and pairs of stops compared: a few seconds
WORK_TO_AN_OFFER = 12  # what it takes to put a state in the queue, in the same units
MOST_PROVED = 150  # stops: with more, the search could not get far, and only takes its first step
REPORT_EVERY = 2000  # states

Trail = tuple[Leg, "Trail | None"]  # a leg, and those before it


class Proof:
    """The search for a tour that is cheaper than the `known` one."""

    def __init__(self, errands: Errands, stops: Stops, known: Tour | None) -> None:
        self._errands, self._stops, self._known = errands, stops, known
        self._bound = Bound(stops, known.cost if known else inf)
        costs = {leg.cost for leg in chain(*errands.legs.values())}
        self._is_whole = all(abs(cost - round(cost)) < ROUNDING for cost in costs)
        self._has_tie_breaks = self._is_whole and any(cost % 1 for cost in costs)
        self._rests: dict[
            int, tuple[list[int], float]
        ] = {}  # by what is held: the stops left, and their bound
        self._work = 0

    def best(self, outset: State) -> Tour | None:
        """The cheapest tour; or, once the work is used up, the best known with the bound so far."""
        waiting: list[tuple[float, int, float, State, Trail | None]] = [(0, 0, 0, outset, None)]
        costs: dict[State, float] = {outset: 0}
        ceiling, turn = self._known.cost if self._known else inf, count()
        slack = 0 if self._is_whole else self._errands.tolerance
        most_work = MOST_WORK if len(self._stops.bits) <= MOST_PROVED or not self._known else 0
        for done in count(1):
            if not waiting or waiting[0][0] >= ceiling:
                break
            least, _, cost, (place, held), trail = heappop(waiting)
            if self._work > most_work and trail and trail[0].gains:
                return self._unproved(least)
            if not done % REPORT_EVERY:
                report("Proving the order", self._work / MOST_WORK)
            if cost > costs[place, held]:
                continue
            missing = self._errands.wanted & ~held
            for leg in self._onward(place, held):
                total, state = cost + leg.cost, (leg.to, held | leg.gains)
                if leg.is_home and not missing & ~leg.gains:
                    if total < ceiling:
                        self._known, ceiling = tour_of(unchained((leg, trail))), total
                elif (
                    total < costs.get(state, inf)
                    and (estimate := self._estimate(total, leg.to, held)) < ceiling - slack
                ):
                    costs[state] = total
                    self._work += WORK_TO_AN_OFFER
                    heappush(waiting, (max(estimate, least), -next(turn), total, state, (leg, trail)))
        return self._known

    def _onward(self, place: int, held: int) -> list[Leg]:
        """The legs worth taking. One that passes something new is not: two shorter legs do the same."""
        legs, lacking = self._errands.legs[place], ~held
        self._work += len(legs)
        if self._errands.wanted & lacking:
            return [leg for leg in legs if leg.gains & lacking and not (leg.needs | leg.passes) & lacking]
        return [
            leg
            for leg in legs
            if (leg.is_home or leg.gains & lacking) and not (leg.needs | leg.passes) & lacking
        ]

    def _estimate(self, cost: float, place: int, held: int) -> float:
        """The least that a tour can cost which comes to a place at some cost, having `held` before it."""
        stops, tolls = self._stops, self._bound.tolls
        if held not in self._rests:
            left = [stop for stop, bit in enumerate(stops.bits) if not held & bit]
            self._rests[held] = left, self._bound.through(left) if left else 0
            self._work += len(left) ** 2
        (left, rest), stop, costs = self._rests[held], stops.at.get(place), stops.costs[place]
        if stop is not None and not held & stops.bits[stop]:
            cost += max(rest + tolls[stop], costs[-1])
        else:
            cost += rest + min([costs[at] + tolls[at] for at in left], default=costs[-1])
        if not self._is_whole or cost == inf:
            return cost
        whole = ceil(cost - ROUNDING)  # the next cost that a tour can have
        return max(whole, cost) if self._has_tie_breaks else whole

    def _unproved(self, least: float) -> Tour:
        if not self._known:
            raise TooManyStates
        return self._known._replace(bound=round(least) if self._is_whole else least)
