"""Strands: against a search of every cover on small boards, and on a whole puzzle."""

import random
from itertools import combinations, pairwise, permutations
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk import PuzzleError, Strands, WordList, solve_strands, solve_words
from gridwalk.words.model.games import GAMES
from gridwalk.words.read import read_board
from gridwalk.words.strands import costs
from gridwalk.words.strands.answer import cover_as_text
from tests.unit import plain_words

PUZZLE = "RUIOWL\nFTBNAL\nEROANE\nGABACM\nNYEHON\nRRPRGP\nYAAHAE\nAPCAEP"
THEME = ["fruit bowl", "cherry", "banana", "orange", "lemon", "grape", "peach", "papaya"]


def corners(path):
    """The middle of each diagonal step, doubled."""
    return [(a + c, b + d) for (a, b), (c, d) in pairwise(path) if a != c and b != d]


def touching(one, other):
    """Whether two cells are neighbours, diagonally too."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def crossing(paths):
    """Whether any two diagonal steps of these paths cross."""
    passed = [corner for path in paths for corner in corners(path)]
    return len(set(passed)) < len(passed)


def spans(path, rows, cols):
    """Whether a path touches two opposite sides of a board of this size."""
    return {0, rows - 1} <= {row for row, _ in path} or {0, cols - 1} <= {col for _, col in path}


def exact_covers(placed, free):
    """Every set of placed words that uses the free cells."""
    if not free:
        yield []
    for word, path in placed if free else ():
        if min(free) in path and free >= set(path):
            yield from ([(word, path), *rest] for rest in exact_covers(placed, free - set(path)))


def plain_covers(grid, entries, count, struck):
    """The least cost of each set of words that is a cover with a spangram."""
    rows, cols, words = len(grid), len(grid[0]), WordList(entries)
    walks = [(word, path) for word in entries for path in plain_words.walks(grid, "strands", 8, word)]
    placed = [(word, path) for word, walk in walks if not crossing([path := [cell for cell, _ in walk]])]

    def alone(word):
        places = {frozenset(path) for other, path in placed if other == word}
        return inf if len(word) < 4 or word in struck else costs.theme_cost(word, words, len(places) > 1)

    best = {}
    for cover in exact_covers(placed, {(row, col) for row in range(rows) for col in range(cols)}):
        for chain in (each for size in costs.PHRASE_COSTS for each in permutations(cover, size)):
            parts, path = [word for word, _ in chain], [cell for _, its in chain for cell in its]
            others = [each for each in cover if each not in chain]
            themed = [word for word, _ in others]
            keys = frozenset(["".join(parts), *themed])
            if not all(touching(*step) for step in pairwise(path)) or not spans(path, rows, cols):
                continue
            if crossing([path, *(its for _, its in others)]) or len(keys) <= len(others) or keys & struck:
                continue
            cost = sum(costs.part_cost(word, words) for word in parts) if parts[1:] else alone(parts[0])
            cost += sum(map(alone, themed)) + costs.phrase_cost(parts)
            cost += costs.MISCOUNT_COST * abs(len(keys) - (count or len(keys)))
            for (row, col), more in ((path[0], costs.INNER_START_COST), (path[-1], costs.INNER_END_COST)):
                cost += more * (0 < row < rows - 1 and 0 < col < cols - 1)
            best[keys] = min(cost, best.get(keys, inf))
    return {keys: cost for keys, cost in best.items() if cost < inf}


def small_puzzle(seed):
    """A board, and words along it of which some cover it."""
    chance = random.Random(seed)
    rows, cols = chance.choice([(3, 3), (3, 4), (4, 3), (2, 5)])
    grid = [chance.choices("abcdfghk", k=cols) for _ in range(rows)]
    snake = "".join("".join(row[:: -1 if at % 2 else 1]) for at, row in enumerate(grid))
    cut = chance.choice([4, 5])
    entries = {snake[:cut], snake[cut : cut + 4], snake[cut + 4 :], snake[cut:], snake[cut:][::-1]}
    for _ in range(16):
        path = [(chance.randrange(rows), chance.randrange(cols))]
        for _ in range(chance.randint(2, 5)):
            free = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in path]
            path += chance.sample(near, 1) if (near := [c for c in free if touching(c, path[-1])]) else []
        entries.add("".join(grid[row][col] for row, col in path))
    return grid, sorted(word for word in entries if len(word) > 2)


def assert_legal(cover, text):
    """Check that a cover's paths spell its words on the board in `text`, and keep the rules of Strands."""
    grid = text.lower().split()
    paths = [found.path for found in cover.words]
    assert ["".join(grid[row][col] for row, col in path) for path in paths] == cover.keys
    assert all(touching(*step) for path in paths for step in pairwise(path))
    cells = [*cover.unused, *(cell for path in paths for cell in path)]
    assert sorted(cells) == [(row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
    assert not crossing(paths)
    assert not cover.spangram or spans(cover.spangram.path, len(grid), len(grid[0]))


@given(st.integers(0, 10**6), st.sampled_from([None, 1, 2, 3]), st.booleans())
def test_the_covers_are_the_cheapest_of_all(seed, count, strike):
    grid, entries = small_puzzle(seed)
    text, struck = "\n".join(map("".join, grid)), set(entries[:2] * strike)
    expected = plain_covers(grid, entries, count, struck)
    covers = solve_strands(text, WordList(entries), count=count, struck=struck).covers
    for cover in covers:
        assert_legal(cover, text)
    found = [expected[frozenset(cover.keys)] for cover in covers if cover.spangram and not cover.unused]
    assert found == pytest.approx(sorted(expected.values())[: len(found)])
    assert found or not expected


def test_a_whole_puzzle_with_a_phrase_for_its_spangram():
    answer = solve_strands(PUZZLE, count=8)
    assert sorted(found.word for found in answer.words) == sorted(THEME)
    assert answer.spangram == answer.words[0]
    assert (answer.spangram.word, answer.keys[0]) == ("fruit bowl", "fruitbowl")
    assert len(answer.notes) == 1
    assert "guess" in answer.notes[0]
    assert all(set(one.keys) != set(other.keys) for one, other in combinations(answer.covers, 2))
    for cover in answer.covers:
        assert_legal(cover, PUZZLE)


def test_one_run_of_letters_fills_the_board():
    run = PUZZLE.replace("\n", "")
    answer = solve_words(run, "strands")
    assert isinstance(answer, Strands)
    assert (answer.board.rows, answer.board.cols) == (8, 6)
    assert "lemon" in answer.scores
    typed = read_board(run[:36], GAMES["strands"], typing=True)
    assert (typed.rows, typed.cols, typed.complete) == (8, 6, False)


def test_a_struck_word_gives_way_to_the_next_likeliest():
    answer = solve_strands(PUZZLE, count=8, struck=["Fruit Bowl", "cherry"])
    assert not any({"fruitbowl", "cherry"} & set(cover.keys) for cover in answer.covers)


def test_a_locked_word_need_be_in_no_list():
    text = PUZZLE.replace("RUIOWL", "RUIOWX").replace("FTBNAL", "FTBNAZ")
    answer = solve_strands(text, count=8, locked="Zemon, fruit bowx")
    assert sorted(found.word for found in answer.words) == sorted(
        {*THEME[1:], "zemon", "fruit bowx"} - {"lemon"}
    )
    assert all({"zemon", "fruitbowx"} <= set(cover.keys) for cover in answer.covers)
    assert answer.spangram.word == "fruit bowx"


@pytest.mark.parametrize(
    ("locked", "partial"),
    [
        ("herr", ["herr"]),
        ("fruit bow", ["fruit bow"]),
        ("lemon, range, peach", ["range"]),
        ("cherry, fruit bowl", []),
    ],
)
def test_a_lock_that_is_part_of_a_word_is_named(locked, partial):
    answer = solve_strands(PUZZLE, count=8, locked=locked)
    assert answer.partial_locks == partial
    assert any("only part" in note for note in answer.notes) == bool(partial)


def test_what_falls_short_of_the_rules_is_told():
    words = WordList(["abcd", "efgh"])
    partial = solve_strands("abcd\nxxxx", words)
    assert (partial.keys, len(partial.covers[0].unused)) == (["abcd"], 4)
    assert "every tile" in partial.notes[1]
    assert "No likely cover has 3 words" in solve_strands("abcd\nefgh", words, count=3).notes[1]
    assert "spangram" in solve_strands("ab..\ndc..\n..ef\n..hg", words).notes[1]
    assert solve_strands("xxxx\nxxxx", words).count == 0


def test_a_cover_as_text():
    answer = solve_strands("abcd\nfe..\ngh.x", WordList(["abcd", "efgh"]))
    assert cover_as_text(answer.covers[0], answer.board) == (
        "A* B* C* D*\nF1 E1\nG1 H1    X·\n\n* abcd  row 1, column 1, the spangram\n1 efgh  row 2, column 2\n"
    )


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("a" * 47, {}, "takes 48 letters"),
        ("\n".join(["abcdefghijk"] * 11), {}, "too large"),
        ("a b\nc ?", {}, "row 2, column 2"),
        (PUZZLE, {"count": 0}, "from 1 to 48"),
        (PUZZLE, {"locked": ["pea"]}, "too short"),
        (PUZZLE, {"locked": ["zebra"]}, "cannot be walked"),
        (PUZZLE, {"locked": ["cherry", "herr"]}, "do not fit"),
        (PUZZLE, {"locked": ["cherry"], "struck": ["CHERRY"]}, "both locked and struck"),
        ("a" * 48, {"locked": ["a" * 20]}, "repeats a few letters"),
    ],
)
def test_bad_input_is_refused(text, options, message):
    with pytest.raises(PuzzleError, match=message):
        solve_strands(text, **options)
