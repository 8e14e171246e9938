"""Random mazes in every notation read back to their own length, and no text raises a stray error."""

import contextlib
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk.errors import PuzzleError
from gridwalk.maze.examples import examples
from gridwalk.maze.solve import solve_maze, solve_mazes, solve_reading
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import draw_route
from tests.unit.notations import FAMILIES, wrapped
from tests.unit.plain_search import move_cost

SEEDS = st.integers(0, 10**6)


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=40)
@given(seed=SEEDS)
def test_a_walled_maze_reads_back_to_its_length(family, seed):
    rng = random.Random(seed)
    rows, steps = family(rng)
    [solution] = solve_mazes(wrapped(rng, rows, family), moves=4)
    assert solution.steps == steps
    assert all(move_cost(solution.maze, *solution.path[at : at + 2]) for at in range(steps))


@given(seed=SEEDS, separator=st.sampled_from(["", " ", ",", "\t"]), size=st.sampled_from([6, 12, 100]))
def test_scattered_walls_are_read_square_for_square(seed, separator, size):
    rng = random.Random(seed)
    rows = [rng.choices("#.", (1, 2), k=size + 1) for _ in range(size)]
    [reading] = read_mazes("\n".join(map(separator.join, rows)))
    assert reading.maze.squares == bytes(cell == "." for row in rows for cell in row)


@given(
    seed=SEEDS, separator=st.sampled_from([" ", ",", ", "]), most=st.sampled_from([9, 15, 200, 9999, 20000])
)
def test_costs_are_read_cell_for_cell(seed, separator, most):
    rng = random.Random(seed)
    width = rng.choice([21, 70])
    rows = [[rng.randint(0, most) for _ in range(width)] for _ in range(8)]
    [reading] = read_mazes("\n".join(separator.join(map(str, row)) for row in rows))
    assert list(reading.maze.weights) == [cost for row in rows for cost in row]


@settings(max_examples=150)
@given(
    text=st.sampled_from(list(examples().values())),
    at=st.integers(0, 400),
    cut=st.integers(0, 400),
    noise=st.text(" \n\t,;|#.019-+_[]{}\"'`SEX\\─│▀🧱", max_size=30),
)
def test_damaged_text_is_solved_or_refused(text, at, cut, noise):
    with contextlib.suppress(PuzzleError):
        for reading in read_mazes(text[:at] + noise + text[at + cut :]):
            assert draw_route(reading, solve_reading(reading)).endswith("\n")


@given(text=st.text() | st.lists(st.text("#.SE01 ,|+-_", max_size=5), max_size=5).map("\n".join))
def test_any_text_is_solved_or_refused(text):
    with contextlib.suppress(PuzzleError):
        for reading, solution in zip(read_mazes(text), solve_mazes(text), strict=True):
            assert draw_route(reading, solution).endswith("\n")


@pytest.mark.parametrize("title", examples())
def test_each_example_has_a_route(title):
    assert solve_maze(examples()[title]).steps > 10


def test_the_weights_leave_most_generated_mazes_sure():
    sure = []
    for seed, family in enumerate(FAMILIES * 6):
        rng = random.Random(seed)
        rows, steps = family(rng)
        solution = solve_maze(wrapped(rng, rows, family), moves=4)
        assert solution.steps == steps
        sure.append(solution.sure)
    assert sum(sure) >= 0.8 * len(sure)


def test_a_maze_with_one_damaged_cell_is_nearly_always_solved():
    """The two tests of arbitrary text allow any refusal, so this one requires answers."""
    solved = 0
    for text, noise in product(examples().values(), "#.S0 "):
        at = len(text) // 2 + text[len(text) // 2 :].startswith("\n")
        with contextlib.suppress(PuzzleError):
            reading = read_mazes(text[:at] + noise + text[at + 1 :])[0]
            solved += draw_route(reading, solve_reading(reading)).endswith("\n")
    assert solved >= 0.8 * 5 * len(examples())
