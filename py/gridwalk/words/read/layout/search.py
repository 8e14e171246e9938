"""Choosing a text's layout (which lines are the board, a list, or skipped) by best-first branch and bound.

A layout is completed in steps, each of which adds clues against it: the lines that its block leaves out, the
block's outline, its rows, the board that they make, and the words round it. Only the likeliest layout so far
takes its next step. Refusals (a faulty board, several boards, a bare list) compete as layouts too.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.judge import Clue, best_first, score
from gridwalk.text.captions import is_horizontal_rule
from gridwalk.text.literals import ELLIPSIS, abridged_error, refuse_abridged
from gridwalk.text.skipped import validate_line_numbers
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.games import GAMES, Game
from gridwalk.words.model.tiles import BARE_VALUE, HOLES, bad_tile_message, face_of, is_tile, split_run
from gridwalk.words.read.grid import MIN_SIDE, build_board
from gridwalk.words.read.layout import clues
from gridwalk.words.read.layout.blocks import RowBlock, find_separate_boards, is_double_spaced, make_block
from gridwalk.words.read.layout.lines import TextLine, describe_lines
from gridwalk.words.read.layout.list_extent import ListCandidate, OtherLines, is_heading
from gridwalk.words.read.layout.lists import propose_lists
from gridwalk.words.read.layout.row_proposals import propose_blocks
from gridwalk.words.read.plain import (
    BareListError,
    ReadContext,
    SeveralBoardsError,
    read_plain_board,
)
from gridwalk.words.read.word_score import KNOWN_WORD, LIKELY_WORD

MIN_SURE_LEAD = 2.5  # in log-odds; a layout that trails the best by less is its rival
MAX_UNRIVALLED_PENALTY = 2  # a board of all the lines whose clues cost less is taken without trying others
MIN_ROW_FIT = 0.4  # the `row_fit` from which a skipped line may be a row
# The share of its penalty that a row-like line keeps if it is taken for a listed word.
CUT_ROW_FIT = 0.5  # how well a line would do as a row if only a part of it fits, as a title's first word may
UNFOUND_ENTRY_SHARE = 0.4
SHORT_LIST_LINES = 9  # in a list of fewer lines, a heading or a change of case is strong evidence
BARE_LIST_MESSAGE = (
    "this is a list of words, with no board: give the board's letters, a row to a line, before it"
)
NO_LIST = ListCandidate("", [], {})


class PuzzleLayout(NamedTuple):
    """A guess at which lines of a text are the board, a word list, or skipped, with the clues against it.

    While it is partial, `refine` takes it and gives its more complete forms. Once it is finished, `refine` is
    None, and it has either a board or the error with which to refuse the text.
    """

    clues: dict[Clue, float]
    block: RowBlock | None = None
    board: Board | None = None
    game: Game | None = None  # the one whose tiles the board has
    word_list: ListCandidate = NO_LIST
    skipped: Sequence[TextLine] = ()
    error: PuzzleError | None = None
    refine: "Callable[[PuzzleLayout], Iterable[PuzzleLayout]] | None" = None


def best_layouts(lines: list[TextLine], kept: set[int], context: ReadContext) -> list[PuzzleLayout]:
    """The likeliest way to divide a text's lines into board, list and skipped lines, then any close rivals.

    A rival's score is within MIN_SURE_LEAD of the best. Any of them may hold an error in place of a board.
    `kept` has the indices in `lines` of those that the user says are part of the puzzle. Raises PuzzleError
    if an ellipsis shows that the best one's board was abridged.
    """
    builder, blocks = _LayoutBuilder(lines, kept, context), propose_blocks(lines, kept, context.words)
    plain = builder.start(next(blocks))
    while plain.refine and score(plain.clues) > -MAX_UNRIVALLED_PENALTY:
        (plain,) = plain.refine(plain)  # it uses every line, so there is no list to choose
    if plain.board and score(plain.clues) > -MAX_UNRIVALLED_PENALTY:
        layouts = [plain]
    else:
        candidates = [plain, *map(builder.start, blocks), *builder.refusals()]
        layouts = best_first(
            candidates, lambda each: each.refine(each) if each.refine else None, MIN_SURE_LEAD
        )
    _refuse_ellipsis(layouts[0], lines)
    return layouts


class _LayoutBuilder:
    """The steps that complete the layouts of one text. Each is a layout's `refine`, and names the next.

    A layout is a guess at which of `lines` are the board, a word list, or skipped. `kept` has the indices of
    the lines that the user says are part of the puzzle.
    """

    def __init__(self, lines: list[TextLine], kept: set[int], context: ReadContext) -> None:
        self.lines, self.kept, self.context = lines, kept, context
        self.likeness = list(map(clues.grid_likeness, lines))
        self.total_likeness = sum(self.likeness)

    def start(self, block: RowBlock) -> PuzzleLayout:
        """The partial layout that takes a block's lines for the board, before any step has examined them.

        Its only clue is GRID_LINE_LEFT_OUT, for the lines outside the block that look like a grid's rows.
        """
        used = sum([self.likeness[line.at] for line in [*block.rows, *block.headers]])
        return PuzzleLayout(
            {clues.GRID_LINE_LEFT_OUT: self.total_likeness - used}, block, refine=self.add_outline_clues
        )

    def add_outline_clues(self, layout: PuzzleLayout) -> Iterator[PuzzleLayout]:
        """Yield the layout once, with the clues added that its rows' shape and the line above them give."""
        assert layout.block
        values = layout.clues | clues.outline_clues(layout.block, self.lines, self.context.typing)
        yield PuzzleLayout(values, layout.block, refine=self.add_row_clues)

    def add_row_clues(self, layout: PuzzleLayout) -> Iterator[PuzzleLayout]:
        """Yield the layout once, with the clues added that its rows are really words, titles or the like."""
        block, lines, typing = layout.block, self.lines, self.context.typing
        assert block
        trusted = _trusted_rows(block, lines, self.kept, typing)
        values = layout.clues | clues.row_clues(block, lines, trusted, self.context.words)
        yield PuzzleLayout(values, block, refine=self.add_board)

    def add_board(self, layout: PuzzleLayout) -> Iterator[PuzzleLayout]:
        """Parse a layout's rows, and yield it once with their board or their error, and the clues from that.

        The layout is then finished, unless the text has more in it, which `add_lists` must account for.
        """
        assert layout.block
        block, board, error, game = layout.block, None, None, None
        try:
            board, game = self.context.build_board(block.texts, block.size)
        except PuzzleError as mistake:
            error = mistake
        values = layout.clues | clues.board_clues(block, board, self.lines)
        has_rest = block.beside or len(block.rows) + len(block.headers) < len(self.lines)
        yield PuzzleLayout(
            values, block, board, game, error=error, refine=self.add_lists if has_rest else None
        )

    def add_lists(self, layout: PuzzleLayout) -> Iterator[PuzzleLayout]:
        """Finish a layout by deciding what the lines outside its board are.

        It yields a layout for each kind of word list that they may hold, and one with no list. In each, the
        remaining lines are skipped, and count against it.
        """
        block, lines, kept, context = layout.block, self.lines, self.kept, self.context
        assert block
        used = {line.at for line in [*block.rows, *block.headers]}
        rest = [
            line
            for line in lines
            if line.at not in used and (line.at in kept or not is_horizontal_rule(line.text))
        ]
        below = [line for line in rest if line.at > block.rows[0].at]
        other_lines = OtherLines(rest[: len(rest) - len(below)], [*block.beside, *below], kept - used)
        options: Iterable[ListCandidate] = [NO_LIST]
        if (rest or block.beside) and (grid := layout.board or _repair_board(block)):
            options = propose_lists(other_lines, grid, context.game, context.game or context.last_game)
        for candidate in options:
            listed = set(map(id, candidate.lines))
            skipped = [line for line in other_lines.above + other_lines.after if id(line) not in listed]
            values = (
                layout.clues
                | candidate.clues
                | _left_out_clues(block, candidate, skipped, lines, other_lines.kept)
            )
            if candidate.role == "search" and layout.game and layout.game.size and len(block.rows) == 1:
                values[clues.GUESSED_SIZE] = 1  # the rows were cut to the size of another game
            yield PuzzleLayout(values, block, layout.board, layout.game, candidate, skipped, layout.error)

    def refusals(self) -> Iterator[PuzzleLayout]:
        """The layouts that refuse the text, as holding several boards or only a word list.

        They compete with the others by score. The second is left out if the user has kept any line.
        """
        yield from _several_boards_layout(self.lines, self.kept)
        if not self.kept:
            values = {clues.NO_BOARD: 1, clues.GRID_LINE_LEFT_OUT: self.total_likeness}
            yield PuzzleLayout(values, refine=partial(_bare_list_layout, self.lines, self.context.typing))


