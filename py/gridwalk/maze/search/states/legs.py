"""Finding the legs between a maze's points of interest.

A place is a state that leaves out what is held. Links join places that have no point between them, and are
found step by step. Legs are then made of links, so that no corridor is searched from every point.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise
from math import inf

from gridwalk.maze.model import Maze
from gridwalk.maze.rules.steps import space_of
from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.rules.steps.collect import target_bits
from gridwalk.maze.rules.steps.keys import lock_bits
from gridwalk.maze.rules.steps.space import Step
from gridwalk.maze.rules.steps.turns import TIE_BREAK
from gridwalk.maze.search.states.corridors import corridors_of
from gridwalk.maze.search.states.dead_ends import joins_worth_searching
from gridwalk.maze.search.states.errands import OUTSET, ROUNDING, Chain, Errands, Leg, Tour, unchained
from gridwalk.maze.search.states.plain import MOST_STATES, Search, TooManyStates
from gridwalk.progress import report

MOST_WORK = 2 * MOST_STATES  # states met and links tried, in all


class Legs:
    """The legs of one maze."""

    def __init__(self, maze: Maze) -> None:
        empty_handed = maze._replace(rules=maze.rules._replace(collect=(), waypoints=(), locks=()))
        self.space = space_of(empty_handed, joins_worth_searching(maze))
        targets = target_bits(maze, 0)
        keys, self._doors = lock_bits(maze, len(targets))
        self._wanted = sum(targets.values())
        self._gains = {cell: keys.get(cell, 0) | targets.get(cell, 0) for cell in (*keys, *targets)}
        self._ends = {*self._gains, *([] if maze.rules.open_ended else self.space.graph.goals)}
        self._points = self._ends | self._doors.keys()
        self._corridors = corridors_of(self.space, [divmod(at, self.space.graph.cols) for at in self._points])
        self._links: dict[int, list[tuple[int, float]]] = {OUTSET: [(at, 0) for at in self.space.starts]}
        self._work = 0

    def errands(self) -> Errands:
        """The legs from the outset, and from every place where one gains something."""
        legs: dict[int, Sequence[Leg]] = defaultdict(tuple)
        places, met = [OUTSET], set[int]()
        for done, place in enumerate(places):
            report("Measuring the ways between", done / len(places))
            legs[place] = list(self._legs_from(place))
            new = {leg.to for leg in legs[place] if leg.gains} - met
            places += sorted(new)
            met |= new
        return Errands(legs, self._wanted, TIE_BREAK / 4 if self.space.maze.rules.fewest_turns else ROUNDING)

    def way_of(self, tour: Tour) -> list[int]:
        """Every place along a tour."""
        points = [place for leg in tour.legs for place in unchained(leg.via)[1:]]
        way = points[:1]
        for place, after in pairwise(points):
            way[-1:] = self._search_from(place).way_to_first(after.__eq__) or ()
        return self._corridors.filled_in(way) if self._corridors else way

    def _legs_from(self, origin: int) -> Iterator[Leg]:
        """The legs from a place, cheapest first. A dearer one is kept only if it does without some door."""
        cell_mask, gains, doors, turn = self.space.cell_mask, self._gains, self._doors, count()
        waiting: list[tuple[float, int, int, int, Chain]] = [(0, 0, 0, 0, (origin, None))]
        settled: defaultdict[int, list[int]] = defaultdict(list)  # by place, what each leg to it needs
        offers: dict[tuple[int, int], float] = {}  # the cheapest so far, by place and needs
        while waiting:
            cost, _, needs, passes, chain = heappop(waiting)
            place = chain[0]
            if place in settled and any(not other & ~needs for other in settled[place]):
                continue
            settled[place].append(needs)
            if place != OUTSET and (cell := place & cell_mask) in self._ends:
                yield Leg(cost, place, gains.get(cell, 0), cell in self.space.goals, needs, passes, chain)
                passes |= gains.get(cell, 0)
            links = self._links_from(place)
            self._spend(len(links) + len(settled[place]))
            for after, length in links:
                needed = needs if place == OUTSET else needs | doors.get(after & cell_mask, 0)
                if cost + length < offers.get((after, needed), inf):
                    offers[after, needed] = cost + length
                    heappush(waiting, (cost + length, next(turn), needed, passes, (after, chain)))

    def _links_from(self, place: int) -> list[tuple[int, float]]:
        if place not in self._links:
            search, cell_mask, points = self._search_from(place), self.space.cell_mask, self._points
            self._links[place] = [(at, search.costs[at]) for at in search if at & cell_mask in points]
            self._spend(len(search.costs) * (self._corridors.stride if self._corridors else 1))
        return self._links[place]

    def _search_from(self, origin: int) -> Search:
        """The search that goes no further than any other point."""
        inner = self._corridors.steps(once=True) if self._corridors else thrifty(self.space)
        cell_mask, points = self.space.cell_mask, self._points

        def follow(place: int) -> Sequence[Step]:
            return () if place & cell_mask in points and place != origin else inner(place)

        return Search(follow, [origin])

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise TooManyStates
