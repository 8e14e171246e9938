"""Python wakes from the build's snapshot, and starts from its library whenever that fails."""

import shutil

import pytest

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD
from tools.steps import DIST

LINKS = {
    "words": (f"#words?text={BOARD}&v=1", f"{solve_words(BOARD).count} words"),
    "maze": ("#maze?text=S.E&v=1", "2 steps"),
}


def data_served(host):
    """The names of the .bin files that the host has served."""
    return {path.rpartition("/")[2] for path in host.served if path.endswith(".bin")}


@pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
def test_the_snapshot_is_all_the_python_that_a_first_answer_fetches(visit, host):
    host.faults["offline.js"] = "missing"  # the offline copy fetches the rest
    link, summary = LINKS["words"]
    visit(link).sees(summary)
    assert data_served(host) == {"words-snapshot.bin", "en.bin"}


def test_the_other_solver_joins_a_snapshot(visit, host):
    (link, summary), (next_link, next_summary) = LINKS["maze"], LINKS["words"]
    me = visit(link)
    me.sees(summary)
    assert "maze-snapshot.bin" in data_served(host)
    me.go(next_link).sees(next_summary)
    assert data_served(host).isdisjoint({"words-snapshot.bin", "maze.bin", "library.bin"})


@pytest.mark.parametrize(
    ("browser", "fault"),
    [("chromium", "missing"), ("chromium", "cut"), ("firefox", "garbled")],
    indirect=["browser"],
)
def test_python_starts_without_a_damaged_snapshot(visit, host, fault):
    host.faults = {"snapshot.bin": fault, "offline.js": "missing"}
    link, summary = LINKS["words"]
    me = visit(link)
    me.sees(summary)
    assert "library.bin" in data_served(host)
    me.errors[:] = [error for error in me.errors if "integrity" not in error]  # Firefox's own report


def test_a_sound_snapshot_that_is_not_this_builds_is_not_used(visit, host, tmp_path):
    host.folder = shutil.copytree(DIST, tmp_path / "dist")
    shutil.copy(*(next(host.folder.rglob(f"{solver}-snapshot.bin")) for solver in ("words", "maze")))
    link, summary = LINKS["maze"]
    visit(link).sees(summary)
    assert "library.bin" in data_served(host)


def test_a_start_that_fails_both_ways_says_so_and_a_retry_mends_it(visit, host):
    host.faults = {"snapshot.bin": "missing", "library.bin": "garbled"}
    link, summary = LINKS["maze"]
    me = visit(link)
    me.is_told("could not be loaded")
    del host.faults["library.bin"]
    me.press("Retry")
    me.sees(summary)


def test_each_visit_rolls_other_boards(visit):
    def first_roll():
        me = visit("#words")
        me.press("Roll")
        return me.until(me.letters.input_value)

    assert first_roll() != first_roll()
