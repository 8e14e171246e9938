"""What the text states, how sure a reading is, the others that are offered, and the judge's shortcuts."""

import contextlib
import random
from functools import partial
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk.errors import PuzzleError
from gridwalk.judge import score
from gridwalk.maze.explain import explain
from gridwalk.maze.solve import solve_maze, solve_mazes, solve_reading
from gridwalk.maze.text import read_mazes
from gridwalk.maze.text.clues import DOUBT_MARGIN
from gridwalk.maze.text.proposals import MazeReadOptions
from gridwalk.maze.text.ranking import (
    MIN_MAZE_SCORE_ALONE,
    SEARCH_MARGIN,
    best_segmentation,
    explanation_score,
    find_and_score,
    score_texts,
)
from gridwalk.maze.text.segmentation import LineChoices, find_plain_blocks
from tests.unit.notations import FAMILIES, Puzzle

SEEDS = st.integers(0, 10**6)
BENDS = "1 0 1 1\n1 1 1 0\n0 0 1 0\n1 0 1 1\n"
BOTH_WAYS = "2 0 0 0 0\n1 1 1 1 0\n1 0 0 1 0\n0 0 0 1 0\n1 1 0 3 0\n"
FIELD = "#...#\n..#..\n.##.#\n....#\n"


@pytest.mark.parametrize(
    ("text", "ends", "steps"),
    [
        (BENDS + "src = (0, 0)\ndest = (3, 3)", [(0, 0), (3, 3)], 6),
        ("start_x = 3\nstart_y = 0\nend_x = 1\nend_y = 3\n" + FIELD, [(0, 3), (3, 1)], 5),
        (
            '{"start": {"row": 0, "col": 3}, "exit": [3, 0], "map": ["#...#", "..#..", ".##.#", "....#"]}',
            [(0, 3), (3, 0)],
            6,
        ),
        (FIELD + "2 5\n4 1", [(1, 4), (3, 0)], 6),  # only counting from 1 puts them on floor
        (FIELD + "4 1\n0 3", [(1, 4), (3, 0)], 6),  # and only x first here
        ("inicio: (0, 1)\nfim: (1, 4)\n" + FIELD, [(0, 1), (1, 4)], 4),
        (
            '{"width": 3, "height": 3, "start": [0, 0], "end": [2, 0], "walls": [[1, 0], [2, 2]]}',
            [(0, 0), (0, 2)],
            4,
        ),
    ],
)
def test_stated_ends(text, ends, steps):
    solution = solve_maze(text)
    assert ([solution.path[0], solution.path[-1]], solution.steps) == (ends, steps)


def test_long_lines_of_code_are_no_maze_beside_an_array():
    calls = "".join(
        f"if (go(maze, rows, columns, row {sign} 1, column, target_row, target_column, seen)) {{ " * 2 + "\n"
        for sign in "+-"
    )
    [solution] = solve_mazes(calls + "\nint maze[3][4] = {{0, 1, 0, 0}, {0, 1, 0, 1}, {0, 0, 0, 0}};")
    assert solution.steps == 5


def test_lines_under_one_maze_say_nothing_of_the_next():
    text = "3 9 9\n1 2 7\n6 1 5\nstart = (1, 1)\ngoal = (0, 2)\n\n4 4 8\n2 6 1\n9 3 3"
    assert [solution.path[0] for solution in solve_mazes(text)] == [(1, 1), (0, 0)]


def test_ends_that_the_caller_gives_tell_what_is_floor():
    assert solve_maze(BENDS, (0, 0), (3, 3)).steps == 6
    assert solve_maze(BENDS, (2, 0), (3, 1)).steps == 2


@pytest.mark.parametrize(("cell", "sure"), [("NaN", False), ("#DIV/0!", False), ("Start", True), ("2", True)])
def test_a_spreadsheets_error_is_no_sure_mark(cell, sure):
    assert solve_maze(f"{cell},1,1,1,1\n0,0,1,0,1\n1,0,0,0,1\n1,1,1,0,0\n1,1,1,1,1").sure == sure


