"""Sheets in plain text: runs of rows among empty lines, titles, size headers and comments."""

import re
from bisect import bisect_left
from itertools import pairwise
from operator import attrgetter

from gridwalk.errors import PuzzleError
from gridwalk.maze.reading import Sheet
from gridwalk.maze.text.find.header import signs_below, signs_of
from gridwalk.maze.text.find.remarks import row_runs
from gridwalk.text.captions import is_wordy, size_in
from gridwalk.text.frames import table_rows, uncommented, unnumbered, without_end_marks
from gridwalk.text.literals import Span
from gridwalk.text.margins import paragraphs, single_spaced

Found = list[tuple[Span, Sheet]]

CODE = r"""[\s\[]*+\{\s*+"\w+" ?:|[][(){},;"'\s]{0,40}$"""  # JSON, or what is left round an array: no rows
QUOTED_COMMA = r'"\d{1,9}(?:,\d{1,9}){1,3}"(?:(?=,\d)|(?<=\d,"\d,\d{3}"))'  # a number in a CSV file
NOTE_LINES, NOTE_LENGTH = 16, 300  # how much is kept of the text on each side of a sheet
FEWEST_ROWS = 3  # a shorter run may be the next sheet's header
NARROWEST, SHORTEST = 5, 4  # a maze that an empty line is taken to have cut in two


def plain_sheets(text: str) -> Found:
    """A sheet for each run of rows."""
    if re.match(CODE, text):
        return []
    if '"' in text and (cell := re.search(QUOTED_COMMA, text)):
        raise PuzzleError(f"{cell[0]} has a comma in it, which can mean two things: write 1000 or 1.5")
    lines = text.split("\n")
    each_a_maze = all("S" in line for line in lines if line)
    lines = _mended(lines if each_a_maze else single_spaced(lines))
    runs = [run for paragraph in paragraphs(lines) for run in row_runs(lines, paragraph)]
    pairs = {run for run in runs if len(run) < FEWEST_ROWS and all(size_in(lines[at]) for at in run)}
    runs = [run for run in runs if run not in pairs] or runs  # beside a maze, those are sizes and positions
    found = []
    large = [run for run in runs if len(run) >= FEWEST_ROWS]
    for run in runs:
        before, after = _notes(lines, run, large)
        rows = without_end_marks(uncommented(lines[run.start : run.stop]))
        if table := table_rows(rows):
            rule = "|\n" + "|---" * (table[0].count("|") + 1) + "|\n|"
            frame = ["|", *([rule] + ["|\n|"] * len(table))[: len(table) - 1], "|\n"]
            found.append(((run.start, run.stop), Sheet(table, before, after, frame, "|")))
        elif any(map(str.strip, rows)):
            found.append(((run.start, run.stop), Sheet(unnumbered(rows), before, after)))
    return found


def _notes(lines: list[str], run: range, others: list[range]) -> tuple[str, str]:
    """The lines above and below a run, but not those that go with another maze, touching it."""
    above, below = lines[max(run.start - NOTE_LINES, 0) : run.start], lines[run.stop : run.stop + NOTE_LINES]
    earlier, later = (bisect_left(others, at, key=attrgetter("start")) for at in (run.start, run.stop))
    if earlier and (between := run.start - others[earlier - 1].stop) <= len(above):
        above = above[len(above) - between :]
        above = above[above.index("") :] if "" in above else above
    if later < len(others) and (between := others[later].start - run.stop) <= len(below):
        below = below[:between]
        below = below[: between - below[::-1].index("")] if "" in below else []
    return "\n".join([line[:NOTE_LENGTH] for line in above]), "\n".join(
        [line[:NOTE_LENGTH] for line in below]
    )


def _mended(lines: list[str]) -> list[str]:
    """The lines without any empty one that plainly cuts a maze in two."""
    strays, parted = set(), "," in lines[len(lines) // 2] + lines[0]  # then spaces alone make no row
    spans = list(paragraphs([line.strip() for line in lines] if parted else lines))
    blocks = [lines[span.start : span.stop] for span in spans] + [[]]
    for at, (above, below) in enumerate(pairwise(spans)):
        top, bottom, following = blocks[at : at + 3]
        if below.start == above.stop + 1 and not _may_head(bottom, following) and _are_one(top, bottom):
            if "," not in top[0] and any("  " in row.strip() for row in top + bottom):
                raise PuzzleError(f"line {below.start} is blank, inside a maze: delete it, or add its spaces")
            strays.add(above.stop)
    return [line for at, line in enumerate(lines) if at not in strays] if strays else lines


def _may_head(above: list[str], below: list[str]) -> bool:
    """Whether a paragraph is a lone line like a row of the next, which could be its size or its ends."""
    signs = None if above[1:] else signs_of(above[0], below, is_apart=True)
    return bool(signs and signs.is_note)


def _are_one(above: list[str], below: list[str]) -> bool:
    """Whether two paragraphs make one maze. A lone row of numbers that could be its ends is left apart."""
    over = None if above[1:] else signs_of(above[0], below, is_apart=True)
    signs = over or (None if below[1:] else signs_below(below[0], above))
    return not (signs and signs.is_note) and (bool(signs and signs.is_row) or are_halves(above, below))


def are_halves(above: list[str], below: list[str]) -> bool:
    """Whether two paragraphs make one maze: one is a lone row, or one has the S and the other the E."""
    rows, commas = above + below, above[0].count(",")
    widths = {row.count(",") for row in rows} if commas >= FEWEST_ROWS else set(map(len, rows))
    if len(widths) > 1 or len(rows[0].strip()) < NARROWEST or len(rows) < SHORTEST:
        return False
    few, many = ({*"".join(part)} for part in sorted((above, below), key=len))
    if is_wordy(rows[0]) or is_wordy(rows[-1]) or few & many & {*"SE"}:
        return False
    if 1 in (len(above), len(below)):
        return len(few - many) <= commas // 3
    return [few & {*"SE"}, many & {*"SE"}] in ([{"S"}, {"E"}], [{"E"}, {"S"}])
