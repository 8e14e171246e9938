"""Guessing a maze's rules from its glyphs: keys, things to collect, arrows, portals and known games.

`guess_roles` gives guesses that compete with the plain reading, each with its clues. `rule_rivals` gives
rules that a text cannot show, such as ice, which are only offered.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations
from math import dist
from string import ascii_letters, digits
from typing import NamedTuple

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import (
    DEFAULT_PRIORS,
    MAX_MARK_COUNT,
    POSSIBLE_ROLES,
    STRONG_SCORE,
    USUAL_SCORE,
    GlyphPriors,
    is_stroke,
)
from gridwalk.maze.legend import END_ROLES, Role, Roles, RuleRole, glyph_name
from gridwalk.maze.model import WALL, Position
from gridwalk.maze.reading import End, MazeReading, RivalReading
from gridwalk.maze.rules.combined import suggested_roles
from gridwalk.maze.rules.one_way import ARROW_DIRECTIONS
from gridwalk.maze.rules.portals import PORTAL_ENDS
from gridwalk.maze.text.candidates import unused_mark_clue
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.maze.text.rules import clues
from gridwalk.maze.text.rules.legend import CellsOf

Counts = Mapping[str, int]  # by glyph
GuessedRoles = dict[str, Role | RuleRole | float]

MIN_GROUND_CELLS = 3  # cells of one wall or floor: with fewer, the rows are a line of code or prose
MAX_ENEMIES = 2  # other glyphs that a so_long map may hold
MAX_DOOR_CELLS = 12  # cells of one door
MAX_LETTER_SHARE = 0.6  # the share of a maze's cells that can be keys and doors
END_LETTERS, GOAL_MARKS = "SEGF", "EGX$+*!>"
OTHER_MARKS = {*"XT$*!@+23"}
PORTAL_MARKS = "TPOtpo@*"
MIN_STOPS = 4  # digits: fewer are a code for floor and ends

ICE_WORDS = r"(?i)\b(?:ic[ey]|slid(?:e|es|ing)|roll(?:s|ing)?|ball)\b"
ROCKS = "0Oo"
MAX_ROCK_SHARE = 0.35  # the share of an ice puzzle's cells that may be wall


class RoleGuess(NamedTuple):
    """Guessed roles for some glyphs, with the clues for them."""

    roles: GuessedRoles
    clues: Clues
    title: str = ""  # if they make it a notation of its own


class GlyphCounts(NamedTuple):
    """How often each glyph of a maze occurs, and which glyphs still have no role."""

    glyphs: Counts
    free: Counts  # the counts of the glyphs that have no role yet
    stated: set[object]  # the roles that have been given
    cells_of: CellsOf

    def with_roles(self, roles: GuessedRoles) -> "GlyphCounts":
        """A copy in which the glyphs in `roles` are no longer `free`, and their roles are in `stated`."""
        free = {glyph: count for glyph, count in self.free.items() if glyph not in roles}
        return self._replace(free=free, stated=self.stated | {*roles.values()})

    @property
    def has_ends(self) -> bool:
        """Whether the maze has a start and a goal, among the stated roles and the glyphs with no role yet.

        A glyph can be an end if it occurs once, and is a likely mark or any non-letter that is not plainly
        wall or floor. If there is none, such a non-letter that occurs twice can be both ends.
        """
        signs = {
            g: count
            for g, count in self.free.items()
            if not g.isalpha() and abs(DEFAULT_PRIORS.wall_score(g)) < STRONG_SCORE
        }
        marks = [g for g, count in self.free.items() if count == 1 and (is_likely_mark(g) or g in signs)]
        has_twins = len(END_ROLES) in signs.values()
        return len(marks) + len(self.stated & {*END_ROLES}) >= len(END_ROLES) or (has_twins and not marks)


def is_likely_mark(glyph: str) -> bool:
    """Whether a glyph that stands once is likely to mark an end."""
    return DEFAULT_PRIORS.is_usual_mark(glyph) or glyph in OTHER_MARKS


def guess_roles(proposal: WallProposal, priors: GlyphPriors, storeys: int) -> Iterator[RoleGuess]:
    """Guesses at the special roles of a proposal's glyphs, each with the clues for it.

    There is one for each known game, or pattern of keys and doors, that the glyphs fit. Arrows as one-way
    cells, and then pairs of glyphs as portals, are guessed both alone and added to each earlier guess.
    All of that is done again on top of any roles that the rules themselves suggest. `priors` has the roles
    that are already stated, and the proposal has its `storeys` one under another.
    """
    glyphs = {entry.glyph: entry.count for entry in proposal.legend}
    ground = [
        n
        for glyph, n in glyphs.items()
        if glyph.strip() and (not glyph.isalpha() or DEFAULT_PRIORS.wall_score(glyph))
    ]
    if max(ground, default=0) < MIN_GROUND_CELLS:
        return iter(())
    counts = GlyphCounts(glyphs, glyphs, set(), proposal.cells_of or (lambda _: []))
    counts = counts.with_roles({glyph: role for glyph, role in priors.stated.items() if glyph in glyphs})
    games = (
        _guess_so_long,
        _guess_pacman,
        _guess_pacman_with_hashes,
        _guess_numbered_stops,
        _guess_collect_all_keys,
        _guess_paired_letters,
        _guess_key_and_door,
    )
    found = [RoleGuess({}, {}), *_guess_as_rules_suggest(counts, proposal, storeys)]
    found += [
        _combine(more, guess)
        for guess in found
        for game in games
        for more in game(counts.with_roles(guess.roles))
    ]
    for rule in _guess_arrows, _guess_portals:
        found += [_combine(guess, more) for guess in found for more in rule(counts.with_roles(guess.roles))]
    return iter(found[1:])


def _combine(guess: RoleGuess, more: RoleGuess) -> RoleGuess:
    """One guess with the roles and clues of two. Where they differ on a role, the first wins."""
    return RoleGuess(more.roles | guess.roles, {**guess.clues, **more.clues}, guess.title)


def _guess_as_rules_suggest(counts: GlyphCounts, proposal: WallProposal, storeys: int) -> Iterator[RoleGuess]:
    """The roles that `Rule.suggested_roles` gives to free glyphs, if others are left to mark the ends."""

    def positions_of(glyph: str) -> Sequence[Position]:
        """Where a glyph with no role stands: its row and column, after its storey if there are several."""
        cells = counts.cells_of(glyph) if glyph in counts.free else []
        if storeys == 1 or not cells:
            return cells
        height = max(proposal.walls().size[0] // storeys, 1)
        return [(*divmod(row, height), col) for row, col in cells]

    for roles, is_sure in suggested_roles(positions_of, storeys):
        if counts.with_roles({**roles}).has_ends:
            yield RoleGuess({**roles}, {clues.SHOWN_ROLES if is_sure else POSSIBLE_ROLES: 1})


def _guess_so_long(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles of a map for School 42's so_long, if the glyphs fit: collect every C, and leave by the E."""
    others = counts.glyphs.keys() - {*"01PCE "}
    if "C" in counts.free and counts.glyphs.keys() >= {*"1PE"} and len(others) <= MAX_ENEMIES:
        roles: GuessedRoles = {"1": "wall", "0": "floor", "P": "start", "E": "goal", "C": "collect"}
        yield RoleGuess(roles, {clues.SO_LONG: 1}, "a so_long map")


