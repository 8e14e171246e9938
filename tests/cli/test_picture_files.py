"""Picture files, as the command reads and writes them."""

import io
import json
import math
import struct
import sys
import zlib

import pytest
from PIL import Image, ImageOps

from gridwalk.cli import run
from gridwalk.cli.picture import ROUTE_COLOUR, solve_file
from gridwalk.errors import PuzzleError
from gridwalk.image.files import decoded, is_picture
from tests.cli.picture_drawing import Style, drawn
from tests.unit.picture_mazes import design, follows, middle


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def solved(data, start=None, goal=None, out=None):
    return solve_file(data, start, goal, None, out)[0]


@pytest.fixture(scope="module")
def maze():
    return drawn(design("horseshoe", 10, 1), Style())


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_each_kind_of_file(maze, kind):
    data = saved(maze[0], kind)
    assert is_picture(data)
    assert follows(maze[1], solved(data).path)


@pytest.mark.parametrize("text", [b"", b"###\n# #\n", b"BMW\nMWB\nWBM\nBMW\nMWB\nWBM\n", b"GIFT\n"])
def test_text_is_no_picture(text):
    assert not is_picture(text)


def test_orientation_is_obeyed(maze):
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned clockwise
    assert follows(maze[1], solved(saved(maze[0].rotate(90, expand=True), "JPEG", exif=exif)).path)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_turned_as_pillow_turns_it(orientation):
    exif, image = Image.Exif(), Image.frombytes("L", (3, 2), bytes(range(6)))
    exif[0x0112] = orientation
    data = saved(image, exif=exif)
    ours, theirs = decoded(data), ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
    assert (ours.size, ours.tobytes()) == (theirs.size, theirs.tobytes())


def test_odd_tags_do_not_spoil_a_sound_photo(maze):
    turn = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
    text_for_a_number = struct.pack("<HHI4s", 0x011A, 2, 4, b"abc")
    odd = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + turn + text_for_a_number + bytes(4)
    assert follows(maze[1], solved(saved(maze[0].rotate(90, expand=True), "JPEG", exif=odd)).path)
    assert follows(maze[1], solved(saved(maze[0], exif=b"Exif\0\0no tags at all")).path)


def test_sixteen_bit_grey(maze):
    deep = maze[0].convert("I").point(lambda tone: tone * 200 + 9000).convert("I;16")
    assert follows(maze[1], solved(saved(deep)).path)


def test_the_command_prints_pixels_and_saves_the_route(maze, tmp_path, capsys):
    maze[0].save(tmp_path / "maze.png")
    assert run(["maze", "--json", str(tmp_path / "maze.png"), "--out", str(tmp_path / "out.png")]) == 0
    answer = json.loads(capsys.readouterr().out)
    path, line = answer["path"], answer["line"]
    assert max(math.dist(line[0], path[0]), math.dist(line[-1], path[-1])) < 2
    with Image.open(tmp_path / "out.png") as out:
        zoom = out.width // maze[0].width
        assert {out.getpixel((col * zoom, row * zoom)) for row, col in path[5:-5]} == {ROUTE_COLOUR}


def test_unclear_ends_are_asked_for():
    image, made = drawn(design("square", 8, 1, doors=0), Style())
    with pytest.raises(PuzzleError, match="--start ROW,COL and --goal"):
        solved(saved(image))
    start, goal = (tuple(map(int, middle(made.rooms[made.route[at]])[::-1])) for at in (0, -1))
    assert follows(made, solved(saved(image), start, goal).path)


@pytest.mark.parametrize("side", [8_000, 60_000])
def test_too_large_is_refused_from_the_header(maze, side):
    data = saved(maze[0])
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(PuzzleError, match="50 megapixels"):
        solved(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_files_that_cannot_be_read_or_written(maze, tmp_path):
    data = saved(maze[0])
    for bad, message in ((data[:300], "damaged"), (data[:10], "damaged"), (b"\0\0\0\x18ftypheic", "HEIC")):
        assert is_picture(bad)
        with pytest.raises(PuzzleError, match=message):
            solved(bad)
    for name in ("out.xyz", "missing/out.png"):
        with pytest.raises(PuzzleError, match="cannot save"):
            solved(data, out=str(tmp_path / name))


def test_pillow_is_asked_for(maze, monkeypatch):
    data = saved(maze[0])
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(PuzzleError, match="needs Pillow"):
        solved(data)
