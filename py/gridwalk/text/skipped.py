"""The lines of a text that are neither its puzzle nor understood: their record, and how answers name them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwalk.errors import PuzzleError

MAX_NAMED_LINES = 5  # skipped lines that one sentence names
MAX_QUOTE_LENGTH = 40  # characters of a line, in a sentence


class SkippedLine(NamedTuple):
    """A line of the input that was neither read as part of the puzzle nor understood as a note.

    `may_be_row` says that it looks like one of the grid's rows, which puts the answer in doubt.
    """

    line: int  # from 1
    text: str
    may_be_row: bool = False


def skipped_as_json(skipped: Iterable[SkippedLine]) -> list[dict[str, object]]:
    """The skipped lines as an answer's JSON lists them: a dict of `line` (its number) and `text` for each."""
    return [{"line": each.line, "text": each.text} for each in skipped]


def describe_skipped(skipped: Sequence[SkippedLine]) -> str:
    """One sentence that names the first few skipped lines; nothing if there are none."""
    names = [f"line {each.line} (“{shorten_line(each.text)}”)" for each in skipped[:MAX_NAMED_LINES]]
    if len(skipped) > MAX_NAMED_LINES:
        names[-1] = f"{len(skipped) - MAX_NAMED_LINES + 1:,} more"
    if not names:
        return ""
    *others, last = names
    return f"Skipped {', '.join(others)} and {last}." if others else f"Skipped {last}."


def shorten_line(line: str) -> str:
    """A line without the spaces round it, cut short with "…" if it is too long to quote in a message."""
    line = line.strip()
    return line if len(line) <= MAX_QUOTE_LENGTH else line[: MAX_QUOTE_LENGTH - 1] + "…"


def validate_line_numbers(keep: Iterable[int], skip: Iterable[int]) -> tuple[frozenset[int], frozenset[int]]:
    """`keep` and `skip` as sets. Raises PuzzleError unless they are line numbers from 1 with none in both."""
    kept, left_out = frozenset(keep), frozenset(skip)
    for line in kept | left_out:
        if type(line) is not int or line < 1:
            raise PuzzleError(f"there is no line {line!r}: lines count from 1")
    if both := kept & left_out:
        raise PuzzleError(f"line {min(both)} cannot be both kept and skipped: choose one")
    return kept, left_out
