"""A maze cut down to its points of interest: keys, things to collect and ends, and the legs between them."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple, TypeVar

ROUNDING = 1e-4  # more than the tie-breaks and the rounding in any route's cost
OUTSET = -1  # the place before the start

T = TypeVar("T")
State = tuple[int, int]  # a place, and what is held
Chain = tuple[int, "Chain | None"]  # a place, and those before it


class Leg(NamedTuple):
    """A cheapest way from one place to another, through certain doors. What can be held is a bit each."""

    cost: float
    to: int
    gains: int  # at its end
    is_home: bool  # whether its end is a goal
    needs: int = 0
    passes: int = 0  # what is gained on the way
    via: Chain | None = None


class Errands(NamedTuple):
    """What has to be done. A tour begins with one of the legs of the place OUTSET."""

    legs: Mapping[int, Sequence[Leg]]  # by the place that they leave, cheapest first
    wanted: int
    tolerance: float = ROUNDING  # tours whose costs differ by less are as good as each other


class Tour(NamedTuple):
    """Legs that do every errand."""

    legs: list[Leg]
    cost: float
    bound: float | None = None  # if it is not proved the cheapest: no tour costs less than this


def tour_of(legs: list[Leg]) -> Tour:
    """The tour that some legs make."""
    return Tour(legs, sum(leg.cost for leg in legs))


def unchained(chain: tuple[T, Any] | None) -> list[T]:
    """The items of a chain, in which each is paired with the chain before it, from the first."""
    items = []
    while chain:
        item, chain = chain
        items.append(item)
    return items[::-1]


def can_be_done(errands: Errands, withheld: int = 0) -> bool:
    """False if locked doors or walls keep something out of reach, given that some keys are never taken."""
    held, is_home, places = 0, False, {OUTSET}
    waiting = list(errands.legs[OUTSET])
    while ready := [leg for leg in waiting if not leg.needs & ~held]:
        waiting = [leg for leg in waiting if leg.needs & ~held]
        for leg in ready:
            if leg.to not in places:
                places.add(leg.to)
                held, is_home = held | leg.gains & ~withheld, is_home or leg.is_home
                waiting += [onward for onward in errands.legs[leg.to] if onward.to not in places]
    return is_home and not errands.wanted & ~held


def useful(errands: Errands) -> int:
    """All that is wanted, and the keys to any door on a leg to something useful or to a goal."""
    locked = {
        (leg.gains, leg.is_home, leg.needs) for legs in errands.legs.values() for leg in legs if leg.needs
    }
    found, before = errands.wanted, -1
    while found != before:
        before = found
        found = reduce(or_, [needs for gains, is_home, needs in locked if is_home or gains & found], found)
    return found


def required(errands: Errands) -> list[int]:
    """The bits that every tour gains, no two of them in one place: those wanted, and keys that it needs."""
    gains = {leg.gains for legs in errands.legs.values() for leg in legs}
    beside_wanted = reduce(or_, [bits for bits in gains if bits & errands.wanted], errands.wanted)
    keys = _bits(useful(errands) & ~beside_wanted)
    return _bits(errands.wanted) + [key for key in keys if not can_be_done(errands, key)]


def _bits(mask: int) -> list[int]:
    return [1 << at for at in range(mask.bit_length()) if mask >> at & 1]
