"""Inputs of any size for timing: mazes in each notation, pictures, boards and word lists."""

from collections.abc import Callable
from functools import cache
from random import Random

from PIL import Image, ImageDraw

from gridwalk.maze.generate import generate
from gridwalk.maze.model import Maze
from tests.bench.arena import PEERS
from tests.bench.fields import as_text

WORD_LIST = PEERS / "node_modules/word-list/words.txt"  # there once an arena has been opened
BOX_ARMS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by north + 2 × east + 4 × south + 8 × west


@cache
def walls(side: int) -> Maze:
    """A maze about `side` squares across, with a few loops and two doors."""
    return generate(side // 2, side // 2, seed=side, loops=0.1)


def blocks(side: int, wall: str = "#", floor: str = ".", gap: str = "", row: str = "{}") -> str:
    """The maze in a block notation."""
    glyphs = {"#": wall, ".": floor}
    return "".join(
        row.format(gap.join(map(glyphs.get, line))) + "\n" for line in as_text(walls(side)).split()
    )


def walled_off(side: int) -> str:
    """The maze in blocks, with a wall right across it near the bottom."""
    rows = blocks(side).split()
    rows[-5] = "#" * len(rows[0])
    return "\n".join(rows)


def contest(side: int) -> str:
    """The maze as the contest writes it, with both doors on the left."""
    rows = [row[:-1] + "X" for row in blocks(side, "X", " ").splitlines()]
    rows[-2] = " " + rows[-2][1:]
    return "\n".join(rows) + "\n\nX\n"


def _drawn(side: int, glyph: Callable[[int, int, bool, int], str], rows: slice, cols: slice) -> str:
    """Some of the maze's squares, each drawn from its row, its column, being a wall, and its walled sides."""
    maze = walls(side)
    width = maze.width + 1
    wall = [glyph == "#" for glyph in as_text(maze) + " " * width]

    def at(row: int, col: int) -> str:
        n = row * width + col
        return glyph(
            row, col, wall[n], wall[n - width] + 2 * wall[n + 1] + 4 * wall[n + width] + 8 * wall[n - 1]
        )

    return "".join(
        "".join([at(row, col) for col in range(maze.width)[cols]]) + "\n" for row in range(maze.height)[rows]
    )


def lines(side: int, boxes: bool = False) -> str:
    """The maze in `+--+`, or in box drawing."""

    def glyph(row: int, col: int, wall: bool, arms: int) -> str:
        if row % 2 == col % 2 == 0:
            return BOX_ARMS[arms] if boxes else "+"
        return (("─│" if boxes else "-|")[row % 2] if wall else " ") * (1 + col % 2)

    return _drawn(side, glyph, slice(None), slice(None))


def underscores(side: int) -> str:
    """The maze in `_` and `|`."""

    def glyph(row: int, col: int, wall: bool, arms: int) -> str:
        return " _"[wall] if col % 2 else " |"[arms & 1]

    return _drawn(side, glyph, slice(0, None, 2), slice(None))


def hex_walls(side: int) -> str:
    """The maze with a hex digit for each room."""
    rooms, last = slice(1, None, 2), side // 2 - 1
    return _drawn(side, lambda row, col, wall, arms: f"{arms:X}", rooms, rooms) + f"\n0,0\n{last},{last}\n"


def moving_ai(side: int) -> str:
    """The maze as a Moving AI map."""
    return f"type octile\nheight {side}\nwidth {side}\nmap\n" + blocks(side, "@")


def weights(side: int, decimals: bool = False) -> str:
    """A square of digits, or a table of decimals."""
    rng = Random(side)
    cells, gap = ([f"{n / 100:.2f}" for n in range(1, 1000)], ",") if decimals else ("123456789", "")
    return "".join(gap.join(rng.choices(cells, k=side)) + "\n" for _ in range(side))


def pixel_maze(side: int) -> Image.Image:
    """The maze at one pixel a square."""
    return Image.frombytes("L", (side, side), walls(side).squares).point(lambda tone: 255 * tone)


def drawing(side: int) -> Image.Image:
    """A maze of 30×30 rooms in thin lines, a little askew, on a page `side` pixels across."""
    maze, unit = generate(30, 30, seed=1), side / 70
    page = Image.new("L", (side, side), 240)
    pen = ImageDraw.Draw(page)
    for square, floor in enumerate(maze.squares):
        row, col = divmod(square, maze.width)
        if not floor and row % 2 != col % 2:
            ends = [((5 + col + k * (col % 2)) * unit, (5 + row + k * (row % 2)) * unit) for k in (-1.1, 1.1)]
            pen.line(ends, fill=30, width=round(unit / 4))
    return page.rotate(2, Image.Resampling.BILINEAR, fillcolor=240)


def board(side: int, wildcards: int = 0, bonuses: bool = False) -> str:
    """A square board whose letters are as frequent as in English words."""
    rng = Random(side)
    tiles = rng.choices(WORD_LIST.read_text().replace("\n", "").upper(), k=side**2)
    if bonuses:
        tiles = [tile + rng.choice([""] * 12 + [":2L", ":3L", ":2W", ":3W"]) for tile in tiles]
    for place in rng.sample(range(side**2), wildcards):
        tiles[place] = "?"
    return "".join(" ".join(tiles[first : first + side]) + "\n" for first in range(0, side**2, side))


def word_search(side: int) -> str:
    """A square grid, above a list of ten words for each of its rows."""
    rng, rows = Random(side), board(side).replace(" ", "").split()
    lines = rows + ["".join(column) for column in zip(*rows, strict=True)]
    starts = [rng.randrange(side - 12) for _ in range(10 * side)]
    words = [rng.choice(lines)[at : at + rng.randint(4, 12)][:: rng.choice([1, -1])] for at in starts]
    return "\n".join([*rows, "", *words])


def word_list(size: int) -> str:
    """English words and compounds of them, in no order."""
    rng, words = Random(size), WORD_LIST.read_text().split()
    short = [word for word in words if len(word) < 6]
    return "\n".join(rng.choice(words) + (rng.choice(short) if n % 4 else "") for n in range(size))
