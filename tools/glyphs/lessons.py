"""The stamps that each network learns from, with their names."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL.Image import Image

from gridwalk.image.ocr import labels
from gridwalk.image.ocr.glyphs import INPUT_SIDE
from tools.glyphs import drawing, fonts
from tools.glyphs.scripts import SCRIPTS
from tools.glyphs.wear import Wear, worn

Example = tuple[str, bytes]
Clutter = Sequence[Callable[[Path, Random], Image]]

LETTER_WEAR = Wear(heights=(10, 40), tilt=7, glare=0.4)
MARK_WEAR = Wear(heights=(5, 20), tilt=2, glare=0.1)
OUTSIDE = 0.33  # the share of the drawings for letters that are outside A to Z,
OUTSIDE_SHARES = {  # and how they are parted, where a plain capital would have 3
    **dict.fromkeys(labels.ACCENTED, 1.5),
    **dict.fromkeys(labels.RARELY_ACCENTED, 0.7),
    labels.FOREIGN_CAPITAL: 12,
    labels.FOREIGN_SMALL: 9,
    labels.FOREIGN_SIGN: 9,
    labels.TURNED_ACCENT: 7,
    labels.DIGIT: 6,
}


def drawn(texts: list[str], clutter: Clutter, wear: Wear, count: int, random: Random) -> Iterator[Example]:
    """About `count` examples of texts picked from a list, in fonts of every family alike."""
    families = fonts.families()
    for text in random.choices(texts, k=count):
        file = random.choice(random.choice(families))
        clean = drawing.lettering(file, text, random) if text else random.choice(clutter)(file, random)
        if stamp := worn(clean, wear, random):
            yield text, stamp


def letter_examples(count: int, random: Random) -> Iterator[Example]:
    """Letters, clutter, and characters outside A to Z. What can be on a die also comes turned."""
    texts = 3 * labels.CAPITALS + 2 * labels.UNDERLINED + labels.PAIRS + 2 * ["Qu"]
    texts += 2 * labels.SMALL_LETTERS + labels.SIGNS + 27 * [labels.CLUTTER]
    outside = round(OUTSIDE * count)
    for text, stamp in drawn(texts, drawing.UNLIKE_LETTERS, LETTER_WEAR, count - outside, random):
        yield text, stamp
        if text in labels.ON_DICE:
            turns = random.choice(labels.TURNS[1:])
            yield labels.turned_label(text, turns), turned(stamp, turns)
    yield from outside_examples(outside, random)


def outside_examples(count: int, random: Random) -> Iterator[Example]:
    """Letters with accents, other scripts and digits."""
    for name in random.choices(list(OUTSIDE_SHARES), list(OUTSIDE_SHARES.values()), k=count):
        script = random.choice(SCRIPTS[name])
        file = random.choice(random.choice(fonts.families(script.subset)))
        text = random.choice(script.characters)
        if drawing.has(file, text) and (
            stamp := worn(drawing.lettering(file, text, random), LETTER_WEAR, random)
        ):
            if name != labels.TURNED_ACCENT:
                yield name, stamp
            if name == labels.TURNED_ACCENT or script.turns:
                yield name, turned(stamp, random.choice(labels.TURNS[1:]))


def turned(stamp: bytes, turns: int) -> bytes:
    return bytes(np.rot90(np.frombuffer(stamp, np.uint8).reshape(INPUT_SIDE, INPUT_SIDE), turns).tobytes())


def mark_examples(count: int, random: Random) -> Iterator[Example]:
    """Numbers, badges and clutter."""
    texts = labels.NUMBERS + labels.NUMBERS[1:13] + 3 * labels.BADGES + 20 * [labels.CLUTTER]
    return drawn(texts, drawing.UNLIKE_MARKS, MARK_WEAR, count, random)
