"""From a text to the letter puzzle in it: its game, board and word list, and what is skipped or in doubt.

The board and the list are those of the best layout. Its close rivals, and the other likely games, become
readings that are offered to the user.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.text.arguments import PATH_HINT, PuzzleInput, as_puzzle, names_file, suggesting_path
from gridwalk.text.skipped import SkippedLine
from gridwalk.wording import MAY_BE_LIST_NOTE
from gridwalk.words.model.answer import OtherReading
from gridwalk.words.model.board import Board
from gridwalk.words.model.games import GAMES, MAX_TILED_SIDE, game_named
from gridwalk.words.model.tiles import HOLES, face_of
from gridwalk.words.read.game import rank_games
from gridwalk.words.read.grid import with_q_rule
from gridwalk.words.read.plain import MIN_FOUND_WORDS, BoardInText, ReadContext, TextAccount, read_plain_board
from gridwalk.words.read.words_as_rows import may_be_word_list
from gridwalk.words.wordlists.wordlist import WordList

KNOWN_HOLES = (*HOLES, "!")  # Squaredle draws a hole as "!"
MAX_OFFERS = 5  # the most other readings that are offered to the user
MAX_NAMED_SYMBOLS = 5  # the most symbols that the note on unusual holes names
AIMS_BY_LIST_ROLE = {"": ("all", "listed", "cover"), "round": ("all",), "dictionary": ("all",)}


class WordsReading(NamedTuple):
    """A letter puzzle as it was read from a text, with the lines skipped and the other readings on offer."""

    game: str  # a key of GAMES
    board: Board
    listed: str = ""  # the text of a word search's list
    dictionary: tuple[str, ...] = ()  # entries that came with the board, to use in place of any word list
    played: tuple[str, ...] = ()  # words that someone played, which came with the board
    skipped: tuple[SkippedLine, ...] = ()
    sure: bool = True
    others: tuple[OtherReading, ...] = ()
    notes: tuple[str, ...] = ()  # sentences on how it was read


def read_puzzle(
    text: PuzzleInput,
    *,
    game: str | None = None,
    last_game: str | None = None,
    words: WordList | None = None,
    shape: str | None = None,
    typing: bool = False,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> WordsReading:
    """Read a text, a file or an array as a letter puzzle: its likeliest game, its board, and any words.

    `game`, a key of GAMES, is played if given, while `last_game` is only a hint. `words` helps to tell words
    from rows. `shape` is a key of SHAPES, for a single row to fill. While `typing`, a board may stop short.
    `keep` and `skip` are the numbers, from 1, of lines that the user says are and are not part of the puzzle.
    Raises PuzzleError if the text holds no board, a faulty one or several.
    """
    keep, skip = tuple(keep), tuple(skip)
    given, last = None if game is None else game_named(game), game_named(last_game) if last_game else None
    context = ReadContext(given, last, shape, typing, words)
    plain: BoardInText | None
    if not isinstance(puzzle := as_puzzle(text), str):
        if keep or skip:
            raise PuzzleError("keep and skip are for a text: every row of an array is a row")
        rules = given or last or GAMES["boggle"]
        plain = BoardInText(lazy.board_arrays.board_from_array(puzzle, rules.qu), rules)
        account = TextAccount(plain)
    elif not (keep or skip) and (search := _read_plain_word_search(puzzle, context)):
        return search
    else:
        with suggesting_path(text):
            plain = None if keep or skip else read_plain_board(puzzle, context)
            account = (
                TextAccount(plain) if plain else lazy.layout_account.account_for(puzzle, context, keep, skip)
            )
    board, read_as = account.found.board, account.found.game
    is_surely_board = game or keep or account.found.list_role
    may_be_list = not is_surely_board and isinstance(puzzle, str) and may_be_word_list(board, puzzle, words)
    is_only_letters = plain and "".join(board.cells).isalpha() and not may_be_list
    if is_only_letters and not last_game and (game or max(board.rows, board.cols) <= MAX_TILED_SIDE):
        return WordsReading(game or "boggle", board)
    (name, *other_games), sure = ([game], True) if game else _rank_games_for(account.found, last_game)
    if not read_as or read_as.qu != GAMES[name].qu:
        board = with_q_rule(board, GAMES[name].qu)
    rival_games = [] if game else [_rank_games_for(rival, last_game)[0][0] for rival in account.rivals]
    doubts = [*account.offers, *(game_offer(rival) for rival in rival_games if rival != name)]
    offers = {other.reading: other for other in [*doubts, *map(game_offer, other_games)]}
    notes = _unknown_symbol_notes(board) + account.notes + (MAY_BE_LIST_NOTE,) * may_be_list
    if names_file(text):  # nine characters, such as "board.txt", make a board too
        notes = (f"{PATH_HINT}({text!r}).", *notes)
    return WordsReading(
        name,
        board,
        account.listed,
        account.dictionary,
        account.played,
        account.skipped,
        sure and not (doubts or notes),
        tuple(offers.values())[:MAX_OFFERS],
        notes,
    )


def _read_plain_word_search(text: str, context: ReadContext) -> WordsReading | None:
    """A fast path for a word search typed as a grid of letters, an empty line, and one word to a line.

    There must be at least MIN_FOUND_WORDS words, and the first that many and the last must lie in the grid.
    It is None for any other text, or if the user chose another game.
    """
    grid, _, listed = text.partition("\n\n")
    if not listed or (context.game and context.game.aim != "listed"):
        return None
    entries = listed.rstrip().split("\n")
    if len(entries) < MIN_FOUND_WORDS or not all(map(str.isalpha, entries)) or "\n" not in grid:
        return None
    as_search = ReadContext(GAMES["word-search"], words=context.words)
    with suppress(PuzzleError):
        if plain := read_plain_board(grid, as_search):
            finder = lazy.entry_finder.EntryFinder(plain.board)
            if all(map(finder.find, [*entries[:MIN_FOUND_WORDS], entries[-1]])):
                return WordsReading("word-search", plain.board, listed.rstrip())
    return None


def _rank_games_for(found: BoardInText, last_game: str | None) -> tuple[list[str], bool]:
    """Guess a board's game: keys of GAMES, likeliest first, and whether the first is sure.

    The keys after the first are those worth offering to the user. A board that came with a word search's list
    is surely a word search. `last_game`, the one played last, is a hint if the board was built by its rules.
    """
    board, read_as, role, titles = found
    if role == "search":
        return ["word-search"], True
    if read_as is GAMES["strands"] and last_game != "strands" and not role:
        return ["strands"], True  # no other game could make rows of its letters
    if last_game and read_as is not GAMES[last_game]:
        last_game = None  # its letters made no board in that game
    return rank_games(board, last_game, list(titles), AIMS_BY_LIST_ROLE[role], role == "dictionary")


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


def game_offer(name: str) -> OtherReading:
    """The alternative "If the game is …", which lets the user switch to the game `name`, a key of GAMES."""
    return OtherReading(f"If the game is {GAMES[name].title}", {"game": name})
