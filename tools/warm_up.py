"""Runs inside Pyodide just before its memory is saved as a snapshot, and solves a small puzzle there.

Whatever that imports and caches is then in the snapshot, and no visitor's first answer waits for it. The
imports are inside the functions, so that one mode's snapshot holds none of another's code.
"""

import gc
import importlib
import sys
from zipimport import zipimporter


def _solve_a_board() -> None:
    """Find one word on a small board."""
    from gridwalk import solve_words

    solve_words("catsdogsbirdfish", words=["cat"])


def _solve_mazes() -> None:
    """Solve a few small mazes."""
    from gridwalk.page.maze import MazeHandler

    MazeHandler().warm_up()


def _identify_a_text() -> None:
    """Decide what kind of puzzle a text holds, as every mode does after a paste."""
    from gridwalk.page.files import FilesHandler

    FilesHandler().identify_text("Maze 1:\n# S . #\n#####")


# The page's modes, each of which gets a snapshot. A mode's name is also that of its pack, and of its module
# in gridwalk.page.
WARM_UPS = {"words": _solve_a_board, "maze": _solve_mazes}


def main(mode: str) -> list[str]:
    """Import a mode's code and solve its small puzzle. Returns the names of all the modules then loaded."""
    importlib.import_module(f"gridwalk.page.{mode}")
    WARM_UPS[mode]()
    _identify_a_text()
    if random := sys.modules.get("random"):
        random.seed(0)  # so that builds agree. Code that needs chance seeds a generator of its own
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimporter):
            finder.invalidate_caches()  # the library's place is taken by a zip of the other modules
    gc.collect()
    gc.freeze()
    return list(sys.modules)
