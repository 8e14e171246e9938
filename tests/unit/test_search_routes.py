"""Every search against a plain Dijkstra, on random mazes of every texture and rule."""

from collections.abc import Callable
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.maze.generate import generate
from gridwalk.maze.graph import (
    EdgeBitboards,
    MovePath,
    Unsuited,
    edge_bitboards,
    route_from_moves,
    with_open_ends,
)
from gridwalk.maze.model import Cell, Maze, Moves, Route
from gridwalk.maze.search import shortest_route
from gridwalk.maze.search.fast import buckets, halls, jumps, waves
from gridwalk.maze.search.fast.beeline import beeline
from gridwalk.maze.search.fast.jumps import jump
from gridwalk.maze.search.fast.ripples import ripple
from gridwalk.maze.search.fast.rooms import rooms_in
from gridwalk.maze.search.fast.sweep import sweep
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
        patch.setattr(waves, "TURN", rng.choice([1, 5]))  # so that the waves take turns in a small maze
        patch.setattr(jumps, "CHECK_EVERY", 1)
        for threshold in (
            "LARGE",
            "BAND",
            "FEWEST_BANDS",
            "ALWAYS_RIPPLED",
        ):  # and may be searched as a large one
            patch.setattr(f"gridwalk.maze.search.{threshold}", rng.choice([3, 10**6]))
        routes = [shortest_route(maze), run(waves.meet, maze)]
        if not (thin and moves == "king"):
            routes.append(run(jump, maze))
    check_shortest(maze, *routes)


def test_close_ends_with_a_long_way_round() -> None:
    maze = drawn(" ".join(["S#G", *[".#."] * 200, "..."]))
    check_shortest(maze, shortest_route(maze))


@given(seeds)
def test_the_sweep_finds_a_shortest_route(rng: Random) -> None:
    maze = random_maze(rng, side=24, ends=(1,))
    check_shortest(maze, run(lambda maze, _: sweep(maze, 10**6), maze))


def test_the_sweep_gives_way_in_a_winding_maze() -> None:
    maze = drawn("S.........# #########.# G.........#")
    with pytest.raises(Unsuited):
        sweep(maze, patience=3)
    check_shortest(maze, shortest_route(maze))


@given(seeds, st.booleans())
def test_ripples_find_a_shortest_route(rng: Random, thin: bool) -> None:
    maze = random_maze(rng, thin=thin, side=20)
    maze = maze._replace(goals=tuple({*maze.goals} - {*maze.starts}))
    check_shortest(maze, run(lambda maze, joins: ripple(maze, joins, 10**6), maze))


def test_ripples_give_way_on_a_long_route() -> None:
    maze = drawn("S" + "." * 40 + "G")
    with pytest.raises(Unsuited):
        ripple(maze, edge_bitboards(maze), patience=20)


@pytest.mark.parametrize("moves", [4, 8, "king"])
@given(seeds)
def test_a_beeline_is_a_shortest_route(moves: Moves, rng: Random) -> None:
    maze = random_maze(rng, moves, side=16, ends=(1,))
    maze = maze._replace(squares=bytes(square or rng.random() < 0.7 for square in maze.squares))
    with suppress(Unsuited):
        check_shortest(maze, run(lambda maze, _: beeline(maze), maze))


def floor_plan(rng: Random, moves: Moves, flaws: int) -> Maze:
    """Halls between walls that run right across, with doors at random, and some squares flipped."""
    rows, cols = rng.randint(4, 24), rng.randint(4, 24)
    ys, xs = (range(rng.randrange(-2, 1), size, rng.randint(4, 7)) for size in (rows, cols))
    cells = list(product(range(rows), range(cols)))
    is_open = {
        (y, x): (y in ys) + (x in xs) == 0 or ((y in ys) != (x in xs) and (y + x) % 2 and rng.random() < 0.4)
        for y, x in cells
    }
    for cell in rng.sample(cells, flaws):
        is_open[cell] = not is_open[cell]
    ends = [cell for cell in cells if is_open[cell] and (flaws or (cell[0] not in ys and cell[1] not in xs))]
    starts, goals = ((rng.choice(ends),) for _ in range(2))
    return Maze(cols, rows, bytes(map(bool, is_open.values())), starts, goals, moves)


