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
    """The fields that a maze with rules adds to the scene that the page draws.

    "rules" has the settings and the signs to draw. If there is a route, "story" says where along it each step
    ends and each event happens, such as taking a key. `drawn_line` is the route in pixels for a freely drawn
    maze, and otherwise None. `place_of` gives a cell's x and y on the drawing.
    """
    maze = solution.understood.walls
    fields = {"rules": _rules_as_json(maze, place_of)}
    if solution.cells and drawn_line is not None:
        fields["story"] = _story_on_drawing(drawn_line, maze, place_of)
    elif solution.cells:
        fields["story"] = _story_in_cells(solution, place_of)
    return fields


def cheapest_routes_as_json(solution: Solution) -> Json:
    """The "count" of a maze's cheapest routes, and "squares": a byte for each, 1 if it is on any of them.

    The count is text, since it may be too large for a JavaScript number.
    """
    return {
        "count": _count_as_text(solution.routes),
        "squares": _square_mask(solution.maze, solution.on_routes),
    }


def _rules_as_json(maze: Maze, place_of: PlaceOf) -> Json:
    """A maze's rules as the page shows them. `place_of` gives a cell's x and y on the drawing.

    The result has the value of every setting, the signs to draw, the waypoints, any water and heights, the
    number of storeys, whether the floor is ice, and whether the route ends without a goal.
    """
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
        "storeyNames": list(map(rules.storey_name, range(rules.storeys))),
        "ice": maze.moves == "slide",
        "openEnded": rules.open_ended,
    }


def _story_in_cells(solution: Solution, place_of: PlaceOf) -> Json:
    """The JSON with which the page plays back a route through a grid of cells, step by step.

    The route is drawn as a line with a point for every cell that it passes, so one slide may span many
    points. "stepEnds" has the index of the point at which the route starts, and of that at which each step
    ends. "events" and "stops" are as `_story_as_json` gives them, with such an index for each. "crosses" says
    whether the route comes to any cell twice. `place_of` gives a cell's x and y on the drawing.
    """
    strokes, events = solution.story
    cells, ends = [cell for stroke in strokes for cell in stroke], [0]
    for cell in solution.cells[1:]:
        ends.append(cells.index(cell, ends[-1] + 1))
    points = {event: event.step and cells.index(event.cell, ends[event.step - 1] + 1) for event in events}
    return _story_as_json(ends, points, place_of) | {"crosses": len({*cells}) < len(cells)}


def _story_on_drawing(line: Sequence[Point], maze: Maze, place_of: PlaceOf) -> Json:
    """The JSON with which the page plays back a route through a freely drawn maze.

    Such a route has no steps, so each point of its `line`, in pixels, counts as one. Each event, which is the
    passing of a waypoint, is put at the nearest point. The fields are those of `_story_as_json`, and
    "crosses", which is always False. `place_of` gives a cell's x and y on the drawing.
    """
    events = []
    for event in (event for rule in combined.rules_in_force(maze) for event in rule.first_visit_events(maze)):
        x, y = place_of(event.cell)
        _, nearest = min((dist(point, (y, x)), at) for at, point in enumerate(line))
        events.append(event._replace(step=nearest))
    points = {event: event.step for event in sorted(events)}
    return _story_as_json(range(len(line)), points, place_of) | {"crosses": False}


def _story_as_json(step_ends: Iterable[int], points: dict[Event, int], place_of: PlaceOf) -> Json:
    """The JSON of a route's steps and events, each tied to a point of the line that the page draws.

    `step_ends` has the index of the point at which the route starts, and at which each step ends. It becomes
    "stepEnds". `points` maps each event, in order, to the index of its point. "events" lists them all, and
    "stops" those that get a number on the drawing. `place_of` gives a cell's x and y.
    """

    def event_as_json(event: Event) -> Json:
        """An event's step, the index of its point on the line, its x and y, its kind and its words."""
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
    """The cells' heights as an array under "each", with the "lowest" and the "highest" of them.

    A height of None, which suits any neighbour, becomes NaN.
    """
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
