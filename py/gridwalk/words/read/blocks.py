"""Proposals of which lines are a board's rows. Nothing is decided here."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby, pairwise, product
from math import isqrt
from typing import NamedTuple

from gridwalk.text.captions import Size
from gridwalk.text.tables import SEPARATORS, are_column_labels
from gridwalk.words.model.board import MAX_SIDE
from gridwalk.words.model.games import MAX_TILED_SIDE
from gridwalk.words.model.tiles import face_of, split_run
from gridwalk.words.read.lines import KNOWN, Line, described, run_widths
from gridwalk.words.read.rows import SMALLEST_SIDE, pieces
from gridwalk.words.read.spans import WORD, Span, first_span, last_span, parted_span
from gridwalk.words.wordlists.wordlist import WordList

ROW_LABEL = rf"(?i)[\s{SEPARATORS}\"]*+(?:(?:row|line) ?|r)?(\d++|[a-z]\b)[.:)\"]?(?:[ \t]*+[{SEPARATORS}]| )"
SLIP = 2  # letters too many or too few, in a row that was mistyped
MOST_RUNS = 3  # of lines that are alike, round which blocks are proposed
MOST_ENDS = 6  # places to try for each end of a block
WIDEST_RATIO = 2.5  # of the sides of a grid whose letters came with no rows
WHOLE_BOARDS = (16, 25, 36)  # letters in a line that is likelier a board than a row of a flat one


class Form(NamedTuple):
    """What most of a block's rows have in common."""

    parted: bool
    width: int
    case: str


class Block(NamedTuple):
    """Lines that may be a board."""

    rows: list[Line]  # without their labels, or what stands beside them
    form: Form
    size: Size | None = None
    heads: Sequence[Line] = ()  # the lines that give its size or number its columns
    beside: Sequence[Line] = ()  # the rest of its lines
    size_is_guess: bool = False

    @property
    def texts(self) -> list[str]:
        """The rows, with a space too many or too few put right. A small board may have tiles such as Th."""
        parted, width, _ = self.form
        texts = [row.text for row in self.rows]
        if all(row.width == width and row.parted == parted for row in self.rows) and (
            parted or " " not in "".join(texts)
        ):
            return texts
        runs = ["".join(row.pieces) for row in self.rows]
        single = width > MAX_TILED_SIDE and all(len(run) == width and run.isalpha() for run in runs)
        may_split = parted and not self._has_long_tiles
        for at, row in enumerate(self.rows if len(self.rows) > 1 else ()):
            if not parted and " " in row.text and not row.misfit(width):
                texts[at] = runs[at]
            elif parted and single and row.width != width and "Qu" not in row.pieces:
                texts[at] = " ".join(runs[at])
            elif may_split and row.width < width == len(cells := _with_missed_spaces(row)):
                texts[at] = " ".join(cells)
        return texts

    @property
    def _has_long_tiles(self) -> bool:
        """Whether the stated size, or a row of the usual width, shows that tiles may have several letters."""
        if self.size and sum([len(row.pieces) for row in self.rows]) == self.size[0] * self.size[1]:
            return True
        return any(row.width == self.form.width < len(_with_missed_spaces(row)) for row in self.rows)


def _with_missed_spaces(row: Line) -> list[str]:
    """The cells of a row that spaces part, if letters that touch are a tile each. Qu and Th are one."""
    if not row.parted or max(map(len, row.pieces)) == 1 or row.pieces != row.text.split() or "\t" in row.text:
        return row.pieces
    cells = []
    for piece in row.pieces:
        face = face_of(piece)
        is_one_tile = not face.isalpha() or face.istitle() or face.lower() == "qu"
        cells += [piece] if is_one_tile else split_run(piece)
    return cells


def block_of(rows: list[Line], beside: Sequence[Line] = ()) -> Block:
    """Some rows, with their usual form."""
    shapes = [(row.parted, row.width) for row in rows if row.tiles] or [(rows[0].parted, 0)]
    for row in rows:
        if not row.parted and "qu" in row.text.lower():
            shapes.append((False, run_widths(row.text)[1]))
        elif row.cells and len(rows) < SMALLEST_SIDE and (count := len(_with_missed_spaces(row))) > row.width:
            shapes.append((True, count))  # two rows have no majority
    parted, width = max(dict.fromkeys(shapes), key=shapes.count)
    cases = [row.case for row in rows]
    return Block(rows, Form(parted, width, max(sorted(set(cases)), key=cases.count)), None, (), beside)


