"""Training examples for the line network: made-up entries of a word list, drawn and then worn.

Drawings are white on black. The words are random syllables, so that the network learns no language.
"""

import io
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from gridwalk.words.picture.listed.network import (
    ANY_DIGIT,
    DIAERESIS,
    FRAME_COLUMNS,
    LABELS,
    LINE_ROWS,
    MARGIN_ABOVE,
    MARGIN_BELOW,
    MAX_STRETCH,
    MIN_STRETCH,
    SYMBOL,
)
from tools.glyphs.fonts import font_families

EM = 36  # pixels: the font size
HEIGHT = 64  # pixels, of a drawing
BASELINE = 42  # its row in a drawing
PRINTED_ROWS = (
    (5.5, 9),
    (7.5, 12),
    (10, 18),
    (14, 30),
)  # equally likely ranges of a line's height in a picture
VOWELS, CONSONANTS = "aaaeeeeiiiioouuy", "bbccddffgghhjkklllllmmmnnnppqrrrrsssttttvvwwxyz"
ACCENTED = "áàâãäçéèêëíîïñóôõöúüäöüß"
NEAR_TWINS = [*"mmdnwhj", "rn", "rn", "rn", "cl", "ri", "vv", "li", "in", "ni", "il", "ll", "ti", "fi", "rt"]
NEAR_TWIN_SHARE = 0.07  # of the letters, that one of those follows
LOOK_ALIKES = {
    "’": "'",
    ";": ",",
    "/": ",",
    "!": ".",
    "?": ".",
    "–": "-",
    "=": ":",
    "ß": "SS",
    "_": "",
    '"': "",
}
RULE = "|"  # stands for an upright line, taller than the print
OPENINGS = [SYMBOL + " "] * 5 + [SYMBOL, "#. ", "##. ", "#) ", "## ", "- ", "__ ", RULE + " ", RULE, '"']
JOINS = [" "] * 12 + [", "] * 4 + [*"--,/’", ": ", ": ", " - ", " – ", ". ", " & ", "; ", "’s ", " = ", "  "]
JOINS += [f" {SYMBOL} ", " (", ") ", " #", "   "]
CLOSINGS = [*",,,:.!?)", " " + SYMBOL, " " + RULE, RULE, " (#)", ": __", '"']


class LineExample(NamedTuple):
    """A line of print as the network sees it, with its true text."""

    frames: np.ndarray  # a row of input bytes for each frame
    labels: list[int]  # indices into LABELS
    spans: list[tuple[float, float]]  # where each label's character starts and ends, in frames


def draw_example(random: Random) -> LineExample:
    """A random line of a word list, in a random font, with the faults of print, scans and photos."""
    text = _random_text(random)
    drawing, marks, (first_row, last_row) = _set_type(text, _random_font(random), random)
    height = last_row - first_row
    _deface(drawing, first_row, last_row, random)
    rows = random.uniform(*random.choice(PRINTED_ROWS))
    error = 0.025 + 0.25 / rows  # the reader finds a line's top and bottom to the nearest pixel
    top = first_row - height * (MARGIN_ABOVE + random.gauss(0, error))
    bottom = last_row + height * (MARGIN_BELOW + random.gauss(0, error))
    lean = random.uniform(-0.15, 0.3) * (random.random() < 0.2)
    rise = random.gauss(0, 0.12) * height / drawing.width * (random.random() < 0.4)
    shift = -lean * (top + bottom) / 2, top - rise * drawing.width / 2
    drawing = drawing.transform(
        (drawing.width, round(bottom - top)),
        Image.Transform.AFFINE,
        (1, lean, shift[0] + lean * top, rise, 1, shift[1]),
    )
    natural = LINE_ROWS / drawing.height
    wanted = random.uniform(6.3, 11) * len(text) / max(marks[-1][2] - marks[0][1], 1)
    count = round(
        drawing.width * min(max(wanted, MIN_STRETCH * natural), MAX_STRETCH * natural) / FRAME_COLUMNS
    )
    worn = _wear(drawing, rows, random).resize((count * FRAME_COLUMNS, LINE_ROWS), Image.Resampling.BILINEAR)
    scale = count / drawing.width
    return LineExample(
        _stretch_contrast(np.asarray(worn, np.float32), random).T.reshape(count, -1),
        [LABELS.index(label) for label, _, _ in marks],
        [(left * scale, right * scale) for _, left, right in marks],
    )


