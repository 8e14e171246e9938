"""Accounting for every line of a text: each is a row of a maze, a note that is understood, or skipped.

Takes the selected mazes, and gives each one's skipped lines. Where a line could be taken the other way, the
reading is put in doubt, and the text is read again with that choice to offer its answer.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, islice
from typing import NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import BINARY_GLYPHS, POSSIBLE_ROLES
from gridwalk.maze.reading import Doubt, MazeChoices, MazeReading, MazeText, RivalReading
from gridwalk.maze.text.doubts import candidate_reading
from gridwalk.maze.text.line_scores import DIGITS, MAX_EXAMINED_LENGTH, MIN_VARIED_DIGITS
from gridwalk.maze.text.notes import (
    KEY_HEADING,
    PAIR,
    Notes,
    bare_numbers,
    is_storey_heading,
    name_in_heading,
)
from gridwalk.maze.text.proposals import MazeCandidate, MazeReadOptions
from gridwalk.maze.text.ranking import ScoredText, find_and_score
from gridwalk.maze.text.rule_signs import states_rule
from gridwalk.maze.text.segmentation import are_halves_of_one_maze, has_whole_frame, is_comment
from gridwalk.maze.text.selection import select_mazes
from gridwalk.text.captions import is_horizontal_rule
from gridwalk.text.grid import sample_rows
from gridwalk.text.literals import ELLIPSIS, TextSpan, abridged_error, refuse_abridged
from gridwalk.text.skipped import SkippedLine

CODE_LINE = (
    r"""[][{}=;]|\w\(|^\s|^\W*$|^(?:import|from|package|using|return|else|end)\b|^[/#%*]|[:,]$|^["']"""
)
CUT_SHORT = r"(?i:(?:\w++ ){0,2}(?:truncated|omitted|snip|continues|and so on|etc\.?))"
OMISSION = rf"\n *+[(\[<]?({ELLIPSIS}|(?:{ELLIPSIS} ?)?[(\[]?{CUT_SHORT}[^\n]{{0,9}}?)[)\]>]? *+(?=\n|\Z)"
CUT_OFF = r"[]}],\s*+[\[{][^][{}]*+"  # after the last whole row of an array, one that never closes
WRITTEN_ROUTE = r"[NESW]+|[UDLR]+"  # in compass points, or up, down, left and right
CELL_GAP = r"[\s,;|]+"
MAX_NOTE_LINES = 40  # lines beside one maze that are looked at for a key, ends or a rule
# The share of a line's glyphs that must be the maze's, for a row.
MIN_SHARED_IF_EVEN, MIN_SHARED_IF_UNEVEN = 0.4, 0.8
MIN_GLYPHS_IF_UNEVEN = 3  # glyphs that a line of another length needs to resemble a row
MAX_CELL_WIDTH = 3  # characters, on average, between separators
MAX_ROW_BRACKETS = 5  # characters round a row of an array, at most
MAX_OMISSION_LENGTH = 100  # characters, of a line that stands for rows that were left out
ELLIPSIS_MARGIN = 40  # characters round a maze, in which an ellipsis can stand for more rows

HALVES = 2  # grids that may be one
MAX_ALTERNATIVES = 3  # other choices of rows that are offered for one maze
MAX_REREADINGS = 8  # times that one text is read again, however many mazes it holds
MAX_LINES_IN_LABEL = 3  # line numbers that a label lists: more are only counted


class LineReport(NamedTuple):
    """The lines beside one maze that were not understood, and a warning if rows or mazes seem missing."""

    skipped: list[SkippedLine]
    shortfall: str  # a sentence, if the text states more rows or more mazes than it holds


def report_lines(text: str, mazes: list[ScoredText], emptied: Mapping[int, str]) -> list[LineReport]:
    """For each maze, the lines near it that were not understood, and any warning that the text is cut short.

    A maze's report covers the lines above it, among its rows and just below it. The last maze's covers the
    rest of the text. `emptied` has the text of the lines that the user has skipped, by number, and these are
    listed too. Raises PuzzleError if an ellipsis stands for some rows, or an array is cut off.
    """
    _refuse_omissions(text, mazes)
    reports, at, number = [], 0, 1
    for maze, following in zip(mazes, [*mazes[1:], None], strict=True):
        stop = _end_of_notes(text, maze, following)
        lines = dict(_lines_beside(text, (at, stop), maze, number))
        first, number = number, number + (text.count("\n", at, stop) if following or emptied else 0)
        by_user = [
            SkippedLine(n, line) for n, line in emptied.items() if first <= n < number + (not following)
        ]
        skipped, shortfall = _find_skipped(lines, maze, len(mazes)) if lines else ([], "")
        reports.append(LineReport(sorted([*skipped, *by_user]), shortfall))
        at = stop
    return reports


def _end_of_notes(text: str, maze: ScoredText, following: ScoredText | None) -> int:
    """The offset at which the lines that go with a maze end.

    Lines that touch the following maze go with that one.
    """
    if not following:
        return len(text)
    gap = text.rfind("\n\n", maze.span[1], following.span[0])
    end_of_line = text.find("\n", maze.span[1], following.span[0])
    return max(gap, end_of_line, maze.span[1] - 1) + 1


def _lines_beside(text: str, part: TextSpan, maze: ScoredText, first: int) -> Iterator[tuple[int, str]]:
    """The number and text of each line round a maze, or among its rows, that is neither blank nor a row.

    Only the text between the two offsets in `part` is looked at. `first` is the number of the line at which
    that starts.
    """
    start, stop = maze.span
    *above, _ = text[part[0] : start].split("\n")
    yield from ((first + at, line) for at, line in enumerate(above) if line.strip())
    first += len(above)
    if remarks := {*maze.source.maze_text.remarks}:
        inside = enumerate(text[start:stop].split("\n"), first)
        yield from ((number, line) for number, line in inside if line in remarks)
    if (rest := text[stop : part[1]]).strip():
        below = enumerate(rest.split("\n")[1:], first + text.count("\n", start, stop) + 1)
        yield from ((number, line) for number, line in below if line.strip())


def _refuse_omissions(text: str, mazes: list[ScoredText]) -> None:
    """Raise PuzzleError if an ellipsis stands for cells or rows of a maze, or its array is cut off."""
    for maze in mazes:
        (start, stop), rows = maze.span, maze.source.maze_text.rows
        if _has_rule_of_storeys(maze) and not maze.is_code:
            continue  # its storeys are of one size, and “...>” is floor that leads to stairs
        refuse_abridged(text, max(start - ELLIPSIS_MARGIN, 0), stop + ELLIPSIS_MARGIN)
        if maze.is_code:
            if re.compile(CUT_OFF).fullmatch(text, stop):
                raise PuzzleError(
                    "this array is incomplete, as it stops in the middle of a row: give all of it"
                )
            continue
        # If the span holds nothing but long rows, a line that stands for more can only come after it.
        is_all_rows = stop - start < sum(lengths := [*map(len, rows)]) + len(rows)
        first = stop if is_all_rows and min(lengths) > MAX_OMISSION_LENGTH else start
        for found in re.compile(OMISSION).finditer(text, first, stop + ELLIPSIS_MARGIN):
            is_whole_line = text[found.end() : found.end() + 1] in "\n"
            if found.start() <= stop and is_whole_line and not _is_row_of_dots(found[1], rows):
                raise abridged_error(text.count("\n", 0, found.start()) + 2)


def _is_row_of_dots(line: str, rows: list[str]) -> bool:
    """Whether a line is "..." and is a row: the other rows are as short, or have dots too and are ragged."""
    others = [row.strip() for row in sample_rows(rows) if row.strip() != line]
    is_ragged = len({*map(len, others)}) > 1 and any("." in row for row in others)
    return line == "..." and (is_ragged or all(len(row) <= len(line) for row in others))


def _find_skipped(lines: dict[int, str], maze: ScoredText, mazes: int) -> tuple[list[SkippedLine], str]:
    """Pick out the lines beside a maze that are not understood as a size, a legend, a divider or code.

    `lines` has their text by line number, and `mazes` is how many mazes the text holds. The second result is
    a warning if one of the lines promises more rows or mazes than there are, and otherwise "".
    """
    best, maze_text = maze.ranking[0], maze.source.maze_text
    assert isinstance(best, MazeCandidate)
    notes = {
        line.strip()
        for line in maze_text.before.split("\n")[-MAX_NOTE_LINES:]
        + maze_text.after.split("\n")[:MAX_NOTE_LINES]
    }
    skipped, shortfall = [], ""
    for number, line in lines.items():
        is_note = line.strip() in notes
        if maze.is_code and re.search(CODE_LINE, line[:MAX_EXAMINED_LENGTH].rstrip()):
            if _is_row_of_code(line, maze_text):
                skipped.append(SkippedLine(number, line, True))
        elif numbers := bare_numbers(line):
            if _is_binary_row(line, maze) or not _numbers_are_understood(numbers[0], best, maze, mazes):
                skipped.append(SkippedLine(number, line, _resembles_row(line, maze_text.rows)))
                shortfall = shortfall or _shortfall_warning(numbers[0], number, best, mazes)
        elif not (_is_divider(line, maze_text, mazes) or (is_note and _is_understood(line, best))):
            may_be_row = not maze.is_code and _resembles_row(line, maze_text.rows, line in maze_text.remarks)
            skipped.append(SkippedLine(number, line, may_be_row))
    return skipped, shortfall


def _is_binary_row(line: str, maze: ScoredText) -> bool:
    """Whether a line of numbers beside a maze of 0 and 1 looks just like one more of its rows.

    It is false if the line's part is already settled: by the user's options, by a contest judge's format, or
    because it has been weighed as a header.
    """
    maze_text = maze.source.maze_text
    cells, row = (re.sub(CELL_GAP, "", each) for each in (line, maze_text.rows[0]))
    is_settled = maze_text.is_declared or maze_text.other_header or maze.source.options.header is not None
    fits = len(cells) == len(row) > PAIR and len(line.split()) == len(maze_text.rows[0].split())
    return fits and not is_settled and maze.glyphs | {*cells} == {*BINARY_GLYPHS}


def _numbers_are_understood(numbers: list[int], best: MazeCandidate, maze: ScoredText, mazes: int) -> bool:
    """Whether the numbers on a line beside a maze have a known purpose.

    They may give its size or its ends in the `best` reading, equal `mazes`, which is how many mazes the text
    holds, or be the zeros that end an input.
    """
    maze_text, notes, (rows, cols) = maze.source.maze_text, maze.source.notes, best.maze.size
    sides = {
        1,
        rows,
        cols,
        len(maze_text.rows),
        *(len(row) for row in (*maze_text.rows[:PAIR], maze_text.rows[-1])),
    }
    if maze_text.storeys > 1:
        sides |= {maze_text.storeys, best.maze.storey_pitch - 1, *range(maze_text.storeys)}
    if not any(numbers) or numbers == [mazes] or sides.issuperset(numbers):
        return True
    has_stated_end = any(end.source == "stated" for end in best.ends)
    is_size = bool(notes.size) and notes.allows(best.maze.size) and {*numbers} & {*(notes.size or ())}
    return bool(is_size) or (has_stated_end and len(numbers) > 1)


def _shortfall_warning(numbers: list[int], line: int, best: MazeCandidate, mazes: int) -> str:
    """A warning if the numbers on line `line` promise more rows or mazes than there are; else ""."""
    rows, cols = best.maze.size
    if len(numbers) == 1 and line == 1 < mazes < numbers[0]:
        return f"Line 1 may count {numbers[0]:,} mazes, but there are {mazes:,}: is the text cut short?"
    if len(numbers) == PAIR and cols in numbers and (stated := sum(numbers) - cols) > rows:
        return f"Line {line:,} may give {stated:,} rows, but there are {rows:,}: is the text cut short?"
    return ""


def _is_divider(line: str, maze_text: MazeText, mazes: int) -> bool:
    """Whether a line is a horizontal rule between mazes or storeys, or the heading of a storey.

    `mazes` is how many mazes the text holds.
    """
    if maze_text.storeys > 1 and (is_storey_heading(line) or name_in_heading(line) in maze_text.storey_names):
        return True
    return is_horizontal_rule(line) and max(mazes, maze_text.storeys) > 1


def _is_understood(line: str, best: MazeCandidate) -> bool:
    """Whether a line is a notation's header, or states a size, an end, a rule or what a glyph means."""
    if line.strip() in best.proposal.header:
        return True
    notes, glyphs = Notes("", line), {entry.glyph: entry.meaning for entry in best.proposal.legend}
    if notes.moves or notes.is_about_layout() or re.fullmatch(KEY_HEADING, line):
        return True
    if any(end.source == "stated" for end in best.ends) and notes.mentions_end():
        return True
    if any(notes.figures(end) & {*marks} for end, marks in (best.marks or {}).items()):
        return True
    return bool(glyphs.keys() & notes.key().keys()) or states_rule(line, glyphs)


def _may_reverse_ends(skipped: list[SkippedLine], maze: ScoredText) -> bool:
    """Whether the skipped lines name the goal's glyph before the start's.

    They may then be a legend in an unknown language which says that the ends are the other way round. It is
    false if the start's glyph has a stated role.
    """
    marks = maze.ranking[0].marks if skipped and isinstance(maze.ranking[0], MazeCandidate) else None
    if not marks or not (marks["start"] and marks["goal"]) or marks["start"][0] in maze.source.priors.stated:
        return False
    words = re.findall(r"[^\s=:,;.()'\"]+", " ".join(each.text for each in skipped[:MAX_NOTE_LINES]))
    start, goal = marks["start"][0], marks["goal"][0]
    return start in words and goal in words[: words.index(start)]


def _resembles_row(line: str, rows: Sequence[str], is_inside: bool = False) -> bool:
    """Whether a skipped line is enough like a maze's final rows, in length and glyphs, to warn of.

    For one that `is_inside`, with rows above and below it, the length is enough. This is on purpose
    independent of `score_lines`: it is the check on lines that those scores, or any finder, have left out.
    """
    sample, inked = sample_rows(rows), re.sub(CELL_GAP, "", line[:MAX_EXAMINED_LENGTH])
    if not inked or re.fullmatch(WRITTEN_ROUTE, line):
        return False
    own = {*"".join(sample)}
    own |= {glyph.swapcase() for glyph in own}  # a key's door, or a door's key
    own |= {*DIGITS} if sum(map(str.isdigit, own)) > MIN_VARIED_DIGITS else set()
    share = sum(glyph in own for glyph in inked) / len(inked)
    cells = [len(re.split(CELL_GAP, each.strip())) for each in (line, rows[0], rows[-1])]
    is_delimited = cells[1] == cells[2] > 1 and len(re.sub(CELL_GAP, "", rows[0])) < MAX_CELL_WIDTH * cells[1]
    if cells[0] == cells[1] if is_delimited else len(line.strip()) == len(rows[-1].strip()):
        has_own_sign = (
            any(glyph in own and not glyph.isalnum() for glyph in inked) and " " not in line.strip()
        )
        return share >= MIN_SHARED_IF_EVEN or has_own_sign or is_inside
    is_spaced_alike = (cells[0] > 1) == is_delimited or " " in own
    return (
        share >= MIN_SHARED_IF_UNEVEN
        and len(inked) >= MIN_GLYPHS_IF_UNEVEN
        and is_spaced_alike
        and not is_horizontal_rule(line)
    )


def _is_row_of_code(line: str, maze_text: MazeText) -> bool:
    """Whether a line of code outside an array is, but for its brackets and quotes, one more of its rows."""
    if abs(len(line.strip()) - len(maze_text.rows[0].strip())) > MAX_ROW_BRACKETS:
        return False
    cells, row = (Counter(re.sub(r"""[][(){},;"'\s]""", "", each)) for each in (line, maze_text.rows[0]))
    is_even = cells.total() > 1 and abs(cells.total() - row.total()) <= 1
    return is_even and {*"".join(sample_rows(maze_text.rows))}.issuperset(cells)


def check_kept(text: str, mazes: list[ScoredText], keep: frozenset[int]) -> None:
    """Raise PuzzleError if a line in `keep`, counted from 1, lies in none of the mazes."""
    spans = [(text.count("\n", 0, a) + 1, text.count("\n", 0, b) + 1) for a, b in (m.span for m in mazes)]
    for line in sorted(keep):
        if not any(first <= line <= last for first, last in spans):
            raise PuzzleError(f"line {line} cannot be read as a row of this maze: write it like the others")


class RowAlternative(NamedTuple):
    """Another choice of which lines are rows, with the options that give it."""

    label: str  # completes "If …"
    choices: MazeChoices
    is_doubt: bool = True


class RowRereader:
    """Offers other choices of a text's rows, each checked by reading the text again with those options.

    `text_under` gives the text with the lines that some options skip made empty.
    """

    def __init__(
        self,
        text: str,
        options: MazeReadOptions,
        mazes: list[ScoredText],
        text_under: Callable[[MazeReadOptions], str],
    ) -> None:
        """Store a text, the options under which it was read, and the mazes that were found in it."""
        self._text, self._options, self._mazes, self._text_under = text, options, mazes, text_under
        self._rereadings: dict[str, list[tuple[range, ScoredText]]] = {}

    def add_alternatives(self, reading: MazeReading, maze: ScoredText, report: LineReport) -> MazeReading:
        """A copy of a maze's reading with the skipped lines and the warning in `report` filled in.

        If other lines could be the maze's rows, the copy gains a doubt and rival readings, which are worked
        out only when asked for. Its ends are put in doubt if a skipped line suggests that they are reversed.
        """
        alternatives = list(islice(self._alternatives(maze, report), MAX_ALTERNATIVES))
        doubts = set[Doubt](["start", "goal"] if _may_reverse_ends(report.skipped, maze) else [])
        if report.shortfall or any(each.is_doubt for each in alternatives):
            doubts.add("rows")
        return reading._replace(
            skipped=report.skipped,
            note=report.shortfall,
            doubts=reading.doubts | doubts,
            rivals=lambda: [*self._rivals(maze, alternatives), *reading.rivals()],
        )

    def _alternatives(self, maze: ScoredText, report: LineReport) -> Iterator[RowAlternative]:
        """The other plausible choices of which lines are a maze's rows, likeliest first.

        They take a header as a row or the reverse, read storeys as flat, join two grids, or keep or skip
        single lines, such as those in `report` that look like rows.
        """
        options, maze_text = self._options, maze.source.maze_text
        if maze_text.other_header:
            yield RowAlternative(
                maze_text.other_header[0], {"header": maze_text.other_header[1]}, options.header is None
            )
        if maze_text.may_be_flat and not _has_rule_of_storeys(maze):
            middle = len(maze_text.rows) // HALVES
            is_one = maze_text.storeys == HALVES and are_halves_of_one_maze(
                maze_text.rows[:middle], maze_text.rows[middle:]
            )
            label = "the two grids are one" if is_one else "the grids are separate mazes"
            yield RowAlternative(label, {"levels": False})
        if len(self._mazes) == HALVES and _may_be_one_maze(self._text, *self._mazes):
            empty = self._numbers(frozenset([self._mazes[0].span[1] + 1]))
            yield RowAlternative("the two grids are one", {"skip": sorted({*options.skip, *empty})})
        changes = [
            (self._numbers(each.kept), self._numbers(each.skipped)) for each in maze.close_segmentations
        ]
        rows = [each.line for each in report.skipped if each.may_be_row]
        changes += [
            ([line for _, line in run], []) for _, run in groupby(enumerate(rows), lambda e: e[1] - e[0])
        ]
        for at, (kept, skipped) in enumerate(changes):
            if (kept, skipped) not in changes[:at]:
                choices: MazeChoices = {"keep": sorted({*options.keep, *kept})} if kept else {}
                if skipped:
                    choices["skip"] = sorted({*options.skip, *skipped})
                yield RowAlternative(_describe_row_change(kept, skipped), choices)

    def _numbers(self, offsets: frozenset[int]) -> list[int]:
        """The line numbers, from 1 and in order, at some offsets in the text."""
        return sorted(self._text.count("\n", 0, offset) + 1 for offset in offsets)

    def _rivals(self, maze: ScoredText, alternatives: list[RowAlternative]) -> Iterator[RivalReading]:
        """The rival reading of `maze` under each alternative choice of rows.

        The text is read again with the alternative's options, and the first maze that shares a line with this
        one is taken. An alternative that gives no such maze is passed over.
        """
        own = _line_ranges(self._text, [maze])[0] if alternatives else range(0)
        for label, choices, _ in alternatives:
            for lines, other in self._reread(choices):
                if lines.start < own.stop and own.start < lines.stop:
                    if isinstance(best := other.ranking[0], MazeCandidate):
                        yield RivalReading(candidate_reading(best), label, choices, keeps_ends=True)
                    break

    def _reread(self, choices: MazeChoices) -> list[tuple[range, ScoredText]]:
        """Read the whole text again with `choices` added to the options, and cache the result.

        Each maze comes after its range of lines, counted from 0. The list is empty if the text is then
        refused, or if MAX_REREADINGS other choices have been tried already.
        """
        key, options = repr(choices), self._options
        if key not in self._rereadings and len(self._rereadings) < MAX_REREADINGS:
            options = options._replace(
                header=choices.get("header", options.header),
                levels=choices.get("levels", options.levels),
                keep=frozenset(choices.get("keep", options.keep)),
                skip=frozenset(choices.get("skip", options.skip)),
            )
            self._rereadings[key] = []
            with suppress(PuzzleError):
                text = self._text_under(options)
                mazes = select_mazes(find_and_score(text, options), text, options.notation)
                self._rereadings[key] = list(zip(_line_ranges(text, mazes), mazes, strict=True))
        return self._rereadings.get(key, [])


def _has_rule_of_storeys(maze: ScoredText) -> bool:
    """Whether some glyph surely has a role that only storeys can have, which shows that they are storeys."""
    best = maze.ranking[0]
    if not isinstance(best, MazeCandidate) or best.maze.rules.storeys == 1 or best.clues.get(POSSIBLE_ROLES):
        return False
    return any(entry.rule in lazy.rules.STOREY_ROLES for entry in best.proposal.legend)


def _may_be_one_maze(text: str, above: ScoredText, below: ScoredText) -> bool:
    """Whether two mazes could be one with a stray line between: equally wide, with no marks and no frames.

    Two of equal height are taken for separate cases, unless together they make a square.
    """
    first, second = above.ranking[0], below.ranking[0]
    if (
        not (isinstance(first, MazeCandidate) and isinstance(second, MazeCandidate))
        or above.source.options.levels is False
    ):
        return False
    (top, width), (bottom, other_width) = first.maze.size, second.maze.size
    gap = text[above.span[1] : below.span[0]]
    is_one_line = (gap.isspace() or is_comment(gap)) and gap.count("\n") == HALVES
    are_unmarked = all(end.source in ("door", "corner") for end in (*first.ends, *second.ends))
    are_open = not first.maze.thin and not has_whole_frame(
        above.source.maze_text.rows, below.source.maze_text.rows
    )
    return (
        is_one_line
        and are_unmarked
        and are_open
        and width == other_width
        and (top != bottom or top + bottom == width)
    )


def _line_ranges(text: str, mazes: list[ScoredText]) -> list[range]:
    """The range of lines, from 0, that each maze covers."""
    lines, at, line = [], 0, 0
    for start, stop in (maze.span for maze in mazes):
        line, at = line + text.count("\n", at, start), start
        lines.append(range(line, line + text.count("\n", start, stop) + 1))
    return lines


def _describe_row_change(kept: list[int], skipped: list[int]) -> str:
    """A clause that says which lines are kept and which skipped, as in "line 3 is a row"."""
    clauses = []
    for lines, one, several in ((kept, "is a row", "are rows"), (skipped, "is no row", "are no rows")):
        if len(lines) > MAX_LINES_IN_LABEL:
            clauses.append(f"{len(lines):,} lines from line {lines[0]:,} {several}")
        elif lines[1:]:
            clauses.append(f"lines {', '.join(map(str, lines[:-1]))} and {lines[-1]} {several}")
        elif lines:
            clauses.append(f"line {lines[0]} {one}")
    return " and ".join(clauses)
