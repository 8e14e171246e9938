"""Which of two plain marks is the start, where only custom can tell: by their colours and their places."""

from math import dist
from typing import NamedTuple

from gridwalk.image.model import Point

START_HUE, GOAL_HUE = "green", "red"
MAX_BACKWARD_SHARE = 0.15  # of the distance between two marks, by which the goal may be higher or to the left


class PlainMark(NamedTuple):
    """A dot or a square of one colour, on which nothing is drawn or written."""

    hue: str
    place: Point


def is_customary_order(start: PlainMark, goal: PlainMark) -> bool:
    """Whether custom agrees that two plain marks are the start and the goal, and not the other way round.

    It does if only the goal is red, or else if the goal is neither above the start nor to its left. Nothing
    tells two of one colour apart, so either order will do for them.
    """
    if start.hue == goal.hue or GOAL_HUE in (start.hue, goal.hue):
        return start.hue == goal.hue or goal.hue == GOAL_HUE
    slack = MAX_BACKWARD_SHARE * dist(start.place, goal.place)
    return all(first - last <= slack for first, last in zip(start.place, goal.place, strict=True))
