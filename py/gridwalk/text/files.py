"""From a file's bytes to its text."""

from gridwalk.errors import PuzzleError


def decode(data: bytes) -> str:
    """The text of a UTF-8 file, with or without a byte-order mark."""
    try:
        if b"\0" not in data:  # UTF-16 can pass for UTF-8, but for its zeros
            return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    raise PuzzleError("this is not UTF-8 text: save it as UTF-8")