def _random_text(random: Random) -> str:
    """One to three made-up words in one style of capitals, with any bullet, number and punctuation."""
    case = random.choice([str.upper, str.upper, str.capitalize, str.capitalize, str.lower])
    text = random.choice(OPENINGS) * (random.random() < 0.25) + case(_random_word(random))
    for _ in range(random.choice([0, 0, 1, 1, 2])):
        text += random.choice(JOINS) + (case if random.random() < 0.85 else str.lower)(_random_word(random))
    text += random.choice(CLOSINGS) * (random.random() < 0.25)
    if random.random() < 0.03:
        text = SYMBOL * random.randint(2, 5)
    return "".join(random.choice("1123456789120") if char == "#" else char for char in text)


def _random_word(random: Random) -> str:
    """Some letters in lower case, in which vowels and consonants mostly alternate."""
    word, is_vowel = "", random.random() < 0.3
    for _ in range(random.randint(2, 8)):
        letter = random.choice(ACCENTED if random.random() < 0.025 else VOWELS if is_vowel else CONSONANTS)
        word += letter * (1 + (random.random() < 0.06 and letter != "ß"))
        word += random.choice(NEAR_TWINS) * (random.random() < NEAR_TWIN_SHARE)
        is_vowel ^= random.random() < 0.65
    return word


def _random_font(random: Random) -> Path:
    """The file of a random font. Regular and bold weights are the commonest, and a few are italic."""
    files = random.choice(font_families())
    usual = [file for file in files if random.choice(["-400-", "-400-", "-700-"]) in file.name]
    file = random.choice(usual if usual and random.random() < 0.7 else files)
    italic = file.with_name(file.name.replace("normal", "italic"))
    return italic if random.random() < 0.08 and italic.exists() else file


@cache
def _load_font(file: Path) -> ImageFont.FreeTypeFont:
    """A font at the size EM. It is loaded once."""
    return ImageFont.truetype(file, EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _draw_character(file: Path, char: str) -> tuple[Image.Image, tuple[int, int, int, int], float]:
    """A character's ink, its left, top, right and bottom from the pen on the baseline, and its advance."""
    font = _load_font(file)
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), char, 255, font, "ls")
    return image, (left, top, right, bottom), font.getlength(char)


def _draw_symbol(random: Random) -> tuple[Image.Image, tuple[int, int, int, int], float]:
    """A tick box, a bullet, a tick or a scribble, in the form that `_draw_character` gives."""
    kind = random.choice(["box", "box", "box", "bullet", "bullet", "solid", "ring", "tick", "scribble"])
    side = random.randint(6, 14) if kind == "bullet" else random.randint(17, 32)
    image = Image.new("L", (side + 1, side + 1))
    pen, whole, width = ImageDraw.Draw(image), (0, 0, side, side), random.randint(1, 3)
    if kind == "box":
        pen.rounded_rectangle(whole, random.choice([0, 0, 0, 3, 5]), None, random.randint(130, 255), width)
    elif kind == "ring":
        pen.ellipse(whole, None, 255, random.randint(1, 2))
    elif kind in ("bullet", "solid"):
        pen.regular_polygon((side / 2, side / 2, side / 2), random.choice([3, 4, 12, 12]), 0, 255)
    if kind == "tick" or (kind == "box" and random.random() < 0.15):
        pen.line([(2, side / 2), (side / 3, side - 2), (side - 2, 2)], 255, width + 1)
    if kind == "scribble":
        pen.line([random.randrange(side) for _ in range(10)], 255, width + 1)
        pen.arc(whole, random.randrange(360), random.randrange(360), 255, width)
    top = -random.randint(10, 14) - side // 2
    return image, (2, top, side + 3, top + side + 1), side + random.randint(4, 10)


def _labels_of(char: str) -> str:
    """The labels that the network is to give for one character: none, one or two."""
    if char.isdigit():
        return ANY_DIGIT
    parts = LOOK_ALIKES.get(char, normalize("NFD", char.upper())).replace("\u0308", DIAERESIS)
    return "".join(part for part in parts if part in LABELS)


