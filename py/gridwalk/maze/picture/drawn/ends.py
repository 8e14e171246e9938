"""Choosing a drawn maze's start and goal: every pair of candidates is scored, and the likeliest is taken.

A pair's score is the sum of its two candidates' and of the clues about the two together, in log-odds.
"""

from functools import partial
from itertools import combinations
from math import dist
from typing import NamedTuple

from gridwalk.image.model import pixel_centre
from gridwalk.image.operations import nearest_nonzero
from gridwalk.image.patches import GREYS
from gridwalk.judge import Clue, Clues, best_first, ramp, score
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.end_candidates import (
    CENTRAL,
    DOOR,
    HUE_BIAS,
    MIN_PLAIN_SCORE,
    ROOM,
    SHUT_OUT,
    TAB,
    WORD,
    EndCandidate,
    find_end_candidates,
)
from gridwalk.maze.picture.drawn.floor import MazeFloor
from gridwalk.maze.picture.end_order import PlainMark, is_customary_order
from gridwalk.maze.reading import End

OWN_SCORES = Clue("each is likely by itself (by its score)", 1)
GREEN_AND_RED = Clue("one is green and the other red", 2.2)
BOTH_MARKS = Clue("they are two marks of one size", 0.5)
BOTH_COLOURED = Clue("those have hues of their own, other than green and red", 0.9)
SAME_WAY = Clue("both look like starts, or both like goals", -2)
CLOSE = Clue("they are side by side", -4)
NEAR = Clue("they are not far apart", -0.8)
PARTED = Clue("no route joins them", -3)
ASIDE = Clue("they are not on the main floor", -4)
WORD_UNUSED = Clue("a word such as Start or Finish names another place (each)", -2.5)
DOOR_UNUSED = Clue("one of the only two plain doors is passed over for a doubtful place", -1.5)
ROUND = Clue("the way between them is round the outside", -2.5)

MAX_CANDIDATES = 8
CLOSE_RAMP = 3, 1.2  # corridor widths apart at which two ends begin to be close, and are so in full
# Shares of the maze's longer side; ends are close if this and CLOSE_RAMP both hold.
CLOSE_SHARE_RAMP = 0.4, 0.2
ADJOINING_RAMP = 0.1, 0.04  # shares of the maze's longer side at which ends are close, whatever the corridors
MAX_UNNAMED_DOORS = 4  # among more, two that nothing names are not even a guess
SAME_WAY_RAMP = 1, 9  # the product of two start biases
NEAR_RAMP = 0.9, 0.1  # shares of the maze's longer side
# Two ends are level if their rows differ by less than this share of the maze's height. If nothing else tells
# which is the start, it is the left one of two level ends, and otherwise the upper one. Of two figures, such
# as a player and a prize, it is the left one unless they are as nearly in one column.
MAX_LEVEL_SHARE = 0.15
MAX_TELLING_MARKS = 4  # among more vivid marks, one that is no end means nothing
MAX_MARK_GAP = 1.5  # corridor widths, from an end to its mark
FULL_PAIR_SCORE = 6  # of a pair that lacks nothing
MIN_CANDIDATE_SCORE = 1.1
SURE_MARGIN = 1.2  # by which every pair without some end must trail, if that end is to be sure
PIECE_BIAS = 0.3  # towards the start
MIN_SURE_BIAS = 1.5  # how much more one end must look like the start, if something is drawn at either


class EndPair(NamedTuple):
    """Two candidates for the ends, in no order, with the clues about each and about the two together."""

    first: EndCandidate
    second: EndCandidate
    clues: Clues

    @property
    def total_score(self) -> float:
        """The sum of the weighted clues."""
        return score(self.clues)


class DrawnEnds(NamedTuple):
    """The start and goal that were chosen for a drawn maze.

    `likely` has the best candidates for an end, likeliest first. `clues` are the evidence that the ends give
    for or against this whole reading of the picture.
    """

    start: End
    goal: End
    likely: list[EndCandidate]
    clues: Clues


