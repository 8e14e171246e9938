"""Telling a word list from a board, in a file that comes with no word of which it is."""

import re
from collections import Counter

from gridwalk.errors import PuzzleError
from gridwalk.words.board import MAX_SIDE
from gridwalk.words.games import Game
from gridwalk.words.read import read_board
from gridwalk.words.wordlist import WordList

LONGEST_BOARD = 20 * MAX_SIDE**2  # characters, with room for every tile's quotes, value and bonus
TALLEST = 2  # a board has at most this many rows for each column
LETTERS_A_TILE = 2  # on average, at most


def is_list(text: str, game: Game, known: WordList) -> bool:
    """Whether a text is a word list. A board with a mistake is not, so that its mistake can be shown."""
    if len(text) > LONGEST_BOARD:
        return True
    runs = re.findall(r"[^\W\d_]+", text)
    if not runs or _is_board(text, game):
        return False
    width, alike = Counter(map(len, runs)).most_common(1)[0]
    in_rows = 2 * alike > len(runs)
    if width == 1 and in_rows:  # parted cells
        return False
    mostly_known = 2 * sum(run in known for run in runs) > len(runs)
    return mostly_known or not in_rows or alike > TALLEST * width


def _is_board(text: str, game: Game) -> bool:
    """Whether most of a text's lines read as a board of the usual proportions."""
    try:
        board = read_board(text, game)
    except PuzzleError:
        return False
    lines = sum(any(map(str.isalpha, line)) for line in text.splitlines())
    letters = sum(len(tile.label) for tile in board.tiles)
    return lines < 2 * board.rows <= 2 * TALLEST * board.cols and letters <= LETTERS_A_TILE * len(board.tiles)
