"""Each kind of work that Gridwalk does, from a file's bytes to its result."""

import tracemalloc
from collections.abc import Callable
from pathlib import Path

from gridwalk import WordList, solve_maze, solve_word_search, solve_words
from gridwalk.maze.generate import generate
from gridwalk.maze.picture import Picture, read_picture, solve_picture
from gridwalk.maze.search import reachable_area, record_search
from gridwalk.maze.solve import solve_reading
from gridwalk.maze.text import read_mazes
from gridwalk.maze.write import as_svg, coordinates, directions, draw_route
from gridwalk.text.files import decode
from gridwalk.words.builtin import builtin
from gridwalk.words.model.answer import as_csv
from gridwalk.words.model.games import GAMES
from gridwalk.words.read import read_board
from gridwalk.words.search.usage import tile_usage

from . import timed

Work = Callable[[], object]  # its result must be true, or the job has not been done


def maze(data: bytes, moves: str | None = None) -> Work:
    return lambda: solve_maze(decode(data), moves=moves).steps


def no_route(data: bytes) -> Work:
    return lambda: (found := solve_maze(decode(data))).steps is None and reachable_area(found.maze).closest


def watch(data: bytes) -> Work:
    searched = solve_maze(decode(data)).maze
    return lambda: record_search(searched, "astar").route


def new_maze(data: bytes) -> Work:
    return lambda: generate(int(data), int(data), seed=1, loops=0.3)


def export(data: bytes, form: str) -> Work:
    reading = read_mazes(decode(data))[0]
    found = solve_reading(reading)
    return {
        "text": lambda: draw_route(reading, found),
        "svg": lambda: as_svg(found.maze, found.path),
        "steps": lambda: directions(found.path) and coordinates(found.path),
    }[form]


def picture(data: bytes) -> Work:
    side = round((len(data) // 4) ** 0.5)
    return lambda: solve_picture(read_picture(Picture(side, side, data))).line


def words(data: bytes, game: str = "boggle", language: str = "en", as_table: bool = False) -> Work:
    def work() -> object:
        builtin.cache_clear()  # so that the list is loaded afresh
        answer = solve_words(decode(data), game, builtin(language))
        return as_csv(answer) if as_table else answer.words

    return work


def word_search(data: bytes) -> Work:
    return lambda: (key := solve_word_search(decode(data))).words and (key.leftover, key.missing)


def tile_counts(data: bytes) -> Work:
    board, answer = read_board(decode(data), GAMES["boggle"]), solve_words(decode(data))
    return lambda: tile_usage(answer, board, builtin("en"), 8).uses


def own_list(data: bytes, board: str) -> Work:
    return lambda: solve_words(board, words=WordList.from_text(decode(data))).words


def measure(job: str, args: list[object], memory: bool) -> dict[str, float]:
    """The best time of a job on the file "input", and perhaps the most megabytes that it holds at once."""
    work = globals()[job](Path("input").read_bytes(), *args)
    ms, done = timed(work)
    if not done:
        raise RuntimeError(f"{job}{args} found nothing")
    if ms < 500:
        ms = min(ms, timed(work)[0])
    if not memory:
        return {"ms": ms}
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {"ms": ms, "mb": peak / 10**6}
