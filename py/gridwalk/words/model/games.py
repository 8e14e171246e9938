"""The rules of each game, as a row of the table GAMES: how words move, which are wanted, and their scores."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.words.model.board import BONUSES, MAX_SIDE, Tile

MAX_TILED_SIDE = 6  # rows or columns. A larger board with no holes is a word search
MAX_HOLED_SIDE = 12  # rows or columns. A larger board with holes is a word search in a shape


class Game(NamedTuple):
    """A game's rules."""

    title: str
    about: str
    shortest: int  # the least number of letters in a word
    score: Callable[[int, int], int]  # a word's score, from its length and its tiles' points
    shape: str = "4x4"  # its usual board
    size: tuple[int, int] | None = None  # the rows and columns that one run of letters fills, if no square
    sides: tuple[int, int] = (1, MAX_SIDE)  # the fewest and the most rows or columns of the game's own boards
    has_dictionary: bool = False  # whether its input is a board and then a dictionary
    moving: Literal["bending", "straight"] = "bending"  # whether a word may turn at each tile
    aim: Literal["all", "listed", "cover"] = "all"  # to find all words, a list's, or an exact cover
    qu: bool = False  # whether the Q tile is Qu
    scored: bool = True  # False where words are only counted
    rare_is_bonus: bool = False  # whether the game calls a rare word a bonus word
    values: tuple[int, ...] = ()  # the points of A to Z; empty in a game whose tiles have none
    bonuses: bool = False  # whether 2L, 3L, 2W and 3W count
    multiplied: bool = False  # whether the value written on a 2L or 3L tile already includes the bonus
    multi_letter_points: int = 0  # further points for a tile of several letters
    either: int = 0  # points of an either/or tile, if not those of the letter used
    affix: int = 0  # points of a prefix or suffix tile, if not those of its letters

    def checked_min_length(self, shortest: int | None, moves: int) -> int:
        """The fewest letters that a word may have: `shortest`, or the game's own minimum if that is None.

        It also checks the options. It raises PuzzleError unless `shortest` is None or a whole number from 1,
        and `moves`, the number of a tile's neighbours, is 4 or 8.
        """
        if moves not in (4, 8):
            raise PuzzleError(f"moves must be 4 or 8, not {moves!r}")
        if shortest is None:
            return self.shortest
        if not isinstance(shortest, int) or shortest < 1:
            raise PuzzleError(f"the shortest word length must be a whole number from 1, not {shortest!r}")
        return shortest

    def value(self, letters: str) -> int:
        """The sum of some lower-case letters' points in this game. One outside A to Z is worth 1."""
        return sum(self.values[ord(letter) - ord("a")] if "a" <= letter <= "z" else 1 for letter in letters)

    def tile_score(self, tile: Tile, face: str) -> tuple[int, int]:
        """What a tile adds to a word's score: its points, with any letter bonus, and its word multiplier.

        `face` is the lower-case letters that the tile stands for in the word. A value written on the tile
        replaces the game's own, and without one a wildcard is worth 0.
        """
        letter_times, word_times = BONUSES[tile.bonus if self.bonuses else ""]
        if tile.value is not None:
            points, letter_times = tile.value, 1 if self.multiplied else letter_times
        elif tile.wild:
            points = 0
        elif (tile.first or tile.last) and self.affix:
            points = self.affix
        elif len(tile.faces) > 1 and self.either:
            points = self.either
        else:
            points = self.value(face) + self.multi_letter_points * (len(face) > 1)
        return points * letter_times, word_times

    def written_on(self, tile: Tile) -> int | None:
        """The number of points that the game would print on a tile.

        It is None for a hole or a blank, and in a game whose tiles have no points. A letter bonus is included
        only if the game prints it so. A tile such as I/S shows its highest value.
        """
        if not (self.values and tile.label):
            return None
        shown = tile if self.multiplied else tile._replace(bonus="")
        return max(self.tile_score(shown, face)[0] for face in tile.faces or [""])


def _score_one(length: int, points: int) -> int:
    """1 for any word, in a game that only counts them."""
    return 1


def _score_boggle(length: int, points: int) -> int:
    """A word's score in Boggle: from 1 to 11, by its length alone."""
    return 1 if length < 5 else {5: 2, 6: 3, 7: 5}.get(length, 11)


def _score_super_big(length: int, points: int) -> int:
    """A word's score in Super Big Boggle: as in Boggle, but 2 a letter from 9 letters."""
    return 2 * length if length > 8 else _score_boggle(length, points)