def choose_ends(floor: MazeFloor) -> DrawnEnds:
    """Choose a maze's start and goal, as the best-scoring pair among the candidates on its floor.

    If no pair will do, a single convincing candidate becomes one end, marked unsure. An end that was not
    found has no cells.
    """
    likely = find_end_candidates(floor)[:MAX_CANDIDATES]
    candidates = [candidate for candidate in likely if candidate.total_score >= MIN_CANDIDATE_SCORE]
    named = [each for each in candidates if each.clues.get(WORD) == 1]
    has_two_doors = [each.source for each in candidates if _is_plain(each)] == ["door", "door"]
    begun = [_score_pair(a, b, floor, named, has_two_doors) for a, b in combinations(candidates, 2)]
    pairs = best_first(begun, partial(_with_route_clue, floor), SURE_MARGIN)
    if pairs and pairs[0].clues[CLOSE] < 1 and (ends := _ends_of_best_pair(pairs, likely, floor)):
        return ends
    lone = candidates[0] if candidates and candidates[0].total_score >= MIN_PLAIN_SCORE else None
    end = _to_end(lone, "the door", False) if lone else End()
    start, goal = (End(), end) if lone and lone.start_bias < 0 else (end, End())
    return DrawnEnds(
        start, goal, likely, {clues.WEAK_ENDS: FULL_PAIR_SCORE - bool(lone), clues.CLOSE_CALL: 1}
    )


def _ends_of_best_pair(
    pairs: list[EndPair], likely: list[EndCandidate], floor: MazeFloor
) -> DrawnEnds | None:
    """Turn the best pair of candidates into a start and a goal, each marked as sure or not.

    `pairs` is sorted, best first. `likely`, the list of candidates, is passed on in the result.

    The result is None if both are unmarked doors among many, or if they are in doubt and no route joins them.
    """
    best, parted = pairs[0], pairs[0].clues[PARTED]
    start, goal = _in_order(best, floor)
    unused = _count_unused_marks(floor, best)
    is_only_pair = all(each.total_score < MIN_CANDIDATE_SCORE for each in likely[2:])
    is_suspect = unused or (best.clues[ROUND] == 1 and not (start.name or goal.name))
    sure = [
        _is_sure(candidate, pairs, is_only_pair)
        and (not is_suspect or abs(candidate.start_bias) >= MIN_SURE_BIAS)
        for candidate in (start, goal)
    ]
    is_arbitrary = floor.main_doors > MAX_UNNAMED_DOORS and not (start.name or goal.name)
    if is_arbitrary or (parted and not all(sure)):
        return None
    lacking = max(
        FULL_PAIR_SCORE - best.total_score + PARTED.weight * parted,
        MIN_PLAIN_SCORE - start.total_score,
        MIN_PLAIN_SCORE - goal.total_score,
        0,
    )
    found = {
        clues.PLAIN_ENDS: not (unused or parted)
        and (all(sure) or (any(sure) and _is_plain(start) and _is_plain(goal))),
        clues.WEAK_ENDS: min(lacking, FULL_PAIR_SCORE),
        clues.CLOSE_CALL: sure.count(False),
        clues.MARK_UNUSED: unused,
        clues.NO_ROUTE: parted,
    }
    first, second = ("the door", "the door") if start.name or goal.name else ("one door", "the other")
    return DrawnEnds(
        _to_end(start, first, sure[0] and _is_way_plain(start, goal)),
        _to_end(goal, second, sure[1]),
        likely,
        found,
    )


def _in_order(pair: EndPair, floor: MazeFloor) -> list[EndCandidate]:
    """A pair as start and goal. The start looks more like one, or else it is the upper or the left one."""
    rows, cols = (abs(a - b) for a, b in zip(pair.first.cell, pair.second.cell, strict=True))
    if all(each.markers and not each.is_dot for each in pair[:2]):
        from_left = cols >= MAX_LEVEL_SHARE * floor.box.width
    else:
        from_left = rows < MAX_LEVEL_SHARE * floor.box.height
    return sorted(pair[:2], key=lambda candidate: (-_start_bias(candidate, pair), candidate.cell[from_left]))


