"""Pictures drawn without Pillow, so that these run in Pyodide too."""

from itertools import pairwise
from math import dist
from random import Random
from unittest.mock import patch

import pytest

from gridwalk.errors import PuzzleError
from gridwalk.identify.picture import next_step
from gridwalk.maze import coordinates
from gridwalk.maze.picture import Mending, Picture, Stroke, check_size, read_picture, solve_picture
from gridwalk.progress import watcher
from tests.unit.picture_mazes import SHAPES, design, follows, grey_picture, middle, plain_picture

PIXELS = [
    "# #########",
    "#   #     #",
    "### # ### #",
    "#   # #   #",
    "# ### # ###",
    "#     #   #",
    "######### #",
]
COLOURS = {"#": b"\0\0\0\xff", " ": b"\xff\xff\xff\xff", "S": b"\0\xc8\0\xff", "E": b"\xff\0\0\xff"}


def pixel_maze(rows, scale=1, margin=0, colours=COLOURS):
    """A picture of a text maze, with each character a square of `scale` pixels in its one of `colours`."""
    width, height = round(len(rows[0]) * scale), round(len(rows) * scale)
    lines = ["".join(rows[int(y / scale)][int(x / scale)] for x in range(width)) for y in range(height)]
    lines = [line.center(width + 2 * margin) for line in [""] * margin + lines + [""] * margin]
    return Picture(len(lines[0]), len(lines), b"".join(colours[glyph] for line in lines for glyph in line))


def drawing(shape="square", n=8, doors=2, unit=14, **pen):
    """A plain picture of a generated maze, with rooms `unit` pixels wide, and its design in those pixels."""
    made, size = design(shape, n, 1, doors).fitted(unit, 12)
    return plain_picture(made, size, **pen), made


def room(made, place):
    """The (row, column) of the middle of a room on a maze design's route. `place` is its index there."""
    return middle(made.rooms[made.route[place]])[::-1]


@pytest.mark.parametrize(("scale", "margin"), [(1, 0), (1, 6), (2, 0), (7, 10), (6.5, 0), (20, 3)])
def test_a_pixel_maze_is_read_exactly(scale, margin):
    reading = read_picture(pixel_maze(PIXELS, scale, margin))
    solved = solve_picture(reading)
    assert reading.coordinates.in_cells
    assert reading.maze.squares == bytes(glyph == " " for glyph in "".join(PIXELS))
    assert solved.solution.steps == 30
    assert solved.start == pytest.approx((margin + 0.5 * scale, margin + 1.5 * scale), abs=0.6)


def test_a_pixel_maze_with_large_cells_is_searched_once():
    with patch.object(coordinates, "shortest_route", wraps=coordinates.shortest_route) as search:
        assert solve_picture(read_picture(pixel_maze(PIXELS, 7))).solution.steps == 30
    assert search.call_count == 1


def test_light_walls_of_a_pixel_maze():
    reading = read_picture(pixel_maze(PIXELS, 3, 9, {"#": COLOURS[" "], " ": COLOURS["#"]}))
    assert solve_picture(reading).solution.steps == 30


@pytest.mark.parametrize("scale", [1, 5])
def test_coloured_cells_are_the_ends(scale):
    rows = [*PIXELS[:3], "#  E# #S  #", *PIXELS[4:]]
    solution = solve_picture(read_picture(pixel_maze(rows, scale))).solution
    assert (solution.path[0], solution.path[-1], solution.steps) == ((3, 7), (3, 3), 20)


def test_corridors_cut_by_the_edge_are_not_doors():
    rows = ["### #", *["    #", "### #"] * 6]
    assert solve_picture(read_picture(pixel_maze(rows))).solution.path[-1] == (12, 3)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_route_keeps_to_its_rooms(shape):
    picture, made = drawing(shape, 10)
    solved = solve_picture(read_picture(picture))
    path = solved.solution.path
    assert follows(made, solved.line)
    assert all(picture.rgba[4 * (row * picture.width + col)] for row, col in path)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))
    assert solved.solution.steps == len(path) - 1


def test_the_line_keeps_to_the_middle():
    picture, made = drawing(unit=30)
    line = solve_picture(read_picture(picture)).line
    walls = {
        (a[1] + (b[1] - a[1]) * n / 6, a[0] + (b[0] - a[0]) * n / 6) for a, b in made.walls for n in range(7)
    }
    assert min(dist(point, wall) for point in line[::3] for wall in walls) > 10  # the very middle is 15


def test_scaling_down_keeps_a_wall_of_one_pixel():
    picture, made = drawing("hexagonal", 8, unit=70, pen=1)
    reading = read_picture(picture)
    assert reading.coordinates.frame.scale > 1
    assert follows(made, solve_picture(reading).line)