def proposals(lines: list[Line], kept: set[int], words: WordList | None) -> Iterator[Block]:
    """Every block worth weighing. The first is the plain one, in which each line but a size is a row."""
    heads = next(at for at in (2, 1, 0) if at < len(lines) and all(line.size for line in lines[:at]))
    plain = block_of(lines[heads:])
    sized = list(_with_sizes(plain, lines))
    yield sized[-1] if heads else sized[0]
    seen = set() if heads else {_key(plain)}
    for block in chain([plain], _whole_lines(lines), _labelled(lines, words), _beside_a_list(lines, words)):
        variants = [block]
        if kept and (extra := kept.difference(row.at for row in block.rows)):
            variants.append(block_of(sorted([*block.rows, *(lines[at] for at in extra)]), block.beside))
        for each in variants:
            if (key := _key(each)) not in seen:
                seen.add(key)
                yield from _with_sizes(each, lines)


def _key(block: Block) -> tuple[tuple[int, str], ...]:
    """What is equal for two blocks with the same rows."""
    return tuple([(row.at, row.text) for row in block.rows])


def whole_grids(lines: list[Line]) -> list[list[Line]]:
    """The stretches of lines that are each a board of their own, if there are several of one kind."""
    grids: list[list[Line]] = []
    for run in _runs(lines):
        if is_whole_board(run[0], len(run)):
            grids += [[line] for line in run]
        elif len(run) < SMALLEST_SIDE or run[0].width < SMALLEST_SIDE:
            continue
        elif (run[0].tiles or run[0].cells) and not run[0].is_phrase:
            grids += [part for part in _parts(run, lines) if _stands_alone(part, lines)]
    if len(grids) < 2:
        return []
    kinds = [(len(grid) == 1, grid[0].parted) for grid in grids]
    usual = max(dict.fromkeys(kinds), key=kinds.count)
    alike = [grid for grid, kind in zip(grids, kinds, strict=True) if kind == usual]
    return alike if len(alike) > 1 else []


def is_whole_board(line: Line, among: int) -> bool:
    """Whether one line, `among` so many like it, holds a whole board."""
    if line.width in WHOLE_BOARDS and line.tiles and SMALLEST_SIDE * among <= line.width:
        return not line.is_phrase and not line.word
    runs = pieces(line.text.replace("/", " ")) if line.parted or "/" in line.text else []
    return len(runs) >= SMALLEST_SIDE and set(map(len, runs)) == {len(runs)} and "".join(runs).isalpha()


def is_spaced(rows: Sequence[Line]) -> bool:
    """Whether an empty line follows most of some rows, so that it parts nothing."""
    return len(rows) > 2 and 2 * sum(row.apart for row in rows[1:]) >= len(rows)


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """The stretches of lines that are written alike and have one width."""
    return [
        list(run)
        for _, run in groupby(lines, lambda line: (line.parted, line.width, line.tiles or line.cells))
    ]


def _likeliest(runs: list[list[Line]]) -> list[list[Line]]:
    """The few runs that have the most cells, where those of words count for little."""
    weights = [sum(line.width * (1.2 - line.word) for line in run if not line.is_phrase) for run in runs]
    ranked = sorted(range(len(runs)), key=weights.__getitem__, reverse=True)[:MOST_RUNS]
    return [runs[at] for at in ranked if 4 * weights[at] >= weights[ranked[0]]]


def _whole_lines(lines: list[Line]) -> Iterator[Block]:
    """Blocks of whole lines: round each run, a line on its own, or a square that another line parts."""
    runs = _runs(lines)
    tiled = [run for run in runs if run[0].tiles or run[0].cells]
    likeliest = _likeliest(tiled)
    if len(lines) > MAX_SIDE:  # a long list has runs of its own, with more letters than the board at its end
        tall = [run for run in tiled if len(run) >= SMALLEST_SIDE]
        likeliest += tall[:1] + tall[-1:]
    extents = [extent for run in likeliest for extent in _extents(run, lines)]
    loose = [line for run in runs if not _is_square(run) for line in run]
    lone = [line for line in loose if len(line.text) >= SMALLEST_SIDE**2 and _may_be_board(line)]
    lone.sort(key=lambda line: (line.word, -len(line.text)))
    ends_in_grid = len(runs[-1]) >= SMALLEST_SIDE and lines[-1].tiles
    begun = [] if ends_in_grid else lines[-1:]  # a first row, being typed under a title
    extents += [(line.at, line.at + 1) for line in lone[:MOST_RUNS] + begun]
    yield from (block_of(lines[start:stop]) for start, stop in dict.fromkeys(extents))
    for above, between, below in zip(runs, runs[1:], runs[2:], strict=False):
        if above[0].width == below[0].width == len(above) + len(below) and not between[0].cells:
            yield block_of(above + below)


