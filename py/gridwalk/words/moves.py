"""Which tiles are neighbours: the one definition that every search starts from."""

from gridwalk.words.board import Cell

DIRECTIONS = {  # rows down and columns across; the diagonals come last
    (-1, 0): "up",
    (0, -1): "left",
    (0, 1): "right",
    (1, 0): "down",
    (-1, -1): "up and left",
    (-1, 1): "up and right",
    (1, -1): "down and left",
    (1, 1): "down and right",
}


def steps(moves: int) -> list[Cell]:
    """The steps from a tile to its 4 or 8 neighbours."""
    return list(DIRECTIONS)[:moves]


def shifts(stride: int, moves: int) -> list[int]:
    """What each step adds to a tile's number, where a row takes up `stride` numbers."""
    return [down * stride + across for down, across in steps(moves)]


def neighbours(rows: int, cols: int, moves: int) -> list[list[int]]:
    """For each tile, row after row, the indices of those next to it."""
    around = steps(moves)
    return [
        [(row + r) * cols + col + c for r, c in around if 0 <= row + r < rows and 0 <= col + c < cols]
        for row in range(rows)
        for col in range(cols)
    ]