def test_one_door_leads_to_the_central_room():
    picture, made = drawing("round", doors=1)
    solved = solve_picture(read_picture(picture))
    assert follows(made, solved.line)
    assert solved.solution.reading.endswith("the central room.")


@pytest.mark.parametrize("tone", [b"\0\0\0", b"\xff\xff\xff"])
def test_walls_on_a_transparent_ground(tone):
    picture, made = drawing()
    rgba = bytearray((tone + b"\0") * (picture.width * picture.height))
    rgba[3::4] = bytes(255 - value for value in picture.rgba[::4])
    assert follows(made, solve_picture(read_picture(picture._replace(rgba=bytes(rgba)))).line)


def test_unclear_ends_wait_for_taps():
    picture, made = drawing(doors=0)
    reading = read_picture(picture)
    assert solve_picture(reading)[1:] == ([], None, None)
    start, goal = (tuple(map(int, room(made, at))) for at in (0, -1))
    assert solve_picture(reading, start).goal is None
    solved = solve_picture(reading, start, goal)
    assert follows(made, solved.line)
    assert (solved.solution.path[0], solved.solution.path[-1]) == (start, goal)


def test_taps_outside_the_doors_do_not_lead_round_the_outside():
    picture, made = drawing()
    taps = [[2 * d - r for d, r in zip(made.doors[at][::-1], room(made, at), strict=True)] for at in (0, -1)]
    assert follows(made, solve_picture(read_picture(picture), *taps).line)


def test_taps_beside_a_ragged_outer_wall_do_not_stick_in_its_nooks():
    picture, made = drawing("hexagonal")
    reading = read_picture(picture)
    for x, y in {point for wall in made.walls for point in wall if point[1] < picture.height / 4}:
        assert solve_picture(reading, (max(y - 14, 0), x), room(made, -1)).line


def test_a_tap_far_from_the_maze_gives_no_route_and_says_so():
    picture, made = drawing("triangular")
    solution = solve_picture(read_picture(picture), (2, 2), room(made, -1)).solution
    assert (solution.steps, solution.sure) == (None, False)
    assert solution.reading.endswith("the start that you set is not in it or beside it.")


def test_a_tap_off_the_picture_is_refused():
    with pytest.raises(PuzzleError, match="start 900,4 is outside the picture"):
        solve_picture(read_picture(drawing()[0]), (900, 4))


@pytest.mark.parametrize("pen", [2, 12])
def test_a_thin_painted_wall_blocks_the_route_until_it_is_erased(pen):
    picture, made = drawing(unit=30, pen=pen)
    half = len(made.route) // 2
    shared = [
        point[::-1] for point in made.rooms[made.route[half]] if point in made.rooms[made.route[half + 1]]
    ]
    wall, eraser = Stroke(True, 1, shared), Stroke(False, 7, [middle(shared)])
    blocked = solve_picture(read_picture(picture, Mending(strokes=[wall])), room(made, 0), room(made, -1))
    assert (blocked.line, blocked.solution.steps) == ([], None)
    assert follows(made, solve_picture(read_picture(picture, Mending(strokes=[wall, eraser]))).line)


def test_a_crop_chooses_a_maze_and_keeps_the_picture_coordinates():
    (upper, _), (lower, made) = drawing(doors=0), drawing()
    both = Picture(upper.width, 2 * upper.height, upper.rgba + lower.rgba)
    reading = read_picture(both, Mending(crop=(upper.height, 3, both.height, both.width)))
    assert follows(made.moved(lambda p: (p[0], p[1] + upper.height)), solve_picture(reading).line)


def test_invert_swaps_wall_and_floor():
    for picture in (pixel_maze(PIXELS), drawing(pen=5)[0]):
        assert read_picture(picture).key == "dark is wall"
        assert read_picture(picture, Mending(invert=True)).key.startswith("light is wall")


def test_a_higher_threshold_reads_more_as_wall():
    picture, _ = drawing()
    tones = bytearray(picture.rgba[::4])
    tones[19 * picture.width + 14 : 19 * picture.width + 25] = b"\xe6" * 11  # a faint line in the first room
    smudged = grey_picture(picture.width, picture.height, tones)
    low, high = (read_picture(smudged, Mending(threshold=level)).maze.squares.count(0) for level in (30, 95))
    assert high > low


@pytest.mark.parametrize(
    "tones", [b"\xff" * 10_000, bytes(10_000), bytes(range(100, 200)) * 100], ids=range(3)
)
def test_a_picture_of_nothing(tones):
    with pytest.raises(PuzzleError, match="No maze"):
        read_picture(grey_picture(100, 100, tones))


