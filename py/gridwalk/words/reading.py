"""From a text to the letter puzzle in it: the game, the board, and what every other line is."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.skipped import SkippedLine
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.games import GAMES, MAX_TILED_SIDE, game_named
from gridwalk.words.model.tiles import HOLES, face_of
from gridwalk.words.read import Judged, judge_text, plain_layout
from gridwalk.words.read.clues import ROW_HEADS_GRID
from gridwalk.words.read.game import likely_games
from gridwalk.words.read.grid import MAX_TEXT, retiled
from gridwalk.words.read.layouts import Layout, Request, SeveralBoardsError, may_be_row
from gridwalk.words.read.lines import Line, lines_of
from gridwalk.words.read.lists import FEWEST_TELLING, dictionary_entries, listed_text, played_words
from gridwalk.words.read.rows import SMALLEST_SIDE
from gridwalk.words.wordlists.wordlist import WordList

KNOWN_HOLES = (*HOLES, "!")  # Squaredle draws a hole as "!"
MOST_OTHERS = 5
AIMS = {"": ("all", "listed", "cover"), "round": ("all",), "dictionary": ("all",)}  # by the role of the list


class OtherReading(NamedTuple):
    """Another way to read a text."""

    reading: str  # "If it is Strands"
    choices: dict[str, Any]  # the keyword arguments that give it, on top of those that were given


class WordsReading(NamedTuple):
    """A letter puzzle, as its text gives it."""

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
    """The likeliest reading of a text.

    `game` is a fact, and `last_game` only a clue. `words` helps to tell words from rows. `keep` and `skip`
    are the numbers of lines that are and are not part of the puzzle. While `typing`, a board may stop short.
    """
    keep, skip = tuple(keep), tuple(skip)
    given, last = None if game is None else game_named(game), game_named(last_game) if last_game else None
    request = Request(given, last, shape, typing, words)
    if not (keep or skip) and (search := _plain_word_search(text, request)):
        return search
    judged = judge_text(text, request, keep, skip)
    best, board = judged.layouts[0], judged.board
    is_only_letters = not judged.sources and "".join(board.cells).isalpha()
    if is_only_letters and not last_game and (game or max(board.rows, board.cols) <= MAX_TILED_SIDE):
        return WordsReading(game or "boggle", board)
    (name, *other_games), sure = ([game], True) if game else _games(best, last_game)
    if not best.game or best.game.qu != GAMES[name].qu:
        board = retiled(board, GAMES[name].qu)
    offers = list(map(_game_offer, other_games))
    notes = _symbol_notes(board)
    if not judged.sources:
        return WordsReading(name, board, sure=sure and not notes, others=tuple(offers), notes=notes)
    rows = _possible_rows(judged)
    doubts = [*_line_offers(judged, rows, keep, skip), *(() if game else _role_offers(judged, last_game))]
    notes += tuple(dict.fromkeys(_rival_notes(judged)))
    role, lines = best.listing.role, best.listing.lines
    return WordsReading(
        name,
        board,
        listed_text(lines) if role == "search" else "",
        tuple(dictionary_entries(lines)) if role == "dictionary" else (),
        tuple(played_words(best.listing)) if role == "round" else (),
        _skipped(judged, rows, skip),
        sure and not (doubts or notes),
        tuple({other.reading: other for other in doubts + offers}.values())[:MOST_OTHERS],
        notes,
    )


def _plain_word_search(text: str, request: Request) -> WordsReading | None:
    """A short cut for plain rows, an empty line, and a word to a line whose ends are in the grid."""
    grid, _, listed = text.partition("\n\n") if isinstance(text, str) else ("", "", "")
    if not listed or (request.game and request.game.aim != "listed"):
        return None
    entries = listed.rstrip().split("\n")
    if len(entries) < FEWEST_TELLING or not all(map(str.isalpha, entries)) or "\n" not in grid:
        return None
    as_search = Request(GAMES["word-search"], words=request.words)
    with suppress(PuzzleError):
        if (layout := plain_layout(grid, as_search)) and (board := layout.board):
            from gridwalk.words.wordsearch.finder import EntryFinder

            if all(map(EntryFinder(board).find, [*entries[:FEWEST_TELLING], entries[-1]])):
                return WordsReading("word-search", board, listed.rstrip())
    return None


def is_plainly_a_board(text: str) -> bool:
    """Whether a text that was given as a word list is a board instead: its rows could be no words."""
    if len(text) > MAX_TEXT // 10 or text.count("\n") > 2 * MAX_SIDE:
        return False
    lines = lines_of(text.splitlines(), frozenset(), None)
    rows = [line for line in lines if line.cells or (line.is_filler and len(set(line.text)) > 2)]
    if not rows or len(rows[0].numbers) > 1:
        return False
    try:
        board = read_puzzle(text).board
    except PuzzleError:
        return False
    smallest = SMALLEST_SIDE if rows[0].cells else SMALLEST_SIDE + 1
    return min(board.rows, board.cols) >= smallest and (
        2 * len(rows) >= len(lines) or board.rows == board.cols == len(lines)
    )


def _games(layout: Layout, last_game: str | None) -> tuple[list[str], bool]:
    """The likeliest game for a layout, then any others to offer; and whether it is sure."""
    assert layout.board
    role = layout.listing.role
    if role == "search":
        return ["word-search"], True
    if layout.game is GAMES["strands"] and last_game != "strands" and not role:
        return ["strands"], True  # no other game could make rows of its letters
    if last_game and layout.game is not GAMES[last_game]:
        last_game = None  # its letters made no board in that game
    titles = [line.text for line in layout.skipped]
    return likely_games(layout.board, last_game, titles, AIMS[role], role == "dictionary")


def _symbol_notes(board: Board) -> tuple[str, ...]:
    """A sentence on the symbols that became holes without being a way to write one."""
    if "".join(board.cells).isalpha():
        return ()
    holes = {face_of(cell) for cell, tile in zip(board.cells, board.tiles, strict=True) if tile.hole}
    if not (symbols := sorted(holes.difference(KNOWN_HOLES))):
        return ()
    named = ", ".join(f"“{symbol}”" for symbol in symbols[:MOST_OTHERS])
    if len(symbols) > MOST_OTHERS:
        named += ", …"
    return (f"Read as a hole, being no letter: {named}. Write ? for any letter, or . for a hole.",)


def _possible_rows(judged: Judged) -> list[Line]:
    """The skipped lines that may be rows."""
    best, *rivals = judged.layouts
    if not best.block:
        return []
    elsewhere = {row.at for rival in rivals if rival.block for row in rival.block.rows}
    elsewhere -= {row.at for row in best.block.rows}
    return [
        line for line in best.skipped if line.at in elsewhere or may_be_row(line, best.block, judged.lines)
    ]


def _skipped(judged: Judged, rows: list[Line], skip: Sequence[int]) -> tuple[SkippedLine, ...]:
    """The lines that the reader and the user left out. For a line that also holds a row, only the rest."""
    best, sources = judged.layouts[0], judged.sources
    beside = best.block.beside if best.block else ()
    skipped = {
        number: SkippedLine(number, line.text if line in beside else sources[number - 1], line in rows)
        for line in best.skipped
        for number in line.numbers
    }
    skipped |= {number: SkippedLine(number, sources[number - 1]) for number in skip if number <= len(sources)}
    return tuple(line for _, line in sorted(skipped.items()) if line.text.strip())


def _line_offers(
    judged: Judged, rows: list[Line], keep: Sequence[int], skip: Sequence[int]
) -> Iterator[OtherReading]:
    """The readings in which other lines are the board's rows, or the entries of its list."""
    best, *rivals = judged.layouts
    ours = _numbers(best.block.rows if best.block else [])

    def offer(kept: set[int], dropped: set[int], part: str = "the board") -> OtherReading:
        said, choices = [], {}
        if kept:
            said.append(f"{_named(kept)} part of {part}")
            choices["keep"] = sorted({*keep, *kept} - dropped)
        if dropped:
            said.append(f"{_named(dropped)} not part of {part}")
            choices["skip"] = sorted({*skip, *dropped})
        return OtherReading(f"If {' and '.join(said)}", choices)

    yield from (offer(set(line.numbers), set()) for line in rows)
    if best.block and best.clues.get(ROW_HEADS_GRID):
        yield offer(set(), _numbers(best.block.rows[:1]))
    for rival in rivals:
        theirs = _numbers(rival.block.rows) if rival.block else ours
        if theirs > ours or (rival.board and theirs != ours and (ours - theirs).isdisjoint(keep)):
            yield offer(theirs - ours, ours - theirs)
    if best.listing.role == "search" and best.listing.doubtful:
        doubtful = sorted(best.listing.doubtful)
        yield from (offer(set(), _numbers(lines), "the list") for lines in (doubtful, doubtful[:1]))


