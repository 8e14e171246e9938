"""From a text, a file or a picture to a `PuzzleSource`, and to the kind of puzzle that it holds."""

from typing import TYPE_CHECKING, NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.identify import KIND_NAMES, Identification, PuzzleKind
from gridwalk.identify.text import identify_text
from gridwalk.image.files import is_picture
from gridwalk.text.files import decode
from gridwalk.wording import MAY_BE_LIST_NOTE

if TYPE_CHECKING:
    from gridwalk.image.model import Picture
    from gridwalk.maze.picture.solve import SeenMaze
    from gridwalk.text.arrays import CellArray
    from gridwalk.words.picture import SeenBoard

NO_PUZZLE_MESSAGES = {  # by what a text is instead
    "list": "this looks like a list of words, with no board: put its grid above it, or use it as a word list",
    "none": "there is no maze or letter board in this text: give one row on each line, such as #S..E# or CAT",
}
MAX_SAMPLED_SIDE = 100  # rows and columns of an array that are looked at to tell its kind
FORCE_BOARD_HINT = 'If it is a board after all, add --kind words (in Python, kind="words")'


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


def load_source(content: "str | bytes | Picture") -> PuzzleSource:
    """Wrap a text, a file's bytes or a Picture as a `PuzzleSource` of unknown kind.

    Bytes are decoded to text, unless they are those of a picture or a PDF. A str is always the puzzle itself,
    never a file's name.
    """
    return PuzzleSource(
        decode(content) if isinstance(content, bytes) and not is_picture(content) else content
    )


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


def identify_array(array: "CellArray") -> PuzzleSource:
    """The kind of puzzle in an array, as a source whose content is only a sample of its rows.

    Storeys, and cells that are mostly numbers, make a maze. Strings are weighed by the clues for a text, but
    are never taken for a word list.
    """
    if array.lines:
        rows = [line[:MAX_SAMPLED_SIDE] for line in array.lines[:MAX_SAMPLED_SIDE]]
    elif array.storeys > 1 or not any(isinstance(value, str | bytes) for value in array.values):
        return PuzzleSource("", "maze")
    else:
        glyphs = [g if (g := lazy.arrays.glyph_of(v)) not in ("None", "nan") else "." for v in array.values]
        gap = " " * any(len(glyph) > 1 for glyph in glyphs)
        sampled = range(min(array.height, MAX_SAMPLED_SIDE))
        rows = [gap.join(array.row(at, glyphs)[:MAX_SAMPLED_SIDE]) for at in sampled]
    verdict = identify_text(sample := "\n".join(rows))
    if verdict.kind in ("list", "none"):
        cells = "".join(sample.split())
        verdict = Identification("words" if 2 * sum(map(str.isalpha, cells)) > len(cells) else "maze")
    return _with_verdict(PuzzleSource(sample), verdict if verdict.other else verdict._replace(sure=True))


def _with_verdict(source: PuzzleSource, verdict: Identification) -> PuzzleSource:
    """A copy of the source with `kind`, `is_kind_sure` and `other_kind` taken from an identification."""
    kind: PuzzleKind = "maze" if verdict.kind == "maze" else "words"
    return source._replace(kind=kind, is_kind_sure=verdict.sure, other_kind=verdict.other)
