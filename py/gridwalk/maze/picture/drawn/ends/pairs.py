"""The likeliest pair of ends among a maze's places."""

from itertools import combinations
from math import dist
from typing import NamedTuple

from gridwalk.image.model import pixel_centre
from gridwalk.image.operations import nearest_nonzero
from gridwalk.judge import Clue, Clues, ramp, score
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.ends.model import PLAIN, SHUT_OUT, TAB, Place
from gridwalk.maze.picture.drawn.ends.places import places_on
from gridwalk.maze.picture.drawn.floor import Floor
from gridwalk.maze.reading import End

GREEN_AND_RED = Clue("one is green and the other red", 2.2)
BOTH_MARKS = Clue("they are two marks of one size", 0.5)
SAME_WAY = Clue("both look like starts, or both like goals", -2)
CLOSE = Clue("they are side by side", -4)
NEAR = Clue("they are not far apart", -0.8)
PARTED = Clue("no route joins them", -3)
ASIDE = Clue("they are not on the main floor", -4)
ROUND = Clue("the way between them is round the outside", -2.5)

MOST_PLACES = 8
SIDE_BY_SIDE = 3, 1.2  # corridors,
CLOSE_SHARE = 0.4, 0.2  # and shares of the maze's extent
ADJOINING = 0.1, 0.04  # such shares are close however fine the corridors
MOST_DOORS = 4  # among more, two that nothing names are not even a guess
ONE_WAY = 1, 9  # the product of two ways
APART = 0.9, 0.1  # of the maze's extent
LEVEL = 0.15  # of its height: of two ends that differ by less the left one is the start, and else the upper
FEW_MARKS, BY_AN_END = 4, 1.5  # the second in corridors
AMPLE = 6  # the score of a pair that lacks nothing
LEAST_MERIT = 1.1  # of a place that is taken
MARGIN = 1.2  # by which every pair without an end must trail, if it is to be sure
PLAIN_WAY = 1.5  # how much more one end must look like the start, if something is drawn at either


class Pair(NamedTuple):
    first: Place
    second: Place
    clues: Clues

    @property
    def merit(self) -> float:
        return self.first.merit + self.second.merit + score(self.clues)


class Ends(NamedTuple):
    start: End
    goal: End
    likely: list[Place]
    clues: Clues


def ends_of(floor: Floor) -> Ends:
    """The start and the goal. One that is unclear has no cell."""
    likely = places_on(floor)[:MOST_PLACES]
    places = [place for place in likely if place.merit >= LEAST_MERIT]
    pairs = sorted((paired(a, b, floor) for a, b in combinations(places, 2)), key=lambda pair: -pair.merit)
    if pairs and pairs[0].clues[CLOSE] < 1 and (ends := best_of(pairs, likely, floor)):
        return ends
    lone = places[0] if places and places[0].merit >= PLAIN else None
    end = end_at(lone, "the door", False) if lone else End()
    start, goal = (End(), end) if lone and lone.way < 0 else (end, End())
    return Ends(start, goal, likely, {clues.WEAK_ENDS: AMPLE - bool(lone), clues.RIVALLED: 1})


def best_of(pairs: list[Pair], likely: list[Place], floor: Floor) -> Ends | None:
    """The first of some pairs as ends; None if they are arbitrary, or are guessed and have no route."""
    best, parted = pairs[0], pairs[0].clues[PARTED]
    level = abs(best.first.cell[0] - best.second.cell[0]) < LEVEL * floor.box.height
    start, goal = sorted(best[:2], key=lambda place: (-place.way, place.cell[level]))
    unused = unused_marks(floor, best)
    sure = [is_sure(place, pairs) and (not unused or abs(place.way) >= PLAIN_WAY) for place in (start, goal)]
    is_arbitrary = floor.ways_in > MOST_DOORS and not (start.name or goal.name)
    if is_arbitrary or (parted and not all(sure)):
        return None
    lacking = max(AMPLE - best.merit + PARTED.weight * parted, PLAIN - start.merit, PLAIN - goal.merit, 0)
    found = {
        clues.SETTLED: not unused and is_plain(start) and is_plain(goal) and any(sure) and not parted,
        clues.WEAK_ENDS: min(lacking, AMPLE),
        clues.RIVALLED: sure.count(False),
        clues.MARK_UNUSED: unused,
        clues.NO_ROUTE: parted,
    }
    has_way = start.way - goal.way >= PLAIN_WAY or not (start.things or goal.things)
    first, second = ("the door", "the door") if start.name or goal.name else ("one door", "the other")
    return Ends(end_at(start, first, sure[0] and has_way), end_at(goal, second, sure[1]), likely, found)


