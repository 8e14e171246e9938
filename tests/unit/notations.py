"""Random walled mazes, written in every notation and wrapper, for reading back."""

import json
import random
import string
from collections import deque
from itertools import product

from gridwalk.maze.model import FLOOR, WALL
from gridwalk.maze.solve import solve_reading

GLYPHS = string.ascii_letters + string.punctuation + "█▓░·□🌲🧱🌿⬛⬜é"
ARMS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def carve(rng: random.Random, rows: int, cols: int) -> list[list[bool]]:
    """The squares of a maze of rooms with a few loops, True for wall."""
    walls = [[True] * (2 * cols + 1) for _ in range(2 * rows + 1)]
    walls[1][1], trail = False, [(1, 1)]
    while trail:
        r, c = trail[-1]
        ways = [(r + a, c + b) for a, b in ((0, 2), (2, 0), (0, -2), (-2, 0))]
        ways = [(y, x) for y, x in ways if 0 < y < 2 * rows and 0 < x < 2 * cols]
        ways = [(y, x) for y, x in ways if walls[y][x] or rng.random() < 0.02]
        if not ways:
            trail.pop()
            continue
        y, x = rng.choice(ways)
        trail += [(y, x)] * walls[y][x]
        walls[y][x] = walls[(r + y) // 2][(c + x) // 2] = False
    return walls


def distance(walls, start, goal):
    """The number of moves between two squares."""
    seen, queue = {start: 0}, deque([start])
    while queue:
        r, c = cell = queue.popleft()
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < len(walls) and 0 <= x < len(walls[0]) and not walls[y][x] and (y, x) not in seen:
                seen[y, x] = seen[cell] + 1
                queue.append((y, x))
    return seen[goal]


class Puzzle:
    """A maze whose ends are marked rooms, doors or corners."""

    def __init__(self, rng, ends=("marks", "doors", "corners")):
        rows, cols = rng.randint(4, 9), rng.randint(4, 9)
        self.walls, self.kind = carve(rng, rows, cols), rng.choice(ends)
        self.rooms = self.ends = [(1, 1), (2 * rows - 1, 2 * cols - 1)]
        if self.kind == "marks":
            every = [(r, c) for r in range(1, 2 * rows, 2) for c in range(1, 2 * cols, 2)]
            self.rooms = self.ends = rng.sample(every, 2)
        elif self.kind == "doors":
            left, right = rng.randrange(1, 2 * cols - 2, 2), rng.randrange(1, 2 * rows, 2)
            self.ends, self.rooms = [(0, left), (right, 2 * cols)], [(1, left), (right, 2 * cols - 1)]
            for r, c in self.ends:
                self.walls[r][c] = False
        self.block_steps = distance(self.walls, *self.ends)
        self.room_steps = distance(self.walls, *self.rooms) // 2

    def wall(self, r, c):
        return 0 <= r < len(self.walls) and 0 <= c < len(self.walls[0]) and self.walls[r][c]

    def draw(self, glyph_at, marks="SE"):
        """Rows of glyphs, with the marks put in."""
        rows = [[glyph_at(r, c) for c in range(len(row))] for r, row in enumerate(self.walls)]
        for (r, c), mark in zip(self.ends, marks, strict=True) if self.kind == "marks" else ():
            rows[r][c] = mark.center(len(rows[r][c]))
        return rows

    def cells(self, wall, floor, marks):
        return self.draw(lambda r, c: wall if self.walls[r][c] else floor, marks)

    def arms(self, r, c):
        return (
            self.wall(r - 1, c) + 2 * self.wall(r, c + 1) + 4 * self.wall(r + 1, c) + 8 * self.wall(r, c - 1)
        )


def alphabet(rng, avoid=""):
    """Random glyphs for wall, floor and the two marks."""
    wall, floor, *marks = rng.sample([glyph for glyph in GLYPHS if glyph not in avoid], 4)
    if wall in ".·" and floor in "#█▓🧱⬛":  # as likely a margin round a maze of the other glyph
        wall, floor = floor, wall
    return wall, rng.choice([floor, floor, " "]), marks


def blocks(rng):
    puzzle = Puzzle(rng)
    return ["".join(row) for row in puzzle.cells(*alphabet(rng, "`"))], puzzle.block_steps


def pairs(rng):
    puzzle, wall = Puzzle(rng), rng.choice(["██", "##", "[]", "XX", "▓▓▓"])
    return ["".join(row) for row in puzzle.cells(wall, " " * len(wall), "SE")], puzzle.block_steps


def parted(rng):
    puzzle, separator = Puzzle(rng), rng.choice([" ", ",", ", ", "\t", ";"])
    wall, floor, marks = alphabet(rng, ",;|\"'`")
    floor = floor if separator == " " else floor.strip()
    return [separator.join(row) for row in puzzle.cells(wall, floor, marks)], puzzle.block_steps


def digits(rng):
    puzzle, separator = Puzzle(rng), rng.choice(["", " ", ","])
    wall, floor = rng.choice(["10", "01", "80", "12"] + [("-1", "0")] * bool(separator))
    return [separator.join(row) for row in puzzle.cells(wall, floor, "39")], puzzle.block_steps


def literal(rng):
    puzzle, (left, right), quote = Puzzle(rng), rng.choice(["[]", "{}"]), rng.choice("\"'")
    kind = rng.choice(["numbers", "characters", "strings"])
    rows = puzzle.cells(*(("1", "0", "23") if kind == "numbers" else alphabet(rng, "\"'\\`,")))
    if kind == "strings":
        rows = [quote + "".join(row) + quote for row in rows]
    else:
        quote *= kind == "characters"
        rows = [left + rng.choice([",", ", "]).join(quote + c + quote for c in row) + right for row in rows]
    return [f"maze = {left}", *(f"    {row}," for row in rows), right], puzzle.block_steps


def lines(rng):
    puzzle, post, wide = Puzzle(rng), rng.choice(["+", "o", "box"]), rng.randint(1, 4)

    def glyph_at(r, c):
        if r % 2 == 0 == c % 2:
            return ARMS[puzzle.arms(r, c)] if post == "box" else post
        stroke = ("─│" if post == "box" else "-|")[r % 2] if puzzle.walls[r][c] else " "
        return stroke * (wide if c % 2 else 1)

    return ["".join(row) for row in puzzle.draw(glyph_at)], puzzle.room_steps


def compact_boxes(rng):
    puzzle, wide = Puzzle(rng, ("doors", "corners")), rng.randint(0, 3)
    rows = puzzle.draw(lambda r, c: " ─"[puzzle.walls[r][c]] * wide if c % 2 else ARMS[puzzle.arms(r, c)])
    return ["".join(row) for row in rows[::2]], puzzle.room_steps


def underscores(rng):
    puzzle, wide, join = Puzzle(rng, ("doors", "corners")), rng.randint(1, 2), rng.choice("_ ")

    def glyph_at(r, c):
        if c % 2:
            return " _"[puzzle.walls[r][c]] * wide
        return (
            "|" if puzzle.wall(r - 1, c) else join if puzzle.wall(r, c - 1) and puzzle.wall(r, c + 1) else " "
        )

    return ["".join(row) for row in puzzle.draw(glyph_at)[::2]], puzzle.room_steps


def hex_walls(rng):
    puzzle, digit = Puzzle(rng, ("marks",)), rng.choice(["{:X}", "{:x}"])
    rows = [
        [digit.format(puzzle.arms(r, c)) for c in range(1, len(row), 2)] for r, row in enumerate(puzzle.walls)
    ]
    ends = [f"{c // 2},{r // 2}" for r, c in puzzle.rooms]
    return [*map("".join, rows[1::2]), "", *ends, *rng.choice([[], ["SSENEESW"]])], puzzle.room_steps


def moving_ai(rng):
    puzzle = Puzzle(rng, ("corners",))
    rows = [
        "".join(row) for row in puzzle.draw(lambda r, c: rng.choice("@T" if puzzle.walls[r][c] else "..G"))
    ]
    return ["type octile", f"height {len(rows)}", f"width {len(rows[0])}", "map", *rows], puzzle.block_steps


def sides(puzzle, r, c, order="NESW"):
    """A room's walls, as 1 and 0."""
    ways = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
    return [int(puzzle.walls[2 * r + 1 + ways[side][0]][2 * c + 1 + ways[side][1]]) for side in order]


def rooms_of(puzzle):
    return [[(r, c) for c in range(len(puzzle.walls[0]) // 2)] for r in range(len(puzzle.walls) // 2)]


def side_bits(rng):
    puzzle, order, flip = Puzzle(rng, ("corners",)), rng.sample("NESW", 4), rng.randint(0, 1)
    rows = [
        ["".join(str(bit ^ flip) for bit in sides(puzzle, *room, order)) for room in row]
        for row in rooms_of(puzzle)
    ]
    return [" ".join(row) for row in rows], puzzle.room_steps


def flagged_codes(rng):
    puzzle, order = Puzzle(rng, ("marks",)), rng.sample("NESW", 4)
    flags = {(r // 2, c // 2): flag for (r, c), flag in zip(puzzle.rooms, (16, 32), strict=True)}

    def code(room):
        return sum(bit << at for at, bit in enumerate(sides(puzzle, *room, order))) + flags.get(room, 0)

    return [" ".join(str(code(room)) for room in row) for row in rooms_of(puzzle)], puzzle.room_steps


def room_lines(rng):
    puzzle = Puzzle(rng, ("corners",))
    rooms = [room for row in rooms_of(puzzle) for room in row]
    if rng.random() < 0.5:
        lines = [
            f'"({r + 1}, {c + 1})",' + ",".join(str(1 - b) for b in sides(puzzle, r, c, "EWNS"))
            for r, c in rooms
        ]
        return ["  cell  ,E,W,N,S", *lines], puzzle.room_steps
    # mms counts y upwards, so this is the maze upside down.
    lines = [
        " ".join(map(str, (c, r, *sides(puzzle, r, c, "SENW"))))
        for r, c in sorted(rooms, key=lambda x: x[::-1])
    ]
    return lines, puzzle.room_steps


def records(rng):
    """JSON with an object for each room, or for each square."""
    puzzle, names = Puzzle(rng, ("corners",)), rng.choice([("top", "right", "bottom", "left"), "NESW"])
    kind, indent = rng.choice(["nested", "placed", "squares"]), rng.choice([None, 2])
    if kind == "squares":
        cells = [[{"isWall": wall} for wall in row] for row in puzzle.walls]
        return json.dumps({"grid": cells}, indent=indent).split("\n"), puzzle.block_steps
    walls = [
        [dict(zip(names, map(bool, sides(puzzle, *room)), strict=True)) for room in row]
        for row in rooms_of(puzzle)
    ]
    placed = [{"x": c, "y": r, "walls": walls[r][c]} for row in rooms_of(puzzle) for r, c in row]
    return json.dumps(walls if kind == "nested" else {"cells": placed}, indent=indent).split(
        "\n"
    ), puzzle.room_steps


def wall_matrices(rng):
    puzzle = Puzzle(rng, ("corners",))
    right, bottom = (
        [[sides(puzzle, *room, side)[0] for room in row] for row in rooms_of(puzzle)] for side in "ES"
    )
    if rng.random() < 0.5:
        return [f"right = {right}", f"bottom = {bottom}"], puzzle.room_steps
    return [" ".join(map(str, row)) for row in (*right, [], *bottom)], puzzle.room_steps


def weights(rng):
    """Every wall costs more than any way round it."""
    puzzle, separator = Puzzle(rng, ("corners",)), rng.choice([" ", ",", "\t"])
    rows = puzzle.draw(lambda r, c: str(rng.randint(500, 999)) if puzzle.walls[r][c] else "1")
    return [separator.join(row[1:-1]) for row in rows[1:-1]], puzzle.block_steps


FAMILIES = [
    blocks,
    pairs,
    parted,
    digits,
    literal,
    lines,
    compact_boxes,
    underscores,
    hex_walls,
    side_bits,
    flagged_codes,
    room_lines,
    records,
    wall_matrices,
    moving_ai,
    weights,
]


def wrapped(rng, rows, family):
    """The text of some rows, in a random choice of wrappers."""

    def now_and_then():
        return rng.random() < 0.3

    if now_and_then():
        rows = [row.rstrip(" ") for row in rows]
    if now_and_then() and family not in (moving_ai, literal, room_lines, records):
        rows = [rng.choice(["{0} {1}", "{0},{1}", "{0}"]).format(len(rows), len(rows[0])), *rows]
    if now_and_then():
        indent = " " * rng.randint(1, 4)
        rows = [row and indent + row for row in rows]
    if now_and_then():
        rows = ["```text", *rows, "```"]
    if now_and_then():
        rows = [
            rng.choice(["Maze 3 (easy)", "# Level two", "Can you solve this?"]),
            *[""] * now_and_then(),
            *rows,
        ]
    if now_and_then():
        rows = [*rows, "", "Good luck!"]
    return "\ufeff" * now_and_then() + rng.choice(["\n", "\r\n"]).join(rows) + "\n" * rng.randint(0, 2)


def paintable(maze):
    """The squares that the page lets a user paint: any block, or a wall between posts."""
    return [at for at in range(len(maze.squares)) if not maze.thin or sum(divmod(at, maze.width)) % 2]


def edited(rng, reading):
    """A solution with some walls painted or erased, and perhaps its ends moved."""
    maze = reading.maze
    ends = {maze.square_index(cell) for cell in maze.starts + maze.goals}
    squares = [at for at in rng.sample(paintable(maze), rng.choice([0, 1, 3, 8])) if at not in ends]
    edits = {at: WALL if maze.squares[at] else FLOOR for at in squares}
    cells = product(*map(range, maze.size))
    floor = [cell for cell in cells if edits.get(maze.square_index(cell), maze.is_open(cell))]
    start, goal = (rng.choice([None, rng.choice(floor)]) for _ in "SE")
    return solve_reading(reading, start, goal, rng.choice([None, None, None, 4, 8, "king"]), edits)