def _score_word_hunt(length: int, points: int) -> int:
    """A word's score in Word Hunt: 100 and up, by its length alone."""
    return 100 if length < 4 else {4: 400, 5: 800}.get(length, 400 * length - 1000)


def _score_ruzzle(length: int, points: int) -> int:
    """A word's score in Ruzzle: its tiles' points, plus 5 for each letter past the fourth."""
    return points + 5 * max(0, length - 4)


def _score_word_blitz(length: int, points: int) -> int:
    """A word's score in Word Blitz: its tiles' points, plus its length to the power 1.35, rounded."""
    return points + round(math.pow(length, 1.35))


def _score_wordament(length: int, points: int) -> int:
    """A word's score in Wordament: its tiles' points times 1 to 2.5 by its length, rounded down."""
    return points * (2 if length < 5 else {5: 3, 6: 4, 7: 4}.get(length, 5)) // 2


# fmt: off
#            A  B  C  D  E  F  G  H  I  J   K  L  M  N  O  P  Q   R  S  T  U  V  W  X  Y  Z
RUZZLE_VALUES =    (1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 8)
BLITZ_VALUES =     (1, 3, 3, 2, 1, 4, 2, 4, 1, 8,  5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10)
WORDAMENT_VALUES = (2, 5, 3, 3, 1, 5, 4, 4, 2, 10, 6, 3, 4, 2, 2, 4, 8,  2, 2, 2, 4, 6, 6, 9, 5, 8)

GAMES = {
    "boggle": Game("Boggle", "3 letters or more, for 1 to 11 points. Q is Qu.", 3, _score_boggle, qu=True),
    "big-boggle": Game(
        "Big Boggle", "4 letters or more, for 1 to 11 points. Q is Qu.", 4, _score_boggle, "5x5", qu=True,
        sides=(5, 5)),
    "super-big-boggle": Game(
        "Super Big Boggle", "4 letters or more; from 9, 2 points a letter. Q is Qu.", 4, _score_super_big,
        "6x6", qu=True, sides=(6, 6)),
    "word-hunt": Game(
        "Word Hunt", "3 letters or more, for 100 points and up.", 3, _score_word_hunt, sides=(4, 5)),
    "squaredle": Game(
        "Squaredle", "4 letters or more. Common words are required, rare ones a bonus.", 4, _score_one,
        scored=False, rare_is_bonus=True, sides=(3, MAX_HOLED_SIDE)),
    "ruzzle": Game(
        "Ruzzle", "2 letters or more, scored by letter values and bonus tiles.", 2, _score_ruzzle,
        values=RUZZLE_VALUES, bonuses=True, sides=(4, 4)),
    "word-blitz": Game(
        "Word Blitz", "2 letters or more, scored by letter values, bonus tiles and length.", 2,
        _score_word_blitz, values=BLITZ_VALUES, bonuses=True, multiplied=True, sides=(4, 4)),
    "wordament": Game(
        "Wordament", "3 letters or more, scored by tile values and length.", 3, _score_wordament,
        values=WORDAMENT_VALUES, multi_letter_points=5, either=20, affix=12, sides=(4, 4)),
    "coggle": Game(
        "Coggle", "Words of any length are counted.", 1, _score_one, "5x5", scored=False, sides=(5, 5),
        has_dictionary=True),
    "word-search": Game(
        "Word search", "Listed words lie on straight lines, in any of eight directions.", 3, _score_one,
        moving="straight", aim="listed", scored=False),
    "strands": Game(
        "Strands", "Theme words of 4 letters or more use every tile once.", 4, _score_one,
        size=(8, 6), aim="cover", scored=False),
}
# fmt: on

SHAPES = {  # "#" is a tile
    "4x4": "####/####/####/####",
    "5x5": "#####/#####/#####/#####/#####",
    "6x6": "######/######/######/######/######/######",
    "donut": ".###./#####/##.##/#####/.###.",
    "cross": "##.##/#####/.###./#####/##.##",
}


def game_named(name: str) -> Game:
    """The game that a key of GAMES names. Raises PuzzleError for any other name."""
    if name not in GAMES:
        raise PuzzleError(f"there is no game {name!r}: choose from {', '.join(GAMES)}")
    return GAMES[name]


def shape_mask(shape: str) -> list[str]:
    """The rows of the shape that a key of SHAPES names, with "#" for a tile and "." for a hole."""
    if shape not in SHAPES:
        raise PuzzleError(f"there is no shape {shape!r}: choose from {', '.join(SHAPES)}")
    return SHAPES[shape].split("/")
