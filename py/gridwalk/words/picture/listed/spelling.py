"""Choosing the spelling of each word and phrase in a line of print, as a whole.

A CTC prefix beam search lists the likely spellings of each printed word. Each is then weighed by Bayes' rule:
how well it fits the print, times the odds that the dictionary and any text of a PDF give it, times the odds
that the grid gives it. The grid's odds depend on how seldom such a text lies there by chance. They are hardly
better for a text that lies there than for one that does so but for a tile, so clear print is never bent to
fit. All scores are natural logarithms.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from heapq import nlargest
from itertools import groupby
from math import inf, log
from typing import NamedTuple

from gridwalk.image.ocr.network import LabelProbabilities
from gridwalk.words.picture.listed.grid_lines import GridLines, plain_letters
from gridwalk.words.picture.listed.network import ANY_DIGIT, BLANK, DIAERESIS, SYMBOL
from gridwalk.words.wordlists.wordlist import WordList

BEAM_WIDTH = 6  # spellings kept after each frame
MIN_FREE_SHARE = 1e-3  # of the best spelling's probability, for another to be kept
MIN_GUIDED_PROBABILITY = 1e-9  # of a spelling that the grid or a PDF's text suggests
MIN_FRAME_PROBABILITY = 1e-5  # of BLANK, as any mark may be a speck
MIN_SPACE_PROBABILITY = 0.15  # so low, as the parts of a word that is split are joined again
DIGIT_LOOK_ALIKES = {"O": 0.2, "I": 0.1, "L": 0.05, "S": 0.05, "B": 0.02, "Z": 0.02, "G": 0.02}
UMLAUT_AS_E = 0.3  # the chance that a grid writes Ä as AE
MARK_AS_SPECK = 0.3  # the chance that a digit or a symbol inside a word stands for no letter
IN_GRID_ODDS = 3.0  # of an entry that is in the grid, beside what its length says
MAX_GRID_ODDS = 15.0  # however long it is
WRONG_TILE_COST = 6.5  # of an entry that is in the grid but for one tile
DOUBTFUL_TILE_COST = 1.5  # the same, if that tile may well be the entry's letter
KNOWN_WORD_ODDS, COMMON_WORD_ODDS = 2.0, 4.5  # of a word in the dictionary
PDF_TEXT_ODDS = 12.0  # of a word in the PDF's text
LONE_LETTER_COST = 3.5  # of a word of one letter, which is more often a bullet or a number
RN_AS_M_COST = 2.5  # at most: where r and n touch, they are an m
MAX_PHRASE_WORDS = 6
MIN_CUT_LETTERS = 3  # of a word that may have lost a letter at one end
MIN_TELLING_WORD = 4  # letters in each word of a phrase that is a near miss, if the words are there singly
MAX_OTHERS = 3  # other spellings that are offered
MIN_SURE_LEAD = 2.5  # of the chosen spelling's score over the next
MIN_SURE_LEAD_OVER_PART = 1.5
MAX_SURE_MISFIT = 2.5, 0.7  # how much worse than the best a sure spelling fits the print: this, + per letter
MIN_LEGIBLE_FIT = -0.45  # per letter, for print that is not in the grid
PHRASE_JOINS = r"[ .'&-]{1,2}|\. ?-"  # what may stand between the words of a phrase


class PrintedWord(NamedTuple):
    """The frames of one word, and the spaces and marks that stand before it."""

    before: str
    start: int
    stop: int
    fits: dict[str, float]  # the log-probability of each likely spelling, given the print alone


class Phrase(NamedTuple):
    """One or more words of a line, as they were spelt."""

    before: str  # the spaces and marks that stand before it
    text: str
    start: int  # in frames
    stop: int
    others: list[str]  # likeliest first
    is_sure: bool
    is_legible: bool


class Speller:
    """Spells the lines of print beside one grid."""

    def __init__(self, grid: GridLines, dictionary: Callable[[], WordList], pdf_text: str) -> None:
        self._grid, self._dictionary = grid, dictionary
        self._pdf_words = {plain_letters(word) for word in re.split(r"[^\w\u0300-\u036f]+", pdf_text)} - {""}
        self._pdf_text = " ".join(["", *self._pdf_words])

    def spell(self, frames: list[LabelProbabilities]) -> tuple[list[Phrase], str]:
        """A line's words and the marks that end it. Words that lie in the grid together are one phrase."""
        spans, ending = _split_words(frames)
        words = [
            PrintedWord(before, start, stop, self._fits(frames[max(start - 1, 0) : stop + 1]))
            for before, start, stop in spans
        ]
        phrases = []
        while words:
            count, scores = self._longest_phrase(words)
            phrases.append(self._choose(words[:count], scores))
            del words[:count]
        return phrases, ending

    def _fits(self, frames: list[LabelProbabilities]) -> dict[str, float]:
        """The likely spellings of a word: the best by the print alone, and the best that have support."""
        letters = [_letters_only(frame) for frame in frames]
        fits = beam_search(letters)
        best = max(fits, key=fits.__getitem__)
        for at in (at for at, letter in enumerate(best) if letter == "M"):
            twin = f"{best[:at]}RN{best[at + 1 :]}"
            fits[twin] = max(fits.get(twin, -inf), fits[best] - RN_AS_M_COST)
        if best not in self._grid:
            fits = beam_search(letters, self._grid.__contains__) | fits
        if self._pdf_words and best not in self._pdf_words:
            fits = beam_search(letters, lambda prefix: f" {prefix}" in self._pdf_text) | fits
        return fits

    def _word_scores(self, word: PrintedWord) -> dict[str, float]:
        """The score of each spelling of a word, before the grid has its say."""
        scores = {
            text: fit + PDF_TEXT_ODDS * (text in self._pdf_words) - LONE_LETTER_COST * (len(text) == 1)
            for text, fit in word.fits.items()
        }
        if len(scores) > 1:
            known = self._dictionary()
            for text in scores:
                if len(text) > 1 and text in known:
                    scores[text] += COMMON_WORD_ODDS if known.is_common(text) else KNOWN_WORD_ODDS
        return scores

    def _longest_phrase(self, words: list[PrintedWord]) -> tuple[int, dict[tuple[str, ...], float]]:
        """How many of the first words lie in the grid together, or else 1, and their spellings' scores."""
        stems: dict[tuple[str, ...], float] = {(): 0.0}
        found = 0, stems
        for count, word in enumerate(words[:MAX_PHRASE_WORDS], 1):
            if count > 1 and not re.fullmatch(PHRASE_JOINS, word.before):
                break
            options = self._word_scores(word)
            stems = {(*stem, text): stems[stem] + options[text] for stem in stems for text in options}
            scores = {stem: score + self._grid_odds("".join(stem)) for stem, score in stems.items()}
            best = max(scores, key=scores.__getitem__)
            whole = "".join(best)
            are_apart = all(part in self._grid for part in best) and min(map(len, best)) < MIN_TELLING_WORD
            is_placed = whole in self._grid or (
                not are_apart and self._grid.is_near_miss_telling(whole, min(map(len, best)))
            )
            if count == 1 or (is_placed and best[0] and best[-1]):
                found = count, scores
            if not is_placed:
                break
            stems = {stem: stems[stem] for stem in nlargest(BEAM_WIDTH, scores, scores.__getitem__)}
        return found

    def _grid_odds(self, letters: str) -> float:
        """How much likelier the grid makes a text as an entry; 0 if it is nowhere near being there."""
        odds = min(IN_GRID_ODDS + self._grid.evidence(letters), MAX_GRID_ODDS)
        if letters in self._grid:
            return odds
        if not (misses := self._grid.near_misses(letters)):
            return 0.0
        is_doubtful = any(miss.is_likely for miss in misses)
        return max(odds - (DOUBTFUL_TILE_COST if is_doubtful else WRONG_TILE_COST), 0.0)

    def _choose(self, words: list[PrintedWord], scores: dict[tuple[str, ...], float]) -> Phrase:
        """The phrase that some words make, given the score of each way to spell them."""
        best, *rivals = sorted(scores, key=scores.__getitem__, reverse=True)
        letters = "".join(best)
        rivals = [rival for rival in rivals if "".join(rival) not in (letters, "")]

        def lead_over(rival: str) -> float:
            """The lead that is needed. A part of a word is always in the grid too, but leaves ink unread."""
            return MIN_SURE_LEAD_OVER_PART if rival in letters else MIN_SURE_LEAD

        fit = sum(word.fits[text] for word, text in zip(words, best, strict=True))
        misfit = sum(max(word.fits.values()) for word in words) - fit
        is_sure = self._pdf_words.issuperset(best) or (
            misfit < MAX_SURE_MISFIT[0] + MAX_SURE_MISFIT[1] * len(letters)
            and all(scores[best] - scores[rival] > lead_over("".join(rival)) for rival in rivals)
        )
        text, *others = (self._join(words, spelling) for spelling in [best, *rivals[:MAX_OTHERS]])
        is_legible = fit > MIN_LEGIBLE_FIT * len(letters)
        return Phrase(words[0].before, text, words[0].start, words[-1].stop, others, is_sure, is_legible)

    def knows(self, text: str) -> bool:
        """Whether the dictionary has every word of an entry."""
        return all(plain_letters(word) in self._dictionary() for word in text.split())

    def completion(self, text: str) -> str:
        """An entry with the grid's next letter, if that makes a common word of a rare one; or else ""."""
        is_common, words = self._dictionary().is_common, [*map(plain_letters, text.split())]
        if len(text) < MIN_CUT_LETTERS or self._pdf_words.issuperset(words):
            return ""
        for before, after in self._grid.surroundings("".join(words)):
            if is_common(before + words[0]) and not is_common(words[0]):
                return before + text
            if is_common(words[-1] + after) and not is_common(words[-1]):
                return text + after
        return ""

    def _join(self, words: list[PrintedWord], spelling: tuple[str, ...]) -> str:
        """A phrase's text with its spaces and marks, but for spaces that are only wide gaps in a word."""
        if len(spelling) > 1 and all(word.before == " " for word in words[1:]):
            known, whole = self._dictionary(), "".join(spelling)
            is_split = whole in known and not all(
                len(part) > 1 and known.is_common(part) for part in spelling
            )
            if is_split or max(map(len, spelling)) == 1:
                return whole
        marks = ["", *(word.before for word in words[1:])]
        return "".join(mark + part for mark, part in zip(marks, spelling, strict=True))


