"""Whether the picture's edge may hide more of a board.

The strip outside an outer letter is compared with the same strip one line further in, where the board does go
on. A frame, another ground or an empty margin makes them differ.
"""

from enum import Enum, auto
from typing import NamedTuple

from gridwalk.image.colours import brightness_of, channels_of
from gridwalk.image.model import Box, Pixel
from gridwalk.words.picture.bounds import SIDES, line_of, moved
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.recognise import LARGEST_TILED, STRANDS

# Lengths are in letters' sizes.
CLEAR_OF = 0.6  # how far from a letter's centre a strip begins
HALF_WIDTH = 0.3
SLACK = 0.08  # by which two strips may be out of step
INTO = 0.4  # another begins so near to the next line's centres, where only its letters would be
# These are shares of the letters' contrast.
OTHER_TONE, MISSING_INK = 0.2, 0.5
SAMPLE = 6  # tiles of a side, at most
FINEST = 40  # pixels to a letter that are looked at, at least
AGREEING = 0.6  # the share of a side's tiles that must show its end


class Edge(Enum):
    """What the picture shows beyond one side of a board."""

    ROOM = auto()  # where a further line would be
    END = auto()  # less than that, but a frame or a margin
    NOTHING = auto()  # too little to tell
    MORE = auto()  # a part of a further line


class Tones(NamedTuple):
    darkest: int
    lightest: int


def may_be_cut(cells: Cells, box: Box, vouched: bool) -> bool:
    """Whether lines of a board may lie outside the picture. One is `vouched` for by its listed words."""
    top, left, bottom, right = edges = [edge_at(cells, box, side) for side in SIDES]
    if Edge.MORE in edges:
        return True
    if vouched or Edge.NOTHING not in edges or Edge.ROOM not in edges:  # the last is a crop all round
        return False
    lopsided = [{*pair} == {Edge.ROOM, Edge.NOTHING} for pair in ((top, bottom), (left, right))]
    if box.height != box.width and box.size != STRANDS:
        return True
    return all(lopsided) if box.extent <= LARGEST_TILED else any(lopsided)  # a game's board was square before


def edge_at(cells: Cells, box: Box, side: int) -> Edge:
    pairs = zip(line_of(box, side), line_of(moved(box, side, 1), side), strict=True)
    tiles = [(cell, beyond) for cell, beyond in pairs if cell in cells.site.mesh]
    tiles = tiles[:: len(tiles) // (SAMPLE + 1) + 1]
    hidden = [cell for cell, beyond in tiles if not cells.shows(beyond)]
    if len(hidden) <= (1 - AGREEING) * len(tiles):
        return Edge.ROOM
    seen = [edge_beyond(cells, cell, side) for cell in hidden]
    if seen.count(Edge.END) + len(tiles) - len(hidden) >= AGREEING * len(tiles):
        return Edge.END
    return Edge.MORE if seen.count(Edge.MORE) >= AGREEING * len(tiles) else Edge.NOTHING


def edge_beyond(cells: Cells, cell: Pixel, side: int) -> Edge:
    """What lies between an outer tile and the picture's edge, in line with it and half a step aside."""
    place, across, down, size = cells.spot(cell)
    step, aside = ((-down, across), (-across, down), (down, across), (across, down))[side]
    heading, slack = step / abs(step), SLACK * size
    room = abs(cells.crop[side] - (place.real if side % 2 else place.imag))

    def tones(centre: complex, start: float, slack: float = 0) -> Tones:
        first, last = centre + heading * (start - slack), centre + heading * (room + slack)
        return tones_between(cells, first, last, heading * 1j * HALF_WIDTH * size, max(int(size / FINEST), 1))

    def differ(centre: complex, start: float) -> bool:
        outer, inner = tones(centre, start), centre - step
        is_new = exceeds(outer, tones(inner, start, slack), OTHER_TONE * cells.contrast)
        return is_new or exceeds(tones(inner, start, -slack), outer, MISSING_INK * cells.contrast)

    starts = [start for start in (CLEAR_OF * size, abs(step) - INTO * size) if start + 2 * slack < room]
    if any(differ(centre, start) for centre in (place, place + aside / 2) for start in starts):
        return Edge.END
    if len(starts) < 2:
        return Edge.NOTHING
    darkest, lightest = tones(place, starts[-1])
    return Edge.MORE if lightest - darkest > MISSING_INK * cells.contrast else Edge.NOTHING


def exceeds(tones: Tones, others: Tones, by: float) -> bool:
    """Whether some tones reach beyond others."""
    return tones.darkest < others.darkest - by or tones.lightest > others.lightest + by


def tones_between(cells: Cells, first: complex, last: complex, aside: complex, step: int) -> Tones:
    """The tones of a strip from one place to another, in every `step`th row and column."""
    corners = [end + by for end in (first, last) for by in (aside, -aside)]
    rows, cols = [round(place.imag) for place in corners], [round(place.real) for place in corners]
    box = Box(min(rows), min(cols), max(rows) + 1, max(cols) + 1).within(cells.crop)
    grey = brightness_of(channels_of(cells.picture, box, step)).data if box.area else b"\0"
    return Tones(min(grey), max(grey))
