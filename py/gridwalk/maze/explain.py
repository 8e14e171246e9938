"""The judge's work, written out."""

from collections.abc import Iterable, Iterator

from gridwalk.judge import score
from gridwalk.maze.legend import Roles
from gridwalk.maze.model import Position
from gridwalk.maze.sentence import describe_reading
from gridwalk.maze.text import checked, cleaned, without_skipped
from gridwalk.maze.text.draft import Refusal
from gridwalk.maze.text.hearings import CONVINCING, Hearing, hearings_of
from gridwalk.maze.text.verdict import plain_reading

WIDE_REACH = 25  # so that a reading which lost by far shows why
MOST_SHOWN = 6  # candidates for each sheet
SLIGHT = 0.05  # a clue that counts for less is left out


def explain(
    text: str,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    start: Position | None = None,
    goal: Position | None = None,
    climb: float | None = None,
    levels: bool | None = None,
    header: bool | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> str:
    """Each sheet in a text with its best candidates and their clues, for whoever mends a misreading."""
    told = checked(roles or {}, notation, start, goal, climb, levels, header, keep, skip)
    hearings = hearings_of(without_skipped(cleaned(text), told)[0], told, WIDE_REACH)
    return "".join(line + "\n" for line in _lines(hearings))


def _lines(hearings: list[Hearing]) -> Iterator[str]:
    """Lines that give each sheet's standing, and its best candidates with their scores and clues."""
    for _, draft, ranking, standing, *_ in hearings:
        rows = draft.sheet.rows
        yield f"{len(rows):,} rows from {rows[0][:30]!r}: standing {standing:.1f} ({CONVINCING} is a maze)"
        for each in ranking[:MOST_SHOWN]:
            said = (
                f"Refused: {each.why}"
                if isinstance(each, Refusal)
                else describe_reading(plain_reading(each), ())
            )
            yield f"  {score(each.clues):+6.1f}  {said}"
            parts = ((clue.weight * value, clue.says) for clue, value in each.clues.items())
            yield from (f"      {part:+6.1f}  {says}" for part, says in parts if abs(part) >= SLIGHT)
