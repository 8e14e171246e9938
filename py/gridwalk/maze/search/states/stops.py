"""The things that every tour must gain, and the least costs between them with every door open."""

from itertools import chain
from math import inf

from gridwalk.maze.search.states.errands import OUTSET, Errands, required

Table = list[list[float]]


class Stops:
    """Stops are numbered from 0. A stop may have several places: one for each way of facing, say."""

    def __init__(self, errands: Errands) -> None:
        self.bits = required(errands)
        numbers, all_bits = {bit: stop for stop, bit in enumerate(self.bits)}, sum(self.bits)
        gains = {leg.to: leg.gains & all_bits for leg in chain(*errands.legs.values())}
        self.at = {place: numbers[bit] for place, bit in gains.items() if bit}
        # From each place: to each stop and, last, to a goal
        self.costs = {place: self._costs_from(errands, place) for place in (OUTSET, *gains)}
        table = [[inf] * (len(self.bits) + 1)] * len(self.bits)
        for place, stop in self.at.items():
            table[stop] = list(map(min, table[stop], self.costs[place]))
        columns = zip(*table, strict=True)
        # Between two stops, in whichever direction is cheaper; from the outset; and to a goal
        self.between: Table = [
            list(map(min, row, column)) for row, column in zip(table, columns, strict=False)
        ]
        self.firsts, self.lasts = self.costs[OUTSET][:-1], [row[-1] for row in table]

    @property
    def are_joined(self) -> bool:
        """Whether each leads to a goal and, of any two, one leads to the other."""
        return inf not in chain(self.lasts, *self.between)

    def _costs_from(self, errands: Errands, place: int) -> list[float]:
        costs = [inf] * (len(self.bits) + 1)
        for leg in reversed(errands.legs[place]):
            if leg.to in self.at:
                costs[self.at[leg.to]] = leg.cost
            if leg.is_home:
                costs[-1] = leg.cost
        return costs
