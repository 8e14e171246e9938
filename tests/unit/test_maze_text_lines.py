"""Every line of a maze's text is a row, a note or skipped; guesses are said; and the user can overrule."""

import json

import pytest

from gridwalk import PuzzleError, solve_maze, solve_mazes
from tests.generated import mazes, tally
from tests.unit.test_page import MAZE, ask, opened

ROOM = "#####\n#S.E#\n#####\n"
SEEDS = range(15)


@pytest.mark.parametrize("kind", [*(each.__name__ for each in mazes.SOLVABLE), "counted_cases", "abridged"])
def test_generated_mazes_are_right_or_offered(kind):
    outcomes = tally(mazes, kind, SEEDS)
    assert outcomes["right"] + outcomes["offered"] == len(SEEDS)
    assert outcomes["right"] >= len(SEEDS) / 3


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("[[0,1,0,0],[0,0,0,0],[1,0,0,1],[1,0,1,0],[0,0,0,1],[0,0,0,0],[0,0,1,0],[0,0,0,0],[0,0,0,0]]", [11]),
        ("#########\n#S.a.b.c#\n#.#######\n#.ABC..E#\n#########", [20]),
        ("1,2,3,4\ninf,inf,5,inf\n7,8,9,1", [20]),
        ("1#2#\n6473\n3995\n8447", [32]),
        ("2\n2 1\n@@\n5 3\n@...#\n#.#..\n..#.@", [1, 6]),
        ("E = entrance, S = exit\n#######\nE.a.A.S\n#######", [6]),
        ("#####\n#S.a#\n#####\n\n#####\n#A###\n#####\n\n#####\n#..E#\n#####", [8]),
        ('{"grid": [[0,1,0],[0,1,0],[0,0,0]], "start": [0.0,0.0], "end": [0.0,2.0]}', [6]),
        ("0,1,0,0,0\n   \n0,0,0,1,0\n1,1,0,0,0\n0,1,1,1,0", [7]),
        ("Case 1:\n3 3\nS..\n.#.\n..E\nCase 2:\n1 3\nS.E", [4, 2]),
        ("Start at E and finish at S.\n#######\nE.a.A.S\n#######", [6]),
        ("0001\n1001\n1000\n1100\n\n00010\n01010\n01000\n00110\n10000", [6, 8]),
        (
            json.dumps(
                {
                    "maze": [[2, 0, 0], [1, 1, 0], [1, 0, 0], [1, 0, 1], [3, 0, 1]],
                    "bats": [{"x": 1, "y": 2}] * 4,
                }
            ),
            [8],
        ),
        ("0001\n0001\n0000", [5]),
        (" _ _ _ _ \n|_  |  _|\n|  _|_  |\n|_ _    |\n|_ _ _ _|", [8]),
        ("MAP\n3 = start, 2 = goal, 0 = wall, 1 = floor\n\n00000\n03120\n00000", [2]),
        ("4 6\n101111\n101010\n101011\n111011", [14]),
        ("int m[4][4] = {{1, 0, 0, 0}, {1, 1, 0, 1}, {0, 1, 0, 0}, {1, 1, 1, 1}};", [6]),
        ("#####\n\n#S#.#\n\n#...#\n\n#.#E#\n\n#####", [4]),
        ("S.#..\n.....\n// halfway down\n.###.\n..#..\n....E", [8]),
    ],
)
def test_ordinary_texts_are_read_whole(text, costs):
    solutions = solve_mazes(text)
    assert [each.cost for each in solutions] == costs
    assert all(each.doubts.isdisjoint({"rows", "notation", "rules", "symbols"}) for each in solutions)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"Level 7\n\n{ROOM}\ngood luck", [1, 7]),
        (f"3 5\n{ROOM}# = wall\nmoves = 8\nturn = 2", []),
        (f"```\nA maze\n{ROOM}```\nQ = wall", [2, 7]),
        ("Please solve this\nmaze = [[2, 0, 3],\n        [1, 1, 1]]\nprint(maze)", [1]),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n.@.", []),
        (f"<pre>A maze\n{ROOM}</pre>", [1]),
        ("XXX\n  X\nX X\n  X\nXXX\n\nX\nthe end", [8]),
    ],
)
def test_lines_that_say_nothing_are_named(text, lines):
    solution = solve_maze(text, contest=text.startswith("XXX") or None)
    assert [each.line for each in solution.skipped] == lines
    assert [each.text for each in solution.skipped] == [
        text.replace("<pre>", "").split("\n")[n - 1] for n in lines
    ]


def test_each_maze_names_the_lines_that_go_with_it():
    first, second = solve_mazes(f"Maze 1\n{ROOM}so easy\n\nMaze 2\n{ROOM}\nthe end")
    assert [[each.line for each in maze.skipped] for maze in (first, second)] == [[1, 5], [7, 12]]


def test_a_line_that_could_be_a_row_is_a_doubt_and_is_offered():
    text = "S.#.\n.##.\n..#E\n\n\n...."
    solution = solve_maze(text)
    [offer] = [other for other in solution.others if other.choices.get("keep")]
    assert (solution.sure, offer.reading, offer.steps) == (False, "If line 6 is a row", 7)
    kept = solve_maze(text, **offer.choices)
    assert (kept.steps, kept.sure, kept.skipped) == (7, True, [])


