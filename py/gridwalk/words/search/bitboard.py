"""A board as bitboards: each set of tiles is one integer, so that a shift moves all of its tiles at once.

bits   0 1 2 ·      A spare bit ends each row, so that a shift never carries a tile into the next row.
       4 5 6 ·      `gridwalk.bitgrid` masks instead, which takes up to twice as long for a step.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from gridwalk.words.model.board import Board, Cell, Tile, index_offsets

Layer = list[tuple[int, int]]  # for one position in a key: a number of letters, and the tiles that spell them


class Bitboards:
    """A board's tiles, as a bitboard for each letter, face and kind of tile. `moves` is 4 or 8."""

    def __init__(self, board: Board, moves: int) -> None:
        self.rows, self.cols, self.stride, self.moves = board.rows, board.cols, board.cols + 1, moves
        self._offsets = sorted(index_offsets(self.stride, moves))[moves // 2 :]  # one of each opposite pair
        self.by_tile = _bitboard_of_each_tile(board)
        self.by_face: dict[str, dict[str, int]] = {}  # by first letter and then by face
        self.by_letter: dict[str, int] = {}  # the tiles that have the letter anywhere on them
        self.all_tiles = self.wild = self.multi_letter = self.first_only = self.last_only = 0
        for tile, tiles in self.by_tile.items():
            self._add(tile, tiles)

    def _add(self, tile: Tile, tiles: int) -> None:
        """Add `tiles`, which are all equal to `tile`, to each bitboard that such a tile belongs in."""
        self.all_tiles |= tiles * bool(tile.label)
        self.wild |= tiles * tile.wild
        self.first_only |= tiles * tile.first
        self.last_only |= tiles * tile.last
        for face in tile.faces:
            self.multi_letter |= tiles * (len(face) > 1)
            same_start = self.by_face.setdefault(face[0], {})
            same_start[face] = same_start.get(face, 0) | tiles
            for letter in face:
                self.by_letter[letter] = self.by_letter.get(letter, 0) | tiles

    @cached_property
    def dark_squares(self) -> int:
        """Every other cell, as on a chessboard: those whose row plus column is odd."""
        odd_columns = sum(1 << col for col in range(1, self.cols + 1, 2))
        one_row = (1 << self.cols) - 1
        return sum((odd_columns >> row % 2 & one_row) << row * self.stride for row in range(self.rows))

    def cell(self, bit: int) -> Cell:
        """The row and column of a bit's index."""
        return divmod(bit, self.stride)

    def adjacent(self, tiles: int) -> int:
        """The bitboard of cells next to any of these tiles. Some may be holes, or off the board."""
        sides = tiles << 1 | tiles >> 1
        if self.moves == 8:  # a diagonal step is one sideways and then one up or down
            tiles |= sides
        return sides | tiles << self.stride | tiles >> self.stride

    def bfs_frontiers(self, start: int, within: int, limit: int) -> list[int]:
        """The first `limit` levels of a breadth-first search from the tiles `start`, each as a bitboard.

        The search keeps to the tiles of the bitboard `within`. Level n has those that are n steps from the
        start. There are fewer levels if the search runs out of tiles.
        """
        frontiers: list[int] = []
        frontier = start
        while (frontier := frontier & within) and len(frontiers) < limit:
            frontiers.append(frontier)
            within ^= frontier
            frontier = self.adjacent(frontier)
        return frontiers

    def with_two_neighbours(self, tiles: int) -> int:
        """The cells with two or more neighbours among these tiles, which a path could pass through."""
        once = twice = 0
        for offset in self._offsets:
            for moved in (tiles << offset, tiles >> offset):
                twice |= once & moved
                once |= moved
        return twice

    def count_letter(self, letter: str, tiles: int) -> int:
        """How many times a letter is written on these tiles. Wildcards do not count."""
        tiles &= self.by_letter.get(letter, 0)
        if not tiles & self.multi_letter:
            return tiles.bit_count()
        return sum(
            "".join(tile.faces).count(letter) * (tiles & equal).bit_count()
            for tile, equal in self.by_tile.items()
        )

    def layers(self, key: str, position: int = -1, pinned: int = 0) -> list[Layer]:
        """For each position in a word's `key`, the tiles from which the rest of it can be spelled.

        Each layer is a list of pairs: a number of letters, and the bitboard of tiles that spell that many
        there. This is dynamic programming from the key's end, and it lets a path use a tile twice. So an
        empty first layer proves that the word has no path, but a full one proves nothing.

        Given a `position`, it allows only the paths that step on the tile `pinned` (a bitboard) at that
        position, and at no other.
        """
        layers: list[Layer] = [[] for _ in key]
        before = [0] * len(key) + [self.all_tiles]  # the cells from which each layer can be entered
        too_small = self._components_too_small(key)
        for at in reversed(range(len(key))):
            fitting = {1: self.wild}
            for face, tiles in self.by_face.get(key[at], {}).items():
                if key.startswith(face, at):
                    fitting[len(face)] = fitting.get(len(face), 0) | tiles
            for width, tiles in fitting.items():
                barred = (self.first_only if at else 0) | (self.last_only if at + width < len(key) else 0)
                if at == position:
                    barred |= ~pinned
                else:
                    barred |= self.all_tiles if at < position < at + width else pinned
                if tiles := tiles & before[at + width] & ~(barred | too_small[at]):
                    layers[at].append((width, tiles))
                    before[at] |= self.adjacent(tiles)
        return layers

    def reachable_in_layers(self, layers: list[Layer]) -> list[int]:
        """For each position in a word, the bitboard of tiles that a path from its first letter can reach.

        `layers` is what the method of that name gives for the word. As there, a tile may be used twice.
        """
        reached, ahead = [0] * len(layers), [self.all_tiles] + [0] * len(layers)
        for at, layer in enumerate(layers):
            for width, tiles in layer:
                reached[at] |= tiles & ahead[at]
                ahead[at + width] |= self.adjacent(tiles & ahead[at])
        return reached

    def _components_too_small(self, key: str) -> list[int]:
        """For each position in a word, a bitboard of tiles that cannot be used there; usually 0.

        It matters only where `key` repeats one letter five times or more. Those must all lie in one connected
        patch of that letter's tiles and wildcards, so patches with too few letters are ruled out.
        """
        too_small = [0] * len(key)
        for run in re.finditer(r"(.)\1{4,}", key):
            left, small = self.by_letter.get(run[1], 0) | self.wild, 0
            while left:
                component = sum(self.bfs_frontiers(left & -left, left, left.bit_count()))
                left ^= component
                if self.count_letter(run[1], component) + (component & self.wild).bit_count() < len(run[0]):
                    small |= component
            too_small[run.start() : run.end()] = [small] * len(run[0])
        return too_small


def bit_indices(tiles: int) -> Iterator[int]:
    """The indices of the bits that are set, lowest first."""
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def _bitboard_of_each_tile(board: Board) -> dict[Tile, int]:
    """For each different tile of a board, the bitboard of the cells where it lies."""
    stride = board.cols + 1
    bitmaps: dict[Tile, bytearray] = defaultdict(bytearray(board.rows * stride // 8 + 1).copy)
    for row in range(board.rows):
        for bit, tile in enumerate(board.tiles[row * board.cols : (row + 1) * board.cols], row * stride):
            bitmaps[tile][bit >> 3] |= 1 << (bit & 7)
    return {tile: int.from_bytes(bitmap, "little") for tile, bitmap in bitmaps.items()}
