"""The Maze mode with pictures: opening them, giving their ends and mending their reading."""

import io

import pytest
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import expect

from gridwalk import solve_maze
from tests.cli.test_picture_lattices import screen, tile_rows, with_purple_on_the_route
from tests.e2e.puzzles import drawing, encoded, pixel_maze
from tests.unit.picture_mazes import middle

INK = (198, 63, 8)


def show(me, image, kind="PNG", **options):
    """Open a picture with the Photo button, as a file in one of Pillow's formats."""
    me.upload("#photo-file", f"maze.{kind.lower()}", encoded(image, kind, **options), f"image/{kind.lower()}")


def test_each_kind_of_file_is_read(visit):
    me, (image, _) = visit("#maze"), drawing("round", doors=1)
    for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP"):
        show(me, image, kind)
        me.sees("Route found")
        expect(me.status).not_to_contain_text("steps")
        me.press("Clear")
        expect(me.canvas).to_be_hidden()


def test_a_pasted_picture_opens_the_maze_solver_and_pixel_mazes_count_cells(visit):
    me, (image, steps) = visit("#words"), pixel_maze(21, 5)
    me.hand_over("paste", "image.png", encoded(image), "image/png")
    me.sees(f"{steps} steps")


def test_a_picture_needs_no_extension_and_outlasts_one_that_cannot_be_opened(visit):
    me = visit("#maze")
    me.hand_over("drop", "download", encoded(drawing()[0]), "")
    me.sees("Route found")
    me.upload("#photo-file", "broken.png", b"no picture", "image/png")
    me.is_told("broken.png")
    me.unfold("Mend the reading")
    me["#threshold"].fill("60")
    me.settles()
    assert me.colour(2, 2) == (255, 255, 255)


