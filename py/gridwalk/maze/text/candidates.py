"""The three steps by which a proposal of any notation grows into finished candidates, gaining clues at each.

`build_walls` scores the shape of its walls. `choose_marks` branches on which glyphs mark the ends.
`place_ends` branches on the ends that no mark gives: stated positions, doors, corners or the centre.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import dist

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.judge import Clue, Clues, ramp, score
from gridwalk.maze.ends import ends_at_doors, ends_in_corners, find_doors
from gridwalk.maze.glyphs import (
    MAX_MARK_COUNT,
    STRONG_SCORE,
    UNKNOWN_MARK_PENALTY,
    GlyphPriors,
)
from gridwalk.maze.legend import END_ROLES, Role, glyph_name
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import End
from gridwalk.maze.text import clues
from gridwalk.maze.text.proposals import MazeCandidate, MazeInput, WallProposal
from gridwalk.maze.text.square_cells import ROUTE_GLYPH
from gridwalk.text.grid import parse_number

WINDOW_SIZE = 25  # squares: a larger maze is judged by its top left corner
# The share of wall in a border that is an outer wall, and in one that is not.
CLOSED_BORDER_SHARE, OPEN_BORDER_SHARE = 0.8, 0.55
CHANCE_SHARE = 0.1  # how much more open than the inside a border may happen to be
MIN_FLOOR_SHARE = 0.25  # of the inside: less counts against a reading
MAX_NOTATION_BONUS = 3  # log-odds: the most that a notation's own clues add to `walls_score`
TINY_SQUARES, MIN_RELIABLE_SQUARES = 16, 40  # squares: a tiny maze can have any shape by chance

MAX_MARKS_TRIED = 3  # glyphs that are tried as the mark of each end
REPEAT_PENALTY = {"start": 2.5, "goal": 1.2}  # log-odds against a mark that occurs more than once
# Log-odds against a mark for each possible mark before it in the text: the start usually comes first.
ORDER_PENALTY = {"start": 0.001, "goal": -0.001}
# Log-odds against one glyph as both ends, by where its two cells are.
TWINS_ON_EDGE, TWINS_INSIDE, TWINS_TOUCHING = 1, 3, 4

MAX_SPARE_DOORS = 4  # unused gaps in the border: more count no further against a reading
MICROMOUSE_SIZES = ((16, 16), (32, 32))
MIN_SIZE_WITH_CENTRE = 4  # rooms each way
EndChoice = tuple[End, End, Clues]


def build_walls(proposal: WallProposal, source: MazeInput) -> MazeCandidate:
    """The candidate that a proposal becomes once its walls are built, with clues of their shape and size."""
    maze = proposal.walls()
    maze = maze._replace(moves=source.notes.moves or maze.moves)
    is_shapeless = (maze.weights and WALL not in maze.squares) or maze.rules.storeys > 1
    evidence = {**proposal.clues, **({} if is_shapeless else _shape_clues(maze))}
    bonus = score({clue: value for clue, value in proposal.clues.items() if clue.weight > 0})
    walls_score = score(evidence) - max(bonus - MAX_NOTATION_BONUS, 0)
    return MazeCandidate(
        proposal, maze, {**evidence, clues.SIZE_DIFFERS: not source.notes.allows(maze.size)}, walls_score
    )


def shape_reliability(maze: Maze) -> float:
    """How far a maze's shape can be trusted as evidence, judging by its size.

    It rises from 0.1 for a tiny maze, which can have any shape by chance, to 1 for 40 squares or more.
    """
    return max(ramp(len(maze.squares), TINY_SQUARES, MIN_RELIABLE_SQUARES), CHANCE_SHARE)


def is_tiny_binary(candidate: MazeCandidate) -> bool:
    """Whether a maze is made of 0 and 1, and is too small for its shape to show which of them is wall."""
    return len(candidate.maze.squares) < MIN_RELIABLE_SQUARES and candidate.proposal.is_binary


def _shape_clues(maze: Maze) -> Clues:
    """The clues against some walls being a maze: an open border, and floor that is scarce or in pieces."""
    ring = maze.ring()
    walled, weight = ring.count(WALL) / len(ring), shape_reliability(maze)
    grid, floor, cut_edges = _top_left_window(maze)
    inside = grid.full ^ grid.rim or grid.full
    open_inside = (floor & inside).bit_count() / inside.bit_count()
    extra_open = max(1 - open_inside - walled - CHANCE_SHARE, 0)  # the border, against the inside
    joined = (
        (grid.largest_component(floor | cut_edges) & floor).bit_count() / floor.bit_count() if floor else 1
    )
    return {
        clues.OPEN_BORDER: ramp(walled, CLOSED_BORDER_SHARE, OPEN_BORDER_SHARE) * (1 + weight) / 2,
        clues.FLOOR_ROUND_WALLS: extra_open * weight * (not cut_edges or walled < CHANCE_SHARE),
        clues.FLOOR_IN_PIECES: (1 - joined) * weight,
        clues.LITTLE_FLOOR: ramp(open_inside, MIN_FLOOR_SHARE, 0) * weight * (not cut_edges),
    }


def has_thick_wall(maze: Maze) -> bool:
    """Whether a block of wall, two squares by two, lies within a maze's top left 25 × 25 squares."""
    grid, floor, _ = _top_left_window(maze)
    wall = grid.full ^ floor
    pairs = wall & wall >> 1 & grid.but_last_column
    return bool(pairs & pairs >> grid.width)


