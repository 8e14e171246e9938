"""Keys and doors: a door is wall until one of its keys has been entered."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from gridwalk.maze.graph import Edge
from gridwalk.maze.legend import LegendEntry, glyphs_with_verb
from gridwalk.maze.model import Cell, Lock, Maze, RuleValues
from gridwalk.maze.rules.rule import Event, GlyphCells, Rule, Sign, entries_with_role
from gridwalk.maze.rules.space import Guarantee, StateSpace


class Keys(Rule):
    """The rule that a door is wall until one of its keys has been entered.

    A state has a bit for each lock, which is set once one of its keys has been entered.
    """

    roles: ClassVar = {
        "key": r"keys?(?!\+collect)",
        "key+collect": r"key\+collect",
        "door": "locked doors?|doors?|gates?",
    }

    def is_in_force(self, maze: Maze) -> bool:
        """Whether the maze has any keys or doors."""
        return bool(maze.rules.locks)

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with a bit for each lock. Entering a key sets it, and the lock's doors need it."""
        inner, cell_mask = space.successors, space.cell_mask
        space, shift = space.with_more_bits(len(space.maze.rules.locks))
        (keys, doors), corners = lock_bits(space.maze, shift), space.corners_passed

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, less those that enter a locked door or cut diagonally past one."""
            cell, lacking = state & cell_mask, ~state
            return [
                (offset, cost, move)
                for offset, cost, move in inner(state)
                if not doors.get((state + offset) & cell_mask, 0) & lacking
                and not (move & 1 and any(doors.get(at, 0) & lacking for at in corners(cell, move)))
            ]

        return space._replace(successors=successors).with_pickups(keys)

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but reversibility: on the way back, a door may come before its key."""
        return ~Guarantee.REVERSIBLE

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield a clause such as "“A” is locked, and “a” is the key", if the legend has any doors."""
        if doors := entries_with_role(legend, "door"):
            keys = entries_with_role(legend, "key")
            opened_by = f", and {glyphs_with_verb(keys)} the key{'s' * (len(keys) > 1)}" if keys else ""
            yield f"{glyphs_with_verb(doors)} locked{opened_by}"

    def with_role_cells(self, maze: Maze, glyphs: GlyphCells) -> RuleValues:
        """The maze's rules with `locks` made by pairing its "key" glyphs with its "door" glyphs."""
        return maze.rules._replace(locks=tuple(_pair_up(glyphs.get("key", {}), glyphs.get("door", {}))))

    def after_painting(self, maze: Maze) -> RuleValues:
        """The maze's rules without the keys and the doors that now lie under a wall."""
        is_open = maze.is_open
        locks = (
            lock._replace(keys=tuple(filter(is_open, lock.keys)), doors=tuple(filter(is_open, lock.doors)))
            for lock in maze.rules.locks
        )
        return maze.rules._replace(locks=tuple(locks))

    def landmarks(self, maze: Maze) -> Sequence[Cell]:
        """The cells of all the keys.

        Doors are left out. They have to end a corridor only in `LegFinder`'s search, which adds them itself.
        """
        return [cell for lock in maze.rules.locks for cell in lock.keys]

    def signs(self, maze: Maze) -> Iterator[Sign]:
        """Yield a sign for each lock's keys and one for its doors, labelled by glyph and sharing a hue."""
        for hue, lock in enumerate(maze.rules.locks):
            yield Sign("key", lock.keys, lock.key_name, hue)
            yield Sign("door", lock.doors, lock.door_name, hue)

    def first_visit_events(self, maze: Maze) -> Iterator[Event]:
        """Yield an event for each key and each door, such as "take key a" and "open door A"."""
        for lock in maze.rules.locks:
            yield from (Event(0, cell, "key", f"take key {lock.key_name}") for cell in lock.keys)
            yield from (Event(0, cell, "door", f"open door {lock.door_name}") for cell in lock.doors)


def lock_bits(maze: Maze, shift: int) -> tuple[dict[int, int], dict[int, int]]:
    """Give each lock a bit of its own in a search's state, running upwards from `1 << shift`.

    Returns two dicts by cell number: the bit that each key gives, and the bit that each door needs. Keys that
    open no door are left out.
    """
    locks = [(lock, 1 << at) for at, lock in enumerate(maze.rules.locks, shift)]
    keys = {maze.cell_index(cell): bit for lock, bit in locks if lock.doors for cell in lock.keys}
    return keys, {maze.cell_index(cell): bit for lock, bit in locks for cell in lock.doors}


def _pair_up(keys: Mapping[str, Sequence[Cell]], doors: Mapping[str, Sequence[Cell]]) -> Iterator[Lock]:
    """Yield the locks that some key glyphs and door glyphs make. Both mappings give each glyph's cells.

    A key opens the door that is its capital, as "a" opens "A". If there is no such pair at all, any key opens
    every door. Otherwise each glyph left over gets a lock of its own, with no door or no key.
    """

    def lock(key_glyphs: list[str], door_glyphs: list[str]) -> Lock:
        """One lock in which any cell of the key glyphs opens every cell of the door glyphs."""
        key_cells = tuple(cell for glyph in key_glyphs for cell in keys[glyph])
        door_cells = tuple(cell for glyph in door_glyphs for cell in doors[glyph])
        return Lock("/".join(key_glyphs), "/".join(door_glyphs), key_cells, door_cells)

    paired = [key for key in keys if key.upper() in doors]
    yield from (lock([key], [key.upper()]) for key in paired)
    lone_keys = [key for key in keys if key not in paired]
    lone_doors = [door for door in doors if door.lower() not in paired]
    if lone_doors and not paired:
        yield lock(lone_keys, lone_doors)
    else:
        yield from [lock([key], []) for key in lone_keys] + [lock([], [door]) for door in lone_doors]


RULE = Keys()
