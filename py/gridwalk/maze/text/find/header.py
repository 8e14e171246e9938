"""A line of numbers beside a grid of numbers, and as wide: one of its rows, or its size or its ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.maze.reading import MazeText
from gridwalk.text.cells.grid import spread

NUMBERS = r"[-\d.,; \t]++"  # a line of nothing else
WHOLE_NUMBERS = r"[,;\s]*+(?:[0-9]{1,9}+[,;\s]*+){2,6}+"  # as many as a size and two positions, at most
SIZE, POSITIONS = 2, 4  # numbers
FEWEST_ROWS = 2
FEWEST_PACKED = 3  # digits, in a row that nothing parts
FEWEST_COSTS, FEWEST_WITH_ZERO = 3, 5  # different numbers, in rows that are no code for wall and floor


class Signs(NamedTuple):
    """What a line beside some rows could be."""

    is_row: bool
    is_size: bool
    is_ends: bool
    is_corners: bool  # as ends, they are opposite corners

    @property
    def is_note(self) -> bool:
        return self.is_size or self.is_ends


def headed(sheet: MazeText, told: bool | None) -> MazeText:
    """A sheet with such a line where it likely belongs. `told` is whether the user calls it a header.

    If the other way is plausible too, `other_header` has its label and the `header` option that gives it.
    """
    if not re.search(r"\d", sheet.rows[0]):
        return sheet
    for signs, without, whole, is_outside in _lines(sheet):
        is_likely = (signs.is_size or signs.is_corners) if is_outside else signs.is_size and not signs.is_row
        is_header = is_likely if told is None else told
        line = "last" if without.before == whole.before else "first"
        other = f"the {line} line of numbers is {'a' if is_header else 'no'} row", not is_header
        return (without if is_header else whole)._replace(
            other_header=other if signs.is_row and signs.is_note else None
        )
    return sheet


def _lines(sheet: MazeText) -> Iterator[tuple[Signs, MazeText, MazeText, bool]]:
    """Each such line: its signs, the sheet without it and with it, and whether it lay outside the rows."""
    rows, (*earlier, above) = sheet.rows, sheet.before.removesuffix("\n").split("\n")
    signs = signs_of(above, rows, sheet.before.endswith("\n"))
    if signs and signs.is_row and not (earlier and signs_of(earlier[-1], rows)):
        yield signs, sheet, sheet._replace(rows=[above, *rows], before="\n".join(earlier)), True
    under = sheet._replace(rows=rows[1:], before=f"{sheet.before}\n{rows[0]}")
    if (top := signs_of(rows[0], under.rows)) and top.is_size:
        yield top, under, sheet, False
    if (signs := signs_below(sheet.after.strip("\n"), rows)) and signs.is_row and signs.is_ends:
        yield signs, sheet, sheet._replace(rows=[*rows, sheet.after.strip("\n")], after=""), True
    if top:
        yield top, under, sheet, False


def signs_of(line: str, rows: list[str], is_apart: bool = False) -> Signs | None:
    """What speaks for a line of as many numbers as the rows have cells. Only one that is apart gives ends."""
    if len(rows) < FEWEST_ROWS or not re.fullmatch(NUMBERS, line):
        return None
    own, first, last = map(_cells, (line, rows[0], rows[-1]))
    if not SIZE <= len(own) == len(first) == len(last):
        return None
    usual = {cell for row in spread(rows) for cell in _cells(row)}
    fewest = FEWEST_WITH_ZERO if "0" in usual else FEWEST_COSTS
    are_costs = sum(cell[-1].isdigit() for cell in usual) >= fewest
    is_row = usual.issuperset(own) or (are_costs and ("0" in usual or "0" not in own[1:]))
    numbers = list(map(int, own)) if re.fullmatch(WHOLE_NUMBERS, line) and not line.strip().isdigit() else []
    sides = sorted((len(rows), len(own)))
    elsewhere = numbers[len(numbers) % SIZE :][:SIZE], numbers[POSITIONS:]  # after a count, or the ends
    is_size = sorted(numbers[:SIZE]) == sides or (is_apart and sides in map(sorted, elsewhere))
    ends = numbers if is_apart and len(numbers) == POSITIONS else []
    pairs = sorted(map(sorted, (ends[:SIZE], ends[SIZE:])))
    is_corners = pairs in ([[1, 1], sides], [[0, 0], [side - 1 for side in sides]])
    return Signs(is_row, is_size, bool(ends) and max(ends) <= max(sides), is_corners)


def signs_below(line: str, rows: list[str]) -> Signs | None:
    """The same for a line under the rows, where no size stands."""
    signs = signs_of(line, rows, is_apart=True)
    return signs and signs._replace(is_size=False)


def _cells(row: str) -> list[str]:
    """What stands between separators, or else each digit."""
    cells = row.replace(",", " ").replace(";", " ").split()
    return [*cells[0]] if len(cells) == 1 and len(cells[0]) >= FEWEST_PACKED and cells[0].isdigit() else cells
