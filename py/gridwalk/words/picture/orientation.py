"""Which way up a board is, and turning its picture and boxes by quarter turns.

A sample of glyphs is classified each way up. The picture is turned if one way makes nearly all of them
upright letters, which dice that lie at random never are.
"""

from gridwalk.image.model import Box, GreyImage, Picture, Pixel
from gridwalk.image.ocr.labels import CAPITALS, SMALL_LETTERS, TURNS, UNDERLINED
from gridwalk.image.ocr.network import LabelProbabilities
from gridwalk.words.model.games import MAX_TILED_SIDE
from gridwalk.words.picture.cells import BoardCells, central_pieces

UPRIGHT_LABELS = [*CAPITALS, *UNDERLINED, "Qu", "l"], SMALL_LETTERS  # a board's letters are of one case
MIN_UPRIGHT_PROBABILITY = 0.15  # so low, as the network cannot tell which way up an O is
MIN_UPRIGHT_SHARE = 0.8  # of the glyphs, if the board is that way up
MIN_UPRIGHT_TILE_SHARE = 0.9  # the same on a small board: most of its dice may lie one way by chance
MIN_UPRIGHT_LEAD = 0.18  # of that share, over the share in the picture as it is
MIN_VARIETY = 0.4  # different labels for each glyph: the outlines of tiles are all alike
FIRST_SAMPLE = 5  # glyphs, of which most must be upright for the rest to be classified


def upright_share(glyphs: list[LabelProbabilities]) -> float:
    """The share of some glyphs that may be upright letters of one case, by the network's output."""
    return max(
        sum(sum([each.get(label, 0) for label in labels]) > MIN_UPRIGHT_PROBABILITY for each in glyphs)
        for labels in UPRIGHT_LABELS
    ) / max(len(glyphs), 1)


def turns_to_upright(cells: BoardCells, sample: list[Pixel]) -> int:
    """The quarter turns clockwise, from 0 to 3, that make the letters in some cells upright."""
    inks = [cells.binarise(cell) for cell in sample if cells.classify_centre(cell)]

    def share(turns: int, count: int = len(inks)) -> float:
        """The share of the first `count` glyphs that are upright after some turns."""
        turned = [(ink, _turn_image(ink.ink_image(central_pieces(ink)), turns)) for ink in inks[:count]]
        glyphs = [ink.classify_ink(glyph) for ink, glyph in turned]
        kinds = {max(each, key=each.__getitem__) for each in glyphs}
        return upright_share(glyphs) if len(kinds) >= MIN_VARIETY * len(glyphs) or not turns else 0

    may_be_dice = cells.grid.box.longer_side <= MAX_TILED_SIDE
    least = max(MIN_UPRIGHT_TILE_SHARE if may_be_dice else MIN_UPRIGHT_SHARE, share(0) + MIN_UPRIGHT_LEAD)
    if least > 1 or len(inks) < MIN_UPRIGHT_SHARE * len(sample):
        return 0
    shares = {turns: share(turns) for turns in TURNS[1:] if share(turns, FIRST_SAMPLE) > 1 / 2}
    return max((turns for turns in shares if shares[turns] >= least), key=shares.__getitem__, default=0)


def _turn_pixels(pixels: memoryview, width: int, turns: int) -> bytes:
    """The bytes of an image after some quarter turns clockwise. `pixels` has an item for each pixel."""
    pixels = pixels[::-1] if turns >= 2 else pixels
    return (
        b"".join([pixels[col::width][::-1].tobytes() for col in range(width)])
        if turns % 2
        else pixels.tobytes()
    )


def _turn_image(image: GreyImage, turns: int) -> GreyImage:
    """A grey image after some quarter turns clockwise."""
    width, height = (image.height, image.width) if turns % 2 else image[:2]
    return GreyImage(width, height, _turn_pixels(memoryview(image.data), image.width, turns))


def turn_picture(picture: Picture, turns: int) -> Picture:
    """A picture after some quarter turns clockwise."""
    width, height = (picture.height, picture.width) if turns % 2 else picture[:2]
    return Picture(width, height, _turn_pixels(memoryview(picture.rgba).cast("I"), picture.width, turns))


def turn_box(box: Box, picture: Picture, turns: int) -> Box:
    """Where a box of a picture lies after the picture is given some quarter turns clockwise."""
    width, height = picture.width, picture.height
    for _ in range(turns % len(TURNS)):
        box, width, height = Box(box.left, height - box.bottom, box.right, height - box.top), height, width
    return box
