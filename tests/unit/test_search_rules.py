"""The search over states, against a plain one, on random mixes of rules."""

from itertools import pairwise, permutations
from math import dist
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from gridwalk import PuzzleError
from gridwalk.maze.generate import generate
from gridwalk.maze.model import Lock, Maze, Portal, RuleValues
from gridwalk.maze.rules.story import story_of
from gridwalk.maze.rules.turns import total_quarter_turns
from gridwalk.maze.search import record_search, shortest_route
from gridwalk.maze.search.dijkstra import TooManyStates
from gridwalk.maze.search.states import legs, tour_search, waypoints
from gridwalk.maze.search.states import route as route_module
from gridwalk.maze.search.states.count import count_routes
from tests.unit.plain_rules import Walker, with_values

seeds = st.integers(0, 10**9)


def mixed(seed, may_fall_short=False):
    """A small maze in which each rule holds by chance; `nearest` only if `may_fall_short`."""
    chance = Random(seed)

    def sometimes(share=0.3):
        return chance.random() < share

    thin = sometimes(0.15)
    storeys = chance.choice([2, 3]) if not thin and sometimes(0.2) else 1
    rows, cols = chance.randint(3, 6), chance.randint(3, 7 if storeys == 1 else 4)
    if thin:
        maze = generate(rows, cols, seed, 0.5)
    else:
        width = storeys * (cols + 1) - 1
        squares = [
            col % (cols + 1) < cols and not sometimes(0.2) for _ in range(rows) for col in range(width)
        ]
        squares[:2] = True, True
        maze = Maze(width, rows, bytes(squares))
    every = [(row, col) for row in range(maze.size[0]) for col in range(maze.size[1])]
    floor = [cell for cell in every if maze.is_open(cell)]
    free = chance.sample(floor, len(floor))

    def take(most, share=0.35):
        return tuple(free.pop() for _ in range(min(chance.randint(1, most), len(free)) * sometimes(share)))

    maze = maze._replace(starts=(free.pop(),), goals=(free.pop(),))
    locks = tuple(Lock(name, name, take(2, 0.9), take(2, 1)) for name in "abc"[: 3 * sometimes(0.4)])
    twins = take(4)
    pairs = list(zip(twins[::2], twins[1::2], strict=False))
    collect = take(4, 0.45) + tuple(cell for lock in locks for cell in lock.keys[:1] if sometimes())
    rules = with_values(
        collect=collect,
        waypoints=tuple(chance.sample(floor, 2)) if sometimes(0.15) else (),
        open_ended=bool(collect) and sometimes(),
        locks=locks,
        portals=tuple(Portal("p", *way) for pair in pairs for way in (pair, pair[::-1])),
        arrows=tuple((cell, chance.choice("NESW")) for cell in take(4)),
        water=frozenset(take(3, 0.1) + maze.starts * sometimes(0.1)),
        heights=tuple(chance.choice([0, 1, 1, 2, None]) for _ in every) if sometimes(0.2) else (),
        climb=1,
        storeys=storeys,
        breaks=chance.randint(1, 2) * sometimes(),
        turn=chance.choice([0.5, 1, 7]) * sometimes(),
        facing=chance.choice(["", *"NESW"]),
    )
    weights = [chance.choice([1, 1, 2, 5.5]) for _ in maze.squares] if sometimes() else None
    moves, stairs = chance.choice([4, 4, 4, 8, "king", "slide"]), take(3, 0.7) if storeys > 1 else ()
    stairs += tuple(cell for row, col in stairs if (cell := (row, col + cols + 1)) in free and sometimes(0.6))
    rules = with_values(rules, stairs=stairs, wrap=sometimes(), nearest=sometimes(0.4) and may_fall_short)
    squares = bytearray(maze.squares)
    for at in range(len(squares)) if thin and rules.get("wrap", False) else ():
        row, col = divmod(at, maze.width)
        if (row + col) % 2 and (row in (0, maze.height - 1) or col in (0, maze.width - 1)):
            squares[at] = sometimes(0.7)
    return maze._replace(squares=bytes(squares), rules=rules, weights=weights, moves=moves)


def field(seed, size, things):
    """Open ground with things to collect, and no goal."""
    start, *cells = Random(seed).sample([divmod(at, size) for at in range(size * size)], things + 1)
    rules = RuleValues(collect=tuple(cells), open_ended=True)
    return Maze(size, size, b"\1" * size * size, (start,), tuple(cells), rules=rules)


@settings(max_examples=250)
@given(seeds)
def test_any_mix_of_rules_gives_a_legal_route_of_the_least_cost(seed):
    maze = mixed(seed, may_fall_short=True)
    route, (least, _) = shortest_route(maze), Walker(maze).cheapest()
    assert (route and route.cost) == pytest.approx(least)
    if route:
        assert route.bound is None
        assert Walker(maze).cost_of(route.path) == pytest.approx(least)
        strokes = story_of(maze, route).strokes
        assert all(dist(a, b) < 2 for stroke in strokes for a, b in pairwise(stroke))
        assert {*maze.rules.targets} <= {cell for stroke in strokes for cell in stroke}


