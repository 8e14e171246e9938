"""The places where a drawn maze's route may begin or end, each scored by clues whose weights are log-odds.

Candidates are gaps in the outer wall; tabs, where the floor juts out but something has closed the gap;
markers; and, if those are few, rooms, which are the peaks of the floor's distance transform. A word or an
arrow at a candidate adds to its score, and tells a start from a goal.
"""

from collections.abc import Iterator
from math import dist, hypot, inf, log, sqrt
from typing import NamedTuple

from gridwalk.image.model import Box, GreyImage, Point
from gridwalk.image.operations import crop_image, full_box, nearest_nonzero, rows_of, transpose
from gridwalk.judge import Clue, Clues, ramp, score
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.floor import Doorway, MazeFloor
from gridwalk.maze.picture.drawn.markers import Marker, find_markers
from gridwalk.maze.picture.drawn.signs import START_WORDS
from gridwalk.maze.reading import EndSource

DOOR = Clue("it is a gap in the outer wall", 3.2)
TAB = Clue("the floor juts out there", 1.85)
BAY = Clue("the outer wall juts out with it", -1)
ODD_DOOR = Clue("the gap is much wider or narrower than a corridor", -1.5)
MARKED_DOOR = Clue("something stands at the gap", 1.2)

MARK = Clue("it has a colour of its own", 2.9)
LOOSE = Clue("it is drawn apart from the walls", 2.2)
BLOB = Clue("the wall is fat or finely drawn there", 2.2)
DULL = Clue("its colour hardly stands out", -2)
LARGE = Clue("it is large", -0.7)
TINY = Clue("it is tiny", -1.5)
SHUT_OUT = Clue("a wall parts it from the floor", -1.3)
OUTDONE = Clue("others stand out far more", -0.8)

ROOM = Clue("it is a room", 1.0)
CENTRAL = Clue("it is in the middle", 0.9)

WORD = Clue("a word names it", 2.5)
ARROW = Clue("an arrow points there", 1.2)
ONE_OF_MANY = Clue("there are many like it (by the logarithm)", -1.3)

MIN_PLAIN_SCORE = 2.4  # of a candidate that a person would not doubt

WORD_BIAS = 4  # how much likelier a word makes a candidate the start, or the goal
ARROW_BIAS = 2.5  # how much likelier an arrow makes a candidate the start, or the goal
CENTRE_BIAS = -0.3  # below 0, as the goal is the likelier
HUE_BIAS = {"green": 1, "red": -0.6}


class EndCandidate(NamedTuple):
    """A square of floor where a route may begin or end, with the clues for it and the markers at it."""

    cell: Cell
    source: EndSource
    name: str  # for the user, such as "the green mark"; empty for an unmarked door
    clues: Clues
    start_bias: float = 0  # above 0 for a start, and below for a goal
    markers: tuple[Marker, ...] = ()
    hue: str = ""

    @property
    def total_score(self) -> float:
        """The sum of the weighted clues."""
        return score(self.clues)

    @property
    def is_dot(self) -> bool:
        """Whether its main marker is a plain dot or square."""
        return any(marker.is_dot for marker in self.markers[:1])


def _mark_candidate(cell: Cell, clues: Clues, markers: list[Marker], hue: str) -> EndCandidate:
    """Build a candidate for an end at `cell`, with a name for the user such as "the green mark".

    `hue` is the colour's name, or "". Green biases it towards being the start, and red towards the goal.
    """
    return EndCandidate(
        cell, "mark", f"the {hue} mark" if hue else "the mark", clues, HUE_BIAS.get(hue, 0), (*markers,), hue
    )


def _crowding(count: int, usual: int = 2) -> float:
    """The strength of the penalty ONE_OF_MANY when there are `count` candidates of one kind.

    It is 0 up to the `usual` number, and log(count / usual) beyond that.
    """
    return log(max(count / usual, 1))


