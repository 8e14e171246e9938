"""What a text's lines are taken for: the grid, a list, a title; and which game it shows."""

import json
import sys
from random import Random

import pytest

from gridwalk import PuzzleError, WordList, solve_words
from gridwalk.words.builtin import builtin
from gridwalk.words.edit import with_tile
from gridwalk.words.model.games import GAMES
from gridwalk.words.read.layout.account import is_clearly_a_board
from gridwalk.words.read.plain import BareListError
from gridwalk.words.read.puzzle import read_puzzle
from tests.generated import case_of, tally
from tests.generated import words as generated

BOARD = "stre\nanil\ndepo\nxmch"
GRID = "SNAILQ\nWXZKIV\nAJQXOB\nNZVKNE\nKXJQZE\nCRABZX"
LISTED = ["snail", "swan", "lion", "crab", "bee"]
COGGLE = "Z C C D X\nK Q M N B\nU O W Z Y\nF C O I J\nP A Q Z T"
DICTIONARY = "BEST BETS CAP COCOA COOK COW E MOON OWN QUIT SET WIT WOO WORDS WOW ZOO ZOOM"


def read(text, **options):
    """The puzzle in a text, read with the English list to tell words from rows."""
    return read_puzzle(text, words=builtin("en"), **options)


def rows(reading):
    """The board of a reading as text, a row to a line."""
    cells, width = reading.board.cells, reading.board.cols
    return "\n".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))


def letters(rows, cols):
    """The text of a grid of random letters other than Q, which is the same on every call."""
    chance = Random(rows)
    return "\n".join("".join(chance.choices("abcdefghijklmnoprstuvwxyz", k=cols)) for _ in range(rows))


def offers(reading):
    """The keyword arguments of each other reading that is offered to the user."""
    return [other.choices for other in reading.others]


@pytest.mark.parametrize("kind", generated.KINDS)
def test_generated_puzzles_are_right_or_offered(kind):
    counts = tally(generated, kind, range(25))
    assert counts["right"] + counts["offered"] == 25
    assert counts["right"] >= (5 if kind in ("large", "strands") else 18)


@pytest.mark.parametrize("kind", ["wrapped", "titled", "word-search", "coggle", "round"])
def test_ordinary_puzzles_raise_few_doubts(kind):
    cases = [case_of(generated, kind, seed) for seed in range(20)]
    assert sum(read(case.text, game=case.game, typing=True).sure for case in cases) >= 18


@pytest.mark.parametrize(
    ("text", "game", "sure", "offered"),
    [
        (BOARD, "boggle", True, []),
        (f"Word Hunt\n{BOARD}", "word-hunt", True, []),
        (f"Strands\n{BOARD}", "boggle", True, []),
        ("t:DW e\na s", "ruzzle", True, ["word-blitz"]),
        ("t:2W e\na s", "ruzzle", False, ["word-blitz"]),
        ("re- a\nd s", "wordament", True, []),
        ("a=2 t=2\ns=2 d=3", "wordament", True, ["ruzzle", "word-blitz"]),
        (".TRE./SAINL/PO.ED/CHART/.EMS.", "boggle", False, ["word-hunt", "squaredle"]),
        (letters(12, 12), "boggle", False, ["word-search"]),
        (letters(8, 6), "boggle", False, ["strands", "word-search"]),
        (letters(1, 48), "strands", True, []),
        (f"{GRID}\n\n{', '.join(LISTED)}", "word-search", True, []),
    ],
)
def test_the_game_is_the_one_that_the_text_shows(text, game, sure, offered):
    answer = read(text)
    assert (answer.game, answer.sure, offers(answer)) == (game, sure, [{"game": name} for name in offered])


