"""A maze as it was understood, from a text or from a picture: what readers give, and solving takes."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypedDict

from gridwalk.maze.frame import CELL_FRAME, CoordinateFrame, Place
from gridwalk.maze.legend import LegendEntry, Roles
from gridwalk.maze.model import Cell, Maze, Moves
from gridwalk.text.skipped import SkippedLine

EndSource = Literal["chosen", "mark", "stated", "door", "corner", "custom", "last"]
Doubt = Literal[
    "kind", "rows", "notation", "walls", "start", "goal", "symbols", "rules"
]  # what can be in doubt


class End(NamedTuple):
    """The start or the goal. A route uses the nearest of its cells; with none, it was not found."""

    cells: tuple[Cell, ...] = ()
    # "stated" is written beside the maze, "custom" is its notation's habit, and "last" is the last collected
    source: EndSource = "mark"
    name: str = ""  # such as "the green mark"
    sure: bool = True


class MazeText(NamedTuple):
    """The rows of one maze, cut out of the user's text."""

    rows: list[str]
    before: str = ""  # the text above it
    after: str = ""
    frame: Sequence[str] = ()  # what stood before each row and after the last, if not just line ends
    separator: str = ""  # what parts the cells, if the wrapper shows it; " " is any run of spaces
    storeys: int = 1  # among which the rows are shared equally
    remarks: Sequence[str] = ()  # lines that stood among the rows, and are none
    is_declared: bool = False  # whether a count of cases, or the user, says that it is a maze
    other_header: "tuple[str, bool] | None" = None  # if a line could be a header or a row: see header.py
    may_be_flat: bool = False  # whether its storeys could as well be separate mazes, or halves of one


class TextLayout(NamedTuple):
    """Where a maze's squares stand in its sheet."""

    sheet: MazeText
    tops: Sequence[int]  # the sheet's row at which each row of squares begins, and where the last stops
    lefts: Sequence[int] = ()  # the same for columns; empty if the sheet's separator parts them
    fill: int = 1  # how many characters a block takes up


class Asked(TypedDict, total=False):
    """Rules for a whole maze. One that is left out, or None, is as the text has it."""

    turn: float | None  # the cost of a quarter turn
    facing: str | None  # N, E, S or W
    breaks: int | None
    climb: float | None
    levels: bool | None
    waypoints: Sequence[Place] | None
    fewest_turns: bool | None


class MazeChoices(Asked, total=False):
    """Arguments of `solve_maze`."""

    kind: str  # only `gridwalk.solve` takes this
    roles: Roles
    notation: str
    header: bool
    keep: Sequence[int]
    skip: Sequence[int]
    moves: Moves
    start: Cell
    goal: Cell


REREADING_CHOICES = frozenset(
    ("roles", "notation", "header", "levels", "keep", "skip")
)  # these read the walls afresh


class RivalReading(NamedTuple):
    """Another way to read the same maze."""

    reading: "MazeReading"
    label: str  # completes "If …"
    choices: (
        MazeChoices | None
    )  # what a user would say to get it, if anything; empty if it only moves the ends
    doubts: frozenset[Doubt] = frozenset()  # what it puts in doubt; nothing unless it is a close second
    keeps_ends: bool = False  # whether its choices give its ends too
    reread: "Callable[[MazeChoices], MazeReading | None] | None" = (
        None  # what choices really give, if it may differ
    )
    is_reversed: bool = False  # whether it only swaps the start and the goal


class MazeReading(NamedTuple):
    """One maze, with its ends and the reasons for them."""

    walls: Maze  # its own ends are not looked at
    notation: str  # such as "thin walls"
    start: End = End()
    goal: End = End()
    legend: Sequence[LegendEntry] = ()
    key: str = ""  # what is wall, where no legend says it: "dark is wall"
    doubts: frozenset[Doubt] = frozenset()  # close calls that have no rival to try
    rivals: Callable[[], Sequence[RivalReading]] = tuple  # likeliest first; worked out only when asked for
    layout: Callable[[], TextLayout | None] = lambda: (
        None
    )  # the same; None with no text, or no room to draw in it
    canvas: CoordinateFrame = CELL_FRAME
    told: bool = False  # whether the user or a key gave a role or the notation, which the rows may not show
    notation_name: str = ""  # as `notation=` takes it
    skipped: Sequence[SkippedLine] = ()
    note: str = ""  # that the text may be cut short

    @property
    def maze(self) -> Maze:
        """The walls with the ends."""
        return self.walls._replace(starts=self.start.cells, goals=self.goal.cells)

    @property
    def contest(self) -> bool:
        """Whether the contest's rules apply."""
        return self.walls.left_first
