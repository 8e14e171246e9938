"""The "blocks" notation: each cell is wall or floor. Every way to sort the common glyphs is proposed."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from math import inf

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import (
    BINARY_GLYPHS,
    EXPORTED_ROUTE_GLYPHS,
    KEY_SCORE,
    MAX_MARK_COUNT,
    STRONG_SCORE,
    USUAL_SCORE,
    GlyphPriors,
    is_box_drawing,
    is_stroke,
)
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Maze, border_bytes
from gridwalk.maze.text import clues
from gridwalk.maze.text.cell_splits import CellSplit
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.maze.text.square_cells import (
    ROUTE_GLYPH,
    is_drawn_route,
    max_mark_count,
    maze_from_legend,
    proposal_from_legend,
    unknown_share,
)
from gridwalk.text.grid import GlyphGrid

MIN_SURE_ROUTE = 8  # cells: fewer, such as coins, may lie in a line from the start to the goal by chance
MAIN_GLYPHS = 2  # the commonest glyphs, which are always tried both as wall and as floor
MAX_SORTED_GLYPHS = 4  # with no more common glyphs than this, all are tried both ways
NO_CONVENTION = 0.5  # log-odds against a main wall or floor glyph that has no usual meaning
# Shares of the border: of what frames the maze, and of each stroke in that.
MIN_FRAME_SHARE, MIN_STROKE_SHARE = 0.6, 0.04
# A share of the cells: strokes that fill more leave no floor, so one of them must be that.
MAX_STROKES_SHARE = 0.9
MIN_FENCED_SIZE = 6  # cells each way, for a maze's blank margin to be made wall


def propose_blocks(source: MazeInput) -> Iterator[WallProposal]:
    """A proposal for each cell split and each way to sort its common glyphs into wall and floor."""
    for split in (split for split in source.splits if split.grid.numbers is None):
        classes, fill = GlyphClasses(split, source.priors, source.notes.has_route_line()), split.layout.fill
        title = "blocks" if fill == 1 else f"blocks {fill} characters wide"
        for walls in classes.choices_of_walls():
            legend, evidence = classes.legend_with_walls(walls)
            proposal = proposal_from_legend(title, split, legend, evidence, classes.possible_marks)
            maze = partial(_maze_with_outside_walled, split.grid, legend)
            yield proposal._replace(walls=maze, route_glyph=classes.route_glyph)


class GlyphClasses:
    """A grid's glyphs in three classes: the common ones, a route that is drawn in, and possible marks."""

    def __init__(self, split: CellSplit, priors: GlyphPriors, has_route_line: bool = False) -> None:
        """Classify the glyphs of a split's grid, and store how likely each common one is to be wall.

        The rare glyphs that may mark the start or the goal go in `possible_marks`. `has_route_line` says
        that the text is an export, whose route may cross itself or be broken by keys and walls.
        """
        grid, ring = split.grid, border_bytes(split.grid.codes, split.grid.width)
        self._counts, self._priors = grid.counts, priors
        self._on_border = {glyph: ring.count(code) / len(ring) for glyph, code in grid.code.items()}
        self._strokes = strokes = _border_strokes(self._on_border, grid.counts)
        common = _common_glyphs(grid, priors)
        self._has_few = len({*common} - {*strokes[1:]}) <= MAX_SORTED_GLYPHS
        unstated = [
            glyph for glyph in grid.counts if self._has_few and glyph not in (*strokes, *priors.stated)
        ]
        trails = [glyph for glyph in unstated if is_drawn_route(grid, glyph, glyph in common[:MAIN_GLYPHS])]
        self._exported_route = _exported_route(self._on_border, priors) if has_route_line else []
        trails = self._exported_route or trails
        self._route = [glyph for glyph in trails if glyph not in common[:MAIN_GLYPHS]][:1]
        self.route_glyph = "".join(self._route)
        taken = {*common, *strokes, *self._route, " "}
        self.possible_marks = [glyph for glyph in grid.counts if glyph not in taken]
        self._wall_scores = dict.fromkeys(strokes[:1], float(STRONG_SCORE))  # one stroke stands for all
        for glyph in (glyph for glyph in common if glyph not in strokes + self._route):
            self._wall_scores[glyph] = min(priors.wall_score(glyph), 0 if glyph in trails else inf)
        if (
            " " in common
            and common[MAIN_GLYPHS:]
            and not any(" " in row for row in split.layout.maze_text.rows)
        ):
            self._wall_scores[" "] = NO_CONVENTION  # only short rows leave it, beside some other floor

    def choices_of_walls(self) -> Iterator[set[str]]:
        """Each subset of the grid's common glyphs that could be the walls.

        If there are more than four common glyphs, only the two commonest are tried both ways, and each of the
        rest is wall if it usually is.
        """
        glyphs = list(self._wall_scores)
        open_to_choice = glyphs if self._has_few else glyphs[:MAIN_GLYPHS]
        by_convention = {glyph for glyph in glyphs[len(open_to_choice) :] if self._wall_scores[glyph] > 0}
        must_leave_floor = len(glyphs) > 1 and self._has_few and not self._priors.fixed
        for count in range(len(open_to_choice) + 1 - must_leave_floor):
            yield from (by_convention.union(chosen) for chosen in combinations(open_to_choice, count))

    def legend_with_walls(self, walls: set[str]) -> tuple[list[LegendEntry], Clues]:
        """The legend in which `walls` are wall and the other common glyphs floor, with clues against it."""
        suits = {glyph: value if glyph in walls else -value for glyph, value in self._wall_scores.items()}
        worst_first = sorted(suits, key=lambda glyph: (suits[glyph], self._counts[glyph]))
        mains = {glyph in walls: glyph for glyph in worst_first}.values()  # the best suited wall, and floor
        is_starred_route = self._route == [ROUTE_GLYPH] and all(
            map(self._priors.is_usual_mark, self.possible_marks)
        )
        routes = [glyph for glyph in self._route if self._counts[glyph] >= MIN_SURE_ROUTE or is_starred_route]
        plain = [glyph for glyph in mains if self._counts[glyph] > MAX_MARK_COUNT or suits[glyph] >= 0]
        known = {*plain, *BINARY_GLYPHS, *routes, *self._exported_route, *self._strokes}
        known |= {
            g
            for g in suits
            if suits[g] >= STRONG_SCORE or (g in walls and self._on_border[g] >= MIN_FRAME_SHARE)
        }
        walls = walls.union(self._strokes) if walls.intersection(self._strokes) else walls
        legend = [
            self._rare_entry(glyph, count, bool(walls))
            if glyph not in (*suits, *self._strokes, *self._route)
            else self._priors.entry(glyph, count, "wall" if glyph in walls else "floor", glyph in known)
            for glyph, count in self._counts.items()
        ]
        without_convention = NO_CONVENTION * sum(suits[glyph] == 0 for glyph in mains)
        return legend, {
            clues.AGAINST_CONVENTION: sum(max(-suit, 0) for suit in suits.values()) + without_convention,
            clues.EXTRA_GLYPHS: sum(suits[glyph] < KEY_SCORE for glyph in suits if glyph not in mains),
            clues.ALL_ALIKE: len(mains) == 1 and (len(suits) > 1 or min(suits.values()) <= -STRONG_SCORE),
            clues.UNKNOWN_CELLS: unknown_share(legend),
        }

    def _rare_entry(self, glyph: str, count: int, has_walls: bool) -> LegendEntry:
        """The legend entry for a glyph that fills only `count` cells: wall if it usually is, or else floor.

        `has_walls` says whether any common glyph is wall. If none is, a weaker convention is enough to make
        this one wall.
        """
        wall_score = self._priors.wall_score(glyph)
        if wall_score > 0 and not has_walls:
            return self._priors.entry(glyph, count, "wall")
        is_wall = wall_score >= (STRONG_SCORE if count == 1 else USUAL_SCORE)
        return self._priors.entry(
            glyph, count, "wall" if is_wall else "floor", abs(wall_score) >= STRONG_SCORE
        )


