"""Cells that are numbers."""

import re
from collections.abc import Sequence

NUMBER = r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
DECIMAL_COMMA = r"[0-9]+,(?![0-9]{3}$)[0-9]+"  # 1,000 could mean two things
ANY_NUMBER = "numbers"  # the glyph of every number, in a grid that has too many to list
BYTE = 256


def number(glyph: str) -> float | None:
    """The value of a glyph that is a number."""
    return float(glyph) if glyph[-1] in ".0123456789" and re.fullmatch(NUMBER, glyph) else None


def cost_of(glyph: str) -> float:
    """What it costs to enter a glyph's cell: its number, or else 1."""
    value = number(glyph)
    return 1 if value is None or value < 0 else value


def costs_at(places: Sequence[int], costs: list[float]) -> Sequence[float]:
    """The cost at each of some places in a list of costs, as bytes where they fit."""
    costs = [int(cost) if cost % 1 == 0 else cost for cost in costs]
    if isinstance(places, bytes) and all(isinstance(cost, int) and cost < BYTE for cost in costs):
        return places.translate(bytes(map(int, costs)).ljust(BYTE))
    return list(map(costs.__getitem__, places))
