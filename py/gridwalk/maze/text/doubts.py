"""From the ranked candidates for one maze to its MazeReading, with its doubts and the rivals to offer.

A rival is a runner-up whose score is close, or the best reading with other roles for glyphs of unknown
meaning.
"""

from collections.abc import Iterator
from functools import partial
from math import dist

from gridwalk.judge import score
from gridwalk.maze.glyphs import EXPORTED_ROUTE_GLYPHS, MAX_MARK_COUNT, POSSIBLE_ROLES
from gridwalk.maze.legend import END_ROLES, LegendEntry, Role, Roles, RuleRole, glyph_name
from gridwalk.maze.model import WALL, Cell
from gridwalk.maze.reading import Doubt, DrawnRoute, End, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.sentence import ROLE_PHRASES
from gridwalk.maze.text.candidates import (
    has_thick_wall,
    is_tiny_binary,
    reversed_if_arbitrary,
)
from gridwalk.maze.text.clues import (
    CHOSEN_IN_WALL,
    DOUBT_MARGIN,
    NO_ROUTE,
    ODD_COUNTING,
    OFFER_MARGIN,
    STATED_UNUSED,
)
from gridwalk.maze.text.notations.lookalikes import may_be_edge_list
from gridwalk.maze.text.proposals import MazeCandidate, MazeInput, Refusal, WallProposal
from gridwalk.maze.text.ranking import ScoredText, rank_readings
from gridwalk.maze.text.rule_signs import rule_rivals_if_likely
from gridwalk.maze.text.square_cells import ROUTE_GLYPH

USUAL_ROUTE_GLYPHS = (*EXPORTED_ROUTE_GLYPHS, "🟡", "8")  # also in wide text, and among numbers
MAX_GLYPHS_TRIED = 3  # glyphs of unknown meaning that are tried in other roles
MAX_COLLECTED = 15  # cells tried as things to collect: with more, the best order is too slow to find unasked
MAX_SQUARES_WITH_RULES = 100_000  # squares of a maze in which unknown glyphs are tried as rules
MAX_CHANCE_SQUARES = 100  # squares, in which scattered obstacles may happen to form a corridor
DOOR_SIGNS = "+/"  # glyphs that may be doors, besides capitals


def reading_with_doubts(scored: ScoredText) -> MazeReading:
    """The best reading of some rows, with what is in doubt and a function that gives its rivals."""
    (best, *rest), source = scored.ranking, scored.source
    assert isinstance(best, MazeCandidate)
    best = _with_exported_route_known(best, source.notes.has_route_line())
    reading = candidate_reading(best)
    close = [other for other in rest if _score_gap(other, best) < DOUBT_MARGIN]
    disputed = {
        glyph for other in close if isinstance(other, MazeCandidate) for glyph in _changed_roles(best, other)
    }
    legend = [entry._replace(guessed=entry.glyph in disputed or not entry.known) for entry in reading.legend]
    ignored = best.clues.get(STATED_UNUSED)
    hidden = best.ends[0].source == "corner" and source.notes.hides_ends(best.maze.size)
    is_end_amiss = any(_ends_in_walls(other) > _ends_in_walls(best) for other in close)
    signs: dict[Doubt, object] = {
        "notation": best.proposal.is_guess
        or any(isinstance(other, Refusal) for other in close)
        or may_be_edge_list(source, best.maze.size),
        "walls": is_end_amiss
        or scored.is_overruled
        or (not source.priors.stated and _may_be_open_ground(best)),
        "rules": best.clues.get(POSSIBLE_ROLES) or any(_is_guessed_portal(entry, source) for entry in legend),
        "symbols": not all(entry.known for entry in legend),
        "start": (ignored or hidden) and reading.start.source != "mark",
        "goal": (ignored or hidden) and reading.goal.source != "mark",
    }
    doubts = frozenset(part for part, sign in signs.items() if sign)
    others = [
        other for other in rest if isinstance(other, MazeCandidate) and _score_gap(other, best) < OFFER_MARGIN
    ]
    rivals = partial(_find_rivals, best, others, source)
    is_stated = bool(source.options.notation or any(entry.glyph in source.priors.stated for entry in legend))
    return reading._replace(legend=legend, doubts=doubts, rivals=rivals, has_stated_roles=is_stated)