def may_be_row(line: TextLine, block: RowBlock, lines: list[TextLine]) -> bool:
    """Whether a skipped line would do as one more row of a block.

    It must be letters of about the rows' width, or else stand next to the block among the text's `lines` and
    fit it well. Beside a block of one row, any line of spaced letters will do.
    """
    if len(block.rows) == 1:
        return line.has_spaced_letters
    if (line.has_spaced_letters or line.is_nonword_run) and line.width_error(
        block.row_format.width
    ) <= line.has_spaced_letters:
        return True
    for neighbour, set_apart in _neighbours(block, lines):
        if neighbour is line and not (set_apart and line.case != block.row_format.case):
            return clues.row_fit(line, block.row_format, set_apart) >= MIN_ROW_FIT
    return False


def _trusted_rows(block: RowBlock, lines: list[TextLine], kept: set[int], typing: bool) -> set[int]:
    """The indices in `lines` of those of a block's rows that are to be taken for rows, however they look.

    All are, if their cells exactly fill a stated size. Otherwise a row is if it has the right width and the
    user said that it is part of the puzzle (its index is in `kept`), unless it is a word that touches no
    other row. While `typing`, so is a short last row at the end of the text.
    """
    rows, width = block.rows, block.row_format.width
    places = {row.at for row in rows}
    if (
        block.headers
        and block.size
        and sum([len(row.tokens) for row in rows]) == block.size[0] * block.size[1]
    ):
        return places
    fitting = [row for row in rows if row.at in kept and not row.width_error(width)]
    trusted = {row.at for row in fitting if not row.word_score or places & {row.at - 1, row.at + 1}}
    last = rows[-1]
    ends_the_text = last.at == len(lines) - 1 and (not last.follows_blank or is_double_spaced(rows))
    is_being_typed = typing and ends_the_text and last.width < width
    if is_being_typed and all(len(face_of(cell)) <= 2 for cell in last.tokens):
        trusted.add(last.at)
    return trusted


