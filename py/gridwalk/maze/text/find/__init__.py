"""Finding the rows of each maze in a text. A finder gives sheets, each with its place in the text."""

from gridwalk.maze.text.find.code import (
    array_sheets,
    flat_sheets,
    quoted_sheets,
    record_sheets,
    string_sheets,
)
from gridwalk.maze.text.find.plain import plain_sheets

FINDERS = (
    record_sheets,
    array_sheets,
    flat_sheets,
    string_sheets,
    quoted_sheets,
    plain_sheets,
)  # plainest last
