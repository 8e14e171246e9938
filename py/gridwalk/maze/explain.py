"""The report of `gridwalk maze --explain`: a text's candidate readings, with their scores and clues."""

from collections.abc import Iterable, Iterator

from gridwalk.judge import score
from gridwalk.maze.legend import Roles
from gridwalk.maze.model import Position
from gridwalk.maze.sentence import describe_reading
from gridwalk.maze.text import blank_skipped_lines, clean_input, validate_options
from gridwalk.maze.text.doubts import candidate_reading
from gridwalk.maze.text.proposals import Refusal
from gridwalk.maze.text.ranking import MIN_MAZE_SCORE, ScoredText, find_and_score

WIDE_MARGIN = 25  # log-odds: so that a reading which lost by far shows why
MAX_SHOWN = 6  # candidates for each run of rows
MIN_SHOWN_SCORE = 0.05  # a clue that counts for less is left out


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
    """A report on each run of rows in a text, with its best readings and their clues.

    The options are those of `read_mazes`.
    """
    options = validate_options(roles or {}, notation, start, goal, climb, levels, header, keep, skip)
    scored_texts = find_and_score(blank_skipped_lines(clean_input(text), options)[0], options, WIDE_MARGIN)
    return "".join(line + "\n" for line in _report_lines(scored_texts))


def _report_lines(scored_texts: list[ScoredText]) -> Iterator[str]:
    """The lines of the `--explain` report, for each group of rows that might be a maze.

    A heading gives the group's score as a maze. Its best readings follow, each with its score and with what
    each of its clues adds to that.
    """
    for _, source, ranking, maze_score, *_ in scored_texts:
        rows = source.maze_text.rows
        title = f"{len(rows):,} rows from {rows[0][:30]!r}"
        yield f"{title}: standing {maze_score:.1f} ({MIN_MAZE_SCORE} is a maze)"
        for each in ranking[:MAX_SHOWN]:
            sentence = (
                f"Refused: {each.why}"
                if isinstance(each, Refusal)
                else describe_reading(candidate_reading(each), ())
            )
            yield f"  {score(each.clues):+6.1f}  {sentence}"
            parts = ((clue.weight * value, clue.says) for clue, value in each.clues.items())
            yield from (f"      {part:+6.1f}  {says}" for part, says in parts if abs(part) >= MIN_SHOWN_SCORE)