def test_orientation_and_transparency(visit):
    me, (image, _) = visit("#maze"), drawing()
    wide = Image.new("RGB", (image.width * 2, image.height), "white")
    wide.paste(image)
    exif = Image.Exif()
    exif[0x0112] = 6
    show(me, wide, "JPEG", exif=exif, quality=95)
    me.sees("Route found")
    solved = Image.open(io.BytesIO(me.download("PNG"))).convert("RGB")
    assert solved.height > 1.5 * solved.width
    colours = [
        solved.crop((0, top, solved.width, top + solved.height // 2)).getcolors(solved.width * solved.height)
        for top in (0, solved.height // 2)
    ]
    assert [INK in {colour for _, colour in half} for half in colours] == [True, False]
    me.press("Clear")
    clear = Image.new("RGBA", image.size)
    clear.putalpha(image.convert("L").point(lambda tone: 255 - tone))
    show(me, clear)
    me.sees("Route found")


def test_unclear_ends_are_tapped_and_then_dragged(visit):
    me, (image, made) = visit("#maze"), drawing()
    pen = ImageDraw.Draw(image)
    xs, ys = zip(*[point for room in made.rooms for point in room], strict=True)
    pen.rectangle((min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1), outline="black", width=3)
    show(me, image)
    me.sees("Tap the start")
    first, second, last = (middle(made.rooms[made.route[n]]) for n in (0, 1, -1))
    me.tap(*first)
    me.sees("Tap the goal")
    me.tap(*last)
    me.sees("Route found")
    me.drag(last, second)
    me.sees(r"about 2\d pixels")
    me.press("Crop")
    me.drag((3, 3), (image.width - 3, image.height - 3))
    me.until(lambda: me.colour(1, 1) != (255, 255, 255))
    me.settles()
    me.sees(r"about 2\d pixels")


def test_a_pixel_mazes_ends_outlast_a_crop_that_renumbers_its_cells(visit):
    me, (image, steps) = visit("#maze"), pixel_maze(21, 10)
    show(me, image)
    me.sees(f"{steps} steps")
    for tool, place in (("Start", (105, 115)), ("Goal", (155, 115))):
        me.press(tool)
        me.tap(*place)
    me.sees("5 steps")
    me.press("Crop")
    me.drag((-2, 60), (212, 212))
    expect(me["#reading"]).to_contain_text("15 × 21")
    me.sees("5 steps")


def test_escape_drops_a_crop_and_a_space_does_not_replace_a_picture(visit):
    me = visit("#maze")
    show(me, drawing()[0])
    me.sees("Route found")
    me.press("Crop")
    for key in ("Enter", "Enter", "Shift+ArrowLeft", "Shift+ArrowUp", "Escape"):
        me.canvas.press(key)
    me.press("Undo")
    expect(me["#maze-empty"]).to_be_visible()
    me.press("Redo")
    me.address("kept=")
    me.page.reload()
    me.sees("Route found")
    expect(me.maze).not_to_be_focused()
    me.maze.press("Space")
    expect(me.maze).to_have_value("")
    expect(me["#undo"]).to_be_disabled()


def test_light_walls_can_be_seen_and_the_brushes_match_them(visit):
    me, (image, made) = visit("#maze"), drawing()
    clear = Image.new("RGBA", image.size, "white")
    clear.putalpha(ImageOps.invert(image.convert("L")))
    show(me, clear)
    me.sees("Route found")
    assert me.colour(2, 2) == (0, 0, 0)
    for tool, place, is_light in (("Wall", (8, 8), True), ("Erase", made.rooms[0][0], False)):
        me.press(tool)
        me.tap(*place)
        me.settles()
        assert (sum(me.colour(*place)) > 3 * 128) == is_light


def test_mending_by_brush_threshold_and_inversion(visit):
    me, (image, made) = visit("#maze"), drawing()
    show(me, image)
    me.sees("Route found")
    (x, y), (next_x, next_y) = (middle(made.rooms[made.route[n]]) for n in (3, 4))
    across, along = ((next_y - y) * 0.6, (next_x - x) * 0.6), ((x + next_x) / 2, (y + next_y) / 2)
    me.press("Wall")
    me.drag((along[0] - across[0], along[1] - across[1]), (along[0] + across[0], along[1] + across[1]))
    expect(me.status).not_to_contain_text("Route found")
    me.unfold("Mend the reading")
    me["#show-walls"].check()
    assert me.colour(*along) == (0, 0, 0)
    me.press("Reset")
    me.sees("Route found")
    me["#threshold"].fill("60")
    me.sees("Route found")
    me["#invert"].check()
    expect(me["#reading"]).not_to_contain_text("dark is wall")
    me.press("Undo")
    expect(me["#reading"]).to_contain_text("dark is wall")
    expect(me["#threshold"]).to_have_value("60")


def test_a_crop_chooses_one_of_two_mazes(visit):
    me, (large, _), (small, _) = visit("#maze"), drawing(unit=40), drawing()
    both = Image.new("RGB", (large.width + small.width, large.height), "white")
    both.paste(large)
    both.paste(small, (large.width, 0))
    show(me, small)
    me.sees("Route found")
    alone = int(me.status.inner_text().split()[3].replace(",", ""))
    show(me, both)
    me.sees("2 mazes")
    me.press("Crop")
    me.drag((large.width, 2), (both.width - 2, small.height))
    me.sees(f"about ({'|'.join(map(str, range(alone - 9, alone + 10)))}) pixels")


@pytest.mark.parametrize(
    ("name", "make", "problem"),
    [
        ("photo.heic", lambda: b"\0\0\0\x18ftypheic" + bytes(64), "PNG or JPEG"),
        ("blank.png", lambda: encoded(Image.new("RGB", (300, 200), "skyblue")), "maze"),
        ("huge.png", lambda: encoded(Image.new("1", (8000, 7000))), "50"),
    ],
)
def test_what_is_no_usable_picture_gets_a_message(visit, name, make, problem):
    me = visit("#maze")
    me.upload("#photo-file", name, make(), "")
    me.is_told(problem)


def test_tiles_get_a_legend_that_shows_them_and_can_be_corrected(visit):
    me, rows = visit("#maze"), with_purple_on_the_route()
    picture, pixel_of = screen(rows, "visualiser")
    show(me, Image.frombytes("RGBA", picture[:2], picture.rgba))
    me.sees(f"{solve_maze(rows).steps} steps")
    expect(me["#legend canvas"]).to_have_count(5)
    me["#legend select[name='🟣']"].select_option("wall")
    me.sees(walled := f"{solve_maze(rows, roles={'o': 'wall'}).steps} steps")
    me.page.reload()
    me.sees(walled)
    me.press("Goal")
    me.tap(*reversed(pixel_of(3, 3)))
    me.sees(f"{solve_maze(rows, goal=(3, 3), roles={'o': 'wall'}).steps} steps")


def test_a_terminals_tall_cells_are_tapped_where_they_are_shown(visit):
    me, rows = visit("#maze"), tile_rows(3)
    picture, pixel_of = screen(rows, "terminal")
    show(me, Image.frombytes("RGBA", picture[:2], picture.rgba))
    me.sees(f"{solve_maze(rows).steps} steps")
    me.press("Start")
    me.tap(*reversed(pixel_of(9, 3)))
    me.sees(f"{solve_maze(rows, (9, 3)).steps} steps")
