"""Checking a route: the ways to write one, what is said of it, and the verdict against a plain walker."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk import PuzzleError, solve_maze
from gridwalk.maze.check import check_route, moves_as_letters
from gridwalk.maze.search import shortest_route
from gridwalk.maze.write import directions_of
from tests.unit.plain_rules import Walker
from tests.unit.plain_search import least_cost, move_cost, random_maze
from tests.unit.test_maze_rules import KEY, OPEN, RINK, SHOWN, SO_LONG, STOREYS
from tests.unit.test_search_rules import mixed, seeds

BEND = "S#E\n.#.\n...\n"
SHUT = "S.#E\n..#.\n.##.\n"
CELLS = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]


def checked(text, route, one_based=False, **asked):
    solution = solve_maze(text, **asked)
    legend = solution.understood.legend
    return check_route(solution.maze, solution.cost, route, one_based=one_based, legend=legend)


@pytest.mark.parametrize(
    "route",
    [
        *(
            "DDRRUU",
            "ddrruu",
            "SSEENN",
            "D2R2U2",
            "2D 2R 2U",
            "D D R R U U",
            "vv>>^^",
            "↓2 →2 ↑2",
            "D DR RUU",
        ),
        *("down 2, right 2, up 2", "Go 2 steps south, then 2 east and 2 north.", "YES\r\n6\r\nDDRRUU\r\n"),
        *(
            "['South', 'South', 'East', 'East', 'North', 'North']",
            "D -> D -> R -> R -> U -> U",
            list("DDRRUU"),
        ),
        *(CELLS, [list(cell) for cell in CELLS], str(CELLS), f"Path: {CELLS}", f"7\n{CELLS}"),
        *(joint.join(f"{r},{c}" for r, c in CELLS) for joint in ("\n", " ", " -> ", ";")),
        *(joint.join(f"{r} {c}" for r, c in CELLS) for joint in ("\n", " ", " → ")),
        "1. down 2\n2. right 2\n3. up 2",
        *(
            "Steps: 6\nDDRRUU",
            "DDRRUU\n6",
            "Path found in 6 steps:\nDDRRUU\n\nNodes expanded: 9\nTime: 0.1 s",
        ),
        *(f"{CELLS}\nSteps: 6", "Shortest path length: 6\nPath: " + " -> ".join(map(str, CELLS))),
        "\n".join(f"Step {n}: {cell}" for n, cell in enumerate(CELLS)),
        " ".join(f"Point(x={c}, y={r})" for r, c in CELLS),
        str([{"row": r, "col": c} for r, c in CELLS]),
        ", ".join(f"(np.int64({r}), np.int64({c}))" for r, c in CELLS),
        f"x,y: {[cell[::-1] for cell in CELLS]}",
    ],
)
def test_ways_to_write_a_route(route):
    check = checked(BEND, route)
    assert (check[:4], check.cells) == ((True, 6, 0, "Legal, and a shortest route (6 steps)."), CELLS)


@pytest.mark.parametrize(
    ("text", "asked", "route", "legal", "said"),
    [
        (BEND, {}, "DUDUDDRRUU", True, "Legal, but 4 steps longer than the shortest (yours: 10 steps)."),
        (BEND, {}, "DR", False, "step 2 goes right from row 1, column 0, into a wall"),
        (BEND, {"one_based": True}, "DR", False, "from row 2, column 1, into a wall"),
        (BEND, {}, "U", False, "out of the maze"),
        (BEND, {}, "DM", False, "diagonal moves are not allowed"),
        (BEND, {"moves": 8}, "DM", False, "across the corner of a wall"),
        (BEND, {"moves": "king"}, "S SE NE N", True, "“NE” was read as one diagonal move"),
        (BEND, {}, "DD", False, "stops at row 2, column 0 after 2 steps, short of the goal"),
        (BEND, {}, "DDRRUUD", False, "reaches the goal at step 6, but goes on"),
        (BEND, {}, "(0,0) (0,1) (0,2)", False, "step 1 goes right from row 0, column 0, into a wall."),
        (BEND, {}, "(0,0) (2,0)", False, "step 1 jumps from row 0, column 0 to row 2, column 0"),
        (BEND, {}, CELLS[2:], False, "begins at row 2, column 0, but the start is at row 0, column 0"),
        (BEND, {}, CELLS[1:], False, "legal with the start put first"),
        (BEND, {}, CELLS[::-1], False, "legal in reverse"),
        (BEND, {}, [(c + 1, r + 1) for r, c in CELLS], True, "as x, y (column first), counting from 1"),
        ("S#.\n.#.\n..E", {}, "0,0 0,1 0,2 1,2 2,2", False, "would be legal with the column first"),
        (BEND, {}, "-1", False, "but there is one"),
        *(
            ("S#E\n.#.\n.#.", {}, none, True, "there is no route")
            for none in ("-1", -1, None, "No path found!")
        ),
        (
            SHUT,
            {"nearest": True},
            "-1",
            False,
            "no route reaches the goal, so it should end at row 0, column 1",
        ),
        (
            "Level 1\nS..\n##>\n\nLevel 2\nE..\n##<",
            {},
            "A",
            False,
            "from Level 1, row 0, column 0, but it cannot",
        ),
        (KEY, {}, "RRR", False, "step 2 goes right from row 1, column 5, but “A” is locked"),
        ("#######\n#S.<.E#\n#.###.#\n#.....#\n#######", {}, "R4", False, "“<” is one-way"),
        (SO_LONG, {}, "R4", False, "not collected everything: it misses row 3, column 1 and 1 more"),
        (OPEN, {"turn": 10}, "RRDRD", True, "costs 20 more than the cheapest (yours: 5 steps, costing 35)"),
        (RINK, {"moves": "slide"}, "0,0 0,1", False, "must end at row 0, column 3"),
        (RINK, {"moves": "slide"}, "0,0 0,1 0,2 0,3 1,3 2,3 3,3", True, "(2 steps)"),
        (SHUT, {"wrap": True}, "left 1, wrap round", True, "a shortest route (1 step)"),
        (SHUT, {"wrap": True}, "0,0 0,3", True, "a shortest route (1 step)"),
        (SHUT, {"wrap": True}, "0,0 0,1 2,1", False, "step 2 goes up from row 0, column 1, into a wall"),
        (SHUT, {"nearest": True}, "R", True, "a shortest route (1 step)"),
        (SHUT, {"nearest": True}, "D", False, "short of row 0, column 1, where it should end"),
        ("S.H\n...\n\nE.H\n...", {"levels": True, "roles": {"H": "stairs"}}, "A", False, "“H” is stairs"),
        (STOREYS, {}, "B", False, "there is no such storey"),
        (STOREYS, {}, "0,0,0 0,0,4", False, "a place outside the maze"),
    ],
)
def test_what_is_said_of_a_route(text, asked, route, legal, said):
    check = checked(text, route, **asked)
    assert said in check.message
    assert check.legal == bool(check) == legal


def test_a_rule_is_named_without_a_legend():
    check = check_route(solve_maze(KEY).maze, 9, "RRR")
    assert "the door at row 1, column 6 bars the way" in check.message
    assert (check.cells, check.wrong, check.extra) == ([(1, 4), (1, 5)], (1, 6), None)


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("down 2, rihgt 2, up 2", "“rihgt 2” in the route is not a move"),
        ("SSDDWW", "ambiguous, as it mixes D, S, W"),
        ("2 D 2", "“2 D 2” in the route is not a move"),
        ("(0,0) (1,0,0)", "“1,0,0” in the route is not a position"),
        ("(0,0) (1.5,0)", "not a position"),
        ([(0, 0), 5], "“5” in the route is not a position"),
        ("D" + "9" * 5000, "over 5,000,000 steps"),
    ],
    ids=range(7),
)
def test_a_route_that_cannot_be_read_is_refused(route, said):
    with pytest.raises(PuzzleError, match=re.escape(said)):
        checked(BEND, route)


@given(st.text("UDLRNEXab v<→-,;()[]\n0123²٣.=:xy", max_size=12))
def test_any_text_gets_a_verdict_or_a_clear_error(route):
    try:
        assert checked(BEND, route).message
    except PuzzleError as error:
        assert "route" in str(error)  # noqa: PT017


@pytest.mark.parametrize("text", [text for text, _, _ in SHOWN.values()], ids=SHOWN)
def test_gridwalks_own_directions_are_a_cheapest_route(text):
    assert checked(text, directions_of(solve_maze(text))).is_cheapest


@given(seeds)
def test_the_cheapest_route_passes_however_it_is_written(seed):
    if route := shortest_route(maze := mixed(seed)):
        for written in moves_as_letters(route.path, route.moves), [*map(maze.position, route.path)]:
            assert check_route(maze, route.cost, written)[:3] == (True, len(route.path) - 1, 0)


@settings(max_examples=200)
@given(seeds)
def test_a_random_walk_under_any_mix_of_rules(seed):
    walker, rng = Walker(maze := mixed(seed)), Random(seed)
    states, least = walker.starts(), walker.cheapest()[0]
    while len(states) < 60 and not walker.is_final(states[-1]) and (steps := [*walker.steps(states[-1])]):
        states.append(rng.choice(steps)[0])
    cells = [state.cell for state in states]
    check = check_route(maze, least, [*map(maze.position, cells)])
    if walker.is_final(states[-1]):
        assert check.legal
        assert check.extra <= walker.cost_of(cells) - least + 1e-6
    elif maze.moves != "slide" and not maze.rules.portals:  # else some cells may be only passed
        assert (check.legal, check.cells) == (False, cells) or "were read" in check.message


@given(seeds, st.sampled_from([4, 8, "king"]), st.booleans())
def test_random_moves_go_wrong_where_a_plain_walk_does(seed, moves, thin):
    maze = random_maze(rng := Random(seed), moves, thin, side=4, ends=[1])
    if not all(map(maze.is_open, maze.starts + maze.goals)):
        return
    cells, cost, wrong = [maze.starts[0]], 0, None
    while not wrong and cells[-1] not in maze.goals:
        down, right = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)])
        step = move_cost(maze, cells[-1], to := (cells[-1][0] + down, cells[-1][1] + right))
        cells, cost, wrong = [*cells, to], cost + (step or 0), None if step else to
    check = check_route(maze, least_cost(maze), moves_as_letters(cells))
    assert (check.legal, check.wrong, check.cost) == (not wrong, wrong, pytest.approx(cost))
