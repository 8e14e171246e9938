"""A route written step by step: as directions, such as "right 3, down 2", and as coordinates."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.model import Cell, Position, straight_runs
from gridwalk.maze.solution import Solution


def directions_of(solution: Solution) -> str:
    """The moves of a solution, with what happens on the way: "left 3, take key a, right 6"."""
    return ", ".join(_instructions(solution)) if solution.moves else directions(solution.cells)


def directions(path: list[Cell]) -> str:
    """The moves of a route between neighbouring cells: "right 3, down 2, up-left 1"."""
    return ", ".join(f"{_move_name(*move)} {count}" for move, count in straight_runs(path))


def coordinates(path: Sequence[Position]) -> str:
    """The cells of a route, one `row,column` on each line, after the storey if there is one."""
    return "\n".join(",".join(map(str, position)) for position in path)


def _instructions(solution: Solution) -> Iterator[str]:
    """Yield the directions for a route under rules, phrase by phrase: "left 3", "take key a", "right 6".

    Steps in one direction are counted together, up to a turn or an event. On ice, each slide is a phrase of
    its own, such as "slide left".
    """
    events = defaultdict[int, list[str]](list)
    for event in solution.story.events:
        events[event.step].append(event.says)
    moves, slides, count = solution.moves, solution.maze.moves == "slide", 0
    yield from events[0]
    for step, move in enumerate(moves, 1):
        count += 1
        if slides or events[step] or moves[step : step + 1] != bytes([move]):
            if move < len(ROW_DELTA):  # a change of storey is named by its event
                name = _move_name(ROW_DELTA[move], COL_DELTA[move])
                yield f"slide {name}" if slides else f"{name} {count}"
            yield from events[step]
            count = 0


def _move_name(down: int, right: int) -> str:
    """The name of a move of -1, 0 or 1 rows and columns, such as "up-left"."""
    return "-".join(filter(None, (("", "down", "up")[down], ("", "right", "left")[right])))
