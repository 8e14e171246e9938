"""The weighted clues that score the layouts of a letter puzzle's text, and the functions that measure them.

A layout is a guess at which lines are the board, which are a word list, and which are skipped. Every weight
is in log-odds and below 0, so each further clue lowers a layout's score. The branch and bound in search.py
therefore takes a partial layout's score for an upper bound.
"""

from itertools import pairwise

from gridwalk.judge import Clue, ramp
from gridwalk.text.captions import is_horizontal_rule
from gridwalk.words.model.board import Board
from gridwalk.words.model.games import GAMES
from gridwalk.words.read.grid import MIN_SIDE
from gridwalk.words.read.layout.blocks import (
    MAX_TYPO_CELLS,
    RowBlock,
    RowFormat,
    is_double_spaced,
    is_whole_board,
)
from gridwalk.words.read.layout.lines import TextLine
from gridwalk.words.read.plain import count_stacked_squares
from gridwalk.words.read.word_score import (
    KNOWN_WORD,
    LIKELY_WORD,
    TITLE_WORDS,
    title_likeness,
)
from gridwalk.words.read.words_as_rows import ends_set_apart
from gridwalk.words.wordlists.wordlist import WordList

# Against a line being a row.
ROW_IS_WORD = Clue("a row spells a word", -0.7)
ROW_IS_TITLE = Clue("a row has a word such as “Easy” or “Puzzle”, or exclaims", -2)
FIRST_ROW_IS_TITLE = Clue("the first row is a word that is not listed, and most others are none", -3.5)
FIRST_ROW_APART = Clue("the first row is a word that is set apart from the rest, or lies in them", -0.25)
LAST_ROW_APART = Clue("the last row is such a word", -0.25)
ROW_IS_PHRASE = Clue("a row reads as a phrase", -5)
ROW_HAS_WORD = Clue("a tile is as long as a word", -0.7)
ROW_IS_RULE = Clue("the first or last row is a line of dashes", -1)
ROW_IS_BOARD = Clue("a row is a whole board", -3)
NOT_TILES = Clue("a row holds something that is no tile", -3)
OTHER_CASE = Clue("a row is in another letter case than the rest", -3.7)
OTHER_SEPARATION = Clue("a row has separators and the rest have none, or the reverse", -1.5)
LIST_GOES_ON = Clue("the first or last row is a word, next to more words", -2.25)

# Against a block being the board.
GAP = Clue("an empty line or another line parts the rows", -3.7)
NOT_SQUARE = Clue("the board is no square, nor of a size that is stated or usual", -1.3)
NARROW = Clue("the board has under three rows or columns", -2)
TALL = Clue("the board is over twice as tall as it is wide", -4)
STACKED = Clue("the board is two or more squares, one under another", -0.5)
ONLY_WORDS = Clue("the rows are words, as are the lines that touch them", -6)
UNDER_HEADING = Clue("the rows stand under a heading such as “Words:”", -4)
SHARES_LINES = Clue("other text stands beside the rows", -1)
GUESSED_SIZE = Clue("letters that came with no rows make no square", -4)
MISTAKE = Clue("the rows make no board", -2)
WRONG_WIDTH = Clue("a row has a cell too many or too few", -1)
OTHER_SIZE = Clue("the rows do not have the size that is stated", -2)
UNFINISHED = Clue("the board stops short", -1)
TEXT_GOES_ON = Clue("it stops short, but the text does not", -2)
LONE_LINE = Clue("one line among others makes no whole board", -2)

# Against leaving a line out of the board.
SKIPPED = Clue("a line is not understood", -1.5)
GRID_LINE_LEFT_OUT = Clue("a line of single letters, or of letters that could be no word, is left out", -6)
NEIGHBOUR_FITS = Clue("a line next to the board is as wide as a row", -3.5)
NEIGHBOUR_NEARLY_FITS = Clue("a line that touches the board is nearly as wide as a row", -2)
NEIGHBOUR_IS_NO_WORD = Clue("such a line is no known word", -1.5)
SIZE_LEFT_OUT = Clue("a size above the board is left out", -6)
OVERRULED = Clue("the user said that a line is part of the puzzle", -1000)

