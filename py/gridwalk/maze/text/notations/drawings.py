"""The notations that draw thin walls in characters: "lines", "boxes" and "underscores".

Each fits an evenly spaced lattice to the rows and columns that hold strokes, by the greatest common divisor
of their gaps, and reads a wall or an opening at each edge of it. Lattice rows are `ys`, and columns `xs`.
"""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from math import gcd

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import (
    DEFAULT_PRIORS,
    SOLID_GLYPHS,
    STRONG_SCORE,
    USUAL_SCORE,
    GlyphPriors,
    is_box_drawing,
)
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import MazeText, TextLayout
from gridwalk.maze.text.clues import OTHER_ROOM_WIDTH, SHARED_ROWS, WALL_ROWS, WALLS_OFF_POSTS
from gridwalk.maze.text.notations.room_sides import maze_from_walls
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.text.delimited import find_separator
from gridwalk.text.grid import GlyphGrid, character_grid, sample_rows
from gridwalk.text.tables import split_cells

HORIZONTAL_STROKES = "-=—–─━═╌┄"
VERTICAL_STROKES = "|¦│┃║╎┆"
VERTICAL_SUBSTITUTES = "I!:+"  # what shows the vertical walls where there is no bar
MAX_SAMPLED = 100  # rows that are searched for vertical walls, and rooms of a row that are checked
MAX_STROKE_ROWS = 12  # rows from which the width of the rooms is judged
MAX_ROOM_WIDTHS = 4  # widths of room that are proposed for one drawing
MAX_MARKS = 4  # more glyphs than this, each standing once, number the rooms
ROUTE_GLYPHS = "•~=^v<>←↑→↓"  # with which a route is drawn, besides the usual walls and floors
MIN_FILLER_SHARE = 0.1  # of a drawing's characters, for a glyph to be what fills its rooms
MIN_FRAME_SHARE = 0.5  # the least share of wall in the outermost lines
WallLines = tuple[Sequence[int], Sequence[int]]  # the rows and the columns along which walls run

MAX_LONE_ROOM_WIDTH = 6  # characters: a wider box is a frame round something else
MAX_SAMPLED_LINES = 40  # rows in which the glyphs of posts and rooms are looked for

# The glyphs that have an arm in each direction.
ARM_UP = "│┃┆┇┊┋└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿"
ARM_DOWN = "│┃┆┇┊┋┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿"
ARM_LEFT = "─━┄┅┈┉┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾"
ARM_RIGHT = "─━┄┅┈┉┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾"
LOOSE_ENDS = "╴╶╸╺"
MAX_OTHERS_PER_STROKE = 0.1  # other glyphs for each stroke: with more, the text between the lines is floor
MIN_DENSE_SHARE = 0.7  # the share of strokes, where every character is a post
# The share of wall in the frame, unless there are only so many lines.
MIN_BOX_FRAME_SHARE, MAX_SMALL_LINES = 0.8, 12

MAX_OTHER_SHARE = 0.1  # of the characters, that are not part of a drawing in underscores
UNDERSCORE_POSTS = ".,"


def _drawing_grid(source: MazeInput, horizontal: str, vertical: str) -> tuple[MazeText, GlyphGrid] | None:
    """A drawing's rows and character grid, with any separators between the characters removed.

    None unless a sample of the rows holds one of the `horizontal` glyphs and one of the `vertical`.
    """
    maze_text = source.maze_text
    sample = "".join(sample_rows(maze_text.rows) + maze_text.rows[1:2])
    if not any(map(sample.__contains__, horizontal)) or not any(map(sample.__contains__, vertical)):
        return None
    if not (separator := maze_text.separator or find_separator(maze_text.rows).strip(" |")):
        return maze_text, source.characters
    table = (split_cells(row.rstrip(separator), separator) for row in maze_text.rows)
    rows = ["".join(cell or " " for cell in cells) for cells in table]
    return MazeText(rows), character_grid(rows)


