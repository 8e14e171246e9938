"""Finding a board's lines in a text: inside code or a drawn table, beside labels, among other paragraphs."""

import re
from itertools import pairwise
from unicodedata import normalize

from gridwalk.errors import PuzzleError
from gridwalk.text.clean import fenced, simple_emoji, tidy
from gridwalk.text.literals import array_rows
from gridwalk.text.tables import SEPARATORS, is_ruler
from gridwalk.words.letters import characters
from gridwalk.words.read.captions import NAMES, Line, board_lines, form_of, is_prose, misfit, size_of
from gridwalk.words.tiles import HOLES, face_of

QUOTES = "\"'`“”‘’„«»"
BARS = dict.fromkeys("│┃║", "|")
BOXED_LETTERS = "🅐🅰🇦"  # each starts a run from A to Z that Unicode gives no plain form
FLAT_ARRAY = r"""(?:\A|[=:])[^\[\]{}=:]*+(?:\[\] ?)?[\[{]([^\[\]{}]*+)[\]}]"""
NAMED = rf"""(?i)\A[^\n:=]{{0,30}}?\b(?:{NAMES})\w*+["']? ?[:=] *+(?=[^\n\d]{{9}})"""
ROW_LABEL = rf"(?i)[\s{SEPARATORS}\"]*+(?:(?:row|line) ?|r)?(\d++|[a-z]\b)[.:)\"]?(?:[ \t]*+[{SEPARATORS}]| )"
WORD_OR_NUMBER = r"[^\W\d_]{3}|(?<![:=\d])\d"  # every caption and label has one
PIECE = re.compile(rf"[^\s{SEPARATORS}]+")
SMALLEST_SIDE = 3  # of a square of letters that is no accident


def lines_of(text: str) -> list[str]:
    """The lines of a text that give a board's size, if one does, and then its rows."""
    text = _plain_forms(simple_emoji(tidy(text)))
    lines: list[str] = []
    table: list[Line] = []
    gaps: set[int] = set()
    for line in _unwrapped(next(iter(fenced(text)), text)):
        if not (found := pieces(line)):
            gaps.add(len(lines))
        elif not _is_frame(line):
            lines.append(line.strip(" "))
            table.append(found)
    gaps -= {0, len(lines)}
    if not gaps and len(set(map(len, table))) == 1 and not re.search(WORD_OR_NUMBER, text):
        return lines
    if table and (size := size_of(table[0])) and sum(map(len, table[1:])) == size[0] * size[1]:
        return lines
    if unlabelled := _unlabelled(lines):
        return unlabelled
    return lines[_lone_square(table, gaps) or board_lines(table, gaps)]


def pieces(line: str) -> Line:
    """What a line holds between separators of any kind, without quotes. A slash on its own is one too."""
    return [bare for piece in PIECE.findall(line) if (bare := piece.strip(QUOTES)).strip("/")]


def _plain_forms(text: str) -> str:
    """The text with a plain character for each full-width, bold or boxed one, and plain bars."""
    if text.isascii():
        return text
    forms = {char: plain for char in characters(text) if len(plain := normalize("NFKC", char)) == 1}
    boxed = {chr(ord(first) + at): chr(ord("A") + at) for first in BOXED_LETTERS for at in range(26)}
    changes = {char: plain for char, plain in forms.items() if plain.isascii()} | boxed | BARS | {"、": ","}
    return text.translate(str.maketrans(changes))


def _unwrapped(text: str) -> list[str]:
    """A text's lines, without the code, the name or the bullets round them. An array's rows are lines."""
    if not re.search(r"[-\[{(*•>=]|:(?![23])", text):
        return text.split("\n")
    if re.search(r"\[ ?\w\w? ?\] ?\[ ?\w\w? ?\] ?\[", text):  # each tile in brackets
        return re.sub(r"[\[\]]", " ", text).split("\n")
    if arrays := array_rows(text):
        return [" ".join(cell.strip() or HOLES[0] for cell in row) for row in arrays[0]]
    if flat := next((found for found in re.finditer(FLAT_ARRAY, text) if len(pieces(found[1])) > 1), None):
        return flat[1].split("\n")
    text = re.sub(r"\*\*(\w++)\*\*", r"\1", text) if "|" in text else text  # bold, in a Markdown table
    text = re.sub(r"(?m)^ *+>(?: |$)", "", re.sub(NAMED, "", text.lstrip("\n ")))
    bulleted = r"(?m)^ *+[-*•] (?=[^\W\d_]{3,}+ *+$)"
    return (re.sub(bulleted, "", text) if len(re.findall(bulleted, text)) > 1 else text).split("\n")


def _is_frame(line: str) -> bool:
    """Whether a line is part of a drawn table, or a spreadsheet's note of its separator."""
    if re.fullmatch(r"[-=+|:\s─-╿]+", line):
        return bool(re.search("[=─-╿]|[-+]\\+|\\+ ?-", line)) or ("|" in line and "--" in line)
    return line.startswith("sep=")


def _unlabelled(lines: list[str]) -> list[str]:
    """The rows of a board that numbers its rows or its columns, without the labels; else nothing."""
    labels = [re.match(ROW_LABEL, line) for line in lines]
    numbered = [label for label in labels if label and label[1].isdigit() and _has_letters(label)]
    if is_ruler([label[1] for label in numbered]):
        return [label.string[label.end() :].strip(" ") for label in numbered]
    for at, line in enumerate(lines[:3]):
        if is_ruler(ruler := pieces(line)) and ruler[0].isdigit():
            rows = [label for label in labels[at + 1 :] if label and len(pieces(label.string)) > len(ruler)]
            lettered = is_ruler([label[1] for label in rows])
            return [label.string[label.end() :] for label in rows] if lettered else lines[at + 1 :]
    return []


def _has_letters(label: re.Match[str]) -> bool:
    """Whether letters follow a label."""
    return any(map(str.isalpha, label.string[label.end() :]))


def _lone_square(table: list[Line], gaps: set[int]) -> slice | None:
    """The paragraph that is a whole square board, if those beside it are nothing like its rows.

    A line of prose is a paragraph of its own.
    """
    prose = {at for at, line in enumerate(table) if is_prose(line)}
    ends = sorted({0, len(table), *gaps, *prose, *(at + 1 for at in prose)})
    paragraphs = [range(start, stop) for start, stop in pairwise(ends) if start not in prose]
    squares = [part for part in paragraphs if _is_square(table[part.start : part.stop])]
    if len(ends) < 3 or not squares:
        return None
    square, form = squares[0], form_of(table[squares[0].start])
    if (count := sum(form_of(table[part.start]).parted == form.parted for part in squares)) > 1:
        raise PuzzleError(
            f"there are {count} grids here: give one board at a time, with any bonus on its tile, as in T:2W"
        )
    beside = [part for part in paragraphs if part.stop == square.start or part.start == square.stop]
    if any(all(misfit(table[at], len(square)) < 2 for at in part) for part in beside):
        return None
    return slice(square.start, square.stop)


def _is_square(lines: list[Line]) -> bool:
    """Whether some lines are as many as the cells in each."""
    side = len(lines)
    if side < SMALLEST_SIDE:
        return False
    if all(len(line) == 1 for line in lines):
        return not any(misfit(line, side) for line in lines)
    single = sum(len(face_of(cell)) == 1 for line in lines for cell in line)
    return all(len(line) == side for line in lines) and 2 * single >= side**2