def _guess_pacman(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles of a Pacman layout, if the glyphs fit: collect every dot, or go to a lone one."""
    glyphs = counts.glyphs
    dots_are_floor = glyphs.keys().isdisjoint(" -_") and 1 in (glyphs.get("G"), glyphs.get("E"))
    if glyphs.keys() >= {*"%P."} and not dots_are_floor:
        roles: GuessedRoles = {"%": "wall", "P": "start", **dict.fromkeys(" -_oG", "floor")}
        if "." in counts.free and "goal" in counts.stated:
            return
        if glyphs["."] == 1 or "goal" in counts.stated:
            yield RoleGuess(roles | {".": "goal"}, {clues.PACMAN: 1}, "a Pacman layout")
        elif "." in counts.free and "E" not in glyphs:
            yield RoleGuess(roles | {".": "collect"}, {clues.MANY_DOTS: 1}, "a Pacman layout")


def _guess_pacman_with_hashes(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """Pacman's roles for a maze of just #, dots, spaces and one P: start at the P and collect the dots."""
    if counts.glyphs.keys() == {*"#P. "} and counts.free.get(".", 0) > 1 and counts.glyphs["P"] == 1:
        yield RoleGuess({"P": "start", ".": "collect"}, {clues.LIKE_PACMAN: 1})


def _guess_numbered_stops(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles for digits that count from 0, each once, with no other ends: from the 0, visit them all."""
    stops = sorted(glyph for glyph in counts.free if glyph.isdigit())
    are_counted = "".join(stops) == digits[: len(stops)] and all(counts.free[stop] == 1 for stop in stops)
    if (
        are_counted
        and len(stops) >= MIN_STOPS
        and not counts.with_roles(dict.fromkeys(stops, "floor")).has_ends
    ):
        yield RoleGuess({**dict.fromkeys(stops, "collect"), "0": "start"}, {clues.NUMBERED_STOPS: 1})


def _key_and_door_letters(counts: GlyphCounts) -> tuple[list[str], list[str]]:
    """The lower-case letters that are rare enough to be keys, and the capitals rare enough to be doors.

    Only letters with no role yet count. Both lists are sorted, and are empty if rare letters fill most of the
    maze.
    """
    letters = {glyph: count for glyph, count in counts.free.items() if glyph in {*ascii_letters}}
    rare = {glyph: count for glyph, count in letters.items() if count <= MAX_DOOR_CELLS}
    if sum(rare.values()) > MAX_LETTER_SHARE * sum(counts.glyphs.values()):
        return [], []
    keys = sorted(glyph for glyph in rare if glyph.islower() and rare[glyph] <= MAX_MARK_COUNT)
    return keys, sorted(filter(str.isupper, rare))


def _guess_collect_all_keys(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles for an @ and keys with no goal: collect every key. A capital with no key stays locked."""
    keys, capitals = _key_and_door_letters(counts)
    keyless = [capital for capital in capitals if capital.lower() not in keys]
    has_goal = "goal" in counts.stated or any(
        counts.free.get(mark) == 1 for mark in GOAL_MARKS if mark not in capitals or mark in keyless
    )
    has_walls = any(DEFAULT_PRIORS.wall_score(glyph) >= STRONG_SCORE for glyph in counts.glyphs)
    if 0 < counts.glyphs.get("@", 0) <= MAX_MARK_COUNT and "a" in keys and has_walls and not has_goal:
        roles: GuessedRoles = {
            "@": "start",
            **dict.fromkeys(keys, "key+collect"),
            **dict.fromkeys(keyless, "door"),
        }
        yield RoleGuess(roles, {clues.ALL_KEYS: 1 / counts.glyphs["@"]})


def _guess_paired_letters(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """Guesses in which each small letter is a key, and its capital is the door that it opens.

    A lone S, E, G or F may mark an end even if its small letter occurs too, so it is tried both ways.
    """
    keys, capitals = _key_and_door_letters(counts)
    paired = [capital for capital in capitals if capital.lower() in keys]
    ends = [capital for capital in paired if counts.free[capital] == 1 and capital in END_LETTERS]
    for marks in chain(*(combinations(ends, count) for count in range(len(END_ROLES) + 1))):
        doors = [door for door in paired if door not in marks]
        roles: GuessedRoles = {
            key: "key" for key in keys if key.upper() in doors or _is_next_to_a_door_letter(key, doors)
        }
        roles |= dict.fromkeys(doors, "door")
        if doors and (
            counts.with_roles(roles).has_ends or (doors[1:] and not ends and "@" not in counts.glyphs)
        ):
            yield RoleGuess(roles, {clues.PAIRED_LETTERS: 1})


def _is_next_to_a_door_letter(key: str, doors: list[str]) -> bool:
    """Whether a key's capital is next in the alphabet to one of `doors`, and is not S, E, G or F."""
    is_next = any(abs(ord(key.upper()) - ord(door)) == 1 for door in doors)
    return is_next and key.upper() not in END_LETTERS


def _guess_key_and_door(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles in which K is a key and D its door, if other glyphs mark the ends."""
    for key, door in ("KD", "kD", "kd"):
        roles: GuessedRoles = {key: "key", door: "door"}
        is_lone = counts.free.get(key) == 1 and key.swapcase() not in counts.glyphs
        if is_lone and door in counts.free and counts.with_roles(roles).has_ends:
            yield RoleGuess(roles, {clues.KEY_AND_DOOR: 1})


def _guess_arrows(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles in which arrows are one-way cells, if other glyphs mark the ends."""
    roles: GuessedRoles = {
        glyph: "one-way" for glyph in counts.free if glyph in ARROW_DIRECTIONS and glyph != "V"
    }
    if roles and counts.with_roles(roles).has_ends:
        yield RoleGuess(roles, {clues.ARROWS: 1})


def _guess_portals(counts: GlyphCounts) -> Iterator[RoleGuess]:
    """The roles in which glyphs found exactly twice, apart, are portals, if other glyphs mark the ends."""
    twins = [
        glyph
        for glyph, count in counts.free.items()
        if count == PORTAL_ENDS
        and not is_stroke(glyph)
        and (glyph in PORTAL_MARKS or abs(DEFAULT_PRIORS.wall_score(glyph)) < USUAL_SCORE)
        and len(cells := counts.cells_of(glyph)) == PORTAL_ENDS
        and dist(*cells) >= PORTAL_ENDS
    ]
    if twins and counts.with_roles(dict.fromkeys(twins, "portal")).has_ends:
        unused = Counter(
            filter(None, (unused_mark_clue(glyph, PORTAL_ENDS, DEFAULT_PRIORS) for glyph in twins))
        )
        evidence = {clues.TWINS: 1, **unused}
        yield RoleGuess(dict.fromkeys(twins, "portal"), evidence)


def rule_rivals(reading: MazeReading, source: MazeInput) -> Iterator[RivalReading]:
    """The maze under other plausible rules: with its floor as ice, and with nothing to collect."""
    walls, rules = reading.walls, reading.walls.rules
    if walls.moves == 4 and (_looks_like_ice(reading) or re.search(ICE_WORDS, source.notes.text)):
        iced = reading._replace(walls=walls._replace(moves="slide"))
        yield RivalReading(iced, "the floor is ice", {"moves": "slide"}, keeps_ends=True)
    if rules.collect and not rules.locks:
        yield _rival_without_collecting(reading)


def _looks_like_ice(reading: MazeReading) -> bool:
    """Whether round rocks lie scattered on open floor, between marked ends, as in a sliding puzzle."""
    walls, glyphs = reading.walls, [entry.glyph for entry in reading.legend if entry.role == "wall"]
    are_marked = reading.start.source == reading.goal.source == "mark"
    are_scattered = walls.squares.count(WALL) <= MAX_ROCK_SHARE * len(walls.squares) and not walls.weights
    return are_marked and are_scattered and any(glyph in ROCKS for glyph in glyphs)


def _rival_without_collecting(reading: MazeReading) -> RivalReading:
    """The rival reading of a maze in which its things to collect need not be collected.

    If the route would have ended at the last of them, the nearest one becomes the goal instead.
    """
    walls, entries = reading.walls, [entry for entry in reading.legend if entry.rule == "collect"]
    glyphs = [entry.glyph for entry in entries]
    bare = reading._replace(walls=walls._replace(rules=walls.rules._replace(collect=())))
    names = "thing" if glyphs[1:] else glyph_name(glyphs[0])
    ends = {entry.glyph: entry.role for entry in reading.legend if entry.role in END_ROLES}
    if reading.goal.source != "last":
        roles: Roles = {**ends, **dict.fromkeys(glyphs, "floor")}
        return RivalReading(bare, f"no {names} need be collected", {"roles": roles}, keeps_ends=True)
    nearest = bare._replace(goal=End(walls.rules.collect))
    roles = {**ends, **dict.fromkeys(glyphs, "goal")}
    return RivalReading(nearest, f"the nearest {names} is the goal", {"roles": roles}, keeps_ends=True)