def _start_bias(candidate: EndCandidate, pair: EndPair) -> float:
    """How much one of a pair looks like the start.

    Beside another colour than red, green says nothing, as it is as often the goal. Nor does red on a figure,
    unless the other is green. Beside a plain door, a coloured piece that is away from the centre is likely to
    be the player.
    """
    other = pair.second if candidate is pair.first else pair.first
    if candidate.start_bias == HUE_BIAS["green"] and other.hue not in ("", "red"):
        return 0
    if (
        candidate.start_bias == HUE_BIAS["red"]
        and not candidate.is_dot
        and other.markers
        and other.hue != "green"
    ):
        return 0
    is_piece = candidate.source == "mark" and candidate.hue and not candidate.clues.get(CENTRAL)
    is_by_plain_door = other.source == "door" and not other.markers
    return candidate.start_bias or (PIECE_BIAS if is_piece and is_by_plain_door else 0)


def _is_way_plain(start: EndCandidate, goal: EndCandidate) -> bool:
    """Whether it is plain which of two ends is the start, or else plain that the picture does not say.

    It does not if nothing is drawn at either, or a dot is at each and they are in the customary order.
    """
    if not (start.markers or goal.markers):
        return True
    marks = (PlainMark(each.hue, each.cell) for each in (start, goal))
    is_customary = start.is_dot and goal.is_dot and is_customary_order(*marks)
    return is_customary or start.start_bias - goal.start_bias >= MIN_SURE_BIAS


def transfer_ends(ends: DrawnEnds, old: MazeFloor, new: MazeFloor) -> DrawnEnds | None:
    """Move the ends from the `old` floor to the nearest squares of a `new` reading of the same picture.

    The other candidates move too. The result is None if an end is missing, has no new floor within a
    corridor's width, or was a door that is now closed.
    """

    def on_new_floor(cell: Cell) -> Cell | None:
        """The square of the new floor within a corridor's width of a square of the old, if any."""
        return nearest_nonzero(
            new.labels,
            new.region_ink.frame.to_grid(old.region_ink.frame.to_picture(pixel_centre(cell))),
            new.corridor,
        )

    kept = []
    for end in ends.start, ends.goal:
        if not (cell := on_new_floor(end.cells[0]) if end.cells else None):
            return None
        was_open = any(door.cell in end.cells for door in old.doors)
        if was_open and all(dist(door.cell, cell) > new.corridor for door in new.doors):
            return None
        kept.append(end._replace(cells=(cell,)))
    likely = [
        candidate._replace(cell=cell) for candidate in ends.likely if (cell := on_new_floor(candidate.cell))
    ]
    return DrawnEnds(kept[0], kept[1], likely, ends.clues)


def _score_pair(
    a: EndCandidate, b: EndCandidate, floor: MazeFloor, named: list[EndCandidate], has_two_doors: bool
) -> EndPair:
    """Two candidates as a pair, with clues from their colours, their distance and the floor between.

    `named` has all the candidates that a whole word names. `has_two_doors` says that the only plain
    candidates are two doors.
    """
    apart, labels = dist(a.cell, b.cell), {floor.label_at(a.cell), floor.label_at(b.cell)}
    share, hues = apart / floor.box.longer_side, {a.hue, b.hue}
    are_alike = a.source == b.source == "mark" and a.markers[0].has_size_of(b.markers[0])
    found = {
        OWN_SCORES: a.total_score + b.total_score,
        GREEN_AND_RED: (hues == {"green", "red"})
        * ramp(min(a.total_score, b.total_score), MIN_CANDIDATE_SCORE, MIN_PLAIN_SCORE),
        BOTH_MARKS: are_alike,
        BOTH_COLOURED: are_alike and hues != {"green", "red"} and hues.isdisjoint(["", *GREYS]),
        SAME_WAY: ramp(a.start_bias * b.start_bias, *SAME_WAY_RAMP),
        CLOSE: max(
            ramp(apart / floor.corridor, *CLOSE_RAMP) * ramp(share, *CLOSE_SHARE_RAMP),
            ramp(share, *ADJOINING_RAMP),
        ),
        NEAR: ramp(share, *NEAR_RAMP),
        PARTED: len(labels) > 1,
        ASIDE: 1 not in labels,
        DOOR_UNUSED: has_two_doors and not (_is_plain(a) and _is_plain(b)),
        WORD_UNUSED: len({each.start_bias for each in named} - {a.start_bias, b.start_bias}),
    }
    return EndPair(a, b, found)


