"""Reading mazes of several storeys: grids of one size that make one maze.

`find_storeys` joins their rows into one run, so that any notation can read them one under another.
`place_side_by_side` then rearranges each proposal into the layout that the searches take.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, permutations
from typing import TypeVar

from gridwalk.errors import PuzzleError
from gridwalk.maze.coordinates import cell_on_storeys
from gridwalk.maze.glyphs import DEFAULT_PRIORS, is_box_drawing
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import WALL, Cell, Maze
from gridwalk.maze.reading import End, MazeText
from gridwalk.maze.text.notes import is_storey_heading, name_in_heading
from gridwalk.maze.text.proposals import WallProposal
from gridwalk.maze.text.rules.guesses import is_likely_mark
from gridwalk.maze.text.rules.stated import ends_in
from gridwalk.maze.text.segmentation import MIN_ROWS, LocatedTexts, are_halves_of_one_maze
from gridwalk.maze.text.source_code import find_nested_arrays, find_quoted_rows
from gridwalk.text.captions import has_words
from gridwalk.text.literals import TextSpan

THREE_SIZES_HEADER = r"(?m)^[ \t]*(\d{1,4})[ \t,x×]+(\d{1,4})[ \t,x×]+(\d{1,4})[ \t]*$(?:\n\d+ \d+ \d+$){0,2}"
NOTE_LINE = r".*\w{2} *[=:] .*|'?.'? [=:] .*"
DECLARES_STOREYS = r"[\d\[]"  # a size, the number of a storey, or an array of grids
USUAL_STARTS = "SP@"
STATED_STOREYS = r"(?m)^\W{0,3}storeys = \d+$"
DIVIDER = r"[ \t]*(?:-+|=+|\++|/+)[ \t]*"

GridSpans = list[list[TextSpan]]  # for each grid, the offsets of its rows in the text

T = TypeVar("T")


def find_storeys(text: str, is_asked: bool) -> LocatedTexts:
    """Find the mazes of several storeys in a text, each as its offsets and one MazeText of all its rows.

    Grids of one size are storeys if they stand under a header of three sizes, or have just one start and one
    goal among them. `is_asked` says that the user wants them read as storeys, as a line "storeys = 3" also
    does. Grids that cannot be storeys then raise PuzzleError.
    """
    is_asked = is_asked or bool(re.search(STATED_STOREYS, text))
    found = [each for header, stop in _headers(text) if (each := _storeys_under_header(text, header, stop))]
    if found:
        return found
    arrays = find_nested_arrays(text) or find_quoted_rows(text)
    grids = (
        [_row_spans(span, maze_text) for span, maze_text in arrays]
        if arrays
        else _find_grids(text, 0, len(text))
    )
    if is_asked:
        _check_sizes(text, grids)
    elif len(grids) < len(END_ROLES) or len({_grid_size(text, rows) for rows in grids}) > 1:
        return []
    with_ends = [] if is_asked else _grids_with_ends(text, grids)
    is_double_spaced = len(grids[0]) == 1 and len(grids) >= MIN_ROWS and not arrays
    are_spaced_rows = is_double_spaced or (len({*with_ends}) == 1 and len(grids[0]) < MIN_ROWS)
    if not is_asked and (not with_ends or are_spaced_rows):
        return []
    span, maze_text = _join_storeys(text, (0, len(text)), grids, in_source_code=bool(arrays))
    if arrays:
        maze_text = maze_text._replace(separator=arrays[0][1].separator)
    is_declared = is_asked or re.search(DECLARES_STOREYS, "".join(maze_text.frame))
    middle = len(grids[0])
    may_be_one = len(grids) == len(END_ROLES) and are_halves_of_one_maze(
        maze_text.rows[:middle], maze_text.rows[middle:]
    )
    may_be_apart = len({*with_ends}) == 1 and not any(map(is_storey_heading, text.split("\n")))
    if may_be_one and not is_asked and _are_halves_of_one_frame(text, grids):
        return []
    return [(span, maze_text._replace(may_be_flat=may_be_apart or (may_be_one and not is_declared)))]


def _headers(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each line of three numbers, with the offset at which the next such line begins or the text ends."""
    headers = list(re.finditer(THREE_SIZES_HEADER, text))
    return zip(headers, [*(header.start() for header in headers[1:]), len(text)], strict=False)


