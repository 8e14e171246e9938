"""Reading a letter board from a picture: from pixels, or a file's bytes, to its tiles, game and doubts.

The board is located, its bounds are settled, and each cell is read by OCR. Then come the small print, which
tells the game, and a word search's list.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.image.files import Page, read_page
from gridwalk.image.model import READING_STAGE, Box, Picture, PictureInput, Pixel, as_picture, checked_crop
from gridwalk.image.ocr.labels import DICE_STYLE, DIGIT_STYLE, PAIRS
from gridwalk.image.ocr.network import GlyphClassifier
from gridwalk.progress import READING_LARGE_GRID, report
from gridwalk.words.model.board import MAX_SIDE, Cell
from gridwalk.words.model.games import GAMES, MAX_TILED_SIDE
from gridwalk.words.picture.bounds import STRANDS_SIZE, BoardBounds, cells_in, may_be_cut_off
from gridwalk.words.picture.cells import BoardCells
from gridwalk.words.picture.game import (
    MIN_AGREEING_SHARE,
    ShownGame,
    add_value_and_bonus,
    choose_game,
    game_by_title,
    has_symmetric_holes,
    recognise_game,
    with_unread_badge,
)
from gridwalk.words.picture.letters import HOLE, MIN_LONG_TILE_PITCH, CellReader, TileGuess, guess_tile
from gridwalk.words.picture.locate import UNREAD_STYLES, LocatedBoard, locate_board
from gridwalk.words.picture.looks import BoardColours, Look, measure_colours, name_look, shows_background
from gridwalk.words.picture.orientation import turn_box, turn_picture
from gridwalk.words.picture.printed_list import NO_PRINTED_LIST, EntryDoubt, PrintedList, SpellingAids
from gridwalk.words.picture.small_print import NO_SMALL_PRINT, read_small_print
from gridwalk.words.picture.templates import settle_by_templates
from gridwalk.words.read.puzzle import WordsReading, game_offer, read_puzzle
from gridwalk.words.wordlists.wordlist import WordList

NO_BOARD = "No letter board was found in the picture. Crop it to the board, or type the letters."
OTHER_ALPHABET = (
    "The board seems to be in another alphabet, which cannot be read from a picture. Type its letters."
)
ONLY_DIGITS = (
    "The grid in the picture holds digits, not letters. Crop it to a letter board, or type the letters."
)
MAX_DOUBTFUL_SHARE = 0.6  # with doubts on a greater share of its cells, it is no board
MIN_PRINTED_LETTER_SHARE = 0.38  # of a step: a small word search has larger letters than Strands has
MIN_LISTED_SIDE = 5  # a smaller board is not searched for a list
MIN_SURE_LETTER_PIXELS = 8  # in smaller print, an accent or the tail of a Q can vanish
FOREIGN_TWINS = "ABEHIKMNOPTXYZ", "ABCEHKMOPTXY"  # the capitals that Greek has too, and that Cyrillic has
MIN_PROSE_ROW_SHARE = 0.5  # the share of its rows that have spaces, if a grid is prose


class NoBoardError(PuzzleError):
    """The picture could be decoded, but shows no board that can be read."""


class TileDoubt(NamedTuple):
    """A tile that may have been misread."""

    cell: Cell
    others: list[str]  # what else it may be, likeliest first, as it would be typed


class SeenBoard(NamedTuple):
    """The letter board that was read from a picture. `sure` is False if any part of it may be wrong."""

    rows: list[list[str]]  # tiles, as they would be typed
    game: str | None  # if the picture shows which
    sure: bool
    doubts: list[TileDoubt]
    crop: Box  # where the board is, in the picture's pixels
    listed: list[str]  # the words that are printed beside a word search
    page: int = 1  # of a PDF
    pages: int = 1
    entry_doubts: tuple[EntryDoubt, ...] = ()  # about the listed words
    places: tuple[Box, ...] = ()  # where each tile is, row by row, in the picture's pixels
    turns: int = 0  # the quarter turns clockwise that make the picture upright
    other_games: tuple[str, ...] = ()  # that fit the board too, if the picture does not settle its game

    @property
    def is_game_guessed(self) -> bool:
        """Whether the picture does not show the game, or only hints at it."""
        return bool(self.other_games)

    def as_puzzle(self, game: str | None = None, last_game: str | None = None) -> WordsReading:
        """The board and its list as a puzzle to solve, in `game` or else in the likeliest one.

        `last_game` is only a hint. A game that is guessed comes with a note that says so, and with the
        others on offer. It makes the reading unsure, unless it is Boggle with no plain Q to speak against it.
        """
        has_plain_q = any("Q" in row for row in self.rows)
        name, others = choose_game(ShownGame(game) if game else self._shown_game, last_game, has_plain_q)
        reading = read_puzzle(self.grid, game=name)
        guessed = f"The picture does not show its game for sure, so {GAMES[reading.game].title} is a guess."
        return reading._replace(
            listed="\n".join(self.listed),
            sure=reading.sure and self.sure and (not others or (name == "boggle" and not has_plain_q)),
            others=(*reading.others, *map(game_offer, others)),
            notes=(*reading.notes, *[guessed] * bool(others)),
        )

    @property
    def _shown_game(self) -> ShownGame:
        return ShownGame(self.game, self.other_games)

    @property
    def grid(self) -> str:
        """The rows as text."""
        return "\n".join(" ".join(row) for row in self.rows)

    @property
    def text(self) -> str:
        """The whole puzzle as it would be typed: the rows, and under them any listed words."""
        return "\n".join([self.grid, "", *self.listed]).rstrip()

    def __repr__(self) -> str:
        size = f"{len(self.rows)} × {len(self.rows[0])}"
        return f"<SeenBoard: {size}, {self.game or 'any game'}, {'sure' if self.sure else 'not sure'}>"

    def _repr_html_(self) -> str:
        """The tiles, with the doubtful ones tinted, and any listed words, for a notebook."""
        html, tiles = lazy.notebook, [tile for row in self.rows for tile in row]
        board = html.board_html(tiles, len(self.rows[0]), [[doubt.cell for doubt in self.doubts]])
        note = html.sentences_html([] if self.sure else ["Not sure: compare it with the picture."])
        return board + html.list_html(self.listed, len(self.listed), ", ") + note


def read_board_picture(
    picture: PictureInput,
    crop: tuple[float, float, float, float] | None = None,
    *,
    page: int | None = None,
) -> SeenBoard:
    """The board in a picture, given as pixels, a Pillow image, or a file's Path or bytes.

    `crop` is (top, left, bottom, right). `page` counts from 1, and by default is the first that
    holds a board.

    Raises NoBoardError if no board is found, and PuzzleError if the file cannot be read.
    """
    return read_page(
        as_picture(picture), page, lambda each: read_board_on_page(each, crop), is_plainly_a_board
    )[1]


def read_board_on_page(
    page: Page,
    crop: tuple[float, float, float, float] | None = None,
    dictionary: Callable[[], WordList] | None = None,
) -> SeenBoard:
    """The board on one page of a file, or in the `crop` of it.

    A word search's list is spelt with the help of any text that the page holds, and of the word list that
    `dictionary` gives, which by default is the English one.
    """
    aids = SpellingAids(page.text, dictionary) if dictionary else SpellingAids(page.text)
    seen = _read_upright(page.picture, checked_crop(page.picture, crop), aids)
    return seen._replace(page=page.number, pages=page.out_of)


def is_plainly_a_board(seen: SeenBoard) -> bool:
    """Whether what was read is surely a board, and not just text that falls into columns."""
    return seen.sure or bool(seen.listed)


def _read_upright(picture: Picture, area: Box, aids: SpellingAids) -> SeenBoard:
    """Locate and read the letter board in the box `area` of a picture, which is turned upright if need be.

    Raises NoBoardError if there is none.
    """
    report(READING_STAGE, 0)
    located = locate_board(picture, area, lazy.networks.LETTER_CLASSIFIER)
    if not located or not (turns := located.turns):
        return _read_board(located, aids)
    upright, area = turn_picture(picture, turns), turn_box(area, picture, turns)
    seen = _read_board(locate_board(upright, area, lazy.networks.LETTER_CLASSIFIER, may_turn=False), aids)
    as_given = partial(turn_box, picture=upright, turns=-turns)
    return seen._replace(
        crop=as_given(seen.crop),
        places=tuple(map(as_given, seen.places)),
        entry_doubts=tuple(doubt._replace(place=as_given(doubt.place)) for doubt in seen.entry_doubts),
        turns=turns,
    )


def _read_board(located: LocatedBoard | None, aids: SpellingAids) -> SeenBoard:
    """Read a board that was located, with its game and any word list.

    Raises NoBoardError if there is none, or if it holds digits or another alphabet.
    """
    if not located:
        raise NoBoardError(NO_BOARD)
    reader, has_rival, _ = located
    if reader.style in UNREAD_STYLES:
        raise NoBoardError(ONLY_DIGITS if reader.style is DIGIT_STYLE else OTHER_ALPHABET)
    bounds = BoardBounds(reader)
    cells, box = reader.cells, bounds.box
    colours = measure_colours(cells)
    look = "dice" if reader.style is DICE_STYLE else name_look(colours, cells.grid.is_light)
    guesses = _guess_tiles(reader, bounds)
    guesses |= {
        cell: guesses[cell]._replace(sure=False) for cell in _covered_cells(cells, bounds, guesses, colours)
    }
    shown, guesses = _apply_small_print(reader, box, guesses, look, lazy.networks.SMALL_PRINT_CLASSIFIER)
    word_list = NO_PRINTED_LIST
    if shown.name == "word-search" or bounds.gaps or _may_be_small_word_search(shown, box, look, colours):
        printed = lazy.list_reader.read_list(cells, guesses, aids, shown.name == "word-search")
        shown = _game_by_list_or_title(shown, printed, guesses, box)
        word_list = printed if shown.name == "word-search" else NO_PRINTED_LIST
    guesses |= (by_list := dict(word_list.tiles))
    if reader.has_large_grid and not _is_tiny(cells):
        doubtful = [cell for cell, guess in guesses.items() if not guess.sure and cell not in by_list]
        guesses |= settle_by_templates(reader, guesses, doubtful)
    rows, outline = _rows_of_tiles(box, guesses), cells.picture_box(list(guesses))
    doubts = [
        TileDoubt((row - box.top, col - box.left), guess.others)
        for (row, col), guess in guesses.items()
        if not guess.sure
    ]
    unsure = doubts or has_rival or not word_list.sure or bounds.is_doubtful(bool(word_list.entries))
    unsure = unsure or (not word_list.entries and _needs_a_list_to_be_sure(rows, cells, box))
    sure = not (unsure or may_be_cut_off(cells, box, has_word_list=bool(word_list.entries)))
    return SeenBoard(
        rows,
        shown.name,
        sure,
        doubts,
        outline,
        word_list.entries,
        entry_doubts=word_list.doubts,
        places=tuple(cells.picture_box([cell]) for cell in guesses),
        other_games=shown.others,
    )


def _guess_tiles(reader: CellReader, bounds: BoardBounds) -> dict[Pixel, TileGuess]:
    """Read every cell in a board's bounds by OCR, as a tile's text or a hole, reporting progress.

    Raises NoBoardError if they make no board after all: they are all holes, mostly doubtful, or prose. Raises
    PuzzleError if there are over MAX_SIDE rows or columns.
    """
    box = bounds.box
    if box.longer_side > MAX_SIDE:
        raise PuzzleError(f"The board is too large: the most is {MAX_SIDE} rows and {MAX_SIDE} columns.")
    is_large = box.longer_side > MAX_TILED_SIDE and box.size != STRANDS_SIZE
    guesses = {}
    for done, cell in enumerate(cells_in(box)):
        report(READING_LARGE_GRID if is_large else READING_STAGE, done / (box.height * box.width))
        guesses[cell] = TileGuess(HOLE, [], True) if cell in bounds.gaps else guess_tile(reader, cell)
    doubts = sum(not guess.sure for guess in guesses.values())
    empty = all(guess.tile == HOLE for guess in guesses.values())
    is_too_doubtful = doubts > MAX_DOUBTFUL_SHARE * len(guesses)
    if empty or is_too_doubtful or _is_prose(_rows_of_tiles(box, guesses), reader.cells, bounds):
        raise NoBoardError(NO_BOARD)
    if reader.has_long_tiles and all(len(tile) == 1 or tile in PAIRS for tile, *_ in guesses.values()):
        guesses |= _without_long_rivals(reader, guesses)
    return guesses


def _without_long_rivals(reader: CellReader, guesses: dict[Pixel, TileGuess]) -> dict[Pixel, TileGuess]:
    """Sure guesses for the letters that were in doubt only as they might be long tiles, which no die has.

    On a board with no other such tile, the second letter is a speck, or a part that broke off the first.
    """
    plain = CellReader(reader.cells, reader.style, has_long_tiles=False)
    doubtful = [
        cell for cell, guess in guesses.items() if not guess.sure and {*guess.others[:1]}.isdisjoint(PAIRS)
    ]
    again = {cell: guess_tile(plain, cell) for cell in doubtful}
    return {cell: guess for cell, guess in again.items() if guess.sure and guess.tile == guesses[cell].tile}


def _rows_of_tiles(box: Box, guesses: dict[Pixel, TileGuess]) -> list[list[str]]:
    """The tiles of a box, row by row, as they would be typed."""
    cols = range(box.left, box.right)
    return [[guesses[row, col].tile for col in cols] for row in range(box.top, box.bottom)]


def _is_prose(rows: list[list[str]], cells: BoardCells, bounds: BoardBounds) -> bool:
    """Whether what was taken for a board is really running text.

    Its letters must be set close together. Then it is prose if at least half its rows have a hole between
    letters, like a space, or if it is small and oblong and seems to go on beyond its bounds.
    """
    geometry, box = cells.typical_geometry, bounds.box
    gapped = sum(bool(re.search(r"\w\.\w", "".join(row))) for row in rows)
    is_close = abs(geometry.across) < MIN_LONG_TILE_PITCH * geometry.size
    return is_close and (
        gapped >= MIN_PROSE_ROW_SHARE * len(rows)
        or (box.height != box.width and box.area <= MAX_TILED_SIDE**2 and bounds.is_doubtful())
    )


def _needs_a_list_to_be_sure(rows: list[list[str]], cells: BoardCells, box: Box) -> bool:
    """Whether a board may be wrong though each tile looks clear, so that only a list could vouch for it.

    It may lack a line, be too small to show accents, or be in another alphabet that has all its shapes.
    """
    letters = {tile[0] for row in rows for tile in row} - {HOLE}
    return _is_small_and_oblong(box) or _is_tiny(cells) or any(map(letters.issubset, FOREIGN_TWINS))


def _is_tiny(cells: BoardCells) -> bool:
    """Whether a board's letters have so few pixels that two different ones can look the same."""
    return cells.typical_geometry.size < MIN_SURE_LETTER_PIXELS


