"""A lazy trie (prefix tree) of a word list: a node is expanded only when a search first comes to it.

It takes a function that tells which letters can follow a prefix. It is reset when it grows too large.
"""

from collections.abc import Callable
from typing import Any

# A node is a list. After these fields it has a slot for each letter: None, UNEXPANDED or the child node.
NEXT_LETTERS = 0  # a bit for each letter that can follow; 0 in a leaf, which has only the first two fields
KEY = 1  # the key that ends here, or None
DEPTH = 2  # the prefix's length
NO_CHILD = 3  # a slot that is always None
ANY_CHILD = 4  # a slot that is always UNEXPANDED
EXPANSION = 5  # what `expand` needs: the prefix, and the list's cursor for each letter that can follow
Node = Any

UNEXPANDED: Node = [0, ""]  # stands for a child that exists but has not been made
LETTERS_BY_FREQUENCY = "gpmcudhlrnsiotae"  # from the right, these get the first slots and the lowest bits
MASK_BITS = 30  # letters with a bit of their own. In a larger alphabet, some share a bit
MAX_DEPTH = 48  # letters in the longest prefix, which bounds the recursion of a search
MAX_NODES = 150_000  # a trie with more nodes is reset, to bound its memory
MAX_SLOTS = 80  # in an alphabet of more letters, each node is a SparseNode


class TooDeepError(Exception):
    """A search wants a prefix of more than MAX_DEPTH letters."""


class SparseNode(dict[int, Any]):
    """A trie node that stores only the slots in use. The others read as None."""

    def __missing__(self, slot: int) -> None:
        return None

    def copy(self) -> "SparseNode":
        """A shallow copy that is a SparseNode too."""
        return SparseNode(self)


class Trie:
    """A prefix tree of a word list, whose nodes are made only when a search first comes to them.

    `alphabet` has the list's letters, and `root_cursor` and `branch` are its `root` and `branch`. Searches
    can share a trie, except a `PruningWalker`, which deletes from it.
    """

    def __init__(
        self, alphabet: str, root_cursor: object, branch: Callable[[str, Any], tuple[bool, dict[str, Any]]]
    ) -> None:
        letters = sorted(alphabet, key=LETTERS_BY_FREQUENCY.find, reverse=True)
        self.slots = {letter: slot for slot, letter in enumerate(letters, EXPANSION + 1)}
        self.bits = {letter: 1 << rank % MASK_BITS for rank, letter in enumerate(letters)}
        self._root_cursor, self._branch = root_cursor, branch
        is_dense = len(alphabet) <= MAX_SLOTS
        self._blank: Node = [None] * (EXPANSION + 1 + len(alphabet)) if is_dense else SparseNode()
        self._blank[ANY_CHILD] = UNEXPANDED
        self._reset()

    def root(self) -> Node:
        """The node of the empty prefix. The trie is reset first if it has outgrown MAX_NODES."""
        if self.size > MAX_NODES:
            self._reset()
        return self._root

    def child(self, node: Node, letter: str) -> Node:
        """A node's child for a letter, expanded if need be; or None if no key goes on with that letter."""
        if not node[NEXT_LETTERS]:
            return None
        slot = self.slots.get(letter, NO_CHILD)
        return self.expand(node, letter) if node[slot] is UNEXPANDED else node[slot]

    def expand(self, node: Node, letter: str) -> Node:
        """Make, store and return a node's child for a letter whose slot holds UNEXPANDED.

        Raises TooDeepError if the child's prefix would have more than MAX_DEPTH letters.
        """
        stem, own_cursors = node[EXPANSION]
        prefix, slots = stem + letter, self.slots
        is_key, cursors = self._branch(prefix, own_cursors[letter])
        if (depth := len(prefix)) > MAX_DEPTH:
            raise TooDeepError
        self.size += 1
        if cursors or not prefix:
            child, mask = self._blank.copy(), 0
            for following in cursors:
                child[slots[following]] = UNEXPANDED
                mask |= self.bits[following]
            child[NEXT_LETTERS] = self._interned_masks.setdefault(mask, mask)
            child[KEY] = prefix if is_key else None
            child[DEPTH] = depth
            child[EXPANSION] = prefix, cursors
        else:
            child = [0, prefix]
        node[slots.get(letter, NO_CHILD)] = child
        return child

    def children(self, node: Node) -> list[Node]:
        """All the children of a node that is no leaf, expanded if need be."""
        slots = self.slots
        return [
            self.expand(node, letter) if child is UNEXPANDED else child
            for letter in node[EXPANSION][1]
            if (child := node[slots[letter]]) is not None
        ]

    def _reset(self) -> None:
        """Drop every node, and start again from a new root."""
        self.size = 0
        self._interned_masks: dict[int, int] = {}  # one object for each value, to keep the trie compact
        self._root = self.expand({EXPANSION: ("", {"": self._root_cursor})}, "")  # from a made-up parent
