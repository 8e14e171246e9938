"""Mazes as people type them: scattered walls, letters anywhere, narrow grids, titles and counts.

Each answer comes from the plain search in tests/unit/plain_rules.py, on a maze that is built from the
generator's own cells.
"""

import json
import string
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from gridwalk import PuzzleError, solve_mazes
from gridwalk.maze.model import Lock, Maze, Portal, RuleValues
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import draw_route
from tests.unit import notations
from tests.unit.plain_rules import Walker

TITLES = ("Maze", "Level 7", "My maze", "Puzzle #3", "Labyrinth", "Example 2:", "input", "# hard one", "MAP")
FOOTERS = ("good luck", "Have fun!", "by the maths club", "(solution overleaf)", "Output")
ARROWS = {"^": "N", ">": "E", "v": "S", "<": "W"}


class Case(NamedTuple):
    text: str
    costs: list | None  # of each maze in turn; None if the text must be refused
    skipped: list | None = None  # the lines that must be named, where the generator knows them
    options: dict = {}  # noqa: RUF012


def rounded(cost):
    return cost and round(cost, 6)


def outcome(case):
    try:
        solutions = solve_mazes(case.text, **case.options)
    except PuzzleError:
        return "right" if case.costs is None else "refused"
    named = [each.line for solution in solutions for each in getattr(solution, "skipped", ())]
    is_told = case.skipped in (None, named) or not hasattr(solutions[0], "skipped")
    is_right = [rounded(solution.cost) for solution in solutions] == case.costs
    if is_right and is_told:
        return "right"
    first = solutions[0]
    if solutions[1:] and not first.sure and case.costs in [[other.cost] for other in first.others]:
        return "offered"
    if len(solutions) != len(case.costs or ()) or (is_right and not is_told):
        return "wrong and sure" if all(solution.sure for solution in solutions) else "unsure"
    wrong = [pair for pair in zip(solutions, case.costs, strict=True) if rounded(pair[0].cost) != pair[1]]
    if any(solution.sure for solution, _ in wrong):
        return "wrong and sure"
    is_offered = all(cost in [other.cost for other in solution.others] for solution, cost in wrong)
    return "offered" if is_offered else "unsure"


# Grids, as lists of rows of cells: # is wall, and . is floor.


def scattered(rng, rows, cols, framed=False):
    density = rng.uniform(0.1, 0.4)
    grid = [["#" if rng.random() < density else "." for _ in range(cols)] for _ in range(rows)]
    return [["#", *row, "#"] for row in [["#"] * cols, *grid, ["#"] * cols]] if framed else grid


def any_grid(rng):
    """Scattered walls, with or without a frame, or carved corridors."""
    if rng.random() < 0.35:
        walls = notations.carve(rng, rng.randint(2, 6), rng.randint(3, 6))
        return [["#" if wall else "." for wall in row] for row in walls]
    return scattered(rng, rng.randint(3, 9), rng.randint(3, 11), rng.random() < 0.5)


