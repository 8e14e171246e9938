"""Classifying a paragraph's lines as a maze's rows, or as titles, headers, comments, dividers and arrows.

The typical row is worked out from a sample. Each line that differs from it gets the log-odds of being a row,
as a weighted sum of clues.
"""

import re
from collections import Counter
from math import inf
from typing import NamedTuple

from gridwalk.judge import Clues, score
from gridwalk.maze.glyphs import DEFAULT_PRIORS, is_stroke
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.text import clues
from gridwalk.maze.text.notes import PAIR
from gridwalk.text.captions import MIN_WORD_LETTERS, has_words, is_horizontal_rule, parse_size

END_LABEL = (
    r"(?i)(?:<-+ ?|← ?)?\b(?:(start|entrance|entry|enter|in)|end|exit|finish|goal|out)\b(?: ?-+>| ?→)?"
)
TRAILING_COMMENT = r"\s+(?://|<-+|←|#\s|\(|--\s)?\s*[^\W\d_]{2}"
DIGITS = "0123456789"
HEX_DIGITS = DIGITS + "ABCDEFabcdef"
HEIGHT_ALPHABET = "abcdefghijklmnopqrstuvwxyz#"
STATEMENT = re.compile(
    r"""(?i) *+(?:['"]?\S['"]?(?: ?[=:] ?| [-–] | is (?:the |an? )?)(?!inf|true|false)[^\W\d_]{3}"""
    r"""|(?!inf|true|false)[^\W\d_]{3,}+(?: = |(?: ?[=:] ?| [-–] )['"]?\S['"]?(?:[,;]|\s*$)))"""
)
SAMPLE_LINES, SAMPLE_LENGTH = 12, 60  # lines of a paragraph, and characters of each, that show its pattern
MAX_HEADER_CHARACTERS = 12  # characters: so short a line of numbers may be a header
MIN_VARIED_DIGITS = 4  # different digits, that suggest the rest of them
CELL_COUNT_BIAS = 4  # a line's vote for its number of cells is that number plus this
MIN_LINES_WITH_HEADER = 4  # among so many lines, one with spaces may be just a header
MIN_BESIDE_LABEL = 4  # characters that a row needs besides a label such as "Start" with no arrow

# A count, a size, two positions.
FEW_NUMBERS = r"#? ?[\s(\[]*+-?\d++(?:[\s,;x×*()\[\]]++-?\d++){0,6}+[\s,;)\]]*+"
PUNCTUATION = r"""[\[{(]+|["'`]{0,3}[)\]}]*[,;]?|[v^↓↑]"""  # an array or a string opens or closes; an arrow
# Characters: no comment begins and ends with so many of the maze's own glyphs.
HEAD_LENGTH, TAIL_LENGTH = 40, 4
WITHOUT_STATEMENT_SIGNS = str.maketrans("", "", "=:- ")  # among letters, these may make a line a statement
PROSE_LINE = r"\b[a-z]{2,} [a-z]{2,} [a-z]{2}|[a-z]{3}[._(][a-z]{3}.* "  # three words, or a line of code
COMMON_GLYPHS = "#."  # in a line of the usual length, these are at home even if no other row has them
MIXED_CASE = "[a-z][A-Z]|[A-Z]{2}[a-z]"  # keys beside doors, as no word is written
MAX_EXAMINED_LENGTH = 200  # characters of a line
MAX_OVERHANG = 2  # characters by which a top wall may differ from the rows under it


class RowPattern(NamedTuple):
    """What the typical row of a paragraph looks like."""

    length: int
    cells: int  # how many it holds, if they are numbers between separators; else 0
    glyphs: str  # those that stand in more than one row, but for the space
    has_spaces: bool
    is_even: bool  # whether most rows have just that length
    sides: str  # the glyphs that begin and end most rows, if there are such


