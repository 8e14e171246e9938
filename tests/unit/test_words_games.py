"""Scores, options, checking a word, and exports."""

import pytest

from gridwalk import PuzzleError, WordList, score_words, solve_words
from gridwalk.words.builtin import builtin
from gridwalk.words.model.answer import as_csv, as_text
from gridwalk.words.model.games import GAMES
from gridwalk.words.read import read_board
from gridwalk.words.verdicts import check_word

RUNS = WordList("abcdefghij"[:length] for length in range(1, 11))


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        ("boggle", [1, 1, 2, 3, 5, 11, 11, 11]),
        ("big-boggle", [1, 2, 3, 5, 11, 11, 11]),
        ("super-big-boggle", [1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", [100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
        ("squaredle", [1] * 7),
        ("ruzzle", [5, 9, 11, 17, 26, 34, 43, 49, 64]),
        ("word-blitz", [7, 11, 15, 19, 25, 30, 37, 40, 51]),
        ("wordament", [10, 13, 21, 38, 46, 67, 72, 97]),
        ("coggle", [1] * 10),
    ],
)
def test_scores_from_the_shortest_word_up(game, scores):
    answer = solve_words("abcde\njihgf", game, RUNS)
    assert [found.score for found in reversed(answer.words)] == scores
    assert (answer.count, answer.score) == (len(scores), sum(scores))


def test_q_is_qu_only_in_boggle():
    words = WordList(["qat", "quat", "taq"])
    assert solve_words("qa\nxt", "boggle", words).scores == {"quat": 1}
    assert solve_words("qa\nxt", "word-hunt", words).scores == {"qat": 100, "taq": 100}


def test_a_word_scores_by_its_best_path():
    answer = solve_words("T C:3L T:DW\nX A S", "ruzzle", WordList(["cat"]))
    assert (answer.score, answer.words[0].path) == (28, [(0, 1), (1, 1), (0, 2)])


@pytest.mark.parametrize(
    ("game", "board", "score", "shown"),
    [
        ("wordament", "C AT=6\nX X", 9, [3, 6, 9, 9]),
        ("wordament", "CA- T\n-AT X/Y", 14, [12, 2, 12, 20]),
        ("ruzzle", "C=2:3L A=0\nT=5:2W .", 22, [2, 0, 5, None]),
        ("word-blitz", "C=9:3L A:2L\nT:2W ?", 28, [9, 2, 1, 0]),
        ("boggle", "C=9 A\nT:2W X", 1, [None] * 4),
    ],
)
def test_tile_values(game, board, score, shown):
    assert solve_words(board, game, WordList(["cat"])).score == score
    assert [GAMES[game].written_on(tile) for tile in read_board(board, GAMES[game]).tiles] == shown


def test_an_export_holds_the_chosen_words_in_their_order():
    answer = solve_words("yes\nxat", words=WordList(["tea", "seat", "yeast"]))
    assert as_text(answer, [2, 0]) == "tea\nyeast\n"
    assert [line.split(",")[0] for line in as_csv(answer, [1]).splitlines()] == ["word", "seat"]


def test_order_is_score_then_length_then_alphabet():
    words = WordList(["tea", "ate", "seat", "east", "yeast"])
    assert as_text(solve_words("yes\nxat", words=words)).split() == ["yeast", "east", "seat", "ate", "tea"]


def test_familiar_words_come_first_among_equal_scores():
    answer, english = solve_words("snrt/oiel/eqtt/rsat"), builtin("en")
    ranks = [(f.score, f.common, len(f.word), english.frequency_of(f.word)) for f in answer.words]
    assert ranks == sorted(ranks, reverse=True)
    assert as_text(solve_words("ea\nxt", "word-hunt")).split()[:3] == ["eat", "tax", "tea"]


def test_shortest_and_moves():
    words = WordList(["at", "cat", "act"])
    assert set(solve_words("ca\nxt", words=words, shortest=2).scores) == {"at", "cat", "act"}
    assert set(solve_words("ca\nxt", words=words, moves=4).scores) == {"cat"}


def test_common_only():
    every = {found.word: found.common for found in solve_words("ca\nxt").words}
    assert (every["cat"], every["tax"]) == (True, True)
    assert not solve_words("qa\nxt", "word-hunt").words[-1].common
    assert set(solve_words("qa\nxt", "word-hunt", common_only=True).scores) == {"tax"}
    assert solve_words("qa\nxt", "word-hunt", WordList(["qat"]), common_only=True).count == 1


@pytest.mark.parametrize("options", [{"game": "chess"}, {"moves": 6}, {"shortest": 0}, {"words": "cat"}])
def test_bad_options_are_refused(options):
    with pytest.raises(PuzzleError):
        solve_words("ca\nxt", **options)


@pytest.mark.parametrize(
    ("word", "found", "message"),
    [
        (" TAX ", True, "“tax” is here, for 100 points."),
        ("at", False, "“at” is too short: words need 3 or more letters."),
        ("xta", False, "“xta” is not in the word list."),
        ("t*x", False, "“t*x” is not in the word list."),
        ("tat", False, "“tat” is in the list, but cannot be walked on this board."),
        ("qat", False, "“qat” is on the board, but it is rare, and rare words are hidden."),
    ],
)
def test_checking_a_word(word, found, message):
    game = GAMES["word-hunt"]
    verdict = check_word(word, read_board("qa\nxt", game), game, builtin("en"), common_only=True)
    assert (verdict.found, verdict.message) == (found, message)


def test_a_checked_word_has_the_lists_spelling_and_its_path():
    game = GAMES["boggle"]
    verdict = check_word("MERE", read_board("me\ner", game), game, WordList(["mère"]), moves=4)
    assert verdict.word == "mère"
    assert verdict.match.path[::2] == [(0, 0), (1, 1)]


def test_csv_holds_no_formula():
    answer = solve_words("?a\nxt", words=WordList(["cat", "=at", "+at", "-at", "@at"]))
    assert as_csv(answer) == "word,score,common,path\ncat,1,yes,r1c1 r1c2 r2c2\n"


def test_a_round_counts_each_word_once():
    checked = score_words("yes\nxat", "1. Yeast\n2. “tea”, TEA; at zebra", "word-hunt")
    assert [(each.word, each.found) for each in checked.verdicts] == [
        ("yeast", True),
        ("tea", True),
        ("tea", False),
        ("at", False),
        ("zebra", False),
    ]
    assert "already counted" in checked.verdicts[2].message
    assert (checked.counted, checked.score, checked.message) == (
        2,
        900,
        "2 of 5 words count, for 900 points.",
    )
    with pytest.raises(PuzzleError, match="too many words"):
        score_words("yes\nxat", ["tea"] * 2001)


def test_a_verdict_follows_the_games_way_of_moving():
    assert [each.found for each in score_words("cax\nxtx\ndog", "cat dog", "word-search").verdicts] == [
        False,
        True,
    ]


def test_a_typed_word_keeps_its_own_accents():
    typed = ["ÉLÈVE", "élevé", "eleve"]
    verdicts = [score_words("ele/xev/xxx", word, words=builtin("fr")).verdicts[0] for word in typed]
    assert [each.match.word for each in verdicts] == ["élève", "élevé", "élevé"]
    assert ["the list has “élevé”" in each.message for each in verdicts] == [True, False, False]
