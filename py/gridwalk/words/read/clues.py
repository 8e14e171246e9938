"""The clues by which the layout of a text is judged. Each counts against the reading that has it."""

from itertools import pairwise

from gridwalk.judge import Clue, ramp
from gridwalk.text.captions import is_horizontal_rule
from gridwalk.words.model.board import Board
from gridwalk.words.model.games import GAMES
from gridwalk.words.read.blocks import SLIP, Block, Form, is_spaced, is_whole_board
from gridwalk.words.read.lines import KNOWN, SOUNDS_RIGHT, TITLE_WORDS, UNKNOWN, Line
from gridwalk.words.read.rows import SMALLEST_SIDE

# Against a line being a row.
ROW_IS_WORD = Clue("a row spells a word", -0.7)
ROW_IS_TITLE = Clue("a row has a word such as “Easy” or “Puzzle”, or exclaims", -2)
ROW_HEADS_GRID = Clue("the first row is a word that is not listed, and most others are none", -3.5)
ROW_IS_PHRASE = Clue("a row reads as a phrase", -5)
ROW_HAS_WORD = Clue("a tile is as long as a word", -0.7)
ROW_IS_RULE = Clue("the first or last row is a line of dashes", -1)
ROW_IS_BOARD = Clue("a row is a whole board", -3)
NOT_TILES = Clue("a row holds something that is no tile", -3)
OTHER_CASE = Clue("a row is in another letter case than the rest", -3.7)
OTHER_FORM = Clue("a row is parted and the rest are not, or the reverse", -1.5)
LIST_GOES_ON = Clue("the first or last row is a word, next to more words", -2.25)

# Against a block being the board.
GAP = Clue("an empty line or another line parts the rows", -3.7)
NOT_SQUARE = Clue("the board is no square, nor of a size that is stated or usual", -1.3)
NARROW = Clue("the board has under three rows or columns", -2)
TALL = Clue("the board is over twice as tall as it is wide", -4)
ONLY_WORDS = Clue("the rows are words, as are the lines that touch them", -6)
UNDER_HEADING = Clue("the rows stand under a heading such as “Words:”", -4)
SHARES_LINES = Clue("other text stands beside the rows", -1)
GUESSED_SIZE = Clue("letters that came with no rows make no square", -4)
MISTAKE = Clue("the rows make no board", -2)
MISFIT = Clue("a row has a cell too many or too few", -1)
OTHER_SIZE = Clue("the rows do not have the size that is stated", -2)
UNFINISHED = Clue("the board stops short", -1)
TEXT_GOES_ON = Clue("it stops short, but the text does not", -2)
LONE_LINE = Clue("one line among others makes no whole board", -2)

# Against leaving a line out of the board.
SKIPPED = Clue("a line is not understood", -1.5)
GRID_LEFT = Clue("a line of single letters, or of letters that could be no word, is left out", -6)
FITS = Clue("a line next to the board is as wide as a row", -3.5)
NEARLY_FITS = Clue("a line that touches the board is nearly as wide as a row", -2)
FITS_AND_NO_WORD = Clue("such a line is no known word", -1.5)
SIZE_LEFT = Clue("a size above the board is left out", -6)
OVERRULED = Clue("the user said that a line is part of the puzzle", -1000)

# Against what the other lines are taken for.
SEARCH_LIST = Clue("there is a word search's list", -1)
ROUND = Clue("there are a round's words", -1.5)
DICTIONARY = Clue("there is a dictionary", -3)
UNSORTED = Clue("a dictionary is out of alphabetical order, or its board is not Coggle's", -3)
FEW_FOUND = Clue("a word is lacking from the three that make a list", -0.8)
LONE_ABOVE = Clue("the list is one line above the grid, where a title stands", -2.5)
MISSING = Clue("a listed word is not on the board", -1.45)
FOUND_LEFT = Clue("a skipped word is on the board, or is listed with some that are", -1.5)
ENTRIES_LEFT = Clue("a skipped line holds one more entry of a dictionary", -1.5)
STRAIGHT_IN_ROUND = Clue("a played word lies on a straight line", -1.5)
WALKED_IN_DICTIONARY = Clue("a dictionary's word is on the board", -0.5)
LARGE_FOR_ROUND = Clue("the board is larger than those of games in which words bend", -3)

# Against there being no one board.
SEVERAL = Clue("there are several boards, and no line counts them", -2.5)
NO_BOARD = Clue("there is a list of words and no board", -6)

