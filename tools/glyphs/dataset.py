"""The synthetic training data for each OCR network: augmented glyphs, each with its label.

Characters outside A to Z that look just like a Latin letter are left out, as the rest of their board gives
them away. One that is easily taken for a Latin letter may be listed twice, so that it is shown more often.
"""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL.Image import Image

from gridwalk.image.ocr import labels
from gridwalk.image.ocr.glyphs import INPUT_SIDE
from tools.glyphs import drawing, fonts
from tools.glyphs.augmentation import Augmentation, augment


class CharacterSet(NamedTuple):
    """Some characters outside A to Z, and the font subset that holds them."""

    subset: str
    characters: str
    turns: bool = False  # they are on dice, and unlike a Latin letter any way up


CYRILLIC_CAPITALS = [
    CharacterSet("cyrillic", "БДЖИЙЛФЦЩЪЫЮЯЧ", turns=True),
    CharacterSet("cyrillic", "ГЗПШЬЭЄИЛДПГ"),
]
GREEK_CAPITALS = [CharacterSet("greek", "ΔΘΞΦΨΩ", turns=True), CharacterSet("greek", "ΓΛΠΣ")]
SMALL_LETTERS = [
    CharacterSet("cyrillic", "бгджзийлпфцчшщъыьэюя"),
    CharacterSet("greek", "αβγδεζηθλμξπσςτφψω"),
]
KANA = [
    CharacterSet(
        "japanese",
        "あいうえおかきけこさすせそたちてとなにぬねのはひふほまみむめもやゆよらりるれろわをがぎごじだどばぶ",
    ),
    CharacterSet(
        "japanese",
        "アイウオカキクケサシスセソタチツテトナニヌネハヒホマミムメモヤユラリルワンガグジズダドバパブプ",
    ),
]
OTHER_SCRIPTS = [
    CharacterSet(
        "japanese", "日月火水木金人大中小山川本年子学生国上下出行見手天気文字花雨空名体心力時間家語話長高新"
    ),
    CharacterSet(
        "korean",
        "가나다라마바사아자차하고노도로모보소오조구누두무부수우주기니리미비시이지한국말산물학생정동원",
    ),
    CharacterSet("hebrew", "אבגדהזחטכלמםנעפףצץקרשת"),
    CharacterSet("arabic", "بتثجحخدذرزسشصضطظعغفقكلمنوي"),
    CharacterSet("devanagari", "अआइउएकखगचजटडतथदधनपबभमयरलवशसह"),
]

# One script of a label's list is picked at random, and then one of its characters.
SCRIPTS = {
    labels.FOREIGN_CAPITAL: 2 * CYRILLIC_CAPITALS + GREEK_CAPITALS,
    labels.FOREIGN_SMALL: SMALL_LETTERS,
    labels.FOREIGN_SIGN: 2 * KANA + OTHER_SCRIPTS,
    labels.TURNED_ACCENT: [
        CharacterSet("latin", "ÄÅÖÜÄÅÖÜÉÑÁÓÇÆØ"),
        CharacterSet("latin-ext", "ĄĆĘŁŚİŞĞČŘŠ"),
    ],
    labels.DIGIT: [CharacterSet("latin", "23456789")],  # 0 and 1 are too like O and I
}
SCRIPTS |= {
    # Capitals come twice as often as small letters. The small İ is a plain i.
    letter: [
        CharacterSet(
            "latin" if letter <= "ÿ" or letter == "Œ" else "latin-ext",
            2 * letter + letter.lower()[: letter != "İ"],
        )
    ]
    for letter in labels.ACCENTED + labels.RARELY_ACCENTED
}


Example = tuple[str, bytes]  # a label, and the network's input
ClutterDrawers = Sequence[Callable[[Path, Random], Image]]

