"""Blocks: every cell is a wall or a piece of floor. Each way to sort the common glyphs is proposed."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from gridwalk.maze.glyphs import FIRM, USUAL, Glossary, is_line, is_stroke
from gridwalk.maze.model import FLOOR, WALL, Maze, border
from gridwalk.maze.reading import ENDS, Entry
from gridwalk.maze.text import clues
from gridwalk.maze.text.cells import is_trail, maze_of, most_for_a_mark, plan_of, strange_share
from gridwalk.maze.text.cut.cuts import Cut
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.text.cells.grid import Grid

MAIN, MOST_SORTED = 2, 4  # common glyphs
NO_CUSTOM = 0.5  # how far it goes against custom that the main wall or floor has none
DRAWN_BORDER, ON_BORDER = 0.6, 0.04  # the shares of the border that strokes make together, and each alone
BINARY = ("0", "1")  # either can be wall or floor
SMALLEST_FENCED = 6  # cells each way


def propose(draft: Draft) -> Iterator[Plan]:
    for cut in draft.cuts:
        if cut.grid.numbers is None:
            yield from _sortings(cut, draft.glossary)


def _sortings(cut: Cut, glossary: Glossary) -> Iterator[Plan]:
    """A plan for each set of common glyphs that could be the walls."""
    grid, fill = cut.grid, cut.layout.fill
    common = _common(grid, glossary)
    ring = border(grid.codes, grid.width)
    on_border = {glyph: ring.count(code) / len(ring) for glyph, code in grid.code.items()}
    strokes, frame = _strokes(on_border), [glyph for glyph in common if on_border[glyph] >= DRAWN_BORDER]
    lone = [glyph for glyph, count in grid.counts.items() if count == 1]
    sortable = len({*common} - {*strokes[1:]}) <= MOST_SORTED  # with more, only the main two are sorted
    drawable = [glyph for glyph in grid.counts if sortable and glyph not in (*strokes, *glossary.said)]
    trails = [glyph for glyph in drawable if is_trail(grid, glyph, lone, glyph in common[:MAIN])]
    route = [glyph for glyph in trails if glyph not in common[:MAIN]][:1]  # already drawn in
    leanings = dict.fromkeys(strokes[:1], float(FIRM))  # the first stroke stands for them all
    leanings |= {g: glossary.wallness(g) for g in common if g not in strokes + route}
    leanings |= {glyph: min(leanings[glyph], 0) for glyph in trails if glyph in leanings}
    if len(leanings) > MAIN and " " in leanings and not any(" " in row for row in cut.layout.sheet.rows):
        leanings[" "] = NO_CUSTOM  # only short rows leave it, beside some other floor
    spare = [glyph for glyph in grid.counts if glyph not in (*common, *strokes, *route, *glossary.told, " ")]
    title = "blocks" if fill == 1 else f"blocks {fill} characters wide"
    ways = [
        (False, True) if sortable or at < MAIN else (lean > 0,) for at, lean in enumerate(leanings.values())
    ]
    for walled in list(product(*ways))[
        : None if len(ways) == 1 or glossary.told else -1
    ]:  # the last is all wall
        # How well each glyph suits the role that it has here, and the best suited of each role.
        suits = {g: lean if wall else -lean for (g, lean), wall in zip(leanings.items(), walled, strict=True)}
        is_wall = dict(zip(leanings, walled, strict=True))
        mains = [
            *{
                is_wall[glyph]: glyph
                for glyph in sorted(suits, key=lambda glyph: (suits[glyph], grid.counts[glyph]))
            }.values()
        ]
        known = mains + [
            g for g in leanings if suits[g] >= USUAL or g in BINARY or (is_wall[g] and g in frame)
        ]
        settled = {glyph: (is_wall[glyph], glyph in known) for glyph in leanings}
        settled |= dict.fromkeys(route, (False, True))
        settled |= dict.fromkeys(strokes, settled[strokes[0]]) if strokes else {}
        legend = [_entry(g, n, settled.get(g), any(walled), glossary) for g, n in grid.counts.items()]
        seen = {
            clues.AGAINST_CUSTOM: sum(max(-suit, 0) for suit in suits.values())
            + NO_CUSTOM * sum(suits[glyph] == 0 for glyph in mains),
            clues.EXTRA_GLYPHS: sum(suits[glyph] <= FIRM + USUAL for glyph in suits if glyph not in mains),
            clues.ALL_ALIKE: len(suits) > 1 == len(mains),
            clues.STRANGE_CELLS: strange_share(legend),
        }
        yield plan_of(title, cut, legend, seen, spare)._replace(walls=partial(_fenced_in, grid, legend))


def _common(grid: Grid, glossary: Glossary) -> list[str]:
    """The glyphs that the maze is built of, as against marks and trinkets, commonest first."""
    most, counts = most_for_a_mark(grid), grid.counts
    marks = [
        g for g in counts if glossary.told.get(g) in ENDS or (counts[g] <= most and glossary.is_usual_mark(g))
    ]
    plain = [glyph for glyph in counts if glyph not in marks]
    return [g for place, g in enumerate(plain) if counts[g] > most or (place < MAIN and counts[g] > place)]


def _entry(
    glyph: str, count: int, settled: tuple[bool, bool] | None, has_walls: bool, glossary: Glossary
) -> Entry:
    """A glyph's line of the legend. Whether it is wall and is known is `settled`, or follows custom."""
    leaning = glossary.wallness(glyph)
    least = NO_CUSTOM if not has_walls else FIRM if count == 1 else USUAL
    wall, known = settled or (leaning >= least, abs(leaning) >= FIRM or (leaning > 0 and not has_walls))
    return glossary.entry(glyph, count, "wall" if wall else "floor", known)


def _strokes(on_border: dict[str, float]) -> list[str]:
    """The glyphs of the lines, if several kinds of stroke draw the border together."""
    strokes = [glyph for glyph in on_border if is_stroke(glyph)]
    shares = [on_border[glyph] for glyph in strokes if on_border[glyph] > ON_BORDER]
    drawn = shares[1:] and sum(shares) >= DRAWN_BORDER and any(g == "|" or is_line(g) for g in strokes)
    return strokes if drawn else []


def _fenced_in(grid: Grid, legend: list[Entry]) -> Maze:
    """The maze, with wall for the spaces round marks that stand outside its doors, so no route goes round."""
    maze, cols, blank = maze_of(grid, legend), grid.width, grid.code.get(" ")
    if blank is None or min(maze.size) < SMALLEST_FENCED:
        return maze
    rows = [(slice(cols), slice(cols, 2 * cols)), (slice(-cols, None), slice(-2 * cols, -cols))]
    columns = [(slice(a, None, cols), slice(b, None, cols)) for a, b in ((0, 1), (cols - 1, cols - 2))]
    lone_marks = [pair for pair in rows + columns if len(grid.codes[pair[0]].strip(bytes([blank]))) == 1]
    sides = [outer for outer, inner in lone_marks if maze.squares[inner][1:-1].count(FLOOR) == 1]
    if not sides:
        return maze
    squares = bytearray(maze.squares)
    for side in sides:
        squares[side] = bytes(WALL if code == blank else FLOOR for code in grid.codes[side])
    return maze._replace(squares=bytes(squares))
