"""The plain data that the text readers pass along and return."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import MAX_CELLS, Maze
from gridwalk.maze.sentence import GUESS

Role = Literal["wall", "floor", "start", "goal"]
Roles = Mapping[str, Role]

SAMPLE_WIDTH = 96
AFTER = "\f"  # in a sheet's notes, parts what comes before the maze from what comes after


class NoMazeError(PuzzleError):
    """A piece of text is something other than a maze. It is passed over if another piece is one."""


class Sheet(NamedTuple):
    """The rows of one maze, cut out of the user's text."""

    rows: list[str]
    notes: str = ""  # the text round it
    frame: Sequence[str] = ()  # what stood before each row and after the last, if not just line ends
    separator: str = ""  # what parts the cells, if the wrapper shows it; " " is any run of spaces


class Layout(NamedTuple):
    """Where a maze's squares stand in its sheet."""

    sheet: Sheet
    tops: Sequence[int]  # the sheet's row at which each row of squares begins, and where the last stops
    lefts: Sequence[int] = ()  # the same for columns; empty if the sheet's separator parts them
    fill: int = 1  # how many characters a block takes up


class Entry(NamedTuple):
    """One line of the legend."""

    glyph: str
    role: Role
    count: int  # type: ignore[assignment]  # hides tuple.count
    guessed: bool


class Reading(NamedTuple):
    """One maze as it was understood."""

    maze: Maze  # with its default ends
    marked: Maze  # with only the ends that the text gives
    notation: str  # such as "thin walls"
    legend: Sequence[Entry] = ()
    layout: Layout | None = None  # None if the notation leaves no room to draw in
    start_name: str = ""  # what the text calls the ends that it gives
    goal_name: str = ""
    contest: bool = False


def reading_of(marked: Maze, notation: str, legend: Sequence[Entry], layout: Layout | None) -> Reading:
    """The reading of a maze that holds the ends which its legend marks."""
    return Reading(marked, marked, notation, legend, layout, _mark(legend, "start"), _mark(legend, "goal"))


def _mark(legend: Sequence[Entry], role: Role) -> str:
    """The name of the glyphs that mark one end."""
    entries = [entry for entry in legend if entry.role == role]
    guessed = any(entry.guessed for entry in entries)
    return " or ".join(glyph_name(entry.glyph) for entry in entries) + GUESS * guessed


def walls_of(legend: Sequence[Entry]) -> set[str]:
    """The glyphs that a legend calls wall."""
    return {entry.glyph for entry in legend if entry.role == "wall"}


def glyph_name(glyph: str) -> str:
    """A glyph as a sentence shows it."""
    return {" ": "space", "\u3000": "wide space", "\t": "tab"}.get(glyph, f"“{glyph}”")


def check_size(rows: int, cols: int) -> None:
    """Refuse a grid past the limit, before it is built."""
    if rows * cols > MAX_CELLS:
        raise PuzzleError(
            f"this maze is {rows:,} by {cols:,} squares, and the limit is {MAX_CELLS // 10**6} million: "
            "try a part of it"
        )


def spread(rows: Sequence[str], most: int = 12) -> list[str]:
    """The beginnings of a few rows, from top to bottom: enough to tell a notation by."""
    return [row[:SAMPLE_WIDTH] for row in rows[:: len(rows) // most | 1]]
