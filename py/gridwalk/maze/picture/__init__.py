"""Mazes in pictures: pixels → tones → ink → a maze, and a route through it as a line on the picture."""

from gridwalk.image.model import MAX_PIXELS, GridFrame, Picture, check_size
from gridwalk.maze.picture.mending import Mending, Stroke
from gridwalk.maze.picture.read import read_picture, read_pictures
from gridwalk.maze.picture.solve import PictureSolution, solve_picture

__all__ = [
    "MAX_PIXELS",
    "GridFrame",
    "Mending",
    "Picture",
    "PictureSolution",
    "Stroke",
    "check_size",
    "read_picture",
    "read_pictures",
    "solve_picture",
]
