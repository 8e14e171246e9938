"""From the solution of a maze to the JSON, the sentences or the bare values that the command prints."""

from argparse import Namespace

from gridwalk import lazy
from gridwalk.cli.maze_options import format_flags
from gridwalk.cli.options import shifted
from gridwalk.errors import PuzzleError
from gridwalk.maze.model import number_as_text
from gridwalk.maze.solution import OtherAnswer, Solution
from gridwalk.text.skipped import describe_skipped, skipped_as_json
from gridwalk.wording import counted

NO_ROUTE = "-1"  # what --print prints with no route, and for a cell that is not reached
COST_DECIMALS = 9  # that --print keeps, so that 0.1 + 0.2 is 0.3


def as_user_counts(sentence: str, options: Namespace) -> str:
    """A sentence of the solvers, with its positions counted from 1 if the options have --one-based."""
    return lazy.cli_one_based.renumber_sentence(sentence) if options.one_based else sentence


def bare_value(solution: Solution, field: str) -> str:
    """What `--print FIELD` prints for a solution, without the last line end.

    Raises PuzzleError for a freely drawn maze, which has nothing to count.
    """
    if not solution.understood.coordinates.in_cells:
        raise PuzzleError(f"a freely drawn maze has no cells to print {field} of: use --json or --out")
    if field == "distances":
        rows = lazy.cli_maze_checks.distance_rows(solution)
        return "\n".join(" ".join(map(_bare_number, row)) for row in rows)
    if solution.steps is None:
        return NO_ROUTE
    if field == "moves":
        return lazy.cli_maze_checks.route_letters(solution)
    return _bare_number({"steps": solution.steps, "cells": solution.steps + 1, "cost": solution.cost}[field])


def _bare_number(number: float | None) -> str:
    """A number as --print prints it: with no commas and no ".0", and "-1" for None."""
    if number is None:
        return NO_ROUTE
    return str(number) if isinstance(number, int) else number_as_text(round(number, COST_DECIMALS))


def caveats(solution: Solution, options: Namespace) -> list[str]:
    """What a bare value leaves unsaid: that the reading is not sure, any note, and any skipped lines."""
    doubt = f"Not sure. {solution.reading} Leave out --print to see more." if solution.doubts else ""
    sentences = [as_user_counts(sentence, options) for sentence in (doubt, solution.note)]
    return [*filter(None, (*sentences, describe_skipped(solution.skipped)))]


def solution_as_json(solution: Solution, options: Namespace) -> dict[str, object]:
    """The fields that --json prints for a solution. --count adds the number of cheapest routes."""
    fields: dict[str, object] = {
        "kind": solution.kind,
        "steps": solution.steps,
        "cost": solution.cost,
        "path": shifted(solution.path, options.one_based),
        "reading": as_user_counts(solution.reading, options),
        "sure": solution.sure,
        "skipped": skipped_as_json(solution.skipped),
        "others": [_other_as_json(other, options) for other in solution.others],
    }
    if solution.lower_bound is not None:
        fields["lower_bound"] = solution.lower_bound
    if solution.note:
        fields["note"] = as_user_counts(solution.note, options)
    if options.count:
        fields["routes"] = solution.routes
    return fields


def _other_as_json(other: OtherAnswer, options: Namespace) -> dict[str, object]:
    """The JSON of another likely reading: its label as "reading", its "steps" and its "cost".

    "choices" is added only if it offers another kind of puzzle.
    """
    choices = {"choices": other.choices} if "kind" in other.choices else {}
    label = as_user_counts(other.reading, options)
    return {"reading": label, **choices, "steps": other.steps, "cost": other.cost}


def summary_lines(solution: Solution, options: Namespace) -> list[str]:
    """The lines under a maze: the route's length, any note, count or skipped lines, and other readings."""
    in_cells = solution.understood.coordinates.in_cells
    length = _describe_length(solution) if in_cells or not solution.path else "Route found"
    count = counted(solution.routes, "cheapest route") if options.count and solution.path else ""
    return [
        length,
        *filter(None, (as_user_counts(solution.note, options), count, describe_skipped(solution.skipped))),
        *(
            _describe_other(other, in_cells, options)
            for other in solution.others
            if "kind" not in other.choices
        ),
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


def _describe_other(other: OtherAnswer, in_cells: bool, options: Namespace) -> str:
    """A line on another likely reading, such as "If 1 is the path: 12 steps (add --role 1=floor)".

    `in_cells` is False for a freely drawn maze, which has no steps to count, and gets "another route"
    instead.
    """
    if other.steps is None or not in_cells:
        length = "no route" if other.steps is None else "another route"
    else:
        length = counted(other.steps, "step")
        length += f", cost {other.cost:,.12g}" if other.cost != other.steps else ""
    flags = format_flags(other.choices, options.one_based)
    return f"{as_user_counts(other.reading, options)}: {length}" + f" (add {flags})" * bool(flags)
