"""Thin walls drawn with `_` and `|`, where a room and the wall under it share a character."""

from collections.abc import Iterator, Sequence

from gridwalk.judge import Clues
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.text import drawing
from gridwalk.maze.text.clues import SHARED_ROWS
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.drawing import lattice, middles, pick
from gridwalk.maze.text.rooms import weave
from gridwalk.text.cells.grid import Grid

MOST_FILLING = 0.1  # the share of other glyphs
POSTS = ".,"


def propose(draft: Draft) -> Iterator[Plan]:
    if not (found := drawing.drawing_of(draft, "_", "|")):
        return
    grid = found[1]
    filling = sum(count for glyph, count in grid.counts.items() if glyph not in "_| " + POSTS)
    floors, xs = drawing.rows_with(grid, {"_"}), lattice(drawing.columns_with(grid, {"|"}))
    if (
        not (xs and floors)
        or xs[1] - xs[0] == 1
        or filling > max(MOST_FILLING * len(grid.codes), len(END_ROLES))
    ):
        return
    for columns, seen in drawing.wall_columns(xs, drawing.level_rows(grid, floors, "_"), False):
        yield from _plans(draft, grid, floors, columns, seen)


def _plans(draft: Draft, grid: Grid, floors: list[int], xs: Sequence[int], seen: Clues) -> Iterator[Plan]:
    """The plan with level walls in the rows `floors` and upright ones in the columns `xs`, if framed."""
    first_bar = drawing.rows_with(grid, {"|"})[0]
    if not (ys := lattice(floors if first_bar > floors[0] else [first_bar - 1, *floors])):
        return
    if ys[1] - ys[0] > max(1, (xs[1] - xs[0]) // 2):  # no room is much taller than wide
        ys = range(ys[0], ys[-1] + 1)
    posts = {glyph for glyph in POSTS if grid.counts.get(glyph, 0) > len(END_ROLES)}
    legend = drawing.room_legend(grid, {"_", "|", *posts}, draft.glossary)
    level, upright = (drawing.wall_table(grid, legend, stroke) for stroke in "_|")
    lines = [grid.row(y) if y >= 0 else b"_" * grid.width for y in ys]
    across = [pick(line, middles(xs)).translate(level) for line in lines]
    maze = weave(across, [pick(line, xs).translate(upright) for line in lines[1:]])
    if drawing.is_framed(maze, grid, xs):
        yield drawing.drawn_plan(maze, grid, legend, ([y + 1 for y in ys], xs), {SHARED_ROWS: 1, **seen})