def _with_exported_route_known(candidate: MazeCandidate, has_route_line: bool) -> MazeCandidate:
    """The candidate in which floor that an export has drawn as its route counts as understood.

    That takes a line of directions beside the maze, or a lone glyph that joins the start to the goal.
    """
    cells_of, ends = candidate.proposal.cells_of, [cell for end in candidate.ends for cell in end.cells]

    def is_route(entry: LegendEntry) -> bool:
        """Whether an entry's glyph is the route."""
        if entry.glyph not in EXPORTED_ROUTE_GLYPHS or entry.role != "floor":
            return False
        cells = cells_of(entry.glyph) if cells_of and entry.count == 1 else []
        return has_route_line or any(all(dist(cell, end) <= 1 for end in ends) for cell in cells)

    legend = [entry._replace(known=True) if is_route(entry) else entry for entry in candidate.proposal.legend]
    return candidate._replace(proposal=candidate.proposal._replace(legend=legend))


def candidate_reading(candidate: MazeCandidate) -> MazeReading:
    """A candidate as a MazeReading, with no doubts or rivals."""
    proposal, maze, ends = candidate.proposal, candidate.maze, candidate.ends
    reading = MazeReading(
        maze, proposal.title, *ends, _legend_with_marks(candidate), notation_name=proposal.notation
    )
    drawn = _drawn_route(proposal, reading)
    return reading._replace(
        layout=lambda: proposal.layout, coordinates=proposal.coordinates, drawn_route=drawn
    )


def _drawn_route(proposal: WallProposal, reading: MazeReading) -> DrawnRoute | None:
    """The glyph that may draw a route in a maze, if any: one that exports use, or that the notation saw.

    It must be plain floor. The only floor of a maze with no rules is just that, unless it is not understood.
    """
    floors = {e.glyph: e for e in reading.legend if e.meaning == "floor" and e.cost is None}
    walls = reading.walls
    usual = USUAL_ROUTE_GLYPHS if len(floors) == 2 and not walls.weights else ROUTE_GLYPH
    glyph = min(floors.keys() & {*usual}, key=lambda g: (floors[g].count, g), default=proposal.route_glyph)
    if glyph not in floors or not proposal.cells_of:
        return None
    if len(floors) == 1 and floors[glyph].known and not walls.has_rules:
        return None
    is_seen = glyph == proposal.route_glyph or (walls.thin and glyph == ROUTE_GLYPH)
    return DrawnRoute(glyph, partial(proposal.cells_of, glyph), is_seen and floors[glyph].known)


def _score_gap(other: MazeCandidate | Refusal, best: MazeCandidate) -> float:
    """By how much another reading's score falls short of the best's."""
    return score(best.clues) - score(other.clues)


def _ends_in_walls(each: MazeCandidate | Refusal) -> float:
    """How many of the ends that the user set are not on floor in a reading."""
    return each.clues.get(CHOSEN_IN_WALL, 0)


def _legend_with_marks(candidate: MazeCandidate) -> list[LegendEntry]:
    """A candidate's legend, with the roles of start and goal given to the glyphs that mark them."""
    roles = {glyph: end for end in END_ROLES[::-1] for glyph in (candidate.marks or {}).get(end, ())}
    legend = candidate.proposal.legend
    return [e._replace(role=roles[e.glyph], known=True) if e.glyph in roles else e for e in legend]


