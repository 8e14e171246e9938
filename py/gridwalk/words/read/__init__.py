"""The reader of letter puzzles as text: from a text to a board, and to what each of its other lines is.

`read_board` here gives just the board, and `puzzle.read_puzzle` also the game, the word list and the doubts.
grid.py builds a board from some rows, plain.py reads a text that is nothing else, layout/ judges every other
text, arrays.py reads rows and arrays, and game.py scores the games. words_as_rows.py finds rows that may be
words instead.

A *token* is what stands between separators such as spaces and commas. A row is *separated* if each cell is
a token, as in "c a t", and is otherwise a *run*, as in "cat".
"""

from gridwalk import lazy
from gridwalk.text.arguments import PuzzleInput, as_puzzle, suggesting_path
from gridwalk.words.model.board import Board
from gridwalk.words.model.games import Game
from gridwalk.words.read.plain import ReadContext, read_plain_board


def read_board(text: PuzzleInput, game: Game, typing: bool = False, shape: str | None = None) -> Board:
    """The board that a text, a file or an array describes, in a game.

    A single row fills the game's size if it has one, or else `shape`, a key of SHAPES, or else a square.
    While `typing`, text that stops short gives an incomplete board rather than an error.
    """
    if not isinstance(puzzle := as_puzzle(text), str):
        return lazy.board_arrays.board_from_array(puzzle, game.qu)
    context = ReadContext(game, None, shape, typing)
    with suggesting_path(text):
        found = read_plain_board(puzzle, context) or lazy.layout_account.account_for(puzzle, context).found
    return found.board
