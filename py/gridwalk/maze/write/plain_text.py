"""Text written from nothing: a maze in a standard notation, and the lines of notes that go beside one.

The notes say what a drawing cannot show, such as `start = (0, 3)`, in forms that the reader understands.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze, Position, number_as_text
from gridwalk.maze.reading import MazeText
from gridwalk.maze.write.overlay import is_code

KINDS = bytes([WALL, FLOOR])


def as_text(maze: Maze) -> str:
    """A maze drawn with `+--+` or `#`, its ends marked S and E."""
    marks = {
        maze.square_index(cell): mark
        for mark, cells in (("E", maze.goals), ("S", maze.starts))
        for cell in cells
    }
    return redrawn(maze, marks)


def redrawn(maze: Maze, glyphs: Mapping[int, str]) -> str:
    """A maze as text: in `+--+` if its walls are thin, or else in `#` and `.`.

    `glyphs` maps the indices of some squares to an ASCII character to show there instead, such as "S" or "*".
    """
    squares = bytearray(maze.squares)
    for square, glyph in glyphs.items():
        squares[square] = ord(glyph)
    rows = [squares[top : top + maze.width] for top in range(0, len(squares), maze.width)]
    blocks = bytes.maketrans(KINDS, b"#.")
    lines = _thin_lines(rows) if maze.thin else [row.translate(blocks).decode() for row in rows]
    return "\n".join(lines) + "\n"


def _thin_lines(rows: list[bytearray]) -> list[str]:
    """The rows of a thin maze's squares as lines of text in the `+--+` style, two characters to a room.

    Each byte is WALL, FLOOR, or the ASCII code of a mark such as S, E or *.
    """
    horizontal, vertical = bytes.maketrans(KINDS, b"- "), bytes.maketrans(KINDS, b"| ")
    second = bytes.maketrans(b"*SE", b"   ")
    lines, line = [], bytearray(3 * (len(rows[0]) // 2) + 1)
    for at, squares in enumerate(rows):
        row = squares.translate(vertical if at % 2 else horizontal)
        line[::3] = row[::2] if at % 2 else b"+" * len(row[::2])
        line[1::3], line[2::3] = row[1::2], row[1::2].translate(second)
        lines.append(line.decode().rstrip())
    return lines


def cost_table(maze: Maze, marks: Mapping[int, str], route: Collection[int], separator: str) -> str:
    """A maze with costs as a text table of numbers, with `#` for each wall.

    `marks` maps the indices of some squares to a glyph, such as "S", that replaces the cost. Each other
    square whose index is in `route` gets a `*` after its cost. Cells are joined by `separator` or, if that is
    "", are lined up in columns with spaces.
    """
    costs = zip(maze.squares, maze.weights or (), strict=True)
    cells = [
        marks.get(at) or (number_as_text(cost) if kind else "#") for at, (kind, cost) in enumerate(costs)
    ]
    width = 0 if separator else max(map(len, cells))
    for at, cell in enumerate(cells):
        starred = at in route and at not in marks
        cells[at] = cell.rjust(width) + ("*" if starred else " " * bool(width and route))
    rows = (cells[top : top + maze.width] for top in range(0, len(cells), maze.width))
    return "".join((separator or " ").join(row).rstrip() + "\n" for row in rows)


MAX_KEY_GLYPHS = 8  # the most glyphs that the key under an exported maze explains
POSITION = r"(?<=[(\[{])( *)(\d{1,9})( *, *)(\d{1,9})(?= *[)\]}])"


def position_line(name: str, cell: Position) -> str:
    """The line that states an end, such as `start = (0, 3)`."""
    return f"{name} = {cell}"


def key_lines(legend: Sequence[LegendEntry]) -> list[str]:
    """A line such as `'#' = wall` or `'~' = floor, cost 5` for each of a legend's commonest glyphs.

    Glyphs with a role in a rule are left out, and there are MAX_KEY_GLYPHS lines at most.
    """
    return [
        f"{entry.glyph!r} = {entry.role}"
        + ("" if entry.cost is None else f", cost {number_as_text(entry.cost)}")
        for entry in [entry for entry in legend if not entry.rule][:MAX_KEY_GLYPHS]
    ]


def lines_beside(source: MazeText | None, lines: Iterable[str]) -> str:
    """Some lines as the text to put under a maze: as comments, if its `source` is code."""
    opener = _comment_opener(source.frame) if source and is_code(source) else ""
    return "".join(f"{opener}{line}\n" for line in lines)


def _comment_opener(frame: Sequence[str]) -> str:
    """What begins a comment in the code around a maze's rows: "% " (MATLAB), "// " (C) or "# " (Python).

    The language is guessed from `frame`, the text that stands before each row and after the last.
    """
    head, between, tail = frame[0], frame[1], frame[-1]
    if not re.search(r"[\[{(\"']", between) and head.rstrip().endswith("["):
        return "% "
    like_c = (
        head.rstrip().endswith("{") or ";" in tail or re.search(r"//|\b(?:const|let|va[lr]|new)\b|vec!", head)
    )
    return "// " if like_c else "# "


def with_positions_moved(frame: Sequence[str], moved: Mapping[Cell, Cell]) -> list[str]:
    """The code around a maze's rows, with positions such as `(0, 4)` updated after an end was moved.

    `frame` has the text before each row and after the last, and only its first and last pieces can change.
    `moved` maps each old cell to its new one.
    """

    def moved_position(found: re.Match[str]) -> str:
        """The new text for a matched "row, column", spaced alike; the old text if it is not moved."""
        new = moved.get((int(found[2]), int(found[4])))
        return f"{found[1]}{new[0]}{found[3]}{new[1]}" if new else found[0]

    pieces = list(frame)
    for at in (0, -1) if moved and frame else ():
        pieces[at] = re.sub(POSITION, moved_position, pieces[at])
    return pieces
