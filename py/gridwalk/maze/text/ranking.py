"""Bringing every notation's proposals for one sheet before the judge."""

from collections.abc import Iterable, Iterator

from gridwalk.errors import PuzzleError
from gridwalk.judge import best_first, score
from gridwalk.maze.hints.plans import proposals
from gridwalk.maze.model import Maze
from gridwalk.maze.search import has_route
from gridwalk.maze.text.clues import CLOSE, FAULTY, NO_ROUTE
from gridwalk.maze.text.draft import Candidate, Draft, Notation, Plan, Refusal
from gridwalk.maze.text.ends import with_ends
from gridwalk.maze.text.marks import with_marks
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.maze.text.walls import telling, with_walls

Ranking = list[Candidate | Refusal]
Step = Notation | Plan | Candidate | Refusal
REACH = CLOSE - NO_ROUTE.weight  # a reading that trails by more cannot come close, even by having a route


def ranked(draft: Draft, reach: float = REACH) -> Ranking:
    """The readings of a sheet that are within reach of the best, best first."""

    def grow(each: Step) -> Iterable[Step] | None:
        if isinstance(each, Notation):
            return _proposals(each, draft)
        if isinstance(each, Plan):
            return [with_walls(each, draft)]
        if isinstance(each, Refusal) or each.maze.starts:
            return None
        return with_marks(each, draft) if each.marks is None else with_ends(each, draft)

    asked: list[Step] = [each for each in NOTATIONS if draft.told.notation in (None, each.name)]
    return _with_routes(
        [each for each in best_first(asked, grow, reach) if isinstance(each, Candidate | Refusal)]
    )


def _proposals(notation: Notation, draft: Draft) -> Iterator[Step]:
    """What a notation proposes, or the fault that stops it."""
    try:
        for each in proposals(notation, draft):
            yield each._replace(notation=notation.name) if isinstance(each, Plan) else each
    except PuzzleError as error:
        yield Refusal(str(error), {FAULTY: 1})


def _with_routes(ranking: Ranking) -> Ranking:
    """The ranking once the last clue is in. A search is costly, so only a close contest is settled by it."""
    if not ranking[1:]:
        return ranking
    least = score(ranking[0].clues) - REACH
    contest = {
        at: each
        for at, each in enumerate(ranking)
        if isinstance(each, Candidate) and score(each.clues) >= least
    }
    questions = {at: _question(each.maze) for at, each in contest.items()}
    if len({*questions.values()}) > 1:
        stuck = {maze for maze in {*questions.values()} if not has_route(maze)}
        for at, maze in questions.items():
            ranking[at] = contest[at].seeing({NO_ROUTE: (maze in stuck) * telling(maze)})
    return sorted(ranking, key=lambda each: -score(each.clues))


def _question(maze: Maze) -> Maze:
    """All that decides whether a maze has a route."""
    starts, goals = (
        (maze.starts, maze.goals) if maze.rules.are_directed else sorted((maze.starts, maze.goals))
    )
    return maze._replace(starts=starts, goals=goals, weights=None)
