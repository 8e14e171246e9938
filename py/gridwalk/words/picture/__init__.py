"""Reading a letter board from a screenshot or a photo."""

from gridwalk.image.model import Picture
from gridwalk.image.survey import may_hold_board
from gridwalk.words.picture.read import Doubt, NoBoardError, SeenBoard, read_board_picture

__all__ = [
    "Doubt",
    "NoBoardError",
    "Picture",
    "SeenBoard",
    "may_hold_board",
    "read_board_picture",
]
