"""From a text to the letter puzzle in it: its game, board and word list, and what is skipped or in doubt.

The board and the list are those of the best layout. Its close rivals, and the other likely games, become
readings that are offered to the user.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.text.skipped import SkippedLine
from gridwalk.words.model.answer import OtherReading
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.games import GAMES, MAX_TILED_SIDE, game_named
from gridwalk.words.model.tiles import HOLES, face_of
from gridwalk.words.read import RankedLayouts, plain_layout, rank_layouts
from gridwalk.words.read.clues import FIRST_ROW_IS_TITLE
from gridwalk.words.read.game import rank_games
from gridwalk.words.read.grid import MAX_TEXT, MIN_SIDE, with_q_rule
from gridwalk.words.read.layouts import PuzzleLayout, ReadContext, SeveralBoardsError, may_be_row
from gridwalk.words.read.lines import TextLine, describe_lines
from gridwalk.words.read.list_extent import MIN_FOUND_WORDS
from gridwalk.words.read.lists import dictionary_entries, played_words, word_search_list_text
from gridwalk.words.wordlists.wordlist import WordList

KNOWN_HOLES = (*HOLES, "!")  # Squaredle draws a hole as "!"
MAX_OFFERS = 5  # other readings
MAX_NAMED_SYMBOLS = 5  # in a note
AIMS_BY_LIST_ROLE = {"": ("all", "listed", "cover"), "round": ("all",), "dictionary": ("all",)}


class WordsReading(NamedTuple):
    """A letter puzzle as it was read from a text, with the lines skipped and the other readings on offer."""

    game: str  # a key of GAMES
    board: Board
    listed: str = ""  # the text of a word search's list
    dictionary: tuple[str, ...] = ()  # entries that came with the board, to use in place of any word list
    played: tuple[str, ...] = ()  # a round's words that came with the board
    skipped: tuple[SkippedLine, ...] = ()
    sure: bool = True
    others: tuple[OtherReading, ...] = ()
    notes: tuple[str, ...] = ()  # sentences on how it was read


def read_puzzle(
    text: str,
    *,
    game: str | None = None,
    last_game: str | None = None,
    words: WordList | None = None,
    shape: str | None = None,
    typing: bool = False,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> WordsReading:
    """The likeliest reading of a text as a letter puzzle. Raises PuzzleError if it holds no one board.

    `game` is played if given, while `last_game` is only a clue. `words` helps to tell words from rows.
    `shape` is a key of SHAPES, for a single row to fill. While `typing`, a board may stop short. `keep` and
    `skip` are the numbers of lines that are and are not part of the puzzle.
    """
    keep, skip = tuple(keep), tuple(skip)
    given, last = None if game is None else game_named(game), game_named(last_game) if last_game else None
    context = ReadContext(given, last, shape, typing, words)
    if not (keep or skip) and (search := _read_plain_word_search(text, context)):
        return search
    ranked = rank_layouts(text, context, keep, skip)
    best, board = ranked.layouts[0], ranked.board
    is_only_letters = not ranked.sources and "".join(board.cells).isalpha()
    if is_only_letters and not last_game and (game or max(board.rows, board.cols) <= MAX_TILED_SIDE):
        return WordsReading(game or "boggle", board)
    (name, *other_games), sure = ([game], True) if game else _rank_games_for(best, last_game)
    if not best.game or best.game.qu != GAMES[name].qu:
        board = with_q_rule(board, GAMES[name].qu)
    offers = list(map(_game_offer, other_games))
    notes = _unknown_symbol_notes(board)
    if not ranked.sources:
        return WordsReading(name, board, sure=sure and not notes, others=tuple(offers), notes=notes)
    rows = _skipped_possible_rows(ranked)
    doubts = [
        *_line_offers(ranked, rows, keep, skip),
        *(() if game else _list_role_offers(ranked, last_game)),
    ]
    notes += tuple(dict.fromkeys(_rival_notes(ranked)))
    role, lines = best.word_list.role, best.word_list.lines
    return WordsReading(
        name,
        board,
        word_search_list_text(lines) if role == "search" else "",
        tuple(dictionary_entries(lines)) if role == "dictionary" else (),
        tuple(played_words(best.word_list)) if role == "round" else (),
        _skipped_lines(ranked, rows, skip),
        sure and not (doubts or notes),
        tuple({other.reading: other for other in doubts + offers}.values())[:MAX_OFFERS],
        notes,
    )


def _read_plain_word_search(text: str, context: ReadContext) -> WordsReading | None:
    """A fast path for plain rows, an empty line and one word to a line; None for any other text.

    The first few words and the last must lie in the grid.
    """
    grid, _, listed = text.partition("\n\n") if isinstance(text, str) else ("", "", "")
    if not listed or (context.game and context.game.aim != "listed"):
        return None
    entries = listed.rstrip().split("\n")
    if len(entries) < MIN_FOUND_WORDS or not all(map(str.isalpha, entries)) or "\n" not in grid:
        return None
    as_search = ReadContext(GAMES["word-search"], words=context.words)
    with suppress(PuzzleError):
        if (layout := plain_layout(grid, as_search)) and (board := layout.board):
            finder = lazy.entry_finder.EntryFinder(board)
            if all(map(finder.find, [*entries[:MIN_FOUND_WORDS], entries[-1]])):
                return WordsReading("word-search", board, listed.rstrip())
    return None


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
        board = read_puzzle(text).board
    except PuzzleError:
        return False
    smallest = MIN_SIDE if rows[0].has_spaced_letters else MIN_SIDE + 1
    return min(board.rows, board.cols) >= smallest and (
        2 * len(rows) >= len(lines) or board.rows == board.cols == len(lines)
    )


def _rank_games_for(layout: PuzzleLayout, last_game: str | None) -> tuple[list[str], bool]:
    """The names of a layout's likeliest game and of any others to offer; and whether the first is sure."""
    assert layout.board
    role = layout.word_list.role
    if role == "search":
        return ["word-search"], True
    if layout.game is GAMES["strands"] and last_game != "strands" and not role:
        return ["strands"], True  # no other game could make rows of its letters
    if last_game and layout.game is not GAMES[last_game]:
        last_game = None  # its letters made no board in that game
    titles = [line.text for line in layout.skipped]
    return rank_games(layout.board, last_game, titles, AIMS_BY_LIST_ROLE[role], role == "dictionary")


