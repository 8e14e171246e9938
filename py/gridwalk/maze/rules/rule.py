"""What a rule is: the base class that each rule's module extends, and the plain data that its methods give.

docs/developers/adding-a-rule.md has a whole example.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import IntEnum, auto
from typing import Any, ClassVar, Literal, NamedTuple

from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze, Position, RuleValues
from gridwalk.maze.rules import OfferGrounds
from gridwalk.maze.rules.settings import Setting
from gridwalk.maze.rules.space import Guarantee, StateSpace

GlyphCells = Mapping[str, Mapping[str, Sequence[Cell]]]  # by role, the cells of each glyph that has the role
FarNeighbours = Mapping[tuple[Cell, int], Cell]  # by a cell and a move off the maze's side, the cell entered
PositionsOf = Callable[[str], Sequence[Position]]  # where a glyph stands; nowhere if it has a role already
Shape = Literal["arrow", "gem", "door", "key", "portal", "badge", "pin"]  # from the lowest to the topmost


class Stage(IntEnum):
    """When a rule is applied to the state space. It sees the edges that the earlier stages leave."""

    REPLACE_EDGES = auto()
    ADD_EDGES = auto()
    CHECK_EDGES = auto()  # bar or price a step by the cell that it enters
    REDIRECT_EDGES = auto()
    PICK_UP = auto()  # on the cell at which a step really ends
    CHAIN_EDGES = auto()  # several steps become one
    PRICE_MOVES = auto()  # by the way that a whole step goes


class Sign(NamedTuple):
    """What the page and an SVG draw in some cells to show a rule."""

    shape: Shape
    cells: Sequence[Cell]
    label: str = ""  # written on it; for an arrow, the way that it points: N, E, S or W
    hue: int = 0  # signs that belong together share a number, and on the page a colour


class Event(NamedTuple):
    """Something that happens on a route."""

    step: int  # in which it happens, from 1; 0 at the start
    cell: Cell
    kind: str  # any short name, such as "key". Every kind but "door" gets a number on the drawing
    says: str  # such as "take key a"


class Hop(NamedTuple):
    """The part of a step that goes from one cell to the next."""

    step: int
    source: Cell
    target: Cell
    by: Literal["walking", "stairs", "leaping", "crossing"]  # the last is to one of `Rule.far_neighbours`
    move: int = 0  # with which the step set off


class SuggestedRoles(NamedTuple):
    """Roles that the places of some glyphs suggest, though nothing states them."""

    roles: Mapping[str, str]  # by glyph
    is_sure: bool  # if not, a reading that takes them is marked as a guess


class RuleOffer(NamedTuple):
    """A rule that a maze does not have, and whose answer is worth showing beside the maze's own."""

    label: str  # completes "If …"
    switch: str  # the name of the setting that turns it on


