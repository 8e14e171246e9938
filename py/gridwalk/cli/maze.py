"""`gridwalk maze`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from gridwalk.cli import choices
from gridwalk.cli.files import check_output, opened, refuse_other_kind, save
from gridwalk.cli.picture import (
    add_picture_options,
    ends_wanted,
    picture_options,
    refuse_picture_options,
    whereabouts,
)
from gridwalk.cli.terminal import show, show_json, warn
from gridwalk.errors import PuzzleError
from gridwalk.image.files import is_picture
from gridwalk.maze.legend import ROLE_NAMES
from gridwalk.maze.model import MOVES
from gridwalk.maze.reading import Asked
from gridwalk.maze.solution import OtherAnswer, Solution
from gridwalk.maze.solve import solve_reading
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import draw_route
from gridwalk.text.files import decode
from gridwalk.text.skipped import describe_skipped, skipped_as_json

if TYPE_CHECKING:
    from gridwalk.maze.picture.seen import SeenMaze


class Reply(NamedTuple):
    """What there is to print for one maze."""

    solution: Solution
    drawing: str = ""
    heading: str = ""
    placing: Mapping[str, object] = {}  # the JSON of where it lies in a picture


def add_options(parser: ArgumentParser) -> None:
    """Add the options that only this command has."""
    add = parser.add_argument
    add("--start", type=choices.cell, metavar="ROW,COL", help="where to start, counted from 0")
    add("--goal", type=choices.cell, metavar="ROW,COL", help="where to end, counted from 0")
    add("--wall", type=choices.walls, default={}, metavar="GLYPHS", help="the characters that are wall")
    add(
        "--role",
        type=choices.roles,
        action="append",
        default=[],
        metavar="GLYPHS=ROLE",
        help=f"{ROLE_NAMES} of entering them; can be repeated",
    )
    add("--notation", metavar="NAME", help="how to read the text, such as costs or blocks")
    add("--header", action=BooleanOptionalAction, help="a line beside a grid of numbers is no row of it")
    add("--moves", choices=MOVES, help="along sides, diagonals too, as a chess king, or sliding on ice")
    add("--turn", type=float, metavar="COST", help="what each quarter turn costs")
    add("--facing", type=str.upper, choices=[*"NESW"], help="which way the route faces at the start")
    add("--break", type=int, dest="breaks", metavar="N", help="how many walls the route may break")
    add("--climb", type=float, metavar="N", help="letters or numbers are heights, and a step may rise N")
    add("--levels", action=BooleanOptionalAction, help="the grids are the storeys of one maze")
    add(
        "--waypoint",
        type=choices.cell,
        action="append",
        dest="waypoints",
        metavar="ROW,COL",
        help="a place to pass, in any order; can be repeated",
    )
    add("--fewest-turns", action="store_const", const=True, help="of the cheapest routes, turn least")
    add("--count", action="store_true", help="count the cheapest routes")
    add("--explain", action="store_true", help="show each way to read the text and its clues, not the answer")
    add("--out", metavar="FILE", help="save a picture with its routes drawn on it")
    add_picture_options(parser)
    add("--invert", action="store_const", const=True, help="swap what a picture's walls and floor are")
    add("--threshold", type=int, metavar="N", help="0 to 100: higher reads more of a picture as wall (50)")


def run(options: Namespace) -> int:
    """Print the answer to every maze in the files. The status is 1 if any has no route."""
    if options.explain:
        return _explain(options)
    if options.out is not None:
        check_output(options.out, options.files)
    status = 0
    for number, name in enumerate(options.files):
        with opened(name) as data:
            status |= print_answers(data, options, "\n" * (number > 0))
    return status


def print_answers(
    data: bytes,
    options: Namespace,
    gap: str = "",
    amend: Callable[[dict[str, Any]], dict[str, Any]] = dict,
    seen: "list[SeenMaze] | None" = None,
) -> int:
    """Print the answer to every maze in one file, and give the status.

    `gap` goes before a readable answer, `amend` changes one in JSON, and `seen` has a picture's mazes if they
    have been solved already.
    """
    status = 0
    replies = _solve_picture(data, options, seen) if is_picture(data) else _solve_text(data, options)
    for solution, drawing, heading, placing in replies:
        status |= not solution.path
        if options.json:
            show_json(amend({**_fields(solution, options.count), **placing}))
        elif options.contest and drawing:
            show(drawing, end="")
        else:
            lengths = "\n".join(_lengths(solution, options.count))
            show(f"{gap}{heading}{solution.reading}\n{drawing}{lengths}")
            gap = "\n"
    return status


def _explain(options: Namespace) -> int:
    """Print how the text of each file is judged."""
    from gridwalk.maze.explain import explain

    if options.json or options.contest or options.out is not None:
        raise PuzzleError("--explain prints no answer: leave out --json, --contest and --out")
    for name in options.files:
        with opened(name) as data:
            if is_picture(data):
                raise PuzzleError("--explain is for a text, and this is a picture: leave it out")
            show(f"{name}:\n" * (len(options.files) > 1) + explain(decode(data), **_said(options)), end="")
    return 0


def _solve_picture(data: bytes, options: Namespace, seen: "list[SeenMaze] | None") -> Iterator[Reply]:
    """The reply to each maze in a picture. Its reader is imported only when one is given."""
    from gridwalk.maze.picture.seen import solve_maze_picture

    if options.role or options.notation:
        raise PuzzleError("--role and --notation are for a text, and this is a picture: leave them out")
    if options.climb is not None or options.levels:
        raise PuzzleError("--climb and --levels are for a text, and this is a picture: leave them out")
    for name in (name for name in ("header", "keep", "skip") if getattr(options, name)):
        raise PuzzleError(f"--{name} is for a text, and this is a picture: leave it out")
    told: dict[str, Any] = {**picture_options(options), **_asked(options)}
    mazes = seen or solve_maze_picture(data, options.start, options.goal, MOVES.get(options.moves), **told)
    solved = [maze for maze in mazes if maze.start and maze.goal]
    if solved and options.out is not None:
        from gridwalk.cli.solved_picture import encoded, with_routes

        save(options.out, encoded(with_routes(solved), options.out))
    for maze in solved:
        where = whereabouts(mazes, maze)
        line = [(round(row, 2), round(col, 2)) for row, col in maze.line]
        placing = {"line": line, "box": maze.box, "page": maze.page.number}
        yield Reply(maze.solution, "", where and f"{where.capitalize()}:\n", placing)
    for maze in reversed([maze for maze in mazes if not (maze.start and maze.goal)]):
        request = ": ".join(filter(None, (whereabouts(mazes, maze), ends_wanted(maze))))
        if maze is mazes[0]:  # the main maze, without which the picture is not solved
            raise PuzzleError(request)
        warn(request)


def _solve_text(data: bytes, options: Namespace) -> Iterator[Reply]:
    """The reply to each maze in a text, with its drawing unless JSON is wanted."""
    text = decode(data)
    refuse_picture_options(options)
    refuse_other_kind(text, "maze", options)
    if options.out is not None:
        raise PuzzleError("--out saves a solved picture, and this is text: redirect the output instead")
    for reading in read_mazes(text, contest=options.contest or None, **_said(options)):
        solution = solve_reading(
            reading, options.start, options.goal, MOVES.get(options.moves), **_asked(options)
        )
        yield Reply(solution, "" if options.json else draw_route(reading, solution))


def _said(options: Namespace) -> dict[str, Any]:
    """What the options tell the reader of a text."""
    names = "notation", "header", "keep", "skip", "start", "goal", "climb", "levels"
    said = {name: getattr(options, name) for name in names}
    return {"roles": choices.merged([options.wall, *options.role]), **said}


def _asked(options: Namespace) -> Asked:
    """The rules that the options set for the whole maze."""
    return cast(Asked, {name: getattr(options, name) for name in Asked.__optional_keys__})


def _fields(solution: Solution, counted: bool) -> dict[str, object]:
    """A solution's JSON."""
    fields = {name: getattr(solution, name) for name in ("kind", "steps", "cost", "path", "reading", "sure")}
    fields["skipped"] = skipped_as_json(solution.skipped)
    fields["others"] = [
        {"reading": other.reading, "steps": other.steps, "cost": other.cost} for other in solution.others
    ]
    if solution.lower_bound is not None:
        fields["lower_bound"] = solution.lower_bound
    if solution.note:
        fields["note"] = solution.note
    if counted:
        fields["routes"] = solution.routes
    return fields


