"""Finding grids in source code of any language, by regular expressions.

Takes a text, and gives the spans of arrays of arrays, flat arrays, rows in quotes and strings of several
lines. It also refuses arrays that were printed with "..." for some cells, as NumPy and pandas do.
"""

import re
from collections.abc import Iterator

from gridwalk.errors import PuzzleError
from gridwalk.text.tables import split_cells

TextSpan = tuple[int, int]  # where a piece of a text starts and stops

QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_COMMENT = r"(?://|#\s|--\s)[^\n]{0,200}+|/\*[^*]{0,2000}+\*/"
# What may name each row: an object that holds it, a number for a key, a call that adds it, or a YAML dash.
_ROW_NAME = r"""(?:\}\s*+,\s*+)?\{\s*+"\w++" ?:|["']?\d++["']? ?:|\);?\s*+[\w.]++\((?=\[)|- (?=\[)"""
_CALL = r"new ?\w* ?\[\]|[A-Za-z_.]++!?(?=[\[(])"
_BETWEEN_ROWS = rf"(?:[\s,;\\]++|\.\.\.|{_COMMENT}|{_CALL}|{_ROW_NAME}){{0,60}}+"
# The first choice is only quicker: it holds unless a bracket stands in quotes.
_INSIDE = rf"""[^\[\]{{}}()]*+(?=[\]}})](?!["']))|(?:[^\[\]{{}}()"']++|{QUOTED})*+"""
_ROW = rf"[\[{{(](?!\s*+[\]}})])({_INSIDE})[\]}})]"
_FIRST_STRING = rf"(?<![^\s(\[{{,=+:])[bLr@]?({QUOTED})"
_NEXT_STRING = rf"""(?!,\d)(?:\\n)?[^"'\n#/]{{0,40}}+(?:(?://|#)[^\n]*+)?\n?[^"'\n]{{0,60}}+({QUOTED})"""
MAX_OTHER_QUOTES = 4  # more, and quotes that seem to enclose lines may just be out of step

ELLIPSIS = r"(?:\.\.\.|…|⋮)"
END_OF_CELL = r"""(?:\d\.?|True|False|'[^'\n]{1,3}'|"[^"\n]{1,3}")"""
ABRIDGED_PATTERNS = (
    rf"""{END_OF_CELL}(?:, *| +){ELLIPSIS}(?:(?:, *| +)[-\dTF'"][^\[\]\n]{{0,200}}| ?)[\]}}]""",  # in a row
    rf"[\]}}],? *\n *{ELLIPSIS},? *\n\s*[\[{{\]}}]",  # on a line of its own, between rows
    rf"[\]}}], *{ELLIPSIS}(?:, *[\[{{]| *[\]}}])",  # between rows on one line
    rf"{ELLIPSIS} *\(?\d[\d,]* more (?:items|rows|lines|columns)",
    rf"{ELLIPSIS}.{{0,200}}\n+\[\d+ rows x \d+ columns\]",
)
NUMPY_HINT = " (in NumPy, print(grid.tolist()))"


def array_spans(text: str) -> list[list[TextSpan]]:
    """Find the arrays of arrays in source code, such as `[[0, 1], [1, 0]]`.

    Each array comes as a list with the start and stop offsets of the text inside each row's brackets.
    Bracketed rows on successive lines count as an array even with no outer brackets.
    """
    if not any(bracket in text for bracket in "[{("):
        return []
    first = re.compile(rf"(?m)([\[{{(]{_BETWEEN_ROWS}|^[ \t]*+(?:- )?){_ROW}")
    later = re.compile(f"(){_BETWEEN_ROWS}{_ROW}")
    arrays, at = [], 0
    while row := first.search(text, at):
        nested, rows = bool(row[1].strip()), []
        while row:
            rows.append(row.span(2))
            row = later.match(text, at := row.end())
            row = row if row and text[row.end() - 1] == text[at - 1] else None  # all in one kind of bracket
        if len(rows) > 1 or (nested and re.search(r"\S[\s,]+\S", text[slice(*rows[0])])):
            arrays.append(rows)
    return arrays


def array_rows(text: str) -> list[list[list[str]]]:
    """The rows of cells of each array of arrays in source code. Cells lose their quotes."""
    arrays = [[text[start:stop] for start, stop in spans] for spans in array_spans(text)]
    return [[split_cells(row.strip().rstrip(","), "," if "," in row else " ") for row in a] for a in arrays]


