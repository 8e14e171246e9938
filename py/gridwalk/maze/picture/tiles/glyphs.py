"""A glyph for each kind of tile, and the usual glyph of a text maze whose role its look suggests.

A glyph shows its tile as well as one character can: a square of its colour for a plain tile, a disc for a
sprite, and for a terminal's characters a letter that was read, or else "#" and ".".
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, permutations, product
from math import dist, hypot, sqrt
from string import ascii_lowercase, digits
from typing import NamedTuple

from gridwalk.image.colours import Colour, colour_difference
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import GreyImage
from gridwalk.image.patches import GREYS, colour_name
from gridwalk.image.tiles import (
    PARTS,
    Look,
    TileKind,
    background_colour,
    is_patterned,
    look_distance,
    part_colours,
    pattern_contrast,
)
from gridwalk.maze.glyphs import DEFAULT_PRIORS
from gridwalk.maze.legend import Role
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.enclosure import find_enclosure
from gridwalk.maze.picture.end_order import GOAL_HUE, START_HUE, PlainMark, is_customary_order
from gridwalk.maze.picture.tiles.model import TileGrid, main_kinds

# For each colour's name: the glyphs of a plain tile, and of a sprite
GLYPHS_BY_COLOUR = {
    "red": ("🟥", "🔴"),
    "orange": ("🟧", "🟠"),
    "brown": ("🟫", "🟤"),
    "yellow": ("🟨", "🟡"),
    "green": ("🟩", "🟢"),
    "turquoise": ("🟦", "🔵"),
    "blue": ("🟦", "🔵"),
    "purple": ("🟪", "🟣"),
    "black": ("⬛", "⚫"),
    "grey": ("▒▓░", "◍◉"),
    "white": ("⬜", "⚪"),
}
SPARE_GLYPHS = "◆▲▼◇△▽◈◐◑◒◓" + ascii_lowercase + digits + "αβγδεζηθικλμνξπρστυφχψω"
MAX_BROWN_INTENSITY = 0.72 * WHITE  # a darker orange is brown
MIN_HUED_INTENSITY = 0.22 * WHITE  # a darker colour is called black

# Usual glyphs, by what they suggest
PLAIN_WALL, LIKELY_WALL, PLAIN_FLOOR, LIKELY_FLOOR, NO_ROLE = "X", "B", "_", "0", "…"
GUESSED_ROLES = "@", "$", NO_ROLE  # of a likely start, a likely goal, and any other mark
ENDS_BY_COLOUR = {START_HUE: "🟩", GOAL_HUE: "🟥"}

MAX_SHADE_SHARE = 0.4  # of the difference between wall and floor: a kind nearer to one is a shade of it
MAX_BACKGROUND_DIFFERENCE = 8  # intensity, between two tiles that are drawn on one background
SPRITE_PARTS = 3  # the parts that differ most from the background give a sprite's colour
MIN_SHOWN_SHARE = 0.25  # of a tile's parts that are unchanged, if its kind still shows under a sprite
# In the choice of two marks as the ends: for a usual look, for a place by the border, and for their distance
LOOK_WEIGHT, OUTER_WEIGHT, DISTANCE_WEIGHT = 0.4, 0.4, 2.5
MAX_LETTERS_READ = 6


class TileText(NamedTuple):
    """A grid of tiles as a text. `likeness` has, for each glyph, the usual one whose role it suggests."""

    labels: GreyImage  # each tile's index in `glyphs`
    glyphs: list[str]
    likeness: dict[str, str]
    colours: dict[str, Colour]
    has_solid_walls: bool  # False if some part of them has a colour of the floor


class _Mark(NamedTuple):
    """A kind that has one tile: its label, its cell, and the usual glyph that it looks like."""

    label: int
    cell: Cell
    like: str


def write_tiles(grid: TileGrid, read_letter: Callable[[int], str]) -> TileText:
    """Give each kind of a grid's tiles a glyph, after shades and the edges of sprites are merged away.

    `read_letter` gives the letter that marks an end on the tile with some index, or "".
    """
    floor, wall, is_plain = _likely_floor_and_wall(grid)
    labels = _without_overlaps(grid, _merged_shades(grid, floor, wall), floor)
    is_text = grid.is_text and _shares_background(floor.look, wall.look)
    pairs = product(part_colours(floor.look), part_colours(wall.look))
    is_solid = all(colour_difference(*pair) > MAX_BACKGROUND_DIFFERENCE for pair in pairs)
    text = TileText(grid.labels._replace(data=labels), [], {}, {}, is_solid)
    marks: list[_Mark] = []
    for label, kind in enumerate(grid.kinds):
        colour, is_sprite = _telling_colour(kind, floor, wall)
        name = _colour_word(colour)
        wanted, like = "".join(GLYPHS_BY_COLOUR[name][:: -1 if is_sprite else 1]), NO_ROLE
        if kind is wall:
            wanted, like = "#" * is_text + wanted, PLAIN_WALL if is_plain else LIKELY_WALL
        elif kind is floor:
            wanted, like = "." * is_text + wanted, PLAIN_FLOOR if is_plain else LIKELY_FLOOR
        elif labels.count(label) == 1:
            may_be_letter = is_patterned(kind.look) and len(marks) < MAX_LETTERS_READ
            letter = read_letter(labels.index(label)) if may_be_letter else ""
            hue = name if name != _colour_word(background_colour(floor.look)) else ""
            wanted, like = letter + wanted, letter or ENDS_BY_COLOUR.get(hue, NO_ROLE)
            marks.append(_Mark(label, divmod(labels.index(label), grid.labels.width), like))
        glyphs = chain(wanted, SPARE_GLYPHS) if label in labels else reversed(SPARE_GLYPHS)
        text.glyphs.append(glyph := next(glyph for glyph in glyphs if glyph not in text.glyphs))
        text.likeness[glyph], text.colours[glyph] = like, colour
    for mark in marks if marks[1:] else ():
        text.likeness[text.glyphs[mark.label]] = NO_ROLE
    ends = _likeliest_ends(marks, grid.labels)
    plain = [
        PlainMark(_colour_word(text.colours[text.glyphs[mark.label]]), mark.cell)
        for mark in ends
        if not is_patterned(grid.kinds[mark.label].look)
    ]
    is_usual = len(plain) == len(marks) == 2 and is_customary_order(*plain)
    for mark, guess in zip(ends, ENDS_BY_COLOUR.values() if is_usual else GUESSED_ROLES, strict=False):
        text.likeness[text.glyphs[mark.label]] = guess if mark.like == NO_ROLE else mark.like
    return text


def _likeliest_ends(marks: list[_Mark], labels: GreyImage) -> Sequence[_Mark]:
    """The two marks that are likeliest to be the start and the goal, in that order; none if there are fewer.

    They look the part, lie far apart, and lie near the border.
    """
    last_row, last_col = labels.height - 1, labels.width - 1

    def fit(mark: _Mark, end: Role) -> float:
        """How well a mark's look and place suit it for an end."""
        row, col = mark.cell
        is_outer = min(row, col, last_row - row, last_col - col) <= 1
        return OUTER_WEIGHT * is_outer - LOOK_WEIGHT * DEFAULT_PRIORS.mark_penalty(mark.like, end)

    def rating(pair: Sequence[_Mark]) -> tuple[float, bool]:
        """How likely two marks are as the start and the goal, and whether they are in reading order."""
        apart = dist(pair[0].cell, pair[1].cell) / hypot(last_row, last_col)
        looks = fit(pair[0], "start") + fit(pair[1], "goal")
        return round(looks + DISTANCE_WEIGHT * sqrt(apart), 6), pair[0].cell < pair[1].cell

    return max(permutations(marks, 2), key=rating, default=())