def test_costs_whose_bits_agree_by_chance_are_no_sure_wall_codes():
    solution = solve_maze("17,1,6,9\n14,11,9,19\n20,10,18,16")
    assert (solution.sure, solution.others[0].cost) == (False, 50)


def test_stated_ends_that_fit_nowhere_leave_the_ends_in_doubt():
    assert solve_maze("D53\nD56\n\n0,0\n7,1").doubts == {"start", "goal"}


@pytest.mark.parametrize(
    ("text", "size", "cost"),
    [
        ("1 2 3\n4 5 6\n# 10 1\n", (3, 3), 12),
        ("S  \n## \nE  \n", (3, 3), 6),
        ("3 2 S 8\n1 4 6 7\nX 5 9 3", (3, 4), 7),
        ("+--+----+\n|X|     |\n| | -- #|\n|   |   |\n+---+---+", (5, 9), 11),
        ('"13","17","22"\n"14","18","13"\n"25","16","18"\n', (3, 3), 63),
        (".....\n#***.\n**#**\n*..#.\n'#' = wall\n'.' = floor\nstart = (2, 4)\ngoal = (3, 0)", (4, 5), 7),
        ('"13","7","22"\n"4","18","3"\n"25","6","8"\n', (3, 3), 33),
        ("1,1,1,1,1\n   \n0,0,0,0,1\n1,1,1,0,1\n1,1,1,0,1\n", (4, 5), 5),
        ("3 3\nS\n##\nE\n", (3, 3), 6),
        ("4 3\nS #\n# #\n# #\nE #\n", (4, 3), 5),
        ("##########\n#S\t #\n######## #\n#E\t #\n##########\n", (5, 10), 16),
        ("S   #;\n###  ;\nE    ;\n", (3, 5), 8),
        ("S 1 5 5 1 1\n1 # 5 5 # 1\n1 # 5 5 # 1\n1 1 5 5 1 E\n", (4, 6), 16),
        ("1 1 5 5 1\n5 1 1 5 1\n5 5 1 5 5\n1 5 1 5 1\n1 5 5 1 1\n", (5, 5), 12),
        ("#######\n#S.F.E#\n#.###.#\n#.....#\n#######\n\nF = fire, do not enter\n", (5, 7), 8),
        ("#######\n#S.~.E#\n#.###.#\n#.....#\n#######\n\n~ = water, cost 2\n", (5, 7), 5),
        ("WALL = 0\nPATH = 1\nmaze = [[1, 0, 0], [1, 1, 0], [0, 1, 1]]", (3, 3), 4),
        ("S#\n#E\nmoves = king", (2, 2), 1),
        ("(3,4)\n[2, 0, 0, 0]\n[1, 1, 0, 1]\n[3, 0, 0, 1]", (3, 4), 6),
        ('[{"row": ["S", "#", "E"]}, {"row": [".", ".", "."]}]', (2, 3), 4),
        ("+-------+\n| S 0 E |\n|   0   |\n|       |\n+-------+\n0 = wall", (3, 3), 6),
        ("IN\n v\n# ###\n#   #\n### #\n   ^\n  OUT", (3, 5), 4),
        ("██████████\n██S * * ██\n██████* ██\n██E * * ██\n██████████", (5, 5), 6),
        ("0111111\n0001001\n1101011\n1000000\n1111110", (5, 7), 10),
    ],
)
def test_no_row_or_column_is_lost_and_keys_are_followed(text, size, cost):
    [solution] = solve_mazes(text)
    assert (solution.maze.size, solution.cost) == (size, cost)


@pytest.mark.parametrize(
    ("start", "goal", "cost"),
    [((0, 0), (2, 2), 4), ((2, 0), (2, 4), None), ((0, 0), (2, 0), 6), ((0, 0), (2, 4), 6)],
)
def test_water_is_crossed_but_not_entered_from_land(start, goal, cost):
    text = "type octile\nheight 3\nwidth 5\nmap\nWWW@@\n@@W@@\n..W..\n"
    assert solve_maze(text, start, goal).cost == cost


