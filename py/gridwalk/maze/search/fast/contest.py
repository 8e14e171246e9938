"""The contest's choice among equally short routes."""

from gridwalk.maze.graph import EAST, START, UNVISITED, EdgeBitboards, MovePath, cell_graph, table_by_exits
from gridwalk.maze.model import Maze
from gridwalk.maze.search.fast.prune import prune
from gridwalk.progress import report

REPORT_EVERY = 100_000  # cells
TURNS = (-2, 0, 2, 4)  # left, straight, right; turning about can only help at the start


def left_first(maze: Maze, joins: EdgeBitboards) -> MovePath | None:
    """The shortest walk for someone who starts facing east and prefers left, then straight, then right."""
    graph = cell_graph(maze, prune(maze, joins))
    exits, steps, goals = graph.exits, graph.steps(), set(graph.goals)
    choices = {facing: _choices(facing, steps) for facing in (0, 2, 4, 6)}
    choices[START] = choices[EAST]
    arrivals = graph.initial_arrivals()
    wave, settled, reported = graph.starts, 0, 0
    while wave:  # always in order of preference, so the first arrival at a cell is the preferred one
        if not goals.isdisjoint(wave):
            return graph.path_to(arrivals, next(cell for cell in wave if cell in goals))
        ahead = []
        for cell in wave:
            for move, step in choices[arrivals[cell]][exits[cell]]:
                if arrivals[beside := cell + step] == UNVISITED:
                    arrivals[beside] = move
                    ahead.append(beside)
        wave, settled = ahead, settled + len(wave)
        if settled > reported + REPORT_EVERY:
            report("Searching", (reported := settled) / len(exits))
    return None


def _choices(facing: int, steps: list[int]) -> dict[int, list[tuple[int, int]]]:
    """For each value of a cell's exits, its moves and their steps, the preferred first."""
    liked = [(facing + turn) % 8 for turn in TURNS]
    return {
        sum(1 << move for move in moves): [(move, steps[move]) for move in moves]
        for moves in table_by_exits(liked)
    }
