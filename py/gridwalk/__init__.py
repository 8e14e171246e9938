"""Every word in a letter grid, and the shortest route through a maze."""

from importlib import import_module
from typing import TYPE_CHECKING

from gridwalk.errors import PuzzleError

if TYPE_CHECKING:
    from gridwalk.maze.solve import solve_maze, solve_mazes
    from gridwalk.words.picture import SeenBoard, read_board_picture
    from gridwalk.words.solve import solve_words
    from gridwalk.words.wordlist import WordList

__all__ = [
    "PuzzleError",
    "SeenBoard",
    "WordList",
    "read_board_picture",
    "solve_maze",
    "solve_mazes",
    "solve_words",
]

_HOMES = {
    "SeenBoard": "words.picture",
    "WordList": "words.wordlist",
    "read_board_picture": "words.picture",
    "solve_maze": "maze.solve",
    "solve_mazes": "maze.solve",
    "solve_words": "words.solve",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A public name, imported on first use so that neither solver waits for the other."""
        if name not in _HOMES:
            raise AttributeError(f"module 'gridwalk' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"gridwalk.{_HOMES[name]}"), name)
        return value
