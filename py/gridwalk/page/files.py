"""The page's "files" operations: decoding a file, and identifying the puzzle in a text or a picture."""

from gridwalk import lazy
from gridwalk.identify import PuzzleKind as Kind
from gridwalk.identify.text import identify_text
from gridwalk.page import Json
from gridwalk.text.files import decode


class FilesHandler:
    """Serves the "files" operations. It keeps nothing between them."""

    def decode(self, data: bytes) -> str:
        """A file's text. Raises PuzzleError if it is not a text file."""
        return decode(data)

    def check_size(self, width: int, height: int) -> None:
        """Raise PuzzleError if a picture has too many pixels."""
        lazy.image_model.check_size(width, height)

    def is_whole(self, data: bytes) -> bool:
        """Whether a picture's file is complete, and was not cut short."""
        return lazy.image_formats.is_complete_file(data)

    def identify_text(self, text: str, shown: Kind | None = None) -> Json:
        """Whether a text is a maze, a letter puzzle, a word list or no puzzle, as "kind", "sure" and "other".

        `shown`, the kind whose solver is on screen, wins a tie.
        """
        return identify_text(text, shown)._asdict()

    def identify_picture(self, findings: list[str], shown: Kind) -> Json:
        """Decide a picture's kind from the names of the clues observed so far, or ask for more of them.

        The reply is {"step": name} if the page must examine the picture further. Otherwise it has "kind",
        "sure", "other", and "isPlain", which says whether the puzzle is unmistakable. `shown`, the kind whose
        solver is on screen, is tried first and wins a tie.
        """
        step = lazy.identify_picture.next_step(findings, shown, shown)
        return (
            {"step": step}
            if isinstance(step, str)
            else step._asdict() | {"isPlain": lazy.identify_picture.has_clear_puzzle(findings)}
        )

    def survey(self, rgba: bytes, width: int, height: int) -> list[str]:
        """Look quickly for letters in rows in a picture, and name the clues for `identify_picture` to weigh.

        The result is that of `survey_findings`.
        """
        return lazy.identify_picture.survey_findings(lazy.image_model.Picture(width, height, rgba))
