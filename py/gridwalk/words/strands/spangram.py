"""Takes an exact cover of a Strands board, and scores each choice of its spangram.

A spangram is one word, or a phrase of words laid end to end, that touches two opposite sides. Paths for the
other words are then chosen by backtracking, so that none cross.
"""

from collections.abc import Collection, Iterator
from functools import cache, partial
from math import inf
from typing import NamedTuple

from gridwalk.words.model.board import Board, Cell, neighbour_steps
from gridwalk.words.strands import costs
from gridwalk.words.strands.placements import Placement, StrandPath, corner_bit
from gridwalk.words.wordlists.wordlist import WordList


class PlacementChain(NamedTuple):
    """Placements laid end to end as a possible spangram, with all their tiles and their joined path."""

    placements: tuple[Placement, ...] = ()
    tiles: int = 0
    path: StrandPath = StrandPath((), 0)


class ScoredCover(NamedTuple):
    """A cover with its total cost, its spangram (empty if it has none), and a path for each other word."""

    cost: float
    spangram: PlacementChain
    others: list[tuple[Placement, StrandPath]]


class CoverScorer:
    """Works out the full cost of a way to cover a Strands board, for each choice of its spangram.

    `count` is the number of words that the game shows, or None. `struck` has the keys of the words that the
    player has ruled out, and `moves` is the number of a tile's neighbours, 4 or 8.
    """

    def __init__(
        self, board: Board, words: WordList, moves: int, count: int | None, struck: Collection[str]
    ) -> None:
        self._stride, self._steps = board.cols + 1, set(neighbour_steps(moves))
        self._count, self._struck = count, struck
        self._verb_cost = cache(partial(costs.verb_cost, words=words))
        self._last_cell = board.rows - 1, board.cols - 1
        top, left = (1 << board.cols) - 1, sum(1 << row * self._stride for row in range(board.rows))
        self._opposite_sides = [(top, top << (board.rows - 1) * self._stride), (left, left << board.cols - 1)]

    def score(self, cover: list[Placement], limit: float = inf) -> Iterator[ScoredCover]:
        """Score a set of placed words with each spangram that it can have, and with none.

        A choice is left out if it breaks a rule, as when paths must cross. Choices that are certain to cost
        `limit` or more may be left out too.
        """
        words = [word for word in cover if word.key]
        unused = costs.UNUSED_TILE_COST * (len(cover) - len(words))
        phrase_only = [word for word in words if word.whole_cost == inf]
        if (
            len(phrase_only) > costs.MAX_PHRASE_WORDS
            or unused + self._lower_bound(words, len(phrase_only)) >= limit
        ):
            return
        needed = sum(word.tiles for word in phrase_only)
        for chain in [*self._spangram_chains(words), PlacementChain()]:
            if chain.tiles & needed == needed:
                others = [word for word in words if not word.tiles & chain.tiles]
                cost = unused + self._cover_cost(chain, others, is_complete=not unused)
                if cost < limit and (paths := _non_crossing_paths(others, chain.path.corners)) is not None:
                    cost += sum(self._verb_cost(word.key) for word in words)
                    yield ScoredCover(cost, chain, list(zip(others, paths, strict=True)))

    def _lower_bound(self, words: list[Placement], min_parts: int) -> float:
        """A lower bound on the cost of a cover by these placed words, whichever of them make the spangram.

        The spangram is taken to have at least `min_parts` words, which is how many of these cannot stand
        alone as theme words. The cost of unused tiles is not included.
        """
        own = [word.part_cost if word.whole_cost == inf else word.whole_cost for word in words]
        gains = sorted(word.part_cost - cost for word, cost in zip(words, own, strict=True))
        return sum(own) + min(
            (sum(gains[:parts]) if parts > 1 else 0)
            + cost
            + self._miscount_cost(len(words) - parts + 1, False)
            for parts, cost in costs.PHRASE_COSTS.items()
            if parts >= min_parts
        )

    def _miscount_cost(self, word_count: int, is_complete: bool) -> float:
        """The cost of having `word_count` words where the game shows another number; 0 if that is unknown.

        It is MISCOUNT_COST for each word too many. Each word too few costs as much only if the cover
        `is_complete`, which means that it uses every tile.
        """
        over = word_count - (self._count or word_count)
        return costs.MISCOUNT_COST * (abs(over) if is_complete else max(over, 0))

    def _cover_cost(self, chain: PlacementChain, others: list[Placement], is_complete: bool) -> float:
        """The cost of a cover with the spangram `chain`, which may be empty, and the theme words `others`.

        `is_complete` says that it uses every tile; only then does a lack of words or of a spangram cost more.
        It is infinite if the player has ruled out the spangram, a word comes twice, or a theme word cannot
        stand alone. The caller adds the costs of unused tiles and of verbs.
        """
        parts, keys = [word.key for word in chain.placements], [word.key for word in others]
        if "".join(parts) in self._struck or len({*keys, "".join(parts)}) <= len(keys):
            return inf
        cost = sum(word.whole_cost for word in others) + costs.mixed_plural_cost(keys)
        cost += self._miscount_cost(len(keys) + bool(parts), is_complete)
        if not parts:
            return cost + costs.NO_SPANGRAM_COST * is_complete
        first = chain.placements[0]
        own = sum(word.part_cost for word in chain.placements) if len(parts) > 1 else first.whole_cost
        inner_start, inner_end = self._is_inner(chain.path.cells[0]), self._is_inner(chain.path.cells[-1])
        return (
            cost
            + own
            + costs.phrase_cost(parts)
            + costs.INNER_START_COST * inner_start
            + costs.INNER_END_COST * inner_end
        )

    def _is_inner(self, cell: Cell) -> bool:
        """Whether a cell lies on none of the board's four sides."""
        return 0 < cell[0] < self._last_cell[0] and 0 < cell[1] < self._last_cell[1]

    def _spangram_chains(self, words: list[Placement]) -> Iterator[PlacementChain]:
        """Every possible spangram among some placed words.

        That is one word, or up to MAX_PHRASE_WORDS laid end to end, that touches two opposite sides of the
        board.
        """
        chains = [PlacementChain((word,), word.tiles, path) for word in words for path in word.paths]
        parts = [(word, path) for word in words if word.part_cost < inf for path in word.paths]
        for chain in chains:  # which grows as it is read
            if any(chain.tiles & one and chain.tiles & other for one, other in self._opposite_sides):
                yield chain
            if len(chain.placements) < costs.MAX_PHRASE_WORDS and chain.placements[0].part_cost < inf:
                chains += self._extend_chain(chain, parts)

    def _extend_chain(
        self, chain: PlacementChain, parts: list[tuple[Placement, StrandPath]]
    ) -> Iterator[PlacementChain]:
        """Each way to make a possible spangram one word longer.

        `parts` are the placed words to try, each with one of its paths. One fits if it starts next to the
        chain's last cell, and neither overlaps nor crosses the chain.
        """
        cells, corners = chain.path
        end: Cell = cells[-1]
        for word, path in parts:
            start = path.cells[0]
            if (start[0] - end[0], start[1] - end[1]) in self._steps and not word.tiles & chain.tiles:
                join = corner_bit(end, start, self._stride)
                if not (corners & path.corners or join & (corners | path.corners)):
                    longer = StrandPath(cells + path.cells, corners | join | path.corners)
                    yield PlacementChain((*chain.placements, word), chain.tiles | word.tiles, longer)


def _non_crossing_paths(placements: list[Placement], corners: int) -> list[StrandPath] | None:
    """Choose one path for each placed word so that no two cross diagonally; None if that is impossible.

    `corners` has a bit for each tile corner that other paths pass already, and these must avoid it too.
    """
    if not placements:
        return []
    for path in placements[0].paths:
        if path.corners & corners:
            continue
        if (rest := _non_crossing_paths(placements[1:], corners | path.corners)) is not None:
            return [path, *rest]
    return None
