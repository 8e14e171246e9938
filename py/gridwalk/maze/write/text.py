"""The maze as it was solved, as a text that reads back with the same walls, ends, costs and rules.

Any change can tip the reading of a maze. So its versions are tried in turn, from the one nearest to the
user's text to the one that spells everything out, and the first that reads back is kept.
"""

import re
from collections.abc import Iterator
from enum import Flag, auto
from itertools import compress

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.maze.changes import UserChanges
from gridwalk.maze.glyphs import SOLID_GLYPHS
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze, RuleValues, number_as_text
from gridwalk.maze.reading import End, MazeReading, TextLayout
from gridwalk.maze.solution import Solution
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write.overlay import Overlay, Palette, is_code
from gridwalk.maze.write.plain_text import (
    MAX_KEY_GLYPHS,
    cost_table,
    key_lines,
    lines_beside,
    position_line,
    redrawn,
    with_positions_moved,
)
from gridwalk.maze.write.steps import directions_of

MIN_UNCHECKED_SQUARES = 20_000  # squares: in a larger maze, a route is too small a part to tip the reading
MAX_CHECKED_TARGETS = 10  # with more things to collect, an export is not solved again to see if it is sure
MAX_STARRED_SQUARES = 40_000  # squares: a larger grid of costs is left as it is, with directions below
PLAIN_MARKS = {"start": "S", "goal": "E"}
PLAIN_KEY = [LegendEntry("#", "wall", 0), LegendEntry(".", "floor", 0)]


class Parts(Flag):
    """What one version of the exported text holds, besides the walls."""

    ROUTE = auto()  # the route, drawn in; without this it is given as directions
    OWN_MARKS = auto()  # marks on the ends that the user's text marks
    NEW_MARKS = auto()  # marks on the ends that the user's text does not mark
    POSITIONS = auto()  # a line such as `start = (0, 3)` for each end that has no mark
    KEY = auto()  # lines that say what each glyph means
    DIRECTIONS = auto()  # the route in words even if it is drawn, by which the reader knows an export


AS_GIVEN = Parts.ROUTE | Parts.OWN_MARKS
MARKED = AS_GIVEN | Parts.NEW_MARKS | Parts.POSITIONS
STATED = AS_GIVEN | Parts.POSITIONS
SPELLED_OUT = Parts.POSITIONS | Parts.KEY
UNDRAWN = Parts.OWN_MARKS | Parts.POSITIONS
VERSIONS = (
    *(AS_GIVEN, MARKED, STATED, MARKED | Parts.DIRECTIONS, MARKED | Parts.KEY, STATED | Parts.KEY),
    STATED | Parts.KEY | Parts.DIRECTIONS,
    *(SPELLED_OUT | Parts.ROUTE, UNDRAWN, SPELLED_OUT),
)


def draw_route(reading: MazeReading, solution: Solution) -> str:
    """The user's own text of a maze, with the route, its ends and any painted walls drawn in.

    Several versions are tried, and the first that reads back as the same maze, and is sure, is returned. It
    may have lines of notes under it, or be redrawn in a standard notation. A contest maze gets the contest's
    form of answer. The text ends in a line end.
    """
    export = TextExporter(reading, solution)
    if reading.contest and export.layout:
        return export.for_contest(export.layout)
    if export.needs_no_check():
        return next(export.versions())
    tried, first_faithful = set(), ""
    for at, text in enumerate(export.versions()):
        if first_faithful and at == len(VERSIONS) and export.layout and is_code(export.layout.maze_text):
            break  # code must stay code, and all further versions are redrawn
        if text not in tried and (back := export.read_back(text)):
            if back.walls.height == 1 or export.is_sure(back):  # a single row is too little to be sure of
                return text
            first_faithful = first_faithful or text
        tried.add(text)
    return first_faithful or export.most_explicit_version()  # such as a single row, which is hardly a maze


