"""Drawing in the user's own text: `Palette` chooses glyphs that suit it, and `Overlay` puts them in."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from gridwalk.maze.glyphs import is_wide
from gridwalk.maze.legend import Role
from gridwalk.maze.model import Maze, number_as_text
from gridwalk.maze.reading import MazeReading, MazeText, TextLayout

ROUTE_GLYPHS = "*•o~@x%&=§"
WIDE_ROUTE_GLYPHS = "🟡🔵🟣👣🔶"
NUMBER_ROUTE_GLYPHS = "8795643"
ARROWS = range(0x2190, 0x2300)  # route glyphs of last resort
# What a text that lacks one gets for each role, in order of choice
PLAIN_GLYPHS: dict[str, Iterable[str]] = {
    "wall": "#X█",
    "floor": ".",
    "start": "SA",
    "goal": "EGB",
    "route": ROUTE_GLYPHS,
}
WIDE_GLYPHS = {"wall": "⬛🧱", "floor": "⬜🌿", "start": "🟢🟩", "goal": "🔴🟥", "route": WIDE_ROUTE_GLYPHS}
NUMBER_GLYPHS = {"wall": "19", "floor": "01", "start": "245", "goal": "395", "route": NUMBER_ROUTE_GLYPHS}
HORIZONTAL, VERTICAL = "-=—–─━═", "|¦│┃║I!:"  # the strokes of thin walls


def is_code(sheet: MazeText) -> bool:
    """Whether a maze's rows stand in brackets or quotes, as in source code."""
    return bool(sheet.frame) and sheet.frame[0].rstrip().endswith(tuple("[{(\"'`"))


class Palette:
    """The glyphs to draw walls, floor, ends and the route with: the text's own, or else unused ones."""

    def __init__(self, reading: MazeReading, sheet: MazeText) -> None:
        self._maze = maze = reading.walls
        legend = reading.legend
        self._takes_only_numbers = (
            is_code(sheet) and sheet.separator and sheet.rows[0].lstrip()[:1] not in "\"'"
        )
        wide = any(is_wide(entry.glyph) for entry in legend[:2])
        self._candidates = (
            NUMBER_GLYPHS if self._takes_only_numbers else WIDE_GLYPHS if wide else PLAIN_GLYPHS
        )
        floors = [entry.glyph for entry in legend if entry.meaning == "floor" and entry.cost is None]
        usual_route_glyphs = [*self._candidates["route"]][:2]
        is_bare = not maze.weights and not {*floors} <= {*usual_route_glyphs}
        self.old_route_glyphs = [
            glyph for glyph in floors if is_bare and glyph in usual_route_glyphs
        ]  # of an earlier export
        self._legend = [entry for entry in legend if entry.glyph not in self.old_route_glyphs]
        self._used = {entry.glyph for entry in self._legend}
        self.floor = " " if maze.thin else self._own_or_new("floor")
        self.wall = (
            "-1"
            if maze.weights and self._takes_only_numbers and not self.own_glyphs("wall")
            else self._own_or_new("wall")
        )
        self.marks = {"start": self._own_or_new("start"), "goal": self._own_or_new("goal")}
        self.route_glyph = self._new_glyph("route")
        self._strokes = [self._stroke(choice) for choice in ("+┼", HORIZONTAL, VERTICAL, "#")]

    def own_glyphs(self, role: Role) -> list[str]:
        """The glyphs that the user's text has for a role, commonest first.

        Those with a cost or a rule are left out, as is the route of an earlier export.
        """
        return [entry.glyph for entry in self._legend if entry.meaning == role and entry.cost is None]

    def bare_glyph(self, square: int, maze: Maze) -> str:
        """The glyph that shows the square at an index of `maze` with no route or mark on it.

        It is that of a wall or of floor or, where the maze has them, the square's cost or height.
        """
        if maze.squares[square] and maze.rules.heights:
            return self._glyph_of_height(maze.rules.heights[square] or 0)
        if maze.squares[square]:
            return self._glyph_of_cost(maze.weights[square]) if maze.weights else self.floor
        row, col = divmod(square, maze.width)
        return self._strokes[row % 2 * 2 + col % 2] if maze.thin else self.wall

    def _glyph_of_cost(self, cost: float) -> str:
        """The glyph for floor with some cost: the legend's own for that cost, if it has one.

        Otherwise it is the number itself if the floor is written in digits, or else the plain floor glyph.
        """
        named = [entry.glyph for entry in self._legend if entry.role == "floor" and entry.cost == cost]
        return named[0] if named else number_as_text(cost) if self.floor[-1].isdigit() else self.floor

    def _glyph_of_height(self, height: float) -> str:
        """The glyph for floor of some height: a letter from "a" if the text uses those, or a number."""
        return chr(ord("a") + int(height)) if self.floor.islower() else number_as_text(height)

    def _own_or_new(self, role: Role) -> str:
        """The text's commonest glyph for a role, or else an unused one, which is then reserved."""
        return next(iter(self.own_glyphs(role)), "") or self._new_glyph(role)

    def _new_glyph(self, purpose: str) -> str:
        """A glyph for a role, or for "route", that the text does not use. It counts as used from now on."""
        choice = chain(self._candidates[purpose], PLAIN_GLYPHS[purpose], map(chr, ARROWS))
        self._used.add(glyph := next(glyph for glyph in choice if glyph not in self._used))
        return glyph

    def _stroke(self, choice: str) -> str:
        """The commonest of the text's wall glyphs that is among the characters of `choice`.

        `choice` has the ways to draw one kind of stroke, such as a vertical wall. Its first is the default.
        """
        return next((glyph for glyph in self.own_glyphs("wall") if glyph in choice), choice[0])


