"""The search for a route that may leave the water but not come back. The others take moves both ways."""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from itertools import product
from math import dist

from gridwalk.maze.model import Cell, Maze, Route


def route_ashore(maze: Maze, water: Container[Cell]) -> Route | None:
    """The shortest route through a block maze, by Dijkstra's search."""
    came_from: dict[Cell, Cell] = {}
    waiting = [(0.0, start, start) for start in maze.starts]
    while waiting:
        cost, cell, last = heappop(waiting)
        if cell in came_from:
            continue
        came_from[cell] = last
        if cell in maze.goals:
            path = [cell]
            while path[-1] not in maze.starts:
                path.append(came_from[path[-1]])
            return Route(path[::-1], cost)
        for near in _moves(maze, cell, water):
            heappush(waiting, (cost + (1 if maze.squeezes else dist(cell, near)), near, cell))
    return None


def _moves(maze: Maze, cell: Cell, water: Container[Cell]) -> Iterator[Cell]:
    """The cells that one step leads to."""
    row, col = cell
    for near in product(range(row - 1, row + 2), range(col - 1, col + 2)):
        touched = [near] if maze.squeezes else [near, (row, near[1]), (near[0], col)]
        clear = all(maze.is_open(at) and (cell in water or at not in water) for at in touched)
        if clear and (maze.moves != 4 or row == near[0] or col == near[1]):
            yield near
