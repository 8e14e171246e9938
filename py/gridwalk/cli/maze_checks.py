"""What `gridwalk maze` prints to compare with one's own search: --check, and --print moves or distances."""

import os
import re
from argparse import Namespace
from contextlib import suppress

from gridwalk.cli.files import open_input
from gridwalk.errors import PuzzleError
from gridwalk.maze.check import RouteCheck, moves_as_letters
from gridwalk.maze.distances import distances_by_storey
from gridwalk.maze.solution import Solution
from gridwalk.text.files import decode

FILE_NAME = r"[\w./\\-]+\.(?:txt|out|ans|log|json|csv)"  # which no route looks like
JSON_FIELDS = ("legal", "steps", "extra", "message")


def read_route_option(options: Namespace) -> str:
    """The route that --check gives: the text of the file or pipe of that name, or else the value itself.

    "-" reads standard input. Raises PuzzleError if the maze is there too, if the value looks like the name of
    a file that is missing, or if --out names the same file.
    """
    name: str = options.check
    if name == "-" and "-" in options.files:
        raise PuzzleError("the maze and the route cannot both be standard input: name a file")
    if name != "-" and (not os.path.exists(name) or os.path.isdir(name)):
        if re.fullmatch(FILE_NAME, name):
            raise PuzzleError(f"--check {name}: there is no such file")
        return name
    with suppress(OSError):  # one of them is not there, so they differ
        if options.out is not None and os.path.samefile(name, options.out):
            raise PuzzleError(f"--out {options.out} would overwrite the route: choose another name")
    with open_input(name) as data:
        return decode(data)


def check_as_json(check: RouteCheck) -> dict[str, object]:
    """The field "check" of an answer in JSON."""
    return {name: getattr(check, name) for name in JSON_FIELDS}


def route_letters(solution: Solution) -> str:
    """A solution's route as a letter for each step, such as "DDRR"."""
    return moves_as_letters(solution.cells, solution.moves)


def distance_rows(solution: Solution) -> list[list[float | None]]:
    """For each row, each cell's cost from the start, or None. Storeys follow one another."""
    return [row for storey in distances_by_storey(solution.maze) for row in storey]
