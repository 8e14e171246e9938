"""Proposing the ends that no mark gives: positions beside the maze, its doors, its corners or its centre."""

from collections.abc import Iterator
from itertools import product

from gridwalk.judge import Clue, Clues
from gridwalk.maze.ends import ends_at_doors, ends_in_corners, find_doors
from gridwalk.maze.glyphs import BINARY
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import End
from gridwalk.maze.text import clues
from gridwalk.maze.text.cells import PEN
from gridwalk.maze.text.draft import Candidate, Draft, Plan
from gridwalk.maze.text.marks import marked
from gridwalk.maze.text.walls import TELLING, telling

MOST_SPARE_DOORS = 4
MOUSE_SIZES = ((16, 16), (32, 32))
SMALLEST_WITH_CENTRE = 4  # rooms each way
Ends = tuple[End, End, Clues]


def with_ends(candidate: Candidate, draft: Draft) -> Iterator[Candidate]:
    """The candidate with its marked ends, and each way to place the others."""
    maze, *marks = marked(candidate, draft.glossary)
    told = zip(draft.told.ends, marks, strict=True)
    start, goal = (End((cell,), "chosen") if cell and maze.is_open(cell) else mark for cell, mark in told)
    in_walls: dict[Clue, float] = {
        clues.CHOSEN_IN_WALL: sum(not maze.is_open(cell) for cell in draft.told.ends if cell)
    }
    shut_in = sum(not has_way_out(maze, mark.cells[0]) for mark in marks if mark.cells)
    in_walls[clues.WALLED_IN] = shut_in * telling(maze)
    odd = [end for end, glyphs in (candidate.marks or {}).items() if PEN in glyphs]
    places = draft.notes.positions(maze.size) if odd else {}
    in_walls[clues.PEN_OVER_STATED] = sum(end in places and places[end].named for end in odd)
    is_binary = {entry.glyph for entry in candidate.plan.legend} == {*BINARY}
    by_chance = is_binary and len(maze.squares) < TELLING
    for stated_start, stated_goal, said in _stated(maze, start, goal, candidate.plan, draft):
        for first, last, seen in _defaults(maze, stated_start, stated_goal, candidate.plan):
            if first.cells and last.cells:
                seen = {**seen, clues.DOOR_BY_CHANCE: seen.get(clues.AT_DOOR, 0) * by_chance}
                ends = marks[0] if marks[0].cells else first, marks[1] if marks[1].cells else last
                placed = candidate._replace(
                    maze=maze._replace(starts=first.cells, goals=last.cells), ends=ends
                )
                yield (placed := placed.seeing({**in_walls, **said, **seen}))
                if maze.rules.are_directed and not any(draft.told.ends):
                    yield from reversed_if_arbitrary(placed)


def reversed_if_arbitrary(candidate: Candidate) -> Iterator[Candidate]:
    """A candidate from its goal to its start, if nothing but their order in the text tells them apart."""
    (start, goal), marks, maze = candidate.ends, candidate.marks, candidate.maze
    are_twins = marks and marks["start"] and marks["start"] == marks["goal"]
    if are_twins or {start.source, goal.source} <= {"door", "corner"}:
        backwards = maze._replace(starts=maze.goals, goals=maze.starts)
        yield candidate._replace(maze=backwards, ends=(goal, start)).seeing({clues.BACKWARDS: 1})


def has_way_out(maze: Maze, cell: Cell) -> bool:
    """Whether there is floor beside a cell."""
    return any(
        maze.is_open((cell[0] + down, cell[1] + right)) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
    )


def _stated(maze: Maze, start: End, goal: End, plan: Plan, draft: Draft) -> Iterator[Ends]:
    """The ends without the positions that the text gives, and with them in each way of counting that fits."""
    given = dict(zip(END_ROLES, (start, goal), strict=True))
    places = {} if start.cells and goal.cells else draft.notes.positions(maze.size)
    places = {end: place for end, place in places.items() if not given[end].cells}
    yield start, goal, {clues.STATED_UNUSED: max((len(places) + p.named for p in places.values()), default=0)}
    for base, swapped in product((0, 1), (False, True)) if places else ():
        cells = {end: place.cell(base, swapped, plan.x_first) for end, place in places.items()}
        apart = len({*cells.values()}) == len(cells) or places["start"].named
        if apart and all(map(maze.is_open, cells.values())):
            new = {
                end: cell
                for end, cell in cells.items()
                if places[end].named or cell not in start.cells + goal.cells
            }
            ends = given | {
                end: End((at,), "stated", f"the {end} that the text gives") for end, at in new.items()
            }
            inside = sum(maze.depth(cell) > 1 for cell in cells.values())
            odd = (base + swapped) * (1 + plan.x_first)
            yield ends["start"], ends["goal"], {clues.ODD_COUNTING: odd, clues.STATED_INSIDE: inside}


def _defaults(maze: Maze, start: End, goal: End, plan: Plan) -> Iterator[Ends]:
    """The ends with each that is missing where its notation has it, at a door, a corner or the centre."""
    start, goal = start if start.cells else plan.ends[0], goal if goal.cells else plan.ends[1]
    if start.cells and goal.cells:
        yield start, goal, {}
        return
    gaps = find_doors(maze)
    spare = min(max(len(gaps) - len(END_ROLES), 0), MOST_SPARE_DOORS)
    yield _by_default(
        maze, *ends_at_doors(maze, gaps, start, goal), spare * (not (start.cells or goal.cells))
    )
    if spare:
        yield _by_default(maze, start, goal, 0)
    if maze.thin and not (gaps or goal.cells) and min(maze.size) >= SMALLEST_WITH_CENTRE:
        yield from _for_a_mouse(maze, start, plan)


def _by_default(maze: Maze, start: End, goal: End, spare_doors: int) -> Ends:
    """The ends with corners for any that are missing, and what doors and corners say against them."""
    inset = int(FLOOR not in maze.ring() and not maze.thin)
    corners = {(inset, inset), (maze.size[0] - 1 - inset, maze.size[1] - 1 - inset)}
    ends = ends_in_corners(maze, start, goal)
    sources = [end.source for end in ends]
    astray = sum(end.source == "corner" and corners.isdisjoint(end.cells) for end in ends)
    if sources.count("corner") == len(END_ROLES) and not astray and maze.rules.storeys == 1:
        ends = ends[0]._replace(sure=True), ends[1]._replace(sure=True)
    seen = {clues.AT_DOOR: sources.count("door"), clues.IN_CORNER: sources.count("corner")}
    return *ends, {**seen, clues.OFF_CORNER: astray, clues.SPARE_DOORS: spare_doors}


def _for_a_mouse(maze: Maze, start: End, plan: Plan) -> Iterator[Ends]:
    """A micromouse's ends, from the bottom left to the rooms in the middle, if anything hints at them."""
    rows, cols = maze.size
    centre = tuple(product({(rows - 1) // 2, rows // 2}, {(cols - 1) // 2, cols // 2}))
    post = maze.square(max(centre)) - maze.width - 1
    round_post = [maze.squares[post + way] for way in (1, -1, maze.width, -maze.width)]
    is_hall = rows % 2 == cols % 2 == 0 and WALL not in round_post
    start = start if start.cells else End(((rows - 1, 0),), "custom", "the bottom left", sure=False)
    if is_hall or plan.for_mice or maze.size in MOUSE_SIZES:
        yield start, End(centre, "custom", "the centre", sure=False), {clues.AT_CENTRE: 1}
    if plan.for_mice:  # its first and last rooms
        yield start, End(((0, cols - 1),), "custom", "the top right", sure=False), {clues.IN_CORNER: 1}
