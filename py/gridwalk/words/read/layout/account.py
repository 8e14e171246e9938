"""From the best layout of a text and its close rivals to a `TextAccount`: what every line was taken for."""

from collections.abc import Iterable, Iterator, Sequence

from gridwalk.errors import PuzzleError
from gridwalk.text.skipped import SkippedLine
from gridwalk.words.model.answer import OtherReading
from gridwalk.words.model.board import MAX_SIDE
from gridwalk.words.read.grid import MAX_TEXT, MIN_SIDE
from gridwalk.words.read.layout.clues import FIRST_ROW_APART, FIRST_ROW_IS_TITLE, LAST_ROW_APART, STACKED
from gridwalk.words.read.layout.lines import TextLine, describe_lines
from gridwalk.words.read.layout.lists import dictionary_entries, played_words, word_search_list_text
from gridwalk.words.read.layout.search import PuzzleLayout, RankedLayouts, may_be_row, rank_layouts
from gridwalk.words.read.plain import (
    BoardInText,
    ReadContext,
    SeveralBoardsError,
    TextAccount,
    count_stacked_squares,
)

SEVERAL_BOARDS_NOTE = "This may be several boards, read as one. Give one at a time."


def account_for(
    text: str, context: ReadContext, keep: Sequence[int] = (), skip: Sequence[int] = ()
) -> TextAccount:
    """Read a text that may hold more than a board: find the board, any word list, and the lines to skip.

    The result also has the other readings to offer. `keep` and `skip` are the numbers, from 1, of lines that
    the user says are and are not part of the puzzle. Raises PuzzleError if the text holds no board, a faulty
    one or several.
    """
    ranked = rank_layouts(text, context, keep, skip)
    (best, *rivals), possible_rows = ranked.layouts, _skipped_possible_rows(ranked)
    role, lines = best.word_list.role, best.word_list.lines
    stacked = _count_stacked_boards(ranked, context, keep)

    def board_in(layout: PuzzleLayout) -> BoardInText:
        """The chosen board, with the game, the kind of list and the skipped lines that `layout` gives it."""
        titles = [line.text for line in layout.skipped]
        return BoardInText(ranked.board, layout.game, layout.word_list.role, titles)

    return TextAccount(
        board_in(best),
        [board_in(rival) for rival in rivals if rival.board == best.board],
        word_search_list_text(lines) if role == "search" else "",
        tuple(dictionary_entries(lines)) if role == "dictionary" else (),
        tuple(played_words(best.word_list)) if role == "round" else (),
        _skipped_lines(ranked, possible_rows, skip),
        [*_split_offers(ranked, stacked, skip), *_line_offers(ranked, possible_rows, keep, skip)],
        tuple(dict.fromkeys([*[SEVERAL_BOARDS_NOTE] * bool(stacked), *_rival_notes(ranked)])),
    )


def is_clearly_a_board(text: str) -> bool:
    """Whether a text that was given as a word list is a board instead, as its rows could be no words."""
    if len(text) > MAX_TEXT // 10 or text.count("\n") > 2 * MAX_SIDE:
        return False
    lines = describe_lines(text.splitlines(), frozenset(), None)
    rows = [
        line for line in lines if line.has_spaced_letters or (line.is_nonword_run and len(set(line.text)) > 2)
    ]
    if not rows or len(rows[0].numbers) > 1:
        return False
    try:
        board = rank_layouts(text, ReadContext()).board
    except PuzzleError:
        return False
    smallest = MIN_SIDE if rows[0].has_spaced_letters else MIN_SIDE + 1
    return min(board.rows, board.cols) >= smallest and (
        2 * len(rows) >= len(lines) or board.rows == board.cols == len(lines)
    )


def _skipped_possible_rows(ranked: RankedLayouts) -> list[TextLine]:
    """The lines that the best reading of a text skips, but that may be rows of its board after all.

    Each either fits the board, or is a row in another reading that came close.
    """
    best, *rivals = ranked.layouts
    if not best.block:
        return []
    elsewhere = {row.at for rival in rivals if rival.block for row in rival.block.rows}
    elsewhere -= {row.at for row in best.block.rows}
    return [
        line for line in best.skipped if line.at in elsewhere or may_be_row(line, best.block, ranked.lines)
    ]


def _skipped_lines(
    ranked: RankedLayouts, possible_rows: list[TextLine], skip: Sequence[int]
) -> tuple[SkippedLine, ...]:
    """The lines to show the user as skipped, in order: those that the best layout leaves out, and `skip`.

    `skip` has the numbers of the lines that the user left out. Lines among `possible_rows` are marked as
    such. Of a line that also holds a row of the board, only the rest is given.
    """
    best, sources = ranked.layouts[0], ranked.sources
    beside = best.block.beside if best.block else ()
    skipped = {
        number: SkippedLine(
            number, line.text if line in beside else sources[number - 1], line in possible_rows
        )
        for line in best.skipped
        for number in line.numbers
    }
    skipped |= {number: SkippedLine(number, sources[number - 1]) for number in skip if number <= len(sources)}
    return tuple(line for _, line in sorted(skipped.items()) if line.text.strip())


