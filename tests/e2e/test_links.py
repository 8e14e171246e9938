"""Links, Back and Forward, and what earlier versions stored, in a real browser."""

import base64
import json
import zlib
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, RING, SMALL_LIST, serpentine
from tools.steps import ROOT

STORED = json.loads((ROOT / "tests/samples/stored-v1.json").read_text(encoding="utf-8"))
RESTORE = """async ({ settings, kept }) => {
  localStorage.setItem("gridwalk:settings", JSON.stringify(settings));
  kept = JSON.parse(JSON.stringify(kept), (_, value) => {
    if (!value?.base64) return value;
    const { base64, ...picture } = value;
    return { ...picture, bytes: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer };
  });
  const opening = indexedDB.open("gridwalk", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("kept");
    for (const [key, value] of Object.entries(kept)) store.put(value, key);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""
# After some hundreds of changes to the address in a few seconds, Chromium ignores them for a while.
RATION = "void (history.pushState = history.replaceState = () => {})"
RELENT = "delete history.pushState, delete history.replaceState"


def packed(query):
    """A query as a link's `packed` field holds it: zlib, in base64url."""
    return base64.urlsafe_b64encode(zlib.compress(query.encode())).decode().rstrip("=")


def test_links_of_version_1_open(visit):
    me = visit()
    for link, summary in STORED["links"].items():
        me.go(link).sees(summary)
        expect(me.alert).to_be_hidden()


def test_storage_of_version_1_opens(visit):
    me = visit("icon.svg")
    me.page.evaluate(RESTORE, STORED)
    me.go("").sees("10 steps")
    me.switch("Words")
    expect(me.words).to_have_text(["c••", "c•••"])
    expect(me.tiles.first).to_have_attribute("data-counts", "2 2")
    me.go("#maze?kept=picture1&v=1").sees("6 steps")


@pytest.mark.parametrize("version", [1, 2])
def test_the_documents_that_each_version_stored_open_whole(visit, version):
    """Each sample was dumped from a browser, and its "shown" is what the page then said at each link."""
    stored = json.loads(
        (ROOT / f"tests/samples/stored-v{version}-documents.json").read_text(encoding="utf-8")
    )
    me = visit("icon.svg")
    me.page.evaluate(RESTORE, stored)
    me.go("")
    for _ in range(2):  # as they were stored, and as they have been stored again since
        expect(me["#source-note"]).to_have_text("Check 1 marked tile")
        expect(me["#source-crop"]).to_be_visible()
        me.page.reload()
    for link, shown in [*stored["shown"].items()] * 2:
        me.go(link).sees(shown["summary"])
        expect(me["#reading"]).to_have_text(shown["reading"])
    expect(me["#overview [aria-pressed=true]"]).to_have_text("2: Solved")
    expect(me.page.get_by_role("combobox", name="Page")).to_have_value("Page 2 of 2")
    assert me.colour(250, 1500) == (0, 0, 0)


def test_a_link_holds_every_setting_and_outranks_the_recipients_own(visit):
    me = visit("#maze")
    me.maze.fill(RING)
    me.sees("6 steps")
    me.press("Wall")
    me.tap(4.5, 1.5)
    me.unfold("Rules")
    me["#moves"].select_option("king")
    me.sees("8 steps")
    me.press("Share")
    link = me.clipboard()
    assert link == me.page.url
    friend = visit("#maze?" + urlencode({"text": RING, "start": "[3,3]", "v": 1}))
    friend.sees("6 steps")
    friend.go(link.removeprefix(me.url))
    friend.sees("8 steps")


def test_back_and_forward_step_between_puzzles_and_solvers(visit):
    me = visit("#words")
    me.letters.fill(BOARD)
    me.sees("words")
    me.press("Clear")
    me.letters.fill("ab\ncd")
    me.switch("Maze")
    me.maze.fill(RING)
    me.sees("6 steps")
    for text in ("ab\ncd", BOARD):
        me.page.go_back()
        expect(me.letters).to_have_value(text)
    me.page.go_forward()
    me.page.go_forward()
    me.sees("6 steps")