def _unknown_symbol_notes(board: Board) -> tuple[str, ...]:
    """A sentence that names the unusual symbols that were read as holes; nothing if there are none."""
    if "".join(board.cells).isalpha():
        return ()
    holes = {face_of(cell) for cell, tile in zip(board.cells, board.tiles, strict=True) if tile.hole}
    if not (symbols := sorted(holes.difference(KNOWN_HOLES))):
        return ()
    named = ", ".join(f"“{symbol}”" for symbol in symbols[:MAX_NAMED_SYMBOLS])
    if len(symbols) > MAX_NAMED_SYMBOLS:
        named += ", …"
    return (f"Read as a hole, being no letter: {named}. Write ? for any letter, or . for a hole.",)


def _skipped_possible_rows(ranked: RankedLayouts) -> list[TextLine]:
    """The lines that the best layout skips, but that fit its board or are rows in a rival layout."""
    best, *rivals = ranked.layouts
    if not best.block:
        return []
    elsewhere = {row.at for rival in rivals if rival.block for row in rival.block.rows}
    elsewhere -= {row.at for row in best.block.rows}
    return [
        line for line in best.skipped if line.at in elsewhere or may_be_row(line, best.block, ranked.lines)
    ]


def _skipped_lines(
    ranked: RankedLayouts, rows: list[TextLine], skip: Sequence[int]
) -> tuple[SkippedLine, ...]:
    """The lines that the reader left out, and those in `skip`. `rows` are marked as possible rows.

    Of a line that also holds a row of the board, only the rest is given.
    """
    best, sources = ranked.layouts[0], ranked.sources
    beside = best.block.beside if best.block else ()
    skipped = {
        number: SkippedLine(number, line.text if line in beside else sources[number - 1], line in rows)
        for line in best.skipped
        for number in line.numbers
    }
    skipped |= {number: SkippedLine(number, sources[number - 1]) for number in skip if number <= len(sources)}
    return tuple(line for _, line in sorted(skipped.items()) if line.text.strip())


