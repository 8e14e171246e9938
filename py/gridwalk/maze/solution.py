"""`Solution`: a maze's reading with the user's changes, its shortest route, and how far that can be trusted.

The reader's rival readings are solved too, when first asked for. One that gives another answer becomes a
doubt, an offer, or both.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.maze.coordinates import CELL_FRAME, Taps, cells_at_place, trace_route
from gridwalk.maze.ends import with_default_ends
from gridwalk.maze.legend import END_ROLES, glyph_name
from gridwalk.maze.model import FLOOR, MOVES, NO_RULES, WALL, Cell, Maze, Moves, Place, Point, Position, Route
from gridwalk.maze.reading import REREADING_CHOICES, Doubt, End, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.search import reachable_area
from gridwalk.maze.sentence import describe_reading
from gridwalk.text.skipped import SkippedLine

if TYPE_CHECKING:
    from gridwalk.maze.rules.story import Story
    from gridwalk.maze.search.states.count import CheapestRoutes

MAX_OTHERS = 5  # other likely readings that a solution offers
MAX_RETRIED_SQUARES = 300_000  # squares: a larger maze with no route is not searched again for diagonals


class UserChanges(NamedTuple):
    """What the user has set on top of a reading."""

    start: Place | None = None
    goal: Place | None = None
    moves: Moves | None = None
    edits: Mapping[int, int] = {}  # squares turned to WALL or FLOOR
    rules: Mapping[str, Any] = {}  # settings by name, such as "turn"; None leaves one as the text has it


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
        """Apply the user's `changes` to the maze as it was `read`, and search for its route at once.

        Raises PuzzleError if a change cannot be made, such as a start in a wall.
        """
        self._read, self._changes = read, changes
        self.understood = _with_changes(read, changes)
        maze = self.understood.maze
        self.maze = read.coordinates.walkable(maze)  # as it was searched
        chosen = cast(Taps, (changes.start, changes.goal))
        trace = trace_route(read.coordinates, maze, chosen) if maze.starts and maze.goals else None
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
        """The route as unbroken lines of cells to draw, and its events in order, such as taking a key."""
        if not (self.moves or (self.cells and self.maze.has_rules and self.understood.coordinates.in_cells)):
            return lazy.story.Story([self.cells] if self.cells else [], [])
        return lazy.story.story_of(self.maze, Route(self.cells, self.cost or 0, self.moves))

    @property
    def routes(self) -> int:
        """How many cheapest routes there are. They are counted when first asked for."""
        return self._cheapest_routes.routes

    @property
    def on_routes(self) -> set[Cell]:
        """The cells of `maze` that lie on any cheapest route."""
        return self._cheapest_routes.cells

    @cached_property
    def _cheapest_routes(self) -> "CheapestRoutes":
        """The number of cheapest routes, and the cells on any of them: 0 and none if there is no route.

        Raises PuzzleError if they cannot be counted, as in a freely drawn maze.
        """
        if not self.understood.coordinates.in_cells:
            raise PuzzleError("routes cannot be counted in a freely drawn maze, which has no cells")
        return (
            lazy.state_search.count_routes(self.maze)
            if self.cells
            else lazy.state_search.CheapestRoutes(0, set())
        )

    @property
    def note(self) -> str:
        """A warning to show with the answer, or "" if there is none.

        It says that the route is not proved the shortest; or else which waypoint or thing to collect is out
        of reach; or else that the text may have been cut short.
        """
        if self.lower_bound is not None:
            return _unproved_note(self.lower_bound)
        if self.maze.rules.targets and not self.cells:
            return _out_of_reach_note(self.understood)
        return self.understood.note

    @cached_property
    def line(self) -> list[Point]:
        """The route in a picture's pixels. It is empty for a text."""
        return self._line()

    @property
    def has_rule_costs(self) -> bool:
        """Whether a rule, such as a cost for turning, adds to what the steps cost."""
        return self.maze.has_rules and lazy.rules.has_costs(self.maze)

    @property
    def cost_with_start(self) -> float | None:
        """The route's cost plus that of its first cell, which is 1 without weights. None with no route."""
        if self.cost is None:
            return None
        return self.cost + (
            self.maze.weights[self.maze.square_index(self.cells[0])] if self.maze.weights else 1
        )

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
        """The parts of the reading that are in doubt, such as "walls" or "start".

        They are the reader's own doubts, those of close rival readings that give another answer, and any end
        that is a guess or is missing. A suspicious route, or the lack of one, can add more. An end that the
        user chose is never in doubt.
        """
        understood = self.understood
        ends: dict[Doubt, End] = {"start": understood.start, "goal": understood.goal}
        doubts = understood.doubts.union(*(rival.doubts for rival, _ in self._differing_rivals))
        doubts |= {part for part, end in ends.items() if not (end.sure and (end.cells or understood.contest))}
        if self.maze.starts and self.maze.goals and understood.coordinates.looks_misread(self.cells):
            doubts |= {"walls"}
        if not self.path:  # corners are a custom, which a maze with no route between them does not follow
            doubts |= {part for part, end in ends.items() if end.source == "corner"}
            if any(
                other.path and "roles" in (rival.choices or ()) for rival, other in self._differing_rivals
            ):
                doubts |= {"walls"}
        return doubts - {part for part, end in ends.items() if end.source == "chosen"}

    @cached_property
    def others(self) -> list[OtherAnswer]:
        """Up to five other likely readings that give another answer, likeliest first."""
        others: dict[tuple[int | None, float | None], OtherAnswer] = {}
        for rival, solution in self._differing_rivals:
            if rival.choices is not None and (solution.steps or (rival.doubts and not solution.path)):
                ends: MazeChoices = {} if rival.keeps_ends else solution._ends_as_choices(not rival.choices)
                other = OtherAnswer(f"If {rival.label}", solution.steps, solution.cost, rival.choices | ends)
                if (other.steps, other.cost) not in others and self._offer_holds(other, rival, solution):
                    others[other.steps, other.cost] = other
        return list(others.values())[:MAX_OTHERS]

    def _offer_holds(self, offer: OtherAnswer, rival: RivalReading, solution: "Solution") -> bool:
        """Whether a user who passes `offer.choices` would really get the maze that the offer describes.

        `solution` is that of the `rival` reading from which the offer was made. Only an offer that changes
        the roles of glyphs is checked, by reading the text again. Any other is taken to hold.
        """
        choices = offer.choices
        if not rival.reread or "roles" not in choices:
            return True
        changes = self._changes_under(rival)
        start, goal = choices.get("start", changes.start), choices.get("goal", changes.goal)
        with suppress(PuzzleError):
            if reading := rival.reread(choices):
                return solution._is_for_maze(
                    _with_changes(reading, changes._replace(start=start, goal=goal)).maze
                )
        return False

    def _is_for_maze(self, maze: Maze) -> bool:
        """Whether a maze equals this solution's, apart from cells of its ends that the route does not use."""
        own = self.understood.maze
        ends = [(self.cells[:1], maze.starts, own.starts), (self.cells[-1:], maze.goals, own.goals)]
        return maze._replace(starts=own.starts, goals=own.goals) == own and all(
            {*used} <= {*given} <= {*cells}
            for used, given, cells in ends[: 1 if own.rules.open_ended else None]
        )

    @cached_property
    def _differing_rivals(self) -> list[tuple[RivalReading, "Solution"]]:
        """Solve each rival reading, and list those that give another answer, each with its solution.

        The user's changes are applied to each rival, and one that cannot take them is left out. With no
        route, the same maze with diagonal moves may be a rival too.
        """
        differing = []
        for rival in (*self._read.rivals(), *self._diagonal_rival()):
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
        """Whether it is worth solving the maze again with its start and its goal swapped.

        It is if a rule or the cells' costs can make the way back cost another amount. It is not if the user
        placed either end, nor for a grid of costs that runs from corner to corner, as that direction is the
        custom.
        """
        maze, sources = self.maze, {self.understood.start.source, self.understood.goal.source}
        if "chosen" in sources:
            return False
        if maze.has_rules and not lazy.rules.is_reversible(maze):
            return True
        return bool(maze.weights) and sources != {"corner"}

    def _ends_as_choices(self, marks_too: bool) -> MazeChoices:
        """The "start" and "goal" arguments that would give this solution's ends, for offering it to a user.

        The result is empty where the text marks the start and the goal with different glyphs, unless
        `marks_too` asks for them anyway. A route that ends on the last thing collected has no "goal", and has
        a "start" only if that is not marked.
        """
        ends = self.cells or self.maze.starts[:1] + self.maze.goals[:1]
        if self.maze.rules.open_ended:
            return {} if self.understood.start.source == "mark" else {"start": ends[0]}
        marked = self.understood.start.source == self.understood.goal.source == "mark"
        twins = len({entry.role for entry in self.understood.legend} & {*END_ROLES}) < len(END_ROLES)
        return {} if marked and not (marks_too or twins) else {"start": ends[0], "goal": ends[-1]}

    def _changes_under(self, rival: RivalReading) -> UserChanges:
        """The user's changes as they apply to a rival reading.

        Painted walls are dropped if the rival reads the text afresh, as its squares may lie elsewhere.
        """
        afresh = rival.choices is None or not REREADING_CHOICES.isdisjoint(rival.choices)
        return self._changes._replace(edits={}) if afresh else self._changes

    def _diagonal_rival(self) -> Iterator[RivalReading]:
        """Yield at most one rival: the same reading with a king's moves, which include diagonals.

        It is yielded only if there is no route with four moves and the user has not chosen the moves. A
        contest maze, a freely drawn one and one of over MAX_RETRIED_SQUARES yield none.
        """
        maze, read = self.maze, self._read
        undecided = self._changes.moves is None and maze.moves == 4 and not read.contest
        if (
            not self.path
            and undecided
            and read.coordinates.in_cells
            and len(maze.squares) <= MAX_RETRIED_SQUARES
        ):
            walls = read.walls._replace(moves="king")
            yield RivalReading(
                read._replace(walls=walls), "diagonal moves count", {"moves": "king"}, keeps_ends=True
            )

    def _is_same_route(self, other: "Solution") -> bool:
        """Whether another solution gives the same answer as this one.

        It does if it has the same steps, cost and two end cells, in either order, and every cell of this
        route is open in its maze. Two solutions with no route are the same.
        """
        if (self.steps, self.cost) != (other.steps, other.cost):
            return False
        ends, other_ends = ({*path[:1], *path[-1:]} for path in (self.cells, other.cells))
        return ends == other_ends and all(map(other.maze.is_open, self.cells))


