"""Runs the unit tests inside Pyodide, on the bytecode and the trimmed standard library that the site ships.

pytest needs more of the standard library than the site does, so the stock one is put behind the trimmed one.
To keep that from hiding a gap, every import made on the solvers' behalf is checked against what ships.
"""

import builtins
import os
import site
import sys

SHIPPED_STDLIB = "/lib/python{}{}.zip".format(*sys.version_info)
STOCK_STDLIB = "node_modules/pyodide/python_stdlib.zip"


def modules_in(archive):
    """The dotted names of the modules in a zip."""
    import zipfile

    with zipfile.ZipFile(archive) as zipped:
        stems = [name.rpartition(".")[0] for name in zipped.namelist() if name.endswith((".py", ".pyc"))]
    return {stem.removesuffix("/__init__").replace("/", ".") for stem in stems}


def is_called_by_solvers(frame):
    """Whether the solvers' code, or standard code that it called, is running in a frame."""
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in sys.stdlib_module_names:
        frame = frame.f_back
    return bool(frame) and frame.f_globals.get("__name__", "").startswith("gridwalk")


def watch_imports(trimmed_away):
    """Hook `import`. Returns a set that gains each module of `trimmed_away` that the solvers import."""
    missed, plain_import = set(), builtins.__import__

    def watched_import(name, globals=None, locals=None, fromlist=(), level=0):
        if name in trimmed_away and not level and is_called_by_solvers(sys._getframe(1)):
            missed.add(name)
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = watched_import
    return missed


def install_archives(*archives):
    """Unpack zips and wheels into site-packages, and link the word lists into the unpacked solvers."""
    import zipfile
    from pathlib import Path

    home = Path(site.getsitepackages()[0])
    for archive in archives:
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(home)
    (home / "gridwalk/words/lists").symlink_to(Path("py/gridwalk/words/lists").resolve())


def restore_stdlib():
    """Make the stock standard library importable, after the modules that ship."""
    sys.path.append(stock := os.path.abspath(STOCK_STDLIB))
    for name, module in list(sys.modules.items()):
        if getattr(module, "__path__", None) and module.__path__[0].startswith(SHIPPED_STDLIB):
            module.__path__.append(f"{stock}/{name.replace('.', '/')}")


def check_decoder(solvers, decoder):
    """Open files of every kind as the page does, while only the shipped modules can be imported."""
    sys.path.append(os.path.abspath(solvers))
    from gridwalk.errors import PuzzleError
    from gridwalk.page import packs
    from gridwalk.page.files import FilesHandler

    files = FilesHandler()
    with open(decoder, "rb") as pack:
        packs.enable("/").install(pack.read(), "decoder")
    from tests.unit.file_samples import REFUSED, TEXTS

    for text, encoding in TEXTS:
        assert files.decode(text.encode(encoding)) == text, (text, encoding)
    for data, reason in REFUSED:
        try:
            outcome = files.decode(data)
        except PuzzleError as error:
            outcome = str(error)
        assert reason in outcome, (data, outcome)
    sys.path.pop()  # the tests get the solvers unpacked, with their word lists
    for name in [name for name in sys.modules if name.startswith("gridwalk")]:
        del sys.modules[name]


def main(solvers, decoder, *wheels):
    """Run the unit tests and return pytest's status. Takes two zips of bytecode, then pytest's wheels."""
    check_decoder(solvers, decoder)
    restore_stdlib()
    install_archives(solvers, *wheels)
    missed = watch_imports(
        modules_in(STOCK_STDLIB) - modules_in(SHIPPED_STDLIB) - {"zipimport"}
    )  # which is built in
    import pytest

    options = [
        "-q",
        "--color=no",
        "--capture=sys",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:faulthandler",
        "-o",
        "pythonpath=.",
    ]
    status = pytest.main([*options, "tests/unit"])
    assert sys.modules["gridwalk"].__file__.endswith(".pyc"), "the tests did not run on the shipped bytecode"
    assert not missed, f"add to LAZY_MODULES in tools/bytecode.py: {sorted(missed)}"
    return int(status)
