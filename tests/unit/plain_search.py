"""Plain maze solvers, straight from the rules, for the tuned searches to be compared with."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import isclose
from random import Random

from gridwalk.maze.model import Cell, Maze, Moves, Route


def is_open(maze: Maze, cell: Cell) -> bool:
    """Whether a cell is floor, and in the maze."""
    rows, cols = maze.size
    return 0 <= cell[0] < rows and 0 <= cell[1] < cols and bool(maze.squares[maze.square_index(cell)])


def joined(maze: Maze, a: Cell, b: Cell) -> bool:
    """Whether there is a way between two cells that share a side."""
    if not (is_open(maze, a) and is_open(maze, b)):
        return False
    return not maze.thin or bool(maze.squares[(maze.square_index(a) + maze.square_index(b)) // 2])


def move_cost(maze: Maze, a: Cell, b: Cell) -> float | None:
    """What one move costs, or None if the rules forbid it."""
    apart = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))
    if apart == [0, 1]:
        legal = joined(maze, a, b)
    elif apart != [1, 1] or maze.moves == 4:
        legal = False
    elif maze.moves == "king" and not maze.thin:
        legal = is_open(maze, a) and is_open(maze, b)
    else:
        ways = [joined(maze, a, via) and joined(maze, via, b) for via in ((a[0], b[1]), (b[0], a[1]))]
        legal = all(ways) if maze.moves == 8 else any(ways)
    if not legal:
        return None
    length = 2**0.5 if apart == [1, 1] and maze.moves == 8 else 1
    return length * (1 if maze.weights is None else maze.weights[maze.square_index(b)])


def costs_from_starts(maze: Maze) -> dict[Cell, float]:
    """Dijkstra: the least cost of each cell that can be reached."""
    costs: dict[Cell, float] = {}
    frontier: list[tuple[float, Cell]] = sorted((0, cell) for cell in maze.starts if is_open(maze, cell))
    while frontier:
        cost, cell = heappop(frontier)
        if cell not in costs:
            costs[cell] = cost
            for beside in [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]:
                if beside not in costs and (step := move_cost(maze, cell, beside)) is not None:
                    heappush(frontier, (cost + step, beside))
    return costs


def least_cost(maze: Maze) -> float | None:
    """The cost of the cheapest route, if there is one."""
    costs = costs_from_starts(maze)
    return min((costs[goal] for goal in maze.goals if goal in costs), default=None)


def check_legal(maze: Maze, route: Route) -> None:
    """Assert that a route goes from a start to a goal by legal moves, and costs what it says."""
    assert route.path[0] in maze.starts
    assert route.path[-1] in maze.goals
    assert len(set(route.path)) == len(route.path)
    assert all(is_open(maze, cell) for cell in route.path)
    steps = [move_cost(maze, a, b) for a, b in pairwise(route.path)]
    assert None not in steps
    assert isclose(sum(step or 0 for step in steps), route.cost)


def check_shortest(maze: Maze, *routes: Route | None) -> None:
    """Assert that each route is legal and cheapest, or that there is none to find."""
    least = least_cost(maze)
    for route in routes:
        if least is None:
            assert route is None
        else:
            assert route is not None
            check_legal(maze, route)
            assert isclose(route.cost, least)


def left_first_path(maze: Maze) -> list[Cell] | None:
    """The contest's route from the one start: at each cell, the first turn that gets nearer to a goal."""
    to_go = costs_from_starts(maze._replace(starts=maze.goals))
    path, (down, right) = [maze.starts[0]], (0, 1)
    if path[0] not in to_go:
        return None
    while to_go[cell := path[-1]]:
        left_straight_right_back = [(-right, down), (down, right), (right, -down), (-down, -right)]
        for down, right in left_straight_right_back:
            beside = (cell[0] + down, cell[1] + right)
            if joined(maze, cell, beside) and to_go[beside] == to_go[cell] - 1:
                path.append(beside)
                break
    return path


def drawn(text: str) -> Maze:
    """A maze from rows parted by spaces: `#` is wall, `S` a start and `G` a goal."""
    rows = text.split()
    glyphs, width = "".join(rows), len(rows[0])
    starts, goals = (
        tuple(divmod(n, width) for n, seen in enumerate(glyphs) if seen == mark) for mark in "SG"
    )
    return Maze(width, len(rows), bytes(glyph != "#" for glyph in glyphs), starts, goals)


def random_maze(
    rng: Random, moves: Moves = 4, thin: bool = False, side: int = 14, ends: Sequence[int] = (1, 1, 1, 2, 6)
) -> Maze:
    """A maze of up to `side` cells each way, from open to crowded. An end may lie in a wall."""
    rows, cols, share = rng.randint(1, side), rng.randint(1, side), rng.choice([0, 0.03, 0.1, 0.2, 0.35])
    width, height = (2 * cols + 1, 2 * rows + 1) if thin else (cols, rows)
    starts, goals = (
        tuple((rng.randrange(rows), rng.randrange(cols)) for _ in range(rng.choice(ends))) for _ in "SG"
    )
    return Maze(
        width, height, bytes(rng.random() >= share for _ in range(width * height)), starts, goals, moves, thin
    )