def _may_be_board(line: Line) -> bool:
    """Whether a line could be a board on its own: one run, parted cells, or runs of one length."""
    return line.cells or len(set(map(len, line.pieces[:-1]))) <= 1 or "/" in line.text


def _extents(run: list[Line], lines: list[Line]) -> Iterator[tuple[int, int]]:
    """Where a block round a run may start and stop: at the square, or wherever the lines' looks change."""
    first, last = run[0].at, run[-1].at + 1
    spaced, top, bottom = is_spaced(run), first, last
    while top and (spaced or not lines[top].apart) and _is_near(lines[top - 1], run[0]):
        top -= 1
    while bottom < len(lines) and (spaced or not lines[bottom].apart) and _is_near(lines[bottom], run[0]):
        bottom += 1
    width = run[0].width
    is_whole = _is_square(run) and _has_firm_edges(run, lines)  # then no block cuts into it
    if is_whole and (top, bottom) == (first, last):
        yield first, last
        return
    looks = [(not line.misfit(width), line.case, line.word == KNOWN) for line in lines[top:bottom]]
    changes = [at for at, (one, other) in enumerate(pairwise(looks), top + 1) if one != other]
    gaps = [] if spaced else [line.at for line in run[1:] if line.apart]
    fits = [at for at in changes if looks[at - top][0] != looks[at - top - 1][0]]
    above = [at for at in changes if at <= first + 2][-MOST_ENDS:] + [at for at in fits if at < first][:1]
    below = sorted(changes, key=lambda at: abs(at - last))[:MOST_ENDS] + fits[-1:]
    headed = [line.at + 1 for line in run if line.text.endswith(":")]  # "Board:" is as wide as five tiles
    starts = {top, first, first + 1, *above, *gaps[:2], *headed[:2]}
    stops = {bottom, last, last - 1, *below, *gaps[-2:]}
    if bottom == len(lines) - 1:
        stops.add(len(lines))
    for start in sorted(starts):
        size = lines[start - 1].size if 0 < start <= len(lines) else None
        ends = stops | {start + width} | ({start + size[0]} if size else set())
        for stop in sorted(ends):
            if start + 1 < stop <= max(stops) and not (is_whole and (start > first or stop < last)):
                yield start, stop


def _is_square(run: list[Line]) -> bool:
    """Whether a run is a square of tiles in one case, with no empty line inside it."""
    if not (len(run) == run[0].width >= SMALLEST_SIDE and run[0].tiles):
        return False
    return len({line.case for line in run}) == 1 and not any(line.apart for line in run[1:])


def _has_firm_edges(run: list[Line], lines: list[Line]) -> bool:
    """Whether neither the first nor the last line of a run could be a title, a heading or a listed word."""
    for row, at in ((run[0], run[0].at - 1), (run[-1], run[-1].at + 1)):
        other = lines[at] if 0 <= at < len(lines) else None
        may_be_listed = other and other.word and other.case == row.case
        if row.text.endswith(":") or (not row.cells and (row.parted or not row.text.isalpha())):
            return False
        if row.word == KNOWN or (row.word and (may_be_listed or row.width > MAX_TILED_SIDE)):
            return False
    return True


def _is_near(line: Line, row: Line) -> bool:
    """Whether a line could be another row like one that is known, if mistyped."""
    if row.parted:
        return line.cells or (line.tiles and line.misfit(row.width) <= line.parted and not line.is_phrase)
    return (line.cells or len(line.pieces) <= 2) and (line.is_filler or line.misfit(row.width) <= SLIP)


def _labelled(lines: list[Line], words: WordList | None) -> Iterator[Block]:
    """Blocks whose rows are numbered, or lettered under numbered columns."""
    if sum([line.parted for line in lines]) < SMALLEST_SIDE:
        return
    labels = [re.match(ROW_LABEL, line.text) if line.parted else None for line in lines]
    start = 0 if any(label and label[1].isdigit() for label in labels) else len(lines)
    while start < len(lines):
        names: list[str] = []
        for label in labels[start : start + MAX_SIDE + 1]:
            if not label or (len(names) > 1 and not are_column_labels([*names, label[1]])):
                break
            names.append(label[1])
        head = lines[start - 1 : start] if start and are_column_labels(lines[start - 1].pieces) else []
        if not are_column_labels(names) or not (names[0].isdigit() or (head and head[0].pieces[0].isdigit())):
            start += 1
            continue
        pairs = zip(lines[start:], filter(None, labels[start : start + len(names)]), strict=False)
        rows = [_part(line, label.end(), len(line.text), words) for line, label in pairs]
        if names[0].isdigit() or rows[0].width == head[0].width:
            yield block_of(rows)._replace(heads=head)
        start += len(names)


