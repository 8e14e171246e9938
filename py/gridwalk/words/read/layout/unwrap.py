"""Stripping a letter puzzle's text of what wraps it: markup, source code, labels, bullets and table frames.

It takes the lines as typed, and gives lines of plain text that keep their numbers.
"""

import re
from collections.abc import Sequence
from unicodedata import normalize

from gridwalk.text.clean import normalize_text, remove_code_fences, simplify_emoji
from gridwalk.text.literals import array_spans
from gridwalk.text.tables import split_cells
from gridwalk.words.model.alphabet import distinct_characters
from gridwalk.words.model.tiles import HOLES
from gridwalk.words.read.grid import MAX_TEXT, split_tokens
from gridwalk.words.read.word_score import BOARD_NAMES

BARS = dict.fromkeys("│┃║", "|")
BOXED_LETTERS = "🅐🅰🇦"  # each starts a run from A to Z that Unicode gives no plain form
# An array with no array inside: what stands before it, and its content
FLAT_ARRAY = r"""(?m)(^[ \t]*+|[=:][\w .(]*+(?:\[\] ?)?)?[\[{]([^\[\]{}]*+)[\]}]"""
# The code just before an array that holds a word list
LIST_NAME = r"""(?i)\b(?:word_?list|words|dictionary)["']?\s*+[:=][^=:]*+\Z"""
# "board = " or "Letters: ", before a board on the same line
BOARD_LABEL = rf"""(?i)^[^:=]{{0,30}}?\b(?:{BOARD_NAMES})\w*+["']? ?[:=] *+(?=\D{{9}})"""
# A line of brackets, one that opens an array, or the opening of a string of several lines
CODE = r"""^[\s\[\]{}(),;]*+$|^.*[=:][\w .]*+[\[{(]++\s*+$|^[\w ]++= ?(?:\"\"\"|'''|`)\\?"""
BULLET = r"^ *+[-*•] (?=[^\W\d_]{3,}+(?: [^\W\d_]{2,}+)*+ *+$)"
BULLETS = tuple("-*•◦▪·☐▢✓✔")
LETTER_BULLET = rf"^[ \t]*+[{''.join(BULLETS)}][ \t]++(?=(?:[^\W\d_]|Q[Uu]|qu)[ \t]*+$)"
BRACKETED_BONUS = (  # "S(DL)", "S [2W]", or one that the end of the text cuts short
    r"(?i)(?:(?<=\w)|(?<=\b\w) )[(\[]([23DT][LWM])[)\]]|(?<=\b[^\W\d_])[(\[]([23DT]?[LWM]?)\Z"
)
MIN_COLUMN_LETTERS = 9  # lines of one letter each, for them to be a grid that was copied cell by cell

NumberedText = tuple[int, str]  # a line's number and its text


def clean_lines(sources: list[str], skip: frozenset[int]) -> list[NumberedText]:
    """Number a text's lines from 1, and rid them of markup, code fences and styled letters.

    `sources` are the lines as typed, and those whose numbers are in `skip` are left out. A bonus such as
    "S(DL)" becomes "S:DL". A tag such as <br> makes several lines of one, all with its number.
    """
    if skip:
        sources = ["\0" if number in skip else line for number, line in enumerate(sources, 1)]
    text = remove_code_fences(_normalize_letter_forms(simplify_emoji(normalize_text("\n".join(sources)))))
    if "(" in text or "[" in text:
        text = re.sub(BRACKETED_BONUS, r":\1\2", text)
    texts = text.split("\n")
    numbers: Sequence[int] = range(1, len(texts) + 1)
    if len(texts) != len(sources):
        numbers = [at for at, line in enumerate(sources, 1) for _ in normalize_text(line + " ").split("\n")]
    return [(number, text) for number, text in zip(numbers, texts, strict=False) if number not in skip]


def _normalize_letter_forms(text: str) -> str:
    """The text with an ASCII character for each full-width, bold or boxed one, and | for each drawn bar."""
    if text.isascii():
        return text
    forms = {char: plain for char in distinct_characters(text) if len(plain := normalize("NFKC", char)) == 1}
    boxed = {chr(ord(first) + at): chr(ord("A") + at) for first in BOXED_LETTERS for at in range(26)}
    changes = {char: plain for char, plain in forms.items() if plain.isascii()} | boxed | BARS | {"、": ","}
    return text.translate(str.maketrans(changes))