def _line_offers(
    ranked: RankedLayouts, possible_rows: list[TextLine], keep: Sequence[int], skip: Sequence[int]
) -> Iterator[OtherReading]:
    """Alternatives for the user to choose, such as "If line 3 is part of the board".

    Each has new values for `keep` or `skip`, the numbers of the lines that the user has put in or left out.
    They come from `possible_rows` (skipped lines that may be rows), an end row that may be a title or a
    listed word, the layouts that came close, and doubtful lines of a word search's list.
    """
    best, *rivals = ranked.layouts
    ours = _line_numbers(best.block.rows if best.block else [])

    def offer(kept: set[int], dropped: set[int], part: str = "board") -> OtherReading:
        """The alternative that adds the line numbers `kept` to the "board" or "list", and omits `dropped`."""
        said, choices = [], {}
        if kept:
            said.append(f"{_describe_lines(kept)} part of the {part}")
            choices["keep"] = sorted({*keep, *kept} - dropped)
        if dropped:
            said.append(f"{_describe_lines(dropped)} not part of the {part}")
            choices["skip"] = sorted({*skip, *dropped})
        return OtherReading(f"If {' and '.join(said)}", choices, part)

    yield from (offer(set(line.numbers), set()) for line in possible_rows)
    if best.block and (best.clues.get(FIRST_ROW_IS_TITLE) or best.clues.get(FIRST_ROW_APART)):
        yield offer(set(), _line_numbers(best.block.rows[:1]))
    if best.block and best.clues.get(LAST_ROW_APART):
        yield offer(set(), _line_numbers(best.block.rows[-1:]))
    for rival in rivals:
        theirs = _line_numbers(rival.block.rows) if rival.block else ours
        if theirs > ours or (rival.board and theirs != ours and (ours - theirs).isdisjoint(keep)):
            yield offer(theirs - ours, ours - theirs)
    if best.word_list.role == "search" and best.word_list.doubtful:
        doubtful = sorted(best.word_list.doubtful)
        yield from (offer(set(), _line_numbers(lines), "list") for lines in (doubtful, doubtful[:1]))


def _count_stacked_boards(ranked: RankedLayouts, context: ReadContext, keep: Sequence[int]) -> int:
    """How many square boards the best layout's one board may really be, or 0 if that is not in doubt.

    It is not for a word search, whose grid may have any shape, nor if the user has kept one of its lines.
    """
    best = ranked.layouts[0]
    if not (best.block and best.clues.get(STACKED)) or _line_numbers(best.block.rows).intersection(keep):
        return 0
    is_word_search = best.word_list.role == "search" or (context.game and context.game.aim == "listed")
    return 0 if is_word_search else count_stacked_squares(ranked.board)


def _split_offers(ranked: RankedLayouts, count: int, skip: Sequence[int]) -> Iterator[OtherReading]:
    """An alternative for each of the `count` boards that the best layout's may be, which skips the others.

    There are none unless each board has lines of its own. `skip` has the lines that the user has left out.
    """
    block = ranked.layouts[0].block
    if not (block and count) or len(block.rows) % count:
        return
    height = len(block.rows) // count
    for index in range(count):
        own = _line_numbers(block.rows[index * height : (index + 1) * height])
        others = _line_numbers(block.rows) - own
        reading = f"If there are {count} boards, and you want the one from line {min(own)}"
        yield OtherReading(reading, {"skip": sorted({*skip, *others})}, "board")


def _rival_notes(ranked: RankedLayouts) -> Iterator[str]:
    """Warnings for the user that the board's rows may be several boards, or a board of another size.

    There is one for each layout that came close to the best and reads the same rows in such a way. No choice
    of lines could select those, so they cannot be offered as alternatives.
    """
    best, *rivals = ranked.layouts
    for rival in rivals:
        if not (rival.block and best.block) or rival.block.rows != best.block.rows:
            continue
        if isinstance(rival.error, SeveralBoardsError):
            yield SEVERAL_BOARDS_NOTE
        elif rival.board and rival.board.cols != ranked.board.cols:
            size = f"{ranked.board.rows} {ranked.board.cols}"
            yield f"The size is a guess. To set it, put the rows and columns on a line above, as in {size}."


def _line_numbers(lines: Iterable[TextLine]) -> set[int]:
    """The numbers in the user's text of all the lines that these stand for."""
    return {number for line in lines for number in line.numbers}


def _describe_lines(numbers: set[int]) -> str:
    """Lines as a sentence's subject: "line 3 is", "lines 3 and 5 are", "4 lines from 3 to 9 are"."""
    if len(numbers) == 1:
        return f"line {min(numbers)} is"
    if len(numbers) == 2:
        return f"lines {min(numbers)} and {max(numbers)} are"
    return f"{len(numbers):,} lines from {min(numbers)} to {max(numbers)} are"