def _changed_roles(best: MazeCandidate, other: MazeCandidate) -> dict[str, Role | RuleRole]:
    """The glyphs to which another candidate gives another role, with that role. Swapped ends do not count."""
    old, new = ({entry.glyph: entry.meaning for entry in _legend_with_marks(each)} for each in (best, other))
    return {g: role for g, role in new.items() if old.get(g, role) != role and {old[g], role} != {*END_ROLES}}


def _find_rivals(best: MazeCandidate, others: list[MazeCandidate], source: MazeInput) -> list[RivalReading]:
    """The other readings of a maze that may be offered beside the `best`, without repeats.

    In order, they are: unknown glyphs as portals, keys or things to collect; the runners-up in `others`; the
    ends swapped; doubtful glyphs changed between wall and floor; and other rules, such as ice. Only a
    runner-up with a close score puts the best reading in doubt.
    """
    rivals: dict[object, RivalReading] = {
        _starts_and_goals(best): RivalReading(candidate_reading(best), "", None)
    }
    settled = all(other.proposal.walls is best.proposal.walls for other in others)
    likely, unlikely = (
        [*_best_under_roles(roles, source)] for roles in (_likely_roles(best, source), _flipped_roles(best))
    )
    for other in (*likely, *others, *reversed_if_arbitrary(best), *unlikely):
        same_walls = other.maze._replace(starts=best.maze.starts, goals=best.maze.goals) == best.maze
        identity: tuple[object, ...] = (other.proposal.notation, other.maze.squares, other.maze.rules)
        if other.maze.rules.are_directed:
            identity += _starts_and_goals(other)
        if (key := _starts_and_goals(other) if same_walls else identity) not in rivals:
            label, parts = (
                _describe_other_ends(best, other) if same_walls else _describe_other_walls(best, other)
            )
            margin = OFFER_MARGIN if _may_be_inverse(best, other) else DOUBT_MARGIN
            is_runner_up = not any(other is each for each in likely + unlikely)
            is_close = (
                is_runner_up and _score_gap(other, best) < margin and not _miscounts(other, best, source)
            )
            only_moves_ends = same_walls and settled and other.ends[1].source != "last"
            choices = MazeChoices() if only_moves_ends else _choices_for_rival(best, other)
            rival = RivalReading(
                candidate_reading(other), label, choices, frozenset(parts if is_close else ())
            )
            rivals[key] = rival._replace(
                is_reversed=same_walls and _starts_and_goals(other) == _starts_and_goals(best)[::-1]
            )
    found = [*list(rivals.values())[1:], *rule_rivals_if_likely(candidate_reading(best), source)]
    return [rival._replace(reread=partial(_reread, source)) for rival in found]


def _miscounts(other: MazeCandidate, best: MazeCandidate, source: MazeInput) -> bool:
    """Whether `other`, unlike `best`, counts positions in a way that the text, being an export, cannot."""
    is_odd = other.clues.get(ODD_COUNTING) and not best.clues.get(ODD_COUNTING)
    return bool(is_odd) and source.notes.has_route_line()


def _may_be_inverse(best: MazeCandidate, other: MazeCandidate) -> bool:
    """Whether `other` is `best` with wall and floor swapped, in a maze where that is plausible.

    The maze must have no costs, and be either a tiny one of 0 and 1 or one with no wall on its border.
    `other` must not have been found to lack a route.
    """
    roles = {*_changed_roles(best, other).values()}
    is_swap = roles == {"wall", "floor"} and not (other.clues.get(NO_ROUTE) or best.maze.weights)
    return is_swap and (is_tiny_binary(best) or WALL not in best.maze.ring())


def _may_be_open_ground(best: MazeCandidate) -> bool:
    """Whether what a reading takes for walls could instead be open floor round scattered obstacles.

    That is so for a small maze of 0 and 1 with a thick wall, whose ends are both just gaps in the border.
    """
    is_small = len(best.maze.squares) <= MAX_CHANCE_SQUARES
    has_doors = all(end.source == "door" for end in best.ends)
    return best.proposal.is_binary and has_doors and is_small and has_thick_wall(best.maze)


