"""The general search over integer states, against Bellman-Ford on random graphs."""

from math import inf
from random import Random

import pytest

from gridwalk.maze.search.dijkstra import Dijkstra, TooManyStates, edges_along

STATES = 30


def random_graph(rng):
    """Each state's edges, as (offset, cost, move). Some are free, and some join the same two states."""
    return [
        [(rng.randrange(STATES) - state, rng.choice([0, 1, 2, 7]), move) for move in range(rng.randint(1, 4))]
        for state in range(STATES)
    ]


def bellman_ford(graph, starts):
    """The least cost of each state that can be reached."""
    costs = dict.fromkeys(starts, 0)
    for _ in graph:
        for state in list(costs):
            for offset, cost, _ in graph[state]:
                costs[state + offset] = min(costs.get(state + offset, inf), costs[state] + cost)
    return costs


@pytest.mark.parametrize("seed", range(20))
def test_each_state_comes_once_cheapest_first_with_its_path(seed):
    graph = random_graph(Random(seed))
    search, costs = Dijkstra(graph.__getitem__, [0, 1]), bellman_ford(graph, [0, 1])
    assert [costs[state] for state in search] == sorted(costs.values())
    assert search.costs == costs
    for state, least in costs.items():
        assert sum(cost for _, cost, _ in edges_along(graph.__getitem__, search.path_to(state))) == least


def along_a_line(state):
    return [(offset, 1, 0) for offset in (-1, 1, 2) if 0 <= state + offset < 5000]


def test_a_heuristic_leads_straight_to_the_goal():
    search = Dijkstra(along_a_line, [100], heuristic=lambda state: abs(110 - state) / 2)
    assert search.path_to_first(lambda state: state == 110) == [100, 102, 104, 106, 108, 110]
    assert min(search.costs) == 99


def test_there_is_no_path_to_a_goal_out_of_reach():
    assert Dijkstra(along_a_line, [0]).path_to_first(lambda state: state < 0) is None


def test_breadth_first_layers_give_each_state_once():
    layers = [[0], *([at, at + 1] for at in range(1, 4999, 2)), [4999]]
    assert list(Dijkstra(along_a_line, [0]).breadth_first_layers()) == layers


@pytest.mark.parametrize("states_of", [iter, Dijkstra.breadth_first_layers])
def test_a_search_stops_at_its_limit(states_of):
    with pytest.raises(TooManyStates):
        list(states_of(Dijkstra(along_a_line, [0], max_states=3000)))
