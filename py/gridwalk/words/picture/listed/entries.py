"""Which phrases of a line of print may be entries of the list, as against clues, labels and sentences.

The line is written out as text, and split as a typed list would be.
"""

import re
from typing import NamedTuple

from gridwalk.image.model import Box
from gridwalk.words.picture.listed.grid_lines import GridLines, plain_letters
from gridwalk.words.picture.listed.network import SYMBOL
from gridwalk.words.picture.listed.spelling import Phrase
from gridwalk.words.wordlists.tables import LIST_HEADING
from gridwalk.words.wordsearch.entries import ABOUT_THE_PUZZLE, NO_ENTRY, read_entries

MIN_COLUMN_GAP = 1.15  # line heights, between the letters of two words: a wider space parts entries
MIN_ENTRY_LETTERS = 2
MIN_UNFOUND_LETTERS = 3  # anything shorter that is not in the grid is a stray mark
MIN_WORD_ASPECT = 2.0  # the width over the height of a line that may be a word
RUN_ON_HEADING = "TOFIND|FINDTHE|WORD(?:BANK|LIST|SEARCH)"  # in case its spaces were missed
POSITION = r"\( ?0+, ?0+ ?\)"  # such as (5, 6), in an answer key
ADDRESS = "WWW|HTTP"  # how a line begins that is a web address, whose dots may be taken for commas
FORM_LABELS = r"(?i)name|date|class|score|page|nom|nombre|fecha|naam|nome|datum"


class PrintedEntry(NamedTuple):
    """Some print that may be an entry of the list."""

    text: str
    box: Box  # deskewed
    line: int  # the number of the line of print that it is in
    is_found: bool  # in the grid
    evidence: float  # the log-odds that it is in the grid, or nearly so, by design; 0 if it is not there
    others: list[str]  # what else it may be, likeliest first
    is_sure: bool
    is_legible: bool


def entries_in_line(
    phrases: list[Phrase], ending: str, boxes: list[Box], number: int, grid: GridLines
) -> list[PrintedEntry]:
    """The entries in one line of print, whose phrases have `boxes`, and which the marks `ending` follow."""

    def is_placed(text: str) -> bool:
        """Whether a text is in the grid, or is so nearly there that a tile must be wrong."""
        letters = plain_letters(text)
        return bool(letters) and (letters in grid or grid.is_near_miss_telling(letters))

    kept = [at for at, phrase in enumerate(phrases) if not _is_stray_mark(phrase, grid)]
    text, starts = "", []
    for order, at in enumerate(kept):
        marks = "".join(phrase.before for phrase in phrases[kept[order - 1] + 1 : at + 1]) * bool(order)
        is_apart = order and boxes[at].left - boxes[kept[order - 1]].right > MIN_COLUMN_GAP * boxes[at].height
        text += _tidy_marks(marks, SYMBOL not in text) + "  " * bool(is_apart)
        starts.append(len(plain_letters(text)))
        text += phrases[at].text
    text += ending.strip()[:1] * (ending.strip()[:1] in ":).")
    is_answer_key = re.search(POSITION, "".join(phrase.before + phrase.text for phrase in phrases) + ending)
    entries, letters, stop = [], plain_letters(text), 0
    for entry in read_entries(text, is_placed).entries if kept and not re.match(ADDRESS, letters) else []:
        key = plain_letters(entry)
        start = next((at for at in starts if at >= stop and letters.startswith(key, at)), stop)
        stop = start + len(key)
        own = [at for at, first in zip(kept, starts, strict=True) if start <= first < stop]
        is_other_print = key not in grid and (is_answer_key or _is_about_the_sheet(entry))
        if not own or len(key) < MIN_ENTRY_LETTERS or is_other_print:
            continue
        parts = [phrases[at] for at in own]
        entries.append(
            PrintedEntry(
                entry,
                boxes[own[0]]._replace(right=boxes[own[-1]].right),
                number,
                key in grid,
                grid.evidence(key) * is_placed(key),
                parts[0].others * (len(parts) == 1),
                all(part.is_sure for part in parts) and not _has_lost_a_word(own[-1], kept, phrases, boxes),
                all(part.is_legible for part in parts),
            )
        )
    return entries


def _has_lost_a_word(last: int, kept: list[int], phrases: list[Phrase], boxes: list[Box]) -> bool:
    """Whether the phrase after an entry's `last` was not `kept`, though it stands as the next word would."""
    if (after := last + 1) in kept or after == len(phrases) or phrases[after].before != " ":
        return False
    box = boxes[after]
    is_close = box.left - boxes[last].right <= MIN_COLUMN_GAP * box.height
    return (
        is_close
        and len(phrases[after].text) >= MIN_ENTRY_LETTERS
        and box.width >= MIN_WORD_ASPECT * box.height
    )


def has_legible_word(phrases: list[Phrase]) -> bool:
    """Whether a line is print, by the phrases that it was read as, and no drawing."""
    return any(phrase.is_legible and len(phrase.text) >= MIN_UNFOUND_LETTERS for phrase in phrases)


def unread_line(phrases: list[Phrase], box: Box, number: int) -> list[PrintedEntry]:
    """A line that gave no entry, as one that has no text, if it is shaped like a word and was not legible."""
    is_unread = not has_legible_word(phrases) and box.width >= MIN_WORD_ASPECT * box.height
    return [PrintedEntry("", box, number, False, 0, [], False, False)] * is_unread


def _is_stray_mark(phrase: Phrase, grid: GridLines) -> bool:
    """Whether what was read as a word is a tick box, a number or a bit of a drawing."""
    letters = plain_letters(phrase.text)
    if len(letters) < MIN_ENTRY_LETTERS:
        return not letters or phrase.before[-1:] not in ("'", "-")
    return len(letters) < MIN_UNFOUND_LETTERS and not phrase.is_legible


def _tidy_marks(marks: str, may_end_label: bool) -> str:
    """The marks between two words as they would be typed. A number or a symbol there opens an entry.

    A colon beside one is kept only if it `may_end_label`. Further along a line of entries, it is a bar.
    """
    if SYMBOL in marks or "0" in marks.partition("(")[0]:
        return ": " if ":" in marks and may_end_label else f" {SYMBOL} "
    return re.sub(" +", " ", marks)


def _is_about_the_sheet(text: str) -> bool:
    """Whether some print is a heading, an instruction, an address or a blank to fill in."""
    return bool(
        re.fullmatch(LIST_HEADING, text)
        or re.fullmatch(FORM_LABELS, text)
        or re.search(ABOUT_THE_PUZZLE, text)
        or re.search(NO_ENTRY, text)
        or re.search(RUN_ON_HEADING, plain_letters(text))
    )
