"""Reading boards, whole and half-typed, and writing them back."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk import PuzzleError
from gridwalk.words.edit import DICE, roll, with_tile
from gridwalk.words.model.games import GAMES, SHAPES
from gridwalk.words.model.tiles import read_tile, write_tile
from gridwalk.words.read import grid, read_board

BOGGLE, RUZZLE = GAMES["boggle"], GAMES["ruzzle"]


def drawn(text, game=BOGGLE, **options):
    """A board as one line, with | between its rows."""
    board = read_board(text, game, **options)
    cells = [write_tile(tile) for tile in board.tiles]
    return "|".join(" ".join(cells[at : at + board.cols]) for at in range(0, len(cells), board.cols))


@pytest.mark.parametrize(
    "text",
    [
        "catdogqit",
        "Catdogquit",
        "cat dog quit",
        "cat/dog/qit/",
        "cat / dog / quit",
        "cat, dog, qit",
        "CAT\r\nDOG\r\nQIT\r\n",
        "c a t d o g qu i t",
        "c,a,t,d,o,g,q,i,t",
        "c a t / d o g / qu i t",
        "c a t/d o g/qu i t",
        "c,a,t;d,o,g;qu,i,t",
        "c a t | d o g | q i t",
        "c/a/t\nd/o/g\nqu/i/t",
        "cat\nd o g\nqit",
        "3 3\nc a t\nd o g\nqu i t",
        "3x3\ncatdogquit",
        "3\ncat\ndog\nquit",
        "3,3,\nc,a,t\nd,o,g\nq,i,t",
        "\ufeffc\ta\tt\n\t\t\nd\to\tg\nqu\ti\tt\n",
        "c,a,t,\nd,o,g,\nq,i,t",
        ",,,\n,c,a,t\n,d,o,g\n,q,i,t\n,,,",
        'sep=;\n"c";"a";"t"\n"d";"o";"g"\n"qu";"i";"t"',
        "My puzzle,,\n,,\nc,a,t\nd,o,g\nq,i,t",
        "Monday;;\nc;a;t\nd;o;g\nq;i;t",
        "col1,col2,col3\nc,a,t\nd,o,g\nq,i,t",
        "c\xa0a\xa0t\nd\xa0o\xa0g\nq\xa0i\xa0t",
        "Boggle\n------\ncat\ndog\nqit",
        "Round 2\n\nc a t\nd o g\nq i t\n\nGood luck, everyone!",
        "Here it is:\n3 3\ncat\ndog\nqit",
        "# From Monday\ncat\ndog\nqit",
        "Try this\n```text\ncat\ndog\nqit\n```\nand tell me",
        "| c | a | t |\n|---|:-:|---|\n| d | o | g |\n| qu | i | t |",
        "+---+---+---+\n| c | a | t |\n+---+---+---+\n| d | o | g |\n| q | i | t |\n+---+---+---+",
        "┌─┬─┬─┐\n│c│a│t│\n├─┼─┼─┤\n│d│o│g│\n│q│i│t│\n└─┴─┴─┘",
        "board = [['c', 'a', 't'],\n ['d', 'o', 'g'],\n ['qu', 'i', 't']]",
        '["cat", "dog", "qit"]',
        "[“cat”, “dog”, “qit”]",
        '{"name": "Monday", "board": ["cat", "dog", "qit"], "size": 3}',
        'String[] rows = {"CAT", "DOG", "QIT"};',
        'board = "cat dog qit"',
        "Letters: catdogqit",
        "[C] [A] [T]\n[D] [O] [G]\n[Qu] [I] [T]",
        "ＣＡＴ\nＤＯＧ\nＱＩＴ",
        "ｃ，ａ，ｔ\nｄ\u3000ｏ\u3000ｇ\n𝐪 ⓘ 🇹",
        "Fun\nCAT\nDOG\nQIT",
        "FUN\n\nCAT\nDOG\nQIT",
        "EASY\nC A T\nD O G\nQ I T",
        "2024\ncat\ndog\nqit\n12/05/2024",
        "No. 5\ncat\ndog\nqit",
        "My puzzle\ncatdogqit",
        "catdogqit\nGood luck",
        "cat\n\ndog\n\nqit",
        "cat\ndog\nqit\n\nWords\ncod\ndog\ngot\ncoat\ntog\ncot",
        "Given board:\nC A T\nD O G\nQ I T\nWords of length 3\nCOD\nCOT\nDOG\nGOT\nTOG",
        "c,a,t,Remarks\nd,o,g,\nq,i,t,from Monday",
        "| **c** | **a** | **t** |\n|---|---|---|\n| d | o | g |\n| qu | i | t |",
        "3\n3\ncat\ndog\nqit",
        "3 3\ncat\ndog\nqit\nHave fun with it",
        "1. cat\n2. dog\n3. qit",
        "Row 1: C A T\nRow 2: D O G\nRow 3: Qu I T",
        ",A,B,C\n1,c,a,t\n2,d,o,g\n3,q,i,t",
        "  0 1 2\n0 c a t\n1 d o g\n2 q i t",
        "  1 2 3\nA c a t\nB d o g\nC q i t",
        "0,1,2\nc,a,t\nd,o,g\nq,i,t",
        "- cat\n- dog\n- qit",
        "> cat\n> dog\n> qit",
        '[\n  "cat",\n  "dog",\n  "quit"\n]',
    ],
)
def test_every_way_of_typing_gives_the_same_board(text):
    assert drawn(text) == drawn(text, typing=True) == "C A T|D O G|Qu I T"


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("a", "A"),
        ("ab cd ef", "A B|C D|E F"),
        ("abc/def", "A B C|D E F"),
        ("a\nb\nc", "A|B|C"),
        ("1 3\na th c", "A Th C"),
        ("2 1\nth\nq", "Th|Qu"),
        ("quit", "Qu U|I T"),
        ("qua\nbcd", "Qu U A|B C D"),
        ("qua\nbc", "Qu A|B C"),
        (".a-\n_b#\n?c*", ". A .|. B .|? C ?"),
        ("abc\n---\ndef", "A B C|. . .|D E F"),
        ("# a b\nc d e", ". A B|C D E"),
        ("|a|b|\n|-|-|\n|c|d|", "A B|. .|C D"),
        (",a,\nb,,c\n,d,e", ". A .|B . C|. D E"),
        ("rea- i/s\n-ing th", "REA- I/S|-ING Th"),
        ("rea- i/s -ing th", "REA- I/S|-ING Th"),
        ("a b c d e/f g h i j", "A B C|D E/F G|H I J"),
        ("a:dl b:TL\nc:2w ?:tw", "A:2L B:3L|C:2W ?:3W"),
        ("ab:2wc\ndef", "A B:2W C|D E F"),
        ("at=6 e=2:3w\ns:3m=0 sub-=12", "At=6 E=2:3W|S=0:3W SUB-=12"),
        ("a=10b\nc=2:2ld", "A=10 B|C=2:2L D"),
        ("cat\ndo!", "C A T|D O ."),
        ("c ★\n& t", "C .|. T"),
        ("C A\nR E\nS ING", "C A|R E|S Ing"),
        ("C A\nR E\nS Ing", "C A|R E|S Ing"),
        ("THE ING\nC A\nR E", "The Ing|C A|R E"),
        ("c a t\nr e d\nb u n\ns tion ing", "C A T|R E D|B U N|S Tion Ing"),
        ("Easy\nCATS\nREND\nLOPE\nSTAB", "C A T S|R E N D|L O P E|S T A B"),
        ("Cats\nREND\nLOPE\nSTAB", "C A T S|R E N D|L O P E|S T A B"),
        ("Cat\nDog\nSun\nHat", "C A T|D O G|S U N|H A T"),
        ("CATS\nREND\nLOPE\n\nSTAB", "C A T S|R E N D|L O P E|S T A B"),
        ("ab cd\nefgh\nijkl\nmnop", "A B C D|E F G H|I J K L|M N O P"),
        ("2 3\nab\ncd\nef", "A B|C D|E F"),
        ("an er\nhe in", "An Er|He In"),
        ("board\nabcde", "B O A R D|A B C D E"),
    ],
)
def test_tiles_and_sizes(text, board):
    assert drawn(text) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no board"),
        ("abcdefghijklmno", "15 letters in one row make no square: give 9 or 16"),
        ("abcd\nefg\nijkl\nmnop", "row 2 has 3 letters, the others have 4"),
        ("Abcde\nefgh\nijkl\nmnop", "row 1 has 5 letters, the others have 4"),
        ("a b c\nd e f\ng h", "row 3 has 2 letters"),
        ("a,b,c\nd,e\ng,h,i", "row 2 has 2 letters"),
        ("ab3d\nefgh\nijkl", "row 1, column 3: '3' is not a tile"),
        ("a b c\n0 e f\ng h i", "row 2, column 1: '0' is not a tile: it is a zero, .* write O"),
        ("T1 R1 A1\nE1 H4 I1\nL1 O1 D2", "line 1: 'T1' is not a tile: write T, or T=1"),
        ("Round 2\nT1R1A1\nE1H4I1\nL1O1D2", "line 2: 'T1' is not a tile: write T, or T=1"),
        ("a b c\nd Z10 f\ng h i", "row 2, column 2: 'Z10' is not a tile: write Z, or Z=10"),
        ("a b c\nd Th\ng h i", "row 2 has 2 letters"),
        ("a th c\nd er\ng h i", "row 2 has 2 letters"),
        ("a b:4w\nc d", "row 1, column 2: 'b:4w' has no such bonus"),
        ("a b:\nc d", "no such bonus"),
        ("a b=1000\nc d", "'b=1000' has no such value"),
        ("a b=1=2\nc d", "no such value"),
        ("a th/s\nc d", "not a tile"),
        ("1234", "only numbers"),
        ("250", "only numbers"),
        ("123\n456\n789", "only numbers"),
        ("abc\ndef\nghi\n\njkl\nmno\npqr", "there are 2 grids"),
        ("a b c\nd e f\ng h i\n\n2 - -\n- T -\n- - 3", "any bonus on its tile"),
        ("a,b,c\nd,e e,f\ng,h,i", "row 2, column 2: 'e e' is not a tile"),
        ("a" + "\u0301\u0316" * 999 + " b\nc d", "not a tile"),
        ("A B C\nD E F\nS ING", "row 3 has 2 letters"),
        ("abcdef\nefgh\nijkl\nmnop", "row 1 has 6 letters"),
        ("2 3\nab\ncd", "says 3 columns, but row 1 has 2 letters"),
        ("3 2\nab\ncd", "says 3 by 2, but 4 letters"),
        ("0 0\na", "size of 0"),
        ("101 1\na", "too large"),
        ("a" * 101 + "\n" + "a" * 101, "too large"),
        ("a" * 101**2, "too large"),
        ("a" * 10**6, "too large"),
        ("Not a row at all\n" * 200 + "abcd\n" * 300, "too large"),
        ("???\n??a", "5 wildcards, and the most is 4"),
        ("..\n..", "only holes"),
        ("a□\ncd", "row 1, column 2 is still blank"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_name_the_cause(text, message):
    with pytest.raises(PuzzleError, match=message):
        read_board(text, BOGGLE)


def test_qu_is_two_tiles_where_q_is_plain():
    with pytest.raises(PuzzleError, match="10 letters"):
        read_board("catdogquit", RUZZLE)


@pytest.mark.parametrize(
    ("text", "shape", "board"),
    [
        ("", None, "□ □ □ □|□ □ □ □|□ □ □ □|□ □ □ □"),
        ("abcd", None, "A B C D|□ □ □ □|□ □ □ □|□ □ □ □"),
        ("a b t:", None, "A B T □|□ □ □ □|□ □ □ □|□ □ □ □"),
        ("abc de", None, "A B C|D E □"),
        ("abc\nd", None, "A B C|D □ □"),
        ("a b c\nth", None, "A B C|Th □ □"),
        ("a,b,c\nd,", None, "A B C|D □ □"),
        ("a b\nc t:2", None, "A B|C T"),
        ("a b\nc i/", None, "A B|C I"),
        ("2 3\nab", None, "A B □|□ □ □"),
        ("abcdefghi", "4x4", "A B C D|E F G H|I □ □ □|□ □ □ □"),
        ("abcd", "donut", ". A B C .|D □ □ □ □|□ □ . □ □|□ □ □ □ □|. □ □ □ ."),
        ("ab\nc", "donut", "A B|C □"),
    ],
)
def test_a_half_typed_board_fills_up(text, shape, board):
    assert drawn(text, typing=True, shape=shape) == board
    assert not read_board(text, BOGGLE, typing=True, shape=shape).complete


def test_a_run_grows_into_the_next_square():
    boards = {count: read_board("a" * count, BOGGLE, typing=True) for count in (9, 10, 16, 17, 25, 26)}
    assert [board.rows for board in boards.values()] == [3, 4, 4, 5, 5, 6]
    assert [count for count, board in boards.items() if board.complete] == [9, 16, 25]


def test_a_shape_takes_just_its_letters():
    assert drawn("abcdefghijklmnopqurstu", shape="cross").startswith(
        "A B . C D|E F G H I|. J K L .|M N O P Qu"
    )
    with pytest.raises(PuzzleError, match="takes 20 letters, and there are 21"):
        read_board("a" * 21, BOGGLE, typing=True, shape="donut")


@pytest.mark.parametrize(
    "text",
    [
        "snrtoielequttrsat",
        "snrt oiel equtt rsat",
        "quit/oiel/eatt/rsat",
        "Snrt\nOiel\nEqtt\nRsat",
        "S N R T\nO I:3L E L\nE Qu T:2W T\nR S A T",
        "S N=12 R T\nO I=1:3L E L\nE AT=6 T:2W=4 T\nR S A T",
        "s,n,r,t\no,i,e,l\ne,qu,t,t\nr,s,a,t",
        "s n r t / o i e l / e a t t / r s a t",
        "-ing i/s e r\nrea- d/e y fe-\nla e m -ed\nr a h o/b",
    ],
)
def test_no_keystroke_on_the_way_to_a_board_is_an_error(text):
    boards = [read_board(text[:typed], BOGGLE, typing=True) for typed in range(len(text) + 1)]
    assert boards[-1] == read_board(text, BOGGLE)


@given(st.text(max_size=30) | st.text('aqu2w=:/-.?,;| \n"[]□\u0301', max_size=24), st.booleans())
def test_any_text_is_a_board_or_is_refused_in_one_line(text, typing):
    try:
        board = read_board(text, BOGGLE, typing)
    except PuzzleError as error:
        board = str(error)
        assert len(board.splitlines()) == 1
    else:
        assert len(board.tiles) == board.rows * board.cols > 0


@given(
    st.sampled_from(["", "abc", "abcdefghi", "ab\nc", "a\nb", "1 1\na", "1 4\nabcd", "quit/abcd", "a" * 20]),
    st.sampled_from([None, *SHAPES]),
    st.sampled_from([BOGGLE, RUZZLE]),
    st.integers(0, 10**6),
)
def test_an_edited_board_reads_back(text, shape, game, seed):
    chance = random.Random(seed)
    for _ in range(4):
        before = read_board(text, game, typing=True, shape=shape)
        index, bonus = chance.randrange(len(before.tiles)), chance.choice(["", "", "2W"])
        face = chance.choice(["q", "u", "e", ".", "?", "", "th", "i/s", "rea-", "-ing", "ß", "grid"])
        text = with_tile(text, game, shape, index, face, bonus)
        tiles = list(before.tiles)
        tiles[index] = read_tile((face or "□") + (bonus and f":{bonus}"), game.qu)
        assert read_board(text, game, typing=True, shape=shape)[:3] == (
            before.rows,
            before.cols,
            tuple(tiles),
        )


@pytest.mark.parametrize(
    ("text", "edit", "edited"),
    [
        ("abc", (1, "x", ""), "axc"),
        ("abc", (1, "b", "3L"), "a b:3L c "),
        ("catdogqit", (4, ".", ""), "catd.gqit"),
        ("catdogqit", (0, "Q", ""), "Qatdogqit"),
        ("CAT\nDOG\nQIT", (6, None, "2W", 9), "C A T\nD O G\nQ=9:2W I T"),
        ("CAT\nDOG\nQUIT", (0, "Th", ""), "Th A T\nD O G\nQU I T"),
        ("My cat\nc,a:dl,t\nd,!,g\nq,i,t", (0, "B", "", "0"), "My cat\nB=0,a:dl,t\nd,!,g\nq,i,t"),
        ("cat\ndog\nqit\nGood to try it", (8, "s", ""), "cat\ndog\nqis\nGood to try it"),
        ("a=5:2w b\nc d", (0, None, ""), "a b\nc d"),
        ("a=5:2w b\nc d", (0, ".", "2W", 5), ". b\nc d"),
    ],
)
def test_an_edit_leaves_the_rest_as_it_was_typed(text, edit, edited):
    assert with_tile(text, BOGGLE, None, *edit) == edited


def test_a_bad_edit_is_refused():
    with pytest.raises(PuzzleError, match="write 0 to 999"):
        with_tile("abc", RUZZLE, None, 1, None, "", -1)
    with pytest.raises(PuzzleError, match="not a tile"):
        with_tile("abc", BOGGLE, None, 1, "7", "")


@pytest.mark.parametrize("shape", [None, *SHAPES])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_roll_fills_the_shape(game, shape):
    text, mask = roll(game, shape, 7), SHAPES[shape or game.shape].replace("/", "")
    tiles = read_board(text, game).tiles
    assert all(tile.hole for tile, place in zip(tiles, mask, strict=True) if place == ".")
    assert sum(bool(tile.label) for tile in tiles) >= mask.count("#") - 1
    assert read_board(text, RUZZLE).cells == read_board(text, BOGGLE).cells
    assert roll(game, shape, 7) == text != roll(game, shape, 8)


def test_each_set_has_a_six_sided_die_for_every_place():
    for side, dice in DICE.items():
        assert [len(die.split(",") if "," in die else die) for die in dice.split()] == [6] * side**2


@given(
    st.integers(0, 10**6),
    st.sampled_from(["", "Round 2\n", "My board\n\n", "Here are the letters:\n", "Hello!\n"]),
    st.sampled_from(["", "\nScore: 84", "\n\n(from the app)", "\nThanks in advance"]),
    st.sampled_from([str.upper, str.lower]),
    st.sampled_from([" ", ",", "\t", " | "]),
)
def test_a_board_keeps_all_its_rows_between_a_title_and_a_note(seed, title, note, case, gap):
    chance = random.Random(seed)
    rows, cols = chance.randint(3, 6), chance.randint(3, 6)
    grid = [chance.choices(case("aeiostrnldbcghmp"), k=cols) for _ in range(rows)]
    for row in grid:
        row[chance.randrange(cols)] = case(chance.choice(["e", "ing", "th", "re-"]))
    board = read_board(title + "\n".join(map(gap.join, grid)) + note, RUZZLE)
    assert (board.cols, list(board.cells)) == (cols, [cell for row in grid for cell in row])


@pytest.mark.parametrize("game", [BOGGLE, RUZZLE], ids=["Q is Qu", "Q is Q"])
@pytest.mark.parametrize("gap", ["", " "])
def test_the_fast_path_for_plain_rows_gives_the_board_that_is_built_cell_by_cell(game, gap, monkeypatch):
    chance = random.Random(1)
    sizes = [(chance.randint(3, 7), chance.randint(3, 7)) for _ in range(100)]
    boards = [[gap.join(chance.choices("aeqQuUst", k=cols)) for _ in range(rows)] for rows, cols in sizes]
    fast = [grid._read_plain_rectangle(texts, game.qu) for texts in boards]
    monkeypatch.setattr(grid, "_read_plain_rectangle", lambda *_: None)
    assert fast == [grid.build_board(texts, None, game, False, None) for texts in boards]
