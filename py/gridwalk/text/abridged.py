"""Signs that a printed grid leaves cells out, as NumPy, pandas and consoles do with large arrays."""

import re

from gridwalk.errors import PuzzleError

ELLIPSIS = r"(?:\.\.\.|…|⋮)"
CELL_END = r"""(?:\d\.?|True|False|'[^'\n]{1,3}'|"[^"\n]{1,3}")"""
SIGNS = (
    rf"""{CELL_END}(?:, *| +){ELLIPSIS}(?:(?:, *| +)[-\dTF'"][^\[\]\n]{{0,200}}| ?)[\]}}]""",  # in a row
    rf"[\]}}],? *\n *{ELLIPSIS},? *\n\s*[\[{{\]}}]",  # on a line of its own, between rows
    rf"[\]}}], *{ELLIPSIS}(?:, *[\[{{]| *[\]}}])",  # between rows on one line
    rf"{ELLIPSIS} *\(?\d[\d,]* more (?:items|rows|lines|columns)",
    rf"{ELLIPSIS}.{{0,200}}\n+\[\d+ rows x \d+ columns\]",
)
NUMPY_HINT = " (in NumPy, print(grid.tolist()))"


def refuse_abridged(text: str, start: int = 0, stop: int | None = None) -> None:
    """Raise PuzzleError if a part of a text shows that cells were left out of it."""
    part = text[start:stop]
    # A single character is found many times faster than a word.
    has_context = "]" in part or "}" in part or ("m" in part and " more " in part)
    if not (has_context and any(sign in part for sign in ("...", "…", "⋮"))):
        return
    for sign in SIGNS:
        if found := re.compile(sign).search(text, start, len(text) if stop is None else stop):
            ellipsis = re.compile(ELLIPSIS).search(text, found.start())
            raise abridged_error(text.count("\n", 0, (ellipsis or found).start()) + 1, NUMPY_HINT)


def abridged_error(line: int, hint: str = "") -> PuzzleError:
    """The error for a grid that has an ellipsis on some line, from 1."""
    return PuzzleError(
        f"this grid is incomplete, as the mark on line {line} stands for cells that were left out: "
        f"give all of it{hint}"
    )
