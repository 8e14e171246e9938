"""The "heights" notation: letters from a to z, or numbers, of which a step may climb only so much."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from string import ascii_lowercase

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import USUAL_SCORE, GlyphPriors
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Maze, RuleValues
from gridwalk.maze.text.clues import ALPHABET, DECLARED, UNKNOWN_CELLS
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.maze.text.rules.stated import settings_in
from gridwalk.maze.text.square_cells import maze_from_legend, proposal_from_legend, unknown_share
from gridwalk.text.grid import ANY_NUMBER, GlyphGrid, parse_number

LETTER_HEIGHTS = {letter: height for height, letter in enumerate(ascii_lowercase)}
MARK_HEIGHTS = {"S": LETTER_HEIGHTS["a"], "E": LETTER_HEIGHTS["z"]}
USUAL_CLIMB = 1
MIN_HEIGHT_LETTERS = 5  # different letters, in a field that is taken for heights unasked
MIN_GENTLE_SHARE = 0.25  # the least share of neighbours in a row that differ by no more than the usual climb


def propose_heights(source: MazeInput) -> Iterator[WallProposal]:
    """Proposals that the letters or numbers are heights, if a climb is given or the grid is like a hill."""
    climb = (
        source.options.climb
        if source.options.climb is not None
        else settings_in(source.notes.text).get("climb")
    )
    climb = USUAL_CLIMB if climb is None and source.options.notation else climb
    splits = [
        (split, scale) for split in source.splits if (scale := _glyph_heights(split.grid, source.priors))
    ]
    if not splits and source.options.notation:
        raise PuzzleError(
            "this maze has no heights to climb: give them as numbers, or as letters from a to z"
        )
    for split, scale in splits:
        if climb is not None or _is_hill(split.grid, scale):
            legend = [_height_entry(g, n, g in scale, source.priors) for g, n in split.grid.counts.items()]
            evidence = {ALPHABET if climb is None else DECLARED: 1, UNKNOWN_CELLS: unknown_share(legend)}
            possible_marks = [e.glyph for e in legend if e.glyph not in (*source.priors.fixed, "#")]
            possible_marks = [
                glyph for glyph in possible_marks if glyph not in scale or glyph in MARK_HEIGHTS
            ]
            walls = partial(
                _maze_with_heights, split.grid, legend, scale, USUAL_CLIMB if climb is None else climb
            )
            yield proposal_from_legend("heights", split, legend, evidence, possible_marks)._replace(
                walls=walls
            )


def _glyph_heights(grid: GlyphGrid, priors: GlyphPriors) -> dict[str, float]:
    """The height of each glyph that has one: the numbers or the letters, whichever fill more cells."""
    others = {glyph for glyph, role in priors.stated.items() if isinstance(role, str) and role != "floor"}
    glyphs = grid.counts.keys() - others
    numbers = {g: height for g in glyphs if (height := 0 if g == ANY_NUMBER else parse_number(g)) is not None}
    letters: dict[str, float] = {g: LETTER_HEIGHTS[g] for g in glyphs if g in LETTER_HEIGHTS}
    if sum(map(grid.counts.__getitem__, numbers)) >= sum(map(grid.counts.__getitem__, letters)):
        return numbers
    return letters | MARK_HEIGHTS


def _is_hill(grid: GlyphGrid, scale: dict[str, float]) -> bool:
    """Whether a grid looks like a map of heights in letters, though nothing says that it is one.

    It must have one S, one E and at least five other glyphs, all with a height in `scale`. At least a quarter
    of its consecutive cells must differ by one letter or none.
    """
    counts = grid.counts
    if not (counts.get("S") == counts.get("E") == 1 and counts.keys() <= scale.keys()):
        return False
    steps = [abs(a - b) <= USUAL_CLIMB for a, b in pairwise(grid.codes)]
    return len(counts) - len(MARK_HEIGHTS) >= MIN_HEIGHT_LETTERS and sum(steps) >= MIN_GENTLE_SHARE * len(
        steps
    )


def _height_entry(glyph: str, count: int, has_height: bool, priors: GlyphPriors) -> LegendEntry:
    """A glyph's entry in the legend. One that has no height is wall or floor by convention."""
    wall_score = priors.wall_score(glyph)
    is_wall = not has_height and wall_score >= USUAL_SCORE
    return priors.entry(
        glyph, count, "wall" if is_wall else "floor", has_height or abs(wall_score) >= USUAL_SCORE
    )


def _maze_with_heights(
    grid: GlyphGrid, legend: list[LegendEntry], scale: dict[str, float], climb: float
) -> Maze:
    """The maze with each cell's height from `scale`, in which a step may rise by at most `climb`."""
    by_code = {code: scale.get(glyph) for glyph, code in grid.code.items()}
    heights = tuple(map(by_code.__getitem__, grid.codes))
    if grid.numbers is not None:
        heights = tuple(None if own is None else n for own, n in zip(heights, grid.numbers, strict=True))
    return maze_from_legend(grid, legend)._replace(rules=RuleValues(heights=heights, climb=climb))