def _find_row_pattern(lines: list[str]) -> RowPattern:
    """What most of a paragraph's rows are like. Lines of one length count even if they spell words."""
    lengths = Counter(map(len, lines))
    sample = [line for line in lines[:: len(lines) // SAMPLE_LINES | 1] if line.strip()]
    sample = [line for line in sample if not (" = " in line or is_statement(line))] or sample
    plain = [
        line for line in sample if lengths[len(line)] > 1 < len(line) / SAMPLE_LENGTH or not has_words(line)
    ]
    rows = [
        line for line in plain if len(line) >= MAX_HEADER_CHARACTERS or not re.fullmatch(r"[\d\s,x]+", line)
    ]
    votes = Counter(map(len, plain + rows))
    length = max(map(len, sample or lines), key=lambda n: n * (votes[n] + lengths[n] * (lengths[n] > 1)))
    even = [line for line in sample if len(line) == length and lengths[length] > 1]
    if 2 * len(plain) > len(sample):  # then words are titles, even if several have that length
        even = [line for line in even if line in plain or is_stroke(line[0])]
    body = [line for line in sample if line in rows or line in even] or plain
    body = [row for row in body if not is_horizontal_rule(row)] or body
    seen = Counter("".join(["".join({*row[:SAMPLE_LENGTH]}) for row in body]))
    glyphs = "".join(glyph for glyph, count in seen.items() if (count > 1 or len(body) == 1) and glyph != " ")
    drawn = len(glyphs) == 1 and any(glyphs * 3 in row or "  " in row.strip() for row in body)
    numbered = body[:: 1 + length // SAMPLE_LENGTH] if any(map(str.isdigit, seen)) and not drawn else []
    counts = Counter(map(_count_numeric_cells, numbered))
    cells = max(counts, key=lambda n: counts[n] * (n + CELL_COUNT_BIAS), default=0)
    has_spaces = sum(" " in row.strip() for row in body) > (len(body) >= MIN_LINES_WITH_HEADER)
    pairs = [row[0] + row[-1] for row in body]
    sides = pairs[len(pairs) // 2] if pairs else ""
    is_framed = pairs.count(sides) > len(body) / 2 and sides == sides.strip() == sides.upper()
    is_even = 2 * len(even) > len(sample)
    alphabet = _implied_alphabet("".join(seen), even)
    return RowPattern(length, cells * (cells > 1), alphabet or glyphs, has_spaces, is_even, sides * is_framed)


def _implied_alphabet(seen: str, even_rows: list[str]) -> str:
    """The whole set of glyphs that a grid's rows may use, if a sample suggests one; otherwise "".

    The sets are the decimal digits, the hex digits, and the letters a to z for heights. `seen` has the glyphs
    found in the sample, and `even_rows` are the sampled rows of the usual length.
    """
    if len(seen) >= MIN_VARIED_DIGITS and any(map(str.isdigit, seen)) and not seen.strip(HEX_DIGITS + " #X"):
        return (HEX_DIGITS if seen.strip(DIGITS + " #X") else DIGITS) + seen.replace(" ", "")
    text = "".join([row.strip()[:SAMPLE_LENGTH] for row in even_rows[1:] and even_rows])
    return (
        HEIGHT_ALPHABET
        if text and not text.strip(HEIGHT_ALPHABET + "SE") and 2 * text.count("#") < len(text)
        else ""
    )


def is_statement(line: str) -> bool:
    """Whether a line begins by giving a glyph's meaning or a setting, as in "0 - wall" or "start: S"."""
    found = STATEMENT.match(line)
    return bool(found and len({*filter(str.isalpha, found[0].lower())}) >= MIN_WORD_LETTERS)


def _count_numeric_cells(line: str, among_numbers: bool = False) -> int:
    """How many delimited cells a line holds, if it looks like a row of numbers; otherwise 0.

    It does if at least half its cells are numbers, or if some are and the rest are single characters, walls
    or marks. `among_numbers` says that the other rows are numbers. The line may then be all walls and marks.
    """
    first = re.findall(r"[^\s,;|]+", line[:SAMPLE_LENGTH])
    digits = sum(cell.rstrip("*\"'")[-1:].isdigit() for cell in first)
    if not digits or (digits < len(first) / 2 and max(map(len, first)) > 1):
        whole = first[: -1 if line[SAMPLE_LENGTH:] else None]
        others = [cell for cell in whole if not cell[-1].isdigit()]
        are_cells = all(
            DEFAULT_PRIORS.wall_score(cell) > 0 or DEFAULT_PRIORS.is_usual_mark(cell) for cell in others
        )
        if not (whole and are_cells and (digits or among_numbers)):
            return 0
    return len(line.replace(",", " ").replace(";", " ").replace("|", " ").split())


def _strip_annotations(line: str, pattern: RowPattern) -> str:
    """A row of a maze without the words that are written in or beside it; any other line is unchanged.

    A trailing comment is cut off. A label such as "Start" or "Exit ->" becomes S or E if it stands inside the
    row, and is blanked if it stands at either end. `pattern` describes the typical row.
    """
    if not re.search(r"[^\W\d_]{2}", line[:SAMPLE_LENGTH] + line[-SAMPLE_LENGTH:]):
        return line
    if is_statement(line) or (
        pattern.cells and _count_numeric_cells(line, among_numbers=True) == pattern.cells
    ):
        return line
    labels, rest = list(re.finditer(END_LABEL, line)), re.sub(END_LABEL, "", line)
    in_row = len(rest.strip()) >= MIN_BESIDE_LABEL or not all(label[0].isalpha() for label in labels)
    if labels and in_row and {*pattern.glyphs} & {*rest} and not re.search(r"[\d=,;]|[^\W_]{2}", rest):
        for label in labels:
            beside = not (line[: label.start()].strip() and line[label.end() :].strip())
            mark = "" if beside else "S" if label[1] else "E"
            line = line[: label.start()] + mark.center(len(label[0])) + line[label.end() :]
        return line.rstrip()
    row, rest = line[: pattern.length], line[pattern.length :]
    foreign = [glyph for glyph in row if glyph not in pattern.glyphs + " "]
    is_row = row[-1:].strip() and len(foreign) <= len(END_ROLES) < len(row) and not has_words(row)
    return row if is_row and re.match(TRAILING_COMMENT, rest) and has_words(rest) else line


def score_lines(lines: list[str], paragraph: range) -> dict[int, float]:
    """The log-odds of being a maze's row, by line index, for the doubtful lines of one paragraph.

    `paragraph` is a range of indices into `lines`. Lines that are plainly rows get no score. The doubtful
    ones lose any labels such as "Start" and any trailing comments, in `lines` itself.
    """
    own = lines[paragraph.start : paragraph.stop]
    if own[PAIR:] and _is_size_of(own[0], own[1], len(own) - 1):
        return {paragraph.start: -inf, **score_lines(lines, paragraph[1:])}
    pattern, scores, last_non_row = _find_row_pattern(own), dict[int, float](), -1
    for at in _doubtful_lines(own, pattern):
        line = lines[paragraph.start + at] = own[at] = _strip_annotations(own[at], pattern)
        neighbours = own[max(at - 1, 0) : at] + own[at + 1 : at + 2]
        evidence = _row_clues(line, neighbours, pattern, at in (last_non_row + 1, len(own) - 1))
        scores[paragraph.start + at] = score(evidence)
        last_non_row = at if score(evidence) < 0 else last_non_row
    return scores


def _is_size_of(line: str, row: str, rows: int) -> bool:
    """Whether a line gives the size of the grid under it, which has `rows` rows and begins with `row`."""
    size = parse_size(line) or (0, 0)
    width = row.count(",") + 1 if "," in row else _count_numeric_cells(row) or len(row)
    return min(size) > 1 and sorted(size) == sorted((rows, width))


def _doubtful_lines(lines: list[str], pattern: RowPattern) -> list[int]:
    """The indices of the lines that may be no rows, as they differ from the typical row (`pattern`).

    Among short rows, that is any line with another length or an unusual glyph. Among long rows, only the two
    ends of a line are examined, and another length counts only if the line is short.
    """
    length = pattern.length
    usual = pattern.glyphs + " " * (pattern.has_spaces or length > HEAD_LENGTH)
    if length <= HEAD_LENGTH:
        length *= not pattern.cells or length >= MAX_HEADER_CHARACTERS  # else a header could fit
        usual = usual.translate(WITHOUT_STATEMENT_SIGNS) if any(map(str.islower, usual)) else usual
        return [at for at, line in enumerate(lines) if len(line) != length or line.strip(usual)]
    odd = [at for at, line in enumerate(lines) if len(line) != length or line[0] not in usual]
    samples = {
        at: lines[at][:HEAD_LENGTH] + lines[at][-TAIL_LENGTH:] for at in sorted({0, *odd, len(lines) - 1})
    }
    return [at for at, sample in samples.items() if len(lines[at]) <= HEAD_LENGTH or sample.strip(usual)]


def _row_clues(line: str, neighbours: list[str], pattern: RowPattern, outermost: bool) -> Clues:
    """The clues for and against a line being a row of a maze whose typical row is `pattern`.

    `neighbours` are the lines just above and below it. `outermost` says that it would be the first or the
    last row.
    """
    text, fits = line.strip()[:MAX_EXAMINED_LENGTH], len(line) == pattern.length
    if not text:
        too_short = "\t" not in line and len(line) < min((len(row.rstrip()) for row in neighbours), default=0)
        return {clues.SCRAP: too_short}
    inked = "".join(text.split())
    own = pattern.glyphs + COMMON_GLYPHS * fits
    foreign = [glyph for glyph in inked if glyph not in own]
    only_marks = len(foreign) <= len(END_ROLES) and (fits or all(map(DEFAULT_PRIORS.is_usual_mark, foreign)))
    unusual = sum(not DEFAULT_PRIORS.is_usual_mark(glyph) for glyph in foreign) if fits else inf
    only_marks |= unusual <= 1 and len(foreign) < len(inked)
    foreign_share = 0 if only_marks else len(foreign) / len(inked)
    are_cells = fits and all(
        g.isalpha() and (DEFAULT_PRIORS.wall_score(g) or DEFAULT_PRIORS.is_usual_mark(g)) for g in foreign
    )
    are_cells |= fits and inked == text and bool(re.search(MIXED_CASE, text))
    names_columns = (
        pattern.cells > 0
        and not _count_numeric_cells(text, among_numbers=True)
        and len({*foreign}) > len(END_ROLES)
    )
    packed = fits and only_marks and inked == text and "," not in text  # then an x among digits is a mark
    numbers = not packed and bool(re.fullmatch(FEW_NUMBERS, text))
    is_words = has_words(text)
    lone = outermost and len(line.rstrip()) == 1 < pattern.length - 1
    return {
        clues.OWN_GLYPHS: 1 - foreign_share,
        clues.FOREIGN_GLYPHS: foreign_share,
        clues.USUAL_LENGTH: abs(len(line) - pattern.length) <= MAX_OVERHANG,
        clues.ODD_LENGTH: foreign_share * (pattern.is_even and abs(len(line) - pattern.length) > 0),
        clues.ODD_SPACES: " " in text and not pattern.has_spaces and bool(foreign),
        clues.USUAL_SIDES: fits and bool(pattern.sides) and line[0] + line[-1] == pattern.sides,
        clues.STATEMENT: is_statement(text),
        clues.USUAL_CELLS: _is_delimited_like_rows(line, neighbours, pattern),
        clues.WORDS: not (only_marks or are_cells) and (is_words or names_columns),
        clues.PROSE: is_words and bool(re.search(PROSE_LINE, text)),
        clues.HEADER: numbers and _is_header(text, bool(foreign), neighbours, pattern, outermost),
        clues.GIVES_WIDTH: numbers and _gives_width(text, neighbours[-1:]),
        clues.HORIZONTAL_RULE: bool(foreign and neighbours)
        and is_horizontal_rule(text)
        and all(map(_is_mostly_one_glyph_or_words, neighbours)),
        clues.SCRAP: not fits and (lone or bool(foreign and re.fullmatch(PUNCTUATION, text))),
    }


def _gives_width(text: str, below: list[str]) -> bool:
    """Whether a line is two numbers, one of which is the length of a line in `below`.

    That line must have no digit or space. `below` holds the next line, or is empty.
    """
    size = parse_size(text) if not text.isdigit() else None
    return bool(size) and any(len(row) in (size or ()) and not re.search(r"[\d ]", row) for row in below)


def _is_mostly_one_glyph_or_words(line: str) -> bool:
    """Whether a line holds words, or its first glyph fills more than half of it and is no "|".

    A title or an outer wall passes. Beside either, a line such as "-----" is a divider and not the maze's
    wall.
    """
    row = line.strip()
    return has_words(row) or (row.count(row[:1]) > len(row) / 2 and row[:1] not in "| ")


def _is_delimited_like_rows(line: str, neighbours: list[str], pattern: RowPattern) -> bool:
    """Whether a line is divided into cells in the same way as the rows round it.

    Among rows of numbers, it must have as many cells as the typical row (`pattern`), or as many separators as
    one of its `neighbours`. Among other rows, it must have the usual length, and both it and its neighbours
    must have a space in every other column.
    """
    cells = pattern.cells and _count_numeric_cells(line, among_numbers=True)
    mark = max(",;\t", key=line.count)
    like_next = any(row.count(mark) == line.count(mark) >= PAIR for row in neighbours)
    are_spaced = len(line) == pattern.length > MAX_HEADER_CHARACTERS / 2 and not any(
        row[1::2].strip() for row in (line, *neighbours)
    )
    return (bool(cells) and (cells == pattern.cells or like_next)) or (
        are_spaced and bool(neighbours) and not pattern.cells
    )


def _is_header(text: str, foreign: bool, neighbours: list[str], pattern: RowPattern, outermost: bool) -> bool:
    """Whether a line of a few numbers is a header, such as a size, and not a short row of the maze.

    `foreign` says that it has glyphs that the rows lack, and `outermost` that it would be the first or the
    last row. `neighbours` are the lines just above and below it, and `pattern` describes the typical row.
    """
    count = len(re.findall(r"\d+", text))
    if pattern.cells:
        alone = all(_count_numeric_cells(row) != count for row in neighbours)
        return count <= PAIR or (alone and (foreign or (outermost and count < pattern.cells / 2)))
    if pattern.has_spaces and not foreign:  # walls of one digit, among spaces
        return False
    return count > 1 or len(text) < min(2 * PAIR, pattern.length) or (foreign and len(text) != pattern.length)
