"""Waypoints: places, chosen by the user, that the route must pass in any order."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from gridwalk.errors import PuzzleError
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Maze, Place, RuleValues
from gridwalk.maze.rules.rule import Event, Rule, Sign
from gridwalk.maze.rules.settings import Locate, Setting
from gridwalk.maze.rules.space import Guarantee, StateSpace
from gridwalk.wording import counted

MAX_WAYPOINTS = 30  # that a user can place


class Places(Setting[Sequence[Place]]):
    """The setting that lists the waypoints. The page has a tool for placing them, and no control."""

    kind, default, metavar = "places", (), "ROW,COL"

    def value_in(self, maze: Maze) -> Sequence[Place]:
        """The maze's waypoints as a user gives them: row and column, after any storey."""
        return [maze.position(cell) for cell in maze.rules.waypoints]

    def rules_with_value(self, maze: Maze, value: Sequence[Place], locate: Locate) -> RuleValues:
        """The maze's rules with its waypoints replaced by the cells that `locate` gives for some places.

        A cell that is given twice is kept once.
        """
        cells = dict.fromkeys(cell for place in value for cell in locate(place))
        return maze.rules._replace(waypoints=tuple(cells))

    def checked(self, given: Any) -> Sequence[Place]:
        """The given places as a list. Raises PuzzleError if they are no list, or more than MAX_WAYPOINTS."""
        if isinstance(given, str) or not isinstance(given, Collection):
            raise PuzzleError(f"the waypoints cannot be {given!r}: give a list, such as [(0, 3)]")
        if len(given) > MAX_WAYPOINTS:
            raise PuzzleError(f"there can be up to {MAX_WAYPOINTS} waypoints, not {len(given)}")
        return list(given)

    def stated_in(self, notes: str) -> Sequence[Place] | None:
        """The places in all lines such as `waypoints = (2, 0) (4, 5)` beside a maze, or None."""
        lines = " ".join(re.findall(r"(?i)\bwaypoints? *[=:] *(.*)", notes))
        places = re.findall(r"[(\[] *(\d{1,9}(?: *, *\d{1,9}){1,2}) *[)\]]", lines)
        return [tuple(map(int, place.split(","))) for place in places] or None

    def statement(self, maze: Maze) -> str:
        """A line such as `waypoints = (2, 0) (4, 5)` for an exported maze; "" if it has none."""
        places = " ".join(map(str, self.value_in(maze)))
        return places and f"{self.key} = {places}"


WAYPOINTS = Places("waypoints", option="--waypoint", help="a place to pass, in any order; can be repeated")


class Waypoints(Rule):
    """The rule that a route must pass some places that the user chose, in any order.

    This class only describes and draws them. They are among `RuleValues.targets`, so it is `Collect` that
    makes a route pass them.
    """

    settings = (WAYPOINTS,)

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space unchanged, since `Collect` makes a route pass the waypoints."""
        return space

    def guarantees(self, maze: Maze) -> Guarantee:
        """Every guarantee, as a waypoint neither bars a step nor changes its cost."""
        return Guarantee.ALL

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause that counts them, such as "by way of 2 waypoints"."""
        yield f"by way of {counted(len(maze.rules.waypoints), 'waypoint')}"

    def after_painting(self, maze: Maze) -> RuleValues:
        """The maze's rules without the waypoints that now lie under a wall."""
        return maze.rules._replace(waypoints=tuple(filter(maze.is_open, maze.rules.waypoints)))

    def signs(self, maze: Maze) -> Iterable[Sign]:
        """A pin to draw on each waypoint, numbered from 1 in the order in which they were given."""
        return [Sign("pin", [cell], str(number)) for number, cell in enumerate(maze.rules.waypoints, 1)]

    def first_visit_events(self, maze: Maze) -> Iterable[Event]:
        """An event such as "pass waypoint 2" for each waypoint, numbered as its pin is."""
        numbered = enumerate(maze.rules.waypoints, 1)
        return [Event(0, cell, "waypoint", f"pass waypoint {number}") for number, cell in numbered]


RULE = Waypoints()
