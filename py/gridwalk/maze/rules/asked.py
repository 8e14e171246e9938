"""The rules that a user asks for, checked and laid over those that a maze was read with."""

from gridwalk.errors import PuzzleError
from gridwalk.maze.frame import cells_at_place, checked_amount
from gridwalk.maze.model import NO_RULES, Maze, Rules
from gridwalk.maze.reading import Asked, MazeReading

FACINGS = ("N", "E", "S", "W")
MOST_WAYPOINTS = 30
MOST_TURN_COST = 10**9


def with_asked(reading: MazeReading, asked: Asked) -> MazeReading:
    """A reading, with its walls as painted and its ends as placed, under the rules that now hold."""
    walls, canvas = reading.walls, reading.canvas
    rules = with_settings(_on_floor(walls), asked)._replace(open_ended=reading.goal.source == "last")
    if not canvas.in_cells and (rules != NO_RULES or walls.moves == "slide"):
        raise PuzzleError("a freely drawn maze has no cells, so waypoints are the only rule that it can have")
    if (places := asked.get("waypoints")) is not None:
        if len(places) > MOST_WAYPOINTS:
            raise PuzzleError(f"there can be up to {MOST_WAYPOINTS} waypoints, not {len(places)}")
        cells = [cell for place in places for cell in cells_at_place(canvas, walls, place, "waypoint")]
        rules = rules._replace(waypoints=tuple(dict.fromkeys(cells)))
    return reading._replace(walls=walls._replace(rules=rules))


def with_settings(rules: Rules, asked: Asked) -> Rules:
    """Some rules with those settings that need no place in the maze."""
    if (turn := asked.get("turn")) is not None:
        rules = rules._replace(turn=checked_amount(turn, "the cost of a turn", MOST_TURN_COST))
    if (facing := asked.get("facing")) is not None:
        if str(facing).upper() not in (*FACINGS, ""):
            raise PuzzleError(f"the route cannot start facing {facing!r}: choose N, E, S or W")
        rules = rules._replace(facing=facing.upper())
    if (breaks := asked.get("breaks")) is not None:
        if type(breaks) is not int or breaks < 0:
            raise PuzzleError(f"the walls to break cannot be {breaks!r}: give a whole number from 0 up")
        rules = rules._replace(breaks=breaks)
    if (fewest_turns := asked.get("fewest_turns")) is not None:
        rules = rules._replace(fewest_turns=bool(fewest_turns))
    return rules


def _on_floor(maze: Maze) -> Rules:
    """The rules, less whatever a wall has been painted over."""
    rules, is_open = maze.rules, maze.is_open
    for name, entry, _ in rules.portals:
        if not is_open(entry):
            place = maze.place_name(entry)
            raise PuzzleError(
                f"a wall is painted over the portal {name} at {place}: erase it, or make it floor"
            )
    return rules._replace(
        collect=tuple(filter(is_open, rules.collect)),
        waypoints=tuple(filter(is_open, rules.waypoints)),
        locks=tuple(
            lock._replace(keys=tuple(filter(is_open, lock.keys)), doors=tuple(filter(is_open, lock.doors)))
            for lock in rules.locks
        ),
        portals=tuple(portal for portal in rules.portals if is_open(portal.landing)),
        arrows=tuple(arrow for arrow in rules.arrows if is_open(arrow[0])),
    )
