"""Ice: a step goes on the same way for as long as it can, and stops on the goal in passing.

It costs what its last cell does. Breaking a wall and changing storey are steps of their own, with no slide.
"""

from collections.abc import Sequence

from gridwalk.maze.rules.steps.space import UPSTAIRS, Follow, Space, Step
from gridwalk.maze.search.graph import EAST, NORTH, SOUTH, WEST

TO_EAST, TO_SOUTH, TO_WEST, TO_NORTH = (1 << move for move in (EAST, SOUTH, WEST, NORTH))  # among exits
ACROSS, ALONG = TO_EAST | TO_WEST, TO_SOUTH | TO_NORTH


def with_sliding(space: Space) -> Space:
    if space.maze.moves != "slide":
        return space
    if space.is_bare:
        return space._replace(follow=on_bare_ice(space))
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


def on_bare_ice(space: Space, once: bool = False) -> Follow:
    """The slides where only walls and goals can stop one, each found by a search of bytes.

    `once` suits one search, cheapest first. It leaves out the slide back from where one has ended: that leads
    to the other end of the same stretch, which was offered at the same time.
    """
    exits, cols = bytearray(space.graph.exits), space.graph.cols
    by_rows, rows = exits.copy(), len(exits) // cols
    for goal in () if space.maze.rules.open_ended else space.graph.goals:
        by_rows[goal] = 0
    by_cols = b"".join([by_rows[col::cols] for col in range(cols)])
    # Each of these has a 0 wherever a slide that way stops.
    east, west, south, north = (
        cells.translate((bytes(way) + b"\1" * way) * (128 // way))
        for cells, way in ((by_rows, TO_EAST), (by_rows, TO_WEST), (by_cols, TO_SOUTH), (by_cols, TO_NORTH))
    )
    after_across, after_along = (ALONG, ACROSS) if once else (ACROSS | ALONG,) * 2  # the exits that are kept

    def follow(cell: int) -> Sequence[Step]:
        slides, ways = [], exits[cell]
        if ways & ACROSS:
            if ways & TO_EAST:
                exits[end := east.find(0, cell + 1)] &= after_across
                slides.append((end - cell, 1, EAST))
            if ways & TO_WEST:
                exits[end := west.rfind(0, 0, cell)] &= after_across
                slides.append((end - cell, 1, WEST))
        if ways & ALONG:
            at = cell % cols * rows + cell // cols
            if ways & TO_SOUTH:
                exits[cell + (change := (south.find(0, at + 1) - at) * cols)] &= after_along
                slides.append((change, 1, SOUTH))
            if ways & TO_NORTH:
                exits[cell + (change := (north.rfind(0, 0, at) - at) * cols)] &= after_along
                slides.append((change, 1, NORTH))
        return slides

    return follow
