from itertools import pairwise
from math import comb

import pytest

from gridwalk.maze.examples import rule_examples
from gridwalk.maze.rules.combined import SETTINGS
from tests.unit.test_page import MAZE, ask, opened

RING = "#######\n#S...E#\n#.###.#\n#.....#\n#######"


def solved(text, op="maze.solve", **state):
    """The reply for a text, where `state` has fields of the puzzle and settings of rules."""
    rules = {name: value for name, value in state.items() if name in SETTINGS}
    return ask(opened("maze.open_text", text), op, puzzle=MAZE | state | {"rules": rules})


def places(line):
    return [list(place) for place in zip(line[::2], line[1::2], strict=True)]


@pytest.mark.parametrize("title", rule_examples())
def test_a_line_runs_between_neighbours_except_where_it_leaps(title):
    session = opened("maze.open_text", rule_examples()[title])
    answer = ask(session, "maze.solve", puzzle=MAZE)
    for drawn in (answer["scene"], ask(session, "maze.record", puzzle=MAZE, method="dfs")):
        points = places(drawn["line"])
        gaps = [abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise(points)]
        assert [at for at, gap in enumerate(gaps, 1) if gap != 1] == drawn["leaps"]
    if story := answer["scene"].get("story"):
        points = places(answer["scene"]["line"])
        assert (len(story["stepEnds"]), story["stepEnds"][-1]) == (answer["steps"] + 1, len(points) - 1)
        assert [points[each["point"]] for each in story["events"]] == [e["place"] for e in story["events"]]


def test_a_maze_with_no_rules_sends_none():
    assert {"rules", "story"}.isdisjoint(solved(RING, turn=0, waypoints=[], facing="")["scene"])


def test_a_setting_replaces_the_texts_own():
    text = RING + "\nturn = 5\nfacing = S"
    costs = [solved(text, **state)["cost"] for state in ({}, {"turn": 1}, {"facing": ""})]
    assert costs == [9, 5, 4]


def test_settings_hold_for_every_maze_and_waypoints_for_the_one_on_show():
    answer = solved(f"{RING}\n\n{RING}", turn=1, facing="N", waypoints=[[3, 3]])
    assert [(each["steps"], each["cost"]) for each in answer["all"]] == [(8, 12), (4, 5)]


@pytest.mark.parametrize(
    "text",
    [
        "S..#.\n.#...\n...#.\n\n.#...\n...#.\n.#..E",
        "S.0..\n.....\n0...E\n...0.",
        "11111\n1PE01\n100C1\n11111",
    ],
)
def test_an_offers_changes_give_its_answer(text):
    others = solved(text)["others"]
    assert others
    for other in others:
        assert solved(text, **other["changes"])["steps"] == other["steps"]


def test_a_route_that_ends_on_its_last_key_shows_no_goal():
    scene = solved("#########\n#b.A.@.a#\n#########")["scene"]
    assert (scene["goals"], scene["rules"]["openEnded"]) == ([], True)
    signs = [(sign["shape"], sign["label"]) for sign in scene["rules"]["signs"]]
    assert signs == [("door", "A"), ("key", "a"), ("key", "b")]


@pytest.mark.parametrize(("side", "count"), [(12, f"{comb(22, 11):,}"), (51, "about 1.0 × 10²⁹")])
def test_routes_are_counted_in_words(side, count):
    field = "\n".join(["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "E"])
    assert solved(field, "maze.routes") == {"count": count, "squares": bytes([1] * side**2)}


def test_storeys_go_by_the_names_that_the_text_gives_them():
    session = opened("maze.open_text", "Level 1\nS.#\n###\n\nLevel 2\n#.E\n###")
    scene = ask(session, "maze.solve", puzzle=MAZE | {"rules": {"levels": True}})["scene"]
    assert scene["rules"]["storeyNames"] == ["Level 1", "Level 2"]
