"""Bringing every notation's proposals for one sheet before the judge."""

from collections.abc import Iterable, Iterator

from gridwalk.errors import PuzzleError
from gridwalk.judge import best_first, score
from gridwalk.maze.search import shortest_route
from gridwalk.maze.text.clues import CLOSE, FAULTY, LIKELY, NO_ROUTE
from gridwalk.maze.text.draft import Candidate, Draft, Plan, Refusal
from gridwalk.maze.text.ends import with_ends
from gridwalk.maze.text.marks import with_marks
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.maze.text.walls import telling, with_walls

Ranking = list[Candidate | Refusal]


def ranked(draft: Draft, reach: float = LIKELY) -> Ranking:
    """The readings of a sheet that trail the best by no more than `reach`, best first."""

    def grow(each: Plan | Candidate | Refusal) -> Iterable[Candidate] | None:
        if isinstance(each, Plan):
            return [with_walls(each, draft)]
        if isinstance(each, Refusal) or each.maze.starts:
            return None
        return with_marks(each, draft) if each.marks is None else with_ends(each, draft)

    finished = best_first(_proposals(draft), grow, max(reach, CLOSE) - NO_ROUTE.weight)
    ranking = _with_routes([each for each in finished if not isinstance(each, Plan)])
    return [each for each in ranking if score(each.clues) >= score(ranking[0].clues) - reach]


def _proposals(draft: Draft) -> Iterator[Plan | Candidate | Refusal]:
    """What each notation proposes, or only the one that the user has named."""
    for name in [draft.told.notation] if draft.told.notation else NOTATIONS:
        try:
            for each in NOTATIONS[name](draft):
                yield each._replace(notation=name) if isinstance(each, Plan) else each
        except PuzzleError as error:
            yield Refusal(str(error), {FAULTY: 1})
    if draft.fault:
        yield Refusal(draft.fault, {FAULTY: 1})


def _with_routes(ranking: Ranking) -> Ranking:
    """The ranking once the last clue is in. A search is costly, so only a close contest is settled by it."""
    least = score(ranking[0].clues) - CLOSE + NO_ROUTE.weight if ranking else 0
    candidates = {at: each for at, each in enumerate(ranking) if isinstance(each, Candidate)}
    mazes = {
        at: each.maze._replace(weights=None) for at, each in candidates.items() if score(each.clues) > least
    }
    questions = {maze._replace(starts=min(maze[3:5]), goals=max(maze[3:5])) for maze in mazes.values()}
    if len(questions) > 1:
        stuck = {maze for maze in {*mazes.values()} if not shortest_route(maze)}
        for at, maze in mazes.items():
            ranking[at] = candidates[at].seeing({NO_ROUTE: (maze in stuck) * telling(maze)})
    return sorted(ranking, key=lambda each: -score(each.clues))
