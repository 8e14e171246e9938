"""What a notation is given, what it gives back, and what that grows into on its way to the judge."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from gridwalk.judge import Clues
from gridwalk.maze.frame import CELL_FRAME, CoordinateFrame
from gridwalk.maze.glyphs import Glossary
from gridwalk.maze.hints.notes import keyed_rules
from gridwalk.maze.legend import LegendEntry, Role, Roles
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.reading import End, MazeText, TextLayout
from gridwalk.maze.text.cut.cuts import Cut, cuts_of
from gridwalk.maze.text.cut.trims import trims_of
from gridwalk.maze.text.notes import Notes
from gridwalk.text.cells.grid import Grid, character_grid


class Told(NamedTuple):
    """What the user has said about a text."""

    roles: Roles
    notation: str | None = None
    ends: tuple[Cell | None, Cell | None] = (None, None)
    climb: float | None = None
    levels: bool | None = None
    header: bool | None = None
    keep: frozenset[int] = frozenset()  # lines, from 1
    skip: frozenset[int] = frozenset()


class Draft:
    """One sheet with all that is said about it. Each way of cutting it is made once, when first wanted."""

    def __init__(
        self, sheet: MazeText, told: Told, following: "Callable[[], MazeText | None]" = lambda: None
    ) -> None:
        self.told, self.following = told, following  # the next sheet, where walls may take two
        self.notes = Notes(sheet.before, sheet.after)
        self._keyed = {**self.notes.key(), **keyed_rules(self.notes.rule_lines)}
        self.glossary = Glossary(told.roles, self._keyed)
        self._trims = trims_of(sheet, self.notes.size)
        self.sheet = self._trims[0][0]  # without its margins

    def retold(self, told: Told, keyed: Roles | None = None, marks: Collection[str] = ()) -> "Draft":
        """The same sheet, of which more is known. What cannot change is not cut again.

        Another maze of the same text may have shown some roles, as a key would, and the `marks`.
        """
        is_settled = bool(self.cuts) and all(cut.grid.numbers is None for cut in self.cuts)
        twin = object.__new__(Draft)  # the copy module would be one more to download
        twin.__dict__.update(self.__dict__)
        twin.told, twin._keyed = told, {**(keyed or {}), **self._keyed}
        twin.glossary = Glossary(told.roles, twin._keyed, marks or self.glossary.marks)
        if not is_settled:
            del twin.__dict__["cuts"]
        return twin

    @cached_property
    def characters(self) -> Grid:
        """The grid in which each character is a cell."""
        return character_grid(self.sheet.rows)

    @cached_property
    def cuts(self) -> list[Cut]:
        """The ways to cut it into cells. If it has a fault, that is raised once, and then there are none."""
        self.__dict__["cuts"] = []
        ways = ((cuts_of(sheet, self.told.roles, self._characters_of), seen) for sheet, seen in self._trims)
        return [cut._replace(clues={**seen, **cut.clues}) for cuts, seen in ways for cut in cuts]

    def _characters_of(self, sheet: MazeText) -> Grid:
        return self.characters if sheet is self.sheet else character_grid(sheet.rows)


class Plan(NamedTuple):
    """One way to read a sheet's walls."""

    title: str  # such as "thin walls"
    walls: Callable[[], Maze]  # called only if the plan still has a chance
    clues: Clues  # those that only its notation can see
    legend: Sequence[LegendEntry] = ()
    spare: Sequence[str] = ()  # glyphs that may mark ends, in reading order
    cells_of: Callable[[str], list[Cell]] | None = None  # where a glyph stands
    layout: TextLayout | None = None
    ends: tuple[End, End] = (End(), End())  # where the notation itself has them
    x_first: bool = False  # whether its users write a column before its row
    for_mice: bool = False  # whether it is a micromouse's notation
    takes_following: bool = False
    is_guess: bool = False  # whether plain grids can fit its notation by chance
    header: Sequence[str] = ()  # the lines above the sheet that belong to its notation
    canvas: CoordinateFrame = CELL_FRAME
    notation: str = ""  # its name, which is filled in from the table


class Refusal(NamedTuple):
    """The reading that a sheet is no maze, or is one with a fault."""

    why: str
    clues: Clues


class Notation(NamedTuple):
    """A line of the table of notations."""

    name: str  # by which a user can ask for it
    propose: Callable[[Draft], Iterator[Plan | Refusal]]
    clues: Clues  # the most that can speak for it: it is not asked if even that would be out of reach


class Candidate(NamedTuple):
    """A plan with its walls built, then with its marks chosen, and at last with its ends placed."""

    plan: Plan
    maze: Maze  # at last with the ends that will be searched between, the user's included
    clues: Clues
    walls_score: float  # its score before the ends were looked at
    marks: Mapping[Role, Sequence[str]] | None = None  # the glyphs for each end
    ends: tuple[End, End] = (End(), End())  # as the text has them

    def seeing(self, clues: Clues) -> "Candidate":
        """The candidate with some more clues."""
        return self._replace(clues={**self.clues, **clues})