def _storeys_under_header(text: str, header: re.Match[str], stop: int) -> tuple[TextSpan, MazeText] | None:
    """The offsets and the MazeText of the storeys between a line of three sizes and the offset `stop`.

    `header` is the match of that line, whose numbers are the storeys, rows and columns in any order. The
    result is None if the grids do not have those sizes, or if each has its own start and goal.
    """
    grids = _find_grids(text, header.end(), stop)
    rows = [row for grid in grids for row in grid]
    sizes = list(map(int, header.groups()))
    for storeys, height, width in permutations(sizes) if grids[1:] or min(sizes) > 1 else ():
        if storeys > 1 and storeys * height == len(rows) > 0 and len(grids) in (1, storeys):
            grids = grids if grids[1:] else [rows[at : at + height] for at in range(0, len(rows), height)]
            fits = all(_grid_size(text, grid) == (height, width) for grid in grids)
            if fits and not all(_grids_with_ends(text, [grid]) for grid in grids):
                return _join_storeys(text, (header.start(), stop), grids, in_source_code=False)
    return None


def _find_grids(text: str, start: int, stop: int) -> GridSpans:
    """The grids in `text[start:stop]`, each as a list of the start and stop offsets of its rows.

    Grids are parted by empty lines, dividers, titles, settings and lines of a few numbers.
    """
    lines = list(re.compile(r"(?m)^.*$").finditer(text, start, stop))
    if not any(" " in line[0].strip() for line in lines if not has_words(line[0])):  # so a space is no cell
        lines = list(re.compile(r"(?m)^(?:.*\S)?").finditer(text, start, stop))
    cells = {*"".join(line[0] for line in lines if not re.fullmatch(DIVIDER, line[0]))}
    usual = Counter(_row_width(line[0]) for line in lines if line[0].strip()).most_common(1)

    def is_row(line: re.Match[str]) -> bool:
        if not line[0] or is_storey_heading(line[0]) or re.fullmatch(NOTE_LINE, line[0]):
            return False
        if usual and _row_width(line[0]) == usual[0][0]:
            return cells.issuperset(line[0])
        return not (
            has_words(line[0]) or re.fullmatch(rf"{DIVIDER}|\s*|\d{{1,3}}(?:[ ,]+\d+){{0,2}} *", line[0])
        )

    return [[line.span() for line in run] for are_rows, run in groupby(lines, is_row) if are_rows]


def _row_spans(span: TextSpan, maze_text: MazeText) -> list[TextSpan]:
    """The start and stop offsets of each row of an array in source code.

    `span` runs from the start of the first row to the end of the last, and `maze_text.frame` has the code
    between the rows.
    """
    spans, at = [], span[0]
    for row, gap in zip(maze_text.rows, maze_text.frame[1:], strict=True):
        spans.append((at, at + len(row)))
        at += len(row) + len(gap)
    return spans


def _row_width(row: str) -> int:
    """How many cells a row has, if they are single characters or are separated by commas or spaces."""
    if "," in row:
        return row.rstrip(", ").count(",") + 1
    cells = row.split()
    is_parted = len(cells) > 1 and all(len(cell) == 1 or cell.lstrip("-").isdigit() for cell in cells)
    return len(cells) if is_parted and "  " not in row.strip() else len(row)


def _grid_size(text: str, rows: list[TextSpan]) -> tuple[int, int]:
    """The height and the greatest width, in cells, of a grid whose `rows` are given as offsets in `text`."""
    return len(rows), max(_row_width(text[start:stop]) for start, stop in rows)


def _check_sizes(text: str, grids: GridSpans) -> None:
    """Raise PuzzleError unless there are two grids or more, all of one size."""
    if len(grids) < len(END_ROLES):
        raise PuzzleError("storeys need two grids or more: put an empty line between each two")
    for number, rows in enumerate(grids):
        if (size := _grid_size(text, rows)) != (first := _grid_size(text, grids[0])):
            line = text.count("\n", 0, rows[0][0]) + 1
            raise PuzzleError(
                "storey {}, from line {}, is {} × {}, but storey 0 is {} × {}: make them one size".format(
                    number, line, *size, *first
                )
            )


def _grids_with_ends(text: str, grids: GridSpans) -> list[int]:
    """The index of the grid that holds the start's mark, then that of the grid that holds the goal's.

    The marks are the likeliest two of the glyphs that occur once in all the grids together, so keys and
    treasure do no harm. The list is empty if there are not two, or if each of several grids has its own
    start.
    """
    counts = [Counter(text[rows[0][0] : rows[-1][1]]) for rows in grids]
    total = sum(counts, Counter[str]())
    if any(total[mark] > 1 and all(each[mark] == 1 for each in counts) for mark in USUAL_STARTS):
        return []
    lone = [glyph for glyph, count in total.items() if count == 1 and is_likely_mark(glyph)]
    pairs = [
        (DEFAULT_PRIORS.mark_penalty(a, "start") + DEFAULT_PRIORS.mark_penalty(b, "goal"), a, b)
        for a, b in permutations(lone, 2)
    ]
    return [at for mark in min(pairs, default=(0,))[1:] for at, each in enumerate(counts) if mark in each]