def _top_left_window(maze: Maze) -> tuple[BitGrid, int, int]:
    """A maze's top left 25 × 25 squares, or fewer if it is smaller, as a BitGrid and two bitboards.

    The first bitboard is the floor. The second is the window's last column and last row, each only if the
    maze goes on beyond it.
    """
    grid = BitGrid(min(maze.width, WINDOW_SIZE), min(maze.height, WINDOW_SIZE))
    tops = range(0, grid.height * maze.width, maze.width)
    floor = packed(b"".join([maze.squares[top : top + grid.width] for top in tops]))
    right = grid.full ^ grid.but_last_column if maze.width > WINDOW_SIZE else 0
    bottom = grid.full ^ grid.full >> grid.width if maze.height > WINDOW_SIZE else 0
    return grid, floor, right | bottom


def choose_marks(candidate: MazeCandidate, source: MazeInput) -> Iterator[MazeCandidate]:
    """A candidate for each likely choice of the glyphs that mark its start and goal, including none."""
    proposal, priors = candidate.proposal, source.priors
    counts = {entry.glyph: entry.count for entry in proposal.legend}
    fixed = {end: [entry.glyph for entry in proposal.legend if entry.role == end] for end in END_ROLES}
    walls = [entry.glyph for entry in proposal.legend if entry.role == "wall" and not candidate.maze.weights]
    possible_marks = [glyph for glyph in proposal.possible_marks if glyph not in priors.fixed]
    usable = [
        glyph for glyph in possible_marks if counts[glyph] <= MAX_MARK_COUNT or priors.is_usual_mark(glyph)
    ]

    def penalty_of(glyph: str, end: Role, order: int) -> float:
        """The log-odds against a glyph marking `end`. `order` is its place among the possible marks."""
        repeated = REPEAT_PENALTY[end] * (counts[glyph] > 1)
        return priors.mark_penalty(glyph, end) + repeated + ORDER_PENALTY[end] * order

    def choices(end: Role) -> list[tuple[float, list[str]]]:
        """The likeliest lists of glyphs to mark `end`, each after its penalty. The last may be empty."""
        rated = [
            (penalty_of(glyph, end, at), [glyph]) for at, glyph in enumerate([] if fixed[end] else usable)
        ]
        return [*sorted(rated)[:MAX_MARKS_TRIED], (0, fixed[end])]

    pairs = [(a + b, x, y) for (a, x), (b, y) in product(*map(choices, END_ROLES)) if x != y or not x]
    for glyph in [] if any(fixed.values()) else usable:
        if counts[glyph] == len(END_ROLES):
            penalty = 0 if glyph in priors.marks else _twin_marks_penalty(glyph, candidate)
            pairs.append((penalty, [glyph], [glyph]))
    if_unused = {
        glyph: unused_mark_clue(glyph, counts[glyph], priors) for glyph in possible_marks if [glyph] != walls
    }
    for penalty, start, goal in pairs:
        unused = Counter(clue for glyph, clue in if_unused.items() if clue and glyph not in start + goal)
        marks: dict[Role, list[str]] = {"start": start, "goal": goal}
        yield candidate._replace(marks=marks).with_clues({clues.ODD_MARKS: max(penalty, 0), **unused})


