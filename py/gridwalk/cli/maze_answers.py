"""Prints the answers to mazes that have been solved, in the form that the options ask for."""

from argparse import Namespace
from collections.abc import Iterable

from gridwalk import lazy
from gridwalk.cli.batch import AnswerPrinter
from gridwalk.cli.files import check_output_path
from gridwalk.cli.maze_options import check_options_agree
from gridwalk.cli.maze_output import as_user_counts, bare_value, caveats, solution_as_json, summary_lines
from gridwalk.cli.options import shifted
from gridwalk.requests.maze import MazeResult
from gridwalk.requests.source import PuzzleSource

# A maze's result, with the heading and the JSON fields that say where in a picture it lies
LocatedResult = tuple[MazeResult, str, dict[str, object]]


def prepared_options(options: Namespace) -> Namespace:
    """A copy of the options with a new attribute `route`: the text that --check gives or names, or None.

    Raises PuzzleError for options that no file could suit: they clash, or --out is not safe to write.
    """
    check_options_agree(options)
    if options.out is not None:
        check_output_path(options.out, options.files)
    route = None if options.check is None else lazy.cli_maze_checks.read_route_option(options)
    return Namespace(**vars(options), route=route)


def print_results(
    results: Iterable[MazeResult], source: PuzzleSource, options: Namespace, printer: AnswerPrinter
) -> int:
    """Print the `results` for a source's mazes, and save the image of --out. Return the exit status."""
    status = 0
    for located in _located(results, source, options, printer):
        status |= _print_answer(located, source, options, printer)
    return status


def _located(
    results: Iterable[MazeResult], source: PuzzleSource, options: Namespace, printer: AnswerPrinter
) -> Iterable[LocatedResult]:
    """The results with their places, once the image of --out is saved. Without that, a text's stay lazy."""
    if source.text is None:
        results = list(results)  # first, as this names any library that the picture needs
        return lazy.cli_maze_pictures.report_picture(
            results, options.out, lambda message: printer.warn(as_user_counts(message, options))
        )
    if options.out is not None:
        results = list(results)
        lazy.cli_maze_images.save_drawing(options.out, [each.solution for each in results], options.one_based)
    return ((result, "", {}) for result in results)


def _print_answer(
    located: LocatedResult, source: PuzzleSource, options: Namespace, printer: AnswerPrinter
) -> int:
    """Print one maze of a `source` as a bare value, as JSON, in the contest's form or as readable text.

    Returns 0 if it has a route, and otherwise 1. Under --check, 0 is for a legal, cheapest route only.
    """
    (solution, reading, _), heading, location = located
    check = None if options.route is None else solution.check(options.route, one_based=options.one_based)
    if options.print:
        printer.text(bare_value(solution, options.print))
        for caveat in caveats(solution, options):
            printer.warn(caveat)
    elif options.json:
        fields = solution_as_json(solution, options) | location
        if location:
            fields["line"] = shifted(location["line"], options.one_based)
        if check is not None:
            fields["check"] = lazy.cli_maze_checks.check_as_json(check)
        printer.json(fields)
    elif options.contest and reading:
        printer.text(lazy.maze_writer.draw_route(reading, solution), end="")
    else:
        drawing = lazy.maze_writer.draw_route(reading, solution) if reading and check is None else ""
        if options.one_based:
            drawing = lazy.cli_one_based.renumber_drawing(drawing, source.text or "")
        summary = "\n".join([*summary_lines(solution, options), *([] if check is None else [check.message])])
        printer.paragraph(f"{heading}{as_user_counts(solution.reading, options)}\n{drawing}{summary}")
    return int(not (solution.path if check is None else check.is_cheapest))
