"""What the rows of a paragraph's main maze have in common, and a row without its labels."""

import re
from collections import Counter
from typing import NamedTuple

from gridwalk.maze.glyphs import CUSTOM, is_stroke
from gridwalk.maze.legend import END_ROLES
from gridwalk.text.captions import FEWEST_LETTERS, is_rule, is_wordy

LABEL = r"(?i)(?:<-+ ?|← ?)?\b(?:(start|entrance|entry|enter|in)|end|exit|finish|goal|out)\b(?: ?-+>| ?→)?"
COMMENT = r"\s+(?://|<-+|←|#\s|\(|--\s)?\s*[^\W\d_]{2}"
DIGITS = "0123456789"
HEX_DIGITS = DIGITS + "ABCDEFabcdef"
HEIGHTS = "abcdefghijklmnopqrstuvwxyz#"
STATEMENT = re.compile(
    r"""(?i) *+(?:['"]?\S['"]?(?: ?[=:] ?| [-–] | is (?:the |an? )?)(?!inf|true|false)[^\W\d_]{3}"""
    r"""|(?!inf|true|false)[^\W\d_]{3,}+(?: = |(?: ?[=:] ?| [-–] )['"]?\S['"]?(?:[,;]|\s*$)))"""
)
SAMPLE_LINES, GLANCE = 12, 60  # how much of a paragraph shows its pattern
SHORT = 12  # characters: so short a line of numbers may be a header
FEWEST_IN_CODE = 4  # different digits, that suggest the rest of them
FEWEST_BESIDE_LABEL = 4  # characters, unless the label has an arrow


class Pattern(NamedTuple):
    """The usual row."""

    length: int
    cells: int  # how many it holds, if they are numbers between separators; else 0
    glyphs: str  # those that stand in more than one row, but for the space
    has_spaces: bool
    is_even: bool  # whether most rows have just that length
    sides: str  # the glyphs that begin and end most rows, if there are such


def pattern_of(lines: list[str]) -> Pattern:
    """What most of a paragraph's rows are like. Lines of one length count even if they spell words."""
    lengths = Counter(map(len, lines))
    sample = [line for line in lines[:: len(lines) // SAMPLE_LINES | 1] if line.strip()]
    sample = [line for line in sample if not (" = " in line or is_statement(line))] or sample
    plain = [line for line in sample if lengths[len(line)] > 1 < len(line) / GLANCE or not is_wordy(line)]
    rows = [line for line in plain if len(line) >= SHORT or not re.fullmatch(r"[\d\s,x]+", line)]
    votes = Counter(map(len, plain + rows))
    length = max(map(len, sample or lines), key=lambda n: n * (votes[n] + lengths[n] * (lengths[n] > 1)))
    even = [line for line in sample if len(line) == length and lengths[length] > 1]
    if 2 * len(plain) > len(sample):  # then words are titles, even if several have that length
        even = [line for line in even if line in plain or is_stroke(line[0])]
    body = [line for line in sample if line in rows or line in even] or plain
    body = [row for row in body if not is_rule(row)] or body
    seen = Counter("".join(["".join({*row[:GLANCE]}) for row in body]))
    glyphs = "".join(glyph for glyph, count in seen.items() if (count > 1 or len(body) == 1) and glyph != " ")
    drawn = len(glyphs) == 1 and any(glyphs * 3 in row or "  " in row.strip() for row in body)
    numbered = body[:: 1 + length // GLANCE] if any(map(str.isdigit, seen)) and not drawn else []
    counts = Counter(map(cells_in, numbered))
    cells = max(counts, key=lambda n: counts[n] * (n + FEWEST_IN_CODE), default=0)
    has_spaces = sum(" " in row.strip() for row in body) > (len(body) >= FEWEST_IN_CODE)  # a header has some
    pairs = [row[0] + row[-1] for row in body]
    sides = pairs[len(pairs) // 2] if pairs else ""
    is_framed = pairs.count(sides) > len(body) / 2 and sides == sides.strip() == sides.upper()
    is_even = 2 * len(even) > len(sample)
    alphabet = _alphabet("".join(seen), even)
    return Pattern(length, cells * (cells > 1), alphabet or glyphs, has_spaces, is_even, sides * is_framed)


def _alphabet(seen: str, even_rows: list[str]) -> str:
    """All the glyphs of numbers or of heights, if some rows are made of those; else nothing.

    One such row may hold a glyph that no other has.
    """
    if len(seen) >= FEWEST_IN_CODE and any(map(str.isdigit, seen)) and not seen.strip(HEX_DIGITS + " #X"):
        return (HEX_DIGITS if seen.strip(DIGITS + " #X") else DIGITS) + seen.replace(" ", "")
    text = "".join([row.strip()[:GLANCE] for row in even_rows[1:] and even_rows])
    return HEIGHTS if text and not text.strip(HEIGHTS + "SE") and 2 * text.count("#") < len(text) else ""


def is_statement(line: str) -> bool:
    """Whether a line begins by giving a glyph's meaning or a setting, as in "0 - wall" or "start: S"."""
    found = STATEMENT.match(line)
    return bool(found and len({*filter(str.isalpha, found[0].lower())}) >= FEWEST_LETTERS)


def cells_in(line: str, among_numbers: bool = False) -> int:
    """How many cells a line holds, if it is mostly numbers or has some among single glyphs; else 0.

    A line `among_numbers` needs none itself, as a row of a grid of costs may be all wall.
    """
    first = re.findall(r"[^\s,;|]+", line[:GLANCE])
    digits = sum(cell.rstrip("*\"'")[-1:].isdigit() for cell in first)
    if not digits or (digits < len(first) / 2 and max(map(len, first)) > 1):
        whole = first[: -1 if line[GLANCE:] else None]
        others = [cell for cell in whole if not cell[-1].isdigit()]
        are_cells = all(CUSTOM.wallness(cell) > 0 or CUSTOM.is_usual_mark(cell) for cell in others)
        if not (whole and are_cells and (digits or among_numbers)):
            return 0
    return len(line.replace(",", " ").replace(";", " ").replace("|", " ").split())


def bare(line: str, pattern: Pattern) -> str:
    """A row with S and E for words such as Start and Exit, and no comment. Other lines are unchanged."""
    if not re.search(r"[^\W\d_]{2}", line[:GLANCE] + line[-GLANCE:]):
        return line
    if is_statement(line) or (pattern.cells and cells_in(line, among_numbers=True) == pattern.cells):
        return line
    labels, rest = list(re.finditer(LABEL, line)), re.sub(LABEL, "", line)
    in_row = len(rest.strip()) >= FEWEST_BESIDE_LABEL or not all(label[0].isalpha() for label in labels)
    if labels and in_row and {*pattern.glyphs} & {*rest} and not re.search(r"[\d=,;]|[^\W_]{2}", rest):
        for label in labels:
            beside = not (line[: label.start()].strip() and line[label.end() :].strip())
            mark = "" if beside else "S" if label[1] else "E"
            line = line[: label.start()] + mark.center(len(label[0])) + line[label.end() :]
        return line.rstrip()
    row, rest = line[: pattern.length], line[pattern.length :]
    foreign = [glyph for glyph in row if glyph not in pattern.glyphs + " "]
    is_row = row[-1:].strip() and len(foreign) <= len(END_ROLES) < len(row) and not is_wordy(row)
    return row if is_row and re.match(COMMENT, rest) and is_wordy(rest) else line
