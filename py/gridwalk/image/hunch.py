"""Breaking off the search for a maze in a picture that plainly shows a board.

A board makes an unclear maze, and those take seconds. A clear maze is read before the question comes up.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from gridwalk.errors import PuzzleError
from gridwalk.image.model import Picture
from gridwalk.progress import LOOKING_HARDER, watcher


class BoardInSight(Exception):
    """It is no PuzzleError, so that no reader keeps it as its answer."""


@contextmanager
def unless_board(picture: Picture) -> Iterator[None]:
    """Raise PuzzleError from work that comes to look harder at a picture, if a board fills that."""
    tell, asked = watcher.get(), False

    def watch(stage: str, done: float) -> None:
        nonlocal asked
        if tell:
            tell(stage, done)
        if stage == LOOKING_HARDER and not asked:
            from gridwalk.image.survey import is_filled_by_board

            asked = True
            if is_filled_by_board(picture):
                raise BoardInSight

    token = watcher.set(watch)
    try:
        yield
    except BoardInSight:
        raise PuzzleError("The picture seems to show a letter board, not a maze.") from None
    finally:
        watcher.reset(token)