def _is_guessed_portal(entry: LegendEntry, source: MazeInput) -> bool:
    """Whether a glyph is read as a portal though neither the user nor the text's key says so."""
    return entry.rule == "portal" and entry.glyph not in source.priors.stated


def _likely_roles(best: MazeCandidate, source: MazeInput) -> Iterator[Roles]:
    """Sets of roles to try for the glyphs of unknown meaning: things to collect, portals, keys and doors."""
    unknown = [
        entry for entry in _legend_with_marks(best) if not entry.known or _is_guessed_portal(entry, source)
    ]
    unknown = [entry for entry in unknown if len(entry.glyph) == 1]
    if len(best.maze.squares) > MAX_SQUARES_WITH_RULES or best.proposal.cells_of is None:
        return
    if unknown[1:] and sum(entry.count for entry in unknown) <= MAX_COLLECTED:
        yield {entry.glyph: "collect" for entry in unknown}
    for glyph, _, count, *_ in unknown[:MAX_GLYPHS_TRIED]:
        is_doorlike = glyph.isupper() or glyph in DOOR_SIGNS
        if count == len(END_ROLES):
            yield {glyph: "portal"}
        if count <= MAX_COLLECTED:
            yield {glyph: "collect"}
        if is_doorlike and count <= MAX_MARK_COUNT:
            keys = [entry.glyph for entry in unknown if entry.count == 1 and entry.glyph != glyph]
            if keys:
                yield {keys[0]: "key", glyph: "door"}
            yield {glyph: "door"}


def _flipped_roles(best: MazeCandidate) -> Iterator[Roles]:
    """Sets of roles that each make one unknown glyph wall instead of floor, or floor instead of wall.

    Last, 0 and 1 are swapped in a maze of those whose ends were guessed or whose walls may be open ground.
    """
    legend, are_ends_guessed = _legend_with_marks(best), not all(end.sure for end in best.ends)
    for entry in [entry for entry in legend if not entry.known][:MAX_GLYPHS_TRIED]:
        yield {entry.glyph: "floor" if entry.role == "wall" else "wall"}
    if best.proposal.is_binary and (are_ends_guessed or _may_be_open_ground(best)):
        yield {entry.glyph: "floor" if entry.role == "wall" else "wall" for entry in legend}


def _best_under_roles(each_roles: Iterator[Roles], source: MazeInput) -> Iterator[MazeCandidate]:
    """Read the maze again with each set of roles added to the user's, and yield each best candidate.

    A set is passed over if the user or the text already gives one of its glyphs a role, or if it leads to a
    refusal.
    """
    for roles in each_roles:
        if source.priors.stated.keys().isdisjoint(roles):
            options = source.options._replace(roles={**source.options.roles, **roles})
            yield from (
                each
                for each in rank_readings(source.with_options(options))[:1]
                if isinstance(each, MazeCandidate)
            )


def _reread(source: MazeInput, choices: MazeChoices) -> MazeReading | None:
    """The best reading of the same rows with the roles, notation and ends in `choices` added to the options.

    It is None if the rows then make no maze.
    """
    options = source.options
    notation = options.notation if options.climb is not None else choices.get("notation", options.notation)
    ends = choices.get("start", options.ends[0]), choices.get("goal", options.ends[1])
    options = options._replace(
        roles={**options.roles, **choices.get("roles", {})}, notation=notation, ends=ends
    )
    best = next(iter(rank_readings(source.with_options(options))), None)
    return candidate_reading(best) if isinstance(best, MazeCandidate) else None


def _starts_and_goals(candidate: MazeCandidate) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """A candidate's start cells and goal cells."""
    return candidate.maze.starts, candidate.maze.goals


