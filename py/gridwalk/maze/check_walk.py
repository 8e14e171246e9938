"""Following a written route through a maze's state space, and saying why a step is refused.

No rule is named here: a step is legal if the space has an edge for it.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from gridwalk import lazy
from gridwalk.maze.check_text import MOVE_BY_DELTA, MOVE_NAMES, TO_STOREY
from gridwalk.maze.graph import COL_DELTA, ROW_DELTA, Edge, with_open_ends
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze, Route
from gridwalk.maze.rules.combined import far_neighbours, may_end_elsewhere, rules_in_force, state_space
from gridwalk.maze.rules.rule import Rule
from gridwalk.maze.rules.space import DOWNSTAIRS, UPSTAIRS, Guarantee, wall_space
from gridwalk.maze.rules.story import hops
from gridwalk.maze.rules.turns import without_tie_break
from gridwalk.wording import counted

WAYS = (*MOVE_NAMES, "up a storey", "down a storey")  # by move
# Given how many items of a route are used up, and a state: each edge that fits, with the items that it uses
Matcher = Callable[[int, int], Iterator[tuple[Edge, int]]]


class RouteWalk(NamedTuple):
    """How far a written route could be followed."""

    route: Route  # its legal part, which has no cells if it does not begin at a start
    fault: str = ""  # what is wrong, as a clause; empty if the route is legal
    wrong: Cell | None = None  # the cell at which it goes wrong, which may lie outside the maze
    is_refused: bool = False  # whether it broke a rule, rather than ended too soon or in the wrong place


class RouteWalker:
    """Follows routes in one maze. Its messages count from `origin`, and name glyphs by the `legend`."""

    def __init__(self, maze: Maze, origin: int = 0, legend: Sequence[LegendEntry] = ()) -> None:
        self.maze, self._origin, self._legend = with_open_ends(without_tie_break(maze)), origin, legend
        if may_end_elsewhere(self.maze) and self.maze.starts and self.maze.goals:
            self.maze = lazy.state_search.with_stand_ins(self.maze)
        self.space = state_space(self.maze)

    def counting_from(self, origin: int) -> "RouteWalker":
        """A walker of the same maze, whose messages count rows and columns from another origin."""
        walker = copy(self)
        walker._origin = origin
        return walker

    def cell_of(self, state: int) -> Cell:
        """The cell that a state is on."""
        return divmod(state & self.space.cell_mask, self.space.graph.cols)

    def name(self, cell: Cell) -> str:
        """A cell as a message names it, such as "row 2, column 0"."""
        *storey, row, col = self.maze.position(cell)
        names = self.maze.rules.storey_names
        level = "".join(
            f"{names[n]}, " if 0 <= n < len(names) else f"storey {n + self._origin}, " for n in storey
        )
        return f"{level}row {row + self._origin}, column {col + self._origin}"

    def passed(self, state: int, edge: Edge) -> list[Cell]:
        """The cells that an edge enters, in order: several in a slide, or through a portal."""
        here, end = self.cell_of(state), self.cell_of(state + edge[0])
        if Guarantee.SHORT_STEPS in self.space.guarantees:
            return [end]
        return [hop.target for hop in hops(self.maze, here, end, edge[2])]

    def states_along(self, route: Route) -> list[int]:
        """The state at each cell of a route whose every step is legal."""
        states = [next(start for start in self.space.starts if self.cell_of(start) == route.path[0])]
        for move in route.moves:
            states += [states[-1] + edge[0] for edge in self.space.successors(states[-1]) if edge[2] == move]
        return states

    def follow_moves(self, moves: Sequence[int]) -> RouteWalk:
        """Make some moves, from whichever start suits them best."""

        def matches(used: int, state: int) -> Iterator[tuple[Edge, int]]:
            move = self._move_from(state, moves[used])
            return ((edge, 1) for edge in self.space.successors(state) if edge[2] == move)

        route, state, used = self._furthest(self.space.starts, len(moves), matches)
        if used == len(moves):
            return self._ending(route, state)
        if (move := self._move_from(state, moves[used])) is None:
            here = route.path[-1]
            why = f"storey {moves[used] - TO_STOREY} is not one step from {self.name(here)}"
            return RouteWalk(route, f"at step {used + 1:,}, {why}", here, True)
        return self._refusal(route, state, move)

    def follow_cells(self, cells: Sequence[Cell]) -> RouteWalk:
        """Go through some cells, from the first. Those that a step only passes may be listed or left out."""
        starts = [state for state in self.space.starts if self.cell_of(state) == cells[0]]
        if not starts:
            first = self.name(cells[0]) if self.is_inside(cells[0]) else "a place outside the maze"
            fault = f"it begins at {first}, but the start is at {self.name(self.maze.starts[0])}"
            return RouteWalk(Route([], 0), fault, cells[0], True)

        def matches(used: int, state: int) -> Iterator[tuple[Edge, int]]:
            for edge in self.space.successors(state):
                passed = self.passed(state, edge)
                if passed[-1] == cells[used + 1]:
                    yield edge, 1
                if passed[1:] and passed == cells[used + 1 : used + 1 + len(passed)]:
                    yield edge, len(passed)

        route, state, used = self._furthest(starts, len(cells) - 1, matches)
        if used == len(cells) - 1:
            return self._ending(route, state)
        here, to, step = route.path[-1], cells[used + 1], f"step {len(route.path):,}"
        if (move := self._move_towards(here, to)) is None:
            where = self.name(to) if self.is_inside(to) else "a place outside the maze"
            does = f"stays at {where}" if to == here else f"jumps from {self.name(here)} to {where}"
            return RouteWalk(route, f"{step} {does}", to, True)
        for offset, _, way in self.space.successors(state):
            if way == move:
                end = self.name(self.cell_of(state + offset))
                fault = f"{step} goes {WAYS[move]} from {self.name(here)}, and so must end at {end}"
                return RouteWalk(route, fault, to, True)
        return self._refusal(route, state, move)

    def is_inside(self, cell: Cell) -> bool:
        """Whether a cell is in the maze, and not in the column that parts two storeys."""
        (rows, cols), pitch = self.maze.size, self.maze.storey_pitch
        return 0 <= cell[0] < rows and 0 <= cell[1] < cols and cell[1] % pitch < pitch - 1

    def _furthest(self, starts: list[int], items: int, matches: Matcher) -> tuple[Route, int, int]:
        """The route that uses up most of so many items, with its last state and how many it used.

        Several may fit, as from several starts. A finished one is preferred, and then the cheapest.
        """
        # By the items used and then by state: the cost, and the items used, the state and the move before
        reached: dict[int, dict[int, tuple[float, int, int, int]]] = {0: dict.fromkeys(starts, (0, 0, 0, 0))}
        last = used = 0
        while used <= last and used < items:
            for state, (so_far, *_) in reached.get(used, {}).items():
                for (offset, cost, move), count in matches(used, state):
                    layer, last = reached.setdefault(used + count, {}), max(last, used + count)
                    if state + offset not in layer or so_far + cost < layer[state + offset][0]:
                        layer[state + offset] = so_far + cost, used, state, move
            used += 1
        end = min(reached[last], key=lambda state: (not self.space.is_final(state), reached[last][state][0]))
        used, state, cells, moves = last, end, [self.cell_of(end)], bytearray()
        while used:
            _, used, state, move = reached[used][state]
            cells.append(self.cell_of(state))
            moves.append(move)
        return Route(cells[::-1], reached[last][end][0], bytes(moves[::-1])), end, last

    def _move_from(self, state: int, written: int) -> int | None:
        """The move that a written one is from a state; None if it names a storey that is not the next."""
        if written < TO_STOREY:
            return written
        rise = written - TO_STOREY - self.cell_of(state)[1] // self.maze.storey_pitch
        return {1: UPSTAIRS, -1: DOWNSTAIRS}.get(rise)

    def _move_towards(self, here: Cell, to: Cell) -> int | None:
        """The move that sets off from one cell to another; None if no one step could join them."""
        down, right, pitch = to[0] - here[0], to[1] - here[1], self.maze.storey_pitch
        if self.maze.rules.storeys > 1 and not down and abs(right) == pitch:
            return UPSTAIRS if right > 0 else DOWNSTAIRS
        if (down, right) not in MOVE_BY_DELTA and self.maze.moves != "slide":
            far = far_neighbours(self.maze)
            return next((move for move in range(UPSTAIRS) if far.get((here, move)) == to), None)
        if self.maze.moves == "slide" and bool(down) != bool(right):
            down, right = (down > 0) - (down < 0), (right > 0) - (right < 0)
        return MOVE_BY_DELTA.get((down, right))

    def _ending(self, route: Route, state: int) -> RouteWalk:
        """The verdict on a route whose every step is legal, and which ends in a state."""
        space, here = self.space, route.path[-1]
        if space.is_final(state):
            return RouteWalk(route)
        if state & space.cell_mask not in space.goals:
            arrivals = (step for step, cell in enumerate(route.path) if cell in self.maze.goals)
            if not space.wanted and (step := next(arrivals, 0)):
                return RouteWalk(
                    route, f"it reaches the goal at step {step:,}, but goes on to {self.name(here)}", here
                )
            steps, ends = counted(len(route.moves), "step"), self.maze.rules.stand_ins
            goal = f"{self.name(ends[0])}, where it should end" if ends else "the goal"
            return RouteWalk(route, f"it stops at {self.name(here)} after {steps}, short of {goal}", here)
        lowest = space.wanted & -space.wanted  # the targets' bits follow each other, in their order
        missed = [cell for at, cell in enumerate(self.maze.rules.targets) if not state & lowest << at]
        more = f" and {len(missed) - 1:,} more" if missed[1:] else ""
        return RouteWalk(
            route, f"it has not collected everything: it misses {self.name(missed[0])}{more}", missed[0]
        )

    def _refusal(self, route: Route, state: int, move: int) -> RouteWalk:
        """The verdict on a route that ends in a state, from which it cannot make its next move."""
        maze, here = self.maze, route.path[-1]
        rise = maze.storey_pitch if move == UPSTAIRS else -maze.storey_pitch
        down, right = (ROW_DELTA[move], COL_DELTA[move]) if move < UPSTAIRS else (0, rise)
        to = far_neighbours(maze).get((here, move), (here[0] + down, here[1] + right))
        is_diagonal = bool(down and right)
        if is_diagonal and maze.moves not in (8, "king"):
            why = "but diagonal moves are not allowed"
        elif move >= UPSTAIRS and not self.is_inside(to):
            why = "but there is no such storey"
        elif rule := self._rule_against(state, move):
            why = f"but {'it cannot there: ' * (move >= UPSTAIRS)}{self._objection(rule, here, to)}"
        elif not self.is_inside(to):
            why = "out of the maze"
        elif move >= UPSTAIRS and maze.is_open(to):
            why = "but the storeys are not joined there"
        elif is_diagonal and maze.is_open(to):
            why = "across the corner of a wall"
        else:
            why = "through a wall" if maze.thin else "into a wall"
            why += ", and no more may be broken" * bool(self.space.broken_mask and move < UPSTAIRS)
        return RouteWalk(
            route, f"step {len(route.path):,} goes {WAYS[move]} from {self.name(here)}, {why}", to, True
        )

    def _rule_against(self, state: int, move: int) -> Rule | None:
        """The first rule that takes a move away from a state; None if the walls never allowed it."""
        space, was_allowed = wall_space(self.maze)._replace(far_neighbours=self.space.far_neighbours), False
        for rule in (None, *sorted(rules_in_force(self.maze), key=lambda rule: rule.stage)):
            space = rule.apply(space) if rule else space
            is_allowed = any(edge[2] == move for edge in space.successors(state & (1 << space.bits) - 1))
            if was_allowed and not is_allowed:
                return rule
            was_allowed = is_allowed
        return None

    def _objection(self, rule: Rule, here: Cell, to: Cell) -> str:
        """Why a rule refuses a step: its clause or, with no legend to name glyphs, the sign in the way."""
        has_words = not rule.roles or any(entry.rule for entry in self._legend)
        if has_words and (clause := next(iter(rule.clauses(self.maze, self._legend)), "")):
            return clause
        for cell in (to, here, (here[0], to[1]), (to[0], here[1])):
            for sign in rule.signs(self.maze):
                if (
                    cell in sign.cells
                    and sign.shape in ("door", "arrow")
                    and (sign.shape == "arrow") == (cell == here)
                ):
                    return f"the {sign.shape} at {self.name(cell)} bars the way"
        return "the maze's rules do not allow it there"