def _role_offers(judged: Judged, last_game: str | None) -> list[OtherReading]:
    """The games of the readings in which the same words are another kind of list, or none."""
    best, *rivals = judged.layouts
    alike = [rival for rival in rivals if rival.board == best.board]
    names = [_games(layout, last_game)[0][0] for layout in (best, *alike)] if alike else []
    return [_game_offer(name) for name in names if name != names[0]]


def _game_offer(name: str) -> OtherReading:
    return OtherReading(f"If the game is {GAMES[name].title}", {"game": name})


def _rival_notes(judged: Judged) -> Iterator[str]:
    """Sentences on the close readings that no choice of lines can give."""
    best, *rivals = judged.layouts
    for rival in rivals:
        if not (rival.block and best.block) or rival.block.rows != best.block.rows:
            continue
        if isinstance(rival.error, SeveralBoardsError):
            yield "This may be several boards, read as one. Give one at a time."
        elif rival.board and rival.board.cols != judged.board.cols:
            size = f"{judged.board.rows} {judged.board.cols}"
            yield f"The size is a guess. To set it, put the rows and columns on a line above, as in {size}."


def _numbers(lines: Iterable[Line]) -> set[int]:
    return {number for line in lines for number in line.numbers}


def _named(numbers: set[int]) -> str:
    """Some lines as the subject of a sentence: "line 3 is", "lines 3 to 5 are"."""
    if len(numbers) == 1:
        return f"line {min(numbers)} is"
    if len(numbers) == 2:
        return f"lines {min(numbers)} and {max(numbers)} are"
    return f"{len(numbers):,} lines from {min(numbers)} to {max(numbers)} are"
