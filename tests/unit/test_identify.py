"""Telling what kind of puzzle a text or a picture is."""

from itertools import product
from random import Random

import pytest

import gridwalk
from gridwalk import PuzzleError
from gridwalk.identify import Identification
from gridwalk.identify.picture import FILLED_BY_BOARD, next_step
from gridwalk.identify.text import identify_text, obvious_kind
from gridwalk.maze.examples import examples
from tests.generated.words import dice

SCREENS = (None, "maze", "words")
MAZES = [
    *examples().values(),
    "S.#\n#.E",
    "S..#..E",
    "XXXXXXXXX\nOOOOOOOOX\nXXXXXXXOX\nOOOOOOOOX\nXXXXXXXXX",
    "W S W W W\nW P P P W\nW W W P W\nW E P P W",
    "Level one\nWWWWW\nSPPPW\nWWWPE\nW is a wall and P is a path.",
    "1,2,3,4\ninf,inf,5,inf\n7,8,9,1",
    'maze = [["+","+",".","+"],[".",".",".","+"],["+","+","+","."]], entrance = [1,2]',
    "[[True, False, True],\n [True, False, True],\n [True, True, True]]",
    "#########\n#b.A.@.a#\n#########",
    "W   \n    \nES W\n    ",
    "#" * 30_000 + "\n" + "." * 30_000,
]
BOARDS = [
    "streanildepoxmch",
    "stre anil depo xmch",
    "CATS\nREND\nLOPE\nSTAB",
    "Today's puzzle\n\nGARD\nLINE\nOWSR\nFETA",
    ".TRE.\nSAINL\nPO.ED\nCHART\n.EMS.",
    "C:2W A=3 T:3L\nD O G=2:2L\nQu I T",
    'board = [["c", "a", "t"],\n ["d", "o", "g"],\n ["qu", "i", "t"]]',
    "+---+---+---+\n| C | A | T |\n+---+---+---+\n| D | O | G |\n+---+---+---+\n| P | I | N |\n+---+---+---+",
    "  1 2 3 4\n1 C A T S\n2 R E N D\n3 L O P E",
    "🅲🅰🆃\n🅳🅾🅶\n🅿🅸🅽",
    "C A T X\nD O G Z\nP I G J\nH E N W\n\ncat, dog, pig",
    "abcd\nefg\nijkl\nmnop",
    "a b c\nd e\nf g h",
    "streanildepoxmc",
]
LISTS = [
    "cat\nhorse\nelephant\n",
    "cat\ncats\nact\ndog\nat\n",
    "cat\ndog\nbird\nant",
    "кот\nсобака\nптица",
    "apple, pear, cherry, fig",
    '["aardvark", "bee", "camel"]',
    "word,count\nlion,12\ntiger,7\nelephant,3",
    "ant,9947,1\nboo,7474,2\nend,2591,3\ngoo,5872,4\ntoo,3760,5\nzebra,1444,6",
    "3\nhaus/S\nbaum/EP\nstraße",
    "\n".join(map("".join, product("abcdefgh", repeat=3))),
    "zebra\n" * 50_000,
    "; from the garden\n\nrose   tulip   iris   daisy",
    '[{"word": "lake", "clue": "water"}, {"word": "roof", "clue": "a top"}, {"word": "oak", "clue": "tree"}]',
    "definition,word\nto go on foot.,walk\na large body of water,lake\nthe top of a house.,roof",
    "• Bugle—horn, brass\n• Cote—shed, coop\n• Demise—end, death\n• Icon—image, sign",
    'export default {"alibi": 5, "dames": 5, "post office": 11, "gluey": 5}',
]
OTHERS = ["Shall we meet at noon?", "Dear diary, no maze today.\nIt rained, and so we stayed at home.", " "]


def short(text):
    return ascii(text[:20])


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (kind, text)
        for kind, texts in {"maze": MAZES, "words": BOARDS, "list": LISTS, "none": OTHERS}.items()
        for text in texts
    ],
    ids=short,
)
def test_a_plain_text_is_of_one_kind_whichever_solver_is_on_screen(kind, text):
    assert [identify_text(text, shown) for shown in SCREENS] == [Identification(kind)] * 3


def test_the_look_alone_settles_every_example_maze_and_an_ordinary_board():
    assert {obvious_kind(text) for text in examples().values()} == {"maze"}
    assert {obvious_kind(text) for text in BOARDS[:6]} == {"words"}


@pytest.mark.parametrize("text", ["kat\nkærlighed\næble", "太阳\n学校\n苹果", "ספר\nים\nכלב\nחלב"], ids=short)
def test_a_list_that_could_be_a_board_offers_it(text):
    assert {identify_text(text, shown) for shown in SCREENS} == {Identification("list", False, "words")}
    with pytest.raises(PuzzleError, match="--kind words"):
        gridwalk.solve(text)


