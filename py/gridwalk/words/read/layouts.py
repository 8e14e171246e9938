"""Judging the layouts of a text: which lines are its board, and what each of the others is.

A layout is built in steps, each of which adds clues: the lines that its block leaves out, the looks of its
rows, the board that they make, and the words round it. The judge takes a step only for the likeliest so far.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import prod
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.judge import Clue, best_first, score
from gridwalk.text.captions import is_horizontal_rule
from gridwalk.text.literals import ELLIPSIS, abridged_error
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.games import GAMES, Game
from gridwalk.words.model.tiles import HOLES, face_of, is_tile, split_run
from gridwalk.words.read import clues
from gridwalk.words.read.blocks import Block, block_of, is_spaced, proposals, whole_grids
from gridwalk.words.read.grid import board_of
from gridwalk.words.read.lines import KNOWN, SOUNDS_RIGHT, Line
from gridwalk.words.read.lists import Around, Listing, is_heading, listings
from gridwalk.words.read.rows import SMALLEST_SIDE
from gridwalk.words.wordlists.wordlist import WordList

DOUBT = 2.5  # a layout that trails the best by less is a rival
UNRIVALLED = 2  # a layout of all the lines with less against it has no rival: dropping a row costs far more
LIKELY_ROW = 0.4  # the fit, from which a skipped line may be a row
UNFOUND_ENTRY = 0.4  # what a doubtful entry of a list counts for as a lost row, beside a skipped line
SHORT_LIST = 9  # lines, in which a heading or a change of case says much
BARE_LIST = "this is a list of words, with no board: give the board's letters, a row to a line, before it"
STRANDS_LETTERS = prod(GAMES["strands"].size or ())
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
        first = self.game or self.last_game or GAMES["boggle"]
        games = [first]
        if not self.game:
            games += [GAMES["boggle"]] if first is not GAMES["boggle"] else []
            if len(texts) == 1 and len(texts[0]) >= STRANDS_LETTERS:  # only Strands cuts that many into rows
                games.append(GAMES["strands"])
        unfinished, errors = [], []
        for game in games:
            try:
                board = board_of(texts, size, game, self.typing, self.shape if game.aim == "all" else None)
            except PuzzleError as error:
                if not game.size or game is self.game:
                    errors.append(error)
                continue
            if board.complete:
                return board, game
            if not game.size or game is first:
                unfinished.append((board, game))
        if unfinished:
            return unfinished[0]
        raise errors[0]


class Layout(NamedTuple):
    """What each line of a text is. It is finished once it has no next step, and has a board or an error."""

    clues: dict[Clue, float]
    block: Block | None = None
    board: Board | None = None
    game: Game | None = None  # the one whose tiles the board has
    listing: Listing = NO_LISTING
    skipped: Sequence[Line] = ()
    error: PuzzleError | None = None
    next_step: "Callable[[Layout], Iterable[Layout]] | None" = None


def judged_layouts(lines: list[Line], kept: set[int], request: Request) -> list[Layout]:
    """The best layout of some lines, and its rivals. `kept` has the places of those that must be used."""
    steps, blocks = _Steps(lines, kept, request), proposals(lines, kept, request.words)
    plain = steps.proposed(next(blocks))
    while plain.next_step and score(plain.clues) > -UNRIVALLED:
        (plain,) = plain.next_step(plain)  # it uses every line, so there is no list to choose
    if plain.board and score(plain.clues) > -UNRIVALLED:
        layouts = [plain]
    else:
        candidates = [plain, *map(steps.proposed, blocks), *steps.refusals()]
        layouts = best_first(candidates, lambda each: each.next_step(each) if each.next_step else None, DOUBT)
    _refuse_ellipsis(layouts[0], lines)
    return layouts


class _Steps:
    """The steps by which the layouts of one text are built."""

    def __init__(self, lines: list[Line], kept: set[int], request: Request) -> None:
        self.lines, self.kept, self.request = lines, kept, request
        self.likeness = list(map(clues.grid_likeness, lines))
        self.total_likeness = sum(self.likeness)

    def proposed(self, block: Block) -> Layout:
        """A block, weighed only by the lines like a grid's that it leaves out."""
        used = sum([self.likeness[line.at] for line in [*block.rows, *block.heads]])
        return Layout({clues.GRID_LEFT: self.total_likeness - used}, block, next_step=self.with_outline)

    def with_outline(self, layout: Layout) -> Iterator[Layout]:
        """A layout, weighed also by the shape of its block and by the line above that."""
        assert layout.block
        seen = layout.clues | clues.block_clues(layout.block, self.lines, self.request.typing)
        yield Layout(seen, layout.block, next_step=self.with_looks)

    def with_looks(self, layout: Layout) -> Iterator[Layout]:
        """A layout, weighed also by the looks of its rows."""
        block, lines, typing = layout.block, self.lines, self.request.typing
        assert block
        seen = layout.clues | clues.row_clues(block, lines, _vouched_for(block, lines, self.kept, typing))
        yield Layout(seen, block, next_step=self.with_board)

    def with_board(self, layout: Layout) -> Iterator[Layout]:
        """A layout with the board that its rows make, or with their mistake."""
        assert layout.block
        block, board, error, game = layout.block, None, None, None
        try:
            board, game = self.request.board_of(block.texts, block.size)
        except PuzzleError as mistake:
            error = mistake
        seen = layout.clues | clues.board_clues(block, board, self.lines)
        has_rest = block.beside or len(block.rows) + len(block.heads) < len(self.lines)
        yield Layout(seen, block, board, game, error=error, next_step=self.with_lists if has_rest else None)

    def with_lists(self, layout: Layout) -> Iterator[Layout]:
        """A layout finished in each way that the lines round its board can be taken."""
        block, lines, kept, request = layout.block, self.lines, self.kept, self.request
        assert block
        used = {line.at for line in [*block.rows, *block.heads]}
        rest = [
            line
            for line in lines
            if line.at not in used and (line.at in kept or not is_horizontal_rule(line.text))
        ]
        below = [line for line in rest if line.at > block.rows[0].at]
        around = Around(rest[: len(rest) - len(below)], [*block.beside, *below], kept - used)
        options: Iterable[Listing] = [NO_LISTING]
        if (rest or block.beside) and (grid := layout.board or _mended(block)):
            options = listings(around, grid, request.game, request.game or request.last_game)
        for listing in options:
            listed = set(map(id, listing.lines))
            skipped = [line for line in around.above + around.after if id(line) not in listed]
            seen = layout.clues | listing.clues | _left_out(block, listing, skipped, lines, around.kept)
            yield Layout(seen, block, layout.board, layout.game, listing, skipped, layout.error)

    def refusals(self) -> Iterator[Layout]:
        """The layouts in which the text has several boards, or none."""
        yield from _several_boards(self.lines, self.kept)
        if not self.kept:
            seen = {clues.NO_BOARD: 1, clues.GRID_LEFT: self.total_likeness}
            yield Layout(seen, next_step=partial(_bare_list, self.lines, self.request.typing))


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
    ends_the_text = last.at == len(lines) - 1 and (not last.apart or is_spaced(rows))
    is_being_typed = typing and ends_the_text and last.width < width
    if is_being_typed and all(len(face_of(cell)) <= 2 for cell in last.pieces):
        vouched.add(last.at)
    return vouched


