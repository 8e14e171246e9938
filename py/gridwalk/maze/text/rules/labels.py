"""Portals with two-letter labels that stand outside the walls. The route runs from AA to ZZ.

     A
     A        The letter next to the floor is the way in. It lands on the floor
  ###.###     next to the other label of that name, so the two are a step apart.
BC....###
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from gridwalk.errors import PuzzleError
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import FLOOR, Cell, Maze, Portal, RuleValues
from gridwalk.maze.reading import End, TextLayout
from gridwalk.maze.rules.portals import PORTAL_ENDS
from gridwalk.maze.text.cell_splits import CellSplit
from gridwalk.maze.text.clues import LABELS
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.maze.text.square_cells import maze_from_legend, proposal_from_legend

START_LABEL, GOAL_LABEL = "AA", "ZZ"
NOT_FLOOR = "# "
LabelCells = tuple[Cell, Cell]  # the letter next to the floor, and that floor


def propose_labels(source: MazeInput) -> Iterator[WallProposal]:
    """The proposal for a maze with two-letter portal labels outside its walls, if it has AA and ZZ."""
    grid = source.characters
    if (
        not grid.counts.keys() >= {*"AZ#"}
        or START_LABEL not in (gates := _find_labels(source))
        or GOAL_LABEL not in gates
    ):
        return
    entries = [
        LegendEntry(g, "wall" if g in NOT_FLOOR or g.isupper() else "floor", n)
        for g, n in grid.counts.items()
    ]
    maze, legend = maze_from_legend(grid, entries), [entry for entry in entries if not entry.glyph.isupper()]
    start, goal = (
        End(tuple(cell for _, cell in gates.pop(name)), "custom", name) for name in (START_LABEL, GOAL_LABEL)
    )
    portals = tuple(portal for name in sorted(gates) for portal in _portal_pair(maze, name, gates[name]))
    squares = bytearray(maze.squares)
    for portal in portals:
        squares[maze.square_index(portal.entry)] = FLOOR
    maze = maze._replace(squares=bytes(squares), rules=RuleValues(portals=portals))
    split = CellSplit(grid, TextLayout(source.maze_text, range(grid.height + 1), range(grid.width + 1)), {})
    yield proposal_from_legend("blocks with labels", split, legend, {LABELS: 1})._replace(
        walls=lambda: maze, ends=(start, goal)
    )


def _find_labels(source: MazeInput) -> dict[str, list[LabelCells]]:
    """Find the two-letter labels, such as AA, that read across or down and are in line with a floor cell.

    For each name, the result lists every place where it stands, as the cell of the letter next to the floor
    and that floor cell.
    """
    grid, gates = source.characters, defaultdict[str, list[LabelCells]](list)
    letters = {cell: glyph for glyph in grid.counts if glyph.isupper() for cell in grid.cells(glyph)}

    def is_floor(row: int, col: int) -> bool:
        inside = 0 <= row < grid.height and 0 <= col < grid.width
        return (
            inside
            and grid.codes[row * grid.width + col] not in map(grid.code.get, NOT_FLOOR)
            and (row, col) not in letters
        )

    for (row, col), (down, right) in product(sorted(letters), ((0, 1), (1, 0))):
        if (second := (row + down, col + right)) in letters:
            ways = ((row, col), (row - down, col - right)), (second, (row + 2 * down, col + 2 * right))
            for gate in ways:
                if is_floor(*gate[1]):
                    gates[letters[row, col] + letters[second]].append(gate)
    return gates


def _portal_pair(maze: Maze, name: str, gates: list[LabelCells]) -> tuple[Portal, Portal]:
    """The two one-way portals that join the two labels called `name`.

    `gates` has, for each label, the cell of its letter next to the floor and that floor cell. Stepping on one
    label's letter lands on the other's floor cell. Raises PuzzleError unless there are just two labels.
    """
    if len(gates) != PORTAL_ENDS:
        fault = "has no twin" if len(gates) < PORTAL_ENDS else f"is one of {len(gates):,}"
        raise PuzzleError(
            f"the portal {name} at {maze.place_name(gates[-1][0])} {fault}: a label stands twice"
        )
    (entry, floor), (other_entry, other_floor) = gates
    return Portal(name, entry, other_floor), Portal(name, other_entry, floor)
