"""Depth-first search of a board with trie pruning: the classic backtracking Boggle solver.

It takes a board and a trie, and reports every path that spells a key. A path is extended only while some
word starts with its letters. A board that repeats a few letters has too many such paths, so the search has
a step budget, which it earns by finding words, and gives up when that runs out.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from gridwalk.progress import report
from gridwalk.words.model.answer import LinkedPath
from gridwalk.words.model.board import Board, Cell, Tile, adjacency_lists
from gridwalk.words.wordlists.trie import (
    ANY_CHILD,
    KEY,
    NEXT_LETTERS,
    NO_CHILD,
    UNEXPANDED,
    Node,
    TooDeepError,
    Trie,
)

STEP_BUDGET = 3_000  # steps between checks on a search. To be granted as many again, it may have taken
MAX_STEPS_PER_WORD = 60  # this many for each word found (about the cost of looking for that word alone),
MAX_STEPS_PER_START = 30  # and this many for each starting tile
MAX_SMALL_TILES = 36  # a board this small has so few short paths that
MIN_COUNTED_DEPTH = 5  # only steps from paths of this many letters are counted
ALL_LETTERS = -1  # as a bit mask

ProgressCounter = Callable[[], int]  # gives a count, such as of words found, that earns a search its steps
NeighbourGetter = Callable[[tuple["TileVertex", ...]], tuple["TileVertex", ...]]


class StepBudgetError(Exception):
    """The search has used up its step budget: the board has too many paths to follow them all."""


class TileVertex:
    """A tile as a vertex of the board's graph, with its letters in the terms of one trie."""

    __slots__ = ("cell", "letter_mask", "neighbour_mask", "neighbours", "slot", "tile")
    tile: Tile
    cell: Cell
    slot: int  # its letter's index in a trie node; ANY_CHILD for a special tile; NO_CHILD while on the path
    letter_mask: int  # a bit for each letter that it can start with
    neighbour_mask: int  # and for each that a neighbour can start with
    neighbours: tuple["TileVertex", ...]

    def __init__(self, tile: Tile, trie: Trie) -> None:
        self.tile, letter = tile, tile.letter
        if letter in trie.slots:
            self.slot, self.letter_mask = trie.slots[letter], trie.bits[letter]
        else:
            mask = ALL_LETTERS if tile.wild else sum({trie.bits.get(face[0], 0) for face in tile.faces})
            self.slot, self.letter_mask = ANY_CHILD if mask else NO_CHILD, mask


class TrieWalker:
    """One depth-first search of a board and a trie together. The trie's MAX_DEPTH bounds its recursion."""

    __slots__ = ("counted_depth", "found", "granted", "progress", "started", "steps_left", "trie", "vertices")

    def __init__(
        self,
        vertices: tuple[TileVertex, ...],
        trie: Trie,
        found: dict[str, LinkedPath],
        progress: ProgressCounter,
    ) -> None:
        self.vertices, self.trie, self.found, self.progress = vertices, trie, found, progress
        self.counted_depth = MIN_COUNTED_DEPTH if len(vertices) <= MAX_SMALL_TILES else 0
        self.steps_left = self.granted = STEP_BUDGET
        self.started = 0  # starting tiles that are done

    def run(self) -> None:
        """Search from every tile. A long search takes them one by one, so the trie can be reset between."""
        if self.counted_depth and ALL_LETTERS not in [vertex.letter_mask for vertex in self.vertices]:
            self.extend(self.trie.root(), self.vertices, None)
            return
        for vertex in sorted(self.vertices, key=lambda vertex: vertex.slot):
            self.extend(self.trie.root(), (vertex,), None)
            self.started += 1

    def renew_budget(self) -> None:
        """Grant STEP_BUDGET more steps, or raise StepBudgetError if those so far have found too little."""
        if self.granted > MAX_STEPS_PER_WORD * self.progress() + MAX_STEPS_PER_START * self.started:
            raise StepBudgetError
        report("Searching", self.started / len(self.vertices))
        self.steps_left, self.granted = STEP_BUDGET, self.granted + STEP_BUDGET

    def extend(self, node: Node, candidates: tuple[TileVertex, ...], path: LinkedPath) -> None:
        """Record every word that continues `path`, whose letters lead to `node`, on one of the `candidates`.

        The tiles of `path` have NO_CHILD for their slots, which keeps them from being used twice.
        """
        # The hot loop, so constants are written out: 0 is NEXT_LETTERS, 1 is KEY, 2 is DEPTH, 3 is NO_CHILD.
        if node[2] >= self.counted_depth:
            self.steps_left -= 1
            if not self.steps_left:
                self.renew_budget()
        for vertex in candidates:
            if node[vertex.slot] is not None:
                child = node[vertex.slot]
                if child[0] & vertex.neighbour_mask:  # some neighbour may carry the word on
                    longer = vertex.cell, path
                    if child[1] is not None:
                        self.found[child[1]] = longer
                    slot = vertex.slot
                    vertex.slot = 3
                    self.extend(child, vertex.neighbours, longer)
                    vertex.slot = slot
                elif child[1] is not None:
                    if child is not UNEXPANDED:
                        self.found[child[1]] = vertex.cell, path
                    elif node[0] & vertex.letter_mask:
                        self.extend_slowly(node, vertex, path)

    def extend_slowly(self, node: Node, vertex: TileVertex, path: LinkedPath) -> None:
        """Record every word that continues `path` on a special tile, or one whose trie node is unexpanded."""
        if path and vertex.tile.first:
            return
        slot, vertex.slot, longer = vertex.slot, NO_CHILD, (vertex.cell, path)
        for child in _nodes_after_tile(self.trie, node, vertex.tile):
            if child[KEY] is not None:
                self.found[child[KEY]] = longer
            if child[NEXT_LETTERS] & vertex.neighbour_mask and not vertex.tile.last:
                self.extend(child, vertex.neighbours, longer)
        vertex.slot = slot


