"""The other likely answers to a maze, each with the change of state that gives it."""

from gridwalk.maze.reading import REREADING_CHOICES
from gridwalk.maze.solution import OtherAnswer, Solution
from gridwalk.page import Json


def others_of(solution: Solution, puzzle: Json) -> list[Json]:
    """What the page offers beside an answer, likeliest first."""
    return [
        {
            "reading": other.reading,
            "steps": other.steps,
            "cost": other.cost,
            "changes": _changes(other, puzzle),
        }
        for other in solution.others
    ]


def _changes(other: OtherAnswer, puzzle: Json) -> Json:
    """The part of the page's state that gives another answer."""
    changes: Json = dict(other.choices)
    if "roles" in changes:
        changes["roles"] = puzzle["roles"] | changes["roles"]
    if "moves" in changes:
        changes["moves"] = str(changes["moves"])
    if changes.keys() & REREADING_CHOICES:
        changes["edits"] = {}
    return changes
