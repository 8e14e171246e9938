"""Undo, Redo, Back, and what several tabs keep on one device."""

from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, RING, encoded, pixel_maze

NOTE_PERSIST = "StorageManager.prototype.persist = async () => (window.askedToPersist = true)"


def open_picture(me, side):
    """Open a pixel maze, and give its link and its number of steps."""
    before, (image, steps) = me.page.url, pixel_maze(side, 10)
    me.upload("#photo-file", "maze.png", encoded(image), "image/png")
    me.sees(f"{steps} steps")
    me.until(lambda: me.page.url != before)
    return me.address("kept="), steps


def move_goal(me, col):
    """Put a pixel maze's goal in its top corridor."""
    me.press("Goal")
    me.tap(10 * col + 5, 15)
    me.sees(f"{col} steps")
    me.press("Share")  # which answers once all is saved
    expect(me["#toast"]).to_contain_text("cannot hold a picture")


def test_typing_and_painting_are_undone_and_redone(visit):
    me = visit("#maze")
    me.maze.press_sequentially(RING)
    me.sees("6 steps")
    me.press("Wall")
    me.tap(4.5, 1.5)
    me.sees("10 steps")
    me.press("Undo")
    me.sees("6 steps")
    me.press("Undo")
    expect(me.maze).to_have_value("")
    expect(me["#undo"]).to_be_disabled()
    me.switch("Words")
    me.letters.press_sequentially("cats")
    me.letters.press("Backspace")
    me.letters.press("Control+z")
    expect(me.letters).to_have_value("cats")
    me.letters.press("Control+z")
    expect(me.letters).to_have_value("")
    me.letters.press("Control+y")
    me.page.keyboard.type("x")
    expect(me.letters).to_have_value("catsx")
    me.switch("Maze")
    me.press("Redo")
    expect(me.maze).to_have_value(RING)
    me.maze.press("Control+Shift+z")
    me.sees("10 steps")


def test_back_closes_dialogs_and_the_current_tab_adds_no_entry(visit):
    me = visit("#maze")
    me.maze.fill(RING)
    me.switch("Words")
    entries = me.page.evaluate("history.length")
    me.switch("Words")
    me.press("Options")
    assert me.page.evaluate("history.length") == entries
    me.page.go_back()
    me.press("Wall")
    me.tap(4.5, 1.5)
    me.sees("10 steps")
    me.switch("Words")
    me.letters.fill(BOARD)
    me.press("Roll")
    expect(me.letters).not_to_have_value(BOARD)
    me.settles()
    me.tiles.first.click()
    expect(me["#tile"]).to_be_visible()
    me.page.go_back()
    expect(me["dialog[open]"]).to_have_count(0)
    expect(me.letters).to_have_value(BOARD)


def test_two_tabs_keep_their_own_mending(visit):
    me = visit("#maze", script=NOTE_PERSIST)
    me.maze.fill(RING)
    me.sees("6 steps")
    assert not me.page.evaluate("window.askedToPersist")
    link, steps = open_picture(me, 11)
    assert me.page.evaluate("window.askedToPersist")
    twin = me.another_tab(link)
    twin.sees(f"{steps} steps")
    move_goal(me, 3)
    move_goal(twin, 5)
    for tab, steps in ((me, 3), (twin, 5)):
        tab.page.reload()
        tab.sees(f"{steps} steps")


def test_the_picture_used_longest_ago_is_evicted_unless_a_tab_has_it_open(visit):
    me = visit("#maze")
    held, held_steps = open_picture(me, 7)
    other = me.another_tab("#maze?v=1")
    links = [open_picture(other, side)[0] for side in range(9, 25, 2)]
    other.go(links[0])
    expect(other["#reading"]).to_contain_text("9 × 9")
    move_goal(other, 3)
    open_picture(other, 25)
    other.go(links[1]).is_told("not on this device")
    other.go(links[0]).sees("3 steps")
    other.go(held).sees(f"{held_steps} steps")
