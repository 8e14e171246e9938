"""From a text, a file or a picture to a `PuzzleSource`, and to the kind of puzzle that it holds."""

import os
from typing import TYPE_CHECKING, NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.identify import KIND_NAMES, Identification, PuzzleKind
from gridwalk.identify.text import identify_text
from gridwalk.image.files import is_picture
from gridwalk.text.files import decode

if TYPE_CHECKING:
    from gridwalk.image.model import Picture
    from gridwalk.maze.picture.solve import SeenMaze
    from gridwalk.words.picture import SeenBoard

NO_PUZZLE_MESSAGES = {  # by what a text is instead
    "list": "this looks like a list of words, with no board: put its grid above it, or use it as a word list",
    "none": "there is no maze or letter board in this text: give one row on each line, such as #S..E# or CAT",
}
FORCE_BOARD_HINT = 'If it is a board after all, add --kind words (in Python, kind="words")'
MAY_BE_LIST_NOTE = "Every row could be a word: this may be a list of words, and no board."


class PuzzleSource(NamedTuple):
    """A text or a picture, with what `identify_source` found out about it, if that has been called."""

    content: "str | bytes | Picture"  # a text, or else a picture's file or pixels
    kind: PuzzleKind | None = None
    is_kind_sure: bool = True
    other_kind: PuzzleKind | None = None  # if that is likely too
    # Identifying a picture reads it. What was read is kept, so that it need not be read again.
    mazes: "list[SeenMaze] | None" = None
    board: "SeenBoard | None" = None

    @property
    def text(self) -> str | None:
        """The text, or None for a picture."""
        return self.content if isinstance(self.content, str) else None

    @property
    def other_kind_label(self) -> str:
        """The other likely kind as an alternative reading, such as "If it is a maze"; "" if there is none."""
        return f"If it is {KIND_NAMES[self.other_kind]}" if self.other_kind else ""

    @property
    def word_list_warning(self) -> str:
        """A sentence to show if a text that was taken for a board may be only a word list; otherwise ""."""
        may_be_list = self.kind == "words" and not (self.is_kind_sure or self.other_kind or self.board)
        return MAY_BE_LIST_NOTE if may_be_list else ""


def load_source(puzzle: object) -> PuzzleSource:
    """Wrap a text, a file's bytes, a file's Path or a Picture as a `PuzzleSource` of unknown kind.

    A Path is read. Bytes are decoded to text, unless they are those of a picture or a PDF. A str is always
    the puzzle itself, never a file's name. Raises PuzzleError for any other type.
    """
    if isinstance(puzzle, os.PathLike):
        with open(puzzle, "rb") as file:
            puzzle = file.read()
    if isinstance(puzzle, bytes):
        return PuzzleSource(puzzle if is_picture(puzzle) else decode(puzzle))
    if isinstance(puzzle, str):
        return PuzzleSource(puzzle)
    if not isinstance(puzzle, lazy.image_model.Picture):
        raise PuzzleError("a puzzle must be given as text, or as a file's bytes or its Path")
    return PuzzleSource(puzzle)


def identify_source(
    source: PuzzleSource, page: int | None = None, crop: tuple[int, int, int, int] | None = None
) -> PuzzleSource:
    """A copy of the source with its kind of puzzle, whether that is sure, and any other likely kind.

    A picture has to be read to be identified, so the copy also keeps what was read: the solved `mazes`, or
    the `board`. `page` and `crop` choose the part of a picture to look at, and are ignored for a text. Raises
    PuzzleError if the source holds no puzzle, or only a word list.
    """
    content = source.content
    if isinstance(content, str):
        verdict = identify_text(content)
        if verdict.kind in ("list", "none"):
            hint = f". {FORCE_BOARD_HINT}" if verdict.other == "words" else ""
            raise PuzzleError(NO_PUZZLE_MESSAGES[verdict.kind] + hint)
        return _with_verdict(source, verdict)
    verdict, seen = lazy.identify_pages.identify_picture(content, page, crop)
    source = source._replace(mazes=seen) if isinstance(seen, list) else source._replace(board=seen)
    return _with_verdict(source, verdict)


def _with_verdict(source: PuzzleSource, verdict: Identification) -> PuzzleSource:
    """A copy of the source with `kind`, `is_kind_sure` and `other_kind` taken from an identification."""
    kind: PuzzleKind = "maze" if verdict.kind == "maze" else "words"
    return source._replace(kind=kind, is_kind_sure=verdict.sure, other_kind=verdict.other)