LETTER_AUGMENTATION = Augmentation(heights=(6, 38), tilt=7, glare=0.4, enlarged=0.8)
NON_LATIN_AUGMENTATION = LETTER_AUGMENTATION._replace(heights=(12, 40))  # a smaller accent cannot be seen
SMALL_PRINT_AUGMENTATION = Augmentation(heights=(5, 20), tilt=2, glare=0.1)
ITALIC_SHARE = 0.04  # of the drawings
NON_LATIN_SHARE = 0.27  # of the drawings for the letter network that are outside A to Z
NON_LATIN_WEIGHTS = {  # how often each is drawn, where a plain capital would have 3
    **dict.fromkeys(labels.ACCENTED, 1.5),
    **dict.fromkeys(labels.RARELY_ACCENTED, 0.7),
    labels.FOREIGN_CAPITAL: 12,
    labels.FOREIGN_SMALL: 9,
    labels.FOREIGN_SIGN: 9,
    labels.TURNED_ACCENT: 7,
    labels.DIGIT: 6,
}


def _draw_examples(
    texts: list[str], clutter: ClutterDrawers, augmentation: Augmentation, count: int, random: Random
) -> Iterator[Example]:
    """Yield up to `count` training examples as (text, network input), each of a random one of `texts`.

    Each is drawn in a random font, with every family equally likely, and then distorted. The empty text
    stands for a non-letter, which one of the `clutter` functions draws. A drawing that fades away is skipped.
    """
    for text in random.choices(texts, k=count):
        style = "italic" if random.random() < ITALIC_SHARE else "normal"
        file = random.choice(random.choice(fonts.font_families("latin", style)))
        clean = drawing.draw_text(file, text, random) if text else random.choice(clutter)(file, random)
        if glyph := augment(clean, augmentation, random):
            yield text, glyph


def letter_examples(count: int, random: Random) -> Iterator[Example]:
    """Yield (label, network input) examples for training the letter network, from `count` random drawings.

    They show letters, clutter and characters outside A to Z. What can be on a die is also given turned, so
    there may be more examples than drawings.
    """
    texts = 3 * labels.CAPITALS + 2 * labels.UNDERLINED + labels.PAIRS + 2 * ["Qu"]
    texts += 2 * labels.SMALL_LETTERS + labels.SIGNS + 32 * [labels.CLUTTER]
    outside = round(NON_LATIN_SHARE * count)
    for text, glyph in _draw_examples(
        texts, drawing.LETTER_CLUTTER, LETTER_AUGMENTATION, count - outside, random
    ):
        yield text, glyph
        if text in labels.ON_DICE:
            turns = random.choice(labels.TURNS[1:])
            yield labels.turned_label(text, turns), _rotate_glyph(glyph, turns)
    yield from _non_latin_examples(outside, random)


def _non_latin_examples(count: int, random: Random) -> Iterator[Example]:
    """Examples of letters with accents, of other scripts and of digits, from `count` drawings."""
    for label in random.choices(list(NON_LATIN_WEIGHTS), list(NON_LATIN_WEIGHTS.values()), k=count):
        script = random.choice(SCRIPTS[label])
        file = random.choice(random.choice(fonts.font_families(script.subset)))
        text = random.choice(script.characters)
        if drawing.font_has(file, text) and (
            glyph := augment(drawing.draw_text(file, text, random), NON_LATIN_AUGMENTATION, random)
        ):
            if label != labels.TURNED_ACCENT:
                yield label, glyph
            if label == labels.TURNED_ACCENT or script.turns:
                yield label, _rotate_glyph(glyph, random.choice(labels.TURNS[1:]))


def _rotate_glyph(glyph: bytes, turns: int) -> bytes:
    """A network's square input, rotated by some quarter turns anticlockwise."""
    return bytes(np.rot90(np.frombuffer(glyph, np.uint8).reshape(INPUT_SIDE, INPUT_SIDE), turns).tobytes())


def small_print_examples(count: int, random: Random) -> Iterator[Example]:
    """Examples for the small-print network, from `count` drawings: numbers, badges and clutter."""
    texts = labels.NUMBERS + labels.NUMBERS[1:13] + 3 * labels.BADGES + 20 * [labels.CLUTTER]
    return _draw_examples(texts, drawing.SMALL_PRINT_CLUTTER, SMALL_PRINT_AUGMENTATION, count, random)
