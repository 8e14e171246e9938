"""Reading the contest's format: mazes of `X` and space between empty lines, and a lone `X` after the last."""

import re
from collections.abc import Mapping

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.maze.reading import End, MazeReading, MazeText, TextLayout
from gridwalk.text.grid import check_size, join_padded
from gridwalk.text.skipped import SkippedLine


def looks_like_contest(text: str) -> bool:
    """Whether a text holds only `X` and spaces, and ends in a lone `X` line."""
    if not text[-200:].rstrip().endswith("\nX"):
        return False
    return text.isascii() and not text.encode().translate(None, b"X \n")


def read_contest(text: str, emptied: Mapping[int, str]) -> list[MazeReading]:
    """The reading of each maze in a text in the contest's format, up to the lone `X` that ends it.

    `emptied` has the text of the lines that the user has skipped, by number. The last reading lists these as
    skipped, with any lines after the lone `X`. Raises PuzzleError if there is no maze, or one is malformed.
    """
    mazes: list[tuple[int, list[str]]] = []
    lines, rows = text.split("\n"), None
    last = text.rstrip().count("\n")
    for at, line in enumerate(lines[: last + 1]):
        if (line.rstrip() == "X" and rows is None) or (line == "X" and at == last):
            break
        if not line.strip() and (rows is None or len(line) < len(rows[0])):
            rows = None
        elif rows is None:
            mazes.append((at, rows := [line]))
        else:
            rows.append(line)
    if not mazes:
        raise PuzzleError("there is no maze before the lone X: give rows of X and spaces")
    *readings, final = [_read_contest_maze(rows, top) for top, rows in mazes]
    unread = {number: line for number, line in enumerate(lines[at + 1 :], at + 2) if line.strip()}
    skipped = [SkippedLine(*each) for each in sorted({**unread, **emptied}.items())]
    return [*readings, final._replace(skipped=skipped)]


def _read_contest_maze(rows: list[str], top: int) -> MazeReading:
    """The reading of one maze in the contest's format, where `X` is wall and a space is floor.

    The start is the topmost opening on the left side, and the goal is any other there. `top` is the index of
    the first row among the text's lines, for messages. Raises PuzzleError for any other character, or for a
    row that is longer than the first.
    """
    width = len(rows[0])
    check_size(len(rows), width)
    for number, row in enumerate(rows, top + 1):
        if row[width:].strip():
            raise PuzzleError(f"line {number} is longer than its maze's first row: make the rows even")
    rows = [row[:width].ljust(width) for row in rows]
    text = join_padded(rows, width)
    if not text.isascii() or text.encode().translate(None, b"X "):
        at = len(re.split("[^X ]", text, maxsplit=1)[0])
        raise PuzzleError(
            f"line {top + 1 + at // width} has {text[at]!r}, but a contest maze has only X and spaces: "
            "try it without the contest's rules"
        )
    squares = text.encode().translate(bytes.maketrans(b"X ", bytes([WALL, FLOOR])))
    left = tuple((row, 0) for row, square in enumerate(squares[::width]) if square == FLOOR)
    return MazeReading(
        Maze(width, len(rows), squares, left_first=True),
        "the contest's format, where “X” is wall",
        End(left[:1], "custom", "the topmost opening on the left"),
        End(left[1:], "custom", "the nearest other opening on the left"),
        layout=lambda: TextLayout(MazeText(rows), range(len(rows) + 1), range(width + 1)),
    )
