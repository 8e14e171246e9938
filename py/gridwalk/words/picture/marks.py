"""Finding the small marks in the corners of tiles."""

from collections.abc import Callable
from typing import NamedTuple

from gridwalk.image.colours import Channels, luminance, min_channel, split_channels
from gridwalk.image.components import connected_components
from gridwalk.image.filters import top_hat
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import Box, GreyImage, Pixel, bounding_box
from gridwalk.image.ocr.glyphs import ink_table, normalise_glyph
from gridwalk.image.ocr.network import GlyphClassifier, LabelProbabilities
from gridwalk.image.operations import border_pixels, crop_image, full_box, invert
from gridwalk.words.picture.cells import Cells

# Lengths are in steps from one cell to the next.
WORKING_PITCH = 75  # pixels: the board is thinned until a step is just longer than this
MARGIN = 0.62  # beyond the outermost centres
STROKE = 0.025  # half the width of the widest stroke
HEIGHTS = 0.055, 0.24  # of a mark
FEWEST_PIXELS = 4  # in its height
WIDEST = 3.2  # a mark's width over its height
SPACING = 0.55  # the widest gap within a mark, over its height
CORNER = 0.17, 0.5  # how far a mark's centre is from its tile's, both across and down
LEVEL = 0.42  # the share of a mark's relief that counts as ink
RIM_SHARES = 0.12, 0.5, 0.88  # of the tones round a mark, darkest first


class Lens(NamedTuple):
    """One way to look for marks."""

    tones_of: Callable[[Channels], GreyImage]
    contrast: int  # tones, at the edge of a stroke
    faintest: int  # tones between a mark and its ground
    uneven: float  # how far the tones round it may differ, over that


USUAL = Lens(min_channel, 9, 14, 0.6)
CLOSE = Lens(luminance, 4, 6, 1.0)  # for a pale badge, since compression smears its colour over its text


class Mark(NamedTuple):
    chances: LabelProbabilities
    is_light: bool
    cell: Pixel
    offset: complex  # from the cell's centre

    @property
    def corner(self) -> tuple[bool, bool]:
        """Whether it is at the bottom, and on the right."""
        return self.offset.imag > 0, self.offset.real > 0


def marks_on(cells: Cells, tiles: list[Pixel], network: GlyphClassifier, lens: Lens) -> list[Mark]:
    """The marks, dark or light, in the corners of some tiles."""
    spots = {cell: cells.spot(cell) for cell in tiles}
    pitch = sum(abs(spot.across) for spot in spots.values()) / len(spots)
    step = max(int(pitch / WORKING_PITCH), 1)
    area = cells.outline(tiles, MARGIN)
    grey, marks = lens.tones_of(split_channels(cells.picture, area, step)), []
    for light, intensities in (True, grey), (False, invert(grey)):
        relief, mask = top_hat(intensities, max(round(STROKE * pitch / step), 1), lens.contrast)
        for box in words_in(mask, pitch / step):
            place = complex(area.left + box.centre[1] * step, area.top + box.centre[0] * step)
            cell = min(spots, key=lambda cell: abs(spots[cell].place - place))
            offset = (place - spots[cell].place) / spots[cell].across
            in_corner = all(CORNER[0] < abs(part) < CORNER[1] for part in (offset.real, offset.imag))
            if in_corner and stands_alone(intensities, box, lens):
                chances = network.classify(normalise_glyph(ink_in(crop_image(relief, box))))
                marks.append(Mark(chances, light, cell, offset))
    return marks


def words_in(mask: GreyImage, pitch: float) -> list[Box]:
    """The boxes of small characters, joined where they stand side by side."""
    least, most = max(HEIGHTS[0] * pitch, FEWEST_PIXELS), HEIGHTS[1] * pitch
    boxes = [
        component.box for component in connected_components(mask) if least <= component.box.height <= most
    ]
    words: list[Box] = []
    for box in sorted((box for box in boxes if box.width < WIDEST * box.height), key=lambda box: box.left):
        before = next((at for at, word in enumerate(words) if follows(box, word)), None)
        if before is None:
            words.append(box)
        else:
            words[before] = bounding_box([words[before], box])
    return [word for word in words if word.width < WIDEST * word.height]


def follows(box: Box, word: Box) -> bool:
    """Whether a character carries on a word."""
    slack = max(word.height / 4, 1)
    level = abs(box.top - word.top) <= slack and abs(box.bottom - word.bottom) <= slack
    return level and box.left - word.right <= SPACING * word.height


def stands_alone(intensities: GreyImage, box: Box, lens: Lens) -> bool:
    """Whether something light has plain ground all round it, as an edge or a glint has not."""
    rim = sorted(
        border_pixels(
            crop_image(intensities, box.expanded(1 + box.height // 8).intersection(full_box(intensities)))
        )
    )
    darker, usual, lighter = (rim[int(share * len(rim))] for share in RIM_SHARES)
    relief = max(crop_image(intensities, box).data) - usual
    return relief >= lens.faintest and lighter - darker < lens.uneven * relief


def ink_in(relief: GreyImage) -> GreyImage:
    peak = max(relief.data)
    table = ink_table(WHITE - round(LEVEL * peak), WHITE - peak)
    return relief._replace(data=invert(relief).data.translate(table))