class TextExporter:
    """Writes one solved maze as text in several versions, and checks whether a version reads back."""

    def __init__(self, reading: MazeReading, solution: Solution) -> None:
        self._read, self._maze, self._path = reading, solution.maze, solution.cells
        self._solution, self.layout = solution, reading.layout()
        understood = solution.understood
        self._ends = {
            "start": _with_used_cell_first(understood.start, self._path[:1]),
            "goal": _with_used_cell_first(understood.goal, self._path[-1:] * solution.reaches_goal),
        }
        self._cells_are_costs = bool(self._maze.weights) and all(
            entry.cost is None for entry in reading.legend
        )
        self._rule_squares = set[int]()  # squares whose glyphs give a rule
        if self._maze.has_rules:
            self._rule_squares = set(
                map(self._maze.square_index, lazy.rules.cells_with_rule_glyphs(self._maze))
            )
        if self._maze.rules.open_ended:
            del self._ends["goal"]

    def versions(self) -> Iterator[str]:
        """Each version of the text, from the nearest to the user's own to the most spelled out."""
        layout = self.layout
        if (
            layout
            and self._cells_are_costs
            and not (self._rule_squares or self._maze.rules.storeys > 1)
            and not is_code(layout.maze_text)
            and len(self._maze.squares) <= MAX_STARRED_SQUARES
        ):
            separator = layout.maze_text.separator.strip(" |")
            tables = AS_GIVEN, STATED, STATED | Parts.DIRECTIONS, STATED | Parts.KEY | Parts.DIRECTIONS
            yield from (self._redrawn(parts, separator) for parts in tables)
        if layout:
            yield from (self._in_own_text(layout, parts) for parts in VERSIONS)
        yield from (
            self._redrawn(parts)
            for parts in (
                MARKED,
                MARKED | Parts.DIRECTIONS,
                MARKED | Parts.KEY,
                SPELLED_OUT | Parts.ROUTE,
                SPELLED_OUT,
            )
        )

    def most_explicit_version(self) -> str:
        """The text with the route and both ends drawn in where they fit, for when no version reads back."""
        return self._in_own_text(self.layout, MARKED) if self.layout else self._redrawn(MARKED)

    def needs_no_check(self) -> bool:
        """Whether the first version of the text can be used without reading it back, which is slow.

        It can if the maze is large, has unmistakable walls and no costs or rules, and the user has changed
        nothing about it, so that the text only gains a route.
        """
        read, maze = self._read, self._maze
        walls = [entry.glyph for entry in read.legend if entry.role == "wall"]
        return (
            len(maze.squares) > MIN_UNCHECKED_SQUARES
            and not (read.has_stated_roles or maze.weights or maze.has_rules)
            and (maze.squares, maze.moves) == (read.walls.squares, read.walls.moves)
            and all(end.source in ("mark", "door", "corner") for end in self._ends.values())
            and (maze.thin or (len(walls) == 1 and walls[0] in SOLID_GLYPHS))
        )

    def for_contest(self, layout: TextLayout) -> str:
        """The contest's form of answer: the maze with its route in dots, or "no solution!"."""
        if not self._path:
            return "no solution!\n"
        overlay = Overlay(layout, self._maze)
        overlay.fill({square: "X "[self._maze.squares[square]] for square in self._painted_squares()})
        overlay.fill(dict.fromkeys(self._maze.covered(self._path), "."))
        return overlay.text(layout.maze_text.frame)

    def is_sure(self, back: MazeReading) -> bool:
        """Whether a version, as it was read `back`, leaves nothing in doubt.

        Its rival readings are solved to see, unless the maze is large or has things to put in order.
        """
        if back.doubts or not (back.start.sure and back.goal.sure):
            return False
        if (
            len(self._maze.squares) > MIN_UNCHECKED_SQUARES
            or len(self._maze.rules.targets) > MAX_CHECKED_TARGETS
        ):
            return True
        return not any(rival.doubts for rival in back.rivals()) or not Solution(back, UserChanges()).doubts

    def read_back(self, text: str) -> MazeReading | None:
        """A text's reading, if that is just this maze: the same walls, ends, moves, costs and rules.

        An end of several cells, such as a wide gap, may come back with fewer, if it keeps the one in use.
        """
        try:
            [first, *more] = read_mazes(text)
        except PuzzleError:
            return None
        back = first.maze._replace(rules=first.walls.rules._replace(open_ended=first.goal.source == "last"))
        maze = self._maze
        pairs = zip(self._ends.values(), (back.starts, back.goals), (maze.starts, maze.goals), strict=False)
        is_same = (
            not more
            and (back.width, back.thin, back.squares) == (maze.width, maze.thin, maze.squares)
            and all({*end.cells} <= {*found} <= {*cells} for end, found, cells in pairs)
            and back.moves == maze.moves
            and _comparable_rules(back.rules) == _comparable_rules(maze.rules)
            and (back.weights == maze.weights or _floor_costs(back) == _floor_costs(maze))
        )
        return first if is_same else None

    def _in_own_text(self, layout: TextLayout, parts: Parts) -> str:
        """One version of the export, made by drawing in the user's own text, with any notes under it.

        `parts` says what it holds: the route, marks on the ends, their positions, a key. Painted walls are
        always drawn, and an earlier export's route is erased. Where the glyphs are costs or heights, the
        route is given as directions instead.
        """
        maze, palette, overlay = (
            self._maze,
            Palette(self._read, layout.maze_text),
            Overlay(layout, self._maze),
        )
        if self._cells_are_costs or maze.rules.heights:
            parts &= ~Parts.ROUTE
        marks = self._marks(parts, palette.marks)
        as_they_were = Parts.OWN_MARKS in parts and all(end.source != "chosen" for end in self._ends.values())
        stale = palette.old_route_glyphs + (
            [] if as_they_were else palette.own_glyphs("start") + palette.own_glyphs("goal")
        )
        bared = [square for glyph in stale for square in overlay.erase(glyph)]
        overlay.fill(
            {square: palette.bare_glyph(square, maze) for square in (*bared, *self._painted_squares())}
        )
        standing = {square for square in self._marked_squares() if as_they_were}
        drawn = dict.fromkeys(self._route_squares(parts), palette.route_glyph) | marks
        overlay.fill({square: drawn[square] for square in drawn.keys() - standing}, centred=True)
        legend = [entry for entry in self._read.legend if entry.glyph not in stale]
        legend += [LegendEntry(palette.route_glyph, "floor", 0)] * bool(self._route_squares(parts))
        if self._cells_are_costs and Parts.KEY in parts:
            legend = [entry for entry in legend if entry.role != "floor"] + _cost_legend(maze)
        text = overlay.text(with_positions_moved(layout.maze_text.frame, self._moved_statements()))
        implied = 4 if self._read.walls.moves == "slide" else self._read.walls.moves
        return text + lines_beside(layout.maze_text, self._note_lines(parts, marks, legend, implied))

    def _redrawn(self, parts: Parts, separator: str = "") -> str:
        """One version of the export, drawn afresh in a standard notation, with any notes under it.

        `parts` says what it holds: the route, marks on the ends, their positions, a key. A block maze with
        costs becomes a table of numbers, joined by `separator` or else lined up with spaces.
        """
        maze, marks = self._maze, self._marks(parts, PLAIN_MARKS)
        if maze.weights and not maze.thin:
            route = {*self._passed_squares(parts)}
            text, legend = cost_table(maze, marks, route, separator), _cost_legend(maze)
        else:
            text, legend = redrawn(maze, dict.fromkeys(self._route_squares(parts), "*") | marks), PLAIN_KEY
        return text + lines_beside(None, self._note_lines(parts, marks, [] if maze.thin else legend, 4))

    def _route_squares(self, parts: Parts) -> list[int]:
        """The indices of the squares in which to draw the route's glyph; none unless `parts` has ROUTE.

        They are the open squares that the route passes, less those whose glyph shows a cost or a rule.
        """
        return [
            at
            for at in self._passed_squares(parts)
            if self._maze.squares[at] and self._can_be_overwritten(at)
        ]

    def _passed_squares(self, parts: Parts) -> list[int]:
        """The indices of all the squares that the route passes over; none unless `parts` has ROUTE."""
        strokes = self._solution.story.strokes if self._maze.has_rules else [self._path]
        return [at for stroke in strokes for at in self._maze.covered(stroke)] if Parts.ROUTE in parts else []

    def _can_be_overwritten(self, square: int) -> bool:
        """Whether a square's glyph gives neither a cost nor a rule, so that another can take its place."""
        weights = self._maze.weights
        return square not in self._rule_squares and (not weights or weights[square] == 1)

    def _marks(self, parts: Parts, glyphs: dict[str, str]) -> dict[int, str]:
        """The marks to draw on the ends, as a dict from the index of a square to its glyph.

        `glyphs` has the glyph for "start" and for "goal". An end that the user's text marks is included if
        `parts` has OWN_MARKS, and any other if it has NEW_MARKS. An end is left out if its mark would hide a
        cost, a height, a rule's glyph or the other end.
        """
        maze, marks = self._maze, dict[int, str]()
        for name, old in zip(self._ends, (self._read.start, self._read.goal), strict=False):
            squares = [maze.square_index(cell) for cell in self._ends[name].cells]
            fits = all(at not in marks and self._can_be_overwritten(at) for at in squares)
            fits &= not maze.rules.heights or self._ends[name].source == "mark"
            if fits and (Parts.OWN_MARKS if old.source == "mark" else Parts.NEW_MARKS) in parts:
                marks |= dict.fromkeys(squares, glyphs[name])
        return marks

    def _marked_squares(self) -> Iterator[int]:
        """The squares in which the user's text marks the start or the goal."""
        marked = (end for end in (self._read.start, self._read.goal) if end.source == "mark")
        return (self._maze.square_index(cell) for end in marked for cell in end.cells)

    def _note_lines(
        self, parts: Parts, marks: dict[int, str], legend: list[LegendEntry], moves: object
    ) -> Iterator[str]:
        """Yield the lines to go under a drawing, which state what it cannot show.

        As `parts` asks, they give the key to the `legend`, and the position of each end that has none of the
        `marks`. Then come the maze's moves, if they differ from the `moves` that the drawing implies, and its
        rules. Last is the route as directions, if it is not drawn or the maze has rules.
        """
        if Parts.KEY in parts:
            yield from key_lines(legend)
        shared = len({end.cells for end in self._ends.values()}) < len(self._ends)
        for name, end in self._ends.items() if Parts.POSITIONS in parts else ():
            if self._maze.square_index(end.cells[0]) not in marks or (shared and name == "goal"):
                yield position_line(name, self._maze.position(end.cells[0]))
        if self._maze.moves != moves:
            yield f"moves = {self._maze.moves}"
        if self._maze.has_rules:
            yield from lazy.rules.statements(self._maze)
            yield from lazy.rules.role_statements(
                legend if self._read.has_stated_roles or parts & SPELLED_OUT else ()
            )
        if (Parts.ROUTE not in parts or Parts.DIRECTIONS in parts or self._maze.has_rules) and len(
            self._path
        ) > 1:
            yield f"route = {directions_of(self._solution)}"

    def _moved_statements(self) -> dict[Cell, Cell]:
        """A dict from old cell to new, for each end that the user has moved.

        Only ends that the text gives as a position, such as `start = (0, 3)`, are included.
        """
        pairs = zip((self._read.start, self._read.goal), self._ends.values(), strict=False)
        return {
            old.cells[0]: new.cells[0]
            for old, new in pairs
            if (old.source, new.source) == ("stated", "chosen")
        }

    def _painted_squares(self) -> list[int]:
        """The squares that the user has turned from wall to floor, or back."""
        old, new = self._read.walls.squares, self._maze.squares
        differs = b"" if old == new else (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(old))
        return [found.start() for found in re.finditer(b"\1", differs)]