def carried(ends: Ends, old: Floor, new: Floor) -> Ends | None:
    """The ends of one floor on another of the same scene; None if one is missing, or its door was closed."""

    def moved(cell: Cell) -> Cell | None:
        return nearest_nonzero(
            new.numbers,
            new.layout.frame.to_grid(old.layout.frame.to_picture(pixel_centre(cell))),
            new.corridor,
        )

    kept = []
    for end in ends.start, ends.goal:
        if not (cell := moved(end.cells[0]) if end.cells else None):
            return None
        was_open = any(door.cell in end.cells for door in old.doors)
        if was_open and all(dist(door.cell, cell) > new.corridor for door in new.doors):
            return None
        kept.append(end._replace(cells=(cell,)))
    likely = [place._replace(cell=cell) for place in ends.likely if (cell := moved(place.cell))]
    return Ends(kept[0], kept[1], likely, ends.clues)


def paired(a: Place, b: Place, floor: Floor) -> Pair:
    apart, halls = dist(a.cell, b.cell), {floor.hall_of(a.cell), floor.hall_of(b.cell)}
    share = apart / floor.box.longer_side
    marks = a.source == b.source == "mark"
    found = {
        GREEN_AND_RED: ({a.hue, b.hue} == {"green", "red"}) * ramp(min(a.merit, b.merit), LEAST_MERIT, PLAIN),
        BOTH_MARKS: marks and a.things[0].is_twin_of(b.things[0]),
        SAME_WAY: ramp(a.way * b.way, *ONE_WAY),
        CLOSE: max(
            ramp(apart / floor.corridor, *SIDE_BY_SIDE) * ramp(share, *CLOSE_SHARE), ramp(share, *ADJOINING)
        ),
        NEAR: ramp(share, *APART),
        PARTED: len(halls) > 1,
        ROUND: floor.is_way_round(a.cell, b.cell),
        ASIDE: 1 not in halls,
    }
    return Pair(a, b, found)


def unused_marks(floor: Floor, pair: Pair) -> int:
    """How many vivid marks lie away from both ends, if there are so few that each should be one."""
    boxes = [box for box, _ in floor.layout.plain_marks if floor.box.contains_point(box.centre)]
    reach = BY_AN_END * floor.corridor
    unused = [
        box for box in boxes if all(dist(box.centre, end.cell) > box.longer_side + reach for end in pair[:2])
    ]
    unused = [
        box for box in unused if not any(box.intersects(each.box) for end in pair[:2] for each in end.things)
    ]
    return min(len(unused), 2) if len(boxes) <= FEW_MARKS else 0


def is_sure(place: Place, pairs: list[Pair]) -> bool:
    rivals = [pair.merit for pair in pairs if pair.first is not place and pair.second is not place]
    return is_plain(place) and all(merit < pairs[0].merit - MARGIN for merit in rivals)


def is_plain(place: Place) -> bool:
    return place.merit >= PLAIN and not place.clues.get(SHUT_OUT) and TAB not in place.clues


def end_at(place: Place, name: str, sure: bool) -> End:
    return End((place.cell,), place.source, place.name or name, sure)
