"""Ice: a step goes on the same way for as long as it can, and stops on the goal in passing.

It costs what its last cell does. Breaking a wall and changing storey are steps of their own, with no slide.
"""

from collections.abc import Sequence

from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST
from gridwalk.maze.rules.steps.space import UPSTAIRS, Follow, Space, Step

TO_EAST, TO_SOUTH, TO_WEST, TO_NORTH = (1 << move for move in (EAST, SOUTH, WEST, NORTH))  # among exits


def with_sliding(space: Space) -> Space:
    if space.maze.moves != "slide":
        return space
    if space.is_bare:
        return space._replace(follow=_on_bare_ice(space))
    inner, cell_mask, broken_mask = space.follow, space.cell_mask, space.broken_mask
    stops = () if space.maze.rules.open_ended else space.goals

    def slid(state: int, step: Step) -> Step | None:
        """The slide that a step begins; None if portals send it round for ever."""
        change, cost, move = step
        at, passed = state + change, set[int]()
        if move >= UPSTAIRS or (at ^ state) & broken_mask:
            return step
        while at & cell_mask not in stops:
            if at in passed:
                return None
            passed.add(at)
            for change, next_cost, way in inner(at):
                if way == move and not (at + change ^ at) & broken_mask:
                    at, cost = at + change, next_cost
                    break
            else:
                break
        return at - state, cost, move

    def follow(state: int) -> Sequence[Step]:
        return [slide for step in inner(state) if (slide := slid(state, step))]

    return space._replace(follow=follow)


def stops_of(space: Space) -> list[bytes]:
    """A 0 wherever a slide on bare ice stops: east and west by rows, then south and north by columns."""
    by_rows, cols = bytearray(space.graph.exits), space.graph.cols
    for goal in () if space.maze.rules.open_ended else space.graph.goals:
        by_rows[goal] = 0
    by_cols = b"".join([by_rows[col::cols] for col in range(cols)])
    ways = (by_rows, TO_EAST), (by_rows, TO_WEST), (by_cols, TO_SOUTH), (by_cols, TO_NORTH)
    return [bytes(cells).translate((bytes(way) + b"\1" * way) * (128 // way)) for cells, way in ways]


def _on_bare_ice(space: Space) -> Follow:
    """The slides where only walls and goals can stop one, each found by a search of bytes."""
    exits, cols = space.graph.exits, space.graph.cols
    (east, west, south, north), rows = stops_of(space), len(exits) // cols

    def follow(cell: int) -> Sequence[Step]:
        slides, ways, at = [], exits[cell], cell % cols * rows + cell // cols
        if ways & TO_EAST:
            slides.append((east.find(0, cell + 1) - cell, 1, EAST))
        if ways & TO_WEST:
            slides.append((west.rfind(0, 0, cell) - cell, 1, WEST))
        if ways & TO_SOUTH:
            slides.append(((south.find(0, at + 1) - at) * cols, 1, SOUTH))
        if ways & TO_NORTH:
            slides.append(((north.rfind(0, 0, at) - at) * cols, 1, NORTH))
        return slides

    return follow
