import json
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.page import Session
from gridwalk.progress import report

BOARD = {"game": "coggle", "shape": "", "common": False, "shortest": 0, "moves": 8}
BOARD |= {"gameBy": "", "keep": [], "skip": [], "listed": "", "listedAs": "", "accents": "auto"}
MAZE = {"roles": {}, "contest": None, "moves": "", "n": 0, "start": None, "goal": None, "edits": {}}


def ask(session, op, payload=None, **args):
    text, buffers = session.handle(op, json.dumps(args), payload)
    reply = json.loads(text, object_hook=lambda item: buffers[item["$buffer"]] if "$buffer" in item else item)
    return reply.get("result", reply)


def opened(op, payload, **args):
    session = Session(lambda stage, done: None)
    ask(session, op, payload, **args)
    return session


def paths(word, letters, path=()):
    """Every way to spell a word on a 3×3 board, by trying them all."""
    if len(path) == len(word):
        yield path
        return
    for tile in range(9):
        near = (
            not path
            or max(abs(a - b) for a, b in zip(divmod(tile, 3), divmod(path[-1], 3), strict=True)) == 1
        )
        if near and tile not in path and letters[tile] == word[len(path)]:
            yield from paths(word, letters, (*path, tile))


@given(st.text("abc", min_size=9, max_size=9), st.sets(st.text("abc", min_size=1, max_size=5), min_size=1))
def test_a_tile_counts_the_words_of_every_path_through_it(letters, words):
    session, puzzle = opened("words.read_list", "\n".join(sorted(words))), BOARD | {"text": letters}
    found = ask(session, "words.solve", puzzle=puzzle)["found"]["words"]
    tiles = ask(session, "words.by_tile", puzzle=puzzle)
    for tile in range(9):
        assert tiles["starts"][tile] == [
            n for n, w in enumerate(found) if any(p[0] == tile for p in paths(w, letters))
        ]
        assert tiles["uses"][tile] == [
            n for n, w in enumerate(found) if any(tile in p for p in paths(w, letters))
        ]


def test_a_new_list_changes_the_answer_to_the_same_board():
    session, puzzle = opened("words.read_list", "mère"), BOARD | {"text": "me\nre"}
    found = ask(session, "words.solve", puzzle=puzzle)["found"]
    assert (found["words"], found["keys"]) == (["mère"], ["mere"])
    ask(session, "words.read_list", "re")
    assert ask(session, "words.export", puzzle=puzzle, form="text") == "re\n"


def test_bad_input_is_an_error_and_a_half_typed_board_is_not():
    session = opened("words.read_list", "cat")
    assert ask(session, "words.solve", puzzle=BOARD | {"text": "abcde"})["found"] is None
    assert "row 2" in ask(session, "words.solve", puzzle=BOARD | {"text": "abc\nd\nefg"})["error"]


def test_a_scene_holds_flat_buffers_and_the_middles_of_cells():
    scene = ask(opened("maze.open_text", "S.#\n#.E"), "maze.solve", puzzle=MAZE)["scene"]
    assert scene["grid"]["squares"] == bytes([1, 1, 0, 0, 1, 1])
    assert scene["line"] == array("f", [0.5, 0.5, 1.5, 0.5, 1.5, 1.5, 2.5, 1.5])
    assert (scene["starts"], scene["goals"], scene["reached"]) == ([[0.5, 0.5]], [[2.5, 1.5]], None)


def test_goals_side_by_side_show_as_one():
    session = opened("maze.open_text", "##########\n#E...S.EE#\n##########")
    assert ask(session, "maze.solve", puzzle=MAZE)["scene"]["goals"] == [[7.5, 1.5], [1.5, 1.5]]


def test_edits_belong_to_the_maze_on_show():
    session = opened("maze.open_text", "#####\n#S.E#\n#####\n\n######\n#S..E#\n######")
    answer = ask(session, "maze.solve", puzzle=MAZE | {"n": 1, "edits": {"9": 0}})
    assert [each["steps"] for each in answer["all"]] == [2, None]
    assert answer["scene"]["closest"] == [2.5, 1.5]


@pytest.mark.parametrize(
    ("changes", "steps"),
    [({"edits": {"9": 0}}, None), ({"goal": [1, 2]}, 1), ({"goal": [1, 2], "waypoints": [[1, 3]]}, 3)],
)
def test_a_maze_that_is_not_on_show_keeps_its_changes(changes, steps):
    session = opened("maze.open_text", "#####\n#S.E#\n#####\n\n######\n#S..E#\n######")
    answer = ask(session, "maze.solve", puzzle=MAZE | {"otherMazes": {"1": changes}})
    assert [each["steps"] for each in answer["all"]] == [2, steps]


def test_progress_is_passed_on_during_a_request_only():
    told = []
    session = Session(lambda stage, done: told.append(stage))
    ask(session, "words.read_list", "cat")
    report("Later", 0.5)
    assert set(told) == {"Reading the word list"}
