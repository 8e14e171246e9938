"""Storeys are read one under another, as one sheet, and then set side by side."""

from collections.abc import Sequence
from typing import TypeVar

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import is_line
from gridwalk.maze.model import WALL, Cell, Maze
from gridwalk.maze.reading import End
from gridwalk.maze.rules.storeys import checked_position
from gridwalk.maze.text.draft import Plan
from gridwalk.maze.text.rules.stated import ends_in

T = TypeVar("T")


def side_by_side(plan: Plan, storeys: int, notes: str) -> Plan:
    """The plan of a sheet of storeys, with each to the right of the last instead of under it."""
    stacked, cells_of = plan.walls(), plan.cells_of
    glyphs = {entry.glyph for entry in plan.legend}
    if stacked.thin or stacked.height % storeys or glyphs >= {*"+-|"} or sum(map(is_line, glyphs)) > 1:
        raise PuzzleError("storeys can be read in blocks or numbers, but not between thin walls")
    height, width = stacked.height // storeys, stacked.width

    def moved(cell: Cell) -> Cell:
        return cell[0] % height, cell[0] // height * (width + 1) + cell[1]

    def rearranged(values: Sequence[T], gap: T) -> list[T]:
        result: list[T] = []
        for row in range(height):
            for first in range(row * width, len(values), height * width):
                result += [*values[first : first + width], gap]
            result.pop()
        return result

    rules = stacked.rules._replace(storeys=storeys)
    maze = Maze(
        storeys * (width + 1) - 1,
        height,
        bytes(rearranged(stacked.squares, WALL)),
        weights=stacked.weights and rearranged(stacked.weights, 1),
        rules=rules._replace(heights=rules.heights and tuple(rearranged(rules.heights, None))),
    )
    stated = {
        end: End((checked_position(maze, place, end),), "stated", f"the {end} that the text gives")
        for end, place in ends_in(notes).items()
    }
    return plan._replace(
        ends=(stated.get("start", End()), stated.get("goal", End())),
        walls=lambda: maze,
        cells_of=cells_of and (lambda glyph: sorted(map(moved, cells_of(glyph)))),
    )
