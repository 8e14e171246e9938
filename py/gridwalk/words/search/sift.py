"""The start of the patient search: let the word list lead, and keep the words that might be on the board."""

from gridwalk.words.search.field import Field
from gridwalk.words.wordlist import WordList


def sift(field: Field, words: WordList) -> list[str]:
    """The keys that the board has enough letters for, and could spell if tiles might be reused."""
    supply = {letter: field.supply(letter, field.every) for letter in field.holding}
    keys = []
    stack = [("", words.root, field.every, field.wild.bit_count())]
    while stack:
        # However many paths spell the prefix, it is met once: `ahead` has every tile that may come next.
        prefix, place, ahead, wildcards = stack.pop()
        is_key, places = words.branch(prefix, place)
        if is_key:
            keys.append(prefix)
        for letter, further in places.items():
            if tiles := ahead & (field.holding.get(letter, 0) | field.wild):
                spare = wildcards - (prefix.count(letter) >= supply.get(letter, 0))
                if spare >= 0:
                    stack.append((prefix + letter, further, field.near(tiles) | tiles & field.long, spare))
    return keys
