"""From a tiling to the covers that it can be: which pieces join as the spangram, and along which paths."""

from collections.abc import Collection, Iterator
from functools import cache, partial
from math import inf
from typing import NamedTuple

from gridwalk.words.board import Board, Cell
from gridwalk.words.moves import steps
from gridwalk.words.strands import costs
from gridwalk.words.strands.pieces import Path, Piece, corner
from gridwalk.words.wordlist import WordList


class Chain(NamedTuple):
    """Pieces laid end to end."""

    pieces: tuple[Piece, ...] = ()
    tiles: int = 0
    path: Path = Path((), 0)


class Reading(NamedTuple):
    """A tiling with its spangram chosen, which is empty if it has none."""

    cost: float
    spangram: Chain
    others: list[tuple[Piece, Path]]


class Judge:
    """Knows the rules that concern a whole cover, and what the player has said of it."""

    def __init__(
        self, board: Board, words: WordList, moves: int, count: int | None, struck: Collection[str]
    ) -> None:
        self._stride, self._steps = board.cols + 1, set(steps(moves))
        self._count, self._struck = count, struck
        self._verb_cost = cache(partial(costs.verb_cost, words=words))
        self._last = board.rows - 1, board.cols - 1
        top, left = (1 << board.cols) - 1, sum(1 << row * self._stride for row in range(board.rows))
        self._sides = [(top, top << (board.rows - 1) * self._stride), (left, left << board.cols - 1)]

    def readings(self, tiling: list[Piece], limit: float = inf) -> Iterator[Reading]:
        """The ways to read a tiling, but for some that cost a limit or more."""
        words = [piece for piece in tiling if piece.key]
        unused = costs.UNUSED_TILE * (len(tiling) - len(words))
        bound = [piece for piece in words if piece.alone == inf]
        if len(bound) > costs.MOST_PARTS or unused + self._least(words, len(bound)) >= limit:
            return
        needed = sum(piece.tiles for piece in bound)
        for chain in [*self._spangrams(words), Chain()]:
            if chain.tiles & needed == needed:
                others = [piece for piece in words if not piece.tiles & chain.tiles]
                cost = unused + self._cost(chain, others, whole=not unused)
                if cost < limit and (paths := _apart(others, chain.path.corners)) is not None:
                    cost += sum(self._verb_cost(piece.key) for piece in words)
                    yield Reading(cost, chain, list(zip(others, paths, strict=True)))

    def _least(self, words: list[Piece], bound: int) -> float:
        """A cost that no reading of some words is below, if so many must be in the spangram."""
        own = [piece.part if piece.alone == inf else piece.alone for piece in words]
        gains = sorted(piece.part - cost for piece, cost in zip(words, own, strict=True))
        return sum(own) + min(
            (sum(gains[:parts]) if parts > 1 else 0) + cost + self._miscount(len(words) - parts + 1, False)
            for parts, cost in costs.PHRASE.items()
            if parts >= bound
        )

    def _miscount(self, words: int, whole: bool) -> float:
        """The cost of having so many words. A cover that is not whole may well have fewer."""
        over = words - (self._count or words)
        return costs.MISCOUNT * (abs(over) if whole else max(over, 0))

    def _cost(self, chain: Chain, others: list[Piece], whole: bool) -> float:
        """The cost of a spangram and the other words."""
        parts, keys = [piece.key for piece in chain.pieces], [piece.key for piece in others]
        if "".join(parts) in self._struck or len({*keys, "".join(parts)}) <= len(keys):
            return inf
        cost = sum(piece.alone for piece in others) + costs.mixed_cost(keys)
        cost += self._miscount(len(keys) + bool(parts), whole)
        if not parts:
            return cost + costs.NO_SPANGRAM * whole
        own = sum(piece.part for piece in chain.pieces) if len(parts) > 1 else chain.pieces[0].alone
        inner_start, inner_end = self._is_inner(chain.path.cells[0]), self._is_inner(chain.path.cells[-1])
        return (
            cost
            + own
            + costs.phrase_cost(parts)
            + costs.INNER_START * inner_start
            + costs.INNER_END * inner_end
        )

    def _is_inner(self, cell: Cell) -> bool:
        return 0 < cell[0] < self._last[0] and 0 < cell[1] < self._last[1]

    def _spangrams(self, words: list[Piece]) -> Iterator[Chain]:
        """The chains of up to MOST_PARTS words that touch two opposite sides."""
        chains = [Chain((piece,), piece.tiles, path) for piece in words for path in piece.paths]
        parts = [(piece, path) for piece in words if piece.part < inf for path in piece.paths]
        for chain in chains:  # which grows
            if any(chain.tiles & one and chain.tiles & other for one, other in self._sides):
                yield chain
            if len(chain.pieces) < costs.MOST_PARTS and chain.pieces[0].part < inf:
                chains += self._longer(chain, parts)

    def _longer(self, chain: Chain, parts: list[tuple[Piece, Path]]) -> Iterator[Chain]:
        """The chain with each part that can follow it."""
        cells, corners = chain.path
        end: Cell = cells[-1]
        for piece, path in parts:
            start = path.cells[0]
            if (start[0] - end[0], start[1] - end[1]) in self._steps and not piece.tiles & chain.tiles:
                join = corner(end, start, self._stride)
                if not (corners & path.corners or join & (corners | path.corners)):
                    longer = Path(cells + path.cells, corners | join | path.corners)
                    yield Chain((*chain.pieces, piece), chain.tiles | piece.tiles, longer)


def _apart(pieces: list[Piece], corners: int) -> list[Path] | None:
    """A path for each piece, so that none crosses another or passes one of some corners; or None."""
    if not pieces:
        return []
    for path in pieces[0].paths:
        if not path.corners & corners and (rest := _apart(pieces[1:], corners | path.corners)) is not None:
            return [path, *rest]
    return None
