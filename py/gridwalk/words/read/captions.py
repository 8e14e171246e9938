"""Telling the words above and below a board from its rows.

Clues speak for or against a line being a caption, and it is dropped only when they add up. One that could be
a mistyped row stays, for an error.
"""

import re
from collections import Counter
from math import isqrt
from typing import NamedTuple

from gridwalk.text.captions import is_rule, size_in
from gridwalk.words.tiles import face_of, is_tile, split_run, with_qu

NAMES = r"board|grid|letters|puzzle|boggle|coggle|squaredle|ruzzle|wordament|strands"
TITLE_WORDS = rf"(?i)\b(?:{NAMES}|easy|medium|hard|daily|today|level|round|game|test|title|example)\b"
TITLE = 2  # the weight of clues that drops a line above the board
NOTE = 3  # and one below it, where a row may be half typed

Line = list[str]  # what stands between separators


class Form(NamedTuple):
    """What the rows of a board have in common."""

    parted: bool
    width: int


class Body(NamedTuple):
    """The lines that are most like rows."""

    form: Form
    cases: Counter[str]
    wordy: int  # how many have a tile as long as a word


def board_lines(lines: list[Line], gaps: set[int]) -> slice:
    """Which lines are left without a title and a note. `gaps` has those that follow an empty line."""
    start, stop = 0, len(lines)
    if stop < 2:
        return slice(start, stop)
    forms = list(map(form_of, lines))
    votes = Counter(form for line, form in zip(lines, forms, strict=True) if _is_tiles(line)) or Counter(
        forms
    )
    usual = max(votes, key=lambda form: (votes[form], _is_square(form.width), form.width))
    rows = [line for line, form in zip(lines, forms, strict=True) if form == usual]
    body = Body(usual, Counter(map(_case, rows)), sum(_words(row, 3) > 0 for row in rows))
    if any(forms[at - 1] == forms[at] == usual for at in gaps - {1, stop - 1}):
        gaps = set()  # the rows are set apart too
    while stop - start > 1 and _weight(lines[stop - 1], body, stop - 1 in gaps) >= NOTE:
        stop -= 1
    while stop - start > 1 and not size_of(lines[start]):
        needed = NOTE if start and forms[start] == usual else TITLE  # a second title is less likely
        if _weight(lines[start], body, start + 1 in gaps) < needed:
            break
        start += 1
    return slice(start, stop)


def form_of(line: Line) -> Form:
    """Whether a line's cells are parted, and how many there are."""
    return Form(True, len(line)) if len(line) > 1 else Form(False, len(split_run(line[0])))


def size_of(line: Line) -> tuple[int, int] | None:
    """The rows and columns that a line gives. A lone number of four digits is a year or the like."""
    return None if len(line) == 1 and line[0].isdecimal() and len(line[0]) > 3 else size_in(" ".join(line))


def misfit(line: Line, width: int) -> int:
    """By how many cells a line misses a width, whether it is read as parted or as a run."""
    run = split_run("".join(line))
    widths = [len(run), len(with_qu(run))] + [len(line)] * (len(line) > 1)
    return min(abs(width - each) for each in widths)


def is_prose(line: Line) -> bool:
    """Whether a line is a phrase that could be no board's row."""
    wordy = _words(line, 4) > 1 and not _is_tiles(line) and len(set(map(len, line))) > 1
    return wordy or (line[-1].endswith(":") and _words(line[-1:], 4) > 0)


def _weight(line: Line, body: Body, apart: bool) -> int:
    """How strongly the clues say that a line is no row. It is `apart` if an empty line sets it off."""
    form, text, (parted, width) = form_of(line), " ".join(line), body.form
    alike, off = form == body.form, misfit(line, width)
    rows = body.cases.total() - alike  # besides this line
    if is_rule(text):
        return NOTE * (len(text) > width)
    if not any(map(str.isalpha, text)):
        return NOTE * (off > 0 and any(map(str.isdigit, text)))  # a date or a number
    if len(line) > 2 and all(re.fullmatch(r"[^\W\d]*+\d++", piece) for piece in line):
        return NOTE  # a spreadsheet's names for its columns
    numbered = not alike and re.search(r" #?\d", text)
    if not rows or not (numbered or _words(line, 3)) or (rows == 1 and not form.parted and not off):
        return 0
    long_tiles = parted and 2 * (body.wordy - alike) >= rows
    phrase = form.parted and _is_phrase(line, alike) and (off > 0 or len(line) == width)
    stray = form.parted and not _is_tiles(line)
    near = off < (2 if parted or form.parted else 4)  # as a slip of the fingers might be
    clues = [
        (3, any(piece.endswith(":") and _words([piece], 3) for piece in line)),
        (2 if alike else 3, re.search(TITLE_WORDS, text)),
        (1 if alike else 2, apart),
        (1 if alike else 2, re.search("[a-z]{3}!$", text)),
        (2, stray),
        (1 if long_tiles else 2, phrase),
        (_case_weight(line, body), phrase or not form.parted),
        (2 if parted else 1, form.parted != parted),
        (1, off > 1),
        (1, rows == width or (rows == 1 and _is_square(width))),  # the rest is a square
        (-2, rows + 1 == width and near and not (phrase or stray)),  # it would complete one
        (-3, parted and 2 * sum(len(face_of(piece)) == 1 for piece in line) > len(line) > 1),
    ]
    return sum(weight for weight, holds in clues if holds)


def _is_phrase(line: Line, alike: bool) -> bool:
    """Whether parted pieces are words rather than tiles. It takes more if they are as many as a row's."""
    words, long_words = _words(line, 3), _words(line, 4)
    if alike:
        return (words == len(line) and (long_words > 0 or words > 2)) or 2 * long_words > len(line)
    return long_words > 0 or 2 * words >= len(line) + (min(map(len, line)) == 1)


def _case_weight(line: Line, body: Body) -> int:
    """What it says that a line alone is in another case. A phone may capitalise the first letter unasked."""
    case = _case(line)
    cases = body.cases - Counter([case] * (form_of(line) == body.form))
    if len(cases) != 1 or case in cases:
        return 0
    return 1 if case == "title" and "lower" in cases else 2


def _case(line: Line) -> str:
    """How a line uses capitals. Of a parted cell, such as Th, only the first letter tells."""
    cells = line if len(line) > 1 else split_run(line[0].replace("Qu", "Q"))
    text = "".join([cell.lstrip("-(*")[:1] for cell in cells])
    return "upper" if text.isupper() else "lower" if text.islower() else "title"


def _words(line: Line, letters: int) -> int:
    """How many pieces of a line are words of at least so many letters. A prefix or suffix tile is none."""
    return sum(bool(re.match(rf"[(*#]*+[^\W\d_]{{{letters},}}+(?![-/=])", piece)) for piece in line)


def _is_tiles(line: Line) -> bool:
    """Whether a line holds nothing but tiles, parted or in runs."""
    return all(map(is_tile, line if len(line) > 1 else split_run(line[0].replace("/", ""))))


def _is_square(count: int) -> bool:
    """Whether so many tiles in one line make a whole board."""
    return count > 4 and isqrt(count) ** 2 == count
