"""Accounting for a text's lines: each is part of a maze, understood as a note on one, or skipped."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import BINARY
from gridwalk.maze.hints.notes import states_rule
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.draft import Candidate
from gridwalk.maze.text.find.pattern import DIGITS, FEWEST_IN_CODE
from gridwalk.maze.text.hearings import Hearing
from gridwalk.maze.text.notes import PAIR, Notes, bare_numbers, is_heading
from gridwalk.text.abridged import ELLIPSIS, abridged_error, refuse_abridged
from gridwalk.text.captions import is_rule
from gridwalk.text.cells.grid import spread
from gridwalk.text.literals import Span
from gridwalk.text.skipped import SkippedLine

CODE = r"""[][{}=;]|\w\(|^\s|^\W*$|^(?:import|from|package|using|return|else|end)\b|^[/#%*]|[:,]$|^["']"""
CUT_SHORT = r"(?i:(?:\w++ ){0,2}(?:truncated|omitted|snip|continues|and so on|etc\.?))"
OMISSION = rf"\n *+[(\[<]?({ELLIPSIS}|(?:{ELLIPSIS} ?)?[(\[]?{CUT_SHORT}[^\n]{{0,9}}?)[)\]>]? *+(?=\n|\Z)"
CUT_OFF = r"[]}],\s*+[\[{][^][{}]*+"  # after the last whole row of an array, one that never closes
DIRECTIONS = r"[NESW]+|[UDLR]+"  # a route, written out
SEPARATORS = r"[\s,;|]+"
MOST_NOTES = 40  # lines beside one maze that are looked at for a key, ends or a rule
LOOKED_AT = 200  # characters of a line
OWN_IF_EVEN, OWN_IF_UNEVEN = 0.4, 0.8  # the share of a line's glyphs that must be the maze's, for a row
FEWEST_UNEVEN = 3  # glyphs, in a line of another length
WIDEST_CELL = 3  # characters, on average, between separators
BRACKETS = 5  # characters round a row of an array, at most
MARGIN = 40  # characters round a maze, in which an ellipsis can stand for more rows


class Account(NamedTuple):
    """What is left of the lines that go with one maze."""

    skipped: list[SkippedLine]
    shortfall: str  # a sentence, if the text states more rows or more mazes than it holds


def accounts_of(text: str, mazes: list[Hearing], emptied: Mapping[int, str]) -> list[Account]:
    """Each maze's account: of the lines above it and among its rows, and for the last, of those below.

    `emptied` has the lines that the user has skipped, by number. A text that leaves rows out is refused.
    """
    _refuse_omissions(text, mazes)
    accounts, at, number = [], 0, 1
    for maze, following in zip(mazes, [*mazes[1:], None], strict=True):
        stop = _end_of_notes(text, maze, following)
        lines = dict(_lines_beside(text, (at, stop), maze, number))
        first, number = number, number + (text.count("\n", at, stop) if following or emptied else 0)
        by_user = [
            SkippedLine(n, line) for n, line in emptied.items() if first <= n < number + (not following)
        ]
        skipped, shortfall = _skipped(lines, maze, len(mazes)) if lines else ([], "")
        accounts.append(Account(sorted([*skipped, *by_user]), shortfall))
        at = stop
    return accounts


def _end_of_notes(text: str, maze: Hearing, following: Hearing | None) -> int:
    """Where the lines that go with a maze end. Those that touch the next maze go with that one."""
    if not following:
        return len(text)
    gap = text.rfind("\n\n", maze.span[1], following.span[0])
    end_of_line = text.find("\n", maze.span[1], following.span[0])
    return max(gap, end_of_line, maze.span[1] - 1) + 1


def _lines_beside(text: str, part: Span, maze: Hearing, first: int) -> Iterator[tuple[int, str]]:
    """The number and the text of each line in a part of a text that is not empty, and no row of its maze."""
    start, stop = maze.span
    *above, _ = text[part[0] : start].split("\n")
    yield from ((first + at, line) for at, line in enumerate(above) if line.strip())
    first += len(above)
    if remarks := {*maze.draft.sheet.remarks}:
        inside = enumerate(text[start:stop].split("\n"), first)
        yield from ((number, line) for number, line in inside if line in remarks)
    if (rest := text[stop : part[1]]).strip():
        below = enumerate(rest.split("\n")[1:], first + text.count("\n", start, stop) + 1)
        yield from ((number, line) for number, line in below if line.strip())


def _refuse_omissions(text: str, mazes: list[Hearing]) -> None:
    """Raise PuzzleError if an ellipsis stands for cells or rows of a maze."""
    for maze in mazes:
        (start, stop), rows = maze.span, maze.draft.sheet.rows
        refuse_abridged(text, max(start - MARGIN, 0), stop + MARGIN)
        if maze.is_code:
            if re.compile(CUT_OFF).fullmatch(text, stop):
                raise PuzzleError(
                    "this array is incomplete, as it stops in the middle of a row: give all of it"
                )
            continue
        for found in re.compile(OMISSION).finditer(text, start, stop + MARGIN):
            is_whole_line = text[found.end() : found.end() + 1] in "\n"
            if found.start() <= stop and is_whole_line and not _is_row_of_dots(found[1], rows):
                raise abridged_error(text.count("\n", 0, found.start()) + 2)


def _is_row_of_dots(line: str, rows: list[str]) -> bool:
    """Whether "..." is a row: the others are as short, or have dots too and are ragged."""
    others = [row.strip() for row in spread(rows) if row.strip() != line]
    is_ragged = len({*map(len, others)}) > 1 and any("." in row for row in others)
    return line == "..." and (is_ragged or all(len(row) <= len(line) for row in others))


def _skipped(lines: dict[int, str], maze: Hearing, mazes: int) -> tuple[list[SkippedLine], str]:
    """The lines that say nothing about the maze beside them; and any shortfall that one shows."""
    best, sheet = maze.ranking[0], maze.draft.sheet
    assert isinstance(best, Candidate)
    notes = {
        line.strip() for line in sheet.before.split("\n")[-MOST_NOTES:] + sheet.after.split("\n")[:MOST_NOTES]
    }
    skipped, shortfall = [], ""
    for number, line in lines.items():
        is_note = line.strip() in notes
        if maze.is_code and re.search(CODE, line[:LOOKED_AT].rstrip()):
            if _is_row_of_code(line, sheet):
                skipped.append(SkippedLine(number, line, True))
        elif numbers := bare_numbers(line):
            if _is_like_any_row(line, maze) or not _are_understood(numbers[0], best, maze, mazes):
                skipped.append(SkippedLine(number, line, could_be_row(line, sheet.rows)))
                shortfall = shortfall or _shortfall(numbers[0], number, best, mazes)
        elif not (_is_divider(line, sheet, mazes) or (is_note and _is_understood(line, best))):
            skipped.append(
                SkippedLine(
                    number, line, not maze.is_code and could_be_row(line, sheet.rows, line in sheet.remarks)
                )
            )
    return skipped, shortfall


def _is_like_any_row(line: str, maze: Hearing) -> bool:
    """Whether a line is made of 0 and 1 as the rows are, and nothing has settled that it is a note."""
    sheet = maze.draft.sheet
    cells, row = (re.sub(SEPARATORS, "", each) for each in (line, sheet.rows[0]))
    is_settled = sheet.is_declared or sheet.other_header or maze.draft.told.header is not None
    fits = len(cells) == len(row) > PAIR and len(line.split()) == len(sheet.rows[0].split())
    return fits and not is_settled and maze.glyphs | {*cells} == {*BINARY}


def _are_understood(numbers: list[int], best: Candidate, maze: Hearing, mazes: int) -> bool:
    """Whether a line of numbers gives a maze's size or ends, counts the mazes, or ends the input."""
    sheet, notes, (rows, cols) = maze.draft.sheet, maze.draft.notes, best.maze.size
    sides = {1, rows, cols, len(sheet.rows), *(len(row) for row in (*sheet.rows[:PAIR], sheet.rows[-1]))}
    if sheet.storeys > 1:
        sides |= {sheet.storeys, best.maze.storey_pitch - 1, *range(sheet.storeys)}
    if not any(numbers) or numbers == [mazes] or sides.issuperset(numbers):
        return True
    has_stated_end = any(end.source == "stated" for end in best.ends)
    is_size = bool(notes.size) and notes.allows(best.maze.size) and {*numbers} & {*(notes.size or ())}
    return bool(is_size) or (has_stated_end and len(numbers) > 1)


def _shortfall(numbers: list[int], line: int, best: Candidate, mazes: int) -> str:
    """A sentence if some numbers give the maze's width with a greater height, or count too many mazes."""
    rows, cols = best.maze.size
    if len(numbers) == 1 and line == 1 < mazes < numbers[0]:
        return f"Line 1 may count {numbers[0]:,} mazes, but there are {mazes:,}: is the text cut short?"
    if len(numbers) == PAIR and cols in numbers and (stated := sum(numbers) - cols) > rows:
        return f"Line {line:,} may give {stated:,} rows, but there are {rows:,}: is the text cut short?"
    return ""


def _is_divider(line: str, sheet: MazeText, mazes: int) -> bool:
    """Whether a line only parts two mazes, or heads a storey."""
    return (is_rule(line) and max(mazes, sheet.storeys) > 1) or (sheet.storeys > 1 and is_heading(line))


def _is_understood(line: str, best: Candidate) -> bool:
    """Whether a line is a notation's header, or states a size, an end, a rule or what a glyph means."""
    if line.strip() in best.plan.header:
        return True
    notes, glyphs = Notes("", line), {entry.glyph for entry in best.plan.legend}
    if notes.moves or notes.is_about_layout():
        return True
    if any(end.source == "stated" for end in best.ends) and notes.mentions_end():
        return True
    return bool(glyphs & notes.key().keys()) or states_rule(line, glyphs)


def may_reverse_ends(skipped: list[SkippedLine], maze: Hearing) -> bool:
    """Whether the skipped lines name the goal's mark and then the start's, as a key in unknown words may."""
    marks = maze.ranking[0].marks if skipped and isinstance(maze.ranking[0], Candidate) else None
    if not marks or not (marks["start"] and marks["goal"]) or marks["start"][0] in maze.draft.glossary.said:
        return False
    words = re.findall(r"[^\s=:,;.()'\"]+", " ".join(each.text for each in skipped[:MOST_NOTES]))
    start, goal = marks["start"][0], marks["goal"][0]
    return start in words and goal in words[: words.index(start)]


def could_be_row(line: str, rows: Sequence[str], is_inside: bool = False) -> bool:
    """Whether a line is enough like some rows, in its length and its glyphs, to be one more.

    For one that `is_inside`, with rows above and below it, the length is enough.
    """
    sample, inked = spread(rows), re.sub(SEPARATORS, "", line[:LOOKED_AT])
    if not inked or re.fullmatch(DIRECTIONS, line):
        return False
    own = {*"".join(sample)}
    own |= {glyph.swapcase() for glyph in own}  # a key's door, or a door's key
    own |= {*DIGITS} if sum(map(str.isdigit, own)) > FEWEST_IN_CODE else set()
    share = sum(glyph in own for glyph in inked) / len(inked)
    cells = [len(re.split(SEPARATORS, each.strip())) for each in (line, rows[0], rows[-1])]
    is_parted = cells[1] == cells[2] > 1 and len(re.sub(SEPARATORS, "", rows[0])) < WIDEST_CELL * cells[1]
    if cells[0] == cells[1] if is_parted else len(line.strip()) == len(rows[-1].strip()):
        has_own_sign = (
            any(glyph in own and not glyph.isalnum() for glyph in inked) and " " not in line.strip()
        )
        return share >= OWN_IF_EVEN or has_own_sign or is_inside
    is_spaced_alike = (cells[0] > 1) == is_parted or " " in own
    return share >= OWN_IF_UNEVEN and len(inked) >= FEWEST_UNEVEN and is_spaced_alike and not is_rule(line)


def _is_row_of_code(line: str, sheet: MazeText) -> bool:
    """Whether a line of code outside an array is, but for its brackets and quotes, one more of its rows."""
    if abs(len(line.strip()) - len(sheet.rows[0].strip())) > BRACKETS:
        return False
    cells, row = (Counter(re.sub(r"""[][(){},;"'\s]""", "", each)) for each in (line, sheet.rows[0]))
    is_even = cells.total() > 1 and abs(cells.total() - row.total()) <= 1
    return is_even and {*"".join(spread(sheet.rows))}.issuperset(cells)


def check_kept(text: str, mazes: list[Hearing], keep: frozenset[int]) -> None:
    """Raise PuzzleError if a line that the user has kept is in no maze."""
    spans = [(text.count("\n", 0, a) + 1, text.count("\n", 0, b) + 1) for a, b in (m.span for m in mazes)]
    for line in sorted(keep):
        if not any(first <= line <= last for first, last in spans):
            raise PuzzleError(f"line {line} cannot be read as a row of this maze: write it like the others")
