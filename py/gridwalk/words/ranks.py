"""The order of words that score the same."""

from collections.abc import Container, Mapping

BYTE = 255  # above any frequency, and the length of any word in a list that tells them


class Ranks(dict[str, str]):
    """For each key, a text that sorts common before rare, then longer, more frequent, and alphabetical.

    One sort by texts that are kept from board to board is as quick as one by the alphabet alone.
    """

    def __init__(self, common: Container[str], frequency: Mapping[str, int]) -> None:
        self._common, self._frequency = common, frequency

    def __missing__(self, key: str) -> str:
        rare, frequency = key not in self._common, self._frequency.get(key, 0)
        self[key] = rank = chr(rare) + chr(BYTE - len(key)) + chr(BYTE - frequency) + key
        return rank
