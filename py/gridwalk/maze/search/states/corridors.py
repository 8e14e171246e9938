"""Going along a corridor in one step, since a cheapest route has no reason to turn back in it."""

from collections.abc import Iterable, Sequence
from itertools import product

from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST
from gridwalk.maze.model import Cell
from gridwalk.maze.rules.steps.space import Follow, Space, Step, compass_steps
from gridwalk.maze.search.states.dead_ends import places_of_rules
from gridwalk.maze.search.states.plain import steps_along

LEAST_STRIDE = 3  # cells to a junction: with fewer, it is quicker to search them all
EXIT_COUNTS = bytes(exits.bit_count() for exits in range(256))

# By a cell's exits, the step that goes on through it, and the same for the next cell. None ends the corridor.
Onward = list["tuple[int, float, Onward] | None"]


class Corridors:
    """A space's corridors: runs of cells that have two exits each, and that no rule but turning bears on."""

    def __init__(self, space: Space, halts: bytearray, stride: int) -> None:
        self._space, self._halts = space, halts
        self.stride = stride  # about how many cells one step stands for
        self._onward: dict[int, Onward] = {move: [None] * 256 for move in (EAST, SOUTH, WEST, NORTH)}
        compass = compass_steps(space.graph)
        for move, then in product(self._onward, repeat=2):
            if then != move ^ 4:
                change, cost, _ = space.after_move(move, compass[then])
                self._onward[move][1 << (move ^ 4) | 1 << then] = change, cost, self._onward[then]

    def steps(self, once: bool = False) -> Follow:
        """The space's steps, each carried on to the end of any corridor that it enters.

        `once` suits one search, cheapest first. If a state is only a cell, it then never goes back along a
        corridor, as the end that it came from is settled.
        """
        once, come_from = (
            once and not self._space.remembers,
            set[int](),
        )  # the last cell of each that is walked
        inner, cell_mask, halts, onward = self._space.follow, self._space.cell_mask, self._halts, self._onward

        def follow(state: int) -> Sequence[Step]:
            steps = []
            for change, cost, move in inner(state):
                if (at := state + change) in come_from:
                    continue
                corridor = onward[move]
                # It costs `cost` to get to `at`, and `corridor` suits the last move on the way.
                while (ahead := corridor[halts[at & cell_mask]]) is not None:
                    change, length, corridor = ahead
                    at += change
                    cost += length
                if once:
                    come_from.add(at - change)
                steps.append((at - state, cost, move))
            return steps

        return follow

    def filled_in(self, way: list[int]) -> list[int]:
        """Every state along a way that was found by those steps."""
        space, states = self._space, way[:1]
        for _, _, move in steps_along(self.steps(), way):
            change = next(step[0] for step in space.follow(states[-1]) if step[2] == move)
            ahead: tuple[int, float, Onward] | None = change, 0, self._onward[move]
            while ahead is not None:
                states.append(at := states[-1] + ahead[0])
                ahead = ahead[2][self._halts[at & space.cell_mask]]
        return states


def corridors_of(space: Space, also_halts: Iterable[Cell] = ()) -> Corridors | None:
    """A space's corridors, if it is mostly made of them, and if its rules leave them plain."""
    maze, rules = space.maze, space.maze.rules
    if maze.moves != 4 or maze.weights or rules.breaks or rules.heights or rules.water or rules.storeys > 1:
        return None
    counts = space.graph.exits.translate(EXIT_COUNTS)
    cells = len(counts) - counts.count(0)
    junctions = cells - counts.count(2)
    if cells < LEAST_STRIDE * junctions:
        return None
    halts = space.graph.exits_closed_at_ends()
    places = {*places_of_rules(maze), *(cell for cell, _ in rules.arrows), *also_halts}
    for cell in places:
        halts[maze.number(cell)] = 0
    return Corridors(space, halts, 1 + cells // (1 + junctions + len(places)))
