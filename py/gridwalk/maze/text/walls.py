"""The clues that any maze's walls give, whatever their notation."""

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.judge import Clues, ramp, score
from gridwalk.maze.model import WALL, Maze
from gridwalk.maze.text import clues
from gridwalk.maze.text.draft import Candidate, Draft, Plan

WINDOW = 25  # squares: a larger maze is judged by its top left corner
CLOSED, OPEN = 0.8, 0.55  # the share of wall in a border that is an outer wall, and in one that is not
BY_CHANCE = 0.1  # how much more open than the inside a border may happen to be
ENOUGH_FLOOR = 0.25
MOST_FAVOUR = 3  # what a notation's own clues count for a sheet being a maze at all, and no table
TINY, TELLING = 16, 40  # squares: a tiny maze can have any shape by chance


def with_walls(plan: Plan, draft: Draft) -> Candidate:
    """The candidate that a plan becomes once its walls are built and measured."""
    maze = plan.walls()
    maze = maze._replace(moves=draft.notes.moves or maze.moves)
    is_shapeless = (maze.weights and WALL not in maze.squares) or maze.rules.storeys > 1
    seen = {**plan.clues, **({} if is_shapeless else shape_of(maze))}
    favour = score({clue: value for clue, value in plan.clues.items() if clue.weight > 0})
    merit = score(seen) - max(favour - MOST_FAVOUR, 0)
    return Candidate(plan, maze, {**seen, clues.SIZE_DIFFERS: not draft.notes.allows(maze.size)}, merit)


def telling(maze: Maze) -> float:
    """How much a maze's shape says, from 0 to 1."""
    return max(ramp(len(maze.squares), TINY, TELLING), BY_CHANCE)


def shape_of(maze: Maze) -> Clues:
    """How unlike a maze's the border and the floor are."""
    ring = maze.ring()
    walled, weight = ring.count(WALL) / len(ring), telling(maze)
    grid, floor, cut = _window(maze)
    inside = grid.full ^ grid.rim or grid.full
    open_inside = (floor & inside).bit_count() / inside.bit_count()
    joined = (grid.largest_component(floor | cut) & floor).bit_count() / floor.bit_count() if floor else 1
    return {
        clues.OPEN_BORDER: ramp(walled, CLOSED, OPEN) * (1 + weight) / 2,
        clues.FLOOR_ROUND_WALLS: max(1 - open_inside - walled - BY_CHANCE, 0)
        * weight
        * (not cut or walled < BY_CHANCE),
        clues.FLOOR_IN_PIECES: (1 - joined) * weight,
        clues.LITTLE_FLOOR: ramp(open_inside, ENOUGH_FLOOR, 0) * weight * (not cut),
    }


def has_thick_wall(maze: Maze) -> bool:
    """Whether a block of wall, two squares by two, lies in a maze's top left corner."""
    grid, floor, _ = _window(maze)
    wall = grid.full ^ floor
    pairs = wall & wall >> 1 & grid.but_last_column
    return bool(pairs & pairs >> grid.width)


def _window(maze: Maze) -> tuple[BitGrid, int, int]:
    """The top left corner, its floor, and the edges where it cuts the maze: those may join any pieces."""
    grid = BitGrid(min(maze.width, WINDOW), min(maze.height, WINDOW))
    tops = range(0, grid.height * maze.width, maze.width)
    floor = packed(b"".join([maze.squares[top : top + grid.width] for top in tops]))
    right = grid.full ^ grid.but_last_column if maze.width > WINDOW else 0
    bottom = grid.full ^ grid.full >> grid.width if maze.height > WINDOW else 0
    return grid, floor, right | bottom