# Against what the other lines are taken for.
SEARCH_LIST = Clue("there is a word search's list", -1)
ROUND = Clue("there are a round's words", -1.5)
DICTIONARY = Clue("there is a dictionary", -3)
UNSORTED = Clue("a dictionary is out of alphabetical order, or its board is not Coggle's", -3)
FEW_FOUND = Clue("a word is lacking from the three that make a list", -0.8)
LONE_ABOVE = Clue("the list is one line above the grid, where a title stands", -2.5)
MISSING = Clue("a listed word is not on the board", -1.45)
FOUND_WORD_LEFT_OUT = Clue("a skipped word is on the board, or is listed with some that are", -1.5)
ENTRY_LEFT_OUT = Clue("a skipped line holds one more entry of a dictionary", -1.5)
STRAIGHT_IN_ROUND = Clue("a played word lies on a straight line", -1.5)
DICTIONARY_WORD_ON_BOARD = Clue("a dictionary's word is on the board", -0.5)
LARGE_FOR_ROUND = Clue("the board is larger than those of games in which words bend", -3)

# Against there being no one board.
SEVERAL = Clue("there are several boards, and no line counts them", -2.5)
NO_BOARD = Clue("there is a list of words and no board", -6)

USUAL_SIZES = {game.size for game in GAMES.values()}
NONWORD_RUN_VALUE = 0.4  # the `grid_likeness` of unspaced letters that are no word; spaced ones have 1
CELLS_PER_LINE = 8  # a line with more cells has a greater `grid_likeness`, in proportion
MAX_WIDTH_ERROR = 6  # cells too many or too few that count against one row


def grid_likeness(line: TextLine) -> float:
    """How much a line looks like a row of a grid, which is its value of GRID_LINE_LEFT_OUT if it is skipped.

    That is 1 for spaced letters, NONWORD_RUN_VALUE for unspaced letters that can be no word, and otherwise 0.
    A line of over CELLS_PER_LINE cells counts for more, in proportion.
    """
    return (1 if line.has_spaced_letters else NONWORD_RUN_VALUE if line.is_nonword_run else 0) * max(
        1, line.width / CELLS_PER_LINE
    )


def row_clues(
    block: RowBlock, lines: list[TextLine], trusted: set[int], words: WordList | None
) -> dict[Clue, float]:
    """The evidence that a block's lines are not a board's rows, as the value of each clue.

    They may spell words, hold what is no tile, differ in case or separators, or have gaps between them.
    `lines` are all the text's lines. A row whose index among those is in `trusted` is not held against the
    block. `words` helps to tell words from rows.
    """
    rows, (separated, _, case) = block.rows, block.row_format
    doubted = [row for row in rows if row.at not in trusted]
    in_runs = all(row.has_even_runs for row in rows) and (
        len(rows) == len(lines) or len(rows) * rows[0].width > 2
    )
    runs = doubted if in_runs else [row for row in doubted if row.width > 2 and not row.separated]
    clues: dict[Clue, float] = {
        ROW_IS_WORD: sum([row.word_score * len(row.tokens) for row in runs]),
        SHARES_LINES: bool(block.beside),
    }
    if not in_runs and (len(rows) > 1 or not rows[0].has_spaced_letters):
        clues[NOT_TILES] = sum([not row.only_tiles for row in doubted])
    if wordy := [row for row in doubted if not row.has_spaced_letters and (row.separated or row.word_score)]:
        if block.beside and len(wordy) == len(rows):  # the first words of some sentences
            clues[ROW_IS_PHRASE] = len(rows)
        elif not in_runs:
            clues[ROW_IS_PHRASE] = sum([row.is_phrase for row in wordy])
        clues[ROW_IS_TITLE] = sum([bool(TITLE_WORDS.search(row.text)) for row in wordy])
        clues[LIST_GOES_ON], clues[ONLY_WORDS] = _list_continuation(block, lines, trusted)
        has_entry_beside = any(line.at == rows[0].at for line in block.beside)  # as no title has
        if wordy[0] is rows[0] and not (separated or block.headers or has_entry_beside):
            clues[FIRST_ROW_IS_TITLE] = _first_row_title_likeness(block, lines)
    if separated and not in_runs and len(rows) > 1:
        varied = [row for row in doubted if len("".join(row.tokens)) > len(row.tokens)]
        long = [token for row in varied for token in row.tokens if len(token) > 2]
        clues[ROW_HAS_WORD] = sum(map(str.isalpha, long))
    if len(rows) > 1:
        ends = (rows[0], rows[-1])
        gaps = [(a.at, b.at) for a, b in pairwise(rows) if b.follows_blank or b.at > a.at + 1]
        if gaps and not is_double_spaced(rows):
            clues[GAP] = sum(map(trusted.isdisjoint, gaps))
        clues[OTHER_SEPARATION] = sum([1 + row.word_score for row in doubted if row.separated != separated])
        clues[OTHER_CASE] = sum([_case_mismatch(row, case) for row in doubted if row.case != case])
        clues[ROW_IS_RULE] = sum([is_horizontal_rule(row.text) for row in ends if row.at not in trusted])
        if not block.size:
            clues[ROW_IS_BOARD] = sum([is_whole_board(row, len(rows)) for row in ends])
        if not (block.size or block.headers or block.beside):
            first, last = ends_set_apart(_as_typed(rows), words)
            clues[FIRST_ROW_APART] = first and rows[0].at not in trusted
            clues[LAST_ROW_APART] = last and rows[-1].at not in trusted
    return clues