def _lengths(solution: Solution, counted: bool) -> list[str]:
    """A line for the route's length, any note, any count, and a line for each other likely reading."""
    in_cells = solution.understood.canvas.in_cells
    own = _length(solution) if in_cells or not solution.path else "Route found"
    count = _counted(solution.routes, "cheapest route") if counted and solution.path else ""
    return [
        own,
        *filter(None, (solution.note, count, describe_skipped(solution.skipped))),
        *(_offer(other, in_cells) for other in solution.others),
    ]


def _length(solution: Solution) -> str:
    """The length of a route, in each way that people count it."""
    if (steps := solution.steps) is None:
        return "No route"
    length = f"{_counted(steps, 'step')}, {_counted(steps + 1, 'cell')}"
    if solution.maze.moves == "slide":
        length = _counted(steps, "slide")
    if solution.maze.weights:
        return f"{length}, cost {solution.cost:,.12g} ({solution.cost_with_start:,.12g} with the start)"
    if solution.maze.rules.turn:
        return f"{length}, cost {solution.cost:,.12g}"
    return length if solution.cost == steps else f"{length}, distance {solution.cost:,.3f}"


def _offer(other: OtherAnswer, in_cells: bool) -> str:
    """Another reading, its length, and the flags to add for it."""
    if other.steps is None or not in_cells:
        length = "no route" if other.steps is None else "another route"
    else:
        length = _counted(other.steps, "step")
        length += f", cost {other.cost:,.12g}" if other.cost != other.steps else ""
    flags = choices.as_flags(other.choices)
    return f"{other.reading}: {length}" + f" (add {flags})" * bool(flags)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
