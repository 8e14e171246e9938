"""Whether a picture shows a maze or a letter board.

There are three ways to look: with either reader, and with a quick survey for letters in rows. Each gives
findings. `next_step` weighs those so far, and either decides or names the next way to look. The page and
gridwalk.identify.pages both follow it, so a picture is looked at no more than it needs.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

from gridwalk.identify import Solver, Verdict, other_than, verdict_of
from gridwalk.image.model import Box, Picture
from gridwalk.judge import Clue, Clues, score

if TYPE_CHECKING:
    from gridwalk.maze.solution import Solution
    from gridwalk.words.picture import NoBoardError, SeenBoard

# "maze unless board" gives up on an unclear maze, which takes seconds, if a board seems to fill the picture
Step = Literal["maze unless board", "maze", "board", "survey"]

FOR_MAZE = {
    "maze": Clue("the maze reader finds a drawing", 1),
    "route": Clue("a route joins its ends", 2.2),
    "plain maze": Clue("its walls, or its ends, are in no doubt", 2),
    "sure maze": Clue("nothing about it is in doubt", 3),
    "rows": Clue("blobs stand in rows, and tiles can pass for walls", -1.5),
    "text as maze": Clue("it is a book's page, and print can pass for an unclear maze", -3),
}
FOR_WORDS = {
    "board": Clue("the board reader finds a board", 4.5),
    "plain board": Clue("it is in no doubt, or has its list", 3),
    "two letters": Clue("it has only a letter or two, as a maze typed in letters has", -6),
    "unread board": Clue("there is a board in another alphabet", 4.5),
    "no board": Clue("the board reader finds none", -1),
    "rows": Clue("letter-like blobs stand in rows and columns", 0.5),
    "filled": Clue("they fill much of the picture", 3),
    "no rows": Clue("no blobs stand in rows and columns", -5),
    "clean print": Clue("the board is in doubt, although a PDF's or an SVG's print is clean", -2),
    "text as board": Clue("it is a book's page, and print can pass for a doubtful board", -2),
}
SETTLED = 4.2  # a kind that leads by this much, and has been read, needs no further look
FEWEST_LETTERS = 3  # different ones, on a board

ORDER: dict[Solver, tuple[Step, ...]] = {  # by the kind that is expected
    "maze": ("maze unless board", "survey", "board", "maze"),
    "words": ("board", "maze", "survey"),
}
TAKEN: dict[Step, set[str]] = {  # the findings which show that a step has been taken
    "maze unless board": {"maze", "no maze", "filled"},
    "maze": {"maze", "no maze"},
    "board": {"board", "no board", "unread board"},
    "survey": {"rows", "no rows"},
}
READER: dict[Solver, Step] = {"maze": "maze", "words": "board"}
BOARD_IN_SIGHT = ["rows", "filled"]  # the findings of a maze reader that gave up


def next_step(findings: Collection[str], expected: Solver, shown: Solver | None = None) -> Step | Verdict:
    """The verdict on some findings, or how to look next. The `expected` kind is tried first.

    Besides what the steps find, "document" stands for a PDF or an SVG, and "book" for one of several pages.
    """
    found = set(findings)
    clues = _clues_of(found)
    best = max(clues, key=lambda solver: score(clues[solver]))
    is_settled = (
        found & TAKEN[READER[best]] and score(clues[best]) - score(clues[other_than(best)]) >= SETTLED
    )
    untaken = [step for step in ORDER[expected] if not found & TAKEN[step]]
    if untaken and not is_settled:
        return untaken[0]
    shows: dict[Solver, str] = {"maze": "route", "words": "board"}
    return verdict_of(clues, [solver for solver in shows if shows[solver] in found], shown)


def is_plain(findings: Collection[str]) -> bool:
    """Whether a page plainly holds a puzzle, so that no later page of its file need be tried."""
    return "plain maze" in findings or "plain board" in findings


def _clues_of(found: set[str]) -> dict[Solver, Clues]:
    implied = {
        "clean print": {"board", "document"} <= found and "plain board" not in found,
        "text as board": {"board", "book"} <= found and "plain board" not in found,
        "text as maze": {"maze", "book"} <= found and "plain maze" not in found,
    }
    found = found | {name for name, holds in implied.items() if holds}
    return {
        "maze": {clue: 1 for name, clue in FOR_MAZE.items() if name in found},
        "words": {clue: 1 for name, clue in FOR_WORDS.items() if name in found},
    }


def maze_findings(solution: "Solution | None") -> list[str]:
    """What the maze reader found: the solution of a picture's main maze, if it has one."""
    from gridwalk.maze.picture.read import is_plainly_a_maze

    if not solution:
        return ["no maze"]
    seen = {
        "maze": True,
        "route": solution.steps,
        "plain maze": is_plainly_a_maze(solution.understood),
        "sure maze": solution.sure,
    }
    return [name for name, holds in seen.items() if holds]


def board_findings(read: "SeenBoard | NoBoardError") -> list[str]:
    """What the board reader found, or why it found nothing."""
    from gridwalk.words.picture.read import OTHER_ALPHABET, is_plainly_a_board

    if isinstance(read, Exception):
        return ["unread board" if str(read) == OTHER_ALPHABET else "no board"]
    if len({tile for row in read.rows for tile in row if tile != "."}) < FEWEST_LETTERS:
        return ["board", "two letters"]
    return ["board", "plain board"] if is_plainly_a_board(read) else ["board"]


def survey_findings(picture: Picture, area: Box | None = None) -> list[str]:
    """What a survey for letters in rows finds. It needs neither reader, and no network."""
    from gridwalk.image.blob_grids import is_filled_by_board, may_hold_board

    if not may_hold_board(picture, area):
        return ["no rows"]
    return BOARD_IN_SIGHT if is_filled_by_board(picture, area) else ["rows"]
