"""Upper bounds and feasibility tests, with which branch_and_bound.py prunes the paths of one word.

`suffix_upper_bounds` bounds the points by dynamic programming, as if tiles could be reused. `PathPruner`
asks whether the unused tiles can still hold the rest of the word, and which bonus tiles lie within reach.
Every test errs towards keeping a path, so the best one is never lost.
"""

from bisect import bisect
from functools import reduce
from itertools import accumulate
from operator import mul, or_
from typing import NamedTuple

from gridwalk.words.model.answer import LinkedPath
from gridwalk.words.search.bitboard import Bitboards, Layer, bit_indices

ScoreGroups = list[tuple[int, int, int]]  # points, a word multiplier, and the bitboard of tiles with both
ScoredLayer = list[tuple[int, ScoreGroups]]  # a `Layer` whose tiles are grouped by what they score
BonusDistances = list[tuple[int, int]]  # the steps to a bonus tile, and its bit's index

MAX_SCORE_GROUPS = 4_000  # different scores that `suffix_upper_bounds` may list for one word
MAX_ORDERED_BONUSES = 30  # bonus tiles, or steps, whose orders are tried; this bounds the recursion
NO_TILE = -1
UNREACHABLE = 1 << 20  # the distance, in steps, to a tile that cannot be reached


def suffix_upper_bounds(boards: Bitboards, layers: list[ScoredLayer]) -> list[ScoreGroups] | None:
    """For each position in a word, the most that the rest of it can earn from each tile.

    `layers` has the tiles that fit each position, grouped by score. Each position gets a list of (points,
    word multiplier, bitboard of the tiles from which those can be earned). Tiles may be reused, so these are
    upper bounds, but exact for a word that repeats no letter. The result is None if there are over
    MAX_SCORE_GROUPS scores to list.
    """
    bounds: list[ScoreGroups] = [[] for _ in layers]
    from_adjacent: list[ScoreGroups] = [*bounds, [(0, 1, boards.all_tiles)]]  # the same, a step before
    room = MAX_SCORE_GROUPS
    for at in reversed(range(len(layers))):
        by_score: dict[tuple[int, int], int] = {}
        for width, groups in layers[at]:
            for points, multiplier, tiles in groups:
                for later_points, later_multiplier, cells in from_adjacent[at + width]:
                    if both := tiles & cells:
                        score = points + later_points, multiplier * later_multiplier
                        by_score[score] = by_score.get(score, 0) | both
        bounds[at] = _pareto_front(by_score)
        from_adjacent[at] = [(points, factor, boards.adjacent(tiles)) for points, factor, tiles in bounds[at]]
        if (room := room - len(by_score)) < 0:
            return None
    return bounds


def _pareto_front(by_score: dict[tuple[int, int], int]) -> ScoreGroups:
    """Keep for each tile only the scores that no other of its scores beats in both points and multiplier.

    `by_score` maps (points, multiplier) to the bitboard of tiles that can earn them. The result lists
    (points, multiplier, bitboard), most points first, without those that have no tile left.
    """
    kept: ScoreGroups = []
    seen: dict[int, int] = {}  # by multiplier: tiles with as many points as the score in hand, or more
    for (points, multiplier), tiles in sorted(by_score.items(), reverse=True):
        for other, dominated in seen.items():
            if other >= multiplier:
                tiles &= ~dominated
        if tiles:
            kept.append((points, multiplier, tiles))
            seen[multiplier] = seen.get(multiplier, 0) | tiles
    return kept


class PartialPath(NamedTuple):
    """A path that spells the start of a key: a node of the search tree."""

    last: int  # the bit index of its last tile, or NO_TILE
    letters: int  # how many it has spelled
    adjacent: int  # the cells that it can step to
    unused: int  # the tiles that it has not stepped on
    points: int = 0
    multiplier: int = 1
    path: LinkedPath = None


class TileBonus(NamedTuple):
    """The most that a tile gives beyond the plain value of its letters."""

    multiplier: int  # of the whole word
    extra_points: int


