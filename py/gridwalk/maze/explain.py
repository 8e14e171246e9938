"""The judge's work, written out."""

from collections.abc import Iterator

from gridwalk.judge import score
from gridwalk.maze.sentence import describe
from gridwalk.maze.text.draft import Refusal
from gridwalk.maze.text.mazes import CONVINCING, Hearing
from gridwalk.maze.text.verdict import plain_reading

MOST_SHOWN = 6  # candidates for each sheet
SLIGHT = 0.05  # a clue that counts for less is left out


def explained(hearings: list[Hearing]) -> Iterator[str]:
    """Lines that give each sheet's standing, and its best candidates with their scores and clues."""
    for _, draft, ranking, standing, _ in hearings:
        rows = draft.sheet.rows
        yield f"{len(rows):,} rows from {rows[0][:30]!r}: standing {standing:.1f} ({CONVINCING} is a maze)"
        for each in ranking[:MOST_SHOWN]:
            said = f"Refused: {each.why}" if isinstance(each, Refusal) else describe(plain_reading(each), ())
            yield f"  {score(each.clues):+6.1f}  {said}"
            parts = ((clue.weight * value, clue.says) for clue, value in each.clues.items())
            yield from (f"      {part:+6.1f}  {says}" for part, says in parts if abs(part) >= SLIGHT)
