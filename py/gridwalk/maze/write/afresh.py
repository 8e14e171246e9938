"""A maze drawn from nothing, for when its own notation cannot hold it. `glyphs` are ASCII, by square."""

from collections.abc import Collection, Mapping

from gridwalk.maze.model import FLOOR, WALL, Maze

KINDS = bytes([WALL, FLOOR])


def as_text(maze: Maze) -> str:
    """A maze drawn with `+--+` or `#`, its ends marked S and E."""
    marks = {
        maze.square(cell): mark for mark, cells in (("E", maze.goals), ("S", maze.starts)) for cell in cells
    }
    return redrawn(maze, marks)


def redrawn(maze: Maze, glyphs: Mapping[int, str]) -> str:
    """A maze drawn with `+--+` if its walls are thin, and else with `#` and `.`."""
    squares = bytearray(maze.squares)
    for square, glyph in glyphs.items():
        squares[square] = ord(glyph)
    rows = [squares[top : top + maze.width] for top in range(0, len(squares), maze.width)]
    blocks = bytes.maketrans(KINDS, b"#.")
    lines = _thin_lines(rows) if maze.thin else [row.translate(blocks).decode() for row in rows]
    return "\n".join(lines) + "\n"


def _thin_lines(rows: list[bytearray]) -> list[str]:
    """Rows of squares as lines in which a room is two characters wide."""
    level, upright = bytes.maketrans(KINDS, b"- "), bytes.maketrans(KINDS, b"| ")
    second = bytes.maketrans(b"*SE", b"   ")
    lines, line = [], bytearray(3 * (len(rows[0]) // 2) + 1)
    for at, squares in enumerate(rows):
        row = squares.translate(upright if at % 2 else level)
        line[::3] = row[::2] if at % 2 else b"+" * len(row[::2])
        line[1::3], line[2::3] = row[1::2], row[1::2].translate(second)
        lines.append(line.decode().rstrip())
    return lines


def cost_table(maze: Maze, marks: Mapping[int, str], route: Collection[int], separator: str) -> str:
    """A grid of costs with `*` after each on the route. Without a separator, its columns line up."""
    costs = zip(maze.squares, maze.weights or (), strict=True)
    cells = [marks.get(at) or (as_number(cost) if kind else "#") for at, (kind, cost) in enumerate(costs)]
    width = 0 if separator else max(map(len, cells))
    for at, cell in enumerate(cells):
        starred = at in route and at not in marks
        cells[at] = cell.rjust(width) + ("*" if starred else " " * bool(width and route))
    rows = (cells[top : top + maze.width] for top in range(0, len(cells), maze.width))
    return "".join((separator or " ").join(row).rstrip() + "\n" for row in rows)


def as_number(cost: float) -> str:
    """A cost with all of its digits, and no more."""
    return repr(cost).removesuffix(".0")
