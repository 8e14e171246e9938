"""--one-based: the positions that a user gives or sees count from 1, while the solvers count from 0.

So positions are converted on the way into a request, and on the way out of an answer. This module knows each
form in which a sentence or a line beside a maze writes one.
"""

import re
from collections.abc import Sequence

from gridwalk.maze.coordinates import checked_end
from gridwalk.maze.legend import Role
from gridwalk.maze.reading import End, MazeReading
from gridwalk.maze.text.notes import Notes, StatedPosition

NUMBER = r"-?\d+"
# The phrases in which the solvers' sentences give a position, or the range of one. The first group is the
# user's own text, in quotes, which is left alone.
PHRASES = (
    r"(“[^”]*”)"
    rf"|\brow {NUMBER}, column {NUMBER}"
    rf"|\bstorey {NUMBER}"
    rf"|\bthe (?:start|goal|waypoint) (?:{NUMBER}(?:,{NUMBER})+|cannot be \([-\d, ]+\))"
    r"|\b(?:storeys|rows|columns)(?: run)? from 0 to \d+"
    r"|\bcolumn, from 0"
    r"|(?<=pixels, such as )\d+,\d+(?: or \d+,\d+)*"
)
# The lines that an answer adds under a maze, perhaps as comments, and that can hold positions
ADDED_LINE = r"(?m)^(?:# |// |% )?(?:(?:start|goal|waypoints) = \([\d, ()]+|(route) = .*)$"
# The statements beside a maze that its reader always counts from 0: waypoints, and ends on a storey
STATED_FROM_ZERO = (
    r"(?i)\bwaypoints? *[=:](?:[ ,;]*[(\[]+ *\d{1,9}(?: *, *\d{1,9}){1,2} *[)\]]+)+"
    r"|\b(?:start|goal|end) *[=:] *[(\[] *\d{1,9}(?: *, *\d{1,9}){2} *[)\]]"
)


def renumber_sentence(sentence: str) -> str:
    """A sentence or an error message of the maze solvers, with each position in it counted from 1."""
    return re.sub(PHRASES, lambda found: found[1] or _add_to_numbers(found[0], 1), sentence)


def renumber_drawing(drawing: str, given: str) -> str:
    """A maze with its route drawn in, with the positions in the lines that were added counted from 1.

    `given` is the text that was solved, after `statements_from_zero`. Its lines that still count from 1 are
    left as they are.
    """
    if " = " not in drawing:  # far quicker, on a large maze
        return drawing
    own = {*given.splitlines()}

    def renumbered(line: re.Match[str]) -> str:
        """A line such as `start = (0, 3)` counted from 1. Of a route's numbers, only storeys are places."""
        if line[0] in own and not re.search(STATED_FROM_ZERO, line[0]):
            return line[0]
        return renumber_sentence(line[0]) if line[1] else _add_to_numbers(line[0], 1)

    return re.sub(ADDED_LINE, renumbered, drawing)


def statements_from_zero(text: str) -> str:
    """A maze's text, with the waypoints and the ends on storeys that it states from 1 counted from 0."""
    if "=" not in text and ":" not in text:  # far quicker, on a large maze
        return text
    return re.sub(STATED_FROM_ZERO, lambda found: _add_to_numbers(found[0], -1), text)


def with_stated_ends_from_one(reading: MazeReading) -> MazeReading:
    """The reading, with any ends that its text gives as a row and a column counted from 1.

    The reader tries them both from 0 and from 1. Rival readings that count from 0 are dropped. Raises
    PuzzleError if an end is then not on open floor.
    """
    ends: dict[Role, End] = {"start": reading.start, "goal": reading.goal}
    is_stated = any(end.source == "stated" for end in ends.values()) and reading.walls.rules.storeys == 1
    if not (is_stated and (layout := reading.layout())):
        return reading
    stated = Notes(layout.maze_text.before, layout.maze_text.after).positions(reading.walls.size)
    for role in _ends_counted_from_zero(reading, stated):
        cells = [stated[role].cell(1, swapped, False) for swapped in (False, True)]
        cell = checked_end(reading.walls, next(filter(reading.walls.is_open, cells), cells[0]), role)
        ends[role] = ends[role]._replace(cells=(cell,))
    return reading._replace(
        start=ends["start"],
        goal=ends["goal"],
        rivals=lambda: [
            each for each in reading.rivals() if not _ends_counted_from_zero(each.reading, stated)
        ],
    )


def _ends_counted_from_zero(reading: MazeReading, stated: dict[Role, StatedPosition]) -> Sequence[Role]:
    """Which of "start" and "goal" a reading took from the `stated` positions just as they are written."""
    ends: dict[Role, End] = {"start": reading.start, "goal": reading.goal}
    return [
        role
        for role, place in stated.items()
        if ends[role].source == "stated" and sorted(ends[role].cells[0]) == sorted(place.numbers)
    ]


def _add_to_numbers(text: str, amount: int) -> str:
    """The text with `amount` added to each whole number in it."""
    return re.sub(NUMBER, lambda found: str(int(found[0]) + amount), text)
