"""Seeded generators of puzzles as people type them, each with an answer that no reader worked out.

A module here has `KINDS`, from a name to a function that makes a case from a `random.Random`, and
`outcome(case)`, which is one of `OUTCOMES`.
"""

from collections import Counter
from random import Random

OUTCOMES = ("right", "offered", "unsure", "refused", "wrong and sure")


def case_of(module, kind, seed):
    return module.KINDS[kind](Random(f"{kind} {seed}"))


def outcomes(module, kind, seeds):
    """The outcome of each seed's case."""
    return {seed: module.outcome(case_of(module, kind, seed)) for seed in seeds}


def tally(module, kind, seeds):
    """How often each outcome comes up among the cases of some seeds."""
    return Counter(outcomes(module, kind, seeds).values())
