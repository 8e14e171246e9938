"""Reads and solves one letter puzzle as the options ask, and prints its answer."""

from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from gridwalk import lazy
from gridwalk.cli.batch import AnswerPrinter
from gridwalk.cli.files import check_output_path, open_input, save_file
from gridwalk.cli.options import check_text_options
from gridwalk.cli.terminal import warn
from gridwalk.cli.words_output import (
    Fields,
    answer_as_json,
    answer_as_text,
    counted_from_one,
    describe_doubtful_tiles,
    describe_reading,
    describe_rude_left_out,
    reading_as_json,
    round_as_json,
    round_as_text,
    seen_board_as_text,
)
from gridwalk.errors import PuzzleError
from gridwalk.requests.source import PuzzleSource
from gridwalk.requests.words import (
    MAX_OWN_LIST_LENGTH,
    WordsRequest,
    apply_kind_doubt,
    check_round,
    choose_list_use,
    dictionary_for,
    find_board_in_picture,
    read_board_text,
    read_seen_board,
    solve_read_board,
)
from gridwalk.text.files import decode
from gridwalk.words.builtin import builtin
from gridwalk.words.model.answer import as_csv
from gridwalk.words.model.games import GAMES, Game
from gridwalk.words.read.layout.account import is_clearly_a_board
from gridwalk.words.read.plain import BareListError
from gridwalk.words.read.puzzle import WordsReading
from gridwalk.words.wordlists.mojibake import check_encoding
from gridwalk.words.wordlists.wordlist import WordList, match_alphabets

if TYPE_CHECKING:
    from gridwalk.words.strands.answer import Strands
    from gridwalk.words.wordsearch.answer import WordSearch


# The options that only one game has, each with that game
GAME_OF_OPTION = {"out": "word-search"} | dict.fromkeys(("count", "lock", "strike", "next"), "strands")


class BoardOutput(NamedTuple):
    """What there is to print and save for one board."""

    text: str = ""
    fields: Fields | None = None  # for --json
    warnings: Sequence[str] = ()
    svg: str = ""  # for --out
    remarks: Sequence[str] = ()  # lines to print under the answer, or as warnings beside a table


def warn_about_list(request: WordsRequest, options: Namespace, games: set[str]) -> None:
    """Print any warnings on the user's own word list to standard error.

    They say that one of the files was taken for the list, and how the list was read as a dictionary. The
    latter are left out under --contest, and if every board turned out to be a word search. `games` has the
    names of the games that were solved.
    """
    if options.list_came_as_file:
        warn(f"{options.dict}: Used as the word list.")
    is_dictionary = options.game or games != {"word-search"}  # a word search reads the list in its own way
    if options.dict and request.words is not None and is_dictionary and not options.contest:
        for remark in request.words.remarks:
            warn(f"{options.dict}: {remark}")


def request_from_options(options: Namespace) -> WordsRequest:
    """The request that the parsed options make, with its list loaded. Raises PuzzleError if they clash."""
    _check_options_agree(options)
    known_words = builtin(options.list or "en")
    words, listed = (known_words, None) if options.dict is None else _read_dict_file(options)
    return WordsRequest(
        game="coggle" if options.contest else options.game,
        known_words=known_words,
        keep=options.keep,
        skip=options.skip,
        words=words,
        listed=listed,
        accents=options.accents,
        shortest=options.min,
        moves=options.moves,
        common_only=options.common,
        rude=options.rude,
        word_count=options.count,
        locked=options.lock,
        struck=options.strike,
    )


def print_board(
    source: PuzzleSource, request: WordsRequest, options: Namespace, printer: AnswerPrinter
) -> str:
    """Read and solve the letter puzzle in `source`, print its answer, and return its game's name.

    The options choose text, JSON or CSV, may have words checked instead, and may have an answer key saved.
    Warnings go to standard error.
    """
    seen = find_board_in_picture(source, options.page, options.crop)
    is_game_guessed, text = not (seen or request.game), seen.grid if seen else source.text or ""
    if options.list_came_as_file and not request.game and _makes_word_search(text, request):
        request = request._replace(game="word-search")
    reading = read_seen_board(seen, request) if seen else _read_text(text, request, options)
    game = GAMES[reading.game]
    _check_options_suit(game, options)
    if options.out is not None and not options.out.lower().endswith(".svg"):
        raise PuzzleError(f"--out saves the key of a text as SVG: end {options.out} with .svg")
    output = (_solve if options.check is None else _check_played_words)(reading, request, options)
    warnings = [*reading.notes, *output.warnings]
    if seen and not seen.sure:
        warnings.append(describe_doubtful_tiles(seen))
    if source.word_list_warning and source.word_list_warning not in warnings:
        warnings.append(source.word_list_warning)
    how_read = [*output.remarks, *describe_reading(reading, is_game_guessed)]
    if options.out is not None:
        save_file(options.out, output.svg.encode())
    if options.json and output.fields:
        others, sure = apply_kind_doubt(source, reading.others, bool(output.fields.get("sure", reading.sure)))
        fields = reading_as_json(reading._replace(others=tuple(others))) | output.fields | {"sure": sure}
        fields |= {"page": seen.page} if seen else {}
        printer.json(counted_from_one(fields) if options.one_based else fields)
    elif options.csv or options.contest:
        printer.text(output.text, end="")
        warnings = how_read + warnings
    else:
        heading = printer.label + (seen_board_as_text(seen, game) if seen else "")
        printer.text(heading + "\n".join([output.text, *[""] * bool(how_read), *how_read]))
    for warning in warnings:
        printer.warn(warning)
    return reading.game


