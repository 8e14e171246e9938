"""Finding every run of rows in a text that could be a maze, and ranking its readings.

There are two searches, both by best-first branch and bound (gridwalk.judge). `rank_readings` searches the
notations, walls and ends of one run of rows. `best_segmentation` searches the ways to divide a block of lines
into runs, and scores each by the readings of its runs. `find_and_score` does both for a whole text.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from math import inf, log2
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.judge import Clues, best_first, score
from gridwalk.maze.model import Maze
from gridwalk.maze.reading import MazeText
from gridwalk.maze.search import has_route
from gridwalk.maze.text.candidates import build_walls, choose_marks, place_ends, shape_reliability
from gridwalk.maze.text.clues import (
    ANOTHER_MAZE,
    DECLARED,
    DOUBT_MARGIN,
    FAULTY,
    LIKE_A_TABLE,
    LONE_GLYPH_UNUSED,
    NO_ROUTE,
    ODD_MARKS,
    RARE_GLYPH_UNUSED,
    RUNS_AS_MAZES,
    UNEXPLAINED_ROWS,
)
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.maze.text.notes import Notes
from gridwalk.maze.text.proposals import (
    MazeCandidate,
    MazeInput,
    MazeReadOptions,
    Notation,
    Refusal,
    WallProposal,
)
from gridwalk.maze.text.rule_signs import (
    find_storeys_if_likely,
    keyed_rules,
    lines_about_rules,
    propose_with_rules,
)
from gridwalk.maze.text.segmentation import (
    LineChoices,
    LocatedTexts,
    Segmentation,
    TextBlock,
    certain_blocks,
    find_plain_blocks,
)
from gridwalk.maze.text.source_code import (
    find_flat_arrays,
    find_json_records,
    find_multiline_strings,
    find_nested_arrays,
    find_quoted_rows,
)
from gridwalk.progress import report
from gridwalk.text.literals import TextSpan

Ranking = list[MazeCandidate | Refusal]
SearchNode = Notation | WallProposal | MazeCandidate | Refusal
# A reading that trails by more cannot come close, even by having a route.
SEARCH_REACH = DOUBT_MARGIN - NO_ROUTE.weight

# A word just above some rows that names them as a maze.
MAZE_NAME = r"(?i)(?:maze|grid|map|lab[iye]r|level|board|matri)\w*+[^\n\w]*+[\w.\s\[\]{(]{0,30}$"
# A run's maze score is the score of its walls, plus these log-odds for its size, its ends and a name.
PER_DOUBLING, ENDS_BONUS, NAME_BONUS = 2, 4, 3
# Of the penalty for unused glyphs, this share counts against a segmentation: skipping them explains no more.
UNUSED_GLYPH_SHARE = 0.2
MAX_DOUBLINGS = 9  # of the number of cells, that add to the maze score
MIN_MAZE_SCORE = 4.5  # for rows to count as a maze
MIN_MAZE_SCORE_AMONG_TEXT = 7.5  # the same, in a text that is mostly something else
MIN_MAZE_SCORE_ALONE = -6  # and in a text that holds little else
REPORT_EVERY = 100  # blocks

Finder = Callable[[str, LineChoices, int], list[TextBlock]]  # of a part of a text, at an offset


def rank_readings(source: MazeInput, reach: float = SEARCH_REACH) -> Ranking:
    """The readings of a maze's rows that score within `reach` of the best, best first.

    The search tree runs from a notation to its proposals, then to their walls, their marks and their ends.
    """

    def grow(each: SearchNode) -> Iterable[SearchNode] | None:
        if isinstance(each, Notation):
            return _propose_or_refuse(each, source)
        if isinstance(each, WallProposal):
            return [build_walls(each, source)]
        if isinstance(each, Refusal) or each.maze.starts:
            return None
        return choose_marks(each, source) if each.marks is None else place_ends(each, source)

    asked: list[SearchNode] = [each for each in NOTATIONS if source.options.notation in (None, each.name)]
    return _rerank_by_route(
        [each for each in best_first(asked, grow, reach) if isinstance(each, MazeCandidate | Refusal)]
    )


def _propose_or_refuse(notation: Notation, source: MazeInput) -> Iterator[SearchNode]:
    """A notation's proposals, labelled with its name; a PuzzleError that it raises becomes a refusal."""
    try:
        for each in propose_with_rules(notation, source):
            yield each._replace(notation=notation.name) if isinstance(each, WallProposal) else each
    except PuzzleError as error:
        yield Refusal(str(error), {FAULTY: 1})


