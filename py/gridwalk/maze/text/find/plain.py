"""Sheets in plain text: runs of rows among empty lines, titles, size headers and comments.

remarks.py scores each line by itself. Where that leaves a doubt, the block of lines is proposed both with and
without that line, and always with all of its lines as rows. The judge then sees which makes the better maze.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, combinations, pairwise
from math import inf
from operator import attrgetter

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import CUSTOM
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import LABELS_ARE_CELLS, LINES_AGAINST
from gridwalk.maze.text.find.cases import Case, cases_in
from gridwalk.maze.text.find.found import Block, Division, Found, LineFacts, undivided
from gridwalk.maze.text.find.header import headed, signs_below, signs_of
from gridwalk.maze.text.find.pattern import is_statement
from gridwalk.maze.text.find.remarks import row_scores
from gridwalk.text.captions import is_wordy, size_in
from gridwalk.text.frames import table_rows, uncommented, unnumbered, without_end_marks
from gridwalk.text.literals import Span
from gridwalk.text.margins import is_double_spaced, paragraphs

CODE = r"""[\s\[]*+\{\s*+"\w+" ?:|[][(){},;"'\s]{0,40}$"""  # JSON, or what is left round an array: no rows
QUOTED_COMMA = r'"\d{1,9}(?:,\d{1,9}){1,3}"(?:(?=,\d)|(?<=\d,"\d,\d{3}"))'  # a number in a CSV file
NOTE_LINES, NOTE_LENGTH = 16, 300  # how much is kept of the text on each side of a sheet
FEWEST_ROWS = 3  # a shorter run may be the next sheet's header
NARROWEST, SHORTEST = 5, 4  # a maze that an empty line is taken to have cut in two
SURELY_REMARK, SURELY_ROW = -9, 4  # a line's scores, between which a block is read both ways
MARKS = "SE"
MOST_DOUBTFUL = 3  # lines of a block that are tried both ways, in every combination


def plain_blocks(text: str, facts: LineFacts, offset: int = 0) -> list[Block]:
    """The blocks of a text, which starts at an offset in a longer one."""
    if re.match(CODE, text):
        return []
    if '"' in text and (cell := re.search(QUOTED_COMMA, text)):
        raise PuzzleError(f"{cell[0]} has a comma in it, which can mean two things: write 1000 or 1.5")
    return PlainText(text, facts, offset).blocks()


class PlainText:
    """A text's lines, less those that only interrupt a maze. A run is a range of indices into `lines`."""

    def __init__(self, text: str, facts: LineFacts, offset: int) -> None:
        self._source, self._facts = text.split("\n"), facts
        self._lengths = list(accumulate(map(len, self._source), initial=offset))  # without the line ends
        is_parted = "," in self._source[len(self._source) // 2] + self._source[0]  # then spaces make no row
        self.lines = [line.strip() and line for line in self._source] if is_parted else self._source.copy()
        self._origins: Sequence[int] = range(len(self.lines))  # each line's index in the source
        self._without_labels: dict[range, tuple[list[str], bool]] = {}
        self._scores: dict[int, float] = {}  # for the lines that are not plainly rows: above 0 is a row

    def blocks(self) -> list[Block]:
        """The ways to divide each stretch of lines between empty lines and sure remarks."""
        if not self._facts.kept and (cases := cases_in(self.lines)):
            return undivided([self._sheet_of_case(case) for case in cases])
        if is_double_spaced(self.lines) and not all("S" in line for line in self.lines if line):
            self._close_up({at for at, line in enumerate(self.lines) if not line})
        self._close_up(set(self._stray_empty_lines()))
        self._score_lines()
        if interruptions := {*self._interrupting_remarks(), *self._gaps_beside_kept_lines()}:
            self._close_up(interruptions)
            self._score_lines()
        return [self._divisions(stretch) for stretch in self._runs(SURELY_REMARK)]

    def _close_up(self, gone: set[int]) -> None:
        """Take some lines out, so that those above and below them touch."""
        if gone:
            self._origins = [origin for at, origin in enumerate(self._origins) if at not in gone]
            self.lines = [line for at, line in enumerate(self.lines) if at not in gone]

    def _score_lines(self) -> None:
        self._scores = {
            at: score for each in paragraphs(self.lines) for at, score in row_scores(self.lines, each).items()
        }
        if self._facts.kept:
            self._scores |= {at: inf for at in range(len(self.lines)) if self._is_kept(at)}

    def _offset(self, at: int) -> int:
        return self._lengths[origin := self._origins[at]] + origin

    def _is_kept(self, at: int) -> bool:
        return self._offset(at) in self._facts.kept

    def _rows(self, run: range) -> list[str]:
        return self.lines[run.start : run.stop]

    def _runs(self, least: float = 0) -> list[range]:
        """The runs of lines that are not empty, and score at least so much."""
        remarks = sorted(at for at, score in self._scores.items() if score < least)
        return [
            run
            for each in paragraphs(self.lines)
            for run in _between(
                each, remarks[bisect_left(remarks, each.start) : bisect_left(remarks, each.stop)]
            )
        ]

    def _stray_empty_lines(self) -> Iterator[int]:
        """Each empty line that plainly cuts a maze in two, or that the user has emptied inside one."""
        spans = list(paragraphs(self.lines))
        blocks = [*map(self._rows, spans), []]
        for at, (above, below) in enumerate(pairwise(spans)):
            (top, bottom, following), gap = blocks[at : at + 3], range(above.stop, below.start)
            if all(self._offset(line) in self._facts.skipped for line in gap):
                yield from () if _are_two_mazes(top, bottom) else gap
            elif len(gap) == 1 and not _may_head(bottom, following) and _are_one(top, bottom):
                if "," not in top[0] and any("  " in row.strip() for row in top + bottom):
                    raise PuzzleError(
                        f"line {below.start} is blank, inside a maze: delete it, or add its spaces"
                    )
                yield above.stop

    def _interrupting_remarks(self) -> Iterator[int]:
        """Each comment that stands between the two halves of one maze."""
        for above, below in pairwise(self._runs() if self._scores else ()):
            is_sure = below.start == above.stop + 1 and self._scores.get(above.stop, 0) < SURELY_REMARK
            is_remark = is_sure and is_comment(self.lines[above.stop])
            if is_remark and are_halves(*map(self._rows, (above, below))):
                yield above.stop

    def _gaps_beside_kept_lines(self) -> Iterator[int]:
        """What parts a line that the user has kept from the nearest maze, unless it is in a maze itself."""
        runs = self._runs() if self._facts.kept else []
        for run in (run for run in runs if len(run) < FEWEST_ROWS and any(map(self._is_kept, run))):
            gaps = [
                (range(min(run.stop, other.stop), max(run.start, other.start)), other)
                for other in runs
                if len(other) > len(run)
            ]
            if gaps:
                gap, nearest = min(gaps, key=lambda each: len(each[0]))
                if len(run) == 1 or len(self.lines[run.start]) == len(self.lines[nearest.start]):
                    yield from gap

    def _divisions(self, stretch: range) -> Block:
        """The division that the lines suggest, the plain one, and those between the two."""
        scored = self._scores.keys() & stretch if len(stretch) < len(self._scores) else self._scores
        scores = {
            at: self._scores[at] for at in sorted(scored) if at in stretch and self._scores[at] < SURELY_ROW
        }
        likely = frozenset(at for at, score in scores.items() if score < 0)
        is_even = bool(scores) and 2 * max(Counter(map(len, self._rows(stretch))).values()) >= len(stretch)
        nearest = sorted(scores, key=lambda at: abs(scores[at]))[: MOST_DOUBTFUL if is_even else 1]
        flips = (
            frozenset(some) for count in range(len(nearest) + 1) for some in combinations(nearest, count)
        )
        divisions = [
            Division(
                partial(self._sheets, stretch, likely ^ flipped),
                {LINES_AGAINST: sum(abs(scores[at]) for at in flipped)},
                frozenset(map(self._offset, scores.keys() - (likely ^ flipped))),
                frozenset(map(self._offset, likely ^ flipped)),
            )
            for flipped in dict.fromkeys([*flips, likely])
        ]
        if not likely and self._unlabelled(stretch)[1] and not self._is_kept(stretch.start):
            as_typed, first = partial(self._sheets, stretch, likely, True), self._offset(stretch.start)
            divisions.append(Division(as_typed, {LABELS_ARE_CELLS: 1}, frozenset([first])))
        return divisions

    @cached_property
    def _likely_runs(self) -> list[range]:
        return self._runs()

    @cached_property
    def _large_runs(self) -> list[range]:
        return [run for run in self._likely_runs if len(run) >= FEWEST_ROWS]

    @cached_property
    def _has_only_sizes(self) -> bool:
        return all(map(self._is_sizes, self._likely_runs))

    def _is_sizes(self, run: range) -> bool:
        """Whether a short run holds only pairs of numbers. Beside a maze, those are sizes and positions."""
        return len(run) < FEWEST_ROWS and all(size_in(self.lines[at]) and not self._is_kept(at) for at in run)

    def _sheets(self, stretch: range, remarks: frozenset[int], as_typed: bool = False) -> Found:
        """A sheet for each run of rows that some remarks leave of a stretch."""
        runs = [
            run
            for run in _between(stretch, sorted(remarks))
            if not self._is_sizes(run) or self._has_only_sizes
        ]
        large = self._large_runs
        first, last = (
            bisect_left(large, at, key=attrgetter("start")) for at in (stretch.start, stretch.stop)
        )
        near = [
            *large[:first][-1:],
            *(run for run in runs if len(run) >= FEWEST_ROWS),
            *large[last : last + 1],
        ]
        filled = [run for run in runs if any(map(str.strip, self._rows(run)))]
        return [self._sheet_of_run(run, _notes(self.lines, run, near), as_typed) for run in filled]

    def _sheet_of_run(self, run: range, notes: tuple[str, str], as_typed: bool) -> tuple[Span, MazeText]:
        """A run's rows, without the table or the labels round them, and with any row that looked a header."""
        rows, is_kept = self._rows(run), bool(self._facts.kept) and any(map(self._is_kept, run))
        as_typed = as_typed or self._is_kept(run.start)
        unlabelled = self._unlabelled(run)[0]
        if table := table_rows(without_end_marks(uncommented(rows)) if self._unlabelled(run)[1] else rows):
            rule = "|\n" + "|---" * (table[0].count("|") + 1) + "|\n|"
            frame = ["|", *([rule] + ["|\n|"] * len(table))[: len(table) - 1], "|\n"]
            return self._placed(run, MazeText(table, *notes, frame, "|", is_declared=is_kept))
        rows = without_end_marks(rows) if as_typed else unlabelled
        bare = MazeText(rows, *notes, is_declared=is_kept)
        sheet = bare if as_typed else headed(bare, self._facts.header)
        if len(sheet.rows) > len(rows) and sheet.before != bare.before:
            run = range(max(at for at in range(run.start) if self.lines[at]), run.stop)
        elif len(sheet.rows) > len(rows):
            run = range(run.start, next(at for at in range(run.stop, len(self.lines)) if self.lines[at]) + 1)
        return self._placed(run, sheet)

    def _unlabelled(self, run: range) -> tuple[list[str], bool]:
        """A run's rows without comment marks, end marks or numbering; and whether it had any."""
        if run not in self._without_labels:
            rows = self._rows(run)
            self._without_labels[run] = (
                (bare := unnumbered(without_end_marks(uncommented(rows)))),
                bare is not rows,
            )
        return self._without_labels[run]

    def _sheet_of_case(self, case: Case) -> tuple[Span, MazeText]:
        above, below = ("\n".join(self.lines[at] for at in part) for part in (case.above, case.below))
        run = range(case.rows[0], case.rows[-1] + 1)
        return self._placed(run, MazeText(self._rows(run), above, below, is_declared=True))

    def _placed(self, run: range, sheet: MazeText) -> tuple[Span, MazeText]:
        """A run's span, and its sheet with the remarks that were taken out from among its rows."""
        first, last = self._origins[run.start], self._origins[run.stop - 1]
        if last - first >= len(run):
            gone = sorted({*range(first, last)}.difference(self._origins[run.start : run.stop]))
            sheet = sheet._replace(remarks=[self._source[at] for at in gone if self._source[at].strip()])
        return (self._offset(run.start), self._lengths[last + 1] + last), sheet


def is_comment(line: str) -> bool:
    """Whether a line is words that head no new maze, as "Maze 2" or a size would."""
    return is_wordy(line) and not any(map(str.isdigit, line)) and not is_statement(line)


def _between(lines: range, cuts: list[int]) -> list[range]:
    """What is left of a range of lines without some of them."""
    return [range(a + 1, b) for a, b in pairwise([lines.start - 1, *cuts, lines.stop]) if b > a + 1]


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


def has_whole_frame(above: list[str], below: list[str]) -> bool:
    """Whether either paragraph has an outer wall above and below, and so is whole."""
    pairs = (above[0], above[-1], above[1:]), (below[0], below[-1], below[1:])
    return any(
        rest and top == bottom and CUSTOM.wallness(top[0]) > 0 and len({*top} - {*" ,"}) == 1
        for top, bottom, rest in pairs
    )


def _are_two_mazes(above: list[str], below: list[str]) -> bool:
    """Whether two paragraphs differ in width, each have an S, or one has a whole frame."""
    have_starts = all(any("S" in row for row in rows) for rows in (above, below))
    widths = [(len(row.rstrip()), len(re.split(r"[\s,;]+", row.strip()))) for row in (above[-1], below[0])]
    is_uneven = widths[0][0] != widths[1][0] and (widths[0][1] != widths[1][1] or widths[0][1] == 1)
    return has_whole_frame(above, below) or have_starts or is_uneven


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
    """Whether two paragraphs make one maze: one is a lone row, or they have one S and one E between them."""
    rows, commas = above + below, above[0].count(",")
    widths = {row.count(",") for row in rows} if commas >= FEWEST_ROWS else set(map(len, rows))
    if len(widths) > 1 or len(rows[0].strip()) < NARROWEST or len(rows) < SHORTEST:
        return False
    few, many = ({*"".join(part)} for part in sorted((above, below), key=len))
    if is_wordy(rows[0]) or is_wordy(rows[-1]) or few & many & {*MARKS}:
        return False
    if 1 in (len(above), len(below)) and len(few - many - {*MARKS}) <= commas // 3:
        return not few >= {*MARKS} or not has_whole_frame(above, below)
    are_apart = few & {*MARKS} and many & {*MARKS}
    are_alike = (
        len(above) != len(below) and not has_whole_frame(above, below) and (few ^ many) <= {*MARKS, "#"}
    )
    return few | many >= {*MARKS} and bool(are_apart or are_alike)