def _repair_board(block: RowBlock) -> Board | None:
    """A rough board from rows that are faulty, so that the text's other words can still be looked for on it.

    Invalid and missing cells become holes, and rows that are too long are cut. It is None for a single row,
    or if even that makes no board.
    """
    width = block.row_format.width
    if len(block.rows) < 2 or not 0 < width <= MAX_SIDE:
        return None
    rows = [row.tokens if row.has_spaced_letters else split_run("".join(row.tokens)) for row in block.rows]
    wrong = {cell for cell in set().union(*rows) if not is_tile(cell)}
    cells = [
        [HOLES[0] if cell in wrong else cell for cell in (row + [HOLES[0]] * width)[:width]] for row in rows
    ]
    with suppress(PuzzleError):
        return build_board(list(map(" ".join, cells)), (len(rows), width), GAMES["word-search"], False, None)
    return None


def _neighbours(block: RowBlock, lines: list[TextLine]) -> Iterator[tuple[TextLine, bool]]:
    """The lines just above and below a block, each with whether an empty line sets it apart."""
    first, last, spaced = block.rows[0], block.rows[-1], is_double_spaced(block.rows)
    if first.at and not block.headers:
        yield lines[first.at - 1], first.follows_blank and not spaced
    if last.at + 1 < len(lines):
        yield lines[last.at + 1], lines[last.at + 1].follows_blank and not spaced


