"""The two searches, against the plain solver and on boards with too many paths for it."""

import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk import PuzzleError, WordList, solve_words
from gridwalk.progress import watcher
from gridwalk.words.builtin import builtin
from gridwalk.words.edit import roll
from gridwalk.words.model.games import GAMES
from gridwalk.words.read import read_board
from gridwalk.words.search import all_words, branch_and_bound, dfs, list_driven
from gridwalk.words.search.all_words import search_by_board, search_by_list
from gridwalk.words.search.usage import tile_usage
from gridwalk.words.solve import first_words
from gridwalk.words.wordlists import trie
from tests.unit import plain_words

WALKED = [name for name, game in GAMES.items() if game.aim == "all"]
FACES = [*"aaaabbbtqu", ".", "ab", "aa", "a/t", "b/q", "ab-", "-ba", "-a"]
BONUSES = ["", "", "", ":2l", ":3l", ":2w", ":3w"]
VALUES = ["", "", "", "", "", "=0", "=2", "=9"]


def puzzle(seed, faces=FACES, most=8):
    """A small board, and words of which many lie along it."""
    chance = random.Random(seed)
    rows, cols = chance.choice([(1, 5), (4, 1), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4)])
    cells = [
        chance.choice(faces) + chance.choice(VALUES) + chance.choice(BONUSES) for _ in range(rows * cols)
    ]
    for index in chance.sample(range(1, len(cells)), chance.choice([0, 0, 1, 2])):
        cells[index] = "?" + chance.choice(VALUES) + chance.choice(BONUSES)
    cells[0] = "a"
    words = {"".join(chance.choices("aaaabbtqu", k=chance.randint(1, most))) for _ in range(25)}
    words |= {"a" * length for length in range(1, most)}
    return [cells[start : start + cols] for start in range(0, len(cells), cols)], sorted(words)


def assert_agrees(search, grid, game, entries, moves):
    """Check that `search` gives the brute-force solver's scores, and one of each word's best paths."""
    rules, words = GAMES[game], WordList(entries)
    board = read_board(plain_words.text_of(grid), rules)
    answer = search(board, rules, words, rules.shortest, moves)
    expected = plain_words.solve(grid, game, entries, moves)
    assert answer.scores == {word: score for word, (score, _) in expected.items()}
    assert all(found.path in expected[found.word][1] for found in answer.words)


def one_letter(side, **cells):
    """A square of A's, but for cells named like r0c3."""
    return "\n".join(" ".join(cells.get(f"r{r}c{c}", "a") for c in range(side)) for r in range(side))


def assert_legal(answer, moves=8):
    """Check that each word's path has a different tile for each letter, and steps only to neighbours."""
    for found in answer.words:
        assert len(set(found.path)) == len(found.word)
        steps = {(abs(a - c), abs(b - d)) for (a, b), (c, d) in pairwise(found.path)}
        assert steps <= {(0, 1), (1, 0), (1, 1) if moves == 8 else (0, 1)}


@pytest.mark.parametrize("search", [search_by_board, search_by_list])
@given(
    st.integers(0, 10**6),
    st.sampled_from([*WALKED, *["ruzzle", "word-blitz", "wordament"] * 2]),
    st.sampled_from([4, 8]),
)
def test_each_search_agrees_with_the_plain_solver(search, seed, game, moves):
    grid, words = puzzle(seed, most=6)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dfs, "STEP_BUDGET", 10**9)  # so that it never gives up
        assert_agrees(search, grid, game, words, moves)


@given(st.integers(0, 10**6), st.sampled_from(["boggle", "coggle"]), st.sampled_from([4, 8]), st.booleans())
def test_the_pruning_walker_agrees_with_the_plain_solver(seed, game, moves, is_reset):
    grid, words = puzzle(seed, FACES + [*"abt"] * 4, most=6)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dfs, "STEP_BUDGET", 10**9)
        patch.setattr(all_words, "MAX_UNPRUNED_TILES", 0)
        patch.setattr(trie, "MAX_NODES", 5 if is_reset else 10**9)
        assert_agrees(search_by_board, grid, game, words, moves)


@given(
    st.integers(0, 10**6), st.sampled_from(["boggle", "ruzzle", "wordament"]), st.sampled_from([0, 3, 10**6])
)
def test_clustered_wildcards_are_each_used_once_however_soon_a_key_is_handed_over(seed, game, limit):
    chance = random.Random(seed)
    cells = chance.sample([*"????", *chance.choices([*FACES, "u/q", "b:3w", "a:2l"], k=5)], 8)
    words = sorted({"".join(chance.choices("aabtquz", k=chance.randint(3, 7))) for _ in range(12)})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(list_driven, "MAX_DEAD_ENDS", limit)
        patch.setattr(list_driven, "MAX_LISTED_PATHS", limit)
        assert_agrees(search_by_list, [cells[:4], cells[4:]], game, words, 4 + seed % 2 * 4)


