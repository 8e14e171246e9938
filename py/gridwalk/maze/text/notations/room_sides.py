"""The notations that give each room's sides as numbers: "wall-codes", "room-table" and "wall-matrices".

The evidence for them is redundancy: neighbouring rooms agree about the wall between them, and the outermost
sides make a closed wall.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, permutations, product
from math import isqrt, log2

from gridwalk.judge import Clues, ramp
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import End
from gridwalk.maze.text.clues import (
    AGAINST_CONVENTION,
    DECLARED,
    ODD_ORDER,
    OUTER_GAPS,
    SIDES_AGREE,
    SIDES_DISAGREE,
)
from gridwalk.maze.text.notes import Notes
from gridwalk.maze.text.proposals import MazeInput, Refusal, WallProposal
from gridwalk.text.grid import GlyphGrid, check_size

SideBits = tuple[int, ...]  # of a room's code, for north, east, south and west
USUAL_SIDE_BITS = (1, 2, 4, 8)
SAMPLE_ROOMS = 16  # rooms each way in which neighbours are compared
CHANCE_PAIRS, CONVINCING_PAIRS = 2, 12  # different pairs of neighbours that agree: no evidence, and full
MAX_FAULT_SHARE = 0.25  # the share of the pairs of neighbours that may disagree about their wall
# How many agreeing pairs of neighbours make up for one that disagrees, and for an unusual order of bits.
PAIRS_PER_FAULT, PAIRS_PER_ODD_ORDER = 3, 2

SIDES_MASK, START_FLAG, GOAL_FLAG = 15, 16, 32
CODE_BASES = {"[01]{4}": 2, "(?:0x)?0?[0-9a-f]": 16, "[1-5]?[0-9]|6[0-3]": 10}  # by the form of every code
MIN_CODES = 3  # different codes that a grid of wall codes needs

SIDE_NAMES = (
    "n|north|top|up|walls?0",
    "e|east|right|walls?1",
    "s|south|bottom|down|walls?2",
    "w|west|left|walls?3",
)
PLACE_NAMES = ("row|y|r|i", "col|column|x|c|j")
PYAMAZE_COLUMNS = ["row", "col", *"ewns"]
BIT_VALUES = {"1": 1, "true": 1, "0": 0, "false": 0}
SIDE_FIELDS, PLACED_FIELDS = 4, 6  # fields in a line: the sides alone, or after the room's x and y
MIN_UNNAMED_ROOMS = 9  # rooms, unless their number is stated
# Rooms: fewer tell less, unless each has its place, as a narrow grid of 0 and 1 can agree.
MIN_RELIABLE_ROOMS = 36
MAX_ROOM_LINE_LENGTH = 300  # characters

MATRIX_NAMES = r"(?i)right|east|vert|left|west|bottom|south|horiz|\b[vh]_?walls?"
NUMBERED_TITLE = r"(?i)(?:maze|level|case|test|grid|map|example) ?#?\d+\W*$"  # of another maze
EVEN_SHARE = 0.5  # of wall, at which each cell gives one bit of evidence
UNNAMED_WEIGHT = 0.6  # how much of the evidence counts, if neither matrix has such a name
CHANCE_BITS, CONVINCING_BITS = 2, 10  # of evidence, from the outer walls that the matrices close


def _best_side_bits(
    codes: bytes, width: int, orders: Sequence[SideBits] = ()
) -> tuple[SideBits, Clues] | None:
    """Work out which bit of a room's code stands for which side, by how well neighbouring rooms agree.

    `codes` has a four-bit code for each room, in rows of `width`. The result is the bit values for north,
    east, south and west, such as (1, 2, 4, 8), and the clues for that reading. The assignments in `orders`
    are tried, or all 24 if there are none. It is None if too many rooms disagree, or if a bit is never set.
    """
    rows = [codes[top : top + min(width, SAMPLE_ROOMS)] for top in range(0, len(codes), width)[:SAMPLE_ROOMS]]
    beside = {pair for row in rows for pair in pairwise(row)}
    below = {pair for a, b in pairwise(rows) for pair in zip(a, b, strict=True)}
    across, down = (
        {
            (this, that): sum(bool(a & this) != bool(b & that) for a, b in pairs)
            for this, that in permutations(USUAL_SIDE_BITS, 2)
        }
        for pairs in (beside, below)
    )
    faults, bits = min(
        (across[o[1], o[3]] + down[o[2], o[0]], o) for o in orders or permutations(USUAL_SIDE_BITS)
    )
    pairs = len(beside) + len(below)
    used = {bit for bit in USUAL_SIDE_BITS for row in rows if any(code & bit for code in row)}
    if len(used) < len(USUAL_SIDE_BITS) or faults >= MAX_FAULT_SHARE * pairs:
        return None
    odd = bits != USUAL_SIDE_BITS and not orders
    agreeing = ramp(
        pairs - PAIRS_PER_FAULT * faults - PAIRS_PER_ODD_ORDER * odd, CHANCE_PAIRS, CONVINCING_PAIRS
    )
    evidence = {SIDES_AGREE: agreeing, SIDES_DISAGREE: faults / pairs, ODD_ORDER: odd}
    return bits, evidence | {OUTER_GAPS: _outer_gap_share(codes, width, bits)}


def _outer_gap_share(codes: bytes, width: int, bits: SideBits) -> float:
    """The share of a maze's outer wall that is open, not counting two gaps for the entrance and exit.

    `codes` has a code for each room, in rows of `width`, and `bits` are its bits for north, east, south and
    west. Whichever of set and clear is commoner along the outside is taken for wall.
    """
    edges = codes[:width], codes[width - 1 :: width], codes[-width:], codes[::width]
    sides = [bool(code & bit) for edge, bit in zip(edges, bits, strict=True) for code in edge]
    return max(min(sides.count(True), sides.count(False)) - len(END_ROLES), 0) / len(sides)


def _maze_from_side_codes(codes: bytes, width: int, bits: SideBits) -> Maze:
    """The thin-wall maze whose rooms have the four-bit `codes`, in rows of `width`.

    `bits` are the bit values for north, east, south and west. A set bit is a wall, unless most bits along the
    top and left border are clear: then it is an opening.
    """
    outer = [code & bits[0] for code in codes[:width]] + [code & bits[3] for code in codes[::width]]
    kinds = (FLOOR, WALL) if outer.count(0) <= len(outer) / 2 else (WALL, FLOOR)
    north, east, south, west = (bytes(kinds[bool(code & bit)] for code in range(256)) for bit in bits)
    rows = [codes[top : top + width] for top in range(0, len(codes), width)]
    across = [*(row.translate(north) for row in rows), rows[-1].translate(south)]
    return maze_from_walls(across, [row.translate(west) + row[-1:].translate(east) for row in rows])


def maze_from_walls(across: Sequence[bytes], down: Sequence[bytes]) -> Maze:
    """Build a thin-wall maze from its rows of horizontal and vertical walls, as WALL and FLOOR bytes.

    For R × C rooms, `across` has R + 1 rows of C horizontal walls, and `down` has R rows of C + 1 vertical
    walls. Raises PuzzleError if the maze is too large.
    """
    width, height = 2 * len(across[0]) + 1, 2 * len(down) + 1
    check_size(height, width)
    horizontal, vertical = bytearray([WALL]) * width, bytearray([FLOOR]) * width
    rows = []
    for at, walls in enumerate(across):
        horizontal[1::2] = walls
        rows.append(bytes(horizontal))
        if at < len(down):
            vertical[::2] = down[at]
            rows.append(bytes(vertical))
    return Maze(width, height, b"".join(rows), thin=True)


def propose_wall_codes(source: MazeInput) -> Iterator[WallProposal]:
    """Proposals for a grid with a number for each room, whose four low bits say which sides are walls.

    The numbers may be in hex, decimal or binary. The bits 16 and 32 flag the start and the goal.
    """
    for grid, _, evidence in source.splits:
        if not (values := _code_values(grid)):
            continue
        table = bytearray(256)
        for glyph, value in values.items():
            table[grid.code[glyph]] = value & SIDES_MASK
        codes = grid.codes.translate(table)
        if agreed := _best_side_bits(codes, grid.width):
            bits, agreeing = agreed
            order = " ".join(f"{side}={bit}" for side, bit in zip("NESW", bits, strict=True))
            ends = _flagged_end(grid, values, START_FLAG), _flagged_end(grid, values, GOAL_FLAG)
            walls = partial(_maze_from_side_codes, codes, grid.width, bits)
            yield WallProposal(
                f"wall codes, {order}", walls, {**evidence, **agreeing}, ends=ends, x_first=True
            )


def _code_values(grid: GlyphGrid) -> dict[str, int]:
    """The value of each glyph, if they are all wall codes in one base; otherwise empty."""
    for form, base in CODE_BASES.items() if len(grid.counts) >= MIN_CODES else ():
        if all(re.fullmatch(form, glyph.lower()) for glyph in grid.counts):
            return {glyph: int(glyph, base) for glyph in grid.counts}
    return {}


def _flagged_end(grid: GlyphGrid, values: dict[str, int], flag: int) -> End:
    """The start or goal that consists of the rooms whose wall code has the bit `flag` set.

    `values` has each glyph's code. If more than four rooms have the bit, it means something else, and the End
    has no cells.
    """
    glyphs = [glyph for glyph, value in values.items() if value & flag]
    if sum(grid.counts[glyph] for glyph in glyphs) > len("NESW"):
        return End()
    return End(
        tuple(cell for glyph in glyphs for cell in grid.cells(glyph)), "custom", f"the room with flag {flag}"
    )


def propose_room_table(source: MazeInput) -> Iterator[WallProposal | Refusal]:
    """Proposals for a table with a line for each room, which says which of its four sides are walls.

    Examples are pyamaze's CSV, mms's `.num` files and lists of JSON objects. If the columns are named as
    sides but the rooms make no maze, a refusal is given instead.
    """
    rows, head = source.maze_text.rows, source.maze_text.before.rpartition("\n")[2].lower()
    if len(rows[0]) > MAX_ROOM_LINE_LENGTH or not rows[SIDE_FIELDS - 1 :]:
        return
    names = re.sub(r"^\W*cell\b", "row,col", head).replace('"', "").replace(" ", "").split(",")
    named = _find_columns(names, SIDE_NAMES) if len(names) >= SIDE_FIELDS else []
    fields_of = (
        partial(re.split, ",") if named and source.maze_text.separator else partial(re.findall, r"\w+")
    )
    width = len(names) if named else len(fields_of(rows[0]))
    if not named and (
        width not in (SIDE_FIELDS, PLACED_FIELDS) or (len(rows) < MIN_UNNAMED_ROOMS and not source.notes.size)
    ):
        return
    sides, places = (
        (named, _find_columns(names, PLACE_NAMES))
        if named
        else (range(width)[-SIDE_FIELDS:], [1, 0] * (width > SIDE_FIELDS))
    )
    try:
        table = [fields_of(row.lower()) for row in rows]
        codes = [
            sum(bit * BIT_VALUES[line[at]] for bit, at in zip(USUAL_SIDE_BITS, sides, strict=True))
            for line in table
        ]
        spots = [(int(line[places[0]]), int(line[places[1]])) for line in table if places]
    except (KeyError, IndexError, ValueError):  # a field that is no side, or no place
        codes, spots = [], []
    proposals = [
        proposal
        for rooms in _arrangements(codes, spots, source)
        for proposal in _room_table_proposals(rooms, names * bool(named), bool(spots))
    ]
    header = [source.maze_text.before.rpartition("\n")[2].strip()] * bool(named)
    yield from (
        proposal._replace(is_micromouse=width == PLACED_FIELDS and not named, header=header)
        for proposal in proposals
    )
    if named and not proposals:
        yield Refusal(
            "this is a table of rooms, but some are missing or disagree about their walls", {DECLARED: 1}
        )


def _find_columns(names: list[str], wanted: Sequence[str]) -> list[int]:
    """The index in `names` of the column that matches each wanted pattern; empty unless all are found."""
    patterns = [f"(?:has_?|wall_?)?(?:{words})(?:_?wall)?" for words in wanted]
    found = [[at for at, name in enumerate(names) if re.fullmatch(pattern, name)] for pattern in patterns]
    return [places[-1] for places in found] if all(found) else []


def _arrangements(codes: list[int], spots: list[Cell], source: MazeInput) -> Iterator[dict[Cell, int]]:
    """Each way to lay out a table's rooms, as a dict from row and column to the room's wall code.

    `spots` are the positions that the table gives for the `codes`. They are tried with the axes in both
    orders, and give nothing if one is repeated. If there are none, the rooms fill rows as long as either side
    of the size that the text states, or else a square.
    """
    if spots and len({*spots}) < len(spots):  # a table names each room once
        return
    if spots:
        yield dict(zip(spots, codes, strict=True))
        yield {(col, row): code for (row, col), code in zip(spots, codes, strict=True)}
    elif side := isqrt(len(codes)):
        for cols in dict.fromkeys(source.notes.size or [side] * (side**2 == len(codes))):
            yield {divmod(at, cols): code for at, code in enumerate(codes)}


def _room_table_proposals(
    rooms: dict[Cell, int], names: list[str], is_placed: bool
) -> Iterator[WallProposal]:
    """The proposals in which a table's rooms fill a rectangle and agree about their walls.

    `rooms` has each room's wall code by row and column, and the rows are tried both downwards and upwards.
    `names` are the table's column names, if it has them. `is_placed` says that each line gave its room's
    position.
    """
    ys, xs = (sorted({*axis}) for axis in zip(*rooms, strict=True))
    for upwards in (False, True) if len(ys) * len(xs) == len(rooms) else ():
        codes = bytes(rooms[y, x] for y in (ys[::-1] if upwards else ys) for x in xs)
        any_order = not (names or upwards)
        if agreed := _best_side_bits(codes, len(xs), [USUAL_SIDE_BITS]) or (
            any_order and _best_side_bits(codes, len(xs))
        ):
            last = End(((len(ys) - 1, len(xs) - 1),), "custom", "the last room")
            first = End(((0, 0),), "custom", "the first")
            walls = partial(_maze_from_side_codes, codes, len(xs), agreed[0])
            evidence = {**agreed[1], DECLARED: bool(names)}
            if not names and (not is_placed or evidence[SIDES_DISAGREE] or evidence[OUTER_GAPS]):
                evidence[SIDES_AGREE] *= ramp(len(codes), 0, MIN_RELIABLE_ROOMS)
            yield WallProposal(
                "a table of rooms",
                walls,
                evidence,
                ends=(last, first) if names == PYAMAZE_COLUMNS else (End(), End()),
            )


def propose_wall_matrices(source: MazeInput) -> Iterator[WallProposal]:
    """Proposals that these rows and the next grid in the text are two matrices of one maze's walls.

    Both must be of 0 and 1, or of false and true. One holds the vertical walls and the other the horizontal.
    Both orders are tried, with either value as wall.
    """
    first = None if source.maze_text.is_declared else _boolean_grid(source)
    following = source.following() if first else None
    is_another = following and re.search(NUMBERED_TITLE, following.before)
    second = (
        _boolean_grid(MazeInput(following, source.options, Notes(following.before, following.after)))
        if following and not is_another
        else None
    )
    if not (first and second) or first.code.keys() != second.code.keys():
        return
    weight = (
        1
        if re.search(MATRIX_NAMES, source.maze_text.before[-200:] + source.maze_text.after[:200])
        else UNNAMED_WEIGHT
    )
    for (vertical, horizontal), wall in product(permutations((first, second)), first.code):
        beside, below = (
            grid.codes.translate(grid.table([wall], WALL, FLOOR)) for grid in (vertical, horizontal)
        )
        columns = _add_outer_walls(
            [beside[x :: vertical.width] for x in range(vertical.width)], horizontal.width + 1
        )
        rows = _add_outer_walls(
            [below[top : top + horizontal.width] for top in range(0, len(below), horizontal.width)],
            vertical.height + 1,
        )
        are_framed_alike = horizontal.width - vertical.width == vertical.height - horizontal.height
        if columns and rows and are_framed_alike:
            walls = partial(maze_from_walls, rows, [bytes(row) for row in zip(*columns, strict=True)])
            are_offset = vertical.width != horizontal.width
            share = EVEN_SHARE if are_offset else (beside + below).count(WALL) / len(beside + below)
            bits = -log2(max(share, 1 - share))  # in a cell: a common digit closes a side by chance
            total_bits = (vertical.height + horizontal.width) * bits
            agreement = weight * ramp(total_bits, CHANCE_BITS, CONVINCING_BITS)
            evidence = {SIDES_AGREE: agreement, AGAINST_CONVENTION: max(-source.priors.wall_score(wall), 0)}
            yield WallProposal(
                "two matrices of walls",
                walls,
                evidence,
                takes_following=True,
                is_guess=weight < 1 and not are_offset,
            )


def _boolean_grid(source: MazeInput) -> GlyphGrid | None:
    """The grid of some rows if its cells are just 0 and 1, or false and true; otherwise None."""
    grid = source.splits[0].grid if source.splits else None
    return grid if grid and {*map(str.lower, grid.counts)} in ({"0", "1"}, {"false", "true"}) else None


def _add_outer_walls(lines: list[bytes], wanted: int) -> list[bytes]:
    """Complete a matrix of walls, which may leave out one or both outer walls, to `wanted` lines.

    `lines` are its parallel lines of WALL and FLOOR bytes. A solid line is added at each end that lacks an
    outer wall. The result is empty if that cannot give `wanted` lines with an outer wall at both ends.
    """
    outer = [bytes([WALL]) * len(lines[0])]
    first, last = (line.count(FLOOR) for line in (lines[0], lines[-1]))  # an outer wall has a door at most
    missing = wanted - len(lines)
    if missing == 1 and min(first, last) <= 1 and first != last:
        return outer + lines if last < first else lines + outer
    return {0: lines * (max(first, last) <= 1), 2: outer + lines + outer}.get(missing, [])
