"""Checking a user's route: whether it is legal, and how much more it costs than the cheapest.

`check_text` reads the route and `check_walk` follows it. This module chooses among the ways in which
positions can be meant, and words the verdict.
"""

import re
from collections.abc import Iterator, Sequence
from math import isclose
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.check_text import WrittenMoves, WrittenPositions, moves_as_letters, read_route, unreadable
from gridwalk.maze.check_walk import RouteWalk, RouteWalker
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze, Position
from gridwalk.maze.rules.combined import has_costs, rules_in_force
from gridwalk.maze.rules.story import story_of
from gridwalk.wording import counted

__all__ = ["RouteCheck", "check_route", "moves_as_letters"]

MAX_ROUNDING = 1e-11  # costs that differ by a smaller share of themselves are equal
EXTRA_DIGITS = 9  # after the point: any more come from rounding


class RouteCheck(NamedTuple):
    """The verdict on a route."""

    legal: bool  # whether it goes from a start to a goal, and keeps every rule
    steps: int  # of an illegal route, those before it goes wrong
    extra: float | None  # how much more it costs than the cheapest; None unless it is legal
    message: str
    cost: float = 0  # of those steps
    cells: Sequence[Cell] = ()  # the start, and where each of those steps ends
    strokes: Sequence[Sequence[Cell]] = ()  # the same as unbroken lines, with the cells that steps only pass
    wrong: Cell | None = None  # where it first goes wrong, which may be outside the maze
    moves: bytes = b""  # those steps, as in a Route
    is_refused: bool = False  # whether it breaks a rule, rather than only ends too soon or too late

    def __repr__(self) -> str:
        legal, steps, extra, message = self[:4]
        return f"RouteCheck({legal=}, {steps=}, {extra=}, {message=})"

    def __bool__(self) -> bool:
        """Whether the route is legal, so that `assert solution.check(route)` can fail."""
        return self.legal

    @property
    def is_cheapest(self) -> bool:
        """Whether the route is legal, and no other is known to cost less."""
        return self.extra is not None and self.extra <= 0


def check_route(
    maze: Maze,
    cheapest_cost: float | None,
    route: str | Sequence[Position] | Sequence[str],
    *,
    one_based: bool = False,
    legend: Sequence[LegendEntry] = (),
    is_proved: bool = True,
) -> RouteCheck:
    """Follow a route under all of a maze's rules, and compare it with the cheapest cost (None: no route).

    The route is a text of moves or of positions, or a sequence of either. With `one_based`, positions count
    from 1, in the message too. A `legend` lets the message name glyphs. Unless the cheapest cost
    `is_proved`, the message calls it the best found. Raises PuzzleError if the route cannot be read.
    """
    walker = RouteWalker(maze, int(one_based), legend)
    written = read_route(
        _with_storeys_numbered(route, maze) if isinstance(route, str) else route,
        2 + (maze.rules.storeys > 1),
        maze.moves in (8, "king"),
    )
    if written is None:
        if cheapest_cost is None:
            return RouteCheck(True, 0, 0, "Right: there is no route.")
        if ends := walker.maze.rules.stand_ins:
            fault = f"no route reaches the goal, so it should end at {walker.name(ends[0])}"
            return RouteCheck(False, 0, None, f"Not finished: {fault}.")
        return RouteCheck(
            False, 0, None, "Not right: it says that there is no route, but there is one.", is_refused=True
        )
    if not (walker.maze.starts and walker.maze.goals):
        raise PuzzleError("a route cannot be checked until the maze has a start and a goal")
    if isinstance(written, WrittenMoves):
        walk, note = walker.follow_moves(written.moves), written.note
    else:
        walk, note = _follow_positions(walker, written, int(one_based))
    walked = walk.route
    strokes, events = story_of(walker.maze, walked) if walked.path else ([], [])
    if isinstance(written, WrittenMoves):
        _refuse_strange_remarks(maze, written, walk, {event.says for event in events})
    steps, cost = len(walked.moves), walked.cost if walked.cost % 1 else int(walked.cost)
    if walk.fault:
        extra, verdict = None, f"{'Not legal' if walk.is_refused else 'Not finished'}: {walk.fault}."
    else:
        extra = extra_cost(cost, cheapest_cost)
        size = counted(steps, "step") + f", costing {cost:,.10g}" * is_priced(maze)
        whose = "yours: " * bool(extra)  # or it would read as the size of the route just named
        verdict = f"Legal, {comparison(maze, extra, is_proved)} ({whose}{size})."
    message = f"{verdict} {note}".strip()
    return RouteCheck(
        not walk.fault,
        steps,
        extra,
        message,
        cost,
        walked.path,
        strokes,
        walk.wrong,
        walked.moves,
        walk.is_refused,
    )


