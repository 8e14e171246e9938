"""The maze as it was solved, as a text that reads back with the same walls, ends, costs and rules.

Any change can tip the reading of a maze. So its versions are tried in turn, from the one nearest to the
user's text to the one that spells everything out, and the first that reads back is kept.
"""

import re
from collections.abc import Iterator
from enum import Flag, auto
from itertools import compress

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import SOLID_GLYPHS
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze, Rules
from gridwalk.maze.reading import End, MazeReading, TextLayout
from gridwalk.maze.solution import Solution
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import facts
from gridwalk.maze.write.afresh import as_number, cost_table, redrawn
from gridwalk.maze.write.overlay import Overlay
from gridwalk.maze.write.palette import Palette, is_code
from gridwalk.maze.write.steps import directions_of

STURDY = 20_000  # squares: in a larger maze, a route is too small a part to tip the reading
MOST_STARRED = 40_000  # squares: a larger grid of costs is left as it is, with directions below
PLAIN_MARKS = {"start": "S", "goal": "E"}
PLAIN_KEY = [LegendEntry("#", "wall", 0), LegendEntry(".", "floor", 0)]


class Show(Flag):
    """What a version holds."""

    ROUTE = auto()  # drawn in; without this it is given as directions
    OWN_MARKS = auto()  # on the ends that the text has a mark for
    NEW_MARKS = auto()  # on the other ends
    POSITIONS = auto()  # of the ends that have no mark
    KEY = auto()


AS_GIVEN = Show.ROUTE | Show.OWN_MARKS
MARKED = AS_GIVEN | Show.NEW_MARKS | Show.POSITIONS
STATED = AS_GIVEN | Show.POSITIONS
SPELLED_OUT = Show.POSITIONS | Show.KEY
UNDRAWN = Show.OWN_MARKS | Show.POSITIONS
VERSIONS = (AS_GIVEN, MARKED, STATED, STATED | Show.KEY, SPELLED_OUT | Show.ROUTE, UNDRAWN, SPELLED_OUT)


def draw_route(reading: MazeReading, solution: Solution) -> str:
    """The maze's own text with the route, its ends and any painted walls, ending in a line end.

    A notation that cannot hold them is redrawn in one that can. The contest has its own form of answer.
    """
    export = Export(reading, solution)
    if reading.contest and export.layout:
        return export.for_contest(export.layout)
    if export.is_plain():
        return next(export.versions())
    tried = set()
    for text in export.versions():
        if text not in tried and export.is_held_by(text):
            return text
        tried.add(text)
    return export.marked()  # such as a single row, which is hardly a maze


