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
SEARCH_MARGIN = DOUBT_MARGIN - NO_ROUTE.weight

# A word just above some rows that names them as a maze.
MAZE_NAME = r"(?i)(?:maze|grid|map|lab[iye]r|level|board|matri)\w*+[^\n\w]*+[\w.\s\[\]{(]{0,30}$"
# A run's maze score is the score of its walls, plus these log-odds for its size, its ends and a name.
PER_DOUBLING, ENDS_BONUS, NAME_BONUS = 2, 4, 3
# Of the penalty for unused glyphs, this share counts against a segmentation: skipping them explains no more.
UNUSED_GLYPH_SHARE = 0.2
MAX_DOUBLINGS = 9  # of the number of cells, that add to the maze score
MIN_MAZE_SCORE = 4.5  # for rows to count as a maze
MIN_MAZE_SCORE_AMONG_TEXT = 7.5  # for rows to count as a maze in a text that is mostly something else
MIN_MAZE_SCORE_ALONE = -6  # for rows to count as a maze in a text that holds little else
REPORT_EVERY = 100  # blocks of lines between reports of progress

# Finds the blocks of lines in a part of a text, given the user's choices and the part's offset.
Finder = Callable[[str, LineChoices, int], list[TextBlock]]


def rank_readings(source: MazeInput, margin: float = SEARCH_MARGIN) -> Ranking:
    """The readings of a maze's rows that score within `margin` of the best, best first.

    It is a best-first search of a tree that runs from a notation to its proposals, then to their walls, their
    marks and their ends. A notation that recognises the rows but cannot read them is ranked too, as a
    `Refusal`. Close readings are then ranked again, by whether they have a route.
    """

    def expand(each: SearchNode) -> Iterable[SearchNode] | None:
        if isinstance(each, Notation):
            return _propose_or_refuse(each, source)
        if isinstance(each, WallProposal):
            return [build_walls(each, source)]
        if isinstance(each, Refusal) or each.maze.starts:
            return None
        return choose_marks(each, source) if each.marks is None else place_ends(each, source)

    possible = [each for each in NOTATIONS if source.notations is None or each.name in source.notations]
    asked: list[SearchNode] = [each for each in possible if source.options.notation in (None, each.name)]
    return _rerank_by_route(
        [each for each in best_first(asked, expand, margin) if isinstance(each, MazeCandidate | Refusal)]
    )


def _propose_or_refuse(notation: Notation, source: MazeInput) -> Iterator[SearchNode]:
    """A notation's proposals, labelled with its name; a PuzzleError that it raises becomes a refusal."""
    try:
        for each in propose_with_rules(notation, source):
            yield each._replace(notation=notation.name) if isinstance(each, WallProposal) else each
    except PuzzleError as error:
        yield Refusal(str(error), {FAULTY: 1})


def _rerank_by_route(ranking: Ranking) -> Ranking:
    """The readings sorted again, after a penalty on those with no route from start to goal.

    Only readings within SEARCH_MARGIN of the best are searched, and only if they differ in a way that could
    matter. The penalties are also written into the list that is passed.
    """
    if not ranking[1:]:
        return ranking
    least = score(ranking[0].clues) - SEARCH_MARGIN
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
    """A run of consecutive rows that might be a maze, with its place in the text and its ranked readings."""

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
        """Whether the rows seem to be meant as a maze.

        They do if they score as one, if they would be one but for a fault such as a short row, or if the user
        or a contest judge's format says that they are one.
        """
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
        """Whether the rows are a likely maze, or an array in code that is surely something else.

        Either way, no later finder need look at this part of the text.
        """
        return self.is_likely or bool(
            self.source.maze_text.frame and self.ranking[0].clues.get(LIKE_A_TABLE) == 1
        )


def find_and_score(text: str, options: MazeReadOptions, margin: float = SEARCH_MARGIN) -> list[ScoredText]:
    """Find every group of rows in a text that could be a maze, and rank its readings.

    The groups come in the text's order, each with the readings that score within `margin` of its best.
    Storeys are looked for first, then JSON, arrays and strings in code, then plain lines. Each finder looks
    only at the parts of the text that those before it did not explain.
    """
    scored_texts, pieces, choices = list[ScoredText](), [(0, len(text))], _line_choices(text, options)
    for finder, is_code in _finders(options):
        if not (found := [blocks for a, b in pieces if (blocks := finder(text[a:b], choices, a))]):
            continue
        scored_here = [each for blocks in found for each in _score_blocks(blocks, options, margin)]
        scored_texts += [each._replace(is_code=True) for each in scored_here] if is_code else scored_here
        if taken := {each.span for each in scored_here if each.is_explained}:
            edges = sorted(edge for span in (*pieces, *taken) for edge in span)
            pieces = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
    return sorted(scored_texts, key=lambda scored: scored.span)


def _finders(options: MazeReadOptions) -> Iterator[tuple[Finder, bool]]:
    """The functions that find rows, the most specific first, each with whether it looks into source code."""

    def certain(find: Callable[[str], LocatedTexts]) -> Finder:
        """Adapt a function that finds rows beyond doubt, so that it gives blocks as a Finder does."""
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


