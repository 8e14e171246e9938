"""The recorded search under rules. It visits states, so it may come to a cell more than once.

With things to collect or keys, it goes to each in turn, in the order of the best route.
"""

from array import array
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from gridwalk.maze.model import Maze
from gridwalk.maze.rules.steps import space_of
from gridwalk.maze.rules.steps.space import Space
from gridwalk.maze.search.recording import REPORT_EVERY, Recording, SearchMethod, priority_function
from gridwalk.maze.search.states import route_along, ruled_route
from gridwalk.maze.search.states.direct import leaps
from gridwalk.maze.search.states.plain import MOST_STATES, TooManyStates
from gridwalk.progress import report


def record_states(maze: Maze, method: SearchMethod) -> Recording:
    """The cell of each state that `method` visits, and the route that it finds."""
    space = space_of(maze)
    recorder, way, is_proved = Recorder(space, method), list[int](), True
    if maze.rules.targets or maze.rules.locks:
        if not (best := ruled_route(maze)):
            space = space_of(maze._replace(rules=maze.rules._replace(collect=(), waypoints=())))
            recorder = Recorder(space, method)
            recorder.leg(space.starts, lambda _: False, space.graph.goals)
            return Recording(recorder.order, recorder.distance, None, method != "dfs")
        is_proved = best.bound is None
        for stop in _stops(space, maze.number(best.path[0]), best.moves):
            way[-1:] = recorder.leg(way[-1:] or space.starts, stop.__eq__, [stop & space.cell_mask], stop)
    else:
        way = recorder.leg(space.starts, space.is_final, space.graph.goals)
    route = route_along(space, way) if way else None
    return Recording(recorder.order, recorder.distance, route, method != "dfs" and is_proved)


def _stops(space: Space, first_cell: int, moves: bytes) -> Iterator[int]:
    """The states of a route in which it has just gained something, and its last."""
    state = next(start for start in space.starts if start & space.cell_mask == first_cell)
    for move in moves:
        before, state = state, state + next(step[0] for step in space.follow(state) if step[2] == move)
        if (before ^ state) & space.held_mask:
            yield state
    yield state


class Recorder:
    """Searches that are recorded one after another."""

    def __init__(self, space: Space, method: SearchMethod) -> None:
        self._space, self._method, self._cost = space, method, 0.0
        self.order, self.distance = array("I"), array("f")

    def leg(
        self, starts: list[int], is_final: Callable[[int], bool], goals: list[int], held: int = -1
    ) -> list[int]:
        """The way to the first final state that is visited, if any, gaining nothing that `held` lacks."""
        space, turn = self._space, count(1) if self._method == "bfs" else count(-1, -1)
        everywhere = [0, len(space.graph.exits) - 1]  # across a leap, the distance to a goal says nothing
        rank = priority_function(
            space.graph._replace(goals=everywhere if leaps(space) else goals), self._method
        )
        frontier = sorted((rank(at & space.cell_mask, self._cost), 0, at, at, self._cost) for at in starts)
        came_from, unwanted = dict[int, int](), space.held_mask & ~held
        while frontier:
            _, _, state, before, cost = heappop(frontier)
            if state in came_from:
                continue
            came_from[state] = before
            self._note(state, cost)
            if is_final(state):
                self._cost, way = cost, [state]
                while came_from[way[-1]] != way[-1]:
                    way.append(came_from[way[-1]])
                return way[::-1]
            for change, length, _ in space.follow(state):
                if (after := state + change) not in came_from and not after & unwanted:
                    place = rank(after & space.cell_mask, cost + length)
                    heappush(frontier, (place, next(turn), after, state, cost + length))
        return []

    def _note(self, state: int, cost: float) -> None:
        space = self._space
        self.order.append(space.maze.square(divmod(state & space.cell_mask, space.graph.cols)))
        self.distance.append(cost)
        if len(self.order) > MOST_STATES:
            raise TooManyStates
        if not len(self.order) % REPORT_EVERY:
            report("Searching", len(self.order) / MOST_STATES)
