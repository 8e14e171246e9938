"""The reader of letter puzzles as text: from a text to a board, and to what each of its other lines is.

`read_board` here gives just the board, and `puzzle.read_puzzle` also the game, the word list and the doubts.
Parsers propose and a judge decides, by best-first branch and bound over weighted clues:

1. unwrap.py strips code, markup and bullets, and lines.py measures each line.
2. row_proposals.py proposes which lines are the rows, as the blocks of blocks.py.
3. grid.py builds a board from the text of some rows.
4. lists.py proposes what the words round a board are, and list_extent.py where such a list starts and ends.
5. layouts.py scores those proposals by the clues in clues.py, and game.py scores the games.

A *token* is what stands between separators such as spaces and commas. A row is *separated* if each cell is
a token, as in "c a t", and is otherwise a *run*, as in "cat".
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
from gridwalk.words.read.clues import MIN_TITLE_LETTERS, title_likeness
from gridwalk.words.read.grid import MAX_TEXT, MIN_SIDE, read_plain_square, split_tokens
from gridwalk.words.read.layouts import BareListError, PuzzleLayout, ReadContext, best_layouts
from gridwalk.words.read.lines import KNOWN_WORD, TextLine, describe_lines, score_word

__all__ = ["BareListError", "Judged", "judge_text", "plain_layout", "read_board"]

SHORT_CELL = r"(?:Qu|[A-Za-z.?])(?::[23DT][LW])?"
VALUED_ROW = rf"(?:{BARE_VALUE}[ ,\t]*+){{2,}}+"
SEPARATED_ROW = re.compile(rf"{SHORT_CELL}(?:[ ,\t] *+{SHORT_CELL})++ *+")


class RankedLayouts(NamedTuple):
    """The lines of a text, with its best layout and the close rivals of that."""

    layouts: list[PuzzleLayout]  # the best, which has a board, and then its rivals
    sources: list[str]  # the lines as they were typed; none if the text is plainly only a board
    lines: list[TextLine]

    @property
    def board(self) -> Board:
        """The board of the best layout."""
        assert self.layouts[0].board
        return self.layouts[0].board


def read_board(text: str, game: Game, typing: bool = False, shape: str | None = None) -> Board:
    """The board that a text describes, in a game.

    A single row fills the game's size if it has one, or else `shape`, a key of SHAPES, or else a square.
    While `typing`, text that stops short gives an incomplete board rather than an error.
    """
    return rank_layouts(text, ReadContext(game, None, shape, typing)).board


def rank_layouts(
    text: str, context: ReadContext, keep: Iterable[int] = (), skip: Iterable[int] = ()
) -> RankedLayouts:
    """The likeliest ways to divide a text into a board, a word list and skipped lines.

    `keep` and `skip` are the numbers of lines that must and must not be part of the puzzle. Raises
    PuzzleError if the likeliest reading is a faulty board, several boards or none.
    """
    if not isinstance(text, str):
        raise PuzzleError("a board must be given as text, such as 'abc/def/ghi'")
    if not (keep or skip) and (plain := plain_layout(text, context)):
        return RankedLayouts([plain], [], [])
    keep, skip = validate_line_numbers(keep, skip)
    sources = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if not context.typing and (beyond := max(keep | skip, default=0)) > len(sources):
        raise PuzzleError(f"there is no line {beyond:,}: the text has {len(sources):,}")
    refuse_abridged(
        "\n".join("" if at in skip else line for at, line in enumerate(sources, 1)) if skip else text
    )
    lines = describe_lines(sources, skip, context.words)
    if not lines or (len(lines) == 1 and lines[0].size):
        board, game = context.build_board([], lines[0].size if lines else None)
        return RankedLayouts([PuzzleLayout({}, None, board, game)], sources, lines)
    _refuse_bare_values(lines)
    kept = {line.at for line in lines if not keep.isdisjoint(line.numbers)} if keep else set()
    layouts = best_layouts(lines, kept, context)
    if layouts[0].error:
        raise layouts[0].error
    return RankedLayouts(layouts, sources, lines)


def _refuse_bare_values(lines: list[TextLine]) -> None:
    """Raise PuzzleError if most lines hold tiles such as "T1", for "T=1", which could pass for titles."""
    valued = [line for line in lines if not line.only_tiles and re.fullmatch(VALUED_ROW, line.text)]
    if 2 * len(valued) > len(lines) and (first := re.match(BARE_VALUE, valued[0].text)):
        raise PuzzleError(f"line {valued[0].numbers[0]}: {bad_tile_message(first[0])}")


def plain_layout(text: str, context: ReadContext) -> PuzzleLayout | None:
    """The layout of a text that is only rows, all written alike; None if there is anything to judge."""
    if len(text) > MAX_TEXT:
        return None
    game = context.game or context.last_game or GAMES["boggle"]
    square = not game.size and read_plain_square(text, game.qu, context.shape if game.aim == "all" else None)
    if square and square.cols < MIN_TITLE_LETTERS:
        return PuzzleLayout({}, None, square, game)
    rows = text.rstrip("\r\n ").splitlines()
    if rows and _may_be_title(rows[0], len(rows), context):
        return None
    if square:
        return PuzzleLayout({}, None, square, game)
    size = parse_size(rows[0]) if len(rows) > 1 and text[0].isdigit() and not rows[0].isdigit() else None
    rows = rows[1:] if size else rows
    if not 0 < len(rows) <= MAX_SIDE or not (
        _are_plain_unseparated_rows(rows) or _are_plain_separated_rows(rows, size)
    ):
        return None
    return PuzzleLayout({}, None, *context.build_board([row.strip(" ") for row in rows], size))


def _may_be_title(top: str, rows: int, context: ReadContext) -> bool:
    """Whether `top`, the first of so many `rows`, is like enough to a word that it may be a title."""
    if not (top.isalpha() and title_likeness(KNOWN_WORD, rows, len(top))):
        return False
    return title_likeness(score_word(top, context.words), rows, len(top)) > 0


def _are_plain_unseparated_rows(rows: list[str]) -> bool:
    """Whether some lines are surely one board: runs of A to Z, of one length and case, in a usual shape."""
    letters = "".join(rows).replace("/", "") if len(rows) == 1 else "".join(rows)
    if not (letters.isascii() and letters.isalpha() and (letters.isupper() or letters.islower())):
        return False
    shape = len(rows), len(rows[0])
    usual = shape[0] <= shape[1] < MIN_SIDE * shape[0] or shape == GAMES["strands"].size
    return len(rows) == 1 or (usual and set(map(len, rows)) == {shape[1]})


def _are_plain_separated_rows(rows: list[str], size: Size | None) -> bool:
    """Whether some lines are surely one board of separated one-letter tiles, of the height in any `size`."""
    if not all(map(SEPARATED_ROW.fullmatch, rows)):
        return False
    return size[0] == len(rows) if size else len(split_tokens(rows[0])) < MIN_SIDE * len(rows)