def _makes_word_search(board_text: str, request: WordsRequest) -> bool:
    """Whether the request's list, which came as a file of its own, makes a word search of a board."""
    listed = request.listed or ""
    return (
        len(listed) <= MAX_OWN_LIST_LENGTH
        and choose_list_use(board_text, listed, request, is_file=True) == "search"
    )


def _read_text(text: str, request: WordsRequest, options: Namespace) -> WordsReading:
    """Read the letter puzzle in a text. Raises PuzzleError if it has none, or an option does not suit it.

    If --dict or --list is given, a dictionary that came in the text is dropped, and a note says so.
    """
    check_text_options(text, "words", options)
    try:
        reading = read_board_text(text, request)
    except BareListError as error:
        raise PuzzleError(f"{error}; or give the board as FILE, and this list after --dict") from None
    if reading.dictionary and (options.dict or options.list):
        note = f"--{'dict' if options.dict else 'list'} was used, and not the dictionary in the text."
        return reading._replace(dictionary=(), notes=(*reading.notes, note))
    return reading


def _solve(reading: WordsReading, request: WordsRequest, options: Namespace) -> BoardOutput:
    """Solve a letter puzzle, and return what is to be printed and saved. Nothing is printed here.

    The result has JSON fields for --json, and otherwise text: CSV, the contest's count, or a readable answer.
    It also has any warnings, and the SVG of an answer key for --out.
    """
    game, words, svg = GAMES[reading.game], dictionary_for(reading, request), ""
    if game.aim == "listed" and request.listed and lazy.entries.is_dictionary(request.listed):
        request = request._replace(listed=None)
    answer = solve_read_board(reading._replace(dictionary=()), request._replace(words=words))
    if game.aim == "all":
        board = match_alphabets(reading.board, words)[0]
        warnings = [f"The dictionary in the text: {remark}" for remark in words.remarks if reading.dictionary]
    else:
        special = cast("WordSearch | Strands", answer)
        board, warnings = special.board, special.notes
    if options.out is not None:
        svg = lazy.word_search_export.key_as_svg(cast("WordSearch", answer))
    if options.json:
        return BoardOutput("", answer_as_json(answer, board, reading.game), warnings, svg)
    if options.csv or options.contest:
        text = as_csv(answer) if options.csv else f"{answer.count}\n"
    else:
        text = answer_as_text(answer, game, bool(options.next))
    return BoardOutput(text, None, warnings, svg, describe_rude_left_out(answer))


def _check_played_words(reading: WordsReading, request: WordsRequest, options: Namespace) -> BoardOutput:
    """Check the words of --check, and any that the board's text lists as played, against the board.

    Returns the verdicts both as text and as JSON fields. Raises PuzzleError for a word search.
    """
    words = dictionary_for(reading, request)
    if GAMES[reading.game].aim == "listed":
        raise PuzzleError("a word search checks the words of its list: give them with --dict, not --check")
    checked = check_round(reading, " ".join([*reading.played, *options.check]), words, request)
    return BoardOutput(round_as_text(checked), round_as_json(checked))


def _read_dict_file(options: Namespace) -> tuple[WordList, str]:
    """Read the file of --dict, and return it both as a dictionary and as its raw text.

    A word search uses the text, as its entries may be phrases. The dictionary is left empty if --game names a
    word search, and the file is a list to search for. Raises PuzzleError if the file is a board, or no list.
    """
    with open_input(options.dict) as data:
        text = decode(data)
        if is_clearly_a_board(text):
            raise PuzzleError("this is a board, not a word list: give it as FILE, and the list after --dict")
        is_word_search = options.game and GAMES[options.game].aim == "listed"
        if is_word_search and text.strip() and not lazy.entries.is_dictionary(text):
            check_encoding(lazy.entries.read_entries(text, lambda _: False).entries)  # here, to name the file
            return WordList(()), text
        return WordList.from_text(text, options.accents), text


def _check_options_agree(options: Namespace) -> None:
    """Raise PuzzleError for options that contradict each other."""
    if options.csv and (options.json or len(options.files) > 1):
        raise PuzzleError("--csv prints one board's table: give it one file, and no --json")
    if options.contest and options.game not in (None, "coggle"):
        raise PuzzleError(f"--contest plays coggle: leave out --game {options.game}")
    if options.dict == "-" and "-" in options.files:
        raise PuzzleError("the board and the word list cannot both be standard input: name a file")
    if options.accents == "keep" and options.dict is None:
        raise PuzzleError("the built-in lists ignore accents: give --accents keep a list with --dict")
    if options.common and options.dict:
        raise PuzzleError("only a built-in list tells common words from rare ones: leave out --common")
    if options.check is not None and (options.csv or options.contest or options.out is not None):
        raise PuzzleError("--check prints verdicts: leave out --csv, --contest and --out")
    if options.out is not None:
        if not options.out.lower().endswith((".svg", ".pdf")):
            raise PuzzleError(f"--out saves an answer key as SVG or PDF: end {options.out} with .svg or .pdf")
        check_output_path(options.out, options.files)


def _check_options_suit(game: Game, options: Namespace) -> None:
    """Raise PuzzleError for an option that only another game has."""
    for option, name in GAME_OF_OPTION.items():
        if getattr(options, option) not in (None, []) and GAMES[name] is not game:
            raise PuzzleError(
                f"--{option} is only for {GAMES[name].title}: add --game {name}, or leave it out"
            )
