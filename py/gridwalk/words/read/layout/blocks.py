"""A block: some lines of a text that may be the rows of a board. Also, finding several boards in one text.

A *group* is a stretch of consecutive lines that have one width and are separated alike.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from gridwalk.text.captions import Size
from gridwalk.words.model.games import MAX_TILED_SIDE
from gridwalk.words.model.tiles import face_of, split_run
from gridwalk.words.read.grid import MIN_SIDE, split_tokens
from gridwalk.words.read.layout.lines import TextLine, run_widths

MAX_TYPO_CELLS = 2  # cells too many or too few that a mistyped row may have
ONE_LINE_BOARD_SIZES = (16, 25, 36)  # letters in a line that is likelier a whole board than a row of one


class RowFormat(NamedTuple):
    """What most of a block's rows have in common, in the terms of `TextLine`."""

    separated: bool
    width: int
    case: str


class RowBlock(NamedTuple):
    """Lines that may be the rows of one board, with any lines that give its size."""

    rows: list[TextLine]  # without their labels, or what stands beside them
    row_format: RowFormat
    size: Size | None = None  # the rows and columns that it is to have, if stated or guessed
    headers: Sequence[TextLine] = ()  # the lines that give its size or number its columns
    beside: Sequence[TextLine] = ()  # the text that shares lines with its rows
    size_is_guess: bool = False

    @property
    def texts(self) -> list[str]:
        """Each row's text, ready to be parsed, with slips in its spacing corrected.

        Among unspaced rows, "AB CD" becomes "ABCD". Among spaced ones, "A BC D" becomes "A B C D" if that
        gives it their width.
        """
        separated, width, _ = self.row_format
        texts = [row.text for row in self.rows]
        is_uniform = all(row.width == width and row.separated == separated for row in self.rows)
        if is_uniform and (separated or " " not in "".join(texts)):
            return texts
        runs = ["".join(row.tokens) for row in self.rows]
        single = width > MAX_TILED_SIDE and all(len(run) == width and run.isalpha() for run in runs)
        may_split = separated and not self._has_long_tiles
        for at, row in enumerate(self.rows if len(self.rows) > 1 else ()):
            if not separated and " " in row.text and not row.width_error(width):
                texts[at] = runs[at]
            elif separated and single and row.width != width and "Qu" not in row.tokens:
                texts[at] = " ".join(runs[at])
            elif may_split and row.width < width == len(cells := _split_touching_letters(row)):
                texts[at] = " ".join(cells)
        return texts

    @property
    def _has_long_tiles(self) -> bool:
        """Whether the stated size, or a row of the usual width, shows that tiles may have several letters."""
        if self.size and sum([len(row.tokens) for row in self.rows]) == self.size[0] * self.size[1]:
            return True
        return any(
            row.width == self.row_format.width < len(_split_touching_letters(row)) for row in self.rows
        )


def _split_touching_letters(row: TextLine) -> list[str]:
    """The cells of a spaced row if it lacks some spaces: "M AT H" gives M, A, T and H.

    "Qu" in any case, and a capitalised tile such as "Th", stay whole. A row that is not parted by spaces
    alone gives its tokens unchanged.
    """
    if (
        not row.separated
        or max(map(len, row.tokens)) == 1
        or row.tokens != row.text.split()
        or "\t" in row.text
    ):
        return row.tokens
    cells = []
    for token in row.tokens:
        face = face_of(token)
        is_one_tile = not face.isalpha() or face.istitle() or face.lower() == "qu"
        cells += [token] if is_one_tile else split_run(token)
    return cells


def make_block(rows: list[TextLine], beside: Sequence[TextLine] = ()) -> RowBlock:
    """A `RowBlock` of some lines, with the width, separation and letter case that most of them have.

    `beside` is any other text that stood on the same lines, such as a word list next to the grid.
    """
    shapes = [(row.separated, row.width) for row in rows if row.only_tiles] or [(rows[0].separated, 0)]
    for row in rows:
        if not row.separated and "qu" in row.text.lower():
            shapes.append((False, run_widths(row.text)[1]))
        elif (
            row.has_spaced_letters
            and len(rows) < MIN_SIDE
            and (count := len(_split_touching_letters(row))) > row.width
        ):
            shapes.append((True, count))  # two rows have no majority
    separated, width = max(dict.fromkeys(shapes), key=shapes.count)
    cases = [row.case for row in rows]
    case = max(sorted(set(cases)), key=cases.count)
    return RowBlock(rows, RowFormat(separated, width, case), beside=beside)


