"""Signs in a sheet and its plans that some rule may hold."""

from collections.abc import Iterator

from gridwalk.maze.glyphs import CUSTOM, is_stroke
from gridwalk.maze.reading import MazeReading, RivalReading
from gridwalk.maze.text.cells import PEN
from gridwalk.maze.text.draft import Draft, Notation, Plan, Refusal

HEIGHTS = "abcdefghijklmnopqrstuvwxyzSE"
PLAIN_GLYPHS = 4  # wall, floor and two marks
GAMES = ("%P.", "#P. ", "1PCE", "@aA")  # the fewest glyphs of Pacman, so_long and keys to collect


def proposals(notation: Notation, draft: Draft) -> Iterator[Plan | Refusal]:
    """What a notation proposes under the rules that are given; then under those that its glyphs suggest."""
    if not (plans := list(notation.propose(draft))):
        return iter(plans)
    is_given = draft.sheet.storeys > 1 or draft.notes.has_rules or draft.glossary.has_rules
    is_open = not draft.told.notation and notation.propose is not heights
    suggestive = [plan for plan in plans if is_open and _is_suggestive(plan)]
    if not (is_given or suggestive):
        return iter(plans)
    from gridwalk.maze.text.rules import ruled

    return ruled(plans, suggestive, notation, draft)


def _is_suggestive(plan: Plan | Refusal) -> bool:
    """Whether a plan has room for marks, and more glyphs than a plain maze needs, or a game's."""
    if isinstance(plan, Refusal):
        return False
    glyphs = [entry.glyph for entry in plan.legend]
    leanings = [CUSTOM.wallness(glyph) for glyph in glyphs if glyph != PEN]
    if PEN in glyphs and PEN not in plan.spare and min(leanings, default=0) < 0 < max(leanings):
        glyphs.remove(PEN)  # a route, beside a wall and a floor, as in every answer that is read back
    kinds = {
        "-" if is_stroke(glyph) else "2" if glyph.isdigit() and glyph > "3" else glyph for glyph in glyphs
    }
    return bool(plan.spare and len(kinds) > PLAIN_GLYPHS) or any({*game} <= kinds for game in GAMES)


def heights(draft: Draft) -> Iterator[Plan]:
    row = draft.sheet.rows[len(draft.sheet.rows) // 2]
    if draft.told.notation or draft.notes.has_rules or not row.strip(HEIGHTS):
        from gridwalk.maze.text.rules.heights import propose

        yield from propose(draft)


def labels(draft: Draft) -> Iterator[Plan]:
    if any("Z" in row for row in draft.sheet.rows):
        from gridwalk.maze.text.rules.labels import propose

        yield from propose(draft)


def offers(reading: MazeReading, draft: Draft) -> Iterator[RivalReading]:
    """The same maze under other plausible rules."""
    roles = {entry.glyph: entry.role for entry in reading.legend}
    has_rocks = roles.get(".") == "floor" and "wall" in map(roles.get, "0Oo")
    if has_rocks or reading.walls.has_rules or draft.notes.has_rules:
        from gridwalk.maze.text.rules.offers import offers

        yield from offers(reading, draft)
