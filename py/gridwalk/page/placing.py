"""The settings that texts and pictures share."""

from gridwalk.maze.model import MOVES, Cell, Moves
from gridwalk.maze.reading import Asked
from gridwalk.page import Json


def ends_and_moves(puzzle: Json) -> tuple[Cell | None, Cell | None, Moves | None]:
    """The start, the goal and the moves, where the user has set them."""
    start, goal = (cell and (cell[0], cell[1]) for cell in (puzzle["start"], puzzle["goal"]))
    return start, goal, MOVES.get(puzzle["moves"])


def settings(puzzle: Json) -> Asked:
    """The rules that the user has set for every maze on the page, and that need no place in one."""
    facing = puzzle.get("facing") or None
    return {
        "turn": puzzle.get("turn"),
        "facing": "" if facing == "any" else facing,
        "breaks": puzzle.get("breaks"),
        "fewest_turns": puzzle.get("fewestTurns"),
    }
