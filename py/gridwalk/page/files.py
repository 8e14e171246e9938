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
        """The kind of puzzle in a text, as JSON. `shown`, the solver on screen, settles a tie."""
        return identify_text(text, shown)._asdict()

    def identify_picture(self, findings: list[str], shown: Kind) -> Json:
        """The kind of puzzle that the findings in a picture point to, or else the "step" to take next."""
        step = lazy.identify_picture.next_step(findings, shown, shown)
        return (
            {"step": step}
            if isinstance(step, str)
            else step._asdict() | {"isPlain": lazy.identify_picture.has_clear_puzzle(findings)}
        )

    def survey(self, rgba: bytes, width: int, height: int) -> list[str]:
        """The findings of a quick look for letters in rows, which `identify_picture` takes."""
        return lazy.identify_picture.survey_findings(lazy.image_model.Picture(width, height, rgba))
