"""Python wakes from the build's snapshot, and starts from its library whenever that fails.

Either way, a browser that may be WebKit gets the JavaScript trampoline.
"""

import shutil

import pytest
from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD
from tools.steps import DIST

LINKS = {
    "words": (f"#words?text={BOARD}&v=1", f"{solve_words(BOARD).count} words"),
    "maze": ("#maze?text=S.E&v=1", "2 steps"),
}
AGENTS = {
    "iPhone": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1",
    "iPad": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Safari/605.1.15",
    "desktop": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Chrome/133.0.0.0 Safari/537.36",
}
# The JavaScript trampoline reads WebAssembly's table of functions at every call, and the other never does.
MIN_TABLE_READS = 100
COUNT_TABLE_READS = """() => {
  const { get } = WebAssembly.Table.prototype;
  self.tableReads = 0;
  WebAssembly.Table.prototype.get = function (index) {
    self.tableReads++;
    return get.call(this, index);
  };
}"""


def trampoline_in_use(me):
    """Which trampoline the worker calls through, seen by solving a maze. The page must be showing "S.E"."""
    expect(me["#route-text"]).to_contain_text("S*E")  # or typing might have a busy worker replaced
    me.page.workers[0].evaluate(COUNT_TABLE_READS)
    me.maze.fill("S....E")
    me.sees("5 steps")
    return "JavaScript" if me.page.workers[0].evaluate("tableReads") >= MIN_TABLE_READS else "wasm-gc"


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


@pytest.mark.parametrize(
    ("device", "fault", "trampoline"),
    [("iPhone", "missing", "JavaScript"), ("iPad", None, "JavaScript"), ("desktop", None, "wasm-gc")],
)
def test_iphones_and_ipads_get_the_javascript_trampoline(visit, host, device, fault, trampoline):
    host.faults["snapshot.bin"] = fault
    link, summary = LINKS["maze"]
    me = visit(link, user_agent=AGENTS[device])
    me.sees(summary)
    assert ("library.bin" in data_served(host)) == bool(fault)
    assert trampoline_in_use(me) == trampoline


def test_a_browser_without_webassembly_is_told_so_and_keeps_what_is_typed(visit, host):
    me = visit("#maze", script="delete self.WebAssembly")
    me.maze.fill("S.E")
    me.address("text=S.E")
    me.is_told("needs WebAssembly")
    assert "connection" not in me.alert.inner_text()
    assert me["#remedy"].is_hidden()
    assert me["#progress"].is_hidden()
    assert not any(path.endswith((".wasm", "snapshot.bin")) for path in host.served)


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
