"""The public calls take files, rows and arrays, and their answers print briefly and draw themselves."""

import io
import json
from fractions import Fraction
from math import inf, nan
from pathlib import Path
from random import Random

import pytest

import gridwalk
from gridwalk import PuzzleError, WordList, solve, solve_maze, solve_mazes, solve_words
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import draw_route

MAZE = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
ROUTE = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]
WORDS = WordList(["cat", "cot", "dog", "quit", "tax"])
CALLS = [
    solve,
    solve_maze,
    solve_mazes,
    read_mazes,
    solve_words,
    gridwalk.solve_word_search,
    gridwalk.solve_strands,
    lambda board: gridwalk.score_words(board, "cat"),
]


class Array:
    """Stands in for a NumPy array or scalar."""

    def __init__(self, value):
        self._value = value

    def tolist(self):
        return self._value


class Frame:
    """Stands in for a DataFrame, which iterates over the names of its columns."""

    def __iter__(self):
        return iter("abcd")

    def to_numpy(self):
        return Array(MAZE)


def with_cells(convert):
    return [[convert(cell) for cell in row] for row in MAZE]


FORMS = {
    "lists": lambda: MAZE,
    "tuples": lambda: tuple(map(tuple, MAZE)),
    "generators": lambda: (iter(row) for row in MAZE),
    "bools": lambda: with_cells(bool),
    "floats": lambda: with_cells(float),
    "fractions": lambda: with_cells(Fraction),
    "digits": lambda: with_cells(str),
    "words": lambda: with_cells(["floor", "wall"].__getitem__),
    "costs": lambda: with_cells([1.5, inf].__getitem__),
    "scalars": lambda: with_cells(Array),
    "array": lambda: Array(MAZE),
    "arrays": lambda: list(map(Array, MAZE)),
    "frame": Frame,
    "rows": lambda: ["S#..\n", ".#.#\r\n", "...E\n", "\n"],
    "separated rows": lambda: ["0, 1, 0, 0", "0, 1, 0, 1", "0, 0, 0, 0"],
    "bytes": lambda: bytearray(b"S#..\n.#.#\n...E"),
    "open file": lambda: io.StringIO("Title\nS#..\n.#.#\n...E"),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_of_a_maze_has_its_route_and_exports_it(form):
    [solution], [reading] = solve(form()), read_mazes(form())
    assert solution.path == solve_maze(form()).path == ROUTE
    assert solve_maze(draw_route(reading, solution)).path == ROUTE


@pytest.mark.parametrize(
    "values", [(0, 0, 1), (True, False, False), (*range(1, 30), -1), ".#.", (1, 2.5, inf)]
)
def test_values_are_judged_as_in_a_text(values):
    def outcome(puzzle):
        solution = solve_maze(puzzle)
        return solution.path, solution.cost, solution.reading, solution.sure, solution.others

    for seed in range(10):
        random = Random(seed)
        grid = [random.choices(values, k=8) for _ in range(7)]
        assert outcome(grid) == outcome(json.dumps(grid) if values == ".#." else str(grid))


def test_no_row_is_a_header_and_no_grid_a_table():
    assert solve_maze([[2, 2], [1, 5], [1, 1]]).maze.size == (3, 2)
    rooms = [[x, y, y == 0, x == 2, y == 2, x == 0] for y in range(3) for x in range(3)]
    assert solve_maze([list(map(int, room)) for room in rooms]).maze.size == (9, 6)
    assert solve_maze(["########", "..##....", "......##"]).maze.size == (3, 8)
    assert solve_words(["WORDS", *["XQZJK"] * 5]).board.rows == 6
    assert solve_words(["cats"]).board[:2] == (1, 4)


def test_options_take_the_values_and_numbers_of_an_array():
    ends = {"start": [Array(2), Array(3)], "goal": Array([0, 0])}
    assert solve_maze(with_cells(bool), roles={1: "wall"}, turn=Array(2), **ends).cost == 7
    assert solve_maze(with_cells(bool), roles={1: "floor", 0: "floor"}, goal=(0, 2)).steps == 2
    assert solve_words(["ca", "xt"], words=WORDS, shortest=Array(4)).count == 0
    for gap in None, nan:
        assert solve_maze([[1, gap, 2], [3, 4, 10]], roles={gap: "wall"}).cost == 17


def test_three_dimensions_are_storeys():
    storeys = [["S.#", "###"], ["#..", "##E"]]
    cells = [list(map(list, storey)) for storey in storeys]
    route = [(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 2), (1, 1, 2)]
    assert solve(cells)[0].path == solve_maze(storeys, levels=True).path == route
    assert [each.path for each in solve_mazes([MAZE, MAZE], levels=False)] == [ROUTE, ROUTE]


def test_a_cell_is_one_tile_and_a_missing_one_is_a_hole():
    board = [["Qu", "i", nan], [None, "t", ""]]
    assert solve_words(board, "word-hunt", WORDS).keys == solve(board, words=WORDS)[0].keys == ["quit"]
    assert gridwalk.score_words(Array(board), ["quit"], words=WORDS).counted == 1
    assert solve_words(["qu i", "x t"], words=WORDS).keys == ["quit"]
    assert gridwalk.solve_word_search(["cat", "dog"], ["god"]).words[0].path == [(1, 2), (1, 1), (1, 0)]
    assert gridwalk.solve_strands(["cat", "dog"], WORDS, shortest=3).board.cells == tuple("catdog")


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("wrong", [None, 7, {"a": 1}, {"ab"}, [0, 1], ["ab", None], [[1j, 0]], [[[[0]]]]])
def test_a_wrong_type_says_what_is_accepted(call, wrong):
    with pytest.raises(TypeError, match=r"give |must be") as raised:
        call(wrong)
    assert isinstance(raised.value, PuzzleError)


@pytest.mark.parametrize(
    ("puzzle", "options", "message"),
    [
        ([], {}, "empty"),
        ([[], []], {}, "empty"),
        ([[0, 1], [0], [0, 0]], {}, "row 2 has 1 cell,"),
        (["S.#", "#.", "..E"], {}, "row 2 has 2 cells"),
        ([MAZE, MAZE[1:]], {}, "storey 1 has 2 rows"),
        ([[1, nan, 2], [3, 4, 5]], {}, "row 1 has 'nan'"),
        ([["S.#", "###"], ["#..", "##E"]], {}, "levels=True"),
        (MAZE, {"skip": [1]}, "every row"),
        (MAZE, {"levels": True}, "three dimensions"),
        (MAZE, {"notation": "room-table"}, "choose from blocks"),
    ],
)
def test_a_faulty_array_is_refused(puzzle, options, message):
    with pytest.raises(PuzzleError, match=message):
        solve_maze(puzzle, **options)


def test_every_public_name_can_be_imported():
    assert [getattr(gridwalk, name).__name__ for name in gridwalk.__all__] == gridwalk.__all__


def test_a_path_is_read_and_a_name_is_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my_puzzle1.txt").write_text("S.#\n#.E")
    Path("board.txt").write_text("ca\nxt")
    assert solve_maze(Path("my_puzzle1.txt")).steps == 3
    assert solve_words(Path("board.txt"), words=WORDS).count == 2
    for call in CALLS:
        with pytest.raises(PuzzleError, match=r"pass Path\('my_puzzle1.txt'\)$"):
            call("my_puzzle1.txt")
    assert "pass Path" in solve_words("board.txt").reading_notes[0]


def test_answers_print_briefly_and_draw_text_as_text():
    search = gridwalk.solve_word_search(["cat", "dog"], ["cat", "<b>bird</b> & co"])
    assert repr(search) == "<WordSearch: 1 found, 1 missing>"
    assert "&amp; co" in search._repr_html_()
    assert "<b>" not in search._repr_html_()
    played = gridwalk.score_words("ca/xt", ["cat", "a<i>b", *["dog"] * 500], words=WORDS)
    assert len(repr(played)) < 60
    assert "a&lt;i&gt;b" in played._repr_html_()
    assert len(played._repr_html_()) < 3000
    large = solve_words([["c", "a", "t", "x"] * 25] * 100, "boggle", WORDS)._repr_html_()
    assert large.count("<td") == 900
    assert "100 × 100" in large
    many = solve_mazes([MAZE] * 50, levels=False)
    assert isinstance(many, list)
    assert repr(many).endswith("… and 45 more]")
    assert many._repr_html_().endswith("<div>… and 45 more</div>")


def test_roles_and_routes_of_a_wrong_type_are_refused_like_a_puzzle():
    with pytest.raises(PuzzleError, match="roles is a dict"):
        gridwalk.solve_maze([[0, 1], [0, 0]], roles=["wall"])
    with pytest.raises(PuzzleError, match="a route is a text"):
        gridwalk.solve_maze([[0, 1], [0, 0]]).check(2.5)
