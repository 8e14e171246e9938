"""A maze's rules and its route's story, as site/maze/rules/types.js describes them."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import dist, nan

from gridwalk.maze.frame import Point
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.story import Event, numbered_stops
from gridwalk.maze.solution import Solution
from gridwalk.page import Json

PlaceOf = Callable[[Cell], list[float]]  # from a cell to its x and y


def rules_of(maze: Maze, place_of: PlaceOf) -> Json:
    """The rules in force, and where their signs stand."""
    rules = maze.rules

    def places(cells: Iterable[Cell]) -> list[list[float]]:
        return list(map(place_of, cells))

    keys = {cell for lock in rules.locks for cell in lock.keys}
    portals = defaultdict[str, list[Cell]](list)
    for name, entry, _ in rules.portals:
        portals[name].append(entry)
    return {
        "collect": places(cell for cell in rules.collect if cell not in keys),
        "waypoints": places(rules.waypoints),
        "locks": [
            {"key": key, "door": door, "keys": places(key_cells), "doors": places(door_cells)}
            for key, door, key_cells, door_cells in rules.locks
        ],
        "portals": [{"name": name, "places": places(cells)} for name, cells in portals.items()],
        "arrows": {way: places(cell for cell, out in rules.arrows if out == way) for way in "NESW"},
        "water": marked(maze, rules.water) if rules.water else None,
        "heights": _heights(rules.heights) if rules.heights else None,
        "climb": rules.climb if rules.heights else None,
        "storeys": rules.storeys,
        "ice": maze.moves == "slide",
        "openEnded": rules.open_ended,
        "turn": rules.turn,
        "facing": rules.facing,
        "breaks": rules.breaks,
        "fewestTurns": rules.fewest_turns,
    }


def story_in_cells(solution: Solution, place_of: PlaceOf) -> Json:
    """Where along the route's line each step ends, and each event happens."""
    strokes, events = solution.story
    cells, ends = [cell for stroke in strokes for cell in stroke], [0]
    for cell in solution.cells[1:]:
        ends.append(cells.index(cell, ends[-1] + 1))
    points = {event: event.step and cells.index(event.cell, ends[event.step - 1] + 1) for event in events}
    return _story(ends, points, place_of) | {"crosses": len({*cells}) < len(cells)}


def story_on_drawing(line: Sequence[Point], waypoints: Sequence[Cell], place_of: PlaceOf) -> Json:
    """The same for a drawing, which has no steps: each point of its line counts as one."""
    events = []
    for number, cell in enumerate(waypoints, 1):
        x, y = place_of(cell)
        _, nearest = min((dist(point, (y, x)), at) for at, point in enumerate(line))
        events.append(Event(nearest, cell, "waypoint", f"pass waypoint {number}"))
    points = {event: event.step for event in sorted(events)}
    return _story(range(len(line)), points, place_of) | {"crosses": False}


def _story(step_ends: Iterable[int], points: dict[Event, int], place_of: PlaceOf) -> Json:
    """A story, given the point of the line at which each event happens."""

    def told(event: Event) -> Json:
        step, cell, kind, says = event
        return {"step": step, "point": points[event], "place": place_of(cell), "kind": kind, "says": says}

    return {
        "stepEnds": array("I", step_ends),
        "events": list(map(told, points)),
        "stops": list(map(told, numbered_stops(points))),
    }


def marked(maze: Maze, cells: Iterable[Cell]) -> bytes:
    """1 for the square of each of some cells, and in a thin maze for any gap between two of them."""
    marks, squares = bytearray(len(maze.squares)), set(map(maze.square, cells))
    for square in squares:
        marks[square] = 1
        for step in (1, maze.width) if maze.thin else ():
            marks[square + step] = square + 2 * step in squares
    return bytes(marks)


def _heights(heights: Sequence[float | None]) -> Json:
    known = [height for height in heights if height is not None] or [0]
    each = array("d", (nan if height is None else height for height in heights))
    return {"each": each, "lowest": min(known), "highest": max(known)}
