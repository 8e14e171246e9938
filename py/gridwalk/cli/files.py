"""Reading the command's input files, and saving its output file atomically."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gridwalk.errors import PuzzleError


@contextmanager
def open_input(name: str) -> Iterator[bytes]:
    """A context that gives all the bytes of a file, or of standard input for "-".

    Raises PuzzleError if the file cannot be read. A PuzzleError from inside the `with` block is raised again
    with the file's name in front, except for standard input.
    """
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


def check_output_path(out: str, inputs: list[str]) -> None:
    """Raise PuzzleError unless it is safe to save to `out`, the value of --out.

    It is not if there are several input files, or if `out` is the same file as the input, even by way of a
    link or of standard input.
    """
    if len(inputs) > 1:
        raise PuzzleError(f"--out saves one picture, and there are {len(inputs)} files: give one at a time")
    with suppress(OSError):  # one of them is not there, so they differ
        if os.path.samestat(os.stat(out), os.fstat(0) if inputs == ["-"] else os.stat(inputs[0])):
            raise PuzzleError(f"--out {out} would overwrite the input: choose another name")


def save_file(name: str, data: bytes) -> None:
    """Write a file whole or not at all. A link is followed, and a file that is replaced keeps its mode.

    Raises PuzzleError if it cannot be written.
    """
    try:
        _write_atomically(os.path.realpath(name), data)
    except OSError as error:
        raise PuzzleError(f"cannot save {name}: {error.strerror}") from None


def _write_atomically(path: str, data: bytes) -> None:
    """Write `data` to a temporary file beside `path`, and then rename that, so that no half file is left.

    An existing file keeps its mode, and one that is read-only raises PermissionError. A pipe or a device is
    written directly.
    """
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if mode and not stat.S_ISREG(mode):  # a pipe or a device has nothing to lose, and must stay what it is
        with open(path, "wb") as stream:
            stream.write(data)
        return
    if mode and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = os.path.join(os.path.dirname(path), f".gridwalk-{os.urandom(6).hex()}")
    try:
        with open(temporary, "xb") as file:
            if mode:
                os.chmod(temporary, stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(temporary)
