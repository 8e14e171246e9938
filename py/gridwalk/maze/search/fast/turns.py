"""Which moves are worth trying after which.

Over open ground many routes are equally short, and a search needs only one: the one that takes its
diagonals first. It turns away from its line only round the corner of a wall.

    # b c      Arriving from p, a is next as ever. b and c are worth trying only because
    p . a      the wall keeps p from taking a diagonal towards them.
"""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeVar

T = TypeVar("T")
Rule = Callable[[int, int], int]  # from a move and the exits of the cell it leads to, those worth trying


def onward(rule: Rule, table: Sequence[T]) -> list[list[T]]:
    """For each arriving move, and then for a start: `table`, narrowed to the exits that are worth trying."""
    return [list(itemgetter(*narrowed)(table)) for narrowed in worth_trying(rule)]


@cache
def worth_trying(rule: Rule) -> list[bytes]:
    """For each arriving move, and then for a start: from a cell's exits to those worth trying."""
    # A rule is written for arriving east (0) or south-east (1). Two places round the byte are a quarter turn.
    tables = [bytes(exits & rule(move, exits) for exits in range(256)) for move in (0, 1)]
    turn = bytes((exits << 2 | exits >> 6) & 255 for exits in range(256))
    back = turn.translate(turn).translate(turn)
    for _ in range(6):
        tables.append(back.translate(tables[-2]).translate(turn))
    return [*tables, bytes(range(256))]


E, SE, S, SW, W, NW, N, NE = (1 << move for move in range(8))


def never_back(move: int, exits: int) -> int:
    """Any move but the way back: right for every maze."""
    return ~(NW if move else W)


def out_of_reach(move: int, exits: int) -> int:
    """For a king among blocks: any move to a cell that the one before could not have taken itself."""
    return NE | E | SE | (S | SW if move else 0)


def round_corners(move: int, exits: int) -> int:
    """The rule for diagonals that cut no corner."""
    if move:
        return E | SE | S
    return E | (0 if exits & SW else S | SE) | (0 if exits & NW else N | NE)


def past_corners(move: int, exits: int) -> int:
    """The rule for a king among blocks, whose diagonals squeeze past them."""
    if move:
        return E | SE | S | (0 if exits & W else SW) | (0 if exits & N else NE)
    return E | (0 if exits & S else SE) | (0 if exits & N else NE)
