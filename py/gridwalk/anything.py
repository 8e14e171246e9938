"""`gridwalk.solve`: from any puzzle, as a text or as a file, to its answers."""

import os
from typing import TYPE_CHECKING, Any

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.identify import KIND_NAMES, PuzzleKind
from gridwalk.requests.source import PuzzleSource, identify_source, load_source

if TYPE_CHECKING:
    from gridwalk.image.model import Picture
    from gridwalk.maze.solution import Solution
    from gridwalk.words.model.answer import Answer

KIND_KEYWORDS = {  # some keyword arguments of only one kind, which therefore say what the puzzle is
    "maze": {"roles", "notation", "header", "contest", "start", "goal", "climb", "levels"},
    "words": {"game"},
}


def solve(
    puzzle: "str | bytes | os.PathLike[str] | Picture", *, kind: PuzzleKind | None = None, **choices: Any
) -> "list[Solution | Answer]":
    """The answer to each puzzle in a text, or in the bytes or the Path of a text file, a picture or a PDF.

    `kind` is "maze" or "words", and is worked out if it is not given. `choices` are those of one of an
    answer's `others`, or other keyword arguments of `solve_mazes`, `solve_maze_picture` or `solve_words`.
    """
    if kind not in (None, *KIND_NAMES):
        raise PuzzleError(f"there is no kind {kind!r}: choose maze or words")
    source = load_source(puzzle)
    kind = kind or next((each for each in KIND_NAMES if choices.keys() & KIND_KEYWORDS[each]), None)
    if not kind:
        source = identify_source(source, choices.get("page"), choices.get("crop"))
    if (kind or source.kind) == "maze":
        return [*_solve_as_mazes(source, choices)]
    return [_solve_as_board(source, choices)]


def _solve_as_mazes(source: PuzzleSource, choices: dict[str, Any]) -> "list[Solution]":
    """The solution of each maze in a text or a picture. `choices` are the keyword arguments of `solve`.

    Raises TypeError for one that does not apply to the source, such as `crop` for a text.
    """
    fields = (
        "start",
        "goal",
        "moves",
        *(lazy.maze_requests.PICTURE_FIELDS if source.text is None else lazy.maze_requests.TEXT_FIELDS),
    )
    rules = {name: value for name, value in choices.items() if name not in fields}
    request = lazy.maze_requests.MazeRequest(
        rules=rules, **{name: choices[name] for name in fields if name in choices}
    )
    return [result.solution for result in lazy.maze_requests.answer_mazes(source, request)]


def _solve_as_board(source: PuzzleSource, choices: dict[str, Any]) -> "Answer":
    """The answer to the letter puzzle in a text or a picture. `choices` are the keyword arguments of `solve`.

    For a picture, "page" and "crop" are removed from `choices`, and the answer is sure only if its letters
    were surely read. Any doubt that the source is a letter puzzle at all is added to the answer.
    """
    region = (choices.pop("page", None), choices.pop("crop", None)) if source.text is None else ()
    if seen := lazy.words_requests.find_board_in_picture(source, *region):
        defaults: dict[str, Any] = {"game": seen.game} if seen.game else {}
        answer = lazy.words_solver.solve_words(seen.text, **defaults | choices)
        answer.sure = answer.sure and seen.sure
    else:
        answer = lazy.words_solver.solve_words(source.text or "", **choices)
    answer.others, answer.sure = lazy.words_requests.apply_kind_doubt(source, answer.others, answer.sure)
    if source.word_list_warning:
        answer.reading_notes = (source.word_list_warning, *answer.reading_notes)
    return answer
