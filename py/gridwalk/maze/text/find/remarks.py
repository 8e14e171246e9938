"""Telling a maze's rows from the remarks among them: titles, size headers, comments, rules and arrows."""

import re
from math import inf

from gridwalk.judge import Clues, score
from gridwalk.maze.glyphs import CUSTOM
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.text import clues
from gridwalk.maze.text.find.pattern import SHORT, Pattern, bare, cells_in, is_statement, pattern_of
from gridwalk.text.captions import is_rule, is_wordy, size_in

NUMBERS = r"#? ?[\s(\[]*+-?\d++(?:[\s,;x×*()\[\]]++-?\d++){0,6}+[\s,;)\]]*+"  # a count, a size, two positions
PUNCTUATION = r"""[\[{(]+|["'`]{0,3}[)\]}]*[,;]?|[v^↓↑]"""  # an array or a string opens or closes; an arrow
HEAD, TAIL = 40, 4  # characters: no remark begins and ends with so many of the maze's own glyphs
WITHOUT_LINKS = str.maketrans("", "", "=:- ")  # among letters, these may make a line a statement
PROSE = r"\b[a-z]{2,} [a-z]{2,} [a-z]{2}|[a-z]{3}[._(][a-z]{3}.* "  # three words, or a line of code
GROUND = "#."  # in a line of the usual length, these are at home even if no other row has them
MIXED_CASE = "[a-z][A-Z]|[A-Z]{2}[a-z]"  # keys beside doors, as no word is written
LOOKED_AT = 200  # characters of a line
PAIR = 2  # numbers, in a size or a position
OVERHANG = 2  # characters by which a top wall may differ from the rows under it


def row_scores(lines: list[str], paragraph: range) -> dict[int, float]:
    """The log-odds of being a row, for each line that is not plainly one. Rows lose labels and comments."""
    own = lines[paragraph.start : paragraph.stop]
    if own[PAIR:] and _is_size_of(own[0], own[1], len(own) - 1):
        return {paragraph.start: -inf, **row_scores(lines, paragraph[1:])}
    pattern, scores, last_remark = pattern_of(own), dict[int, float](), -1
    for at in _suspects(own, pattern):
        line = lines[paragraph.start + at] = own[at] = bare(own[at], pattern)
        neighbours = own[max(at - 1, 0) : at] + own[at + 1 : at + 2]
        seen = _clues(line, neighbours, pattern, at in (last_remark + 1, len(own) - 1))
        scores[paragraph.start + at] = score(seen)
        last_remark = at if score(seen) < 0 else last_remark
    return scores


def _is_size_of(line: str, row: str, rows: int) -> bool:
    """Whether a line gives the size of the table under it. Then it is no row, even if it looks like one."""
    size = size_in(line) or (0, 0)
    width = row.count(",") + 1 if "," in row else cells_in(row) or len(row)
    return min(size) > 1 and sorted(size) == sorted((rows, width))


def _suspects(lines: list[str], pattern: Pattern) -> list[int]:
    """Which lines need judging: not those that fit and are made of the maze's glyphs, at a glance if long."""
    usual, length = pattern.glyphs + " " * (pattern.has_spaces or pattern.length > HEAD), pattern.length
    if length <= HEAD:
        length *= not pattern.cells or length >= SHORT  # else a header could fit
        usual = usual.translate(WITHOUT_LINKS) if any(map(str.islower, usual)) else usual
        return [at for at, line in enumerate(lines) if len(line) != length or line.strip(usual)]
    odd = [at for at, line in enumerate(lines) if len(line) != length or line[0] not in usual]
    glimpses = {at: lines[at][:HEAD] + lines[at][-TAIL:] for at in sorted({0, *odd, len(lines) - 1})}
    return [at for at, glimpse in glimpses.items() if len(lines[at]) <= HEAD or glimpse.strip(usual)]


