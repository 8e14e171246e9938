"""A maze's rules in words."""

from collections.abc import Iterator

from gridwalk.maze.legend import LegendEntry, glyph_list, glyph_name, glyphs_with_verb
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.search import reachable_area

FACINGS = {"N": "north", "E": "east", "S": "south", "W": "west"}


def clauses(reading: MazeReading) -> Iterator[str]:
    """A clause of the sentence for each rule."""
    rules = reading.walls.rules

    def having(rule: str) -> list[LegendEntry]:
        entries = [entry for entry in reading.legend if rule in (entry.rule or "").split("+")]
        return sorted(entries, key=lambda entry: entry.glyph)

    if rules.collect:
        things = "key" if having("collect") == having("key") else glyph_list(having("collect"))
        yield f"collecting every {things} ({len(rules.collect):,} in all)"
    if rules.waypoints:
        yield f"by way of {_counted(len(rules.waypoints), 'waypoint')}"
    if doors := having("door"):
        keys = having("key")
        yield f"{glyphs_with_verb(doors)} locked" + (
            f", and {glyphs_with_verb(keys)} the key{'s' * (len(keys) > 1)}" if keys else ""
        )
    if rules.portals:
        glyphs = having("portal")
        yield (glyphs_with_verb(glyphs) if glyphs else "the labels are") + (
            " a portal" if len(glyphs) == 1 else " portals"
        )
    if rules.arrows:
        yield f"{glyphs_with_verb(having('one-way'))} one-way"
    if rules.water:
        yield "water cannot be entered from land"
    if rules.heights:
        yield f"a step may rise by {rules.climb:g} at most" if rules.climb else "no step may rise"
    if rules.breaks:
        yield f"up to {_counted(rules.breaks, 'wall')} may be broken"
    if rules.turn:
        yield f"a quarter turn costs {rules.turn:,.12g}"
    if rules.facing:
        yield f"facing {FACINGS[rules.facing]} at first"
    if rules.fewest_turns:
        yield "with the fewest turns"


def unproved(bound: float) -> str:
    """The warning on a route whose order could not be proved the best."""
    least = int(bound * 1000) / 1000
    return (
        f"This is the best route found, and may not be the shortest. No route costs less than {least:,.12g}."
    )


def out_of_reach(reading: MazeReading) -> str:
    """Which of the things to collect cannot be reached, if any."""
    maze, reached = reading.maze, reachable_area(reading.canvas.walkable(reading.maze)).squares
    if not (missed := [cell for cell in maze.rules.targets if not reached[maze.square(cell)]]):
        return ""
    if missed[0] in maze.rules.waypoints:
        first = f"Waypoint {maze.rules.waypoints.index(missed[0]) + 1}"
    else:
        glyphs = [entry.glyph for entry in reading.legend if "collect" in (entry.rule or "")]
        first = "The thing to collect" if glyphs[1:] else f"The {glyph_name(glyphs[0])}"
    place = f" at {maze.place_name(missed[0])}" * reading.canvas.in_cells
    return f"{first}{place} cannot be reached" + (
        f", nor can {len(missed) - 1:,} more." if missed[1:] else "."
    )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
