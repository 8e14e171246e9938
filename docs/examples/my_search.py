"""A student's breadth-first search. It prints the moves from S to E in the maze file that it is given."""

import sys
from collections import deque
from pathlib import Path

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

rows = Path(sys.argv[1]).read_text().splitlines()
cells = {(row, col): glyph for row, line in enumerate(rows) for col, glyph in enumerate(line)}
start, goal = (next(cell for cell in cells if cells[cell] == mark) for mark in "SE")
routes, frontier = {start: ""}, deque([start])
while frontier:
    row, col = frontier.popleft()
    for move, (down, right) in MOVES.items():
        cell = row + down, col + right
        if cells.get(cell, "#") != "#" and cell not in routes:
            routes[cell] = routes[row, col] + move
            frontier.append(cell)
print(routes.get(goal, -1))