def _set_type(
    text: str, file: Path, random: Random
) -> tuple[Image.Image, list[tuple[str, float, float]], tuple[int, int]]:
    """Draw a text, spaced at random.

    The result is the drawing, each label with its left and right column, and the top and bottom row of the
    letters, which mostly leave out dots and accents, as a line that is found in a picture does.
    """
    drawing = Image.new("L", (2 * EM * (len(text) + 2), HEIGHT))
    tracking = random.choice([0, 0, random.uniform(-2, 1), random.uniform(-1, 2), random.uniform(0, 7)])
    pen, marks, rows = random.uniform(10, 22), list[tuple[str, float, float]](), list[int]()
    has_dots, space = random.random() < 0.4, random.uniform(0.85, 1.5)
    for before, char in zip(" " + text, text, strict=False):
        if char == RULE:
            ImageDraw.Draw(drawing).line((pen + 5, 0, pen + 5, HEIGHT), 255, random.randint(1, 4))
            pen += 10
            continue
        ink, box, advance = _draw_symbol(random) if char == SYMBOL else _draw_character(file, char)
        is_kerned = (before in "TVWYPF" and char in "AJaeoru") or (before in "AL" and char in "TVWY")
        pen -= random.uniform(0, 3) * is_kerned
        drawing.paste(255, (round(pen + box[0]), BASELINE + box[1]), ink)
        advance = advance * (space if char == " " else 1) + tracking + random.gauss(0, 0.4)
        if char + before != "  ":
            marks += [(label, pen, pen + advance) for label in _labels_of(char)]
        if char.isalnum() or char in f"{SYMBOL}()/":
            bare = normalize("NFD", char)[0].replace("i", "n").replace("j", "p")
            rows += (box if has_dots or char == SYMBOL else _draw_character(file, bare)[1])[1::2]
        pen += advance
    marks = [mark for at, mark in enumerate(marks) if mark[0] != " " or 0 < at < len(marks) - 1]
    drawing = drawing.crop((0, 0, round(pen + random.uniform(10, 22)), HEIGHT))
    return drawing, marks, (BASELINE + min(rows), BASELINE + max(rows))


def _deface(drawing: Image.Image, top: int, bottom: int, random: Random) -> None:
    """Now and then, strike a drawing through, underline it, or let the next line of print come close.

    `top` and `bottom` are the rows of its letters. The drawing is changed in place.
    """
    pen, chance, right = ImageDraw.Draw(drawing), random.random(), drawing.width - random.randint(0, 20)
    if chance < 0.06:
        row, slant = BASELINE - random.randint(7, 14), random.choice([0, 0, random.randint(-5, 5)])
        pen.line(
            (random.randint(0, 20), row, right, row + slant), random.randint(150, 255), random.randint(1, 3)
        )
    elif chance < 0.11:
        row = random.choice([BASELINE + random.randint(2, 6), top - random.randint(2, 4)])
        pen.line((random.randint(0, 20), row, right, row), 255, random.randint(1, 3))
    elif chance < 0.2:
        line, by = drawing.copy(), (bottom - top + random.randint(0, 4)) * random.choice([-1, 1])
        drawing.paste(255, (random.randint(-40, 40), by), line)


def _random_filter(random: Random) -> Image.Resampling:
    """One of the ways in which pictures get scaled."""
    return Image.Resampling[random.choice(["BOX", "HAMMING", "BICUBIC", "LANCZOS"])]


def _wear(drawing: Image.Image, rows: float, random: Random) -> Image.Image:
    """A drawing scaled to a height of `rows` pixels, with blur, ink spread, noise and JPEG faults."""
    if random.random() < 0.3:
        drawing = drawing.filter(ImageFilter.BoxBlur(random.uniform(0.4, 1.7)))
    size = max(round(drawing.width * rows / drawing.height), 2), round(rows)
    ink = np.asarray(drawing.resize(size, _random_filter(random)), np.float32) / 255
    ink = (ink / max(ink.max(), 0.1)) ** random.uniform(0.6, 1.5)
    if rows > 12 and random.random() < 0.15:
        ink = np.clip((ink - random.uniform(0.2, 0.5)) * 6 + 0.5, 0, 1) * (ink > 0.05)
    if random.random() < 0.35:
        shade = np.linspace(0, 1, size[0], dtype=np.float32)[:: random.choice([-1, 1])]
        noise = np.frombuffer(random.randbytes(ink.size), np.int8).reshape(ink.shape) / np.float32(128)
        ink = ink * (1 - random.uniform(0, 0.4) * shade) + random.uniform(-0.1, 0.2) * shade
        ink += noise * random.uniform(0, 0.012) * rows
    worn = Image.fromarray(np.clip(40 + 180 * ink, 0, 255).astype(np.uint8))
    if random.random() < 0.25:
        worn.save(file := io.BytesIO(), "JPEG", quality=random.randint(30, 85))
        worn = Image.open(file)
    return worn


def _stretch_contrast(pixels: np.ndarray, random: Random) -> np.ndarray:
    """A line's pixels as input bytes, from 0 for paper to 127 for ink, roughly as the reader scales them."""
    ordered = np.sort(pixels, None)
    paper, ink = ordered[ordered.size * 3 // 10], ordered[ordered.size * 98 // 100]
    floor = paper + random.uniform(0.06, 0.18) * (ink - paper)
    return np.clip((pixels - floor) * random.uniform(110, 135) / max(ink - floor, 1), 0, 127).astype(np.uint8)
