"""A list of the cells that are wall, under a name that says so, in a field of a stated size."""

import re
from collections.abc import Iterator

from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.maze.text.clues import DECLARED
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.notes import PAIR, WORDS
from gridwalk.text.cells.grid import check_size


def propose(draft: Draft) -> Iterator[Plan]:
    size, sheet = draft.notes.size, draft.sheet
    if not size or not re.search(rf"(?i)(?:{WORDS['wall']})\W*$", sheet.before[-60:]):
        return
    cells = [list(map(int, re.findall(r"\d{1,9}", row))) for row in sheet.rows]
    x_first = not re.search(r"(?i)\brows\b", sheet.before)
    if all(len(cell) == PAIR and cell[0] < size[0] and cell[1] < size[1] for cell in cells):
        rows, cols = size[::-1] if x_first else size
        check_size(rows, cols)
        squares = bytearray([FLOOR]) * (rows * cols)
        for row, col in (cell[::-1] if x_first else cell for cell in cells):
            squares[row * cols + col] = WALL
        yield Plan(
            "a list of walls", lambda: Maze(cols, rows, bytes(squares)), {DECLARED: 1}, x_first=x_first
        )
