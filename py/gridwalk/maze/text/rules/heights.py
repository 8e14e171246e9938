"""Heights: letters from a to z, or numbers, of which a step may climb only so much."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from string import ascii_lowercase

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import USUAL, Glossary
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Maze, Rules
from gridwalk.maze.text.cells import maze_of, plan_of, strange_share
from gridwalk.maze.text.clues import ALPHABET, DECLARED, STRANGE_CELLS
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.rules.stated import settings_in
from gridwalk.text.cells.grid import Grid
from gridwalk.text.cells.numbers import ANY_NUMBER, number

LETTER_HEIGHTS = {letter: height for height, letter in enumerate(ascii_lowercase)}
MARK_HEIGHTS = {"S": LETTER_HEIGHTS["a"], "E": LETTER_HEIGHTS["z"]}
USUAL_CLIMB = 1
FEWEST_LETTERS = 5  # different ones, in a field that is taken for heights unasked
GENTLE = 0.25  # the least share of neighbours in a row that differ by no more than the usual climb


def propose(draft: Draft) -> Iterator[Plan]:
    climb = draft.told.climb if draft.told.climb is not None else settings_in(draft.notes.text).get("climb")
    climb = USUAL_CLIMB if climb is None and draft.told.notation else climb
    cuts = [(cut, scale) for cut in draft.cuts if (scale := _scale(cut.grid, draft.glossary))]
    if not cuts and draft.told.notation:
        raise PuzzleError(
            "this maze has no heights to climb: give them as numbers, or as letters from a to z"
        )
    for cut, scale in cuts:
        if climb is not None or _is_hill(cut.grid, scale):
            legend = [_entry(g, n, g in scale, draft.glossary) for g, n in cut.grid.counts.items()]
            seen = {ALPHABET if climb is None else DECLARED: 1, STRANGE_CELLS: strange_share(legend)}
            spare = [e.glyph for e in legend if e.glyph not in (*draft.glossary.told, "#")]
            spare = [glyph for glyph in spare if glyph not in scale or glyph in MARK_HEIGHTS]
            walls = partial(_maze, cut.grid, legend, scale, USUAL_CLIMB if climb is None else climb)
            yield plan_of("heights", cut, legend, seen, spare)._replace(walls=walls)


def _scale(grid: Grid, glossary: Glossary) -> dict[str, float]:
    """The height of each glyph that has one: the numbers or the letters, whichever fill more cells."""
    others = {glyph for glyph, role in glossary.said.items() if isinstance(role, str) and role != "floor"}
    glyphs = grid.counts.keys() - others
    numbers = {g: height for g in glyphs if (height := 0 if g == ANY_NUMBER else number(g)) is not None}
    letters: dict[str, float] = {g: LETTER_HEIGHTS[g] for g in glyphs if g in LETTER_HEIGHTS}
    if sum(map(grid.counts.__getitem__, numbers)) >= sum(map(grid.counts.__getitem__, letters)):
        return numbers
    return letters | MARK_HEIGHTS


def _is_hill(grid: Grid, scale: dict[str, float]) -> bool:
    """Whether a grid is all letters, with one S and one E, and mostly rises and falls gently."""
    counts = grid.counts
    if not (counts.get("S") == counts.get("E") == 1 and counts.keys() <= scale.keys()):
        return False
    steps = [abs(a - b) <= USUAL_CLIMB for a, b in pairwise(grid.codes)]
    return len(counts) - len(MARK_HEIGHTS) >= FEWEST_LETTERS and sum(steps) >= GENTLE * len(steps)


def _entry(glyph: str, count: int, has_height: bool, glossary: Glossary) -> LegendEntry:
    """A glyph's line of the legend. One that has no height follows custom."""
    leaning = glossary.wallness(glyph)
    is_wall = not has_height and leaning >= USUAL
    return glossary.entry(glyph, count, "wall" if is_wall else "floor", has_height or abs(leaning) >= USUAL)


def _maze(grid: Grid, legend: list[LegendEntry], scale: dict[str, float], climb: float) -> Maze:
    by_code = {code: scale.get(glyph) for glyph, code in grid.code.items()}
    heights = tuple(map(by_code.__getitem__, grid.codes))
    if grid.numbers is not None:
        heights = tuple(None if own is None else n for own, n in zip(heights, grid.numbers, strict=True))
    return maze_of(grid, legend)._replace(rules=Rules(heights=heights, climb=climb))
