"""`gridwalk words`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from gridwalk.cli.board_picture import as_read, board_in, doubts_of
from gridwalk.cli.files import check_output, opened, refuse_other_kind, save
from gridwalk.cli.picture import add_picture_options
from gridwalk.cli.terminal import show, show_json, warn
from gridwalk.cli.words_output import (
    Fields,
    as_json,
    how_read,
    readable,
    reading_as_json,
    round_as_json,
    round_as_text,
)
from gridwalk.errors import PuzzleError
from gridwalk.text.files import decode
from gridwalk.words.builtin import LISTS, builtin
from gridwalk.words.export import as_csv
from gridwalk.words.games import GAMES, Game
from gridwalk.words.match import matched
from gridwalk.words.mojibake import check_encoding
from gridwalk.words.read import BareListError
from gridwalk.words.reading import WordsReading, is_plainly_a_board, read_puzzle
from gridwalk.words.solve import solve_reading, words_for
from gridwalk.words.wordlist import ACCENTS, WordList

if TYPE_CHECKING:
    from gridwalk.words.picture import SeenBoard
    from gridwalk.words.strands.answer import Strands
    from gridwalk.words.wordsearch.answer import WordSearch

ONE_GAME = {"out": "word-search"} | dict.fromkeys(("count", "lock", "strike", "next"), "strands")  # options


class Lists(NamedTuple):
    """The word list, and the text of --dict."""

    words: WordList
    text: str = ""


class Reply(NamedTuple):
    """What there is to print and save for one board."""

    text: str = ""
    fields: Fields | None = None
    notes: Sequence[str] = ()
    picture: str = ""


def add_options(parser: ArgumentParser) -> None:
    """Add this command's own options."""
    parser.add_argument(
        "--game",
        choices=GAMES,
        metavar="NAME",
        help=f"{', '.join(GAMES)} (default: the one that the text or picture shows, or boggle)",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--list", choices=LISTS, help="a built-in word list (default: en)")
    source.add_argument("--dict", metavar="FILE", help="your own word list, or the list of a word search")
    parser.add_argument(
        "--accents", choices=ACCENTS, default="auto", help="whether they make letters of their own in --dict"
    )
    parser.add_argument("--min", type=int, metavar="N", help="fewest letters in a word (default: the game's)")
    parser.add_argument("--moves", type=int, choices=(4, 8), default=8, help="4 turns diagonals off")
    parser.add_argument("--common", action="store_true", help="leave out rare words (built-in lists only)")
    parser.add_argument("--csv", action="store_true", help="print a table of words, scores and paths")
    add = parser.add_argument
    add("--check", action="append", metavar="WORDS", help="give only these words' verdicts, and their total")
    add("--out", metavar="FILE", help="word search: save the answer key as SVG")
    add("--count", type=int, metavar="N", help="Strands: the number of words, the spangram included")
    add("--lock", action="append", default=[], metavar="WORD", help="Strands: a word that you have found")
    add("--strike", action="append", default=[], metavar="WORD", help="Strands: a word that the game refused")
    add("--next", action="store_true", default=None, help="Strands: show the next likeliest covers too")
    add_picture_options(parser)


def run(options: Namespace) -> int:
    """Print the answer for each file."""
    lists, games = _lists(options), set()
    for name in options.files:
        with opened(name) as data:
            games.add(print_answer(data, options, f"{name}: " * (len(options.files) > 1), lists=lists))
    if (
        options.dict and not options.contest and (options.game or games != {"word-search"})
    ):  # else read as text
        for remark in lists.words.remarks:
            warn(f"{options.dict}: {remark}")
    return 0


def print_answer(
    puzzle: "bytes | SeenBoard",
    options: Namespace,
    heading: str = "",
    amend: Callable[[Fields], Fields] = dict,
    lists: Lists | None = None,
) -> str:
    """Print the answer for a file's bytes, or for a board that was seen in a picture; return its game.

    `heading` goes before a readable answer, and `amend` may change one in JSON.
    """
    lists = lists or _lists(options)
    seen = board_in(puzzle, options) if isinstance(puzzle, bytes) else puzzle
    reading = _seen(seen, options) if seen else _read(decode(cast(bytes, puzzle)), options)
    game = GAMES[reading.game]
    _check_for(game, options)
    reply = (_solved if options.check is None else _checked)(reading, lists, options)
    notes = [*reading.notes, *reply.notes, *([doubts_of(seen)] if seen and not seen.sure else [])]
    told = how_read(reading, is_guess=not (seen or options.game or options.contest))
    if options.out is not None:
        save(options.out, reply.picture.encode())
    if options.json and reply.fields:
        show_json(amend(reading_as_json(reading) | reply.fields | ({"page": seen.page} if seen else {})))
    elif options.csv or options.contest:
        show(reply.text, end="")
        notes = told + notes
    else:
        show(
            heading
            + (as_read(seen, game) if seen else "")
            + "\n".join([reply.text, *[""] * bool(told), *told])
        )
    for note in notes:
        warn(note)
    return reading.game


def _read(text: str, options: Namespace) -> WordsReading:
    """The puzzle in a text. A list that the options name replaces a dictionary that came with the board."""
    refuse_other_kind(text, "words", options)
    game = "coggle" if options.contest else options.game
    try:
        reading = read_puzzle(
            text, game=game, words=builtin(options.list or "en"), keep=options.keep, skip=options.skip
        )
    except BareListError as error:
        raise PuzzleError(f"{error}; or give the board as FILE, and this list after --dict") from None
    if reading.dictionary and (options.dict or options.list):
        note = f"--{'dict' if options.dict else 'list'} was used, and not the dictionary in the text."
        return reading._replace(dictionary=(), notes=(*reading.notes, note))
    return reading


def _seen(seen: "SeenBoard", options: Namespace) -> WordsReading:
    """The puzzle in a picture."""
    reading = read_puzzle(seen.grid, game="coggle" if options.contest else options.game or seen.game)
    return reading._replace(listed="\n".join(seen.listed), sure=reading.sure and seen.sure)


def _solved(reading: WordsReading, lists: Lists, options: Namespace) -> Reply:
    """The reply to a puzzle. Each aim's code is imported only for a game that has it."""
    game, listed, picture = GAMES[reading.game], None, ""
    if game.aim == "listed":
        from gridwalk.words.wordsearch.entries import is_dictionary

        listed = None if is_dictionary(lists.text) else lists.text
    said = {"count": options.count, "locked": options.lock, "struck": options.strike}
    words = words_for(reading, lists.words, options.accents)
    answer = solve_reading(
        reading._replace(dictionary=()),
        words,
        listed=listed,
        accents=options.accents,
        **said,
        **_rules(options),
    )
    if game.aim == "all":
        board = matched(reading.board, words)[0]
        notes = [f"The dictionary in the text: {remark}" for remark in words.remarks if reading.dictionary]
    else:
        special = cast("WordSearch | Strands", answer)
        board, notes = special.board, special.notes
    if options.out is not None:
        from gridwalk.words.wordsearch.export import key_as_svg

        picture = key_as_svg(cast("WordSearch", answer))
    if options.json:
        return Reply("", as_json(answer, board, reading.game), notes, picture)
    if options.csv or options.contest:
        return Reply(as_csv(answer) if options.csv else f"{answer.count}\n", None, notes, picture)
    return Reply(readable(answer, game, bool(options.next)), None, notes, picture)


def _checked(reading: WordsReading, lists: Lists, options: Namespace) -> Reply:
    """The reply to --check."""
    from gridwalk.words.verdicts import check_words

    game, words = GAMES[reading.game], words_for(reading, lists.words, options.accents)
    if game.aim == "listed":
        raise PuzzleError("a word search checks the words of its list: give them with --dict, not --check")
    checked = check_words(
        " ".join([*reading.played, *options.check]), reading.board, game, words, **_rules(options)
    )
    return Reply(round_as_text(checked), round_as_json(checked))


def _rules(options: Namespace) -> dict[str, Any]:
    return {"shortest": options.min, "moves": options.moves, "common_only": options.common}


def _lists(options: Namespace) -> Lists:
    """The list that the options choose, if they make sense. A word search's stays text, as it has phrases."""
    _check(options)
    if options.dict is None:
        return Lists(builtin(options.list or "en"))
    with opened(options.dict) as data:
        text = decode(data)
        if is_plainly_a_board(text):
            raise PuzzleError("this is a board, not a word list: give it as FILE, and the list after --dict")
        if options.game and GAMES[options.game].aim == "listed":
            from gridwalk.words.wordsearch.entries import is_dictionary, read_entries

            if text.strip() and not is_dictionary(text):
                check_encoding(read_entries(text, lambda _: False).entries)  # here, to name the list's file
                return Lists(WordList(()), text)
        return Lists(WordList.from_text(text, options.accents), text)


def _check(options: Namespace) -> None:
    """Refuse options that contradict each other."""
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
        if not options.out.lower().endswith(".svg"):
            raise PuzzleError(f"--out saves an answer key as SVG: end {options.out} with .svg")
        check_output(options.out, options.files)


def _check_for(game: Game, options: Namespace) -> None:
    """Refuse the options of another game."""
    for option, name in ONE_GAME.items():
        if getattr(options, option) not in (None, []) and GAMES[name] is not game:
            raise PuzzleError(
                f"--{option} is only for {GAMES[name].title}: add --game {name}, or leave it out"
            )
