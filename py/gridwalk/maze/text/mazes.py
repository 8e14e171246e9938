"""Which of a text's sheets are mazes, and which are chance patterns in its prose, code or headers."""

import re
from collections.abc import Iterator
from functools import partial
from math import inf, log2
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.hints.sheets import lettered_sheets, storey_sheets
from gridwalk.maze.text.bare import bare_draft
from gridwalk.maze.text.clues import DECLARED, FAULTY, LIKE_A_TABLE, ODD_MARKS
from gridwalk.maze.text.draft import Candidate, Draft, Refusal, Told
from gridwalk.maze.text.find import FINDERS
from gridwalk.maze.text.find.header import headed
from gridwalk.maze.text.find.plain import FEWEST_ROWS, Found
from gridwalk.maze.text.ranking import REACH, Ranking, ranked
from gridwalk.progress import report
from gridwalk.text.literals import Span

NAMED = r"(?i)(?:maze|grid|map|lab[iye]r|level|board|matri)\w*+[^\n\w]*+[\w.\s\[\]{(]{0,30}$"  # just above it
SCENARIOS = r"\s*version [\d.]+\s+\d+\s+\S+\.map\s"
# A sheet's standing is the score of its walls, plus these for its size, its ends and a name.
PER_DOUBLING, HAS_ENDS, HAS_NAME = 2, 4, 3
MOST_DOUBLINGS = 9
CONVINCING = 4.5
AMONG_OTHER_TEXT = 7.5  # what it takes in a text that is mostly something else
ALONE = -6  # and in a text that holds little else
FEW_LINES, FEW_CHARACTERS = 12, 300  # what is little else
REPORT_EVERY = 100  # sheets


class Hearing(NamedTuple):
    """A sheet that has been judged."""

    span: Span
    draft: Draft
    ranking: Ranking
    standing: float  # how unlikely it is to look so much like a maze by chance
    length: int  # in characters

    @property
    def refusal(self) -> str:
        return best.why if isinstance(best := self.ranking[0], Refusal) else ""

    @property
    def is_faulty(self) -> bool:
        """Whether it is a maze but for a fault, such as a short row."""
        return bool(self.refusal and self.ranking[0].clues.keys() & {FAULTY, DECLARED})

    @property
    def is_explained(self) -> bool:
        """Whether it is clear what it is, be it a maze or not."""
        return self.standing >= CONVINCING or self.is_faulty or self.ranking[0].clues.get(LIKE_A_TABLE) == 1


def hearings_of(text: str, told: Told, reach: float = REACH) -> list[Hearing]:
    """Every sheet in a text, in order. Each finder looks only where those before it found no maze."""
    hearings, pieces = list[Hearing](), [(0, len(text))]
    for finder in (partial(storey_sheets, told=told), lettered_sheets, *FINDERS):
        heard = [each for a, b in pieces for each in _heard(finder(text[a:b]), a, told, reach)]
        hearings += heard
        if taken := {each.span for each in heard if each.is_explained}:
            edges = sorted(edge for span in (*pieces, *taken) for edge in span)
            pieces = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
    return sorted(hearings, key=lambda hearing: hearing.span)


def _heard(found: Found, offset: int, told: Told, reach: float) -> Iterator[Hearing]:
    """The hearing of each sheet, but for one that the sheet before it takes as its second half."""
    waiting = found[::-1]
    while waiting:
        (start, stop), sheet = waiting.pop()
        if len(waiting) % REPORT_EVERY == 1 < len(found) // REPORT_EVERY:
            report("Reading", 1 - len(waiting) / len(found))
        sheet, reheaded = headed(sheet, told.header)
        draft = Draft(sheet, told, waiting[-1][1] if waiting else None)
        draft.reheaded = reheaded
        if ranking := ranked(draft, reach):
            best, length = ranking[0], sum(map(len, sheet.rows))
            if isinstance(best, Candidate) and best.plan.takes_following:
                stop, length = waiting.pop()[0][1], 2 * length
            standing = _standing(best, draft)
            if -inf < standing < AMONG_OTHER_TEXT and (told.roles or told.notation or any(told.ends)):
                standing = max(standing, _untold_standing(draft))  # what is said makes it no less a maze
            yield Hearing((offset + start, offset + stop), draft, ranking, standing, length)


def bare_maze(text: str, told: Told) -> list[Hearing]:
    """The one maze of a text that is a bare rectangle, if it is convincing. Else the whole text is heard."""
    if not ((draft := bare_draft(text, told)) and (ranking := ranked(draft))):
        return []
    standing = _standing(ranking[0], draft)
    return [Hearing((0, len(text)), draft, ranking, standing, len(text))] if standing >= CONVINCING else []


def _standing(best: Candidate | Refusal, draft: Draft) -> float:
    if isinstance(best, Refusal):
        return -inf
    doublings = min(log2(best.maze.size[0] * best.maze.size[1]), MOST_DOUBLINGS)
    has_ends = {end.source for end in best.ends} <= {"mark", "stated"} and best.clues[ODD_MARKS] < 1
    has_name = bool(draft.sheet.before and re.search(NAMED, draft.sheet.before[-80:]))
    return best.walls_score + PER_DOUBLING * doublings + HAS_ENDS * has_ends + HAS_NAME * has_name


def _untold_standing(draft: Draft) -> float:
    """A sheet's standing if the user had said nothing."""
    untold = draft.retold(Told({}))
    return next((_standing(best, untold) for best in ranked(untold)), -inf)


def _is_forced_prose(draft: Draft) -> bool:
    """Whether a line or two pass for a maze only because the user has named a notation."""
    is_short = len(draft.sheet.rows) < FEWEST_ROWS
    return bool(draft.told.notation) and is_short and _untold_standing(draft) < CONVINCING


def mazes_among(hearings: list[Hearing], text: str) -> list[Hearing]:
    """The sheets that are convincing, or else the best if the text holds little else; never none."""
    likely = [each for each in hearings if each.standing >= CONVINCING or each.is_faulty]
    likely = [each for each in likely if not _is_forced_prose(each.draft)] or likely
    if len(text) - FEW_CHARACTERS > 2 * sum(each.length for each in likely):
        least = max([AMONG_OTHER_TEXT, *(each.standing / 2 for each in likely)])
        likely = [each for each in likely if each.standing >= least or DECLARED in each.ranking[0].clues]
    mazes = [each for each in likely if not each.is_faulty]
    for number, each in enumerate(likely, 1):
        if each.is_faulty and mazes and each.length > min(maze.length for maze in mazes) / 2:
            raise PuzzleError(f"maze {number}: {each.refusal}")
    if mazes:
        return mazes
    few_rows = text.count("\n") - FEW_LINES
    fill_it = [h for h in hearings if len(h.draft.sheet.rows) > few_rows or h.length > len(text) / 2]
    main = sorted(likely + fill_it, key=lambda each: -each.length)
    best = max(main, key=lambda each: each.standing, default=None)
    if best and best.standing >= ALONE and not main[0].is_faulty:
        return [best]
    if re.match(SCENARIOS, text):
        raise PuzzleError("this is a list of scenarios, not a maze: open the .map file that it names")
    hint = "there is no maze in this text: give rows of walls and floor, such as #S..E#"
    raise PuzzleError(next((each.refusal for each in main if each.refusal), hint))
