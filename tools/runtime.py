"""Builds the Python that the page runs, from py/ and the installed Pyodide, in two stages.

1. .build/bytecode/ gets the wheel, and zips of bytecode: Gridwalk whole and split into packs, chardet, and
   the standard modules that they import.
2. .build/runtime/ gets what a worker starts from: Pyodide's script and WebAssembly, the library (a zip that
   takes the place of Python's standard library), and a snapshot of Python's memory for each mode.

Only the second stage differs between a trimmed and an untrimmed build. docs/pyodide.md gives the reasons.
"""

import shutil
from pathlib import Path

from gridwalk.page.packs import PACKS, pack_of
from tools import install
from tools.bytecode import Files, module_name, read_zip, write_zip
from tools.steps import ROOT, WORK_DIR, make_empty_folder, run, run_if_changed
from tools.trim import GLUE, WASM, write_trimmed_pyodide
from tools.warm_up import WARM_UPS

MODES = list(WARM_UPS)

BYTECODE_DIR = WORK_DIR / "bytecode"
SOLVERS = BYTECODE_DIR / "solvers.zip"  # all of Gridwalk that the page can use
STDLIB = BYTECODE_DIR / "stdlib.zip"  # the standard modules that it imports
PACK_FILES = {name: BYTECODE_DIR / f"{name}.zip" for name in PACKS}
DECODER = PACK_FILES["decoder"]

RUNTIME_DIR = WORK_DIR / "runtime"
LIBRARY = "library.zip"
SNAPSHOTS = {mode: f"{mode}.snapshot" for mode in MODES}

NODE_RUNNER = ROOT / "tools/pyodide.mjs"
PYODIDE_CALLERS = [ROOT / "site/worker/c-api.js", ROOT / "site/worker/interpreter.js", NODE_RUNNER]
BYTECODE_INPUTS = [
    *(ROOT / name for name in ("py", "pyproject.toml", "README.md", "LICENSE", "package-lock.json")),
    *(ROOT / "tools" / name for name in ("bytecode.py", "runtime.py")),
    NODE_RUNNER,
]
RUNTIME_INPUTS = [
    *BYTECODE_INPUTS,
    *PYODIDE_CALLERS,
    *(ROOT / name for name in ("site/worker/trampoline.js", "tools/trim.py", "tools/warm_up.py")),
]


def update_runtime(trimmed: bool) -> None:
    """Run each of the two stages, unless its inputs are unchanged since it last ran."""
    install.install_node_packages()
    run_if_changed(BYTECODE_DIR / "stamp", BYTECODE_INPUTS, write_bytecode)
    inputs: list[Path | str] = [*RUNTIME_INPUTS, f"{trimmed=}"]
    run_if_changed(RUNTIME_DIR / "stamp", inputs, lambda: write_runtime(RUNTIME_DIR, trimmed))


def write_bytecode() -> None:
    """The first stage: build the wheel, compile it and its libraries in Pyodide, and split it into packs."""
    print("Compiling the solvers in Pyodide", flush=True)
    install.install_python_packages("build")
    make_empty_folder(BYTECODE_DIR)
    install.pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", BYTECODE_DIR, ".")
    micropip = install.download_pyodide_wheels("micropip")
    run_in_pyodide(
        "tools.bytecode", "solvers", SOLVERS, gridwalk_wheel(), pdf_writer_wheel(), wheels=micropip
    )
    run_in_pyodide("tools.bytecode", "libraries", SOLVERS, decoder_wheel(), STDLIB, DECODER, wheels=[])
    modules = read_zip(SOLVERS) | read_zip(STDLIB)
    for pack, archive in PACK_FILES.items():
        if files := _files_in_packs(modules, [pack]):  # the decoder's pack has none of these
            write_zip(files, archive)


def write_runtime(folder: Path, trimmed: bool) -> None:
    """The second stage: fill `folder` with Pyodide's two files, the library and the snapshots.

    Unless `trimmed`, those two files are plain copies, and the library has Pyodide's whole standard library.
    """
    make_empty_folder(folder)
    modules = read_zip(SOLVERS) | read_zip(STDLIB)
    library = _files_in_packs(modules, [None])
    if trimmed:
        callers = "\n".join(file.read_text("utf-8") for file in PYODIDE_CALLERS)
        write_trimmed_pyodide(install.PYODIDE, folder, callers)
    else:
        for name in (GLUE, WASM):
            shutil.copyfile(install.PYODIDE / name, folder / name)
        library |= read_zip(install.PYODIDE / "python_stdlib.zip")  # where there is a .pyc, it is preferred
    write_zip(library, folder / LIBRARY)
    for mode in MODES:
        _write_snapshot(folder, mode, library | _files_in_packs(modules, [mode]))


def _write_snapshot(folder: Path, mode: str, files: Files) -> None:
    """Write a mode's snapshot: Python's memory once warmed up, then a zip of the `files` not yet imported."""
    snapshot, listing, rest = folder / SNAPSHOTS[mode], folder / "imported.txt", folder / "rest.zip"
    write_zip(files, library := folder / f"{mode}-library.zip")
    run("node", NODE_RUNNER, "snapshot", folder, library, mode, snapshot, listing)
    imported = set(listing.read_text("utf-8").split())
    write_zip({path: code for path, code in files.items() if module_name(path) not in imported}, rest)
    with snapshot.open("ab") as stream:
        stream.write(rest.read_bytes())


def _files_in_packs(files: Files, packs: list[str | None]) -> Files:
    """Those of the files that belong to one of these packs. None stands for the files that are in no pack."""
    return {path: content for path, content in files.items() if pack_of(module_name(path)) in packs}


def gridwalk_wheel() -> Path:
    """The wheel that the first stage built."""
    return next(BYTECODE_DIR.glob("*.whl"))


def decoder_wheel() -> Path:
    """The wheel of chardet, which detects a text file's encoding. It is downloaded on first use."""
    return install.download_pyodide_wheels("decoder")[0]


def pdf_writer_wheel() -> Path:
    """The wheel of pydyf, which writes PDF files. It is downloaded on first use."""
    return install.download_pyodide_wheels("pdf-writer")[0]


def run_in_pyodide(module: str, *args: str | Path, wheels: list[Path], stdlib: Path | None = None) -> None:
    """Call a module's `main(*args)` in Pyodide under Node. All paths must lie within the project.

    Pyodide starts in its usual way, and loads `wheels`. If `stdlib` is given, it starts bare instead, as on
    the page, with that zip as its standard library.
    """
    options = [f"--wheel={_relative_to_root(file)}" for file in wheels]
    options += [f"--stdlib={_relative_to_root(stdlib)}"] if stdlib else []
    arguments = [_relative_to_root(arg) if isinstance(arg, Path) else arg for arg in args]
    run("node", NODE_RUNNER, "run", *options, "--", module, *arguments)


def _relative_to_root(path: Path) -> str:
    """A path from the project's root, with the forward slashes that Pyodide needs on Windows too."""
    return path.relative_to(ROOT).as_posix()
