"""The cheapest ways to cover a board with pieces, by a beam search.

A state is the set of tiles covered so far, and the next piece always takes the first free tile, so that each
tiling is met once. States with the same first free tile compete for the beam. To compare them fairly, each
tile has a price, and a piece counts for its cost less the prices of its tiles: that changes the total of
every tiling alike, but favours the state that has dealt with the awkward tiles.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import exp, inf, log
from operator import itemgetter

from gridwalk.progress import report
from gridwalk.words.search.field import Field, numbers
from gridwalk.words.strands.pieces import Piece

BEAM = 800  # states for each first free tile
MARGIN = 2.0  # where the beam is full, how much dearer than its last state a new one may be
FIRST_PRICE = 0.6  # of every tile
PRICING_ROUNDS = 4
SOFTNESS = 0.7  # the difference in cost that makes a piece e times less likely, in pricing
MOST_STEPS = 40_000  # of listing tilings

Priced = tuple[float, int, Piece]  # what it counts for, and its tiles


class Tilings:
    """The tilings that hold one piece of each of the `locked` lists, and otherwise any `pieces`."""

    def __init__(self, field: Field, pieces: list[Piece], locked: list[list[Piece]]) -> None:
        self._near, self._size = field.near, field.every.bit_length()
        self._every = (1 << self._size) - 1
        self._single = sum({piece.tiles for piece in pieces if piece.tiles.bit_count() == 1})
        self._holes = self._every ^ field.every
        self._best = {self._holes: 0.0}  # the least cost of each state
        self._ways: dict[int, list[Priced]] = defaultdict(list)  # the last pieces that lead to each
        prices = _prices([*pieces, *(piece for options in locked for piece in options)], self._size)
        states = [self._holes]
        for options in locked:
            states = self._kept(self._extend(states, _priced(options, prices)), alone=self._every)
        self._search(states, _priced(pieces, prices))

    def __iter__(self) -> Iterator[list[Piece]]:
        """The tilings, cheapest first. Going back from the full board, the cost of the rest is known."""
        order = count()  # settles ties
        heap: list[tuple[float, int, float, int, list[Piece]]] = [(0, 0, 0, self._every, [])]
        for _ in range(MOST_STEPS):
            if not heap:
                return
            _, _, spent, state, taken = heappop(heap)
            if state == self._holes:
                yield taken
            for cost, tiles, piece in self._ways.get(state, ()):
                total = spent + cost + self._best[state ^ tiles]
                heappush(heap, (total, next(order), spent + cost, state ^ tiles, [piece, *taken]))

    def _search(self, states: list[int], pieces: list[Priced]) -> None:
        """Go on from some states, a first free tile at a time."""
        starting: list[list[Priced]] = [[] for _ in range(self._size)]
        for priced in pieces:
            starting[(priced[1] & -priced[1]).bit_length() - 1].append(priced)
        waiting: list[list[int]] = [[] for _ in range(self._size + 1)]
        for at in range(self._size):
            report("Covering the board", at / self._size)
            for state in states:
                waiting[(~state & state + 1).bit_length() - 1].append(state)
            states = self._extend(self._kept(waiting[at], self._single), starting[at])

    def _extend(self, states: list[int], pieces: list[Priced]) -> list[int]:
        """The new states that a piece makes of any of these. Both come cheapest first."""
        best, ways, fresh = self._best, self._ways, []
        limit = best[states[-1]] + MARGIN if len(states) == BEAM else inf
        costs = [cost for cost, _, _ in pieces]
        for state in states:
            spent = best[state]
            for priced in [
                priced for priced in pieces[: bisect(costs, limit - spent)] if not priced[1] & state
            ]:
                after, cost = state | priced[1], spent + priced[0]
                ways[after].append(priced)
                if after not in best:
                    best[after] = cost
                    fresh.append(after)
                elif cost < best[after]:
                    best[after] = cost
        return fresh

    def _kept(self, states: list[int], alone: int) -> list[int]:
        """The cheapest BEAM states that cut off no free tile, but for those that can be a piece `alone`."""
        kept: list[int] = []
        for state in sorted(states, key=self._best.__getitem__):
            free = self._every ^ state
            if not free & ~(alone | self._near(free)):
                kept.append(state)
                if len(kept) == BEAM:
                    break
        return kept


def _prices(pieces: list[Piece], size: int) -> list[float]:
    """Prices at which the likelihoods of the pieces on each tile add up to about 1."""
    likelihoods = [exp((FIRST_PRICE * piece.tiles.bit_count() - piece.cost) / SOFTNESS) for piece in pieces]
    on_tile: list[list[int]] = [[] for _ in range(size)]
    for index, piece in enumerate(pieces):
        for at in numbers(piece.tiles):
            on_tile[at].append(index)
    prices = [FIRST_PRICE] * size
    for _ in range(PRICING_ROUNDS):
        for at, indices in enumerate(on_tile):
            if total := sum(map(likelihoods.__getitem__, indices)):
                prices[at] -= SOFTNESS * log(total)
                for index in indices:
                    likelihoods[index] /= total
    return prices


def _priced(pieces: list[Piece], prices: list[float]) -> list[Priced]:
    """Some pieces with what they count for, cheapest first."""
    priced = [
        (piece.cost - sum(prices[at] for at in numbers(piece.tiles)), piece.tiles, piece) for piece in pieces
    ]
    return sorted(priced, key=itemgetter(0))
