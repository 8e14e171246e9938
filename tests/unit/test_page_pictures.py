"""What the page is told of a picture."""

import pytest

from gridwalk.maze.picture.read import PictureReader
from tests.unit.test_page import MAZE, ask, opened
from tests.unit.test_picture_reading import PIXELS, drawing, pixel_maze, room


def solved(picture, **state):
    session = opened("maze.open_picture", picture.rgba, width=picture.width, height=picture.height)
    return ask(session, "maze.solve", puzzle=MAZE | {"mending": {}} | state)


def pins(**ends):
    """A puzzle's field "pinned", with a pin for each end that is given."""
    return [{"end": end, "at": at} for end, at in ends.items()]


def test_moving_one_end_leaves_the_other_alone():
    answer = solved(pixel_maze(PIXELS), goal=[1, 1])
    assert (answer["steps"], answer["scene"]["starts"]) == (1, [[1.5, 0.5]])
    assert solved(pixel_maze(PIXELS), start=[1, 1])["scene"]["goals"] == [[9.5, 6.5]]


def test_a_pixel_maze_with_no_route_offers_diagonals():
    picture = pixel_maze(["# ###", "#  ##", "### #", "### #"])
    answer = solved(picture)
    other = answer["others"][0]
    assert (answer["steps"], answer["numeric"], other["changes"]) == (None, False, {"moves": "king"})
    assert solved(picture, **other["changes"])["steps"] == other["steps"] == 3


@pytest.mark.parametrize("invert", [False, True])
def test_the_page_learns_which_tone_is_wall(invert):
    assert solved(pixel_maze(PIXELS), mending={"invert": invert})["lightWalls"] == invert


@pytest.mark.parametrize("mending", [{}, {"crop": [0, 18, 55, 75]}])
def test_a_pin_stays_on_its_pixel_when_the_cells_shift(mending):
    answer = solved(pixel_maze(PIXELS, 5, 10), mending=mending, start=[1, 1], pinned=pins(start=[25, 45]))
    assert answer["scene"]["starts"] == [[47.5, 27.5]]


def test_a_pin_in_the_margin_takes_the_nearest_cell():
    assert solved(pixel_maze(PIXELS, 5, 10), pinned=pins(goal=[0, 0]))["scene"]["goals"] == [[17.5, 12.5]]


def test_pins_on_a_drawing():
    picture, made = drawing(doors=0)
    start, goal = ([int(at) for at in room(made, end)] for end in (0, -1))
    scene = solved(picture, pinned=pins(start=start, goal=goal))["scene"]
    assert scene["starts"] == [[start[1] + 0.5, start[0] + 0.5]]
    assert scene["goals"] == [[goal[1] + 0.5, goal[0] + 0.5]]


def test_a_picture_that_was_examined_is_not_read_again(monkeypatch):
    readings, read = [], PictureReader.read
    monkeypatch.setattr(PictureReader, "read", lambda *args: readings.append(args) or read(*args))
    picture, puzzle = pixel_maze(PIXELS), MAZE | {"mending": {}}
    session = opened("maze.open_picture", picture.rgba, width=picture.width, height=picture.height)
    assert "plain maze" in ask(session, "maze.examine", puzzle=puzzle, unless_board=True)
    assert ask(session, "maze.solve", puzzle=puzzle)["steps"]
    assert len(readings) == 1
