"""Routes that are drawn in a text or traced with a finger, and the page's replies about them."""

from random import Random

import pytest
from hypothesis import given

from gridwalk import PuzzleError, solve_maze
from gridwalk.maze.check_drawn import drawn_route_clause, traced
from gridwalk.maze.check_walk import RouteWalker
from gridwalk.maze.model import Route
from gridwalk.maze.rules.story import story_of
from gridwalk.maze.search import shortest_route
from gridwalk.page.maze_checks import check_as_json, distance_table, distances_as_json
from gridwalk.page.maze_json import SolvedMaze
from tests.unit.plain_rules import Walker
from tests.unit.plain_search import drawn, least_cost
from tests.unit.test_maze_rules import KEY, OPEN, RINK, STOREYS
from tests.unit.test_search_rules import mixed, seeds


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("S**G .##. ....", "the drawn route is legal, and a shortest route"),
        ("S..G *##* ****", "the drawn route is legal, but 4 steps longer than the shortest"),
        ("S..G *##. **..", "the drawn route is not legal: it can be followed only as far as row 2, column 1"),
        ("S**G .*#. ....", "without 1 needless cell, the drawn route is legal, and a shortest route"),
        ("S..G *##. ...*", ""),
    ],
)
def test_what_is_said_of_a_drawn_route(text, said):
    stars = [(r, c) for r, row in enumerate(text.split()) for c, glyph in enumerate(row) if glyph == "*"]
    maze = drawn(text)
    assert drawn_route_clause(maze, least_cost(maze), stars) == said


@given(seeds)
def test_the_cells_of_a_cheapest_route_are_one_under_any_mix_of_rules(seed):
    if route := shortest_route(maze := mixed(seed)):
        cells = {cell for stroke in story_of(maze, route).strokes for cell in stroke}
        clause = drawn_route_clause(maze, route.cost, cells)
        assert "is legal, and a" in clause or not clause  # another route, as cheap, may lie among them


@given(seeds)
def test_a_finger_never_breaks_a_rule(seed):
    maze, rng = mixed(seed), Random(seed)
    touched = [(rng.randint(-1, maze.size[0]), rng.randint(-1, maze.size[1])) for _ in range(30)]
    plain = Walker(maze)
    states = plain.starts()
    for cell in traced(RouteWalker(maze), Route([*maze.starts], 0), touched).path[1:]:
        states = {after for state in states for after, _ in plain.steps(state) if after.cell == cell}
        assert states


def reply(text, route, touched, **asked):
    solution = solve_maze(text, **asked)
    return check_as_json(SolvedMaze(solution, solution.maze), route, touched)


@pytest.mark.parametrize(
    ("text", "asked", "before", "touched", "after"),
    [
        (OPEN, {}, "", [(0, 0), (0, 1), (1, 1), (0, 2)], "RR"),  # not through the wall
        (OPEN, {}, "right 2", [(0, 2)], "right 2"),
        (OPEN, {}, "RR", [(0, 1)], "R"),  # going back takes a step away
        (KEY, {}, "LLL", [(1, 2)], "LLLR"),  # but not where there is something to fetch
        (OPEN, {}, "", [(2, 3)], ""),  # a tap on the goal solves nothing
        (KEY, {}, "LLL", [(1, 7)], "LLLRRRRRR"),
        (OPEN, {}, "(0,0) (1,0)", [(2, 1)], "(0,0) (1,0) (2,0) (2,1)"),
        (RINK, {"moves": "slide"}, "", [(0, 1), (0, 2), (0, 3), (1, 3)], "RD"),
        (STOREYS, {}, "RRD", [(1, 6)], "RRDA"),
    ],
)
def test_drawing_carries_a_route_on(text, asked, before, touched, after):
    assert reply(text, before, touched, **asked)["route"] == after


def test_drawing_never_replaces_a_route_that_goes_wrong():
    assert reply(OPEN, "RDRR", [])["wrong"] == (1, 1)
    with pytest.raises(PuzzleError, match="mend it or clear it"):
        reply(OPEN, "RDRR", [(0, 2)])


def test_distances_for_the_page():
    assert distance_table(solve_maze(OPEN)) == "0\t1\t2\t3\n1\t-1\t3\t4\n2\t3\t4\t5\n"
    assert distance_table(solve_maze(STOREYS)).split("\n\n")[2] == "-1\t-1\t-1\n-1\t-1\t-1\n8\t-1\t-1\n"
    assert [distances_as_json(solve_maze(OPEN))[key] for key in ("reached", "most")] == [11, 5]
