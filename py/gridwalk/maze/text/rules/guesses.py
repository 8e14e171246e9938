"""The roles that a maze's glyphs suggest. Each guess has its own clues, and the judge decides."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, combinations
from math import dist
from string import ascii_letters, digits
from typing import NamedTuple

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import CUSTOM, FEW, FIRM, USUAL, Glossary, is_stroke
from gridwalk.maze.legend import END_ROLES, Role, RuleRole
from gridwalk.maze.text.draft import Plan
from gridwalk.maze.text.marks import if_no_end
from gridwalk.maze.text.rules import clues
from gridwalk.maze.text.rules.legend import PAIR, WAYS, CellsOf

Counts = Mapping[str, int]  # by glyph
Roles = dict[str, Role | RuleRole | float]

FEWEST_OF_GROUND = 3  # cells of one wall or floor: with fewer, a sheet is a line of code or prose
MOST_ENEMIES = 2  # other glyphs that a so_long map may hold
MOST_OF_A_LETTER = 12  # cells of one door
MOST_LETTERED = 0.6  # the share of a maze's cells that can be keys and doors
END_LETTERS, GOAL_MARKS = "SEGF", "EGX$+*!>"
OTHER_MARKS = {*"XT$*!@+23"}
PORTAL_MARKS = "TPOtpo@*"
FEWEST_STOPS = 4  # digits: fewer are a code for floor and ends


class Guess(NamedTuple):
    """Roles, and what speaks for them."""

    roles: Roles
    clues: Clues
    title: str = ""  # if they make it a notation of its own


class Census(NamedTuple):
    """What there is to guess from."""

    glyphs: Counts
    free: Counts  # those that nobody has given a role
    said: set[object]  # the roles that have been given
    cells_of: CellsOf

    def given(self, roles: Roles) -> "Census":
        """What is left once some more roles are given."""
        free = {glyph: count for glyph, count in self.free.items() if glyph not in roles}
        return self._replace(free=free, said=self.said | {*roles.values()})

    @property
    def has_ends(self) -> bool:
        """Whether there is a role or a mark for each end: a likely one, or any rare sign."""
        signs = {
            g: count for g, count in self.free.items() if not g.isalpha() and abs(CUSTOM.wallness(g)) < FIRM
        }
        marks = [g for g, count in self.free.items() if count == 1 and (is_likely_mark(g) or g in signs)]
        has_twins = len(END_ROLES) in signs.values()
        return len(marks) + len(self.said & {*END_ROLES}) >= len(END_ROLES) or (has_twins and not marks)


def is_likely_mark(glyph: str) -> bool:
    """Whether a glyph that stands once is likely to mark an end."""
    return CUSTOM.is_usual_mark(glyph) or glyph in OTHER_MARKS


def guesses(plan: Plan, glossary: Glossary) -> Iterator[Guess]:
    """Each rule that a plan's glyphs show; each again with any arrows; and all again with portals."""
    glyphs = {entry.glyph: entry.count for entry in plan.legend}
    ground = [
        n for glyph, n in glyphs.items() if glyph.strip() and (not glyph.isalpha() or CUSTOM.wallness(glyph))
    ]
    if max(ground, default=0) < FEWEST_OF_GROUND:
        return iter(())
    census = Census(glyphs, glyphs, set(), plan.cells_of or (lambda _: []))
    census = census.given({glyph: role for glyph, role in glossary.said.items() if glyph in glyphs})
    games = (_so_long, _pacman, _dots, _numbered, _all_keys, _paired_letters, _key_and_door)
    found = [Guess({}, {}), *(guess for game in games for guess in game(census))]
    for rule in _arrows, _twins:
        found += [_both(guess, more) for guess in found for more in rule(census.given(guess.roles))]
    return iter(found[1:])


def _both(guess: Guess, more: Guess) -> Guess:
    return Guess(more.roles | guess.roles, {**guess.clues, **more.clues}, guess.title)


def _so_long(census: Census) -> Iterator[Guess]:
    """42's so_long: collect every C, and leave by the E. Any other letter is an enemy."""
    others = census.glyphs.keys() - {*"01PCE "}
    if "C" in census.free and census.glyphs.keys() >= {*"1PE"} and len(others) <= MOST_ENEMIES:
        roles: Roles = {"1": "wall", "0": "floor", "P": "start", "E": "goal", "C": "collect"}
        yield Guess(roles, {clues.SO_LONG: 1}, "a so_long map")


def _pacman(census: Census) -> Iterator[Guess]:
    """Pacman eats every dot, and a lone one is his goal. Capsules and ghosts are floor."""
    glyphs = census.glyphs
    dots_are_floor = glyphs.keys().isdisjoint(" -_") and 1 in (glyphs.get("G"), glyphs.get("E"))
    if glyphs.keys() >= {*"%P."} and not dots_are_floor:
        roles: Roles = {"%": "wall", "P": "start", **dict.fromkeys(" -_oG", "floor")}
        if "." in census.free and "goal" in census.said:
            return
        if glyphs["."] == 1 or "goal" in census.said:
            yield Guess(roles | {".": "goal"}, {clues.PACMAN: 1}, "a Pacman layout")
        elif "." in census.free and "E" not in glyphs:
            yield Guess(roles | {".": "collect"}, {clues.MANY_DOTS: 1}, "a Pacman layout")


