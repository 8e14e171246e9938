"""How print is lettered. The style settles what a shape alone cannot: l or I, N or a Z on its side."""

from collections import defaultdict
from collections.abc import Sequence
from math import log

from gridwalk.image import names
from gridwalk.image.network import Chances

Faces = dict[str, float]  # tiles as they are typed, each with a weight from 0 to 1

OUT_OF_STYLE = 0.004  # the weight of a name that a style has no use for
UNHEARD_OF = 0.002  # the chance of a shape that the network was never shown
UNUSUAL, RARE = 0.1, 0.03
# Z is rare, and on dice it is underlined so as not to be taken for an N. Few sets underline N.
UNUSUAL_ON_DICE = ["Z", "N" + names.UNDERLINE, *names.PAIRS[1:]]
FACES = {
    names.turned(name, turns): name.removesuffix(names.UNDERLINE).capitalize()
    for name in names.ON_DICE + names.SMALL + names.ACCENTED + names.RARELY_ACCENTED + names.SIGNS
    for turns in names.TURNS
}


class Style:
    """For each of the network's names, how much commoner it is in a style than it was in training."""

    def __init__(self, weights: dict[str, float], bars: Sequence[str] = ()) -> None:
        """`bars` are other names for a plain upright stroke, which in this style can only be an I."""
        self._same = dict.fromkeys(bars, "I")
        self.weights = {names.CLUTTER: 1, names.DIGIT: 1} | weights

    def faces(self, chances: Chances) -> Faces:
        """What a glyph may stand for. The weights fall short of 1 by the chance that it is no letter."""
        faces, total = defaultdict[str, float](float), UNHEARD_OF
        for given, chance in chances.items():
            name = self._same.get(given, given)
            total += (weight := chance * self.weights.get(name, OUT_OF_STYLE))
            if name in FACES:
                faces[FACES[name]] += weight
        return {face: weight / total for face, weight in faces.items()}

    def share_of(self, chances: Chances) -> float:
        """The chance that a glyph is one of this style's, and no clutter."""
        return sum([chances[name] for name in chances if name in self.weights and name != names.CLUTTER])

    def likelihood(self, glyphs: list[Chances]) -> float:
        """The logarithm of the chance of some glyphs in this style."""
        weights = self.weights
        return sum(
            log(sum([chance * weights.get(name, OUT_OF_STYLE) for name, chance in chances.items()]))
            for chances in glyphs
        )


def capitals(shares: dict[int, float]) -> dict[str, float]:
    """The weights for capitals that lie each way up some share of the time."""
    often = 3  # training shows a face upright this many times as often as with any one turn
    return {
        names.turned(name, turns): share * (often if turns else 1)
        for name in names.ON_DICE
        for turns, share in shares.items()
    }


def scaled(weights: dict[str, float], faces: list[str], by: float) -> dict[str, float]:
    """Weights with those of some faces multiplied, whichever way up they are."""
    chosen = {names.turned(face, turns) for face in faces for turns in names.TURNS}
    return {name: weight * (by if name in chosen else 1) for name, weight in weights.items()}


ACCENTS = dict.fromkeys(names.ACCENTED + names.RARELY_ACCENTED, RARE)
STRAYS = dict.fromkeys(names.FOREIGN, UNUSUAL)  # as if among A to Z, where they put a tile in doubt
UPRIGHT = Style(
    scaled(capitals({0: 1}), names.PAIRS[1:] + names.UNDERLINED, UNUSUAL)
    | dict.fromkeys(names.SIGNS, RARE)
    | ACCENTS
    | STRAYS,
    bars=["l", names.turned("I", 2)],
)
SMALL = Style(dict.fromkeys(names.SMALL, 1.5) | {"Qu": 1.0} | ACCENTS | STRAYS | {"İ": OUT_OF_STYLE})
ANY_WAY_UP = capitals(dict.fromkeys(names.TURNS, 1 / 4))
DICE = Style(
    scaled(ANY_WAY_UP, UNUSUAL_ON_DICE, UNUSUAL)
    | dict.fromkeys([*ACCENTS, names.TURNED_ACCENT, names.FOREIGN_CAPITAL], RARE),
    bars=["l"],
)
ANY_CASE = Style(dict.fromkeys(names.CAPITALS + names.SMALL, 1.0) | STRAYS)
SPELLING = Style(UPRIGHT.weights | dict.fromkeys(names.SMALL, UNUSUAL) | {"l": OUT_OF_STYLE, "/": 3.0})

# Boards in these styles are not read. They hold some shapes that A to Z have too.
SHARED, SHARED_SMALL, SHARED_IF_TURNED = "ABCEHIKMNOPTXYZ", "aceikopuvxy", "LUVW"
AS_USUAL = 0.9  # under 1, so that a board of nothing else is read as A to Z
FOREIGN = Style(dict.fromkeys(SHARED + SHARED_SMALL, AS_USUAL) | dict.fromkeys(names.FOREIGN, 4.0))
ON_FOREIGN_DICE = [name for name in DICE.weights if FACES.get(name) in [*SHARED, *SHARED_IF_TURNED]]
FOREIGN_DICE = Style(
    {name: AS_USUAL * DICE.weights[name] for name in ON_FOREIGN_DICE} | {names.FOREIGN_CAPITAL: 2.0}
)
DIGITS = Style(dict.fromkeys("OIl", 2.0) | {names.DIGIT: 10.0})
STYLES = UPRIGHT, SMALL, DICE, FOREIGN, FOREIGN_DICE, DIGITS


def style_of(glyphs: list[Chances]) -> Style:
    """The style that suits some glyphs best. Blurred digits can pass for another alphabet."""

    def count(*kinds: str) -> float:
        return sum(chances.get(name, 0) for chances in glyphs for name in kinds)

    best = max(STYLES, key=lambda style: style.likelihood(glyphs))
    return DIGITS if best in (FOREIGN, FOREIGN_DICE) and count(names.DIGIT) > count(*names.FOREIGN) else best
