"""From a ranking to a Reading: the winner, what is in doubt, and the rivals to offer."""

from collections.abc import Iterator
from functools import partial

from gridwalk.judge import score
from gridwalk.maze.glyphs import BINARY, FEW
from gridwalk.maze.hints.plans import offers
from gridwalk.maze.legend import END_ROLES, LegendEntry, Role, Roles, RuleRole, glyph_name
from gridwalk.maze.model import WALL, Cell
from gridwalk.maze.reading import Doubt, End, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.sentence import ROLE_PHRASES
from gridwalk.maze.text.clues import CHOSEN_IN_WALL, CLOSE, LIKELY, NO_ROUTE, STATED_UNUSED
from gridwalk.maze.text.draft import Candidate, Draft, Refusal
from gridwalk.maze.text.ends import reversed_if_arbitrary
from gridwalk.maze.text.hearings import Hearing
from gridwalk.maze.text.notations.lookalikes import may_be_links
from gridwalk.maze.text.ranking import ranked
from gridwalk.maze.text.walls import has_thick_wall, telling

MOST_TRIED = 3  # glyphs of unknown meaning that are tried in other roles
MOST_COLLECTED = 15  # cells of them: with more, the best order is too slow to find unasked
LARGEST_WITH_RULES = 100_000  # squares of a maze in which they are tried as rules
LARGEST_BY_CHANCE = 100  # squares, in which scattered obstacles may happen to form a corridor
DOOR_SIGNS = "+/"  # besides capitals


def reading_of(hearing: Hearing) -> MazeReading:
    """The reading of a sheet that a candidate has won."""
    (best, *rest), draft = hearing.ranking, hearing.draft
    assert isinstance(best, Candidate)
    reading, close = plain_reading(best), [other for other in rest if _trails(other, best) < CLOSE]
    disputed = {glyph for other in close if isinstance(other, Candidate) for glyph in _recast(best, other)}
    legend = [entry._replace(guessed=entry.glyph in disputed or not entry.known) for entry in reading.legend]
    ignored = best.clues.get(STATED_UNUSED)
    hidden = best.ends[0].source == "corner" and draft.notes.hides_ends(best.maze.size)
    is_end_amiss = any(_ends_in_walls(other) > _ends_in_walls(best) for other in close)
    signs: dict[Doubt, object] = {
        "notation": best.plan.is_guess
        or any(isinstance(other, Refusal) for other in close)
        or may_be_links(draft, best.maze.size),
        "walls": is_end_amiss
        or hearing.is_overruled
        or (not draft.glossary.said and _may_be_open_ground(best)),
        "rules": any(_is_guessed_portal(entry, draft) for entry in legend),
        "symbols": not all(entry.known for entry in legend),
        "start": (ignored or hidden) and reading.start.source != "mark",
        "goal": (ignored or hidden) and reading.goal.source != "mark",
    }
    doubts = frozenset(part for part, sign in signs.items() if sign)
    others = [other for other in rest if isinstance(other, Candidate) and _trails(other, best) < LIKELY]
    rivals = partial(_rivals, best, others, draft)
    told = bool(draft.told.notation or any(entry.glyph in draft.glossary.said for entry in legend))
    return reading._replace(legend=legend, doubts=doubts, rivals=rivals, told=told)


def plain_reading(candidate: Candidate) -> MazeReading:
    """A candidate as a reading with no rivals."""
    plan, maze, ends = candidate.plan, candidate.maze, candidate.ends
    reading = MazeReading(maze, plan.title, *ends, _legend(candidate), notation_name=plan.notation)
    return reading._replace(layout=lambda: plan.layout, canvas=plan.canvas)


def _trails(other: Candidate | Refusal, best: Candidate) -> float:
    return score(best.clues) - score(other.clues)


def _ends_in_walls(each: Candidate | Refusal) -> float:
    return each.clues.get(CHOSEN_IN_WALL, 0)


def _legend(candidate: Candidate) -> list[LegendEntry]:
    """The plan's legend with the marks in it."""
    roles = {glyph: end for end in END_ROLES[::-1] for glyph in (candidate.marks or {}).get(end, ())}
    legend = candidate.plan.legend
    return [e._replace(role=roles[e.glyph], known=True) if e.glyph in roles else e for e in legend]


