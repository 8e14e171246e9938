"""Judging the layouts of a text: which lines are its board, and what each of the others is.

Blocks of lines are first weighed by their looks. Only the likeliest are read as boards, and only then are the
words round them looked for.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.judge import Clue, best_first, score
from gridwalk.text.abridged import ELLIPSIS, abridged_error
from gridwalk.text.captions import is_rule
from gridwalk.words.board import MAX_SIDE, Board
from gridwalk.words.games import GAMES, Game
from gridwalk.words.read import clues
from gridwalk.words.read.blocks import Block, block_of, is_spaced, proposals, whole_grids
from gridwalk.words.read.grid import board_of
from gridwalk.words.read.lines import KNOWN, SOUNDS_RIGHT, Line
from gridwalk.words.read.lists import Around, Listing, is_heading, listings
from gridwalk.words.read.rows import SMALLEST_SIDE
from gridwalk.words.tiles import HOLES, face_of, is_tile, split_run
from gridwalk.words.wordlist import WordList

DOUBT = 2.5  # a layout that trails the best by less is a rival
UNRIVALLED = 2  # a plain layout with less against it has no rival, as to drop a row costs far more
LIKELY_ROW = 0.4  # the fit, from which a skipped line may be a row
SHORT_LIST = 9  # lines, in which a heading or a change of case says much
BARE_LIST = "this is a list of words, with no board: give the board's letters, a row to a line, before it"
NO_LISTING = Listing("", [], {})


class BareListError(PuzzleError):
    """A text holds a list of words, and no board."""


class SeveralBoardsError(PuzzleError):
    """A text holds more than one board."""


class Request(NamedTuple):
    """What is known of a text before it is read."""

    game: Game | None = None  # a fact
    last_game: Game | None = None  # a hint
    shape: str | None = None
    typing: bool = False
    words: WordList | None = None

    def board_of(self, texts: list[str], size: tuple[int, int] | None = None) -> tuple[Board, Game]:
        """Some rows as a board, and the game that they were read for: the first in which they are whole."""
        games = (
            [self.game]
            if self.game
            else [self.last_game or GAMES["boggle"], GAMES["boggle"], GAMES["strands"]]
        )
        unfinished, errors = [], []
        for game in dict.fromkeys(games):
            try:
                board = board_of(texts, size, game, self.typing, self.shape if game.aim == "all" else None)
            except PuzzleError as error:
                errors += [error] * (not game.size or game is self.game)
                continue
            if board.complete:
                return board, game
            unfinished += [(board, game)] * (not game.size or game is games[0])
        if unfinished:
            return unfinished[0]
        raise errors[0]


class Layout(NamedTuple):
    """One account of every line. It has a board or an error once it is finished."""

    clues: dict[Clue, float]
    block: Block | None = None
    board: Board | None = None
    game: Game | None = None  # the one whose tiles the board has
    listing: Listing = NO_LISTING
    skipped: Sequence[Line] = ()
    error: PuzzleError | None = None


def judged_layouts(lines: list[Line], kept: set[int], request: Request) -> list[Layout]:
    """The best layout of some lines, and its rivals. `kept` has the places of those that must be used."""
    left_out = list(map(clues.grid_likeness, lines))
    blocks = proposals(lines, kept, request.words)
    plain = _draft(next(blocks), lines, left_out, kept, request.typing)
    if score(plain.clues) > -UNRIVALLED:
        layout = next(_finished(plain, lines, kept, request))
        if layout.board and score(layout.clues) > -UNRIVALLED:
            _refuse_ellipsis(layout, lines)
            return [layout]
    drafts = [plain, *(_draft(block, lines, left_out, kept, request.typing) for block in blocks)]
    refusals = [*_several_boards(lines, kept), *(() if kept else _bare_list(lines, request.typing))]

    def grow(layout: Layout) -> Iterable[Layout] | None:
        return None if layout.board or layout.error else _finished(layout, lines, kept, request)

    layouts = best_first(drafts + refusals, grow, DOUBT)
    _refuse_ellipsis(layouts[0], lines)
    return layouts


def may_be_row(line: Line, block: Block, lines: list[Line]) -> bool:
    """Whether a skipped line would do as a row of a block."""
    if len(block.rows) == 1:
        return line.cells
    if (line.cells or line.is_filler) and line.misfit(block.form.width) <= line.cells:
        return True
    for neighbour, apart in _neighbours(block, lines):
        if neighbour is line and not (apart and line.case != block.form.case):
            return clues.fit_of(line, block.form, apart) >= LIKELY_ROW
    return False


def _draft(block: Block, lines: list[Line], left_out: list[float], kept: set[int], typing: bool) -> Layout:
    """A block with what can be said of it before it is read."""
    seen = clues.row_clues(block, lines, _vouched_for(block, lines, kept, typing))
    used = sum([left_out[line.at] for line in [*block.rows, *block.heads]])
    seen[clues.GRID_LEFT] = sum(left_out) - used
    return Layout(seen | clues.block_clues(block, lines, typing), block)


def _vouched_for(block: Block, lines: list[Line], kept: set[int], typing: bool) -> set[int]:
    """The places of a block's rows whose looks say nothing against them.

    They fill a stated size; or they were kept, and fit; or one is the first few cells of a row being typed.
    """
    rows, width = block.rows, block.form.width
    places = {row.at for row in rows}
    if block.heads and block.size and sum([len(row.pieces) for row in rows]) == block.size[0] * block.size[1]:
        return places
    fitting = [row for row in rows if row.at in kept and not row.misfit(width)]
    vouched = {row.at for row in fitting if not row.word or places & {row.at - 1, row.at + 1}}
    last = rows[-1]
    if typing and last.at == len(lines) - 1 and (not last.apart or is_spaced(rows)) and last.width < width:
        vouched |= {last.at} if all(len(face_of(piece)) <= 2 for piece in last.pieces) else set()
    return vouched


def _finished(draft: Layout, lines: list[Line], kept: set[int], request: Request) -> Iterator[Layout]:
    """A block read as a board, with each account of the other lines."""
    assert draft.block
    block, board, error, game = draft.block, None, None, None
    try:
        board, game = request.board_of(block.texts, block.size)
    except PuzzleError as mistake:
        error = mistake
    seen = draft.clues | clues.board_clues(block, board, lines)
    used = {line.at for line in [*block.rows, *block.heads]}
    rest = [line for line in lines if line.at not in used and (line.at in kept or not is_rule(line.text))]
    first = block.rows[0].at
    below = [line for line in rest if line.at > first]
    around = Around(rest[: len(rest) - len(below)], [*block.beside, *below], kept - used)
    grid = board or _mended(block)
    options = (
        listings(around, grid, request.game, request.game or request.last_game)
        if grid and (rest or block.beside)
        else [NO_LISTING]
    )
    for listing in options:
        listed = set(map(id, listing.lines))
        skipped = [line for line in around.above + around.after if id(line) not in listed]
        left = _left_out(block, listing, skipped, lines, around.kept)
        yield Layout(seen | listing.clues | left, block, board, game, listing, skipped, error)


def _mended(block: Block) -> Board | None:
    """A board near to a block that has a mistake, on which to look for the words round it."""
    width = block.form.width
    if len(block.rows) < 2 or not 0 < width <= MAX_SIDE:
        return None
    rows = [row.pieces if row.cells else split_run("".join(row.pieces)) for row in block.rows]
    wrong = {cell for cell in set().union(*rows) if not is_tile(cell)}
    cells = [
        [HOLES[0] if cell in wrong else cell for cell in (row + [HOLES[0]] * width)[:width]] for row in rows
    ]
    with suppress(PuzzleError):
        return board_of(list(map(" ".join, cells)), (len(rows), width), GAMES["word-search"], False, None)
    return None


def _neighbours(block: Block, lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """The lines just above and below a block, and whether an empty line sets each apart."""
    first, last, spaced = block.rows[0], block.rows[-1], is_spaced(block.rows)
    if first.at and not block.heads:
        yield lines[first.at - 1], first.apart and not spaced
    if last.at + 1 < len(lines):
        yield lines[last.at + 1], lines[last.at + 1].apart and not spaced


def _left_out(
    block: Block, listing: Listing, skipped: list[Line], lines: list[Line], kept: set[int]
) -> dict[Clue, float]:
    """What speaks against leaving the other lines out of the board."""
    seen: dict[Clue, float] = {
        clues.SKIPPED: sum([len(line.numbers) for line in skipped]),
        clues.OVERRULED: sum([line.at in kept for line in skipped]),
    }
    for line, apart in (
        _neighbours(block, lines) if len(block.rows) > 1 or block.form.width < SMALLEST_SIDE**2 else ()
    ):
        share = 1.0 if line in skipped else 0 if line in listing.found and len(listing.found) > 1 else 0.4
        for clue, value in clues.neighbour_clues(line, block.form, apart).items():
            seen[clue] = seen.get(clue, 0) + value * (
                share if clue is not clues.FITS_AND_NO_WORD else share > 0
            )
        seen[clues.OVERRULED] += line.at in kept and clues.fit_of(line, block.form, apart) >= LIKELY_ROW
    return seen


def _several_boards(lines: list[Line], kept: set[int]) -> Iterator[Layout]:
    """The refusal of a text that may hold several boards."""
    grids = whole_grids(lines)
    inside = {line.at for grid in grids for line in grid}
    if not grids or inside & kept:
        return
    rest = [line for line in lines if line.at not in inside and not line.size]
    counted = lines[0].text == str(len(grids))
    wordy = max(sum(line.word for line in grid) / len(grid) for grid in grids) * (not counted)
    shapes = {(len(grid), grid[0].width) for grid in grids}
    seen = {
        clues.SEVERAL: not counted,
        clues.ROW_IS_WORD: sum(line.word for grid in grids for line in grid) * (not counted),
        clues.ONLY_WORDS: (wordy == KNOWN) / 2,
        clues.NOT_SQUARE: sum(
            clues.shape_clues(*shape)[clues.NOT_SQUARE] for shape in shapes if shape[0] > 1
        ),
        clues.SKIPPED: len(rest) * min(1, 0.3 + 2 * wordy),
        clues.GRID_LEFT: sum(map(clues.grid_likeness, rest)),
    }
    first, second = (grid[0].numbers[0] for grid in grids[:2])
    message = (
        f"there are {len(grids)} grids here, one from line {first} and the next from line {second}: "
        "give one whole grid at a time, with any bonus on its tile, as in T:2W"
    )
    yield Layout(seen, block_of([line for grid in grids for line in grid]), error=SeveralBoardsError(message))


def _bare_list(lines: list[Line], typing: bool) -> Iterator[Layout]:
    """The refusal of a text that may be only a list of words. A few being typed are taken for rows."""
    entries = [line for line in lines if not is_heading(line)] if len(lines) < SHORT_LIST else lines
    if sum(len(line.pieces) for line in entries if line.word) < (SHORT_LIST if typing else 2) or 2 * sum(
        line.word > 0 for line in entries
    ) <= len(entries):
        return
    seen = {
        clues.NO_BOARD: 1,
        clues.OTHER_CASE: len({line.case for line in entries if not line.parted}) > 1
        and len(entries) < SHORT_LIST,
        clues.SKIPPED: sum(max(0, 1 - line.word / SOUNDS_RIGHT) for line in entries),
        clues.GRID_LEFT: sum(map(clues.grid_likeness, lines)),
    }
    yield Layout(seen, error=BareListError(BARE_LIST))


def _refuse_ellipsis(layout: Layout, lines: list[Line]) -> None:
    """Refuse a block with an ellipsis in it or next to it, unless that is a row of three holes."""
    if not (block := layout.block):
        return
    first, last = block.rows[0].at, block.rows[-1].at
    holes = layout.board and layout.board.cols == len("...")
    for line in lines[max(0, first - 1) : last + 2]:
        dots = [piece for piece in line.pieces if piece[0] in ".…⋮" and re.fullmatch(ELLIPSIS, piece)]
        inside = first <= line.at <= last and line not in layout.skipped
        in_list = line in layout.listing.lines or any(line.at == each.at for each in block.beside)
        if dots and not in_list and (not (holes and dots[0] == "...") if inside else dots == line.pieces):
            raise abridged_error(line.numbers[0])
