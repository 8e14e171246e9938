"""The two networks that a board is read with, and their file."""

import os
from functools import cache

from gridwalk.errors import PuzzleError
from gridwalk.image.network import Network, loaded

FILE = os.path.join(os.path.dirname(__file__), "glyphs.bin")


class Networks:
    """One network for letters, and one for the numbers and badges beside them."""

    def __init__(self, file: bytes) -> None:
        try:
            self.letters, self.marks = map(Network, loaded(file))
        except ValueError:
            raise PuzzleError("the file for reading letters is damaged or cut short: load it again") from None


@cache
def builtin_networks() -> Networks:
    """The networks that are installed with the package. The page fetches the file instead."""
    with open(FILE, "rb") as file:
        return Networks(file.read())