def _rerank_by_route(ranking: Ranking) -> Ranking:
    """The ranking, re-sorted with a penalty on readings that have no route.

    Only close rivals are searched.
    """
    if not ranking[1:]:
        return ranking
    least = score(ranking[0].clues) - SEARCH_REACH
    contenders = {
        at: each
        for at, each in enumerate(ranking)
        if isinstance(each, MazeCandidate) and score(each.clues) >= least
    }
    keys = {at: _reachability_key(each.maze) for at, each in contenders.items()}
    if len({*keys.values()}) > 1:
        stuck = {maze for maze in {*keys.values()} if not has_route(maze)}
        for at, maze in keys.items():
            ranking[at] = contenders[at].with_clues({NO_ROUTE: (maze in stuck) * shape_reliability(maze)})
    return sorted(ranking, key=lambda each: -score(each.clues))


def _reachability_key(maze: Maze) -> Maze:
    """A maze cut down to what decides whether it has a route, so that equal keys share one search."""
    starts, goals = (
        (maze.starts, maze.goals) if maze.rules.are_directed else sorted((maze.starts, maze.goals))
    )
    return maze._replace(starts=starts, goals=goals, weights=None)


class ScoredText(NamedTuple):
    """A run of rows, its place in the text, its readings from best to worst, and how like a maze it is."""

    span: TextSpan
    source: MazeInput
    ranking: Ranking
    maze_score: float  # the log-odds that it is a maze, and no chance pattern
    length: int  # in characters
    is_code: bool = False  # whether it stands in source code
    is_overruled: bool = False  # whether another case of the same input overruled its own best reading
    # The other ways to segment its block that come close, each with only the lines that differ.
    close_segmentations: Sequence[Segmentation] = ()

    @property
    def refusal(self) -> str:
        """The message if the best reading is a refusal; otherwise ""."""
        return best.why if isinstance(best := self.ranking[0], Refusal) else ""

    @property
    def is_faulty(self) -> bool:
        """Whether it is a maze but for a fault, such as a short row."""
        return bool(self.refusal and self.ranking[0].clues.keys() & {FAULTY, DECLARED})

    @property
    def is_likely(self) -> bool:
        """Whether it seems meant as a maze: by its score, as one with a fault, or by being declared one."""
        return self.maze_score >= MIN_MAZE_SCORE or self.is_faulty or self.source.maze_text.is_declared

    @property
    def glyphs(self) -> set[str]:
        """The glyphs in the legend of its best reading; empty if that is a refusal."""
        return (
            {each.glyph for each in best.proposal.legend}
            if isinstance(best := self.ranking[0], MazeCandidate)
            else set()
        )

    @property
    def is_explained(self) -> bool:
        """Whether it is clear what its span holds: a maze, or an array of something else."""
        return self.is_likely or bool(
            self.source.maze_text.frame and self.ranking[0].clues.get(LIKE_A_TABLE) == 1
        )


def find_and_score(text: str, options: MazeReadOptions, reach: float = SEARCH_REACH) -> list[ScoredText]:
    """Every run of rows in a text that could be a maze, in order, with its readings within `reach`
    of the best.

    The finders run in turn, and each looks only where those before it found no maze.
    """
    scored_texts, pieces, choices = list[ScoredText](), [(0, len(text))], _line_choices(text, options)
    for finder, is_code in _finders(options):
        if not (found := [blocks for a, b in pieces if (blocks := finder(text[a:b], choices, a))]):
            continue
        scored_here = [each for blocks in found for each in _score_blocks(blocks, options, reach)]
        scored_texts += [each._replace(is_code=True) for each in scored_here] if is_code else scored_here
        if taken := {each.span for each in scored_here if each.is_explained}:
            edges = sorted(edge for span in (*pieces, *taken) for edge in span)
            pieces = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
    return sorted(scored_texts, key=lambda scored: scored.span)


