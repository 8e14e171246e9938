"""Pictures of mazes with a known route, drawn with Pillow and then spoiled as real ones are.

image, made = drawn(design("round", 14, seed=1), Style(slant=8, shade=0.4, quality=60))
follows(made, solve_picture(read_picture(picture_of(image))).line)
"""

import io
from math import cos, dist, radians, sin
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from gridwalk.maze.picture import Picture
from tests.unit.picture_mazes import XY, Design, middle

RAINBOW = ["#d33", "#2a6", "#38d", "#e80", "#94b", "#1aa", "#567"]


class Style(NamedTuple):
    """How a test maze is drawn, and how its picture is then spoiled, as by a camera."""

    unit: float = 24  # a room's width, in pixels
    wall: float = 0.12  # as a share of that
    margin: float = 2  # in rooms
    ink: str = "black"  # or "rainbow"
    paper: str = "white"
    extras: tuple[str, ...] = ()  # marks, arrows, red arrows, labels, title, frame, table, watermark, squared
    slant: float = 0  # in degrees; there is perspective too
    shade: float = 0  # how much of the light is lost in the darkest corner
    blur: float = 0
    noise: int = 0  # the most that a tone is changed by
    quality: int = 0  # of JPEG compression, or 0 for none


def picture_of(image: Image.Image) -> Picture:
    """Convert a Pillow image to the RGBA Picture that the readers take."""
    return Picture(image.width, image.height, image.convert("RGBA").tobytes())


def drawn(made: Design, style: Style) -> tuple[Image.Image, Design]:
    """A picture of a design, and the design in that picture's pixels."""
    made = made.moved(lambda point: slanted(point, style.slant))
    made, size = made.fitted(style.unit, style.unit * (style.margin + style.wall / 2))
    zoom = 3 if max(size) < 1000 else 1  # drawn large and scaled down, for smooth edges
    image = Image.new("RGB", (size[0] * zoom, size[1] * zoom), style.paper)
    large, unit = made.moved(lambda p: (p[0] * zoom, p[1] * zoom)), style.unit * zoom
    pen = ImageDraw.Draw(image)
    draw_page(pen, image.size, unit, style)
    draw_ends(pen, large, unit, style)
    width = max(round(style.wall * unit), zoom)
    for number, (a, b) in enumerate(large.walls):
        colour = RAINBOW[number % len(RAINBOW)] if style.ink == "rainbow" else style.ink
        pen.line([a, b], colour, width)
        for end in (a, b):
            pen.circle(end, width / 2, colour)
    return spoiled(image.reduce(zoom), style), made


def slanted(point: XY, degrees: float) -> XY:
    """Where an (x, y) point lands when the page is turned by `degrees` and seen in perspective."""
    x, y = point
    turn, depth = radians(degrees), 1 + abs(degrees) * y / 1500
    return (x * cos(turn) - y * sin(turn)) / depth, (x * sin(turn) + y * cos(turn)) / depth


def draw_page(pen: ImageDraw.ImageDraw, size: tuple[int, int], unit: float, style: Style) -> None:
    """What lies round and under the maze."""
    (width, height), font = size, ImageFont.load_default(unit * 0.9)
    if "squared" in style.extras:
        for at in range(0, max(size), round(unit * 0.7)):
            pen.line([(at, 0), (at, height)], "#dde6f5", round(unit / 16))
            pen.line([(0, at), (width, at)], "#dde6f5", round(unit / 16))
    if "watermark" in style.extras:
        for y in range(0, height, round(unit * 3)):
            pen.text((-y / 3, y), "Stock picture   " * 30, "#d8d8d8", ImageFont.load_default(unit * 1.5))
    if "table" in style.extras:
        page = [
            (0.5 * unit, 0.2 * unit),
            (width - 0.2 * unit, 0.6 * unit),
            (width - 0.7 * unit, height),
            (0, height),
        ]
        pen.rectangle((0, 0, width, height), "#4a3020")
        pen.polygon(page, style.paper)
    if "frame" in style.extras:
        pen.rectangle(
            (unit / 3, unit / 3, width - unit / 3, height - unit / 3), None, "#444", round(unit / 8)
        )
    if "title" in style.extras:
        pen.text(
            (width / 2, 1.2 * unit), "Help the mouse get home", "#555", font, "mm", stroke_width=unit // 40
        )


def draw_ends(pen: ImageDraw.ImageDraw, made: Design, unit: float, style: Style) -> None:
    """Marks in the first and last rooms, and arrows and words at the doors."""
    rooms = [middle(made.rooms[made.route[at]]) for at in (0, -1)]
    if "marks" in style.extras:
        for room, colour in zip(rooms, ("#1b3", "#e22"), strict=True):
            pen.circle(room, 0.3 * unit * (1 - style.wall), colour)
    for door, room, word in zip(made.doors, rooms, ("Start", "Finish"), strict=False):
        dx, dy = ((a - b) * unit / dist(door, room) for a, b in zip(door, room, strict=True))

        def at(out: float, aside: float = 0, door: XY = door, dx: float = dx, dy: float = dy) -> XY:
            return door[0] + out * dx + aside * dy, door[1] + out * dy - aside * dx

        if "arrows" in style.extras or "red arrows" in style.extras:
            colour, half = "#e22" if "red arrows" in style.extras else "#555", 0.3 * (1 - style.wall)
            pen.line([at(1.3), at(0.2)], colour, round(unit / 8))
            pen.polygon([at(-0.25), at(0.3, half), at(0.3, -half)], colour)
        if "labels" in style.extras:
            place = at(0.6 + style.wall / 2 + abs(dx) / unit * 0.7)
            pen.text(place, word, "#555", ImageFont.load_default(unit * 0.7), "mm")


def spoiled(image: Image.Image, style: Style) -> Image.Image:
    """A picture after poor light, a poor lens and compression."""
    if style.shade:
        light = Image.new("L", (3, 3))
        light.putdata(
            [round(255 * (1 - style.shade * share)) for share in (0, 0.1, 0.5, 0.1, 0.2, 0.8, 0.4, 0.7, 1)]
        )
        image = ImageChops.multiply(image, light.resize(image.size, Image.Resampling.BICUBIC).convert("RGB"))
    if style.blur:
        image = image.filter(ImageFilter.GaussianBlur(style.blur))
    if style.noise:
        grain = Image.frombytes("L", image.size, Random(0).randbytes(image.width * image.height))
        grain = grain.point(lambda value: value * 2 * style.noise // 255).convert("RGB")
        image = ImageChops.add(image, grain, offset=-style.noise)
    if style.quality:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=style.quality)
        image = Image.open(file).convert("RGB")
    return image
