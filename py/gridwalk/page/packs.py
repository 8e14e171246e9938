"""The parts of the solvers that the page fetches only when they are first imported.

The build zips each pack apart. Importing a module of one that has not arrived stops the request; the page
then fetches the pack, installs it and asks again. So `gridwalk.lazy` keeps code out of a first visit, and a
request must leave nothing half done when an import fails.
"""

import os
import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from gridwalk.progress import LOOKING_HARDER

# Each pack's modules and packages. The longest name that fits a module gives its pack. A name that ends in a
# dot fits the modules inside a package, and not the package itself.
PACKS = {
    "words": "gridwalk.words gridwalk.requests.words gridwalk.page.words gridwalk.page.words_json",
    "word-texts": "gridwalk.words.read.layout gridwalk.words.edit gridwalk.words.wordlists.lines "
    "gridwalk.words.wordlists.mojibake gridwalk.words.wordlists.parse gridwalk.words.wordlists.tables",
    "word-search": "gridwalk.words.wordsearch gridwalk.page.word_search",
    "strands": "gridwalk.words.strands gridwalk.page.strands",
    "maze": "gridwalk.maze gridwalk.requests.maze gridwalk.page.maze gridwalk.page.maze_json",
    "maze-export": "gridwalk.maze.write gridwalk.maze.generate",
    "maze-rules": "gridwalk.maze.rules. gridwalk.maze.text.rules gridwalk.maze.search.states "
    "gridwalk.maze.search.dijkstra gridwalk.page.maze_rules",
    "image": "gridwalk.image gridwalk.identify.picture",
    "networks": "gridwalk.image.networks",
    "maze-pictures": "gridwalk.maze.picture gridwalk.page.maze_pictures",
    "board-pictures": "gridwalk.words.picture gridwalk.page.board_pictures",
    "decoder": "chardet",
}
FORESEEN = {LOOKING_HARDER: "networks"}  # stages of long work, each with the pack that it will come to need
_PACK_OF = {name: pack for pack, names in PACKS.items() for name in names.split()}


class MissingPack(BaseException):
    """An import needs the pack that this names. It is no Exception, so that no handler takes it."""


def pack_of(module: str) -> str | None:
    """The pack that holds a module, or None if every visitor gets it."""
    while module and module not in _PACK_OF:
        module = module[:-1] if module.endswith(".") else "".join(module.rpartition(".")[:2])
    return _PACK_OF.get(module)


class Packs:
    """The last finder that an import tries. A pack may add modules to a package that lies elsewhere."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._archives: dict[str, str] = {}

    def install(self, archive: bytes, name: str) -> None:
        """Make a pack's modules importable."""
        self._archives[name] = os.path.join(self._folder, f"{name}.zip")
        with open(self._archives[name], "wb") as file:
            file.write(archive)

    def foresee(self, stage: str) -> None:
        """Raise MissingPack if a stage of work will need one, while little is lost by starting again."""
        if (pack := FORESEEN.get(stage)) and pack not in self._archives:
            raise MissingPack(pack)

    def find_spec(self, module: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """A module of an installed pack. Raises MissingPack if it belongs to another."""
        for archive in self._archives.values():
            if spec := zipimporter(os.path.join(archive, *module.split(".")[:-1])).find_spec(module):
                return spec
        if (pack := pack_of(module)) and pack not in self._archives:
            raise MissingPack(pack)
        return None


def enable(folder: str) -> Packs:
    """Have imports look in the packs, which are to be kept in a folder."""
    sys.meta_path.append(packs := Packs(folder))
    return packs