def unused_mark_clue(glyph: str, count: int, priors: GlyphPriors) -> Clue | None:
    """The clue that counts against a reading in which a rare glyph marks neither start nor goal.

    The glyph fills `count` cells. The clue is strongest for a usual mark that occurs once, such as a lone S.
    It is None for a plain wall or floor glyph that occurs too often to be a mark.
    """
    if priors.is_usual_mark(glyph) and count <= MAX_MARK_COUNT:
        return clues.USUAL_MARK_UNUSED if count == 1 else clues.LONE_GLYPH_UNUSED
    if abs(priors.wall_score(glyph)) >= STRONG_SCORE:  # plainly wall or floor
        may_be_goal = priors.mark_penalty(glyph, "goal") < UNKNOWN_MARK_PENALTY
        if count > (MAX_MARK_COUNT if may_be_goal else 1):
            return None
    return clues.LONE_GLYPH_UNUSED if count == 1 else clues.RARE_GLYPH_UNUSED


def _twin_marks_penalty(glyph: str, candidate: MazeCandidate) -> float:
    """The penalty, in log-odds, for taking a glyph that occurs twice as both the start and the goal."""
    cells = candidate.proposal.cells_of(glyph) if candidate.proposal.cells_of else []
    if dist(cells[0], cells[-1]) <= 1:
        return TWINS_TOUCHING
    return TWINS_INSIDE if any(map(candidate.maze.depth, cells)) else TWINS_ON_EDGE


def _is_stray_word(glyph: str, priors: GlyphPriors) -> bool:
    """Whether a glyph is a word that is not a known mark, such as a spreadsheet's NaN or #N/A."""
    return (
        len(glyph) > 1
        and parse_number(glyph) is None
        and all(priors.mark_penalty(glyph, end) == UNKNOWN_MARK_PENALTY for end in END_ROLES)
    )


def _apply_marks(candidate: MazeCandidate, priors: GlyphPriors) -> tuple[Maze, End, End]:
    """Turn the glyphs that a candidate has chosen as marks into ends, giving a maze, a start and a goal.

    The maze is the candidate's, with floor under the marks. An end with no mark has no cells. If one glyph
    marks both ends, its first cell is the start and its last is the goal.
    """
    maze, marks, cells_of, ends = candidate.maze, candidate.marks or {}, candidate.proposal.cells_of, []
    for end, glyphs in marks.items():
        cells = tuple(dict.fromkeys(cell for glyph in glyphs if cells_of for cell in cells_of(glyph)))
        name = "the nearest " * (len(cells) > 1) + " or ".join(map(glyph_name, glyphs))
        are_walkers = end == "start" and cells[1:] and maze.rules.collect  # each may be meant to walk
        is_sure = not (are_walkers or any(_is_stray_word(glyph, priors) for glyph in glyphs))
        ends.append(End(cells, "mark", name, is_sure))
    if marks["start"] and marks["start"] == marks["goal"]:
        name, cells = glyph_name(marks["start"][0]), ends[0].cells
        ends = [End(cells[:1], "mark", f"the first {name}"), End(cells[-1:], "mark", f"the other {name}")]
    if walled := [cell for end in ends for cell in end.cells if not maze.is_open(cell)]:
        squares = bytearray(maze.squares)
        for cell in walled:
            squares[maze.square_index(cell)] = FLOOR
        maze = maze._replace(squares=bytes(squares))
    return maze, ends[0], ends[1]


