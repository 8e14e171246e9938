"""The cheapest tour: a greedy one first, then A* over the orders of the stops, to better it or to prove it.

The heuristic is the Held–Karp bound. The limit is on work, not time, so every device gives the same answer.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import chain, count
from math import ceil, inf

from gridwalk.maze.search.dijkstra import TooManyStates
from gridwalk.maze.search.states.held_karp import HeldKarpBound
from gridwalk.maze.search.states.tour import (
    ORIGIN,
    ROUNDING,
    Leg,
    RelaxedTour,
    Tour,
    TourProblem,
    linked_items,
    may_be_feasible,
    tour_of,
    useful_bits,
)
from gridwalk.maze.search.states.two_opt import good_order
from gridwalk.progress import report

MAX_BACKTRACKS = 3000  # of a greedy tour
MAX_WORK = 12_000_000  # legs looked at and pairs of stops compared: a few seconds
WORK_PER_PUSH = 12  # what it takes to put a state in the frontier, in the same units
MAX_PROVED_STOPS = 150  # with more, A* could not get far, and only takes its first step
STATES_PER_REPORT = 2000

TourState = tuple[int, int]  # a place, and the bits that are held
LinkedLegs = tuple[Leg, "LinkedLegs | None"]  # a linked list: a leg, and those before it
Priority = Callable[[Leg], float]  # the least is taken first


def best_tour(problem: TourProblem) -> Tour | None:
    """The cheapest tour that solves a problem, or None if there is none.

    If the limit on work is reached, it gives the best tour found, with a lower bound in `bound`, or raises
    TooManyStates if it has found none.
    """
    if not may_be_feasible(problem) or not (stops := RelaxedTour(problem)).is_connected:
        return None
    start = ORIGIN, ~useful_bits(problem)  # a key of no use is as good as held
    ranks = {stop: rank for rank, stop in enumerate(good_order(stops))}
    priorities: list[Priority] = [
        lambda leg: ranks.get(stops.stop_at.get(leg.to, -1), inf),
        lambda leg: leg.cost,
    ]
    tours = filter(None, (_greedy_tour(problem, start, each) for each in priorities))
    return OrderSearch(problem, stops, min(tours, key=lambda tour: tour.cost, default=None)).run(start)


def _greedy_tour(problem: TourProblem, start: TourState, priority: Priority) -> Tour | None:
    """The first tour that a depth-first search finds, which tries the legs of least `priority` first.

    `start` is the first place and the bits held there. The result is None if the search runs out of legs, or
    has backtracked MAX_BACKTRACKS times.
    """

    def legs_to_try(place: int, held: int) -> Iterator[Leg]:
        """Yield the legs from a place whose doors the bits `held` open, and that are of some use.

        Legs to a goal come first, once all is collected. Then come those to something new, by priority.
        """
        legs = [leg for leg in problem.legs[place] if not leg.needs & ~held]
        if not problem.wanted & ~held:
            yield from (leg for leg in legs if leg.is_to_goal)
        yield from sorted([leg for leg in legs if leg.gains & ~held], key=priority)

    taken, seen, backtracks = list[Leg](), set[TourState](), 0
    stack = [(legs_to_try(*start), start[1])]
    while stack and backtracks < MAX_BACKTRACKS:
        options, held = stack[-1]
        if not (leg := next(options, None)):
            del stack[-1], taken[-1:]
            backtracks += 1
            continue
        held |= leg.gains | leg.passes
        if leg.is_to_goal and not problem.wanted & ~held:
            return tour_of([*taken, leg])
        if (leg.to, held) not in seen:
            seen.add((leg.to, held))
            taken.append(leg)
            stack.append((legs_to_try(leg.to, held), held))
    return None


class OrderSearch:
    """An A* search for the best order in which to pick things up.

    Its states are pairs of a place and the bits held. It looks only for tours that are cheaper than the
    `incumbent`, which is the best known so far, if any.
    """

    def __init__(self, problem: TourProblem, stops: RelaxedTour, incumbent: Tour | None) -> None:
        self._problem, self._stops, self._incumbent = problem, stops, incumbent
        self._bound = HeldKarpBound(stops, incumbent.cost if incumbent else inf)
        costs = {leg.cost for leg in chain(*problem.legs.values())}
        self._has_whole_costs = all(abs(cost - round(cost)) < ROUNDING for cost in costs)
        self._has_tie_breaks = self._has_whole_costs and any(cost % 1 for cost in costs)
        # By the bits held: the stops that are left, and the bound on visiting them
        self._remaining: dict[int, tuple[list[int], float]] = {}
        self._work = 0

    def run(self, start: TourState) -> Tour | None:
        """Search from `start`, a place and the bits held, and return the cheapest tour; None if none.

        Once the limit on work is reached, it returns the best known tour with a lower bound in `bound`, or
        raises TooManyStates if none is known.
        """
        frontier: list[tuple[float, int, float, TourState, LinkedLegs | None]] = [(0, 0, 0, start, None)]
        costs: dict[TourState, float] = {start: 0}
        upper_bound, tie_breaker = self._incumbent.cost if self._incumbent else inf, count()
        slack = 0 if self._has_whole_costs else self._problem.tolerance
        max_work = MAX_WORK if len(self._stops.bits) <= MAX_PROVED_STOPS or not self._incumbent else 0
        for done in count(1):
            if not frontier or frontier[0][0] >= upper_bound:
                break
            least, _, cost, (place, held), taken = heappop(frontier)
            if self._work > max_work and taken and taken[0].gains:
                return self._give_up(least)
            if not done % STATES_PER_REPORT:
                report("Proving the order", self._work / MAX_WORK)
            if cost > costs[place, held]:
                continue
            missing = self._problem.wanted & ~held
            for leg in self._useful_legs(place, held):
                total, state = cost + leg.cost, (leg.to, held | leg.gains)
                if leg.is_to_goal and not missing & ~leg.gains:
                    if total < upper_bound:
                        self._incumbent, upper_bound = tour_of(linked_items((leg, taken))), total
                elif (
                    total < costs.get(state, inf)
                    and (estimate := self._lower_bound(total, leg.to, held)) < upper_bound - slack
                ):
                    costs[state] = total
                    self._work += WORK_PER_PUSH
                    heappush(frontier, (max(estimate, least), -next(tie_breaker), total, state, (leg, taken)))
        return self._incumbent

    def _useful_legs(self, place: int, held: int) -> list[Leg]:
        """The legs that are worth taking from a place, with the keys and things in the bit mask `held`.

        Such a leg has no locked door, and leads to something not yet held or, once all is collected, to a
        goal. It passes nothing new on the way, as it would then be the same as two shorter legs. The legs
        looked at are added to the count of work.
        """
        legs, lacking = self._problem.legs[place], ~held
        self._work += len(legs)
        if self._problem.wanted & lacking:
            return [leg for leg in legs if leg.gains & lacking and not (leg.needs | leg.passes) & lacking]
        return [
            leg
            for leg in legs
            if (leg.is_to_goal or leg.gains & lacking) and not (leg.needs | leg.passes) & lacking
        ]

    def _lower_bound(self, cost: float, place: int, held: int) -> float:
        """The least that a whole tour can cost, if it has spent `cost` in coming to `place`.

        `held` has the bits that were picked up before that place. The Held–Karp bound on the rest is cached.
        """
        stops, penalties = self._stops, self._bound.penalties
        if held not in self._remaining:
            left = [stop for stop, bit in enumerate(stops.bits) if not held & bit]
            self._remaining[held] = left, self._bound.through(left) if left else 0
            self._work += len(left) ** 2
        (left, rest), stop, costs = self._remaining[held], stops.stop_at.get(place), stops.costs[place]
        if stop is not None and not held & stops.bits[stop]:
            cost += max(rest + penalties[stop], costs[-1])
        else:
            cost += rest + min([costs[at] + penalties[at] for at in left], default=costs[-1])
        if not self._has_whole_costs or cost == inf:
            return cost
        whole = ceil(cost - ROUNDING)  # the next cost that a tour can have
        return max(whole, cost) if self._has_tie_breaks else whole

    def _give_up(self, lower_bound: float) -> Tour:
        """The best known tour, marked as unproved by a lower bound. Raises TooManyStates if none is known."""
        if not self._incumbent:
            raise TooManyStates
        return self._incumbent._replace(bound=round(lower_bound) if self._has_whole_costs else lower_bound)
