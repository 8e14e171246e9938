"""The best order for some errands: first a good tour, then a search to better it or to prove it."""

from collections.abc import Callable, Iterator
from math import inf

from gridwalk.maze.search.states.errands import (
    OUTSET,
    Errands,
    Leg,
    State,
    Tour,
    can_be_done,
    tour_of,
    useful,
)
from gridwalk.maze.search.states.polish import good_order
from gridwalk.maze.search.states.proof import Proof
from gridwalk.maze.search.states.stops import Stops

MOST_DEAD_ENDS = 3000  # that a first tour may back out of

Preference = Callable[[Leg], float]  # the least is taken first


def best_tour(errands: Errands) -> Tour | None:
    """The cheapest tour, or the best that was found with a lower bound; None if there is none."""
    if not can_be_done(errands) or not (stops := Stops(errands)).are_joined:
        return None
    outset = OUTSET, ~useful(errands)  # a key of no use is as good as held
    ranks = {stop: rank for rank, stop in enumerate(good_order(stops))}
    preferences: list[Preference] = [
        lambda leg: ranks.get(stops.at.get(leg.to, -1), inf),
        lambda leg: leg.cost,
    ]
    tours = filter(None, (_first_tour(errands, outset, each) for each in preferences))
    return Proof(errands, stops, min(tours, key=lambda tour: tour.cost, default=None)).best(outset)


def _first_tour(errands: Errands, outset: State, preference: Preference) -> Tour | None:
    """The tour that always takes the leg that it prefers, and backs out of dead ends."""

    def choices(place: int, held: int) -> Iterator[Leg]:
        legs = [leg for leg in errands.legs[place] if not leg.needs & ~held]
        if not errands.wanted & ~held:
            yield from (leg for leg in legs if leg.is_home)
        yield from sorted([leg for leg in legs if leg.gains & ~held], key=preference)

    taken, seen, dead_ends = list[Leg](), set[State](), 0
    stack = [(choices(*outset), outset[1])]
    while stack and dead_ends < MOST_DEAD_ENDS:
        options, held = stack[-1]
        if not (leg := next(options, None)):
            del stack[-1], taken[-1:]
            dead_ends += 1
            continue
        held |= leg.gains | leg.passes
        if leg.is_home and not errands.wanted & ~held:
            return tour_of([*taken, leg])
        if (leg.to, held) not in seen:
            seen.add((leg.to, held))
            taken.append(leg)
            stack.append((choices(leg.to, held), held))
    return None
