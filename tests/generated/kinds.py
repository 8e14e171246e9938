"""Texts whose kind is known: those of the other generators, and mazes that are drawn in letters."""

from string import ascii_uppercase
from typing import NamedTuple

from gridwalk.identify.text import identify_text
from gridwalk.text.files import decode
from tests.generated import lists, mazes, words

LETTER_PAIRS = ["XO", "WP", "WF", "BW", "xo", "X.", "W ", "WO", "HO", "BO", "TG", "墙路"]
LIST_KINDS = [make for name, make in lists.KINDS.items() if "encoding" not in name and "twice" not in name]


class Case(NamedTuple):
    """A text, and its true kind: "maze", "words" or "list"."""

    text: str
    kind: str


def any_maze(rng):
    """A maze from any of the maze generators."""
    return Case(rng.choice([*mazes.KINDS.values()])(rng).text, "maze")


def maze_in_letters(rng):
    """A maze whose wall, and mostly its floor too, is drawn with a letter."""
    grid, (wall, floor) = mazes.any_grid(rng), rng.choice(LETTER_PAIRS)
    if rng.random() < 0.7:
        mazes.scatter(rng, grid, rng.choice(["SE", "SE", "SG", "AZ"]))
    if not mazes.cells_of(grid, "#"):
        return maze_in_letters(rng)
    separator = "" if floor == " " else rng.choice(["", "", " ", ",", "\t"])
    return Case(mazes.dressed(rng, mazes.lines_of(grid, separator, {"#": wall, ".": floor}), 0).text, "maze")


def terrain_map(rng):
    """Three to six kinds of ground, in patches or scattered, perhaps with a start and a goal."""
    height, width = rng.randint(5, 12), rng.randint(6, 14)
    grounds, patchiness = rng.sample("FMWRDHTPL", rng.randint(3, 6)), rng.choice([0, 0.4, 0.8])
    cells = []
    for at in range(height * width):
        near = [cells[each] for each in (at - 1, at - width) if each >= 0]
        cells.append(rng.choice(near if near and rng.random() < patchiness else grounds))
    for at, end in zip(rng.sample(range(len(cells)), 2), rng.choice(["SE", "SG", ""]), strict=False):
        cells[at] = end
    separator = rng.choice(["", "", " ", ","])
    rows = [separator.join(cells[at : at + width]) for at in range(0, len(cells), width)]
    return Case("\n".join(rows), "maze")


def any_letter_puzzle(rng):
    """A text from any of the generators of letter puzzles that have a whole board."""
    name = rng.choice([name for name in words.KINDS if name not in ("bare-list", "abridged")])
    return Case(words.KINDS[name](rng).text, "words")


def board_with_holes(rng):
    """A square of letters of which up to 45% are holes."""
    side, hole, share = rng.choice([4, 5, 5, 6, 7, 12]), rng.choice(".._#-"), rng.uniform(0.05, 0.45)
    cells = rng.choices(rng.choice([words.DICE_LETTERS, ascii_uppercase]), k=side * side)
    for at in rng.sample(range(side * side), int(share * side * side)):
        cells[at] = hole
    separator = rng.choice(["", " "])
    rows = [separator.join(cells[at : at + side]) for at in range(0, side * side, side)]
    return Case("\n".join([rng.choice(words.TITLES), ""] * (rng.random() < 0.3) + rows), "words")


def bare_list(rng):
    """A word list with no board, saved in any of the usual ways."""
    return Case(decode(rng.choice(LIST_KINDS)(rng).data), "list")


KINDS = {
    make.__name__.replace("_", "-"): make
    for make in (any_maze, maze_in_letters, terrain_map, any_letter_puzzle, board_with_holes, bare_list)
}


def outcome(case):
    """The worst outcome with no solver on screen, and with either. Being called no puzzle is a refusal."""
    verdicts = [identify_text(case.text, shown) for shown in (None, "maze", "words")]
    wrong = [verdict for verdict in verdicts if verdict.kind != case.kind]
    if not wrong:
        return "right"
    if all(verdict.other == case.kind for verdict in wrong):
        return "offered"
    if all(verdict.kind == "none" for verdict in wrong):
        return "refused"
    return "wrong and sure" if any(verdict.sure for verdict in wrong) else "unsure"
