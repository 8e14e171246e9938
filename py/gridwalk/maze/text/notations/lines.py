"""Thin walls drawn with rows of their own: `+--+`, `o---o`, or box drawing."""

from collections.abc import Iterator, Sequence

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import SOLID, is_line
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.reading import MazeText, TextLayout
from gridwalk.maze.text import drawing
from gridwalk.maze.text.clues import WALL_ROWS
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.drawing import LEVEL, MOST_MARKS, STAND_INS, UPRIGHT, middles, pick
from gridwalk.maze.text.rooms import weave
from gridwalk.text.cells.grid import Grid

WIDEST_LONE_ROOM = 6  # characters: a wider box is a frame round something else
SAMPLE_LINES = 40


def propose(draft: Draft) -> Iterator[Plan]:
    if not (found := drawing.drawing_of(draft, LEVEL, UPRIGHT + STAND_INS + "├┤")):
        return
    sheet, grid = found
    level = {*LEVEL} & {*grid.counts}
    upright = {*UPRIGHT} & {*grid.counts} or {*STAND_INS} & {*grid.counts}
    ys, xs = _lattices(grid, level, upright)
    strokes = {*filter(is_line, grid.counts)}
    if ys and level <= strokes:  # in box drawing, a post in a straight wall does not show
        choices = drawing.wall_columns(xs, drawing.level_rows(grid, ys, strokes), True)
    else:
        choices = [(xs, {})]
    for columns, seen in choices:
        if _make_rooms(ys, columns):
            yield from _plans(draft, sheet, grid, level | upright, (ys, columns), seen)


def _plans(
    draft: Draft, sheet: MazeText, grid: Grid, straight: set[str], lines: drawing.Lines, seen: Clues
) -> Iterator[Plan]:
    """The plan whose walls run along some lines and are drawn with the `straight` glyphs, if it is framed."""
    ys, xs = lines
    posts, inside = _glyphs_at(grid, ys, xs) - {" "}, _glyphs_at(grid, middles(ys), middles(xs))
    are_nodes = sum(map(str.isalpha, posts)) > MOST_MARKS
    if are_nodes or (posts & inside and " " not in inside):  # with one floor everywhere, the lines are blocks
        return
    posts_only = {glyph for glyph in posts if grid.counts[glyph] > len(END_ROLES) or glyph in "+.'"}
    strokes = straight | posts_only | {*filter(is_line, grid.counts)} | ({*SOLID} - inside)
    legend = drawing.room_legend(grid, strokes, draft.glossary)
    walls = drawing.wall_table(grid, legend, {*grid.counts} - (posts & inside))
    across = [pick(grid.row(y), middles(xs)).translate(walls) for y in ys]
    maze = weave(across, [pick(grid.row(y), xs).translate(walls) for y in middles(ys)])
    every_post = len(posts) == 1 and grid.counts[min(posts)] == len(xs) * len(ys)
    if drawing.is_framed(maze, grid, xs, 0 if every_post else drawing.FRAMED):
        plan = drawing.drawn_plan(maze, grid, legend, (ys, xs), {WALL_ROWS: 1, **seen})
        yield plan._replace(layout=TextLayout(sheet, _edges(ys), _edges(xs)))


def _make_rooms(ys: Sequence[int], xs: Sequence[int]) -> bool:
    """Whether some lines leave rooms between them, no taller than they are wide, and are not just one box."""
    if not (ys[1:] and xs[1:]):
        return False
    tall, wide = ys[1] - ys[0], xs[1] - xs[0]
    return 1 < tall <= wide and bool(xs[2:] or (ys[2:] and wide <= WIDEST_LONE_ROOM))


def _lattices(grid: Grid, level: set[str], upright: set[str]) -> tuple[Sequence[int], Sequence[int]]:
    """The rows and the columns along which walls run, with those that only the outer wall's posts show."""
    joints = {glyph for glyph in grid.counts if is_line(glyph)} - level - upright
    ys, xs = drawing.rows_with(grid, level | joints), drawing.columns_with(grid, upright | (joints - {*"╴╶"}))
    if not (xs and ys):
        return (), ()
    top, left = grid.row(ys[0]), grid.codes[xs[0] :: grid.width]
    post = top[xs[0] : xs[0] + 1]
    if post.strip(b" -=|") and post * 2 not in top and post * 2 not in left:
        xs = sorted({*xs, *(at for at, code in enumerate(top) if code == post[0])})
        ys = sorted({*ys, *(at for at, code in enumerate(left) if code == post[0])})
    return drawing.lattice(ys), drawing.lattice(xs)


def _glyphs_at(grid: Grid, ys: Sequence[int], xs: Sequence[int]) -> set[str]:
    """The glyphs where some rows and columns cross. Of many rows, only the first and the last are read."""
    crossings = b"".join(pick(grid.row(y), xs) for y in (*ys[:SAMPLE_LINES], ys[-1]))
    return {glyph for glyph, code in grid.code.items() if code in crossings}


def _edges(lines: Sequence[int]) -> list[int]:
    """Where each wall and each room begins."""
    return [edge for line in lines for edge in (line, line + 1)]