def _mean_colour(colours: list[Colour]) -> Colour:
    """The mean of some colours."""
    return tuple(sum(values) // len(values) for values in zip(*colours, strict=True))


def _shares_background(plain: Look, drawn: Look) -> bool:
    """Whether one tile is another's background with something drawn on it."""
    background = background_colour(plain)
    nearest = min(colour_difference(colour, background) for colour in part_colours(drawn))
    return nearest <= MAX_BACKGROUND_DIFFERENCE


def _likely_floor_and_wall(grid: TileGrid) -> tuple[TileKind, TileKind, bool]:
    """The two main kinds as the floor and the wall, and whether their looks make that plain.

    A wall runs round the floor, in any outline. Or it is drawn on the floor's background, and so are sprites.
    Failing that, it is the darker.
    """
    floor, wall = sorted(main_kinds(grid.kinds), key=lambda kind: pattern_contrast(kind.look))
    for inner, outer in (floor, wall), (wall, floor):
        if find_enclosure(grid.mask_nearer(outer, inner)):
            return inner, outer, True
    if is_patterned(wall.look) and _shares_background(floor.look, wall.look):
        return floor, wall, True
    sprites = [k.look for k in grid.kinds if k.tiles and not grid.is_common(k) and is_patterned(k.look)]
    on_floor, on_wall = (sum(_shares_background(k.look, look) for look in sprites) for k in (floor, wall))
    if min(on_floor, on_wall) == 0 < max(on_floor, on_wall):
        return (floor, wall, True) if on_floor else (wall, floor, True)
    wall, floor = sorted((floor, wall), key=lambda kind: sum(kind.look))
    return floor, wall, False


def _merged_shades(grid: TileGrid, floor: TileKind, wall: TileKind) -> bytes:
    """The tiles' labels, with each kind that is only a shade of the floor or the wall given that one's.

    A kind of one or two tiles may be a mark, however faint, so it stays.
    """
    table, reach = bytearray(range(256)), MAX_SHADE_SHARE * look_distance(floor.look, wall.look)
    for label, kind in enumerate(grid.kinds):
        for main in (floor, wall) if len(kind.tiles) > 2 else ():
            if look_distance(kind.look, main.look) < reach:
                table[label] = grid.kinds.index(main)
    return grid.labels.data.translate(table)


def _without_overlaps(grid: TileGrid, labels: bytes, floor: TileKind) -> bytes:
    """Some labels, in which a sprite that covers several tiles keeps only the one that it changes most.

    Each of the others is given the kind that still shows on it, or else the floor's.
    """
    common = [(n, kind) for n, kind in enumerate(grid.kinds) if grid.is_common(kind) and n in labels]
    covered: dict[int, tuple[float, int, int]] = {}  # by tile: how much it is changed, its index, its kind
    for label, kind in enumerate(grid.kinds):
        if not grid.is_common(kind) and common and label in labels and is_patterned(kind.look):
            own, nearest = min(common, key=lambda each: look_distance(each[1].look, kind.look))
            pairs = zip(part_colours(kind.look), part_colours(nearest.look), strict=True)
            shown = sum(colour_difference(a, b) <= MAX_BACKGROUND_DIFFERENCE for a, b in pairs) / PARTS**2
            own = own if shown >= MIN_SHOWN_SHARE else grid.kinds.index(floor)
            covered |= {at: (look_distance(nearest.look, kind.look), at, own) for at in kind.tiles}
    cleared = bytearray(labels)
    for at, change in () if grid.is_text else covered.items():
        if any(covered.get(near, change) > change for near in _neighbours(at, grid.labels.width)):
            cleared[at] = change[2]
    return bytes(cleared)


def _neighbours(at: int, width: int) -> Iterator[int]:
    """The indices round a tile's in a grid that is `width` wide, its own included."""
    cols = range(max(at % width - 1, 0), min(at % width + 2, width))
    return (at - at % width + down + col for down in (-width, 0, width) for col in cols)


def _telling_colour(kind: TileKind, floor: TileKind, wall: TileKind) -> tuple[Colour, bool]:
    """The colour by which a kind is known, and whether it is a sprite, drawn on some background."""
    colours, background = part_colours(kind.look), background_colour(floor.look)
    is_sprite = kind is not floor and kind is not wall and is_patterned(kind.look)
    if is_sprite or (kind is not floor and _shares_background(floor.look, kind.look)):
        colours = sorted(colours, key=lambda colour: -colour_difference(colour, background))[:SPRITE_PARTS]
    return _mean_colour(colours), is_sprite


def _colour_word(colour: Colour) -> str:
    """The key of GLYPHS_BY_COLOUR for a colour."""
    if max(colour) < MIN_HUED_INTENSITY:
        return GREYS[0]
    name = colour_name(colour)
    return "brown" if name == "orange" and max(colour) < MAX_BROWN_INTENSITY else name
