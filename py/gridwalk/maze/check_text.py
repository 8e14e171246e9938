"""A route as people and programs write it: the letters for moves, and the reader of moves and positions.

The reader only says what is written. `gridwalk.maze.check` works out what that means in a maze.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from operator import index
from typing import Any, NamedTuple

from gridwalk.errors import InputTypeError, PuzzleError
from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.model import Cell, Position
from gridwalk.maze.rules.space import DOWNSTAIRS, UPSTAIRS

# By move. A diagonal is the letter in that corner of a keyboard; A and B go to the storey above and below.
MOVE_LETTERS = "RMDZLQUPAB"
MOVE_BY_DELTA = {delta: move for move, delta in enumerate(zip(ROW_DELTA, COL_DELTA, strict=True))}
TO_STOREY = len(MOVE_LETTERS)  # in place of a move, `TO_STOREY + n` is the move up or down to storey n
MAX_STEPS = 5_000_000  # so that a mistyped count cannot fill the memory
MAX_QUOTED = 30  # characters of the user's text in a message

SYMBOLS = ("rmdzlqup", "e s w n ", "→↘↓↙←↖↑↗", "> v < ^ ")  # alphabets, each by move
ALPHABETS = [
    {symbol: move for move, symbol in enumerate(symbols) if symbol != " "} | {"a": UPSTAIRS, "b": DOWNSTAIRS}
    for symbols in SYMBOLS
]
MOVE_NAMES = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
COMPASS_NAMES = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
WORDS = {
    spelling: move
    for names in (MOVE_NAMES, COMPASS_NAMES)
    for move, name in enumerate(names)
    for spelling in (name, name.replace("-", ""))
} | {"upstairs": UPSTAIRS, "downstairs": DOWNSTAIRS}
FILLERS = frozenset(
    ("go", "move", "walk", "slide", "then", "and", "step", "steps", "cell", "cells", "times", "x")
)

HOW_TO_WRITE = "write moves such as DDRR or “down 2, right 2”, or positions such as (0,0) (1,0)"
NO_ROUTE = re.compile(
    r"(?i)(?:-1|no|none|impossible|unreachable|not found"
    r"|(?:there is )?no (?:route|path|solution)[a-z ]*)[.!]?"
)
# A line that reports on a route and is no part of it, as in "Steps: 7" or "Path found in 7 steps"
REPORT_LINE = re.compile(
    r"(?i)(?:[a-z ]*\b(?:length|steps|moves|cost|distance|nodes|visited|expanded|explored|time)\b[a-z ]*"
    r"[:=] *[\d.]+ *(?:steps|moves|cells|nodes|m?s|seconds)?"
    r"|(?:[a-z ]*\b(?:path|route|solved|found)\b[a-z ]*)?\d+ (?:steps|moves)"
    r"|(?:path|route|solution) found)[.:!]?"
)
MAX_REPORT_LINES = 5  # at each end of a route
MAX_REPORT_LENGTH = 80  # characters
X_FIRST = re.compile(r"(?i)\W*(?:x\W+y|col(?:umn)?\W+row)\b\W*?(?=[\d(\[])")  # a heading
# What programs print first: a judge's YES, a label such as "Path:", and a line with only the length
PREAMBLE = re.compile(
    r"(?i)(?:yes\s+)?(?:[a-z ]*(?:path|route|moves|solution) *[:=]\s*)?(?:\d+ *\n(?=\s*\S))?"
)
LINE_NUMBER = re.compile(r"(?im)^ *(?:step *)?\d+(?:[.:]|\)) +")  # as in "2. down", or "Step 2: (1, 0)"
# What surrounds numbers without being one: NumPy's types, a class's name, and the names of the axes
WRAPPING = re.compile(
    r"(?i)(?<![\w.])[a-z_][\w.]+(?=\()"
    r"|\b(?:[xyzrcij]|row|col|column|storey) *[\"']?[=:]|\b(?:row|col|column|storey)\b"
)
TOKEN = re.compile(r"\d+|[^\W\d_]+(?:-(?:left|right|east|west))?|[←-↙<>^]+|[^\s\"'\[\](){}.*×:_-]")


class WrittenMoves(NamedTuple):
    """A route that is written as moves."""

    moves: list[int]
    remarks: list[tuple[int, str]]  # phrases that are no moves, each with how many moves come before it
    note: str = ""  # a sentence on what could have been read another way


class WrittenPositions(NamedTuple):
    """A route that is written as positions, with their numbers as they stand."""

    positions: list[Position]
    is_x_first: bool = False  # whether the text says that the column comes before the row


def moves_as_letters(cells: Sequence[Cell], moves: bytes = b"") -> str:
    """A route as one of MOVE_LETTERS for each step. A whole slide is one step.

    It takes a route's `cells` and its `moves`, which are empty if the maze has no rules.
    """
    steps = moves or (MOVE_BY_DELTA[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(cells))
    return "".join([MOVE_LETTERS[move] for move in steps])


def read_route(route: object, axes: int, has_diagonals: bool) -> WrittenMoves | WrittenPositions | None:
    """What a text, or a sequence of positions or of moves, says; None if it says that there is no route.

    A position has so many `axes`. Raises PuzzleError if the route cannot be read, and TypeError if it is
    neither a text nor a sequence.
    """
    if route is None or (isinstance(route, int) and route == -1):  # as searches return for none
        return None
    if not isinstance(route, str):
        items = _as_list(route)
        if not all(isinstance(item, str) for item in items):
            return WrittenPositions([_checked_position(item, axes) for item in items])
        route = ", ".join(items)
    text = _without_reports(route.replace("\r", "").strip("\ufeff \t\n"))
    if NO_ROUTE.fullmatch(text):
        return None
    text = LINE_NUMBER.sub("", PREAMBLE.sub("", text, count=1))
    heading = X_FIRST.match(text)
    numbers = WRAPPING.sub(" ", text[heading.end() :] if heading else text)
    if re.search(r"\d", numbers) and not re.search(r"[^\W\d]", numbers) and not _has_arrow_moves(numbers):
        first_axis = re.search(r"(?i)\b(x|y|r|c|row|col|column)\b", text)
        is_x_first = bool(first_axis and first_axis[1].lower() in ("x", "c", "col", "column"))
        return WrittenPositions(_read_positions(numbers, axes), is_x_first)
    return _read_moves(text, has_diagonals)


def _without_reports(text: str) -> str:
    """A route's text without the lines before and after it that only report, as on its length.

    A last line that is a bare number is one, unless another line is too.
    """
    lines = text.split("\n")
    if (
        lines[1:]
        and lines[-1].strip().isdecimal()
        and not any(line.strip().isdecimal() for line in lines[:-1])
    ):
        del lines[-1]
    for end in (0, -1):
        for _ in range(min(MAX_REPORT_LINES, len(lines) - 1)):
            line = lines[end].strip()
            if line and not (len(line) <= MAX_REPORT_LENGTH and REPORT_LINE.fullmatch(line)):
                break
            del lines[end]
    return "\n".join(lines).strip()


def unreadable(phrase: str) -> PuzzleError:
    """The error for a phrase of a route that is neither a move nor something that happens on the way."""
    return PuzzleError(f"“{_shortened(phrase)}” in the route is not a move: {HOW_TO_WRITE}")


def _shortened(text: str) -> str:
    """Some of the user's text, short and printable enough to quote."""
    shown = "".join(char if char.isprintable() else " " for char in text[:MAX_QUOTED])
    return shown + "…" * (len(text) > MAX_QUOTED)