def find_separate_boards(lines: list[TextLine]) -> list[list[TextLine]]:
    """The lines of each board, if a text has two or more that are written alike; otherwise nothing."""
    grids: list[list[TextLine]] = []
    for group in group_alike_lines(lines):
        if is_whole_board(group[0], len(group)):
            grids += [[line] for line in group]
        elif len(group) < MIN_SIDE or group[0].width < MIN_SIDE:
            continue
        elif (group[0].only_tiles or group[0].has_spaced_letters) and not group[0].is_phrase:
            grids += [
                part for part in _split_stacked_boards(group, lines) if _is_standalone_board(part, lines)
            ]
    if len(grids) < 2:
        return []
    kinds = [(len(grid) == 1, grid[0].separated) for grid in grids]
    usual = max(dict.fromkeys(kinds), key=kinds.count)
    alike = [grid for grid, kind in zip(grids, kinds, strict=True) if kind == usual]
    return alike if len(alike) > 1 else []


def is_whole_board(line: TextLine, line_count: int) -> bool:
    """Whether one line seems to hold a whole board, rather than one row of a board.

    It does if it is a square such as "abc def ghi". It also does if it has 16, 25 or 36 tiles and is no word,
    unless `line_count`, the number of lines like it, is over a third of that.
    """
    if line.width in ONE_LINE_BOARD_SIZES and line.only_tiles and MIN_SIDE * line_count <= line.width:
        return not line.is_phrase and not line.word_score
    runs = split_tokens(line.text.replace("/", " ")) if line.separated or "/" in line.text else []
    return len(runs) >= MIN_SIDE and set(map(len, runs)) == {len(runs)} and "".join(runs).isalpha()


def is_double_spaced(rows: Sequence[TextLine]) -> bool:
    """Whether an empty line comes before most of three or more rows, so that empty lines separate nothing."""
    return len(rows) > 2 and 2 * sum(row.follows_blank for row in rows[1:]) >= len(rows)


def group_alike_lines(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    """The lines in consecutive groups that agree in width, in having separators, and in holding tiles."""
    return [
        list(group)
        for _, group in groupby(
            lines, lambda line: (line.separated, line.width, line.only_tiles or line.has_spaced_letters)
        )
    ]


def _split_stacked_boards(group: list[TextLine], lines: list[TextLine]) -> list[list[TextLine]]:
    """Split consecutive lines of one width, `group`, into the boards that may be stacked in them.

    They are cut at empty lines, unless they are double-spaced. Failing that, they are cut into squares if the
    line above them, among the text's `lines`, is the number of those. Otherwise they stay one.
    """
    cuts = (
        [] if is_double_spaced(group) else [at for at, line in enumerate(group) if at and line.follows_blank]
    )
    count = lines[group[0].at - 1].text if group[0].at else ""
    if not cuts and count == str(len(group) // group[0].width) and not len(group) % group[0].width:
        cuts = list(range(group[0].width, len(group), group[0].width))
    return [group[start:stop] for start, stop in pairwise([0, *cuts, len(group)])]


def _is_standalone_board(part: list[TextLine], lines: list[TextLine]) -> bool:
    """Whether the consecutive lines `part` are a board of their own, and no piece of a ragged grid or a list.

    There must be at least MIN_SIDE of them, and none of the text's `lines` that touch them may be written
    alike but with another width.
    """
    if len(part) < MIN_SIDE:
        return False
    start, stop = part[0].at, part[-1].at + 1
    touching = [lines[start - 1]] if start and not part[0].follows_blank else []
    touching += [line for line in lines[stop : stop + 1] if not line.follows_blank]
    others = [
        line for line in touching if line.only_tiles and not line.is_phrase and line.width != part[0].width
    ]
    return not any(
        line.separated == part[0].separated and (line.has_spaced_letters or line.case == part[0].case)
        for line in others
    )
