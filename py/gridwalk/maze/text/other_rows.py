"""Doubts about which lines are a maze's rows, and the answers if the lines are taken the other way."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby, islice
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.reading import Doubt, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.text.account import Account, may_reverse_ends
from gridwalk.maze.text.draft import Candidate, Told
from gridwalk.maze.text.find.plain import are_halves, has_whole_frame, is_comment
from gridwalk.maze.text.hearings import Hearing, hearings_of
from gridwalk.maze.text.mazes import mazes_among
from gridwalk.maze.text.verdict import plain_reading

HALVES = 2
MOST_OFFERED = 3  # for one maze
MOST_REREADINGS = 8  # of one text, however many mazes it holds
MOST_NAMED = 3  # lines, in a label


class Alternative(NamedTuple):
    """Another way to take some lines."""

    label: str  # completes "If …"
    choices: MazeChoices
    is_doubt: bool = True


class OtherRows:
    """Reads a text again under each alternative, so that an offer is just what its choices give."""

    def __init__(
        self, text: str, told: Told, mazes: list[Hearing], text_under: Callable[[Told], str]
    ) -> None:
        self._text, self._told, self._mazes, self._text_under = text, told, mazes, text_under
        self._rereadings: dict[str, list[tuple[range, Hearing]]] = {}

    def added_to(self, reading: MazeReading, maze: Hearing, account: Account) -> MazeReading:
        """A maze's reading with its skipped lines, and with the doubts and the rivals that they bring."""
        alternatives = list(islice(self._alternatives(maze, account), MOST_OFFERED))
        doubts = set[Doubt](["start", "goal"] if may_reverse_ends(account.skipped, maze) else [])
        if account.shortfall or any(each.is_doubt for each in alternatives):
            doubts.add("rows")
        return reading._replace(
            skipped=account.skipped,
            note=account.shortfall,
            doubts=reading.doubts | doubts,
            rivals=lambda: [*self._rivals(maze, alternatives), *reading.rivals()],
        )

    def _alternatives(self, maze: Hearing, account: Account) -> Iterator[Alternative]:
        """The other ways to take a maze's lines that are plausible, likeliest first."""
        told, sheet = self._told, maze.draft.sheet
        if sheet.other_header:
            yield Alternative(sheet.other_header[0], {"header": sheet.other_header[1]}, told.header is None)
        if sheet.may_be_flat:
            middle = len(sheet.rows) // HALVES
            is_one = sheet.storeys == HALVES and are_halves(sheet.rows[:middle], sheet.rows[middle:])
            label = "the two grids are one" if is_one else "the grids are separate mazes"
            yield Alternative(label, {"levels": False})
        if len(self._mazes) == HALVES and _may_be_one(self._text, *self._mazes):
            empty = self._numbers(frozenset([self._mazes[0].span[1] + 1]))
            yield Alternative("the two grids are one", {"skip": sorted({*told.skip, *empty})})
        changes = [(self._numbers(each.kept), self._numbers(each.skipped)) for each in maze.close_divisions]
        rows = [each.line for each in account.skipped if each.may_be_row]
        changes += [
            ([line for _, line in run], []) for _, run in groupby(enumerate(rows), lambda e: e[1] - e[0])
        ]
        for at, (kept, skipped) in enumerate(changes):
            if (kept, skipped) not in changes[:at]:
                choices: MazeChoices = {"keep": sorted({*told.keep, *kept})} if kept else {}
                if skipped:
                    choices["skip"] = sorted({*told.skip, *skipped})
                yield Alternative(_label(kept, skipped), choices)

    def _numbers(self, offsets: frozenset[int]) -> list[int]:
        """The numbers of the lines at some offsets."""
        return sorted(self._text.count("\n", 0, offset) + 1 for offset in offsets)

    def _rivals(self, maze: Hearing, alternatives: list[Alternative]) -> Iterator[RivalReading]:
        """For each alternative that gives one, the first maze that shares a line with this one."""
        own = _lines_of(self._text, [maze])[0] if alternatives else range(0)
        for label, choices, _ in alternatives:
            for lines, other in self._reread(choices):
                if lines.start < own.stop and own.start < lines.stop:
                    if isinstance(best := other.ranking[0], Candidate):
                        yield RivalReading(plain_reading(best), label, choices, keeps_ends=True)
                    break

    def _reread(self, choices: MazeChoices) -> list[tuple[range, Hearing]]:
        """The mazes of the text under some more choices, with their lines; none if it is then refused."""
        key, told = repr(choices), self._told
        if key not in self._rereadings and len(self._rereadings) < MOST_REREADINGS:
            told = told._replace(
                header=choices.get("header", told.header),
                levels=choices.get("levels", told.levels),
                keep=frozenset(choices.get("keep", told.keep)),
                skip=frozenset(choices.get("skip", told.skip)),
            )
            self._rereadings[key] = []
            with suppress(PuzzleError):
                text = self._text_under(told)
                mazes = mazes_among(hearings_of(text, told), text, told.notation)
                self._rereadings[key] = list(zip(_lines_of(text, mazes), mazes, strict=True))
        return self._rereadings.get(key, [])


def _may_be_one(text: str, above: Hearing, below: Hearing) -> bool:
    """Whether two mazes could be one with a stray empty line: as wide, unmarked, and no matched pair."""
    first, second = above.ranking[0], below.ranking[0]
    if (
        not (isinstance(first, Candidate) and isinstance(second, Candidate))
        or above.draft.told.levels is False
    ):
        return False
    (top, width), (bottom, other_width) = first.maze.size, second.maze.size
    gap = text[above.span[1] : below.span[0]]
    is_one_line = (gap.isspace() or is_comment(gap)) and gap.count("\n") == HALVES
    are_unmarked = all(end.source in ("door", "corner") for end in (*first.ends, *second.ends))
    are_open = not first.maze.thin and not has_whole_frame(above.draft.sheet.rows, below.draft.sheet.rows)
    return (
        is_one_line
        and are_unmarked
        and are_open
        and width == other_width
        and (top != bottom or top + bottom == width)
    )


def _lines_of(text: str, mazes: list[Hearing]) -> list[range]:
    """The lines that each maze covers, from 0."""
    lines, at, line = [], 0, 0
    for start, stop in (maze.span for maze in mazes):
        line, at = line + text.count("\n", at, start), start
        lines.append(range(line, line + text.count("\n", start, stop) + 1))
    return lines


def _label(kept: list[int], skipped: list[int]) -> str:
    """What it is to keep some lines and to skip others, as in "line 3 is a row"."""
    clauses = []
    for lines, one, several in ((kept, "is a row", "are rows"), (skipped, "is no row", "are no rows")):
        if len(lines) > MOST_NAMED:
            clauses.append(f"{len(lines):,} lines from line {lines[0]:,} {several}")
        elif lines[1:]:
            clauses.append(f"lines {', '.join(map(str, lines[:-1]))} and {lines[-1]} {several}")
        elif lines:
            clauses.append(f"line {lines[0]} {one}")
    return " and ".join(clauses)
