"""Storeys: a step up or down joins open cells at the same place."""

from collections.abc import Sequence

from gridwalk.maze.rules.steps.space import DOWNSTAIRS, UPSTAIRS, Space, Step


def with_storeys(space: Space) -> Space:
    maze, inner, cell_mask = space.maze, space.follow, space.cell_mask
    if maze.rules.storeys == 1:
        return space
    squares, cols, pitch = maze.squares, maze.width, maze.storey_pitch
    up, down = ((pitch, 1, UPSTAIRS),), ((-pitch, 1, DOWNSTAIRS),)

    def follow(state: int) -> Sequence[Step]:
        cell, steps = state & cell_mask, tuple(inner(state))
        col = cell % cols
        if maze.rules.breaks:  # the wall between two storeys is no part of either
            steps = tuple(step for step in steps if (state + step[0] & cell_mask) % cols % pitch < pitch - 1)
        if squares[cell]:
            if col + pitch < cols and squares[cell + pitch]:
                steps += up
            if col >= pitch and squares[cell - pitch]:
                steps += down
        return steps

    return space._replace(follow=follow)