def _is_small_and_oblong(box: Box) -> bool:
    """Whether a board is as small as a game's but not square, so that a line may have been missed."""
    return box.longer_side <= MAX_TILED_SIDE and box.height != box.width


def _covered_cells(
    cells: BoardCells, bounds: BoardBounds, guesses: dict[Pixel, TileGuess], colours: BoardColours
) -> list[Pixel]:
    """The cells that were read as holes, but may be tiles under a finger, a pointer or glare.

    A true hole lies outside a word search's shape, or is on the board of a game with holes. There it
    shows the background, or is part of a symmetric pattern.
    """
    tiles = {cell: guess.tile for cell, guess in guesses.items() if guess.tile != HOLE}
    may_have_holes = bounds.box.longer_side <= MAX_TILED_SIDE or bounds.gaps or colours.has_tiles
    if may_have_holes and has_symmetric_holes(tiles, bounds.box):
        return []
    holes = [cell for cell in guesses if cell not in tiles and cell not in bounds.gaps]
    return [cell for cell in holes if not (may_have_holes and shows_background(cells, cell, colours))]


def _may_be_small_word_search(shown: ShownGame, box: Box, look: Look, colours: BoardColours) -> bool:
    """Whether a board of a game's size could be a child's word search, so that it may have a list."""
    if shown.name == "strands":
        return colours.letter_share >= MIN_PRINTED_LETTER_SHARE
    is_plain = look in ("paper", "tiles", "like squaredle")
    return bool(shown.others) and is_plain and box.longer_side >= MIN_LISTED_SIDE


