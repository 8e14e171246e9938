"""`gridwalk solve`: each file goes to the command for its kind of puzzle, with that command's options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from gridwalk import lazy
from gridwalk.cli import build_parser, import_command, parse_options
from gridwalk.cli.batch import AnswerPrinter, answer_files
from gridwalk.cli.files import check_output_path
from gridwalk.cli.options import add_picture_options, is_key_wanted, separate_word_list
from gridwalk.cli.terminal import show
from gridwalk.errors import PuzzleError
from gridwalk.identify import KIND_NAMES, PuzzleKind
from gridwalk.requests.source import NO_PUZZLE_MESSAGES, PuzzleSource, identify_source

if TYPE_CHECKING:
    from gridwalk.requests.words import WordsRequest

EPILOG = (
    "Any option of gridwalk maze or gridwalk words can be added. One that only one of them has, such as "
    "--game or --role, says which kind the puzzle is."
)


def add_options(parser: ArgumentParser) -> None:
    """Add the options of `gridwalk solve` that suit either kind of puzzle: --kind, --page and --crop.

    It also sets the help's epilog, and turns off the abbreviation of options.
    """
    parser.epilog, parser.allow_abbrev = EPILOG, False
    _add_kind_option(parser)
    add_picture_options(parser)


def _add_kind_option(parser: ArgumentParser) -> None:
    """Add --kind."""
    parser.add_argument("--kind", choices=KIND_NAMES, help="what the puzzle is (default: what it looks like)")


def run(arguments: list[str]) -> int:
    """Run `gridwalk solve` on the arguments that follow its name, and return the exit status.

    Each file is answered as `gridwalk maze` or `gridwalk words` would. Its kind comes from --kind, from an
    option that only one of those has, or else from its content. The status is 2 if one of several files
    failed, or else 1 if any maze has no route or fails --check, and otherwise 0.
    """

    @cache
    def options_for(kind: PuzzleKind) -> Namespace:
        """The arguments as the command for one kind parses them. Raises PuzzleError if it cannot."""
        parser = build_parser(kind, "solve")
        _add_kind_option(parser)
        return parse_options(parser, arguments)

    options, unknown = build_parser("solve").parse_known_intermixed_args(arguments)
    kinds = [options.kind] if options.kind else _kinds_accepting(options_for) if unknown else list(KIND_NAMES)
    if len(kinds) == 1:
        return int(import_command(kinds[0]).run_with_options(options_for(kinds[0])))
    options = separate_word_list(options_for("maze") if unknown else options)
    options.files = options.files or ["-"]
    if unknown and options.out is not None:
        check_output_path(options.out, options.files)
    inputs = {name: vars(options).get(name) for name in ("files", "dict", "list_came_as_file")}
    return _answer_any_kind(
        options, lambda kind: Namespace(**vars(options_for(kind)) | inputs | {"kind": kind})
    )


def _answer_any_kind(options: Namespace, options_for: Callable[[PuzzleKind], Namespace]) -> int:
    """Print the answers for each of `options.files`, as the kind that it holds, and return the exit status.

    `options_for` gives the options as one kind's command takes them. Remarks on a word list come last.
    """
    games = set[str]()

    @cache
    def words_request() -> "WordsRequest":
        """The request for every letter puzzle, so that a word list is read once at most."""
        return lazy.cli_words_answers.request_from_options(options_for("words"))

    @cache
    def maze_options() -> Namespace:
        """The options for every maze, so that the route of --check is read once at most."""
        return lazy.cli_maze_answers.prepared_options(options_for("maze"))

    def answer(source: PuzzleSource, printer: AnswerPrinter) -> int:
        """Identify one file, print its answers and any doubt about its kind, and return its status."""
        if is_key_wanted(source, options):
            return lazy.cli_answer_key.save_key(
                source, {"maze": maze_options(), "words": options_for("words")}, printer
            )
        source, status = identify_source(source, options.page, options.crop), 0
        if source.kind == "maze":
            status = lazy.cli_maze.print_mazes(source, maze_options(), printer)
        else:
            games.add(
                lazy.cli_words_answers.print_board(source, words_request(), options_for("words"), printer)
            )
        _print_kind_doubts(source, options, printer)
        return status

    status = answer_files(options, answer)
    if games:
        lazy.cli_words_answers.warn_about_list(words_request(), options_for("words"), games)
    elif options.list_came_as_file:
        raise PuzzleError(f"{options.dict}: {NO_PUZZLE_MESSAGES['list']}")
    return status


def _kinds_accepting(options_for: Callable[[PuzzleKind], Namespace]) -> list[PuzzleKind]:
    """The kinds of puzzle, "maze" or "words" or both, whose command can parse all of the arguments.

    `options_for` parses them as one kind's command, or raises PuzzleError. If neither can, one of those
    errors is raised. If both can, and one sees fewer file names, only that one is returned: `--count 7` is an
    option of Strands, and 7 names no file.
    """
    files, errors = dict[PuzzleKind, int](), []
    for kind in KIND_NAMES:
        try:
            files[kind] = sum(name != "-" for name in options_for(kind).files)
        except PuzzleError as error:
            errors.append(error)
    if not files:
        raise min(errors, key=lambda error: str(error).startswith("unrecognized"))
    return [kind for kind in files if files[kind] == min(files.values())]


def _print_kind_doubts(source: PuzzleSource, options: Namespace, printer: AnswerPrinter) -> None:
    """Print a line if an identified `source` could be another kind of puzzle."""
    if source.other_kind and not options.json:
        offer = f"{source.other_kind_label}: add --kind {source.other_kind}"
        (printer.warn if options.contest else show)(offer)