class Rule:
    """All of one rule. A subclass gives `apply`, `clauses`, and some `settings` or `roles`, at least.

    By default a rule's settings, and the cells of its roles, are kept by name in `RuleValues.values`, so a
    new rule needs no field there. Keys, portals and others whose cells have more structure do have fields,
    and override the methods that read and write them.
    """

    settings: ClassVar[Sequence[Setting[Any]]] = ()
    # The roles that a glyph can be given, each with a regular expression for its names in a text's key
    roles: ClassVar[Mapping[str, str]] = {}
    stage: ClassVar[Stage] = Stage.CHECK_EDGES
    limits_reach: ClassVar[bool] = True  # False if it bars no step and adds none
    needs_storeys: ClassVar[bool] = False  # True if a text gives its roles only to a maze of several storeys
    may_end_elsewhere: ClassVar[bool] = False  # True if it has `stand_in_goals`, and changes nothing else

    def is_in_force(self, maze: Maze) -> bool:
        """Whether a maze has this rule: by default, if one of its settings is on or it has any landmarks.

        Apart from `with_role_cells`, `landmarks`, `suggested_roles` and `offer`, the other methods are called
        only for a maze that has it.
        """
        return any(each.value_in(maze) for each in self.settings) or bool(self.landmarks(maze))

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with this rule's changes to its edges."""
        raise NotImplementedError

    def guarantees(self, maze: Maze) -> Guarantee:
        """The properties of a plain maze that still hold under this rule, for searches to take shortcuts by.

        The default is none, with which the searches are still right, only slower.
        """
        return Guarantee.NONE

    def has_costs(self, maze: Maze) -> bool:
        """Whether the rule puts a price on steps, so that an answer should state its cost as well."""
        return False

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterable[str]:
        """The rule in words, as clauses of the sentence on how the maze was read."""
        return ()

    def with_role_cells(self, maze: Maze, glyphs: GlyphCells) -> RuleValues:
        """The maze's rules, with the cells of the glyphs that have this rule's roles stored in them.

        `glyphs` maps each role to the glyphs that have it, and each of those to its cells. This is called for
        every rule, in force or not, since it is how a rule with glyphs comes into force.
        """
        rules = maze.rules
        for role in self.roles:
            rules = rules.with_value(role, cells_of_role(glyphs, role))
        return rules

    def after_painting(self, maze: Maze) -> RuleValues:
        """The maze's rules without those of this rule's cells that the user has painted a wall over."""
        rules = maze.rules
        for role in self.roles:
            rules = rules.with_value(role, tuple(filter(maze.is_open, rules.cells(role))))
        return rules

    def landmarks(self, maze: Maze) -> Sequence[Cell]:
        """The cells at which this rule changes a step, or to which it gives a route a reason to go."""
        return [cell for role in self.roles for cell in maze.rules.cells(role)]

    def signs(self, maze: Maze) -> Iterable[Sign]:
        """What a drawing shows of this rule: by default, a badge with the initial of each cell's role."""
        return [Sign("badge", maze.rules.cells(role), role[0].upper()) for role in self.roles]

    def first_visit_events(self, maze: Maze) -> Iterable[Event]:
        """The events, such as taking a key, that happen the first time that a route enters their cells.

        There are none by default. Each event's `step` is 0 here, and is filled in once the route is known.
        """
        return ()

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        """The event, such as breaking a wall, that one hop of a route causes; by default None.

        A hop is the part of a step that goes from one cell to the next.
        """
        return None

    def far_neighbours(self, maze: Maze) -> FarNeighbours:
        """Where this rule leads the moves that would leave the maze by a side; by default, nowhere.

        `apply` must add their edges. This tells the other rules and the drawings which cells are neighbours.
        """
        return {}

    def stand_in_goals(self, maze: Maze, reachable: Collection[Cell]) -> Sequence[Cell]:
        """The best of some `reachable` cells to end on, when no route reaches a goal; by default none.

        The route goes to the cheapest of them. A rule that has this must set `may_end_elsewhere`.
        """
        return ()

    def note(self, maze: Maze, last: Cell) -> str:
        """A sentence to show with a route that ends on the cell `last`; by default ""."""
        return ""

    def suggested_roles(self, positions_of: PositionsOf) -> Iterable[SuggestedRoles]:
        """This rule's roles for glyphs whose places in a text suggest them; by default none.

        Each suggestion competes with the plain reading, and with the reader's other guesses.
        """
        return ()

    def offer(self, grounds: OfferGrounds) -> RuleOffer | None:
        """The offer of this rule for a maze that lacks it, if it is plausible there; by default None.

        It is asked for only where `gridwalk.maze.rules.may_have_offer` holds.
        """
        return None


def cells_of_role(glyphs: GlyphCells, role: str) -> tuple[Cell, ...]:
    """The cells of all the glyphs that have a role, in reading order."""
    return tuple(sorted({cell for cells in glyphs.get(role, {}).values() for cell in cells}))


def entries_with_role(legend: Sequence[LegendEntry], role: str) -> list[LegendEntry]:
    """The entries of a legend whose glyphs have a rule's role, sorted by glyph.

    A glyph with the double role "key+collect" counts both for "key" and for "collect".
    """
    entries = [entry for entry in legend if role in (entry.rule or "").split("+")]
    return sorted(entries, key=lambda entry: entry.glyph)