def _split_words(frames: list[LabelProbabilities]) -> tuple[list[tuple[str, int, int]], str]:
    """Split a line where the likeliest label is a space or a mark.

    The result has the marks before each word, with its first frame and the frame after its last; and the
    marks that end the line. A number that stands alone counts as a mark.
    """
    labels = [max(frame, key=frame.__getitem__) for frame in frames]
    for at, frame in enumerate(frames):
        if labels[at] == BLANK and frame.get(" ", 0) > MIN_SPACE_PROBABILITY:
            labels[at] = " "
    spans, marks, start = [], "", 0
    for is_word, run in groupby(labels, lambda label: label.isalnum() or label in (BLANK, DIAERESIS)):
        stop = start + len(text := list(run))
        if inked := [at for at in range(start, stop) if labels[at].isalpha()]:
            last = max(at for at in range(start, stop) if labels[at].isalnum())  # a last O may look like 0
            spans.append((marks, max(inked[0] - 2, start), min(last + 3, stop)))
            marks = ""
        else:
            marks += "".join(label for label, _ in groupby(text)).replace(DIAERESIS, "" if is_word else " ")
        start = stop
    return spans, marks


def _letters_only(frame: LabelProbabilities) -> LabelProbabilities:
    """A frame inside a word, with the probability of all that is no letter given to BLANK or to letters."""
    letters: LabelProbabilities = defaultdict(float, {BLANK: MIN_FRAME_PROBABILITY})
    for label, probability in frame.items():
        if label.isalpha():
            letters[label] += probability
            continue
        letters[BLANK] += probability * (MARK_AS_SPECK if label in (ANY_DIGIT, SYMBOL) else 1)
        if label == DIAERESIS:
            letters["E"] += probability * UMLAUT_AS_E
        elif label == ANY_DIGIT:
            for letter, share in DIGIT_LOOK_ALIKES.items():
                letters[letter] += probability * share
    return letters