def check_rule_names(given: Mapping[str, Any]) -> None:
    """Raise TypeError if a keyword argument names no setting of any rule."""
    if given and (unknown := given.keys() - lazy.rules.SETTINGS.keys()):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def _unproved_note(bound: float) -> str:
    """The warning on a route that could not be proved the shortest, with a lower `bound` on its cost."""
    least = int(bound * 1000) / 1000
    return (
        f"This is the best route found, and may not be the shortest. No route costs less than {least:,.12g}."
    )


def _out_of_reach_note(reading: MazeReading) -> str:
    """A sentence that names the first waypoint or thing to collect that cannot be reached.

    It also counts any others that cannot. It is "" if all can be reached.
    """
    maze, reached = reading.maze, reachable_area(reading.coordinates.walkable(reading.maze)).squares
    if not (missed := [cell for cell in maze.rules.targets if not reached[maze.square_index(cell)]]):
        return ""
    if missed[0] in maze.rules.waypoints:
        first = f"Waypoint {maze.rules.waypoints.index(missed[0]) + 1}"
    else:
        glyphs = [entry.glyph for entry in reading.legend if "collect" in (entry.rule or "")]
        first = "The thing to collect" if glyphs[1:] else f"The {glyph_name(glyphs[0])}"
    place = f" at {maze.place_name(missed[0])}" * reading.coordinates.in_cells
    more = f", nor can {len(missed) - 1:,} more" if missed[1:] else ""
    return f"{first}{place} cannot be reached{more}."


