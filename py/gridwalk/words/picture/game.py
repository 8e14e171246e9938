"""Which game a board in a picture is from, and the value and bonus that this gives each tile.

The game is told by a list of rules, on the board's small print, its long tiles and its shape.
"""

from gridwalk.image.model import Box, Pixel
from gridwalk.words.model.board import BONUSES, Tile
from gridwalk.words.model.games import GAMES, MAX_HOLED_SIDE, MAX_TILED_SIDE, SHAPES, Game
from gridwalk.words.model.tiles import BONUS_LETTERS, read_tile, write_cell
from gridwalk.words.picture.bounds import STRANDS_SIZE
from gridwalk.words.picture.letters import TileGuess
from gridwalk.words.picture.small_print import MIN_SURE_PROBABILITY, SmallPrint

DICE_GAME_BY_SIDE = {4: "boggle", 5: "big-boggle", 6: "super-big-boggle"}
MIN_AGREEING_SHARE = 0.6  # of the tiles, that must show a game's own values
MIN_HINTED_SHARE = 0.25  # numbers at the foot of this share of the tiles are Squaredle's hints


def recognise_game(faces: dict[Pixel, str], box: Box, dice: bool, small: SmallPrint) -> str | None:
    """The key in GAMES of the game that a pictured board is from, or None if it could be any of several.

    `faces` has the text of each cell that is no hole, and `box` is the board's extent in cells. `dice` says
    that the letters lie any way up. `small` has the numbers and bonus badges in the tiles' corners.
    """
    rows, cols = range(box.top, box.bottom), range(box.left, box.right)
    shape = "/".join("".join(".#"[(row, col) in faces] for col in cols) for row in rows)
    if small.badges:  # DL or 2L
        lettered = sum(badge.text[0].isalpha() for badge in small.badges.values())
        return "ruzzle" if 2 * lettered > len(small.badges) else "word-blitz"
    if valued := _game_by_values(faces, small):
        return valued
    if any("-" in face or "/" in face for face in faces.values()):
        return "wordament"
    if sum(number.mark.corner[0] for number in small.numbers.values()) >= MIN_HINTED_SHARE * len(faces):
        return "squaredle"
    if "." in shape and box.longer_side <= MAX_HOLED_SIDE:
        return "word-hunt" if shape in SHAPES.values() else "squaredle"
    if (box.height, box.width) == STRANDS_SIZE:
        return "strands"
    if box.longer_side > MAX_TILED_SIDE:
        return "word-search"
    of_dice = dice or "Qu" in faces.values()
    return DICE_GAME_BY_SIDE.get(box.height) if of_dice and box.height == box.width else None


def _game_by_values(faces: dict[Pixel, str], small: SmallPrint) -> str | None:
    """The name of the game whose letter values best match the numbers that are printed on the tiles.

    `faces` has each tile's letters, and `small` the numbers. The result is None unless at least
    MIN_AGREEING_SHARE of all the tiles match.
    """
    printed = [(faces[cell].lower(), int(mark.text)) for cell, mark in small.numbers.items()]
    agreeing = {
        name: sum(game.value(face) == number for face, number in printed)
        for name, game in GAMES.items()
        if game.values
    }
    best = max(agreeing, key=lambda name: agreeing[name])
    return best if agreeing[best] >= MIN_AGREEING_SHARE * len(faces) else None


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
