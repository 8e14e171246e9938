"""Cheap tests for signs of a rule in a text, each of which calls `maze.text.rules` only if it finds one.

That package is a download of its own, so a plain maze must be read without importing it.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from gridwalk import lazy
from gridwalk.maze.glyphs import DEFAULT_PRIORS, is_stroke
from gridwalk.maze.legend import Roles
from gridwalk.maze.reading import MazeReading, RivalReading
from gridwalk.maze.rules import mentions_rule
from gridwalk.maze.text.proposals import MazeInput, MazeReadOptions, Notation, Refusal, WallProposal
from gridwalk.maze.text.segmentation import LocatedTexts
from gridwalk.maze.text.square_cells import ROUTE_GLYPH

HEIGHT_GLYPHS = "abcdefghijklmnopqrstuvwxyzSE"
MAX_PLAIN_GLYPHS = 4  # wall, floor and two marks
GAME_GLYPHS = ("%P.", "#P. ", "1PCE", "@aA")  # the fewest glyphs of Pacman, so_long and keys to collect

THREE_SIZES = r"(?m)^[ \t]*\d+[ \t,x×]+\d+[ \t,x×]+\d+[ \t]*$"
NEXT_GRID = r"\n(?:\n+\S|[-=LF/]|\d\d?\n)|][\s\]]*,\s*\[\s*[\[\"']"  # a gap, a divider, a title or an array
START_MARKS = "SsABP@"
MAX_UNDECLARED_LENGTH = 100_000  # characters: in a longer text, only a header or the user makes storeys
MAX_NOTES_LENGTH = 2000  # characters at the end of a text that are searched for "storeys ="
MAX_STOREY_RATIO = 3  # how many times longer a storey can be than another, with the notes that touch it
MAX_HEADER_LENGTH = 40  # characters, among which a header stands
KEY_LINE = r"(?m)^.{0,40}[=:-] ?[A-Za-z]{3}.*\n?"  # such as "S = start"


_may_state_rule = lru_cache(maxsize=128)(mentions_rule)  # in code, a line is in the notes of several runs


def lines_about_rules(notes: str) -> str:
    """The lines of some notes that have a word which could state a rule, joined by line ends."""
    return "\n".join([line for line in notes.split("\n") if line and _may_state_rule(line)])


def keyed_rules(notes: str) -> Roles:
    """By glyph, the special roles that a legend beside a maze gives.

    For example, `T = teleporter` gives T the role "portal". Roles that need storeys are left out, as the
    maze may have none: `apply_rules` adds them.
    """
    return lazy.rule_reader.flat_roles_in(notes) if mentions_rule(notes) else {}


def states_rule(line: str, meanings: Mapping[str, str]) -> bool:
    """Whether a line gives a rule for the whole maze, or for a glyph. `meanings` has their roles."""
    if not mentions_rule(line):
        return False
    reader = lazy.rule_reader
    return bool(
        reader.settings_in(line)
        or meanings.keys() & reader.flat_roles_in(line, with_doors=True).keys()
        or meanings.items() & reader.roles_in(line).items()
    )


def propose_with_rules(notation: Notation, source: MazeInput) -> Iterator[WallProposal | Refusal]:
    """A notation's proposals for some rows, with rules such as keys, portals and storeys applied.

    Each proposal gets the rules that the user or the text states. Unless the user named a notation, more
    proposals follow for rules that the glyphs suggest.
    """
    if not (proposals := list(notation.propose(source))):
        return iter(proposals)
    is_stated = source.maze_text.storeys > 1 or source.mentions_rules or source.priors.has_rules
    may_guess = not source.options.notation and notation.propose is not propose_heights_if_likely
    with_signs = [proposal for proposal in proposals if may_guess and _may_show_rules(proposal)]
    if not (is_stated or with_signs):
        return iter(proposals)
    return lazy.rule_reader.apply_rules(proposals, with_signs, notation, source)


def _may_show_rules(proposal: WallProposal | Refusal) -> bool:
    """Whether a proposal's glyphs hint at rules such as keys or portals, so that guessing is worthwhile.

    They do if some are rare and there are more kinds than a wall, a floor and two marks, or if they include
    the glyphs of a known game such as Pacman.
    """
    if isinstance(proposal, Refusal):
        return False
    glyphs = [entry.glyph for entry in proposal.legend]
    wall_scores = [DEFAULT_PRIORS.wall_score(glyph) for glyph in glyphs if glyph != ROUTE_GLYPH]
    if (
        ROUTE_GLYPH in glyphs
        and ROUTE_GLYPH not in proposal.possible_marks
        and min(wall_scores, default=0) < 0 < max(wall_scores)
    ):
        glyphs.remove(ROUTE_GLYPH)  # a route, beside a wall and a floor, as in every answer that is read back
    kinds = {
        "-" if is_stroke(glyph) else "2" if glyph.isdigit() and glyph > "3" else glyph for glyph in glyphs
    }
    return bool(proposal.possible_marks and len(kinds) > MAX_PLAIN_GLYPHS) or any(
        {*game} <= kinds for game in GAME_GLYPHS
    )


def propose_heights_if_likely(source: MazeInput) -> Iterator[WallProposal]:
    """The proposals of the "heights" notation, if it is asked for, a rule is named or a row is letters."""
    row = source.maze_text.rows[len(source.maze_text.rows) // 2]
    if source.options.notation or source.mentions_rules or not row.strip(HEIGHT_GLYPHS):
        yield from lazy.rule_reader.propose_heights(source)


def propose_labels_if_likely(source: MazeInput) -> Iterator[WallProposal]:
    """The proposals of the "labels" notation, if there is a Z that could be part of the goal's label ZZ."""
    if any("Z" in row for row in source.maze_text.rows):
        yield from lazy.rule_reader.propose_labels(source)