def _mended(block: Block) -> Board | None:
    """A faulty block as a board, with holes for its bad cells, so that a list can be looked for on it."""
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
    if len(block.rows) == 1 and block.form.width >= SMALLEST_SIDE**2:
        return seen  # a whole board on one line can take no more rows
    for line, apart in _neighbours(block, lines):
        if line.at in kept and clues.fit_of(line, block.form, apart) >= LIKELY_ROW:
            seen[clues.OVERRULED] += 1
        if line in listing.found and len(listing.found) > 1:
            continue
        share = 1 if line in skipped else UNFOUND_ENTRY
        for clue, value in clues.neighbour_clues(line, block.form, apart).items():
            seen[clue] = seen.get(clue, 0) + (value if clue is clues.FITS_AND_NO_WORD else value * share)
    return seen


def _several_boards(lines: list[Line], kept: set[int]) -> Iterator[Layout]:
    """The refusal of a text that may hold several boards."""
    grids = whole_grids(lines)
    inside = {line.at for grid in grids for line in grid}
    if not grids or inside & kept:
        return
    rest = [line for line in lines if line.at not in inside and not line.size]
    counted = lines[0].text == str(len(grids)) or _are_numbered(grids, lines)
    # If the boards are counted or numbered, rows that spell words are no sign of a list.
    wordiness = [[0 if counted else line.word for line in grid] for grid in grids]
    wordy = max(sum(rows) / len(rows) for rows in wordiness)
    shapes = {(len(grid), grid[0].width) for grid in grids if len(grid) > 1}
    seen = {
        clues.SEVERAL: not counted,
        clues.ROW_IS_WORD: sum(map(sum, wordiness)),
        clues.ONLY_WORDS: 0.5 if wordy == KNOWN else 0,
        clues.NOT_SQUARE: sum(clues.shape_clues(*shape)[clues.NOT_SQUARE] for shape in shapes),
        clues.SKIPPED: sum(len(line.numbers) for line in rest) * min(1, 0.3 + 2 * wordy),
        clues.GRID_LEFT: sum(map(clues.grid_likeness, rest)),
    }
    first, second = (grid[0].numbers[0] for grid in grids[:2])
    message = (
        f"there are {len(grids)} grids here, one from line {first} and the next from line {second}: "
        "give one whole grid at a time, with any bonus on its tile, as in T:2W"
    )
    yield Layout(seen, block_of([line for grid in grids for line in grid]), error=SeveralBoardsError(message))


