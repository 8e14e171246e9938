"""Printing to standard output and standard error, so that no escape sequence in the input takes effect."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Control characters but tab and line end, marks that reorder a line, and the bytes of a name that is no UTF-8
UNSAFE = "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
SAFE_ASCII = b"\t\n" + bytes(range(32, 127))
CONTROL_PICTURES = 0x2400  # ␀, ␁ and so on
OUT_OF_MEMORY = "there is not enough memory for this"

_progress: list[str] = []  # the text of the progress line, while it is on the screen


def printable(text: str) -> str:
    """The text with a visible character, such as ␛, for each unsafe one. A drawing keeps its columns."""
    if text.isascii() and not text.encode().translate(None, SAFE_ASCII):  # far quicker, on a large maze
        return text
    return re.sub(
        UNSAFE, lambda found: chr(CONTROL_PICTURES + ord(found[0])) if found[0] < " " else "�", text
    )


def one_line(text: str) -> str:
    """The text with a visible character for each unsafe one, and for each line end too."""
    return printable(text).replace("\n", "␊")


@contextmanager
def progress_line(text: str) -> Iterator[None]:
    """A context in which `text` stands on standard error, if that is a terminal and the text is not "".

    The line is wiped before anything else is printed, and at the end.
    """
    if text and sys.stderr and sys.stderr.isatty():
        _progress.append(text)
        print(text, end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        _wipe_progress()


def _wipe_progress() -> None:
    """Overwrite the progress line with spaces, if there is one."""
    if _progress:
        print(" " * len(_progress.pop()), end="\r", file=sys.stderr, flush=True)


def show(text: str, end: str = "\n") -> None:
    """Print text on standard output, with control characters made visible."""
    _wipe_progress()
    print(printable(text), end=end)


def show_json(value: object) -> None:
    """Print a line of JSON. Unsafe characters are escaped, so that a program gets them back."""
    import json

    line = json.dumps(value, ensure_ascii=False)
    _wipe_progress()
    print(re.sub(UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", line))


def warn(message: str) -> None:
    """Print a message on standard error, if that is open, as one line that begins "gridwalk:"."""
    if sys.stderr:
        _wipe_progress()
        print("gridwalk:", one_line(message), file=sys.stderr)