def beam_search(
    frames: list[LabelProbabilities], is_allowed: Callable[[str], bool] | None = None
) -> dict[str, float]:
    """The likeliest texts of some frames, with their log-probabilities, by CTC prefix beam search.

    With `is_allowed`, only texts whose every prefix it accepts are tried, and far less likely ones are kept.
    """
    beam = {"": (1.0, 0.0)}  # each text's probability if the last frame is BLANK, and if it is a letter
    least = MIN_GUIDED_PROBABILITY if is_allowed else MIN_FREE_SHARE
    for frame in frames:
        after_blank: dict[str, float] = defaultdict(float)
        after_letter: dict[str, float] = defaultdict(float)
        for text, (blank, letter) in beam.items():
            either, last = blank + letter, text[-1:]
            after_blank[text] = either * frame[BLANK]
            for label, probability in frame.items():
                if not label or either * probability < least / BEAM_WIDTH:
                    continue
                if label == last:
                    after_letter[text] += letter * probability
                if not is_allowed or is_allowed(text + label):
                    after_letter[text + label] += (blank if label == last else either) * probability
        totals = {text: after_blank[text] + after_letter[text] for text in after_blank | after_letter}
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)[: BEAM_WIDTH * (2 if is_allowed else 1)]
        if ranked and not is_allowed:
            least = MIN_FREE_SHARE * totals[ranked[0]]
        beam = {text: (after_blank[text], after_letter[text]) for text in ranked if totals[text] > least}
    return {text: log(sum(probabilities)) for text, probabilities in beam.items()}
