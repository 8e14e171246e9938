"""A board as sets of tiles. Each set is one integer, so a shift moves all of its tiles at once.

bits   0 1 2 ·      A spare bit ends each row, so that a shift
       4 5 6 ·      never carries a tile into the next one.
"""

import re
from collections.abc import Iterator

from gridwalk.words.board import Board, Cell, Tile
from gridwalk.words.moves import shifts

Layer = list[tuple[int, int]]  # for one place in a key: a number of letters, and tiles that can spell those


class Field:
    """The sets that describe a board."""

    def __init__(self, board: Board, moves: int) -> None:
        self.stride, self.moves = board.cols + 1, moves
        self._onward = sorted(shifts(self.stride, moves))[moves // 2 :]  # one of each two opposite steps
        self.kinds: dict[Tile, int] = {}  # where each different tile lies
        self.faces: dict[str, dict[str, int]] = {}  # by first letter and then by face
        self.holding: dict[str, int] = {}  # tiles that have the letter anywhere
        self.every = self.dark = self.wild = self.long = self.first = self.last = 0
        for index, tile in enumerate(board.tiles):
            row, col = divmod(index, board.cols)
            self.kinds[tile] = self.kinds.get(tile, 0) | 1 << index + row
            self.dark |= (row + col) % 2 << index + row  # as on a chessboard
        for tile, tiles in self.kinds.items():
            self._add(tile, tiles)

    def _add(self, tile: Tile, tiles: int) -> None:
        """Put all the tiles of one kind in the sets where they belong."""
        self.every |= tiles * bool(tile.label)
        self.wild |= tiles * tile.wild
        self.first |= tiles * tile.first
        self.last |= tiles * tile.last
        for face in tile.faces:
            self.long |= tiles * (len(face) > 1)
            alike = self.faces.setdefault(face[0], {})
            alike[face] = alike.get(face, 0) | tiles
            for letter in face:
                self.holding[letter] = self.holding.get(letter, 0) | tiles

    def cell(self, number: int) -> Cell:
        """The row and column of a bit number."""
        return divmod(number, self.stride)

    def near(self, tiles: int) -> int:
        """The places next to any of these tiles. Some may hold no tile."""
        # Every step of `shifts` at once: a diagonal one is a step sideways and then one up or down.
        sides = tiles << 1 | tiles >> 1
        if self.moves == 8:
            tiles |= sides
        return sides | tiles << self.stride | tiles >> self.stride

    def rings(self, ring: int, within: int, most: int) -> list[int]:
        """The tiles of `ring`, then those one step further, and so on, for up to `most` rings `within`."""
        rings: list[int] = []
        while (ring := ring & within) and len(rings) < most:
            rings.append(ring)
            within ^= ring
            ring = self.near(ring)
        return rings

    def passable(self, tiles: int) -> int:
        """The places with two or more neighbours among these tiles: one to come by and one to leave by."""
        once = twice = 0
        for shift in self._onward:
            for moved in (tiles << shift, tiles >> shift):
                twice |= once & moved
                once |= moved
        return twice

    def supply(self, letter: str, tiles: int) -> int:
        """At most how often these tiles can give a letter, without wildcards."""
        tiles &= self.holding.get(letter, 0)
        if not tiles & self.long:
            return tiles.bit_count()
        return sum(
            "".join(tile.faces).count(letter) * (tiles & some).bit_count()
            for tile, some in self.kinds.items()
        )

    def layers(self, key: str, place: int = -1, pinned: int = 0) -> list[Layer]:
        """For each place in a key, the tiles from which the rest can be spelled, if tiles may be reused.

        Given a place, only by paths that step on the tile `pinned` there, and nowhere else.
        """
        layers: list[Layer] = [[] for _ in key]
        before = [0] * len(key) + [self.every]  # the places from which a layer can be entered
        cramped = self._cramped(key)
        for at in reversed(range(len(key))):
            fits = {1: self.wild}
            for face, tiles in self.faces.get(key[at], {}).items():
                if key.startswith(face, at):
                    fits[len(face)] = fits.get(len(face), 0) | tiles
            for width, tiles in fits.items():
                barred = (self.first if at else 0) | (self.last if at + width < len(key) else 0)
                barred |= ~pinned if at == place else self.every if at < place < at + width else pinned
                if tiles := tiles & before[at + width] & ~(barred | cramped[at]):
                    layers[at].append((width, tiles))
                    before[at] |= self.near(tiles)
        return layers

    def reached(self, layers: list[Layer]) -> list[int]:
        """For each place, the tiles of its layer that a path can come to, if tiles may be reused."""
        reached, ahead = [0] * len(layers), [self.every] + [0] * len(layers)
        for at, layer in enumerate(layers):
            for width, tiles in layer:
                reached[at] |= tiles & ahead[at]
                ahead[at + width] |= self.near(tiles & ahead[at])
        return reached

    def _cramped(self, key: str) -> list[int]:
        """For each place in a key, the tiles that lie in too small a patch for the run of letters there."""
        cramped = [0] * len(key)
        for run in re.finditer(r"(.)\1{4,}", key):
            left, small = self.holding.get(run[1], 0) | self.wild, 0
            while left:
                patch = sum(self.rings(left & -left, left, left.bit_count()))
                left ^= patch
                if self.supply(run[1], patch) + (patch & self.wild).bit_count() < len(run[0]):
                    small |= patch
            cramped[run.start() : run.end()] = [small] * len(run[0])
        return cramped


def numbers(tiles: int) -> Iterator[int]:
    """The bit numbers in a set, lowest first."""
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest
