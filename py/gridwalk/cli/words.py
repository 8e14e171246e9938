"""`gridwalk words`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from gridwalk.cli.board_picture import as_read, board_in, doubts_of, text_of
from gridwalk.cli.files import check_output, opened, save
from gridwalk.cli.picture import add_picture_options
from gridwalk.cli.terminal import show, show_json, warn
from gridwalk.cli.words_output import Fields, as_json, readable, round_as_json
from gridwalk.errors import PuzzleError
from gridwalk.text.files import decode
from gridwalk.words.answer import Answer
from gridwalk.words.board import Board
from gridwalk.words.builtin import LISTS, builtin
from gridwalk.words.export import as_csv
from gridwalk.words.games import GAMES, Game
from gridwalk.words.match import matched
from gridwalk.words.read import read_board
from gridwalk.words.solve import solve_board
from gridwalk.words.wordlist import ACCENTS, WordList

if TYPE_CHECKING:
    from gridwalk.words.picture import SeenBoard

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
        help=f"{', '.join(GAMES)} (default: the one that a picture shows, or boggle)",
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
    _check(options)
    lists = _lists(options)
    for name in options.files:
        with opened(name) as data:
            game = print_answer(data, options, f"{name}: " * (len(options.files) > 1), lists=lists)
    if not options.contest and (options.game or GAMES[game].aim != "listed"):  # else its text was the list
        for remark in _remarks(lists.words, options.dict):
            warn(remark)
    return 0


def default_options(**given: object) -> Namespace:
    """This command's options when no flag is used, but for those given, such as `json=True`."""
    add_options(parser := ArgumentParser())
    parser.set_defaults(contest=False, json=False, keep=[], skip=[])
    return Namespace(**vars(parser.parse_args([])) | given)


def print_answer(
    puzzle: "bytes | SeenBoard",
    options: Namespace,
    heading: str = "",
    fields: Fields | None = None,
    lists: Lists | None = None,
) -> str:
    """Print the answer for a file's bytes, or for a board that was seen in a picture; return its game.

    `heading` goes before a readable answer, and `fields` are added to one in JSON.
    """
    seen = board_in(puzzle, options) if isinstance(puzzle, bytes) else puzzle
    game: str = options.game or ("coggle" if options.contest else (seen and seen.game) or "boggle")
    _check_for(GAMES[game], options)
    respond = _solved if options.check is None else _checked
    text = text_of(seen, GAMES[game]) if seen else decode(cast(bytes, puzzle))
    reply = respond(text, game, lists or _lists(options), options)
    if options.out is not None:
        save(options.out, reply.picture.encode())
    if options.json and reply.fields:
        about: Fields = {"sure": seen.sure, "page": seen.page} if seen else {"sure": True, "skipped": []}
        show_json({"kind": "words"} | reply.fields | about | {"others": []} | (fields or {}))
    elif options.csv or options.contest:
        show(reply.text, end="")
    else:
        show(heading + (as_read(seen, GAMES[game]) if seen else "") + reply.text)
    for note in [*reply.notes, *([doubts_of(seen)] if seen and not seen.sure else [])]:
        warn(note)
    return game


def _solved(text: str, name: str, lists: Lists, options: Namespace) -> Reply:
    """The reply to a board. Each aim's search is imported only for a game that has it."""
    game, rules = GAMES[name], _rules(options)
    if game.aim == "listed":
        from gridwalk.words.wordsearch.entries import is_dictionary
        from gridwalk.words.wordsearch.export import key_as_svg
        from gridwalk.words.wordsearch.solve import solve_word_search

        listed = None if is_dictionary(lists.text) else lists.text
        key = solve_word_search(text, listed, lists.words, accents=options.accents, **rules)
        picture = "" if options.out is None else key_as_svg(key)
        return _reply(key, key.board, name, options)._replace(notes=key.notes, picture=picture)
    board = read_board(text, game)
    if game.aim == "cover":
        from gridwalk.words.strands.solve import solve_strands

        said = {"count": options.count, "locked": options.lock, "struck": options.strike}
        strands = solve_strands(board, lists.words, **said, **rules)
        return _reply(strands, strands.board, name, options)._replace(notes=strands.notes)
    return _reply(
        solve_board(board, game, lists.words, **rules), matched(board, lists.words)[0], name, options
    )


def _reply(answer: Answer, board: Board, name: str, options: Namespace) -> Reply:
    """An answer in the form that the options ask for."""
    if options.json:
        return Reply(fields=as_json(answer, board, name))
    if options.csv:
        return Reply(as_csv(answer))
    return Reply(
        f"{answer.count}\n" if options.contest else readable(answer, GAMES[name], bool(options.next))
    )


def _checked(text: str, name: str, lists: Lists, options: Namespace) -> Reply:
    """The reply to --check."""
    from gridwalk.words.verdicts import check_words

    game = GAMES[name]
    if game.aim == "listed":
        raise PuzzleError("a word search checks the words of its list: give them with --dict, not --check")
    checked = check_words(
        " ".join(options.check), read_board(text, game), game, lists.words, **_rules(options)
    )
    lines = [verdict.message for verdict in checked.verdicts]
    return Reply("\n".join([*lines, checked.message]), round_as_json(checked))


def _rules(options: Namespace) -> dict[str, Any]:
    return {"shortest": options.min, "moves": options.moves, "common_only": options.common}


def _lists(options: Namespace) -> Lists:
    """The list that the options choose. That of a word search is left as text, since it may have phrases."""
    if options.dict is None:
        return Lists(builtin(options.list or "en"))
    with opened(options.dict) as data:
        text = decode(data)
        if options.game and GAMES[options.game].aim == "listed":
            from gridwalk.words.wordsearch.entries import is_dictionary

            if text.strip() and not is_dictionary(text):
                return Lists(WordList(()), text)
        return Lists(WordList.from_text(text, options.accents), text)


def _remarks(words: WordList, name: str) -> list[str]:
    """How a list's file was read, and what was left out of it."""
    reasons = "; ".join(f"{count:,} {reason}" for reason, count in words.skipped.items())
    return [f"{name}: {note}" for note in words.notes] + [f"entries skipped in {name}: {reasons}"] * bool(
        reasons
    )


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