def _as_list(route: Any) -> list[Any]:
    """The items of a sequence or an array. Raises TypeError for anything that has no order."""
    if isinstance(route, bytes | set | frozenset | dict) or not hasattr(route, "__iter__"):
        raise InputTypeError(f"a route is a text or a sequence of positions, not {type(route).__name__}")
    return list(route.tolist() if hasattr(route, "tolist") else route)


def _checked_position(item: Any, axes: int) -> Position:
    """An item of a sequence as a position. Raises PuzzleError unless it is so many whole numbers."""
    try:
        position = tuple(map(index, item))
    except TypeError:
        position = ()
    if len(position) != axes:
        raise _not_a_position(repr(item), axes)
    return position


def _not_a_position(written: str, axes: int) -> PuzzleError:
    """The error for something that should be a position of so many axes."""
    parts = "a row and a column" if axes == 2 else "a storey, a row and a column"
    return PuzzleError(
        f"“{_shortened(written)}” in the route is not a position: give {parts}, as whole numbers"
    )


def _has_arrow_moves(text: str) -> bool:
    """Whether a text's arrows are moves with counts, as in "→3 ↓2", and do not just join positions."""
    return bool(re.search(r"[←-↙<>^]", text)) and not re.search(r"\d(?: *, *| +)-?\d", text)


