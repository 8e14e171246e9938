"""Whatever a visitor does, in whatever order, the screen, the link and the export agree with Python."""

import json
import random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from gridwalk import PuzzleError, solve_words
from gridwalk.maze.examples import KEYS, PORTALS
from gridwalk.page import maze as maze_page
from tests.cli.documents import pdf, stroked
from tests.e2e.puzzles import RING, ROOMS
from tests.e2e.test_document_work import CLOSED, place_on_route, turn_to

ACTIONS = 60
MAZES = [RING, ROOMS, "S...\n.#..\n....\n...E", KEYS, PORTALS, f"{RING}\n{RING}"]
BOARDS = ["catsrendlopestab", "tea/sno/rid", "stre anil depo xmch"]
SHOWN_PAGE = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("gridwalk"));
  const key = `maze:${new URLSearchParams(location.hash.split("?")[1]).get("kept")}`;
  const kept = await result(database.transaction("kept").objectStore("kept").get(key));
  database.close();
  return kept?.picture.page;
}"""
BLANK_MAZE = {"roles": {}, "contest": None, "n": 0, "start": None, "goal": None, "edits": {}}


def link_of(me):
    """The mode and the fields that the address names."""
    mode, _, query = me.page.url.partition("#")[2].partition("?")
    return mode, dict(parse_qsl(query))


def in_maze(me):
    """Whether the address names the Maze mode."""
    return link_of(me)[0] == "maze"


def box_of(me):
    """The text box of the mode on screen."""
    return me.maze if in_maze(me) else me.letters


def enter(me, chance):
    """Replace the puzzle with a random one."""
    if in_maze(me):
        me.paste(chance.choice(MAZES))
    else:
        me.letters.fill(chance.choice(BOARDS))


def retype(me, chance):
    """Replace the text's last character but one with a random one."""
    box_of(me).press("Control+End")
    for key in ("ArrowLeft", "Backspace", chance.choice("#." if in_maze(me) else "aest")):
        me.page.keyboard.press(key)


def edit(me, chance):
    """Choose a random game, or drag a random tool across the maze."""
    if not in_maze(me):
        me["#game"].select_option(chance.choice(["boggle", "word-hunt", "ruzzle"]))
    elif me.canvas.is_visible():
        me.press(chance.choice(["Wall", "Erase", "Start", "Goal", "Via"]))
        me.drag(*[(chance.uniform(0, 3), chance.uniform(0, 2)) for _ in range(2)])


def choose_maze(me, chance):
    """Tap one of a text's mazes, if it has several."""
    if in_maze(me) and me["#overview"].is_visible():
        chance.choice(me["#overview button"].all()).click()


def rule(me, chance):
    """Give the maze a random turn cost, or number of walls to break."""
    if in_maze(me) and me["#rules"].is_visible():
        me["#rules"].evaluate("panel => panel.open = true")
        me[chance.choice(["#turn", "#breaks"])].fill(chance.choice(["", "1", "2"]))
        me.page.keyboard.press("Tab")


def clear(me, chance):
    """Press Clear."""
    me.press("Clear")


def undo(me, chance):
    """Press the keys for Undo."""
    me.page.keyboard.press("Control+z")


def redo(me, chance):
    """Press the keys for Redo."""
    me.page.keyboard.press("Control+Shift+z")


def back(me, chance):
    """Go back in the browser's history, if that is possible."""
    if me.page.evaluate("navigation.canGoBack"):
        me.page.go_back()


def forward(me, chance):
    """Go forward in the browser's history, if that is possible."""
    if me.page.evaluate("navigation.canGoForward"):
        me.page.go_forward()


def reload(me, chance):
    """Reload the page."""
    me.page.reload()


def switch(me, chance):
    """Go from Words to Maze, or from Maze to Words."""
    me.switch("Words" if in_maze(me) else "Maze")


WEIGHTS = {
    enter: 5,
    retype: 3,
    edit: 8,
    rule: 3,
    choose_maze: 3,
    clear: 1,
    undo: 5,
    redo: 3,
    back: 4,
    forward: 2,
    reload: 1,
    switch: 3,
}


