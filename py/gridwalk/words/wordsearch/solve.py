"""From a word search's grid and list to its answer key."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any, cast

from gridwalk.errors import PuzzleError
from gridwalk.progress import report
from gridwalk.text.skipped import quoted
from gridwalk.words.board import Board
from gridwalk.words.builtin import builtin
from gridwalk.words.games import GAMES
from gridwalk.words.letters import spelled
from gridwalk.words.match import matched
from gridwalk.words.mojibake import check_encoding
from gridwalk.words.reading import read_puzzle
from gridwalk.words.solve import solve_reading
from gridwalk.words.wordlist import WordList
from gridwalk.words.wordsearch.answer import WordSearch
from gridwalk.words.wordsearch.entries import MAX_LISTED, Listed, checked, read_entries
from gridwalk.words.wordsearch.finder import Finder
from gridwalk.words.wordsearch.misses import Missing, nearest_miss
from gridwalk.words.wordsearch.rays import Line
from gridwalk.words.wordsearch.unlisted import dictionary_lines

GAME = GAMES["word-search"]


def solve_word_search(
    puzzle: str | Board,
    listed: str | Iterable[str] | None = None,
    words: WordList | None = None,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
    accents: str = "auto",
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> WordSearch:
    """The answer key for the grid in a text, or for a board.

    The list is `listed`, as a text or as entries, or else the one that stands with the grid. With neither,
    the words are those of `words` or of the English list, as `shortest` and `common_only` choose them.
    """
    if not isinstance(puzzle, Board):
        words = builtin("en") if words is None else words
        reading = read_puzzle(puzzle, game="word-search", words=words, keep=keep, skip=skip)
        rules: dict[str, Any] = {"shortest": shortest, "moves": moves, "common_only": common_only}
        return cast(WordSearch, solve_reading(reading, words, listed=listed, accents=accents, **rules))
    shortest = GAME.fewest_letters(shortest, moves)
    listed = listed if isinstance(listed, str) else checked(list(listed or ()))
    entries, remarks = Listed([], [])
    if given := (listed if isinstance(listed, str) else "\n".join(listed)).strip():
        finder = Finder(puzzle, given, moves, accents)
        entries, remarks = _given(listed, finder)
    if entries:
        answer = _from_list(finder, entries)
    elif words is not None and not words.has_common and len(words) <= MAX_LISTED:
        entries = _entries_of(words)
        answer = _from_list(Finder(puzzle, "".join(entries), moves, accents), entries)
    else:
        board, words = matched(puzzle, builtin("en") if words is None else words)
        answer = _from_dictionary(board, words, shortest, moves, common_only)
    answer.notes = [f"“{quoted(remark)}” was not taken for part of the list." for remark in remarks]
    return answer


def _given(listed: str | list[str], finder: Finder) -> Listed:
    """The entries of a list."""
    read = read_entries(listed, finder.find) if isinstance(listed, str) else Listed(listed, [])
    if not read.entries:
        raise PuzzleError("this list has no words: put one on each line, or part them by commas")
    check_encoding(read.entries)
    return read


def _entries_of(words: WordList) -> list[str]:
    """All of a short word list, in alphabetical order."""
    entries, stack = [], [("", words.root)]
    while stack:
        prefix, place = stack.pop()
        is_key, places = words.branch(prefix, place)
        entries += [words.spellings.get(prefix, prefix)] * is_key
        stack += [(prefix + letter, further) for letter, further in reversed(places.items())]
    return entries


def _from_list(finder: Finder, entries: list[str]) -> WordSearch:
    """The answer key for some entries."""
    by_key: dict[str, str] = {}
    for entry in entries:
        by_key.setdefault(finder.key(entry), entry)
    lines = finder.find_all(by_key)
    _own_place_first(lines)
    spellings = {key: spelled(entry) for key, entry in by_key.items() if entry.lower() != key}
    answer = WordSearch(finder.board, lines, spellings, lines)
    absent = [entry for key, entry in by_key.items() if key not in lines]
    for done, entry in enumerate(absent):
        report("Looking for near misses", done / len(absent))
        answer.missing.append(Missing(spelled(entry), nearest_miss(finder, entry, answer.used)))
    answer.listed = True
    return answer


def _own_place_first(lines: dict[str, list[Line]]) -> None:
    """Put first the line that a word shares least with others: CAT on its own, not in CATFISH."""
    if repeated := [found for found in lines.values() if len(found) > 1]:
        uses = Counter(chain.from_iterable(chain.from_iterable(lines.values())))
        for found in repeated:
            found.sort(key=lambda line: sum(uses[cell] > 1 for cell in line))


def _from_dictionary(
    board: Board, words: WordList, shortest: int, moves: int, common_only: bool
) -> WordSearch:
    """The answer key for a grid with no list."""

    def wanted(key: str) -> bool:
        return len(key) >= shortest and (not (common_only and words.has_common) or key in words.common)

    lines = dictionary_lines(board, words, moves, wanted)
    return WordSearch(board, lines, words.spellings, words.common if words.has_common else lines.keys())
