"""From pixels to a board's text."""

import re
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.image.files import Page, read_page
from gridwalk.image.model import READING_STAGE, Box, Picture, Pixel, checked_crop
from gridwalk.image.ocr.labels import DICE_STYLE, DIGIT_STYLE
from gridwalk.image.ocr.network import GlyphClassifier
from gridwalk.progress import report
from gridwalk.words.model.board import MAX_SIDE, Cell
from gridwalk.words.model.games import GAMES, MAX_TILED_SIDE
from gridwalk.words.picture.bounds import Bounds, cells_of
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.choice import UNREAD, chosen
from gridwalk.words.picture.edges import may_be_cut
from gridwalk.words.picture.exposures import Reader
from gridwalk.words.picture.faces import ROOMY
from gridwalk.words.picture.listing import NO_LISTING, listing_of
from gridwalk.words.picture.proofing import proofread
from gridwalk.words.picture.recognise import game_of
from gridwalk.words.picture.smallprint import NO_PRINT, small_print
from gridwalk.words.picture.tiles import HOLE, Guess, dressed, guess_at, with_unread_badge

NO_BOARD = "No letter board was found in the picture. Crop it to the board, or type the letters."
OTHER_ALPHABET = (
    "The board seems to be in another alphabet, which cannot be read from a picture. Type its letters."
)
ONLY_DIGITS = (
    "The grid in the picture holds digits, not letters. Crop it to a letter board, or type the letters."
)
MOST_DOUBTS = 0.6  # with doubts on a greater share of its cells, it is no board
GAPPED_ROWS = 0.5  # the share of its rows that have spaces, if it is prose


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
    listed: list[str]  # the words that are printed beside a word search
    page: int = 1  # of a PDF
    pages: int = 1

    @property
    def grid(self) -> str:
        """The rows as text."""
        return "\n".join(" ".join(row) for row in self.rows)

    @property
    def text(self) -> str:
        """The whole puzzle as it would be typed: the rows, and under them any listed words."""
        return "\n".join([self.grid, "", *self.listed]).rstrip()


def read_board_picture(
    picture: Picture | bytes,
    crop: tuple[float, float, float, float] | None = None,
    *,
    page: int | None = None,
) -> SeenBoard:
    """The board in a picture, given as pixels or as a file's bytes. `crop` is (top, left, bottom, right).

    `page` counts from 1, and by default is the first that holds a board.
    """
    return read_page(picture, page, lambda each: board_on(each, crop), is_plainly_a_board)[1]


def board_on(page: Page, crop: tuple[float, float, float, float] | None = None) -> SeenBoard:
    """The board on a page, with its list checked against any text that the page holds."""
    seen = board_in(page.picture, checked_crop(page.picture, crop))
    return seen._replace(listed=proofread(seen.listed, page.text), page=page.number, pages=page.out_of)


def is_plainly_a_board(seen: SeenBoard) -> bool:
    """Whether a page that was read so holds a board, and not just text that falls into columns."""
    return seen.sure or bool(seen.listed)


def board_in(picture: Picture, area: Box) -> SeenBoard:
    """The board in a part of a picture."""
    from gridwalk.image.networks import LETTER_CLASSIFIER, SMALL_PRINT_CLASSIFIER

    report(READING_STAGE, 0)
    if not (choice := chosen(picture, area, LETTER_CLASSIFIER)):
        raise NoBoardError(NO_BOARD)
    reader, rivalled = choice
    if reader.style in UNREAD:
        raise NoBoardError(ONLY_DIGITS if reader.style is DIGIT_STYLE else OTHER_ALPHABET)
    bounds = Bounds(reader)
    cells, box = reader.cells, bounds.box
    game, guesses = with_small_print(
        cells, box, letters_in(reader, bounds), reader.style is DICE_STYLE, SMALL_PRINT_CLASSIFIER
    )
    rows, outline = rows_in(box, guesses), cells.outline(list(guesses))
    doubts = [
        Doubt((row - box.top, col - box.left), guess.others)
        for (row, col), guess in guesses.items()
        if not guess.sure
    ]
    listing = NO_LISTING
    if game == "word-search" or bounds.gaps:
        printed = listing_of(
            cells, [cell for cell in guesses if cell not in bounds.gaps], rows, LETTER_CLASSIFIER
        )
        if game == "word-search" or printed.entries:  # a list tells a small shape from Squaredle
            game, listing = "word-search", printed
    unsure = doubts or rivalled or not listing.sure or bounds.doubtful or is_odd(box)
    sure = not (unsure or may_be_cut(cells, box, vouched=bool(listing.entries)))
    return SeenBoard(rows, game, sure, doubts, outline, listing.entries)


def letters_in(reader: Reader, bounds: Bounds) -> dict[Pixel, Guess]:
    """The face or the hole in each cell of a box, if they make a board after all."""
    box = bounds.box
    if box.longer_side > MAX_SIDE:
        raise PuzzleError(f"The board is too large: the most is {MAX_SIDE} rows and {MAX_SIDE} columns.")
    guesses = {}
    for done, cell in enumerate(cells_of(box)):
        report(READING_STAGE, done / (box.height * box.width))
        guesses[cell] = Guess(HOLE, [], True) if cell in bounds.gaps else guess_at(reader, cell)
    doubts = sum(not guess.sure for guess in guesses.values())
    empty = all(guess.tile == HOLE for guess in guesses.values())
    if empty or doubts > MOST_DOUBTS * len(guesses) or is_prose(rows_in(box, guesses), reader.cells, bounds):
        raise NoBoardError(NO_BOARD)
    return guesses


def rows_in(box: Box, guesses: dict[Pixel, Guess]) -> list[list[str]]:
    cols = range(box.left, box.right)
    return [[guesses[row, col].tile for col in cols] for row in range(box.top, box.bottom)]


def is_prose(rows: list[list[str]], cells: Cells, bounds: Bounds) -> bool:
    """Whether rows of letters are set close, and have gaps between words or are a scrap of longer lines."""
    spot = cells.usual_spot
    gapped = sum(bool(re.search(r"\w\.\w", "".join(row))) for row in rows)
    is_close = abs(spot.across) < ROOMY * spot.size
    return is_close and (gapped >= GAPPED_ROWS * len(rows) or (is_odd(bounds.box) and bounds.doubtful))


def is_odd(box: Box) -> bool:
    """Whether a board is as small as a game's but not square, so that a line may have been missed."""
    return box.longer_side <= MAX_TILED_SIDE and box.height != box.width


def with_small_print(
    cells: Cells, box: Box, guesses: dict[Pixel, Guess], dice: bool, marks: GlyphClassifier
) -> tuple[str | None, dict[Pixel, Guess]]:
    """The game, and the tiles with the values and bonuses that it prints on them."""
    faces = {cell: guess.tile for cell, guess in guesses.items() if guess.tile != HOLE}
    printed = box.longer_side <= MAX_TILED_SIDE and not dice
    small = small_print(cells, list(faces), marks) if printed else NO_PRINT
    game = game_of(faces, box, dice, small)
    if game and GAMES[game].values:
        guesses = guesses | {cell: dressed(guesses[cell], cell, GAMES[game], small) for cell in faces}
    return game, guesses | {cell: with_unread_badge(guesses[cell]) for cell in small.unread}