def _common_glyphs(grid: GlyphGrid, priors: GlyphPriors) -> list[str]:
    """The glyphs that the maze is built of, as against marks and rare items, commonest first."""
    most, counts = max_mark_count(grid), grid.counts
    marks = {glyph for glyph, count in counts.items() if count <= most and priors.is_usual_mark(glyph)}
    marks.update(priors.marks)
    plain = [glyph for glyph in counts if glyph not in marks and priors.fixed.get(glyph) not in END_ROLES]
    return [
        g for place, g in enumerate(plain) if counts[g] > most or (place < MAIN_GLYPHS and counts[g] > place)
    ]


def _exported_route(on_border: dict[str, float], priors: GlyphPriors) -> list[str]:
    """The glyph with which an export has drawn its route, as a list of one; empty if it has drawn none.

    `on_border` has each glyph's share of the border. One that frames the maze, or has a role, is no route.
    """
    glyphs = [glyph for glyph in EXPORTED_ROUTE_GLYPHS if glyph in on_border and glyph not in priors.stated]
    return [glyph for glyph in glyphs if on_border[glyph] < MIN_FRAME_SHARE][:1]


def _border_strokes(on_border: dict[str, float], counts: dict[str, int]) -> list[str]:
    """The line-drawing glyphs, if several of them draw the border together; otherwise empty.

    `on_border` has each glyph's share of the border, and `counts` its number of cells.
    """
    strokes = [glyph for glyph in on_border if is_stroke(glyph)]
    shares = [on_border[glyph] for glyph in strokes if on_border[glyph] > MIN_STROKE_SHARE]
    drawn = (
        shares[1:] and sum(shares) >= MIN_FRAME_SHARE and any(g == "|" or is_box_drawing(g) for g in strokes)
    )
    has_room = sum(counts[glyph] for glyph in strokes) < MAX_STROKES_SHARE * sum(counts.values())
    return strokes if drawn and has_room else []


def _maze_with_outside_walled(grid: GlyphGrid, legend: list[LegendEntry]) -> Maze:
    """The maze that a legend gives to a grid, with the blank margin beside an outside mark made wall.

    An S or an E may stand outside the outer wall, next to an opening, in a row or column that is otherwise
    spaces. Those spaces become wall, so that no route goes round the outside.
    """
    maze, cols, blank = maze_from_legend(grid, legend), grid.width, grid.code.get(" ")
    if blank is None or min(maze.size) < MIN_FENCED_SIZE:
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
