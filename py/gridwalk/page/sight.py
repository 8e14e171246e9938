"""The page's questions about a picture that may show a letter board. site/pictures/requests.js asks them."""

from gridwalk.identify.picture import board_findings
from gridwalk.image.files import Page
from gridwalk.page import Json
from gridwalk.page.boards import signature
from gridwalk.words.games import GAMES
from gridwalk.words.picture import NoBoardError, Picture
from gridwalk.words.picture.read import board_on
from gridwalk.words.read import read_board
from gridwalk.words.reading import read_puzzle
from gridwalk.words.tiles import face_of, read_tile

ANY_GAME = GAMES["word-hunt"]  # it takes a board of any size, and a signature is the same in every game


class Solver:
    """Each question brings its own pixels."""

    def read(
        self, rgba: bytes, width: int, height: int, text: str = "", last_game: str | None = None
    ) -> Json:
        """The board in a picture, or else why there is none. A PDF's page comes with its text."""
        try:
            seen = board_on(Page(Picture(width, height, rgba), text, 1, 1))
        except NoBoardError as error:
            return {"board": None, "refusal": str(error), "findings": board_findings(error)}
        cols = len(seen.rows[0])
        doubts = [
            {"index": row * cols + col, "choices": [_choice(tile) for tile in (seen.rows[row][col], *others)]}
            for (row, col), others in seen.doubts
        ]
        board = {
            "text": seen.text,
            "game": seen.game or read_puzzle(seen.grid, last_game=last_game).game,
            "sure": seen.sure,
            "signature": signature(read_board(seen.grid, ANY_GAME)),
            "doubts": doubts,
            "place": list(seen.crop),
        }
        return {"board": board, "refusal": "", "findings": board_findings(seen)}


def _choice(typed: str) -> Json:
    """A tile in the parts that the page's tile editor sets."""
    tile = read_tile(typed, False)
    return {
        "face": face_of(typed),
        "bonus": tile.bonus,
        "value": "" if tile.value is None else str(tile.value),
    }
