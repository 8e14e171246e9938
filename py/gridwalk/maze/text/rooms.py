"""What the notations share that give each room's four sides: the agreement of neighbours, and the maze."""

from collections.abc import Sequence
from itertools import pairwise, permutations

from gridwalk.judge import Clues, ramp
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.maze.text.clues import ODD_ORDER, OUTER_GAPS, SIDES_AGREE, SIDES_DISAGREE
from gridwalk.text.cells.grid import check_size

Bits = tuple[int, ...]  # of a room's code, for north, east, south and west
USUAL = (1, 2, 4, 8)
SAMPLE = 16  # rooms each way
BY_CHANCE, BEYOND_CHANCE = 2, 12  # how many different pairs of neighbours may agree
MOST_FAULTS = 0.25  # of those pairs
FAULT, ODD = 3, 2  # how many of them it takes to make up for one that disagrees, and for an unusual order


def agreement(codes: bytes, width: int, orders: Sequence[Bits] = ()) -> tuple[Bits, Clues] | None:
    """Under which of some orders, or of all, neighbours agree best about their walls, if they do."""
    rows = [codes[top : top + min(width, SAMPLE)] for top in range(0, len(codes), width)[:SAMPLE]]
    beside = {pair for row in rows for pair in pairwise(row)}
    below = {pair for a, b in pairwise(rows) for pair in zip(a, b, strict=True)}
    across, down = (
        {
            (this, that): sum(bool(a & this) != bool(b & that) for a, b in pairs)
            for this, that in permutations(USUAL, 2)
        }
        for pairs in (beside, below)
    )
    faults, bits = min((across[o[1], o[3]] + down[o[2], o[0]], o) for o in orders or permutations(USUAL))
    pairs, used = (
        len(beside) + len(below),
        {bit for bit in USUAL for row in rows if any(code & bit for code in row)},
    )
    if len(used) < len(USUAL) or faults >= MOST_FAULTS * pairs:
        return None
    odd = bits != USUAL and not orders
    agreeing = ramp(pairs - FAULT * faults - ODD * odd, BY_CHANCE, BEYOND_CHANCE)
    seen = {SIDES_AGREE: agreeing, SIDES_DISAGREE: faults / pairs, ODD_ORDER: odd}
    return bits, seen | {OUTER_GAPS: _outer_gaps(codes, width, bits)}


def _outer_gaps(codes: bytes, width: int, bits: Bits) -> float:
    """The share of the outermost rooms' outer sides that differ from most, two doors aside."""
    edges = codes[:width], codes[width - 1 :: width], codes[-width:], codes[::width]
    sides = [bool(code & bit) for edge, bit in zip(edges, bits, strict=True) for code in edge]
    return max(min(sides.count(True), sides.count(False)) - len(END_ROLES), 0) / len(sides)


def coded_maze(codes: bytes, width: int, bits: Bits) -> Maze:
    """The maze whose rooms have these codes. A set bit is a wall, or a way through if the border says so."""
    outer = [code & bits[0] for code in codes[:width]] + [code & bits[3] for code in codes[::width]]
    kinds = (FLOOR, WALL) if outer.count(0) <= len(outer) / 2 else (WALL, FLOOR)
    north, east, south, west = (bytes(kinds[bool(code & bit)] for code in range(256)) for bit in bits)
    rows = [codes[top : top + width] for top in range(0, len(codes), width)]
    across = [*(row.translate(north) for row in rows), rows[-1].translate(south)]
    return weave(across, [row.translate(west) + row[-1:].translate(east) for row in rows])


def weave(across: Sequence[bytes], down: Sequence[bytes]) -> Maze:
    """The thin maze with these rows of level walls, and these rows of upright walls between them."""
    width, height = 2 * len(across[0]) + 1, 2 * len(down) + 1
    check_size(height, width)
    level, upright = bytearray([WALL]) * width, bytearray([FLOOR]) * width
    rows = []
    for at, walls in enumerate(across):
        level[1::2] = walls
        rows.append(bytes(level))
        if at < len(down):
            upright[::2] = down[at]
            rows.append(bytes(upright))
    return Maze(width, height, b"".join(rows), thin=True)