CLUE_BY_MARKER_KIND = {"coloured": MARK, "loose": LOOSE, "attached": BLOB}
DULL_RAMP = 42, 12  # the contrast at which a mark begins to be dull, and is so in full
COLOURED_SMALLNESS_WEIGHT = 1 / 3  # how much being tiny counts against a coloured marker
MIN_RIVAL_SALIENCE = 0.6  # a marker that stands out less than this share as much as another is no rival to it
USUAL_RIVALS = 4
MAX_FLOOR_GAP = 2  # squares beyond the walls' clearance, from a marker to its floor
MIN_ROOM_DISTANCE = 2  # corridor widths, from a room to any other candidate
LABEL_WORK = 6000  # for the budget, to read the labels at one candidate
MAX_CANDIDATES_READ = 7  # the most candidates whose markers are read for a word or an arrow
MIN_SCORE_TO_READ = 0.3
MAX_MARKERS_READ = 3  # at one candidate
MIN_TELLING_LETTERS = 2.2  # a shorter word counts for less
MIN_ARROW_COSINE = 0.5  # for an arrow to point in or out
MAX_ARROW_DEPTH = 2  # corridor widths inside the outer wall


def find_end_candidates(floor: MazeFloor) -> list[EndCandidate]:
    """Every place on a maze's floor where the route may begin or end, with its clues, likeliest first.

    They are doors in the outer wall, and markers such as dots and sprites. Wide rooms are added if fewer than
    two of those are convincing. The likeliest markers are also read for a word or an arrow.
    """
    doors = _doors_and_tabs(floor)
    homes = {marker: _door_at_marker(marker, doors, floor) for marker in find_markers(floor)}
    candidates = [
        _door_candidate(door, [marker for marker in homes if homes[marker] == door], doors) for door in doors
    ]
    free = [marker for marker, door in homes.items() if not door]
    candidates += [_marker_candidate(marker, marker.cell, free, floor) for marker in free if marker.cell]
    plain = [each for each in candidates if each.total_score >= MIN_PLAIN_SCORE]
    if sum(floor.is_in_large_component(each.cell) for each in plain) < 2:
        taken = [candidate.cell for candidate in candidates if candidate.total_score >= TAB.weight]
        rooms = _room_candidates(floor)
        candidates += [
            room
            for room in rooms
            if all(dist(room.cell, at) > MIN_ROOM_DISTANCE * floor.corridor for at in taken)
        ]
    candidates.sort(key=lambda candidate: -candidate.total_score)
    worth_reading = [
        at for at, each in enumerate(candidates) if each.markers and each.total_score > MIN_SCORE_TO_READ
    ]
    for at in worth_reading[:MAX_CANDIDATES_READ]:
        candidates[at] = _add_label_clues(candidates[at], floor)
    return sorted(candidates, key=lambda candidate: -candidate.total_score)


def _marker_candidate(marker: Marker, cell: Cell, others: list[Marker], floor: MazeFloor) -> EndCandidate:
    """Score a marker that stands at no door as a candidate for an end, on the floor square `cell`.

    `others` are all the markers that stand at no door, this one included. It scores less if it is tiny, dull
    or walled off, or if many of its kind look like it or stand out more.
    """
    kin = [other for other in others if other.kind == marker.kind and not other.is_outside]
    peers = [other for other in kin if other.salience > MIN_RIVAL_SALIENCE * marker.salience]
    twins = sum(other.hue == marker.hue and other.has_size_of(marker) for other in peers)
    found = {
        CLUE_BY_MARKER_KIND[marker.kind]: 1,
        TINY: marker.smallness * (COLOURED_SMALLNESS_WEIGHT if marker.patch else 1),
        DULL: ramp(marker.patch.contrast, *DULL_RAMP) if marker.patch else 0,
        LARGE: marker.is_large and marker.kind != "loose",
        CENTRAL: _centrality(marker.box.centre, floor) * (marker.box.longer_side > floor.corridor) / 2,
        SHUT_OUT: marker.is_outside or marker.distance_to_cell(cell) > floor.clearance + MAX_FLOOR_GAP,
        OUTDONE: sum(MIN_RIVAL_SALIENCE * other.salience > marker.salience for other in kin) > 1,
        ONE_OF_MANY: max(_crowding(twins), _crowding(len(peers), USUAL_RIVALS) / 2),
    }
    return _mark_candidate(cell, found, [marker], marker.telling_hue)


