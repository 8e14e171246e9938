"""Which game a board in a picture is from, and the value and bonus that this gives each tile.

The game is told by a list of rules, on the board's small print, its long tiles, its look and its shape. Where
they give only a hint, a title may name the game. Otherwise it is a guess, and the other games that fit are
offered with it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.image.model import Box, Pixel
from gridwalk.words.model.board import BONUSES, Tile
from gridwalk.words.model.games import GAMES, MAX_HOLED_SIDE, MAX_TILED_SIDE, SHAPES, Game
from gridwalk.words.model.tiles import BONUS_LETTERS, read_tile, write_cell
from gridwalk.words.picture.bounds import STRANDS_SIZE
from gridwalk.words.picture.letters import TileGuess
from gridwalk.words.picture.looks import Look
from gridwalk.words.picture.small_print import MIN_SURE_PROBABILITY, SmallPrint
from gridwalk.words.read.game import MIN_WORD_SEARCH_SIDE

DICE_GAME_BY_SIDE = {4: "boggle", 5: "big-boggle", 6: "super-big-boggle"}
GAMES_BY_VALUE_CORNER = {(False, False): ["wordament"], (False, True): ["ruzzle", "word-blitz"]}
MIN_AGREEING_SHARE = 0.6  # of the tiles, that must show a game's own values, or a number in its corner
MIN_PATTERN_HOLES = 3  # fewer are too often symmetric by chance
MIN_HINTED_SHARE = 0.25  # numbers at the foot of this share of the tiles are Squaredle's hints


class ShownGame(NamedTuple):
    """The game that a picture shows, as keys of GAMES."""

    name: str | None  # None if nothing speaks for any one
    others: tuple[str, ...] = ()  # that fit the board too, if the game is a guess


def _shape_of(tiles: dict[Pixel, str], box: Box) -> str:
    """A board's shape as SHAPES writes it. `tiles` has a key for each cell of `box` that is no hole."""
    rows, cols = range(box.top, box.bottom), range(box.left, box.right)
    return "/".join("".join(".#"[(row, col) in tiles] for col in cols) for row in rows)


def has_symmetric_holes(tiles: dict[Pixel, str], box: Box) -> bool:
    """Whether a board has several holes, in a pattern that a mirror or a half turn leaves the same."""
    shape = _shape_of(tiles, box)
    mirrored = "/".join(row[::-1] for row in shape.split("/"))
    return shape.count(".") >= MIN_PATTERN_HOLES and shape in (mirrored, shape[::-1])


def recognise_game(faces: dict[Pixel, str], box: Box, look: Look, small: SmallPrint) -> ShownGame:
    """The game that a pictured board is from, by the first rule that fits.

    `faces` has the text of each cell that is not surely a hole, and `box` is the board's extent in cells.
    `small` has the numbers and bonus badges in the tiles' corners.
    """
    if box.longer_side <= MAX_TILED_SIDE and (shown := _game_by_print(faces, small)):
        return shown
    shape = _shape_of(faces, box)
    is_holed, has_qu = "." in shape, "Qu" in faces.values()
    fitting = _fitting_games(box, shape)

    def guess(name: str | None) -> ShownGame:
        """A game as a guess, with all the others that fit."""
        return ShownGame(name, tuple(other for other in fitting if other != name))

    if look == "word hunt" and "word-hunt" in fitting:
        return ShownGame("word-hunt")
    if look == "squaredle" and "squaredle" in fitting and not has_qu:
        return ShownGame("squaredle")
    if box.size == STRANDS_SIZE and not is_holed:
        return ShownGame("strands")
    if box.longer_side > (MAX_TILED_SIDE if not is_holed or look == "paper" else MAX_HOLED_SIDE):
        may_be_squaredle = look == "like squaredle" and "squaredle" in fitting
        return guess("word-search") if may_be_squaredle else ShownGame("word-search")
    dice_game = DICE_GAME_BY_SIDE.get(box.height) if box.height == box.width else None
    if dice_game and (look == "dice" or has_qu):
        return ShownGame(dice_game)
    if "word-hunt" in fitting and (look == "like word hunt" or (is_holed and look != "like squaredle")):
        return guess("word-hunt")
    if is_holed or look == "like squaredle":
        return guess("squaredle")
    if "Q" in faces.values():  # Boggle would make it Qu
        return guess("word-hunt" if "word-hunt" in fitting else "squaredle")
    return guess(None)


def game_by_title(captions: Sequence[str], faces: dict[Pixel, str], box: Box) -> ShownGame | None:
    """The game that the lines of print round a board name, if just one that fits it is named.

    It is only a guess if it would make Qu of a tile that shows a plain Q.
    """
    fitting = _fitting_games(box, _shape_of(faces, box))
    by_title = {GAMES[name].title.upper(): name for name in fitting}
    titles = re.findall(rf"\b(?:{'|'.join(by_title)})\b", "\n".join(captions))
    if len(set(titles)) != 1:
        return None
    name = by_title[titles[0]]
    is_guess = GAMES[name].qu and "Q" in faces.values()
    return ShownGame(name, tuple(other for other in fitting if other != name and is_guess))


