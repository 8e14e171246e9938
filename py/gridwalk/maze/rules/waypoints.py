"""Waypoints: places, chosen by the user, that the route must pass in any order."""

import re
from collections.abc import Iterable, Iterator, Sequence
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
    """The waypoints. The page has a tool for placing them, and no control."""

    kind, default, metavar = "places", (), "ROW,COL"

    def value_in(self, maze: Maze) -> Sequence[Place]:
        return [maze.position(cell) for cell in maze.rules.waypoints]

    def rules_with_value(self, maze: Maze, value: Sequence[Place], locate: Locate) -> RuleValues:
        cells = dict.fromkeys(cell for place in value for cell in locate(place))
        return maze.rules._replace(waypoints=tuple(cells))

    def checked(self, given: Any) -> Sequence[Place]:
        if len(given) > MAX_WAYPOINTS:
            raise PuzzleError(f"there can be up to {MAX_WAYPOINTS} waypoints, not {len(given)}")
        return list(given)

    def stated_in(self, notes: str) -> Sequence[Place] | None:
        lines = " ".join(re.findall(r"(?i)\bwaypoints? *[=:] *(.*)", notes))
        places = re.findall(r"[(\[] *(\d{1,9}(?: *, *\d{1,9}){1,2}) *[)\]]", lines)
        return [tuple(map(int, place.split(","))) for place in places] or None

    def statement(self, maze: Maze) -> str:
        places = " ".join(map(str, self.value_in(maze)))
        return places and f"{self.key} = {places}"


WAYPOINTS = Places("waypoints", option="--waypoint", help="a place to pass, in any order; can be repeated")


class Waypoints(Rule):
    """They are among `RuleValues.targets`, so it is the rule of collecting that makes a route pass them."""

    settings = (WAYPOINTS,)

    def apply(self, space: StateSpace) -> StateSpace:
        return space

    def guarantees(self, maze: Maze) -> Guarantee:
        return Guarantee.ALL

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        yield f"by way of {counted(len(maze.rules.waypoints), 'waypoint')}"

    def after_painting(self, maze: Maze) -> RuleValues:
        return maze.rules._replace(waypoints=tuple(filter(maze.is_open, maze.rules.waypoints)))

    def signs(self, maze: Maze) -> Iterable[Sign]:
        return [Sign("pin", [cell], str(number)) for number, cell in enumerate(maze.rules.waypoints, 1)]

    def first_visit_events(self, maze: Maze) -> Iterable[Event]:
        numbered = enumerate(maze.rules.waypoints, 1)
        return [Event(0, cell, "waypoint", f"pass waypoint {number}") for number, cell in numbered]


RULE = Waypoints()