def _beside_a_list(lines: list[Line], words: WordList | None) -> Iterator[Block]:
    """Blocks whose lines hold words as well as a row."""
    mixed = [line for line in lines if line.parted and len("".join(line.pieces)) > line.width + 1]
    if any(line.cells for line in lines):
        if any(line.width > 3 for line in mixed):
            yield from _cut(lines, parted_span, words)
    elif mixed:
        yield from _cut(lines, first_span, words)
        yield from _cut(lines, last_span, words)


def _cut(lines: list[Line], span_of: Callable[[str], Span | None], words: WordList | None) -> Iterator[Block]:
    """The blocks whose rows lie in their lines as `span_of` finds them."""
    spans = [span_of(line.text) if len(line.numbers) == 1 else None for line in lines]
    widths = [span.width if span else 0 for span in spans]
    next_widths = widths[1:] + widths[-2:-1]  # the last line is compared with the one before it
    pairs = zip(lines, widths, next_widths, strict=False)
    if not any(line.parted and width == other > 0 for line, width, other in pairs):
        return
    cut = [_part(line, *span[:2], words) if span else line for line, span in zip(lines, spans, strict=True)]
    for run in _likeliest([run for run in _runs(cut) if len(run) > 1 and run[0].tiles]):
        for start, stop in _extents(run, cut):
            beside = [
                _part(line, *side, words)._replace(apart=False)
                for line, span in zip(lines[start:stop], spans[start:stop], strict=True)
                for side in (((0, span.start), (span.stop, len(line.text))) if span else ())
                if WORD.search(line.text, *side)
            ]
            if beside:
                yield block_of(cut[start:stop], beside)


def _part(line: Line, start: int, stop: int, words: WordList | None) -> Line:
    if stop - start == len(line.text):
        return line
    return described(line.at, line.numbers, line.text[start:stop], line.apart, words)


def _with_sizes(block: Block, lines: list[Line]) -> Iterator[Block]:
    """A block as it is, with the size that the lines above it give, and with each size that could fit it."""
    above = lines[max(0, block.rows[0].at - 2) : block.rows[0].at]
    if above and above[-1].pieces[0].isdigit() and are_column_labels(above[-1].pieces):
        block = block._replace(heads=above[-1:])
    yield block
    if above and (size := above[-1].size):
        yield block._replace(size=size, heads=above[-1:])
        if len(above) > 1 and (first := above[0].size) and not any(line.parted for line in above):
            yield block._replace(size=(first[0], size[0]), heads=above)
    elif len(block.rows) == 1 < len(lines) and (block.rows[0].cells or block.rows[0].is_filler):
        count = block.rows[0].width
        for rows, flip in product(range(SMALLEST_SIDE, isqrt(count - 1) + 1), (1, -1)):
            if not count % rows and count <= WIDEST_RATIO * rows**2:
                height, width = (rows, count // rows)[::flip]
                yield block._replace(size=(height, width), size_is_guess=True)


def _parts(run: list[Line], lines: list[Line]) -> list[list[Line]]:
    """A run cut at its empty lines, or into as many squares as the number above it counts."""
    cuts = [] if is_spaced(run) else [at for at, line in enumerate(run) if at and line.apart]
    count = lines[run[0].at - 1].text if run[0].at else ""
    if not cuts and count == str(len(run) // run[0].width) and not len(run) % run[0].width:
        cuts = list(range(run[0].width, len(run), run[0].width))
    return [run[start:stop] for start, stop in pairwise([0, *cuts, len(run)])]


def _stands_alone(part: list[Line], lines: list[Line]) -> bool:
    """Whether some lines are enough for a board, and no mere stretch of a list."""
    if len(part) < SMALLEST_SIDE:
        return False
    start, stop = part[0].at, part[-1].at + 1
    touching = [lines[start - 1]] if start and not part[0].apart else []
    touching += [line for line in lines[stop : stop + 1] if not line.apart]
    others = [line for line in touching if line.tiles and not line.is_phrase and line.width != part[0].width]
    return not any(
        line.parted == part[0].parted and (line.cells or line.case == part[0].case) for line in others
    )
