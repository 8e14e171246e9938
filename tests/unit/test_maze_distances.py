"""The table of distances, against plain searches."""

from heapq import heappop, heappush
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.maze.distances import distances
from tests.unit.plain_rules import Walker
from tests.unit.plain_search import costs_from_starts, drawn, random_maze
from tests.unit.test_search_rules import mixed, seeds


def by_cell(table):
    return {(r, c): cost for r, row in enumerate(table) for c, cost in enumerate(row) if cost is not None}


def test_walls_and_cells_out_of_reach_have_no_distance():
    assert repr(distances(drawn("S.#. .#.G"))) == "[[0, 1, None, None], [1, None, None, None]]"


@given(seeds, st.sampled_from([4, 8, "king"]), st.booleans(), st.booleans())
def test_distances_without_rules(seed, moves, thin, is_weighted):
    maze = random_maze(rng := Random(seed), moves, thin)
    if is_weighted:
        maze = maze._replace(weights=[rng.choice([0, 1, 2.5, 9]) for _ in maze.squares])
    assert by_cell(distances(maze)) == pytest.approx(costs_from_starts(maze))


@given(seeds)
def test_distances_under_any_mix_of_rules(seed):
    walker, order, seen, least = Walker(maze := mixed(seed)), count(), set(), {}
    frontier = [(0, next(order), state) for state in walker.starts()]
    while frontier:
        cost, _, state = heappop(frontier)
        if state not in seen:
            seen.add(state)
            least.setdefault(state.cell, cost)
            for after, more in walker.steps(state):
                heappush(frontier, (cost + more, next(order), after))
    assert by_cell(distances(maze)) == pytest.approx(least)
