"""Keys and doors: a door is wall until one of its keys has been entered."""

from collections.abc import Sequence

from gridwalk.maze.model import Maze
from gridwalk.maze.rules.steps.collect import gaining
from gridwalk.maze.rules.steps.space import Space, Step, corners_passed


def with_keys(space: Space) -> Space:
    inner, cell_mask = space.follow, space.cell_mask
    if not space.maze.rules.locks:
        return space
    space, shift = space.remembering(len(space.maze.rules.locks))
    keys, doors = lock_bits(space.maze, shift)

    def follow(state: int) -> Sequence[Step]:
        cell, lacking = state & cell_mask, ~state
        return [
            (change, cost, move)
            for change, cost, move in inner(state)
            if not doors.get(state + change & cell_mask, 0) & lacking
            and not (move & 1 and any(doors.get(at, 0) & lacking for at in corners_passed(space, cell, move)))
        ]

    return gaining(space._replace(follow=follow), keys)


def lock_bits(maze: Maze, shift: int) -> tuple[dict[int, int], dict[int, int]]:
    """By cell, the bit that each key gives and the bit that each door needs. The lowest is at `shift`."""
    locks = [(lock, 1 << at) for at, lock in enumerate(maze.rules.locks, shift)]
    keys = {maze.number(cell): bit for lock, bit in locks if lock.doors for cell in lock.keys}
    return keys, {maze.number(cell): bit for lock, bit in locks for cell in lock.doors}