@pytest.mark.parametrize("moves", [4, 8])
@given(seeds, st.sampled_from([0, 1, 4]))
def test_halls_give_a_shortest_route_or_give_way(moves: Moves, rng: Random, flaws: int) -> None:
    maze = floor_plan(rng, moves, flaws)
    with pytest.MonkeyPatch.context() as patch, suppress(Unsuited):
        patch.setattr(halls, "SMALLEST_MEAN", 0)
        check_shortest(maze, run(lambda maze, _: halls.through_halls(maze), maze))


@pytest.mark.parametrize("moves", [4, 8])
def test_a_floor_plan_is_crossed_from_door_to_door(moves: Moves) -> None:
    maze = drawn("S..#... ....... ...#... #.###.# ...#... ...#..G")._replace(moves=moves)
    check_shortest(maze, run(lambda maze, _: halls.through_halls(maze), maze))


@pytest.mark.parametrize("moves", [4, 8, "king"])
def test_a_beeline_gets_round_lone_walls(moves: Moves) -> None:
    maze = drawn(
        " ".join(["G" + "." * 29, *["." * 30] * 9, "." * 20 + "#" + "." * 9, "." * 20 + "#........S"])
    )
    maze = maze._replace(moves=moves)
    check_shortest(maze, run(lambda maze, _: beeline(maze), maze))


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
    rooms = rooms_in(drawn("##### S...# ###.# #...G #####"))
    assert rooms is not None
    assert (rooms.maze.size, rooms.maze.starts, rooms.maze.goals) == ((2, 2), ((0, 0),), ((1, 1),))


@pytest.mark.parametrize(("moves", "thin"), RULES)
@given(seeds)
def test_weights_give_the_cheapest_route(moves: Moves, thin: bool, rng: Random) -> None:
    maze = random_maze(rng, moves, thin, side=8)
    prices = rng.choice([range(1, 10), [0, 0, 1, 7], [0.1, 0.25, 2.5], [1, 10**12]])
    maze = maze._replace(weights=rng.choices(prices, k=len(maze.squares)))
    check_shortest(maze, shortest_route(maze))


@given(seeds)
def test_buckets_give_the_cheapest_route(rng: Random) -> None:
    maze = random_maze(rng, ends=(1,))
    prices = rng.choice([range(1, 10), [0, 0, 1, 7], [0.1, 0.25, 2.5], [0.001, 0.3]])
    weights = rng.choices(prices, k=len(maze.squares))
    maze = maze._replace(weights=bytes(weights) if isinstance(prices, range) else weights)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(buckets, "BUCKETS_TO_A_CELL", 10**6)
        check_shortest(maze, run(lambda maze, _: buckets.by_buckets(maze, maze.weights or ()), maze))


@pytest.mark.parametrize("odd", [1 / 3, 10**6, 9999])
def test_buckets_give_way_to_costs_that_need_too_many(odd: float) -> None:
    with pytest.raises(Unsuited):
        buckets.by_buckets(drawn("S..G"), [1, odd, odd, 1])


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
    route = run(jump, maze)
    assert route is not None
    assert route.cost == 4000 * 10 + 4


def test_long_searches_report_their_progress() -> None:
    maze, seen = generate(60, 60, 1, loops=1), []
    token = watcher.set(lambda stage, done: seen.append(done))
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(waves, "REPORT_EVERY", 1)
            run(waves.meet, maze)
    finally:
        watcher.reset(token)
    assert seen
    assert all(0 <= done <= 1 for done in seen)
