"""Every rule at once, written from its definition with no shortcut but caches, and a search over it."""

from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import isclose
from typing import NamedTuple

from gridwalk.maze.model import RuleValues

WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
NAMED = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
QUARTER_TURNS = {  # from one way to another
    (a, b): min(abs(i - j), 8 - abs(i - j)) / 2 for i, a in enumerate(WAYS) for j, b in enumerate(WAYS)
}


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
        self.wraps, self.stairs = maze.rules.get("wrap", False), {*maze.rules.get("stairs", ())}
        self.ends = maze.goals
        self.wanted = {*self.rules.collect, *self.rules.waypoints}
        self.takeable = self.wanted | {cell for lock in self.rules.locks for cell in lock.keys}
        self.portals = {entry: landing for _, entry, landing in self.rules.portals}
        for name in ("passage", "moves"):
            setattr(self, name, cache(getattr(self, name)))
        if maze.rules.get("nearest", False) and not maze.rules.open_ended:
            self.ends = self.nearest_ends()

    def nearest_ends(self):
        """Of the open cells on which a route can end, those nearest to a goal."""
        seen = set(waiting := self.starts())
        while waiting:
            new = {after for after, _ in self.steps(waiting.pop())} - seen
            seen |= new
            waiting += new
        cells = {state.cell for state in seen if self.wanted <= state.held and self.maze.is_open(state.cell)}

        def away(cell):
            spots = [(row, *divmod(col, self.pitch)) for row, col in (cell, *self.maze.goals)]
            return min(sum((a - b) ** 2 for a, b in zip(spots[0], goal, strict=True)) for goal in spots[1:])

        least = min(map(away, cells), default=0)
        return [cell for cell in cells if away(cell) == least]

    def beside(self, cell, way):
        """The cell that lies one way from another, on its storey; None if there is none."""
        storey, col = divmod(cell[1], self.pitch)
        row, col, cols = cell[0] + way[0], col + way[1], self.pitch - 1
        if self.wraps:
            row, col = row % self.rows if self.rows > 1 else row, col % cols if cols > 1 else col
        return (row, storey * self.pitch + col) if 0 <= row < self.rows and 0 <= col < cols else None

    def are_joined(self, a, b):
        """Whether the stairs, if there are any, allow a step between cells of neighbouring storeys."""
        line_up = any((row, col + self.pitch) in self.stairs for row, col in self.stairs)
        return not self.stairs or len({a, b} & self.stairs) >= 1 + line_up

    def starts(self):
        facing = NAMED.get(self.rules.get("facing", "")) if self.turn else None
        return [State(cell, facing, 0, frozenset({cell} & self.takeable)) for cell in self.maze.starts]

    def is_final(self, state):
        return self.wanted <= state.held and (self.rules.open_ended or state.cell in self.ends)

    def is_locked(self, cell, held):
        return any(cell in lock.doors and held.isdisjoint(lock.keys) for lock in self.rules.locks)

    def is_wet(self, here, cell):
        """Whether a step would go from dry land into water."""
        return cell in self.rules.water and here not in self.rules.water

    def is_clear(self, a, way):
        """Whether nothing is in the way from a cell to the one beside it."""
        maze, b, half = self.maze, self.beside(a, way), way[0] * self.maze.width + way[1]
        gap = not maze.thin or (
            maze.squares[maze.square_index(a) + half] and maze.squares[maze.square_index(b) - half]
        )
        return maze.is_open(b) and gap and (maze.is_open(a) or not maze.thin)

    def has_room(self, here, way):
        """Whether a diagonal move fits between the walls."""
        parts = [(0, way[1]), (way[0], 0)]
        sides = [self.beside(here, part) for part in parts]
        if self.maze.thin:
            rounds = [
                self.is_clear(here, a) and self.is_clear(self.beside(here, a), b)
                for a, b in (parts, parts[::-1])
            ]
            return all(rounds) if self.maze.moves == 8 else any(rounds)
        return self.maze.moves == "king" or all(map(self.maze.is_open, sides))

    def passage(self, here, way):
        """What going one cell takes, whatever is held and however many walls are broken, or else None.

        That is: the cell reached, the cells that must not be locked, whether a wall is broken, and the cost.
        """
        maze, rules = self.maze, self.rules
        changes_storey = way not in WAYS
        to = (here[0], here[1] + way[1]) if changes_storey else self.beside(here, way)
        if to is None or (changes_storey and not self.are_joined(here, to)):
            return None
        is_slanted = all(way) and maze.moves == 8
        touched = [to, self.beside(here, (0, way[1])), self.beside(here, (way[0], 0))] if is_slanted else [to]
        if (
            any(self.is_wet(here, cell) for cell in touched)
            or NAMED.get(dict(rules.arrows).get(here), way) != way
        ):
            return None
        if all(way) and not self.has_room(here, way):
            return None
        breaks = not (maze.is_open(to) if all(way) or changes_storey else self.is_clear(here, way))
        if rules.heights:
            low, high = (rules.heights[row * self.cols + col] for row, col in (here, to))
            if None not in (low, high) and high > low + rules.climb:
                return None
        cost = maze.weights[maze.square_index(to)] if maze.weights and maze.is_open(to) else 1
        doors = [cell for cell in touched if self.is_locked(cell, frozenset())]
        return to, doors, breaks, cost * (2**0.5 if is_slanted else 1)

    def entered(self, state, way):
        """The state after going one cell, and what that costs; None if it is not allowed."""
        if not (passage := self.passage(state.cell, way)):
            return None
        to, doors, breaks, cost = passage
        if state.broken + breaks > self.breaks or (
            doors and any(self.is_locked(each, state.held) for each in doors)
        ):
            return None
        landing, held = self.portals.get(to, to), state.held
        if to in self.takeable and to not in self.wanted:
            held |= {to}
        if landing in self.takeable:
            held |= {landing}
        return State(landing, state.facing, state.broken + breaks, held), cost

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

    def moves(self, cell, broken, held):
        """Each move on a storey, however the walker faces: its way, the state after it, and its cost."""
        move = self.slid if self.maze.moves == "slide" else self.entered
        state = State(cell, None, broken, held)
        steps = [(way, move(state, way)) for way in WAYS[:: 1 if self.maze.moves in (8, "king") else 2]]
        return [
            (way, step[0]._replace(facing=way) if self.turn else step[0], step[1])
            for way, step in steps
            if step
        ]

    def steps(self, state):
        for way, after, cost in self.moves(state.cell, state.broken, state.held):
            yield after, cost + QUARTER_TURNS[state.facing or way, way] * self.turn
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
