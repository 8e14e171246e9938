"""Reading rules. Each notation's plans gain the rules that are given, and more are proposed beside them."""

from collections.abc import Iterator
from copy import copy

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import Glossary
from gridwalk.maze.reading import Roles
from gridwalk.maze.rules.read.clues import STOREYS
from gridwalk.maze.rules.read.guesses import Guess, guesses
from gridwalk.maze.rules.read.legend import with_rules
from gridwalk.maze.rules.read.side_by_side import side_by_side
from gridwalk.maze.text.clues import FAULTY
from gridwalk.maze.text.draft import Draft, Notation, Plan, Refusal

MOST_SPARE = 6  # rare glyphs that a guess may leave, the ends among them: in prose, letters pair by chance


def ruled(
    plans: list[Plan | Refusal], suggestive: list[Plan | Refusal], notation: Notation, draft: Draft
) -> Iterator[Plan | Refusal]:
    """A notation's plans; then its plans for each guess that they suggest, as if the user had said it."""
    yield from (_under_rules(plan, draft) if isinstance(plan, Plan) else plan for plan in plans)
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
    twin.glossary = Glossary({**unsaid, **draft.glossary.told}, said)
    return twin


def _guessed(guess: Guess, notation: Notation, draft: Draft) -> Iterator[Plan]:
    """The plans of a guess, if it explains enough and its rules can apply."""
    for plan in notation.propose(draft):
        if isinstance(plan, Plan) and plan.legend:
            title = guess.title if guess.title and notation.name == "blocks" else plan.title
            spare = [glyph for glyph in plan.spare if glyph not in guess.roles]
            plan = plan._replace(title=title, spare=spare, clues={**plan.clues, **guess.clues})
            if len(spare) <= MOST_SPARE and isinstance(under_rules := _under_rules(plan, draft), Plan):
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