def outline_clues(block: RowBlock, lines: list[TextLine], typing: bool) -> dict[Clue, float]:
    """The evidence against a block being the board that shows before it is parsed, as each clue's value.

    That is uneven rows, an odd shape, a guessed size, or a size or list heading just above it among the
    text's `lines`. While `typing`, the last row may be short.
    """
    rows, width = block.rows, block.row_format.width
    clues: dict[Clue, float] = {GUESSED_SIZE: block.size_is_guess}
    if not block.row_format.separated and len(rows) > 1:  # each line is a row, so the shape is known already
        clues[WRONG_WIDTH] = _total_width_error(rows[: -1 if typing else None], width)
        if not (block.size or (typing and rows[-1].width_error(width))):
            clues |= shape_clues(len(rows), width or 1)
    if rows[0].at and not block.headers:
        above = lines[rows[0].at - 1]
        if size := above.size:  # one number may just count the cases, or name the puzzle
            clues[SIZE_LEFT_OUT] = not above.text.isdecimal() or (size[0] > 1 >= abs(size[0] - len(rows)))
        clues[UNDER_HEADING] = all(row.word_score for row in rows) and above.is_list_heading
    return clues


def board_clues(block: RowBlock, board: Board | None, lines: list[TextLine]) -> dict[Clue, float]:
    """The evidence against a block being the board that parsing it gave, as the value of each clue.

    `board` is what its rows make, or None if they are faulty. An incomplete board or an odd shape counts
    against it too. `lines` are all the text's lines. These values replace those of `outline_clues`.
    """
    rows, width = block.rows, block.row_format.width
    lone = len(rows) == 1 < len(lines)
    if board and not board.complete:
        return {UNFINISHED: 1, TEXT_GOES_ON: rows[-1].at < len(lines) - 1, LONE_LINE: lone, WRONG_WIDTH: 0}
    if board and block.size:
        return {WRONG_WIDTH: 0}
    if board:
        return {WRONG_WIDTH: 0, STACKED: bool(count_stacked_squares(board))} | shape_clues(
            board.rows, board.cols
        )
    shape = shape_clues(len(rows), width or 1) if len(rows) > 1 and not block.size else {}
    return shape | {
        MISTAKE: 1,
        WRONG_WIDTH: _total_width_error(rows, width),
        LONE_LINE: lone and not block.size,
        OTHER_SIZE: bool(block.size),
    }


def shape_clues(rows: int, cols: int) -> dict[Clue, float]:
    """The values of NOT_SQUARE, NARROW and TALL for a board of this size, which the text does not state."""
    usual = rows == cols or (rows, cols) in USUAL_SIZES
    return {
        NOT_SQUARE: not usual,
        NARROW: min(rows, cols) < MIN_SIDE,
        TALL: ramp(rows / cols, 2, 3) if cols > 1 else 0,
    }


def row_fit(line: TextLine, row_format: RowFormat, set_apart: bool) -> float:
    """How well a line would do as one more row of a block whose rows have `row_format`, from 0 to 1.

    It is 0 unless the line holds tiles and has their width, and 1 if it is also written like them. It is less
    if an empty line lies between it and the block (`set_apart`).
    """
    if not _could_be_row(line) or line.width_error(row_format.width):
        return 0
    alike = line.separated == row_format.separated and line.width >= row_format.width and not line.is_phrase
    stray_space = not row_format.separated and len(line.tokens) == 2 and line.case == row_format.case
    return (1 if alike or stray_space or line.has_spaced_letters else 0.3) * (0.4 if set_apart else 1)


