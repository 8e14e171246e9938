"""Printing to standard output and standard error, so that no escape sequence in the input takes effect."""

import re
import sys

# Control characters but tab and line end, marks that reorder a line, and the bytes of a name that is no UTF-8
UNSAFE = "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
SAFE_ASCII = b"\t\n" + bytes(range(32, 127))
CONTROL_PICTURES = 0x2400  # ␀, ␁ and so on


def printable(text: str) -> str:
    """The text with a visible character, such as ␛, for each unsafe one. A drawing keeps its columns."""
    if text.isascii() and not text.encode().translate(None, SAFE_ASCII):  # far quicker, on a large maze
        return text
    return re.sub(
        UNSAFE, lambda found: chr(CONTROL_PICTURES + ord(found[0])) if found[0] < " " else "�", text
    )


def show(text: str, end: str = "\n") -> None:
    """Print text on standard output, with control characters made visible."""
    print(printable(text), end=end)


def show_json(value: object) -> None:
    """Print a line of JSON. Unsafe characters are escaped, so that a program gets them back."""
    import json

    line = json.dumps(value, ensure_ascii=False)
    print(re.sub(UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", line))


def warn(message: str) -> None:
    """Print a message on standard error, if that is open, as one line that begins "gridwalk:"."""
    if sys.stderr:
        print("gridwalk:", printable(message).replace("\n", "␊"), file=sys.stderr)