def _with_route_clue(floor: MazeFloor, pair: EndPair) -> list[EndPair] | None:
    """A pair with the clue ROUND, which takes a search for its route; None if it has that already."""
    if ROUND in pair.clues:
        return None
    cells = pair.first.cell, pair.second.cell
    way_round = floor.way_round(*cells) if all(map(floor.is_on_rim, cells)) else 0
    return [pair._replace(clues={**pair.clues, ROUND: way_round})]


def _count_unused_marks(floor: MazeFloor, pair: EndPair) -> int:
    """How many vividly coloured marks in the maze lie away from both ends of `pair`, counting up to 2.

    Such a mark suggests that the pair is wrong. With over MAX_TELLING_MARKS marks in all, the result is 0.
    """
    boxes = [box for box, _ in floor.region_ink.vivid_marks if floor.box.contains_point(box.centre)]
    reach = MAX_MARK_GAP * floor.corridor
    unused = [
        box for box in boxes if all(dist(box.centre, end.cell) > box.longer_side + reach for end in pair[:2])
    ]
    unused = [
        box for box in unused if not any(box.intersects(each.box) for end in pair[:2] for each in end.markers)
    ]
    return min(len(unused), 2) if len(boxes) <= MAX_TELLING_MARKS else 0


def _is_sure(candidate: EndCandidate, pairs: list[EndPair], is_only_pair: bool) -> bool:
    """Whether a candidate for an end is beyond doubt.

    `pairs` has those within SURE_MARGIN of the best, and all must hold it. It must also be convincing by
    itself, unless the maze has only two candidates and it is a natural end.
    """
    is_unrivalled = all(pair.first is candidate or pair.second is candidate for pair in pairs)
    return is_unrivalled and (_is_plain(candidate) or (is_only_pair and _is_natural_end(candidate, pairs[0])))


def _is_natural_end(candidate: EndCandidate, pair: EndPair) -> bool:
    """Whether one of a pair is a central room that an open door leads to, or is one of two like dots."""
    other = pair.second if candidate is pair.first else pair.first
    if ROOM in candidate.clues:
        return candidate.clues[ROOM] == candidate.clues[CENTRAL] == 1 and DOOR in other.clues
    are_dots = candidate.is_dot and other.is_dot
    return are_dots and bool(pair.clues[BOTH_MARKS]) and not candidate.clues.get(SHUT_OUT)


def _is_plain(candidate: EndCandidate) -> bool:
    """Whether a candidate for an end is convincing by itself.

    It must score at least MIN_PLAIN_SCORE, and be neither walled off from the floor nor a closed door.
    """
    return (
        candidate.total_score >= MIN_PLAIN_SCORE
        and not candidate.clues.get(SHUT_OUT)
        and TAB not in candidate.clues
    )


def _to_end(candidate: EndCandidate, name: str, sure: bool) -> End:
    """Convert a candidate to a maze's end. `name` describes it if it has no name of its own."""
    return End((candidate.cell,), candidate.source, candidate.name or name, sure)
