"""The `.map` files of the Moving AI benchmarks."""

import re
from collections.abc import Iterator

from gridwalk.maze.model import Rules
from gridwalk.maze.reading import MazeText, TextLayout
from gridwalk.maze.text.cells import maze_of, plan_of
from gridwalk.maze.text.clues import DECLARED
from gridwalk.maze.text.cut.cuts import Cut
from gridwalk.maze.text.draft import Draft, Plan, Refusal
from gridwalk.text.cells.grid import check_size

HEADER = r"(?i)\btype +(\w+)\s+((?:(?:height|width) +\d{1,9}\s+){2})map\s*$"
LAND, WATER = ".GS*", "W"  # a star is a route that is drawn in


def propose(draft: Draft) -> Iterator[Plan | Refusal]:
    rows, before = draft.sheet.rows, draft.sheet.before
    if "map" not in before.lower() or not (header := re.search(HEADER, before)):
        return
    sizes = {name: int(value) for name, value in re.findall(r"(\w+) +(\d+)", header[2].lower())}
    height, width = sizes.get("height", 0), sizes.get("width", 0)
    check_size(height, width)
    if len(rows) != height:
        yield Refusal(
            f"the map has {len(rows)} rows, but its header says {height}: is the file whole?", {DECLARED: 1}
        )
    elif odd := [(at, len(row)) for at, row in enumerate(rows, 1) if len(row) != width]:
        yield Refusal(
            "row {} has {} cells, but the header says {}: mend it".format(*odd[0], width), {DECLARED: 1}
        )
    else:
        yield _plan(draft, header[1], height, width)._replace(header=[*map(str.strip, header[0].split("\n"))])


def _plan(draft: Draft, kind: str, height: int, width: int) -> Plan:
    """The map. Water cannot be entered from land, so it is floor only for a route that starts in it."""
    grid, rows = draft.characters, draft.sheet.rows
    water = {*grid.cells(WATER)} if WATER in grid.code and draft.told.ends[0] else set()
    afloat, to_water = (end in water for end in draft.told.ends)
    passable = LAND if not afloat else WATER if to_water else LAND + WATER
    legend = [
        draft.glossary.entry(g, n, "floor" if g in passable else "wall") for g, n in grid.counts.items()
    ]
    frame = [f"type {kind}\nheight {height}\nwidth {width}\nmap\n", *"\n" * height]
    cut = Cut(grid, TextLayout(MazeText(rows, frame=frame), range(height + 1), range(width + 1)), {})
    rules = Rules(water=frozenset(water if passable == LAND + WATER else ()))
    maze = maze_of(grid, legend)._replace(moves=8 if kind.lower() == "octile" else 4, rules=rules)
    return plan_of("a Moving AI map", cut, legend, {DECLARED: 1})._replace(walls=lambda: maze)