def place_ends(candidate: MazeCandidate, source: MazeInput) -> Iterator[MazeCandidate]:
    """A finished candidate for each way to place the ends that neither the user nor a mark gives."""
    maze, *marks = _apply_marks(candidate, source.priors)
    chosen = zip(source.options.ends, marks, strict=True)
    start, goal = (End((cell,), "chosen") if cell and maze.is_open(cell) else mark for cell, mark in chosen)
    shut_in = sum(not _has_open_neighbour(maze, mark.cells[0]) for mark in marks if mark.cells)
    starred = [end for end, glyphs in (candidate.marks or {}).items() if ROUTE_GLYPH in glyphs]
    places = source.notes.positions(maze.size) if starred else {}
    mark_clues = {
        clues.CHOSEN_IN_WALL: sum(not maze.is_open(cell) for cell in source.options.ends if cell),
        clues.WALLED_IN: shut_in * shape_reliability(maze),
        clues.ROUTE_GLYPH_OVER_STATED: sum(end in places and places[end].named for end in starred),
    }
    proposal, by_chance = candidate.proposal, is_tiny_binary(candidate)
    for stated_start, stated_goal, stated_clues in _stated_end_choices(maze, start, goal, proposal, source):
        for first, last, evidence in _default_end_choices(maze, stated_start, stated_goal, proposal):
            if first.cells and last.cells:
                evidence = {**evidence, clues.DOOR_BY_CHANCE: evidence.get(clues.AT_DOOR, 0) * by_chance}
                ends = marks[0] if marks[0].cells else first, marks[1] if marks[1].cells else last
                with_ends = maze._replace(starts=first.cells, goals=last.cells)
                placed = candidate._replace(maze=with_ends, ends=ends)
                yield (placed := placed.with_clues({**mark_clues, **stated_clues, **evidence}))
                if maze.rules.are_directed and not any(source.options.ends):
                    yield from reversed_if_arbitrary(placed)


def reversed_if_arbitrary(candidate: MazeCandidate) -> Iterator[MazeCandidate]:
    """Yield the candidate with start and goal swapped, if nothing but their order tells them apart.

    That is so if one glyph marks both, or if both are just gaps in the border or corners. The swapped
    candidate gains the clue BACKWARDS.
    """
    (start, goal), marks, maze = candidate.ends, candidate.marks, candidate.maze
    are_twins = marks and marks["start"] and marks["start"] == marks["goal"]
    if are_twins or {start.source, goal.source} <= {"door", "corner"}:
        backwards = maze._replace(starts=maze.goals, goals=maze.starts)
        yield candidate._replace(maze=backwards, ends=(goal, start)).with_clues({clues.BACKWARDS: 1})


def _has_open_neighbour(maze: Maze, cell: Cell) -> bool:
    """Whether any of the four cells beside one is floor."""
    return any(
        maze.is_open((cell[0] + down, cell[1] + right)) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
    )


def _stated_end_choices(
    maze: Maze, start: End, goal: End, proposal: WallProposal, source: MazeInput
) -> Iterator[EndChoice]:
    """Each way to fill in a missing start or goal from positions written beside the maze.

    Each is a start, a goal and clues. The first leaves the ends as they are, with a clue against ignoring any
    positions. The rest count from 0 or from 1, with the axes in either order, wherever that lands on floor.
    """
    given = dict(zip(END_ROLES, (start, goal), strict=True))
    places = {} if start.cells and goal.cells else source.notes.positions(maze.size)
    places = {end: place for end, place in places.items() if not given[end].cells}
    yield start, goal, {clues.STATED_UNUSED: max((len(places) + p.named for p in places.values()), default=0)}
    for base, swapped in product((0, 1), (False, True)) if places else ():
        cells = {end: place.cell(base, swapped, proposal.x_first) for end, place in places.items()}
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
            odd = (base + swapped) * (1 + proposal.x_first)
            yield ends["start"], ends["goal"], {clues.ODD_COUNTING: odd, clues.STATED_INSIDE: inside}