def _with_changes(read: MazeReading, changes: UserChanges) -> MazeReading:
    """The reading with the user's painted walls, moves, ends and rule settings applied.

    Setting one end leaves the other in place. An end that is still missing gets a default, except in a
    contest maze or a freely drawn one. Raises PuzzleError if a change is invalid, or the maze is all wall.
    """
    if changes.moves not in (None, *MOVES.values()):
        raise PuzzleError(f"moves cannot be {changes.moves!r}: choose 4, 8, king or slide")
    walls = _painted(read.walls, changes.edits)._replace(moves=changes.moves or read.walls.moves)
    start = _changed_end(read, walls, read.start, changes.start, "start")
    goal = _changed_end(read, walls, read.goal, changes.goal, "goal")
    if read.coordinates.in_cells and not read.contest:
        start, goal = with_default_ends(walls, start, goal)
        if not (start.cells and goal.cells):
            is_text = read.coordinates is CELL_FRAME
            remedy = "say which character is the floor" if is_text else "invert it, or change the threshold"
            raise PuzzleError(f"this maze is all wall: {remedy}")
    changed = read._replace(walls=walls, start=start, goal=goal)
    return _with_settings(changed, changes.rules) if walls.has_rules or changes.rules else changed


def _with_settings(reading: MazeReading, given: Mapping[str, Any]) -> MazeReading:
    """The reading with the rule settings that the user has `given` by name, such as `{"turn": 5}`.

    Its walls must be painted and its ends placed already. Keys, arrows and the like that now lie under a wall
    are dropped. Raises PuzzleError for a bad value, or for any rule but waypoints in a freely drawn maze.
    """
    frame, values = reading.coordinates, lazy.rules.checked_settings(given)
    locate = partial(cells_at_place, frame, reading.walls, name="waypoint")
    walls = lazy.rules.with_settings(lazy.rules.after_painting(reading.walls), values, locate)
    rules = walls.rules._replace(open_ended=reading.goal.source == "last")
    if not frame.in_cells and (rules._replace(waypoints=()) != NO_RULES or walls.moves == "slide"):
        raise PuzzleError("a freely drawn maze has no cells, so waypoints are the only rule that it can have")
    return reading._replace(walls=walls._replace(rules=rules))


