"""Selecting which scored runs of rows are mazes, and which are chance patterns in prose, code or headers.

The cases of a contest judge's input are then read alike, as a small one shows little by itself.
"""

import re
from collections import Counter
from math import inf

from gridwalk.errors import PuzzleError
from gridwalk.judge import score
from gridwalk.maze.glyphs import BINARY_GLYPHS, DEFAULT_PRIORS, STRONG_SCORE
from gridwalk.maze.legend import END_ROLES, Roles
from gridwalk.maze.text.clues import DECLARED
from gridwalk.maze.text.proposals import MazeCandidate, MazeReadOptions
from gridwalk.maze.text.ranking import (
    MIN_MAZE_SCORE,
    MIN_MAZE_SCORE_ALONE,
    MIN_MAZE_SCORE_AMONG_TEXT,
    SEARCH_MARGIN,
    ScoredText,
    has_clear_ends,
    rank_readings,
    score_as_maze,
    score_without_options,
)
from gridwalk.text.literals import refuse_abridged

MOVING_AI_SCENARIOS = r"\s*version [\d.]+\s+\d+\s+\S+\.map\s"
MAX_OTHER_LINES, MAX_OTHER_CHARACTERS = 12, 300  # besides the rows, in a text that holds little else

MAX_COUNTED_LENGTH = 10_000  # characters: a larger case shows its marks by itself


def select_mazes(scored_texts: list[ScoredText], text: str, notation: str | None) -> list[ScoredText]:
    """Choose which of the groups of rows that were found in `text` are its mazes.

    They are those that score as mazes, or else the best one if the text holds little else. Raises
    PuzzleError, with the likeliest reason, if there is none, or if a large or declared one has a fault.
    `notation` is the user's option, and only changes that message.
    """
    likely = _drop_forced_mazes([each for each in scored_texts if each.is_likely])
    if len(text) - MAX_OTHER_CHARACTERS > 2 * sum(each.length for each in likely):
        least = max([MIN_MAZE_SCORE_AMONG_TEXT, *(each.maze_score / 2 for each in likely)])
        likely = [each for each in likely if each.maze_score >= least or _is_declared(each)]
    likely = _unify_cases(sorted(likely + _small_mazes(scored_texts, likely), key=lambda each: each.span))
    mazes = [each for each in likely if not each.refusal]
    for number, each in enumerate(likely, 1):
        is_large = bool(mazes) and each.length > min(maze.length for maze in mazes) / 2
        if each.refusal and (is_large or each.source.maze_text.is_declared):
            raise PuzzleError(f"maze {number}: " * (len(likely) > 1) + each.refusal)
    if mazes:
        return mazes
    few_rows = text.count("\n") - MAX_OTHER_LINES
    dominant = [
        each
        for each in scored_texts
        if len(each.source.maze_text.rows) > few_rows or each.length > len(text) / 2
    ]
    main = sorted(likely + dominant, key=lambda each: -each.length)
    best = max(main, key=lambda each: each.maze_score, default=None)
    if best and best.maze_score >= MIN_MAZE_SCORE_ALONE and not main[0].is_faulty:
        return [best]
    refuse_abridged(text)
    if re.match(MOVING_AI_SCENARIOS, text):
        raise PuzzleError("this is a list of scenarios, not a maze: open the .map file that it names")
    hint = "there is no maze in this text: give rows of walls and floor, such as #S..E#"
    if notation:
        hint = "this text cannot be read in that notation: choose another, or let it be worked out"
    raise PuzzleError(next((each.refusal for each in main if each.refusal), hint))


def _drop_forced_mazes(likely: list[ScoredText]) -> list[ScoredText]:
    """The `likely` mazes, less those that score as mazes only because the user named a notation or roles.

    If that would leave none, all are returned.
    """
    options = likely[0].source.options if likely[1:] else MazeReadOptions({})
    if not (options.notation or options.roles):
        return likely
    return [
        each
        for each in likely
        if each.is_faulty or _is_declared(each) or score_without_options(each.source) >= MIN_MAZE_SCORE
    ] or likely


def _is_declared(scored: ScoredText) -> bool:
    """Whether a count of cases, a notation's header or the user says that a run of rows is a maze."""
    return scored.source.maze_text.is_declared or DECLARED in scored.ranking[0].clues


def _small_mazes(scored_texts: list[ScoredText], likely: list[ScoredText]) -> list[ScoredText]:
    """The groups of rows that score too low to be mazes by themselves, but resemble the `likely` mazes.

    They must have clear ends, and use only glyphs that those mazes use. Rows in source code are not
    considered.
    """
    small = [
        each
        for each in scored_texts
        if not (each.is_likely or each.is_code) and has_clear_ends(each.ranking[0])
    ]
    glyphs = {glyph for each in (likely if small else ()) if not each.is_code for glyph in each.glyphs}
    return [each for each in small if each.glyphs <= glyphs]