def neighbour_clues(line: TextLine, row_format: RowFormat, set_apart: bool) -> dict[Clue, float]:
    """The evidence that a line just above or below a block is one of its rows, and was wrongly left out.

    It gives the values of the three NEIGHBOUR clues. `row_format` is how the block's rows are written, and
    `set_apart` says that an empty line lies between them and this one.
    """
    fit = row_fit(line, row_format, set_apart)
    alike = line.separated == row_format.separated and not line.is_phrase and _could_be_row(line)
    nearly = not fit and alike and not set_apart and line.width_error(row_format.width) <= MAX_TYPO_CELLS
    near = 1 - min(1, _case_mismatch(line, row_format.case)) if nearly else 0
    no_word = max(fit, near) if line.word_score < LIKELY_WORD else 0
    return {NEIGHBOUR_FITS: fit, NEIGHBOUR_NEARLY_FITS: near, NEIGHBOUR_IS_NO_WORD: no_word}


def _as_typed(rows: list[TextLine]) -> list[str]:
    """The texts of some rows with their indentation, and with an empty line wherever one parts them."""
    typed = []
    for row in rows:
        typed += [""] * (row.follows_blank and row is not rows[0]) + [row.indentation + row.text]
    return typed


def _could_be_row(line: TextLine) -> bool:
    """Whether a line holds tiles, and is neither a horizontal rule nor a label such as "Board:"."""
    is_label = line.word_score and line.text.endswith(":")
    return line.may_hold_tiles and not is_label and not is_horizontal_rule(line.text)


def _total_width_error(rows: list[TextLine], width: int) -> int:
    """By how many cells in all some rows miss a width, counting up to MAX_WIDTH_ERROR for each."""
    return sum([min(row.width_error(width), MAX_WIDTH_ERROR) for row in rows])


def _case_mismatch(row: TextLine, usual: str) -> float:
    """How much a row's letter case differs from the `usual` case of the rows, as the value of OTHER_CASE.

    It is 0 if they agree or either is unknown, and under 1 if they differ only in a first capital. Otherwise
    it is 1, or more if the row is like a word.
    """
    if row.case in (usual, "") or not usual:
        return 0
    if {row.case, usual} == {"title", "lower"}:
        return 0.9 if row.word_score == KNOWN_WORD and usual == "lower" else 0.2
    return 1 + 0.4 * row.word_score


def _first_row_title_likeness(block: RowBlock, lines: list[TextLine]) -> float:
    """How likely a block's first row is to be a title, from 0 to 1: the value of FIRST_ROW_IS_TITLE.

    The rows must have no separators. It is 0 if half of the other rows are as much like words, or if another
    of the text's `lines` has the same word, as a word search's list would.
    """
    (top, *others), width = block.rows, block.row_format.width
    if len(others) < MIN_SIDE or top.separated or top.width_error(width):
        return 0
    if 2 * sum(row.word_score >= top.word_score for row in others) >= len(others):
        return 0
    rest = [*lines[: top.at], *block.beside, *lines[others[-1].at + 1 :]]
    if any(top.text.lower() in line.text.lower().replace(",", " ").split() for line in rest):
        return 0
    return title_likeness(top.word_score, len(block.rows), width)


def _list_continuation(block: RowBlock, lines: list[TextLine], trusted: set[int]) -> tuple[float, float]:
    """How much a block seems to be a piece of a word list: the values of LIST_GOES_ON and ONLY_WORDS.

    The first adds up the word scores of its first and last rows, where they touch another word among the
    text's `lines` and their index is not in `trusted`. The second is the least word score of any row, if all
    are likely words and they either touch more words or are uneven; otherwise it is 0.
    """
    rows, going_on = block.rows, 0.0
    for row, at in ((rows[0], rows[0].at - 1), (rows[-1], rows[-1].at + 1)):
        if 0 <= at < len(lines) and row.at not in trusted and (row.has_even_runs or not row.separated):
            other, set_apart = lines[at], lines[max(at, row.at)].follows_blank and not is_double_spaced(lines)
            if not set_apart and other.word_score and other.case == row.case:
                going_on += row.word_score
    least = min([row.word_score for row in rows])
    if least < LIKELY_WORD:
        return going_on, 0
    if len(rows) == 1:
        uneven = rows[0].is_phrase and not rows[0].has_even_runs
    else:
        uneven = any(row.width_error(block.row_format.width) for row in rows)
    return going_on, least if going_on or uneven else 0