QUOTES = "\"'"


class Overlay:
    """A copy of a maze's rows of text, in which squares can be given new glyphs while all else stays."""

    def __init__(self, layout: TextLayout, maze: Maze) -> None:
        self._layout, self._maze, self._rows = layout, maze, list(layout.maze_text.rows)
        self._has_wide_rooms = maze.thin and bool(
            layout.lefts
        )  # a glyph stands anywhere in its square, or outside

    def text(self, frame: Sequence[str]) -> str:
        """The rows, as they now are, joined into one text that ends in a line end.

        `frame` has what stands before each row and after the last, such as the brackets of an array. If it is
        empty, the rows are simply put on lines of their own.
        """
        pairs = zip(frame or ["", *"\n" * len(self._rows)], [*self._rows, ""], strict=True)
        return "".join(piece for pair in pairs for piece in pair).strip("\n") + "\n"

    def erase(self, glyph: str) -> list[int]:
        """Begin to remove a glyph from the maze, and return the squares that the caller must still `fill`.

        Usually the rows stay as they are, and the indices of the squares that hold the glyph are returned. In
        a drawing of thin walls, where a glyph may stand anywhere, it is replaced by spaces here, and none is
        returned.
        """
        if self._has_wide_rooms:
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
        """Write glyphs into the rows. `glyphs` maps the index of a square to its new glyph.

        In a drawing of thin walls a glyph is repeated across its square's width, or with `centred` is put
        once in the middle.
        """
        by_row: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for square, glyph in glyphs.items():
            row, col = self._row_and_column(square)
            by_row[row][col] = glyph
        layout, rows = self._layout, self._rows
        for row, new in by_row.items():
            for at in range(layout.tops[row], layout.tops[row + 1]):
                if not layout.lefts:
                    rows[at] = _with_cells(rows[at], new, layout.maze_text.separator)
                elif self._has_wide_rooms:
                    rows[at] = _with_strokes(rows[at], new, layout.lefts, centred)
                else:
                    rows[at] = _with_blocks(rows[at], new, layout.lefts, layout.fill)

    def _row_and_column(self, square: int) -> tuple[int, int]:
        """The row and the column, in squares, at which the user's text has the square with some index.

        Storeys stand side by side in the maze, but one under another in the text.
        """
        maze = self._maze
        row, col = divmod(square, maze.width)
        storey, col = divmod(col, maze.storey_pitch) if maze.rules.storeys > 1 else (0, col)
        return storey * maze.height + row, col

    def _square(self, row: int, col: int) -> int:
        """The index in the maze of the square that the user's text has at a row and a column of squares.

        Storeys lie one under another in the text, but side by side in the maze.
        """
        storey, row = divmod(row, self._maze.height)
        return row * self._maze.width + storey * self._maze.storey_pitch + col

    def _columns_of(self, glyph: str, row: str) -> Iterator[int]:
        """The columns, counted in squares rather than characters, at which a row of text has a glyph."""
        if lefts := self._layout.lefts:
            return (bisect_right(lefts, found.start()) - 1 for found in re.finditer(re.escape(glyph), row))
        cells = map(str.strip, _cells(row, self._layout.maze_text.separator))
        return (col for col, cell in enumerate(cells) if cell == _quoted_like(cell, glyph))


def _with_blocks(row: str, glyphs: Mapping[int, str], lefts: Sequence[int], fill: int) -> str:
    """A row of a block maze's text with some squares replaced. `glyphs` maps a column to its new glyph.

    Column n begins at character `lefts[n]`, and its glyph is repeated to take up `fill` characters. A row
    that is too short is padded with spaces.
    """
    chars = list(row.ljust(lefts[max(glyphs)] + fill))
    for col, glyph in glyphs.items():
        chars[lefts[col] : lefts[col] + fill] = (glyph * fill)[:fill]
    return "".join(chars)


def _with_strokes(row: str, glyphs: Mapping[int, str], lefts: Sequence[int], centred: bool) -> str:
    """A row of a thin maze's text with some squares replaced. `glyphs` maps a column to its new glyph.

    Column n runs from character `lefts[n]` up to `lefts[n + 1]`. The glyph is repeated across that, or with
    `centred` replaces only the middle character.
    """
    chars = list(row.ljust(lefts[max(glyphs) + 1]))
    for col, glyph in glyphs.items():
        left, right = lefts[col], lefts[col + 1]
        if centred:
            chars[(left + right - 1) // 2] = glyph
        else:
            chars[left:right] = glyph * (right - left)
    return "".join(chars)


def _with_cells(row: str, glyphs: Mapping[int, str], separator: str) -> str:
    """A row of separated cells with some replaced. `glyphs` maps a column to its new glyph.

    A cell keeps its quotes, and its width if the glyph fits: `0, '1', 0` can become `0, '*', 0`.
    """
    cells = _cells(row, separator)
    cells += [""] * (max(glyphs) + 1 - len(cells))
    for col, glyph in glyphs.items():
        if old := cells[col].strip():
            cells[col] = cells[col].replace(old, _quoted_like(old, glyph).rjust(len(old)))
        else:
            cells[col] = glyph.center(len(cells[col]))
    return separator.strip(" ").join(cells)


def _cells(row: str, separator: str) -> list[str]:
    """A row split at a separator, with each cell keeping the spaces round it. " " means any whitespace."""
    return re.findall(r"\s*\S+\s*$|\s*\S+", row) if separator == " " else row.split(separator.strip(" "))


def _quoted_like(cell: str, glyph: str) -> str:
    """A glyph in the same quotes as the text of `cell`, or bare if that has none."""
    return cell[0] + glyph + cell[0] if len(cell) > 1 and cell[0] in QUOTES else glyph
