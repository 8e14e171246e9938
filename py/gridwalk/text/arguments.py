"""What every public call does with its arguments first. A text passes through with nothing else loaded."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from gridwalk import lazy
from gridwalk.errors import PuzzleError

if TYPE_CHECKING:
    from gridwalk.text.arrays import CellArray

MAX_PATH_LENGTH = 4096  # characters
PATH_HINT = "A str is the puzzle's own text: to read the file of this name in Python, pass Path"


class SupportsToList(Protocol):
    """An array, such as NumPy's."""

    def tolist(self) -> Any:
        """The cells as nested lists."""


PuzzleInput: TypeAlias = "str | bytes | os.PathLike[str] | Iterable[Any] | SupportsToList"


def as_puzzle(given: object) -> "str | CellArray":
    """A string as it is, never opened as a path; any other `PuzzleInput` loaded as a text or an array."""
    return given if isinstance(given, str) else lazy.inputs.load_puzzle(given)


def as_builtin(value: Any) -> Any:
    """An option with Python's own numbers and lists in place of NumPy's, at any depth."""
    if type(value) is dict:
        return {as_builtin(key): as_builtin(each) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(as_builtin, value))
    return value.tolist() if hasattr(value, "tolist") else value


def names_file(given: object) -> bool:
    """Whether a puzzle is a str that is also the name of a file that exists."""
    return isinstance(given, str) and len(given) < MAX_PATH_LENGTH and os.path.isfile(given)


@contextmanager
def suggesting_path(given: object) -> Iterator[None]:
    """Add the advice to pass a Path to any PuzzleError of the block, if `given` is a file's name."""
    try:
        yield
    except PuzzleError as error:
        if PATH_HINT not in str(error) and names_file(given):
            error.args = (f"{str(error).rstrip('.')}. {PATH_HINT}({given!r})",)
        raise
