"""Depth-first search of a board with trie pruning: the classic backtracking Boggle solver.

`walk_board` takes a board, the trie of a word list, and a dict. Whenever a path spells a word, it assigns the
path to that dict under the word's key (its letters as tiles match them). A path is extended only while some
word starts with its letters.

A board that repeats a few letters has too many such paths. So the search counts its steps, each of which
extends one path, and gives up if it has found too few words for the steps taken.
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

STEP_BUDGET = 3_000  # steps that a search may take between two checks of its progress
MAX_STEPS_PER_WORD = 60  # steps earned by each word found: about the cost of looking for that word alone
MAX_STEPS_PER_START = 30  # steps earned by each starting tile whose search is finished
MAX_SMALL_TILES = 36  # the most tiles on a small board, whose short paths are too few to be worth counting
MIN_COUNTED_DEPTH = 5  # on a small board, the letters that a path needs for extending it to count as a step
ALL_LETTERS = -1  # the bit mask with every letter's bit set, which a wildcard has

ProgressCounter = Callable[[], int]  # gives a count, such as of words found, that earns a search its steps
NeighbourGetter = Callable[[tuple["TileVertex", ...]], tuple["TileVertex", ...]]


class StepBudgetError(Exception):
    """The search has used up its step budget: the board has too many paths to follow them all."""


class TileVertex:
    """A tile as a vertex of the board's graph, with its letters as one trie's slots and bit masks."""

    __slots__ = ("cell", "letter_mask", "neighbour_mask", "neighbours", "slot", "tile")
    tile: Tile
    cell: Cell
    slot: int  # its letter's index in a trie node; ANY_CHILD if it is not one letter; NO_CHILD if unusable
    letter_mask: int  # a bit for each letter that it can start with
    neighbour_mask: int  # a bit for each letter that one of its neighbours can start with
    neighbours: tuple["TileVertex", ...]

    def __init__(self, tile: Tile, trie: Trie) -> None:
        """Set the tile's `slot` and `letter_mask`. `_build_graph` then gives it its cell and neighbours."""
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
        """Prepare a search that assigns each path of a word to `found`, under the word's key.

        `progress` gives a count, such as of the words found, by which the search earns further steps.
        """
        self.vertices, self.trie, self.found, self.progress = vertices, trie, found, progress
        self.counted_depth = MIN_COUNTED_DEPTH if len(vertices) <= MAX_SMALL_TILES else 0
        self.steps_left = self.granted = STEP_BUDGET
        self.started = 0  # starting tiles that are done

    def run(self) -> None:
        """Search from every tile, and assign each path of a word to `found`.

        A large board, or one with a wildcard, is searched one starting tile at a time, so that the trie can
        be reset between them. Raises StepBudgetError or TooDeepError if the search gives up.
        """
        if self.counted_depth and ALL_LETTERS not in [vertex.letter_mask for vertex in self.vertices]:
            self.extend(self.trie.root(), self.vertices, None)
            return
        for vertex in sorted(self.vertices, key=lambda vertex: vertex.slot):
            self.extend(self.trie.root(), (vertex,), None)
            self.started += 1

    def renew_budget(self) -> None:
        """Allow the search STEP_BUDGET more steps, and report its progress to the user.

        Raises StepBudgetError instead if it has taken more steps than the words found and the starting tiles
        finished have earned.
        """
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
        """Record in `found` every word that continues `path` by stepping on `vertex`.

        `node` is the trie node of the path's letters. This is the general case of `extend`, for a tile that
        is not one fixed letter (such as "?", "Qu" or "I/S") or whose trie node is yet to be made.
        """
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
        """Record in `found` the words that continue `path` on one of the `candidates`.

        `node` is the trie node of the path's letters. A word that ends on a one-letter tile is deleted from
        the trie, as is any branch that this leaves empty.
        """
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
    """Search a board for the words of a trie. Gives True if it finished, and False if it gave up.

    Each path that spells a word is assigned to `found` under the word's key. So a plain dict keeps the last
    path of each, and a subclass can see them all, unless `walker` is `PruningWalker`. `moves` is the number
    of a tile's neighbours, 4 or 8.

    The search earns steps in proportion to `progress()`, which by default is the number of keys in `found`.
    It gives up when they run out, or at a path of over MAX_DEPTH letters.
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
    """The trie nodes that stepping on a tile leads to from `node`, which are made if need be.

    A wildcard or a tile such as "I/S" may lead to several. For a tile of one letter, the node's child for
    that letter must be UNEXPANDED.
    """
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
