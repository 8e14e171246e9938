"""The options that `gridwalk maze` and `gridwalk words` share, and checks that options suit the input."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from gridwalk.errors import PuzzleError
from gridwalk.identify import Solver
from gridwalk.identify.text import plain_solver

PICTURE_OPTIONS = ("page", "crop", "invert", "threshold")
# The options that say how a text is to be read, or that only its kind of puzzle could have a use for
READING_OPTIONS = ("keep", "skip", "game", "notation", "role", "wall", "header", "start", "goal", "climb")
WRONG_COMMAND_MESSAGES = {
    "maze": "this looks like a maze, not a letter puzzle: use gridwalk maze, or add --game to name its game",
    "words": "this looks like a letter puzzle or a word list, not a maze: use gridwalk words, "
    "or add --wall or --notation to say how it is drawn",
}


def add_picture_options(parser: ArgumentParser) -> None:
    """Add the options for a picture that both commands have."""
    add = parser.add_argument
    add("--page", type=int, metavar="N", help="the page of a PDF, from 1 (default: the first with a puzzle)")
    add(
        "--crop",
        type=_parse_crop,
        metavar="TOP,LEFT,BOTTOM,RIGHT",
        help="the part of a picture to read, in pixels",
    )


def check_text_options(text: str, command: Solver, options: Namespace) -> None:
    """Raise PuzzleError if a text comes with an option for pictures, or is plainly for the other command.

    A text is never sent to the other command if an option says what it is, or how to read it.
    """
    given = vars(options)
    for name in PICTURE_OPTIONS:
        if given.get(name) is not None:
            raise PuzzleError(f"--{name} is for a picture, and this is text: leave it out")
    if (
        options.contest
        or given.get("kind")
        or any(given.get(name) not in (None, [], {}) for name in READING_OPTIONS)
    ):
        return
    if (kind := plain_solver(text)) and kind != command:
        raise PuzzleError(WRONG_COMMAND_MESSAGES[kind])


def _parse_crop(text: str) -> tuple[int, ...]:
    """The part of a picture that TOP,LEFT,BOTTOM,RIGHT names."""
    found = re.fullmatch(r"[ (\[]*(\d{1,9}(?: *, *\d{1,9}){3})[ )\]]*", text)
    top, left, bottom, right = map(int, found[1].split(",")) if found else (0, 0, 0, 0)
    if top >= bottom or left >= right:
        raise ArgumentTypeError(f"{text!r} is no box: give TOP,LEFT,BOTTOM,RIGHT, such as 0,0,600,800")
    return top, left, bottom, right
