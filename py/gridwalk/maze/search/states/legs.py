"""From a maze with keys or things to collect to a `TourProblem`, and from its tour back to a path.

A place is a state that leaves out what is held. Its points of interest are the ends, the keys, the doors and
the things to collect. Dijkstra's algorithm first finds the links between points that have no other point
between them. Legs are then made of links, so that no corridor is searched from every point.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise
from math import inf

from gridwalk.maze.graph import Edge
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.breaks import prune_dominated
from gridwalk.maze.rules.collect import target_bits
from gridwalk.maze.rules.combined import state_space
from gridwalk.maze.rules.keys import lock_bits
from gridwalk.maze.rules.turns import tie_break
from gridwalk.maze.search.dijkstra import MAX_STATES, Dijkstra, TooManyStates
from gridwalk.maze.search.states.corridors import contract_corridors, edges_without_dead_ends
from gridwalk.maze.search.states.tour import (
    ORIGIN,
    ROUNDING,
    Leg,
    LinkedPlaces,
    Tour,
    TourProblem,
    linked_items,
)
from gridwalk.progress import report

MAX_WORK = 2 * MAX_STATES  # states met and links tried, in all
MIN_SEARCHES_TO_FORESEE = 3  # from which the work of all the rest is estimated
MAX_FORESEEN_WORK = 1.5 * MAX_WORK  # more than the limit, as the estimate is rough


class LegFinder:
    """Finds the cheapest paths, or legs, between a maze's starts, keys, things to collect and goals.

    A place is a state of the search that leaves out what is held. The points of interest are the cells of the
    goals, keys, doors and things to collect. Any method raises TooManyStates once MAX_WORK is used up.
    """

    def __init__(self, maze: Maze) -> None:
        empty_handed = maze._replace(rules=maze.rules._replace(collect=(), waypoints=(), locks=()))
        self.space = state_space(empty_handed, edges_without_dead_ends(maze))
        targets = target_bits(maze, 0)
        keys, self._doors = lock_bits(maze, len(targets))
        self._wanted = sum(targets.values())
        self._gains = {cell: keys.get(cell, 0) | targets.get(cell, 0) for cell in (*keys, *targets)}
        self._leg_ends = {*self._gains, *([] if maze.rules.open_ended else self.space.graph.goals)}
        self._points = self._leg_ends | self._doors.keys()
        cells = [divmod(at, self.space.graph.cols) for at in self._points]
        self._corridors = contract_corridors(self.space, cells)
        self._links: dict[int, list[tuple[int, float]]] = {ORIGIN: [(at, 0) for at in self.space.starts]}
        self._work = 0
        self._search_work: list[int] = []  # of each search for links
        self._linked_places = set[int]()  # those that the links lead to, each of which needs a search

    def tour_problem(self) -> TourProblem:
        """The maze as a travelling salesman problem, with all of its legs measured.

        It has the legs from the start, and from each reachable place that holds a key or a thing to collect.
        """
        legs: dict[int, Sequence[Leg]] = defaultdict(tuple)
        places, met = [ORIGIN], set[int]()
        for done, place in enumerate(places):
            report("Measuring the ways between", done / len(places))
            legs[place] = list(self._legs_from(place))
            new = {leg.to for leg in legs[place] if leg.gains} - met
            places += sorted(new)
            met |= new
        return TourProblem(legs, self._wanted, tie_break(self.space.maze) / 4 or ROUNDING)

    def path_of(self, tour: Tour) -> list[int]:
        """Every state of `space` along a tour, step by step."""
        points = [place for leg in tour.legs for place in linked_items(leg.via)[1:]]
        path = points[:1]
        for place, after in pairwise(points):
            path[-1:] = self._search_from(place).path_to_first(after.__eq__) or ()
        return self._corridors.expand(path) if self._corridors else path

    def _legs_from(self, origin: int) -> Iterator[Leg]:
        """Yield the legs from the place `origin` to each key, thing to collect and goal, cheapest first.

        Doors count as open, and each leg records the keys that it needs. A dearer leg to the same place is
        yielded too if it avoids a door of each cheaper one. This is a multi-criteria Dijkstra.
        """
        cell_mask, gains, doors, tie_breaker = self.space.cell_mask, self._gains, self._doors, count()
        frontier: list[tuple[float, int, int, int, LinkedPlaces]] = [(0, 0, 0, 0, (origin, None))]
        settled: defaultdict[int, list[int]] = defaultdict(list)  # by place, what each leg to it needs
        queued: dict[tuple[int, int], float] = {}  # the least cost so far, by place and needs
        while frontier:
            cost, _, needs, passes, via = heappop(frontier)
            place = via[0]
            if place in settled and any(not other & ~needs for other in settled[place]):
                continue
            settled[place].append(needs)
            if place != ORIGIN and (cell := place & cell_mask) in self._leg_ends:
                yield Leg(cost, place, gains.get(cell, 0), cell in self.space.goals, needs, passes, via)
                passes |= gains.get(cell, 0)
            links = self._links_from(place)
            self._spend(len(links) + len(settled[place]))
            for after, length in links:
                needed = needs if place == ORIGIN else needs | doors.get(after & cell_mask, 0)
                if cost + length < queued.get((after, needed), inf):
                    queued[after, needed] = cost + length
                    heappush(frontier, (cost + length, next(tie_breaker), needed, passes, (after, via)))

    def _links_from(self, place: int) -> list[tuple[int, float]]:
        """The keys, doors, targets and goals that a place leads to without passing another of them.

        Each is given as its state and the cost of getting there. The list is cached. Raises TooManyStates
        early, if the searches from the places that are known so far would clearly take too much work.
        """
        if place not in self._links:
            search, cell_mask, points = self._search_from(place), self.space.cell_mask, self._points
            self._links[place] = [(at, search.costs[at]) for at in search if at & cell_mask in points]
            self._search_work.append(
                len(search.costs) * (self._corridors.mean_length if self._corridors else 1)
            )
            self._linked_places.update(at for at, _ in self._links[place])
            self._spend(self._search_work[-1])
            least = min(self._search_work) if len(self._search_work) >= MIN_SEARCHES_TO_FORESEE else 0
            if least * len(self._linked_places) > MAX_FORESEEN_WORK:
                raise TooManyStates
        return self._links[place]

    def _search_from(self, origin: int) -> Dijkstra:
        """A search from the state `origin`, not yet run, that stops at each key, door, target and goal."""
        corridors, cell_mask, points = self._corridors, self.space.cell_mask, self._points
        inner = corridors.successors(for_one_search=True) if corridors else prune_dominated(self.space)

        def successors(place: int) -> Sequence[Edge]:
            """A state's edges; none on a point of interest other than the origin."""
            return () if place & cell_mask in points and place != origin else inner(place)

        return Dijkstra(successors, [origin])

    def _spend(self, work: int) -> None:
        """Add to the count of work done, and raise TooManyStates if that is now over MAX_WORK."""
        self._work += work
        if self._work > MAX_WORK:
            raise TooManyStates
