"""Finds the best-scoring path of one word on a board, or proves that it has none, by branch and bound.

Most words have few paths, and a plain depth-first search tries them all. A long run on a board of one letter
has far too many, so later attempts prune (pruning.py), order their moves by Warnsdorff's rule, and restart
in other orders. Each attempt has a step budget. If all run out, the word is refused rather than guessed.
"""

from collections.abc import Callable, Iterator

from gridwalk.errors import PuzzleError
from gridwalk.words.model.answer import LinkedPath
from gridwalk.words.model.games import Game
from gridwalk.words.search.bitboard import Bitboards, Layer, bit_indices
from gridwalk.words.search.pruning import (
    NO_TILE,
    PartialPath,
    PathPruner,
    ScoreGroups,
    TileBonus,
    suffix_upper_bounds,
)

MAX_FIRST_STEPS = 100  # steps for the first attempt, besides two for each letter
MAX_BOUNDED_STEPS = 1_500  # steps for the attempt that goes by `suffix_upper_bounds`
MAX_BOUNDED_LETTERS = 20  # in a word with more letters, `suffix_upper_bounds` is too loose to help
MAX_RESTARTS = 24  # attempts that go by a `PathPruner`
MAX_PRUNER_WORK = 400_000  # the work that a `PathPruner` may do for one word, over all attempts
PRUNER_WORK_PER_LETTER = 200  # added to MAX_PRUNER_WORK for each letter of the word
MAX_LAST_STEPS = 150_000  # steps for the last attempt

Brancher = Callable[[PartialPath], Iterator[PartialPath]]  # gives the paths one tile longer, in search order


class BestPathFinder:
    """Finds the best-scoring paths of single words on one board, in one game."""

    def __init__(self, boards: Bitboards, game: Game) -> None:
        self.boards, self.game = boards, game
        self.bonuses: dict[int, TileBonus] = {}  # by bit index
        self.score_changing = 0  # the tiles that make one path of a word worth more than another
        self._score_groups: dict[str, ScoreGroups] = {}
        for tile, tiles in boards.by_tile.items() if game.values else ():
            scores = [(game.tile_score(tile, face), game.value(face)) for face in tile.faces or [""]]
            extras = [score[0] - plain for score, plain in scores]
            bonus = TileBonus(scores[0][0][1], max(0, *extras))
            if bonus != (1, 0):
                self.bonuses.update(dict.fromkeys(bit_indices(tiles), bonus))
            if bonus != (1, 0) or tile.wild or any(extras):
                self.score_changing |= tiles

    def group_by_score(self, face: str, within: int) -> ScoreGroups:
        """The tiles of the bitboard `within`, grouped by what they score as the letters `face`.

        Each group is (points, word multiplier, bitboard). In a game whose tiles have no points, there is one
        group of them all.
        """
        if not self.game.values:
            return [(0, 1, within)]
        if face not in self._score_groups:
            self._score_groups[face] = [
                (*self.game.tile_score(tile, face), tiles)
                for tile, tiles in self.boards.by_tile.items()
                if tile.wild or face in tile.faces
            ]
        groups = self._score_groups[face]
        return [(points, factor, some) for points, factor, tiles in groups if (some := tiles & within)]

    def best_path(self, key: str) -> tuple[int, LinkedPath] | None:
        """A key's best score and a path that earns it, or None if it has no path.

        Raises PuzzleError if the step budgets run out before that is proved.
        """
        search = BranchAndBound(self, key, self.boards.layers(key))
        if not search.try_all_strategies():
            raise too_many_paths_error(key, "the best")
        return (self.game.score(len(key), search.best_points), search.path) if search.path else None


def too_many_paths_error(key: str, what: str) -> PuzzleError:
    """The error for a key with too many paths to be sure of `what`, such as "the best"."""
    word = key if len(key) <= 30 else f"{key[:12]}… ({len(key):,} letters)"
    return PuzzleError(
        f"too many paths might spell {word} to be sure of {what}: "
        "take that word out of the list, or use a board with more varied letters"
    )


