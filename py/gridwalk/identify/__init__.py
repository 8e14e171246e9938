"""What kind of puzzle something is. `text` and `picture` gather the clues, and `verdict_of` weighs them."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from gridwalk.judge import Clues, score

Solver = Literal["maze", "words"]
Kind = Literal["maze", "words", "list", "none"]  # a "list" is a word list with no board; "none" is no puzzle

TIE = 1.0  # the solver on screen wins if it trails by less than this
CLOSE = 2.0  # a kind that trails by less than this puts the winner in doubt
LIKELY = 4.0  # and by less than this, it is offered
NAMES: dict[Solver, str] = {"maze": "a maze", "words": "a letter puzzle"}


class Verdict(NamedTuple):
    """The likeliest kind, and the other solver if that could make sense of the puzzle too."""

    kind: Kind
    sure: bool = True
    other: Solver | None = None


def other_than(solver: Solver) -> Solver:
    """The solver that this one is not."""
    return "words" if solver == "maze" else "maze"


def verdict_of(clues: Mapping[Solver, Clues], readable: Collection[Solver], shown: Solver | None) -> Verdict:
    """The kind with the best clues, or "none" if neither scores above 0.

    `readable` has the kinds whose reader is known to find a puzzle. `shown` is the solver on screen.
    """
    scores = {solver: score(each) for solver, each in clues.items()}
    best = max(scores, key=lambda solver: scores[solver])
    if scores[best] <= 0:
        return Verdict("none")
    lead = scores[best] - scores[other_than(best)]
    if shown and lead < TIE:
        best = shown
    if other_than(best) not in readable or lead >= LIKELY:
        return Verdict(best)
    return Verdict(best, lead >= CLOSE, other_than(best))
