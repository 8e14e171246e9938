"""Pictures that are read cell by cell, or whose walls are hollow: weaves, tiles and outlines."""

from math import dist
from random import Random

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from gridwalk import make_maze, solve_maze, solve_maze_picture
from gridwalk.cli import run
from gridwalk.errors import PuzzleError
from gridwalk.image.model import Box
from gridwalk.image.perspective import box_to_quadrilateral
from gridwalk.maze.generate import generate
from gridwalk.maze.picture import Stroke
from tests.cli.picture_drawing import Style, drawn, picture_of, spoiled
from tests.cli.test_make_print import is_near
from tests.unit.picture_mazes import SHAPES, design, follows

SCALE = 1.6  # pixels to a point
CAMERA = Style(shade=0.35, blur=0.7, noise=4, quality=70)


def length(line):
    return sum(map(dist, line, line[1:]))


def printed(book, page=0):
    return pypdfium2.PdfDocument(book.pdf())[page].render(SCALE).to_pil().convert("RGB")


def photographed(image, seed):
    """A page on a table, in perspective and poor light, and the map from that picture back to the page."""
    chance, (width, height) = Random(seed), image.size
    corners = [(0, 0), (0, width), (height, width), (height, 0)]
    outwards = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    moved = [
        tuple(at + way * chance.uniform(0, 0.12) * width for at, way in zip(corner, ways, strict=True))
        for corner, ways in zip(corners, outwards, strict=True)
    ]
    to_page = rows, cols, depths = box_to_quadrilateral(Box(0, 0, height, width), moved)
    data = [value / depths[2] for a, b, c in (cols, rows, depths) for value in (b, a, c)][:8]
    warped = image.transform(image.size, Image.Transform.PERSPECTIVE, data, Image.BICUBIC, fillcolor="#654")
    return spoiled(warped, CAMERA), to_page


def assert_follows_key(line, puzzle):
    """Check a line, in pixels of the printed page, against a made maze's route, wherever that lies."""
    maze = puzzle.as_json()
    route = [(SCALE * y, SCALE * x) for x, y in (maze["cells"][cell] for cell in maze["route"])]
    pitch = min(map(dist, route, route[1:]))
    assert abs(length(line) / (length(route) + pitch) - 0.93) < 0.09  # corners are rounded
    down, right = (a - b for a, b in zip(line[0], route[0], strict=True))
    assert all(min(dist((y + down, x + right), point) for point in line) < pitch for y, x in route)


@pytest.mark.parametrize(
    ("shape", "level"), [("rectangle", 1), ("rectangle", 3), ("rectangle", 5), ("heart", 3)]
)
def test_a_printed_weave_is_solved_to_its_key(shape, level):
    book = make_maze(grid="weave", shape=shape, level=level, seed=level)
    (seen,) = solve_maze_picture(picture_of(printed(book)))
    assert_follows_key(seen.line, book.puzzles[0])
    assert seen.solution.sure, seen.solution.reading


@pytest.mark.parametrize("seed", range(6))
def test_a_photographed_weave_is_solved_to_its_key(seed):
    book = make_maze(grid="weave", level=2 + seed % 2, seed=seed)
    photo, to_page = photographed(printed(book), seed)
    (seen,) = solve_maze_picture(picture_of(photo))
    assert_follows_key([*map(to_page, seen.line)], book.puzzles[0])


