"""A site at its own scale: its ink without coloured marks, sorted into walls and what is plainly none."""

from functools import cached_property
from math import ceil

from gridwalk.image.components import Component
from gridwalk.image.model import Box, GreyImage, GridFrame
from gridwalk.image.operations import clear_outside, full_box, rows_of
from gridwalk.image.patches import colour_name, patches_mask
from gridwalk.maze.picture.drawn.marks import lifted
from gridwalk.maze.picture.drawn.sites import Site
from gridwalk.maze.picture.drawn.sketch import THICKENED, Sketch, scale_for
from gridwalk.maze.picture.mending import Stroke, painted, upon
from gridwalk.maze.picture.scene import Scene

# Lengths are in corridors.
DISC = 1.6  # the radius of a disc that no door lets in. The margin has room for it
AROUND, AROUND_SHARE = 3, 0.12  # how far beyond a site its ends may be shown; or this share of its extent
SHORT = 0.8  # a shorter piece is no wall, unless it is a post or a dash
DETAIL = 0.2  # half of a gap that is too narrow for a corridor, as in letters and drawings
BREAK = 0.15  # the widest gap in a pen line
BLOBBY = 0.35  # the share of a piece that lies in blobs, if it is no wall
MAIN, MAIN_IF_THICK = 1 / 2, 1 / 7  # of the site's extent: a larger piece is a wall, however fat
# And these in widths of a wall.
FAT = 0.8  # the radius of a blob, which a mere junction does not reach
THINNEST, THICKEST = 0.6, 1.6  # a post or a line
VIVID, SOLID = 45, 0.6  # a plain mark's contrast in tones, and the share of its box that it fills
SPARE = 2  # squares, for rounding


class Layout:
    """`around`, `mask` and `spots` are in the scene's pixels; the rest is in the sketch's squares."""

    def __init__(self, scene: Scene, mask: GreyImage, site: Site, strokes: list[Stroke]) -> None:
        self.scene, self.site = scene, site
        reach = max(AROUND * site.corridor, int(AROUND_SHARE * site.box.longer_side))
        self.around = around = site.box.expanded(reach).intersection(scene.box)
        ink, self.spots = lifted(scene, mask, site, around)
        if site.is_cut:
            ink = clear_outside(ink, site.box.translated(-around.top, -around.left))
        strokes = upon(GridFrame(around.top, around.left, 1), strokes)
        self.mask = painted(ink, strokes)
        scale = scale_for(site.box, site.corridor)
        self.corridor, self.wall = max(round(site.corridor / scale - 0.5), 1), site.wall / scale + THICKENED
        self.disc = ceil(DISC * site.corridor / scale) + 1
        self.sketch = sketch = Sketch(self.mask, scale, margin=self.disc + SPARE + 1)
        self.grid, self.frame = sketch.grid, sketch.frame.uncropped(around)  # on the scene
        self.box = self.frame.box_on_grid(site.box)
        own = [piece for piece in sketch.pieces if self.is_in_site(piece)]
        self.seed = next((piece for _, piece in self.grid.longest_components(sketch.ink, own, 1)), None)
        blank = ink._replace(data=bytes(len(ink.data)))
        self.brushed = sketch.shape_of(painted(blank, strokes)) if strokes else 0
        self.coloured = sketch.shape_of(patches_mask(self.spots, full_box(ink))) if self.spots else 0

    @cached_property
    def plain_marks(self) -> list[tuple[Box, str]]:
        """The box and the hue of each mark that is solid and vivid."""
        plain = [spot for spot in self.spots if spot.contrast > VIVID and spot.area > SOLID * spot.box.area]
        return [(self.sketch.frame.box_on_grid(spot.box), colour_name(spot.colour)) for spot in plain]

    def is_in_site(self, piece: Component) -> bool:
        """Whether a piece lies in the site."""
        return self.box.expanded(self.corridor + SPARE).contains_box(piece.box)

    def blobs_in(self, shape: int) -> int:
        """Where a shape is too fat, or too finely drawn, for walls."""
        grid, detail = self.grid, int(DETAIL * self.corridor)
        radius = ceil(FAT * self.wall + detail / 3)  # closing the detail also rounds the junctions
        return grid.grown(grid.erode(grid.grown(shape, detail), detail + radius), radius)

    @cached_property
    def sorted(self) -> tuple[list[Component], list[Component]]:
        """The pieces that may be walls, and the others."""
        blobs = self.grid.unpacked(self.blobs_in(self.sketch.ink | self.coloured))
        brushed = self.grid.unpacked(self.brushed) if self.brushed else b""
        main = MAIN if 2 * self.wall < self.corridor else MAIN_IF_THICK
        walls, others = list[Component](), list[Component]()
        for piece in self.sketch.pieces:
            if piece is self.seed or piece.count_overlap(brushed):
                is_wall = True
            elif piece.box.longer_side < SHORT * self.corridor:
                is_post = all(THINNEST < side / self.wall < THICKEST for side in piece.box.size)
                is_wall = is_post or self._is_dash(piece, blobs)
            else:
                is_main = piece.box.longer_side > main * self.box.longer_side and self.is_in_site(piece)
                is_wall = is_main or piece.count_overlap(blobs) < BLOBBY * piece.area
            (walls if is_wall else others).append(piece)
        return walls, others

    def is_line(self, piece: Component) -> bool:
        """Whether a piece is long enough for a wall, and about as thick as the others."""
        is_thin = piece.area < THICKEST * self.wall * (piece.box.width + len(piece.runs))
        return is_thin and piece.box.longer_side >= SHORT * self.corridor

    def _is_dash(self, piece: Component, blobs: bytes) -> bool:
        """Whether a short piece is a bit of a broken line: thin, straight, and close to more ink."""
        if piece.area > THICKEST * self.wall * piece.box.longer_side or piece.count_overlap(blobs):
            return False
        around = piece.box.expanded(ceil(BREAK * self.corridor)).intersection(full_box(self.sketch.squares))
        return sum(row.count(1) for row in rows_of(self.sketch.squares, around)) > piece.area