def rule_rivals_if_likely(reading: MazeReading, source: MazeInput) -> Iterator[RivalReading]:
    """Rival readings of a maze under other rules: with its floor as ice, or with nothing to collect.

    They are looked for only if the maze has rules, the text beside it mentions one, or it has rocks (0, O or
    o) on a floor of dots, as an ice puzzle does.
    """
    roles = {entry.glyph: entry.role for entry in reading.legend}
    has_rocks = roles.get(".") == "floor" and "wall" in map(roles.get, "0Oo")
    if has_rocks or reading.walls.has_rules or source.mentions_rules:
        yield from lazy.rule_reader.rule_rivals(reading, source)


def find_storeys_if_likely(text: str, options: MazeReadOptions) -> LocatedTexts:
    """The mazes of several storeys in a text, if the user asks for storeys or the text has a sign of them."""
    if not (options.levels if options.levels is not None else _may_be_storeys(text)):
        return []
    return lazy.rule_reader.find_storeys(text, bool(options.levels))


def _may_be_storeys(text: str) -> bool:
    """A cheap test of whether a text could hold a maze of several storeys.

    It passes if the text begins with three sizes or has "storeys =" near its end. It also passes if a start
    mark such as S occurs just once, not counting a key, and two parts of the text are similar in length.
    """
    if re.search(THREE_SIZES, text[:MAX_HEADER_LENGTH]) or "storeys =" in text[-MAX_NOTES_LENGTH:]:
        return True
    if len(text) >= MAX_UNDECLARED_LENGTH:
        return False
    return any(map(_has_one_start_in_like_parts, {text, re.sub(KEY_LINE, "", text)}))


def _has_one_start_in_like_parts(text: str) -> bool:
    """Whether a start mark occurs just once in a text, and two of the text's parts are similar in length."""
    has_lone_start = any(text.find(mark) == text.rfind(mark) >= 0 for mark in START_MARKS)
    lengths = sorted(map(len, re.split(NEXT_GRID, text))) if has_lone_start else []
    return any(longer < MAX_STOREY_RATIO * shorter for shorter, longer in pairwise(lengths))
