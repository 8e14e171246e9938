"""Every word in a letter grid, and the shortest route through a maze."""

from importlib import import_module
from typing import TYPE_CHECKING

from gridwalk.errors import PuzzleError

if TYPE_CHECKING:
    from gridwalk.anything import solve
    from gridwalk.image.model import Picture
    from gridwalk.maze.picture.mending import Stroke
    from gridwalk.maze.picture.seen import SeenMaze, solve_maze_picture
    from gridwalk.maze.solution import Solution
    from gridwalk.maze.solve import solve_maze, solve_mazes
    from gridwalk.words.answer import Answer, Found
    from gridwalk.words.picture import SeenBoard, read_board_picture
    from gridwalk.words.solve import solve_words
    from gridwalk.words.strands.answer import Cover, Strands
    from gridwalk.words.strands.solve import solve_strands
    from gridwalk.words.verdicts import Round, Verdict, score_words
    from gridwalk.words.wordlist import WordList
    from gridwalk.words.wordsearch.answer import WordSearch
    from gridwalk.words.wordsearch.misses import Missing, NearMiss
    from gridwalk.words.wordsearch.solve import solve_word_search

__all__ = [
    "Answer",
    "Cover",
    "Found",
    "Missing",
    "NearMiss",
    "Picture",
    "PuzzleError",
    "Round",
    "SeenBoard",
    "SeenMaze",
    "Solution",
    "Strands",
    "Stroke",
    "Verdict",
    "WordList",
    "WordSearch",
    "read_board_picture",
    "score_words",
    "solve",
    "solve_maze",
    "solve_maze_picture",
    "solve_mazes",
    "solve_strands",
    "solve_word_search",
    "solve_words",
]

_HOMES = {
    "Answer": "words.answer",
    "Cover": "words.strands.answer",
    "Found": "words.answer",
    "Missing": "words.wordsearch.misses",
    "NearMiss": "words.wordsearch.misses",
    "Picture": "image.model",
    "Round": "words.verdicts",
    "SeenBoard": "words.picture",
    "SeenMaze": "maze.picture.seen",
    "Solution": "maze.solution",
    "Strands": "words.strands.answer",
    "Stroke": "maze.picture.mending",
    "Verdict": "words.verdicts",
    "WordList": "words.wordlist",
    "WordSearch": "words.wordsearch.answer",
    "read_board_picture": "words.picture",
    "score_words": "words.verdicts",
    "solve": "anything",
    "solve_maze": "maze.solve",
    "solve_maze_picture": "maze.picture.seen",
    "solve_mazes": "maze.solve",
    "solve_strands": "words.strands.solve",
    "solve_word_search": "words.wordsearch.solve",
    "solve_words": "words.solve",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A public name, imported on first use so that neither solver waits for the other."""
        if name not in _HOMES:
            raise AttributeError(f"module 'gridwalk' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"gridwalk.{_HOMES[name]}"), name)
        return value