def flat_array_spans(text: str) -> list[list[TextSpan]]:
    """Find the arrays in source code that have no array inside, such as `[0 1; 1 0]`.

    Each array comes as a list with the start and stop offsets of its rows. A row ends at a line end or a
    semicolon, and `//` comments are left out.
    """
    if "[" not in text and "{" not in text:
        return []
    row = re.compile(r"//[^\n]*+|([^\s;\\/][^;\n\\/]*+)")
    arrays = re.finditer(r"[\[{]([^\[\]{}]++)[\]}]", text)
    return [[part.span(1) for part in row.finditer(text, *array.span(1)) if part[1]] for array in arrays]


def string_runs(text: str) -> Iterator[list[TextSpan]]:
    """Each sequence of adjacent string literals in source code that could be the rows of one grid.

    A sequence is a list with the start and stop offsets of each string's contents, without the quotes or a
    final escaped line end. It may hold just one string.
    """
    at = 0
    while (at or _has_strings(text)) and (string := re.compile(_FIRST_STRING).search(text, at)):
        run: list[TextSpan] = []
        while string:
            start, stop = string.start(1) + 1, string.end(1) - 1
            stop -= 2 * text.endswith("\\n", start, stop)
            if run and _starts_new_run(text, run, start, stop):
                yield run
                run = []
            run.append((start, stop))
            string = re.compile(_NEXT_STRING).match(text, at := string.end())
        yield run


def _starts_new_run(text: str, run: list[TextSpan], start: int, stop: int) -> bool:
    """Whether the string literal at `text[start:stop]` belongs to another grid than those before it.

    `run` has the offsets of the strings of the grid so far. The new string is no part of it if its length
    differs from the last one's by more than half. Nor is it if a closing bracket or a semicolon stands before
    it, when none stands between the grid's first two strings.
    """
    length, closing = run[-1][1] - run[-1][0], re.compile(r"[\]});]").search
    closed = len(run) > 1 and closing(text, run[-1][1], start) and not closing(text, run[0][1], run[1][0])
    return bool(closed) or abs(stop - start - length) > length // 2


def _has_strings(text: str) -> bool:
    """Whether a text has quotation marks, and never four in a row, as a drawing made of them would."""
    quotes = [quote for quote in "\"'`" if quote in text]
    return bool(quotes) and not any(quote * 4 in text for quote in quotes)


def multiline_strings(text: str) -> list[tuple[TextSpan, str]]:
    """The offsets and the contents of each string literal of several lines in source code.

    The offsets include the quotes. If no literal has real line ends, those with two or more escaped ones are
    given, with these made real. A text with no quoted string is then itself tried as one.
    """
    for quote in ('"""', "'''", "`", '"') if _has_strings(text) else ():
        strings = [found for found in re.finditer(f"(?s){quote}(.*?){quote}", text) if "\n" in found[1]]
        others = text.count(quote) - 2 * len(strings)
        if strings and others % 2 == 0 and (others <= MAX_OTHER_QUOTES or len(quote) > 1):
            margin = r"|(?<=\n)[ \t]*+\|" * ("Margin" in text)  # Scala and Kotlin strip it
            return [(s.span(), re.sub(r"(?:^|\\n)\\(?=\n)" + margin, "", s[1])) for s in strings]
    if "\\" not in text or "\\\\" in text:
        return []
    bodies = [(s.span(), s[0][1:-1]) for s in re.finditer(QUOTED, text)] or [((0, len(text)), text.strip())]
    return [(span, s.replace("\\n", "\n")) for span, s in bodies if s.count("\\n") > 1 and "\n" not in s]


def refuse_abridged(text: str, start: int = 0, stop: int | None = None) -> None:
    """Raise PuzzleError if `text[start:stop]` holds an array printed with "..." for some of its cells."""
    part = text[start:stop]
    # A single character is found many times faster than a word.
    has_context = "]" in part or "}" in part or ("m" in part and " more " in part)
    if not (has_context and any(sign in part for sign in ("...", "…", "⋮"))):
        return
    for sign in ABRIDGED_PATTERNS:
        if found := re.compile(sign).search(text, start, len(text) if stop is None else stop):
            ellipsis = re.compile(ELLIPSIS).search(text, found.start())
            raise abridged_error(text.count("\n", 0, (ellipsis or found).start()) + 1, NUMPY_HINT)


def abridged_error(line: int, hint: str = "") -> PuzzleError:
    """The error for a grid with an ellipsis on `line`, counted from 1. `hint` is added to the message."""
    return PuzzleError(
        f"this grid is incomplete, as the mark on line {line} stands for cells that were left out: "
        f"give all of it{hint}"
    )
