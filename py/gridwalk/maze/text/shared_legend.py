"""Reading all cases of a judge's input alike, as a small one shows little by itself."""

from collections import Counter
from math import inf

from gridwalk.judge import score
from gridwalk.maze.glyphs import BINARY, CUSTOM, FIRM
from gridwalk.maze.legend import END_ROLES, Roles
from gridwalk.maze.text.draft import Candidate, Told
from gridwalk.maze.text.hearings import Hearing, has_ends, standing_of
from gridwalk.maze.text.ranking import REACH, ranked

LARGEST_COUNTED = 10_000  # characters: a larger case shows its marks by itself


def in_one_legend(mazes: list[Hearing]) -> list[Hearing]:
    """The mazes, with all cases of a judge's input read with the same marks, notation and roles."""
    cases = [each for each in mazes if each.draft.sheet.is_declared and not each.draft.told.keep]
    if len(cases) < len(mazes) or not cases[1:]:
        return mazes
    if marks := _steady_marks(cases):
        cases = [
            each if _marks(each) == marks else _reheard(each, each.draft.told, {}, marks) for each in cases
        ]
    clearest = max(cases, key=_clearness)
    if not isinstance(model := clearest.ranking[0], Candidate):
        return cases
    notation, roles = model.plan.notation, _ground(model)
    told = clearest.draft.told._replace(notation=notation)

    def like_the_clearest(case: Hearing) -> Hearing:
        best = case.ranking[0]
        own = _ground(best) if isinstance(best, Candidate) and best.plan.notation == notation else None
        if own is not None and all(roles.get(glyph, role) == role for glyph, role in own.items()):
            return case
        is_custom = all(abs(CUSTOM.wallness(glyph)) >= FIRM for glyph in roles)
        return _reheard(case, told, roles if notation == "blocks" else {}, marks)._replace(
            is_overruled=not is_custom
        )

    return list(map(like_the_clearest, cases))


def _steady_marks(cases: list[Hearing]) -> set[str]:
    """The glyphs that make up just two cells of every case, and so mark its ends; else none."""
    counts = [Counter("".join(case.draft.sheet.rows)) for case in cases if case.length < LARGEST_COUNTED]
    steady = {
        glyph: count
        for glyph, count in (counts[0].items() if counts[1:] else ())
        if count <= len(END_ROLES) and not glyph.isdigit() and abs(CUSTOM.wallness(glyph)) < FIRM
        if all(each[glyph] == count for each in counts)
    }
    return {*steady} if sum(steady.values()) == len(END_ROLES) else set()


def _marks(hearing: Hearing) -> set[str]:
    """The glyphs that surely mark the ends in a sheet's best reading."""
    best = hearing.ranking[0]
    marks = best.marks if isinstance(best, Candidate) and has_ends(best) else None
    return {glyph for glyphs in (marks or {}).values() for glyph in glyphs}


def _reheard(case: Hearing, told: Told, roles: Roles, marks: set[str]) -> Hearing:
    """A sheet's hearing once the other cases have shown some roles and marks."""
    ranking = ranked(draft := case.draft.retold(told, roles, marks))
    return (
        case._replace(draft=draft, ranking=ranking, standing=standing_of(ranking[0], draft))
        if ranking
        else case
    )


def _clearness(hearing: Hearing) -> float:
    """A sheet's standing, plus the lead of its best reading over any that has other walls."""
    best, *rest = hearing.ranking
    if not isinstance(best, Candidate) or len(_ground(best)) < len(BINARY):
        return -inf
    rivals = [each for each in rest if isinstance(each, Candidate) and each.maze.squares != best.maze.squares]
    return hearing.standing + min([REACH, *(score(best.clues) - score(each.clues) for each in rivals)])


def _ground(candidate: Candidate) -> Roles:
    """The glyphs that a reading is built of, each as wall or floor."""
    return {each.glyph: each.role for each in candidate.plan.legend if each.glyph not in candidate.plan.spare}
