"""The files that a command reads and writes."""

import errno
import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gridwalk.errors import PuzzleError
from gridwalk.identify import Solver
from gridwalk.identify.text import plain_solver

# The options that say how a text is to be read, or that only its kind of puzzle could have a use for
READING_OPTIONS = ("keep", "skip", "game", "notation", "role", "wall", "header", "start", "goal", "climb")
OTHER_KIND = {
    "maze": "this looks like a maze, not a letter puzzle: use gridwalk maze, or add --game to name its game",
    "words": "this looks like a letter puzzle or a word list, not a maze: use gridwalk words, "
    "or add --wall or --notation to say how it is drawn",
}


@contextmanager
def opened(name: str) -> Iterator[bytes]:
    """The bytes of a file, or of standard input for "-". An error raised inside names the file."""
    if name == "-":
        if not sys.stdin:
            raise PuzzleError("standard input is closed: name a file")
        yield sys.stdin.buffer.read()
        return
    try:
        with open(name, "rb") as file:
            data = file.read()
    except OSError as error:
        raise PuzzleError(f"{name}: {error.strerror}") from None
    try:
        yield data
    except PuzzleError as error:
        raise PuzzleError(f"{name}: {error}") from None


def refuse_other_kind(text: str, command: Solver, options: Namespace) -> None:
    """Raise PuzzleError if a text is plainly for the other command, unless the options say how to read it."""
    is_told = any(vars(options).get(name) not in (None, [], {}) for name in READING_OPTIONS)
    if (
        not (is_told or options.contest or vars(options).get("kind"))
        and (solver := plain_solver(text))
        and solver != command
    ):
        raise PuzzleError(OTHER_KIND[solver])


def check_output(out: str, inputs: list[str]) -> None:
    """Refuse an output that several inputs would share, or that is the input under any name."""
    if len(inputs) > 1:
        raise PuzzleError(f"--out saves one picture, and there are {len(inputs)} files: give one at a time")
    with suppress(OSError):  # one of them is not there, so they differ
        if os.path.samestat(os.stat(out), os.fstat(0) if inputs == ["-"] else os.stat(inputs[0])):
            raise PuzzleError(f"--out {out} would overwrite the input: choose another name")


def save(name: str, data: bytes) -> None:
    """Write a file whole or not at all. A link is followed, and a file that is replaced keeps its mode."""
    try:
        _replace(os.path.realpath(name), data)
    except OSError as error:
        raise PuzzleError(f"cannot save {name}: {error.strerror}") from None


def _replace(path: str, data: bytes) -> None:
    """Write a draft beside a file, then put it in the file's place in one step."""
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if mode and not stat.S_ISREG(mode):  # a pipe or a device has nothing to lose, and must stay what it is
        with open(path, "wb") as stream:
            stream.write(data)
        return
    if mode and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = os.path.join(os.path.dirname(path), f".gridwalk-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as file:
            if mode:
                os.chmod(draft, stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
