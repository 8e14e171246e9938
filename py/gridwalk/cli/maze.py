"""`gridwalk maze`."""

import argparse
import json
import re
from collections.abc import Iterator

from gridwalk.cli.files import opened
from gridwalk.cli.picture import is_picture, solve_file
from gridwalk.errors import PuzzleError
from gridwalk.maze.model import MOVES, Cell
from gridwalk.maze.solution import Solution
from gridwalk.maze.solve import solve_reading
from gridwalk.maze.text import Role, read_mazes
from gridwalk.maze.write import draw_route
from gridwalk.text.files import decode


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that only this command has."""
    parser.add_argument("--start", type=cell, metavar="ROW,COL", help="where to start, counted from 0")
    parser.add_argument("--goal", type=cell, metavar="ROW,COL", help="where to end, counted from 0")
    parser.add_argument("--wall", default="", metavar="GLYPHS", help="the characters that are wall")
    parser.add_argument("--moves", choices=MOVES, help="along sides, diagonals too, or as a chess king")
    parser.add_argument("--out", metavar="FILE", help="save a picture with its route drawn on it")


def cell(text: str) -> Cell:
    """The cell that ROW,COL names."""
    if not (found := re.fullmatch(r"[ (\[]*(-?\d{1,9}) *, *(-?\d{1,9})[ )\]]*", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is no position: give ROW,COL, such as 0,3")
    return int(found[1]), int(found[2])


def wall_roles(glyphs: str) -> dict[str, Role]:
    """Each character as wall; or each number, if there is a minus sign or a comma to show that they are."""
    numbers = re.fullmatch(r"-\d+|(?:-?\d+,)+(?:-?\d+)?", glyphs)
    return dict.fromkeys(filter(None, glyphs.split(",")) if numbers else glyphs, "wall")


def run(options: argparse.Namespace) -> int:
    """Print the answer to every maze in the files. The status is 1 if any has no route."""
    status, gap = 0, ""
    for name in options.files:
        with opened(name) as data:
            for solution, answer in _answers(data, options):
                status |= not solution.path
                print(_as_json(solution) if options.json else gap + answer.removesuffix("\n"))
                gap = "" if options.contest else "\n"
    return status


def _answers(data: bytes, options: argparse.Namespace) -> Iterator[tuple[Solution, str]]:
    """The solution of each maze in a file, and the answer to show for it unless JSON is wanted."""
    ends = options.start, options.goal, MOVES.get(options.moves)
    if is_picture(data):
        solution, in_cells = solve_file(data, *ends, options.out)
        length = _length(solution) if in_cells or not solution.path else "Route found"
        yield solution, f"{solution.reading}\n{length}"
        return
    if options.out:
        raise PuzzleError("--out saves a solved picture, and this is text: redirect the output instead")
    for reading in read_mazes(
        decode(data),
        roles=wall_roles(options.wall),
        contest=options.contest or None,
        start=options.start,
        goal=options.goal,
    ):
        solution = solve_reading(reading, *ends)
        drawing = "" if options.json else draw_route(reading, solution)
        yield solution, drawing if options.contest else f"{solution.reading}\n{drawing}{_length(solution)}"


def _as_json(solution: Solution) -> str:
    """A solution on one line."""
    fields = {name: getattr(solution, name) for name in ("steps", "cost", "path", "reading")}
    return json.dumps(fields, ensure_ascii=False)


def _length(solution: Solution) -> str:
    """The length of a route, in each way that people count it."""
    if (steps := solution.steps) is None:
        return "No route"
    length = f"{steps:,} step{'s' * (steps != 1)}, {steps + 1:,} cell{'s' * (steps != 0)}"
    if solution.maze.weights:
        return f"{length}, cost {solution.cost:,.12g} ({solution.cost_with_start:,.12g} with the start)"
    return length if solution.cost == steps else f"{length}, distance {solution.cost:,.3f}"
