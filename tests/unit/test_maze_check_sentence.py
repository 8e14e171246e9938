"""A route that is drawn in a text is checked unasked, in the sentence."""

import pytest

from gridwalk import solve_maze
from gridwalk.maze.examples import BLOCKS, THIN_WALLS
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import draw_route
from tests.unit.test_maze_rules import KEY, OPEN, SO_LONG

DETOUR = "#########\n#S.....E#\n#*#####*#\n#*#####*#\n#*******#\n#########\n"


@pytest.mark.parametrize(
    ("text", "asked"),
    [(BLOCKS, {}), (THIN_WALLS, {}), (BLOCKS, {"moves": "king"}), (KEY, {}), (SO_LONG, {}), (OPEN, {})],
    ids=range(6),
)
def test_an_export_says_that_its_route_is_a_shortest_one(text, asked):
    solution = solve_maze(text, **asked)
    assert "drawn" not in solution.reading
    reading = solve_maze(draw_route(read_mazes(text)[0], solution)).reading
    assert reading.endswith("; the drawn route is legal, and a shortest route.")
    assert "not understood" not in reading


def test_a_detour_is_measured():
    assert solve_maze(DETOUR).reading.endswith("is legal, but 6 steps longer than the shortest.")


def test_scattered_stars_are_no_route():
    assert "drawn" not in solve_maze("#########\n#S..*..E#\n#.#####.#\n#..*..*.#\n#########\n").reading
