"""A number for each room, whose four bits are its walls: in hex, N=1 E=2 S=4 W=8."""

import re
from itertools import pairwise, permutations

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.maze.sentence import GUESS
from gridwalk.maze.text.grid import Grid
from gridwalk.maze.text.reading import AFTER, Layout, Reading, Roles, reading_of
from gridwalk.maze.text.rooms import weave

Bits = tuple[int, ...]  # north, east, south, west
USUAL = (1, 2, 4, 8)
DIGITS = "0 1 2 3 4 5 6 7 8 9 A B C D E F 10 11 12 13 14 15"


def read_hex_walls(grid: Grid, layout: Layout, given: Roles) -> Reading | None:
    """The maze of rooms; None unless neighbours agree about the walls between them."""
    lettered = any(glyph.isalpha() for glyph in grid.counts)
    if len(grid.counts) < 3 - lettered or not {*DIGITS.split()}.issuperset(map(str.upper, grid.counts)):
        return None
    table = bytearray(256)
    for glyph, code in grid.code.items():
        table[code] = int(glyph, 16 if len(glyph) == 1 else 10)
    values = grid.codes.translate(table)
    ends = re.search(
        r"(?m)^ *\(?(\d{1,9}), ?(\d{1,9})\)? *\n *\(?(\d{1,9}), ?(\d{1,9})\)? *$",
        layout.sheet.notes.rpartition(AFTER)[2],
    )
    bits = _agreed_bits(values, grid.width, expected=bool(ends) and lettered)
    if bits is None:
        return None
    maze = _woven(values, grid.width, bits)
    order = " ".join(f"{side}={bit}" for side, bit in zip("NESW", bits, strict=True))
    notation = f"wall codes, {order}" + GUESS * (bits != USUAL)
    if not ends:
        return reading_of(maze, notation, (), None)
    x, y, goal_x, goal_y = map(int, ends.groups())
    if max(x, goal_x) >= grid.width or max(y, goal_y) >= grid.height:
        raise PuzzleError(
            f"the entry {x},{y} or the exit {goal_x},{goal_y} is outside the maze, which is "
            f"{grid.width} wide and {grid.height} high: give them as x,y from 0"
        )
    reading = reading_of(maze._replace(starts=((y, x),), goals=((goal_y, goal_x),)), notation, (), None)
    return reading._replace(start_name="the entry", goal_name="the exit")


def _agreed_bits(values: bytes, width: int, *, expected: bool) -> Bits | None:
    """Which bit is which side, if there is an order under which nearly all neighbours agree."""
    rows = [values[top : top + min(width, 16)] for top in range(0, len(values), width)[:16]]
    beside = {pair for row in rows for pair in pairwise(row)}
    below = {pair for a, b in pairwise(rows) for pair in zip(a, b, strict=True)}

    def faults(pairs: set[tuple[int, int]], this: int, that: int) -> int:
        return sum(bool(a & this) != bool(b & that) for a, b in pairs)

    if not all(any(value & bit for row in rows for value in row) for bit in USUAL):
        return None
    pairs = len(beside) + len(below)
    if faults(beside, 2, 8) + faults(below, 4, 1) <= (pairs // 5 if expected else pairs // 20):
        return USUAL if expected or pairs >= 6 or max(values) > 9 else None
    agreed = (
        (north, east, south, west)
        for north, east, south, west in permutations(USUAL)
        if pairs >= 12 and not faults(beside, east, west) and not faults(below, south, north)
    )
    return next(agreed, None)


def _woven(values: bytes, width: int, bits: Bits) -> Maze:
    """The maze whose rooms have these codes. A set bit is a wall, or a way through if the border says so."""
    outer = [value & bits[0] for value in values[:width]] + [value & bits[3] for value in values[::width]]
    kinds = (FLOOR, WALL) if 2 * outer.count(0) <= len(outer) else (WALL, FLOOR)
    north, east, south, west = (bytes(kinds[bool(value & bit)] for value in range(256)) for bit in bits)
    rows = [values[top : top + width] for top in range(0, len(values), width)]
    across = [*(row.translate(north) for row in rows), rows[-1].translate(south)]
    return weave(across, [row.translate(west) + row[-1:].translate(east) for row in rows])