def test_a_painted_wall_blocks_a_weave_until_it_is_erased():
    picture = picture_of(printed(make_maze(grid="weave", level=2, seed=1)))
    (seen,) = solve_maze_picture(picture)
    place = [seen.line[len(seen.line) // 2]]
    wall, eraser = Stroke(True, 30, place), Stroke(False, 30, place)
    (blocked,) = solve_maze_picture(picture, strokes=[wall])
    assert (blocked.line, "a weave" in blocked.solution.reading) == ([], True)
    assert dist(blocked.start, seen.start) < 5
    assert solve_maze_picture(picture, strokes=[wall, eraser])[0].line


def test_the_order_of_a_weaves_waypoints_is_not_called_the_best():
    picture = picture_of(printed(make_maze(grid="weave", level=2, seed=1)))
    line = solve_maze_picture(picture)[0].line
    places = [tuple(map(int, line[len(line) * n // 3])) for n in (1, 2)]
    one, two = (solve_maze_picture(picture, waypoints=places[:count])[0].solution for count in (1, 2))
    assert (one.sure, two.sure) == (True, False)
    assert "best route found" in two.note


def test_each_weave_of_a_page_is_solved():
    book = make_maze(grid="weave", level=2, count=4, per_page=4, seed=1)
    for seen, puzzle in zip(solve_maze_picture(picture_of(printed(book))), book.puzzles, strict=True):
        assert_follows_key(seen.line, puzzle)


@pytest.mark.parametrize("shape", ["rectangle", "heart", "star", "circle"])
@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "round"])
def test_a_photographed_maze_of_any_grid_is_solved_to_its_key(grid, shape):
    book = make_maze(grid=grid, shape=shape, level=2, name_line=False, seed=len(shape))
    photo, to_page = photographed(printed(book), len(grid + shape))
    (seen,) = solve_maze_picture(picture_of(photo))
    key = printed(book, 1).convert("RGB")
    red, _, blue = key.split()
    route = ImageChops.subtract(red, blue).point(lambda level: 255 * (level > 150))
    line = Image.new("L", key.size)
    ImageDraw.Draw(line).line([to_page(point)[::-1] for point in seen.line], 255, 3)
    maze = book.puzzles[0].as_json()
    pitch = SCALE * max(dist(*(maze["cells"][cell] for cell in link)) for link in maze["links"])
    line, route = (mask.crop(route.getbbox()) for mask in (line, route))
    assert is_near(line, route, pitch)
    assert is_near(route, line, pitch)


@pytest.mark.parametrize(
    "style", [Style(40, 0.3), Style(40, 0.5), Style(56, 0.2), Style(44, 0.4, slant=7, shade=0.3, quality=70)]
)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_route_keeps_out_of_outlined_walls(shape, style):
    made = design(shape, 8, seed=1)
    solid, placed = drawn(made, style._replace(shade=0, quality=0))
    hollow = ImageChops.lighter(solid, ImageOps.invert(solid.filter(ImageFilter.MaxFilter(5))))
    (seen,) = solve_maze_picture(picture_of(spoiled(hollow, style)))
    assert follows(placed, seen.line), seen.solution.reading


def tile_rows(seed, loops=0.0):
    """A maze as rows of "#" and ".", with "S" and "E" in two far rooms."""
    maze = generate(6, 8, seed, loops)
    rows = [
        ["#."[square] for square in maze.squares[at : at + maze.width]]
        for at in range(0, len(maze.squares), maze.width)
    ]
    for row in rows:
        row[0] = row[-1] = "#"
    rows[0] = rows[-1] = ["#"] * maze.width
    rows[1][1], rows[-2][-2] = "S", "E"
    return ["".join(row) for row in rows]


def texture(size, colour, seed, grain=28):
    noise = Image.frombytes("L", (size // 4, size // 4), Random(seed).randbytes((size // 4) ** 2))
    noise = noise.resize((size, size), Image.BICUBIC).point(lambda level: level * grain // 128).convert("RGB")
    return ImageChops.add(Image.new("RGB", (size, size), colour), noise, offset=-grain)


def sprite(ground, colour):
    tile = ground.copy()
    ImageDraw.Draw(tile).circle((tile.width / 2, tile.height / 2), 0.33 * tile.width, colour)
    return tile


def ruled(colour, size=26, line="#9bd"):
    tile = Image.new("RGB", (size, size), colour)
    ImageDraw.Draw(tile).rectangle((0, 0, size, size), None, line)
    return tile


def bricks():
    tile = Image.new("RGB", (32, 32), "#a53")
    for top, left in (0, 0), (0, 16), (16, -8), (16, 8), (16, 24):
        ImageDraw.Draw(tile).rectangle((left, top, left + 16, top + 16), None, "#632")
    return tile


def character(glyph):
    tile = Image.new("RGB", (17, 34), "#181818")
    ImageDraw.Draw(tile).text((8.5, 17), glyph, "#ddd", ImageFont.load_default(24), "mm")
    return tile


def tile_set(look):
    if look == "terminal":
        return {glyph: character(glyph) for glyph in "#. SEo"}
    wall, floor = {
        "textures": (texture(32, "#853", 1), texture(32, "#8ac", 2)),
        "light walls": (texture(32, "#ccc", 1), texture(32, "#335", 2, 10)),
        "bricks": (bricks(), Image.new("RGB", (32, 32), "#6b5")),
        "visualiser": (ruled("#123"), ruled("white")),
        "dark visualiser": (ruled("#2c3850", line="#223"), ruled("#141420", line="#223")),
        "trees": (sprite(ruled("#fed"), "#753"), ruled("#fed")),
    }[look]
    return {
        "#": wall,
        ".": floor,
        "S": sprite(floor, "#1c3"),
        "E": sprite(floor, "#e22"),
        "o": sprite(floor, "#a3d"),
    }


def screen(rows, look, zoom=1.0, quality=0):
    """A window with a line of scores over a maze of tiles, and a map from its cells to its pixels."""
    tiles, (left, top) = tile_set(look), (45, 70)
    wide, tall = tiles["#"].size
    image = Image.new(
        "RGB",
        (len(rows[0]) * wide + 200, len(rows) * tall + 130),
        "#181818" if look == "terminal" else "#556",
    )
    ImageDraw.Draw(image).text((left, 12), "Level 3    Score 120", "white", ImageFont.load_default(22))
    for row, line in enumerate(rows):
        for col, glyph in enumerate(line):
            image.paste(tiles[glyph], (left + col * wide, top + row * tall))
    image = image.resize((round(image.width * zoom), round(image.height * zoom)), Image.BICUBIC)
    return picture_of(spoiled(image, Style(quality=quality))), lambda row, col: (
        round((top + (row + 0.5) * tall) * zoom),
        round((left + (col + 0.5) * wide) * zoom),
    )


LOOKS = ["textures", "bricks", "light walls", "visualiser", "dark visualiser", "trees", "terminal"]


@pytest.mark.parametrize(("zoom", "quality"), [(1, 0), (0.83, 0), (1.37, 75)])
@pytest.mark.parametrize("look", LOOKS)
def test_tiles_give_the_answer_of_their_text(look, zoom, quality):
    rows = tile_rows(len(look), loops=0.3)
    picture, pixel_of = screen(rows, look, zoom, quality)
    (seen,) = solve_maze_picture(picture)
    assert seen.solution.steps == solve_maze("\n".join(rows)).steps, seen.solution.reading
    assert dist(seen.start, pixel_of(1, 1)) < 6
    assert dist(seen.goal, pixel_of(11, 15)) < 6


@pytest.mark.parametrize("floor", [".", " "])
def test_spaces_between_a_terminals_characters_are_no_gaps_in_its_walls(floor):
    rows = tile_rows(6)
    (seen,) = solve_maze_picture(screen([" ".join(row.replace(".", floor)) for row in rows], "terminal")[0])
    assert seen.solution.steps == solve_maze(rows).steps, seen.solution.reading


def with_purple_on_the_route():
    rows = tile_rows(2, loops=0.5)
    row, col = (path := solve_maze("\n".join(rows)).path)[len(path) // 2]
    rows[row] = rows[row][:col] + "o" + rows[row][col + 1 :]
    return rows


def test_a_tile_that_is_not_understood_is_named_and_can_be_given_a_role():
    rows = with_purple_on_the_route()
    picture, _ = screen(rows, "visualiser")
    (seen,) = solve_maze_picture(picture)
    assert "“🟣” is not understood, and taken for floor" in seen.solution.reading
    assert not seen.solution.sure
    (walled,) = solve_maze_picture(picture, roles={"🟣": "wall"})
    assert walled.solution.steps == solve_maze("\n".join(rows), roles={"o": "wall"}).steps
    assert walled.solution.path != seen.solution.path


def test_the_command_takes_roles_for_tiles_and_refuses_others(tmp_path, capsys):
    rows, path = with_purple_on_the_route(), tmp_path / "game.png"
    picture, _ = screen(rows, "visualiser")
    Image.frombytes("RGBA", picture[:2], picture.rgba).save(path)
    assert run(["maze", str(path), "--role", "🟣=wall", "--print", "steps"]) == 0
    assert capsys.readouterr().out == f"{solve_maze(rows, roles={'o': 'wall'}).steps}\n"
    with pytest.raises(PuzzleError, match="no tile “x”"):
        run(["maze", str(path), "--role", "x=wall"])


def test_two_games_side_by_side_are_both_solved():
    page = Image.new("RGB", (1600, 560), "white")
    for left, seed, look in (0, 1, "bricks"), (800, 2, "light walls"):
        picture, _ = screen(tile_rows(seed), look)
        page.paste(Image.frombytes("RGBA", picture[:2], picture.rgba), (left, 0))
    found = solve_maze_picture(picture_of(page))
    assert [(bool(seen.line), seen.box.left > 800) for seen in found] == [(True, False), (True, True)]


def test_ends_on_tiles_are_given_in_pixels_and_rules_apply():
    rows = tile_rows(3)
    picture, pixel_of = screen(rows, "terminal")
    (seen,) = solve_maze_picture(picture, pixel_of(11, 1), pixel_of(1, 15), turn=5)
    text = solve_maze("\n".join(rows), (11, 1), (1, 15), turn=5)
    assert (seen.solution.cost, seen.solution.path) == (text.cost, text.path)


def test_a_painted_wall_blocks_a_route_over_tiles():
    rows = tile_rows(4)
    picture, pixel_of = screen(rows, "textures")
    stroke = Stroke(True, 12, [pixel_of(*solve_maze("\n".join(rows)).path[9])])
    (seen,) = solve_maze_picture(picture, strokes=[stroke])
    assert seen.solution.steps is None
    assert dist(seen.start, pixel_of(1, 1)) < 6


def test_a_thin_wall_between_tiles_is_a_wall():
    rows = tile_rows(5, loops=1)
    shortest = solve_maze("\n".join(rows))
    picture, pixel_of = screen(rows, "light walls")
    image = Image.frombytes("RGBA", picture[:2], picture.rgba)
    (top, left), (bottom, right) = (pixel_of(*cell) for cell in shortest.path[10:12])
    y, x, down, across = (top + bottom) / 2, (left + right) / 2, (right - left) / 2, (bottom - top) / 2
    ImageDraw.Draw(image).line([(x - across, y - down), (x + across, y + down)], "#ccc", 4)
    (seen,) = solve_maze_picture(picture_of(image))
    assert seen.line
    assert not seen.solution.sure or min(dist(point, (y, x)) for point in seen.line) > 20


@pytest.mark.parametrize("seed", range(3))
def test_thin_walls_over_a_picture_are_read_side_by_side(seed):
    walls, made = drawn(design("square", 14, seed, doors=0), Style(36, 0.1, 0, extras=("marks",)))
    blotches = Image.frombytes("L", (26, 26), Random(seed).randbytes(26 * 26)).point(
        lambda level: 40 + level * 3 // 4
    )
    scenery = blotches.resize(walls.size, Image.BICUBIC).convert("RGB")
    is_white = walls.convert("L").point(lambda level: 255 * (level > 200))
    (seen,) = solve_maze_picture(picture_of(Image.composite(scenery, walls, is_white)))
    assert follows(made, seen.line), seen.solution.reading


def blocks(shape, has_doors):
    """A made maze of white blocks on black, one pixel each, with doors or else marks; and its steps."""
    maze = make_maze(grid="square", shape=shape, level=1, seed=1).puzzles[0].as_json()
    pitch = min(dist(*(maze["cells"][cell] for cell in link)) for link in maze["links"])
    left, top = map(min, zip(*maze["cells"], strict=True))
    rooms = [(2 * round((x - left) / pitch) + 3, 2 * round((y - top) / pitch) + 3) for x, y in maze["cells"]]
    image = Image.new("RGB", [max(axis) + 4 for axis in zip(*rooms, strict=True)])
    pen = ImageDraw.Draw(image)
    for x, y in rooms:
        pen.rectangle((x - 1, y - 1, x + 1, y + 1), "white")
    for link in maze["links"]:
        pen.line([rooms[cell] for cell in link], "black")
    for (x, y), colour in (rooms[maze["start"]], "#1b3"), (rooms[maze["goal"]], "#e22"):
        ways = (0, -1), (0, 1), (1, 0), (-1, 0)
        door = next((x + dx, y + dy) for dx, dy in ways if (x + 2 * dx, y + 2 * dy) not in rooms)
        pen.point(*((door, "black") if has_doors else ((x, y), colour)))
    return image, 2 * (len(maze["route"]) - 1 + has_doors)


@pytest.mark.parametrize("has_doors", [False, True])
@pytest.mark.parametrize("shape", ["circle", "heart"])
def test_the_ground_round_a_shaped_maze_of_blocks_is_not_taken_for_its_walls(shape, has_doors):
    image, steps = blocks(shape, has_doors)
    negative = image.point(lambda level: {0: 255, 255: 0}.get(level, level))
    for each, key in (image, "light is wall"), (negative, "dark is wall"):
        solution = solve_maze_picture(picture_of(each))[0].solution
        assert (solution.steps, solution.sure, key in solution.reading) == (steps, True, True)


def test_the_ground_round_a_shaped_maze_of_tiles_is_not_taken_for_its_walls():
    image, steps = blocks("circle", has_doors=False)
    blurred = image.resize([14 * side for side in image.size], Image.NEAREST).resize(
        [round(15.8 * side) for side in image.size], Image.BILINEAR
    )
    (seen,) = solve_maze_picture(picture_of(spoiled(blurred, Style(quality=80))))
    assert abs(length(seen.line) / (15.8 * steps) - 0.9) < 0.11, seen.solution.reading


@pytest.mark.parametrize("dashes", ["--", "---"])
def test_a_screenshot_of_typed_walls_is_solved(dashes):
    rows, (wide, tall) = tile_rows(1), (11, 26)
    rows[0], rows[-1] = "#." + rows[0][2:], rows[-1][:-2] + ".#"
    pitch = (len(dashes) + 1) * wide / 2
    image = Image.new("RGB", (round(len(rows[0]) * pitch) + 60, len(rows) * tall + 60), "white")
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(rows):
        for col in (col for col, glyph in enumerate(line) if glyph == "#"):
            x, y = 30 + col * pitch, 40 + row * tall
            for at in range(len(dashes)) if col % 2 else ():
                middle = x + (at - (len(dashes) - 1) / 2) * wide
                pen.line([(middle - 2, y), (middle + 2, y)], "black", 2)
            if not col % 2:
                half = 9 if row % 2 else 4
                pen.line([(x, y - half), (x, y + half)], "black", 2)
                pen.line([(x - 4 * (row % 2 == 0), y), (x + 4 * (row % 2 == 0), y)], "black", 2)
    (seen,) = solve_maze_picture(picture_of(image))
    route = [(40 + row * tall, 30 + col * pitch) for row, col in solve_maze(rows).path]
    assert all(min(dist(place, point) for point in seen.line) < tall for place in route)
    assert seen.solution.sure, seen.solution.reading