@given(seeds)
def test_routes_are_counted_under_any_mix_of_rules(seed):
    maze = mixed(seed, may_fall_short=True)
    routes, cells = count_routes(maze)
    assert routes == Walker(maze).cheapest()[1]
    assert cells >= {*route.path} if (route := shortest_route(maze)) else not cells


@given(seeds, st.sampled_from(["bfs", "astar", "dfs"]))
def test_a_recorded_search_finds_a_legal_route_under_any_mix_of_rules(seed, method):
    maze = mixed(seed, may_fall_short=True)
    recording, (least, _) = record_search(maze, method), Walker(maze).cheapest()
    assert len(recording.order) == len(recording.distance) > 0
    assert (recording.route is None) == (least is None)
    if recording.route:
        assert Walker(maze).cost_of(recording.route.path) <= recording.route.cost + 1e-9
        assert not recording.shortest or recording.route.cost == pytest.approx(least)


@example(430)  # things to collect on terrain whose costs are not whole
@example(1238)
@given(seeds)
def test_the_fewest_turns_cost_nothing_more(seed):
    maze = mixed(seed, may_fall_short=True)
    maze = maze._replace(rules=with_values(maze.rules, turn=0, facing=""))
    route = shortest_route(maze._replace(rules=with_values(maze.rules, fewest_turns=True)))
    least, slight = Walker(maze).cheapest()[0], 1e-4
    assert (route and route.cost) == pytest.approx(least)
    if route:
        turning = Walker(maze._replace(rules=with_values(maze.rules, turn=slight))).cheapest()[0]
        assert total_quarter_turns(route.moves) == pytest.approx((turning - least) / slight, abs=0.01)


def test_the_cells_on_any_cheapest_route():
    maze = Maze(4, 3, bytes([1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1]), ((0, 0),), ((2, 3),))
    assert count_routes(maze) == (3, {(0, 0), (0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 2), (2, 3)})


def test_routes_over_free_cells_are_not_counted():
    with pytest.raises(PuzzleError, match="the cell 0,1 costs nothing"):
        count_routes(Maze(3, 1, b"\1\1\1", ((0, 0),), ((0, 2),), weights=[1, 0, 1]))


@settings(max_examples=15)
@given(seeds)
def test_the_order_is_the_best_of_all_orders(seed):
    maze = field(seed, 15, 7)
    orders = ((*maze.starts, *cells) for cells in permutations(maze.goals))
    least = min(sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(cells)) for cells in orders)
    assert shortest_route(maze).cost == least


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("module", "limit"),
    [(tour_search, "MAX_WORK"), (route_module, "MAX_ORDERED_TARGETS"), (waypoints, "MIN_SQUARES")],
)
def test_past_a_limit_the_route_is_legal_and_its_bound_is_honest(seed, module, limit, monkeypatch):
    maze = field(seed, 12, 14)
    least = shortest_route(maze).cost
    monkeypatch.setattr(module, limit, 0)
    route = shortest_route(maze)
    assert Walker(maze).cost_of(route.path) == route.cost
    assert route.cost == least if route.bound is None else route.bound <= least <= route.cost


@given(seeds)
def test_legs_too_long_to_measure_with_turns_are_bounded_by_the_answer_without(seed):
    maze = mixed(seed)
    maze = maze._replace(rules=with_values(maze.rules, turn=3, waypoints=maze.goals))
    unpriced, least = Walker(maze._replace(rules=with_values(maze.rules, turn=0))), Walker(maze).cheapest()[0]
    assume(maze.moves in (4, "king"))

    def finder(each):
        if each.rules.get("turn", 0):
            raise TooManyStates
        return legs.LegFinder(each)

    with patch.multiple(route_module, LegFinder=finder, MAX_EXHAUSTIVE_TARGETS=0):
        route = shortest_route(maze)
    assert (route is None) == (least is None)
    if route:
        assert Walker(maze).cost_of(route.path) == pytest.approx(route.cost)
        assert (route.cost if route.bound is None else route.bound) == pytest.approx(unpriced.cheapest()[0])


@given(seeds)
def test_waypoints_by_the_tuned_searches_agree(seed):
    maze = mixed(seed)
    cells = [cell for cell in map(maze.cell, range(0, len(maze.squares), 7)) if maze.is_open(cell)]
    rules = RuleValues(waypoints=tuple(dict.fromkeys(cells))[:4])
    maze = maze._replace(rules=rules, weights=None, moves=4 if maze.moves == "slide" else maze.moves)
    route = waypoints.route_by_tuned_legs(maze)
    assert (route and route.cost) == pytest.approx(Walker(maze).cheapest()[0])