def _with_storeys_numbered(route: str, maze: Maze) -> str:
    """A written route in which each "to Level 2", with a name of the maze's own, has become "to storey 1"."""
    numbers = {name.lower(): number for number, name in enumerate(maze.rules.storey_names)}

    def numbered(found: re.Match[str]) -> str:
        """The matched phrase with a number for its name, or as it was if that names no storey."""
        return f"to storey {numbers[name]}" if (name := found[1].lower()) in numbers else found[0]

    return re.sub(r"(?im)\bto ([^,;\n]{1,40}?)(?=\.?[ \r]*(?:[,;]|$))", numbered, route) if numbers else route


def extra_cost(cost: float, cheapest_cost: float | None) -> float:
    """How much more a cost is than the cheapest, without the errors of rounding; an int if it is whole."""
    if cheapest_cost is None or isclose(cost, cheapest_cost, rel_tol=MAX_ROUNDING):
        return 0
    extra = round(cost - cheapest_cost, EXTRA_DIGITS)
    return extra if extra % 1 else int(extra)


def is_priced(maze: Maze) -> bool:
    """Whether a route's cost can differ from its number of steps."""
    return bool(maze.weights) or maze.moves == 8 or has_costs(maze)


def comparison(maze: Maze, extra: float, is_proved: bool = True) -> str:
    """What follows "legal," for a route of some extra cost: "but 4 steps longer than the shortest"."""
    priced = is_priced(maze)
    best = (
        "the best route found" if not is_proved or extra < 0 else "the cheapest" if priced else "the shortest"
    )
    if not extra:
        return (
            f"and a {'cheapest' if priced else 'shortest'} route" if is_proved else f"and as good as {best}"
        )
    if priced:
        amount = f"it costs {abs(extra):,.10g} {'more' if extra > 0 else 'less'}"
    else:
        amount = f"{counted(int(abs(extra)), 'step')} {'longer' if extra > 0 else 'shorter'}"
    return f"{'but' if extra > 0 else 'and'} {amount} than {best}"


def _refuse_strange_remarks(maze: Maze, written: WrittenMoves, walk: RouteWalk, happened: set[str]) -> None:
    """Raise PuzzleError if, before a walk was refused, the text has a phrase that is no move and no event."""
    events = happened | {
        event.says for rule in rules_in_force(maze) for event in rule.first_visit_events(maze)
    }
    known = {says.lower() for says in events}
    for moves_before, phrase in written.remarks:
        if moves_before <= len(walk.route.moves) and phrase.lower().rstrip(".") not in known:
            raise unreadable(phrase)


def _follow_positions(walker: RouteWalker, written: WrittenPositions, origin: int) -> tuple[RouteWalk, str]:
    """The walk along some positions, and a sentence on any other way in which they were or could be read.

    They are taken as they should be written if that gives the maze's ends, whatever lies between: a wrong
    route must not pass because its mirror image happens to be legal.
    """
    readings = list(_readings(walker.maze, written, origin))
    cells = readings[0][2]
    if not (plain := walker.follow_cells(cells)).fault:
        return plain, ""
    has_ends = bool(plain.route.path) and cells[-1] in walker.maze.goals
    others = [(how, walker.counting_from(first).follow_cells(other)) for how, first, other in readings[1:]]
    for how, walk in others:
        if not walk.fault and has_ends:
            return plain, "It would be legal with the column first: if that is meant, write “x,y:” before it."
        if not walk.fault:
            return walk, f"Its positions were read {how}."
    for how, _, other in readings:
        also = f", and read {how}" * (other is not cells)
        if not walker.follow_cells(other[::-1]).fault:
            return plain, f"It would be legal in reverse{also}."
        if (
            other[0] not in walker.maze.starts
            and not walker.follow_cells([walker.maze.starts[0], *other]).fault
        ):
            return plain, f"It would be legal with the start put first{also}."
    how, walk = max(others, key=lambda other: len(other[1].route.path))
    if not plain.route.path and walk.route.moves:
        return walk, f"Its positions were read {how}, as only then does it begin at the start."
    return plain, ""


def _readings(maze: Maze, written: WrittenPositions, origin: int) -> Iterator[tuple[str, int, list[Cell]]]:
    """The cells that some positions could mean, each after words on how, and the number that it counts from.

    The first is as they should be written.
    """
    width, outside = maze.storey_pitch - 1, -maze.storey_pitch - 1
    for first in (origin, 1 - origin):
        for is_x_first in (True,) if written.is_x_first else (False, True):
            cells = []
            for position in written.positions:
                *storey, row, col = (n - first for n in (position[::-1] if is_x_first else position))
                if storey:  # a column past a storey's edge must not lie on the next storey
                    col = storey[0] * maze.storey_pitch + col if -1 <= col <= width else outside
                cells.append((row, col))
            order = "x, y, z" if maze.rules.storeys > 1 else "x, y"
            ways = [f"as {order} (column first)"] * is_x_first + [f"counting from {first}"] * (
                first != origin
            )
            yield ", ".join(ways), first, cells
