"""Reading a letter board from a screenshot or a photo."""

from gridwalk.image.blob_grids import may_hold_board
from gridwalk.image.model import Picture
from gridwalk.words.picture.read import Doubt, NoBoardError, SeenBoard, read_board_picture

__all__ = [
    "Doubt",
    "NoBoardError",
    "Picture",
    "SeenBoard",
    "may_hold_board",
    "read_board_picture",
]
