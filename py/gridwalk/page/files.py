"""The page's questions about a file or a paste."""

from gridwalk.identify import Solver as Shown
from gridwalk.identify.text import identify_text
from gridwalk.page import Json
from gridwalk.text.files import decode


class Solver:
    """Turns files into text, and tells which kind of puzzle a text or a picture holds."""

    def decode(self, data: bytes) -> str:
        """A file's text."""
        return decode(data)

    def check_size(self, width: int, height: int) -> None:
        """Refuse a picture that is too large."""
        from gridwalk.image.model import check_size

        check_size(width, height)

    def is_whole(self, data: bytes) -> bool:
        """Whether a picture's file is all there."""
        from gridwalk.image.files.formats import is_complete_file

        return is_complete_file(data)

    def identify_text(self, text: str, shown: Shown | None = None) -> Json:
        """The verdict on a text."""
        return identify_text(text, shown)._asdict()

    def identify_picture(self, findings: list[str], shown: Shown) -> Json:
        """The verdict on what has been found in a picture, or else the next step to take."""
        from gridwalk.identify.picture import is_plain, next_step

        step = next_step(findings, shown, shown)
        return {"step": step} if isinstance(step, str) else step._asdict() | {"isPlain": is_plain(findings)}

    def survey(self, rgba: bytes, width: int, height: int) -> list[str]:
        """What a quick survey for letters finds in a picture."""
        from gridwalk.identify.picture import survey_findings
        from gridwalk.image.model import Picture

        return survey_findings(Picture(width, height, rgba))
