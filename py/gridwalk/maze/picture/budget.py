"""How much work a picture may take. It is counted and not timed, so every device gives the same answer."""

from collections.abc import Callable

from gridwalk.image.model import READING_STAGE
from gridwalk.progress import LOOKING_HARDER, report

WORK = 1_300_000  # in runs of ink that are sorted into regions
PIXELS_TO_A_RUN = 50  # a pass over so many takes as long
FURTHER = 170_000  # for one more maze, a closer look, or the user's corrections

Balance = tuple[float, float]  # what is spent, and the limit


class GivenUp(Exception):
    """The caller had no use for an unclear maze. It is no PuzzleError, so no reader keeps it."""


class Budget:
    def __init__(self) -> None:
        self.spent, self._limit = 0.0, float(WORK)
        self.stage = READING_STAGE  # that progress is reported under
        self.give_up: Callable[[], bool] | None = None  # asked once, if the picture proves unclear

    @property
    def left(self) -> bool:
        return self.spent < self._limit

    def spend(self, work: float) -> None:
        self.spent += work
        report(self.stage, self.spent / (self.spent + WORK / 2))

    def look_harder(self) -> None:
        """Go on to the slow work that an unclear picture takes, unless the caller gives up."""
        give_up, self.give_up = self.give_up, None
        if give_up and give_up():
            raise GivenUp
        self.stage = LOOKING_HARDER

    def extend(self) -> None:
        """Make sure that there is enough left for a further task."""
        self._limit = max(self._limit, self.spent + FURTHER)

    def balance(self) -> Balance:
        return self.spent, self._limit

    def rewind(self, balance: Balance) -> None:
        """Go back to an earlier balance, so that what was done since has no bearing on the next answer."""
        (self.spent, self._limit), self.stage = balance, READING_STAGE