def _with_used_cell_first(end: End, used: list[Cell]) -> End:
    """The start or the goal, with the cell that the route uses put first among its cells.

    `used` has that cell, or is empty with no route. Unless the end is marked by glyphs in the text, only the
    first cell is kept.
    """
    cells = tuple(dict.fromkeys((*used, *end.cells)))
    return end._replace(cells=cells if end.source == "mark" else cells[:1])


def _comparable_rules(rules: RuleValues) -> RuleValues:
    """A maze's rules in a form that can be compared with those read back from an export.

    The locks are sorted and lose their names, and empty ones are dropped, since a key that is painted over
    leaves no name in the text. The storeys lose their names too, as those change no route, and
    any stand-ins for the goal are dropped, as only a search finds those.
    """
    locks = [lock._replace(key_name="", door_name="") for lock in rules.locks if lock.keys or lock.doors]
    return rules._replace(locks=tuple(sorted(locks)), storey_names=(), stand_ins=())


def _floor_costs(maze: Maze) -> list[float]:
    """The cost of each open square, in reading order. Each is 1 in a maze without weights."""
    return list(compress(maze.weights or b"\1" * len(maze.squares), maze.squares))


def _cost_legend(maze: Maze) -> list[LegendEntry]:
    """A legend entry for each distinct cost of a maze's floor, cheapest first, for an export's key.

    With so few numbers, a table of costs could be misread as codes for wall and floor. With more than
    MAX_KEY_GLYPHS it could not, and the list is empty.
    """
    costs = sorted(set(_floor_costs(maze)))
    legend = [LegendEntry(number_as_text(cost), "floor", 0, cost=cost) for cost in costs]
    return legend if len(legend) <= MAX_KEY_GLYPHS else []