USUAL_SIZES = {game.size for game in GAMES.values()}
FILLER = 0.4  # what a run of letters that is no word counts for, beside a line of single letters
MOST_MISFIT = 6  # cells by which a row misses; more say no more
RARELY_A_WORD = 6  # letters; a row of so many is rarely a word by chance
RARELY_SOUNDS_RIGHT = 8  # and one of so many rarely sounds like one
CELLS_A_LINE = 8  # a line with more counts as that many more lines


def grid_likeness(line: Line) -> float:
    """The value of GRID_LEFT for a line that is left out of every board."""
    return (1 if line.cells else FILLER if line.is_filler else 0) * max(1, line.width / CELLS_A_LINE)


def row_clues(block: Block, lines: list[Line], kept: set[int]) -> dict[Clue, float]:
    """What speaks against a block's lines being rows, before they are read as a board."""
    rows, (parted, _, case) = block.rows, block.form
    doubted = [row for row in rows if row.at not in kept]
    in_runs = all(row.has_runs for row in rows) and (len(rows) == len(lines) or len(rows) * rows[0].width > 2)
    runs = doubted if in_runs else [row for row in doubted if row.width > 2 and not row.parted]
    clues: dict[Clue, float] = {
        ROW_IS_WORD: sum([row.word * len(row.pieces) for row in runs]),
        SHARES_LINES: bool(block.beside),
    }
    if not in_runs and (len(rows) > 1 or not rows[0].cells):
        clues[NOT_TILES] = sum([not row.tiles for row in doubted])
    if wordy := [row for row in doubted if not row.cells and (row.parted or row.word)]:
        if block.beside and len(wordy) == len(rows):  # the first words of some sentences
            clues[ROW_IS_PHRASE] = len(rows)
        elif not in_runs:
            clues[ROW_IS_PHRASE] = sum([row.is_phrase for row in wordy])
        clues[ROW_IS_TITLE] = sum([bool(TITLE_WORDS.search(row.text)) for row in wordy])
        clues[LIST_GOES_ON], clues[ONLY_WORDS] = _words_go_on(block, lines, kept)
        if wordy[0] is rows[0] and not (parted or block.heads):
            clues[ROW_HEADS_GRID] = _heads_grid(block, lines)
    if parted and not in_runs and len(rows) > 1:
        varied = [row for row in doubted if len("".join(row.pieces)) > len(row.pieces)]
        long = [piece for row in varied for piece in row.pieces if len(piece) > 2]
        clues[ROW_HAS_WORD] = sum(map(str.isalpha, long))
    if len(rows) > 1:
        ends = (rows[0], rows[-1])
        gaps = [(a.at, b.at) for a, b in pairwise(rows) if b.apart or b.at > a.at + 1]
        if gaps and not is_spaced(rows):
            clues[GAP] = sum(map(kept.isdisjoint, gaps))
        clues[OTHER_FORM] = sum([1 + row.word for row in doubted if row.parted != parted])
        clues[OTHER_CASE] = sum([_other_case(row, case) for row in doubted if row.case != case])
        clues[ROW_IS_RULE] = sum([is_horizontal_rule(row.text) for row in ends if row.at not in kept])
        if not block.size:
            clues[ROW_IS_BOARD] = sum([is_whole_board(row, len(rows)) for row in ends])
    return clues


def block_clues(block: Block, lines: list[Line], typing: bool) -> dict[Clue, float]:
    """What speaks against a block in its outline and in the line above it, before it is read as a board."""
    rows, width = block.rows, block.form.width
    clues: dict[Clue, float] = {GUESSED_SIZE: block.size_is_guess}
    if not block.form.parted and len(rows) > 1:  # each line is a row, so the shape is known already
        clues[MISFIT] = _misfit(rows[: -1 if typing else None], width)
        if not (block.size or (typing and rows[-1].misfit(width))):
            clues |= shape_clues(len(rows), width or 1)
    if rows[0].at and not block.heads:
        above = lines[rows[0].at - 1]
        if size := above.size:  # one number may just count the cases, or name the puzzle
            clues[SIZE_LEFT] = not above.text.isdecimal() or (size[0] > 1 >= abs(size[0] - len(rows)))
        clues[UNDER_HEADING] = all(row.word for row in rows) and above.is_list_heading
    return clues


def board_clues(block: Block, board: Board | None, lines: list[Line]) -> dict[Clue, float]:
    """What speaks against a block once it has been read as a board, or has made none."""
    rows, width = block.rows, block.form.width
    lone = len(rows) == 1 < len(lines)
    if board and not board.complete:
        return {UNFINISHED: 1, TEXT_GOES_ON: rows[-1].at < len(lines) - 1, LONE_LINE: lone, MISFIT: 0}
    if board:
        return {MISFIT: 0} | ({} if block.size else shape_clues(board.rows, board.cols))
    shape = shape_clues(len(rows), width or 1) if len(rows) > 1 and not block.size else {}
    return shape | {
        MISTAKE: 1,
        MISFIT: _misfit(rows, width),
        LONE_LINE: lone and not block.size,
        OTHER_SIZE: bool(block.size),
    }