def test_the_user_can_skip_a_row():
    solution = solve_maze("S..\n###\n..E", skip=[2])
    assert (solution.steps, solution.sure, solution.skipped) == (3, True, [(2, "###", False)])


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ({"keep": [9]}, "there is no line 9"),
        ({"keep": [0]}, "lines count from 1"),
        ({"keep": [2]}, "line 2 is empty"),
        ({"keep": [1], "skip": [1]}, "both kept and skipped"),
    ],
)
def test_lines_that_cannot_be_kept(said, message):
    with pytest.raises(PuzzleError, match=message):
        solve_maze(f"Title\n\n{ROOM}", **said)


def test_a_size_that_promises_more_rows_is_a_doubt():
    solution = solve_maze("6 5\nS..#.\n.#...\n...#E")
    assert (solution.sure, [each.line for each in solution.skipped]) == (False, [1])
    assert solution.note == "Line 1 may give 6 rows, but there are 3: is the text cut short?"


@pytest.mark.parametrize(
    "text",
    [
        "[[0 0 1 ... 0 0 0]\n [0 1 0 ... 0 0 0]]",
        "[[0, 1, 0],\n ...,\n [0, 0, 0]]",
        "[[0, 1, 0],\n [0, 0, 0],\n [0, 1,",
        "  0 1 ... 98 99\n0 0 1 ... 0 0\n1 0 0 ... 1 0\n\n[2 rows x 100 columns]",
        "#####\n#S..#\n...\n#..E#\n#####",
    ],
)
def test_an_abridged_grid_is_refused(text):
    with pytest.raises(PuzzleError, match="incomplete"):
        solve_maze(text)


def test_three_dots_are_a_row_of_a_narrow_maze():
    assert solve_maze("S#.\n...\n.#E").steps == 4


@pytest.mark.parametrize(
    ("text", "label", "steps"),
    [
        ("#######\n#S...E#\n#.###.#\n#$..$.#\n#######", "If “$” is to be collected", 8),
        ("#######\n#S.W#E#\n#####W#\n#######", "If “W” is a portal", 3),
        ("#######\n#S.D.E#\n#.###.#\n#.....#\n#######", "If “D” is a door with no key", 8),
    ],
)
def test_a_strange_symbols_likely_role_is_offered_before_wall(text, label, steps):
    solution = solve_maze(text)
    labels = [other.reading for other in solution.others]
    offer = solution.others[labels.index(label)]
    assert (solution.sure, offer.steps, solve_maze(text, **offer.choices).steps) == (False, steps, steps)
    assert not any("wall" in each for each in labels[: labels.index(label)])


def test_a_guessed_direction_is_a_doubt_only_where_it_matters():
    doors = "#######\n...<...\n#.###.#\n#.....#\n#######"
    one_way = solve_maze(doors, roles={"<": "one-way"})
    assert (one_way.sure, {one_way.steps, one_way.others[0].steps}) == (False, {6, 10})
    assert solve_maze(doors.replace("<", ".")).sure


def test_an_empty_line_in_an_unmarked_grid_is_a_doubt():
    text = "0 1 0 0 0\n0 0 0 1 0\n1 1 0 0 0\n\n0 0 1 1 0\n1 0 0 0 0"
    first, _ = solve_mazes(text)
    offer = first.others[0]
    assert (first.sure, offer.reading) == (False, "If the two grids are one")
    assert [each.steps for each in solve_mazes(text, **offer.choices)] == [offer.steps] == [8]


def test_the_page_gets_the_skipped_lines_and_can_keep_one():
    session = opened("maze.open_text", "S.#.\n.##.\n..#E\n\n\n....")
    answer = ask(session, "maze.solve", puzzle=MAZE)
    assert (answer["skipped"], answer["notation"]) == (
        [{"line": 6, "text": "....", "mayBeRow": True}],
        "blocks",
    )
    assert ask(session, "maze.solve", puzzle=MAZE | {"keep": [6]})["steps"] == 7


@pytest.mark.parametrize(
    "key",
    ["E = way in, S = way out", "Go from E to S.", "E = mouse (start), S = cheese (goal)", "E: Eingang"],
)
def test_a_key_in_other_words_gives_the_direction(key):
    solution = solve_maze(f"{key}\n\n{ROOM}")
    assert (solution.path[0], solution.sure, solution.skipped) == ((1, 3), True, [])


def test_a_key_that_is_not_understood_puts_the_direction_in_doubt():
    assert solve_maze(f"E = wejście, S = wyjście\n\n{ROOM}").doubts == {"start", "goal"}
    assert solve_maze(f"S = wejście, E = wyjście\n\n{ROOM}").sure


@pytest.mark.parametrize(("blank", "gap"), [(".", ""), ("0", ""), ("0", " "), (".", ",")])
def test_a_sudoku_is_refused_by_name(blank, gap):
    digits = [[(3 * row + row // 3 + col) % 9 + 1 for col in range(9)] for row in range(9)]
    rows = [[str(n) if (row + 2 * n) % 3 else blank for n in line] for row, line in enumerate(digits)]
    with pytest.raises(PuzzleError, match="sudoku"):
        solve_maze("\n".join(map(gap.join, rows)))


@pytest.mark.parametrize("at", [3, 6])
def test_an_ellipsis_among_or_after_long_rows_is_refused(at):
    rows = ["S" + "." * 150, *["#." * 75 + "."] * 4, "." * 150 + "E"]
    with pytest.raises(PuzzleError, match="incomplete"):
        solve_maze("\n".join([*rows[:at], "...", *rows[at:]]))


def test_a_few_symbols_in_a_line_between_the_ends_may_be_things_to_collect():
    solution = solve_maze("########\n#..##..#\n#.#....#\n#.E....#\n#CCCCCS#\n########")
    assert (solution.steps, solution.sure) == (5, False)
    assert 7 in [other.steps for other in solution.others]
