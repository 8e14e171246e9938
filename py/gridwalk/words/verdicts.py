"""Whether the words that a player gives count on a board, and for how much."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.words.answer import Found, Trail, trail_of
from gridwalk.words.board import MAX_CHECKED, Board
from gridwalk.words.builtin import builtin
from gridwalk.words.games import Game, game_named
from gridwalk.words.letters import fold, is_letter, spelled
from gridwalk.words.match import matched
from gridwalk.words.read import read_board
from gridwalk.words.search.field import Field
from gridwalk.words.search.trace import Tracer
from gridwalk.words.wordlist import WordList

Trace = Callable[[str], tuple[int, Trail] | None]  # a key's best score and its trail


class Verdict(NamedTuple):
    """Whether one word counts on a board, and why."""

    found: bool
    word: str
    key: str  # as in `Answer.keys`
    message: str
    match: Found | None = None  # its score and path, if it is found


class Round(NamedTuple):
    """The verdicts on several words, in their order, and the total of those that count."""

    verdicts: list[Verdict]
    counted: int
    score: int
    message: str


def score_words(
    text: str, played: str | Iterable[str], game: str = "boggle", words: WordList | None = None
) -> Round:
    """The verdicts on the words `played` on the board in a text. The list is English unless given."""
    rules = game_named(game)
    played = played if isinstance(played, str) else " ".join(played)
    return check_words(played, read_board(text, rules), rules, builtin("en") if words is None else words)


def check_word(
    word: str,
    board: Board,
    game: Game,
    words: WordList,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Verdict:
    """Whether `solve_board` would find a word and, if not, the first reason."""
    return _judge(board, game, words, shortest, moves, common_only)(word)


def check_words(
    text: str,
    board: Board,
    game: Game,
    words: WordList,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Round:
    """The verdict on each word in a text, such as a player's list after a round. A word counts once."""
    judge = _judge(board, game, words, shortest, moves, common_only)
    verdicts: list[Verdict] = []
    scores: dict[str, int] = {}
    for verdict in map(judge, _words_in(text)):
        if verdict.key in scores:
            verdict = Verdict(False, verdict.word, verdict.key, f"“{verdict.word}” is already counted.")
        elif verdict.match:
            scores[verdict.key] = verdict.match.score
        verdicts.append(verdict)
    counted, score = len(scores), sum(scores.values())
    tally = f"{counted:,} of {len(verdicts):,} word{'s' * (len(verdicts) != 1)} count{'s' * (counted == 1)}"
    return Round(verdicts, counted, score, f"{tally}{_for(score, game)}.")


def _judge(
    board: Board, game: Game, words: WordList, shortest: int | None, moves: int, common_only: bool
) -> Callable[[str], Verdict]:
    """What gives the verdict on any word, on one board."""
    fewest = game.fewest_letters(shortest, moves)
    board, words = matched(board, words)
    trace = _trace(board, game, moves)
    return lambda word: _verdict(word, trace, game, words, fewest, common_only)


def _words_in(text: str) -> list[str]:
    """The words in a text, without the numbers, bullets and quotes round them."""
    pieces = re.split(r"[\s,;/|，、]+", text)
    marks = "".join(char for char in set(text) if not is_letter(char))
    given = [word for piece in pieces if (word := piece.strip(marks))]
    if len(given) > MAX_CHECKED:
        raise PuzzleError(f"these are too many words to check at once: the most is {MAX_CHECKED:,}")
    return given


def _trace(board: Board, game: Game, moves: int) -> Trace:
    """What finds one word, by a game's way of moving."""
    if game.moving == "bending":
        return Tracer(Field(board, moves), game).trace
    from gridwalk.words.wordsearch.rays import Rays

    rays = Rays(board, moves)
    return lambda key: next(((game.score(len(key), 0), trail_of(line)) for line in rays.find(key)), None)


def _for(score: int, game: Game) -> str:
    return f", for {score:,} point{'s' * (score != 1)}" if game.scored else ""


def _verdict(
    word: str, trace: Trace, game: Game, words: WordList, shortest: int, common_only: bool
) -> Verdict:
    """The verdict on one word."""
    word = spelled(word.strip(), words.alphabet)
    key = fold(word, words.alphabet)
    if len(key) < shortest:
        return Verdict(False, word, key, f"“{word}” is too short: words need {shortest} or more letters.")
    if key not in words:
        return Verdict(False, word, key, f"“{word}” is not in the word list.")
    word, common = words.spelling(key), words.is_common(key)
    if not (best := trace(key)):
        lack = "lies on no straight line of" if game.moving == "straight" else "cannot be walked on"
        return Verdict(False, word, key, f"“{word}” is in the list, but {lack} this board.")
    if common_only and not common:
        return Verdict(
            False, word, key, f"“{word}” is on the board, but it is rare, and rare words are hidden."
        )
    score, trail = best
    worth = _for(score, game)
    bonus = ", as a bonus word" if game.rare_is_bonus and not common else ""
    return Verdict(True, word, key, f"“{word}” is here{worth}{bonus}.", Found(word, score, common, trail))
