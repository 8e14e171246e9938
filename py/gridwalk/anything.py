"""`gridwalk.solve`: from any puzzle, as a text, a file or an array, to its answers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.identify import KIND_NAMES, PuzzleKind
from gridwalk.requests.source import PuzzleSource, identify_array, identify_source, load_source
from gridwalk.text.arguments import PuzzleInput, as_builtin, as_puzzle, suggesting_path

if TYPE_CHECKING:
    from gridwalk.image.model import PictureInput
    from gridwalk.maze.solution import Solution
    from gridwalk.text.arrays import CellArray
    from gridwalk.words.model.answer import Answer

KIND_KEYWORDS = {  # some keyword arguments of only one kind, which therefore say what the puzzle is
    "maze": {"roles", "notation", "header", "contest", "start", "goal", "climb", "levels"},
    "words": {"game"},
}


def solve(
    puzzle: "PuzzleInput | PictureInput", *, kind: PuzzleKind | None = None, **choices: Any
) -> "list[Solution | Answer]":
    """The answer to each puzzle in a text, an array, a Pillow image, or a file given by its Path or bytes.

    `kind` is "maze" or "words", and is worked out if it is not given. `choices` are those of one of an
    answer's `others`, or other keyword arguments of `solve_mazes`, `solve_maze_picture` or `solve_words`.
    """
    if kind not in (None, *KIND_NAMES):
        raise PuzzleError(f"there is no kind {kind!r}: choose maze or words")
    kind = kind or next((each for each in KIND_NAMES if choices.keys() & KIND_KEYWORDS[each]), None)
    content, choices = lazy.inputs.load_file(puzzle), as_builtin(choices)
    if not isinstance(content, str | bytes | lazy.image_model.Picture):
        return lazy.notebook.AnswerList(_solve_array(cast("CellArray", as_puzzle(content)), kind, choices))
    with suggesting_path(puzzle):
        source = load_source(content)
        if not kind:
            source = identify_source(source, choices.get("page"), choices.get("crop"))
        if (kind or source.kind) == "maze":
            return lazy.notebook.AnswerList(_solve_as_mazes(source, choices))
        return lazy.notebook.AnswerList([_solve_as_board(source, choices)])


def _solve_array(
    array: "CellArray", kind: PuzzleKind | None, choices: dict[str, Any]
) -> "Sequence[Solution | Answer]":
    """The answers for an array, whose `kind` is worked out if it is None. `choices` are as for `solve`.

    If the other kind is likely too, it is the first of each answer's `others`.
    """
    source = PuzzleSource("", kind) if kind else identify_array(array)
    if source.kind == "words":
        answer = lazy.words_solver.solve_words(array, **choices)
        answer.others, answer.sure = lazy.words_requests.apply_kind_doubt(source, answer.others, answer.sure)
        return [answer]
    solutions = lazy.maze_solver.solve_mazes(array, **choices)
    for solution in solutions if source.other_kind else ():
        lazy.maze_requests.offer_other_kind(solution, source)
    return solutions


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
        answer.sure = answer.sure and seen.as_puzzle(choices.get("game")).sure
    else:
        answer = lazy.words_solver.solve_words(source.text or "", **choices)
    answer.others, answer.sure = lazy.words_requests.apply_kind_doubt(source, answer.others, answer.sure)
    if source.word_list_warning and source.word_list_warning not in answer.reading_notes:
        answer.reading_notes = (source.word_list_warning, *answer.reading_notes)
    return answer
