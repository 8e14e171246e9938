"""What matters most, in Chromium and in Firefox."""

import pytest
from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, RING, ROUTE, SMALL_LIST, drawing, encoded, serpentine
from tools.steps import ROOT

SAMPLES = ROOT / "tests/samples"

pytestmark = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def test_the_coggle_sample(visit):
    me = visit("#words")
    me["#game"].select_option("coggle")
    me.use_list((SAMPLES / "dict.txt").read_bytes())
    me.letters.fill((SAMPLES / "coggle-sample.in").read_text())
    me.sees("8 words")


def test_the_contest_mazes(visit):
    me = visit("#maze")
    me.maze.fill((SAMPLES / "maze-sample.in").read_text())
    me.sees("12 steps, 22 steps")
    expect(me["#overview canvas"]).to_have_count(2)
    expect(me["#route-text"]).to_contain_text("XX...")
    assert me["#route-text"].text_content() == (SAMPLES / "maze-sample.out").read_text()
    me.press("2: 22 steps")
    expect(me["#reading"]).to_contain_text("7 × 10")


def test_english_is_built_in_and_a_word_draws_its_path(visit):
    me = visit()
    me.letters.press_sequentially(BOARD)
    me.page.get_by_role("option", name="cat, 1 point", exact=True).click()
    expect(me[".tile.walked"]).to_have_text(["C", "A", "T"])
    expect(me[".tile.first"]).to_have_text("C")


def test_a_route_is_drawn_and_follows_a_dragged_end(visit):
    me = visit("#maze")
    me.maze.fill(RING)
    me.sees("6 steps")
    assert me.colour(4.5, 1.5) == ROUTE
    me.drag((7.5, 1.5), (2.5, 3.5))
    me.sees("3 steps")


def test_a_picture_is_solved_and_survives_a_reload(visit):
    me = visit("#maze")
    me.upload("#photo-file", "maze.png", encoded(drawing()[0]), "image/png")
    me.sees("Route found")
    me.address("kept=")
    me.page.reload()
    me.sees("Route found")


def test_a_packed_link_opens_for_someone_else(visit):
    text, steps = serpentine(61)
    me = visit("#maze")
    me.maze.fill(text)
    visit(me.address("packed=")).sees(f"{steps:,} steps")


def test_an_own_list_is_kept_for_next_time(visit):
    me = visit("#words")
    me.use_list(SMALL_LIST)
    me.letters.fill(BOARD)
    me.sees("2 words")
    me.page.reload()
    expect(me.words).to_have_text(["cats", "cat"])


def test_bad_input_is_explained_and_kept(visit):
    me = visit("#words")
    me.letters.fill("abcd\nefg\nijkl\nmnop")
    me.is_told("Row 2 has 3 letters")
    expect(me.letters).to_have_value("abcd\nefg\nijkl\nmnop")
    me.switch("Maze")
    me.maze.fill("Shall we meet at noon tomorrow?\nBring the map, please.")
    me.is_told("maze")
    me.maze.fill(RING)
    me.sees("6 steps")
    expect(me.alert).to_be_hidden()