def _read_positions(text: str, axes: int) -> list[Position]:
    """The positions in a text of numbers and punctuation. Raises PuzzleError if one has the wrong size."""
    groups = re.findall(r"[(\[{]([^()\[\]{}]*\d[^()\[\]{}]*)[)\]}]", re.sub(r"\((-?\d+)\)", r"\1", text))
    if len(groups) < 2 or len(re.findall(r"\d+", " ".join(groups))) != len(re.findall(r"\d+", text)):
        groups = [
            part for part in re.split(r"[\n;→]|[-=]+>|(?<=\d) +(?=-?\d+,\d)", text) if re.search(r"\d", part)
        ]
    positions: list[Position] = []
    for group in groups:
        numbers = re.findall(r"(?<!\d)-?\d+", group)
        is_whole = not re.search(r"\d\.\d|\d{10}", group)
        if not is_whole or (len(numbers) % axes if len(groups) == 1 else len(numbers) != axes):
            raise _not_a_position(group.strip(), axes)
        positions += zip(*[map(int, numbers)] * axes, strict=True)
    return positions


def _read_moves(text: str, has_diagonals: bool) -> WrittenMoves:
    """The moves in a text of letters, arrows or words, with any counts. Raises PuzzleError if it has none."""
    phrases = [phrase.strip() for phrase in re.split(r"[,;\n]|[-=]+>", text) if phrase.strip()]
    tokens = [[each for each in TOKEN.findall(phrase.lower()) if each not in FILLERS] for phrase in phrases]
    are_moves = [all(map(_is_move_token, each)) for each in tokens]
    runs = [
        token
        for each, is_move in zip(tokens, are_moves, strict=True)
        for token in each
        if is_move and token not in WORDS and not token.isdecimal()
    ]
    alphabet = _alphabet_of(runs)
    pairs = {run: move for run in set(runs) if (move := _diagonal_of(run, alphabet)) is not None}
    if any(len(run) > 1 and run not in pairs for run in runs):
        pairs = {}  # as in "DR DRR", where the spaces only make groups
    names = WORDS | pairs if has_diagonals else WORDS
    written = WrittenMoves([], [])
    for phrase, each, is_move in zip(phrases, tokens, are_moves, strict=True):
        if is_move:
            _add_moves(written.moves, each, names, alphabet, phrase)
        elif storey := re.search(r"(?i)\bstorey (\d{1,9})\.?$", phrase):
            written.moves.append(TO_STOREY + int(storey[1]))
        else:
            written.remarks.append((len(written.moves), phrase))
    if pairs and has_diagonals:
        return written._replace(note=f"“{min(pairs).upper()}” was read as one diagonal move.")
    return written


def _is_move_token(token: str) -> bool:
    """Whether a token is a count, the name of a move, or a run of symbols that stand for moves."""
    return token.isdecimal() or token in WORDS or set(token) <= {*"ab", *"".join(SYMBOLS)}


def _alphabet_of(runs: list[str]) -> dict[str, int]:
    """The alphabet that has all the symbols in some runs. Raises PuzzleError if they mix alphabets."""
    used = set("".join(runs))
    for alphabet in ALPHABETS:
        if used <= alphabet.keys():
            return alphabet
    raise PuzzleError(
        f"the route is ambiguous, as it mixes {', '.join(sorted(used)).upper()}: "
        "write all of its moves with U, D, L and R, or all with N, E, S and W"
    )


def _diagonal_of(run: str, alphabet: dict[str, int]) -> int | None:
    """The diagonal move that two symbols can name, as NE and DL do; None for any other run."""
    if len(run) != 2 or max(moves := [alphabet[symbol] for symbol in run]) >= UPSTAIRS:
        return None
    first, second = moves
    is_pair = not COL_DELTA[first] and not ROW_DELTA[second]
    return MOVE_BY_DELTA[ROW_DELTA[first], COL_DELTA[second]] if is_pair else None


def _add_moves(
    moves: list[int], tokens: list[str], names: dict[str, int], alphabet: dict[str, int], phrase: str
) -> None:
    """Add a phrase's moves to `moves`. Counts stand before their moves if it begins with one, else after.

    Raises PuzzleError if a count has no move of its own, or the route grows too long.
    """
    counts_lead = bool(tokens) and tokens[0].isdecimal()
    for at, token in enumerate(tokens):
        if token.isdecimal():
            owner = tokens[at + 1 : at + 2] if counts_lead else tokens[at - 1 : at]
            if not owner or owner[0].isdecimal():
                raise unreadable(phrase)
            continue
        run = [names[token]] if token in names else [alphabet[symbol] for symbol in token]
        beside = "".join(tokens[at - 1 : at] if counts_lead else tokens[at + 1 : at + 2])
        count = int(beside[:MAX_QUOTED]) if beside.isdecimal() else 1
        if len(moves) + len(run) + count > MAX_STEPS:
            raise PuzzleError(f"the route has over {MAX_STEPS:,} steps: look at “{_shortened(phrase)}”")
        moves += run[:1] * count + run[1:] if counts_lead else run[:-1] + run[-1:] * count
