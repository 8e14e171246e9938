"""Finding the rows of each maze in a text. A finder gives sheets, each with its place in the text."""

from gridwalk.maze.text.find.code import CODE_FINDERS
from gridwalk.maze.text.find.plain import plain_sheets

FINDERS = (*CODE_FINDERS, plain_sheets)