def cells_of(grid, glyphs):
    return tuple((r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell in glyphs)


def scatter(rng, grid, glyphs):
    """Put glyphs on floor, often side by side. False if that would leave too little of it."""
    floor = list(cells_of(grid, ["."]))
    if len(floor) < 2 * len(glyphs):
        return False
    rng.shuffle(floor)
    if rng.random() < 0.4:
        row = floor[0][0]
        floor.sort(key=lambda cell: (cell[0] != row, cell[1] * (cell[0] == row)))
    for (r, c), glyph in zip(floor, rng.sample(list(glyphs), len(glyphs)), strict=False):
        grid[r][c] = glyph
    return True


def least_cost(grid, starts=None, goals=None, weights=None, **rules):
    squares = bytes(cell != "#" for row in grid for cell in row)
    ends = starts or cells_of(grid, ["S"]), goals or cells_of(grid, ["E"])
    return Walker(
        Maze(len(grid[0]), len(grid), squares, *ends, weights=weights, rules=RuleValues(**rules))
    ).cheapest()[0]


def locks(grid, keys):
    return tuple(Lock(key, key.upper(), cells_of(grid, [key]), cells_of(grid, [key.upper()])) for key in keys)


def corners(grid):
    return ((0, 0),), ((len(grid) - 1, len(grid[0]) - 1),)


def until_solvable(make):
    """A generator that tries again until its maze has a route."""

    def generate(rng):
        while not (case := make(rng)) or None in case.costs:
            pass
        return case

    return generate


# Ways to write a grid down.


def lines_of(grid, separator="", glyphs=None):
    return [separator.join((glyphs or {}).get(cell, cell) for cell in row) for row in grid]


def is_framed(grid):
    return all(row[0] == row[-1] == "#" for row in grid) and {*grid[0], *grid[-1]} == {"#"}


def typed(rng, grid):
    """The lines of a grid of glyphs. Spaces are the floor only inside a frame."""
    if is_framed(grid) and rng.random() < 0.3:
        return lines_of(grid, "", {".": " "})
    return lines_of(grid, rng.choice(["", "", "", "", " ", ","]))


def as_array(rng, rows):
    style = rng.choice(["compact", "python", "numpy", "c"])
    if style == "compact":
        return ["[" + ",".join(f"[{','.join(row)}]" for row in rows) + "]"]
    if style == "numpy":
        return ("[" + "\n ".join(f"[{' '.join(row)}]" for row in rows) + "]").split("\n")
    head, left, right, tail = ("grid = [", *"[]]") if style == "python" else ("int m[][] = {", *"{}", "};")
    return [head, *(f"    {left}{', '.join(row)}{right}," for row in rows), tail]


def dressed(rng, lines, cost, size=None, notes=()):
    """A case of some lines, perhaps under their size and a title, and over a footer."""
    above, below = [], []
    if size and rng.random() < 0.25:
        lines = ["{} {}".format(*size), *lines]
    if notes:
        gap = [""] * rng.randrange(2)
        lines = [*notes, *gap, *lines] if rng.random() < 0.5 else [*lines, *gap, *notes]
    if rng.random() < 0.3:
        above = [rng.choice(TITLES), *[""] * rng.randrange(2)]
    if rng.random() < 0.2:
        below = [*[""] * rng.randrange(2), rng.choice(FOOTERS)]
    lines = [*above, *lines, *below]
    skipped = [1] * bool(above) + [len(lines)] * bool(below)
    return Case("\n".join(lines) + "\n" * rng.randrange(2), [cost], skipped)


def size_of(grid):
    return len(grid), len(grid[0])


# The kinds.


def marked(rng):
    grid = any_grid(rng)
    if not scatter(rng, grid, "SE"):
        return None
    glyphs = dict(zip("SE", rng.choice(["SE", "SE", "SG", "AB", "SF", "se"]), strict=True))
    glyphs |= dict(zip("#.", rng.choice(["#.", "#.", "#.", "X.", "10", "█·", "XO", "*."]), strict=True))
    lines = lines_of(grid, rng.choice(["", "", "", " ", ",", "\t"]), glyphs)
    return dressed(rng, lines, least_cost(grid), size_of(grid))


def binary_grid(rng, rows, cols):
    grid = scattered(rng, rows, cols)
    grid[0][0] = grid[-1][-1] = "."
    return grid


def zeros_and_ones(rng):
    """From corner to corner. In one of five, 1 is the path."""
    grid = binary_grid(rng, rng.randint(3, 16), rng.choice([3, 4, 4, 5, 6, 6, 7, 8, 10]))
    if not cells_of(grid, "#"):
        return None
    glyphs = dict(zip("#.", "01" if rng.random() < 0.2 else "10", strict=True))
    rows, cost = [[glyphs[cell] for cell in row] for row in grid], least_cost(grid, *corners(grid))
    if rng.random() < 0.5:
        return dressed(rng, as_array(rng, rows), cost)._replace(skipped=None)
    return dressed(rng, lines_of(rows, rng.choice(["", " ", " ", ",", "\t"])), cost, size_of(grid))


def interrupted(rng):
    """A grid with a stray empty line or a comment among its rows, or an empty line after each."""
    grid, is_binary = scattered(rng, rng.randint(4, 10), rng.randint(5, 10)), rng.random() < 0.5
    if is_binary:
        grid[0][0] = grid[-1][-1] = "."
    if not (is_binary or scatter(rng, grid, "SE")) or not cells_of(grid, "#")[2:]:
        return None
    lines = lines_of(grid, rng.choice(["", " ", ","]), {"#": "1", ".": "0"} if is_binary else None)
    if rng.random() < 0.15:  # as a word processor spaces its lines
        return Case("\n\n".join(lines), [least_cost(grid, *(corners(grid) if is_binary else ()))])
    at = rng.choice([at for at in range(1, len(grid)) if 2 * at != len(grid)])  # equal halves are two grids
    lines.insert(at, rng.choice(["", "", "// the middle of it"]))
    return Case("\n".join(lines), [least_cost(grid, *(corners(grid) if is_binary else ()))])


def keys(rng):
    grid, letters = any_grid(rng), "abcd"[: rng.randint(1, 4)]
    collects = rng.random() < 0.25
    if not scatter(rng, grid, letters + letters.upper() + ("@" if collects else "SE")):
        return None
    rules = {"locks": locks(grid, letters)}
    if collects:
        targets = cells_of(grid, list(letters))
        cost = least_cost(grid, cells_of(grid, "@"), targets, collect=targets, open_ended=True, **rules)
    else:
        cost = least_cost(grid, **rules)
    return cells_of(grid, "#")[2:] and dressed(rng, typed(rng, grid), cost, size_of(grid))


def cost_grid(rng):
    """Often with a row that is mostly wall."""
    rows, cols, most = rng.randint(3, 9), rng.randint(4, 9), rng.choice([9, 9, 20, 99])
    numbers = [[rng.randint(1, most) for _ in range(cols)] for _ in range(rows)]
    grid = [[str(n) if rng.random() > 0.08 else "#" for n in row] for row in numbers]
    for at in rng.sample(range(rows), rng.choice([0, 1, 1, 2])):
        gaps = rng.sample(range(cols), rng.randint(1, 2))
        grid[at] = [str(n) if c in gaps else "#" for c, n in enumerate(numbers[at])]
    grid[0][0], grid[-1][-1] = str(numbers[0][0]), str(numbers[-1][-1])
    if len({cell for row in grid for cell in row}) < 6:  # so few numbers could be a code
        return None
    cost = least_cost(grid, *corners(grid), weights=[n for row in numbers for n in row])
    wall = rng.choice(["#", "#", "X", "inf", "-1"])
    separator = rng.choice([" ", ",", "\t", ", ", ";"] + [""] * (most == 9 and len(wall) == 1))
    return dressed(rng, lines_of(grid, separator, {"#": wall}), cost, size_of(grid))


def terrain(rng):
    """Ground that costs 1, with a few dearer cells and perhaps walls."""
    rows, cols = rng.randint(3, 9), rng.randint(4, 9)
    numbers = [1] * (rows * cols)
    inner = rng.sample(range(1, len(numbers) - 1), rng.randint(1, len(numbers) // 4))
    dearer = rng.randint(1, min(4, len(inner)))
    for at in inner[:dearer]:
        numbers[at] = rng.randint(2, 9)
    cells = ["#" if at in inner[dearer:] else str(n) for at, n in enumerate(numbers)]
    grid = [cells[at : at + cols] for at in range(0, len(cells), cols)]
    cost = least_cost(grid, *corners(grid), weights=numbers)
    wall, separator = rng.choice(["#", "X", "inf", "-1"]), rng.choice([" ", ",", "\t"])
    return dressed(rng, lines_of(grid, separator, {"#": wall}), cost, size_of(grid))


def counted_cases(rng):
    """A judge's input: several mazes, each under its size, under a count or over a line of zeros."""
    count, cols_first, gap = rng.randint(2, 5), rng.random() < 0.3, [""] * (rng.random() < 0.3)
    marks = rng.choice(["SE", "SE", "SG", "@@", ""])
    glyphs = dict(zip("SE", marks, strict=False)) or {"#": "1", ".": "0"}
    separator = "" if marks else rng.choice([" ", ""])
    lines, costs = [], []
    while len(costs) < count:
        rows, cols = rng.randint(1 if costs and marks else 3, 7), rng.randint(3, 8)
        grid = scattered(rng, rows, cols) if marks else binary_grid(rng, rows, cols)
        if not marks or scatter(rng, grid, "SE"):
            cost = least_cost(grid, *(() if marks else corners(grid)))
            if cost is not None or (marks and costs and rng.random() < 0.3):
                size = (cols, rows) if cols_first else (rows, cols)
                lines += ["{} {}".format(*size), *lines_of(grid, separator, glyphs), *gap]
                costs.append(cost)
    lines = [str(count), *lines] if rng.random() < 0.75 else [*lines, "0 0"]
    return Case("\n".join(lines) + "\n", costs, [])


def several(rng):
    """Mazes one under another, parted by empty lines or by titles."""
    lines, costs, titled, is_binary = [], [], rng.random() < 0.5, rng.random() < 0.3
    size, separator = (rng.randint(4, 8), rng.randint(4, 8)), rng.choice(["", " "])
    for number in range(1, rng.randint(3, 5)):
        grid = binary_grid(rng, *size) if is_binary else any_grid(rng)
        if not (cells_of(grid, "#") if is_binary else scatter(rng, grid, "SE")):
            return None
        rows = lines_of(grid, separator, {"#": "1", ".": "0"}) if is_binary else lines_of(grid)
        lines += [f"Maze {number}"] * titled + rows + [""] * (not titled or rng.randrange(2))
        costs.append(least_cost(grid, *(corners(grid) if is_binary else ())))
    return Case("\n".join(lines), costs)


def storeys(rng):
    """The ends lie on different storeys. A treasure that no key explains is to be collected."""
    count, rows, cols, framed = rng.randint(2, 4), rng.randint(3, 5), rng.randint(3, 7), rng.random() < 0.5
    floors, things = (
        [scattered(rng, rows, cols, framed) for _ in range(count)],
        rng.choice(["aA", "T", "$", ""]),
    )
    homes = [*rng.sample(floors, 2), *rng.choices(floors, k=len(things))]
    if not all(scatter(rng, floor, glyph) for floor, glyph in zip(homes, "SE" + things, strict=True)):
        return None
    grid = [[cell for floor in floors for cell in (*floor[r], "#")][:-1] for r in range(len(floors[0]))]
    rules = {"locks": locks(grid, "a")} if things == "aA" else {"collect": cells_of(grid, list(things))}
    heading = rng.choice(["", "", "Level {}", "Floor {}:"])
    lines = [
        line
        for number, floor in enumerate(floors, 1)
        for line in [heading.format(number)] * bool(heading) + lines_of(floor) + [""]
    ]
    lines = ["{} {} {}".format(count, *size_of(floors[0]))] * (rng.random() < 0.25) + lines
    lines += [f"{things} = treasure"] * (len(things) == 1 and rng.random() < 0.5)
    return Case("\n".join(lines), [least_cost(grid, storeys=count, **rules)], [])


def symbols(rng):
    """A symbol that nothing explains: things to collect, a pair of portals, or a door with no key."""
    grid, role = any_grid(rng), rng.choice(["collect", "portal", "door"])
    glyph = rng.choice({"collect": "$Cco*", "portal": "TOW@1", "door": "DL+"}[role])
    count = {"collect": rng.randint(1, 5), "portal": 2, "door": rng.randint(1, 2)}[role]
    if not scatter(rng, grid, "SE" + glyph * count) or len(cells_of(grid, "#")) <= count + 1:
        return None
    cells = cells_of(grid, glyph)
    if role == "portal" and dist(*cells) < 2:  # nobody draws a portal to the next cell
        return None
    rules = {
        "collect": {"collect": cells},
        "portal": {"portals": (Portal("", cells[0], cells[-1]), Portal("", cells[-1], cells[0]))},
        "door": {"locks": (Lock("", "", (), cells),)},
    }[role]
    return dressed(rng, typed(rng, grid), least_cost(grid, **rules), size_of(grid))


def direction(rng):
    """Keys or arrows, between ends that do not say which is the start."""
    grid, marks = any_grid(rng), rng.choice(["**", "@@", "01", "$%", "!?"])
    things = rng.choice(["aA", "aAbB", "".join(rng.choices(list(ARROWS), k=3))])
    if not scatter(rng, grid, "SE" + things) or not cells_of(grid, "#")[2:]:
        return None
    arrows = tuple((cell, way) for glyph, way in ARROWS.items() for cell in cells_of(grid, glyph))
    cost = least_cost(grid, locks=locks(grid, "ab"), arrows=arrows)
    return Case("\n".join(lines_of(grid, "", dict(zip("SE", marks, strict=True)))), [cost])


def stairs(rng):
    """Storeys that are joined only by stairs at the same place on both, with or without a key."""
    count, rows, cols, framed = rng.randint(2, 4), rng.randint(3, 5), rng.randint(4, 7), rng.random() < 0.7
    floors, (down, up) = (
        [scattered(rng, rows, cols, framed) for _ in range(count)],
        rng.choice(["><", "UD", "DU"]),
    )
    for floor, below in pairwise(floors):
        if not (shared := sorted({*cells_of(floor, ".")} & {*cells_of(below, ".")})):
            return None
        r, c = rng.choice(shared)
        floor[r][c], below[r][c] = down, up
    if not (scatter(rng, floors[0], "S") and scatter(rng, floors[-1], "E")):
        return None
    grid = [[cell for floor in floors for cell in (*floor[r], "#")][:-1] for r in range(len(floors[0]))]
    heading = rng.choice(["", "Level {}:", "Floor {}"])
    lines = [
        line
        for number, floor in enumerate(floors, 1)
        for line in [heading.format(number)] * bool(heading) + lines_of(floor) + [""]
    ]
    key = [f"{down} = stairs down", f"{up} = stairs up"]
    lines += rng.choice([[], [], key, [", ".join(key)], ["S = start", "E = exit", *key]])
    cost = least_cost(grid, storeys=count, values=(("stairs", cells_of(grid, [down, up])),))
    return Case("\n".join(lines), [cost], [])


def stated_key(rng):
    """A key that goes against custom. A locked door makes the direction matter."""
    grid, things = any_grid(rng), rng.choice(["aA", ""])
    if not scatter(rng, grid, "SE" + things) or not cells_of(grid, "#")[2:]:
        return None
    glyphs = dict(zip("SE", rng.choice(["ES", "GS", "XY", "EX", "32", "FP"]), strict=True))
    names = {"S": rng.choice(["start", "entrance"]), "E": rng.choice(["exit", "goal", "finish", "end"])}
    if rng.random() < 0.5:
        glyphs |= dict(zip("#.", rng.choice(["01", ".#", "o#", "10"]), strict=True))
        names |= {"#": "wall", ".": rng.choice(["path", "floor", "open"])}
    form = rng.choice(["{0} = {1}", "{0}: {1}", "{1} = {0}", "{0} - {1}", "'{0}' is the {1}", "{1}: {0}"])
    parts = [form.format(glyphs[cell], name) for cell, name in names.items()]
    notes = [", ".join(parts)] if rng.random() < 0.5 else parts
    return dressed(rng, lines_of(grid, "", glyphs), least_cost(grid, locks=locks(grid, "a")), notes=notes)


def stated_ends(rng):
    grid = scattered(rng, rng.randint(3, 9), rng.randint(3, 9))
    if not scatter(rng, grid, "SE") or not cells_of(grid, "#"):
        return None
    [start], [goal], cost = cells_of(grid, "S"), cells_of(grid, "E"), least_cost(grid)
    rows = [[int(cell == "#") for cell in row] for row in grid]
    if rng.random() < 0.5:
        number = rng.choice([int, int, float])
        return Case(
            json.dumps({"grid": rows, "start": [*map(number, start)], "end": [*map(number, goal)]}),
            [cost],
            [],
        )
    lines = lines_of(grid, "", {"S": ".", "E": "."})
    return dressed(rng, lines, cost, notes=[f"start = {start}", f"goal = {goal}"])


def hill(rng):
    """Letters that mostly rise by degrees away from the S."""
    rows, cols = rng.randint(4, 8), rng.randint(7, 12)
    snake = [(r, c if r % 2 == 0 else cols - 1 - c) for r, c in product(range(rows), range(cols))]
    grid, top = [["a"] * cols for _ in range(rows)], rng.randint(27, len(snake))
    for step, (r, c) in enumerate(snake):
        height = 25 * step // (top - 2) if step < top - 1 else rng.randrange(26)
        grid[r][c] = "S" if step == 0 else "E" if step == top - 1 else string.ascii_lowercase[height]
    return grid


def heights(rng):
    grid = hill(rng)
    levels = tuple(ord({"S": "a", "E": "z"}.get(cell, cell)) for row in grid for cell in row)
    return Case("\n".join(lines_of(grid)) + "\n", [least_cost(grid, heights=levels, climb=1)], [])


def abridged(rng):
    """A large array as NumPy, a console or a person cuts it short."""
    rows = [[rng.choice("001") for _ in range(6)] for _ in range(6)]
    comma, style = rng.choice(["", ","]), rng.choice(["both", "columns", "rows", "plain", "console"])
    if style in ("both", "columns"):
        rows = [[*row[:3], "...", *row[3:]] for row in rows]
    lines = ["".join(row) if style == "plain" else f"[{(comma + ' ').join(row)}]" for row in rows]
    if style == "plain":
        return Case(
            "\n".join([*lines[:3], rng.choice(["...", "…", "... (output truncated)", "[snip]"]), *lines[3:]]),
            None,
        )
    if style != "columns":
        lines.insert(*((6, "... 40 more items") if style == "console" else (3, "...")))
    return Case("[" + f"{comma}\n ".join(lines) + "]\n", None)


def exported(rng):
    """A maze of any notation, with walls painted and ends moved, as its text export has it."""
    family = rng.choice([*notations.FAMILIES, hill, hill, hill, keys, cost_grid, storeys, symbols])
    if family in notations.FAMILIES:
        text = notations.wrapped(rng, family(rng)[0], family)
    else:
        text = "\n".join(lines_of(hill(rng))) if family is hill else until_solvable(family)(rng).text
    try:
        reading = read_mazes(text)[0]
        solution = notations.edited(rng, reading)
    except PuzzleError:  # such as a wall painted over a portal
        return None
    return Case(draw_route(reading, solution), [rounded(solution.cost)])


def notation(family):
    def generate(rng):
        rows, steps = family(rng)
        return Case(notations.wrapped(rng, rows, family), [steps], options={"moves": 4})

    return generate


def wall_list(rng):
    grid = binary_grid(rng, rng.randint(4, 9), rng.randint(4, 9))
    (rows, cols), walls = size_of(grid), cells_of(grid, "#")
    text = json.dumps({"rows": rows, "cols": cols, "walls": walls}, indent=rng.choice([None, None, 2]))
    return walls[1:] and Case(text, [least_cost(grid, *corners(grid))], [])


def labels(rng):
    """A framed maze with two-letter labels outside its walls: AA, ZZ and one pair of portals."""
    inner = [
        ["#" if wall else "." for wall in row] for row in notations.carve(rng, *rng.choices([3, 4, 5], k=2))
    ]
    rows, cols = size_of(inner)
    grid = [[" "] * (cols + 4) for _ in range(rows + 4)]
    for r, row in enumerate(inner):
        grid[r + 2][2:-2] = row
    top, bottom = (rng.randrange(3, cols + 1, 2) for _ in "AZ")
    left, right = (rng.randrange(3, rows + 1, 2) for _ in "BC")
    grid[2][top] = grid[-3][bottom] = grid[left][2] = grid[right][-3] = "."
    walls = [["." if cell == "." else "#" for cell in row] for row in grid]
    walls[left][1] = walls[right][-2] = "."
    portals = Portal("", (left, 1), (right, cols + 1)), Portal("", (right, cols + 2), (left, 2))
    cost = least_cost(walls, ((2, top),), ((rows + 1, bottom),), portals=portals)
    grid[0][top] = grid[1][top] = "A"
    grid[-1][bottom] = grid[-2][bottom] = "Z"
    grid[left][:2] = grid[right][-2:] = "BC"
    return Case("\n".join(lines_of(grid)) + "\n", [cost], [])


SOLVABLE = (
    *(marked, zeros_and_ones, interrupted, keys, cost_grid, several, storeys, symbols, direction),
    *(stated_key, stated_ends, heights, labels, wall_list, exported, stairs, terrain),
)
KINDS = {make.__name__: until_solvable(make) for make in SOLVABLE}
KINDS |= {make.__name__: make for make in (counted_cases, abridged)}
KINDS |= {family.__name__: notation(family) for family in notations.FAMILIES}
