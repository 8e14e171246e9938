"""From text to a board, and to what every other line of the text is.

lines.py describes each line. blocks.py proposes which lines are the rows, and lists.py what the words round
them are. layouts.py weighs those proposals by clues.py. grid.py makes a board of rows, and game.py
names its game.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.abridged import refuse_abridged
from gridwalk.text.skipped import checked_lines
from gridwalk.words.board import MAX_SIDE, Board
from gridwalk.words.games import GAMES, Game
from gridwalk.words.read.grid import plain_square
from gridwalk.words.read.layouts import BareListError, Layout, Request, judged_layouts
from gridwalk.words.read.lines import Line, lines_of

__all__ = ["BareListError", "Judged", "judge_text", "read_board"]

SHORT_CELL = r"(?:Qu|[A-Za-z.?])(?::[23DT][LW])?"
PARTED_ROWS = re.compile(rf"(?:{SHORT_CELL}(?:[ ,\t]{SHORT_CELL})++ *+(?:\r?\n|\Z))++")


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
    if not (keep or skip) and (plain := _plain_layout(text, request)):
        return Judged([plain], [], [])
    keep, skip = checked_lines(keep, skip)
    sources = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if not request.typing and (beyond := max(keep | skip, default=0)) > len(sources):
        raise PuzzleError(f"there is no line {beyond:,}: the text has {len(sources):,}")
    refuse_abridged(
        "\n".join("" if at in skip else line for at, line in enumerate(sources, 1)) if skip else text
    )
    if not (lines := lines_of(sources, skip, request.words)):
        board, game = request.board_of([])
        return Judged([Layout({}, None, board, game)], sources, lines)
    kept = {line.at for line in lines if not keep.isdisjoint(line.numbers)} if keep else set()
    layouts = judged_layouts(lines, kept, request)
    if layouts[0].error:
        raise layouts[0].error
    return Judged(layouts, sources, lines)


def _plain_layout(text: str, request: Request) -> Layout | None:
    """The board of a text that has nothing to weigh: it is only rows, all written alike."""
    if len(text) > 3 * MAX_SIDE**2:
        return None
    game = request.game or request.last_game or GAMES["boggle"]
    if not game.size and (
        square := plain_square(text, game.qu, request.shape if game.aim == "all" else None)
    ):
        return Layout({}, None, square, game)
    rows = text.split()
    if (letters := "".join(rows)).isalpha() and letters.isascii() and (text.isupper() or text.islower()):
        width = len(rows[0])
        flat = (
            len(rows) <= width < 3 * len(rows)
            or len(rows) == 1
            or (len(rows), width) == GAMES["strands"].size
        )
        if (
            flat
            and set(map(len, rows)) == {width}
            and text.count("\n") - len(rows) in (-1, 0)
            and "\n\n" not in text
        ):
            return Layout({}, None, *request.board_of(rows))
    if (
        PARTED_ROWS.fullmatch(text)
        and 1 < len(rows := text.splitlines()) <= MAX_SIDE
        and len(rows[0]) < 6 * len(rows)
    ):
        return Layout({}, None, *request.board_of([row.rstrip() for row in rows]))
    return None
