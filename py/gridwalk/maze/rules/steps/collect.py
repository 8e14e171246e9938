"""Collecting: some cells must all be entered, in any order, before the route ends."""

from collections.abc import Mapping, Sequence

from gridwalk.maze.model import Maze
from gridwalk.maze.rules.steps.space import Space, Step


def with_collecting(space: Space) -> Space:
    if not (count := len(space.maze.rules.targets)):
        return space
    space, shift = space.remembering(count)
    bits = target_bits(space.maze, shift)
    return gaining(space, bits)._replace(wanted=sum(bits.values()))


def target_bits(maze: Maze, shift: int) -> dict[int, int]:
    """By cell, the bit of each that must be entered. The lowest is at `shift`."""
    return {maze.number(cell): 1 << at for at, cell in enumerate(maze.rules.targets, shift)}


def gaining(space: Space, bits: Mapping[int, int]) -> Space:
    """The space in which standing on some cells sets their bits for good."""
    inner, cell_mask = space.follow, space.cell_mask

    def follow(state: int) -> Sequence[Step]:
        lacking = ~state
        return [
            (change + (bits.get(state + change & cell_mask, 0) & lacking), cost, move)
            for change, cost, move in inner(state)
        ]

    starts = [start | bits.get(start & cell_mask, 0) for start in space.starts]
    return space._replace(follow=follow, starts=starts, held_mask=space.held_mask | sum({*bits.values()}))
