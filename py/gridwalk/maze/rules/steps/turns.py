"""Turns: each quarter turn has a cost. A step to another storey keeps the way that the route faces."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from gridwalk.maze.graph import table_by_exits
from gridwalk.maze.rules.steps.space import COMPASS, UPSTAIRS, Space, Step, compass_steps

ANY_WAY = 8  # the facing before a first move that is free
TIE_BREAK = 2**-30  # a turn's extra cost when the fewest are asked for: too little to outweigh a real cost
MOST_KEPT = 4096  # sets of steps, with their turns worked out


def with_turns(space: Space) -> Space:
    rules, inner = space.maze.rules, space.follow
    if not (quarter := rules.turn + TIE_BREAK * rules.fewest_turns):
        return space
    space, shift = space.remembering(ANY_WAY.bit_length())
    below, first = (1 << shift) - 1, COMPASS.get(rules.facing, ANY_WAY)
    # Where turning back is never worth it, it may as well be free: a state need not tell east from west.
    # Only at a start would that be a way to face about for less, so nothing follows a return to one.
    is_by_axis = _never_turns_back(space)
    ways, unmoved = (4, ANY_WAY) if is_by_axis else (8, first)  # a move is remembered as `move % ways`
    returns = {start | way << shift for start in space.starts for way in range(ways) if is_by_axis}

    def turned(facing: int, step: Step) -> Step:
        change, cost, move = step
        if move >= UPSTAIRS:
            return step
        turning = quarters(first, move) if facing == ANY_WAY else quarters(facing, move % ways)
        return change + (move % ways - facing << shift), cost + quarter * turning, move

    @lru_cache(MOST_KEPT)
    def all_turned(facing: int, steps: tuple[Step, ...]) -> list[Step]:
        return [turned(facing, step) for step in steps]

    def follow(state: int) -> Sequence[Step]:
        return () if state in returns else all_turned(state >> shift, tuple(inner(state & below)))

    def by_table(state: int) -> Sequence[Step]:
        """The same where the steps depend only on a cell's exits."""
        return () if state in returns else tables[state >> shift][exits[state & below]]

    exits, compass = space.graph.exits, compass_steps(space.graph)
    facings = {*range(ways), unmoved} if space.is_bare else ()
    tables = {facing: table_by_exits(turned(facing, step) for step in compass) for facing in facings}
    return space._replace(
        follow=by_table if tables else follow,
        starts=[start | unmoved << shift for start in space.starts],
        after_move=lambda move, step: turned(move % ways, step),
    )


def _never_turns_back(space: Space) -> bool:
    """Whether a route that turns back only ever returns to where it was, having paid for nothing."""
    maze = space.maze
    is_walked = maze.moves == 4 and not (maze.rules.portals or maze.rules.breaks) and maze.rules.storeys == 1
    return space.is_direct and is_walked and all(compress(maze.weights or (), maze.squares))


def quarters(facing: int, move: int) -> float:
    """How many quarter turns it takes to face the way of a move."""
    eighths = 0 if facing == ANY_WAY else min((move - facing) % 8, (facing - move) % 8)
    return eighths / 2 if eighths % 2 else eighths // 2


def quarters_in(moves: bytes, facing: str = "") -> float:
    """How many quarter turns some moves take in all."""
    ways = [COMPASS.get(facing, ANY_WAY), *(move for move in moves if move < UPSTAIRS)]
    return sum(map(quarters, ways, ways[1:]))
