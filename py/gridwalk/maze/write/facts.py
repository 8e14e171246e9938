"""What a drawing cannot show, in lines beside it that the reader understands."""

import re
from collections.abc import Iterable, Mapping, Sequence

from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Position
from gridwalk.maze.reading import MazeText
from gridwalk.maze.write.afresh import as_number
from gridwalk.maze.write.palette import is_code

MOST_KEYED = 8  # glyphs
POSITION = r"(?<=[(\[{])( *)(\d{1,9})( *, *)(\d{1,9})(?= *[)\]}])"


def position(name: str, cell: Position) -> str:
    """The line that gives an end."""
    return f"{name} = {cell}"


def key(legend: Sequence[LegendEntry]) -> list[str]:
    """A line on the meaning of each of the commonest glyphs."""
    return [
        f"{entry.glyph!r} = {entry.role}" + ("" if entry.cost is None else f", cost {as_number(entry.cost)}")
        for entry in [entry for entry in legend if not entry.rule][:MOST_KEYED]
    ]


def beside(sheet: MazeText | None, lines: Iterable[str]) -> str:
    """Some lines as they follow a sheet: as comments, if it is code."""
    opener = _comment_opener(sheet.frame) if sheet and is_code(sheet) else ""
    return "".join(f"{opener}{line}\n" for line in lines)


def _comment_opener(frame: Sequence[str]) -> str:
    """What begins a comment in MATLAB, in the family of C, or else in Python."""
    head, between, tail = frame[0], frame[1], frame[-1]
    if not re.search(r"[\[{(\"']", between) and head.rstrip().endswith("["):
        return "% "
    like_c = (
        head.rstrip().endswith("{") or ";" in tail or re.search(r"//|\b(?:const|let|va[lr]|new)\b|vec!", head)
    )
    return "// " if like_c else "# "


def restated(frame: Sequence[str], moved: Mapping[Cell, Cell]) -> list[str]:
    """The code round some rows, with new cells for the old in positions such as `(0, 4)`."""

    def renewed(found: re.Match[str]) -> str:
        new = moved.get((int(found[2]), int(found[4])))
        return f"{found[1]}{new[0]}{found[3]}{new[1]}" if new else found[0]

    pieces = list(frame)
    for at in (0, -1) if moved and frame else ():
        pieces[at] = re.sub(POSITION, renewed, pieces[at])
    return pieces