@pytest.mark.parametrize(
    ("text", "last_game", "game"),
    [
        (BOARD, "word-hunt", "word-hunt"),
        (BOARD, "strands", "boggle"),
        (BOARD.replace("\n", ""), "strands", "boggle"),
        (BOARD, "word-search", "boggle"),
        (BOARD, "big-boggle", "boggle"),
        ("catdogquit", "squaredle", "boggle"),
        (letters(8, 6), "strands", "strands"),
        (letters(12, 12), "word-search", "word-search"),
        (letters(12, 12), "ruzzle", "boggle"),
        ("t:2W e a s\nb c d e\nf g h i\nj k l m", "word-blitz", "word-blitz"),
        ("t:DW e a s\nb c d e\nf g h i\nj k l m", "word-hunt", "ruzzle"),
    ],
)
@pytest.mark.parametrize("typing", [False, True])
def test_the_last_game_is_kept_only_if_it_fits(text, last_game, game, typing):
    assert read(text, last_game=last_game, typing=typing).game == game


def test_a_q_is_one_letter_once_the_text_shows_a_word_search():
    answer = solve_words("QATAR\nXZKIV\nIRAQB\nZPERU\nKXJWZ\n\nqatar, iraq, peru")
    assert (answer.game, answer.keys, answer.missing) == ("word-search", ["qatar", "iraq", "peru"], [])


def test_menus_are_skipped_and_named_but_a_missing_word_is_reported():
    column = "\n".join(GRID.replace("\n", ""))
    text = f"Home\nAnimals\n\n{column}\nsnail\nswan\nzebra\nlion\ncrab\ntiger\n\nPrint\nAbout us"
    answer = solve_words(text)
    assert (answer.keys, [each.word for each in answer.missing]) == (LISTED[:4], ["zebra", "tiger"])
    assert [each[:2] for each in answer.skipped] == [
        (1, "Home"),
        (2, "Animals"),
        (47, "Print"),
        (48, "About us"),
    ]
    assert answer.sure
    assert "print" in [each.word for each in solve_words(text, keep=[47]).missing]
    assert [each.word for each in solve_words(text, skip=[42]).missing] == ["tiger"]


def test_the_list_gives_the_width_of_letters_that_came_one_to_a_line():
    wide = "\n".join(row + "MF" for row in GRID.split())
    assert rows(read("\n".join([*wide.replace("\n", ""), *LISTED]))) == wide


def test_a_line_that_could_be_a_row_is_a_doubt_and_can_be_kept():
    text = "Easy\nCATS\nREND\nLOPE\nSTAB"
    reading = read(text)
    assert (reading.sure, reading.skipped, offers(reading)) == (False, ((1, "Easy", True),), [{"keep": [1]}])
    kept = read(text, keep=[1])
    assert (rows(kept), kept.sure, kept.skipped) == (text, True, ())
    skipped = read(text, skip=[1])
    assert (skipped.board.rows, skipped.sure, skipped.skipped) == (4, True, ((1, "Easy", False),))


def test_lines_are_numbered_as_an_editor_counts_them():
    reading = read("\r\nMy board\r\n```\r\nstre<br>anil<br>depo<br>xmch\r\n```\r\nGood luck")
    assert (rows(reading), [each.line for each in reading.skipped]) == (BOARD, [2, 6])


@pytest.mark.parametrize("top", ["Suta", "easy", "SUtA"])
def test_a_first_row_is_not_lost_to_its_case_or_its_spelling(top):
    assert rows(read(f"{top}\n{BOARD}")) == f"{top}\n{BOARD}"


def test_a_space_too_few_costs_no_row_of_a_large_grid():
    grid = letters(8, 8)
    assert rows(read("\n".join(map(" ".join, grid.split())).replace(" ", "", 1))) == grid


def test_rows_with_qu_count_it_as_one_tile():
    assert read("HOPQUM\nQUTRQUG\nGAWIR\nRNQUQUH\nYBONL").board[:2] == (5, 5)


def test_rows_in_another_script_are_no_list():
    answer = solve_words("ΓΑΤΑΩ\nΞΨΖΘΦ\nΦΙΔΙΧ\nΒΡΜΠΞ\nΛΥΚΟΣ\nΓΑΤΑ\nΦΙΔΙ\nΛΥΚΟΣ\nΨΑΡΙ")
    assert (answer.board.rows, answer.count, len(answer.missing)) == (5, 3, 1)


