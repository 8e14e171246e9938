"""A solved maze as the page draws it. site/maze/scene.js describes the result."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.search.reach import reach
from gridwalk.maze.solution import Solution
from gridwalk.page import Json


class Solved(NamedTuple):
    """A solution, and what is needed to show it."""

    solution: Solution
    walls: Maze  # for a drawn picture, these differ from the maze that was searched
    frame: tuple[float, float, float] = (0, 0, 1)  # the top and left of cell (0, 0), and a cell's size
    drawing: tuple[Sequence[tuple[float, float]], ...] = ()  # a drawn picture's line, starts and goals
    point_of: Callable[[Cell], tuple[float, float]] | None = None  # where a drawn picture's squares lie


def centres(cells: Iterable[Cell], frame: tuple[float, float, float]) -> list[float]:
    """The middles of some cells, as x, y, x, y…"""
    top, left, scale = frame
    top, left = top + scale / 2, left + scale / 2
    return [at for row, col in cells for at in (left + col * scale, top + row * scale)]


def line_of(strokes: Sequence[Sequence[Cell]], frame: tuple[float, float, float]) -> Json:
    """A route's points, and those of them that it comes to by a leap."""
    line = array("f", centres(chain.from_iterable(strokes), frame))
    return {"line": line, "leaps": list(accumulate(map(len, strokes[:-1])))}


def scene(solved: Solved) -> Json:
    """The grid, the route and its ends; with no route, what can be reached."""
    solution, walls, frame, drawing, _ = solved
    maze, path, has_rules = solution.maze, solution.cells, solution.understood.walls.has_rules
    stuck = reach(maze) if maze.starts and maze.goals and not path else None
    is_short = stuck and stuck.closest not in maze.starts + maze.goals and not maze.rules.open_ended
    closest = stuck.closest if stuck and is_short else None
    if drawing:
        line = {"line": array("f", [at for row, col in drawing[0] for at in (col, row)]), "leaps": []}
        starts, goals = ([[col, row] for row, col in points] for points in drawing[1:])
    else:
        line = line_of(solution.story.strokes if has_rules else [path], frame)
        starts = [centres([cell], frame) for cell in path[:1] or maze.starts[:1]]
        goals = [centres([cell], frame) for cell in _shown_goals(maze, path)]
    return line | {
        "grid": {
            "width": walls.width,
            "height": walls.height,
            "squares": walls.squares,
            "thin": walls.thin,
            "frame": dict(zip(("top", "left", "scale"), frame, strict=True)),
            "weights": array("f", iter(walls.weights)) if walls.weights else None,
            "heaviest": max(walls.weights or [0]),
        },
        "starts": starts,
        "goals": [] if maze.rules.open_ended else goals,
        "reached": stuck and stuck.squares,
        "closest": closest and centres([closest], frame),
        "drawn": bool(drawing),
        **(_under_rules(solved) if has_rules else {}),
    }


def _under_rules(solved: Solved) -> Json:
    """What a scene gains from rules. A maze with none does not wait for their module."""
    from gridwalk.page.rules import rules_of, story_in_cells, story_on_drawing

    solution, _, frame, drawing, point_of = solved

    def place_of(cell: Cell) -> list[float]:
        return [*reversed(point_of(cell))] if point_of else centres([cell], frame)

    maze = solution.understood.walls
    gained = {"rules": rules_of(maze, place_of)}
    if solution.cells and drawing:
        gained["story"] = story_on_drawing(drawing[0], maze.rules.waypoints, place_of)
    elif solution.cells:
        gained["story"] = story_in_cells(solution, place_of)
    return gained


def _shown_goals(maze: Maze, path: list[Cell], most: int = 50) -> list[Cell]:
    """The goal that was reached, and a few others. Goals side by side, as in a wide door, show as one."""
    shown, goals = path[-1:], set(maze.goals)
    for goal in [*shown, *maze.goals]:
        if goal in goals and len(shown) < most:
            shown += [goal] * (goal not in shown)
            patch = [goal]
            for row, col in patch:
                near = goals & {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
                goals -= near
                patch += near
    return shown
