"""Ice: a step goes on the same way for as long as it can, and stops on the goal in passing.

It costs what its last cell does. Breaking a wall and changing storey are steps of their own, with no slide.
"""

from collections.abc import Sequence

from gridwalk.maze.model import NO_RULES
from gridwalk.maze.rules.steps.space import UPSTAIRS, Space, Step


def with_sliding(space: Space) -> Space:
    if space.maze.moves != "slide":
        return space
    inner, cell_mask, broken_mask = space.follow, space.cell_mask, space.broken_mask
    exits = space.graph.exits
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

    def slid_on_bare_ice(cell: int) -> Sequence[Step]:
        """The same where only walls can stop a slide, which needs no other rule's steps."""
        slides = []
        for change, cost, move in inner(cell):
            at, way = cell + change, 1 << move
            while exits[at] & way and at not in stops:
                at += change
            slides.append((at - cell, cost, move))
        return slides

    def follow(state: int) -> Sequence[Step]:
        return [slide for step in inner(state) if (slide := slid(state, step))]

    is_bare = (
        not space.maze.weights
        and space.maze.rules._replace(turn=0, facing="", fewest_turns=False) == NO_RULES
    )
    return space._replace(follow=slid_on_bare_ice if is_bare else follow)
