"""A place where a route may begin or end, and what speaks for it."""

from math import log
from typing import NamedTuple

from gridwalk.judge import Clue, Clues, score
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.ends.things import Thing
from gridwalk.maze.reading import EndSource

DOOR = Clue("it is a gap in the outer wall", 3.2)
TAB = Clue("the floor juts out there", 1.85)
ODD_DOOR = Clue("the gap is much wider or narrower than a corridor", -1.5)
SHOWN = Clue("something stands at the gap", 1.2)

MARK = Clue("it has a colour of its own", 2.9)
LOOSE = Clue("it is drawn apart from the walls", 2.2)
BLOB = Clue("the wall is fat or finely drawn there", 2.2)
DULL = Clue("its colour hardly stands out", -2)
LARGE = Clue("it is large", -0.7)
TINY = Clue("it is tiny", -1.5)
SHUT_OUT = Clue("a wall parts it from the floor", -1.3)
OUTDONE = Clue("others stand out far more", -0.8)

ROOM = Clue("it is a room", 1.0)
CENTRAL = Clue("it is in the middle", 0.9)

WORD = Clue("a word names it", 2.5)
ARROW = Clue("an arrow points there", 1.2)
ONE_OF_MANY = Clue("there are many like it (by the logarithm)", -1.3)

PLAIN = 2.4  # the merit of a place that a person would not doubt

# How much likelier each makes a place the start. Below 0, it makes it the goal.
BY_WORD, BY_ARROW, BY_MIDDLE = 4, 2.5, -0.3
BY_HUE = {"green": 1, "red": -0.6}


class Place(NamedTuple):
    cell: Cell
    source: EndSource
    name: str  # empty for a plain door
    clues: Clues
    way: float = 0  # above 0 for a start, and below for a goal
    things: tuple[Thing, ...] = ()
    hue: str = ""

    @property
    def merit(self) -> float:
        return score(self.clues)


def mark_at(cell: Cell, clues: Clues, things: list[Thing], hue: str) -> Place:
    return Place(
        cell, "mark", f"the {hue} mark" if hue else "the mark", clues, BY_HUE.get(hue, 0), (*things,), hue
    )


def crowding(count: int, usual: int = 2) -> float:
    """The value of ONE_OF_MANY for so many places of a kind."""
    return log(max(count / usual, 1))