def _fitting_games(box: Box, shape: str) -> list[str]:
    """The games that are played on plain letters in a board of some extent, in cells, and some shape."""
    is_full_square = "." not in shape and box.height == box.width
    fits = {
        "boggle": True,
        DICE_GAME_BY_SIDE.get(box.height, "") if box.height > 4 else "": is_full_square,
        "word-hunt": shape in SHAPES.values() and box.height <= GAMES["word-hunt"].sides[1],
        "squaredle": box.longer_side <= MAX_HOLED_SIDE,
        "word-search": box.longer_side >= MIN_WORD_SEARCH_SIDE,
    }
    return [name for name in GAMES if fits.get(name)]


def _game_by_print(faces: dict[Pixel, str], small: SmallPrint) -> ShownGame | None:
    """The game that a board's badges, values, hints or affix tiles show, or None if it has none of them."""
    if small.badges:  # DL or 2L
        lettered = sum(badge.text[0].isalpha() for badge in small.badges.values())
        return ShownGame("ruzzle" if 2 * lettered > len(small.badges) else "word-blitz")
    printed = [(faces[cell].lower(), int(mark.text)) for cell, mark in small.numbers.items()]
    agreeing = Counter(
        {
            name: sum(game.value(face) == n for face, n in printed)
            for name, game in GAMES.items()
            if game.values
        }
    )
    [(best, count)] = agreeing.most_common(1)
    if count >= MIN_AGREEING_SHARE * len(faces):
        return ShownGame(best)
    if any("-" in face or "/" in face for face in faces.values()):
        return ShownGame("wordament")
    corner = next((number.mark.corner for number in small.numbers.values()), None)  # they all share it
    if corner in GAMES_BY_VALUE_CORNER and len(printed) >= MIN_AGREEING_SHARE * len(faces):
        # The values are another language's.
        name, *others = sorted(GAMES_BY_VALUE_CORNER[corner], key=lambda name: -agreeing[name])
        return ShownGame(name, (*others, "boggle"))
    if corner and corner[0] and len(printed) >= MIN_HINTED_SHARE * len(faces):
        return ShownGame("squaredle")
    return None


def choose_game(shown: ShownGame, last_game: str | None, has_plain_q: bool) -> ShownGame:
    """The game to play a pictured board by, and the others to offer, given the one that was played last.

    That one is kept only where the picture leaves the game open, and it fits the board. Boggle, being the
    default, says nothing of what is played. A game in which Q is Qu does not fit a board with a plain Q.
    """
    name = shown.name or "boggle"
    is_open = shown.name is None or has_plain_q or name in ("ruzzle", "word-blitz")
    if is_open and last_game and last_game in shown.others and last_game != "boggle":
        name = name if has_plain_q and GAMES[last_game].qu else last_game
    return ShownGame(name, tuple(other for other in (shown.name, *shown.others) if other and other != name))


def add_value_and_bonus(guess: TileGuess, cell: Pixel, game: Game, small: SmallPrint) -> TileGuess:
    """Add to a tile's text the bonus from its badge, and its printed value if that is not the game's own.

    `small` has the badges and numbers that were read, by cell. The tile becomes unsure if its badge is
    unclear or comes with an odd value, and the other bonuses are then its alternatives. A long tile whose
    value could not be read becomes unsure too, in a game with either/or tiles.
    """
    badge, number = small.badges.get(cell), small.numbers.get(cell)
    bonus = badge.text.translate(BONUS_LETTERS) if badge else ""
    tile = read_tile(write_cell(guess.tile, None, bonus), game.qu)
    printed = int(number.text) if number and number.probability > MIN_SURE_PROBABILITY else None
    value = None if printed is None else value_to_type(tile, printed, game)
    value_known = not game.either or len(guess.tile) == 1 or printed is not None
    sure, others = guess.sure and value_known, [write_cell(face, None, bonus) for face in guess.others]
    # An odd value may mean a misread badge.
    if badge and (badge.probability <= MIN_SURE_PROBABILITY or value is not None):
        sure, others = False, [write_cell(guess.tile, None, other) for other in BONUSES if other != bonus]
    return TileGuess(write_cell(guess.tile, value, bonus), others, sure)


def value_to_type(tile: Tile, printed: int, game: Game) -> int | None:
    """The value to write in a tile's text, given the number `printed` on it; None if that is the game's own.

    In a game that prints values with the letter bonus included, a number that seems to lack the bonus is
    first multiplied by it.
    """
    times = BONUSES[tile.bonus][0] if game.multiplied else 1
    if printed % times or printed * times == game.written_on(tile):  # some editions print it unmultiplied
        printed *= times
    return None if printed == game.written_on(tile) else printed


def with_unread_badge(guess: TileGuess) -> TileGuess:
    """Mark a tile as unsure because it seems to have a bonus badge that could not be read.

    Its alternatives become the same letters with each possible bonus.
    """
    return TileGuess(guess.tile, [write_cell(guess.tile, None, bonus) for bonus in BONUSES if bonus], False)