def _finders(options: MazeReadOptions) -> Iterator[tuple[Finder, bool]]:
    """The functions that find rows, the most specific first, each with whether it looks into source code."""

    def certain(find: Callable[[str], LocatedTexts]) -> Finder:
        return lambda text, _, offset: certain_blocks(find(text), offset)

    yield certain(partial(find_storeys_if_likely, options=options)), False
    yield from ((certain(find), True) for find in (find_json_records, find_nested_arrays, find_flat_arrays))
    yield find_multiline_strings, True
    yield certain(find_quoted_rows), True
    yield find_plain_blocks, False


def _line_choices(text: str, options: MazeReadOptions) -> LineChoices:
    """The user's options for single lines, with each line given by its offset in the text."""
    lines = text.split("\n") if options.keep or options.skip else []
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    kept, skipped = (frozenset(starts[line - 1] for line in some) for some in (options.keep, options.skip))
    return LineChoices(kept, skipped, options.header)


def _score_blocks(blocks: list[TextBlock], options: MazeReadOptions, reach: float) -> Iterator[ScoredText]:
    """The scored runs of each block's best segmentation, less any that is the second grid of the
    maze before it.
    """
    taken_to = 0
    for at, block in enumerate(blocks):
        if at % REPORT_EVERY == 1 < len(blocks) // REPORT_EVERY:
            report("Reading", at / len(blocks))
        later = blocks[at + 1][0].texts if blocks[at + 1 : at + 2] else LocatedTexts
        read_runs = partial(score_texts, later=later, options=options, reach=reach)
        for scored in best_segmentation(block, read_runs):
            if scored.span[1] > taken_to:
                yield scored
            if isinstance(best := scored.ranking[0], MazeCandidate) and best.proposal.takes_following:
                taken_to = max(taken_to, scored.span[1])


class ScoredSegmentation(NamedTuple):
    """A node in the search for a block's best segmentation."""

    order: int  # among the block's segmentations; the earlier wins a tie
    segmentation: Segmentation
    clues: Clues  # until its runs are read, these assume the best of them
    runs: list[ScoredText] | None = None  # None until they are read


def best_segmentation(
    block: TextBlock, read_runs: Callable[[LocatedTexts], list[ScoredText]]
) -> list[ScoredText]:
    """The scored runs of the segmentation that best explains a block, by its lines and by its mazes.

    Each run lists the other segmentations that come close. The first is always read. Another is read only if
    it could come close as one maze with marked ends, and walls that are flawless or as good as the first's.
    That bound is an estimate: a segmentation into several mazes can exceed it.
    """
    first = read_runs(block[0].texts())
    if not block[1:]:
        return first

    def with_runs(node: ScoredSegmentation, runs: list[ScoredText]) -> ScoredSegmentation:
        clues = {**node.segmentation.clues, RUNS_AS_MAZES: sum(map(explanation_score, runs))}
        return node._replace(clues=clues, runs=runs)

    def grow(node: ScoredSegmentation) -> list[ScoredSegmentation] | None:
        if node.runs is not None:
            return None
        runs = read_runs(node.segmentation.texts())
        return [with_runs(node, runs)] if runs else []

    bound = ANOTHER_MAZE.weight + ENDS_BONUS + max([0, *map(_walls_score, first)])
    likeliest_first = sorted(block, key=lambda each: -score(each.clues))
    nodes = [
        ScoredSegmentation(order, each, {**each.clues, RUNS_AS_MAZES: bound})
        for order, each in enumerate(likeliest_first)
    ]
    nodes[0] = with_runs(nodes[0], first)
    finished = sorted(best_first(nodes, grow, DOUBT_MARGIN), key=lambda node: node.order)
    winner = max(finished, key=lambda node: score(node.clues))
    best, least = winner.segmentation, score(winner.clues) - DOUBT_MARGIN
    close = [
        other._replace(kept=other.kept - best.kept, skipped=other.skipped - best.skipped)
        for _, other, clues, runs in finished
        if other is not best and score(clues) > least
        if any(run.maze_score >= MIN_MAZE_SCORE_ALONE for run in runs or ())
    ]
    return [run._replace(close_segmentations=close) for run in winner.runs or ()]


