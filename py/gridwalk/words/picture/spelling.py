"""Reading a line of small print. What lies in the grid settles letters that are blurred or run together."""

from heapq import nlargest
from math import log
from typing import NamedTuple

from gridwalk.image.ocr.glyphs import MAX_SLICES_PER_LETTER, GlyphSlice, join_slices, normalise_glyph
from gridwalk.image.ocr.labels import ANY_CASE_STYLE, TileWeights
from gridwalk.image.ocr.network import GlyphClassifier

BEAM = 12  # spellings kept after each slice
ILLEGIBLE = 0.003  # the weight of any letter that the grid calls for,
ANCHOR = 2  # after so many
BY_CHANCE = 2.0  # what each letter adds to a text in the grid, since a long one is seldom there by chance
LEGIBLE = log(0.3)  # the least mean logarithm of the weights of an entry's letters
SHORTEST = 3  # letters


class Spelling(NamedTuple):
    score: float  # the logarithm of its weight
    text: str

    @property
    def length(self) -> int:
        return len(self.text) - self.text.count(" ")

    def is_legible(self, in_grid: bool, slips: int = 0) -> bool:
        """Whether its letters are likely, but for a number of illegible ones."""
        return self.score >= (LEGIBLE + BY_CHANCE * in_grid) * self.length + slips * log(ILLEGIBLE)


class Speller:
    """Reads print, as it stands or as something that lies in a grid."""

    def __init__(self, rows: list[list[str]], network: GlyphClassifier) -> None:
        self._network, self._lines = network, straight_lines(rows)
        self._faces: dict[tuple[GlyphSlice, GlyphSlice], TileWeights] = {}

    def spelt(self, words: list[list[GlyphSlice]], in_grid: bool) -> str:
        """The likeliest text of some words. Empty if it is not legible."""
        beam = [Spelling(0, "")]
        for word in words:
            beams = [[Spelling(score, text + " ") for score, text in beam]]
            for end, last in enumerate(word):
                starts = [
                    at
                    for at in range(max(end + 1 - MAX_SLICES_PER_LETTER, 0), end + 1)
                    if word[at].box == last.box
                ]
                longer = [each for at in starts for each in self._longer(beams[at], word[at], last, in_grid)]
                beams.append(nlargest(BEAM, [each for each in longer if each.is_legible(in_grid, 1)]))
            beam = beams[-1]
        legible = [each for each in beam if each.length >= SHORTEST and each.is_legible(in_grid)]
        # All are in the grid or none need be, so that length no longer counts: it would split T into T and I.
        best = max(legible, key=lambda each: each.score - BY_CHANCE * in_grid * each.length, default=None)
        return best.text.strip() if best else ""

    def entries(self, words: list[list[GlyphSlice]]) -> list[str]:
        """What a line lists that lies in the grid: itself as a phrase, or else half its words or more."""
        if phrase := self.spelt(words, in_grid=True):
            return [phrase]
        parts = [part for word in words if (part := self.spelt([word], in_grid=True))]
        return parts if 2 * len(parts) >= len(words) else []

    def _longer(
        self, beam: list[Spelling], first: GlyphSlice, last: GlyphSlice, in_grid: bool
    ) -> list[Spelling]:
        """Some spellings, each with one more letter made of some slices."""
        if beam and (first, last) not in self._faces:
            faces = ANY_CASE_STYLE.tile_weights(
                self._network.classify(normalise_glyph(join_slices(first, last)))
            )
            self._faces[first, last] = {
                face.upper(): weight for face, weight in faces.items() if weight > ILLEGIBLE
            }
        longer = []
        for score, text in beam:
            faces = self._faces[first, last]
            faces = self._following(text.replace(" ", ""), faces) if in_grid else faces
            longer += [
                Spelling(score + log(weight) + BY_CHANCE * in_grid, text + face)
                for face, weight in faces.items()
            ]
        return longer

    def _following(self, letters: str, faces: TileWeights) -> TileWeights:
        """The letters that can follow some others in the grid, each with its weight among some faces."""
        found = {face: weight for face, weight in faces.items() if letters + face in self._lines}
        if len(letters) < ANCHOR:
            return found
        places = self._lines.split(letters)[1:]
        return {rest[0]: ILLEGIBLE for rest in places if rest[:1].isalpha()} | found


def straight_lines(rows: list[list[str]]) -> str:
    """A grid's letters along every row, column and diagonal, both ways, parted by line breaks."""
    lines: dict[tuple[int, int], str] = {}
    for row, tiles in enumerate(rows):
        for col, tile in enumerate(tiles):
            for line in enumerate((row, col, row + col, row - col)):
                lines[line] = lines.get(line, "") + tile.upper()
    forwards = "\n".join(lines.values())
    return f"{forwards}\n{forwards[::-1]}"
