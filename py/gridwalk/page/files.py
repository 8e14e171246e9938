"""The page's questions about a file. chardet is no part of the first visit, and arrives when needed."""

import sys
from pathlib import Path

from gridwalk.text.files import decode, is_ascii_text

DECODER = Path("/decoder.zip")
SPLIT_PACKAGES = ("encodings", "importlib")  # each has modules both in the standard library's zip and in that


class Solver:
    """Turns files into text."""

    def __init__(self) -> None:
        self._has_decoder = False

    def open_decoder(self, archive: bytes) -> None:
        """Make importable the zip that the build packs: chardet, and the standard modules that it adds."""
        if not self._has_decoder:
            DECODER.write_bytes(archive)
            sys.path.append(str(DECODER))
            for name in SPLIT_PACKAGES:
                sys.modules[name].__path__.append(f"{DECODER}/{name}")
            self._has_decoder = True

    def decode(self, data: bytes) -> str | None:
        """A file's text; or None if it takes the decoder, and that has not been opened."""
        return decode(data) if self._has_decoder or is_ascii_text(data) else None
