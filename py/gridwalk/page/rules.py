"""A maze's rules and its route's story, as site/maze/rules/types.js describes them."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import dist, nan

from gridwalk.maze.model import Cell, Maze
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
    points, ends = [cell for stroke in strokes for cell in stroke], [0]
    for cell in solution.cells[1:]:
        ends.append(points.index(cell, ends[-1] + 1))
    told = [
        {
            "point": points.index(cell, ends[step - 1] + 1) if step else 0,
            "place": place_of(cell),
            "kind": kind,
            "says": says,
            "step": step,
        }
        for step, cell, kind, says in events
    ]
    return {"stepEnds": array("I", ends), "events": told, "crosses": len({*points}) < len(points)}


def story_on_drawing(line: Sequence[tuple[float, float]], waypoints: list[list[float]]) -> Json:
    """The same for a drawing, which has no steps: each point of its line counts as one."""
    events: list[Json] = []
    for number, (x, y) in enumerate(waypoints, 1):
        _, point = min((dist(each, (y, x)), at) for at, each in enumerate(line))
        says = f"pass waypoint {number}"
        events.append({"point": point, "place": [x, y], "kind": "waypoint", "says": says, "step": point})
    events.sort(key=lambda event: event["point"])
    return {"stepEnds": array("I", range(len(line))), "events": events, "crosses": False}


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
