"""A maze as it was understood, from a text or from a picture: what readers give, and solving takes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict, get_args

from gridwalk.maze.canvas import CELLS, Canvas, Place
from gridwalk.maze.model import Cell, Maze, Moves
from gridwalk.text.skipped import SkippedLine

Role = Literal["wall", "floor", "start", "goal"]
RuleRole = Literal["collect", "key", "key+collect", "door", "portal", "one-way"]  # floor, with a rule
Roles = Mapping[str, Role | RuleRole | float]  # by glyph; a number is floor that costs so much to enter
Source = Literal["chosen", "mark", "stated", "door", "corner", "custom", "last"]
Part = Literal[
    "kind", "rows", "notation", "walls", "start", "goal", "symbols", "rules"
]  # what can be in doubt

ENDS: tuple[Role, Role] = ("start", "goal")
RULE_ROLES: tuple[RuleRole, ...] = get_args(RuleRole)
ROLE_NAMES = "wall, floor, start, goal, collect, key, door, portal, one-way or a cost"


class End(NamedTuple):
    """The start or the goal. A route uses the nearest of its cells; with none, it was not found."""

    cells: tuple[Cell, ...] = ()
    # "stated" is written beside the maze, "custom" is its notation's habit, and "last" is the last collected
    source: Source = "mark"
    name: str = ""  # such as "the green mark"
    sure: bool = True


class Entry(NamedTuple):
    """One line of the legend."""

    glyph: str
    role: Role
    count: int  # type: ignore[assignment]  # hides tuple.count
    guessed: bool = False  # another role is nearly as likely
    known: bool = True  # False if nothing tells what it means, so that its role is only a default
    cost: float | None = None  # of entering it, where the user or a key gave one
    rule: RuleRole | None = None

    @property
    def meaning(self) -> Role | RuleRole:
        """What a user would say to give it its role."""
        return self.rule or self.role


class Sheet(NamedTuple):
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


class Layout(NamedTuple):
    """Where a maze's squares stand in its sheet."""

    sheet: Sheet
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


class Choices(Asked, total=False):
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


REREADING = frozenset(
    ("roles", "notation", "header", "levels", "keep", "skip")
)  # these read the walls afresh


class Rival(NamedTuple):
    """Another way to read the same maze."""

    reading: "Reading"
    label: str  # completes "If …"
    choices: Choices | None  # what a user would say to get it, if anything; empty if it only moves the ends
    doubts: frozenset[Part] = frozenset()  # what it puts in doubt; nothing unless it is a close second
    keeps_ends: bool = False  # whether its choices give its ends too
    reread: "Callable[[Choices], Reading | None] | None" = None  # what choices really give, if it may differ
    is_reversed: bool = False  # whether it only swaps the start and the goal


class Reading(NamedTuple):
    """One maze, with its ends and the reasons for them."""

    walls: Maze  # its own ends are not looked at
    notation: str  # such as "thin walls"
    start: End = End()
    goal: End = End()
    legend: Sequence[Entry] = ()
    key: str = ""  # what is wall, where no legend says it: "dark is wall"
    doubts: frozenset[Part] = frozenset()  # close calls that have no rival to try
    rivals: Callable[[], Sequence[Rival]] = tuple  # likeliest first; worked out only when asked for
    layout: Callable[[], Layout | None] = lambda: (
        None
    )  # the same; None with no text, or no room to draw in it
    canvas: Canvas = CELLS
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


def glyph_name(glyph: str) -> str:
    """A glyph as a sentence shows it."""
    return {" ": "space", "\u3000": "wide space", "\t": "tab"}.get(glyph, f"“{glyph}”")
