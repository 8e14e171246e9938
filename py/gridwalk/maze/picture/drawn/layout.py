"""A site at its own scale: its ink without coloured marks, sorted into walls and what is plainly none."""

from functools import cached_property
from math import ceil

from gridwalk.image.model import Box, Frame, Plane
from gridwalk.image.planes import cut_to, rows_of, whole
from gridwalk.image.regions import Region
from gridwalk.image.spots import mask_of, name_of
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

    def __init__(self, scene: Scene, mask: Plane, site: Site, strokes: list[Stroke]) -> None:
        self.scene, self.site = scene, site
        reach = max(AROUND * site.corridor, int(AROUND_SHARE * site.box.extent))
        self.around = around = site.box.grown(reach).within(scene.box)
        ink, self.spots = lifted(scene, mask, site, around)
        if site.is_cut:
            ink = cut_to(ink, site.box.moved(-around.top, -around.left))
        strokes = upon(Frame(around.top, around.left, 1), strokes)
        self.mask = painted(ink, strokes)
        scale = scale_for(site.box, site.corridor)
        self.corridor, self.wall = max(round(site.corridor / scale - 0.5), 1), site.wall / scale + THICKENED
        self.disc = ceil(DISC * site.corridor / scale) + 1
        self.sketch = sketch = Sketch(self.mask, scale, margin=self.disc + SPARE + 1)
        self.grid, self.frame = sketch.grid, sketch.frame.moved(around)  # on the scene
        self.box = self.frame.box_on_grid(site.box)
        own = [piece for piece in sketch.pieces if self.holds(piece)]
        self.seed = next((piece for _, piece in self.grid.longest(sketch.ink, own, 1)), None)
        blank = ink._replace(data=bytes(len(ink.data)))
        self.brushed = sketch.shape_of(painted(blank, strokes)) if strokes else 0
        self.coloured = sketch.shape_of(mask_of(self.spots, whole(ink))) if self.spots else 0

    @cached_property
    def plain_marks(self) -> list[tuple[Box, str]]:
        """The box and the hue of each mark that is solid and vivid."""
        plain = [spot for spot in self.spots if spot.contrast > VIVID and spot.area > SOLID * spot.box.area]
        return [(self.sketch.frame.box_on_grid(spot.box), name_of(spot.colour)) for spot in plain]

    def holds(self, piece: Region) -> bool:
        """Whether a piece lies in the site."""
        return self.box.grown(self.corridor + SPARE).encloses(piece.box)

    def blobs_in(self, shape: int) -> int:
        """Where a shape is too fat, or too finely drawn, for walls."""
        grid, detail = self.grid, int(DETAIL * self.corridor)
        radius = ceil(FAT * self.wall + detail / 3)  # closing the detail also rounds the junctions
        return grid.grown(grid.erode(grid.grown(shape, detail), detail + radius), radius)

    @cached_property
    def sorted(self) -> tuple[list[Region], list[Region]]:
        """The pieces that may be walls, and the others."""
        blobs = self.grid.unpacked(self.blobs_in(self.sketch.ink | self.coloured))
        brushed = self.grid.unpacked(self.brushed) if self.brushed else b""
        main = MAIN if 2 * self.wall < self.corridor else MAIN_IF_THICK
        walls, others = list[Region](), list[Region]()
        for piece in self.sketch.pieces:
            if piece is self.seed or piece.count_in(brushed):
                is_wall = True
            elif piece.box.extent < SHORT * self.corridor:
                is_post = all(THINNEST < side / self.wall < THICKEST for side in piece.box.size)
                is_wall = is_post or self._is_dash(piece, blobs)
            else:
                is_main = piece.box.extent > main * self.box.extent and self.holds(piece)
                is_wall = is_main or piece.count_in(blobs) < BLOBBY * piece.area
            (walls if is_wall else others).append(piece)
        return walls, others

    def is_line(self, piece: Region) -> bool:
        """Whether a piece is long enough for a wall, and about as thick as the others."""
        is_thin = piece.area < THICKEST * self.wall * (piece.box.width + len(piece.runs))
        return is_thin and piece.box.extent >= SHORT * self.corridor

    def _is_dash(self, piece: Region, blobs: bytes) -> bool:
        """Whether a short piece is a bit of a broken line: thin, straight, and close to more ink."""
        if piece.area > THICKEST * self.wall * piece.box.extent or piece.count_in(blobs):
            return False
        around = piece.box.grown(ceil(BREAK * self.corridor)).within(whole(self.sketch.squares))
        return sum(row.count(1) for row in rows_of(self.sketch.squares, around)) > piece.area
