"""Blocks: every cell is a wall or a piece of floor. Each way to sort the common glyphs is proposed."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from math import inf

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import BINARY, FEW, FIRM, KEYED, USUAL, Glossary, is_line, is_stroke
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Maze, border_bytes
from gridwalk.maze.text import clues
from gridwalk.maze.text.cells import PEN, is_trail, maze_of, most_for_a_mark, plan_of, strange_share
from gridwalk.maze.text.cut.cuts import Cut
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.text.cells.grid import Grid

MAIN, MOST_SORTED = 2, 4  # common glyphs
NO_CUSTOM = 0.5  # how far it goes against custom that the main wall or floor has none
FRAME, ON_BORDER = 0.6, 0.04  # shares of the border: of what frames the maze, and of each stroke in that
FILLED = 0.9  # a share of the cells: strokes that fill more leave no floor, so one of them must be that
SMALLEST_FENCED = 6  # cells each way


def propose(draft: Draft) -> Iterator[Plan]:
    for cut in (cut for cut in draft.cuts if cut.grid.numbers is None):
        stock, fill = Stock(cut, draft.glossary), cut.layout.fill
        title = "blocks" if fill == 1 else f"blocks {fill} characters wide"
        for walls in stock.choices_of_walls():
            legend, seen = stock.sorted_by(walls)
            plan = plan_of(title, cut, legend, seen, stock.spare)
            yield plan._replace(walls=partial(_fenced_in, cut.grid, legend))


class Stock:
    """A grid's glyphs: the common ones that it is built of, a route that is drawn in, and the spare ones."""

    def __init__(self, cut: Cut, glossary: Glossary) -> None:
        grid, ring = cut.grid, border_bytes(cut.grid.codes, cut.grid.width)
        self._counts, self._glossary = grid.counts, glossary
        self._on_border = {glyph: ring.count(code) / len(ring) for glyph, code in grid.code.items()}
        self._strokes = strokes = _strokes(self._on_border, grid.counts)
        common = _common(grid, glossary)
        self._few = len({*common} - {*strokes[1:]}) <= MOST_SORTED
        unsaid = [glyph for glyph in grid.counts if self._few and glyph not in (*strokes, *glossary.said)]
        trails = [glyph for glyph in unsaid if is_trail(grid, glyph, glyph in common[:MAIN])]
        self._route = [glyph for glyph in trails if glyph not in common[:MAIN]][:1]
        taken = {*common, *strokes, *self._route, " "}
        self.spare = [glyph for glyph in grid.counts if glyph not in taken]
        self._wallness = dict.fromkeys(strokes[:1], float(FIRM))  # the first stroke stands for them all
        for glyph in (glyph for glyph in common if glyph not in strokes + self._route):
            self._wallness[glyph] = min(glossary.wallness(glyph), 0 if glyph in trails else inf)
        if " " in common and common[MAIN:] and not any(" " in row for row in cut.layout.sheet.rows):
            self._wallness[" "] = NO_CUSTOM  # only short rows leave it, beside some other floor

    def choices_of_walls(self) -> Iterator[set[str]]:
        """Each set of common glyphs that could be the walls. Of many, all but the main two follow custom."""
        glyphs = list(self._wallness)
        open_to_choice = glyphs if self._few else glyphs[:MAIN]
        by_custom = {glyph for glyph in glyphs[len(open_to_choice) :] if self._wallness[glyph] > 0}
        must_leave_floor = len(glyphs) > 1 and self._few and not self._glossary.told
        for count in range(len(open_to_choice) + 1 - must_leave_floor):
            yield from (by_custom.union(chosen) for chosen in combinations(open_to_choice, count))

    def sorted_by(self, walls: set[str]) -> tuple[list[LegendEntry], Clues]:
        """The legend in which some common glyphs are wall and the others floor, and its clues."""
        suits = {glyph: value if glyph in walls else -value for glyph, value in self._wallness.items()}
        worst_first = sorted(suits, key=lambda glyph: (suits[glyph], self._counts[glyph]))
        mains = {glyph in walls: glyph for glyph in worst_first}.values()  # the best suited wall, and floor
        is_pen = self._route == [PEN] and all(map(self._glossary.is_usual_mark, self.spare))
        routes = [glyph for glyph in self._route if self._counts[glyph] > FEW or is_pen]
        plain = [glyph for glyph in mains if self._counts[glyph] > FEW or suits[glyph] >= 0]
        known = {*plain, *BINARY, *routes, *self._strokes}
        known |= {g for g in suits if suits[g] >= FIRM or (g in walls and self._on_border[g] >= FRAME)}
        walls = walls.union(self._strokes) if walls.intersection(self._strokes) else walls
        legend = [
            self._rare_entry(glyph, count, bool(walls))
            if glyph not in (*suits, *self._strokes, *self._route)
            else self._glossary.entry(glyph, count, "wall" if glyph in walls else "floor", glyph in known)
            for glyph, count in self._counts.items()
        ]
        without_custom = NO_CUSTOM * sum(suits[glyph] == 0 for glyph in mains)
        return legend, {
            clues.AGAINST_CUSTOM: sum(max(-suit, 0) for suit in suits.values()) + without_custom,
            clues.EXTRA_GLYPHS: sum(suits[glyph] < KEYED for glyph in suits if glyph not in mains),
            clues.ALL_ALIKE: len(mains) == 1 and (len(suits) > 1 or min(suits.values()) <= -FIRM),
            clues.STRANGE_CELLS: strange_share(legend),
        }

    def _rare_entry(self, glyph: str, count: int, has_walls: bool) -> LegendEntry:
        """A rare glyph follows custom. It takes less to be wall where nothing else is."""
        wallness = self._glossary.wallness(glyph)
        if wallness > 0 and not has_walls:
            return self._glossary.entry(glyph, count, "wall")
        is_wall = wallness >= (FIRM if count == 1 else USUAL)
        return self._glossary.entry(glyph, count, "wall" if is_wall else "floor", abs(wallness) >= FIRM)


def _common(grid: Grid, glossary: Glossary) -> list[str]:
    """The glyphs that the maze is built of, as against marks and trinkets, commonest first."""
    most, counts = most_for_a_mark(grid), grid.counts
    marks = {glyph for glyph, count in counts.items() if count <= most and glossary.is_usual_mark(glyph)}
    marks.update(glossary.marks)
    plain = [glyph for glyph in counts if glyph not in marks and glossary.told.get(glyph) not in END_ROLES]
    return [g for place, g in enumerate(plain) if counts[g] > most or (place < MAIN and counts[g] > place)]


def _strokes(on_border: dict[str, float], counts: dict[str, int]) -> list[str]:
    """The glyphs of the lines, if several kinds of stroke draw the border together."""
    strokes = [glyph for glyph in on_border if is_stroke(glyph)]
    shares = [on_border[glyph] for glyph in strokes if on_border[glyph] > ON_BORDER]
    drawn = shares[1:] and sum(shares) >= FRAME and any(g == "|" or is_line(g) for g in strokes)
    has_room = sum(counts[glyph] for glyph in strokes) < FILLED * sum(counts.values())
    return strokes if drawn and has_room else []


def _fenced_in(grid: Grid, legend: list[LegendEntry]) -> Maze:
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
