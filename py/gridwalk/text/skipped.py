"""The lines of a text that are neither its puzzle nor understood, and the user's word on which are rows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwalk.errors import PuzzleError

MOST_NAMED = 5  # lines, in a sentence
LONGEST_QUOTE = 40  # characters of a line, in a sentence


class SkippedLine(NamedTuple):
    """A line that was left out. One that `may_be_row` puts the answer in doubt."""

    line: int  # from 1
    text: str
    may_be_row: bool = False


def skipped_as_json(skipped: Iterable[SkippedLine]) -> list[dict[str, object]]:
    """The field `skipped` of an answer."""
    return [{"line": each.line, "text": each.text} for each in skipped]


def describe_skipped(skipped: Sequence[SkippedLine]) -> str:
    """One sentence that names the first few skipped lines; nothing if there are none."""
    names = [f"line {each.line} (“{quoted(each.text)}”)" for each in skipped[:MOST_NAMED]]
    if len(skipped) > MOST_NAMED:
        names[-1] = f"{len(skipped) - MOST_NAMED + 1:,} more"
    if not names:
        return ""
    *others, last = names
    return f"Skipped {', '.join(others)} and {last}." if others else f"Skipped {last}."


def quoted(line: str) -> str:
    """A line, short enough to stand in a sentence."""
    line = line.strip()
    return line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 1] + "…"


def checked_lines(keep: Iterable[int], skip: Iterable[int]) -> tuple[frozenset[int], frozenset[int]]:
    """The lines that a user wants kept in the puzzle and left out of it, if the request makes sense."""
    kept, left_out = frozenset(keep), frozenset(skip)
    for line in kept | left_out:
        if type(line) is not int or line < 1:
            raise PuzzleError(f"there is no line {line!r}: lines count from 1")
    if both := kept & left_out:
        raise PuzzleError(f"line {min(both)} cannot be both kept and skipped: choose one")
    return kept, left_out
