"""The `gridwalk` command. Exit status: 0 solved, 1 no route, 2 bad input, 130 interrupted."""

import argparse
import gc
import io
import os
import re
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from gridwalk.cli.terminal import warn
from gridwalk.errors import PuzzleError

COMMANDS = {
    "solve": "solve any puzzle, as text, picture or PDF",
    "words": "find every word in a letter grid",
    "maze": "find the shortest route through a maze",
}
LINE_OPTIONS = {
    "--keep": "a line of the text, from 1, that is part of the puzzle; can be repeated",
    "--skip": "a line of the text that is not; can be repeated",
}


class Parser(argparse.ArgumentParser):
    """Reports a bad option like any other bad input, in one line."""

    def error(self, message: str) -> NoReturn:
        raise PuzzleError(f"{message} (see {self.prog} --help)")


def run(argv: list[str]) -> int:
    """The exit status of the command that `argv` names. Only that command's module is imported."""
    parser = Parser(prog="gridwalk", description="Solve letter grids and mazes.")
    parser.add_argument("command", choices=COMMANDS, help="; ".join(map(": ".join, COMMANDS.items())))
    name = parser.parse_args(argv[:1]).command
    command, args = command_named(name), _with_roles_attached(argv[1:])
    return int(command.run_on(args) if name == "solve" else command.run(parsed(parser_for(name), args)))


def parser_for(name: str, called: str = "") -> Parser:
    """The parser of a command's options, perhaps on behalf of another."""
    parser = Parser(prog=f"gridwalk {called or name}", description=COMMANDS[name])
    parser.add_argument("files", nargs="*", metavar="FILE", help="none, or -, reads standard input")
    parser.add_argument("--contest", action="store_true", help="use the contest's input and output")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each puzzle")
    for flag, meaning in LINE_OPTIONS.items():
        parser.add_argument(flag, type=int, action="append", default=[], metavar="LINE", help=meaning)
    command_named(name).add_options(parser)
    return parser


def parsed(parser: Parser, args: list[str]) -> argparse.Namespace:
    """The options in some arguments. With no file among them, standard input is the file."""
    options = parser.parse_intermixed_args(args)
    options.files = options.files or ["-"]
    return options


def command_named(name: str) -> ModuleType:
    """A command's module. What it makes lasts as long as the process, so the collector can skip that."""
    gc.disable()
    try:
        return import_module(f"gridwalk.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _with_roles_attached(args: list[str]) -> list[str]:
    """The arguments with `--role -|=wall` as one, as argparse would take such glyphs for an option."""
    attached: list[str] = []
    for arg in args:
        if attached[-1:] == ["--role"] and re.match(r"-(?!-[a-z]).*=", arg):
            attached[-1] += f"={arg}"
        else:
            attached.append(arg)
    return attached


def main() -> int:
    """Run the command on the process's arguments."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if not sys.stdout:
            raise PuzzleError("standard output is closed, so there is nowhere to put the answer")
        try:
            return run(sys.argv[1:])
        finally:
            _flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return 0
    except KeyboardInterrupt:
        return 130
    except (PuzzleError, OSError, MemoryError) as error:
        with suppress(OSError):
            warn("there is not enough memory for this" if isinstance(error, MemoryError) else str(error))
        return 2


def _flush() -> None:
    """Send what has been printed. If that fails it is dropped, or Python would try again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