def _add_label_clues(candidate: EndCandidate, floor: MazeFloor) -> EndCandidate:
    """Read the markers at a candidate for a label, such as "Start" or an arrow, and return it updated.

    A word, or failing that an arrow into or out of the maze, raises its score, names it, and biases it
    towards start or goal. With neither it is unchanged. The reading is charged to the work budget.
    """
    floor.region_ink.scaled.budget.spend(LABEL_WORK)
    labels = [marker.end_label for marker in candidate.markers[:MAX_MARKERS_READ]]
    if word := next((label.word for label in labels if label.word), ""):
        bias: float = WORD_BIAS if word in START_WORDS else -WORD_BIAS
        found = {**candidate.clues, WORD: min(len(word) / MIN_TELLING_LETTERS, 1)}
        return candidate._replace(name=f"“{word}”", clues=found, start_bias=bias)
    inward = sum(_inwardness(label.heading, candidate.cell, floor) for label in labels if label.heading)
    is_stray_ink = (
        candidate.source != "door"
        and candidate.total_score < MIN_PLAIN_SCORE
        and not candidate.clues.get(SHUT_OUT)
    )
    if abs(inward) < MIN_ARROW_COSINE or is_stray_ink:
        return candidate
    name, bias = ("the arrow in", ARROW_BIAS) if inward > 0 else ("the arrow out", -ARROW_BIAS)
    return candidate._replace(name=name, clues={**candidate.clues, ARROW: 1}, start_bias=bias)


def _inwardness(heading: Point, cell: Cell, floor: MazeFloor) -> float:
    """The cosine between an arrow's heading and the way into the maze at a square: 1 is in, and -1 out.

    It is 0 if the square is not near the outer wall.
    """
    grid, reach = floor.grid, int(floor.region_ink.wall) + MAX_ARROW_DEPTH * floor.corridor
    nearby = grid.box_shape(Box(*cell, cell[0] + 1, cell[1] + 1).expanded(reach))
    if not (beyond := floor.walls.outside & nearby):
        return 0
    row, col = grid.centroid(max(grid.label(beyond), key=lambda part: part.area))
    down, right = cell[0] - row, cell[1] - col
    return (down * heading[0] + right * heading[1]) / (hypot(down, right) or 1)


MAX_OUTSIDE_GAP = 1.5  # corridor widths, from a door to a marker outside it
MAX_OUTSIDE_GAP_IN_SIZES = 0.7  # a door's distance from a large marker outside it, over the marker's size
MAX_INSIDE_GAP = 0.7  # corridor widths, from a door to a marker inside the maze
WIDE_DOOR_RAMP = 1.8, 4.5  # corridor widths at which a gap begins to be odd, and is so in full
NARROW_DOOR_RAMP = 0.6, 0.3  # corridor widths at which a gap begins to be too narrow, and is so in full
TAB_WIDTH_RANGE = 0.6, 2.4  # corridor widths
TAB_SIDE_LENGTH = 0.12  # corridor widths within which a tab's sides rise
# How much of a tab's tip must be flat, in corridor widths, to tell it from a zigzag. The first value is for a
# tab along a side of the maze, and the second for one at a corner.
MIN_TAB_FLATS = 0.35, 0.65
MIN_TAB_DEPTH = 0.5  # wall widths
MIN_TAB_SQUARES = 2  # in a tab's depth and its side


def _doors_and_tabs(floor: MazeFloor) -> list[Doorway]:
    """The gaps in the outer wall and, unless two of them lead to the main floor, the tabs too.

    A tab is a place where the floor juts out of the maze, like a door that something has closed. The end
    of a hollow wall looks the same, so an outlined maze has none.
    """
    return floor.doors if floor.main_doors >= 2 or floor.walls.hollow else floor.doors + _find_tabs(floor)


