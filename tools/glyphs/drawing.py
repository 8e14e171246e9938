"""Clean drawings of glyphs and of clutter: white on black, with capitals about 45 pixels high."""

from functools import cache
from pathlib import Path
from random import Random
from string import ascii_letters, ascii_uppercase

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from gridwalk.image.ocr.labels import PAIRS, UNDERLINE

EM = 64
HEIGHT = 96
BASELINE = 68
NOT_LETTERS = "#%&*+=@{}§¶×«»"


@cache
def font_in(file: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, EM)


@cache
def character(file: Path, text: str) -> Image.Image:
    """One character on the baseline, with no room at its sides."""
    sheet = Image.new("L", (2 * EM, HEIGHT))
    ImageDraw.Draw(sheet).text((EM // 3, BASELINE), text, 255, font_in(file), "ls")
    left, _, right, _ = sheet.getbbox() or (0, 0, 1, 0)
    return sheet.crop((left, 0, right, HEIGHT))


@cache
def has(file: Path, text: str) -> bool:
    """Whether a font has a character, and does not draw it as it does one that no font has."""
    return character(file, text) != character(file, "\uffff")


def lettering(file: Path, text: str, random: Random) -> Image.Image:
    """Some characters in a row, spaced at random, and underlined if the text ends in UNDERLINE."""
    glyphs = [character(file, each) for each in text.removesuffix(UNDERLINE)]
    if text in PAIRS and random.random() < 0.4:  # some dice have a smaller second letter
        glyphs[1] = shrunk(glyphs[1], random.uniform(0.65, 0.95))
    gap, left = random.randint(0, 9), 0
    sheet = Image.new("L", (sum(glyph.width + gap for glyph in glyphs), HEIGHT))
    for glyph in glyphs:
        sheet.paste(glyph, (left, 0))
        left += glyph.width + gap
    if text.endswith(UNDERLINE):
        top, inset = BASELINE + random.randint(2, 8), random.uniform(0, 0.2) * (left - gap)
        ImageDraw.Draw(sheet).rectangle((inset, top, left - gap - inset, top + random.randint(1, 6)), 255)
    return trimmed(sheet)


def shrunk(glyph: Image.Image, by: float) -> Image.Image:
    """A character made smaller, on the same baseline."""
    sheet = Image.new("L", (round(glyph.width * by), HEIGHT))
    sheet.paste(glyph.resize((sheet.width, round(HEIGHT * by))), (0, round(BASELINE * (1 - by))))
    return sheet


def trimmed(sheet: Image.Image) -> Image.Image:
    return sheet.crop(sheet.getbbox())


def tile(file: Path, random: Random) -> Image.Image:
    """A tile or a halo with its letter cut out, or an outline with a letter inside it."""
    letter = lettering(file, random.choice(ascii_uppercase), random)
    side = int(max(letter.size) * random.uniform(1.35, 2.8))
    inner, outer = Image.new("L", (side, side)), Image.new("L", (side, side))
    inner.paste(letter, ((side - letter.width) // 2, (side - letter.height) // 2))
    kind = random.random()
    if kind < 0.2:
        outer = inner.filter(ImageFilter.BoxBlur(random.uniform(4, 10))).point([0] * 8 + [255] * 248)
    else:
        fill, radius = 255 * (kind < 0.8), random.uniform(0, side / 2)
        ImageDraw.Draw(outer).rounded_rectangle((0, 0, side - 1, side - 1), radius, fill, 255, 4)
    return ImageChops.difference(outer, inner)


def blot(file: Path, random: Random) -> Image.Image:
    """A piece of a texture."""
    size = random.randint(3, 9), random.randint(3, 9)
    noise = Image.frombytes("L", size, random.randbytes(size[0] * size[1]))
    level = random.randint(100, 170)
    noise = noise.resize((random.randint(30, EM), random.randint(30, EM)), Image.Resampling.BICUBIC)
    return noise.point([0] * level + [255] * (256 - level))


def solid(file: Path, random: Random) -> Image.Image:
    """A disc, a square, a triangle or the like, too wide to be an I."""
    sheet = Image.new("L", (EM, EM))
    if random.random() < 0.5:
        ImageDraw.Draw(sheet).rounded_rectangle(
            (0, 0, random.randint(36, 60), 60), random.randint(0, 30), 255
        )
    else:
        ImageDraw.Draw(sheet).regular_polygon((32, 32, 30), random.randint(3, 6), random.randrange(360), 255)
    return sheet.rotate(random.choice([0, 90]))


def scribble(file: Path, random: Random) -> Image.Image:
    """Some lines and arcs."""
    sheet = Image.new("L", (EM, EM))
    pen, width = ImageDraw.Draw(sheet), random.randint(2, 9)
    for _ in range(random.randint(3, 5)):
        if random.random() < 0.6:
            pen.line([random.randrange(EM) for _ in range(4)], 255, width)
        else:
            corners = [random.randrange(28) for _ in "xy"] + [random.randrange(36, EM) for _ in "xy"]
            pen.arc(corners, start := random.randrange(360), start + random.randint(60, 200), 255, width)
    return sheet


def symbol(file: Path, random: Random) -> Image.Image:
    return lettering(file, random.choice(NOT_LETTERS), random)


def letters(file: Path, random: Random) -> Image.Image:
    """Several letters, which are not to be taken for one."""
    alphabet = ascii_uppercase if random.random() < 0.8 else ascii_letters
    form = random.choice(["{}{}", "{}{}", "{}{}", "{}{}{}", "-{}", "{}-", "{}/{}", "{}{}-"])
    return lettering(file, form.format(*random.choices(alphabet, k=3)), random)


def corner(file: Path, random: Random) -> Image.Image:
    """A piece of a tile's outline or of a badge's ring."""
    sheet = Image.new("L", (EM, EM))
    start, width = random.randrange(360), random.randint(4, 16)
    ImageDraw.Draw(sheet).arc((0, 0, EM - 1, EM - 1), start, start + random.randint(70, 250), 255, width)
    return sheet


UNLIKE_LETTERS = [tile, tile, blot, solid, scribble, symbol, letters, letters, letters]
UNLIKE_MARKS = [tile, blot, blot, solid, scribble, corner, corner, letters]