@pytest.mark.parametrize("game", [None, "coggle"])
def test_a_dictionary_after_the_board_is_used(game):
    text = "\n".join([COGGLE, "", *DICTIONARY.split()])
    answer = solve_words(text, game)
    assert (answer.game, answer.count, answer.skipped) == ("coggle", 8, ())
    assert read(text, game=game).dictionary == tuple(DICTIONARY.split())
    assert solve_words(text, game, WordList(["cow", "moo"])).keys == ["cow", "moo"]


@pytest.mark.parametrize("end", ["\n", "\n\n"])
def test_a_long_dictionary_is_read_whole(end):
    entries = [first + rest for first in "abcdefghijkl" for rest in ["", *generated.vocabulary()[:600]]]
    assert read(end.join([COGGLE, *entries]), game="coggle").dictionary == tuple(entries)


def test_a_rounds_words_get_their_verdicts_beside_the_whole_answer():
    answer = solve_words(f"{BOARD}\n\nMy words:\nstripe\nzebra\nsnipe\npier\n\nGood luck!")
    assert (answer.game, answer.count) == ("boggle", solve_words(BOARD).count)
    assert [(each.word, each.found) for each in answer.round.verdicts] == [
        ("stripe", True),
        ("zebra", False),
        ("snipe", True),
        ("pier", True),
    ]
    assert [each.text for each in answer.skipped] == ["Good luck!"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2\ncat\ndog\npig\n\nhen\nowl\nbee", "2 grids here, one from line 2 and the next from line 6"),
        (f"2\n{BOARD}\n{BOARD}", "2 grids"),
        ("streanildepoxmch\nabcdefghijklmnop\nrstcsdeiaegnlrpe", "3 grids"),
        (json.dumps([["a", "b"], ["c", "d"]]).replace('"b"', "..., 'b'"), "left out"),
        ("abcd\nefgh\n...\nmnop", "on line 3 stands for cells"),
        ("a b c … z\nd e f … y\ng h i … x", "on line 1 stands for cells"),
    ],
)
def test_several_boards_and_abridged_ones_are_refused(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


def test_one_of_two_boards_can_be_chosen_by_skipping_the_other():
    assert rows(read(f"{BOARD}\n\nabcd\nefgh\nijkl\nmnop", skip=[6, 7, 8, 9])) == BOARD


def test_three_dots_are_holes_in_a_board_three_wide():
    assert rows(read("abc\n...\ndef")) == "abc\n...\ndef"


def test_a_symbol_that_becomes_a_hole_is_named():
    reading = read("c&t\nd.g\nra★")
    assert not reading.sure
    assert "“&”, “★”." in reading.notes[0]


@pytest.mark.parametrize("words", [None, builtin("en")], ids=["by sound", "by the list"])
@pytest.mark.parametrize(
    "text", ["cat\ndog\nbird\nant", "apple, pear, fig", "Words:\nhorse\ncow\nsheep\ngoat"]
)
def test_a_bare_list_is_no_board(text, words):
    with pytest.raises(BareListError):
        read_puzzle(text, words=words)
    assert not is_clearly_a_board(text)


@pytest.mark.parametrize("text", [BOARD, COGGLE, "snrtoieleqttrsat"])
def test_a_board_is_no_list(text):
    assert is_clearly_a_board(text)


@pytest.mark.parametrize(
    ("choices", "message"),
    [({"keep": [9]}, "no line 9"), ({"keep": [1], "skip": [1]}, "both kept and skipped")],
)
def test_a_choice_of_lines_that_makes_no_sense_is_refused(choices, message):
    with pytest.raises(PuzzleError, match=message):
        read(BOARD, **choices)


@pytest.mark.parametrize("face", ["Y", "Th", "."])
@pytest.mark.parametrize(
    "grid", [GRID, GRID.replace("\n", "/"), "\n".join(GRID.replace("\n", "")), json.dumps(GRID.split())]
)
def test_an_edit_keeps_the_other_lines_where_they_are(grid, face):
    lines = ["Animals", "", *grid.split("\n"), "", *LISTED, "tiger", "", "Print"]
    choices = {"keep": [len(lines)], "skip": [len(lines) - 2]}
    text = with_tile("\n".join(lines), GAMES["word-search"], None, 5, face, "", **choices)
    assert (len(text.split("\n")), text.split("\n")[-8:]) == (len(lines), lines[-8:])
    reading = read(text, game="word-search", **choices)
    assert reading.board.cells == (*"SNAIL", face, *GRID.replace("\n", "")[6:])
    assert reading.listed.split() == [*LISTED, "Print"]


def test_a_plain_or_titled_board_imports_no_other_games_code(monkeypatch):
    for name in ("wordsearch", "wordsearch.finder", "wordsearch.entries", "strands", "strands.solve"):
        monkeypatch.setitem(sys.modules, f"gridwalk.words.{name}", None)
    assert solve_words(f"My board\n{BOARD}").count == solve_words(BOARD).count > 100


@pytest.mark.parametrize("title", ["WINTER", "ANIMALS", "DINOSAUR", "RHYTHMS", "HALLOWEEN"])
@pytest.mark.parametrize("more_rows", [-2, 0, 1])
def test_a_title_as_wide_as_the_grid_that_it_touches_is_a_doubt(title, more_rows):
    grid = letters(len(title) + more_rows, len(title)).upper()
    reading = read(f"{title}\n{grid}", game="word-search")
    readings = [read(f"{title}\n{grid}", game="word-search", **choices) for choices in offers(reading)]
    assert not reading.sure
    assert grid in map(rows, [reading, *readings])


def test_a_word_over_a_square_is_its_title():
    reading = read(f"WINTER\n{GRID}\n\n" + "\n".join(LISTED))
    assert (rows(reading), [line.line for line in reading.skipped]) == (GRID, [1])


def test_a_word_in_the_top_row_is_no_title_if_listed_words_run_through_it():
    grid = "WINTER\nOXZKIA\nLJQXOI\nFZVKNN\nKXJQZE\nCRABZX"
    reading = read(f"{grid}\n\nwolf\nrain\ncrab")
    assert (rows(reading), reading.sure) == (grid, True)


@pytest.mark.parametrize(
    ("board", "note"),
    [
        ("adibtv\ndpthlo\npehffh\nxetmka\ntutinj\nhanbpt", "(from the app)"),
        ("FTGPDE\nEEHNTS\nOZEOMX\nTHHSKE", "Sent from my phone"),
    ],
)
def test_a_note_with_some_words_on_the_board_is_no_round(board, note):
    reading = read(f"{board}\n{note}")
    assert (rows(reading), reading.played, [line.text for line in reading.skipped]) == (board, (), [note])


@pytest.mark.parametrize("board", [COGGLE, COGGLE.replace(" ", "")])
def test_a_dictionary_of_long_unknown_words_is_no_grid(board):
    chance, words = Random(1), generated.vocabulary()
    entries = sorted({"".join(chance.choices(words, k=3)) for _ in range(2_000)})
    reading = read(f"{board}\n\n" + "\n".join(entries))
    assert (rows(reading), list(reading.dictionary)) == (COGGLE.replace(" ", ""), entries)


@pytest.mark.parametrize(("first", "played"), [("Words", ()), ("words", ("words",))])
def test_a_heading_that_is_on_the_board_was_played_only_if_written_like_the_rest(first, played):
    reading = read(f"G T Y D\nE O I E\nU W O V\nN R D S\n{first}\ngot\ndrown\nyour\nwoo")
    assert reading.played == (*played, "got", "drown", "your", "woo")


def test_a_theme_with_a_word_that_lies_in_the_grid_is_no_list():
    grid = "onhdgt\nizoili\ngrohoe\nusztha\nnxttsd\neoears\nmktksb\nnoneeo"
    reading = read(f"Today's theme: On the menu\n\n{grid}")
    assert (rows(reading), reading.listed) == (grid, "")
    assert {"game": "strands"} in offers(reading)


def test_a_rounds_last_word_is_played_even_if_a_menu_could_have_it():
    played = ("HAG", "TOY", "HUGE", "YOGA", "HOE", "GAME")
    assert read("EEYT\nNHOI\nGUHY\nEAGO\n" + "\n".join(played)).played == played


@pytest.mark.parametrize("game", [None, "word-search"])
def test_a_title_with_two_words_that_lie_in_the_grid_is_no_list(game):
    reading = read(f"Snail Crab Races\n\n{GRID}", game=game)
    assert (rows(reading), reading.listed, [line.line for line in reading.skipped]) == (GRID, "", [1])


def test_a_label_as_wide_as_the_rows_is_no_row():
    board = "BOOSE\nNHOHD\nEOOBP\nTTDED\nRTNYO"
    text = "\n".join(["Dictionary:", *DICTIONARY.split(), "", "Board:", board])
    for game in (None, "coggle"):
        reading = read(text, game=game)
        assert (rows(reading), reading.dictionary) == (board, tuple(DICTIONARY.split()))


def test_a_rounds_last_word_is_played_even_if_it_could_head_a_list():
    played = ("APE", "REP", "CAW", "CAR", "ROE", "CARVE", "TERM")
    assert read("LHRR\nFRVW\nOEAT\nEPOC\n" + "\n".join(played)).played == played


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_round_on_one_line_may_begin_as_a_menu_does(case):
    played = case("new renown toe neon atone rule woe greats moat pot pone")
    assert read(f"Words\n{played}\n\nH N N R\nN N E W\nM O O W\nA T P I").played == tuple(played.split())


def test_a_long_list_is_read_whole_between_its_title_and_its_footer():
    listed = [word.upper() for word in generated.vocabulary() if len(word) in (5, 6, 7)][:90]
    Random(1).shuffle(listed)
    grid = "\n".join("".join(listed[at : at + 3]).ljust(30, "X") for at in range(0, len(listed), 3))
    reading = read("\n".join(["Animals", "", grid, "", *listed, "Print", "Share"]))
    assert (rows(reading), reading.listed.split(), reading.sure) == (grid, listed, True)
    assert [line.text for line in reading.skipped] == ["Animals", "Print", "Share"]


def test_a_first_row_that_only_sounds_like_a_word_is_no_title_of_five_letters():
    board = "GOTEX\nRENCO\nXREDS\nSCDBA\nNBOLO\nPDOFN"
    assert (rows(read(board)), read(board).sure) == (board, True)


def test_a_title_with_a_sign_that_is_neither_letter_nor_digit_is_skipped():
    assert rows(read(f"Area m²\ncm²\n\n{BOARD}")) == BOARD


def test_numbered_boards_are_several_even_if_the_rows_of_one_are_words():
    with pytest.raises(PuzzleError, match="there are 2 grids"):
        read("Board 1\nMEU\nTEL\nDGY\nBoard 2\nGAG\nODE\nUMU")


@pytest.mark.parametrize("game", [None, "coggle"])
@pytest.mark.parametrize("gap", ["\n", ", "])
@pytest.mark.parametrize("layout", ["{}\n\n{}", "Dictionary:\n{}\n\nBoard:\n{}", "Coggle\n\n{}\n{}"])
def test_a_dictionary_above_the_board_is_used(game, gap, layout):
    reading = read(layout.format(gap.join(DICTIONARY.split()), COGGLE), game=game)
    assert (reading.game, reading.dictionary) == ("coggle", tuple(DICTIONARY.split()))


@pytest.mark.parametrize(
    ("above", "played"),
    [
        ("My words: stripe, zebra, snipe, pier", ("stripe", "zebra", "snipe", "pier")),
        ("Monday\n\nstripe\nsnipe\npier\n", ("stripe", "snipe", "pier")),
        ("My words\nstripe\nsnipe\n", ("stripe", "snipe")),
        ("Sand Pile Trip", ()),
    ],
)
def test_a_round_above_the_board_is_told_from_a_title(above, played):
    reading = read(f"{above}\n{BOARD}")
    assert (rows(reading), reading.played) == (BOARD, played)


@pytest.mark.parametrize(
    ("sentence", "missing"),
    [
        ("Can you find snail, swan, lion and crab?", []),
        ("Can you find zebra, snail, swan, lion, crab, and tiger?", ["zebra", "tiger"]),
        ("Look for the snail, the swan,\nthe lion and the crab in the grid. Good luck!", []),
        ("Wo sind snail, swan, lion und crab?", []),
        ("sea snail, snail, swan, lion, crab, salt and pepper", ["sea snail", "salt and pepper"]),
    ],
)
def test_a_list_is_taken_out_of_its_sentence(sentence, missing):
    answer = solve_words(f"{GRID}\n\n{sentence}")
    assert (answer.keys, [each.word for each in answer.missing]) == (LISTED[:4], missing)


@pytest.mark.parametrize(
    "title",
    [" ".join(generated.ALPHABET), "|".join(generated.ALPHABET), "W O R D   S E A R C H", "I N S E C T"],
)
def test_a_line_of_single_letters_is_no_entry_and_no_row(title):
    answer = solve_words(f"{title}\n\n" + "\n".join([*map(" ".join, GRID.split()), "", *LISTED]))
    assert (answer.board.rows, answer.keys, answer.missing) == (6, LISTED, [])
    assert [line.text for line in answer.skipped] == [title]


@pytest.mark.parametrize("title", ["small animals", "animals", "Nail"])
@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n\n{0}"])
def test_a_title_without_the_bullet_of_its_list_is_no_entry(title, layout):
    answer = solve_words(layout.format("\n• ".join([title, *LISTED]), GRID))
    assert (answer.keys, answer.missing, [line.text for line in answer.skipped]) == (LISTED, [], [title])


@pytest.mark.parametrize("bullet", "*-•")
def test_letters_one_to_a_line_may_have_bullets(bullet):
    reading = read("\n".join(f"{bullet} {each}" for each in [*GRID.replace("\n", ""), *LISTED]))
    assert (rows(reading), reading.listed.split()) == (GRID, LISTED)


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize("text", ["T R A P\nE N  I S\nl o D E \n M AT H", "TR A P\nE N I S\nL O D E\nMA TH"])
def test_a_missed_space_is_put_back_where_the_row_is_short_by_just_that(text, typing):
    board = read(text, typing=typing).board
    assert (board.complete, [cell.upper() for cell in board.cells]) == (True, list("TRAPENISLODEMATH"))


@pytest.mark.parametrize(
    "text", ["S(DL) T A\nE N[3W] I\nD O G", "S (DL) T A\nE N (3W) I\nD O G", "S(DL)TA\nEN(3W)I\nDOG"]
)
def test_a_bonus_may_stand_in_brackets(text):
    assert read(text).board == read("S:DL T A\nE N:3W I\nD O G").board


@pytest.mark.parametrize("title", ["", "Winter words\n"])
def test_a_top_row_that_looks_like_a_word_is_no_title_if_an_entry_stands_beside_it(title):
    rows = ["eoroceyhbauo", "iweelcicitsi", "atlzwrievhni", "twjakoeyoaed", "tnauynvvecwb", "npetpueyibov"]
    rows += ["riwellhaahat", "sbendeiehort", "loubtydujabu", "hdwonsazcltu", "etehlceoalnt", "entcasaneoso"]
    rows += ["hyerstevehmw"]
    listed = ["COAT", "HAT", "ICE", "ICICLE", "SHOVEL", "SNOW"]
    lines = [f"{row}     {entry}" for row, entry in zip(rows, listed, strict=False)] + rows[len(listed) :]
    reading = read_puzzle(title + "\n".join(lines))
    assert (reading.board.rows, reading.listed.upper().split()) == (13, listed)
