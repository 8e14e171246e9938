"""Every search against a plain Dijkstra, on random mazes of every texture and rule."""

from collections.abc import Callable
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.maze.generate import generate
from gridwalk.maze.graph import (
    EdgeBitboards,
    MovePath,
    cell_graph,
    edge_bitboards,
    route_from_moves,
    with_open_ends,
)
from gridwalk.maze.model import Cell, Maze, Moves, Route
from gridwalk.maze.search import bidirectional, hadlock, jump_points, shortest_route, weighted, without_rules
from gridwalk.maze.search.bidirectional import bidirectional_a_star
from gridwalk.maze.search.breadth_first import breadth_first_search
from gridwalk.maze.search.jump_points import jump_point_search
from gridwalk.maze.search.simplify import fill_dead_ends, find_room_lattice
from gridwalk.progress import watcher
from tests.unit.plain_search import check_shortest, drawn, left_first_path, random_maze

seeds = st.integers(0, 2**32).map(Random)
RULES = [(moves, thin) for moves in (4, 8, "king") for thin in (False, True)]


def run(search: Callable[[Maze, EdgeBitboards], MovePath | None], maze: Maze) -> Route | None:
    """The route that one search finds, whether or not it would have been chosen."""
    maze = with_open_ends(maze)
    walk = search(maze, edge_bitboards(maze)) if maze.starts and maze.goals else None
    return route_from_moves(maze, walk) if walk else None


@pytest.mark.parametrize(("moves", "thin"), RULES)
@given(seeds)
def test_each_search_finds_a_shortest_route(moves: Moves, thin: bool, rng: Random) -> None:
    maze = random_maze(rng, moves, thin)
    with pytest.MonkeyPatch.context() as patch:
        # So that a small maze is searched as a large one is.
        patch.setattr(bidirectional, "MAX_BATCH", rng.choice([1, 5]))
        patch.setattr(jump_points, "CHECK_EVERY", 1)
        patch.setattr(without_rules, "MAX_SMALL_CELLS", rng.choice([0, 10**6]))
        routes = [
            shortest_route(maze),
            run(bidirectional_a_star, maze),
            run(lambda maze, edges: bidirectional_a_star(maze, fill_dead_ends(maze, edges)), maze),
        ]
        if not (thin and moves == "king"):
            routes.append(run(jump_point_search, maze))
        if moves == 4:
            routes.append(run(breadth_first_search, maze))
    check_shortest(maze, *routes)


@pytest.mark.parametrize(("moves", "thin"), RULES)
def test_many_random_mazes_have_a_route_and_some_have_none(moves: Moves, thin: bool) -> None:
    routes = [shortest_route(random_maze(Random(seed), moves, thin)) for seed in range(100)]
    assert sum(route is not None and len(route.path) > 2 for route in routes) >= 20
    assert None in routes


def test_close_ends_with_a_long_way_round() -> None:
    maze = drawn(" ".join(["S#G", *[".#."] * 200, "..."]))
    check_shortest(maze, shortest_route(maze))


@given(seeds)
def test_hadlock_finds_a_shortest_route(rng: Random) -> None:
    maze = random_maze(rng, side=24, ends=(1,))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hadlock, "MIN_ROW_BUDGET", 10**6)
        check_shortest(maze, run(lambda maze, _: hadlock.hadlock(maze), maze))


def test_another_search_takes_over_when_hadlock_gives_up(monkeypatch: pytest.MonkeyPatch) -> None:
    maze = drawn("S......... .......... .......... ########.. .......... .......... G.........")
    monkeypatch.setattr(hadlock, "MIN_ROW_BUDGET", 3)
    with pytest.raises(hadlock.TooManyDetours):
        hadlock.hadlock(maze)
    check_shortest(maze, shortest_route(maze))


def test_dead_ends_are_filled_but_for_the_cells_to_keep() -> None:
    maze = drawn("S...G #.#.# #.#.#")
    edges = edge_bitboards(maze)
    assert edges.edge_count() == 8
    assert fill_dead_ends(maze, edges).edge_count() == 4
    assert fill_dead_ends(maze, edges, also_kept=((2, 1),)).edge_count() == 6


