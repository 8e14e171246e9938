"""A mask of ink, on a grid no finer than its corridors need."""

from gridwalk.bitgrid import packed
from gridwalk.image.components import ComponentGrid
from gridwalk.image.model import Box, GreyImage, GridFrame
from gridwalk.image.operations import full_box, max_pool

SQUARES = 30_000  # a grid this small is quick to search, however wide its corridors
CORRIDOR = 7  # squares: wide enough to keep its shape when the picture is scaled down
THICKENED = 0.7  # squares, which scaling down adds to a line
WIDEST = 26  # and so wide that it needs no more
SQUARES_TO_A_RUN = 14  # the two take equally long


class Sketch:
    """A mask, scaled down and given a blank margin. Any ink makes its square ink."""

    def __init__(self, mask: GreyImage, scale: int, margin: int) -> None:
        self.scale, self._margin = scale, margin
        self.squares = squares = max_pool(mask, scale, margin)
        self.grid, self.ink = ComponentGrid(squares.width, squares.height), packed(squares.data)
        self.frame = GridFrame(-margin * scale, -margin * scale, scale)  # on the mask
        self.page = full_box(squares).expanded(-margin)  # the squares that lie on the mask
        self.pieces = self.grid.label(self.ink, corners=True)
        self.work = (self.ink & ~(self.ink << 1)).bit_count() + len(
            squares.data
        ) // SQUARES_TO_A_RUN  # of one pass

    def shape_of(self, mask: GreyImage) -> int:
        """Another mask, on the same grid."""
        return packed(max_pool(mask, self.scale, self._margin).data)


def scale_for(box: Box, corridor: int, least: float = CORRIDOR) -> int:
    """The side of a square in pixels, which leaves a corridor at least `least` of them."""
    return max(int(min(corridor / least, (box.area / SQUARES) ** 0.5)), corridor // WIDEST, 1)
