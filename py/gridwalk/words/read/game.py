"""Which game a board is from: each is scored by weighted clues in its size, tiles and titles."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gridwalk.judge import Clue, best_first, score
from gridwalk.words.model.board import Board
from gridwalk.words.model.games import GAMES, MAX_HOLED_SIDE, MAX_TILED_SIDE, SHAPES, Game

# What was known before the text was seen.
DEFAULT = Clue("it is Boggle, the default", 3)
LAST = Clue("it was played last, and it fits the board", 4)

# What the text shows.
NAMED = Clue("a title names it, and it fits the board", 7)
BONUS = Clue("it counts bonus tiles, and the board has some", 7.5)
LETTERED_BONUS = Clue("it writes bonuses as DL or TW, as the board does", 3)
VALUES = Clue("its tiles have values, and the board gives some", 6)
SAME_VALUES = Clue("the values given are its own", 3)
AFFIX = Clue("it has prefix, suffix and either/or tiles, as the board does", 7.5)
DICTIONARY = Clue("its board comes with a dictionary, as this one does", 8)
ITS_SIZE = Clue("the board has its size, which no other game has", 2.5)
ITS_SHAPE = Clue("the board's holes make one of its shapes", 2)
LARGE = Clue("the grid is larger than the other games' boards", 2)
HOLED = Clue("its boards have holes, as this one does", 0.4)

MIN_SURE_LEAD = 2.5  # in log-odds, of the best game over any other that the text speaks for
MIN_WORD_SEARCH_SIDE = 6  # rows or columns of a word search that comes with no list
GAME_TITLES = "|".join(
    sorted((game.title.replace(" ", " ?") for game in GAMES.values()), key=len, reverse=True)
)


class GameCandidate(NamedTuple):
    """A key of GAMES, with the clues that speak for that game."""

    name: str
    clues: dict[Clue, float]

    @property
    def has_text_clue(self) -> bool:
        """Whether the text speaks for the game, beyond its being the default or the last played."""
        return any(value for clue, value in self.clues.items() if clue not in (DEFAULT, LAST))


def rank_games(
    board: Board, last_game: str | None, titles: Iterable[str], aims: tuple[str, ...], dictionary: bool
) -> tuple[list[str], bool]:
    """Guess a board's game: keys of GAMES, likeliest first, and whether the first is sure.

    The keys after the first are the other games that the text has evidence for. Only games whose `aim` is
    among `aims` count. `last_game` is the one played last, `titles` are lines that may name a game, and
    `dictionary` says whether a dictionary came with the board.
    """
    by_game = _board_clues_by_game(board, dictionary)
    for title in titles:
        for found in re.findall(rf"(?i)\b(?:{GAME_TITLES})\b", title[:100]):
            name = next(name for name in GAMES if name.replace("-", "") == found.lower().replace(" ", ""))
            by_game.setdefault(name, {})[NAMED] = name == "word-search" or _is_played_on(GAMES[name], board)
    if not by_game and not last_game:
        return ["boggle"], True
    by_game.setdefault("boggle", {})[DEFAULT] = 1
    if last_game and last_game != "boggle" and _is_played_on(GAMES[last_game], board):
        by_game.setdefault(last_game, {})[LAST] = 1
    candidates = [GameCandidate(name, clues) for name, clues in by_game.items() if GAMES[name].aim in aims]
    best, *others = best_first(candidates, lambda _: None, float("inf"))
    others = [other for other in others if other.has_text_clue]
    sure = all(score(best.clues) - score(other.clues) >= MIN_SURE_LEAD for other in others)
    return [guess.name for guess in (best, *others)], sure


def _is_played_on(game: Game, board: Board) -> bool:
    """Whether a game is played on boards of this one's size and kinds of tile.

    Boggle fits any board, and a board that is still being typed fits any game.
    """
    side = max(board.rows, board.cols)
    if not board.complete or game is GAMES["boggle"]:
        return True
    if game.size and game.size != (board.rows, board.cols):
        return False
    several_letters = (tile.label not in ("", "Qu") and not tile.letter for tile in board.tiles)
    if game.aim != "all" and any(several_letters):
        return False
    if game.size:
        return True
    if game.aim == "listed":
        return side >= MIN_WORD_SEARCH_SIDE
    return board.cols >= game.sides[0] and side <= game.sides[1]


def _board_clues_by_game(board: Board, dictionary: bool) -> dict[str, dict[Clue, float]]:
    """The evidence for each game in a board's size, holes and kinds of tile.

    It maps keys of GAMES to their clues, each with a value from 0 to 1, and leaves out games that have none.
    `dictionary` says whether a dictionary came with the board. The result is empty for an incomplete board,
    and for a small one of only letters with no dictionary.
    """
    by_game: dict[str, dict[Clue, float]] = {}
    side, plain = max(board.rows, board.cols), "".join(board.cells).isalpha()
    if not board.complete or (plain and side <= MAX_TILED_SIDE and not dictionary):
        return by_game

    def add(clue: Clue, names: list[str], value: float = 1) -> None:
        """Give a clue, with this value, to each of the games that `names` lists."""
        for name in names:
            by_game.setdefault(name, {})[clue] = value

    tiles = set() if plain else set(board.tiles)
    if any(tile.bonus for tile in tiles):
        add(BONUS, [name for name, game in GAMES.items() if game.bonuses])
        if re.search("(?i):[DT]", "".join(board.cells)):
            add(LETTERED_BONUS, ["ruzzle"])
    if valued := [(tile._replace(value=None), tile.value) for tile in tiles if tile.value is not None]:
        for name, game in GAMES.items():
            if game.values:
                add(VALUES, [name])
                same = sum(game.written_on(tile) == value for tile, value in valued)
                add(SAME_VALUES, [name], same / len(valued))
    if any(tile.first or tile.last or len(tile.faces) > 1 for tile in tiles):
        add(AFFIX, [name for name, game in GAMES.items() if game.affix])
    if dictionary:
        add(
            DICTIONARY,
            [name for name, game in GAMES.items() if game.has_dictionary and _is_played_on(game, board)],
        )
    add(ITS_SIZE, [name for name, game in GAMES.items() if game.size and _is_played_on(game, board)])
    if side > MAX_TILED_SIDE:
        add(
            LARGE,
            [name for name, game in GAMES.items() if game.aim == "listed" and _is_played_on(game, board)],
        )
    if any(tile.hole for tile in tiles):
        marks = "".join(["." if tile.hole else "#" for tile in board.tiles])
        if "/".join(re.findall("." * board.cols, marks)) in SHAPES.values():
            add(ITS_SHAPE, ["word-hunt"])
        if side <= MAX_HOLED_SIDE:
            add(HOLED, ["squaredle"])
    return {name: by_game[name] for name in GAMES if name in by_game}
