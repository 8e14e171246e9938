"""Reading rules. Each notation's plans gain the rules that are given, and more are proposed beside them."""

from collections.abc import Iterator
from copy import copy

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import Glossary
from gridwalk.maze.legend import Roles
from gridwalk.maze.text.clues import FAULTY
from gridwalk.maze.text.draft import Draft, Notation, Plan, Refusal
from gridwalk.maze.text.rules.clues import STOREYS
from gridwalk.maze.text.rules.guesses import Guess, guesses
from gridwalk.maze.text.rules.legend import with_rules
from gridwalk.maze.text.rules.side_by_side import side_by_side

MOST_SPARE = 4  # rare glyphs that have no role, the ends among them
MOST_SPARE_CELLS = 0.2  # their share of the cells


def ruled(
    plans: list[Plan | Refusal], suggestive: list[Plan | Refusal], notation: Notation, draft: Draft
) -> Iterator[Plan | Refusal]:
    """A notation's plans; then its plans for each guess that they suggest, as if the user had said it."""
    for plan in plans:
        result = _under_rules(plan, draft) if isinstance(plan, Plan) else plan
        if not (isinstance(result, Refusal) and isinstance(plan, Plan) and _is_prose(plan)):
            yield result
    tried: list[Guess] = []
    by_cut = {plan.cells_of: plan for plan in suggestive if isinstance(plan, Plan)}
    for guess in (guess for plan in by_cut.values() for guess in guesses(plan, draft.glossary)):
        if guess not in tried:
            tried.append(guess)
            yield from _guessed(guess, notation, _assuming(draft, guess.roles))


def _assuming(draft: Draft, roles: Roles) -> Draft:
    """A draft as if the user had given some more roles, where nothing else gives one."""
    twin, said = copy(draft), draft.glossary.said
    unsaid = {glyph: role for glyph, role in roles.items() if glyph not in said}
    twin.glossary = Glossary({**unsaid, **draft.glossary.told}, said, draft.glossary.marks)
    return twin


def _guessed(guess: Guess, notation: Notation, draft: Draft) -> Iterator[Plan]:
    """The plans of a guess, if it explains enough and its rules can apply."""
    for plan in notation.propose(draft):
        if isinstance(plan, Plan) and plan.legend:
            title = guess.title if guess.title and notation.name == "blocks" else plan.title
            spare = [glyph for glyph in plan.spare if glyph not in guess.roles]
            plan = plan._replace(title=title, spare=spare, clues={**plan.clues, **guess.clues})
            if isinstance(under_rules := _under_rules(plan, draft), Plan) and not _is_prose(under_rules):
                yield under_rules


def _under_rules(plan: Plan, draft: Draft) -> Plan | Refusal:
    """A plan under the rules of its sheet, its legend and its notes; or why one of them cannot apply."""
    try:
        if draft.sheet.storeys > 1:
            plan = side_by_side(plan, draft.sheet.storeys, draft.notes.text)
            plan = plan._replace(clues={**plan.clues, STOREYS: 1})
        return with_rules(plan, draft)
    except PuzzleError as error:
        return Refusal(str(error), {**plan.clues, FAULTY: 1})


def _is_prose(plan: Plan) -> bool:
    """Whether many odd glyphs fill much of a sheet. There, letters pair up or stand alone only by chance."""
    counts = {entry.glyph: entry.count for entry in plan.legend}
    spare = [counts[glyph] for glyph in plan.spare if glyph in counts]
    return len(spare) > MOST_SPARE and sum(spare) > MOST_SPARE_CELLS * sum(counts.values())
