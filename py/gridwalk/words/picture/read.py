"""From pixels to a board's text."""

from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.image.files import decoded, pixels_of
from gridwalk.image.model import READING, Box, Picture, Pixel, checked_crop
from gridwalk.progress import report
from gridwalk.words.board import MAX_SIDE, Cell
from gridwalk.words.games import GAMES
from gridwalk.words.picture.bounds import Bounds, cells_of
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.choice import chosen
from gridwalk.words.picture.networks import Networks, builtin_networks
from gridwalk.words.picture.recognise import LARGEST_TILED, game_of
from gridwalk.words.picture.smallprint import NO_PRINT, small_print
from gridwalk.words.picture.styles import DICE
from gridwalk.words.picture.tiles import Guess, dressed, guess_at, with_unread_badge
from gridwalk.words.tiles import HOLES

NO_BOARD = "No letter board was found in the picture. Crop it to the board, or type the letters."
CROP_MARGIN = 0.65  # steps, beyond the outermost letters


class NoBoardError(PuzzleError):
    """A sound picture shows no board."""


class Doubt(NamedTuple):
    """A tile that may have been misread."""

    cell: Cell
    others: list[str]  # what else it may be, likeliest first, as it would be typed


class SeenBoard(NamedTuple):
    """The board in a picture."""

    rows: list[list[str]]  # tiles, as they would be typed
    game: str | None  # if the picture shows which
    sure: bool
    doubts: list[Doubt]
    crop: Box  # where the board is, in the picture's pixels

    @property
    def text(self) -> str:
        return "\n".join(" ".join(row) for row in self.rows)


def read_board_picture(
    picture: Picture | bytes,
    crop: tuple[float, float, float, float] | None = None,
    networks: Networks | None = None,
) -> SeenBoard:
    """The board in a picture, given as pixels or as a file's bytes. `crop` is (top, left, bottom, right)."""
    if not isinstance(picture, Picture):
        if not isinstance(picture, bytes):
            raise PuzzleError("a picture must be given as its file's bytes, such as Path(name).read_bytes()")
        picture = pixels_of(decoded(picture))
    area, networks = checked_crop(picture, crop), networks or builtin_networks()
    report(READING, 0)
    if not (choice := chosen(picture, area, networks.letters)):
        raise NoBoardError(NO_BOARD)
    cells, style, rivalled = choice
    bounds = Bounds(cells, style)
    box, guesses = bounds.box, dict[Pixel, Guess]()
    if box.extent > MAX_SIDE:
        raise PuzzleError(f"The board is too large: the most is {MAX_SIDE} rows and {MAX_SIDE} columns.")
    for cell in cells_of(box):
        report(READING, (cell[0] - box.top + 1) / (box.height + 1))
        guesses[cell] = guess_at(cells, cell, style)
    game, guesses = with_small_print(cells, box, guesses, style is DICE, networks)
    rows = [
        [guesses[row, col].tile for col in range(box.left, box.right)] for row in range(box.top, box.bottom)
    ]
    doubts = [
        Doubt((row - box.top, col - box.left), guess.others)
        for (row, col), guess in guesses.items()
        if not guess.sure
    ]
    sure = not (doubts or rivalled or bounds.doubtful or is_odd(box))
    return SeenBoard(rows, game, sure, doubts, cells.outline(list(guesses), CROP_MARGIN))


def is_odd(box: Box) -> bool:
    """Whether a board is as small as a game's but not square, so that a line may have been missed."""
    return box.extent <= LARGEST_TILED and box.height != box.width


def with_small_print(
    cells: Cells, box: Box, guesses: dict[Pixel, Guess], dice: bool, networks: Networks
) -> tuple[str | None, dict[Pixel, Guess]]:
    """The game, and the tiles with the values and bonuses that it prints on them."""
    faces = {cell: guess.tile for cell, guess in guesses.items() if guess.tile not in HOLES}
    printed = box.extent <= LARGEST_TILED and not dice
    small = small_print(cells, list(faces), networks.marks) if printed else NO_PRINT
    game = game_of(faces, box, dice, small)
    if game in GAMES and GAMES[game].values:
        guesses = guesses | {cell: dressed(guesses[cell], cell, GAMES[game], small) for cell in faces}
    return game, guesses | {cell: with_unread_badge(guesses[cell]) for cell in small.unread}
