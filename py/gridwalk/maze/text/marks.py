"""Proposing which of a maze's spare glyphs mark its ends."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import dist

from gridwalk.judge import Clue
from gridwalk.maze.glyphs import FEW, FIRM, ODD, Glossary
from gridwalk.maze.legend import END_ROLES, Role, glyph_name
from gridwalk.maze.model import FLOOR, Maze
from gridwalk.maze.reading import End
from gridwalk.maze.text import clues
from gridwalk.maze.text.draft import Candidate, Draft
from gridwalk.text.cells.numbers import number

MOST_TRIED = 3  # glyphs, for each end
REPEATED = {"start": 2.5, "goal": 1.2}  # how much odder a mark is for standing more than once
LATER = {"start": 0.001, "goal": -0.001}  # and for each glyph before it: the start usually comes first
TWINS, TWINS_INSIDE, TWINS_TOUCHING = 1, 3, 4  # how odd one glyph is as both ends, by where the two stand


def with_marks(candidate: Candidate, draft: Draft) -> Iterator[Candidate]:
    """The candidate with each likely choice of glyphs for its ends, and with none."""
    plan, glossary = candidate.plan, draft.glossary
    counts = {entry.glyph: entry.count for entry in plan.legend}
    fixed = {end: [entry.glyph for entry in plan.legend if entry.role == end] for end in END_ROLES}
    walls = [entry.glyph for entry in plan.legend if entry.role == "wall" and not candidate.maze.weights]
    spare = [glyph for glyph in plan.spare if glyph not in glossary.told]
    usable = [glyph for glyph in spare if counts[glyph] <= FEW or glossary.is_usual_mark(glyph)]

    def choices(end: Role) -> list[tuple[float, list[str]]]:
        rated = [
            (glossary.oddness(glyph, end) + REPEATED[end] * (counts[glyph] > 1) + LATER[end] * at, [glyph])
            for at, glyph in enumerate([] if fixed[end] else usable)
        ]
        return [*sorted(rated)[:MOST_TRIED], (0, fixed[end])]

    options = [(a + b, x, y) for (a, x), (b, y) in product(*map(choices, END_ROLES)) if x != y or not x]
    for glyph in (
        [] if any(fixed.values()) else [glyph for glyph in usable if counts[glyph] == len(END_ROLES)]
    ):
        options.append((0 if glyph in glossary.marks else _twins_oddness(glyph, candidate), [glyph], [glyph]))
    if_unused = {glyph: if_no_end(glyph, counts[glyph], glossary) for glyph in spare if [glyph] != walls}
    for oddness, start, goal in options:
        unused = Counter(clue for glyph, clue in if_unused.items() if clue and glyph not in start + goal)
        marks: dict[Role, list[str]] = {"start": start, "goal": goal}
        yield candidate._replace(marks=marks).seeing({clues.ODD_MARKS: max(oddness, 0), **unused})


def if_no_end(glyph: str, count: int, glossary: Glossary) -> Clue | None:
    """What it says against a reading that a spare glyph marks no end."""
    if glossary.is_usual_mark(glyph) and count <= FEW:
        return clues.USUAL_MARK_UNUSED if count == 1 else clues.LONE_GLYPH_UNUSED
    if abs(glossary.wallness(glyph)) >= FIRM and count > (
        1 if glossary.oddness(glyph, "goal") >= ODD else FEW
    ):
        return None
    return clues.LONE_GLYPH_UNUSED if count == 1 else clues.RARE_GLYPH_UNUSED


def _twins_oddness(glyph: str, candidate: Candidate) -> float:
    """How odd it is for a glyph that stands twice to mark both ends."""
    cells = candidate.plan.cells_of(glyph) if candidate.plan.cells_of else []
    if dist(cells[0], cells[-1]) <= 1:
        return TWINS_TOUCHING
    return TWINS_INSIDE if any(map(candidate.maze.depth, cells)) else TWINS


def _is_stray_word(glyph: str, glossary: Glossary) -> bool:
    """Whether a cell holds a word that is known as no mark, as a spreadsheet's NaN or #N/A is."""
    return (
        len(glyph) > 1
        and number(glyph) is None
        and all(glossary.oddness(glyph, end) == ODD for end in END_ROLES)
    )


def marked(candidate: Candidate, glossary: Glossary) -> tuple[Maze, End, End]:
    """A candidate's maze with floor under its marks, and the ends that they give."""
    maze, marks, cells_of, ends = candidate.maze, candidate.marks or {}, candidate.plan.cells_of, []
    for end, glyphs in marks.items():
        cells = tuple(dict.fromkeys(cell for glyph in glyphs if cells_of for cell in cells_of(glyph)))
        name = "the nearest " * (len(cells) > 1) + " or ".join(map(glyph_name, glyphs))
        are_walkers = end == "start" and cells[1:] and maze.rules.collect  # each may be meant to walk
        is_sure = not (are_walkers or any(_is_stray_word(glyph, glossary) for glyph in glyphs))
        ends.append(End(cells, "mark", name, is_sure))
    if marks["start"] and marks["start"] == marks["goal"]:
        name, cells = glyph_name(marks["start"][0]), ends[0].cells
        ends = [End(cells[:1], "mark", f"the first {name}"), End(cells[-1:], "mark", f"the other {name}")]
    if walled := [cell for end in ends for cell in end.cells if not maze.is_open(cell)]:
        squares = bytearray(maze.squares)
        for cell in walled:
            squares[maze.square(cell)] = FLOOR
        maze = maze._replace(squares=bytes(squares))
    return maze, ends[0], ends[1]
