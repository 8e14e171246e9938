"""A maze with keys or things to collect, cut down to a travelling salesman problem (a path, with precedence).

Its places are the ends, the keys and the things to collect. A leg joins two places, and may need some keys.
Whatever can be held is one bit of an integer.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import chain
from math import inf
from operator import or_
from typing import Any, NamedTuple, TypeVar

ROUNDING = 1e-4  # more than the tie-breaks and the rounding in any route's cost
ORIGIN = -1  # a place before the start, whose legs lead from any of the starts

T = TypeVar("T")
LinkedPlaces = tuple[int, "LinkedPlaces | None"]  # a linked list: a place, and those before it
CostMatrix = list[list[float]]


class Leg(NamedTuple):
    """A cheapest path from one place to another, among those that go through certain doors."""

    cost: float
    to: int
    gains: int  # the bits that are picked up at its end
    is_to_goal: bool
    needs: int = 0  # the bits of the keys to its doors
    passes: int = 0  # the bits that are picked up on the way
    via: LinkedPlaces | None = None


class TourProblem(NamedTuple):
    """Go from ORIGIN along legs, pick up every `wanted` bit, and end at a goal."""

    legs: Mapping[int, Sequence[Leg]]  # by the place that they leave, cheapest first
    wanted: int
    tolerance: float = ROUNDING  # tours whose costs differ by less are as good as each other


class Tour(NamedTuple):
    """A sequence of legs that solves a `TourProblem`."""

    legs: list[Leg]
    cost: float
    bound: float | None = None  # if it is not proved the cheapest: no tour costs less than this


def tour_of(legs: list[Leg]) -> Tour:
    """The tour that some legs make, with their total cost."""
    return Tour(legs, sum(leg.cost for leg in legs))


def linked_items(linked: tuple[T, Any] | None) -> list[T]:
    """The items of a linked list of (item, earlier items) pairs, from the earliest."""
    items = []
    while linked:
        item, linked = linked
        items.append(item)
    return items[::-1]


def may_be_feasible(problem: TourProblem, withheld: int = 0) -> bool:
    """A quick test of whether a tour could exist. False is certain, and True is not.

    It follows every leg whose doors the keys found so far can open, and checks that a goal and all wanted
    bits are reached. The keys whose bits are in `withheld` are never picked up, which shows whether a tour
    needs them.
    """
    held, has_goal, places = 0, False, {ORIGIN}
    waiting = list(problem.legs[ORIGIN])
    while ready := [leg for leg in waiting if not leg.needs & ~held]:
        waiting = [leg for leg in waiting if leg.needs & ~held]
        for leg in ready:
            if leg.to not in places:
                places.add(leg.to)
                held, has_goal = held | leg.gains & ~withheld, has_goal or leg.is_to_goal
                waiting += [onward for onward in problem.legs[leg.to] if onward.to not in places]
    return has_goal and not problem.wanted & ~held


def useful_bits(problem: TourProblem) -> int:
    """The bit mask of all that is worth picking up on a tour.

    That is the things that must be collected, and the keys to any door on a leg to a goal or to something
    else that is worth picking up.
    """
    locked = {(leg.gains, leg.is_to_goal, leg.needs) for leg in chain(*problem.legs.values()) if leg.needs}
    found, before = problem.wanted, -1
    while found != before:
        before = found
        found = reduce(
            or_, [needs for gains, is_to_goal, needs in locked if is_to_goal or gains & found], found
        )
    return found


def _required_bits(problem: TourProblem) -> list[int]:
    """The things that every tour must pick up, each as a number with one bit set.

    They are the things to collect, and the keys without which there is no tour. A key that lies on a thing to
    collect is left out, so that no two of them share a place.
    """
    gains = {leg.gains for leg in chain(*problem.legs.values())}
    beside_wanted = reduce(or_, [bits for bits in gains if bits & problem.wanted], problem.wanted)
    keys = _single_bits(useful_bits(problem) & ~beside_wanted)
    return _single_bits(problem.wanted) + [key for key in keys if not may_be_feasible(problem, key)]


def _single_bits(mask: int) -> list[int]:
    """Each set bit of a mask as a number of its own, lowest first."""
    return [1 << at for at in range(mask.bit_length()) if mask >> at & 1]


class RelaxedTour:
    """The problem with every door open, as a symmetric cost matrix over its stops.

    A stop is something that every tour must pick up. Stops are numbered from 0, and one may have several
    places: one for each way of facing, say.
    """

    def __init__(self, problem: TourProblem) -> None:
        self.bits = _required_bits(problem)  # by stop
        numbers, all_bits = {bit: stop for stop, bit in enumerate(self.bits)}, sum(self.bits)
        gains = {leg.to: leg.gains & all_bits for leg in chain(*problem.legs.values())}
        self.stop_at = {place: numbers[bit] for place, bit in gains.items() if bit}
        self.costs = {place: self._costs_from(problem, place) for place in (ORIGIN, *gains)}
        matrix = [[inf] * (len(self.bits) + 1)] * len(self.bits)
        for place, stop in self.stop_at.items():
            matrix[stop] = list(map(min, matrix[stop], self.costs[place]))
        columns = zip(*matrix, strict=True)
        # Between two stops, in whichever direction is cheaper
        self.between: CostMatrix = [
            list(map(min, row, column)) for row, column in zip(matrix, columns, strict=False)
        ]
        self.from_origin, self.to_goal = self.costs[ORIGIN][:-1], [row[-1] for row in matrix]

    @property
    def is_connected(self) -> bool:
        """Whether each stop leads to a goal and, of any two stops, one leads to the other."""
        return inf not in chain(self.to_goal, *self.between)

    def _costs_from(self, problem: TourProblem, place: int) -> list[float]:
        """The cost of the cheapest leg from a place to each stop and, as the last item, to a goal.

        Doors are ignored. The cost is infinite where there is no leg.
        """
        costs = [inf] * (len(self.bits) + 1)
        for leg in reversed(problem.legs[place]):
            if leg.to in self.stop_at:
                costs[self.stop_at[leg.to]] = leg.cost
            if leg.is_to_goal:
                costs[-1] = leg.cost
        return costs
