"""The JSON of a maze's rules, of its route's events, and of all its cheapest routes.

site/maze/rules/types.js describes the first two. Only a maze with rules, or a count of routes, loads this.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from math import dist, log10, nan

from gridwalk.maze.model import Cell, Maze, Point
from gridwalk.maze.rules import combined
from gridwalk.maze.rules.rule import Event
from gridwalk.maze.rules.story import numbered_stops
from gridwalk.maze.solution import Solution
from gridwalk.page import Json

PlaceOf = Callable[[Cell], list[float]]  # from a cell to its x and y

MAX_WRITTEN_OUT = 10**21  # a larger count of routes is given as a power of ten
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def rules_and_story_as_json(
    solution: Solution, drawn_line: Sequence[Point] | None, place_of: PlaceOf
) -> Json:
    """A scene's "rules" and, with a route, its "story". `drawn_line` is a freely drawn maze's route."""
    maze = solution.understood.walls
    fields = {"rules": _rules_as_json(maze, place_of)}
    if solution.cells and drawn_line is not None:
        fields["story"] = _story_on_drawing(drawn_line, maze, place_of)
    elif solution.cells:
        fields["story"] = _story_in_cells(solution, place_of)
    return fields


def cheapest_routes_as_json(solution: Solution) -> Json:
    """The number of cheapest routes, as text since it may outgrow JavaScript's, and the squares on any."""
    return {
        "count": _count_as_text(solution.routes),
        "squares": _square_mask(solution.maze, solution.on_routes),
    }


def _rules_as_json(maze: Maze, place_of: PlaceOf) -> Json:
    """The value of every setting, the signs to draw, and what colours the ground."""
    rules = maze.rules
    return {
        "settings": {name: setting.value_in(maze) for name, setting in combined.SETTINGS.items()},
        "signs": [
            {"shape": shape, "places": list(map(place_of, cells)), "label": label, "hue": hue}
            for shape, cells, label, hue in combined.signs(maze)
        ],
        "waypoints": list(map(place_of, rules.waypoints)),
        "water": _square_mask(maze, rules.water) if rules.water else None,
        "heights": _heights_as_json(rules.heights) | {"climb": rules.climb} if rules.heights else None,
        "storeys": rules.storeys,
        "ice": maze.moves == "slide",
        "openEnded": rules.open_ended,
    }


def _story_in_cells(solution: Solution, place_of: PlaceOf) -> Json:
    """The story of a route through cells: the points of its line at which steps end and events happen."""
    strokes, events = solution.story
    cells, ends = [cell for stroke in strokes for cell in stroke], [0]
    for cell in solution.cells[1:]:
        ends.append(cells.index(cell, ends[-1] + 1))
    points = {event: event.step and cells.index(event.cell, ends[event.step - 1] + 1) for event in events}
    return _story_as_json(ends, points, place_of) | {"crosses": len({*cells}) < len(cells)}


def _story_on_drawing(line: Sequence[Point], maze: Maze, place_of: PlaceOf) -> Json:
    """The story of a route on a freely drawn maze. It has no steps, so each point of its line is one."""
    events = []
    for event in (event for rule in combined.rules_in_force(maze) for event in rule.first_visit_events(maze)):
        x, y = place_of(event.cell)
        _, nearest = min((dist(point, (y, x)), at) for at, point in enumerate(line))
        events.append(event._replace(step=nearest))
    points = {event: event.step for event in sorted(events)}
    return _story_as_json(range(len(line)), points, place_of) | {"crosses": False}


def _story_as_json(step_ends: Iterable[int], points: dict[Event, int], place_of: PlaceOf) -> Json:
    """A story, given the points of the line at which the steps end, and at which each event happens."""

    def event_as_json(event: Event) -> Json:
        step, cell, kind, says = event
        return {"step": step, "point": points[event], "place": place_of(cell), "kind": kind, "says": says}

    return {
        "stepEnds": array("I", step_ends),
        "events": list(map(event_as_json, points)),
        "stops": list(map(event_as_json, numbered_stops(points))),
    }


def _square_mask(maze: Maze, cells: Iterable[Cell]) -> bytes:
    """A byte for each square: 1 for those of some cells and, in a thin maze, for any gap between two."""
    mask, squares = bytearray(len(maze.squares)), set(map(maze.square_index, cells))
    for square in squares:
        mask[square] = 1
        for step in (1, maze.width) if maze.thin else ():
            mask[square + step] = square + 2 * step in squares
    return bytes(mask)


def _heights_as_json(heights: Sequence[float | None]) -> Json:
    """Each cell's height, with NaN for any height, and the lowest and the highest."""
    known = [height for height in heights if height is not None] or [0]
    each = array("d", (nan if height is None else height for height in heights))
    return {"each": each, "lowest": min(known), "highest": max(known)}


def _count_as_text(count: int) -> str:
    """A count written out or, if it is huge, as "about 1.0 × 10²⁹"."""
    if count < MAX_WRITTEN_OUT:
        return f"{count:,}"
    power, fraction = divmod(log10(count), 1)
    figures, carried = f"{10**fraction:.1e}".split("e")
    return f"about {figures} × 10{str(int(power) + int(carried)).translate(SUPERSCRIPTS)}"