def _clues(line: str, neighbours: list[str], pattern: Pattern, outermost: bool) -> Clues:
    """For and against a line being a row. It is `outermost` if it would be the first or the last."""
    text, fits = line.strip()[:LOOKED_AT], len(line) == pattern.length
    if not text:
        too_short = "\t" not in line and len(line) < min((len(row.rstrip()) for row in neighbours), default=0)
        return {clues.SCRAP: too_short}
    inked = "".join(text.split())
    own = pattern.glyphs + GROUND * fits
    foreign = [glyph for glyph in inked if glyph not in own]
    only_marks = len(foreign) <= len(END_ROLES) and (fits or all(map(CUSTOM.is_usual_mark, foreign)))
    unusual = sum(not CUSTOM.is_usual_mark(glyph) for glyph in foreign) if fits else inf
    only_marks |= unusual <= 1 and len(foreign) < len(inked)
    strange = 0 if only_marks else len(foreign) / len(inked)
    are_cells = fits and all(g.isalpha() and (CUSTOM.wallness(g) or CUSTOM.is_usual_mark(g)) for g in foreign)
    are_cells |= fits and inked == text and bool(re.search(MIXED_CASE, text))
    names_columns = (
        pattern.cells > 0 and not cells_in(text, among_numbers=True) and len({*foreign}) > len(END_ROLES)
    )
    packed = fits and only_marks and inked == text and "," not in text  # then an x among digits is a mark
    numbers = not packed and bool(re.fullmatch(NUMBERS, text))
    has_words = is_wordy(text)
    lone = outermost and len(line.rstrip()) == 1 < pattern.length - 1
    return {
        clues.OWN_GLYPHS: 1 - strange,
        clues.FOREIGN_GLYPHS: strange,
        clues.USUAL_LENGTH: abs(len(line) - pattern.length) <= OVERHANG,
        clues.ODD_LENGTH: strange * (pattern.is_even and abs(len(line) - pattern.length) > 0),
        clues.ODD_SPACES: " " in text and not pattern.has_spaces and bool(foreign),
        clues.USUAL_SIDES: fits and bool(pattern.sides) and line[0] + line[-1] == pattern.sides,
        clues.STATEMENT: is_statement(text),
        clues.USUAL_CELLS: _is_parted_like(line, neighbours, pattern),
        clues.WORDS: not (only_marks or are_cells) and (has_words or names_columns),
        clues.PROSE: has_words and bool(re.search(PROSE, text)),
        clues.HEADER: numbers and _is_header(text, bool(foreign), neighbours, pattern, outermost),
        clues.GIVES_WIDTH: numbers and _gives_width(text, neighbours[-1:]),
        clues.RULE: bool(foreign and neighbours) and is_rule(text) and all(map(_is_top_wall, neighbours)),
        clues.SCRAP: not fits and (lone or bool(foreign and re.fullmatch(PUNCTUATION, text))),
    }


def _gives_width(text: str, below: list[str]) -> bool:
    """Whether a line is two numbers, one of which is the length of a row below with no digit or space."""
    size = size_in(text) if not text.isdigit() else None
    return bool(size) and any(len(row) in (size or ()) and not re.search(r"[\d ]", row) for row in below)


def _is_top_wall(line: str) -> bool:
    """Whether a line is a whole outer wall, or words: either way a rule beside it is no wall."""
    row = line.strip()
    return is_wordy(row) or (row.count(row[:1]) > len(row) / 2 and row[:1] not in "| ")


def _is_parted_like(line: str, neighbours: list[str], pattern: Pattern) -> bool:
    """Whether a line has as many cells as the usual row of numbers, or is parted as the next is."""
    cells, mark = pattern.cells and cells_in(line, among_numbers=True), max(",;\t", key=line.count)
    like_next = any(row.count(mark) == line.count(mark) >= PAIR for row in neighbours)
    are_spaced = len(line) == pattern.length > SHORT / 2 and not any(
        row[1::2].strip() for row in (line, *neighbours)
    )
    return (bool(cells) and (cells == pattern.cells or like_next)) or (
        are_spaced and bool(neighbours) and not pattern.cells
    )


def _is_header(text: str, foreign: bool, neighbours: list[str], pattern: Pattern, outermost: bool) -> bool:
    """Whether a line of a few numbers is unlike the rows, rather than a row that is too short."""
    count = len(re.findall(r"\d+", text))
    if pattern.cells:
        alone = all(cells_in(row) != count for row in neighbours)
        return count <= PAIR or (alone and (foreign or (outermost and count < pattern.cells / 2)))
    if pattern.has_spaces and not foreign:  # walls of one digit, among spaces
        return False
    return count > 1 or len(text) < min(2 * PAIR, pattern.length) or (foreign and len(text) != pattern.length)