def _default_end_choices(maze: Maze, start: End, goal: End, proposal: WallProposal) -> Iterator[EndChoice]:
    """Each way to fill in a start or goal that has no cells yet, as a start, a goal and clues.

    The ends that the proposal's notation gives are used first. Failing those, the ways are gaps in the outer
    wall, corners, and for thin walls the ends of a micromouse maze.
    """
    start, goal = start if start.cells else proposal.ends[0], goal if goal.cells else proposal.ends[1]
    if start.cells and goal.cells:
        yield start, goal, {}
        return
    gaps = find_doors(maze)
    spare_doors = min(max(len(gaps) - len(END_ROLES), 0), MAX_SPARE_DOORS)
    yield _fill_with_corners(
        maze, *ends_at_doors(maze, gaps, start, goal), spare_doors * (not (start.cells or goal.cells))
    )
    if spare_doors:
        yield _fill_with_corners(maze, start, goal, 0)
    if maze.thin and not (gaps or goal.cells) and min(maze.size) >= MIN_SIZE_WITH_CENTRE:
        yield from _micromouse_ends(maze, start, proposal)


def _fill_with_corners(maze: Maze, start: End, goal: End, spare_doors: int) -> EndChoice:
    """The start and the goal, with a corner for any that has no cells, and the clues against them.

    The clues count the ends that are only gaps in the border or corners. `spare_doors` is the number of gaps
    in the border that no end uses, and counts against them too.
    """
    inset = int(FLOOR not in maze.ring() and not maze.thin)
    corners = {(inset, inset), (maze.size[0] - 1 - inset, maze.size[1] - 1 - inset)}
    ends = ends_in_corners(maze, start, goal)
    sources = [end.source for end in ends]
    astray = sum(end.source == "corner" and corners.isdisjoint(end.cells) for end in ends)
    if sources.count("corner") == len(END_ROLES) and not astray and maze.rules.storeys == 1:
        ends = ends[0]._replace(sure=True), ends[1]._replace(sure=True)
    evidence = {clues.AT_DOOR: sources.count("door"), clues.IN_CORNER: sources.count("corner")}
    return *ends, {**evidence, clues.OFF_CORNER: astray, clues.SPARE_DOORS: spare_doors}


def _micromouse_ends(maze: Maze, start: End, proposal: WallProposal) -> Iterator[EndChoice]:
    """The ends that a micromouse maze would have, each way as a start, a goal and clues.

    The start is the bottom left room, unless `start` has cells. The centre is a goal if the maze has an open
    hall there, or a micromouse size or notation. In such a notation, the top right room is tried too.
    """
    rows, cols = maze.size
    centre = tuple(product({(rows - 1) // 2, rows // 2}, {(cols - 1) // 2, cols // 2}))
    post = maze.square_index(max(centre)) - maze.width - 1
    round_post = [maze.squares[post + way] for way in (1, -1, maze.width, -maze.width)]
    is_hall = rows % 2 == cols % 2 == 0 and WALL not in round_post
    start = start if start.cells else End(((rows - 1, 0),), "custom", "the bottom left", sure=False)
    if is_hall or proposal.is_micromouse or maze.size in MICROMOUSE_SIZES:
        yield start, End(centre, "custom", "the centre", sure=False), {clues.AT_CENTRE: 1}
    if proposal.is_micromouse:  # its first and last rooms
        yield start, End(((0, cols - 1),), "custom", "the top right", sure=False), {clues.IN_CORNER: 1}
