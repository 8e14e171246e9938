"""Bringing a board and a word list to the same alphabet."""

from gridwalk.words.board import Board, Tile
from gridwalk.words.letters import PLAIN, UMLAUTS, Alphabet, spelled
from gridwalk.words.tiles import read_tile
from gridwalk.words.wordlist import WordList


def matched(board: Board, words: WordList) -> tuple[Board, WordList]:
    """The board with its tiles read in the list's alphabet, and the list as that board would spell it."""
    if words.alphabet.umlauts and UMLAUTS.keys().isdisjoint(spelled("".join(board.cells))):
        return board, words.spelled_out
    return in_alphabet(board, words.alphabet), words


def in_alphabet(board: Board, alphabet: Alphabet) -> Board:
    """The board with its tiles read in an alphabet."""
    if alphabet is PLAIN:
        return board
    tiles = [_reread(*typed, alphabet) for typed in zip(board.cells, board.tiles, strict=True)]
    return board._replace(tiles=tuple(tiles))


def _reread(cell: str, tile: Tile, alphabet: Alphabet) -> Tile:
    """The tile of a cell in an alphabet. A Q that was read as Qu stays so."""
    return read_tile(cell, "qu" in tile.faces, alphabet)
