"""Pictures of letter boards on the command line. Their reader is imported only when one is given."""

from argparse import Namespace
from typing import TYPE_CHECKING

from gridwalk.cli.picture import picture_options, refuse_picture_options
from gridwalk.image.files import is_picture
from gridwalk.words.games import Game

if TYPE_CHECKING:
    from gridwalk.words.picture import SeenBoard

MOST_NAMED = 8  # doubtful tiles


def board_in(data: bytes, options: Namespace) -> "SeenBoard | None":
    """The board in a file, if that is a picture."""
    if not is_picture(data):
        refuse_picture_options(options)
        return None
    from gridwalk.words.picture import read_board_picture

    return read_board_picture(data, **picture_options(options))


def as_read(seen: "SeenBoard", game: Game) -> str:
    """The game and the board, to stand above the answer. The rows can be corrected and typed back in."""
    width = max(len(tile) for row in seen.rows for tile in row)
    rows = [" ".join(tile.ljust(width) for tile in row).rstrip() for row in seen.rows]
    page = f", on page {seen.page} of {seen.pages}" * (seen.pages > 1)
    return "\n".join([game.title + page, *rows, "", ""])


def doubts_of(seen: "SeenBoard") -> str:
    """What to check in a board that is not sure."""
    named = [
        f"row {row + 1}, column {col + 1} ({' or '.join([seen.rows[row][col], *others[:1]])})"
        for (row, col), others in seen.doubts[:MOST_NAMED]
    ]
    if more := len(seen.doubts) - len(named):
        named.append(f"{more} more")
    return "check the board against the picture: " + (
        "; ".join(named) or "a row, a column or a listed word may be missing"
    )
