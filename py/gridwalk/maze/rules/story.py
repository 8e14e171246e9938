"""A route under rules, told in order: the cells that it passes, and what happens on the way."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.model import Cell, Maze, Portal, Route
from gridwalk.maze.rules.steps.space import UPSTAIRS

Kind = Literal["collect", "waypoint", "key", "door", "portal", "break", "storey"]
Awaited = dict[Cell, list[tuple[Kind, str]]]

MOST_NUMBERED = 99  # stops


class Event(NamedTuple):
    """Something that happens on a route."""

    step: int  # in which it happens, from 1; 0 at the start
    cell: Cell
    kind: Kind
    says: str  # such as "take key a"


class Story(NamedTuple):
    """How to follow a route."""

    strokes: list[list[Cell]]  # runs of neighbouring cells; a portal or a change of storey begins a new one
    events: list[Event]


def story_of(maze: Maze, route: Route) -> Story:
    """The strokes and events of a route."""
    ahead, strokes = _awaited(maze), [route.path[:1]]
    events = list(_found(ahead, route.path[0], 0))
    for step, ((origin, end), move) in enumerate(zip(pairwise(route.path), route.moves, strict=True), 1):
        for cell, is_leap in cells_passed(maze, origin, end, move):
            last = strokes[-1][-1]
            if move >= UPSTAIRS and last == origin:
                events.append(Event(step, cell, "storey", f"go to storey {cell[1] // maze.storey_pitch}"))
            elif is_leap:
                events.append(
                    Event(step, last, "portal", f"take portal {_portals(maze.rules.portals)[last].name}")
                )
            elif not all(maze.squares[at] for at in maze.covered([last, cell])[1:]) and maze.rules.breaks:
                events.append(Event(step, cell, "break", "break the wall"))
            if is_leap:
                strokes.append([])
            strokes[-1].append(cell)
            if is_leap or cell not in _portals(maze.rules.portals) or cell == end:
                events += _found(ahead, cell, step)
    return Story(strokes, events)


def numbered_stops(events: Iterable[Event]) -> list[Event]:
    """The events that a drawing numbers: all but doors, unless they are too many to tell apart."""
    stops = [event for event in events if event.kind != "door"]
    return stops if len(stops) <= MOST_NUMBERED else []


def cells_passed(maze: Maze, origin: Cell, end: Cell, move: int) -> Iterator[tuple[Cell, bool]]:
    """Each cell that one step comes to, and whether it gets there by a leap."""
    portals, cell = _portals(maze.rules.portals), origin
    stairs = maze.storey_pitch if move == UPSTAIRS else -maze.storey_pitch
    down, right = (ROW_DELTA[move], COL_DELTA[move]) if move < UPSTAIRS else (0, stairs)
    while True:
        cell = cell[0] + down, cell[1] + right
        yield cell, move >= UPSTAIRS
        if cell in portals:
            cell = portals[cell].landing
            yield cell, True
        if cell == end:
            return


@lru_cache(1)
def _portals(portals: tuple[Portal, ...]) -> dict[Cell, Portal]:
    return {portal.entry: portal for portal in portals}


def _awaited(maze: Maze) -> Awaited:
    """What happens on first entering each cell."""
    rules, awaited = maze.rules, Awaited()
    keys = {cell for lock in rules.locks for cell in lock.keys}
    events: list[tuple[Kind, str, Cell]] = [
        *(("key", f"take key {lock.key_name}", cell) for lock in rules.locks for cell in lock.keys),
        *(("door", f"open door {lock.door_name}", cell) for lock in rules.locks for cell in lock.doors),
        *(("collect", "collect", cell) for cell in rules.collect if cell not in keys),
        *(("waypoint", f"pass waypoint {n}", cell) for n, cell in enumerate(rules.waypoints, 1)),
    ]
    for kind, says, cell in events:
        awaited.setdefault(cell, []).append((kind, says))
    return awaited


def _found(awaited: Awaited, cell: Cell, step: int) -> Iterator[Event]:
    """The events of a cell, which then has none."""
    return (Event(step, cell, kind, says) for kind, says in awaited.pop(cell, ()))