def shape_clues(rows: int, cols: int) -> dict[Clue, float]:
    """What speaks against a board of some size, which no line states."""
    usual = rows == cols or (rows, cols) in USUAL_SIZES
    return {
        NOT_SQUARE: not usual,
        NARROW: min(rows, cols) < SMALLEST_SIDE,
        TALL: ramp(rows / cols, 2, 3) if cols > 1 else 0,
    }


def title_likeness(word: float, rows: int, cols: int) -> float:
    """How like a title the first of some unparted rows is, from 0 to 1. `word` is its `Line.word`."""
    if not word or rows <= SMALLEST_SIDE:
        return 0
    if word == KNOWN:
        if cols >= RARELY_A_WORD:
            return 1
        return 0.25 if rows > cols else 0
    shortest = RARELY_A_WORD if word == UNKNOWN else RARELY_A_WORD - 1
    if rows - 1 == cols >= shortest:  # the other rows make a square
        return 0.8
    return 0.2 if rows != cols >= RARELY_SOUNDS_RIGHT else 0


def fit_of(line: Line, form: Form, apart: bool) -> float:
    """How well a line next to a block would do as one more row, from 0 to 1."""
    if not _could_be_row(line) or line.misfit(form.width):
        return 0
    alike = line.parted == form.parted and line.width >= form.width and not line.is_phrase
    stray_space = not form.parted and len(line.pieces) == 2 and line.case == form.case
    return (1 if alike or stray_space or line.cells else 0.3) * (0.4 if apart else 1)


def neighbour_clues(line: Line, form: Form, apart: bool) -> dict[Clue, float]:
    """What speaks against leaving out the line just above or below a block."""
    fit = fit_of(line, form, apart)
    alike = line.parted == form.parted and not line.is_phrase and _could_be_row(line)
    nearly = not fit and alike and not apart and line.misfit(form.width) <= SLIP
    near = 1 - min(1, _other_case(line, form.case)) if nearly else 0
    no_word = max(fit, near) if line.word < SOUNDS_RIGHT else 0
    return {FITS: fit, NEARLY_FITS: near, FITS_AND_NO_WORD: no_word}


def _could_be_row(line: Line) -> bool:
    """Whether a line holds tiles, and is neither a ruled line nor a label such as "Board:"."""
    is_label = line.word and line.text.endswith(":")
    return line.is_like_row and not is_label and not is_horizontal_rule(line.text)


def _misfit(rows: list[Line], width: int) -> int:
    return sum([min(row.misfit(width), MOST_MISFIT) for row in rows])


def _other_case(row: Line, usual: str) -> float:
    """How much it says that a row is not in the usual case. A phone may capitalise a line unasked."""
    if row.case in (usual, "") or not usual:
        return 0
    if {row.case, usual} == {"title", "lower"}:
        return 0.8 if row.word == KNOWN and usual == "lower" else 0.2
    return 1 + 0.4 * row.word


def _heads_grid(block: Block, lines: list[Line]) -> float:
    """The value of ROW_HEADS_GRID for a block of unparted rows."""
    (top, *others), width = block.rows, block.form.width
    if len(others) < SMALLEST_SIDE or top.parted or top.misfit(width):
        return 0
    if 2 * sum(row.word >= top.word for row in others) >= len(others):
        return 0
    rest = [*lines[: top.at], *block.beside, *lines[others[-1].at + 1 :]]
    if any(top.text.lower() in line.text.lower().replace(",", " ").split() for line in rest):
        return 0
    return title_likeness(top.word, len(block.rows), width)


def _words_go_on(block: Block, lines: list[Line], kept: set[int]) -> tuple[float, float]:
    """The values of LIST_GOES_ON and of ONLY_WORDS."""
    rows, going_on = block.rows, 0.0
    for row, at in ((rows[0], rows[0].at - 1), (rows[-1], rows[-1].at + 1)):
        if 0 <= at < len(lines) and row.at not in kept and (row.has_runs or not row.parted):
            other, apart = lines[at], lines[max(at, row.at)].apart and not is_spaced(lines)
            if not apart and other.word and other.case == row.case:
                going_on += row.word
    least = min([row.word for row in rows])
    if least < SOUNDS_RIGHT:
        return going_on, 0
    if len(rows) == 1:
        uneven = rows[0].is_phrase and not rows[0].has_runs
    else:
        uneven = any(row.misfit(block.form.width) for row in rows)
    return going_on, least if going_on or uneven else 0