def _game_by_list_or_title(
    shown: ShownGame, printed: PrintedList, guesses: dict[Pixel, TileGuess], box: Box
) -> ShownGame:
    """The game of a board that seemed to be `shown`, once the print round it has been read.

    A list makes it a word search. Failing that, a title outweighs a guess, or a board's mere size.
    """
    if printed.entries:
        return ShownGame("word-search")
    faces = {cell: guess.tile for cell, guess in guesses.items() if guess.tile != HOLE}
    is_open = shown.others or shown.name == "word-search"
    return (game_by_title(printed.captions, faces, box) if is_open else None) or shown


def _apply_small_print(
    reader: CellReader, box: Box, guesses: dict[Pixel, TileGuess], look: Look, classifier: GlyphClassifier
) -> tuple[ShownGame, dict[Pixel, TileGuess]]:
    """Read the numbers and bonus badges in the tiles' corners, and work out which game the board is from.

    The result is the game, and a copy of `guesses` with values and bonuses added. `box` counts in cells.
    Large boards, and those whose look rules it out, are not searched for small print.
    """
    faces = {cell: guess.tile for cell, guess in guesses.items() if guess.tile != HOLE}
    printed = box.longer_side <= MAX_TILED_SIDE and look != "word hunt" and reader.style is not DICE_STYLE
    small = read_small_print(reader.cells, list(faces), classifier) if printed else NO_SMALL_PRINT
    if look == "dice" and len(small.numbers) < MIN_AGREEING_SHARE * len(faces):
        small = NO_SMALL_PRINT  # tiles with round corners look like dice, but only dice have no values
    covered = {cell: HOLE for cell, guess in guesses.items() if guess.tile == HOLE and not guess.sure}
    shown = recognise_game(faces if has_symmetric_holes(faces, box) else faces | covered, box, look, small)
    unread = small.unread
    if shown.name and (game := GAMES[shown.name]).values:
        guesses = guesses | {cell: add_value_and_bonus(guesses[cell], cell, game, small) for cell in faces}
        unread = unread if game.bonuses or shown.others else []  # its tiles may just be of several colours
    return shown, guesses | {cell: with_unread_badge(guesses[cell]) for cell in unread}
