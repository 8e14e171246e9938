"""Whatever a visitor does, in whatever order, the screen, the link and the export agree with Python."""

import json
import random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from gridwalk import PuzzleError, solve_words
from gridwalk.maze.examples import KEYS, PORTALS
from gridwalk.page import maze as maze_page
from tests.e2e.puzzles import RING, ROOMS

ACTIONS = 60
MAZES = [RING, ROOMS, "S...\n.#..\n....\n...E", KEYS, PORTALS]
BOARDS = ["catsrendlopestab", "tea/sno/rid", "stre anil depo xmch"]
BLANK_MAZE = {"roles": {}, "contest": None, "n": 0, "start": None, "goal": None, "edits": {}}


def link_of(me):
    """The solver and the fields that the address names."""
    solver, _, query = me.page.url.partition("#")[2].partition("?")
    return solver, dict(parse_qsl(query))


def in_maze(me):
    return link_of(me)[0] == "maze"


def box_of(me):
    return me.maze if in_maze(me) else me.letters


def enter(me, chance):
    if in_maze(me):
        me.paste(chance.choice(MAZES))
    else:
        me.letters.fill(chance.choice(BOARDS))


def retype(me, chance):
    box_of(me).press("Control+End")
    for key in ("ArrowLeft", "Backspace", chance.choice("#." if in_maze(me) else "aest")):
        me.page.keyboard.press(key)


def edit(me, chance):
    if not in_maze(me):
        me["#game"].select_option(chance.choice(["boggle", "word-hunt", "ruzzle"]))
    elif me.canvas.is_visible():
        me.press(chance.choice(["Wall", "Erase", "Start", "Goal", "Via"]))
        me.drag(*[(chance.uniform(0, 3), chance.uniform(0, 2)) for _ in range(2)])


def rule(me, chance):
    if in_maze(me) and me["#rules"].is_visible():
        me["#rules"].evaluate("panel => panel.open = true")
        me[chance.choice(["#turn", "#breaks"])].fill(chance.choice(["", "1", "2"]))
        me.page.keyboard.press("Tab")


def clear(me, chance):
    me.press("Clear")


def undo(me, chance):
    me.page.keyboard.press("Control+z")


def redo(me, chance):
    me.page.keyboard.press("Control+Shift+z")


def back(me, chance):
    if me.page.evaluate("navigation.canGoBack"):
        me.page.go_back()


def forward(me, chance):
    if me.page.evaluate("navigation.canGoForward"):
        me.page.go_forward()


def reload(me, chance):
    me.page.reload()


def switch(me, chance):
    me.switch("Words" if in_maze(me) else "Maze")


WEIGHTS = {
    enter: 5,
    retype: 3,
    edit: 8,
    rule: 3,
    clear: 1,
    undo: 5,
    redo: 3,
    back: 4,
    forward: 2,
    reload: 1,
    switch: 3,
}


def check_maze(me, fields):
    given = {name: json.loads(value) for name, value in fields.items() if name != "text"}
    puzzle, python = BLANK_MAZE | {"moves": ""} | given, maze_page.Solver()
    python.open_text(fields["text"])
    answer = python.solve(puzzle)
    expect(me["#reading"]).to_have_text(answer["sentence"])
    me.sees("No route" if answer["steps"] is None else rf"{answer['steps']} step")
    exported = python.export(puzzle, "text")
    me.until(lambda: me["#route-text"].text_content() == exported)
    assert me.download("Download").decode() == exported


def check_words(me, fields):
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
    me.settles()
    solver, fields = link_of(me)
    expect(me[f"#{solver}-panel"]).to_be_visible()
    expect(box_of(me)).to_have_value(fields.get("text", ""))
    if not fields.get("text", "").strip():
        expect(me[f"#{solver}-empty"]).to_be_visible()
        return
    try:
        (check_maze if solver == "maze" else check_words)(me, fields)
    except PuzzleError:
        expect(me["#summary strong"]).to_be_empty()


@pytest.mark.parametrize(("solver", "seed"), [("maze", 1), ("words", 2)])
def test_random_actions(visit, solver, seed):
    me, chance = visit(f"#{solver}"), random.Random(seed)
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
