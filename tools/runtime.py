"""Builds the wheel, and from it the bytecode and the snapshots that the page runs."""

import re
import zipfile
from pathlib import Path

from gridwalk.page.packs import PACKS, pack_of
from tools import glue, install, wasm
from tools.bytecode import contents, module_of, pack
from tools.steps import ROOT, WORK, emptied, run, when_changed

FOLDER = WORK / "runtime"
SOLVERS = FOLDER / "solvers.zip"  # all of them, before they are split
STDLIB = FOLDER / "stdlib.zip"
LIBRARY = FOLDER / "library.zip"  # the standard modules, and all of ours but the packs that come late
SNAPSHOTS = {solver: FOLDER / f"{solver}.snapshot" for solver in ("words", "maze")}
GLUE = FOLDER / "pyodide.asm.mjs"
WASM = FOLDER / "pyodide.asm.wasm"
PACK_FILES = {name: FOLDER / f"{name}.zip" for name in PACKS}
DECODER = PACK_FILES["decoder"]
CALLERS = [  # the scripts that call Python's C API
    *(ROOT / "site/worker" / name for name in ("calls.js", "interpreter.js", "snapshot.js")),
    *(ROOT / "tools" / name for name in ("bare.mjs", "pyodide.mjs", "snapshot.mjs")),
]
INPUTS = [
    *(ROOT / name for name in ("py", "pyproject.toml", "README.md", "LICENSE", "package-lock.json")),
    *(ROOT / "tools" / name for name in ("bytecode.py", "glue.py", "rehearsal.py", "runtime.py", "wasm.py")),
    *CALLERS,
]


def wheel() -> Path:
    """The built wheel."""
    return next(FOLDER.glob("*.whl"))


def decoder_wheel() -> Path:
    """chardet's wheel."""
    return install.pyodide_wheels("decoder")[0]


def decoder_notice() -> str:
    """chardet's name, version and licence."""
    name, version = decoder_wheel().name.split("-")[:2]
    licence = zipfile.Path(decoder_wheel(), f"{name}-{version}.dist-info/licenses/LICENSE").read_text("utf-8")
    return f"CHARDET {version}\n\nFiles are opened with chardet, compiled to bytecode.\n\n{licence}"


def in_pyodide(module: str, *args: str | Path, wheels: list[Path], stdlib: Path | None = None) -> None:
    """Call a module's `main` inside Pyodide. All paths lie within the project."""
    options = [f"--wheel={_from_root(file)}" for file in wheels]
    options += [f"--stdlib={_from_root(stdlib)}"] if stdlib else []
    inside = [_from_root(arg) if isinstance(arg, Path) else arg for arg in args]
    run("node", "tools/pyodide.mjs", *options, "--", module, *inside)


def _from_root(path: Path) -> str:
    """A path from the project's root, with the forward slashes that Pyodide needs on Windows too."""
    return path.relative_to(ROOT).as_posix()


def split_solvers() -> None:
    """Share out the solvers' bytecode between the packs, and write the library."""
    shares: dict[str | None, dict[str, bytes]] = {}
    for name, code in contents(str(SOLVERS)).items():
        shares.setdefault(pack_of(module_of(name)), {})[name] = code
    library = contents(str(STDLIB)) | shares.pop(None)
    for home, files in shares.items():
        pack(files, str(PACK_FILES[str(home)]))
        library |= files if home in SNAPSHOTS else {}
    pack(library, str(LIBRARY))


def trim_pyodide() -> None:
    """Write Pyodide's script and its WebAssembly as the page runs them."""
    callers = "\n".join(file.read_text("utf-8") for file in CALLERS)
    glue.write_trimmed(install.PYODIDE, callers, GLUE)
    named = set(re.findall(r"\w+", GLUE.read_text("utf-8")))
    WASM.write_bytes(wasm.with_exports((install.PYODIDE / WASM.name).read_bytes(), named))


def take_snapshot(solver: str) -> None:
    """Save Python's memory with a solver imported, and after it the modules that it has yet to import."""
    listing, rest = FOLDER / "imported.txt", FOLDER / "rest.zip"
    run("node", "tools/snapshot.mjs", LIBRARY, solver, SNAPSHOTS[solver], listing)
    imported = listing.read_text("utf-8").split()
    files = {
        name: code
        for name, code in contents(str(LIBRARY)).items()
        if module_of(name) not in imported and pack_of(module_of(name)) in (None, solver)
    }
    pack(files, str(rest))
    with SNAPSHOTS[solver].open("ab") as snapshot:
        snapshot.write(rest.read_bytes())


def make() -> None:
    """Write the wheel, the solvers, the standard library, the packs, Pyodide and the snapshots."""
    print("Compiling the solvers in Pyodide", flush=True)
    install.python_packages("build")
    install.pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", emptied(FOLDER), ".")
    in_pyodide("tools.bytecode", "solvers", wheel(), SOLVERS, wheels=install.pyodide_wheels("micropip"))
    in_pyodide("tools.bytecode", "libraries", SOLVERS, decoder_wheel(), STDLIB, DECODER, wheels=[])
    split_solvers()
    trim_pyodide()
    for solver in SNAPSHOTS:
        take_snapshot(solver)


def build() -> None:
    """Bring the wheel and the bytecode up to date."""
    install.node_packages()
    when_changed(FOLDER / "stamp", [*INPUTS], make)
