"""Compact box drawing: every row of text is a row of walls, and the corridors lie between the rows."""

from collections.abc import Iterator
from itertools import pairwise

from gridwalk.maze.glyphs import is_line
from gridwalk.maze.text import drawing
from gridwalk.maze.text.clues import SHARED_ROWS
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.drawing import middles, pick
from gridwalk.maze.text.rooms import weave

# The glyphs that have an arm in each direction.
UP = "│┃┆┇┊┋└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿"
DOWN = "│┃┆┇┊┋┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿"
LEFT = "─━┄┅┈┉┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾"
RIGHT = "─━┄┅┈┉┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾"
LOOSE_ENDS = "╴╶╸╺"
MOST_FILLING = 0.1  # other glyphs for each stroke: with more, the text between the lines is floor
DENSE = 0.7  # the share of strokes, where every character is a post
FRAMED, SMALL = 0.8, 12  # the share of wall in the frame, unless there are only so many lines


def propose(draft: Draft) -> Iterator[Plan]:
    if draft.sheet.rows[-1].isascii() or not (found := drawing.drawing_of(draft, LEFT + RIGHT, UP + DOWN)):
        return
    grid = found[1]
    strokes = {*filter(is_line, grid.counts)}
    drawn = sum(grid.counts[glyph] for glyph in strokes)
    xs, rows = drawing.lattice(drawing.columns_with(grid, {*UP, *DOWN})), drawing.rows_with(grid, strokes)
    if not xs[2:] or " " not in grid.counts:  # then the loose ends of level walls may be all that shows posts
        xs = drawing.lattice(drawing.columns_with(grid, {*UP, *DOWN, *LOOSE_ENDS}))
    filling = len(grid.codes) - drawn - grid.counts.get(" ", 0)
    if not (xs[2:] and rows[1:]) or filling > max(drawing.MOST_MARKS, MOST_FILLING * drawn):
        return
    ys = range(rows[0], rows[-1] + 1)
    if xs[1] - xs[0] == 1 and drawn < DENSE * len(grid.codes):
        return
    legend = drawing.room_legend(grid, strokes, draft.glossary)
    up, down, left, right = (drawing.wall_table(grid, legend, arms) for arms in (UP, DOWN, LEFT, RIGHT))
    for columns, seen in drawing.wall_columns(xs, drawing.level_rows(grid, rows, strokes), True):
        posts = [pick(grid.row(y), columns) for y in ys]
        if columns[1] - columns[0] == 1:
            across = [_met(row[:-1].translate(right), row[1:].translate(left)) for row in posts]
        else:
            across = [pick(grid.row(y), middles(columns)).translate(left) for y in ys]
        maze = weave(across, [_met(a.translate(down), b.translate(up)) for a, b in pairwise(posts)])
        if drawing.is_framed(
            maze, grid, columns, FRAMED if len(columns) + len(ys) > SMALL else drawing.FRAMED
        ):
            plan = drawing.drawn_plan(maze, grid, legend, (ys, columns), {SHARED_ROWS: 1, **seen})
            yield plan._replace(title="thin walls, with the corridors between the rows of text")


def _met(these: bytes, those: bytes) -> bytes:
    """Wall where two arms meet, and floor where either is missing."""
    return (int.from_bytes(these) | int.from_bytes(those)).to_bytes(len(these))
