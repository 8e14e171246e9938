"""Reading the rules of a text maze, such as keys, portals and storeys.

`maze.text.rule_signs` loads this late. A notation's proposals gain the rules that the user or the notes
state, and more are proposed for guessed rules.
"""

from collections.abc import Iterator
from copy import copy

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import GlyphPriors
from gridwalk.maze.legend import Roles
from gridwalk.maze.text.clues import FAULTY
from gridwalk.maze.text.proposals import MazeInput, Notation, Refusal, WallProposal
from gridwalk.maze.text.rules.clues import STOREYS
from gridwalk.maze.text.rules.guesses import RoleGuess, guess_roles, rule_rivals
from gridwalk.maze.text.rules.heights import propose_heights
from gridwalk.maze.text.rules.labels import propose_labels
from gridwalk.maze.text.rules.legend import with_rules
from gridwalk.maze.text.rules.stated import flat_roles_in, roles_in, settings_in
from gridwalk.maze.text.rules.storeys import find_storeys, place_side_by_side

__all__ = [
    "apply_rules",
    "find_storeys",
    "flat_roles_in",
    "propose_heights",
    "propose_labels",
    "roles_in",
    "rule_rivals",
    "settings_in",
]

MAX_POSSIBLE_MARKS = 4  # rare glyphs that have no role, the ends among them
MAX_MARKS_SHARE = 0.2  # the share of the cells that rare glyphs with no role may fill


def apply_rules(
    proposals: list[WallProposal | Refusal],
    with_signs: list[WallProposal | Refusal],
    notation: Notation,
    source: MazeInput,
) -> Iterator[WallProposal | Refusal]:
    """Yield a notation's `proposals` with the stated rules applied, then more under guessed rules.

    `with_signs` are those of the proposals whose glyphs hint at rules, such as keys or portals. For each
    guess at their glyphs' roles, the notation reads the rows again as if the user had given those roles. A
    proposal to which a stated rule cannot apply becomes a refusal, or is dropped if it looks like prose.
    """
    storeys = source.maze_text.storeys
    keyed = roles_in(source.notes.text) if storeys > 1 else {}
    if keyed.keys() - source.priors.stated.keys():  # roles that the key gives only to storeys
        source = _assume_roles(source, keyed)
        proposals = list(notation.propose(source))
        with_signs = proposals if with_signs else []
    for proposal in proposals:
        result = _apply_stated_rules(proposal, source) if isinstance(proposal, WallProposal) else proposal
        if not (isinstance(result, Refusal) and isinstance(proposal, WallProposal) and _is_prose(proposal)):
            yield result
    tried: list[RoleGuess] = []
    by_split = {proposal.cells_of: proposal for proposal in with_signs if isinstance(proposal, WallProposal)}
    for guess in (
        guess for proposal in by_split.values() for guess in guess_roles(proposal, source.priors, storeys)
    ):
        if guess not in tried:
            tried.append(guess)
            yield from _propose_with_guess(guess, notation, _assume_roles(source, guess.roles))


def _assume_roles(source: MazeInput, roles: Roles) -> MazeInput:
    """A copy of the input in which some roles are fixed, for the glyphs that have no stated role."""
    assumed, stated = copy(source), source.priors.stated
    unstated = {glyph: role for glyph, role in roles.items() if glyph not in stated}
    assumed.priors = GlyphPriors({**unstated, **source.priors.fixed}, stated, source.priors.marks)
    return assumed


def _propose_with_guess(guess: RoleGuess, notation: Notation, source: MazeInput) -> Iterator[WallProposal]:
    """A notation's proposals for rows whose glyphs have guessed roles, with the guess's clues added.

    `source` must already have the guess's roles fixed. A proposal is left out if its rules cannot apply, or
    if it has so many rare glyphs that it looks like prose.
    """
    for proposal in notation.propose(source):
        if isinstance(proposal, WallProposal) and proposal.legend:
            title = guess.title if guess.title and notation.name == "blocks" else proposal.title
            possible_marks = [glyph for glyph in proposal.possible_marks if glyph not in guess.roles]
            proposal = proposal._replace(
                title=title, possible_marks=possible_marks, clues={**proposal.clues, **guess.clues}
            )
            under_rules = _apply_stated_rules(proposal, source)
            if isinstance(under_rules, WallProposal) and not _is_prose(under_rules):
                yield under_rules


def _apply_stated_rules(proposal: WallProposal, source: MazeInput) -> WallProposal | Refusal:
    """A proposal with its storeys and the rules of its legend and notes; or a refusal if one cannot apply."""
    try:
        if source.maze_text.storeys > 1:
            proposal = place_side_by_side(proposal, source.maze_text, source.notes.text)
            proposal = proposal._replace(clues={**proposal.clues, STOREYS: 1})
        return with_rules(proposal, source)
    except PuzzleError as error:
        return Refusal(str(error), {**proposal.clues, FAULTY: 1})


def _is_prose(proposal: WallProposal) -> bool:
    """Whether a grid has so many rare glyphs that it is more likely ordinary text than a maze with rules.

    That takes more than four different ones, which together fill over a fifth of the cells.
    """
    counts = {entry.glyph: entry.count for entry in proposal.legend}
    rare = [counts[glyph] for glyph in proposal.possible_marks if glyph in counts]
    return len(rare) > MAX_POSSIBLE_MARKS and sum(rare) > MAX_MARKS_SHARE * sum(counts.values())