def test_back_undo_and_redo_share_one_past(visit):
    me = visit("#maze")
    for text in ("S.E", "S..E", "S...E"):
        me.paste(text)
        me.sees(f"{len(text) - 1} steps")
    me.page.go_back()
    me.sees("3 steps")
    for button, steps in (("Undo", 2), ("Redo", 3), ("Redo", 4)):
        me.press(button)
        me.sees(f"{steps} steps")
    expect(me["#redo"]).to_be_disabled()


def test_an_address_that_the_browser_ignores_is_shared_and_is_written_later(visit):
    me = visit("#maze?text=S.E&v=1")
    me.sees("2 steps")
    me.page.evaluate(RATION)
    me.paste("S..E")
    me.maze.fill("S...E")
    me.press("Share")
    assert me.clipboard() == me.url + "#maze?text=S...E&v=1"
    me.page.evaluate(RELENT)
    me.address(r"text=S\.\.\.E")
    me.page.go_back()
    me.sees("2 steps")


def test_both_inputs_survive_a_switch_an_error_and_a_new_visit(visit):
    me = visit("#words")
    me.letters.fill("abcd\nefg\nijkl")
    me.is_told("Row 2")
    me.switch("Maze")
    expect(me.alert).to_be_hidden()
    me.maze.fill(RING)
    me.sees("6 steps")
    me.page.goto("about:blank")
    me.go("").sees("6 steps")
    me.switch("Words")
    expect(me.letters).to_have_value("abcd\nefg\nijkl")


def test_a_puzzle_too_large_for_a_link_says_so(visit):
    me = visit("#maze")
    me.paste(serpentine(801)[0])
    link = me.address("kept=")
    me.press("Share")
    expect(me["#toast"]).to_contain_text("too large for a link")
    visit(link).is_told("not on this device")


def test_a_puzzle_that_needs_an_own_list_says_so(visit):
    me = visit("#words")
    me.use_list(SMALL_LIST)
    me.letters.fill(BOARD)
    me.press("Share")
    expect(me["#toast"]).to_contain_text("does not hold your word list")
    friend = visit(me.address("text="))
    friend.is_told("word list")
    friend.press("Use English")
    friend.sees("4 words")
    friend.use_list(SMALL_LIST)
    friend.sees("2 words")


def test_bad_links_get_a_message_and_lose_nothing(visit):
    me = visit("#maze")
    me.maze.fill(RING)
    good = me.address("text=")
    bad = {
        good[:40]: "damaged",
        "#maze?text=%E0%A4&v=1": "damaged",
        "#maze?text=S.E&start=[-1]&v=1": "damaged",
        "#maze?text=S.E&picture=1&v=1": "damaged",
        f"#maze?packed={packed('text=' + RING * 40)[:-9]}&v=1": "damaged",
        f"#maze?packed={packed('text=' + '.' * 30_000_000)}&v=1": "more than a link may hold",
        "#maze?text=S.E&v=2": "newer",
        "#mace": "damaged",
    }
    for link, problem in bad.items():
        me.go(link).is_told(problem)
        expect(me.maze).to_have_value(RING)
        assert me.address("v=1") == good
        me.maze.fill("")
        me.maze.fill(RING)
        expect(me.alert).to_be_hidden()


@pytest.mark.parametrize("markup", ["<img src=x onerror=alert(1)>", "</svg><script>alert(1)</script>"])
def test_markup_stays_text(visit, markup):
    me = visit("#maze?" + urlencode({"text": f"{markup}\n\n{RING.replace('.', '&')}", "v": 1}))
    me.sees("6 steps")
    assert b"alert" not in me.download("SVG")
    me.upload("#maze-file", markup, b"%PDF-")
    me.is_told(markup)
    me.switch("Words")
    me.use_list(f"{SMALL_LIST}{markup}\n=cat\n", name=markup)
    expect(me["#toast"]).to_contain_text(markup)
    me.letters.fill(BOARD)
    me["#filter"].fill(markup)
    me.sees("2 words")
    me["#filter"].fill("a<img>b")
    expect(me["#verdict"]).to_contain_text("a<img>b")
    me["#filter"].fill(f"a<img>b {markup}")  # spaces and slashes part words
    expect(me["#round"]).to_contain_text("a<img>b")
    me["#filter"].fill("")
    me.press("Copy or download")
    assert not set(b"<=") & set(me.download("Download as CSV"))
    expect(me["main img:not(#key-sheet), main script"]).to_have_count(0)