def _walls_score(scored: ScoredText) -> float:
    """The score of the walls in a run's best reading, or minus infinity if that is a refusal."""
    return best.walls_score if isinstance(best := scored.ranking[0], MazeCandidate) else -inf


def explanation_score(scored: ScoredText) -> float:
    """The log-odds with which a run's best reading explains its lines: as a maze, a faulty one, or
    not at all.
    """
    best = scored.ranking[0]
    unexplained = UNEXPLAINED_ROWS.weight + ANOTHER_MAZE.weight * (len(scored.source.maze_text.rows) > 1)
    if isinstance(best, Refusal):
        return ANOTHER_MAZE.weight if DECLARED in best.clues else unexplained
    unused = score({clue: best.clues.get(clue, 0) for clue in (LONE_GLYPH_UNUSED, RARE_GLYPH_UNUSED)})
    as_maze = best.walls_score + ENDS_BONUS * has_clear_ends(best) + UNUSED_GLYPH_SHARE * unused
    return max(as_maze + ANOTHER_MAZE.weight, unexplained)


def score_texts(
    found: LocatedTexts, later: Callable[[], LocatedTexts], options: MazeReadOptions, reach: float
) -> list[ScoredText]:
    """Each run of rows that has any reading, ranked and scored.

    `later` gives the runs of the next block, as a maze of two wall matrices needs the run that follows it.
    """
    scored_texts = []
    for at, ((start, stop), maze_text) in enumerate(found):

        def following(at: int = at) -> LocatedTexts:
            return found[at + 1 : at + 2] or later()[:1]

        source = _prepare_input(maze_text, options, partial(_first_text, following))
        if ranking := rank_readings(source, reach):
            best, length = ranking[0], sum(map(len, maze_text.rows))
            if isinstance(best, MazeCandidate) and best.proposal.takes_following:
                stop, length = following()[0][0][1], 2 * length
            maze_score = score_as_maze(best, source)
            has_options = options.roles or options.notation or any(options.ends)
            if has_options and -inf < maze_score < MIN_MAZE_SCORE_AMONG_TEXT:  # they make it no less a maze
                maze_score = max(maze_score, score_without_options(source))
            scored_texts.append(ScoredText((start, stop), source, ranking, maze_score, length))
    return scored_texts


def _prepare_input(
    maze_text: MazeText, options: MazeReadOptions, following: Callable[[], MazeText | None]
) -> MazeInput:
    """The input for the notations: some rows with their notes parsed, including any rules in a key."""
    notes = Notes(maze_text.before, maze_text.after)
    rule_lines = lines_about_rules(notes.text)
    return MazeInput(maze_text, options, notes, keyed_rules(rule_lines), bool(rule_lines), following)


def _first_text(found: Callable[[], LocatedTexts]) -> MazeText | None:
    """The first run of rows that a function finds, or None."""
    return next((maze_text for _, maze_text in found()), None)


def has_clear_ends(best: MazeCandidate | Refusal) -> bool:
    """Whether a reading takes both ends from usual marks, stated positions or the last thing collected."""
    if isinstance(best, Refusal):
        return False
    return {end.source for end in best.ends} <= {"mark", "stated", "last"} and best.clues[ODD_MARKS] < 1


def score_as_maze(best: MazeCandidate | Refusal, source: MazeInput) -> float:
    """The log-odds that some rows are a maze and no chance pattern, by their best reading, size and name."""
    if isinstance(best, Refusal):
        return -inf
    doublings = min(log2(best.maze.size[0] * best.maze.size[1]), MAX_DOUBLINGS)
    has_name = bool(source.maze_text.before and re.search(MAZE_NAME, source.maze_text.before[-80:]))
    return (
        best.walls_score
        + PER_DOUBLING * doublings
        + ENDS_BONUS * has_clear_ends(best)
        + NAME_BONUS * has_name
    )


def score_without_options(source: MazeInput) -> float:
    """The maze score that some rows would have if the user had given no options."""
    without_options = source.with_options(MazeReadOptions({}))
    return next((score_as_maze(best, without_options) for best in rank_readings(without_options)), -inf)
