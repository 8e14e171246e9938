"""The word lists that come with Gridwalk, and the packed form that lets a search start on one at once.

A packed list is a line "COUNT ALPHABET" and then its keys in order. Each key is written as the number of
letters that it shares with the one before (as a control character), its other letters, and its notes:

    café  cafés  cat  cats      ⓪cafe3é  ④s3é  ②t*  ③s*

"3é" puts é in place 3 of the spelling, and "*" marks a common word. The text is thus a trie already:
splitting the part under a prefix of n letters at ⓝ gives one piece for each letter that can follow.
"""

import os
from collections.abc import Collection
from functools import cache
from typing import Any

from gridwalk.errors import PuzzleError
from gridwalk.words.trie import Trie
from gridwalk.words.wordlist import WordList

LISTS = {"en": "English", "fr": "French", "es": "Spanish"}
FOLDER = os.path.join(os.path.dirname(__file__), "lists")
COMMON = "*"
END = "~"  # shows that the file is whole


class PackedList(WordList):
    """A word list that stays packed. It notes spellings and common words as searches come to them."""

    def __init__(self, count: int, alphabet: str, body: str) -> None:
        self._count, self.root, self.has_common = count, body, COMMON in body
        self.skipped, self.notes, self.spellings, self.common = {}, [], {}, set()
        self.trie = Trie(alphabet, body, self.branch)

    def __len__(self) -> int:
        return self._count

    def branch(self, prefix: str, place: Any) -> tuple[bool, dict[str, Any]]:
        """As for any list. A place is the packed text from a prefix's last letter on."""
        pieces = place[1:].split(chr(len(prefix)))
        is_key = pieces[0] < "a"  # notes, or nothing, rather than a further letter
        if is_key and (notes := pieces.pop(0)):
            self._note(prefix, notes)
        return is_key, {piece[0]: piece for piece in pieces}

    def _note(self, key: str, notes: str) -> None:
        """Take in a key's notes."""
        if notes[-1] == COMMON:
            self.common.add(key)
        if len(notes) > 1:
            letters = list(key)
            for place, letter in zip(notes[::2], notes[1::2], strict=False):
                letters[ord(place) - ord("0")] = letter
            self.spellings[key] = "".join(letters)


def pack(spellings: dict[str, str], common: Collection[str] = ()) -> bytes:
    """The packed form of keys, each with a spelling of the same length, under 32 letters."""
    parts, before = [], ""
    for key, word in sorted(spellings.items()):
        shared = max(length for length in range(len(key)) if before.startswith(key[:length]))
        pairs = enumerate(zip(key, word, strict=True))
        accents = "".join(chr(ord("0") + place) + real for place, (bare, real) in pairs if bare != real)
        parts.append(chr(shared) + key[shared:] + accents + COMMON * (key in common))
        before = key
    alphabet = "".join(sorted(set("".join(spellings))))
    return f"{len(spellings)} {alphabet}\n{''.join(parts)}{END}".encode()


def unpack(data: bytes) -> WordList:
    """The list whose packed form these bytes are."""
    try:
        head, body = str(data, "utf-8").split("\n", 1)
        count, alphabet = head.split(" ")
        if body[:1] == "\0" and body[-1] == END:
            return PackedList(int(count), alphabet, body[:-1])
    except ValueError:
        pass
    raise PuzzleError("the word list's file is damaged or cut short: load it again")


@cache
def builtin(code: str) -> WordList:
    """The built-in list for a key of LISTS."""
    if code not in LISTS:
        raise PuzzleError(f"there is no built-in word list {code!r}: choose from {', '.join(LISTS)}")
    with open(os.path.join(FOLDER, f"{code}.bin"), "rb") as file:
        return unpack(file.read())
