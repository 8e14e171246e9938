"""From what was seen in a cell to its tile, and whether that is beyond doubt."""

from typing import NamedTuple

from gridwalk.image.model import Pixel
from gridwalk.image.ocr.labels import RARELY_ACCENTED
from gridwalk.words.model.board import BONUSES, Tile
from gridwalk.words.model.games import Game
from gridwalk.words.model.tiles import BONUS_LETTERS, HOLES, read_tile, write_cell
from gridwalk.words.picture.exposures import Reader
from gridwalk.words.picture.smallprint import CERTAIN, SmallPrint

HOLE = HOLES[0]
OTHERS = 4  # offered for a doubtful tile
SURE_SHARE = 0.95  # of all the weight that a cell's faces have
SURE_WEIGHT = 0.85
SURE_LONG_WEIGHT = 0.5
FAINTEST_WEIGHT = 0.02  # a face with less is not even a guess
FAINT = 0.3  # a cell with less than this share of the board's contrast may be a hole, whatever is in it


class Guess(NamedTuple):
    tile: str  # as it would be typed
    others: list[str]
    sure: bool


def guess_at(reader: Reader, cell: Pixel) -> Guess:
    """A cell's face, or a hole."""
    cells = reader.cells
    if cells.is_blank(cell):
        return Guess(HOLE, [], cells.shows(cell))
    faces, weight, share = reading = reader.read(cell)
    faces = [HOLE if face == "!" else face for face in faces]
    faint = cells.patch(cell).contrast < FAINT * cells.contrast
    if not reading.readable and (faint or weight < FAINTEST_WEIGHT or not cells.is_on_paper(cell)):
        return Guess(HOLE, faces[:OTHERS], faint and weight < FAINTEST_WEIGHT)
    sure = share >= SURE_SHARE and weight >= (SURE_LONG_WEIGHT if len(faces[0]) > 1 else SURE_WEIGHT)
    return Guess(faces[0], faces[1 : OTHERS + 1], sure and faces[0] not in RARELY_ACCENTED)


def dressed(guess: Guess, cell: Pixel, game: Game, small: SmallPrint) -> Guess:
    """A tile with its bonus, and with its value if that is not the game's own."""
    badge, number = small.badges.get(cell), small.numbers.get(cell)
    bonus = badge.text.translate(BONUS_LETTERS) if badge else ""
    tile = read_tile(write_cell(guess.tile, None, bonus), game.qu)
    printed = int(number.text) if number and number.chance > CERTAIN else None
    value = None if printed is None else value_of(tile, printed, game)
    value_known = not game.either or len(guess.tile) == 1 or printed is not None
    sure, others = guess.sure and value_known, [write_cell(face, None, bonus) for face in guess.others]
    if badge and (badge.chance <= CERTAIN or value is not None):  # an odd value may mean a misread badge
        sure, others = False, [write_cell(guess.tile, None, other) for other in BONUSES if other != bonus]
    return Guess(write_cell(guess.tile, value, bonus), others, sure)


def value_of(tile: Tile, printed: int, game: Game) -> int | None:
    """The value to type for a number on a tile, if it is not the game's own."""
    times = BONUSES[tile.bonus][0] if game.multiplied else 1
    if printed % times or printed * times == game.written_on(tile):  # some editions print it unmultiplied
        printed *= times
    return None if printed == game.written_on(tile) else printed


def with_unread_badge(guess: Guess) -> Guess:
    """A tile that may have any bonus."""
    return Guess(guess.tile, [write_cell(guess.tile, None, bonus) for bonus in BONUSES if bonus], False)
