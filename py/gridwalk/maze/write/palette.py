"""The glyphs to draw with in a user's text: its own where it has them, and else ones that suit it."""

from collections.abc import Iterable
from itertools import chain

from gridwalk.maze.glyphs import is_wide
from gridwalk.maze.legend import Role
from gridwalk.maze.model import Maze
from gridwalk.maze.reading import MazeReading, MazeText
from gridwalk.maze.write.afresh import as_number

PENS = "*•o~@x%&=§"
WIDE_PENS = "🟡🔵🟣👣🔶"
NUMBER_PENS = "8795643"
ARROWS = range(0x2190, 0x2300)  # pens of last resort
# What a text that lacks one gets for each role, in order of choice
PLAIN: dict[str, Iterable[str]] = {"wall": "#X█", "floor": ".", "start": "SA", "goal": "EGB", "pen": PENS}
WIDE = {"wall": "⬛🧱", "floor": "⬜🌿", "start": "🟢🟩", "goal": "🔴🟥", "pen": WIDE_PENS}
NUMBERS = {"wall": "19", "floor": "01", "start": "245", "goal": "395", "pen": NUMBER_PENS}
LEVEL, UPRIGHT = "-=—–─━═", "|¦│┃║I!:"  # the strokes of thin walls


def is_code(sheet: MazeText) -> bool:
    """Whether the rows stand in brackets or quotes."""
    return bool(sheet.frame) and sheet.frame[0].rstrip().endswith(tuple("[{(\"'`"))


class Palette:
    """A glyph for each purpose, none of which the text uses for another."""

    def __init__(self, reading: MazeReading, sheet: MazeText) -> None:
        self._maze = maze = reading.walls
        legend = reading.legend
        self._takes_only_numbers = (
            is_code(sheet) and sheet.separator and sheet.rows[0].lstrip()[:1] not in "\"'"
        )
        wide = any(is_wide(entry.glyph) for entry in legend[:2])
        self._spare = NUMBERS if self._takes_only_numbers else WIDE if wide else PLAIN
        floors = [entry.glyph for entry in legend if entry.meaning == "floor" and entry.cost is None]
        first_pens = [*self._spare["pen"]][:2]
        is_bare = not maze.weights and not {*floors} <= {*first_pens}
        self.old_route = [
            glyph for glyph in floors if is_bare and glyph in first_pens
        ]  # of an earlier export
        self._legend = [entry for entry in legend if entry.glyph not in self.old_route]
        self._used = {entry.glyph for entry in self._legend}
        self.floor = " " if maze.thin else self._glyph("floor")
        self.wall = (
            "-1"
            if maze.weights and self._takes_only_numbers and not self.own("wall")
            else self._glyph("wall")
        )
        self.marks = {"start": self._glyph("start"), "goal": self._glyph("goal")}
        self.pen = self._unused("pen")
        self._strokes = [self._stroke(choice) for choice in ("+┼", LEVEL, UPRIGHT, "#")]

    def own(self, role: Role) -> list[str]:
        """The text's glyphs for a role, commonest first."""
        return [entry.glyph for entry in self._legend if entry.meaning == role and entry.cost is None]

    def at(self, square: int, maze: Maze) -> str:
        """The glyph for a square with nothing on it."""
        if maze.squares[square] and maze.rules.heights:
            return self._of_height(maze.rules.heights[square] or 0)
        if maze.squares[square]:
            return self._of_cost(maze.weights[square]) if maze.weights else self.floor
        row, col = divmod(square, maze.width)
        return self._strokes[row % 2 * 2 + col % 2] if maze.thin else self.wall

    def _of_cost(self, cost: float) -> str:
        """The glyph of floor that costs so much."""
        named = [entry.glyph for entry in self._legend if entry.role == "floor" and entry.cost == cost]
        return named[0] if named else as_number(cost) if self.floor[-1].isdigit() else self.floor

    def _of_height(self, height: float) -> str:
        """The letter or the number of floor that is so high."""
        return chr(ord("a") + int(height)) if self.floor.islower() else as_number(height)

    def _glyph(self, role: Role) -> str:
        """The text's glyph for a role, or else a new one."""
        return next(iter(self.own(role)), "") or self._unused(role)

    def _unused(self, purpose: str) -> str:
        """A new glyph, which counts as used from now on."""
        choice = chain(self._spare[purpose], PLAIN[purpose], map(chr, ARROWS))
        self._used.add(glyph := next(glyph for glyph in choice if glyph not in self._used))
        return glyph

    def _stroke(self, choice: str) -> str:
        """The stroke that the text's thin walls use, of some that run the same way."""
        return next((glyph for glyph in self.own("wall") if glyph in choice), choice[0])
