"""Reading a maze that was given as rows or as an array.

Its rows and cells are facts, so nothing is segmented, skipped or split. The notations judge only what the
values mean, as they do for the same grid in a text.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import cast

from gridwalk.errors import PuzzleError
from gridwalk.maze.reading import MazeReading, MazeText, TextLayout
from gridwalk.maze.text.cell_splits import CellSplit
from gridwalk.maze.text.doubts import reading_with_doubts
from gridwalk.maze.text.notes import Notes
from gridwalk.maze.text.proposals import MazeInput, MazeReadOptions
from gridwalk.maze.text.ranking import ScoredText, rank_readings
from gridwalk.text.arrays import CellArray, glyph_of, read_array
from gridwalk.text.delimited import common_width, delimited_grid, find_separator, grid_from_indices
from gridwalk.text.grid import BYTE_VALUES, check_size

CELL_NOTATIONS = ("blocks", "costs", "heights", "wall-codes")  # those that take each cell for a cell
DRAWN_NOTATIONS = ("lines", "boxes", "underscores", "labels")  # those that need cells of one character
ROW_OF_BLOCKS = r"(?=.*[#.])(?=.*[.SE])[#.SE ]{2,}"


class _WrittenRows(Sequence[str]):
    """An array's rows with commas between the cells, each written only when it is asked for."""

    def __init__(self, array: CellArray, glyphs: list[str]) -> None:
        """Keep an array, and a glyph for each of its values."""
        self._array, self._glyphs = array, glyphs

    @cached_property
    def _cells(self) -> list[str]:
        """The glyphs, padded to one width and with no comma of their own."""
        width = max(map(len, self._glyphs))
        return [glyph.replace(",", ";").rjust(width) for glyph in self._glyphs]

    def __len__(self) -> int:
        return self._array.height

    def __getitem__(self, at: int) -> str:  # type: ignore[override]
        return ",".join(self._array.row(range(len(self))[at], self._cells))


class ArrayInput(MazeInput):
    """What a notation is given for an array: one way to split it into cells, and no notes."""

    notations: tuple[str, ...]

    def __init__(self, array: CellArray, options: MazeReadOptions) -> None:
        """Name the array's values, and choose the notations that can apply. Uneven rows raise PuzzleError."""
        self._array, self._glyphs = array, list(map(glyph_of, array.values))
        if array.lines:
            rows, separator = list(array.lines), find_separator(list(array.lines))
            if not separator and not any(" " in row for row in rows):  # spaces at a row's end get lost
                common_width(list(map(len, rows)))
        elif all(len(glyph) == 1 for glyph in self._glyphs):
            rows, separator = _character_rows(array, self._glyphs), ""
        else:
            rows, separator = cast("list[str]", _WrittenRows(array, self._glyphs)), ","
        height = len(rows) // array.storeys
        frame = ["", *("\n" if at % height else "\n\n" for at in range(1, len(rows) + 1))]
        maze_text = MazeText(rows, frame=frame, separator=separator, storeys=array.storeys, is_declared=True)
        super().__init__(maze_text, options, Notes("", ""))
        self.notations = CELL_NOTATIONS + (() if separator else DRAWN_NOTATIONS)

    @cached_property
    def splits(self) -> list[CellSplit]:
        """The array's own cells, as the only split."""
        array, maze_text, roles = self._array, self.maze_text, self.options.roles
        layout = TextLayout(maze_text, range(array.height + 1))
        if not maze_text.separator:
            check_size(array.height, self.characters.width)
            grid, layout = self.characters, layout._replace(lefts=range(self.characters.width + 1))
        elif array.lines:
            grid = delimited_grid(maze_text.rows, maze_text.separator, roles)
        else:
            grid = grid_from_indices(array.width, array.indices, self._glyphs, roles)
        return [CellSplit(grid, layout, {})]


def read_array_mazes(array: CellArray, options: MazeReadOptions) -> list[MazeReading]:
    """The maze in an array; or with `options.levels` false, one for each storey.

    Raises PuzzleError if the values make no maze, or the options do not suit an array.
    """
    if options.levels and array.storeys == 1:
        array = _strings_as_rows(array)
    elif all(isinstance(value, str) and len(value) > 1 for value in array.values) and any(
        re.fullmatch(ROW_OF_BLOCKS, value) for value in array.values
    ):
        raise PuzzleError("each cell here looks like a whole row: if these are storeys, add levels=True")
    if options.levels is False and array.storeys > 1:
        size = len(array.indices) // array.storeys
        storeys = (array.indices[top : top + size] for top in range(0, len(array.indices), size))
        return [_read_maze(array._replace(storeys=1, indices=each), options) for each in storeys]
    return [_read_maze(array, options)]


def _read_maze(array: CellArray, options: MazeReadOptions) -> MazeReading:
    """The best reading of an array's values, with its doubts and rivals. Raises PuzzleError without one."""
    if any(isinstance(value, bool) for value in array.values):  # to Python, 1 and True are one key
        same = {str(int(value)): str(value) for value in array.values if isinstance(value, bool)}
        options = options._replace(
            roles={same.get(glyph, glyph): role for glyph, role in options.roles.items()}
        )
    source = ArrayInput(array, options)
    if options.notation not in (None, *source.notations):
        raise PuzzleError(
            f"these cells cannot be read as {options.notation!r}: choose from {', '.join(source.notations)}"
        )
    if not (ranking := rank_readings(source)):
        raise PuzzleError(
            "these values make no maze: say what they mean, as in roles={1: 'wall', 0: 'floor'}"
        )
    scored = ScoredText((0, 0), source, ranking, maze_score=0, length=0)
    if scored.refusal:
        raise PuzzleError(scored.refusal)
    return reading_with_doubts(scored)


def _strings_as_rows(array: CellArray) -> CellArray:
    """The storeys in a grid whose rows are really storeys, and whose cells are really rows, as strings.

    Raises PuzzleError for any other grid.
    """
    if array.lines or not all(isinstance(value, str) and len(value) > 1 for value in array.values):
        raise PuzzleError("storeys need three dimensions: give a list of grids, one for each storey")
    return read_array([[list(row) for row in array.row(at, array.values)] for at in range(array.height)])


def _character_rows(array: CellArray, glyphs: list[str]) -> list[str]:
    """An array's rows as strings, given the one character that stands for each of its values."""
    if isinstance(array.indices, bytes) and (characters := "".join(glyphs)).isascii():
        text = array.indices.translate(characters.encode().ljust(BYTE_VALUES)).decode()
        return [text[top : top + array.width] for top in range(0, len(text), array.width)]
    return ["".join(array.row(at, glyphs)) for at in range(array.height)]