def test_the_limit():
    check_size(10_000, 5_000)
    with pytest.raises(PuzzleError, match="50 megapixels"):
        read_picture(Picture(10_000, 5_001, b""))


def test_progress_is_reported():
    told = []
    token = watcher.set(lambda stage, done: told.append(done))
    read_picture(drawing()[0])
    watcher.reset(token)
    assert told == sorted(told)
    assert len(told) > 2


def test_any_pixels_give_a_legal_route_or_a_message():
    chance, routes = Random(0), 0
    for _ in range(200):
        width, height = chance.randint(1, 12), chance.randint(1, 12)
        rows = ["".join(chance.choices("####    SE", k=width)) for _ in range(height)]
        picture, invert = pixel_maze(rows, chance.choice([1, 2.5, 6])), chance.random() < 0.5
        try:
            reading = read_picture(picture, Mending(invert))
            path = solve_picture(reading).solution.path
        except PuzzleError:
            continue
        if reading.coordinates.in_cells and path:
            assert all(reading.maze.squares[reading.maze.square_index(cell)] for cell in path), rows
            routes += 1
    assert routes >= 20


@pytest.mark.parametrize("scale", [1, 4])
def test_a_dab_on_a_pixel_maze_changes_one_cell(scale):
    picture, dab = pixel_maze(PIXELS, scale), Stroke(False, scale / 2, [(2.5 * scale, 4.5 * scale)])
    before, after = (read_picture(picture, Mending(strokes=each)).maze.squares for each in ([], [dab]))
    assert [at for at in range(len(before)) if before[at] != after[at]] == [2 * 11 + 4]


def test_the_route_takes_an_erased_gap_however_narrow():
    picture, made = drawing(unit=30)
    first, last = room(made, 0), room(made, -1)
    mended = read_picture(picture, Mending(strokes=[Stroke(False, 5, [first, last])]))
    lengths = [solve_picture(each, first, last).solution.steps for each in (read_picture(picture), mended)]
    assert lengths[1] < 1.5 * dist(first, last) < lengths[0]


def test_one_given_end_goes_to_the_nearest_other_door():
    reading = read_picture(pixel_maze(PIXELS))
    top, bottom = (0, 1), (6, 9)
    assert solve_picture(reading, start=bottom).solution.path[-1] == top
    assert solve_picture(reading, goal=top).solution.path[0] == bottom
    assert solve_picture(reading, start=(1, 3)).solution.path[-1] == top


def test_one_given_end_keeps_the_other_on_its_mark():
    reading = read_picture(pixel_maze([*PIXELS[:3], "#  E# #S  #", *PIXELS[4:]]))
    assert solve_picture(reading, start=(6, 9)).solution.path[-1] == (3, 3)


@pytest.mark.parametrize("size", [(40_000, 3), (3, 40_000)])
def test_a_sliver_is_refused(size):
    tones = bytearray(b"\xff" * 120_000)
    for n in range(12):
        tones[n * 9_973] = 20 * n
    with pytest.raises(PuzzleError, match="No maze"):
        read_picture(grey_picture(*size, tones))


def test_a_pixel_maze_takes_waypoints_and_other_rules():
    solution = solve_picture(read_picture(pixel_maze(PIXELS)), waypoints=[(1, 9), (5, 2)]).solution
    assert (solution.steps, solution.path.count((1, 3))) == (30, 1)
    assert solve_picture(read_picture(pixel_maze(PIXELS)), waypoints=[(3, 1)], breaks=1).solution.steps < 30


def test_a_route_through_a_drawing_passes_its_waypoints():
    picture, made = drawing()
    aside = [middle(each)[::-1] for at, each in enumerate(made.rooms) if at not in made.route][::9]
    solved = solve_picture(read_picture(picture), waypoints=aside)
    assert len(solved.solution.maze.rules.waypoints) == len(aside) > 1
    assert all(min(dist(point, place) for point in solved.line) < 7 for place in aside)
    assert max(dist(a, b) for a, b in pairwise(solved.solution.path)) < 7
    with pytest.raises(PuzzleError, match="waypoints are the only rule"):
        solve_picture(read_picture(picture), turn=1)


def test_ragged_rows_of_blobs_do_not_send_a_solved_maze_to_the_board_reader():
    assert next_step(["maze", "route", "rows", "ragged"], "maze").kind == "maze"
    assert next_step(["maze", "route", "rows"], "maze") == "board"
    assert next_step(["maze", "rows", "ragged"], "maze") == "board"
    assert next_step(["board", "maze", "route", "rows", "ragged"], "words").kind == "words"
