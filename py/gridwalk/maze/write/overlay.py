"""The user's own text, with new glyphs in some of its squares and all else as it was."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from gridwalk.maze.model import Maze
from gridwalk.maze.reading import TextLayout

QUOTES = "\"'"


class Overlay:
    """The rows of a sheet, to be drawn in."""

    def __init__(self, layout: TextLayout, maze: Maze) -> None:
        self._layout, self._maze, self._rows = layout, maze, list(layout.sheet.rows)
        self._roomy = maze.thin and bool(layout.lefts)  # a glyph stands anywhere in its square, or outside

    def text(self, frame: Sequence[str]) -> str:
        """The rows, each after its piece of the frame if there is one, ending in a line end."""
        pairs = zip(frame or ["", *"\n" * len(self._rows)], [*self._rows, ""], strict=True)
        return "".join(piece for pair in pairs for piece in pair).strip("\n") + "\n"

    def lift(self, glyph: str) -> list[int]:
        """The squares that hold a glyph, to be filled with floor. Between thin walls it is wiped at once."""
        if self._roomy:
            self._rows = [row.replace(glyph, " " * len(glyph)) for row in self._rows]
            return []
        tops = self._layout.tops
        return [
            self._square(bisect_right(tops, at) - 1, col)
            for at in range(tops[0], tops[-1])
            if glyph in self._rows[at]
            for col in self._columns_of(glyph, self._rows[at])
            if 0 <= col < self._maze.width
        ]

    def fill(self, glyphs: Mapping[int, str], centred: bool = False) -> None:
        """Put glyphs in squares: from side to side or, if `centred` between thin walls, just once."""
        by_row: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for square, glyph in glyphs.items():
            row, col = self._place(square)
            by_row[row][col] = glyph
        layout, rows = self._layout, self._rows
        for row, new in by_row.items():
            for at in range(layout.tops[row], layout.tops[row + 1]):
                if not layout.lefts:
                    rows[at] = _with_cells(rows[at], new, layout.sheet.separator)
                elif self._roomy:
                    rows[at] = _with_strokes(rows[at], new, layout.lefts, centred)
                else:
                    rows[at] = _with_blocks(rows[at], new, layout.lefts, layout.fill)

    def _place(self, square: int) -> tuple[int, int]:
        """A square's row and column in the sheet, where storeys lie one under another."""
        maze = self._maze
        row, col = divmod(square, maze.width)
        storey, col = divmod(col, maze.storey_pitch) if maze.rules.storeys > 1 else (0, col)
        return storey * maze.height + row, col

    def _square(self, row: int, col: int) -> int:
        """The square at a row and a column of the sheet."""
        storey, row = divmod(row, self._maze.height)
        return row * self._maze.width + storey * self._maze.storey_pitch + col

    def _columns_of(self, glyph: str, row: str) -> Iterator[int]:
        """The columns of squares in which a row has a glyph."""
        if lefts := self._layout.lefts:
            return (bisect_right(lefts, found.start()) - 1 for found in re.finditer(re.escape(glyph), row))
        cells = map(str.strip, _cells(row, self._layout.sheet.separator))
        return (col for col, cell in enumerate(cells) if cell == _quoted_like(cell, glyph))


def _with_blocks(row: str, glyphs: Mapping[int, str], lefts: Sequence[int], fill: int) -> str:
    """A row of blocks in fixed columns, with new glyphs in some."""
    chars = list(row.ljust(lefts[max(glyphs)] + fill))
    for col, glyph in glyphs.items():
        chars[lefts[col] : lefts[col] + fill] = (glyph * fill)[:fill]
    return "".join(chars)


def _with_strokes(row: str, glyphs: Mapping[int, str], lefts: Sequence[int], centred: bool) -> str:
    """A row of thin walls and rooms, with new glyphs in some."""
    chars = list(row.ljust(lefts[max(glyphs) + 1]))
    for col, glyph in glyphs.items():
        left, right = lefts[col], lefts[col + 1]
        if centred:
            chars[(left + right - 1) // 2] = glyph
        else:
            chars[left:right] = glyph * (right - left)
    return "".join(chars)


def _with_cells(row: str, glyphs: Mapping[int, str], separator: str) -> str:
    """A row of parted cells with new glyphs in some, keeping their quotes and their width."""
    cells = _cells(row, separator)
    cells += [""] * (max(glyphs) + 1 - len(cells))
    for col, glyph in glyphs.items():
        if old := cells[col].strip():
            cells[col] = cells[col].replace(old, _quoted_like(old, glyph).rjust(len(old)))
        else:
            cells[col] = glyph.center(len(cells[col]))
    return separator.strip(" ").join(cells)


def _cells(row: str, separator: str) -> list[str]:
    """A row's cells, with the spaces round them."""
    return re.findall(r"\s*\S+\s*$|\s*\S+", row) if separator == " " else row.split(separator.strip(" "))


def _quoted_like(cell: str, glyph: str) -> str:
    """A glyph in the quotes that a cell has, if any."""
    return cell[0] + glyph + cell[0] if len(cell) > 1 and cell[0] in QUOTES else glyph
