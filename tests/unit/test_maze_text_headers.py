"""A line of numbers as wide as the grid of costs beside it: a row, a header, or in doubt between the two."""

import random
from contextlib import suppress

import pytest

from gridwalk import PuzzleError, solve_maze, solve_mazes

THREE = "1 5 1\n4 2 1\n7 1 2"
FOUR = "1 5 1 7\n4 2 1 8\n7 1 2 3\n1 1 1 1"


@pytest.mark.parametrize(
    ("text", "size", "cost"),
    [
        (f"3 3\n{THREE}", (3, 3), 9),
        (f"1 3 1\n\n{THREE}", (4, 3), 8),
        (f"Costs\n1 3 1\n\n{THREE}", (4, 3), 8),
        (f"{THREE}\n\n1 3 1", (4, 3), 10),
        ("131\n\n151\n421\n712", (4, 3), 8),
        (f"1 9 1 2\n\n{FOUR}", (5, 4), 11),
        (f"0 0 3 3\n\n{FOUR}", (4, 4), 10),
    ],
)
def test_a_line_that_can_be_only_one_thing(text, size, cost):
    [solution] = solve_mazes(text)
    assert (solution.maze.size, solution.cost, solution.sure) == (size, cost, True)


@pytest.mark.parametrize(
    ("text", "rows", "offer", "other_rows"),
    [
        (f"3 3 2\n{THREE}", 4, "the first line of numbers is no row", 3),
        (f"4 4 1 1\n\n{FOUR}", 4, "the first line of numbers is a row", 5),
        (f"1 3 1 2\n\n{FOUR}", 5, "the first line of numbers is no row", 4),
        (f"{FOUR}\n\n1 1 4 4", 4, "the last line of numbers is a row", 5),
        ("3 2\nS 5\n3 4\n7 E", 3, "the first line of numbers is a row", 4),
    ],
)
def test_a_line_that_could_be_either_is_offered_the_other_way(text, rows, offer, other_rows):
    solution = solve_maze(text)
    other = solution.others[0]
    assert (solution.maze.size[0], solution.sure, other.reading) == (rows, False, f"If {offer}")
    chosen = solve_maze(text, **other.choices)
    assert (chosen.maze.size[0], chosen.steps, chosen.cost) == (other_rows, other.steps, other.cost)
    assert "notation" not in chosen.doubts


def test_a_size_is_no_row_of_walls_and_floor():
    assert solve_maze("3 3 7\n0 1 0\n0 1 0\n0 0 0").maze.size == (3, 3)


def test_a_header_between_two_mazes_goes_with_the_second():
    assert [each.maze.size for each in solve_mazes(f"{THREE}\n\n3 3 9\n\n{THREE}")] == [(3, 3), (3, 3)]


def test_no_row_of_costs_is_lost_without_a_doubt():
    whole = 0
    for rng in map(random.Random, range(100)):
        rows, cols = rng.randint(3, 6), rng.randint(3, 6)
        lines = [" ".join(rng.sample("1234567", cols)) for _ in range(rows)]
        lines.insert(rng.choice([0, 1, rows - 1]), "")
        with suppress(*[PuzzleError] * (cols == 3)):  # three columns can look like a list of edges
            solution = solve_maze("\n".join(lines))
            assert solution.maze.size == (rows, cols) or not solution.sure
            whole += solution.maze.size == (rows, cols)
    assert whole >= 85
