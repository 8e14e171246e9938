"""`gridwalk solve`: each file goes to the command for its kind of puzzle, with that command's options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from gridwalk.anything import Identified, identified
from gridwalk.cli import command_named, parsed, parser_for
from gridwalk.cli.files import check_output, opened
from gridwalk.cli.picture import add_picture_options
from gridwalk.cli.terminal import show, warn
from gridwalk.errors import PuzzleError
from gridwalk.identify import NAMES, Solver
from gridwalk.image.files import is_picture
from gridwalk.text.files import decode

EPILOG = (
    "Any option of gridwalk maze or gridwalk words can be added. One that only one of them has, such as "
    "--game or --role, says which kind the puzzle is."
)


def add_options(parser: ArgumentParser) -> None:
    """Add the options that make sense for either kind."""
    parser.epilog, parser.allow_abbrev = EPILOG, False
    _add_kind(parser)
    add_picture_options(parser)


def _add_kind(parser: ArgumentParser) -> None:
    parser.add_argument("--kind", choices=NAMES, help="what the puzzle is (default: what it looks like)")


def run_on(args: list[str]) -> int:
    """Print the answers for each file, as its own command would. The status is 1 if a maze has no route."""

    @cache
    def options_for(kind: Solver) -> Namespace:
        parser = parser_for(kind, "solve")
        _add_kind(parser)
        return parsed(parser, args)

    options, unknown = parser_for("solve").parse_known_intermixed_args(args)
    kinds = [options.kind] if options.kind else _fitting(options_for) if unknown else list(NAMES)
    if len(kinds) == 1:
        return int(command_named(kinds[0]).run(options_for(kinds[0])))
    if unknown:
        options = options_for("maze")
        if options.out is not None:
            check_output(options.out, options.files)
    status, files = 0, options.files or ["-"]
    for number, name in enumerate(files):
        with opened(name) as data:
            found = identified(data if is_picture(data) else decode(data), options.page, options.crop)
            own = Namespace(**vars(options_for(found.kind)) | {"kind": found.kind})
            status |= _print_answers(found, data, own, name, "\n" * (number > 0))
    return status


def _fitting(options_for: Callable[[Solver], Namespace]) -> list[Solver]:
    """The kinds whose command takes all the options. `--count 7` is Strands', and names no file."""
    files, errors = dict[Solver, int](), []
    for kind in NAMES:
        try:
            files[kind] = sum(name != "-" for name in options_for(kind).files)
        except PuzzleError as error:
            errors.append(error)
    if not files:
        raise min(errors, key=lambda error: str(error).startswith("unrecognized"))
    return [kind for kind in files if files[kind] == min(files.values())]


def _print_answers(found: Identified, data: bytes, options: Namespace, name: str, gap: str) -> int:
    """Print what the kind's command does for one file, and then any doubt about the kind."""
    amend, status = partial(_with_doubt, found), 0
    if found.kind == "maze":
        from gridwalk.cli import maze

        status = maze.print_answers(data, options, gap, amend, None if options.moves else found.mazes)
    else:
        from gridwalk.cli import words

        words.print_answer(found.board or data, options, f"{name}: " * (len(options.files) > 1), amend)
    if found.offer and not options.json:
        (warn if options.contest else show)(f"{found.offer}: add --kind {found.verdict.other}")
    if found.note:
        warn(found.note)
    return status


def _with_doubt(found: Identified, fields: dict[str, Any]) -> dict[str, Any]:
    """An answer's JSON, with the other kind first among its other readings."""
    if not found.offer:
        return fields | {"sure": False} if found.note else fields
    other = {"reading": found.offer, "choices": {"kind": found.verdict.other}}
    lengths = {"steps": None, "cost": None} if found.kind == "maze" else {}
    return fields | {
        "sure": fields["sure"] and found.verdict.sure,
        "others": [other | lengths, *fields["others"]],
    }
