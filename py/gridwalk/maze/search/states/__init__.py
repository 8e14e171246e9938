"""The searches for a maze with rules, which run over its state space (`gridwalk.maze.rules.space`).

| Module | Finds | By |
| --- | --- | --- |
| `route` | The cheapest route | Choosing among those below |
| `stand_ins` | Where it ends instead, if it cannot reach a goal | Asking the rules |
| `point_to_point` | A path when nothing is to be picked up | A*, or breadth-first search |
| `corridors` | A smaller graph | Dead-end filling and corridor contraction |
| `legs`, `waypoints` | The costs between keys, targets and ends (`tour`) | Dijkstra's algorithm |
| `two_opt` | A good order to visit them in | Iterated local search with 2-opt |
| `tour_search` | The best order | A* over orders, with the bound of `held_karp` |
| `reachable`, `count`, `watch` | What can be reached; the number of cheapest routes; a recorded search | |
"""

from gridwalk.maze.search.states.count import CheapestRoutes, count_routes
from gridwalk.maze.search.states.reachable import is_cut_off, reachable_cells
from gridwalk.maze.search.states.route import route_under_rules
from gridwalk.maze.search.states.stand_ins import route_to_any_end, with_stand_ins
from gridwalk.maze.search.states.watch import record_states
from gridwalk.maze.search.states.waypoints import best_waypoint_order

__all__ = [
    "CheapestRoutes",
    "best_waypoint_order",
    "count_routes",
    "is_cut_off",
    "reachable_cells",
    "record_states",
    "route_to_any_end",
    "route_under_rules",
    "with_stand_ins",
]