def _choices_for_rival(best: MazeCandidate, other: MazeCandidate) -> MazeChoices | None:
    """The options, `roles` and perhaps `notation`, that a user would give to get `other` and not `best`.

    If `other` has another size or no legend, no options can select it, and the result is None. It is empty
    instead if the two come from one proposal, and so differ only in their ends.
    """
    if other.maze.size != best.maze.size or not other.proposal.legend:
        return MazeChoices() if other.proposal.walls is best.proposal.walls else None
    changed, twins = _changed_roles(best, other), other.marks and other.marks["start"] == other.marks["goal"]
    plain = [
        e._replace(role="floor") if twins and e.role in END_ROLES else e
        for e in _legend_with_marks(other)
        if e.cost is None
    ]
    if other.proposal.notation == "costs":
        return {"notation": "costs", "roles": {e.glyph: e.meaning for e in plain if e.meaning != "floor"}}
    roles = {entry.glyph: entry.meaning for entry in plain if entry.known or entry.glyph in changed}
    numeric = any(map(str.isdigit, roles)) or other.proposal.notation != best.proposal.notation
    return {"roles": roles, "notation": other.proposal.notation} if numeric else {"roles": roles}


def _describe_other_walls(best: MazeCandidate, other: MazeCandidate) -> tuple[str, list[Doubt]]:
    """A clause that says how the walls or rules of `other` differ from those of `best`, and the doubt.

    An example is "0 is the path". The list holds the one part of the reading that this puts in doubt:
    "rules", "walls" or "notation".
    """
    roles, same_notation = _changed_roles(best, other), other.proposal.notation == best.proposal.notation
    walls, floors = (
        [_glyph_label(glyph) for glyph in roles if roles[glyph] == role] for role in ("wall", "floor")
    )
    if other.proposal.notation == "costs" and not same_notation:
        label = "the numbers are costs"
    elif walls and floors:
        label = f"{floors[0]} is the path"
    elif walls:
        label = f"{' and '.join(walls)} {'are' if walls[1:] else 'is'} wall"
    else:
        phrases = ROLE_PHRASES | ({} if "key" in roles.values() else {"door": "a door with no key"})
        by_role = {role: [_glyph_label(g) for g in roles if roles[g] == role] for role in roles.values()}
        label = " and ".join(
            f"{'each of ' * bool(names[1:])}{', '.join(names)} is {phrases.get(role, role)}"
            for role, names in by_role.items()
        )
    if other.maze.squares == best.maze.squares and other.maze.rules != best.maze.rules:
        if (
            _starts_and_goals(other) != _starts_and_goals(best)
            and not {*END_ROLES} & {*roles.values()}
            and other.ends[1].source != "last"
        ):
            label = " and ".join(filter(None, (label, _describe_other_ends(best, other)[0])))
        doubt: Doubt = "rules"
    else:
        doubt = "walls" if same_notation and roles else "notation"
    return label or f"it is read as {other.proposal.title}", [doubt]


def _describe_other_ends(best: MazeCandidate, other: MazeCandidate) -> tuple[str, list[Doubt]]:
    """A clause that says where `other` has the ends that differ from those of `best`, and which they are.

    An example is `("the goal is the centre", ["goal"])`.
    """
    parts: list[Doubt] = ["start", "goal"]
    pairs = zip(parts, best.ends, other.ends, strict=True)
    moved = {part: _describe_end(new) for part, old, new in pairs if new.cells != old.cells}
    label = " and ".join(f"the {part} is {name}" for part, name in moved.items())
    return "it runs from {} to {}".format(*moved.values()) if len(moved) > 1 else label, [*moved]


def _describe_end(end: End) -> str:
    """An end in words: its row and column if the text states it, or else its name."""
    return "row {}, column {}".format(*end.cells[0]) if end.source == "stated" else end.name


def _glyph_label(glyph: str) -> str:
    """A glyph as a short label names it, where a number needs no quotes."""
    return glyph if glyph[-1].isdigit() else glyph_name(glyph)