def _door_at_marker(marker: Marker, doors: list[Doorway], floor: MazeFloor) -> Doorway | None:
    """The nearest of `doors` to a marker, if it is close enough for the marker to belong to it; else None.

    A coloured mark inside the maze can only belong to an open door on its own part of the floor.
    """
    if marker.patch and not marker.is_outside and (cell := marker.cell):  # a mark inside needs no closed door
        doors = [door for door in doors if door.is_open and floor.label_at(door.cell) == floor.label_at(cell)]
    if not (door := min(doors, key=lambda door: marker.box.distance_to(door.box), default=None)):
        return None
    reach = MAX_INSIDE_GAP * floor.corridor
    if marker.is_outside and (door.is_open or floor.region_ink.region.is_cut_out):
        reach = max(MAX_OUTSIDE_GAP * floor.corridor, MAX_OUTSIDE_GAP_IN_SIZES * marker.box.longer_side)
    return door if marker.box.distance_to(door.box) < reach else None


def _door_candidate(door: Doorway, markers: list[Marker], doors: list[Doorway]) -> EndCandidate:
    """Score a door as a candidate for an end, given the `markers` at it and all the maze's `doors`.

    A marker raises the score. An odd width, or many other doors, lowers it. If the first marker is a coloured
    mark inside the maze, the candidate lies on that, and not in the door.
    """
    shown = max((1 - marker.smallness for marker in markers if not marker.is_attached), default=0)
    found = {
        DOOR if door.is_open else TAB: 1,
        ODD_DOOR: max(
            ramp(door.width, *WIDE_DOOR_RAMP) * (1 - shown / 2), ramp(door.width, *NARROW_DOOR_RAMP)
        ),
        MARKED_DOOR: shown,
        BAY: door.is_bay * (1 - shown),
        ONE_OF_MANY: _crowding(sum(each.is_open for each in doors)) / 2
        if door.is_open
        else _crowding(len(doors)),
    }
    hue = next(filter(None, (marker.telling_hue for marker in markers)), "")
    if cell := next((marker.cell for marker in markers[:1] if marker.patch and not marker.is_outside), None):
        return _mark_candidate(cell, found, markers, hue)
    candidate = _mark_candidate(door.cell, found, markers, hue)
    return candidate._replace(source="door", name=candidate.name if hue in HUE_BIAS else "")


