"""A clean picture is sure, and each sign of a misreading puts its own part in doubt."""

import pytest

from gridwalk.maze.picture import Mending, Picture, Stroke, read_picture, solve_picture
from tests.unit.picture_mazes import SHAPES, design, grey_picture, middle, plain_picture
from tests.unit.test_picture_reading import COLOURS, PIXELS, drawing, pixel_maze, room

BLUE, RED, ORANGE = b"\0\0\xff\xff", b"\xff\0\0\xff", b"\xff\x90\0\xff"


def doubts(picture, *ends, **mending):
    """Solve a picture with any ends and corrections, and return the solution's doubts.

    It also checks that `sure` and the description of the reading agree with them.
    """
    solution = solve_picture(read_picture(picture, Mending(**mending)), *ends).solution
    assert solution.sure == (not solution.doubts) == ("(a guess)" not in solution.reading)
    return solution.doubts


def barred(ink, flip=False):
    """A drawing with a line across its only route, and that line's ends as (row, column)."""
    picture, made = drawing(unit=30)
    before, after = (made.rooms[made.route[len(made.route) // 2 + step]] for step in (0, 1))
    bar = tuple(point for point in before if point in after)
    line = plain_picture(made._replace(walls=[bar]), picture[:2], ink=ink)
    tones = [min(pair) for pair in zip(picture.rgba[::4], line.rgba[::4], strict=True)]
    return grey_picture(*picture[:2], bytes(255 - t if flip else t for t in tones)), [p[::-1] for p in bar]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_clean_drawing_is_sure(shape):
    assert doubts(drawing(shape, 10)[0]) == set()


@pytest.mark.parametrize("rows", [PIXELS, [*PIXELS[:3], "#  E# #S  #", *PIXELS[4:]]])
def test_a_clean_pixel_maze_is_sure(rows):
    assert doubts(pixel_maze(rows, 3)) == set()


@pytest.mark.parametrize(("ink", "flip"), [(210, False), (230, True)])
def test_a_pale_line_is_a_doubt_only_if_the_route_could_go_round_it(ink, flip):
    picture, _ = barred(ink, flip)
    assert solve_picture(read_picture(picture)).line
    assert doubts(picture) == set()
    picture, made = drawing(unit=30)
    on_route = [set(made.rooms[at]) for at in made.route]
    short_cut = next(wall for wall in made.walls if sum(room.issuperset(wall) for room in on_route) == 2)
    rest = plain_picture(made._replace(walls=[wall for wall in made.walls if wall != short_cut]), picture[:2])
    pale = plain_picture(made._replace(walls=[short_cut]), picture[:2], ink=ink)
    tones = [min(pair) for pair in zip(rest.rgba[::4], pale.rgba[::4], strict=True)]
    picture = grey_picture(*picture[:2], bytes(255 - tone if flip else tone for tone in tones))
    assert doubts(picture) == doubts(picture, crop=(4, 6, picture.height, picture.width)) == {"walls"}


def test_no_route_is_in_doubt_until_the_line_is_erased():
    picture, bar = barred(0)
    assert doubts(picture) == {"walls"}
    assert doubts(picture, strokes=[Stroke(False, 12, [middle(bar)])]) == set()


def test_no_route_is_sure_where_the_user_painted_the_wall():
    assert doubts(pixel_maze(PIXELS), strokes=[Stroke(True, 0.5, [(1.5, 2.5)])]) == set()
    assert doubts(pixel_maze([PIXELS[0], "# # #     #", *PIXELS[2:]])) == {"walls"}


@pytest.mark.parametrize(("seed", "row"), [(1, 122), (3, 98), (5, 193)])
def test_a_painted_wall_is_no_reason_to_guess_the_ends_of_a_closed_maze(seed, row):
    picture = plain_picture(*design("square", 12, seed, doors=0).fitted(24, 36), pen=3)
    reading = read_picture(picture, Mending(strokes=[Stroke(True, 2, [(row, 38), (row, 81)])]))
    assert (reading.start.cells, reading.goal.cells) == ((), ())


def test_a_mark_deep_inside_puts_the_doors_in_doubt():
    picture, made = drawing(unit=30)
    row, col = (int(at) for at in middle(made.rooms[27])[::-1])
    rgba = bytearray(picture.rgba)
    for at in range(row - 5, row + 5):
        rgba[4 * (at * picture.width + col - 5) : 4 * (at * picture.width + col + 5)] = BLUE * 10
    marked = Picture(picture.width, picture.height, bytes(rgba))
    assert doubts(marked) == {"start", "goal"}
    assert doubts(marked, room(made, 0), room(made, -1)) == set()


def test_cells_of_unusual_colours_are_in_doubt():
    rows = [*PIXELS[:3], "#  E# #S  #", *PIXELS[4:]]
    assert doubts(pixel_maze(rows, colours=COLOURS | {"S": BLUE})) == set()
    assert doubts(pixel_maze(rows, colours=COLOURS | {"E": BLUE})) == {"goal"}
    assert doubts(pixel_maze([PIXELS[0], "#   #  S  #", *rows[2:]])) == {"start", "goal"}


def test_a_pixel_maze_with_no_outer_wall_may_be_its_negative():
    assert doubts(pixel_maze(["S #  ", "  # #", "#    ", "# ##E"])) == {"walls"}


def with_squares(*marks):
    """A closed square maze with a square of colour in each of some rooms, given by their numbers."""
    made, size = design("square", 8, seed=1, doors=0).fitted(24, 20)
    rgba = bytearray(plain_picture(made, size, pen=2).rgba)
    for number, colour in marks:
        col, row = map(int, middle(made.rooms[number]))
        for first in range((row - 6) * size[0] + col - 6, (row + 6) * size[0], size[0]):
            rgba[4 * first : 4 * (first + 12)] = colour * 12
    return Picture(*size, bytes(rgba))


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ([(0, RED), (63, BLUE)], set()),
        ([(0, BLUE), (63, ORANGE)], set()),
        ([(7, BLUE), (56, ORANGE)], {"start"}),
    ],
)
def test_two_plain_marks_are_sure_if_custom_tells_the_start(marks, expected):
    assert doubts(with_squares(*marks)) == expected


def test_erasing_right_across_a_maze_leaves_it_whole():
    picture, _ = drawing(unit=24)
    stroke = Stroke(False, 8, [(picture.height / 2, 0), (picture.height / 2, picture.width)])
    whole, erased = (read_picture(picture, Mending(strokes=strokes)) for strokes in ([], [stroke]))
    assert erased.coordinates.box == whole.coordinates.box
    assert solve_picture(erased).line[-1] == solve_picture(whole).line[-1]


def test_a_route_that_stops_short_of_a_tap_within_the_maze_is_in_doubt():
    picture, made = drawing(n=14)
    row, col = picture.height // 2, picture.width // 2
    tones = bytearray(picture.rgba[::4])
    for start in range((row - 18) * picture.width + col, (row + 18) * picture.width, picture.width):
        tones[start - 18 : start + 18] = bytes(36)  # a black square, over two rooms wide
    blotted = grey_picture(*picture[:2], tones)
    assert not read_picture(blotted).doubts
    assert solve_picture(read_picture(blotted), (row, col), room(made, -1)).line
    assert doubts(blotted, (row, col), room(made, -1)) == {"walls"}