def _columns_with(grid: GlyphGrid, glyphs: set[str]) -> list[int]:
    """The columns that hold any of some glyphs, in a sample of the rows."""
    table, hits = grid.table(glyphs), 0
    for row in {*range(0, grid.height, grid.height // MAX_SAMPLED | 1), 1 % grid.height, grid.height - 1}:
        hits |= int.from_bytes(grid.row(row).translate(table))
    return [col for col, hit in enumerate(hits.to_bytes(grid.width)) if hit]


def _rows_with(grid: GlyphGrid, glyphs: set[str]) -> list[int]:
    """The indices of the rows that hold any of some glyphs."""
    codes = [grid.code[glyph] for glyph in grid.code if glyph in glyphs]
    return [row for row in range(grid.height) if any(map(grid.row(row).__contains__, codes))]


def _fit_lattice(places: list[int]) -> Sequence[int]:
    """The positions of all of a drawing's grid lines, given the sorted positions at which some are seen.

    It is the range with the largest step that includes them all, so 0, 4, 12 gives 0, 4, 8, 12. Positions
    that are only roughly even, such as 0, 3, 7, are returned as they are. Fewer than two give nothing.
    """
    gaps = [b - a for a, b in pairwise(places)]
    if not gaps:
        return ()
    if gcd(*gaps) == 1 and min(gaps) > 1 and max(gaps) < 2 * min(gaps):
        return places
    return range(places[0], places[-1] + 1, gcd(*gaps))


def _wall_column_choices(
    xs: Sequence[int], walls: list[bytes], posts_are_drawn: bool
) -> list[tuple[Sequence[int], Clues]]:
    """Each set of columns along which vertical walls may run, with its clues; the most usual comes first.

    `xs` are the columns that vertical strokes show. A column of posts may have no vertical wall, so unless
    `xs` explain the horizontal walls, each narrower room is proposed in which none is part wall and part gap.
    `walls` come from `_stroke_rows`. With `posts_are_drawn`, a horizontal wall covers the posts at its ends.
    """
    if not isinstance(xs, range) or not xs[1:]:
        return [(xs, {})]

    def count_split_rooms(width: int, rows: list[bytes]) -> int:
        """How many rooms of this width would have a side that is part wall and part gap, in `rows`."""
        rooms = (row[x + 1 : x + width] for row in rows for x in range(xs[0], xs[-1], width)[:MAX_SAMPLED])
        return sum(0 in room and 1 in room for room in rooms)

    narrower = [width for width in range(xs.step // 2, 1, -1) if xs.step % width == 0]
    if not narrower:
        return [(xs, {})]
    may_be_doors = count_split_rooms(xs.step, walls) <= len(END_ROLES)  # a door may be narrower than its room
    is_whole_inside = not count_split_rooms(xs.step, walls[1:-1])
    if may_be_doors and is_whole_inside and xs[2:]:
        return [(xs, {})]
    widths = [xs.step] if may_be_doors and (is_whole_inside or xs[2:]) else []
    widths += [width for width in narrower if not count_split_rooms(width, walls)]
    if not (xs[2:] or posts_are_drawn):  # underscores usually have one character to a room
        widths.reverse()
    choices = [range(xs[0], xs[-1] + 1, width) for width in widths[:MAX_ROOM_WIDTHS]] or [xs]
    post = int(posts_are_drawn)
    edges = ((row, found.start()) for row in walls for found in re.finditer(b"(?=\0\1|\1\0)", row))
    wall_ends = {at + (row[at] != post) for row, at in edges} if choices[1:] else set()
    return [
        (columns, {OTHER_ROOM_WIDTH: at > 0, WALLS_OFF_POSTS: not wall_ends.issubset(columns)})
        for at, columns in enumerate(choices)
    ]


def _stroke_rows(grid: GlyphGrid, rows: Sequence[int], strokes: Container[str]) -> list[bytes]:
    """The first twelve of the grid's rows whose indices are in `rows`, with their cells classified.

    A byte is 1 for a glyph in `strokes`, 0 for a space and 2 for any other glyph.
    """
    table = bytearray(grid.table(strokes, 1, 2))
    table[ord(" ")] = 0
    return [grid.row(row).translate(table) for row in rows[:MAX_STROKE_ROWS]]


def _midpoints(lines: Sequence[int]) -> Sequence[int]:
    """The position halfway between each two neighbouring lines."""
    if isinstance(lines, range):
        return range(lines[0] + lines.step // 2, lines[-1], lines.step)
    return [(a + b) // 2 for a, b in pairwise(lines)]


def _bytes_at(row: bytes, places: Sequence[int]) -> bytes:
    """The bytes at some indices of a row."""
    if isinstance(places, range):
        return row[places.start : places.stop : places.step]
    return bytes(map(row.__getitem__, places))


def _is_framed(maze: Maze, grid: GlyphGrid, xs: Sequence[int], least: float = MIN_FRAME_SHARE) -> bool:
    """Whether a maze that was read from the drawing in `grid` has a plausible outer wall.

    More than a `least` share of its border must be wall. `xs` are the text columns of its vertical walls, and
    the two columns just outside them may hold at most two characters other than spaces.
    """
    ring = maze.ring()
    beside = [col for col in (xs[0] - 1, xs[-1] + 1) if 0 <= col < grid.width]
    outside = b"".join(grid.codes[col :: grid.width] for col in beside)
    return ring.count(WALL) > least * len(ring) and len(outside.replace(b" ", b"")) <= len(END_ROLES)


def _drawing_legend(grid: GlyphGrid, strokes: Container[str], priors: GlyphPriors) -> list[LegendEntry]:
    """The legend of a drawing of thin walls, in which the glyphs in `strokes` are wall and the rest floor.

    Strokes, spaces, room numbers and glyphs that fill many rooms are flagged as known. The others may be
    marks of the start or the goal.
    """
    numbered, legend = sum(map(str.isdigit, grid.counts)) > MAX_MARKS, []
    for glyph, count in grid.counts.items():
        counting = numbered and (glyph.isdigit() or ("a" in grid.counts and glyph.islower()))
        wall_score = priors.wall_score(glyph)
        is_usual = wall_score != 0 or glyph in ROUTE_GLYPHS or count > len(grid.codes) * MIN_FILLER_SHARE
        filling = (count > MAX_MARKS and wall_score < USUAL_SCORE and is_usual) or (
            count > 1 and wall_score <= -STRONG_SCORE
        )
        known = glyph in strokes or glyph == " " or counting or filling
        legend.append(priors.entry(glyph, count, "wall" if glyph in strokes else "floor", known))
    return legend


def _wall_table(grid: GlyphGrid, legend: Sequence[LegendEntry], among: Container[str]) -> bytes:
    """A table for `bytes.translate` that turns the grid's codes into WALL and FLOOR.

    A glyph gives WALL only if the legend says that it is wall and it is in `among`.
    """
    return grid.table([e.glyph for e in legend if e.role == "wall" and e.glyph in among], WALL, FLOOR)


def _drawing_proposal(
    maze: Maze, grid: GlyphGrid, legend: list[LegendEntry], lines: WallLines, clues: Clues
) -> WallProposal:
    """The "thin walls" proposal for a maze that has been read from the drawing in `grid`.

    `lines` are the text rows and the text columns along which its walls run. They serve to place a mark, such
    as S, in the room that it is in or nearest to.
    """

    def rooms_of(glyph: str) -> list[Cell]:
        """The row and column of each room that holds a glyph."""
        rooms = ((_room_index(lines[0], row), _room_index(lines[1], col)) for row, col in grid.cells(glyph))
        return list(dict.fromkeys(rooms))

    floors = [entry for entry in legend if entry.role == "floor"]
    possible_marks = [
        entry.glyph for entry in floors if not entry.known or DEFAULT_PRIORS.is_usual_mark(entry.glyph)
    ]
    return WallProposal("thin walls", lambda: maze, clues, legend, grid.in_order(possible_marks), rooms_of)


def _room_index(lines: Sequence[int], place: int) -> int:
    """The index of the gap between lines that a position is in, or nearest to."""
    return min(max(bisect_right(lines, place) - 1, 0), len(lines) - 2)


def propose_lines(source: MazeInput) -> Iterator[WallProposal]:
    """Proposals for thin walls that have rows of text to themselves: `+--+`, `o---o`, or box drawing."""
    found = _drawing_grid(source, HORIZONTAL_STROKES, VERTICAL_STROKES + VERTICAL_SUBSTITUTES + "├┤")
    if not found:
        return
    maze_text, grid = found
    horizontal = {*HORIZONTAL_STROKES} & {*grid.counts}
    vertical = {*VERTICAL_STROKES} & {*grid.counts} or {*VERTICAL_SUBSTITUTES} & {*grid.counts}
    ys, xs = _wall_rows_and_columns(grid, horizontal, vertical)
    strokes = {*filter(is_box_drawing, grid.counts)}
    if ys and horizontal <= strokes:  # in box drawing, a post in a straight wall does not show
        choices = _wall_column_choices(xs, _stroke_rows(grid, ys, strokes), True)
    else:
        choices = [(xs, {})]
    for columns, evidence in choices:
        if _enclose_rooms(ys, columns):
            yield from _lines_proposal(
                source, maze_text, grid, horizontal | vertical, (ys, columns), evidence
            )


def _lines_proposal(
    source: MazeInput,
    maze_text: MazeText,
    grid: GlyphGrid,
    straight: set[str],
    lines: WallLines,
    evidence: Clues,
) -> Iterator[WallProposal]:
    """Yield the proposal for a drawing such as `+--+` whose walls run along given text rows and columns.

    `lines` are those rows and columns, `straight` are the glyphs of horizontal and vertical walls, and
    `evidence` is added to the proposal's clues. Nothing is yielded if the maze has no outer wall, or if the
    drawing is rather a graph of lettered nodes or a maze of blocks.
    """
    ys, xs = lines
    posts, inside = _glyphs_at(grid, ys, xs) - {" "}, _glyphs_at(grid, _midpoints(ys), _midpoints(xs))
    are_nodes = sum(map(str.isalpha, posts)) > MAX_MARKS
    if are_nodes or (posts & inside and " " not in inside):  # with one floor everywhere, the lines are blocks
        return
    posts_only = {glyph for glyph in posts if grid.counts[glyph] > len(END_ROLES) or glyph in "+.'"}
    strokes = straight | posts_only | {*filter(is_box_drawing, grid.counts)} | ({*SOLID_GLYPHS} - inside)
    legend = _drawing_legend(grid, strokes, source.priors)
    walls = _wall_table(grid, legend, {*grid.counts} - (posts & inside))
    across = [_bytes_at(grid.row(y), _midpoints(xs)).translate(walls) for y in ys]
    maze = maze_from_walls(across, [_bytes_at(grid.row(y), xs).translate(walls) for y in _midpoints(ys)])
    every_post = len(posts) == 1 and grid.counts[min(posts)] == len(xs) * len(ys)
    if _is_framed(maze, grid, xs, 0 if every_post else MIN_FRAME_SHARE):
        proposal = _drawing_proposal(maze, grid, legend, (ys, xs), {WALL_ROWS: 1, **evidence})
        yield proposal._replace(layout=TextLayout(maze_text, _square_offsets(ys), _square_offsets(xs)))


def _enclose_rooms(ys: Sequence[int], xs: Sequence[int]) -> bool:
    """Whether walls along the text rows `ys` and the text columns `xs` make plausible rooms.

    A room must have a row of text inside it, and be no taller than wide. There must be two columns of rooms
    or more, or else one narrow column of several rooms, as anything else is just a box.
    """
    if not (ys[1:] and xs[1:]):
        return False
    tall, wide = ys[1] - ys[0], xs[1] - xs[0]
    return 1 < tall <= wide and bool(xs[2:] or (ys[2:] and wide <= MAX_LONE_ROOM_WIDTH))


def _wall_rows_and_columns(
    grid: GlyphGrid, horizontal: set[str], vertical: set[str]
) -> tuple[Sequence[int], Sequence[int]]:
    """The indices of the text rows and the text columns along which a drawing's walls run.

    `horizontal` and `vertical` are the glyphs that draw walls each way. A line with no wall on it is included
    if the even spacing implies it, or a post such as `+` in the top or left wall shows it. Both are empty if
    either kind of wall is missing.
    """
    joints = {glyph for glyph in grid.counts if is_box_drawing(glyph)} - horizontal - vertical
    ys, xs = _rows_with(grid, horizontal | joints), _columns_with(grid, vertical | (joints - {*"╴╶"}))
    if not (xs and ys):
        return (), ()
    top, left = grid.row(ys[0]), grid.codes[xs[0] :: grid.width]
    post = top[xs[0] : xs[0] + 1]
    if post.strip(b" -=|") and post * 2 not in top and post * 2 not in left:
        xs = sorted({*xs, *(at for at, code in enumerate(top) if code == post[0])})
        ys = sorted({*ys, *(at for at, code in enumerate(left) if code == post[0])})
    return _fit_lattice(ys), _fit_lattice(xs)


def _glyphs_at(grid: GlyphGrid, ys: Sequence[int], xs: Sequence[int]) -> set[str]:
    """The glyphs where some rows and columns cross. Of many rows, only the top ones and the last count."""
    crossings = b"".join(_bytes_at(grid.row(y), xs) for y in (*ys[:MAX_SAMPLED_LINES], ys[-1]))
    return {glyph for glyph, code in grid.code.items() if code in crossings}


def _square_offsets(lines: Sequence[int]) -> list[int]:
    """The text offsets at which a maze's squares begin, given the offsets of its walls along one axis.

    Each wall takes one character, and a room follows it: walls at 0 and 3 give 0, 1, 3, 4.
    """
    return [edge for line in lines for edge in (line, line + 1)]


def propose_boxes(source: MazeInput) -> Iterator[WallProposal]:
    """Proposals for compact box drawing, where each row of text is walls and corridors lie between rows."""
    if source.maze_text.rows[-1].isascii() or not (
        found := _drawing_grid(source, ARM_LEFT + ARM_RIGHT, ARM_UP + ARM_DOWN)
    ):
        return
    grid = found[1]
    strokes = {*filter(is_box_drawing, grid.counts)}
    drawn = sum(grid.counts[glyph] for glyph in strokes)
    xs, rows = _fit_lattice(_columns_with(grid, {*ARM_UP, *ARM_DOWN})), _rows_with(grid, strokes)
    with_loose_ends = _fit_lattice(_columns_with(grid, {*ARM_UP, *ARM_DOWN, *LOOSE_ENDS}))
    if not xs[2:] or " " not in grid.counts:  # then only the loose ends of walls may show some posts
        xs = with_loose_ends
    filling = len(grid.codes) - drawn - grid.counts.get(" ", 0)
    if not (xs[2:] and rows[1:]) or filling > max(MAX_MARKS, MAX_OTHERS_PER_STROKE * drawn):
        return
    ys = range(rows[0], rows[-1] + 1)
    if xs[1] - xs[0] == 1 and drawn < MIN_DENSE_SHARE * len(grid.codes):
        return
    legend = _drawing_legend(grid, strokes, source.priors)
    up, down, left, right = (
        _wall_table(grid, legend, arms) for arms in (ARM_UP, ARM_DOWN, ARM_LEFT, ARM_RIGHT)
    )
    choices = _wall_column_choices(xs, _stroke_rows(grid, rows, strokes), True)
    if len(with_loose_ends) > len(xs) and all([*columns] != [*with_loose_ends] for columns, _ in choices):
        choices.append((with_loose_ends, {OTHER_ROOM_WIDTH: 1}))  # a wall ends where no upright shows a post
    for columns, evidence in choices:
        posts = [_bytes_at(grid.row(y), columns) for y in ys]
        if columns[1] - columns[0] == 1:
            across = [_wall_where_both(row[:-1].translate(right), row[1:].translate(left)) for row in posts]
        else:
            across = [_bytes_at(grid.row(y), _midpoints(columns)).translate(left) for y in ys]
        maze = maze_from_walls(
            across, [_wall_where_both(a.translate(down), b.translate(up)) for a, b in pairwise(posts)]
        )
        is_small = len(columns) + len(ys) <= MAX_SMALL_LINES
        if _is_framed(maze, grid, columns, MIN_FRAME_SHARE if is_small else MIN_BOX_FRAME_SHARE):
            proposal = _drawing_proposal(maze, grid, legend, (ys, columns), {SHARED_ROWS: 1, **evidence})
            yield proposal._replace(title="thin walls, with the corridors between the rows of text")


def _wall_where_both(these: bytes, those: bytes) -> bytes:
    """For two rows of WALL and FLOOR bytes, the row that is WALL only where both are."""
    return (int.from_bytes(these) | int.from_bytes(those)).to_bytes(len(these))


def propose_underscores(source: MazeInput) -> Iterator[WallProposal]:
    """Proposals for thin walls of `_` and `|`, where a room and the wall under it share a character."""
    if not (found := _drawing_grid(source, "_", "|")):
        return
    grid = found[1]
    filling = sum(count for glyph, count in grid.counts.items() if glyph not in "_| " + UNDERSCORE_POSTS)
    floors, xs = _rows_with(grid, {"_"}), _fit_lattice(_columns_with(grid, {"|"}))
    if (
        not (xs and floors)
        or xs[1] - xs[0] == 1
        or filling > max(MAX_OTHER_SHARE * len(grid.codes), len(END_ROLES))
    ):
        return
    for columns, evidence in _wall_column_choices(xs, _stroke_rows(grid, floors, "_"), False):
        yield from _underscores_proposal(source, grid, floors, columns, evidence)


def _underscores_proposal(
    source: MazeInput, grid: GlyphGrid, floors: list[int], xs: Sequence[int], evidence: Clues
) -> Iterator[WallProposal]:
    """Yield the proposal for a maze drawn in `_` and `|`, unless it has no outer wall.

    `floors` are the indices of the text rows that hold underscores, and `xs` are the text columns of the
    vertical walls. `evidence` is added to the proposal's clues. A missing top wall is supplied.
    """
    first_bar = _rows_with(grid, {"|"})[0]
    if not (ys := _fit_lattice(floors if first_bar > floors[0] else [first_bar - 1, *floors])):
        return
    if ys[1] - ys[0] > max(1, (xs[1] - xs[0]) // 2):  # no room is much taller than wide
        ys = range(ys[0], ys[-1] + 1)
    posts = {glyph for glyph in UNDERSCORE_POSTS if grid.counts.get(glyph, 0) > len(END_ROLES)}
    legend = _drawing_legend(grid, {"_", "|", *posts}, source.priors)
    horizontal, vertical = (_wall_table(grid, legend, stroke) for stroke in "_|")
    lines = [grid.row(y) if y >= 0 else b"_" * grid.width for y in ys]
    across = [_bytes_at(line, _midpoints(xs)).translate(horizontal) for line in lines]
    maze = maze_from_walls(across, [_bytes_at(line, xs).translate(vertical) for line in lines[1:]])
    if _is_framed(maze, grid, xs):
        yield _drawing_proposal(maze, grid, legend, ([y + 1 for y in ys], xs), {SHARED_ROWS: 1, **evidence})
