"""From a ranking to a Reading: the winner, what is in doubt, and the rivals to offer."""

from collections.abc import Iterator
from functools import partial

from gridwalk.judge import score
from gridwalk.maze.hints.plans import offers
from gridwalk.maze.reading import ENDS, Choices, End, Entry, Part, Reading, Rival, Role, RuleRole, glyph_name
from gridwalk.maze.sentence import ROLE_PHRASES
from gridwalk.maze.text.clues import CHOSEN_IN_WALL, CLOSE, LIKELY, STATED_UNUSED
from gridwalk.maze.text.draft import Candidate, Draft, Refusal
from gridwalk.maze.text.notations.lookalikes import may_be_links
from gridwalk.maze.text.ranking import Ranking, ranked

MOST_FLIPPED = 2  # glyphs of unknown meaning that are tried in the other role


def reading_of(ranking: Ranking, draft: Draft) -> Reading:
    """The reading of a ranking that a candidate has won."""
    best, *rest = ranking
    assert isinstance(best, Candidate)
    reading, close = plain_reading(best), [other for other in rest if _trails(other, best) < CLOSE]
    disputed = {glyph for other in close if isinstance(other, Candidate) for glyph in _recast(best, other)}
    legend = [entry._replace(guessed=entry.glyph in disputed or not entry.known) for entry in reading.legend]
    ignored = best.clues.get(STATED_UNUSED)
    hidden = best.ends[0].source == "corner" and draft.notes.hides_ends(best.maze.size)
    signs: dict[Part, object] = {
        "notation": any(isinstance(other, Refusal) for other in close) or may_be_links(draft, best.maze.size),
        "walls": any(_ends_in_walls(other) > _ends_in_walls(best) for other in close),  # one may be set amiss
        "symbols": not all(entry.known for entry in legend),
        "start": (ignored or hidden) and reading.start.source != "mark",
        "goal": (ignored or hidden) and reading.goal.source != "mark",
    }
    doubts = frozenset(part for part, sign in signs.items() if sign)
    others = [other for other in rest if isinstance(other, Candidate) and _trails(other, best) < LIKELY]
    rivals = partial(_rivals, best, others, draft, "symbols" in doubts)
    told = bool(draft.told.notation or any(entry.glyph in draft.glossary.said for entry in legend))
    return reading._replace(legend=legend, doubts=doubts, rivals=rivals, told=told)


def plain_reading(candidate: Candidate) -> Reading:
    """A candidate as a reading with no rivals."""
    plan, maze, ends = candidate.plan, candidate.maze, candidate.ends
    return Reading(
        maze, plan.title, *ends, _legend(candidate), layout=lambda: plan.layout, canvas=plan.canvas
    )


def _trails(other: Candidate | Refusal, best: Candidate) -> float:
    return score(best.clues) - score(other.clues)


def _ends_in_walls(each: Candidate | Refusal) -> float:
    return each.clues.get(CHOSEN_IN_WALL, 0)


def _legend(candidate: Candidate) -> list[Entry]:
    """The plan's legend with the marks in it."""
    roles = {glyph: end for end in ENDS[::-1] for glyph in (candidate.marks or {}).get(end, ())}
    legend = candidate.plan.legend
    return [e._replace(role=roles[e.glyph], known=True) if e.glyph in roles else e for e in legend]


def _recast(best: Candidate, other: Candidate) -> dict[str, Role | RuleRole]:
    """The glyphs that another candidate takes for something else, unless it just swaps the ends."""
    old, new = ({entry.glyph: entry.meaning for entry in _legend(each)} for each in (best, other))
    return {g: role for g, role in new.items() if old.get(g, role) != role and {old[g], role} != {*ENDS}}


def _rivals(best: Candidate, others: list[Candidate], draft: Draft, has_strange: bool) -> list[Rival]:
    """The runners-up, other rules, and the winners with a strange glyph recast. Other walls come once."""
    rivals: dict[object, Rival] = {_pair(best): Rival(plain_reading(best), "", None)}
    settled = all(other.plan is best.plan for other in others)
    for other in (*others, *(_flipped(best, draft) if has_strange else ())):
        same_walls = other.maze._replace(starts=best.maze.starts, goals=best.maze.goals) == best.maze
        question = _pair(other) if same_walls else (other.plan.notation, other.maze.squares, other.maze.rules)
        if question not in rivals:
            label, parts = _other_ends(best, other) if same_walls else _other_walls(best, other)
            doubts = frozenset(parts if other in others and _trails(other, best) < CLOSE else ())
            choices = (
                Choices()
                if same_walls and settled and other.ends[1].source != "last"
                else _choices(best, other)
            )
            rivals[question] = Rival(plain_reading(other), label, choices, doubts)
    found = [*list(rivals.values())[1:], *offers(plain_reading(best), draft)]
    return [*_reheaded(draft), *(rival._replace(reread=partial(_reread, draft)) for rival in found)]