def check_maze(me, fields):
    """Assert that the screen and the export agree with Python's answer to a maze link's fields."""
    given = {name: json.loads(value) for name, value in fields.items() if name != "text"}
    rules = {name: given[name] for name in ("turn", "breaks", "waypoints") if name in given}
    puzzle, python = BLANK_MAZE | {"moves": "", "rules": rules} | given, maze_page.MazeHandler()
    python.open_text(fields["text"])
    answer = python.solve(puzzle)
    expect(me["#reading"]).to_have_text(answer["sentence"])
    for each in answer["all"] or [answer]:
        me.sees("No route" if each["steps"] is None else rf"{each['steps']} step")
    exported = python.export(puzzle, "text")
    me.until(lambda: me["#route-text"].text_content() == exported)
    assert me.download("Download").decode() == exported


def check_words(me, fields):
    """Assert that the screen and the export agree with Python's answer to a words link's fields."""
    game = fields.get("game", "boggle")
    expect(me["#game"]).to_have_value(game)
    answer = solve_words(fields["text"], game)
    me.sees(f"{answer.count:,} word")
    if answer.count:
        me.press("Copy or download")
        assert sorted(me.download("Download as text").decode().split()) == sorted(
            found.word for found in answer.words
        )


def check(me):
    """Assert that the screen shows the puzzle in the address, and Python's answer if there is one."""
    me.settles()
    mode, fields = link_of(me)
    expect(me[f"#{mode}-panel"]).to_be_visible()
    expect(box_of(me)).to_have_value(fields.get("text", ""))
    if not fields.get("text", "").strip():
        expect(me[f"#{mode}-empty"]).to_be_visible()
        return
    try:
        (check_maze if mode == "maze" else check_words)(me, fields)
    except PuzzleError:
        expect(me["#summary strong"]).to_be_empty()


@pytest.mark.parametrize(("mode", "seed"), [("maze", 1), ("words", 2)])
def test_random_actions(visit, mode, seed):
    me, chance = visit(f"#{mode}"), random.Random(seed)
    me.settles()
    for action in [enter, *chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=ACTIONS)]:
        before = link_of(me)
        action(me, chance)
        check(me)
        after = link_of(me)
        if action is reload:
            assert after == before
        elif action in (edit, rule, clear) and after != before:
            undo(me, chance)
            assert me.until(lambda before=before: link_of(me) == before)
            redo(me, chance)
            check(me)
            assert link_of(me) == after


def check_document(me, page, pinned):
    """Assert that a page is on show, and that just those of its mazes are solved whose ends are pinned."""
    expect(me.page.get_by_role("combobox", name="Page")).to_have_value(f"Page {page} of 2")
    outcomes = ["Solved" if (page, n) in pinned else "Needs its ends" for n in range(len(CLOSED))]
    me.settles()
    expect(me["#overview button"]).to_contain_text(outcomes)


def test_random_actions_on_a_document(visit):
    me, chance = visit("#maze"), random.Random(3)
    me.upload("#photo-file", "closed.pdf", pdf(*["".join(map(stroked, CLOSED))] * 2), "application/pdf")
    page, pinned, first_tab = 1, set(), None
    actions = ["turn"] * 7 + ["choose"] * 7 + ["pin"] * 4 + ["reset and undo"] * 3 + ["reload", "second tab"]
    check_document(me, page, pinned)
    for action in chance.sample(actions, len(actions)):
        n = chance.randrange(len(CLOSED))
        if action == "turn":
            turn_to(me, page := 3 - page, pages=2)
            me.until(lambda me=me, page=page: me.page.evaluate(SHOWN_PAGE) == page)
        elif action == "choose":
            me["#overview button"].nth(n).click()
        elif action == "pin":
            me.press("Fit")
            for tool, step in (("Start", 0), ("Goal", -1)):
                me.press(tool)
                me.tap(*place_on_route(CLOSED[n], step))
                me.settles()
            pinned.add((page, n))
        elif action == "reset and undo" and any(each == page for each, _ in pinned):
            me["#mend-reset"].evaluate("button => button.click()")
            check_document(me, page, set())
            me.press("Undo")
        elif action in ("reload", "second tab"):
            me.press("Share")  # which answers once all is saved
            expect(me["#toast"]).to_contain_text("cannot hold a picture")
            if action == "reload":
                me.page.reload()
            else:
                first_tab, me = (me, page, {*pinned}), me.another_tab(me.address("kept="))
        check_document(me, page, pinned)
    first_tab[0].page.reload()
    check_document(*first_tab)
