"""Cells and squares, in block mazes and thin ones."""

import pytest

from gridwalk.maze.model import Maze


def drawn(*rows, thin=False):
    return Maze(len(rows[0]), len(rows), bytes(char != "#" for char in "".join(rows)), thin=thin)


ROWS = ("#.#####", "#...#.#", "###.#.#", "#......", "#######")
BLOCKS, ROOMS = drawn(*ROWS), drawn(*ROWS, thin=True)


@pytest.mark.parametrize(("maze", "size"), [(BLOCKS, (5, 7)), (ROOMS, (2, 3))])
def test_cells_and_squares_lead_to_each_other(maze, size):
    cells = [(row, col) for row in range(size[0]) for col in range(size[1])]
    assert maze.size == size
    assert [maze.cell(maze.square_index(cell)) for cell in cells] == cells
    assert list(maze.by_cell(bytes(range(35)))) == [maze.square_index(cell) for cell in cells]
    assert not any(map(maze.is_open, [(-1, 1), (1, -1), (size[0], 1), (1, size[1])]))


@pytest.mark.parametrize(("maze", "doors"), [(BLOCKS, [(0, 1), (3, 6)]), (ROOMS, [(0, 0), (1, 2)])])
def test_the_ring_shows_the_doors(maze, doors):
    assert [maze.ring_cell(at) for at, square in enumerate(maze.ring()) if square] == doors


def test_a_route_covers_the_gaps_between_rooms():
    assert BLOCKS.covered([(1, 1), (1, 2)]) == [8, 9]
    assert ROOMS.covered([(0, 0), (0, 1), (1, 1)]) == [8, 10, 24, 9, 17]