def _unify_cases(mazes: list[ScoredText]) -> list[ScoredText]:
    """The mazes, read again where needed so that they agree, if all are cases of a contest judge's input.

    All get the end marks that they have in common, and the notation and glyph roles of the case whose reading
    is surest. Any other mazes are returned unchanged.
    """
    cases = [each for each in mazes if each.source.maze_text.is_declared and not each.source.options.keep]
    if len(cases) < len(mazes) or not cases[1:]:
        return mazes
    if marks := _common_marks(cases):
        cases = [
            each if _clear_marks(each) == marks else _rescore(each, each.source.options, {}, marks)
            for each in cases
        ]
    clearest = max(cases, key=_confidence)
    if not isinstance(model := clearest.ranking[0], MazeCandidate):
        return cases
    notation, roles = model.proposal.notation, _main_roles(model)
    options = clearest.source.options._replace(notation=notation)

    def like_the_clearest(case: ScoredText) -> ScoredText:
        """The case, read again with the surest case's notation and roles if it disagrees with them."""
        best = case.ranking[0]
        own = (
            _main_roles(best)
            if isinstance(best, MazeCandidate) and best.proposal.notation == notation
            else None
        )
        if own is not None and all(roles.get(glyph, role) == role for glyph, role in own.items()):
            return case
        is_conventional = all(abs(DEFAULT_PRIORS.wall_score(glyph)) >= STRONG_SCORE for glyph in roles)
        rescored = _rescore(case, options, roles if notation == "blocks" else {}, marks)
        return rescored._replace(is_overruled=not is_conventional)

    return list(map(like_the_clearest, cases))


def _common_marks(cases: list[ScoredText]) -> set[str]:
    """The glyphs that seem to mark the start and the goal in every one of some mazes; else an empty set.

    They are two glyphs that occur once in each maze, or one that occurs twice in each. Digits, plain walls
    and plain floor do not count, and very large mazes are not looked at.
    """
    counts = [
        Counter("".join(case.source.maze_text.rows)) for case in cases if case.length < MAX_COUNTED_LENGTH
    ]
    steady = {
        glyph: count
        for glyph, count in (counts[0].items() if counts[1:] else ())
        if count <= len(END_ROLES)
        and not glyph.isdigit()
        and abs(DEFAULT_PRIORS.wall_score(glyph)) < STRONG_SCORE
        if all(each[glyph] == count for each in counts)
    }
    return {*steady} if sum(steady.values()) == len(END_ROLES) else set()


def _clear_marks(scored: ScoredText) -> set[str]:
    """The glyphs that mark the start and the goal in the best reading of some rows.

    The set is empty if that is a refusal, or if an end is guessed or has an unusual mark.
    """
    best = scored.ranking[0]
    marks = best.marks if isinstance(best, MazeCandidate) and has_clear_ends(best) else None
    return {glyph for glyphs in (marks or {}).values() for glyph in glyphs}


def _rescore(case: ScoredText, options: MazeReadOptions, roles: Roles, marks: set[str]) -> ScoredText:
    """One maze of a contest judge's input, ranked and scored again with what the other mazes have shown.

    `options` replace its own, `roles` count as if its legend gave them, and `marks` count as usual marks of
    the ends. It is returned unchanged if it then has no reading.
    """
    ranking = rank_readings(source := case.source.with_options(options, roles, marks))
    return (
        case._replace(source=source, ranking=ranking, maze_score=score_as_maze(ranking[0], source))
        if ranking
        else case
    )


def _confidence(scored: ScoredText) -> float:
    """How sure the best reading of some rows is, for choosing the maze that the others should follow.

    It is their score as a maze, plus that reading's lead over any with other walls, up to SEARCH_MARGIN. It
    is minus infinity for a refusal, or for a reading with fewer than two common glyphs.
    """
    best, *rest = scored.ranking
    if not isinstance(best, MazeCandidate) or len(_main_roles(best)) < len(BINARY_GLYPHS):
        return -inf
    rivals = [
        each for each in rest if isinstance(each, MazeCandidate) and each.maze.squares != best.maze.squares
    ]
    return scored.maze_score + min(
        [SEARCH_MARGIN, *(score(best.clues) - score(each.clues) for each in rivals)]
    )


def _main_roles(candidate: MazeCandidate) -> Roles:
    """The role of each glyph in a candidate's legend, other than the rare ones that may be marks."""
    return {
        each.glyph: each.role
        for each in candidate.proposal.legend
        if each.glyph not in candidate.proposal.possible_marks
    }