def _left_out_clues(
    block: RowBlock, candidate: ListCandidate, skipped: list[TextLine], lines: list[TextLine], kept: set[int]
) -> dict[Clue, float]:
    """The evidence against leaving lines out of the board `block`, as the value of each clue.

    Each of the `skipped` lines counts. So does a line next to the block, among the text's `lines`, that would
    fit as a row; but less or not at all if it is in the word list `candidate`. `kept` has the indices of
    lines that the user says are part of the puzzle, and going against that counts as OVERRULED.
    """
    values: dict[Clue, float] = {
        clues.SKIPPED: sum([len(line.numbers) for line in skipped]),
        clues.OVERRULED: sum([line.at in kept for line in skipped]),
    }
    if len(block.rows) == 1 and block.row_format.width >= MIN_SIDE**2:
        return values  # a whole board on one line can take no more rows
    for line, set_apart in _neighbours(block, lines):
        if line.at in kept and clues.row_fit(line, block.row_format, set_apart) >= MIN_ROW_FIT:
            values[clues.OVERRULED] += 1
        if line in candidate.found and len(candidate.found) > 1:
            continue
        share = 1 if line in skipped else UNFOUND_ENTRY_SHARE
        if block.beside and not set_apart and _has_run_beside_words(line, block.row_format.width):
            values[clues.NEIGHBOUR_FITS] = values.get(clues.NEIGHBOUR_FITS, 0) + share * CUT_ROW_FIT
        for clue, value in clues.neighbour_clues(line, block.row_format, set_apart).items():
            values[clue] = values.get(clue, 0) + (
                value if clue is clues.NEIGHBOUR_IS_NO_WORD else value * share
            )
    return values


def _has_run_beside_words(line: TextLine, width: int) -> bool:
    """Whether a line has several tokens, of which the first or the last is a run of `width` letters."""
    ends = line.tokens[0], line.tokens[-1]
    return len(line.tokens) > 1 and any(token.isalpha() and len(token) == width for token in ends)


def _several_boards_layout(lines: list[TextLine], kept: set[int]) -> Iterator[PuzzleLayout]:
    """Yield the scored layout that refuses a text because it holds several boards, if it seems to.

    It yields nothing if there are not two boards written alike, or if one of them has a line that the user
    says is part of the puzzle. `kept` has the indices of such lines.
    """
    grids = find_separate_boards(lines)
    inside = {line.at for grid in grids for line in grid}
    if not grids or inside & kept:
        return
    rest = [line for line in lines if line.at not in inside and not line.size]
    counted = lines[0].text == str(len(grids)) or _are_numbered(grids, lines)
    # If the boards are counted or numbered, rows that spell words are no sign of a list.
    wordiness = [[0 if counted else line.word_score for line in grid] for grid in grids]
    wordy = max(sum(rows) / len(rows) for rows in wordiness)
    shapes = {(len(grid), grid[0].width) for grid in grids if len(grid) > 1}
    values = {
        clues.SEVERAL: not counted,
        clues.ROW_IS_WORD: sum(map(sum, wordiness)),
        clues.ONLY_WORDS: 0.5 if wordy == KNOWN_WORD else 0,
        clues.NOT_SQUARE: sum(clues.shape_clues(*shape)[clues.NOT_SQUARE] for shape in shapes),
        clues.SKIPPED: sum(len(line.numbers) for line in rest) * min(1, 0.3 + 2 * wordy),
        clues.GRID_LINE_LEFT_OUT: sum(map(clues.grid_likeness, rest)),
    }
    first, second = (grid[0].numbers[0] for grid in grids[:2])
    message = (
        f"there are {len(grids)} grids here, one from line {first} and the next from line {second}: "
        "give one whole grid at a time, with any bonus on its tile, as in T:2W"
    )
    yield PuzzleLayout(
        values, make_block([line for grid in grids for line in grid]), error=SeveralBoardsError(message)
    )


