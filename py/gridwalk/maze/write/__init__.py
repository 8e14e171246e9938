"""A route written out: in the user's own text, as directions, as coordinates and as SVG."""

from gridwalk.maze.write.plain_text import as_text
from gridwalk.maze.write.steps import coordinates, directions, directions_of
from gridwalk.maze.write.svg import as_svg, svg_of
from gridwalk.maze.write.text import draw_route

__all__ = ["as_svg", "as_text", "coordinates", "directions", "directions_of", "draw_route", "svg_of"]
