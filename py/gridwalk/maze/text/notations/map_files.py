"""The notations that a header declares, with the maze's size.

"moving-ai" is the `.map` format of the Moving AI benchmarks, and "wall-list" a list of the cells that are
wall.
"""

import re
from collections.abc import Iterator

from gridwalk.maze.model import FLOOR, WALL, Maze, RuleValues
from gridwalk.maze.reading import MazeText, TextLayout
from gridwalk.maze.text.cell_splits import CellSplit
from gridwalk.maze.text.clues import DECLARED
from gridwalk.maze.text.notes import PAIR, ROLE_WORDS
from gridwalk.maze.text.proposals import MazeInput, Refusal, WallProposal
from gridwalk.maze.text.square_cells import maze_from_legend, proposal_from_legend
from gridwalk.text.grid import check_size

MOVING_AI_HEADER = r"(?i)\btype +(\w+)\s+((?:(?:height|width) +\d{1,9}\s+){2})map\s*$"
LAND, WATER = ".GS*", "W"  # a star is a route that is drawn in


def propose_moving_ai(source: MazeInput) -> Iterator[WallProposal | Refusal]:
    """The proposal for rows under a Moving AI `.map` header, or a refusal if they do not have its size."""
    rows, before = source.maze_text.rows, source.maze_text.before
    if "map" not in before.lower() or not (header := re.search(MOVING_AI_HEADER, before)):
        return
    sizes = {name: int(value) for name, value in re.findall(r"(\w+) +(\d+)", header[2].lower())}
    height, width = sizes.get("height", 0), sizes.get("width", 0)
    check_size(height, width)
    if len(rows) != height:
        yield Refusal(
            f"the map has {len(rows)} rows, but its header says {height}: is the file whole?", {DECLARED: 1}
        )
    elif odd := [(at, len(row)) for at, row in enumerate(rows, 1) if len(row) != width]:
        yield Refusal(
            "row {} has {} cells, but the header says {}: mend it".format(*odd[0], width), {DECLARED: 1}
        )
    else:
        yield _moving_ai_proposal(source, header[1], height, width)._replace(
            header=[*map(str.strip, header[0].split("\n"))]
        )


def _moving_ai_proposal(source: MazeInput, kind: str, height: int, width: int) -> WallProposal:
    """The proposal for a Moving AI map whose header gives the type `kind`, the height and the width.

    The type "octile" allows diagonal moves. Water is wall unless the user's start is in it, and land is wall
    if both of the user's ends are in water.
    """
    grid, rows = source.characters, source.maze_text.rows
    water = {*grid.cells(WATER)} if WATER in grid.code and source.options.ends[0] else set()
    afloat, to_water = (end in water for end in source.options.ends)
    passable = LAND if not afloat else WATER if to_water else LAND + WATER
    legend = [source.priors.entry(g, n, "floor" if g in passable else "wall") for g, n in grid.counts.items()]
    frame = [f"type {kind}\nheight {height}\nwidth {width}\nmap\n", *"\n" * height]
    split = CellSplit(grid, TextLayout(MazeText(rows, frame=frame), range(height + 1), range(width + 1)), {})
    rules = RuleValues(water=frozenset(water if passable == LAND + WATER else ()))
    maze = maze_from_legend(grid, legend)._replace(moves=8 if kind.lower() == "octile" else 4, rules=rules)
    return proposal_from_legend("a Moving AI map", split, legend, {DECLARED: 1})._replace(walls=lambda: maze)


def propose_wall_list(source: MazeInput) -> Iterator[WallProposal]:
    """The proposal for a list of positions under a name such as "walls", in a field of a stated size."""
    size, maze_text = source.notes.size, source.maze_text
    if not size or not re.search(rf"(?i)(?:{ROLE_WORDS['wall']})\W*$", maze_text.before[-60:]):
        return
    cells = [list(map(int, re.findall(r"\d{1,9}", row))) for row in maze_text.rows]
    x_first = not re.search(r"(?i)\brows\b", maze_text.before)
    if all(len(cell) == PAIR and cell[0] < size[0] and cell[1] < size[1] for cell in cells):
        rows, cols = size[::-1] if x_first else size
        check_size(rows, cols)
        squares = bytearray([FLOOR]) * (rows * cols)
        for row, col in (cell[::-1] if x_first else cell for cell in cells):
            squares[row * cols + col] = WALL
        yield WallProposal(
            "a list of walls", lambda: Maze(cols, rows, bytes(squares)), {DECLARED: 1}, x_first=x_first
        )