def _are_halves_of_one_frame(text: str, grids: GridSpans) -> bool:
    """Whether two grids have outer walls only above the first and below the second."""
    edges = [text[slice(*rows[at])] for rows in grids for at in (0, -1)]
    are_walls = [edge.count(edges[0][0]) >= _row_width(edge) - 1 for edge in edges]
    return are_walls == [True, False, False, True] and DEFAULT_PRIORS.wall_score(edges[0][0]) > 0


def _join_storeys(
    text: str, extent: TextSpan, grids: GridSpans, in_source_code: bool
) -> tuple[TextSpan, MazeText]:
    """Join the rows of several grids into one MazeText, with a storey for each grid.

    `grids` has the start and stop offsets in `text` of every row. The first result is the offsets from the
    start of the first row to the end of the last. `extent` is the offsets of the piece of text that belongs
    to this maze. What it holds above and below the rows becomes `before` and `after`, less any lines of bare
    numbers.

    `in_source_code` says that the grids are arrays in a program. The code after the last row is then kept in
    `frame`, to be written out again. Otherwise the lines between the grids are listed as `remarks`.
    """
    edges = [extent[0], *(edge for rows in grids for row in rows for edge in row), extent[1]]
    pieces = [text[a:b] for a, b in pairwise(edges)]
    before, after = (re.sub(r"(?m)^[\d ,x×\t]+$", "", notes) for notes in (pieces[0], pieces[-1]))
    frame = (
        pieces[::2] if in_source_code else [*pieces[:-1:2], "\n"]
    )  # as with any plain text, notes are not kept
    between = [] if in_source_code else "".join(pieces[2:-1:2]).split("\n")
    remarks = [line for line in between if line.strip()]
    names = () if in_source_code else _storey_names(pieces[: -1 : 2 * len(grids[0])])
    return (edges[1], edges[-2]), MazeText(
        pieces[1::2], before, after, frame, storeys=len(grids), storey_names=names, remarks=remarks
    )


def _storey_names(texts_above: list[str]) -> tuple[str, ...]:
    """The name of each storey, from the last line with a name in the text that stands above its grid.

    The result is empty unless every storey has a name of its own. A bare number n becomes "storey n".
    """
    names = [[*filter(None, map(name_in_heading, text.split("\n")))][-1:] for text in texts_above]
    found = tuple(f"storey {name}" if name.isdigit() else name for each in names for name in each)
    return found if len({*found}) == len(texts_above) else ()


def place_side_by_side(proposal: WallProposal, maze_text: MazeText, notes: str) -> WallProposal:
    """Turn a proposal that has the storeys of `maze_text` one under another into one with them side by side.

    That is how Maze holds storeys, with a column of wall between each two. `notes` is the text beside the
    maze, which may give the ends by storey, row and column. Raises PuzzleError for thin walls.
    """
    stacked, cells_of, storeys = proposal.walls(), proposal.cells_of, maze_text.storeys
    glyphs = {entry.glyph for entry in proposal.legend}
    if stacked.thin or stacked.height % storeys or glyphs >= {*"+-|"} or sum(map(is_box_drawing, glyphs)) > 1:
        raise PuzzleError("storeys can be read in blocks or numbers, but not between thin walls")
    height, width = stacked.height // storeys, stacked.width

    def moved(cell: Cell) -> Cell:
        """Where a cell of the stacked storeys lies once they are side by side."""
        return cell[0] % height, cell[0] // height * (width + 1) + cell[1]

    def rearranged(values: Sequence[T], gap: T) -> list[T]:
        """A value for each stacked square, put in side-by-side order with `gap` between storeys."""
        result: list[T] = []
        for row in range(height):
            for first in range(row * width, len(values), height * width):
                result += [*values[first : first + width], gap]
            result.pop()
        return result

    rules = stacked.rules._replace(storeys=storeys, storey_names=maze_text.storey_names)
    maze = Maze(
        storeys * (width + 1) - 1,
        height,
        bytes(rearranged(stacked.squares, WALL)),
        weights=stacked.weights and rearranged(stacked.weights, 1),
        rules=rules._replace(heights=rules.heights and tuple(rearranged(rules.heights, None))),
    )
    stated = {
        end: End((cell_on_storeys(maze, place, end),), "stated", f"the {end} that the text gives")
        for end, place in ends_in(notes).items()
    }
    return proposal._replace(
        ends=(stated.get("start", End()), stated.get("goal", End())),
        walls=lambda: maze,
        cells_of=cells_of and (lambda glyph: sorted(map(moved, cells_of(glyph)))),
    )