def test_a_large_board_leaves_the_lists_trie_whole():
    words, board = WordList(["cat", "cats", "act"]), "\n".join(["cats" * 15] * 60)
    assert [solve_words(text, words=words).count for text in (board, board, "ca/ts")] == [2, 2, 3]


def test_a_large_board_in_an_alphabet_whose_letters_share_bits():
    letters = [chr(0x4E00 + rank) for rank in range(60)]
    words = [letters[0] + letter + letter for letter in letters[1:]]
    rows = [letters[0] * 60, *["".join(letters)] * 2] * 20
    assert set(solve_words("\n".join(rows), words=WordList(words)).scores) == set(words)


def test_first_words_are_some_of_the_whole_answers_and_only_for_a_slow_board():
    rules, words = GAMES["boggle"], builtin("en")
    assert first_words(read_board("?ers/latg/sine/ters", rules), rules, words) is None
    for text in "?a?/xtx/zzz", "\n".join(["stare" + "x" * 20] * 24 + ["x" * 22 + "zoo"]):
        first, whole = first_words(read_board(text, rules), rules, words), solve_words(text)
        assert first.count
        assert first.scores.items() < whole.scores.items()
        assert_legal(first)


@pytest.mark.parametrize(
    "limits", [{"MAX_FIRST_STEPS": -99}, {"MAX_FIRST_STEPS": -99, "MAX_BOUNDED_LETTERS": 0}]
)
@given(st.integers(0, 10**6), st.sampled_from(["ruzzle", "word-blitz", "wordament", "coggle"]), st.booleans())
def test_the_later_attempts_lose_no_path(limits, seed, game, runs):
    grid, words = puzzle(seed, [*"aaaaab."] if runs else FACES, most=6)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(list_driven, "MAX_TRACEBACK_LETTERS", 0)  # so that every key goes to branch and bound
        for name, value in limits.items():
            patch.setattr(branch_and_bound, name, value)
        assert_agrees(search_by_list, grid, game, words, 4 + seed % 2 * 4)


def test_the_searches_agree_on_a_real_board():
    rules, words = GAMES["ruzzle"], builtin("en")
    board = read_board("S:2W T A R:3L\nE ? N E\nD:2L I:3W L O", rules)
    assert (
        search_by_board(board, rules, words, 2, 8).scores == search_by_list(board, rules, words, 2, 8).scores
    )


def test_paths_are_row_then_column_on_a_board_that_is_not_square():
    (found,) = solve_words("xxcx\nxxat", words=WordList(["cat"])).words
    assert found.path == [(0, 2), (1, 2), (1, 3)]


def test_a_word_may_end_on_a_tile_with_no_free_neighbour():
    assert solve_words("st\nra", words=WordList(["star", "stars"])).scores == {"star": 1}


@pytest.mark.parametrize("moves", [4, 8])
def test_runs_up_to_the_whole_board_are_found_and_longer_ones_are_not(moves):
    words = WordList("a" * length for length in (10, 20, 143, 144, 145, 500))
    answer = solve_words(one_letter(12), words=words, moves=moves)
    assert [len(found.word) for found in answer.words] == [144, 143, 20, 10]
    assert_legal(answer, moves)


def test_a_run_that_the_boards_shape_forbids_is_not_found():
    words = WordList("a" * length for length in (47, 48, 49, 72, 73))
    halves = one_letter(12, **{f"r{row}c6": "." for row in range(12)})
    assert solve_words(halves, words=words).count == 4
    notched = one_letter(7, r0c1=".")  # 25 tiles of one colour, 23 of the other
    assert [len(found.word) for found in solve_words(notched, words=words, moves=4).words] == [47]


def test_runs_that_end_in_another_letter():
    there = ["a" * 20 + "b", "a" * 143 + "b", "a" * 30 + "b" + "a" * 30]
    words = WordList([*there, "a" * 20 + "c", "a" * 20 + "bb", "a" * 144 + "b"])
    answer = solve_words(one_letter(12, r11c11="b"), words=words)
    assert set(answer.scores) == set(there)
    assert_legal(answer)


def test_a_run_needs_one_patch_of_its_letter():
    halves = one_letter(12, **{f"r{row}c6": "b" for row in range(12)})
    there = ["a" * 72 + "b", "b" + "a" * 72, "a" * 60 + "b" + "a" * 72]
    answer = solve_words(halves, words=WordList([*there, "a" * 73 + "b", "b" + "a" * 73]))
    assert set(answer.scores) == set(there)


def test_a_run_takes_as_many_evenly_spaced_bonuses_as_it_has_steps_for():
    board = one_letter(12, **{f"r{row}c{col}": "a:2w" for row in (0, 3, 6, 9) for col in (0, 3, 6, 9)})
    assert solve_words(board, "ruzzle", WordList(["a" * 24])).score == 24 * 2**8 + 5 * 20


