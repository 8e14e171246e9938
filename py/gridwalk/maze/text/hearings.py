"""Judging every sheet of a text: which division of each block is best, and how like a maze each sheet is."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from math import inf, log2
from typing import NamedTuple

from gridwalk.judge import score
from gridwalk.maze.hints.sheets import storey_sheets
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import (
    ANOTHER_MAZE,
    CLOSE,
    DECLARED,
    FAULTY,
    LIKE_A_TABLE,
    LONE_GLYPH_UNUSED,
    ODD_MARKS,
    RARE_GLYPH_UNUSED,
    UNEXPLAINED_ROWS,
)
from gridwalk.maze.text.draft import Candidate, Draft, Refusal, Told
from gridwalk.maze.text.find import code
from gridwalk.maze.text.find.found import Block, Division, Found, LineFacts, undivided
from gridwalk.maze.text.find.plain import plain_blocks
from gridwalk.maze.text.ranking import REACH, Ranking, ranked
from gridwalk.progress import report
from gridwalk.text.literals import Span

NAMED = r"(?i)(?:maze|grid|map|lab[iye]r|level|board|matri)\w*+[^\n\w]*+[\w.\s\[\]{(]{0,30}$"  # just above it
# A sheet's standing is the score of its walls, plus these for its size, its ends and a name.
PER_DOUBLING, HAS_ENDS, HAS_NAME = 2, 4, 3
STRANGE_SHARE = (
    0.2  # of what unused glyphs count against a reading: skipping their line explains them no better
)
MOST_DOUBLINGS = 9
CONVINCING = 4.5
AMONG_OTHER_TEXT = 7.5  # what it takes in a text that is mostly something else
ALONE = -6  # and in a text that holds little else
REPORT_EVERY = 100  # blocks

Finder = Callable[[str, LineFacts, int], list[Block]]  # of a part of a text, at an offset


class Hearing(NamedTuple):
    """A sheet that has been judged."""

    span: Span
    draft: Draft
    ranking: Ranking
    standing: float  # how unlikely it is to look so much like a maze by chance
    length: int  # in characters
    is_code: bool = False  # whether it stands in source code
    is_overruled: bool = False  # whether another case of the same input overruled its own best reading
    close_divisions: Sequence[
        Division
    ] = ()  # other ways to divide its block, with only the lines that differ

    @property
    def refusal(self) -> str:
        return best.why if isinstance(best := self.ranking[0], Refusal) else ""

    @property
    def is_faulty(self) -> bool:
        """Whether it is a maze but for a fault, such as a short row."""
        return bool(self.refusal and self.ranking[0].clues.keys() & {FAULTY, DECLARED})

    @property
    def is_likely(self) -> bool:
        """Whether it is meant as a maze."""
        return self.standing >= CONVINCING or self.is_faulty or self.draft.sheet.is_declared

    @property
    def glyphs(self) -> set[str]:
        """Those of its best reading."""
        return (
            {each.glyph for each in best.plan.legend}
            if isinstance(best := self.ranking[0], Candidate)
            else set()
        )

    @property
    def is_explained(self) -> bool:
        """Whether it is clear what its span holds: a maze, or an array of something else."""
        return self.is_likely or bool(self.draft.sheet.frame and self.ranking[0].clues.get(LIKE_A_TABLE) == 1)


def hearings_of(text: str, told: Told, reach: float = REACH) -> list[Hearing]:
    """Every sheet in a text, in order. Each finder looks only where those before it found no maze."""
    hearings, pieces, facts = list[Hearing](), [(0, len(text))], _line_facts(text, told)
    for finder, is_code in _finders(told):
        if not (found := [blocks for a, b in pieces if (blocks := finder(text[a:b], facts, a))]):
            continue
        heard = [each for blocks in found for each in _heard(blocks, told, reach)]
        hearings += [each._replace(is_code=True) for each in heard] if is_code else heard
        if taken := {each.span for each in heard if each.is_explained}:
            edges = sorted(edge for span in (*pieces, *taken) for edge in span)
            pieces = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
    return sorted(hearings, key=lambda hearing: hearing.span)


def _finders(told: Told) -> Iterator[tuple[Finder, bool]]:
    """The finders, the particular ones first; and whether each looks into source code."""

    def certain(find: Callable[[str], Found]) -> Finder:
        return lambda text, _, offset: undivided(find(text), offset)

    yield certain(partial(storey_sheets, told=told)), False
    yield from ((certain(find), True) for find in (code.record_sheets, code.array_sheets, code.flat_sheets))
    yield code.string_blocks, True
    yield certain(code.quoted_sheets), True
    yield plain_blocks, False


def _line_facts(text: str, told: Told) -> LineFacts:
    """What the user has said about single lines, with offsets in place of their numbers."""
    lines = text.split("\n") if told.keep or told.skip else []
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    kept, skipped = (frozenset(starts[line - 1] for line in some) for some in (told.keep, told.skip))
    return LineFacts(kept, skipped, told.header)


def _heard(blocks: list[Block], told: Told, reach: float) -> Iterator[Hearing]:
    """The hearings of each block's best division, less any sheet that is the second half of another."""
    taken_to = 0
    for at, block in enumerate(blocks):
        if at % REPORT_EVERY == 1 < len(blocks) // REPORT_EVERY:
            report("Reading", at / len(blocks))
        later = blocks[at + 1][0].sheets if blocks[at + 1 : at + 2] else Found
        for hearing in _best_division(block, partial(_hearings, later=later, told=told, reach=reach)):
            if hearing.span[1] > taken_to:
                yield hearing
            if isinstance(best := hearing.ranking[0], Candidate) and best.plan.takes_following:
                taken_to = max(taken_to, hearing.span[1])


