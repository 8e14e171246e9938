"""`gridwalk maze`: prints the shortest route through each maze in some files, as text or as JSON."""

from argparse import Namespace
from collections.abc import Iterable

from gridwalk import lazy
from gridwalk.cli import build_parser, parse_options
from gridwalk.cli.files import check_output_path, open_input
from gridwalk.cli.maze_options import add_options, format_flags, request_from_options
from gridwalk.cli.options import check_text_options
from gridwalk.cli.terminal import show, show_json
from gridwalk.errors import PuzzleError
from gridwalk.maze.solution import OtherAnswer, Solution
from gridwalk.maze.write import draw_route
from gridwalk.requests.maze import MazeResult, answer_mazes, text_reader_options
from gridwalk.requests.source import PuzzleSource, load_source
from gridwalk.text.skipped import describe_skipped, skipped_as_json
from gridwalk.wording import counted

__all__ = ["add_options", "print_mazes", "run", "run_with_options"]


def run(arguments: list[str]) -> int:
    """Run `gridwalk maze` on the arguments that follow its name, and give the exit status."""
    return run_with_options(parse_options(build_parser("maze"), arguments))


def run_with_options(options: Namespace) -> int:
    """Print the answer to every maze in the files that the options name, and return the exit status.

    The status is 1 if any maze has no route, and otherwise 0. With --explain it prints how each text can be
    read instead, and returns 0.
    """
    if options.explain:
        _print_explanations(options)
        return 0
    if options.out is not None:
        check_output_path(options.out, options.files)
    status = 0
    for number, name in enumerate(options.files):
        with open_input(name) as data:
            status |= print_mazes(load_source(data), options, is_first=number == 0)
    return status


def print_mazes(source: PuzzleSource, options: Namespace, is_first: bool) -> int:
    """Print the answer to every maze in one file. Return 1 if any has no route, and otherwise 0.

    The options choose readable text, JSON or the contest's form, and may have a solved picture saved. A blank
    line goes before each readable answer, except at the very start: `is_first` says that this is the first
    file.
    """
    _check_options_suit(source, options)
    results = answer_mazes(source, request_from_options(options))
    located: Iterable[tuple[MazeResult, str, dict[str, object]]]
    if source.text is None:
        located = lazy.cli_maze_pictures.report_picture(list(results), options.out)
    else:
        located = ((result, "", {}) for result in results)
    status, gap = 0, "" if is_first else "\n"
    for (solution, reading, _), heading, location in located:
        status |= not solution.path
        if options.json:
            show_json(_solution_as_json(solution, options.count) | location)
            continue
        drawing = draw_route(reading, solution) if reading else ""
        if options.contest and drawing:
            show(drawing, end="")
        else:
            summary = "\n".join(_summary_lines(solution, options.count))
            show(f"{gap}{heading}{solution.reading}\n{drawing}{summary}")
            gap = "\n"
    return status


def _check_options_suit(source: PuzzleSource, options: Namespace) -> None:
    """Raise PuzzleError if a text comes with an option for pictures, or a picture with one for texts."""
    if source.text is not None:
        check_text_options(source.text, "maze", options)
        if options.out is not None:
            raise PuzzleError("--out saves a solved picture, and this is text: redirect the output instead")
        return
    if options.role or options.notation:
        raise PuzzleError("--role and --notation are for a text, and this is a picture: leave them out")
    if options.climb is not None or options.levels:
        raise PuzzleError("--climb and --levels are for a text, and this is a picture: leave them out")
    for name in (name for name in ("header", "keep", "skip") if getattr(options, name)):
        raise PuzzleError(f"--{name} is for a text, and this is a picture: leave it out")


def _print_explanations(options: Namespace) -> None:
    """Print, for --explain, each way to read the text of each file, with its clues and its score."""
    if options.json or options.contest or options.out is not None:
        raise PuzzleError("--explain prints no answer: leave out --json, --contest and --out")
    reader_options = text_reader_options(request_from_options(options))
    del reader_options["contest"]
    for name in options.files:
        with open_input(name) as data:
            if (text := load_source(data).text) is None:
                raise PuzzleError("--explain is for a text, and this is a picture: leave it out")
            show(
                f"{name}:\n" * (len(options.files) > 1) + lazy.explain.explain(text, **reader_options), end=""
            )


def _solution_as_json(solution: Solution, with_count: bool) -> dict[str, object]:
    """The fields that --json prints for a solution. `with_count` adds the number of cheapest routes."""
    fields = {name: getattr(solution, name) for name in ("kind", "steps", "cost", "path", "reading", "sure")}
    fields["skipped"] = skipped_as_json(solution.skipped)
    fields["others"] = list(map(_other_as_json, solution.others))
    if solution.lower_bound is not None:
        fields["lower_bound"] = solution.lower_bound
    if solution.note:
        fields["note"] = solution.note
    if with_count:
        fields["routes"] = solution.routes
    return fields


def _other_as_json(other: OtherAnswer) -> dict[str, object]:
    """The JSON of another likely reading: its label as "reading", its "steps" and its "cost".

    "choices" is added only if it offers another kind of puzzle.
    """
    choices = {"choices": other.choices} if "kind" in other.choices else {}
    return {"reading": other.reading, **choices, "steps": other.steps, "cost": other.cost}


def _summary_lines(solution: Solution, with_count: bool) -> list[str]:
    """The lines under a maze: the route's length, any note, count or skipped lines, and other readings."""
    in_cells = solution.understood.coordinates.in_cells
    length = _describe_length(solution) if in_cells or not solution.path else "Route found"
    count = counted(solution.routes, "cheapest route") if with_count and solution.path else ""
    return [
        length,
        *filter(None, (solution.note, count, describe_skipped(solution.skipped))),
        *(_describe_other(other, in_cells) for other in solution.others if "kind" not in other.choices),
    ]


def _describe_length(solution: Solution) -> str:
    """A phrase for the length of a route, such as "4 steps, 5 cells", with its cost if that differs."""
    if (steps := solution.steps) is None:
        return "No route"
    length = f"{counted(steps, 'step')}, {counted(steps + 1, 'cell')}"
    if solution.maze.moves == "slide":
        length = counted(steps, "slide")
    if solution.maze.weights:
        return f"{length}, cost {solution.cost:,.12g} ({solution.cost_with_start:,.12g} with the start)"
    if solution.has_rule_costs:
        return f"{length}, cost {solution.cost:,.12g}"
    return length if solution.cost == steps else f"{length}, distance {solution.cost:,.3f}"


def _describe_other(other: OtherAnswer, in_cells: bool) -> str:
    """A line on another likely reading, such as "If 1 is the path: 12 steps (add --role 1=floor)".

    `in_cells` is False for a freely drawn maze, which has no steps to count, and gets "another route"
    instead.
    """
    if other.steps is None or not in_cells:
        length = "no route" if other.steps is None else "another route"
    else:
        length = counted(other.steps, "step")
        length += f", cost {other.cost:,.12g}" if other.cost != other.steps else ""
    flags = format_flags(other.choices)
    return f"{other.reading}: {length}" + f" (add {flags})" * bool(flags)