def _dots(census: Census) -> Iterator[Guess]:
    """A P among dots and spaces, with no other mark, may be Pacman within other walls."""
    if census.glyphs.keys() == {*"#P. "} and census.free.get(".", 0) > 1 and census.glyphs["P"] == 1:
        yield Guess({"P": "start", ".": "collect"}, {clues.LIKE_PACMAN: 1})


def _numbered(census: Census) -> Iterator[Guess]:
    """From the 0, visit every other digit."""
    stops = sorted(glyph for glyph in census.free if glyph.isdigit())
    are_counted = "".join(stops) == digits[: len(stops)] and all(census.free[stop] == 1 for stop in stops)
    if (
        are_counted
        and len(stops) >= FEWEST_STOPS
        and not census.given(dict.fromkeys(stops, "floor")).has_ends
    ):
        yield Guess({**dict.fromkeys(stops, "collect"), "0": "start"}, {clues.NUMBERED_STOPS: 1})


def _letters(census: Census) -> tuple[list[str], list[str]]:
    """The small letters that are rare enough for keys, and the capitals; none in a maze made of letters."""
    letters = {glyph: count for glyph, count in census.free.items() if glyph in {*ascii_letters}}
    rare = {glyph: count for glyph, count in letters.items() if count <= MOST_OF_A_LETTER}
    if sum(rare.values()) > MOST_LETTERED * sum(census.glyphs.values()):
        return [], []
    return sorted(g for g in rare if g.islower() and rare[g] <= FEW), sorted(filter(str.isupper, rare))


def _all_keys(census: Census) -> Iterator[Guess]:
    """From an @, with no goal, every key is to be collected. A capital with no key stays locked."""
    keys, capitals = _letters(census)
    keyless = [capital for capital in capitals if capital.lower() not in keys]
    has_goal = "goal" in census.said or any(
        census.free.get(mark) == 1 for mark in GOAL_MARKS if mark not in capitals or mark in keyless
    )
    has_walls = any(CUSTOM.wallness(glyph) >= FIRM for glyph in census.glyphs)
    if 0 < census.glyphs.get("@", 0) <= FEW and "a" in keys and has_walls and not has_goal:
        roles: Roles = {"@": "start", **dict.fromkeys(keys, "key+collect"), **dict.fromkeys(keyless, "door")}
        yield Guess(roles, {clues.ALL_KEYS: 1 / census.glyphs["@"]})


def _paired_letters(census: Census) -> Iterator[Guess]:
    """Letters open their capitals; one pair counts only between marked ends. An S may yet be the start."""
    keys, capitals = _letters(census)
    paired = [capital for capital in capitals if capital.lower() in keys]
    ends = [capital for capital in paired if census.free[capital] == 1 and capital in END_LETTERS]
    for marks in chain(*(combinations(ends, count) for count in range(len(END_ROLES) + 1))):
        doors = [door for door in paired if door not in marks]
        roles: Roles = {key: "key" for key in keys if key.upper() in doors or _is_among(key, doors)}
        roles |= dict.fromkeys(doors, "door")
        if doors and (census.given(roles).has_ends or (doors[1:] and not ends and "@" not in census.glyphs)):
            yield Guess(roles, {clues.PAIRED_LETTERS: 1})


def _is_among(key: str, doors: list[str]) -> bool:
    """Whether a letter with no door of its own continues the run of those that have one."""
    is_next = any(abs(ord(key.upper()) - ord(door)) == 1 for door in doors)
    return is_next and key.upper() not in END_LETTERS


def _key_and_door(census: Census) -> Iterator[Guess]:
    """K for key and D for door, where other glyphs mark the ends."""
    for key, door in ("KD", "kD", "kd"):
        roles: Roles = {key: "key", door: "door"}
        is_lone = census.free.get(key) == 1 and key.swapcase() not in census.glyphs
        if is_lone and door in census.free and census.given(roles).has_ends:
            yield Guess(roles, {clues.KEY_AND_DOOR: 1})


def _arrows(census: Census) -> Iterator[Guess]:
    """Arrows are one-way where other glyphs mark the ends."""
    roles: Roles = {glyph: "one-way" for glyph in census.free if glyph in WAYS and glyph != "V"}
    if roles and census.given(roles).has_ends:
        yield Guess(roles, {clues.ARROWS: 1})


def _twins(census: Census) -> Iterator[Guess]:
    """Glyphs that stand exactly twice, apart, may be portals. As ends they are still unused."""
    twins = [
        glyph
        for glyph, count in census.free.items()
        if count == PAIR
        and not is_stroke(glyph)
        and (glyph in PORTAL_MARKS or abs(CUSTOM.wallness(glyph)) < USUAL)
        and len(cells := census.cells_of(glyph)) == PAIR
        and dist(*cells) >= PAIR
    ]
    if twins and census.given(dict.fromkeys(twins, "portal")).has_ends:
        unused = Counter(filter(None, (if_no_end(glyph, PAIR, CUSTOM) for glyph in twins)))
        seen = {clues.TWINS: 1, **unused}
        yield Guess(dict.fromkeys(twins, "portal"), seen)
