"""Pacman layouts: `%` is wall, the route runs from `P` to the nearest dot, and `G` is a ghost."""

from collections.abc import Iterator

from gridwalk.maze.reading import Role
from gridwalk.maze.text.cells import plan_of
from gridwalk.maze.text.clues import GAME_LAYOUT
from gridwalk.maze.text.draft import Draft, Plan

ROLES: dict[str, Role] = {"%": "wall", "P": "start", ".": "goal", **dict.fromkeys(" -_", "floor")}


def propose(draft: Draft) -> Iterator[Plan]:
    for cut in draft.cuts:
        counts = cut.grid.counts
        dots_are_floor = counts.keys().isdisjoint(" -_") and 1 in (counts.get("G"), counts.get("E"))
        if counts.keys() >= {*"%P."} and not dots_are_floor and draft.told.roles.keys().isdisjoint("%P."):
            legend = [
                draft.glossary.entry(g, n, ROLES.get(g, "floor"), g in ROLES) for g, n in counts.items()
            ]
            if not {"start", "goal"} & {*draft.told.roles.values()}:
                yield plan_of("a Pacman layout", cut, legend, {GAME_LAYOUT: 1})
