"""Choosing among readings of an input, by best-first branch and bound over log-odds scores.

A reader lists its clues in a table, each with a weight. A candidate's score is the weighted sum of the clues
that it has, as in a naive Bayes classifier. `best_first` finds the best candidates without building all.
"""

from collections.abc import Callable, Iterable, Mapping
from heapq import heappop, heappush
from itertools import count
from math import log
from typing import NamedTuple, Protocol, TypeVar


class Clue(NamedTuple):
    """A feature that a candidate may have: the words that describe it, and its weight in log-odds."""

    says: str
    weight: float  # about the natural logarithm of how much likelier it makes the candidate


Clues = Mapping[Clue, float]  # each with its value: from 0 to 1, or a count


class HasClues(Protocol):
    """Anything that can be scored by its clues."""

    @property
    def clues(self) -> Clues: ...


T = TypeVar("T", bound=HasClues)


def score(clues: Clues) -> float:
    """The log-odds score of some clues: the sum of each one's weight times its value."""
    return sum([clue.weight * value for clue, value in clues.items()])


def ramp(measure: float, none: float, full: float) -> float:
    """A measure scaled linearly so that `none` gives 0 and `full` gives 1, and clamped to that range."""
    return min(max((measure - none) / (full - none), 0), 1)


def log_ramp(measure: float, none: float, full: float) -> float:
    """`ramp` on a logarithmic scale, for a positive measure of which ratios matter more than differences."""
    return ramp(log(measure), log(none), log(full))


def best_first(proposals: Iterable[T], expand: Callable[[T], Iterable[T] | None], margin: float) -> list[T]:
    """The finished candidates that score within `margin` of the best, best first, by branch and bound.

    The search starts from `proposals`. `expand` gives the candidates that a partial one branches into, or
    None if it is finished. It must never raise a score, so that a partial candidate's score is an upper bound
    on all that it leads to. Those that trail the best finished one by more than `margin` are pruned without
    being expanded.
    """
    frontier: list[tuple[float, int, T]] = []
    finished, order, cutoff = list[T](), count(), float("inf")
    while True:
        for candidate in proposals:
            heappush(frontier, (-score(candidate.clues), next(order), candidate))
        if not frontier or frontier[0][0] > cutoff:
            return finished
        penalty, _, best = heappop(frontier)
        if (branches := expand(best)) is None:
            finished.append(best)
            cutoff = min(cutoff, penalty + margin)
        proposals = branches or ()
