"""A reading with the user's changes, its shortest route, and how far that answer can be trusted."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from gridwalk.errors import PuzzleError
from gridwalk.maze.ends import with_default_ends
from gridwalk.maze.frame import CoordinateFrame, Place, Point, TracedRoute, cells_at_place
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import FLOOR, MOVES, WALL, Cell, Maze, Moves, Position, Route
from gridwalk.maze.reading import REREADING_CHOICES, Asked, Doubt, End, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.sentence import describe_reading
from gridwalk.text.skipped import SkippedLine

if TYPE_CHECKING:
    from gridwalk.maze.rules.story import Story
    from gridwalk.maze.search.states.count import Tally

MOST_OTHERS = 5
MOST_RETRIED = 300_000  # squares: a larger maze with no route is not searched again for diagonals


class UserChanges(NamedTuple):
    """What the user has set on top of a reading."""

    start: Place | None = None
    goal: Place | None = None
    moves: Moves | None = None
    edits: Mapping[int, int] = {}  # squares turned to WALL or FLOOR
    rules: Asked = {}  # noqa: RUF012


class OtherAnswer(NamedTuple):
    """The answer under another likely reading."""

    reading: str  # such as "If 1 is the path"
    steps: int | None
    cost: float | None
    choices: MazeChoices  # the arguments that give it


class Solution:
    """A shortest route. With no route, `steps` and `cost` are None and `path` is empty."""

    kind = "maze"

    def __init__(self, read: MazeReading, changes: UserChanges) -> None:
        self._read, self._changes = read, changes
        self.understood = _changed(read, changes)
        maze = self.understood.maze
        self.maze = read.canvas.walkable(maze)  # as it was searched
        trace = _trace(read.canvas, maze, changes) if maze.starts and maze.goals else None
        self.cells: list[Cell] = trace.path if trace else []  # where each step ends, in `maze`
        self._line = trace.line if trace else list
        self.moves = trace.moves if trace else b""  # as in a Route
        self.lower_bound = trace.bound if trace else None  # None unless the route may not be the cheapest
        if maze.rules.open_ended:
            self.maze = self.maze._replace(goals=tuple(self.cells[-1:]) or maze.goals[-1:])
        self.steps: int | None = trace and len(trace.path) - 1
        self.cost: float | None = trace and (int(trace.cost) if trace.cost % 1 == 0 else trace.cost)

    def __repr__(self) -> str:
        return f"Solution(steps={self.steps}, cost={self.cost}, reading={self.reading!r})"

    @cached_property
    def path(self) -> Sequence[Position]:
        """The start, and where each step ends: row and column, after the storey if there are several."""
        return self.cells if self.maze.rules.storeys == 1 else list(map(self.maze.position, self.cells))

    @cached_property
    def story(self) -> "Story":
        """The route's strokes, to draw it by, and its events, such as taking a key."""
        from gridwalk.maze.rules.story import Story, story_of

        if not (self.moves or (self.cells and self.maze.has_rules and self.understood.canvas.in_cells)):
            return Story([self.cells] if self.cells else [], [])
        return story_of(self.maze, Route(self.cells, self.cost or 0, self.moves))

    @property
    def routes(self) -> int:
        """How many cheapest routes there are. They are counted when first asked for."""
        return self._tally.routes

    @property
    def on_routes(self) -> set[Cell]:
        """The cells of `maze` that lie on any cheapest route."""
        return self._tally.cells

    @cached_property
    def _tally(self) -> "Tally":
        from gridwalk.maze.search.states.count import Tally, tally

        if not self.understood.canvas.in_cells:
            raise PuzzleError("routes cannot be counted in a freely drawn maze, which has no cells")
        return tally(self.maze) if self.cells else Tally(0, set())

    @property
    def note(self) -> str:
        """That the route may not be the shortest, what cannot be collected, or that rows may be missing."""
        if self.lower_bound is None and (self.cells or not self.maze.rules.targets):
            return self.understood.note
        from gridwalk.maze.rules.clauses import out_of_reach, unproved

        return out_of_reach(self.understood) if self.lower_bound is None else unproved(self.lower_bound)

    @cached_property
    def line(self) -> list[Point]:
        """The route in a picture's pixels. It is empty for a text."""
        return self._line()

    @property
    def cost_with_start(self) -> float | None:
        """The cost if the first cell is paid for too."""
        if self.cost is None:
            return None
        return self.cost + (self.maze.weights[self.maze.square(self.cells[0])] if self.maze.weights else 1)

    @property
    def reading(self) -> str:
        """One sentence on how the maze was understood."""
        return describe_reading(self.understood, self.doubts)

    @property
    def skipped(self) -> Sequence[SkippedLine]:
        """The lines of the text that go with this maze, and were neither part of it nor understood."""
        return self.understood.skipped

    @property
    def sure(self) -> bool:
        """False if anything that decides the answer was a close call, or if there may be a shorter route."""
        return self.lower_bound is None and not self.doubts

    @cached_property
    def doubts(self) -> frozenset[Doubt]:
        """The parts of the reading that were close calls, where the other way changes the answer."""
        understood = self.understood
        ends: dict[Doubt, End] = {"start": understood.start, "goal": understood.goal}
        doubts = understood.doubts.union(*(rival.doubts for rival, _ in self._differing))
        doubts |= {part for part, end in ends.items() if not (end.sure and (end.cells or understood.contest))}
        if self.maze.starts and self.maze.goals and understood.canvas.looks_misread(self.cells):
            doubts |= {"walls"}
        if not self.path:  # corners are a custom, which a maze with no route between them does not follow
            doubts |= {part for part, end in ends.items() if end.source == "corner"}
            if any(other.path and "roles" in (rival.choices or ()) for rival, other in self._differing):
                doubts |= {"walls"}
        return doubts - {part for part, end in ends.items() if end.source == "chosen"}

    @cached_property
    def others(self) -> list[OtherAnswer]:
        """Up to five other likely readings that give another answer, likeliest first."""
        others: dict[tuple[int | None, float | None], OtherAnswer] = {}
        for rival, solution in self._differing:
            if rival.choices is not None and (solution.steps or (rival.doubts and not solution.path)):
                ends: MazeChoices = {} if rival.keeps_ends else solution._ends_as_choices(not rival.choices)
                other = OtherAnswer(f"If {rival.label}", solution.steps, solution.cost, rival.choices | ends)
                if (other.steps, other.cost) not in others and self._is_true(other, rival, solution):
                    others[other.steps, other.cost] = other
        return list(others.values())[:MOST_OTHERS]

    def _is_true(self, offer: OtherAnswer, rival: RivalReading, solution: "Solution") -> bool:
        """Whether an offer's choices, made after the user's, give the maze of its rival's solution."""
        choices = offer.choices
        if not rival.reread or "roles" not in choices:
            return True
        changes = self._changes_under(rival)
        start, goal = choices.get("start", changes.start), choices.get("goal", changes.goal)
        with suppress(PuzzleError):
            if reading := rival.reread(choices):
                return solution._holds_for(_changed(reading, changes._replace(start=start, goal=goal)).maze)
        return False

    def _holds_for(self, maze: Maze) -> bool:
        """Whether a maze is this one, but perhaps for some cells of its ends that the route does not use."""
        own = self.understood.maze
        ends = [(self.cells[:1], maze.starts, own.starts), (self.cells[-1:], maze.goals, own.goals)]
        return maze._replace(starts=own.starts, goals=own.goals) == own and all(
            {*used} <= {*given} <= {*cells}
            for used, given, cells in ends[: 1 if own.rules.open_ended else None]
        )

    @cached_property
    def _differing(self) -> list[tuple[RivalReading, "Solution"]]:
        """The rivals that fit the user's changes and give another answer, each with that answer."""
        differing = []
        for rival in (*self._read.rivals(), *self._with_diagonals()):
            if self.lower_bound is not None and rival.reading.walls.rules.collect:
                continue  # it would take as long again, and the answer is in doubt already
            if rival.is_reversed and not self._depends_on_direction():
                continue
            with suppress(PuzzleError):  # a chosen end lies in its wall
                solution = Solution(rival.reading, self._changes_under(rival))
                if not self._is_same_route(solution):
                    differing.append((rival, solution))
        return differing

    def _depends_on_direction(self) -> bool:
        """Whether the way back may cost another amount, and the user has placed neither end.

        A grid of costs runs from its top left by custom.
        """
        maze, sources = self.maze, {self.understood.start.source, self.understood.goal.source}
        is_directed = maze.rules.are_directed or maze.moves == "slide" or bool(maze.rules.facing)
        return "chosen" not in sources and (is_directed or (bool(maze.weights) and sources != {"corner"}))

    def _ends_as_choices(self, marks_too: bool) -> MazeChoices:
        """The ends in use, unless marks give them: another reading could find its own elsewhere."""
        ends = self.cells or self.maze.starts[:1] + self.maze.goals[:1]
        if self.maze.rules.open_ended:
            return {} if self.understood.start.source == "mark" else {"start": ends[0]}
        marked = self.understood.start.source == self.understood.goal.source == "mark"
        twins = len({entry.role for entry in self.understood.legend} & {*END_ROLES}) < len(END_ROLES)
        return {} if marked and not (marks_too or twins) else {"start": ends[0], "goal": ends[-1]}

    def _changes_under(self, rival: RivalReading) -> UserChanges:
        """The user's changes, less the painted walls if a rival reads the walls afresh."""
        afresh = rival.choices is None or not REREADING_CHOICES.isdisjoint(rival.choices)
        return self._changes._replace(edits={}) if afresh else self._changes

    def _with_diagonals(self) -> Iterator[RivalReading]:
        """The same reading with diagonal moves, if there is no route and nobody has said how to move."""
        maze, read = self.maze, self._read
        undecided = self._changes.moves is None and maze.moves == 4 and not read.contest
        if not self.path and undecided and read.canvas.in_cells and len(maze.squares) <= MOST_RETRIED:
            walls = read.walls._replace(moves="king")
            yield RivalReading(
                read._replace(walls=walls), "diagonal moves count", {"moves": "king"}, keeps_ends=True
            )

    def _is_same_route(self, other: "Solution") -> bool:
        """Whether this route, in either direction, is also a shortest one in another solution's maze."""
        if (self.steps, self.cost) != (other.steps, other.cost):
            return False
        ends, other_ends = ({*path[:1], *path[-1:]} for path in (self.cells, other.cells))
        return ends == other_ends and all(map(other.maze.is_open, self.cells))