@pytest.mark.parametrize(("top", "left"), [(0, 0), (0, 1), (1, 0), (1, 1)])
@given(seeds)
def test_a_lattice_is_solved_from_room_to_room(top: int, left: int, rng: Random) -> None:
    maze = random_maze(rng, rng.choice([4, 8]), ends=(1, 1, 2))
    squares = bytes(
        square and (n // maze.width % 2, n % maze.width % 2) != (top, left)
        for n, square in enumerate(maze.squares)
    )
    maze = maze._replace(squares=squares)
    check_shortest(maze, shortest_route(maze))


def test_ends_in_the_gaps_of_one_room_are_two_steps_apart() -> None:
    maze = drawn("####### #.....# #.#.#.# #.S.G.# #######")
    assert shortest_route(maze).path == [(3, 2), (3, 3), (3, 4)]


def test_a_lattice_with_doors_is_recognised() -> None:
    rooms = find_room_lattice(drawn("##### S...# ###.# #...G #####"))
    assert rooms is not None
    assert (rooms.maze.size, rooms.maze.starts, rooms.maze.goals) == ((2, 2), ((0, 0),), ((1, 1),))


@pytest.mark.parametrize(("moves", "thin"), RULES)
@given(seeds)
def test_weights_give_the_cheapest_route(moves: Moves, thin: bool, rng: Random) -> None:
    maze = random_maze(rng, moves, thin, side=8)
    prices = rng.choice([range(1, 10), [0, 0, 1, 7], [0.1, 0.25, 2.5], [1, 10**12]])
    maze = maze._replace(weights=rng.choices(prices, k=len(maze.squares)))
    by_heap = run(lambda maze, edges: weighted.dijkstra_on_cells(cell_graph(maze, edges)), maze)
    check_shortest(maze, shortest_route(maze), by_heap)


@given(seeds)
def test_dial_gives_the_cheapest_route(rng: Random) -> None:
    maze = random_maze(rng, ends=(1,))
    prices = rng.choice([range(1, 10), [0, 0, 1, 7], [0.1, 0.25, 2.5], [0.001, 0.3]])
    weights = rng.choices(prices, k=len(maze.squares))
    maze = maze._replace(weights=bytes(weights) if isinstance(prices, range) else weights)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(weighted, "MAX_BUCKET_VISITS_PER_CELL", 10**6)
        check_shortest(maze, run(lambda maze, _: weighted.dial(maze, maze.weights or ()), maze))


@pytest.mark.parametrize("odd", [1 / 3, 10**6, 9999])
def test_dial_gives_up_on_costs_that_need_too_many_buckets(odd: float) -> None:
    with pytest.raises(weighted.TooManyBuckets):
        weighted.dial(drawn("S..G"), [1, odd, odd, 1])


@given(seeds, st.booleans())
def test_the_contest_route_prefers_left_then_straight(rng: Random, thin: bool) -> None:
    maze = random_maze(rng, thin=thin)
    maze = maze._replace(starts=maze.starts[:1], left_first=True)
    route = shortest_route(maze)
    assert (route.path if route else None) == left_first_path(maze)


@pytest.mark.parametrize(
    ("text", "moves", "cost"),
    [
        ("S.. ... ..G", 4, 4),
        ("S.. ... ..G", 8, 2 * 2**0.5),
        ("S.. ... ..G", "king", 2),
        ("S..G", 8, 3),
        ("S# .G", 8, 2),
        ("S# #G", 8, None),
        ("S# #G", "king", 1),
        ("#S G#", "king", 1),
        ("#.#S G###", "king", None),  # the end of one row is not beside the start of the next
        ("G...S.G", 4, 2),
        ("S..", 4, None),
        ("..G", 4, None),
    ],
)
def test_known_costs(text: str, moves: Moves, cost: float | None) -> None:
    route = shortest_route(drawn(text)._replace(moves=moves))
    found = route.cost if route else None
    assert (found, type(found)) == (cost, type(cost))


def test_a_start_that_is_a_goal_is_a_route_of_one_cell() -> None:
    maze = drawn("S.S")._replace(goals=((0, 2),), weights=[5, 5, 5])
    assert shortest_route(maze) == Route([(0, 2)], 0)


@pytest.mark.parametrize("moves", [4, 8, "king"])
def test_doors_hundreds_of_cells_wide(moves: Moves) -> None:
    def door(row: int) -> tuple[Cell, ...]:
        return tuple((row, col) for col in range(300))

    maze = drawn(" ".join(["." * 300] * 2 + ["#" * 200 + "." + "#" * 99] + ["." * 300] * 2))
    maze = maze._replace(starts=door(0), goals=door(4), moves=moves)
    check_shortest(maze, shortest_route(maze))


def test_a_route_of_many_thousand_jumps_needs_no_recursion() -> None:
    maze = drawn(" ".join(["S...", *["###.", "....", ".###", "...."] * 4000, "###G"]))
    route = run(jump_point_search, maze)
    assert route is not None
    assert route.cost == 4000 * 10 + 4


def test_long_searches_report_their_progress() -> None:
    maze, seen = generate(60, 60, 1, loops=1), []
    token = watcher.set(lambda stage, done: seen.append(done))
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(bidirectional, "REPORT_EVERY", 1)
            run(bidirectional_a_star, maze)
    finally:
        watcher.reset(token)
    assert seen
    assert all(0 <= done <= 1 for done in seen)
