"""The words that a Hunspell dictionary's stems and affixes make."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tools.wordlists.sources import PACKAGES

SHORTEST_PART = 3  # of a compound
Affix = Any  # spylls's: its `flag`, what to `strip` and `add`, where it fits, and the `flags` it passes on


class Stem(NamedTuple):
    """An entry of a dictionary. Its flags name the affixes that it takes."""

    word: str
    flags: set[str]


class Hunspell:
    """The dictionary in an npm package, with only the affixes that are letters and are `wanted`.

    What its makers would not suggest, mostly slurs and abbreviations, is left out unless `unsuggested`.
    """

    def __init__(
        self, package: str, wanted: Callable[[Affix], bool] = lambda _: True, unsuggested: bool = False
    ) -> None:
        from spylls.hunspell import Dictionary  # type: ignore[import-not-found]

        def chosen(table: dict[str, list[Affix]]) -> dict[str, list[Affix]]:
            return {
                flag: [each for each in affixes if (each.add.isalpha() or not each.add) and wanted(each)]
                for flag, affixes in table.items()
            }

        source = Dictionary.from_files(str(PACKAGES / package / "index"))
        rules = source.aff
        self.accepts: Callable[[str], bool] = source.lookup  # slow, but it knows compounds too
        self.stems = [Stem(word.stem, word.flags) for word in source.dic.words if word.stem.isalpha()]
        self._prefixes, self._suffixes = chosen(rules.PFX), chosen(rules.SFX)
        self._unfit = {rules.ONLYINCOMPOUND, rules.FORBIDDENWORD, None if unsuggested else rules.NOSUGGEST}
        self._unfinished = rules.NEEDAFFIX
        self._forbidden = {stem.word for stem in self.stems if rules.FORBIDDENWORD in stem.flags}

    def forms(self, stem: Stem) -> set[str]:
        """A stem's words, but for those that are only parts of compounds."""
        if self._unfit & stem.flags:
            return set()
        words = set()
        for word, flags, suffix in [(*stem, None), *self._suffixed(*stem)]:
            if self._unfinished not in flags:
                words.add(word)
            words.update(further for further, _, _ in self._suffixed(word, flags if suffix else set()))
            for prefix in self._fitting(self._prefixes, word, stem.flags | flags):
                if not suffix or (prefix.crossproduct and suffix.crossproduct):
                    words.add(prefix.add + word.removeprefix(prefix.strip))
        return words - self._forbidden

    def ordinary_words(self) -> set[str]:
        """The forms of every stem but the names and initials, which have capitals."""
        return {word for stem in self.stems if stem.word.islower() for word in self.forms(stem)}

    def _suffixed(self, word: str, flags: set[str]) -> Iterator[tuple[str, set[str], Affix]]:
        for suffix in self._fitting(self._suffixes, word, flags):
            if word.endswith(suffix.strip):
                yield word.removesuffix(suffix.strip) + suffix.add, suffix.flags, suffix

    def _fitting(self, table: dict[str, list[Affix]], word: str, flags: set[str]) -> list[Affix]:
        return [
            affix
            for flag in table.keys() & flags
            for affix in table[flag]
            if affix.cond_regexp.search(word) and not self._unfit & affix.flags
        ]