def test_a_route_that_has_left_the_water_stays_ashore():
    text = "type four\nheight 2\nwidth 5\nmap\nW.W..\n@...@\n"
    assert solve_maze(text, (0, 0), (0, 4)).steps == 6


@pytest.mark.parametrize(
    ("text", "sentence", "sure"),
    [
        ("#####\n#S.E#\n#####", "blocks (3 × 5 cells): “#” is wall, “.” is floor; from “S” to “E”", True),
        (
            "+--+--+\n   |   \n+--+--+",
            "thin walls (1 × 2 rooms); from the first door to the other door",
            True,
        ),
        (BOTH_WAYS, "blocks (5 × 5 cells): “1” is wall, “0” is floor (a guess); from “2” to “3”", False),
        (
            "##.#\n#..#\n#.##\n#..#\n####",
            "blocks (5 × 4 cells): “#” is wall, “.” is floor; "
            "from the first door to the bottom right (a guess)",
            False,
        ),
        (
            "#######\n#S.k.E#\n#######",
            "blocks (3 × 7 cells): “#” is wall, “.” is floor; from “S” to “E”; "
            "“k” is not understood, and taken for floor",
            False,
        ),
    ],
)
def test_the_sentence_marks_the_doubts(text, sentence, sure):
    solution = solve_maze(text)
    assert (solution.reading, solution.sure) == (f"Read as {sentence}.", sure)


def test_a_doubt_that_cannot_change_the_answer_is_not_marked():
    text = "0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\nstart = (0, 0)\ngoal = (3, 3)"
    assert solve_maze(text).sure  # with x first, the ends are the same


def test_a_grid_that_could_be_a_list_is_not_sure():
    assert solve_maze("0 2 5\n1 3 4\n0 3 8\n2 1 1\n3 0 6\n").doubts >= {"notation"}


@pytest.mark.parametrize(
    ("text", "label", "steps"),
    [
        (BOTH_WAYS, "If 1 is the path", 7),
        ("grid = [[0,1,1],[1,0,1],[1,1,0]]", "If diagonal moves count", 2),
        ("#######\n#S.k.E#\n#.###.#\n#.....#\n#######", "If “k” is wall", 8),
        (
            "+-+-+-+-+\n|       |\n+ +-+-+ +\n| |   | |\n+ + + + +\n"
            "| |     |\n+ +-+-+-+\n|       |\n+-+-+-+-+",
            "If it runs from the bottom left to the centre",
            9,
        ),
    ],
)
def test_a_close_second_is_offered(text, label, steps):
    assert (label, steps) in [(other.reading, other.steps) for other in solve_maze(text).others]


def test_the_user_can_say_that_numbers_are_costs_or_what_a_glyph_costs():
    assert solve_maze("0 1 0\n0 1 0\n1 1 0", notation="costs").cost == 1
    assert solve_maze("S~~E\n.##.\n....", roles={"~": 2}).cost == 5
    with pytest.raises(PuzzleError, match="no notation 'chess'"):
        solve_maze("S.E", notation="chess")


def test_moving_one_end_leaves_the_other():
    [reading] = read_mazes("#.###\n#...#\n###.#")
    assert solve_reading(reading, start=(1, 1)).path[-1] == (2, 3)


def test_explain_shows_candidates_and_clues():
    lines = explain(BOTH_WAYS)
    assert "“1” is wall, “0” is floor" in lines
    assert "“0” is wall, “1” is floor" in lines
    assert "against custom" in lines


def small_grid(rng):
    glyphs = rng.choice(["01", "0011", "015", "#..", "X.o", "0123"])
    rows = [rng.choices(glyphs, k=5) for _ in range(rng.randint(3, 6))]
    for mark in rng.choice(["", "SE", "23", "x"]):
        rng.choice(rows)[rng.randrange(5)] = mark
    return "\n".join(map(" ".join, rows))


