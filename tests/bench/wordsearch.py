"""`solve_word_search` against wordsearch-algo."""

import json
from random import Random
from string import ascii_lowercase

from gridwalk.words.model.board import neighbour_steps
from tests.bench.arena import opened
from tests.bench.samples import WORD_LIST
from tests.bench.tables import table, verdict

SIZES = (15, 20, 200), (30, 80, 40), (100, 1000, 4)  # a grid's side, its words, and how many such puzzles
LENGTHS = range(4, 13)
PASSES = 6


def puzzle(words: list[str], side: int, count: int, seed: int) -> tuple[str, list[str]]:
    """A grid and its list, made as a worksheet is: the words are hidden, and the rest filled by chance."""
    chance = Random(seed)
    letters: dict[tuple[int, int], str] = {}
    listed: list[str] = []
    while len(listed) < count:
        word, (down, across) = chance.choice(words), chance.choice(neighbour_steps(8))
        row, col = chance.randrange(side), chance.randrange(side)
        placed = {(row + down * at, col + across * at): letter for at, letter in enumerate(word)}
        inside = all(0 <= number < side for cell in placed for number in cell)
        if (
            inside
            and word not in listed
            and all(letters.get(cell, its) == its for cell, its in placed.items())
        ):
            letters |= placed
            listed.append(word)
    rows = [
        "".join(letters.get((row, col)) or chance.choice(ascii_lowercase) for col in range(side))
        for row in range(side)
    ]
    return "\n".join(rows), listed


def run() -> str:
    """Milliseconds a puzzle, for each size."""
    rows = []
    with opened() as arena:
        # The peer counts a word that reads the same both ways twice.
        words = [
            word for word in WORD_LIST.read_text().split() if len(word) in LENGTHS and word != word[::-1]
        ]
        for side, count, many in SIZES:
            puzzles = [puzzle(words, side, count, seed) for seed in range(many)]
            races = [
                arena.python("words.word_search", puzzles, PASSES),
                json.loads(arena.javascript("wordSearch", puzzles, PASSES)),
            ]
            if list(map(sorted, races[0]["answers"])) != list(map(sorted, races[1]["answers"])):
                raise SystemExit(f"Gridwalk and wordsearch-algo disagree on a {side}×{side} grid.")
            ours, theirs = (min(race["ms"]) / many for race in races)
            rows.append(
                [f"{side}×{side}", f"{count:,}", f"{ours:.2f}", f"{theirs:.2f}", verdict(theirs / ours, 2)]
            )
    return table(["Grid", "Words", "Gridwalk, ms", "wordsearch-algo, ms", "Against it"], rows)
