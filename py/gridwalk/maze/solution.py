"""`Solution`: a maze's reading with the user's changes, its shortest route, and how far that can be trusted.

The reader's rival readings are solved too, when first asked for. One that gives another answer becomes a
doubt, an offer, or both.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.maze.changes import UserChanges, with_changes
from gridwalk.maze.coordinates import CELL_FRAME, Taps, trace_route
from gridwalk.maze.ends import find_doors
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import Cell, Maze, Point, Position, Route
from gridwalk.maze.reading import REREADING_CHOICES, Doubt, End, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.rules import OfferGrounds, may_have_offer
from gridwalk.maze.sentence import describe_reading, out_of_reach_note, unproved_note
from gridwalk.text.skipped import SkippedLine

if TYPE_CHECKING:
    from gridwalk.maze.check import RouteCheck
    from gridwalk.maze.rules.story import Story
    from gridwalk.maze.search.states.count import CheapestRoutes

MAX_OTHERS = 5  # other likely readings that a solution offers
MAX_RETRIED_SQUARES = 300_000  # a larger maze is not searched again for diagonals, or for other rules
MAX_DRAWN_SQUARES = 170_000  # a notebook shows only the `repr` of a larger maze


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
        self.understood = with_changes(read, changes)
        maze = self.understood.maze
        self.maze = read.coordinates.walkable(maze)  # as it was searched
        chosen = cast(Taps, (changes.start, changes.goal))
        trace = trace_route(read.coordinates, maze, chosen) if maze.starts and maze.goals else None
        self.cells: list[Cell] = trace.path if trace else []  # where each step ends, in `maze`
        self._looks_misread = trace.looks_misread if trace else read.coordinates.expects_route
        self._line = trace.line if trace else list
        self.moves = trace.moves if trace else b""  # as in a Route
        self.lower_bound = trace.bound if trace else None  # None unless the route may not be the cheapest
        if maze.rules.open_ended:
            self.maze = self.maze._replace(goals=tuple(self.cells[-1:]) or maze.goals[-1:])
        elif maze.has_rules and self.cells and self.cells[-1] not in self.maze.goals:
            self.maze = lazy.state_search.with_stand_ins(self.maze)
        self.steps: int | None = trace and len(trace.path) - 1
        self.cost: float | None = trace and (int(trace.cost) if trace.cost % 1 == 0 else trace.cost)

    def __repr__(self) -> str:
        """The answer in one short line, whatever the maze's size."""
        return f"Solution(steps={self.steps}, cost={self.cost and round(self.cost, 6)}, sure={self.sure})"

    def _repr_svg_(self) -> str | None:
        """The maze and its route as an SVG, for a notebook to show; None if it is too large to draw."""
        return lazy.maze_svg.svg_of(self) if len(self.maze.squares) <= MAX_DRAWN_SQUARES else None

    def check(
        self, route: str | Sequence[Position] | Sequence[str], *, one_based: bool = False
    ) -> "RouteCheck":
        """Whether a route keeps every rule of this maze, and how much more it costs than this one.

        The route is moves such as "DDRR", or positions, which count from 1 with `one_based`. Raises
        PuzzleError if it cannot be read, or the maze is freely drawn.
        """
        self._refuse_without_cells("a route cannot be checked")
        legend, is_proved = self.understood.legend, self.lower_bound is None
        return lazy.route_checks.check_route(
            self.maze, self.cost, route, one_based=one_based, legend=legend, is_proved=is_proved
        )

    @cached_property
    def distances(self) -> list[list[float | None]]:
        """For each row, each cell's least cost from the start, or None. Storeys stand side by side.

        Raises PuzzleError if the maze is freely drawn, or has too many states to search.
        """
        self._refuse_without_cells("distances cannot be given")
        return lazy.distances.distances(self.maze)

    def _refuse_without_cells(self, refusal: str) -> None:
        """Raise PuzzleError, beginning with the words of `refusal`, if the maze is freely drawn."""
        if not self.understood.coordinates.in_cells:
            raise PuzzleError(f"{refusal} in a freely drawn maze, which has no cells")

    @property
    def reaches_goal(self) -> bool:
        """Whether there is a route, and no rule has let it end short of the goal."""
        return bool(self.cells) and not self.maze.rules.stand_ins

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
        self._refuse_without_cells("routes cannot be counted")
        return (
            lazy.state_search.count_routes(self.maze)
            if self.cells
            else lazy.state_search.CheapestRoutes(0, set())
        )

    @property
    def note(self) -> str:
        """A warning to show with the answer, or "" if there is none.

        It says that the route ends short of the goal, or is not proved the shortest; or else which waypoint
        or thing to collect is out of reach; or else that the text may have been cut short.
        """
        notes = [*lazy.rules.notes(self.maze, self.cells[-1])] if self.cells and self.maze.has_rules else []
        if self.lower_bound is not None:
            notes.append(unproved_note(self.lower_bound))
        if notes:
            return " ".join(notes)
        if self.maze.rules.targets and not self.cells:
            return out_of_reach_note(self.understood)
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
        return describe_reading(self.understood, self.doubts, self._drawn_route_clause)

    @cached_property
    def _drawn_route_clause(self) -> str:
        """What is to be said of a route that is drawn in the text; nothing if there is none."""
        if not ((drawn := self.understood.drawn_route) and self.maze.starts and self.maze.goals):
            return ""
        return lazy.drawn_routes.drawn_route_clause(
            self.maze, self.cost, drawn.cells(), is_sure=drawn.is_sure, is_proved=self.lower_bound is None
        )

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
        if self.maze.starts and self.maze.goals and self._looks_misread:
            doubts |= {"walls"}
        if (
            not self.reaches_goal
        ):  # corners are a custom, which a maze with no route between them does not follow
            doubts |= {part for part, end in ends.items() if end.source == "corner"}
            if any(
                other.reaches_goal and "roles" in (rival.choices or ())
                for rival, other in self._differing_rivals
            ):
                doubts |= {"walls"}
        return doubts - {part for part, end in ends.items() if end.source == "chosen" and end.cells}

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
        return [*others.values(), *self._answers_under_offered_rules()][:MAX_OTHERS]

    def _answers_under_offered_rules(self) -> Iterator[OtherAnswer]:
        """Yield the answer under each rule that offers itself for this maze, if it is another answer.

        None of them puts this one in doubt. A rule that the user has switched off is not offered, and nor is
        any for a picture, a contest maze or one of over MAX_RETRIED_SQUARES.
        """
        read, changes, maze = self._read, self._changes, self.maze
        is_written = read.coordinates is CELL_FRAME or read.legend
        is_suited = is_written and not read.contest and len(maze.squares) <= MAX_RETRIED_SQUARES
        if not (is_suited and maze.starts and maze.goals) or self.lower_bound is not None:
            return
        # The maze's own ways in and out stay so, wherever the user puts the ends.
        maze = maze._replace(starts=maze.starts + read.start.cells, goals=maze.goals + read.goal.cells)
        grounds = OfferGrounds(maze, self.reaches_goal, find_doors(maze))
        for label, switch in lazy.rules.offers(grounds) if may_have_offer(grounds) else ():
            with suppress(PuzzleError):  # it has too many states
                if changes.rules.get(switch) is None:
                    other = Solution(read, changes._replace(rules={**changes.rules, switch: True}))
                    if other.steps and (other.steps, other.cost) != (self.steps, self.cost):
                        yield OtherAnswer(
                            f"If {label}", other.steps, other.cost, cast(MazeChoices, {switch: True})
                        )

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
                    with_changes(reading, changes._replace(start=start, goal=goal)).maze
                )
        return False

    def _is_for_maze(self, maze: Maze) -> bool:
        """Whether a maze equals this solution's, apart from cells of its ends that the route does not use."""
        own = self.understood.maze
        ends = [
            (self.cells[:1], maze.starts, own.starts),
            (self.cells[-1:] * self.reaches_goal, maze.goals, own.goals),
        ]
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
        ends = self.cells if self.reaches_goal else self.maze.starts[:1] + self.maze.goals[:1]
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
            not self.reaches_goal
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
