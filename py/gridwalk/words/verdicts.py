"""Checks the words that a player gives: whether each counts on a board, for how much, and if not, why.

Each word is looked for on its own, so the board need not be solved first.
"""

import re
from collections.abc import Callable, Iterable
from unicodedata import normalize

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.words.builtin import builtin
from gridwalk.words.model.alphabet import fold, is_letter, lower_case
from gridwalk.words.model.answer import Found, LinkedPath, Round, Verdict, link_path
from gridwalk.words.model.board import MAX_CHECKED_WORDS, Board
from gridwalk.words.model.games import Game, game_named
from gridwalk.words.read import read_board
from gridwalk.words.search.bitboard import Bitboards
from gridwalk.words.search.branch_and_bound import BestPathFinder
from gridwalk.words.wordlists.wordlist import WordList, match_alphabets

PathLookup = Callable[[str], tuple[int, LinkedPath] | None]  # gives a key's best score and path, if any


def score_words(
    text: str, played: str | Iterable[str], game: str = "boggle", words: WordList | None = None
) -> Round:
    """Check the words that a player found on the board in `text`, and give their verdicts and total score.

    `played` is a text of words, or the words one by one. `game` is a key of GAMES. `words` is the list of
    valid words, which is the built-in English one unless given.
    """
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
    """The verdict on one word: whether `solve_board` would find it and, if not, the first reason.

    `shortest` replaces the game's least number of letters, `moves=4` turns diagonals off, and with
    `common_only` a rare word does not count.
    """
    return _make_checker(board, game, words, shortest, moves, common_only)(word)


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
    """Check each word in a text, such as a player's list, and give their verdicts and total score.

    A word that is repeated counts only the first time. The options are as for `check_word`. Raises
    PuzzleError for more than MAX_CHECKED_WORDS words.
    """
    check = _make_checker(board, game, words, shortest, moves, common_only)
    verdicts: list[Verdict] = []
    scores: dict[str, int] = {}
    for verdict in map(check, _split_words(text)):
        if verdict.key in scores:
            verdict = Verdict(False, verdict.word, verdict.key, f"“{verdict.word}” is already counted.")
        elif verdict.match:
            scores[verdict.key] = verdict.match.score
        verdicts.append(verdict)
    counted, score = len(scores), sum(scores.values())
    totals = f"{counted:,} of {len(verdicts):,} word{'s' * (len(verdicts) != 1)} count{'s' * (counted == 1)}"
    return Round(verdicts, counted, score, f"{totals}{_points_phrase(score, game)}.")


def _make_checker(
    board: Board, game: Game, words: WordList, shortest: int | None, moves: int, common_only: bool
) -> Callable[[str], Verdict]:
    """A function that gives the verdict on any word, for one board, game and word list.

    The options are as for `check_word`. A bad one raises PuzzleError here, before any word is checked.
    """
    fewest = game.checked_min_length(shortest, moves)
    board, words = match_alphabets(board, words)
    find_path = _make_path_lookup(board, game, moves)
    return lambda word: _check_one(word, find_path, game, words, fewest, common_only)


def _split_words(text: str) -> list[str]:
    """The words in a text, split at white space, commas and the like, in their order.

    Numbers, bullets and quotes round a word are dropped. Raises PuzzleError for more than MAX_CHECKED_WORDS
    words.
    """
    pieces = re.split(r"[\s,;/|，、]+", text)
    marks = "".join(char for char in set(text) if not is_letter(char))
    given = [word for piece in pieces if (word := piece.strip(marks))]
    if len(given) > MAX_CHECKED_WORDS:
        raise PuzzleError(f"these are too many words to check at once: the most is {MAX_CHECKED_WORDS:,}")
    return given


def _make_path_lookup(board: Board, game: Game, moves: int) -> PathLookup:
    """A function that gives a word's best score and its path on a board, or None if it has no path.

    The function takes the word's key, as `fold` gives it. The path may turn at each tile, or must be
    straight, as the game says. `moves` is the number of a tile's neighbours, 4 or 8.
    """
    if game.moving == "bending":
        return BestPathFinder(Bitboards(board, moves), game).best_path
    lines = lazy.entry_finder.BitboardLines(board, moves)
    return lambda key: next(((game.score(len(key), 0), link_path(line)) for line in lines.find(key)), None)


def _points_phrase(score: int, game: Game) -> str:
    """A score as part of a message, such as ", for 5 points"; or "" in a game without scores."""
    return f", for {score:,} point{'s' * (score != 1)}" if game.scored else ""


def _check_one(
    word: str, find_path: PathLookup, game: Game, words: WordList, shortest: int, common_only: bool
) -> Verdict:
    """The verdict on one played word: its score and path, or the first reason why it does not count.

    In this order, it must have at least `shortest` letters, be in the list `words`, have a path by
    `find_path`, and be a common word if `common_only`.
    """
    word = lower_case(word.strip(), words.alphabet)
    key = fold(word, words.alphabet)
    if len(key) < shortest:
        return Verdict(False, word, key, f"“{word}” is too short: words need {shortest} or more letters.")
    if key not in words:
        return Verdict(False, word, key, f"“{word}” is not in the word list.")
    listed, common = words.spelling(key), words.is_common(key)
    word = word if _has_own_accents(word, key) else listed
    if not (best := find_path(key)):
        lack = "lies on no straight line of" if game.moving == "straight" else "cannot be walked on"
        return Verdict(False, word, key, f"“{word}” is in the list, but {lack} this board.")
    if common_only and not common:
        return Verdict(
            False, word, key, f"“{word}” is on the board, but it is rare, and rare words are hidden."
        )
    score, path = best
    points = _points_phrase(score, game)
    bonus = ", as a bonus word" if game.rare_is_bonus and not common else ""
    other = f" Accents are ignored, and the list has “{listed}”." if word != listed else ""
    message = f"“{word}” is here{points}{bonus}.{other}"
    return Verdict(True, word, key, message, Found(word, score, common, path))


def _has_own_accents(word: str, key: str) -> bool:
    """Whether a typed word, in lower case, has accents that its key lacks.

    A list keeps one spelling for each key, which may be another word's: French has “élevé”, and not “élève”.
    So such a word keeps its own.
    """
    return normalize("NFKC", word) != key
