"""Reading mazes from text: `read_mazes` takes a string and gives a MazeReading for each maze in it.

It finds runs of rows (segmentation.py, source_code.py), lets every notation propose walls for them
(notations/), ranks the proposals by best-first branch and bound (ranking.py), selects the runs that are mazes
(selection.py), and adds doubts and skipped lines (doubts.py, skipped_lines.py).
See docs/developers/maze-reader.md.
An array needs only the proposals and their ranking (arrays.py).
"""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any

from gridwalk import lazy
from gridwalk.errors import MAX_CELLS, InputTypeError, PuzzleError
from gridwalk.maze.coordinates import checked_cell, has_storey
from gridwalk.maze.legend import PLAIN_ROLES, LegendEntry, Roles
from gridwalk.maze.model import Cell, Position, checked_amount
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.text.contest import looks_like_contest, read_contest
from gridwalk.maze.text.doubts import reading_with_doubts
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.maze.text.proposals import MazeReadOptions
from gridwalk.maze.text.ranking import find_and_score
from gridwalk.maze.text.selection import select_mazes
from gridwalk.maze.text.skipped_lines import RowRereader, check_kept, report_lines
from gridwalk.text.arguments import PuzzleInput, as_builtin, as_puzzle, suggesting_path
from gridwalk.text.clean import normalize_text, remove_code_fences, scanned, simplify_emoji
from gridwalk.text.skipped import validate_line_numbers

__all__ = ["LegendEntry", "MazeReading", "Role", "read_mazes"]

MAX_CHARACTERS = 8 * MAX_CELLS  # room for separators and quotes round every cell


def read_mazes(
    text: PuzzleInput,
    *,
    roles: "Mapping[Any, Any] | None" = None,
    notation: str | None = None,
    contest: bool | None = None,
    start: Position | None = None,
    goal: Position | None = None,
    climb: float | None = None,
    levels: bool | None = None,
    header: bool | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> list[MazeReading]:
    """Every maze in a text or a file, in order, or the one in an array. Raises PuzzleError if there is none.

    `roles` and `notation` are followed, and `start` and `goal` count as evidence of what is floor. `climb`
    reads the cells as heights, `levels` says whether several grids are storeys, and `header` whether a
    doubtful line of numbers is a header. The lines in `keep`, from 1, are rows, and those in `skip` are left
    out. The contest's rules apply if `contest` is true or, if it is None, when the text looks like that
    format.
    """
    puzzle = as_puzzle(text)
    if roles and not isinstance(roles, Mapping):
        raise InputTypeError(f"roles is a dict such as {{1: 'wall'}}, not {type(roles).__name__}")
    by_glyph = {
        key if isinstance(key, str) else lazy.arrays.glyph_of(key): role
        for key, role in (roles or {}).items()
    }
    options = validate_options(
        *as_builtin((by_glyph, notation, start, goal, climb, levels, header, keep, skip))
    )
    if isinstance(puzzle, str):
        with suggesting_path(text):
            return _read_text(puzzle, options, contest)
    if contest or header or options.keep or options.skip:
        raise PuzzleError("contest, header, keep and skip are for a text: every row of an array is a row")
    return lazy.maze_arrays.read_array_mazes(puzzle, options)


def _read_text(text: str, options: MazeReadOptions, contest: bool | None) -> list[MazeReading]:
    """Every maze in a text, under the validated `options` and the `contest` argument of `read_mazes`."""
    whole = clean_input(text)
    text, emptied = blank_skipped_lines(whole, options)
    may_be_contest = contest is None and not (
        options.roles or options.notation or options.levels or options.keep
    )
    if contest or (may_be_contest and looks_like_contest(text)):
        return read_contest(text, emptied)
    mazes = select_mazes(find_and_score(text, options), text, options.notation)
    if options.keep:
        check_kept(text, mazes, options.keep)
    rereader = RowRereader(text, options, mazes, lambda changed: blank_skipped_lines(whole, changed)[0])
    reports = zip(mazes, report_lines(text, mazes, emptied), strict=True)
    return [rereader.add_alternatives(reading_with_doubts(maze), maze, report) for maze, report in reports]


def blank_skipped_lines(text: str, options: MazeReadOptions) -> tuple[str, dict[int, str]]:
    """The text with each line in `options.skip` made empty, and what those lines held, by line number.

    Lines that were blank already are not listed. Raises PuzzleError if a line to keep or skip does not exist,
    or if one to keep is empty.
    """
    if not (options.keep or options.skip):
        return text, {}
    lines = text.split("\n")
    if (last := max(options.keep | options.skip)) > len(lines):
        raise PuzzleError(f"there is no line {last:,}: the text has {len(text.splitlines()):,}")
    if empty := [number for number in options.keep if not lines[number - 1]]:
        raise PuzzleError(f"line {min(empty):,} is empty, so it cannot be kept as a row")
    emptied = {number: lines[number - 1] for number in options.skip if lines[number - 1].strip()}
    return "\n".join("" if at in options.skip else line for at, line in enumerate(lines, 1)), emptied


def clean_input(text: str) -> str:
    """The text normalized and without code fences. Raises PuzzleError if it is blank or too long."""
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(f"this text is too long: a maze can have up to {MAX_CELLS // 10**6} million cells")
    text = remove_code_fences(simplify_emoji(normalize_text(scanned(text))))
    if not text or text.isspace():
        raise PuzzleError("there is no maze here: give one row on each line, such as #S..E#")
    return text


def validate_options(
    roles: Roles,
    notation: str | None,
    start: Position | None,
    goal: Position | None,
    climb: float | None,
    levels: bool | None,
    header: bool | None,
    keep: Iterable[int],
    skip: Iterable[int],
) -> MazeReadOptions:
    """The arguments of `read_mazes` as one record. Raises PuzzleError if any is invalid."""
    for glyph, role in roles.items():
        is_cost = isinstance(role, int | float) and 0 <= role < inf
        if not is_cost and role not in PLAIN_ROLES and role not in [*lazy.rules.ROLE_WORDS]:
            raise PuzzleError(f"{glyph!r} cannot be {role!r}: choose {lazy.rules.ROLE_NAMES}")
    names = [each.name for each in NOTATIONS if each.name]
    if notation and notation not in names:
        raise PuzzleError(f"there is no notation {notation!r}: choose from {', '.join(names)}")
    if climb is not None:
        notation, climb = "heights", checked_amount(climb, "the climb")
    ends = _end_cell(start, "start"), _end_cell(goal, "goal")
    return MazeReadOptions(
        roles, notation or None, ends, climb, levels, header, *validate_line_numbers(keep, skip)
    )


def _end_cell(end: Position | None, name: str) -> Cell | None:
    """The user's start or goal, validated, as a cell; None if there is none or it names a storey."""
    return None if end is None or has_storey(end) else checked_cell(end, name)
