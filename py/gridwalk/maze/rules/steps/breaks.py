"""Breaking walls: a route may enter so many wall cells or, between rooms, cross so many thin walls."""

from collections.abc import Sequence
from functools import cache

from gridwalk.bitgrid import interleaved, packed
from gridwalk.maze.model import FLOOR
from gridwalk.maze.rules.steps.space import Follow, Space, Step, bare_space, compass_steps


def with_breaks(space: Space) -> Space:
    maze, cell_mask = space.maze, space.cell_mask
    if not (allowed := maze.rules.breaks):
        return space
    space, shift = space.remembering(allowed.bit_length())
    broken_mask, all_used = (1 << space.bits) - (1 << shift), allowed << shift
    within = bare_space(maze._replace(squares=bytes([FLOOR]) * len(maze.squares))).graph.exits
    clear = space.graph.exits if maze.thin else _floor_round(space)
    compass = compass_steps(space.graph)

    @cache
    def steps(within: int, clear: int, may_break: bool) -> tuple[Step, ...]:
        """The steps from a cell, given the moves that stay in the grid and those that meet no wall."""
        return tuple(
            (change if clear >> move & 1 else change + (1 << shift), cost, move)
            for change, cost, move in compass
            if within >> move & 1 and (may_break or clear >> move & 1) and fits(move, clear)
        )

    def fits(move: int, clear: int) -> bool:
        """Whether a move has room. A diagonal breaks no wall that it only passes."""
        if not move & 1 or maze.squeezes:
            return True
        return all(clear >> way % 8 & 1 for way in ([move] if maze.thin else [move - 1, move + 1]))

    def follow(state: int) -> Sequence[Step]:
        cell = state & cell_mask
        return steps(within[cell], clear[cell], state & broken_mask < all_used)

    return space._replace(follow=follow, broken_mask=broken_mask)


def _floor_round(space: Space) -> bytes:
    """For each cell, wall or not, the moves that lead to floor."""
    floor, cells = packed(space.maze.squares), len(space.maze.squares)
    shapes = [floor >> step if step > 0 else floor << -step for step in space.graph.steps()]
    return interleaved([shape & (1 << cells) - 1 for shape in shapes], cells)


def thrifty(space: Space) -> Follow:
    """The steps for one search, cheapest first: none from a state that it has met with fewer walls broken."""
    inner, broken_mask, fewest = space.follow, space.broken_mask, dict[int, int]()

    def follow(state: int) -> Sequence[Step]:
        broken = state & broken_mask
        if fewest.get(state - broken, broken) < broken:
            return ()
        fewest[state - broken] = broken
        return inner(state)

    return follow if broken_mask else inner
