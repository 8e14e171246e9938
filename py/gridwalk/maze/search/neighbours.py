"""Neighbour pruning: which of a cell's moves a search need try, given the move that led to the cell.

Over open ground many paths are equally short, and a search needs only the canonical one, which takes its
diagonals first. That turns off its line only round the corner of a wall, to a forced neighbour:

    # b c      Arriving at the middle from p, a is the natural neighbour. b and c are forced
    p . a      neighbours, because the wall keeps p from taking a diagonal towards them.
"""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeVar

T = TypeVar("T")
# From the arriving move (0 for east or 1 for south-east) and the cell's exits, a mask of the moves to try.
PruningRule = Callable[[int, int], int]

E, SE, S, SW, W, NW, N, NE = (1 << move for move in range(8))  # as bits of a cell's exits


def no_reversing(move: int, exits: int) -> int:
    """The pruning rule that holds in every maze: a mask of all moves but the one straight back.

    `move` is the move that led to the cell: 0 for east or 1 for south-east. `exits` is not used.
    """
    return ~(NW if move else W)


def canonical_octile_moves(move: int, exits: int) -> int:
    """The pruning rule for diagonals that cut no corner: a bit mask of the moves worth trying from a cell.

    `move` led to the cell, and is 0 for east or 1 for south-east. `exits` is the cell's byte of exits. The
    mask has the moves that go on ahead (natural neighbours), and those round a wall just passed (forced
    ones).
    """
    if move:
        return E | SE | S
    return E | (0 if exits & SW else S | SE) | (0 if exits & NW else N | NE)


def canonical_king_moves(move: int, exits: int) -> int:
    """The pruning rule for diagonals that may cut corners: a bit mask of the moves worth trying from a cell.

    `move` led to the cell, and is 0 for east or 1 for south-east. `exits` is the cell's byte of exits. The
    mask has the moves that go on ahead (natural neighbours), and those round a wall alongside (forced ones).
    """
    if move:
        return E | SE | S | (0 if exits & W else SW) | (0 if exits & N else NE)
    return E | (0 if exits & S else SE) | (0 if exits & N else NE)


@cache
def pruned_exits(rule: PruningRule) -> list[bytes]:
    """A pruning rule as a table, in which `[arrival][exits]` is the mask of the exits worth trying.

    `arrival` is the move from 0 to 7 that led to a cell, and `exits` is the cell's byte of exits. For an
    arrival of START, all exits are kept.
    """
    # A rule is written for two moves, and turned for the rest: a quarter turn rotates a byte by two bits.
    tables = [bytes(exits & rule(move, exits) for exits in range(256)) for move in (0, 1)]
    turn = bytes((exits << 2 | exits >> 6) & 255 for exits in range(256))
    back = turn.translate(turn).translate(turn)
    for _ in range(6):
        tables.append(back.translate(tables[-2]).translate(turn))
    return [*tables, bytes(range(256))]


def pruned_table(rule: PruningRule, by_exits: Sequence[T]) -> list[list[T]]:
    """A table that applies a pruning rule and looks the result up in `by_exits`, in one go.

    `by_exits` has an entry for each of the 256 bytes of exits. In the result, `[arrival][exits]` is the entry
    for those of a cell's `exits` that `rule` keeps after the move `arrival`.
    """
    return [list(itemgetter(*kept)(by_exits)) for kept in pruned_exits(rule)]
