"""From text to a board, and to what every other line of the text is.

lines.py describes each line. blocks.py proposes which lines are the rows, and lists.py what the words round
them are. layouts.py weighs those proposals by clues.py. grid.py makes a board of rows, and game.py
names its game.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.captions import Size, parse_size
from gridwalk.text.literals import refuse_abridged
from gridwalk.text.skipped import validate_line_numbers
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.games import GAMES, Game
from gridwalk.words.model.tiles import BARE_VALUE, bad_tile_message
from gridwalk.words.read.clues import RARELY_A_WORD, title_likeness
from gridwalk.words.read.grid import MAX_TEXT, plain_square
from gridwalk.words.read.layouts import BareListError, Layout, Request, judged_layouts
from gridwalk.words.read.lines import KNOWN, Line, lines_of, wordiness
from gridwalk.words.read.rows import SMALLEST_SIDE, pieces

__all__ = ["BareListError", "Judged", "judge_text", "plain_layout", "read_board"]

SHORT_CELL = r"(?:Qu|[A-Za-z.?])(?::[23DT][LW])?"
VALUED_ROW = rf"(?:{BARE_VALUE}[ ,\t]*+){{2,}}+"
PARTED_ROW = re.compile(rf"{SHORT_CELL}(?:[ ,\t] *+{SHORT_CELL})++ *+")


class Judged(NamedTuple):
    """A text's lines, and their likeliest layouts."""

    layouts: list[Layout]  # the best, which has a board, and then its rivals
    sources: list[str]  # the lines as they were typed; none if the text is plainly only a board
    lines: list[Line]

    @property
    def board(self) -> Board:
        """That of the best layout."""
        assert self.layouts[0].board
        return self.layouts[0].board


def read_board(text: str, game: Game, typing: bool = False, shape: str | None = None) -> Board:
    """The board that a text describes, in a game.

    A single row fills the game's size if it has one, or else `shape`, a key of SHAPES, or else a square.
    While `typing`, text that stops short gives an incomplete board rather than an error.
    """
    return judge_text(text, Request(game, None, shape, typing)).board


def judge_text(text: str, request: Request, keep: Iterable[int] = (), skip: Iterable[int] = ()) -> Judged:
    """The layouts of a text, with some lines kept in the puzzle and some skipped."""
    if not isinstance(text, str):
        raise PuzzleError("a board must be given as text, such as 'abc/def/ghi'")
    if not (keep or skip) and (plain := plain_layout(text, request)):
        return Judged([plain], [], [])
    keep, skip = validate_line_numbers(keep, skip)
    sources = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if not request.typing and (beyond := max(keep | skip, default=0)) > len(sources):
        raise PuzzleError(f"there is no line {beyond:,}: the text has {len(sources):,}")
    refuse_abridged(
        "\n".join("" if at in skip else line for at, line in enumerate(sources, 1)) if skip else text
    )
    lines = lines_of(sources, skip, request.words)
    if not lines or (len(lines) == 1 and lines[0].size):
        board, game = request.board_of([], lines[0].size if lines else None)
        return Judged([Layout({}, None, board, game)], sources, lines)
    _refuse_bare_values(lines)
    kept = {line.at for line in lines if not keep.isdisjoint(line.numbers)} if keep else set()
    layouts = judged_layouts(lines, kept, request)
    if layouts[0].error:
        raise layouts[0].error
    return Judged(layouts, sources, lines)


def _refuse_bare_values(lines: list[Line]) -> None:
    """Name the cause if most lines are tiles with numbers after them, which could pass for runs or titles."""
    valued = [line for line in lines if not line.tiles and re.fullmatch(VALUED_ROW, line.text)]
    if 2 * len(valued) > len(lines) and (first := re.match(BARE_VALUE, valued[0].text)):
        raise PuzzleError(f"line {valued[0].numbers[0]}: {bad_tile_message(first[0])}")


def plain_layout(text: str, request: Request) -> Layout | None:
    """The board of a text that has nothing to weigh: it is only rows, all written alike."""
    if len(text) > MAX_TEXT:
        return None
    game = request.game or request.last_game or GAMES["boggle"]
    square = not game.size and plain_square(text, game.qu, request.shape if game.aim == "all" else None)
    if square and square.cols < RARELY_A_WORD:
        return Layout({}, None, square, game)
    rows = text.rstrip("\r\n ").splitlines()
    if rows and _may_be_title(rows[0], len(rows), request):
        return None
    if square:
        return Layout({}, None, square, game)
    size = parse_size(rows[0]) if len(rows) > 1 and text[0].isdigit() and not rows[0].isdigit() else None
    rows = rows[1:] if size else rows
    if not 0 < len(rows) <= MAX_SIDE or not (_are_plain_runs(rows) or _are_plain_cells(rows, size)):
        return None
    return Layout({}, None, *request.board_of([row.strip(" ") for row in rows], size))


def _may_be_title(top: str, rows: int, request: Request) -> bool:
    """Whether the first of some rows is so like a title that the judge must weigh it."""
    if not (top.isalpha() and title_likeness(KNOWN, rows, len(top))):
        return False
    return title_likeness(wordiness(top, request.words), rows, len(top)) > 0


def _are_plain_runs(rows: list[str]) -> bool:
    """Whether some lines are runs of one length and case, too few to end in a list, too many to be boards."""
    letters = "".join(rows).replace("/", "") if len(rows) == 1 else "".join(rows)
    if not (letters.isascii() and letters.isalpha() and (letters.isupper() or letters.islower())):
        return False
    shape = len(rows), len(rows[0])
    usual = shape[0] <= shape[1] < SMALLEST_SIDE * shape[0] or shape == GAMES["strands"].size
    return len(rows) == 1 or (usual and set(map(len, rows)) == {shape[1]})


def _are_plain_cells(rows: list[str], size: Size | None) -> bool:
    """Whether some lines are parted into tiles of a letter, and are too many to be a board each."""
    if not all(map(PARTED_ROW.fullmatch, rows)):
        return False
    return size[0] == len(rows) if size else len(pieces(rows[0])) < SMALLEST_SIDE * len(rows)
