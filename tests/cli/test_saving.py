"""`--out` loses nothing: neither the input, nor a file that was there."""

import os
import stat

import pytest
from PIL import Image

from tests.cli.picture_drawing import Style, drawn
from tests.cli.test_maze_command import ENV, gridwalk
from tests.unit.picture_mazes import design

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and limits as POSIX has them")


@pytest.fixture
def folder(tmp_path):
    drawn(design("square", 6, 1), Style())[0].save(tmp_path / "a.png")
    (tmp_path / "old.png").write_bytes(b"old")
    return tmp_path


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def is_refused(folder, why, *args, **options):
    before = contents(folder)
    run = gridwalk(*args, cwd=folder, **options)
    return (run.returncode, run.stdout, why in run.stderr, contents(folder)) == (2, "", True, before)


@posix
@pytest.mark.parametrize("out", ["a.png", "./a.png", "{}/a.png", "soft.png", "hard.png"])
def test_the_input_is_never_overwritten(folder, out):
    (folder / "soft.png").symlink_to("a.png")
    (folder / "hard.png").hardlink_to(folder / "a.png")
    assert is_refused(folder, "overwrite the input", "a.png", "--out", out.format(folder))


def test_nor_is_the_file_behind_standard_input(folder):
    with open(folder / "a.png", "rb") as file:
        assert is_refused(folder, "overwrite the input", "--out", "a.png", stdin=file)


def test_two_inputs_cannot_share_one_output(folder):
    assert is_refused(folder, "one at a time", "a.png", "a.png", "--out", "b.png")


def test_a_format_that_fails_leaves_the_old_file(folder):
    (folder / "old.xbm").write_bytes(b"old")  # black and white only
    assert is_refused(folder, "cannot save", "a.png", "--out", "old.xbm")


@posix
def test_a_write_that_fails_leaves_the_old_file(folder):
    import resource

    def allow_little():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    env = ENV | {"PYTHONDONTWRITEBYTECODE": "1"}
    assert is_refused(folder, "cannot save", "a.png", "--out", "old.png", preexec_fn=allow_little, env=env)


@posix
def test_a_replaced_file_keeps_its_link_and_its_mode(folder):
    (folder / "old.png").chmod(0o600)
    (folder / "link.png").symlink_to("old.png")
    assert gridwalk("a.png", "--out", "link.png", cwd=folder).returncode == 0
    assert sorted(contents(folder)) == ["a.png", "link.png", "old.png"]
    assert (folder / "link.png").is_symlink()
    assert stat.S_IMODE((folder / "old.png").stat().st_mode) == 0o600
    with Image.open(folder / "old.png") as saved:
        assert saved.format == "PNG"
