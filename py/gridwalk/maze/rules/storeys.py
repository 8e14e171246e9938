"""Positions on storeys. Users give storey, row and column; in the grid, the storeys stand side by side."""

from gridwalk.errors import PuzzleError
from gridwalk.maze.frame import Place, checked_cell, has_storey
from gridwalk.maze.model import Cell, Maze

AXES = ("storeys", "rows", "columns")


def checked_position(maze: Maze, place: Place, name: str) -> Cell:
    """The open cell at a position. A row and a column alone count across the storeys as they stand."""
    is_whole = has_storey(place)
    position = tuple(map(int, place)) if is_whole else maze.position(checked_cell(place, name))
    shown = ",".join(map(str, position))
    sizes = maze.rules.storeys, maze.height, maze.storey_pitch - 1
    for axis, number, size in zip(AXES, position, sizes, strict=True):
        if not 0 <= number < size:
            raise PuzzleError(f"the {name} {shown} is outside the maze: {axis} run from 0 to {size - 1}")
    storey, row, col = position
    if not maze.is_open(cell := (row, storey * maze.storey_pitch + col)):
        raise PuzzleError(
            f"the {name} {shown} is in a wall: choose an open cell (storey, row, column, from 0)"
        )
    return cell
