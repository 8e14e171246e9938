"""Classifying a picture as a maze or a letter board, by a sequential test over weighted clues.

There are three ways to examine it: with either reader, and with a quick survey for letters in rows. Each
gives *findings*: short names for what it observed, such as "route" or "no board". A finding that is a key of
MAZE_CLUES or BOARD_CLUES counts for or against that kind. In those names, "plain" means unmistakable.

`next_step` scores the findings so far, and either decides or names the next way to try. The page and pages.py
both follow it, so a picture is examined no more than it needs.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

from gridwalk import lazy
from gridwalk.identify import Identification, PuzzleKind, choose_kind, opposite_kind
from gridwalk.image.model import Box, Picture, checked_crop
from gridwalk.judge import Clue, Clues, score

if TYPE_CHECKING:
    from gridwalk.maze.solution import Solution
    from gridwalk.words.picture import NoBoardError, SeenBoard

# "maze unless board" gives up on an unclear maze, which takes seconds, if a board seems to fill the picture
PictureStep = Literal["maze unless board", "maze", "board", "survey"]

# The evidence for a maze, by the name of the finding that gives it. "plain" means unmistakable.
MAZE_CLUES = {
    "maze": Clue("the maze reader finds a drawing", 1),
    "route": Clue("a route joins its ends", 2.2),
    "plain maze": Clue("its walls, or its ends, are in no doubt", 2),
    "sure maze": Clue("nothing about it is in doubt", 3),
    "rows": Clue("blobs stand in rows, and tiles can pass for walls", -1.5),
    "text as maze": Clue("it is a book's page, and print can pass for an unclear maze", -3),
}
# The evidence for a letter board, by the name of the finding that gives it. "plain" means unmistakable.
BOARD_CLUES = {
    "board": Clue("the board reader finds a board", 4.5),
    "plain board": Clue("it is in no doubt, or has its list", 3),
    "two letters": Clue("it has only a letter or two, as a maze typed in letters has", -6),
    "unread board": Clue("there is a board in another alphabet", 4.5),
    "no board": Clue("the board reader finds none", -1),
    "rows": Clue("letter-like blobs stand in rows and columns", 0.5),
    "filled": Clue("they fill much of the picture", 3),
    "only ragged": Clue("every sizeable grid of them has many gaps, and no board has been read", -3.2),
    "no rows": Clue("no blobs stand in rows and columns", -5),
    "clean print": Clue("the board is in doubt, although a PDF's or an SVG's print is clean", -2),
    "text as board": Clue("it is a book's page, and print can pass for a doubtful board", -2),
}
MIN_SETTLED_LEAD = 4.2  # a kind that leads by this much, and has been read, needs no further look
MIN_GRID_SPAN = 0.2  # of the picture's shorter side: a smaller grid of blobs is as likely to be a texture
MIN_BOARD_LETTERS = 3  # the fewest different letters on a board; with fewer it may be a maze

STEP_ORDER: dict[PuzzleKind, tuple[PictureStep, ...]] = {  # by the kind that is expected
    "maze": ("maze unless board", "survey", "board", "maze"),
    "words": ("board", "maze", "survey"),
}
FINDINGS_OF_STEP: dict[PictureStep, set[str]] = {  # the findings which show that a step has been taken
    "maze unless board": {"maze", "no maze", "filled"},
    "maze": {"maze", "no maze"},
    "board": {"board", "no board", "unread board"},
    "survey": {"rows", "no rows"},
}
READER_STEP: dict[PuzzleKind, PictureStep] = {"maze": "maze", "words": "board"}
FILLED_BY_BOARD = ["rows", "filled"]  # the findings of a maze reader that gave up


def next_step(
    findings: Collection[str], expected: PuzzleKind, shown: PuzzleKind | None = None
) -> PictureStep | Identification:
    """Decide whether a picture is a maze or a letter board, or else name the next way to examine it.

    `findings` are the names of what has been observed so far, mostly keys of MAZE_CLUES and BOARD_CLUES. They
    may include "document", for a PDF or an SVG, and "book", for one of several pages.

    The result is an Identification once one kind has been read and leads by MIN_SETTLED_LEAD, or no step is
    left. Until then it is the next step, in the order that suits the `expected` kind. `shown`, the solver on
    screen, wins a tie.
    """
    found = set(findings)
    clues = _clues_by_kind(found)
    best = max(clues, key=lambda kind: score(clues[kind]))
    is_settled = (
        found & FINDINGS_OF_STEP[READER_STEP[best]]
        and score(clues[best]) - score(clues[opposite_kind(best)]) >= MIN_SETTLED_LEAD
    )
    untaken = [step for step in STEP_ORDER[expected] if not found & FINDINGS_OF_STEP[step]]
    if untaken and not is_settled:
        return untaken[0]
    # In clean print, a clear maze with no route is one that waits for its ends.
    has_maze = "route" in found or {"plain maze", "document"} <= found
    is_readable: dict[PuzzleKind, bool] = {"maze": has_maze, "words": "board" in found}
    return choose_kind(clues, [kind for kind in is_readable if is_readable[kind]], shown)


def has_clear_puzzle(findings: Collection[str]) -> bool:
    """Whether a reader found an unmistakable maze or board on a page, so that no later page need be tried.

    `findings` are the names of what was observed there. "plain maze" and "plain board" are the two that say
    so.
    """
    return "plain maze" in findings or "plain board" in findings


def _clues_by_kind(found: set[str]) -> dict[PuzzleKind, Clues]:
    """For "maze" and for "words", the weighted clues whose names are in `found`, each with the value 1.

    The names are keys of MAZE_CLUES and BOARD_CLUES. Clues against a doubtful maze or board are added if the
    picture is a page of a book, and against a doubtful board if it is a PDF or an SVG. Ragged rows count
    against a board until one is read.
    """
    implied = {
        "only ragged": "ragged" in found and found.isdisjoint(["board", "unread board"]),
        "clean print": {"board", "document"} <= found and "plain board" not in found,
        "text as board": {"board", "book"} <= found and "plain board" not in found,
        "text as maze": {"maze", "book"} <= found and "plain maze" not in found,
    }
    found = found | {name for name, holds in implied.items() if holds}
    return {
        "maze": {clue: 1 for name, clue in MAZE_CLUES.items() if name in found},
        "words": {clue: 1 for name, clue in BOARD_CLUES.items() if name in found},
    }


def maze_findings(solution: "Solution | None") -> list[str]:
    """The keys of MAZE_CLUES that the solution of a picture's main maze supports.

    There is always "maze". "route" is added if a route of at least one step joins the ends, "plain maze" if
    it is unmistakably a maze, and "sure maze" if nothing is in doubt. For None, which means that the reader
    found no maze, the result is ["no maze"].
    """
    if not solution:
        return ["no maze"]
    seen = {
        "maze": True,
        "route": solution.steps,
        "plain maze": lazy.maze_picture_reader.is_plainly_a_maze(solution.understood),
        "sure maze": solution.sure,
    }
    return [name for name, holds in seen.items() if holds]


def board_findings(read: "SeenBoard | NoBoardError") -> list[str]:
    """The keys of BOARD_CLUES that the board reader's result, a board or an error, supports.

    An error gives ["unread board"] if there is a board in another alphabet, and otherwise ["no board"]. A
    board gives "board". To that is added "two letters" if it has under MIN_BOARD_LETTERS different tiles, or
    else "plain board" if it is unmistakable: surely read, or printed with a list of words.
    """
    if isinstance(read, Exception):
        return ["unread board" if str(read) == lazy.board_picture_reader.OTHER_ALPHABET else "no board"]
    if len({tile for row in read.rows for tile in row if tile != "."}) < MIN_BOARD_LETTERS:
        return ["board", "two letters"]
    return ["board", "plain board"] if lazy.board_picture_reader.is_plainly_a_board(read) else ["board"]


def survey_findings(picture: Picture, area: Box | None = None) -> list[str]:
    """Look quickly for letter-like blobs in rows, and return the keys of BOARD_CLUES that this supports.

    The result is ["no rows"] or ["rows"]. To that is added "filled" if they fill much of the picture, or
    "ragged" if no sizeable grid of them is nearly full. `area` limits the search to a part of the picture.
    Neither reader is loaded.
    """
    blob_grids, area = lazy.blob_grids, checked_crop(picture, area)
    scans = blob_grids.find_blob_grids(picture, area, blob_grids.SCANS[: blob_grids.QUICK_SCANS])
    has_rows = has_full_grid = False
    for number, (_, grids) in enumerate(scans):
        if number == 0 and any(grid.fills(area) for grid in grids):
            return FILLED_BY_BOARD
        has_rows |= any(grid.may_be_board for grid in grids)
        has_full_grid |= any(grid.is_full_across(MIN_GRID_SPAN * min(area.size)) for grid in grids)
        if has_rows and has_full_grid:
            return ["rows"]
    return ["rows", "ragged"] if has_rows else ["no rows"]
