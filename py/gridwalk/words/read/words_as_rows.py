"""Evidence that a board's rows are really words: a title or an entry at one end, or a whole short list.

A row of dice often spells a word by chance, so that alone is no evidence. Something must set the row apart,
or too many rows must be words for chance.
"""

import re
from collections.abc import Hashable, Sequence

from gridwalk.judge import Clue, score
from gridwalk.words.model.board import Board
from gridwalk.words.read.grid import MIN_SIDE
from gridwalk.words.read.word_score import KNOWN_WORD, MAX_WORD_LETTERS, score_word
from gridwalk.words.wordlists.wordlist import WordList

# Log-odds that a board is only a list of words of one length. Above 0, the board is in doubt.
READ_AS_BOARD = Clue("the lines make a board", -5)
SQUARE = Clue("the board is square, as one that is made up of words for a trial is", -10)
NARROW = Clue("the board has under three rows, as that of no game has", 2)
WORD_LETTER = Clue("a row is a known word, for each letter past the first CHANCE_LETTERS", 1.7)
OTHER_ROW = Clue("a row is no known word", -3)

CHANCE_LETTERS = 2  # a row of so few letters is a word about as often as not
MAX_SURE_SIDE = 4  # a square that is no larger has too few letters to outweigh the clues for a board
GAP_CHARACTERS = " \t,;|"
GAP = re.compile(f"[{GAP_CHARACTERS}]++")
WITHOUT_GAPS = str.maketrans("", "", GAP_CHARACTERS)


def may_be_word_list(board: Board, text: str, words: WordList | None) -> bool:
    """Whether the `text` that a board was read from may be just a list of words that are equally long.

    The rows must stand in it as whole words, and too many must be in `words` for chance.
    """
    is_small_square = board.rows == board.cols <= MAX_SURE_SIDE
    if is_small_square or not (board.complete and CHANCE_LETTERS < board.cols <= MAX_WORD_LETTERS):
        return False
    rows = ["".join(board.cells[at : at + board.cols]) for at in range(0, len(board.cells), board.cols)]
    shape = {READ_AS_BOARD: 1, SQUARE: board.rows == board.cols, NARROW: board.rows < MIN_SIDE}

    def odds(known: int) -> float:
        """The log-odds of a list, if so many of the rows are known words."""
        letters, others = known * (board.cols - CHANCE_LETTERS), board.rows - known
        return score(shape | {WORD_LETTER: letters, OTHER_ROW: others})

    if odds(board.rows) <= 0 or not set(re.findall(r"\w++", text.lower())).issuperset(map(str.lower, rows)):
        return False
    return odds(sum(score_word(row, words) == KNOWN_WORD for row in rows)) > 0


def ends_set_apart(lines: list[str], words: WordList | None) -> tuple[bool, bool]:
    """Whether a board's first row, and whether its last, is a word that may be a title or a listed word.

    `lines` are the rows as they were typed, with their indentation and any empty lines between them. A row
    that alone has its separators need only be pronounceable. It must be known to `words` if it alone has its
    indentation or letter case, if the only empty line sets it off, or if it also lies in the other rows.
    """
    if len(lines) <= MIN_SIDE:
        return False, False
    text = "\n".join(lines)
    grid = text.translate(WITHOUT_GAPS).lower().split()
    if (
        len(grid) <= MIN_SIDE
        or not MIN_SIDE <= len(grid[0]) <= MAX_WORD_LETTERS
        or len({*map(len, grid)}) > 1
    ):
        return False, False
    is_uniform = len({*map(len, lines)}) == 1 and (text.islower() or text.isupper())
    if is_uniform and not (_lies_in(grid[0], grid[1:]) or _lies_in(grid[-1], grid[:-1])):  # a fast path
        return False, False
    return _is_top_set_apart(lines, grid, words), _is_top_set_apart(lines[::-1], grid[::-1], words)


def indentation(line: str) -> str:
    """The blank space at the start of a line."""
    return line.removesuffix(line.lstrip())


def _is_top_set_apart(lines: list[str], grid: list[str], words: WordList | None) -> bool:
    """Whether the first of `lines` is a word that stands apart. `grid` has each row's bare letters."""
    rows = [line for line in lines if line.strip()]
    if not grid[0].isalpha():
        return False
    if _is_first_odd([_separator(row) for row in rows]) and len(GAP.split(rows[0].strip())) in (
        1,
        len(grid[0]),
    ):
        return score_word(grid[0], words) > 0
    cases = [_case_flags(row) for row in rows]
    is_apart = (
        _is_first_odd([indentation(row) for row in rows])
        or (_is_first_odd(cases) and any(cases[0]))  # one letter in another case is only a slip
        or (len(lines) == len(rows) + 1 and not lines[1].strip())
        or _lies_in(grid[0], grid[1:])
    )
    return is_apart and score_word(grid[0], words) == KNOWN_WORD


def _is_first_odd(values: Sequence[Hashable]) -> bool:
    """Whether the first value differs from the others, which all agree."""
    return values[0] != values[1] and len(set(values[1:])) == 1


def _case_flags(row: str) -> tuple[bool, bool, bool]:
    """Whether a row's letters are in upper case, in lower case, and capitalised. Qu counts as neither."""
    letters = row.replace("Qu", "").translate(WITHOUT_GAPS)
    return letters.isupper(), letters.islower(), letters.istitle()


def _separator(row: str) -> str:
    """What stands between a row's first two tokens, or "" if it is one run."""
    gap = GAP.search(row.strip(GAP_CHARACTERS))
    return gap[0] if gap else ""


def _lies_in(word: str, grid: list[str]) -> bool:
    """Whether a word lies on a straight line in a grid, unless its rows are all the same."""
    lines, stride = " ".join(grid), len(grid[0]) + 1
    if len(grid) >= len(word):  # it would fit down a column or a diagonal
        steps = (1, stride - 1, stride, stride + 1)
        lines = " ".join([lines[start::step] for step in steps for start in range(step)])
    return (word in lines or word[::-1] in lines) and len(set(grid)) > 1
