"""Every rule of the table at once: what the readers, the searches, the writers and the shells ask of rules.

Each function goes through `RULES` and joins what the rules give, so none of them names a rule.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, get_args

from gridwalk.maze.graph import EdgeBitboards
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules import RULE_MODULES, OfferGrounds
from gridwalk.maze.rules.rule import (
    FarNeighbours,
    GlyphCells,
    PositionsOf,
    Rule,
    RuleOffer,
    Shape,
    Sign,
    SuggestedRoles,
)
from gridwalk.maze.rules.settings import Locate
from gridwalk.maze.rules.space import Guarantee, StateSpace, wall_space

RULES: list[Rule] = [import_module(f"gridwalk.maze.rules.{name}").RULE for name in RULE_MODULES]
SETTINGS = {setting.name: setting for rule in RULES for setting in rule.settings}
ROLE_WORDS = {role: words for rule in RULES for role, words in rule.roles.items()}  # their names in a key
STOREY_ROLES = {role for rule in RULES if rule.needs_storeys for role in rule.roles}
# Every role that a glyph can have, as a message lists them
ROLE_NAMES = ", ".join(["wall, floor, start, goal", *(r for r in ROLE_WORDS if "+" not in r)]) + " or a cost"


def rules_in_force(maze: Maze) -> list[Rule]:
    """The rules that a maze has, in the table's order."""
    return [rule for rule in RULES if rule.is_in_force(maze)]


def state_space(
    maze: Maze, edges: EdgeBitboards | None = None, is_point_to_point: bool = False
) -> StateSpace:
    """The state space of a maze under all of its rules.

    `edges`, if given, replaces the edges that the walls allow, for example to leave out dead ends.
    `is_point_to_point` promises that only a cheapest path from a start to a goal will be asked for, which
    lets a rule use fewer states.
    """
    space = wall_space(maze, edges)._replace(guarantees=guarantees(maze), is_point_to_point=is_point_to_point)
    far = {
        (maze.cell_index(cell), move): maze.cell_index(to)
        for (cell, move), to in far_neighbours(maze).items()
    }
    space = space._replace(far_neighbours=far)
    for rule in sorted(rules_in_force(maze), key=lambda rule: rule.stage):
        space = rule.apply(space)
    return space.with_goals(maze.rules.stand_ins) if maze.rules.stand_ins else space


def far_neighbours(maze: Maze) -> FarNeighbours:
    """Where the first rule that has any leads the moves that would leave a maze by a side."""
    return next(filter(None, (rule.far_neighbours(maze) for rule in rules_in_force(maze))), {})


def may_end_elsewhere(maze: Maze) -> bool:
    """Whether some rule gives a maze's route another end, if it has a goal and cannot reach it."""
    return not maze.rules.open_ended and any(rule.may_end_elsewhere for rule in rules_in_force(maze))


def stand_in_goals(maze: Maze, reachable: Collection[Cell]) -> tuple[Cell, ...]:
    """Those of some `reachable` cells on which the rules let a route end, if it cannot reach a goal."""
    return tuple(
        sorted(cell for rule in rules_in_force(maze) for cell in rule.stand_in_goals(maze, reachable))
    )


def without_rules(maze: Maze, rules: Iterable[Rule]) -> Maze:
    """The maze with every setting of some rules switched off."""
    values = maze.rules
    for setting in (setting for rule in rules for setting in rule.settings):
        values = values.with_value(setting.name, setting.default)
    return maze._replace(rules=values)


def without_prices(maze: Maze) -> Maze:
    """The maze without the rules that bar no step and add none, such as a cost for turning.

    It has the same routes, and none of them costs more.
    """
    return without_rules(maze, [rule for rule in RULES if not rule.limits_reach])


def offers(grounds: OfferGrounds) -> Iterator[RuleOffer]:
    """The offers of the rules that a maze lacks, and that are plausible for it."""
    return filter(None, (rule.offer(grounds) for rule in RULES if not rule.is_in_force(grounds.maze)))


def suggested_roles(positions_of: PositionsOf, storeys: int) -> Iterator[SuggestedRoles]:
    """The roles that any rule suggests for the glyphs of a text with so many storeys, from their places."""
    rules = [rule for rule in RULES if storeys > 1 or not rule.needs_storeys]
    return (suggestion for rule in rules for suggestion in rule.suggested_roles(positions_of))


def notes(maze: Maze, last: Cell) -> Iterator[str]:
    """The sentences that a maze's rules have to show with a route that ends on the cell `last`."""
    return filter(None, (rule.note(maze, last) for rule in rules_in_force(maze)))


