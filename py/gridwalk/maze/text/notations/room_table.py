"""A line or a record for each room, with its four sides: pyamaze's CSV, mms's `.num`, or JSON."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from math import isqrt

from gridwalk.judge import ramp
from gridwalk.maze.model import Cell
from gridwalk.maze.reading import End
from gridwalk.maze.text.clues import DECLARED, OUTER_GAPS, SIDES_AGREE, SIDES_DISAGREE
from gridwalk.maze.text.draft import Draft, Plan, Refusal
from gridwalk.maze.text.rooms import USUAL, agreement, coded_maze

SIDE_NAMES = (
    "n|north|top|up|walls?0",
    "e|east|right|walls?1",
    "s|south|bottom|down|walls?2",
    "w|west|left|walls?3",
)
PLACE_NAMES = ("row|y|r|i", "col|column|x|c|j")
PYAMAZE = ["row", "col", *"ewns"]
BITS = {"1": 1, "true": 1, "0": 0, "false": 0}
SIDES, PLACED = 4, 6  # fields in a line: the sides alone, or after the room's x and y
FEWEST_UNNAMED = 9  # rooms, unless their number is stated
TELLING = 36  # rooms: fewer tell less, unless each has its place, as a narrow grid of 0 and 1 can agree
LONGEST_LINE = 300


def propose(draft: Draft) -> Iterator[Plan | Refusal]:
    rows, head = draft.sheet.rows, draft.sheet.before.rpartition("\n")[2].lower()
    if len(rows[0]) > LONGEST_LINE or not rows[SIDES - 1 :]:
        return
    names = re.sub(r"^\W*cell\b", "row,col", head).replace('"', "").replace(" ", "").split(",")
    named = _columns(names, SIDE_NAMES) if len(names) >= SIDES else []
    fields_of = partial(re.split, ",") if named and draft.sheet.separator else partial(re.findall, r"\w+")
    width = len(names) if named else len(fields_of(rows[0]))
    if not named and (width not in (SIDES, PLACED) or (len(rows) < FEWEST_UNNAMED and not draft.notes.size)):
        return
    sides, places = (
        (named, _columns(names, PLACE_NAMES)) if named else (range(width)[-SIDES:], [1, 0] * (width > SIDES))
    )
    try:
        table = [fields_of(row.lower()) for row in rows]
        codes = [sum(bit * BITS[line[at]] for bit, at in zip(USUAL, sides, strict=True)) for line in table]
        spots = [(int(line[places[0]]), int(line[places[1]])) for line in table if places]
    except (KeyError, IndexError, ValueError):  # a field that is no side, or no place
        codes, spots = [], []
    plans = [
        plan
        for rooms in _arrangements(codes, spots, draft)
        for plan in _plans(rooms, names * bool(named), bool(spots))
    ]
    header = [draft.sheet.before.rpartition("\n")[2].strip()] * bool(named)
    yield from (plan._replace(for_mice=width == PLACED and not named, header=header) for plan in plans)
    if named and not plans:
        yield Refusal(
            "this is a table of rooms, but some are missing or disagree about their walls", {DECLARED: 1}
        )


def _columns(names: list[str], wanted: Sequence[str]) -> list[int]:
    """Where each of some names stands; none unless they all do."""
    patterns = [f"(?:has_?|wall_?)?(?:{words})(?:_?wall)?" for words in wanted]
    found = [[at for at, name in enumerate(names) if re.fullmatch(pattern, name)] for pattern in patterns]
    return [places[-1] for places in found] if all(found) else []


def _arrangements(codes: list[int], spots: list[Cell], draft: Draft) -> Iterator[dict[Cell, int]]:
    """The rooms where their lines put them, x either way; or in rows of the stated size, or a square."""
    if spots and len({*spots}) < len(spots):  # a table names each room once
        return
    if spots:
        yield dict(zip(spots, codes, strict=True))
        yield {(col, row): code for (row, col), code in zip(spots, codes, strict=True)}
    elif side := isqrt(len(codes)):
        for cols in dict.fromkeys(draft.notes.size or [side] * (side**2 == len(codes))):
            yield {divmod(at, cols): code for at, code in enumerate(codes)}


def _plans(rooms: dict[Cell, int], names: list[str], is_placed: bool) -> Iterator[Plan]:
    """The plans in which rooms fill a rectangle and agree about their walls, with rows running down or up."""
    ys, xs = (sorted({*axis}) for axis in zip(*rooms, strict=True))
    for upwards in (False, True) if len(ys) * len(xs) == len(rooms) else ():
        codes = bytes(rooms[y, x] for y in (ys[::-1] if upwards else ys) for x in xs)
        any_order = not (names or upwards)
        if agreed := agreement(codes, len(xs), [USUAL]) or (any_order and agreement(codes, len(xs))):
            last, first = (
                End(((len(ys) - 1, len(xs) - 1),), "custom", "the last room"),
                End(((0, 0),), "custom", "the first"),
            )
            walls, seen = partial(coded_maze, codes, len(xs), agreed[0]), {**agreed[1], DECLARED: bool(names)}
            if not names and (not is_placed or seen[SIDES_DISAGREE] or seen[OUTER_GAPS]):
                seen[SIDES_AGREE] *= ramp(len(codes), 0, TELLING)
            yield Plan(
                "a table of rooms", walls, seen, ends=(last, first) if names == PYAMAZE else (End(), End())
            )
