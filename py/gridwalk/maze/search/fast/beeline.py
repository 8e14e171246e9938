"""A try for a route that never strays. Over open ground there is one, and the rest need not be looked at.

S→→→→↘ . .      Only two moves lead straight for a goal. Any route made of just those
. . . ↘ # .     is as short as if there were no walls, so it needs no further proof.
. . # . →→G
"""

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA, MovePath, Unsuited, heading
from gridwalk.maze.model import WALL, Maze

MOST_DEAD_ENDS = 8


def beeline(maze: Maze) -> MovePath:
    """A shortest walk through blocks from the one start to the one goal, if a few tries find it."""
    moves, totals = zip(*heading(maze.starts[0], maze.goals[0], maze.moves), strict=True)
    # Each try is a square, which of the two moves comes next, how many of each are left, and the way there.
    tries = [(maze.square(maze.starts[0]), way, totals, b"") for way in (0, 1)]
    dead_ends = 0
    while tries and dead_ends < MOST_DEAD_ENDS:
        square, way, left, walked = tries.pop()
        move, own, other = moves[way], left[way], left[1 - way]
        step = ROW_DELTA[move] * maze.width + COL_DELTA[move]
        clear = _clear_run(maze, square, move, own)
        if clear == own and not other:
            return MovePath(maze.starts[0], walked + bytes([move]) * own)
        if not (clear and other):
            dead_ends += 1
            continue
        # Stop short of a wall, and keep some of this move in hand for getting round the next.
        longest = max(min(clear - 1, own - totals[way] * other // (2 * totals[1 - way])), 1)
        for length in sorted({(longest + 1) // 2, longest}):
            rest = (other, own - length) if way else (own - length, other)
            tries.append((square + length * step, 1 - way, rest, walked + bytes([move]) * length))
    raise Unsuited


def _clear_run(maze: Maze, square: int, move: int, most: int) -> int:
    """How many times a move can be made from a square, up to `most`."""
    down, right = ROW_DELTA[move] * maze.width, COL_DELTA[move]
    step = down + right
    for side in (step, down, right) if most and down and right and not maze.squeezes else (step,):
        stop = square + side + most * step
        wall = maze.squares[square + side : stop if stop >= 0 else None : step or 1].find(WALL) if most else 0
        most = wall if wall >= 0 else most
    return most