def _best_division(block: Block, hear: Callable[[Found], list[Hearing]]) -> list[Hearing]:
    """The hearings of the division that explains a block best, by its lines and by its mazes.

    A division is heard only if, with flawless walls and marked ends, it could come close to the best so far.
    """
    first = hear(block[0].sheets())
    if not block[1:]:
        return first
    scored = [(sum(map(_merit, first)), block[0], first)]
    flawless = ANOTHER_MAZE.weight + HAS_ENDS + max([0, *(_walls_score(each) for each in first)])
    for division in sorted(block[1:], key=lambda each: -score(each.clues)):
        has_chance = score(division.clues) + flawless > max(total for total, _, _ in scored) - CLOSE
        if has_chance and (hearings := hear(division.sheets())):
            scored.append((score(division.clues) + sum(map(_merit, hearings)), division, hearings))
    most, best, hearings = max(scored, key=lambda each: each[0])
    close = [
        other._replace(kept=other.kept - best.kept, skipped=other.skipped - best.skipped)
        for total, other, mazes in scored
        if other is not best and total > most - CLOSE and any(each.standing >= ALONE for each in mazes)
    ]
    return [each._replace(close_divisions=close) for each in hearings]


def _walls_score(hearing: Hearing) -> float:
    return best.walls_score if isinstance(best := hearing.ranking[0], Candidate) else -inf


def _merit(hearing: Hearing) -> float:
    """How well a sheet explains its lines: as a maze, as something else that is known, or not at all."""
    best = hearing.ranking[0]
    unexplained = UNEXPLAINED_ROWS.weight + ANOTHER_MAZE.weight * (len(hearing.draft.sheet.rows) > 1)
    if isinstance(best, Refusal):
        return ANOTHER_MAZE.weight if DECLARED in best.clues else unexplained
    strange = score({clue: best.clues.get(clue, 0) for clue in (LONE_GLYPH_UNUSED, RARE_GLYPH_UNUSED)})
    as_maze = best.walls_score + HAS_ENDS * has_ends(best) + STRANGE_SHARE * strange
    return max(as_maze + ANOTHER_MAZE.weight, unexplained)


def _hearings(found: Found, later: Callable[[], Found], told: Told, reach: float) -> list[Hearing]:
    """The hearing of each sheet. The one after it, here or among the `later` ones, may be its second half."""
    hearings = []
    for at, ((start, stop), sheet) in enumerate(found):

        def following(at: int = at) -> Found:
            return found[at + 1 : at + 2] or later()[:1]

        draft = Draft(sheet, told, partial(_first_sheet, following))
        if ranking := ranked(draft, reach):
            best, length = ranking[0], sum(map(len, sheet.rows))
            if isinstance(best, Candidate) and best.plan.takes_following:
                stop, length = following()[0][0][1], 2 * length
            standing = standing_of(best, draft)
            if -inf < standing < AMONG_OTHER_TEXT and (told.roles or told.notation or any(told.ends)):
                standing = max(standing, untold_standing(draft))  # what is said makes it no less a maze
            hearings.append(Hearing((start, stop), draft, ranking, standing, length))
    return hearings


def _first_sheet(found: Callable[[], Found]) -> MazeText | None:
    return next((sheet for _, sheet in found()), None)


def has_ends(best: Candidate | Refusal) -> bool:
    """Whether a reading has both ends from usual marks, or from positions beside it."""
    if isinstance(best, Refusal):
        return False
    return {end.source for end in best.ends} <= {"mark", "stated", "last"} and best.clues[ODD_MARKS] < 1


def standing_of(best: Candidate | Refusal, draft: Draft) -> float:
    if isinstance(best, Refusal):
        return -inf
    doublings = min(log2(best.maze.size[0] * best.maze.size[1]), MOST_DOUBLINGS)
    has_name = bool(draft.sheet.before and re.search(NAMED, draft.sheet.before[-80:]))
    return best.walls_score + PER_DOUBLING * doublings + HAS_ENDS * has_ends(best) + HAS_NAME * has_name


def untold_standing(draft: Draft) -> float:
    """A sheet's standing if the user had said nothing."""
    untold = draft.retold(Told({}))
    return next((standing_of(best, untold) for best in ranked(untold)), -inf)