def _painted(maze: Maze, edits: Mapping[int, int]) -> Maze:
    """The maze with the user's `edits`, which map the index of a square to WALL or FLOOR.

    An edit to the wall between two storeys is ignored. Raises PuzzleError for one outside the maze.
    """
    if not edits:
        return maze
    squares = bytearray(maze.squares)
    for square, kind in edits.items():
        if not 0 <= square < len(squares) or kind not in (WALL, FLOOR):
            raise PuzzleError("a painted wall lies outside the maze: clear the changes")
        if maze.rules.storeys == 1 or (square % maze.width + 1) % maze.storey_pitch:  # not between storeys
            squares[square] = kind
    return maze._replace(squares=bytes(squares))


def _changed_end(read: MazeReading, walls: Maze, end: End, place: Place | None, name: str) -> End:
    """The start or the goal after the user's changes. `name` says which, for messages.

    If the user chose a `place`, the end is there. Otherwise it is the reader's `end`, less any cells that are
    wall in `walls`, the maze after painting. Raises PuzzleError if the place is not open floor, or if an end
    that the puzzle itself gives is wholly painted over.
    """
    if place is not None:
        cells = cells_at_place(read.coordinates, walls, place, name)
        where = walls.place_name(cells[0]) if cells and read.coordinates.in_cells else "the chosen point"
        return End(cells, "chosen", where)
    if walls.squares is read.walls.squares:
        return end
    cells = tuple(cell for cell in end.cells if walls.is_open(cell))
    if end.cells and not cells and end.source not in ("door", "corner", "last"):
        raise PuzzleError(f"a wall is painted over the {name}: erase it, or move the {name}")
    return end._replace(cells=cells)