def test_each_offer_gives_the_answer_that_it_promises():
    checked = 0
    for seed in range(150):
        text = small_grid(random.Random(seed))
        offers = []
        with contextlib.suppress(PuzzleError):
            offers = solve_maze(text).others
        assert len(offers) <= 5
        for other in offers:
            solution = solve_maze(text, **other.choices)
            assert (solution.steps, solution.cost) == (other.steps, other.cost), text
        checked += len(offers)
    assert checked >= 100


@given(seed=SEEDS, family=st.sampled_from([None, *FAMILIES]))
def test_the_judge_gives_what_judging_every_candidate_gives(seed, family):
    rng = random.Random(seed)
    text = "\n".join(family(rng)[0]) if family else small_grid(rng)
    quick, plain = (find_and_score(text, MazeReadOptions({}), margin) for margin in (SEARCH_MARGIN, inf))
    assert quick
    for some, every in zip(quick, plain, strict=True):
        close = [
            [each.clues for each in ranking if score(each.clues) > score(ranking[0].clues) - DOUBT_MARGIN]
            for ranking in (some.ranking, every.ranking)
        ]
        assert close[0] == close[1]


def maze_among_doubtful_lines(rng):
    """A small maze with a few lines put in that may or may not be rows."""
    glyphs, separator = rng.choice(["#..", "01", "1259", "#  "]), rng.choice(["", "", " "])
    width = rng.randint(4, 7)
    cells = [rng.choices(glyphs, k=width) for _ in range(rng.randint(3, 7))]
    if rng.random() < 0.7:
        cells[0][0], cells[-1][-1] = "S", "E"
    lines = [separator.join(row) for row in cells]
    for _ in range(rng.randint(1, 3)):
        odd = separator.join(rng.choices(glyphs + "abkX", k=width + rng.choice([0, 0, -1, 3])))
        lines.insert(
            rng.randint(0, len(lines)), rng.choice([odd, odd, "Maze", "easy"[:width], "4 5", "-" * width])
        )
    return "\n".join(lines)


def check_segmentations(text):
    """Compares the search with scoring every segmentation. Returns how many blocks had a choice."""
    read_runs = partial(score_texts, later=list, options=MazeReadOptions({}), margin=SEARCH_MARGIN)
    blocks = [block for block in find_plain_blocks(text, LineChoices()) if block[1:]]
    for block in blocks:
        every = [
            (each, read_runs(each.texts())) for each in sorted(block, key=lambda each: -score(each.clues))
        ]
        totals = [
            (score(each.clues) + sum(map(explanation_score, runs)), each, runs)
            for each, runs in every
            if runs or each is block[0]
        ]
        most, best, best_runs = max(totals, key=lambda total: total[0])
        close = [
            (each.kept - best.kept, each.skipped - best.skipped)
            for total, each, runs in totals
            if each is not best and total > most - DOUBT_MARGIN
            if any(run.maze_score >= MIN_MAZE_SCORE_ALONE for run in runs)
        ]
        found = best_segmentation(block, read_runs)
        assert [run.span for run in found] == [run.span for run in best_runs], text
        for run in found:
            assert [(each.kept, each.skipped) for each in run.close_segmentations] == close, text
    return len(blocks)


@given(seed=SEEDS)
def test_the_best_segmentation_is_what_scoring_every_one_gives(seed):
    check_segmentations(maze_among_doubtful_lines(random.Random(seed)))


def test_most_of_those_texts_have_several_segmentations():
    assert (
        sum(check_segmentations(maze_among_doubtful_lines(random.Random(seed))) for seed in range(40)) >= 20
    )