def _line_offers(
    ranked: RankedLayouts, rows: list[TextLine], keep: Sequence[int], skip: Sequence[int]
) -> Iterator[OtherReading]:
    """The other readings that keep or skip some lines, and so change the board or a word search's list.

    `rows` are the skipped lines that may be rows. `keep` and `skip` are what the user has chosen already.
    """
    best, *rivals = ranked.layouts
    ours = _line_numbers(best.block.rows if best.block else [])

    def offer(kept: set[int], dropped: set[int], part: str = "board") -> OtherReading:
        said, choices = [], {}
        if kept:
            said.append(f"{_describe_lines(kept)} part of the {part}")
            choices["keep"] = sorted({*keep, *kept} - dropped)
        if dropped:
            said.append(f"{_describe_lines(dropped)} not part of the {part}")
            choices["skip"] = sorted({*skip, *dropped})
        return OtherReading(f"If {' and '.join(said)}", choices, part)

    yield from (offer(set(line.numbers), set()) for line in rows)
    if best.block and best.clues.get(FIRST_ROW_IS_TITLE):
        yield offer(set(), _line_numbers(best.block.rows[:1]))
    for rival in rivals:
        theirs = _line_numbers(rival.block.rows) if rival.block else ours
        if theirs > ours or (rival.board and theirs != ours and (ours - theirs).isdisjoint(keep)):
            yield offer(theirs - ours, ours - theirs)
    if best.word_list.role == "search" and best.word_list.doubtful:
        doubtful = sorted(best.word_list.doubtful)
        yield from (offer(set(), _line_numbers(lines), "list") for lines in (doubtful, doubtful[:1]))


def _list_role_offers(ranked: RankedLayouts, last_game: str | None) -> list[OtherReading]:
    """Offers of the games of rival layouts with the same board, but another role for its word list."""
    best, *rivals = ranked.layouts
    alike = [rival for rival in rivals if rival.board == best.board]
    names = [_rank_games_for(layout, last_game)[0][0] for layout in (best, *alike)] if alike else []
    return [_game_offer(name) for name in names if name != names[0]]


def _game_offer(name: str) -> OtherReading:
    """The offer to read a text as the game that a key of GAMES names."""
    return OtherReading(f"If the game is {GAMES[name].title}", {"game": name})


def _rival_notes(ranked: RankedLayouts) -> Iterator[str]:
    """Sentences on rivals that no choice of lines can give: the same rows as several boards, or resized."""
    best, *rivals = ranked.layouts
    for rival in rivals:
        if not (rival.block and best.block) or rival.block.rows != best.block.rows:
            continue
        if isinstance(rival.error, SeveralBoardsError):
            yield "This may be several boards, read as one. Give one at a time."
        elif rival.board and rival.board.cols != ranked.board.cols:
            size = f"{ranked.board.rows} {ranked.board.cols}"
            yield f"The size is a guess. To set it, put the rows and columns on a line above, as in {size}."


def _line_numbers(lines: Iterable[TextLine]) -> set[int]:
    """The numbers in the user's text of all the lines that these stand for."""
    return {number for line in lines for number in line.numbers}


def _describe_lines(numbers: set[int]) -> str:
    """Some lines as the subject of a sentence: "line 3 is", "lines 3 to 5 are"."""
    if len(numbers) == 1:
        return f"line {min(numbers)} is"
    if len(numbers) == 2:
        return f"lines {min(numbers)} and {max(numbers)} are"
    return f"{len(numbers):,} lines from {min(numbers)} to {max(numbers)} are"