class Export:
    """The ways to write one solved maze."""

    def __init__(self, reading: MazeReading, solution: Solution) -> None:
        self._read, self._maze, self._path = reading, solution.maze, solution.cells
        self._solution, self.layout = solution, reading.layout()
        understood = solution.understood
        self._ends = {
            "start": _as_used(understood.start, self._path[:1]),
            "goal": _as_used(understood.goal, self._path[-1:]),
        }
        self._has_numbers = bool(self._maze.weights) and all(entry.cost is None for entry in reading.legend)
        self._kept = set[int]()  # squares whose glyphs give a rule
        if self._maze.has_rules:
            from gridwalk.maze.write.rule_facts import ruled_cells

            self._kept = set(map(self._maze.square, ruled_cells(self._maze)))
        if self._maze.rules.open_ended:
            del self._ends["goal"]

    def versions(self) -> Iterator[str]:
        """Each way to write it, best first."""
        layout = self.layout
        if (
            layout
            and self._has_numbers
            and not (self._kept or self._maze.rules.storeys > 1)
            and not is_code(layout.sheet)
            and len(self._maze.squares) <= MOST_STARRED
        ):
            separator = layout.sheet.separator.strip(" |")
            yield from (self._afresh(show, separator) for show in (AS_GIVEN, STATED, STATED | Show.KEY))
        if layout:
            yield from (self._in_own_text(layout, show) for show in VERSIONS)
        yield from (
            self._afresh(show) for show in (MARKED, MARKED | Show.KEY, SPELLED_OUT | Show.ROUTE, SPELLED_OUT)
        )

    def marked(self) -> str:
        """The version that shows a person the most."""
        return self._in_own_text(self.layout, MARKED) if self.layout else self._afresh(MARKED)

    def is_plain(self) -> bool:
        """Whether a large maze with unmistakable walls only gains a route, and so needs no reading back."""
        read, maze = self._read, self._maze
        walls = [entry.glyph for entry in read.legend if entry.role == "wall"]
        return (
            len(maze.squares) > STURDY
            and not (read.told or maze.weights or maze.has_rules)
            and (maze.squares, maze.moves) == (read.walls.squares, read.walls.moves)
            and all(end.source in ("mark", "door", "corner") for end in self._ends.values())
            and (maze.thin or (len(walls) == 1 and walls[0] in SOLID_GLYPHS))
        )

    def for_contest(self, layout: TextLayout) -> str:
        """The route in dots and nothing else."""
        if not self._path:
            return "no solution!\n"
        overlay = Overlay(layout, self._maze)
        overlay.fill({square: "X "[self._maze.squares[square]] for square in self._painted()})
        overlay.fill(dict.fromkeys(self._maze.covered(self._path), "."))
        return overlay.text(layout.sheet.frame)

    def is_held_by(self, text: str) -> bool:
        """Whether a text reads as this maze. A door may come back narrower, if it keeps the cell in use."""
        try:
            [first, *more] = read_mazes(text)
        except PuzzleError:
            return False
        back = first.maze._replace(rules=first.walls.rules._replace(open_ended=first.goal.source == "last"))
        maze = self._maze
        pairs = zip(self._ends.values(), (back.starts, back.goals), (maze.starts, maze.goals), strict=False)
        return (
            not more
            and (back.width, back.thin, back.squares) == (maze.width, maze.thin, maze.squares)
            and all({*end.cells} <= {*found} <= {*cells} for end, found, cells in pairs)
            and back.moves == maze.moves
            and _in_force(back.rules) == _in_force(maze.rules)
            and (back.weights == maze.weights or _costs(back) == _costs(maze))
        )

    def _in_own_text(self, layout: TextLayout, show: Show) -> str:
        """A version in the user's notation."""
        maze, palette, overlay = self._maze, Palette(self._read, layout.sheet), Overlay(layout, self._maze)
        if self._has_numbers or maze.rules.heights:
            show &= ~Show.ROUTE
        marks = self._marks(show, palette.marks)
        as_they_were = Show.OWN_MARKS in show and all(end.source != "chosen" for end in self._ends.values())
        stale = palette.old_route + ([] if as_they_were else palette.own("start") + palette.own("goal"))
        bared = [square for glyph in stale for square in overlay.lift(glyph)]
        overlay.fill({square: palette.at(square, maze) for square in (*bared, *self._painted())})
        standing = {square for square in self._own_marks() if as_they_were}
        drawn = dict.fromkeys(self._route(show), palette.pen) | marks
        overlay.fill({square: drawn[square] for square in drawn.keys() - standing}, centred=True)
        legend = [entry for entry in self._read.legend if entry.glyph not in stale]
        legend += [LegendEntry(palette.pen, "floor", 0)] * bool(self._route(show))
        if self._has_numbers and Show.KEY in show:
            legend = [entry for entry in legend if entry.role != "floor"] + _priced(maze)
        text = overlay.text(facts.restated(layout.sheet.frame, self._moved_statements()))
        implied = 4 if self._read.walls.moves == "slide" else self._read.walls.moves
        return text + facts.beside(layout.sheet, self._facts(show, marks, legend, implied))

    def _afresh(self, show: Show, separator: str = "") -> str:
        """A version in a notation that can hold any maze of its kind."""
        maze, marks = self._maze, self._marks(show, PLAIN_MARKS)
        if maze.weights and not maze.thin:
            route = {*self._covered(show)}
            text, legend = cost_table(maze, marks, route, separator), _priced(maze)
        else:
            text, legend = redrawn(maze, dict.fromkeys(self._route(show), "*") | marks), PLAIN_KEY
        return text + facts.beside(None, self._facts(show, marks, [] if maze.thin else legend, 4))

    def _route(self, show: Show) -> list[int]:
        """The squares to draw the route in. One that costs more or less than a step keeps its glyph."""
        return [at for at in self._covered(show) if self._maze.squares[at] and self._is_bare(at)]

    def _covered(self, show: Show) -> list[int]:
        """The squares that the route passes, if it is to be drawn."""
        strokes = self._solution.story.strokes if self._maze.has_rules else [self._path]
        return [at for stroke in strokes for at in self._maze.covered(stroke)] if Show.ROUTE in show else []

    def _is_bare(self, square: int) -> bool:
        """Whether a square's glyph gives neither a cost nor a rule, so that another can take its place."""
        weights = self._maze.weights
        return square not in self._kept and (not weights or weights[square] == 1)

    def _marks(self, show: Show, glyphs: dict[str, str]) -> dict[int, str]:
        """The marks by square. A mark cannot stand on a cost, nor on the other end."""
        maze, marks = self._maze, dict[int, str]()
        for name, old in zip(self._ends, (self._read.start, self._read.goal), strict=False):
            squares = [maze.square(cell) for cell in self._ends[name].cells]
            fits = all(at not in marks and self._is_bare(at) for at in squares)
            fits &= not maze.rules.heights or self._ends[name].source == "mark"
            if fits and (Show.OWN_MARKS if old.source == "mark" else Show.NEW_MARKS) in show:
                marks |= dict.fromkeys(squares, glyphs[name])
        return marks

    def _own_marks(self) -> Iterator[int]:
        """The squares that the text marks."""
        marked = (end for end in (self._read.start, self._read.goal) if end.source == "mark")
        return (self._maze.square(cell) for end in marked for cell in end.cells)

    def _facts(
        self, show: Show, marks: dict[int, str], legend: list[LegendEntry], moves: object
    ) -> Iterator[str]:
        """The lines that go beside a drawing, whose notation implies some `moves`."""
        if Show.KEY in show:
            yield from facts.key(legend)
        shared = len({end.cells for end in self._ends.values()}) < len(self._ends)
        for name, end in self._ends.items() if Show.POSITIONS in show else ():
            if self._maze.square(end.cells[0]) not in marks or (shared and name == "goal"):
                yield facts.position(name, self._maze.position(end.cells[0]))
        if self._maze.moves != moves:
            yield f"moves = {self._maze.moves}"
        if self._maze.has_rules:
            from gridwalk.maze.write import rule_facts

            yield from rule_facts.settings(self._maze)
            yield from rule_facts.roles(legend if self._read.told or show & SPELLED_OUT else ())
        if (Show.ROUTE not in show or self._maze.has_rules) and len(self._path) > 1:
            yield f"route = {directions_of(self._solution)}"

    def _moved_statements(self) -> dict[Cell, Cell]:
        """The new cell for each position that the text gives and the user has changed."""
        pairs = zip((self._read.start, self._read.goal), self._ends.values(), strict=False)
        return {
            old.cells[0]: new.cells[0]
            for old, new in pairs
            if (old.source, new.source) == ("stated", "chosen")
        }

    def _painted(self) -> list[int]:
        """The squares that differ from the text."""
        old, new = self._read.walls.squares, self._maze.squares
        differs = b"" if old == new else (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(old))
        return [found.start() for found in re.finditer(b"\1", differs)]


def _as_used(end: End, used: list[Cell]) -> End:
    """An end with the cell that the route uses first. Only marks keep their other cells."""
    cells = tuple(dict.fromkeys((*used, *end.cells)))
    return end._replace(cells=cells if end.source == "mark" else cells[:1])


def _in_force(rules: Rules) -> Rules:
    """Some rules without the names of their locks, as a key that was painted over leaves no name behind."""
    locks = [lock._replace(key_name="", door_name="") for lock in rules.locks if lock.keys or lock.doors]
    return rules._replace(locks=tuple(sorted(locks)))


def _costs(maze: Maze) -> list[float]:
    """The cost of each open square."""
    return list(compress(maze.weights or b"\1" * len(maze.squares), maze.squares))


def _priced(maze: Maze) -> list[LegendEntry]:
    """The legend of a table of costs, if they are few enough to be taken for a code."""
    costs = sorted(set(_costs(maze)))
    legend = [LegendEntry(as_number(cost), "floor", 0, cost=cost) for cost in costs]
    return legend if len(legend) <= facts.MOST_KEYED else []