@settings(max_examples=25)
@given(seed=SEEDS, size=st.sampled_from([3, 30, 130]), separator=st.sampled_from(["", " ", ","]))
def test_what_stands_anywhere_in_a_text_counts_at_any_size(seed, size, separator):
    rng = random.Random(seed)
    inner = [["#", *rng.choices("#.", (1, 4), k=size), "#"] for _ in range(size)]
    inner[0][1], inner[-1][-2] = "S", "E"
    rows = [separator.join(row) for row in (["#"] * (size + 2), *inner, ["#"] * (size + 2))]
    [plain] = solve_mazes("\n".join(rows))
    at = rng.randrange(len(rows))
    rows[at] = f"\x1b[31m{rows[at]}\x1b[0m" + rng.choice(["", "<br>"])
    second = Puzzle(rng, ("marks",))
    dressed, array = solve_mazes("\n".join(rows) + f"\n\n{[[int(w) for w in row] for row in second.walls]}")
    assert (dressed.maze, dressed.path) == (plain.maze, plain.path)
    assert array.maze.squares == bytes(not wall for row in second.walls for wall in row)


@pytest.mark.parametrize(
    ("text", "offers"), [("S.#\n..#\n\n#..\n#.E", 0), ("S...#\n#...#\n\n#...#\n#...E", 1)]
)
def test_two_grids_are_offered_as_one_only_if_they_would_be_read_so(text, offers):
    others = solve_maze(text).others
    assert len(others) == offers
    assert all(solve_maze(text, **other.choices).steps == other.steps for other in others)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("\n".join("S..#..#.E"), "one cell on each line"),
        ("S . . # .\n . # . . .\n. . # # .\n # . . . #\n. . # . E\n", "hexagons"),
        (" # # # # #\n# S . . #\n # . # . #\n# . . E #\n # # # # #\n", "hexagons"),
        (
            "+--+--+\n|S    |\n+--+  +\n|     |\n+--+--+\n\n+--+--+\n|     |\n+--+  +\n|    E|\n+--+--+\n",
            "thin walls",
        ),
    ],
)
def test_what_is_not_rows_of_squares_is_refused(text, reason):
    with pytest.raises(PuzzleError, match=reason):
        solve_maze(text)


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("0 1 4\n0 2 1\n2 1 2\n1 3 5", False),
        ("1 2 4\n1 3 1\n3 2 2", False),
        ("1,2,7\n2,3,9", False),
        ("0 1 21\n0 2 45\n1 2 40", False),
        ("1 3 1\n1 5 1\n4 2 1", True),
        ("1 2 3\n4 5 6\n7 8 9", True),
    ],
)
def test_numbers_that_could_be_a_few_weighted_edges_are_not_sure(text, sure):
    assert solve_maze(text).sure == sure


@pytest.mark.parametrize("separator", ", ;\t")
@pytest.mark.parametrize("at", [1, 3])
def test_an_empty_line_loses_no_row_of_costs(separator, at):
    rows = ["1.5 2 9 4", "3 8 1 1", "2 2.5 7 1", "6 10 1 3"]
    solution = solve_maze("\n".join([*rows[:at], "", *rows[at:]]).replace(" ", separator))
    assert solution.path[-1] == (3, 3)


@pytest.mark.parametrize(
    ("text", "size", "steps", "sure"),
    [
        (
            "    ________\n|________\n|   ________|\n|________   |\n|   ________|\n|___________|",
            (5, 4),
            3,
            False,
        ),
        (" _____\n|___  |\n|  ___|\n|_____|", (3, 3), 8, False),  # or two rooms to a row
        ("┌───────┐\n├─────╴ │\n│ ╶─────┤\n└───────┘", (3, 4), 11, True),
        ("┌─────┐\n├──┐╶─┤\n├──┘╶─┤\n└─────┘", (3, 6), 7, True),
        ("┌─────┐\n│     │\n├───╴ │\n│     │\n│ ╶───┤\n│     │\n└─────┘", (3, 3), 8, True),
    ],
)
def test_the_width_of_rooms_that_no_upright_wall_shows(text, size, steps, sure):
    solution = solve_maze(text)
    assert (solution.maze.size, solution.steps, solution.sure) == (size, steps, sure)
