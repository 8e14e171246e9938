"""Runs inside Pyodide, just before its memory is saved: does what every first answer would repeat."""

import gc
import importlib
import random
import sys
from zipimport import zipimporter


def rehearse(solver: str) -> list[str]:
    """Import a solver and give it a small puzzle. Gives the names of the modules that are then loaded."""
    random.seed(0)  # so that builds agree. Each solver's chance has a seed of its own
    page = importlib.import_module(f"gridwalk.page.{solver}")
    if solver == "maze":
        page.Solver().warm_up()
    else:
        importlib.import_module("gridwalk").solve_words("catsdogsbirdfish", words=["cat"])
    importlib.import_module("gridwalk.page.files").Solver().identify_text("Maze 1:\n# S . #\n#####")
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimporter):
            finder.invalidate_caches()  # the library's place is taken by a zip of the other modules
    gc.collect()
    gc.freeze()
    return list(sys.modules)