class BranchAndBound:
    """The search for the best-scoring path of one word, `key`.

    `layers` has the tiles that fit each of its positions, as `Bitboards.layers` gives them. `path` is the
    best path so far, or None. `best_points` is its tiles' points times its word multipliers, or -1.
    """

    def __init__(self, finder: BestPathFinder, key: str, layers: list[Layer]) -> None:
        self.finder, self.boards, self.key, self.layers = finder, finder.boards, key, layers
        self.scored_layers = [
            [(width, finder.group_by_score(key[at : at + width], tiles)) for width, tiles in layer]
            for at, layer in enumerate(layers)
        ]
        self.scores_vary = any(tiles & finder.score_changing for layer in layers for _, tiles in layer)
        self.start = PartialPath(NO_TILE, 0, self.boards.all_tiles, self.boards.all_tiles)
        self.best_points = -1
        self.path: LinkedPath = None

    def try_plain_search(self) -> bool:
        """Search briefly and without pruning, and keep any better path in `path`.

        True means that the search finished: `path` is the best, or is None because the word has no path.
        """
        return self._search(self._extensions, MAX_FIRST_STEPS + 2 * len(self.key))

    def try_all_strategies(self) -> bool:
        """Search in ever costlier ways until one finishes, and keep the best path in `path`.

        True means that `path` is the best, or is None because the word has no path. False means that every
        way ran out of steps.
        """
        if self.try_plain_search():
            return True
        bounds_help = self.scores_vary and len(self.key) <= MAX_BOUNDED_LETTERS
        bounds = suffix_upper_bounds(self.boards, self.scored_layers) if bounds_help else None
        branch = self._highest_bound_first(bounds) if bounds else self._extensions
        return (
            bool(bounds and self._search(branch, MAX_BOUNDED_STEPS))
            or self._search_with_restarts()
            or self._search(branch, MAX_LAST_STEPS)
        )

    def _search_with_restarts(self) -> bool:
        """Search with a `PathPruner`, and start again in another order of moves whenever the steps run out.

        Any better path is kept in `path`. True means that one attempt finished, so that no better exists.
        """
        game = self.finder.game
        values = {letter: game.value(letter) if game.values else 0 for letter in set(self.key)}
        max_work = MAX_PRUNER_WORK + PRUNER_WORK_PER_LETTER * len(self.key)
        pruner = PathPruner(self.boards, self.key, self.layers, values, self.finder.bonuses, max_work)
        for restart in range(MAX_RESTARTS):
            steps = (100 + 4 * len(self.key)) << max(0, restart - MAX_RESTARTS // 2)
            if self._search(self._warnsdorff_order(pruner, restart), steps, pruner):
                return True
            if pruner.work > max_work:
                break
        return False

    def _search(self, branch: Brancher, steps: int, pruner: PathPruner | None = None) -> bool:
        """Search depth first for up to `steps` steps, and keep any better path in `path` and `best_points`.

        `branch` gives a partial path's extensions, in the order to try them. True means that no better path
        can exist, and False that the search was cut short. With a `pruner`, each improvement renews the
        steps, and the search also ends when the pruner's work is used up.
        """
        stack, left = [branch(self.start)], steps
        while stack and left > 0 and not (pruner and pruner.work > pruner.max_work):
            if (partial := next(stack[-1], None)) is None:
                stack.pop()
                continue
            left -= 1
            if partial.letters < len(self.key):
                stack.append(branch(partial))
            elif partial.points * partial.multiplier > self.best_points:
                self.best_points, self.path = partial.points * partial.multiplier, partial.path
                if not self.scores_vary:
                    return True
                if pruner:
                    if pruner.next_target(self.start, self.best_points) is None:
                        return True
                    left = steps
        return not stack

    def _extensions(self, partial: PartialPath, among: int = -1) -> Iterator[PartialPath]:
        """The paths that go one tile further, onto a tile of the bitboard `among`, and still fit the key."""
        boards, (_, at, adjacent, unused, points, multiplier, path) = self.boards, partial
        for width, groups in self.scored_layers[at]:
            for tile_points, factor, tiles in groups:
                for bit in bit_indices(tiles & adjacent & unused & among):
                    tile = 1 << bit
                    yield PartialPath(
                        bit,
                        at + width,
                        boards.adjacent(tile),
                        unused ^ tile,
                        points + tile_points,
                        multiplier * factor,
                        (boards.cell(bit), path),
                    )

    def _highest_bound_first(self, bounds: list[ScoreGroups]) -> Brancher:
        """Make a function that gives a partial path's extensions, those that could score most first.

        `bounds` is the result of `suffix_upper_bounds`. Extensions that cannot beat `best_points` are left
        out.
        """

        def branch(partial: PartialPath) -> Iterator[PartialPath]:
            """The extensions of a path whose upper bounds beat the best score, highest first."""
            left = partial.adjacent & partial.unused
            totals = [
                ((partial.points + points) * partial.multiplier * multiplier, tiles)
                for points, multiplier, tiles in bounds[partial.letters]
                if tiles & left
            ]
            for bound, tiles in sorted(totals, reverse=True):
                for longer in self._extensions(partial, tiles & left):
                    if bound <= self.best_points:
                        return
                    yield longer
                left &= ~tiles

        return branch

    def _warnsdorff_order(self, pruner: PathPruner, restart: int) -> Brancher:
        """Make a function that gives a partial path's extensions, those with the fewest ways on first.

        That is Warnsdorff's rule. A path that `pruner` rules out gets no extensions. `restart` counts the
        attempts from 0, and varies the order: on even ones nearness to the next bonus tile comes before the
        rule, and from 2 on the ties are shuffled.
        """

        def branch(partial: PartialPath) -> Iterator[PartialPath]:
            """The extensions of a path, most promising first; none if it can be pruned."""
            if (target := pruner.next_target(partial, self.best_points)) is None:
                return iter(())

            def rank(longer: PartialPath) -> tuple[int, int, int]:
                """A sort key: the distance to the target, the number of ways on, and a tie-break."""
                distance = 0 if target == NO_TILE or restart % 2 else pruner.distance(target, longer.last)
                ways = (longer.adjacent & longer.unused & pruner.usable[partial.letters]).bit_count()
                return distance, ways, hash((restart, longer.last)) if restart > 1 else 0

            return iter(sorted(self._extensions(partial), key=rank))

        return branch
