"""A search under rules, recorded so that it can be watched. It visits states, so a cell may come up again.

With things to collect or keys, it searches from each to the next, in the order of the best route.
"""

from array import array
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from gridwalk.maze.model import Maze
from gridwalk.maze.rules.combined import state_space
from gridwalk.maze.rules.space import Guarantee, StateSpace
from gridwalk.maze.search.dijkstra import MAX_STATES, TooManyStates
from gridwalk.maze.search.recording import REPORT_EVERY, Recording, SearchMethod, priority_function
from gridwalk.maze.search.states.route import pickup_states, route_along, route_under_rules
from gridwalk.maze.search.states.stand_ins import with_stand_ins
from gridwalk.progress import report


def record_states(maze: Maze, method: SearchMethod) -> Recording:
    """Run a search by `method` on a maze with rules, and record it for the page to animate.

    The result has the square and the cost of each state visited, in order, so a cell may come up several
    times. It also has the route found, if any. With keys or things to collect, the best order is worked out
    first, and what is recorded is a search from each to the next.
    """
    space = state_space(maze := with_stand_ins(maze))
    recorder, path, is_proved = StateRecorder(space, method), list[int](), True
    if maze.rules.targets or maze.rules.locks:
        if not (best := route_under_rules(maze)):
            space = state_space(maze._replace(rules=maze.rules._replace(collect=(), waypoints=())))
            recorder = StateRecorder(space, method)
            recorder.search(space.starts, lambda _: False, space.graph.goals)
            return Recording(recorder.order, recorder.distance, None, method != "dfs")
        is_proved = best.bound is None
        for stop in pickup_states(space, maze.cell_index(best.path[0]), best.moves):
            path[-1:] = recorder.search(
                path[-1:] or space.starts, stop.__eq__, [stop & space.cell_mask], stop
            )
    else:
        path = recorder.search(space.starts, space.is_final, space.graph.goals)
    route = route_along(space, path) if path else None
    return Recording(recorder.order, recorder.distance, route, method != "dfs" and is_proved)


class StateRecorder:
    """Runs best-first searches one after another, and keeps the square and the cost of each state visited."""

    def __init__(self, space: StateSpace, method: SearchMethod) -> None:
        self._space, self._method, self._cost = space, method, 0.0
        self.order, self.distance = array("I"), array("f")

    def search(
        self, starts: list[int], is_final: Callable[[int], bool], goals: list[int], held: int = -1
    ) -> list[int]:
        """Search from the states `starts` until one passes `is_final`, and return the path of states to it.

        The path is empty if there is none. Each visit is appended to `order` and `distance`, and costs run on
        from the end of the last search. A* heads for the cell numbers in `goals`. The search avoids any key
        or target whose bit is not set in `held`, which by default allows all.
        """
        space, tie_breaker = self._space, count(1) if self._method == "bfs" else count(-1, -1)
        if Guarantee.SHORT_STEPS not in space.guarantees:  # the distance to a goal says nothing
            goals = [0, len(space.graph.exits) - 1]
        rank = priority_function(space.graph._replace(goals=goals), self._method)
        frontier = sorted((rank(at & space.cell_mask, self._cost), 0, at, at, self._cost) for at in starts)
        came_from, unwanted = dict[int, int](), space.held_mask & ~held
        while frontier:
            _, _, state, before, cost = heappop(frontier)
            if state in came_from:
                continue
            came_from[state] = before
            self._record(state, cost)
            if is_final(state):
                self._cost, path = cost, [state]
                while came_from[path[-1]] != path[-1]:
                    path.append(came_from[path[-1]])
                return path[::-1]
            for offset, length, _ in space.successors(state):
                if (after := state + offset) not in came_from and not after & unwanted:
                    priority = rank(after & space.cell_mask, cost + length)
                    heappush(frontier, (priority, next(tie_breaker), after, state, cost + length))
        return []

    def _record(self, state: int, cost: float) -> None:
        """Append a visited state's square to `order` and its cost to `distance`, and report progress.

        Raises TooManyStates after MAX_STATES visits.
        """
        space = self._space
        self.order.append(space.maze.square_index(divmod(state & space.cell_mask, space.graph.cols)))
        self.distance.append(cost)
        if len(self.order) > MAX_STATES:
            raise TooManyStates
        if not len(self.order) % REPORT_EVERY:
            report("Searching", len(self.order) / MAX_STATES)