def strip_wrapping(lines: list[NumberedText]) -> list[NumberedText]:
    """The lines without code, quoting such as "> ", labels or bullets. An array's rows become lines."""
    text = "\n".join([line for _, line in lines])
    if len(text) > 2 * MAX_TEXT or not re.search(r"[-\[{(*•◦▪·>=]|:(?![23])", text):
        return lines
    if re.search(r"\[ ?\w\w? ?\] ?\[ ?\w\w? ?\] ?\[", text):  # each tile in brackets
        return [(number, re.sub(r"[\[\]]", " ", line)) for number, line in lines]
    wrapping = ["^ *+>(?: |$)", BOARD_LABEL, CODE]
    if len(re.findall(f"(?m){BULLET}", text)) > 1:
        wrapping.append(BULLET)
    if len(re.findall(f"(?m){LETTER_BULLET}", text)) >= MIN_COLUMN_LETTERS:
        wrapping.append(LETTER_BULLET)
    unwrap = re.compile("|".join(wrapping).replace("(?i)", ""), re.IGNORECASE).sub
    bold = re.compile(r"\*\*(\w++)\*\*").sub
    return [
        (number, line if line.isalpha() else unwrap("", bold(r"\1", line) if "**" in line else line))
        for number, line in _unpack_arrays(lines, text)
    ]


def _unpack_arrays(lines: list[NumberedText], text: str) -> list[NumberedText]:
    """Replace each array literal in some numbered lines by its rows, one to a line, between empty lines.

    `text` is the lines joined by newlines. An array with a name such as `words` gets the heading "words:".
    Each row keeps the number of the line where it starts, and the empty lines round them have number 0.
    """
    opened: list[NumberedText] = []
    done = offset = at = 0
    for before, rows in _find_arrays(text):
        places = []
        for start, _ in rows:
            at, offset = at + text.count("\n", offset, start), start
            places.append(at)
        opened += [*lines[done : places[0]], (0, "")]
        if re.search(LIST_NAME, before):
            opened.append((lines[places[0]][0], "words:"))
        contents = [(lines[place][0], row) for place, (_, row) in zip(places, rows, strict=True)]
        opened += [*contents, (0, "")]
        done = at + 1
    return opened + lines[done:]


def _find_arrays(text: str) -> list[tuple[str, list[tuple[int, str]]]]:
    """The array literals in a text, in order, each as the 40 characters before it and a list of its rows.

    A row is its offset in the text and its content. The rows of a nested array are its inner arrays, as cells
    between spaces, and then an empty row that marks its end. Those of a flat array are its lines.
    """
    arrays, taken = [], []
    for spans in array_spans(text):
        rows = [(start, _array_row_text(text[start:stop])) for start, stop in spans]
        arrays.append((spans[0][0], [*rows, (spans[-1][1], "")]))
        taken.append(range(spans[0][0], spans[-1][1] + 1))
    for flat in re.finditer(FLAT_ARRAY, text) if "]" in text or "}" in text else ():
        quoted = flat[2].count('"') > 1 or flat[2].count("'") > 1
        is_array = quoted or (flat[1] is not None and len(split_tokens(flat[2])) > 1)
        if is_array and not any(flat.start(2) in span for span in taken):
            parts = re.finditer(r"(?m)^.*$", flat[2])
            arrays.append((flat.start(2), [(flat.start(2) + part.start(), part[0]) for part in parts]))
    return [(text[max(0, start - 40) : start], rows) for start, rows in sorted(arrays)]


def _array_row_text(inside: str) -> str:
    """The inside of an array's row as cells with spaces between them. An empty cell becomes a hole."""
    cells = split_cells(inside.replace("\n", " ").strip().rstrip(","), "," if "," in inside else " ")
    return " ".join(cell.strip() or HOLES[0] for cell in cells)


def is_table_frame(line: str) -> bool:
    """Whether a line is a border of a drawn table, or a spreadsheet's "sep=" line."""
    if re.fullmatch(r"[-=+|:\s─-╿]+", line):
        return bool(re.search("[=─-╿]|[-+]\\+|\\+ ?-", line)) or ("|" in line and "--" in line)
    return line.startswith("sep=")