class PathPruner:
    """Tests whether partial paths of one word can still be completed, and beat the best score so far.

    `key` is the word, and `layers` is `boards.layers(key)`. `values` has each of its letters' points, and
    `bonuses` has the bonus tiles by bit index. `work` counts the effort that the tests have taken; past
    `max_work` they get cheaper and weaker.
    """

    def __init__(
        self,
        boards: Bitboards,
        key: str,
        layers: list[Layer],
        values: dict[str, int],
        bonuses: dict[int, TileBonus],
        max_work: int,
    ) -> None:
        self.boards, self.key, self.values, self.bonuses = boards, key, values, bonuses
        self.bonus_tiles = sum(1 << bit for bit in bonuses)
        self.multiplier_tiles = sum(1 << bit for bit in bonuses if bonuses[bit].multiplier > 1)
        # For each position in the key, the tiles that fit there.
        self.fitting = [reduce(or_, [tiles for _, tiles in layer], 0) for layer in layers]
        # For each position in the key, the tiles that fit there or at any later one.
        self.usable = [*accumulate(reversed(self.fitting), or_)][::-1]
        self.work, self.max_work = 0, max_work
        self._frontiers: dict[int, list[int]] = {}
        self._distances: dict[tuple[int, int], int] = {}
        self._gaps: dict[int, dict[int, int]] = {}  # by bitboard and tile: the steps to its nearest other
        self._failed: dict[tuple[int, tuple[int, ...], int, int], int] = {}  # by state: the steps left then

    def next_target(self, partial: PartialPath, best: int) -> int | None:
        """Decide whether a partial path is worth extending and, if so, which bonus tile it should head for.

        It gives None if the path cannot be completed for more than `best` points, and so can be pruned.
        Otherwise it gives a bonus tile's bit index, or NO_TILE if no bonus is in reach. It adds to `work`.
        """
        self.work += 10
        rest = self.key[partial.letters :]
        first = partial.adjacent & self.fitting[partial.letters]
        frontiers = self.boards.bfs_frontiers(first, partial.unused & self.usable[partial.letters], len(rest))
        region = sum(frontiers)
        plain = self._points_without_bonuses(rest, region)
        if plain is None or not (region & self.boards.multi_letter or self._can_hold(partial, rest, region)):
            return None
        in_reach = [
            (steps, bit)
            for steps, frontier in enumerate(frontiers, 1)
            for bit in bit_indices(frontier & self.bonus_tiles)
        ]
        self.work += len(in_reach)
        return self._first_of_winning_tour(
            in_reach, len(rest), partial.points + plain, partial.multiplier, best
        )

    def distance(self, bonus: int, tile: int) -> int:
        """The fewest steps between a bonus tile and another tile, both given as bit indices."""
        if (bonus, tile) not in self._distances:
            self._distances[bonus, tile] = self._distance_to_any(bonus, 1 << tile)
        return self._distances[bonus, tile]

    def _distance_to_any(self, bonus: int, tiles: int) -> int:
        """The fewest steps from a bonus tile's bit index to any tile of a bitboard, or UNREACHABLE."""
        if bonus not in self._frontiers:
            self._frontiers[bonus] = self.boards.bfs_frontiers(1 << bonus, self.usable[0], len(self.key))
        return next((steps for steps, each in enumerate(self._frontiers[bonus]) if each & tiles), UNREACHABLE)

    def _points_without_bonuses(self, rest: str, region: int) -> int | None:
        """The most that the letters `rest` are worth on the tiles of the bitboard `region`, ignoring bonuses.

        Wildcards stand in for letters that the region lacks, for no points. It is None if even they are too
        few to supply every letter.
        """
        points, wildcards = 0, (region & self.boards.wild).bit_count()
        for letter, value in self.values.items():
            wanted = rest.count(letter)
            given = min(wanted, self.boards.count_letter(letter, region))
            points += given * value
            wildcards -= wanted - given
        return points if wildcards >= 0 else None

    def _can_hold(self, partial: PartialPath, rest: str, region: int) -> bool:
        """Whether the one-letter tiles of the bitboard `region` may have room to finish a partial path.

        `rest` is the letters still to be spelled. False is certain, and True is not. The tests are that a
        dead end can only be a path's first or last tile, and that with four moves a path's chessboard colours
        alternate.
        """
        boards = self.boards
        if not (region & self.fitting[-1] and self._can_hold_leading_run(partial, rest)):
            return False
        if partial.last == NO_TILE:
            through = region & boards.with_two_neighbours(region)
            return through.bit_count() + min(2, (region ^ through).bit_count()) >= len(rest)
        through = region & boards.with_two_neighbours(region | 1 << partial.last)
        if self._points_without_bonuses(rest[:-1], through) is None or through.bit_count() < len(rest) - 1:
            return False
        if boards.moves == 4:
            dark = boards.dark_squares
            same = region & (dark if dark >> partial.last & 1 else ~dark)
            return same.bit_count() >= len(rest) // 2 and (region ^ same).bit_count() >= -(-len(rest) // 2)
        return region.bit_count() >= len(rest)

    def _can_hold_leading_run(self, partial: PartialPath, rest: str) -> bool:
        """Whether a partial path may have room for the repeated letter that starts `rest`, as in "aaab".

        `rest` is the letters still to be spelled. Enough unused tiles of that letter must be in reach, and
        one of them must fit the last repeat. It is True without a test if the letter is not repeated, or if
        `rest` has no other.
        """
        run = len(rest) - len(rest.lstrip(rest[0]))
        if run in (1, len(rest)):
            return True
        same_letter = partial.unused & (self.boards.by_letter.get(rest[0], 0) | self.boards.wild)
        reached = sum(self.boards.bfs_frontiers(partial.adjacent, same_letter, run))
        return reached.bit_count() >= run and bool(reached & self.fitting[partial.letters + run - 1])

    def _first_of_winning_tour(
        self, in_reach: BonusDistances, steps: int, points: int, multiplier: int, best: int
    ) -> int | None:
        """The bit index of the first tile on a tour of bonus tiles that may lift a score above `best`.

        The score without those bonuses is `points` times `multiplier`. `in_reach` has each bonus tile's
        distance and bit index, and the tour may take `steps` steps. This is an orienteering problem, solved
        by trying orders of the tiles; if they are too many, a promising tile is given untested.

        It is None if no tour can be enough. If the score is enough already, it is the nearest bonus tile, or
        NO_TILE if there is none.
        """
        if points * multiplier > best:
            return min(in_reach)[1] if in_reach else NO_TILE
        if not in_reach or self._bonus_upper_bound(in_reach, steps, points) * multiplier <= best:
            return None
        if min(len(in_reach), steps) > MAX_ORDERED_BONUSES or self.work > self.max_work:
            return max(in_reach, key=lambda each: (self.bonuses[each[1]].multiplier - each[0], -each[0]))[1]
        for distance, bit in sorted(in_reach):
            self.work += 1 + len(in_reach) // 3
            left, bonus = steps - distance, self.bonuses[bit]
            onward = [(way, to) for _, to in in_reach if 0 < (way := self.distance(bit, to)) <= left]
            score = points + bonus.extra_points, multiplier * bonus.multiplier
            state = bit, tuple(sorted([to for _, to in onward])), *score
            if self._failed.get(state, -1) < left:  # `best` only rises, so a failure stands
                if self._first_of_winning_tour(onward, left, *score, best) is not None:
                    return bit
                self._failed[state] = left
        return None

    def _bonus_upper_bound(self, in_reach: BonusDistances, steps: int, points: int) -> int:
        """An upper bound on what `points` can become, with the extra points and multipliers of bonus tiles.

        `in_reach` has each bonus tile's distance and bit index, and the path has `steps` steps left.
        """
        spare = steps - min(in_reach)[0]
        bits = [bit for _, bit in in_reach]
        multiplying = [bit for bit in bits if self.bonuses[bit].multiplier > 1]
        room = self._max_visited(bits, self.bonus_tiles, spare)
        extras = sorted([self.bonuses[bit].extra_points for bit in bits], reverse=True)
        factors = sorted([self.bonuses[bit].multiplier for bit in multiplying], reverse=True)
        del factors[min(room, self._max_visited(multiplying, self.multiplier_tiles, spare)) :]
        apart = not any(self.bonuses[bit].extra_points for bit in multiplying)  # else one step may take both
        most = 0
        for taken, multiplier in enumerate(accumulate(factors, mul, initial=1)):
            most = max(most, (points + sum(extras[: room - taken * apart])) * multiplier)
        return most

    def _max_visited(self, bits: list[int], among: int, steps: int) -> int:
        """An upper bound on how many of the tiles with the bit indices `bits` one path can visit.

        The path starts on any one of them, and has `steps` steps. Each further tile costs at least the
        distance to its nearest other tile in the bitboard `among`, which includes them all.
        """
        gaps = self._gaps.setdefault(among, {})
        for bit in bits:
            if bit not in gaps:
                gaps[bit] = self._distance_to_any(bit, among ^ 1 << bit)
        return 1 + bisect([*accumulate(sorted([gaps[bit] for bit in bits]))], steps)