def _reheaded(draft: Draft) -> Iterator[Rival]:
    """The winner if the line of numbers beside it is a header and not a row, or the other way round."""
    if sheet := draft.reheaded:
        is_header = len(sheet.rows) < len(draft.sheet.rows)
        line = "last" if sheet.before == draft.sheet.before else "first"
        label = f"the {line} line of numbers is {'no' if is_header else 'a'} row"
        doubts = frozenset[Part](["notation"] if draft.told.header is None else [])
        for best in ranked(Draft(sheet, draft.told))[:1]:
            if isinstance(best, Candidate):
                yield Rival(plain_reading(best), label, {"header": is_header}, doubts, keeps_ends=True)


def _reread(draft: Draft, choices: Choices) -> Reading | None:
    """The winner if some choices are made after what the user has said."""
    told = draft.told
    notation = told.notation if told.climb is not None else choices.get("notation", told.notation)
    ends = choices.get("start", told.ends[0]), choices.get("goal", told.ends[1])
    told = told._replace(roles={**told.roles, **choices.get("roles", {})}, notation=notation, ends=ends)
    best = next(iter(ranked(draft.retold(told))), None)
    return plain_reading(best) if isinstance(best, Candidate) else None


def _pair(candidate: Candidate) -> object:
    """A candidate's ends, whichever way round."""
    return frozenset((candidate.maze.starts, candidate.maze.goals))


def _flipped(best: Candidate, draft: Draft) -> Iterator[Candidate]:
    """The winners when a glyph of unknown meaning is wall instead of floor, or floor instead of wall."""
    for entry in [entry for entry in _legend(best) if not entry.known][:MOST_FLIPPED]:
        role: Role = "floor" if entry.role == "wall" else "wall"
        told = draft.told._replace(roles={**draft.told.roles, entry.glyph: role})
        yield from (each for each in ranked(draft.retold(told))[:1] if isinstance(each, Candidate))


def _choices(best: Candidate, other: Candidate) -> Choices | None:
    """What a user would say to get a rival's walls and marks. There is no way to ask for another cut."""
    if other.maze.size != best.maze.size or not other.plan.legend:
        return Choices() if other.plan is best.plan else None
    recast, twins = _recast(best, other), other.marks and other.marks["start"] == other.marks["goal"]
    plain = [e for e in _legend(other) if not (twins and e.role in ENDS) and e.cost is None]
    if other.plan.notation == "costs":
        return {"notation": "costs", "roles": {e.glyph: e.meaning for e in plain if e.meaning != "floor"}}
    roles = {entry.glyph: entry.meaning for entry in plain if entry.known or entry.glyph in recast}
    numeric = any(map(str.isdigit, roles)) or other.plan.notation != best.plan.notation
    return {"roles": roles, "notation": other.plan.notation} if numeric else {"roles": roles}


def _other_walls(best: Candidate, other: Candidate) -> tuple[str, list[Part]]:
    """How a rival with other walls differs: in words, and as the parts that it puts in doubt."""
    roles, same_notation = _recast(best, other), other.plan.notation == best.plan.notation
    walls, floors = ([_name(glyph) for glyph in roles if roles[glyph] == role] for role in ("wall", "floor"))
    if other.plan.notation == "costs" and not same_notation:
        label = "the numbers are costs"
    elif walls and floors:
        label = f"{floors[0]} is the path"
    elif walls:
        label = f"{' and '.join(walls)} {'are' if walls[1:] else 'is'} wall"
    else:
        label = " and ".join(
            f"{_name(glyph)} is {ROLE_PHRASES.get(role, role)}" for glyph, role in roles.items()
        )
    if other.maze.squares == best.maze.squares and other.maze.rules != best.maze.rules:
        return label or f"it is read as {other.plan.title}", ["rules"]
    return label or f"it is read as {other.plan.title}", ["walls" if same_notation and roles else "notation"]


def _other_ends(best: Candidate, other: Candidate) -> tuple[str, list[Part]]:
    """The same for a rival that has only other ends."""
    parts: list[Part] = ["start", "goal"]
    pairs = zip(parts, best.ends, other.ends, strict=True)
    moved = {part: _place(new) for part, old, new in pairs if new.cells != old.cells}
    label = " and ".join(f"the {part} is {name}" for part, name in moved.items())
    return "it runs from {} to {}".format(*moved.values()) if len(moved) > 1 else label, [*moved]


def _place(end: End) -> str:
    return "row {}, column {}".format(*end.cells[0]) if end.source == "stated" else end.name


def _name(glyph: str) -> str:
    """A glyph in a short label, where a number needs no quotes."""
    return glyph if glyph[-1].isdigit() else glyph_name(glyph)