def _score_blocks(blocks: list[TextBlock], options: MazeReadOptions, margin: float) -> Iterator[ScoredText]:
    """Divide each block of lines in the best way, and yield its groups of rows with their readings.

    Readings are kept if they score within `margin` of the best. A grid is left out if the maze before it has
    taken it as its second matrix of walls. Progress is reported if there are many blocks.
    """
    taken_to = 0
    for at, block in enumerate(blocks):
        if at % REPORT_EVERY == 1 < len(blocks) // REPORT_EVERY:
            report("Reading", at / len(blocks))
        later = blocks[at + 1][0].texts if blocks[at + 1 : at + 2] else LocatedTexts
        read_runs = partial(score_texts, later=later, options=options, margin=margin)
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
    """Choose the best way to divide a block of lines into mazes, and give its scored groups of rows.

    `read_runs` ranks and scores the groups of rows of one segmentation. A segmentation is judged by how much
    its lines look like rows, and by how well its groups read as mazes. Each group in the result lists the
    other segmentations that come close.

    The first segmentation is always read. Another is read only if it could come close as one maze with marked
    ends, and walls that are flawless or as good as the first's. That bound is an estimate: a segmentation
    into several mazes can exceed it.
    """
    first = read_runs(block[0].texts())
    if not block[1:]:
        return first

    def with_runs(node: ScoredSegmentation, runs: list[ScoredText]) -> ScoredSegmentation:
        """A copy of the node with its scored groups of rows, whose score replaces the estimate."""
        clues = {**node.segmentation.clues, RUNS_AS_MAZES: sum(map(explanation_score, runs))}
        return node._replace(clues=clues, runs=runs)

    def expand(node: ScoredSegmentation) -> list[ScoredSegmentation] | None:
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
    finished = sorted(best_first(nodes, expand, DOUBT_MARGIN), key=lambda node: node.order)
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
    """The score of the best reading of some rows before its ends count; minus infinity for a refusal."""
    return best.walls_score if isinstance(best := scored.ranking[0], MazeCandidate) else -inf


def explanation_score(scored: ScoredText) -> float:
    """How well the best reading of some rows accounts for them, in log-odds, to compare segmentations.

    A maze scores by its walls, with a bonus for clear ends and a fixed cost for being one more maze. Rows
    that make no maze get a fixed penalty, which is also the least that a maze can score. A faulty maze that a
    header declares pays only the fixed cost.
    """
    best = scored.ranking[0]
    unexplained = UNEXPLAINED_ROWS.weight + ANOTHER_MAZE.weight * (len(scored.source.maze_text.rows) > 1)
    if isinstance(best, Refusal):
        return ANOTHER_MAZE.weight if DECLARED in best.clues else unexplained
    unused = score({clue: best.clues.get(clue, 0) for clue in (LONE_GLYPH_UNUSED, RARE_GLYPH_UNUSED)})
    as_maze = best.walls_score + ENDS_BONUS * has_clear_ends(best) + UNUSED_GLYPH_SHARE * unused
    return max(as_maze + ANOTHER_MAZE.weight, unexplained)


def score_texts(
    found: LocatedTexts, later: Callable[[], LocatedTexts], options: MazeReadOptions, margin: float
) -> list[ScoredText]:
    """Rank the readings of each group of rows in `found`, and score how like a maze it is.

    Readings are kept if they score within `margin` of the best, and a group with none is left out. `later`
    gives the groups in the next block of lines, as a maze of two wall matrices needs the grid that follows
    it.
    """
    scored_texts = []
    for at, ((start, stop), maze_text) in enumerate(found):

        def following(at: int = at) -> LocatedTexts:
            """A list of just the next group of rows, in this block or the next; empty if there is none."""
            return found[at + 1 : at + 2] or later()[:1]

        source = _prepare_input(maze_text, options, partial(_first_text, following))
        if ranking := rank_readings(source, margin):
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
    """All that the notations need to read one group of rows, with the text beside it parsed for notes.

    `following` gives the next group of rows in the text, or None.
    """
    notes = Notes(maze_text.before, maze_text.after)
    rule_lines = lines_about_rules(notes.text)
    return MazeInput(maze_text, options, notes, keyed_rules(rule_lines), bool(rule_lines), following)


def _first_text(found: Callable[[], LocatedTexts]) -> MazeText | None:
    """Call `found`, and give the first MazeText in its result without its offsets; None if it is empty."""
    return next((maze_text for _, maze_text in found()), None)


def has_clear_ends(best: MazeCandidate | Refusal) -> bool:
    """Whether a reading's start and goal are both given by the text, and not guessed from its shape.

    Each must be a usual mark such as S, a position written beside the maze, or the last thing to collect. It
    is false for a refusal.
    """
    if isinstance(best, Refusal):
        return False
    return {end.source for end in best.ends} <= {"mark", "stated", "last"} and best.clues[ODD_MARKS] < 1


def score_as_maze(best: MazeCandidate | Refusal, source: MazeInput) -> float:
    """The log-odds that some rows are a maze and no chance pattern; minus infinity for a refusal.

    It is the score of the walls in their `best` reading, plus bonuses for size, for clear ends, and for a
    word such as "maze" or "grid" just above the rows.
    """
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
