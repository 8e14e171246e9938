"""`TileGrid`: a rectangle of tiles on a picture, grouped into kinds."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.image.model import GreyImage, GridFrame
from gridwalk.image.periods import is_text_shaped
from gridwalk.image.tiles import TileKind, look_distance
from gridwalk.maze.picture.tiles.bounds import least_common_count

MIN_TILES = 4  # along each side
MAX_SURE_SPREAD_RATIO = 0.12  # more puts the walls in doubt


class TileGrid(NamedTuple):
    """A rectangle of tiles. `labels` has each one's index in `kinds`, of which the commonest are first."""

    labels: GreyImage
    kinds: list[TileKind]
    frame: GridFrame
    odd_seams: Sequence[float] = ()  # for each kind, the share of its seams that look like thin walls

    @property
    def is_blurred(self) -> bool:
        """Whether the two main kinds are so close that a tile may have been taken for the wrong one."""
        return spread_ratio(self.kinds) > MAX_SURE_SPREAD_RATIO

    def is_common(self, kind: TileKind) -> bool:
        """Whether a kind has so many tiles that it is wall or floor, and not a mark."""
        return len(kind.tiles) >= least_common_count(len(self.labels.data))

    def mask_nearer(self, kind: TileKind, other: TileKind) -> GreyImage:
        """The mask of the tiles of those common kinds that look more like one kind than like another."""
        is_nearer = bytes(
            self.is_common(each)
            and look_distance(each.look, kind.look) < look_distance(each.look, other.look)
            for each in self.kinds
        )
        return self.labels._replace(data=self.labels.data.translate(is_nearer.ljust(256, b"\0")))

    @property
    def is_text(self) -> bool:
        """Whether the tiles have the shape of a terminal's characters."""
        return is_text_shaped(self.frame.aspect, 1)


def main_kinds(kinds: list[TileKind]) -> tuple[TileKind, TileKind]:
    """The commonest of two or more kinds, and the one that adds the most that is unlike it."""
    first, *others = sorted(kinds, key=lambda kind: -len(kind.tiles))
    return first, max(others, key=lambda kind: len(kind.tiles) * look_distance(first.look, kind.look))


def spread_ratio(kinds: list[TileKind]) -> float:
    """The spreads of the two main kinds, over the distance between them."""
    first, second = main_kinds(kinds)
    return (first.spread + second.spread) / look_distance(first.look, second.look)