def _recast(best: Candidate, other: Candidate) -> dict[str, Role | RuleRole]:
    """The glyphs that another candidate takes for something else, unless it just swaps the ends."""
    old, new = ({entry.glyph: entry.meaning for entry in _legend(each)} for each in (best, other))
    return {g: role for g, role in new.items() if old.get(g, role) != role and {old[g], role} != {*END_ROLES}}


def _rivals(best: Candidate, others: list[Candidate], draft: Draft) -> list[RivalReading]:
    """The likely roles of strange glyphs, the runners-up, and other rules. Other walls come once."""
    rivals: dict[object, RivalReading] = {_ends(best): RivalReading(plain_reading(best), "", None)}
    settled = all(other.plan is best.plan for other in others)
    likely, unlikely = (
        [*_winners(roles, draft)] for roles in (_likely_roles(best, draft), _flipped_roles(best))
    )
    for other in (*likely, *others, *reversed_if_arbitrary(best), *unlikely):
        same_walls = other.maze._replace(starts=best.maze.starts, goals=best.maze.goals) == best.maze
        question: tuple[object, ...] = (other.plan.notation, other.maze.squares, other.maze.rules)
        if other.maze.rules.are_directed:
            question += _ends(other)
        if (key := _ends(other) if same_walls else question) not in rivals:
            label, parts = _other_ends(best, other) if same_walls else _other_walls(best, other)
            margin = LIKELY if _may_be_inverse(best, other) else CLOSE
            is_close = _trails(other, best) < margin and not any(other is each for each in likely + unlikely)
            only_moves_ends = same_walls and settled and other.ends[1].source != "last"
            choices = MazeChoices() if only_moves_ends else _choices(best, other)
            rival = RivalReading(plain_reading(other), label, choices, frozenset(parts if is_close else ()))
            rivals[key] = rival._replace(is_reversed=same_walls and _ends(other) == _ends(best)[::-1])
    found = [*list(rivals.values())[1:], *offers(plain_reading(best), draft)]
    return [rival._replace(reread=partial(_reread, draft)) for rival in found]


def _may_be_inverse(best: Candidate, other: Candidate) -> bool:
    """Whether a rival with a route swaps wall and floor, in a tiny maze of 0 and 1 or one with no rim."""
    roles = {*_recast(best, other).values()}
    is_swap = roles == {"wall", "floor"} and not (other.clues.get(NO_ROUTE) or best.maze.weights)
    is_small_binary = {entry.glyph for entry in best.plan.legend} == {*BINARY} and telling(best.maze) < 1
    return is_swap and (is_small_binary or WALL not in best.maze.ring())


def _may_be_open_ground(best: Candidate) -> bool:
    """Whether the thick walls of a small maze of 0 and 1, with two doors, could be floor round obstacles."""
    is_binary = {entry.glyph for entry in best.plan.legend} == {*BINARY}
    has_doors = all(end.source == "door" for end in best.ends)
    return (
        is_binary and has_doors and len(best.maze.squares) <= LARGEST_BY_CHANCE and has_thick_wall(best.maze)
    )


def _is_guessed_portal(entry: LegendEntry, draft: Draft) -> bool:
    return entry.rule == "portal" and entry.glyph not in draft.glossary.said


def _likely_roles(best: Candidate, draft: Draft) -> Iterator[Roles]:
    """What glyphs of unknown meaning usually are: things to collect, portals, keys or doors."""
    strange = [entry for entry in _legend(best) if not entry.known or _is_guessed_portal(entry, draft)]
    strange = [entry for entry in strange if len(entry.glyph) == 1]
    if len(best.maze.squares) > LARGEST_WITH_RULES or best.plan.cells_of is None:
        return
    if strange[1:] and sum(entry.count for entry in strange) <= MOST_COLLECTED:
        yield {entry.glyph: "collect" for entry in strange}
    for glyph, _, count, *_ in strange[:MOST_TRIED]:
        is_doorlike = glyph.isupper() or glyph in DOOR_SIGNS
        if count == len(END_ROLES):
            yield {glyph: "portal"}
        if count <= MOST_COLLECTED:
            yield {glyph: "collect"}
        if is_doorlike and count <= FEW:
            keys = [entry.glyph for entry in strange if entry.count == 1 and entry.glyph != glyph]
            if keys:
                yield {keys[0]: "key", glyph: "door"}
            yield {glyph: "door"}


def _flipped_roles(best: Candidate) -> Iterator[Roles]:
    """Each glyph of unknown meaning as wall instead of floor, or as floor instead of wall.

    So is the wall of a maze of 0 and 1 whose ends had to be guessed, as either can be the path.
    """
    legend, are_ends_guessed = _legend(best), not all(end.sure for end in best.ends)
    for entry in [entry for entry in legend if not entry.known][:MOST_TRIED]:
        yield {entry.glyph: "floor" if entry.role == "wall" else "wall"}
    if {entry.glyph for entry in legend} == {*BINARY} and (are_ends_guessed or _may_be_open_ground(best)):
        yield {entry.glyph: "floor" if entry.role == "wall" else "wall" for entry in legend}


def _winners(each_roles: Iterator[Roles], draft: Draft) -> Iterator[Candidate]:
    """The winner when the user gives some more roles, for each set of them."""
    for roles in each_roles:
        if draft.glossary.said.keys().isdisjoint(roles):
            told = draft.told._replace(roles={**draft.told.roles, **roles})
            yield from (each for each in ranked(draft.retold(told))[:1] if isinstance(each, Candidate))


def _reread(draft: Draft, choices: MazeChoices) -> MazeReading | None:
    """The winner if some choices are made after what the user has said."""
    told = draft.told
    notation = told.notation if told.climb is not None else choices.get("notation", told.notation)
    ends = choices.get("start", told.ends[0]), choices.get("goal", told.ends[1])
    told = told._replace(roles={**told.roles, **choices.get("roles", {})}, notation=notation, ends=ends)
    best = next(iter(ranked(draft.retold(told))), None)
    return plain_reading(best) if isinstance(best, Candidate) else None


def _ends(candidate: Candidate) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    return candidate.maze.starts, candidate.maze.goals


def _choices(best: Candidate, other: Candidate) -> MazeChoices | None:
    """What a user would say to get a rival's walls and marks. There is no way to ask for another cut."""
    if other.maze.size != best.maze.size or not other.plan.legend:
        return MazeChoices() if other.plan is best.plan else None
    recast, twins = _recast(best, other), other.marks and other.marks["start"] == other.marks["goal"]
    plain = [
        e._replace(role="floor") if twins and e.role in END_ROLES else e
        for e in _legend(other)
        if e.cost is None
    ]
    if other.plan.notation == "costs":
        return {"notation": "costs", "roles": {e.glyph: e.meaning for e in plain if e.meaning != "floor"}}
    roles = {entry.glyph: entry.meaning for entry in plain if entry.known or entry.glyph in recast}
    numeric = any(map(str.isdigit, roles)) or other.plan.notation != best.plan.notation
    return {"roles": roles, "notation": other.plan.notation} if numeric else {"roles": roles}


def _other_walls(best: Candidate, other: Candidate) -> tuple[str, list[Doubt]]:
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
        phrases = ROLE_PHRASES | ({} if "key" in roles.values() else {"door": "a door with no key"})
        by_role = {role: [_name(g) for g in roles if roles[g] == role] for role in roles.values()}
        label = " and ".join(
            f"{'each of ' * bool(names[1:])}{', '.join(names)} is {phrases.get(role, role)}"
            for role, names in by_role.items()
        )
    if other.maze.squares == best.maze.squares and other.maze.rules != best.maze.rules:
        if (
            _ends(other) != _ends(best)
            and not {*END_ROLES} & {*roles.values()}
            and other.ends[1].source != "last"
        ):
            label = " and ".join(filter(None, (label, _other_ends(best, other)[0])))
        return label or f"it is read as {other.plan.title}", ["rules"]
    return label or f"it is read as {other.plan.title}", ["walls" if same_notation and roles else "notation"]


def _other_ends(best: Candidate, other: Candidate) -> tuple[str, list[Doubt]]:
    """The same for a rival that has only other ends."""
    parts: list[Doubt] = ["start", "goal"]
    pairs = zip(parts, best.ends, other.ends, strict=True)
    moved = {part: _place(new) for part, old, new in pairs if new.cells != old.cells}
    label = " and ".join(f"the {part} is {name}" for part, name in moved.items())
    return "it runs from {} to {}".format(*moved.values()) if len(moved) > 1 else label, [*moved]


def _place(end: End) -> str:
    return "row {}, column {}".format(*end.cells[0]) if end.source == "stated" else end.name


def _name(glyph: str) -> str:
    """A glyph in a short label, where a number needs no quotes."""
    return glyph if glyph[-1].isdigit() else glyph_name(glyph)
