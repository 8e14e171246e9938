"""Users' text stays text in the terminal, and nothing that befalls the process ends in a traceback."""

import json
import os
import signal
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.cli.terminal import printable
from tests.cli.test_maze_command import COMMAND, ENV, gridwalk

MAZE = "S.#\n#.E\n"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs its signals, devices and file names")


def is_safe(text):
    return not any(unicodedata.category(char) in ("Cc", "Cs") for char in set(text) - set("\t\n"))


@given(st.text(st.characters(max_codepoint=255) | st.characters(categories=["Cs", "Lo"])))
def test_printable_text_is_safe_and_keeps_its_columns(text):
    assert is_safe(printable(text))
    assert len(printable(text)) == len(text)


def test_ordinary_text_is_left_alone():
    assert printable("é\t█🧱\n") == "é\t█🧱\n"
    assert printable("\x1b]0;a\x07\x9b\u202e") == "␛]0;a␇��"


@pytest.mark.parametrize("glyph", ["\x1b", "\x07", "\x9b"])
def test_a_control_character_in_a_cell_is_shown_not_obeyed(glyph):
    text = "#####\n#S..#\n###.#\n#E..#\n#####\n".replace("#", glyph)
    readable, data = (gridwalk("--wall", glyph, *flags, text=text).stdout for flags in ([], ["--json"]))
    assert is_safe(readable + data)
    assert printable(glyph * 5) in readable.splitlines()
    assert glyph in json.loads(data)["reading"]


@linux
@pytest.mark.parametrize("command", ["maze", "words"])
@pytest.mark.parametrize("name", ["a\x1b[2J\n.txt", os.fsdecode(b"caf\xe9.txt")], ids=["escape", "latin-1"])
def test_odd_file_names(tmp_path, command, name):
    (tmp_path / name).write_text(MAZE if command == "maze" else "ca\nts")
    args = [*COMMAND[:-1], command, name, name, "no" + name]
    run = subprocess.run(args, cwd=tmp_path, env=ENV, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr.count("\n"), "No such file" in run.stderr) == (2, 1, True)
    assert is_safe(run.stdout + run.stderr)


@linux
@pytest.mark.parametrize(
    ("stream", "said"), [(0, "standard input is closed"), (1, "standard output is closed")]
)
def test_a_closed_stream_is_named(stream, said):
    run = gridwalk(text=MAZE, preexec_fn=lambda: os.close(stream))
    assert (run.returncode, run.stderr.count("\n"), said in run.stderr) == (2, 1, True)


@linux
def test_with_standard_error_closed_an_error_stays_out_of_the_answer():
    run = gridwalk("nowhere.txt", preexec_fn=lambda: os.close(2))
    assert (run.returncode, run.stdout) == (2, "")


@linux
def test_a_full_disk_is_one_line():
    with open("/dev/full", "w") as full:
        run = gridwalk(text=MAZE, stdout=full)
    assert (run.returncode, run.stderr.count("\n"), "No space" in run.stderr) == (2, 1, True)


@linux
def test_a_reader_that_has_left_is_no_error():
    out, into = os.pipe()
    os.close(out)
    run = gridwalk(text=MAZE, stdout=into)
    os.close(into)
    assert (run.returncode, run.stderr) == (0, "")


@linux
def test_ctrl_c_ends_it_quietly(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")

    def allow_interrupts():  # a job in the background inherits them switched off
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with (
        subprocess.Popen(
            [*COMMAND, pipe], env=ENV, stderr=subprocess.PIPE, preexec_fn=allow_interrupts
        ) as run,
        open(pipe, "w"),  # returns once the command is reading
    ):
        run.send_signal(signal.SIGINT)
        assert (run.wait(60), run.stderr.read()) == (130, b"")
