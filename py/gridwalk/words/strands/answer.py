"""What a Strands answer holds."""

from typing import NamedTuple

from gridwalk.words.answer import Answer, Found
from gridwalk.words.board import Board, Cell

GUESS = "This is a guess from how familiar the words are: the theme is not used."


class Cover(NamedTuple):
    """One way to use the tiles."""

    words: list[Found]  # the spangram first, then in the order of their first tiles
    keys: list[str]  # the same words as the board spells them
    spangram: Found | None  # a phrase has spaces
    unused: list[Cell]  # empty, unless no way was found to use every tile


class Strands(Answer):
    """The likeliest `covers`, best first. `words` are those of the first, and each scores 1.

    `notes` say that it is a guess, and in what it falls short of the rules.
    """

    sure = False

    def __init__(self, board: Board, covers: list[Cover], count: int | None) -> None:
        best = covers[0]
        super().__init__(dict(zip(best.keys, best.words, strict=True)))
        self.board, self.covers, self.spangram = board, covers, best.spangram
        self.notes = [GUESS, *_shortfalls(best, count)]


def _shortfalls(cover: Cover, count: int | None) -> list[str]:
    """What to tell the user of a cover that cannot be the game's."""
    if cover.unused:
        return ["No way was found to use every tile: check the letters, or lock a word that the list lacks."]
    notes = [] if cover.spangram else ["No likely cover has a spangram."]
    if count and count != len(cover.words):
        notes.append(
            f"No likely cover has {count} word{'s' * (count != 1)}: this one has {len(cover.words)}."
        )
    return notes
