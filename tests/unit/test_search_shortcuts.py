"""Each shortcut of the search over states, against the plain search, on the mazes that it applies to."""

from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from gridwalk.maze.generate import generate
from gridwalk.maze.model import Maze, Portal, RuleValues
from gridwalk.maze.rules.combined import state_space
from gridwalk.maze.rules.turns import total_quarter_turns
from gridwalk.maze.search import shortest_route
from gridwalk.maze.search.states import corridors
from gridwalk.maze.search.states.count import count_routes
from tests.unit.plain_rules import Walker, with_values
from tests.unit.test_search_rules import mixed, seeds


def ground(chance):
    """Scattered walls, or corridors as blocks or between thin walls; with a few starts and goals."""
    rows, cols = chance.randint(2, 11), chance.randint(2, 11)
    if chance.random() < 0.5:
        walls = chance.choice([0, 0.1, 0.3])
        squares = [at < 2 or chance.random() >= walls for at in range(rows * cols)]
        maze = Maze(cols, rows, bytes(squares))
    else:
        maze = generate(rows // 2 + 1, cols // 2 + 1, chance.randrange(10**6), chance.random())
        maze = maze._replace(thin=chance.random() < 0.3)
    starts, goals = (tuple({*chance.choices(floor_of(maze), k=chance.choice([1, 1, 3]))}) for _ in range(2))
    return maze._replace(starts=starts, goals=goals)


def floor_of(maze):
    return [
        (row, col) for row in range(maze.size[0]) for col in range(maze.size[1]) if maze.is_open((row, col))
    ]


def turning(chance):
    return with_values(turn=chance.choice([0.5, 1, 3, 1000]), facing=chance.choice(["", *"NESW"]))


def assert_agrees(maze, counted=True):
    route, (least, routes) = shortest_route(maze), Walker(maze).cheapest()
    assert (route and route.cost) == pytest.approx(least)
    if route:
        assert Walker(maze).cost_of(route.path) == pytest.approx(least)
    if counted:
        assert count_routes(maze).routes == routes


@settings(max_examples=150)
@given(seeds)
def test_slides_on_bare_ice(seed):
    chance = Random(seed)
    assert_agrees(
        ground(chance)._replace(moves="slide", rules=chance.choice([RuleValues(), turning(chance)]))
    )


@settings(max_examples=150)
@given(seeds)
def test_turns_that_remember_only_across_or_along(seed):
    chance = Random(seed)
    maze = ground(chance)
    arrows = tuple((cell, chance.choice("NESW")) for cell in floor_of(maze) if chance.random() < 0.05)
    others = chance.choice([{}, {}, {"arrows": arrows}, {"breaks": 1}])
    assert_agrees(maze._replace(rules=with_values(turning(chance), **others)))


@given(seeds)
def test_turns_over_free_cells(seed):
    chance = Random(seed)
    maze = ground(chance)
    weights = [chance.choice([0, 0, 1]) for _ in maze.squares]
    assert_agrees(maze._replace(rules=turning(chance), weights=weights), counted=False)


def test_facing_about_at_the_start_is_paid_for():
    route = shortest_route(Maze(5, 1, b"\1" * 5, ((0, 2),), ((0, 0),), rules=with_values(turn=9, facing="E")))
    assert (route.cost, route.path, total_quarter_turns(route.moves, "E")) == (
        20,
        [(0, 2), (0, 1), (0, 0)],
        2,
    )


@settings(max_examples=150)
@given(seeds)
def test_corridors_with_portals_things_and_turns(seed):
    chance = Random(seed)
    maze = ground(chance)
    free = [cell for cell in floor_of(maze) if cell not in maze.starts + maze.goals]
    cells = chance.sample(free, min(len(free), 6))
    pairs = list(zip(cells[:4:2], cells[1:4:2], strict=False))[: chance.randint(0, 2)]
    rules = chance.choice([RuleValues(), turning(chance)])._replace(
        portals=tuple(Portal("p", *way) for pair in pairs for way in (pair, pair[::-1])),
        collect=tuple(cells[4:]) * chance.randint(0, 1),
    )
    with patch.object(corridors, "MIN_CELLS_PER_JUNCTION", 0):
        assert_agrees(maze._replace(rules=rules))


@settings(max_examples=150)
@given(seeds)
def test_corridors_under_any_mix_of_rules(seed):
    maze = mixed(seed)
    rules = with_values(maze.rules, breaks=0, heights=(), water=frozenset())
    with patch.object(corridors, "MIN_CELLS_PER_JUNCTION", 0):
        assert_agrees(maze._replace(moves=4, weights=None, rules=rules), counted=False)


def test_only_a_maze_of_corridors_is_searched_by_them():
    winding, open_ground = generate(9, 9, 1)._replace(thin=False), Maze(19, 19, b"\1" * 361)
    assert corridors.contract_corridors(state_space(winding))
    assert not corridors.contract_corridors(state_space(open_ground))
