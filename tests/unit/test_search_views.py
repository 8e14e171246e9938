"""What the page shows of a search: its recording, and what it can reach."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import Cell, Maze, Moves
from gridwalk.maze.search import reachable_area, record_search
from gridwalk.maze.search.recording import MAX_RECORDED_CELLS
from tests.unit.plain_search import check_legal, check_shortest, costs_from_starts, drawn, random_maze

seeds = st.integers(0, 2**32).map(Random)
rules = st.sampled_from([4, 8, "king"])


@given(seeds, rules, st.booleans(), st.booleans())
def test_recorded_searches_keep_their_promises(rng: Random, moves: Moves, thin: bool, weighted: bool) -> None:
    maze = random_maze(rng, moves, thin)
    if weighted:
        maze = maze._replace(weights=rng.choices([rng.choice([0, 0.5]), 1, 4], k=len(maze.squares)))
    bfs, astar, dfs = record_search(maze, "bfs"), record_search(maze, "astar"), record_search(maze, "dfs")
    assert (bfs.shortest, astar.shortest, dfs.shortest) == (True, True, False)
    check_shortest(maze, bfs.route, astar.route)
    assert (dfs.route is None) == (bfs.route is None)
    if dfs.route:
        check_legal(maze, dfs.route)
    assert len(set(dfs.order)) == len(dfs.order) == len(dfs.distance)
    costs = {maze.square_index(cell): cost for cell, cost in costs_from_starts(maze).items()}
    assert list(bfs.distance) == sorted(bfs.distance)
    for recording in bfs, astar:
        assert list(recording.distance) == pytest.approx([costs[square] for square in recording.order])


@pytest.mark.parametrize(("moves", "visited"), [(4, 39), (8, 20)])
def test_a_star_crosses_open_ground_without_a_glance_aside(moves: Moves, visited: int) -> None:
    maze = Maze(20, 20, b"\1" * 400, ((0, 0),), ((19, 19),), moves)
    assert (len(record_search(maze, "astar").order), len(record_search(maze, "bfs").order)) == (visited, 400)


def test_too_large_a_recording_is_refused() -> None:
    with pytest.raises(PuzzleError, match="4,100,000"):
        record_search(Maze(MAX_RECORDED_CELLS + 1, 1, b""), "bfs")


@given(seeds, rules, st.booleans())
def test_reach_is_what_dijkstra_reaches(rng: Random, moves: Moves, thin: bool) -> None:
    maze = random_maze(rng, moves, thin, ends=(1, 3, 40))
    maze = maze._replace(starts=maze.starts[:2])
    found, cells = reachable_area(maze), costs_from_starts(maze)
    rows, cols = maze.size
    assert len(found.squares) == len(maze.squares)
    assert {
        (r, c) for r in range(rows) for c in range(cols) if found.squares[maze.square_index((r, c))]
    } == set(cells)

    def apart(cell: Cell) -> int:
        return min((cell[0] - row) ** 2 + (cell[1] - col) ** 2 for row, col in maze.goals)

    if cells:
        assert found.closest in cells
        assert apart(found.closest) == min(map(apart, cells))
    else:
        assert found.closest is None


def test_reach_in_a_thin_maze_has_the_gaps_but_not_the_doors() -> None:
    maze = drawn("#.##### #...#.. #.###.# #.#...# #######")
    maze = maze._replace(thin=True, starts=((0, 0),), goals=((0, 2),))
    assert reachable_area(maze) == (drawn("####### #...### #.##### #.##### #######").squares, (0, 1))


def test_reach_without_a_goal_has_no_closest_cell() -> None:
    assert reachable_area(drawn("S.#.")) == (b"\1\1\0\0", None)


def test_a_goal_given_twice_does_not_hide_the_others() -> None:
    maze = drawn("S . # . . .")._replace(starts=((1, 0),), goals=((0, 0), (1, 0), (1, 0), (5, 0)))
    assert reachable_area(maze).closest == (0, 0)
