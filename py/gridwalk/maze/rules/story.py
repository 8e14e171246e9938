"""A route under rules, told in order: the cells that it passes, and what happens on the way."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.model import Cell, Maze, Route
from gridwalk.maze.rules.combined import far_neighbours, rules_in_force
from gridwalk.maze.rules.portals import portals_by_entry
from gridwalk.maze.rules.rule import Event, Hop
from gridwalk.maze.rules.space import UPSTAIRS

MAX_NUMBERED_STOPS = 99


class Story(NamedTuple):
    """A route as it is drawn and played back: its unbroken lines, and what happens along it, in order."""

    strokes: list[list[Cell]]  # runs of neighbouring cells; any leap or change of storey begins a new one
    events: list[Event]


def story_of(maze: Maze, route: Route) -> Story:
    """A route under rules as unbroken lines of cells to draw, and its events, such as taking a key.

    The lines include the cells that a slide passes over. A portal or a change of storey begins a new line.
    The events are in order, each with the number of its step.
    """
    rules, portals = rules_in_force(maze), portals_by_entry(maze.rules.portals)
    awaited: dict[Cell, list[Event]] = {}
    for event in (event for rule in rules for event in rule.first_visit_events(maze)):
        awaited.setdefault(event.cell, []).append(event)
    strokes, events = [route.path[:1]], awaited.pop(route.path[0], [])
    for step, ((origin, end), move) in enumerate(zip(pairwise(route.path), route.moves, strict=True), 1):
        for hop in hops(maze, origin, end, move, step):
            events += filter(None, [rule.event_of(maze, hop) for rule in rules])
            if hop.by != "walking":
                strokes.append([])
            strokes[-1].append(cell := hop.target)
            if cell in awaited and (hop.by == "leaping" or cell not in portals or cell == end):
                events += [event._replace(step=step) for event in awaited.pop(cell)]
    return Story(strokes, events)


def hops(maze: Maze, origin: Cell, end: Cell, move: int, step: int = 0) -> Iterator[Hop]:
    """Yield the cell-to-cell parts of the one step that leaves `origin` by `move` and stops at `end`.

    A plain step is one hop. A slide has one for each cell that it enters, and a portal adds one for the leap.
    `step` is the step's number in its route, and is only copied into each hop.
    """
    portals, cell, (rows, cols) = portals_by_entry(maze.rules.portals), origin, maze.size
    pitch = maze.storey_pitch
    stairs = pitch if move == UPSTAIRS else -pitch
    down, right = (ROW_DELTA[move], COL_DELTA[move]) if move < UPSTAIRS else (0, stairs)
    for _ in range(rows * cols):  # a slide that is any longer goes round for ever
        ahead = cell[0] + down, cell[1] + right
        if 0 <= ahead[0] < rows and 0 <= ahead[1] < cols and (ahead[1] + 1) % pitch:
            yield Hop(step, cell, ahead, "walking" if move < UPSTAIRS else "stairs", move)
        elif far := far_neighbours(maze).get((cell, move)):
            yield Hop(step, cell, ahead := far, "crossing", move)
        else:
            break
        cell = ahead
        if cell in portals:
            yield Hop(step, cell, cell := portals[cell].landing, "leaping", move)
        if cell == end:
            return
        if maze.moves != "slide":
            break
    yield Hop(step, cell, end, "leaping", move)  # some rule took the step elsewhere


def numbered_stops(events: Iterable[Event]) -> list[Event]:
    """The events that get a number in a drawing: all but the opening of doors.

    If there are more than MAX_NUMBERED_STOPS, none does, and the list is empty.
    """
    stops = [event for event in events if event.kind != "door"]
    return stops if len(stops) <= MAX_NUMBERED_STOPS else []