def _find_tabs(floor: MazeFloor) -> list[Doorway]:
    """Find where the main floor juts out of the maze by about a corridor's width, away from any open door.

    Such a tab is a door that a line, or the table beneath, has closed. Each is given as a closed Doorway. If
    the outer wall juts out with it, it is more likely a bay of the maze's outline.
    """
    grid, corridor, wall = floor.grid, floor.corridor, floor.region_ink.wall
    main = grid.dilate(floor.main, floor.clearance + 1) & floor.open
    bridge = min(int(wall) + 2, floor.region_ink.disc_radius)
    depth = max(MIN_TAB_DEPTH * min(wall - 1, corridor), MIN_TAB_SQUARES)
    bumps = _bumps_round(grid.to_mask(grid.erode(grid.dilate(main, bridge), bridge)), depth, corridor)
    found = filter(None, (nearest_nonzero(floor.labels, point, corridor) for point in bumps))
    cells = [cell for cell in found if all(dist(cell, door.cell) > corridor for door in floor.doors)]
    outline = grid.to_mask(grid.full ^ floor.walls.outside)
    bays = [*_bumps_round(outline, depth, corridor + round(2 * wall))] if cells else []
    return [
        Doorway(
            cell,
            Box(*cell, *cell).expanded(corridor // 2),
            1,
            False,
            any(dist(cell, bay) < corridor + 2 * wall for bay in bays),
        )
        for cell in cells
    ]


def _bumps_round(shape: GreyImage, depth: float, width: int) -> Iterator[Point]:
    """Yield the tip of each place on a mask's four sides, about `width` wide, that juts out by `depth`."""
    for image, is_turned in (shape, False), (transpose(shape), True):
        lines = rows_of(image, full_box(image))
        for find, outward in (bytes.find, -1), (bytes.rfind, 1):
            side = [outward * find(line, 1) if 1 in line else -inf for line in lines]
            for at in _find_bumps(side, depth, width):
                yield (abs(side[at]), at) if is_turned else (at, abs(side[at]))


def _find_bumps(side: list[float], depth: float, corridor: int) -> Iterator[int]:
    """The middle index of each stretch, about a corridor long, where a profile steps out by `depth` and back.

    `side` has the outward position of the maze's edge for each row. Beyond the maze it is -inf, so a stretch
    may begin or end at a corner.
    """
    reach, out, rise = max(int(TAB_SIDE_LENGTH * corridor), MIN_TAB_SQUARES), None, 0.0
    for at, (before, after) in enumerate(zip(side, side[reach:], strict=False)):
        if depth <= after - before:
            out, rise = at + reach, after - before
        elif depth <= before - after and out is not None:
            top = side[out : at + 1]
            is_corner = max(before - after, rise) > TAB_WIDTH_RANGE[1] * corridor
            is_flat = sum(max(top) - each <= 1 for each in top) > MIN_TAB_FLATS[is_corner] * corridor
            if is_flat and TAB_WIDTH_RANGE[0] < (at - out + 2 * reach) / corridor < TAB_WIDTH_RANGE[1]:
                yield (at + out) // 2
            out = None


MIN_ROOM_RADIUS = 0.8  # corridor widths
MIN_PEAK_SHARE = 0.8  # a room counts if its radius is this share of the largest one's
MAX_ROOMS = 7
# The distance from the centre, over the maze's longer side, for a centrality of 0 and 1.
CENTRAL_RAMP = 0.2, 0.08
CHORD_HEIGHTS = 0.1, 0.25, 0.75, 0.9  # at which a shape's width is compared with a disc's
MAX_ROUNDNESS_ERROR = 0.06  # of its width, between a round maze's edges and a disc's
HUB_WEIGHT = 0.7  # how much of a room the centre of a round maze is, however narrow


def _room_candidates(floor: MazeFloor) -> Iterator[EndCandidate]:
    """Yield candidates for an end at the floor's widest places, if those are few and wider than corridors.

    A round maze with no such room near its centre also gets a candidate there.
    """
    grid, box = floor.grid, floor.box
    layers = [*grid.erosions(floor.open & grid.dilate(floor.shape, floor.clearance))]
    peaks = grid.label(layers[int(MIN_PEAK_SHARE * (len(layers) - 1))], corners=True)
    if len(layers) <= MIN_ROOM_RADIUS * floor.corridor or len(peaks) > MAX_ROOMS:
        peaks = []
    central = [_centrality(peak.box.centre, floor) for peak in peaks]
    for peak, share in zip(peaks, central, strict=True):
        if cell := nearest_nonzero(floor.labels, peak.box.centre, len(layers)):
            found = {ROOM: 1, CENTRAL: share, ONE_OF_MANY: _crowding(len(peaks), 1) / 3}
            yield EndCandidate(
                cell, "custom", "the central room" if share else "the room", found, CENTRE_BIAS * share
            )
    if any(map(round, central)):
        return
    if _is_round(crop_image(grid.to_mask(grid.full ^ floor.walls.outside), box)):
        row, col = map(int, box.centre)  # perspective moves the room a little from here
        around = grid.box_shape(Box(row, col, row + 1, col + 1).expanded(floor.corridor))
        widest = next((layer & around for layer in reversed(layers) if layer & around), 0)
        if widest and (cell := nearest_nonzero(floor.labels, grid.label(widest)[0].box.centre, 2)):
            yield EndCandidate(
                cell, "custom", "the central room", {ROOM: HUB_WEIGHT, CENTRAL: 1}, CENTRE_BIAS
            )


def _centrality(point: Point, floor: MazeFloor) -> float:
    """1 for a point at the centre of a maze, falling to 0 away from it."""
    return ramp(dist(point, floor.middle) / floor.box.longer_side, *CENTRAL_RAMP)


def _is_round(inside: GreyImage) -> bool:
    """Whether a mask that is cropped tight is a disc, or an ellipse as a disc is when seen at a slant."""
    rows = rows_of(inside, full_box(inside))
    chords = [(rows[int(at * inside.height)], sqrt(at * (1 - at))) for at in CHORD_HEIGHTS]
    return all(
        abs(edge / inside.width - 0.5 - side * half) < MAX_ROUNDNESS_ERROR
        for row, half in chords
        for edge, side in ((row.find(1), -1), (row.rfind(1), 1))
    )
