import json
import os
import subprocess
import sys
import venv

from tools.runtime import decoder_wheel, pdf_writer_wheel
from tools.steps import DIST, ROOT

PICTURE = ROOT / "docs/examples/worksheet.png"


def test_the_installed_wheel_solves_both_puzzles(tmp_path):
    venv.create(tmp_path)
    programs = tmp_path / ("Scripts" if os.name == "nt" else "bin")
    wheel = next(DIST.glob("gridwalk-*.whl"))
    offline = [
        "--no-index",
        "--find-links",
        decoder_wheel().parent,
        "--find-links",
        pdf_writer_wheel().parent,
    ]
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", tmp_path, "install", *offline, wheel], check=True
    )

    bare = os.environ | {"PATH": "", "PYTHONPATH": ""}

    def solve(kind, text):
        command = [programs / "gridwalk", kind, "--json"]
        return json.loads(
            subprocess.check_output(command, input=text, encoding="utf-8", cwd=tmp_path, env=bare)
        )

    assert "pawn" in [found["word"] for found in solve("words", "PA\nWN")["words"]]
    assert solve("maze", "S··E")["steps"] == 3

    # Pictures need the extra, and every command says so.
    for arguments in ["maze", PICTURE], ["words", PICTURE], ["solve", PICTURE], ["maze", "--out", "a.png"]:
        command = [programs / "gridwalk", *arguments]
        done = subprocess.run(command, input="S.E", capture_output=True, text=True, cwd=tmp_path, env=bare)
        assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr
        assert "pip install" in done.stderr