def _are_numbered(grids: list[list[Line]], lines: list[Line]) -> bool:
    """Whether grids stand under titles that differ only in a number, such as "Board 1" and "Board 2"."""
    titles = [lines[grid[0].at - 1].text if grid[0].at else "" for grid in grids]
    return len(set(titles)) == len(grids) and len({re.sub(r"\d+", "0", title) for title in titles}) == 1


def _bare_list(lines: list[Line], typing: bool, layout: Layout) -> Iterator[Layout]:
    """The refusal of a text that may be only a list of words. A few being typed are taken for rows."""
    entries = [line for line in lines if not is_heading(line)] if len(lines) < SHORT_LIST else lines
    wordy = [line for line in entries if line.word]
    fewest_words = SHORT_LIST if typing else 2
    if sum(len(line.pieces) for line in wordy) < fewest_words or 2 * len(wordy) <= len(entries):
        return
    cases = {line.case for line in entries if not line.parted}
    seen = {
        clues.OTHER_CASE: len(cases) > 1 and len(entries) < SHORT_LIST,
        clues.SKIPPED: sum(max(0, 1 - line.word / SOUNDS_RIGHT) for line in entries),
    }
    yield Layout(layout.clues | seen, error=BareListError(BARE_LIST))


def _refuse_ellipsis(layout: Layout, lines: list[Line]) -> None:
    """Refuse a block with an ellipsis in it or next to it, unless that is a row of three holes."""
    if not (block := layout.block):
        return
    first, last = block.rows[0].at, block.rows[-1].at
    holes = layout.board and layout.board.cols == len("...")
    for line in lines[max(0, first - 1) : last + 2]:
        if line.text.replace(" ", "").isalpha():
            continue
        dots = [piece for piece in line.pieces if piece[0] in ".…⋮" and re.fullmatch(ELLIPSIS, piece)]
        inside = first <= line.at <= last and line not in layout.skipped
        in_list = line in layout.listing.lines or any(line.at == each.at for each in block.beside)
        if dots and not in_list and (not (holes and dots[0] == "...") if inside else dots == line.pieces):
            raise abridged_error(line.numbers[0])
