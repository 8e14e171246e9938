"""Classifying an input as a maze, a letter puzzle, a word list or no puzzle, by weighted clues in log-odds.

text.py and picture.py gather the clues for each kind, and `choose_kind` compares their sums.
"""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from gridwalk.judge import Clues, score

PuzzleKind = Literal["maze", "words"]  # each has its solver
InputKind = Literal["maze", "words", "list", "none"]  # "list" is a word list with no board; "none", no puzzle

MAX_TIE_LEAD = 1.0  # the solver on screen wins if it trails by less than this
MIN_SURE_LEAD = 2.0  # a kind that leads by less than this is in doubt
MAX_OFFERED_LEAD = 4.0  # a kind that trails by less than this is offered
KIND_NAMES: dict[PuzzleKind, str] = {"maze": "a maze", "words": "a letter puzzle"}


class Identification(NamedTuple):
    """The likeliest kind of an input, whether that is sure, and any other kind of puzzle to offer."""

    kind: InputKind
    sure: bool = True
    other: PuzzleKind | None = None


def opposite_kind(kind: PuzzleKind) -> PuzzleKind:
    """The kind of puzzle that this one is not."""
    return "words" if kind == "maze" else "maze"


def choose_kind(
    clues: Mapping[PuzzleKind, Clues], readable: Collection[PuzzleKind], shown: PuzzleKind | None
) -> Identification:
    """Decide between a maze and a letter puzzle by the sums of their weighted clues.

    The higher score wins, but the kind is "none" if neither is above 0. `shown`, the kind whose solver is on
    screen, wins if it trails by less than MAX_TIE_LEAD. The loser is offered as `other` if it is within
    MAX_OFFERED_LEAD and is in `readable`, the kinds whose reader is known to find a puzzle. The result is
    unsure only if there is such an offer, and the lead is under MIN_SURE_LEAD.
    """
    scores = {kind: score(each) for kind, each in clues.items()}
    best = max(scores, key=lambda kind: scores[kind])
    if scores[best] <= 0:
        return Identification("none")
    lead = scores[best] - scores[opposite_kind(best)]
    if shown and lead < MAX_TIE_LEAD:
        best = shown
    if opposite_kind(best) not in readable or lead >= MAX_OFFERED_LEAD:
        return Identification(best)
    return Identification(best, lead >= MIN_SURE_LEAD, opposite_kind(best))
