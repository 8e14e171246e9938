import io
from urllib.parse import urlencode

import pytest
from PIL import Image
from playwright.sync_api import expect

from gridwalk import solve_maze
from gridwalk.maze import examples
from gridwalk.maze.write import directions_of
from tests.e2e.puzzles import FLOOR, RING, ROUTE, WALL, drawing, encoded, pixel_maze
from tests.unit.picture_mazes import middle

BLUE, GREEN = (31, 111, 208), (23, 131, 74)  # the first two hues of keys and portals
FIELD = "#####\n#S..#\n#...#\n#..E#\n#.###\n#####"
PACMAN = "\n".join(
    "".join("%" if row in (0, 20) or col in (0, 20) or row % 2 == col % 2 == 0 else "." for col in range(21))
    for row in range(21)
).replace(".", "P", 1)


def link(text, **fields):
    return "#maze?" + urlencode({"text": text, **fields, "v": 1})


def colours_in(png):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return {colour for _, colour in image.getcolors(image.width * image.height)}


@pytest.fixture
def me(visit):
    me = visit(link(RING), reduced_motion="reduce")
    me.sees("6 steps")
    return me


def test_rules_are_fetched_when_first_needed_and_drawn_on_screen_and_in_files(me):
    assert not any("/maze/rules/" in url for url in me.requests)
    expect(me["#player"]).to_be_hidden()
    me["#example"].select_option("Keys and doors")
    me.sees("69 steps")
    assert [me.colour(1.33, 1.27), me.colour(6.2, 3.88), me.colour(11.2, 2.88)] == [BLUE, BLUE, GREEN]
    assert {BLUE, GREEN} <= colours_in(me.download("PNG"))
    me.press("Directions")
    expect(me["#route-text"]).to_have_text(directions_of(solve_maze(examples.KEYS)))
    me["#example"].select_option("Portals")
    me.sees("28 steps")
    assert [me.colour(3.165, 3.5), me.colour(7.165, 5.5)] == [BLUE, BLUE]
    assert me.colour(5.5, 4.5) == WALL  # half way between them
    me["#example"].select_option("Storeys")
    me.sees("14 steps")
    assert me.colour(5.5, 1.5) == (0, 0, 0)  # the gap is left clear
    me.press("Erase")
    me.tap(5.5, 1.5)
    me.tap(3.5, 0.5)
    me.address(r"edits=%7B%223%22%3A1%7D")


def test_a_route_is_played_through_and_a_search_under_rules_watched(me):
    me["#example"].select_option("Keys and doors")
    expect(me["#visited"]).to_have_text("All 69 steps")
    for _ in range(15):
        me.press("Step forward")
    expect(me["#visited"]).to_have_text("Step 15: take key a")
    assert me.colour(1.33, 1.27) != BLUE
    me.unfold("Watch the search")
    expect(me["#methods td"].nth(1)).to_have_text("69 steps")
    me["#scrubber"].fill("0")
    me.press("Step forward")
    expect(me["#visited"]).to_have_text("1 cell")
    assert [me.colour(4.1, 5.1) != FLOOR, me.colour(5.5, 5.5)] == [True, FLOOR]
    me.unfold("Watch the search")
    expect(me["#visited"]).to_have_text("All 69 steps")


def test_the_legend_gives_roles_and_costs_that_outlast_a_reload(me):
    me.maze.fill(RING.replace("S.....E", "S..~..E").replace("#.......#", "#...k...#"))
    role = me.page.get_by_label("Role of ~")
    role.select_option("cost")
    me.page.get_by_label("Cost of ~").fill("4.5")
    me.page.keyboard.press("Enter")
    me.page.get_by_label("Role of k").select_option("floor")
    me.sees(r"6 steps 7 cells · cost 9\.5")
    role.select_option("portal")
    me.is_told("row 1, column 4 has no twin")
    role.select_option("floor")
    me.page.get_by_label("Role of k").select_option("collect")
    me.sees("10 steps")
    me.address("collect")
    me.page.reload()
    me.sees("10 steps")
    expect(me.page.get_by_label("Role of k")).to_have_value("collect")