def _are_numbered(grids: list[list[TextLine]], lines: list[TextLine]) -> bool:
    """Whether grids stand under titles that differ only in a number, such as "Board 1" and "Board 2"."""
    titles = [lines[grid[0].at - 1].text if grid[0].at else "" for grid in grids]
    return len(set(titles)) == len(grids) and len({re.sub(r"\d+", "0", title) for title in titles}) == 1


def _bare_list_layout(lines: list[TextLine], typing: bool, layout: PuzzleLayout) -> Iterator[PuzzleLayout]:
    """Finish `layout` as the one that refuses a text because it is a word list with no board, and yield it.

    It yields nothing unless most of the lines are like words, and there are at least two words. While
    `typing` it takes SHORT_LIST_LINES words, as a board's first rows may be words by chance.
    """
    entries = [line for line in lines if not is_heading(line)] if len(lines) < SHORT_LIST_LINES else lines
    wordy = [line for line in entries if line.word_score]
    fewest_words = SHORT_LIST_LINES if typing else 2
    if sum(len(line.tokens) for line in wordy) < fewest_words or 2 * len(wordy) <= len(entries):
        return
    cases = {line.case for line in entries if not line.separated}
    values = {
        clues.OTHER_CASE: len(cases) > 1 and len(entries) < SHORT_LIST_LINES,
        clues.SKIPPED: sum(max(0, 1 - line.word_score / LIKELY_WORD) for line in entries),
    }
    yield PuzzleLayout(layout.clues | values, error=BareListError(BARE_LIST_MESSAGE))


def _refuse_ellipsis(layout: PuzzleLayout, lines: list[TextLine]) -> None:
    """Raise PuzzleError if an ellipsis in or next to a layout's rows shows that cells were left out.

    In a board three wide, a row of "..." is three holes.
    """
    if not (block := layout.block):
        return
    first, last = block.rows[0].at, block.rows[-1].at
    holes = layout.board and layout.board.cols == len("...")
    for line in lines[max(0, first - 1) : last + 2]:
        if line.text.replace(" ", "").isalpha():
            continue
        dots = [token for token in line.tokens if token[0] in ".…⋮" and re.fullmatch(ELLIPSIS, token)]
        inside = first <= line.at <= last and line not in layout.skipped
        in_list = line in layout.word_list.lines or any(line.at == each.at for each in block.beside)
        if dots and not in_list and (not (holes and dots[0] == "...") if inside else dots == line.tokens):
            raise abridged_error(line.numbers[0])


VALUED_ROW = rf"(?:{BARE_VALUE}[ ,\t]*+){{2,}}+"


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


def rank_layouts(
    text: str, context: ReadContext, keep: Iterable[int] = (), skip: Iterable[int] = ()
) -> RankedLayouts:
    """The likeliest ways to divide a text into a board, a word list and skipped lines.

    `keep` and `skip` are the numbers, from 1, of lines that the user says are and are not part of the puzzle.
    Raises PuzzleError if the likeliest reading is a faulty board, several boards or none.
    """
    if not (keep or skip) and (plain := read_plain_board(text, context)):
        return RankedLayouts([PuzzleLayout({}, None, plain.board, plain.game)], [], [])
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
