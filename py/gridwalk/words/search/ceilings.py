"""The most that the rest of a word can earn from each tile, if tiles may be reused.

That is exact for a word that repeats no letter, and costs much the same on a board of any size.
"""

from gridwalk.words.search.field import Field

Worths = list[tuple[int, int, int]]  # points, a multiplier, and the tiles that give both
Choices = list[tuple[int, Worths]]  # for one place in a key: a number of letters, and what can spell those

MAX_WORTHS = 4_000  # for all of a key's places together; a long run among many bonuses has more


def ceilings(field: Field, choices: list[Choices]) -> list[Worths] | None:
    """For each place in a key, what the rest can give from each tile; None if that is too much to list."""
    tops: list[Worths] = [[] for _ in choices]
    entries: list[Worths] = [*tops, [(0, 1, field.every)]]  # the same, for the places next to those tiles
    room = MAX_WORTHS
    for at in reversed(range(len(choices))):
        reached: dict[tuple[int, int], int] = {}
        for width, worths in choices[at]:
            for points, times, tiles in worths:
                for more, by, places in entries[at + width]:
                    if both := tiles & places:
                        reached[points + more, times * by] = (
                            reached.get((points + more, times * by), 0) | both
                        )
        tops[at] = _unbeaten(reached)
        entries[at] = [(points, times, field.near(tiles)) for points, times, tiles in tops[at]]
        if (room := room - len(reached)) < 0:
            return None
    return tops


def _unbeaten(reached: dict[tuple[int, int], int]) -> Worths:
    """The worths, each without the tiles that have another as good in both points and multiplier."""
    kept: Worths = []
    seen: dict[int, int] = {}  # by multiplier: tiles with as many points as the worth in hand, or more
    for (points, times), tiles in sorted(reached.items(), reverse=True):
        for other, beaten in seen.items():
            if other >= times:
                tiles &= ~beaten
        if tiles:
            kept.append((points, times, tiles))
            seen[times] = seen.get(times, 0) | tiles
    return kept