def test_whole_maze_rules_are_set_undone_and_left_behind(me):
    me.unfold("Rules")
    expect(me["#facing, #climb, #levels"].locator("visible=true")).to_have_count(0)
    me["#turn"].press_sequentially("2.5")
    me["#facing"].select_option("N")
    me.sees(r"cost 8\.5")
    me.press("Undo")
    me.press("Undo")
    expect(me["#turn"]).to_have_value("")
    me["#moves"].select_option("slide")
    me.sees("1 step 6 cells slid")
    me["#example"].select_option("Breaking walls")
    expect(me["#breaks"]).to_have_attribute("placeholder", "1")
    me["#breaks"].fill("0")
    me.sees("40 steps")
    me["#example"].select_option("Heights")
    me["#climb"].fill("25")
    me.sees("7 steps")
    me.maze.fill("S..#.\n.#...\n...#.\n\n.#...\n...#.\n.#..E")
    expect(me["#levels"]).to_be_checked()
    expect(me["#climb"]).to_be_hidden()
    me.page.get_by_role("button", name="If the two grids are one").click()
    expect(me["#levels"]).not_to_be_checked()
    me.address("levels=false")


def test_waypoints_are_added_dragged_and_removed(me):
    me.press("Via")
    me.tap(4.5, 3.5)
    me.sees("10 steps")
    me.tap(2.5, 1.5)
    me.sees("12 steps")
    me.tap(4.5, 3.5)
    me.sees("6 steps")
    me.press("Move")
    me.drag((2.5, 1.5), (1.5, 2.5))
    me.sees("8 steps")
    me.address("waypoints=%5B%5B2%2C1%5D%5D")
    me.press("Remove the waypoints")
    me.sees("6 steps")
    me.press("Undo")
    me.sees("8 steps")
    me.go(link(RING.replace("#.#####.#", "#########"), waypoints="[[3,3]]"))
    expect(me["#note"]).to_have_text("Waypoint 1 at row 3, column 3 cannot be reached.")


def test_waypoints_on_pictures_are_kept_with_them(me):
    image, steps = pixel_maze(9, 20)
    image.paste(255, (20, 40, 40, 60))
    me.upload("#photo-file", "cells.png", encoded(image), "image/png")
    me.sees(f"{steps - 12} steps")
    me.press("Via")
    me.tap(150, 50)
    me.sees(f"{steps} steps")
    image, made = drawing()
    me.upload("#photo-file", "drawn.png", encoded(image), "image/png")
    me.sees("Route found")
    direct = me.status.inner_text()
    me.press("Via")
    for room in made.rooms[7], made.rooms[-8]:
        me.tap(*middle(room))
    expect(me["#waypoints"]).to_contain_text("2 waypoints")
    detour = me.status.inner_text()
    assert detour != direct
    me.address("kept=")
    me.page.reload()
    expect(me.status).to_have_text(detour)


def test_shortest_routes_are_counted_shaded_and_straightened(me):
    me.maze.fill(FIELD)
    me.unfold("Every shortest route")
    expect(me["#route-count"]).to_contain_text("There are 6.")
    assert me.colour(2.1, 2.1) not in (FLOOR, ROUTE)
    assert me.colour(1.5, 4.5) == FLOOR
    me["#fewest-turns"].check()
    expect(me["#reading"]).to_contain_text("with the fewest turns")
    me.press("Directions")
    expect(me["#route-text"]).to_have_text(directions_of(solve_maze(FIELD, fewest_turns=True)))
    me.unfold("Every shortest route")
    me.until(lambda: me.colour(2.1, 2.1) == FLOOR)


def test_a_long_search_can_be_cancelled_and_an_unproved_route_says_so(me):
    me.maze.fill(PACMAN)
    me.press("Cancel")
    me.is_told("Cancelled")
    me.press("Retry")
    expect(me["#note"]).to_contain_text("may not be the shortest", timeout=90_000)
    me.sees("best found")
