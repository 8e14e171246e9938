"""`gridwalk words`."""

from argparse import ArgumentParser, Namespace
from itertools import groupby
from textwrap import fill

from gridwalk.cli.board_picture import as_read, board_in, doubts_of
from gridwalk.cli.files import opened
from gridwalk.cli.terminal import show, show_json, warn
from gridwalk.errors import PuzzleError
from gridwalk.image.files import is_picture
from gridwalk.text.files import decode
from gridwalk.words.answer import Answer
from gridwalk.words.board import Board
from gridwalk.words.builtin import LISTS, builtin
from gridwalk.words.export import as_csv, summary
from gridwalk.words.games import GAMES, Game
from gridwalk.words.match import matched
from gridwalk.words.read import read_board
from gridwalk.words.solve import solve_board
from gridwalk.words.tiles import write_tile
from gridwalk.words.wordlist import ACCENTS, WordList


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
    source.add_argument("--dict", metavar="FILE", help="your own word list")
    parser.add_argument(
        "--accents", choices=ACCENTS, default="auto", help="whether they make letters of their own in --dict"
    )
    parser.add_argument("--min", type=int, metavar="N", help="fewest letters in a word (default: the game's)")
    parser.add_argument("--moves", type=int, choices=(4, 8), default=8, help="4 turns diagonals off")
    parser.add_argument("--common", action="store_true", help="leave out rare words (English list only)")
    parser.add_argument("--csv", action="store_true", help="print a table of words, scores and paths")


def run(options: Namespace) -> int:
    """Print the answer for each file."""
    _check(options)
    asked = options.game or ("coggle" if options.contest else None)
    words = _word_list(options)
    for name in options.files:
        with opened(name) as data:
            seen = board_in(data) if is_picture(data) else None
            game_name = asked or (seen.game if seen and seen.game in GAMES else None) or "boggle"
            game = GAMES[game_name]
            board = read_board(seen.text if seen else decode(data), game)
            answer = solve_board(
                board, game, words, shortest=options.min, moves=options.moves, common_only=options.common
            )
        if options.json:
            show_json(
                _as_json(answer, matched(board, words)[0], game_name) | ({"sure": seen.sure} if seen else {})
            )
        elif options.csv:
            show(as_csv(answer), end="")
        elif options.contest:
            show(str(answer.count))
        else:
            show(
                f"{name}: " * (len(options.files) > 1)
                + (as_read(seen, game) if seen else "")
                + _readable(answer, game)
            )
        if seen and not seen.sure:
            warn(doubts_of(seen))
    if not options.contest:
        for remark in _remarks(words, options.dict):
            warn(remark)
    return 0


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
    if options.common and (options.dict or options.list not in (None, "en")):
        raise PuzzleError("only the English list tells common words from rare ones: leave out --common")


def _word_list(options: Namespace) -> WordList:
    """The list that the options choose."""
    if options.dict is None:
        return builtin(options.list or "en")
    with opened(options.dict) as data:
        return WordList.from_text(decode(data), options.accents)


def _as_json(answer: Answer, board: Board, game: str) -> dict[str, object]:
    """The fields that --json prints."""
    words = [
        {"word": found.word, "score": found.score, "path": found.path, "common": found.common}
        for found in answer.words
    ]
    cells = [write_tile(tile) for tile in board.tiles]
    rows = [cells[start : start + board.cols] for start in range(0, len(cells), board.cols)]
    return {"count": answer.count, "score": answer.score, "game": game, "board": rows, "words": words}


def _readable(answer: Answer, game: Game) -> str:
    """The totals, then the words by score, or by length where they are only counted."""
    lines = [summary(answer, game.scored)]
    for bonus in (False, True):
        part = [found for found in answer.words if (game.rare_is_bonus and not found.common) == bonus]
        if bonus and part:
            lines.append(f"{len(part):,} of them rare, as a bonus:")
        for rank, group in groupby(part, lambda found: found.score if game.scored else len(found.word)):
            head = f"{rank:>5,} {'point' if game.scored else 'letter'}{'s' if rank != 1 else ' '}  "
            text = " ".join(found.word for found in group)
            indent = " " * len(head)
            lines.append(
                fill(text, 79, initial_indent=head, subsequent_indent=indent, break_long_words=False)
            )
    return "\n".join(lines)
