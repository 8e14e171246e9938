"""Two matrices of 0 and 1: one of the walls beside the rooms, and one of those above or below them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import permutations, product
from math import log2

from gridwalk.judge import ramp
from gridwalk.maze.model import FLOOR, WALL
from gridwalk.maze.text.clues import AGAINST_CUSTOM, SIDES_AGREE
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.rooms import weave
from gridwalk.text.cells.grid import Grid

NAMES = r"(?i)right|east|vert|left|west|bottom|south|horiz|\b[vh]_?walls?"
NUMBERED_TITLE = r"(?i)(?:maze|level|case|test|grid|map|example) ?#?\d+\W*$"  # of another maze
EVEN = 0.5
UNNAMED = 0.6  # how much of the evidence counts, if neither matrix has such a name
BY_CHANCE, BEYOND_CHANCE = 2, 10  # rooms across and down together


def propose(draft: Draft) -> Iterator[Plan]:
    first = None if draft.sheet.is_declared else _matrix(draft)
    following = draft.following() if first else None
    is_another = following and re.search(NUMBERED_TITLE, following.before)
    second = _matrix(Draft(following, draft.told)) if following and not is_another else None
    if not (first and second) or first.code.keys() != second.code.keys():
        return
    weight = 1 if re.search(NAMES, draft.sheet.before[-200:] + draft.sheet.after[:200]) else UNNAMED
    for (upright, level), wall in product(permutations((first, second)), first.code):
        beside, below = (grid.codes.translate(grid.table([wall], WALL, FLOOR)) for grid in (upright, level))
        columns = _framed([beside[x :: upright.width] for x in range(upright.width)], level.width + 1)
        rows = _framed(
            [below[top : top + level.width] for top in range(0, len(below), level.width)], upright.height + 1
        )
        are_framed_alike = level.width - upright.width == upright.height - level.height
        if columns and rows and are_framed_alike:
            walls = partial(weave, rows, [bytes(row) for row in zip(*columns, strict=True)])
            are_offset = upright.width != level.width
            share = EVEN if are_offset else (beside + below).count(WALL) / len(beside + below)
            bits = -log2(max(share, 1 - share))  # in a cell: a common digit closes a side by chance
            telling = (upright.height + level.width) * bits
            evidence = weight * ramp(telling, BY_CHANCE, BEYOND_CHANCE)
            seen = {SIDES_AGREE: evidence, AGAINST_CUSTOM: max(-draft.glossary.wallness(wall), 0)}
            yield Plan(
                "two matrices of walls",
                walls,
                seen,
                takes_following=True,
                is_guess=weight < 1 and not are_offset,
            )


def _matrix(draft: Draft) -> Grid | None:
    """A sheet's grid, if it holds just yes and no."""
    grid = draft.cuts[0].grid if draft.cuts else None
    return grid if grid and {*map(str.lower, grid.counts)} in ({"0", "1"}, {"false", "true"}) else None


def _framed(lines: list[bytes], wanted: int) -> list[bytes]:
    """Parallel lines of wall with the outer ones added if they are left out; none if they do not fit."""
    outer = [bytes([WALL]) * len(lines[0])]
    first, last = (line.count(FLOOR) for line in (lines[0], lines[-1]))  # an outer wall has a door at most
    missing = wanted - len(lines)
    if missing == 1 and min(first, last) <= 1 and first != last:
        return outer + lines if last < first else lines + outer
    return {0: lines * (max(first, last) <= 1), 2: outer + lines + outer}.get(missing, [])