class PruningWalker(TrieWalker):
    """A search for one path of each key. It deletes found keys from the trie, and prunes emptied branches.

    That spares a large board many steps. The trie must be the search's own, with MASK_BITS letters at most.
    """

    __slots__ = ()

    def extend(self, node: Node, candidates: tuple[TileVertex, ...], path: LinkedPath) -> None:
        """Record the words that continue `path` on one of the `candidates`, and prune them from the trie."""
        # Constants are written out, as in TrieWalker.extend.
        self.steps_left -= 1
        if not self.steps_left:
            self.renew_budget()
        for vertex in candidates:
            if node[vertex.slot] is not None:
                slot = vertex.slot
                child = node[slot]
                if child is UNEXPANDED:
                    if slot == ANY_CHILD:
                        if node[0] & vertex.letter_mask:
                            self.extend_slowly(node, vertex, path)
                        continue
                    child = self.trie.expand(node, vertex.tile.letter)
                if child[1] is not None:
                    self.found[child[1]] = vertex.cell, path
                    child[1] = None
                if child[0] & vertex.neighbour_mask:
                    vertex.slot = 3
                    self.extend(child, vertex.neighbours, (vertex.cell, path))
                    vertex.slot = slot
                if not child[0]:
                    node[slot] = None
                    node[0] -= vertex.letter_mask


def walk_board(
    board: Board,
    trie: Trie,
    moves: int,
    found: dict[str, LinkedPath],
    progress: ProgressCounter | None = None,
    walker: type[TrieWalker] = TrieWalker,
) -> bool:
    """Assign each path that spells a key of the trie to `found[key]`. False if the search gave up.

    Steps are granted in proportion to `progress()`, which by default is the number of keys in `found`.
    """
    vertices = _build_graph(board, trie, moves)
    try:
        walker(vertices, trie, found, progress or found.__len__).run()
    except (StepBudgetError, TooDeepError):
        return False
    finally:
        for vertex in vertices:  # without cycles, they are freed at once rather than by the garbage collector
            del vertex.neighbours
    return True


def _nodes_after_tile(trie: Trie, node: Node, tile: Tile) -> list[Node]:
    """The trie nodes that a tile's faces lead to from `node`. A plain letter's must be still unexpanded."""
    if tile.letter:
        return [trie.expand(node, tile.letter)]
    if tile.wild:
        return trie.children(node)
    nodes = []
    for face in tile.faces:
        end = node
        for letter in face:
            if (end := trie.child(end, letter)) is None:
                break
        else:
            nodes.append(end)
    return nodes


def _build_graph(board: Board, trie: Trie, moves: int) -> tuple[TileVertex, ...]:
    """A vertex for each of the board's tiles, row after row, linked to its neighbours."""
    layout = _cells_and_neighbour_getters(board.rows, board.cols, moves)
    vertices = tuple([TileVertex(tile, trie) for tile in board.tiles])
    for index, vertex in enumerate(vertices):
        vertex.cell, get_neighbours = layout[index]
        vertex.neighbours, mask = get_neighbours(vertices), 0
        for neighbour in vertex.neighbours:
            mask |= neighbour.letter_mask
        vertex.neighbour_mask = mask
    return vertices


@lru_cache(maxsize=4)
def _cells_and_neighbour_getters(rows: int, cols: int, moves: int) -> list[tuple[Cell, NeighbourGetter]]:
    """Each cell of a board, with a function that picks its neighbours out of all the board's vertices."""
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    getters: list[NeighbourGetter] = []
    for near in adjacency_lists(rows, cols, moves):
        lone = slice(sum(near), sum(near) + len(near))  # given one index, itemgetter returns no sequence
        getters.append(itemgetter(*near) if len(near) > 1 else itemgetter(lone))
    return list(zip(cells, getters, strict=True))
