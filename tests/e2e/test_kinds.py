"""A paste goes to the solver that it is for, and a maze's reading can be overruled."""

from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.puzzles import RING, ROOMS, SMALL_LIST
from tests.e2e.test_board_pictures import fetched

BOARD = "stre\nanil\ndepo\nxmch"
OTHER_BOARD = "cats\nhore\nbind\nlump"
COUNT = f"{solve_words(BOARD).count} words"


def test_a_paste_switches_solver_and_back_returns_to_the_puzzle_as_it_was(visit):
    me = visit("#words")
    me.paste_into(me.letters, BOARD)
    me.sees(COUNT)
    me.paste_into(me.letters, RING)
    me.sees("6 steps")
    expect(me["#toast"]).to_contain_text("That is a maze")
    me.page.go_back()
    expect(me.letters).to_have_value(BOARD)
    me.page.go_forward()
    me.sees("6 steps")
    me.maze.press("ControlOrMeta+End")
    me.paste(OTHER_BOARD, replacing=False)
    me.sees(f"{solve_words(OTHER_BOARD).count} words")
    me.page.go_back()
    expect(me.maze).to_have_value(RING)
    me.page.go_back()
    expect(me.letters).to_have_value(BOARD)


def test_the_user_can_overrule_the_kind_and_typing_never_switches(visit):
    me = visit("#maze")
    me.paste(BOARD)
    me.sees(COUNT)
    me.press("If it is a maze: Open it in Maze")
    expect(me.maze).to_have_value(BOARD)
    me.maze.fill("cats\nrend\nlope\nstab")
    me.settles()
    me.address("#maze")
    me.paste("S.T\n#.#\nA.E")
    expect(me["#other-kind"]).to_contain_text("Not sure that this is a maze")


def test_a_pasted_list_leaves_the_board(visit):
    me = visit("#words")
    me.letters.fill("catsxxxxxxxxxxxx")
    me.paste_into(me.letters, SMALL_LIST)
    expect(me.letters).to_have_value("catsxxxxxxxxxxxx")
    me.address("listed=")


def test_a_plain_paste_fetches_nothing_of_the_other_solver(visit, host):
    me = visit("#maze", service_workers="block")
    me.paste(ROOMS)
    me.sees("2 steps")
    assert "words" not in fetched(host)
    host.served.clear()
    me = visit("#words", service_workers="block")
    me.paste_into(me.letters, BOARD)
    me.sees(COUNT)
    assert "maze" not in fetched(host)


def test_a_skipped_line_can_be_kept_and_the_choice_follows_its_line(visit):
    me = visit("#maze")
    me.paste("Level\nS...#\n###.#\nE...#\n")
    me.sees("8 steps")
    me.press("Keep line 1")
    me.address("keep=")
    me.page.reload()
    expect(me["#maze-skipped"]).to_contain_text("Kept line 1")
    me.maze.press("ControlOrMeta+Home")
    me.maze.press("Enter")
    expect(me["#maze-skipped"]).to_contain_text("Kept line 2")
    me.press("Skip line 2")
    expect(me["#maze-skipped"]).to_contain_text("Skipped line 2")
    me.press("Undo")
    expect(me["#maze-skipped"]).to_contain_text("Kept line 2")
    me.paste(RING)
    expect(me["#maze-skipped"]).to_be_hidden()


def test_any_notation_can_be_chosen_and_one_that_fails_can_be_left(visit):
    me = visit("#maze")
    me.paste(RING)
    read_as = me.page.get_by_label("Read as")
    read_as.select_option("room-table")
    expect(me.alert).to_be_visible()
    read_as.select_option("")
    me.sees("6 steps")