def test_a_run_collects_the_bonuses_that_it_can_reach():
    board = one_letter(12, r0c0="a:3w", r11c11="a:2w", r0c11="a:3l")
    answer = solve_words(board, "ruzzle", WordList("a" * length for length in (11, 12, 22, 23, 144)))
    points = {len(found.word): found.score - 5 * (len(found.word) - 4) for found in answer.words}
    assert points == {11: 11 * 3, 12: 12 * 6, 22: 22 * 6, 23: 25 * 6, 144: 146 * 6}
    assert_legal(answer)


def test_a_word_whose_best_path_cannot_be_proved_is_refused(monkeypatch):
    monkeypatch.setattr(branch_and_bound, "MAX_PRUNER_WORK", 0)
    monkeypatch.setattr(branch_and_bound, "MAX_LAST_STEPS", 10)
    bonuses = {f"r{row}c{(row * 5) % 12}": "a:2w" for row in range(12)}
    with pytest.raises(PuzzleError, match=r"too many paths might spell a{25} "):
        solve_words(one_letter(12, **bonuses), "ruzzle", WordList(["a" * 25]))


def test_a_word_far_longer_than_the_recursion_limit():
    (found,) = solve_words("\n".join(["a" * 40] * 40), words=WordList(["a" * 1600])).words
    assert len(set(found.path)) == 1600


def test_the_largest_board_reports_progress():
    reports = []
    token = watcher.set(lambda stage, done: reports.append(done))
    board = "\n".join(["x" * 100] * 99 + ["x" * 97 + "cat"])
    (found,) = solve_words(board, words=WordList(["cat", "act"])).words
    watcher.reset(token)
    assert found.path == [(99, 97), (99, 98), (99, 99)]
    assert reports
    assert all(0 <= done <= 1 for done in reports)


def test_the_trie_stays_bounded_and_answers_do_not_change(monkeypatch):
    words = builtin("en")
    boards = [roll(GAMES["boggle"], None, seed) for seed in range(20)]
    expected = [solve_words(board, words=words).words for board in boards]
    monkeypatch.setattr(trie, "MAX_NODES", 500)
    for board, found in zip(boards, expected, strict=True):
        assert solve_words(board, words=words).words == found
        assert words.trie.size < 3000


def test_usage_counts_every_path_even_late_in_a_long_walk():
    text = "ligdr/manes/ietil/dsrac/sepes/ligdr/manes/xxxxx/xxxxx/zoxxx/oxxxx/oxxxx"
    answer = solve_words(text)
    starts, uses = tile_usage(answer, read_board(text, GAMES["boggle"]), builtin("en"), 8)
    zoo = [found.word for found in answer.words].index("zoo")
    assert [tile for tile, places in enumerate(starts) if zoo in places] == [45]
    assert [tile for tile, places in enumerate(uses) if zoo in places] == [45, 46, 50, 55]


@pytest.mark.parametrize(
    "limits",
    [{}, {"STEP_BUDGET": 1, "MAX_STEPS_PER_WORD": 0, "MAX_STEPS_PER_START": 0, "MIN_COUNTED_DEPTH": 0}],
)
@given(st.integers(0, 10**6), st.sampled_from([4, 8]), st.booleans(), st.sampled_from([100, -99]))
def test_usage_agrees_with_the_plain_solver(limits, seed, moves, runs, first_steps):
    grid, entries = puzzle(seed, [*"aaaaab."] if runs else FACES, most=6)
    text, words = plain_words.text_of(grid), WordList(entries)
    answer = solve_words(text, words=words, moves=moves)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(branch_and_bound, "MAX_FIRST_STEPS", first_steps)
        for name, value in limits.items():
            patch.setattr(dfs, name, value)
        starts, uses = tile_usage(answer, read_board(text, GAMES["boggle"]), words, moves)
    paths = [list(plain_words.walks(grid, "boggle", moves, found.word)) for found in answer.words]
    cells = [(row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
    for places, part in ((starts, slice(1)), (uses, slice(None))):
        trodden = [{cell for path in ways for cell, _ in path[part]} for ways in paths]
        assert places == [[place for place, own in enumerate(trodden) if cell in own] for cell in cells]


def test_usage_is_exact_on_a_board_with_too_many_paths_to_walk():
    text = "ssttes/eeeste/tttsst/stsese/seests/teeese"
    starts, uses = tile_usage(solve_words(text), read_board(text, GAMES["boggle"]), builtin("en"), 8)
    assert (len(starts[5 * 6]), len(uses[5 * 6])) == (15, 22)


def test_usage_of_long_runs():
    text, words = one_letter(12, r0c0="b"), WordList(["a" * 143, "a" * 5 + "b", "b" + "a" * 30])
    starts, uses = tile_usage(solve_words(text, words=words), read_board(text, GAMES["boggle"]), words, 8)
    assert (starts[0], starts[1], starts[143]) == ([1], [0, 2], [0])
    assert (uses[0], uses[5 * 12 + 5], uses[6 * 12 + 6], uses[143]) == ([1, 2], [0, 1, 2], [0, 1], [0, 1])
