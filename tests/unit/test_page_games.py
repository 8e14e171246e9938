import pytest

from tests.unit.test_page import BOARD, ask, opened

GRID = "CATS\nOXYZ\nWQIG\nDOGP"
SEARCH = BOARD | {"game": "word-search", "accents": "auto", "listed": "", "text": GRID}
STRANDS = BOARD | {"game": "strands", "count": 0, "locked": [], "struck": [], "cover": 0}


@pytest.fixture
def session():
    return opened("words.read_list", "cats\ncast\ndogs\ngods")


def test_a_key_has_places_and_near_misses_as_tiles(session):
    puzzle = SEARCH | {"listed": "cow, dogs", "shape": "5x5"}
    key = ask(session, "words.solve", puzzle=puzzle)["key"]
    assert key["lines"] == [[{"path": [0, 4, 8], "direction": "down"}]]
    assert [(each["path"], each["wrong"]) for each in key["missing"]] == [([12, 13, 14, 15], [15])]


def test_a_listed_phrase_is_checked_whole(session):
    round_ = ask(session, "words.check", puzzle=SEARCH | {"listed": "cat's"}, text="Cat s")
    assert [(verdict["key"], verdict["found"]) for verdict in round_["verdicts"]] == [("cats", True)]


def test_covers_are_shown_by_rank_with_their_locks(session):
    puzzle = STRANDS | {"text": "CADO\nTSGS", "locked": ["Do gs"]}
    replies = [ask(session, "words.solve", puzzle=puzzle | {"cover": rank}) for rank in (0, 99)]
    for reply in replies:
        assert dict(zip(reply["found"]["keys"], reply["cover"]["locks"], strict=True))["dogs"] == "Do gs"
    assert [reply["cover"]["rank"] for reply in replies] == [0, replies[0]["cover"]["among"] - 1]
    assert replies[0]["found"]["keys"] != replies[1]["found"]["keys"]
