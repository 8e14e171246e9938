"""Every rule at once, written from its definition with no thought for speed, and a search over it."""

from heapq import heappop, heappush
from itertools import count
from math import isclose
from typing import NamedTuple

from gridwalk.maze.model import RuleValues

WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
NAMED = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}


def with_values(rules=None, **values):
    """Some rules, or none, with more of them: fields of `RuleValues`, and settings such as `turn`."""
    rules = rules or RuleValues()
    for name, value in values.items():
        rules = (
            rules._replace(**{name: value}) if name in RuleValues._fields else rules.with_value(name, value)
        )
    return rules


class State(NamedTuple):
    cell: tuple
    facing: tuple | None
    broken: int
    held: frozenset  # the cells of the keys and the things collected


class Walker:
    def __init__(self, maze):
        self.maze, self.rules = maze, maze.rules
        self.rows, self.cols = maze.size
        self.turn, self.breaks = maze.rules.get("turn", 0), maze.rules.get("breaks", 0)
        self.pitch = (self.cols + 1) // self.rules.storeys
        self.wanted = {*self.rules.collect, *self.rules.waypoints}
        self.takeable = self.wanted | {cell for lock in self.rules.locks for cell in lock.keys}

    def starts(self):
        facing = NAMED.get(self.rules.get("facing", "")) if self.turn else None
        return [State(cell, facing, 0, frozenset({cell} & self.takeable)) for cell in self.maze.starts]

    def is_final(self, state):
        return self.wanted <= state.held and (self.rules.open_ended or state.cell in self.maze.goals)

    def is_barred(self, state, cell):
        locked = any(cell in lock.doors and state.held.isdisjoint(lock.keys) for lock in self.rules.locks)
        return locked or (cell in self.rules.water and state.cell not in self.rules.water)

    def is_clear(self, a, b):
        """Whether nothing is in the way from a cell to the one beside it."""
        maze = self.maze
        gap = not maze.thin or maze.squares[(maze.square_index(a) + maze.square_index(b)) // 2]
        return maze.is_open(b) and gap and (maze.is_open(a) or not maze.thin)

    def has_room(self, state, to):
        """Whether a diagonal move fits."""
        here, sides = state.cell, [(state.cell[0], to[1]), (to[0], state.cell[1])]
        if self.maze.moves == 8 and any(self.is_barred(state, side) for side in sides):
            return False
        if self.maze.thin:
            rounds = [self.is_clear(here, side) and self.is_clear(side, to) for side in sides]
            return all(rounds) if self.maze.moves == 8 else any(rounds)
        return self.maze.moves == "king" or all(map(self.maze.is_open, sides))

    def entered(self, state, way):
        """The state after going one cell, and what that costs; None if it is not allowed."""
        maze, rules, here = self.maze, self.rules, state.cell
        to = here[0] + way[0], here[1] + way[1]
        if not (0 <= to[0] < self.rows and 0 <= to[1] < self.cols) or to[1] % self.pitch == self.pitch - 1:
            return None
        if self.is_barred(state, to) or NAMED.get(dict(rules.arrows).get(here), way) != way:
            return None
        if all(way) and not self.has_room(state, to):
            return None
        breaks = not (maze.is_open(to) if all(way) else self.is_clear(here, to))
        if state.broken + breaks > self.breaks:
            return None
        if rules.heights:
            low, high = (rules.heights[row * self.cols + col] for row, col in (here, to))
            if None not in (low, high) and high > low + rules.climb:
                return None
        cost = maze.weights[maze.square_index(to)] if maze.weights and maze.is_open(to) else 1
        held = state.held | ({to} & self.takeable - self.wanted)
        to = {entry: landing for _, entry, landing in rules.portals}.get(to, to)
        after = State(to, state.facing, state.broken + breaks, held | ({to} & self.takeable))
        return after, cost * (2**0.5 if all(way) and maze.moves == 8 else 1)

    def slid(self, state, way):
        step, seen = self.entered(state, way), set()
        while step and step[0].broken == state.broken:
            if step[0].cell in self.maze.goals and not self.rules.open_ended:
                break
            if step[0] in seen:
                return None
            seen.add(step[0])
            further = self.entered(step[0], way)
            if not further or further[0].broken > state.broken:
                break
            step = further
        return step

    def steps(self, state):
        for way in WAYS[:: 1 if self.maze.moves in (8, "king") else 2]:
            if step := (self.slid if self.maze.moves == "slide" else self.entered)(state, way):
                eighths = abs(WAYS.index(way) - WAYS.index(state.facing or way))
                turning = min(eighths, 8 - eighths) / 2 * self.turn
                yield step[0]._replace(facing=way if self.turn else None), step[1] + turning
        for across in (self.pitch, -self.pitch) if self.rules.storeys > 1 else ():
            are_open = self.maze.is_open(state.cell) and self.maze.is_open(
                (state.cell[0], state.cell[1] + across)
            )
            if are_open and (step := self.entered(state, (0, across))):
                yield step

    def cheapest(self):
        """The least cost, or None; and how many routes have it."""
        turn, costs, ways, done = (
            count(),
            dict.fromkeys(self.starts(), 0),
            dict.fromkeys(self.starts(), 1),
            set(),
        )
        waiting, best, routes = [(0, next(turn), state) for state in costs], None, 0
        while waiting:
            cost, _, state = heappop(waiting)
            if best is not None and not isclose(cost, best):
                break
            if state in done:
                continue
            done.add(state)
            if self.is_final(state):
                best, routes = cost, routes + ways[state]
                continue
            for after, length in self.steps(state):
                if after in costs and isclose(cost + length, costs[after]):
                    ways[after] += ways[state]
                elif after not in costs or cost + length < costs[after]:
                    costs[after], ways[after] = cost + length, ways[state]
                    heappush(waiting, (cost + length, next(turn), after))
        return best, routes

    def cost_of(self, path):
        """What a route costs, if every step of it is allowed and it ends as it must."""
        costs = {state: 0 for state in self.starts() if state.cell == path[0]}
        for cell in path[1:]:
            steps = [
                (cost + more, after) for state, cost in costs.items() for after, more in self.steps(state)
            ]
            costs = {
                after: cost for cost, after in sorted(steps, key=lambda step: -step[0]) if after.cell == cell
            }
        return min(cost for state, cost in costs.items() if self.is_final(state))
