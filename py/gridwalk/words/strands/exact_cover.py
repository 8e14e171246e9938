"""Least-cost exact cover by beam search: takes placements of words, and lists sets that use each tile once.

A state is the bitboard of tiles covered so far. The next placement always takes the first uncovered tile, so
each cover is met once, and states with the same first uncovered tile compete for the beam. To compare them
fairly, each tile has a price (a Lagrange multiplier), and a placement counts for its reduced cost: its cost
less the prices of its tiles. That changes the total of every cover alike, but favours the state that has
dealt with the awkward tiles.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import exp, inf, log
from operator import itemgetter

from gridwalk.progress import report
from gridwalk.words.search.bitboard import Bitboards, bit_indices
from gridwalk.words.strands.placements import Placement

BEAM_WIDTH = 800  # states that are kept for each first uncovered tile
BEAM_MARGIN = 2.0  # where the beam is full, how much more than its last state a new one may cost
INITIAL_PRICE = 0.6  # every tile's price before `_tile_prices` fits it
PRICING_ROUNDS = 4  # passes that `_tile_prices` makes over the tiles
TEMPERATURE = 0.7  # the difference in cost that makes a placement e times less likely, in pricing
MAX_LISTING_STEPS = 40_000  # steps of the search that lists the covers

PricedPlacement = tuple[float, int, Placement]  # reduced cost, bitboard of tiles, and placement


class ExactCovers:
    """The ways to cover a board with placed words, so that each tile is used exactly once.

    `locked` has a list of possible placements for each word that must be used, and a cover takes one from
    each list. Any of `placements` may fill the rest. Making the object runs a beam search, which may miss
    some covers. Iterating over it gives those that were found, cheapest first.
    """

    def __init__(self, boards: Bitboards, placements: list[Placement], locked: list[list[Placement]]) -> None:
        self._adjacent, self._size = boards.adjacent, boards.all_tiles.bit_length()
        self._full = (1 << self._size) - 1
        self._covered_alone = sum({each.tiles for each in placements if each.tiles.bit_count() == 1})
        self._holes = self._full ^ boards.all_tiles
        self._best = {self._holes: 0.0}  # the least cost of each state
        self._last_placements: dict[int, list[PricedPlacement]] = defaultdict(list)  # that lead to each state
        prices = _tile_prices([*placements, *(each for options in locked for each in options)], self._size)
        states = [self._holes]
        for options in locked:
            states = self._select_beam(
                self._extend(states, _with_reduced_costs(options, prices)), may_be_isolated=self._full
            )
        self._beam_search(states, _with_reduced_costs(placements, prices))

    def __iter__(self) -> Iterator[list[Placement]]:
        """The covers that the beam search found, each a list of placements, cheapest first.

        They are traced by A* back from the full board, which stops after MAX_LISTING_STEPS steps.
        """
        order = count()  # settles ties
        heap: list[tuple[float, int, float, int, list[Placement]]] = [(0, 0, 0, self._full, [])]
        for _ in range(MAX_LISTING_STEPS):
            if not heap:
                return
            _, _, spent, state, taken = heappop(heap)
            if state == self._holes:
                yield taken
            for cost, tiles, placement in self._last_placements.get(state, ()):
                total = spent + cost + self._best[state ^ tiles]
                heappush(heap, (total, next(order), spent + cost, state ^ tiles, [placement, *taken]))

    def _beam_search(self, states: list[int], placements: list[PricedPlacement]) -> None:
        """Add placements to some partial covers until the board is full, and record the ways for `__iter__`.

        Each of `states` is a bitboard of covered tiles. The tiles are taken in order. Of the states whose
        first uncovered tile is the one in hand, the cheapest are extended by each placement that starts
        there. `placements` must be sorted, cheapest first.
        """
        starting: list[list[PricedPlacement]] = [[] for _ in range(self._size)]
        for priced in placements:
            starting[(priced[1] & -priced[1]).bit_length() - 1].append(priced)
        waiting: list[list[int]] = [[] for _ in range(self._size + 1)]
        for at in range(self._size):
            report("Covering the board", at / self._size)
            for state in states:
                waiting[(~state & state + 1).bit_length() - 1].append(state)
            states = self._extend(self._select_beam(waiting[at], self._covered_alone), starting[at])

    def _extend(self, states: list[int], placements: list[PricedPlacement]) -> list[int]:
        """Add each placement to each state that it does not overlap, and give the states not met before.

        A state is a bitboard of covered tiles. Each resulting state's least cost is stored in `_best`, and
        the placements that lead to it in `_last_placements`. Both lists must be sorted, cheapest first. If
        `states` fills the beam, results that cost over BEAM_MARGIN more than its last are passed over.
        """
        best, last_placements, fresh = self._best, self._last_placements, []
        limit = best[states[-1]] + BEAM_MARGIN if len(states) == BEAM_WIDTH else inf
        costs = [cost for cost, _, _ in placements]
        for state in states:
            spent = best[state]
            for priced in [
                priced for priced in placements[: bisect(costs, limit - spent)] if not priced[1] & state
            ]:
                after, cost = state | priced[1], spent + priced[0]
                last_placements[after].append(priced)
                if after not in best:
                    best[after] = cost
                    fresh.append(after)
                elif cost < best[after]:
                    best[after] = cost
        return fresh

    def _select_beam(self, states: list[int], may_be_isolated: int) -> list[int]:
        """Up to BEAM_WIDTH of the cheapest `states` (bitboards of covered tiles), cheapest first.

        A state is dropped if it leaves an uncovered tile with no uncovered neighbour, unless that tile is in
        the bitboard `may_be_isolated`.
        """
        kept: list[int] = []
        for state in sorted(states, key=self._best.__getitem__):
            free = self._full ^ state
            if not free & ~(may_be_isolated | self._adjacent(free)):
                kept.append(state)
                if len(kept) == BEAM_WIDTH:
                    break
        return kept


def _tile_prices(placements: list[Placement], size: int) -> list[float]:
    """A price for each tile, by bit index below `size`, which is higher where cheap words are scarce.

    A placement's likelihood is taken as exp((its tiles' prices - its cost) / TEMPERATURE). Iterative
    proportional fitting sets the prices so that the likelihoods on each tile add up to about 1.
    """
    likelihoods = [
        exp((INITIAL_PRICE * placement.tiles.bit_count() - placement.cost) / TEMPERATURE)
        for placement in placements
    ]
    on_tile: list[list[int]] = [[] for _ in range(size)]
    for index, placement in enumerate(placements):
        for at in bit_indices(placement.tiles):
            on_tile[at].append(index)
    prices = [INITIAL_PRICE] * size
    for _ in range(PRICING_ROUNDS):
        for at, indices in enumerate(on_tile):
            if total := sum(map(likelihoods.__getitem__, indices)):
                prices[at] -= TEMPERATURE * log(total)
                for index in indices:
                    likelihoods[index] /= total
    return prices


def _with_reduced_costs(placements: list[Placement], prices: list[float]) -> list[PricedPlacement]:
    """Each placement as (reduced cost, bitboard of its tiles, placement), cheapest first.

    The reduced cost is its own cost less the `prices` of its tiles, which go by bit index.
    """
    priced = [
        (placement.cost - sum(prices[at] for at in bit_indices(placement.tiles)), placement.tiles, placement)
        for placement in placements
    ]
    return sorted(priced, key=itemgetter(0))
