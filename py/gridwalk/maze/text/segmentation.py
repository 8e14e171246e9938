"""Segmenting plain text into runs of rows, among empty lines, titles, size headers and comments.

line_scores.py scores each line by itself. Where that leaves a doubt, the block of lines is proposed both with
and without that line, and always with all of its lines as rows. ranking.py then sees which makes the better
maze.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, combinations, pairwise
from math import inf
from operator import attrgetter
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.judge import Clues
from gridwalk.maze.glyphs import DEFAULT_PRIORS
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import LABELS_ARE_CELLS, LINES_AGAINST
from gridwalk.maze.text.headers import CaseLines, footer_signs, header_signs, parse_cases, resolve_header
from gridwalk.maze.text.line_scores import is_statement, score_lines
from gridwalk.text.captions import has_words, parse_size
from gridwalk.text.literals import TextSpan
from gridwalk.text.margins import (
    is_double_spaced,
    paragraphs,
    parse_drawn_table,
    strip_comment_prefix,
    strip_numbering,
    strip_row_terminators,
)

LocatedTexts = list[tuple[TextSpan, MazeText]]  # runs of rows, each with its place in the text

# JSON, or what is left round an array: no rows
CODE_REMNANT = r"""[\s\[]*+\{\s*+"\w+" ?:|[][(){},;"'\s]{0,40}$"""
QUOTED_COMMA = r'"\d{1,9}(?:,\d{1,9}){1,3}"(?:(?=,\d)|(?<=\d,"\d,\d{3}"))'  # a number in a CSV file
NOTE_LINES, NOTE_LENGTH = 16, 300  # lines, and characters of each, kept on each side of a run
MIN_ROWS = 3  # a shorter run may be the next run's header
MIN_JOINED_WIDTH, MIN_JOINED_HEIGHT = 5, 4  # of a maze that an empty line is taken to cut in two
SURELY_NO_ROW, SURELY_ROW = -9, 4  # log-odds for a line, between which a block is read both ways
MIN_COMMAS = 3  # in a row whose width is counted in cells, and not in characters
USUAL_MARKS = "SE"
MAX_DOUBTFUL_LINES = 3  # lines of a block that are tried both ways, in every combination


class LineChoices(NamedTuple):
    """The user's `keep`, `skip` and `header` options, with each line given by its offset in the text.

    `kept` lines must be read as rows, and `skipped` lines must not. `header` says whether a doubtful line of
    numbers is a header, or is None to have that worked out.
    """

    kept: frozenset[int] = frozenset()
    skipped: frozenset[int] = frozenset()  # these are empty in the text
    header: bool | None = None


class Segmentation(NamedTuple):
    """One way to divide a block of lines into a maze's rows and other lines, such as titles.

    `texts` gives the groups of rows that result, and `clues` count against this division. Lines are given by
    the offsets at which they start.
    """

    texts: Callable[[], LocatedTexts]  # called only if the segmentation still has a chance
    clues: Clues
    kept: frozenset[int] = frozenset()  # the doubtful lines that it takes for rows
    skipped: frozenset[int] = frozenset()  # the doubtful lines that it takes for no rows


TextBlock = list[Segmentation]  # the ways to divide one block of lines, the likeliest first


def certain_blocks(found: LocatedTexts, offset: int = 0) -> list[TextBlock]:
    """Wrap groups of rows that are in no doubt as blocks, each with a single segmentation and no clues.

    `offset` is added to the start and stop offsets of each group.
    """
    return [[Segmentation([((offset + a, offset + b), maze_text)].copy, {})] for (a, b), maze_text in found]


def find_plain_blocks(text: str, choices: LineChoices, offset: int = 0) -> list[TextBlock]:
    """Find the blocks of lines in a plain text that may hold mazes, each as its possible segmentations.

    `text` starts at `offset` in the whole input, and `choices` has the lines that the user keeps or skips.
    JSON and leftover brackets give no blocks. Raises PuzzleError for an ambiguous number such as "1,000" in
    quotes, or for a blank line inside a maze whose floor is spaces.
    """
    if re.match(CODE_REMNANT, text):
        return []
    if '"' in text and (cell := re.search(QUOTED_COMMA, text)):
        raise PuzzleError(f"{cell[0]} has a comma in it, which can mean two things: write 1000 or 1.5")
    return LineSegmenter(text, choices, offset).blocks()


class LineSegmenter:
    """Divides a plain text into blocks of lines that may be the rows of mazes.

    `lines` holds the text's lines, from which `blocks` removes the empty lines and comments that only
    interrupt a maze. In the methods, a run is a range of consecutive indices into `lines`.
    """

    def __init__(self, text: str, choices: LineChoices, offset: int) -> None:
        """Split a text into lines. It starts at `offset` in the whole input, to which `choices` refer."""
        self._source, self._choices = text.split("\n"), choices
        self._lengths = list(accumulate(map(len, self._source), initial=offset))  # without the line ends
        has_commas = "," in self._source[len(self._source) // 2] + self._source[0]  # then spaces make no row
        self.lines = [line.strip() and line for line in self._source] if has_commas else self._source.copy()
        self._origins: Sequence[int] = range(len(self.lines))  # each line's index in the source
        self._without_labels: dict[range, tuple[list[str], bool]] = {}
        self._scores: dict[int, float] = {}  # for the lines that are not plainly rows: above 0 is a row

    def blocks(self) -> list[TextBlock]:
        """Each block of lines that may hold a maze, as a list of the ways to divide it into rows and others.

        Blocks end at empty lines, and at lines that are surely no rows. In a contest judge's input, each case
        is a block. Lines that only interrupt a maze are removed from `self.lines`.
        """
        if not self._choices.kept and (cases := parse_cases(self.lines)):
            return certain_blocks([self._text_of_case(case) for case in cases])
        if is_double_spaced(self.lines) and not all("S" in line for line in self.lines if line):
            self._remove_lines({at for at, line in enumerate(self.lines) if not line})
        self._remove_lines(set(self._stray_empty_lines()))
        self._score_lines()
        if interruptions := {*self._interrupting_comments(), *self._gaps_beside_kept_lines()}:
            self._remove_lines(interruptions)
            self._score_lines()
        return [self._segmentations(stretch) for stretch in self._runs(SURELY_NO_ROW)]

    def _remove_lines(self, gone: set[int]) -> None:
        """Remove the lines at the indices in `gone` from `self.lines`, so that their neighbours touch."""
        if gone:
            self._origins = [origin for at, origin in enumerate(self._origins) if at not in gone]
            self.lines = [line for at, line in enumerate(self.lines) if at not in gone]

    def _score_lines(self) -> None:
        """Store in `_scores` the log-odds that each doubtful line is a row of a maze.

        A line that the user keeps gets infinity. Doubtful lines also lose any end labels and trailing
        comments.
        """
        self._scores = {
            at: score
            for each in paragraphs(self.lines)
            for at, score in score_lines(self.lines, each).items()
        }
        if self._choices.kept:
            self._scores |= {at: inf for at in range(len(self.lines)) if self._is_kept(at)}

    def _offset(self, at: int) -> int:
        """The offset in the whole input at which `self.lines[at]` starts."""
        return self._lengths[origin := self._origins[at]] + origin

    def _is_kept(self, at: int) -> bool:
        """Whether the user's `keep` option says that `self.lines[at]` is a row."""
        return self._offset(at) in self._choices.kept

    def _rows(self, run: range) -> list[str]:
        """The lines at a range of indices."""
        return self.lines[run.start : run.stop]

    def _runs(self, least: float = 0) -> list[range]:
        """The index ranges of consecutive non-empty lines that may be rows.

        A line whose log-odds of being a row are below `least` is left out, and ends a range.
        """
        non_rows = sorted(at for at, score in self._scores.items() if score < least)
        return [
            run
            for each in paragraphs(self.lines)
            for run in _split_range(
                each, non_rows[bisect_left(non_rows, each.start) : bisect_left(non_rows, each.stop)]
            )
        ]

    def _stray_empty_lines(self) -> Iterator[int]:
        """The index of each empty line that should be removed to join two parts of one maze.

        That is a single empty line that plainly cuts a maze in two, or lines inside a maze that the user has
        skipped. Raises PuzzleError if the empty line could be a row whose spaces were lost.
        """
        spans = list(paragraphs(self.lines))
        blocks = [*map(self._rows, spans), []]
        for at, (above, below) in enumerate(pairwise(spans)):
            (top, bottom, following), gap = blocks[at : at + 3], range(above.stop, below.start)
            if all(self._offset(line) in self._choices.skipped for line in gap):
                yield from () if _are_surely_two_mazes(top, bottom) else gap
            elif len(gap) == 1 and not _may_be_header_of(bottom, following) and _should_join(top, bottom):
                if "," not in top[0] and any("  " in row.strip() for row in top + bottom):
                    raise PuzzleError(
                        f"line {below.start} is blank, inside a maze: delete it, or add its spaces"
                    )
                yield above.stop

    def _interrupting_comments(self) -> Iterator[int]:
        """The index of each comment that stands between the two halves of one maze."""
        for above, below in pairwise(self._runs() if self._scores else ()):
            is_sure = below.start == above.stop + 1 and self._scores.get(above.stop, 0) < SURELY_NO_ROW
            is_sure_comment = is_sure and is_comment(self.lines[above.stop])
            if is_sure_comment and are_halves_of_one_maze(*map(self._rows, (above, below))):
                yield above.stop

    def _gaps_beside_kept_lines(self) -> Iterator[int]:
        """The indices of the lines to remove so that a row which the user keeps joins a maze.

        If a line in the `keep` option stands in a group of only one or two rows, these are the lines between
        that group and the nearest longer one. A group of two must also match that one in width.
        """
        runs = self._runs() if self._choices.kept else []
        for run in (run for run in runs if len(run) < MIN_ROWS and any(map(self._is_kept, run))):
            gaps = [
                (range(min(run.stop, other.stop), max(run.start, other.start)), other)
                for other in runs
                if len(other) > len(run)
            ]
            if gaps:
                gap, nearest = min(gaps, key=lambda each: len(each[0]))
                if len(run) == 1 or len(self.lines[run.start]) == len(self.lines[nearest.start]):
                    yield from gap

    def _segmentations(self, stretch: range) -> TextBlock:
        """The ways to divide the lines at the indices in `stretch` into rows and other lines.

        The first is the one that the lines' own scores suggest. The rest take the most doubtful lines the
        other way, take every line as a row, or take what look like row labels as cells.
        """
        scored = self._scores.keys() & stretch if len(stretch) < len(self._scores) else self._scores
        scores = {
            at: self._scores[at] for at in sorted(scored) if at in stretch and self._scores[at] < SURELY_ROW
        }
        likely_non_rows = frozenset(at for at, score in scores.items() if score < 0)
        is_even = bool(scores) and 2 * max(Counter(map(len, self._rows(stretch))).values()) >= len(stretch)
        nearest = sorted(scores, key=lambda at: abs(scores[at]))[: MAX_DOUBTFUL_LINES if is_even else 1]
        flips = (
            frozenset(some) for count in range(len(nearest) + 1) for some in combinations(nearest, count)
        )
        segmentations = [
            Segmentation(
                partial(self._texts, stretch, likely_non_rows ^ flipped),
                {LINES_AGAINST: sum(abs(scores[at]) for at in flipped)},
                frozenset(map(self._offset, scores.keys() - (likely_non_rows ^ flipped))),
                frozenset(map(self._offset, likely_non_rows ^ flipped)),
            )
            for flipped in dict.fromkeys([*flips, likely_non_rows])
        ]
        if not likely_non_rows and self._strip_labels(stretch)[1] and not self._is_kept(stretch.start):
            as_typed, first = (
                partial(self._texts, stretch, likely_non_rows, True),
                self._offset(stretch.start),
            )
            segmentations.append(Segmentation(as_typed, {LABELS_ARE_CELLS: 1}, frozenset([first])))
        return segmentations

    @cached_property
    def _likely_runs(self) -> list[range]:
        """The index ranges of consecutive lines that are each more likely a maze's row than not."""
        return self._runs()

    @cached_property
    def _large_runs(self) -> list[range]:
        """The index ranges of three or more consecutive likely rows, which is too many for a header."""
        return [run for run in self._likely_runs if len(run) >= MIN_ROWS]

    @cached_property
    def _has_only_sizes(self) -> bool:
        """Whether all the text's likely rows are lines such as "4 5", in groups of just one or two."""
        return all(map(self._is_sizes, self._likely_runs))

    def _is_sizes(self, run: range) -> bool:
        """Whether a range of lines is just one or two such as "4 5" or "4", none in the user's `keep`.

        Beside a maze, such lines are sizes and positions, and not rows.
        """
        return len(run) < MIN_ROWS and all(parse_size(self.lines[at]) and not self._is_kept(at) for at in run)

    def _texts(self, stretch: range, non_rows: frozenset[int], as_typed: bool = False) -> LocatedTexts:
        """The groups of rows that are left of the lines in `stretch` without those in `non_rows`.

        Each comes as its offsets in the input, and a MazeText with the text above and below it. Groups that
        are blank, or are only sizes beside a maze, are left out. With `as_typed`, what look like comment
        marks and numbering are kept as cells.
        """
        runs = [
            run
            for run in _split_range(stretch, sorted(non_rows))
            if not self._is_sizes(run) or self._has_only_sizes
        ]
        large = self._large_runs
        first, last = (
            bisect_left(large, at, key=attrgetter("start")) for at in (stretch.start, stretch.stop)
        )
        near = [
            *large[:first][-1:],
            *(run for run in runs if len(run) >= MIN_ROWS),
            *large[last : last + 1],
        ]
        filled = [run for run in runs if any(map(str.strip, self._rows(run)))]
        return [self._text_of_run(run, _notes_around(self.lines, run, near), as_typed) for run in filled]

    def _text_of_run(self, run: range, notes: tuple[str, str], as_typed: bool) -> tuple[TextSpan, MazeText]:
        """The offsets in the input, and the MazeText, of the lines at the indices in `run`.

        `notes` are the text above and the text below. A table's rules are removed. Unless `as_typed` is set
        or the user keeps the first line, so are comment marks and numbering, and a line of numbers at the top
        or bottom is settled as a header or a row.
        """
        rows, is_kept = self._rows(run), bool(self._choices.kept) and any(map(self._is_kept, run))
        as_typed = as_typed or self._is_kept(run.start)
        unlabelled, has_labels = self._strip_labels(run)
        uncommented = strip_row_terminators(strip_comment_prefix(rows)) if has_labels else rows
        if table := parse_drawn_table(uncommented):
            rule = "|\n" + "|---" * (table[0].count("|") + 1) + "|\n|"
            frame = ["|", *([rule] + ["|\n|"] * len(table))[: len(table) - 1], "|\n"]
            return self._locate(run, MazeText(table, *notes, frame, "|", is_declared=is_kept))
        rows = strip_row_terminators(rows) if as_typed else unlabelled
        bare = MazeText(rows, *notes, is_declared=is_kept)
        maze_text = bare if as_typed else resolve_header(bare, self._choices.header)
        if len(maze_text.rows) > len(rows) and maze_text.before != bare.before:
            run = range(max(at for at in range(run.start) if self.lines[at]), run.stop)
        elif len(maze_text.rows) > len(rows):
            run = range(run.start, next(at for at in range(run.stop, len(self.lines)) if self.lines[at]) + 1)
        return self._locate(run, maze_text)

    def _strip_labels(self, run: range) -> tuple[list[str], bool]:
        """The lines in `run` without comment marks, row terminators or numbering; and whether they had any.

        The result is cached.
        """
        if run not in self._without_labels:
            rows = self._rows(run)
            bare = strip_numbering(strip_row_terminators(strip_comment_prefix(rows)))
            self._without_labels[run] = bare, bare is not rows
        return self._without_labels[run]

    def _text_of_case(self, case: CaseLines) -> tuple[TextSpan, MazeText]:
        """The offsets in the input, and the MazeText, of one maze in a contest judge's input.

        The lines of numbers above and below its rows become the MazeText's `before` and `after`.
        """
        above, below = ("\n".join(self.lines[at] for at in part) for part in (case.above, case.below))
        run = range(case.rows[0], case.rows[-1] + 1)
        return self._locate(run, MazeText(self._rows(run), above, below, is_declared=True))

    def _locate(self, run: range, maze_text: MazeText) -> tuple[TextSpan, MazeText]:
        """The start and stop offsets in the input of the lines in `run`, paired with `maze_text`.

        Any comments that were removed from among those lines are added to it as `remarks`.
        """
        first, last = self._origins[run.start], self._origins[run.stop - 1]
        if last - first >= len(run):
            gone = sorted({*range(first, last)}.difference(self._origins[run.start : run.stop]))
            maze_text = maze_text._replace(
                remarks=[self._source[at] for at in gone if self._source[at].strip()]
            )
        return (self._offset(run.start), self._lengths[last + 1] + last), maze_text


def is_comment(line: str) -> bool:
    """Whether a line is words that state nothing and head no new maze, as "Maze 2" or a size would."""
    return has_words(line) and not any(map(str.isdigit, line)) and not is_statement(line)


def _split_range(lines: range, removed: list[int]) -> list[range]:
    """The non-empty ranges that are left of `lines` when the sorted indices in `removed` are cut out."""
    return [range(a + 1, b) for a, b in pairwise([lines.start - 1, *removed, lines.stop]) if b > a + 1]


def _notes_around(lines: list[str], run: range, others: list[range]) -> tuple[str, str]:
    """The text above and the text below the maze whose rows are at the indices in `run`.

    Each has at most NOTE_LINES lines. `others` are the index ranges of nearby mazes, in order. The text stops
    short of these, and lines between two mazes go with the one from which no empty line parts them. If there
    is no empty line, they go with the lower maze.
    """
    above, below = lines[max(run.start - NOTE_LINES, 0) : run.start], lines[run.stop : run.stop + NOTE_LINES]
    earlier, later = (bisect_left(others, at, key=attrgetter("start")) for at in (run.start, run.stop))
    if earlier and (between := run.start - others[earlier - 1].stop) <= len(above):
        above = above[len(above) - between :]
        above = above[above.index("") :] if "" in above else above
    if later < len(others) and (between := others[later].start - run.stop) <= len(below):
        below = below[:between]
        below = below[: between - below[::-1].index("")] if "" in below else []
    before, after = ("\n".join([line[:NOTE_LENGTH] for line in side]) for side in (above, below))
    return before, after


# Whether two paragraphs are one maze has three answers, as each has its own use. `are_halves_of_one_maze`
# joins them unasked. `_are_surely_two_mazes` keeps them apart even if the user skips the line between.
# For some of the rest, skipped_lines.py offers to skip that line.


def has_whole_frame(above: list[str], below: list[str]) -> bool:
    """Whether either of two paragraphs has an outer wall as both its first and its last row."""
    pairs = (above[0], above[-1], above[1:]), (below[0], below[-1], below[1:])
    return any(
        rest and top == bottom and DEFAULT_PRIORS.wall_score(top[0]) > 0 and len({*top} - {*" ,"}) == 1
        for top, bottom, rest in pairs
    )


def _are_surely_two_mazes(above: list[str], below: list[str]) -> bool:
    """Whether two paragraphs cannot be parts of one maze.

    That is so if they differ in width, if each has an S, or if either has an outer wall at top and bottom.
    """
    have_starts = all(any("S" in row for row in rows) for rows in (above, below))
    widths = [(len(row.rstrip()), len(re.split(r"[\s,;]+", row.strip()))) for row in (above[-1], below[0])]
    is_uneven = widths[0][0] != widths[1][0] and (widths[0][1] != widths[1][1] or widths[0][1] == 1)
    return has_whole_frame(above, below) or have_starts or is_uneven


def _may_be_header_of(above: list[str], below: list[str]) -> bool:
    """Whether the paragraph `above` is a lone line of numbers that could be the size or ends of `below`."""
    signs = None if above[1:] else header_signs(above[0], below, is_apart=True)
    return bool(signs and signs.is_note)


def _should_join(above: list[str], below: list[str]) -> bool:
    """Whether two paragraphs with an empty line between them should be read as one maze.

    They should if they are its two halves, or if one is a lone line of numbers that fits as a row of the
    other and can be neither its size nor its ends.
    """
    over = None if above[1:] else header_signs(above[0], below, is_apart=True)
    signs = over or (None if below[1:] else footer_signs(below[0], above))
    if signs and (signs.is_note or signs.is_row):
        return not signs.is_note
    return are_halves_of_one_maze(above, below)


def are_halves_of_one_maze(above: list[str], below: list[str]) -> bool:
    """Whether two paragraphs are plainly the upper and the lower part of one maze.

    They must be equally wide, and must not both have an S or both an E. Then either one is a lone row in the
    other's glyphs, or they have an S and an E between them. If both marks are in one paragraph, the two must
    also differ in height, use the same glyphs and have no whole outer wall.
    """
    rows, commas = above + below, above[0].count(",")
    widths = {row.count(",") for row in rows} if commas >= MIN_COMMAS else set(map(len, rows))
    if len(widths) > 1 or len(rows[0].strip()) < MIN_JOINED_WIDTH or len(rows) < MIN_JOINED_HEIGHT:
        return False
    few, many = ({*"".join(part)} for part in sorted((above, below), key=len))
    if has_words(rows[0]) or has_words(rows[-1]) or few & many & {*USUAL_MARKS}:
        return False
    if 1 in (len(above), len(below)) and len(few - many - {*USUAL_MARKS}) <= commas // 3:
        return not few >= {*USUAL_MARKS} or not has_whole_frame(above, below)
    are_apart = few & {*USUAL_MARKS} and many & {*USUAL_MARKS}
    are_alike = (
        len(above) != len(below) and not has_whole_frame(above, below) and (few ^ many) <= {*USUAL_MARKS, "#"}
    )
    return few | many >= {*USUAL_MARKS} and bool(are_apart or are_alike)
