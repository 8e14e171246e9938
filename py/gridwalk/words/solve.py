"""From a board to its answer."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from gridwalk.progress import report
from gridwalk.words.answer import Answer, EveryWord, Trail
from gridwalk.words.board import Board
from gridwalk.words.builtin import builtin
from gridwalk.words.games import Game, game_named
from gridwalk.words.match import matched
from gridwalk.words.read import read_board
from gridwalk.words.search.field import Field
from gridwalk.words.search.sift import sift
from gridwalk.words.search.trace import Tracer
from gridwalk.words.search.walk import walk
from gridwalk.words.trie import DEEPEST
from gridwalk.words.wordlist import WordList

Finds = tuple[dict[str, int], dict[str, Trail]]  # by key: the scores, and trails for at least those keys


def solve_words(
    text: str,
    game: str = "boggle",
    words: WordList | Iterable[str] | None = None,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Answer:
    """The words on the board that a text describes, from the English list unless `words` is given.

    `shortest` replaces the game's least number of letters, and `moves=4` turns diagonals off.
    """
    rules = game_named(game)
    if rules.aim == "listed":
        from gridwalk.words.wordsearch.solve import solve_word_search

        listed, words = (None, words) if isinstance(words, WordList) else (words, None)
        return solve_word_search(text, listed, words, shortest=shortest, moves=moves, common_only=common_only)
    board = read_board(text, rules)
    if not isinstance(words, WordList):
        words = builtin("en") if words is None else WordList(words)
    return solve_board(board, rules, words, shortest=shortest, moves=moves, common_only=common_only)


def solve_board(
    board: Board,
    game: Game,
    words: WordList,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Answer:
    """The words that a game is after on a board. The searches of other aims are imported only when needed."""
    if game.aim == "listed":
        from gridwalk.words.wordsearch.sheet import Sheet
        from gridwalk.words.wordsearch.solve import solve_word_search

        return solve_word_search(
            Sheet(board), None, words, shortest=shortest, moves=moves, common_only=common_only
        )
    if game.aim == "cover":
        from gridwalk.words.strands.solve import solve_strands

        return solve_strands(board, words, shortest=shortest, moves=moves, common_only=common_only)
    shortest = game.fewest_letters(shortest, moves)
    board, words = matched(board, words)
    scores, trails = by_walking(board, game, words, shortest, moves) or by_sifting(
        board, game, words, shortest, moves
    )
    if common_only and words.has_common:
        scores = {key: score for key, score in scores.items() if key in words.common}
    return EveryWord(scores, trails, words)


def by_walking(board: Board, game: Game, words: WordList, shortest: int, moves: int) -> Finds | None:
    """The finds of the quick search, or None if it gives up."""
    trails: dict[str, Trail] = BestTrails(board, game) if game.values else {}
    if not walk(board, words.trie, moves, trails):
        return None
    if isinstance(trails, BestTrails):
        points = trails.points.items()
        return {key: game.score(len(key), most) for key, most in points if len(key) >= shortest}, trails
    table = _scores_by_length(game.score, shortest)
    return {key: score for key in trails if (score := table[len(key)])}, trails


def by_sifting(board: Board, game: Game, words: WordList, shortest: int, moves: int) -> Finds:
    """The finds of the patient search, which takes one word at a time."""
    field = Field(board, moves)
    tracer, keys = Tracer(field, game), sift(field, words)
    scores: dict[str, int] = {}
    trails: dict[str, Trail] = {}
    for done, key in enumerate(keys):
        report("Tracing words", done / len(keys))
        if len(key) >= shortest and (best := tracer.trace(key)):
            scores[key], trails[key] = best
    return scores, trails


class BestTrails(dict[str, Trail]):
    """Of the trails assigned to a key, keeps the one with the most points."""

    def __init__(self, board: Board, game: Game) -> None:
        self.points: dict[str, int] = {}
        self._game = game
        self._tiles = {divmod(index, board.cols): tile for index, tile in enumerate(board.tiles)}
        self._worths = {  # letters, points and multiplier, where they do not depend on the word
            cell: (len(face), *game.worth(tile, face))
            for cell, tile in self._tiles.items()
            if len(tile.faces) < 2
            for face in tile.faces or ["?"]
        }

    def __setitem__(self, key: str, trail: Trail) -> None:
        at, points, times, back, worths = len(key), 0, 1, trail, self._worths
        while back:
            cell, back = back
            width, more, by = worths.get(cell) or (1, *self._game.worth(self._tiles[cell], key[at - 1]))
            at, points, times = at - width, points + more, times * by
        if points * times > self.points.get(key, -1):
            self.points[key] = points * times
            super().__setitem__(key, trail)


@lru_cache
def _scores_by_length(score: Callable[[int, int], int], shortest: int) -> list[int]:
    """The score of each length that a walk can reach, where tiles have no points; 0 if it is too short."""
    return [score(length, 0) * (length >= shortest) for length in range(DEEPEST + 1)]
