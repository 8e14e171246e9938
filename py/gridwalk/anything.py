"""From any puzzle, as text or as a file, to its answers."""

import os
from typing import TYPE_CHECKING, Any, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.identify import NAMES, Solver, Verdict
from gridwalk.identify.text import identify_text
from gridwalk.image.files import is_picture
from gridwalk.text.files import decode

if TYPE_CHECKING:
    from gridwalk.image.model import Picture
    from gridwalk.maze.picture.seen import SeenMaze
    from gridwalk.maze.solution import Solution
    from gridwalk.words.answer import Answer
    from gridwalk.words.picture import SeenBoard

REFUSALS = {
    "list": "this looks like a list of words, with no board: put its grid above it, or use it as a word list",
    "none": "there is no maze or letter board in this text: give one row on each line, such as #S..E# or CAT",
}
AS_BOARD = 'If it is a board after all, add --kind words (in Python, kind="words")'
MAY_BE_LIST = "Every row could be a word: this may be a list of words, and no board."
OWN_CHOICES = {  # some keyword arguments of only one kind, which therefore say what the puzzle is
    "maze": {"roles", "notation", "header", "contest", "start", "goal", "climb", "levels"},
    "words": {"game"},
}


class Identified(NamedTuple):
    """A puzzle and its kind. A picture has been read in finding that out, and is not to be read again."""

    kind: Solver
    verdict: Verdict
    mazes: "list[SeenMaze] | None" = None
    board: "SeenBoard | None" = None

    @property
    def offer(self) -> str:
        """The other likely kind, as a reading; nothing if there is none."""
        return f"If it is {NAMES[self.verdict.other]}" if self.verdict.other else ""

    @property
    def note(self) -> str:
        """A sentence on a doubt that no other reading answers; nothing if there is none."""
        is_noted = self.kind == "words" and not (self.verdict.sure or self.verdict.other or self.board)
        return MAY_BE_LIST if is_noted else ""


def solve(
    puzzle: "str | bytes | os.PathLike[str] | Picture", *, kind: Solver | None = None, **choices: Any
) -> "list[Solution | Answer]":
    """The answer to each puzzle in a text, or in the bytes or the Path of a text file, a picture or a PDF.

    `kind` is "maze" or "words", and is worked out if it is not given. `choices` are those of one of an
    answer's `others`, or other keyword arguments of `solve_mazes`, `solve_maze_picture` or `solve_words`.
    """
    if kind not in (None, *NAMES):
        raise PuzzleError(f"there is no kind {kind!r}: choose maze or words")
    source = _content_of(puzzle)
    if kind := kind or next((each for each in NAMES if choices.keys() & OWN_CHOICES[each]), None):
        return _solved(source, kind, choices)
    found = identified(source, choices.get("page"), choices.get("crop"))
    rules = {name: value for name, value in choices.items() if name not in ("page", "crop")}
    answers: list[Solution | Answer]
    if found.board:
        answers = [_board_solved(found.board, rules)]
    elif found.mazes and not rules:
        answers = [maze.solution for maze in found.mazes]
    else:
        answers = _solved(source, found.kind, choices)
    for answer in answers if found.offer or found.note else ():
        _add_doubt(answer, found)
    return answers


def identified(
    source: "str | bytes | Picture", page: int | None = None, crop: tuple[int, int, int, int] | None = None
) -> Identified:
    """What a text or a picture is. Raises PuzzleError if it is no puzzle."""
    if not isinstance(source, str):
        from gridwalk.identify.pages import examined

        verdict, seen = examined(source, page, crop)
        if isinstance(seen, list):
            return Identified("maze", verdict, mazes=seen)
        return Identified("words", verdict, board=seen)
    verdict = identify_text(source)
    if verdict.kind in ("list", "none"):
        raise PuzzleError(REFUSALS[verdict.kind] + f". {AS_BOARD}" * (verdict.other == "words"))
    return Identified("maze" if verdict.kind == "maze" else "words", verdict)


def _content_of(puzzle: object) -> "str | bytes | Picture":
    """A puzzle's text, or else its picture."""
    if isinstance(puzzle, os.PathLike):
        with open(puzzle, "rb") as file:
            puzzle = file.read()
    if isinstance(puzzle, bytes):
        return puzzle if is_picture(puzzle) else decode(puzzle)
    if isinstance(puzzle, str):
        return puzzle
    from gridwalk.image.model import Picture

    if not isinstance(puzzle, Picture):
        raise PuzzleError("a puzzle must be given as text, or as a file's bytes or its Path")
    return puzzle


def _solved(
    source: "str | bytes | Picture", kind: Solver, choices: dict[str, Any]
) -> "list[Solution | Answer]":
    import gridwalk

    if isinstance(source, str):
        return (
            [*gridwalk.solve_mazes(source, **choices)]
            if kind == "maze"
            else [gridwalk.solve_words(source, **choices)]
        )
    if kind == "maze":
        return [maze.solution for maze in gridwalk.solve_maze_picture(source, **choices)]
    seen = gridwalk.read_board_picture(source, choices.pop("crop", None), page=choices.pop("page", None))
    return [_board_solved(seen, choices)]


def _board_solved(seen: "SeenBoard", choices: dict[str, Any]) -> "Answer":
    """The answer to a board from a picture, which is sure only if its letters are."""
    from gridwalk.words.solve import solve_words

    shown: dict[str, Any] = {"game": seen.game} if seen.game else {}
    answer = solve_words(seen.text, **shown | choices)
    answer.sure = answer.sure and seen.sure
    return answer


def _add_doubt(answer: "Solution | Answer", found: Identified) -> None:
    """Offer the other kind in an answer, or note the doubt. It is unsure if that was a close call."""
    from gridwalk.maze.solution import OtherAnswer, Solution
    from gridwalk.words.reading import OtherReading

    choices: Any = {"kind": found.verdict.other}
    if isinstance(answer, Solution):
        answer.others = [OtherAnswer(found.offer, None, None, choices), *answer.others]
        if not found.verdict.sure:
            answer.doubts = answer.doubts.union(["kind"])
    else:
        if found.offer:
            answer.others = [OtherReading(found.offer, choices), *answer.others]
        else:
            answer.reading_notes = (found.note, *answer.reading_notes)
        answer.sure = answer.sure and found.verdict.sure