def _trace(canvas: CoordinateFrame, maze: Maze, changes: UserChanges) -> TracedRoute | None:
    """The route on a canvas. One that has no cells is traced from waypoint to waypoint."""
    chosen = cast(tuple[Point | None, Point | None], changes[:2])  # only a picture looks at these
    if canvas.in_cells or not maze.rules.waypoints:
        return canvas.trace(maze, chosen)
    from gridwalk.maze.rules.drawn import trace_by_legs

    return trace_by_legs(canvas, maze, chosen)


def _changed(read: MazeReading, changes: UserChanges) -> MazeReading:
    """The reading with the user's walls, moves and ends. Setting one end leaves the other where it was."""
    if changes.moves not in (None, *MOVES.values()):
        raise PuzzleError(f"moves cannot be {changes.moves!r}: choose 4, 8, king or slide")
    walls = _edited(read.walls, changes.edits)._replace(moves=changes.moves or read.walls.moves)
    start = _placed(read, walls, read.start, changes.start, "start")
    goal = _placed(read, walls, read.goal, changes.goal, "goal")
    if read.canvas.in_cells and not read.contest:
        start, goal = with_default_ends(walls, start, goal)
        if not (start.cells and goal.cells):
            raise PuzzleError("this maze is all wall: say which character is the floor")
    changed = read._replace(walls=walls, start=start, goal=goal)
    if walls.has_rules or any(value is not None for value in changes.rules.values()):
        from gridwalk.maze.rules.asked import with_asked

        return with_asked(changed, changes.rules)
    return changed


def _edited(maze: Maze, edits: Mapping[int, int]) -> Maze:
    """The maze with some squares changed."""
    if not edits:
        return maze
    squares = bytearray(maze.squares)
    for square, kind in edits.items():
        if not 0 <= square < len(squares) or kind not in (WALL, FLOOR):
            raise PuzzleError("a painted wall lies outside the maze: clear the changes")
        if maze.rules.storeys == 1 or (square % maze.width + 1) % maze.storey_pitch:  # not between storeys
            squares[square] = kind
    return maze._replace(squares=bytes(squares))


def _placed(read: MazeReading, walls: Maze, end: End, place: Place | None, name: str) -> End:
    """An end at the place that the user chose, or else what painting has left of it."""
    if place is not None:
        cells = cells_at_place(read.canvas, walls, place, name)
        told = walls.place_name(cells[0]) if cells and read.canvas.in_cells else "the chosen point"
        return End(cells, "chosen", told)
    if walls.squares is read.walls.squares:
        return end
    cells = tuple(cell for cell in end.cells if walls.is_open(cell))
    if end.cells and not cells and end.source not in ("door", "corner", "last"):
        raise PuzzleError(f"a wall is painted over the {name}: erase it, or move the {name}")
    return end._replace(cells=cells)
