"""From pixels to a maze."""

from gridwalk.errors import PuzzleError
from gridwalk.maze.picture.colours import channels_of, grey_of, is_flat
from gridwalk.maze.picture.drawn import NO_MAZE, Scene, looks_light, read_drawing
from gridwalk.maze.picture.ink import darker_half, page_of, quietened
from gridwalk.maze.picture.lattice import lattice_of
from gridwalk.maze.picture.model import READING, Box, Mending, Picture, check_size
from gridwalk.maze.picture.pixels import read_pixels
from gridwalk.maze.picture.spots import spots_in
from gridwalk.maze.picture.widths import run_lengths, usual_width
from gridwalk.maze.reading import Reading
from gridwalk.progress import report

UNMENDED = Mending()


def read_picture(picture: Picture, mending: Mending = UNMENDED) -> Reading:
    """The maze in a picture: exactly if it is made of equal squares, and else as a drawing."""
    check_size(picture.width, picture.height)
    crop = crop_of(picture, mending)
    report(READING, 0)
    channels = channels_of(picture, crop)
    flat = is_flat(channels)
    report(READING, 0.1)
    grey, spots = grey_of(channels), spots_in(channels, flat)
    report(READING, 0.2)
    dark = darker_half(grey, mending.threshold)
    lattice = lattice_of(dark, flat)
    reading = lattice and read_pixels(dark, lattice, spots, crop, mending)
    if reading:
        return reading
    page = page_of(grey if flat else quietened(grey))
    if page.noise > 10 and usual_width(run_lengths(dark)[0]) < 3 and not flat:
        raise PuzzleError(NO_MAZE)
    size = picture.height, picture.width
    return read_drawing(Scene(page, channels, spots, crop, size, looks_light(page, dark)), mending)


def crop_of(picture: Picture, mending: Mending) -> Box:
    """The part of a picture that is to be read."""
    if len(picture.rgba) != 4 * picture.width * picture.height:
        raise PuzzleError("The picture is damaged: some of its pixels are missing.")
    box = Box(0, 0, picture.height, picture.width)
    if mending.crop:
        box = box.within(Box(*map(round, mending.crop)))
    if min(box.height, box.width) < 3:
        raise PuzzleError("The crop holds too little of the picture. Widen it." if mending.crop else NO_MAZE)
    return box