def guarantees(maze: Maze) -> Guarantee:
    """The properties that a search of a maze may rely on: those that its moves and all its rules keep."""
    kept = Guarantee.ALL
    if maze.moves != 4:
        kept &= ~(Guarantee.USELESS_DEAD_ENDS | Guarantee.PLAIN_CORRIDORS | Guarantee.USELESS_U_TURNS)
    if maze.moves == 8:
        kept &= ~Guarantee.EQUAL_COSTS
    for rule in rules_in_force(maze):
        kept &= rule.guarantees(maze)
    return kept


def is_reversible(maze: Maze) -> bool:
    """Whether the maze's rules leave the cost as it is when the start and the goal are swapped."""
    return Guarantee.REVERSIBLE in guarantees(maze)


def has_costs(maze: Maze) -> bool:
    """Whether any of the maze's rules puts a price on steps."""
    return any(rule.has_costs(maze) for rule in rules_in_force(maze))


def landmarks(maze: Maze) -> tuple[Cell, ...]:
    """The cells at which any rule changes a step, or to which it gives a route a reason to go."""
    cells = (cell for rule in rules_in_force(maze) for cell in rule.landmarks(maze))
    return (*cells, *maze.rules.stand_ins)


def for_reaching(maze: Maze) -> Maze:
    """The maze with only the rules that decide which cells can be reached.

    Things to collect, waypoints, weights and turn costs are dropped, and sliding becomes four plain moves.
    """
    rules = without_prices(maze).rules._replace(collect=(), waypoints=(), open_ended=False)
    return maze._replace(rules=rules, moves=4 if maze.moves == "slide" else maze.moves, weights=None)


def checked_settings(given: Mapping[str, Any]) -> dict[str, Any]:
    """Check the rule settings that a user gave by name, and return them without those that are None.

    Raises PuzzleError for a bad value.
    """
    return {name: SETTINGS[name].checked(value) for name, value in given.items() if value is not None}


def stated_settings(notes: str) -> dict[str, Any]:
    """By name, the value of each setting that `notes`, the text beside a maze, states, as in `turn = 5`."""
    stated = {name: setting.stated_in(notes) for name, setting in SETTINGS.items()}
    return {name: value for name, value in stated.items() if value is not None}


def with_settings(maze: Maze, values: Mapping[str, Any], locate: Locate) -> Maze:
    """The maze with some rule settings, given by name, at new `values`.

    `locate` turns a place that the user gave, such as a waypoint, into cells. Settings that change how the
    text is read, "climb" and "levels", are ignored here, as the reader has applied them.
    """
    for name, value in values.items():
        if not SETTINGS[name].rereads:
            maze = maze._replace(rules=SETTINGS[name].rules_with_value(maze, value, locate))
    return maze


def with_glyph_roles(maze: Maze, glyphs: GlyphCells) -> Maze:
    """The maze with the keys, portals and other rules that its glyphs stand for.

    `glyphs` maps each role to the glyphs that have it, and each of those to its cells. Raises PuzzleError if
    a role cannot apply, as for a portal with no twin.
    """
    for rule in RULES:
        maze = maze._replace(rules=rule.with_role_cells(maze, glyphs))
    return maze


def after_painting(maze: Maze) -> Maze:
    """The maze without the keys, waypoints and other cells of rules that the user has painted a wall over.

    Raises PuzzleError if a portal is painted over.
    """
    for rule in rules_in_force(maze):
        maze = maze._replace(rules=rule.after_painting(maze))
    return maze


def clauses(maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
    """The maze's rules in words, as clauses of a sentence."""
    return (clause for rule in rules_in_force(maze) for clause in rule.clauses(maze, legend))


def statements(maze: Maze) -> Iterator[str]:
    """A line such as `turn = 5` for each setting in force, which `stated_settings` reads back."""
    return filter(None, (setting.statement(maze) for setting in SETTINGS.values()))


def role_statements(legend: Sequence[LegendEntry]) -> Iterator[str]:
    """A line such as `key = 'a' 'b'` for each role of a rule that some glyphs have."""
    for role in ROLE_WORDS:
        if glyphs := sorted(entry.glyph for entry in legend if entry.rule == role):
            yield f"{role} = " + " ".join(f"'{glyph}'" for glyph in glyphs)


def signs(maze: Maze) -> list[Sign]:
    """What a drawing shows in the cells of a maze's rules, in the order to draw it in."""
    found = [sign for rule in rules_in_force(maze) for sign in rule.signs(maze) if sign.cells]
    return sorted(found, key=lambda sign: get_args(Shape).index(sign.shape))


def cells_with_rule_glyphs(maze: Maze) -> set[Cell]:
    """The cells whose glyph in a text gives a rule, so that a route must not be drawn over them.

    They are the keys, doors, portals, arrows, water and so on. Waypoints have no glyph, and are left out.
    """
    return {cell for sign in signs(maze) if sign.shape != "pin" for cell in sign.cells} | maze.rules.water
