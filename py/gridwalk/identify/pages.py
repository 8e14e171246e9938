"""Finding the puzzle in a picture's file, of either kind. site/pictures/router.js does this for the page."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gridwalk.errors import PuzzleError
from gridwalk.identify import Solver, Verdict
from gridwalk.identify.picture import (
    BOARD_IN_SIGHT,
    Step,
    board_findings,
    is_plain,
    maze_findings,
    next_step,
    survey_findings,
)
from gridwalk.image.blob_grids import SCANS, is_filled_by_board, may_hold_board
from gridwalk.image.files import Page, read_page
from gridwalk.image.files.formats import detect_format
from gridwalk.image.model import Picture, checked_crop

if TYPE_CHECKING:
    from gridwalk.maze.picture.solve import SeenMaze
    from gridwalk.words.picture import SeenBoard

Crop = tuple[int, int, int, int] | None

NO_PUZZLE = "No maze or letter board was found in this picture. Crop it to the puzzle, or try a sharper one."


class Examination:
    """One page, looked at until its kind is known. Raises PuzzleError if no puzzle can be read there."""

    def __init__(self, page: Page, crop: Crop, is_document: bool) -> None:
        self._page, self._crop, self._area = page, crop, checked_crop(page.picture, crop)
        self._read: dict[str, list[SeenMaze] | SeenBoard] = {}  # by kind
        self._refusals: dict[str, PuzzleError] = {}
        self.findings = ["document"] * is_document + ["book"] * (page.out_of > 1)
        expected: Solver = "words" if may_hold_board(page.picture, self._area, SCANS[:1]) else "maze"
        while isinstance(step := next_step(self.findings, expected), str):
            self.findings += self._take(step)
        if step.kind not in self._read:
            raise self._refusals.get(step.kind) or PuzzleError(NO_PUZZLE)
        self.verdict, self.seen = step, self._read[step.kind]

    def _take(self, step: Step) -> list[str]:
        if step == "survey":
            return survey_findings(self._page.picture, self._area)
        return self._as_board() if step == "board" else self._as_maze(step == "maze unless board")

    def _as_board(self) -> list[str]:
        from gridwalk.words.picture.read import NoBoardError, read_board_on_page

        try:
            self._read["words"] = seen = read_board_on_page(self._page, self._crop)
        except NoBoardError as error:
            self._refusals["words"] = error
            return board_findings(error)
        return board_findings(seen)

    def _as_maze(self, unless_board: bool) -> list[str]:
        from gridwalk.maze.picture.mending import Mending
        from gridwalk.maze.picture.read import PictureMazes
        from gridwalk.maze.picture.solve import solve_on_page

        sheet, mending = PictureMazes(self._page.picture), Mending(crop=self._crop)
        if unless_board and sheet.gives_up(
            mending, partial(is_filled_by_board, self._page.picture, self._area)
        ):
            return BOARD_IN_SIGHT
        with suppress(PuzzleError):
            self._read["maze"] = mazes = [solve_on_page(self._page, maze) for maze in sheet.mazes(mending)]
            return maze_findings(mazes[0].solution)
        return maze_findings(None)


def examined(
    source: Picture | bytes, page: int | None, crop: Crop
) -> "tuple[Verdict, list[SeenMaze] | SeenBoard]":
    """The kind of a page, or else of the first that holds a puzzle, with its mazes or its board."""
    is_document = isinstance(source, bytes) and detect_format(source) in ("PDF", "SVG")
    _, found = read_page(
        source, page, lambda each: Examination(each, crop, is_document), lambda each: is_plain(each.findings)
    )
    return found.verdict, found.seen
