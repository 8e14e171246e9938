"""Mazes with rules, by Gridwalk and by networkx, each from the text to the cost of the cheapest route."""

import gc
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import networkx as nx

from gridwalk import solve_maze

from . import timed

Run = dict[str, float | None]
Follow = Callable[[int], Iterator[tuple[int, float]]]  # from a state to each next one, with its cost
END = -1  # one node that follows every final state


def gridwalk(asked: dict[str, Any]) -> Run:
    """One run of `solve_maze`."""
    text = Path("maze").read_text()
    ms, solution = timed(lambda: solve_maze(text, **asked))
    return {"ms": ms, "cost": solution.cost, "bound": solution.lower_bound}


def networkx(rule: str, amount: int) -> Run:
    """The states that can be reached are put in a graph, as numbers, and searched from both ends."""
    gc.disable()  # collecting among so many live nodes would only slow the peer down
    try:
        field = Field(Path("maze").read_text(), amount)
        ms, cost = timed(lambda: _cheapest(field, getattr(field, rule)))
        return {"ms": ms, "cost": cost}
    finally:
        gc.enable()
        gc.collect()


def _cheapest(field: "Field", follow: Follow) -> float | None:
    graph, states, met = nx.DiGraph(), [field.start], {field.start}

    def edges() -> Iterator[tuple[int, int, float]]:
        for state in states:
            if state % field.size == field.goal and state // field.size & field.wanted == field.wanted:
                yield state, END, 0
            for after, cost in follow(state):
                yield state, after, cost
                if after not in met:
                    met.add(after)
                    states.append(after)

    graph.add_weighted_edges_from(edges())
    return nx.bidirectional_dijkstra(graph, field.start, END)[0] if END in graph else None


class Field:
    """A walled maze of `#` and `.`, with a method for each rule. A state is `cell + size * memory`."""

    def __init__(self, text: str, amount: int) -> None:
        self.text, self.amount, self.width = text + "\n" * text.index("\n"), amount, text.index("\n") + 1
        self.size, self.start, self.goal = len(self.text), text.index("S"), text.index("E")
        self.ways = 1, self.width, -1, -self.width
        self.things = {at: 1 << n for n, at in enumerate(at for at, glyph in enumerate(text) if glyph == "*")}
        self.wanted = sum(self.things.values())
        self.twins = {
            a: b
            for glyph in "123456789"
            if glyph in text
            for pair in [(text.index(glyph), text.rindex(glyph))]
            for a, b in (pair, pair[::-1])
        }

    def portals(self, cell: int) -> Iterator[tuple[int, float]]:
        for way in self.ways:
            if self.text[cell + way] != "#":
                yield self.twins.get(cell + way, cell + way), 1

    def arrows(self, cell: int) -> Iterator[tuple[int, float]]:
        arrow = ">v<^".find(self.text[cell])
        for way in self.ways if arrow < 0 else self.ways[arrow : arrow + 1]:
            if self.text[cell + way] != "#":
                yield cell + way, 1

    def ice(self, cell: int) -> Iterator[tuple[int, float]]:
        for way in self.ways:
            at = cell
            while self.text[at + way] != "#" and (at == cell or at != self.goal):
                at += way
            if at != cell:
                yield at, 1

    def turns(self, state: int) -> Iterator[tuple[int, float]]:
        facing, cell = divmod(state, self.size)
        for move, way in enumerate(self.ways):
            if self.text[cell + way] != "#":
                yield cell + way + self.size * move, 1 + self.amount * (0, 1, 2, 1)[move - facing]

    def breaks(self, state: int) -> Iterator[tuple[int, float]]:
        broken, cell = divmod(state, self.size)
        for way in self.ways:
            if (glyph := self.text[cell + way]) not in "#\n":
                yield state + way, 1
            elif glyph == "#" and broken < self.amount and cell + way >= 0:
                yield state + way + self.size, 1

    def keys(self, state: int) -> Iterator[tuple[int, float]]:
        held, cell = divmod(state, self.size)
        for way in self.ways:
            glyph = self.text[cell + way]
            if glyph.islower():
                yield cell + way + self.size * (held | 1 << ord(glyph) - ord("a")), 1
            elif glyph in ".SE" or (glyph != "#" and held >> ord(glyph) - ord("A") & 1):
                yield state + way, 1

    def collect(self, state: int) -> Iterator[tuple[int, float]]:
        held, cell = divmod(state, self.size)
        for way in self.ways:
            if self.text[cell + way] != "#":
                yield cell + way + self.size * (held | self.things.get(cell + way, 0)), 1
