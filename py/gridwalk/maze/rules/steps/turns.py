"""Turns: each quarter turn has a cost. A step to another storey keeps the way that the route faces."""

from collections.abc import Sequence
from functools import lru_cache

from gridwalk.maze.rules.steps.space import COMPASS, UPSTAIRS, Space, Step

ANY_WAY = 8  # the facing before a first move that is free
TIE_BREAK = 2**-30  # a turn's extra cost when the fewest are asked for: too little to outweigh a real cost
MOST_KEPT = 4096  # sets of steps, with their turns worked out


def with_turns(space: Space) -> Space:
    rules, inner = space.maze.rules, space.follow
    if not (quarter := rules.turn + TIE_BREAK * rules.fewest_turns):
        return space
    space, shift = space.remembering(ANY_WAY.bit_length())
    below = (1 << shift) - 1

    @lru_cache(MOST_KEPT)
    def turned(steps: tuple[Step, ...], facing: int) -> list[Step]:
        return [
            (change + (move - facing << shift), cost + quarter * quarters(facing, move), move)
            if move < UPSTAIRS
            else (change, cost, move)
            for change, cost, move in steps
        ]

    def follow(state: int) -> Sequence[Step]:
        return turned(tuple(inner(state & below)), state >> shift)

    facing = COMPASS.get(rules.facing, ANY_WAY) << shift
    return space._replace(follow=follow, starts=[start | facing for start in space.starts])


def quarters(facing: int, move: int) -> float:
    """How many quarter turns it takes to face the way of a move."""
    eighths = 0 if facing == ANY_WAY else min((move - facing) % 8, (facing - move) % 8)
    return eighths / 2 if eighths % 2 else eighths // 2


def quarters_in(moves: bytes, facing: str = "") -> float:
    """How many quarter turns some moves take in all."""
    ways = [COMPASS.get(facing, ANY_WAY), *(move for move in moves if move < UPSTAIRS)]
    return sum(map(quarters, ways, ways[1:]))