@pytest.mark.parametrize("text", ["banana\ncarrot\npotato\ntomato", "BANANA CARROT POTATO TOMATO"], ids=short)
def test_a_board_that_could_be_a_list_is_solved_and_says_so(text):
    [answer] = gridwalk.solve(text)
    assert (answer.kind, answer.sure) == ("words", False)
    assert "list of words" in answer.reading_notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "AMULET\tBLOND\tHES\tPOINTY\nREVUE\tUNPIN\tX-RAY",
        '[\n  "rogues",\n  "dismal",\n  "busies",\n  "hot dog",\n  "bluish"\n]',
        "// exported 2024-03-01\n\nEgret Foods Grace Hafts Joker Squid",
    ],
    ids=short,
)
def test_a_list_with_words_of_one_length_is_no_sure_board(text):
    assert identify_text(text) == Identification("words", sure=False)


@pytest.mark.parametrize("rows", [4, 5])
def test_rows_of_six_dice_are_seldom_taken_for_words(rows):
    boards = ["\n".join(map("".join, dice(Random(seed), rows, 6))) for seed in range(100)]
    assert sum(identify_text(board) == Identification("words") for board in boards) >= 96


@pytest.mark.parametrize(
    "text",
    [
        "Brød,12\nÅ,12\nØ,12\nBlå,12",
        "학교,12\n사과,12\n하늘,12\n나무,12",
        "בית\nשמש\nחלב\nעיר\nכלב\nספר\nחתול\nלחם\nמים",
    ],
    ids=short,
)
def test_a_list_of_short_words_in_any_script_is_no_sure_puzzle(text):
    verdict = identify_text(text)
    assert verdict.kind == "list" or (verdict.kind, verdict.sure) == ("words", False)


def test_a_small_board_with_many_holes_and_few_letters_is_no_sure_maze():
    verdict = identify_text("..io\ne.ee\ne..s\nio..")
    assert "words" in (verdict.kind, verdict.other)


def test_a_map_of_terrain_is_a_maze_unless_listed_words_lie_in_it():
    terrain = "SPPFFMM\nPWPFFMM\nPWPPPFM\nPWWWPFF\nPPPWPPE"
    assert {identify_text(terrain, shown).kind for shown in SCREENS} == {"maze"}
    search = "TEAMSE\nSAMETA\nMEATSM\nSTEAME\nMASTET\nEATSAM\n\nteams\nsame\nmeats\nsteam\nmast"
    assert {identify_text(search, shown).kind for shown in SCREENS} == {"words"}


def steps_and_verdict(expected, findings_of, given=()):
    findings, steps = list(given), []
    while isinstance(step := next_step(findings, expected, expected), str):
        steps.append(step)
        findings += findings_of[step]
    return steps, step


def test_a_clear_maze_is_not_read_as_a_board_nor_a_clear_board_as_a_maze():
    clear = ["maze", "route", "plain maze", "sure maze"]
    assert steps_and_verdict("maze", {"maze unless board": clear}) == (
        ["maze unless board"],
        Identification("maze"),
    )
    assert steps_and_verdict("words", {"board": ["board"]}) == (["board"], Identification("words"))
    board = {"maze unless board": FILLED_BY_BOARD, "board": ["board"]}
    assert steps_and_verdict("maze", board) == (["maze unless board", "board"], Identification("words"))


@pytest.mark.parametrize("shown", ["maze", "words"])
@pytest.mark.parametrize(
    ("maze", "board", "survey", "kind"),
    [
        (["maze", "route"], ["no board"], ["rows"], "maze"),
        (["maze", "route"], ["board", "plain board"], ["rows"], "words"),
        (["maze", "route", "plain maze"], ["board", "two letters"], ["rows"], "maze"),
        (["no maze"], ["no board"], FILLED_BY_BOARD, "words"),
        (["no maze"], ["no board"], ["no rows"], "none"),
    ],
)
def test_a_picture_is_of_one_kind_whichever_solver_is_on_screen(shown, maze, board, survey, kind):
    findings = {"maze": maze, "maze unless board": maze, "board": board, "survey": survey}
    assert steps_and_verdict(shown, findings)[1].kind == kind


def test_solve_takes_a_text_its_bytes_or_its_path(tmp_path):
    (path := tmp_path / "two.txt").write_text("S.#\n#.E\n\nS.E\n###\n")
    for source in (path, path.read_bytes(), path.read_text()):
        assert [(each.kind, each.steps) for each in gridwalk.solve(source)] == [("maze", 3), ("maze", 2)]
    [answer] = gridwalk.solve("streanildepoxmch")
    assert (answer.kind, answer.count) == ("words", gridwalk.solve_words("streanildepoxmch").count)


@pytest.mark.parametrize(
    ("puzzle", "cause"), [(LISTS[0], "list of words"), (OTHERS[0], "no maze or letter board"), (7, "Path")]
)
def test_solve_says_why_something_is_no_puzzle(puzzle, cause):
    with pytest.raises(PuzzleError, match=cause):
        gridwalk.solve(puzzle)


@pytest.mark.parametrize(
    "maze",
    [
        "#######\n#S..#.#\n#.#...#\n#...#E#\n#######",
        "0 1 0 0\n0 0 0 1\n1 1 0 0\n0 1 1 0",
        "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+",
    ],
)
def test_a_maze_among_a_web_pages_menus_is_a_maze(maze):
    text = f"Home\nAbout\nPuzzles\nContact\nLogin\nSearch\nBlog\n\n{maze}\n\nPrivacy\nTerms\nCookies\nHelp"
    assert identify_text(text, "words").kind == "maze"
    assert obvious_kind(text) != "words"
