"""Builds the wheel, and from it the bytecode that the page runs."""

import zipfile
from pathlib import Path

from gridwalk.page.packs import PACKS, pack_of
from tools import install
from tools.bytecode import contents, module_of, pack
from tools.steps import ROOT, WORK, emptied, run, when_changed

FOLDER = WORK / "runtime"
SOLVERS = FOLDER / "solvers.zip"  # all of them, before they are split
CORE = FOLDER / "core.zip"  # what is in no pack
STDLIB = FOLDER / "stdlib.zip"
PACK_FILES = {name: FOLDER / f"{name}.zip" for name in PACKS}
DECODER = PACK_FILES["decoder"]
INPUTS = ["py", "pyproject.toml", "README.md", "LICENSE", "package-lock.json", "tools/bytecode.py"]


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
    """Share out the solvers' bytecode between CORE and the packs."""
    shares: dict[Path, dict[str, bytes]] = {}
    for name, code in contents(str(SOLVERS)).items():
        home = pack_of(module_of(name))
        shares.setdefault(PACK_FILES[home] if home else CORE, {})[name] = code
    for target, files in shares.items():
        pack(files, str(target))


def make() -> None:
    """Write the wheel, the solvers, the standard library and the packs."""
    print("Compiling the solvers in Pyodide", flush=True)
    install.python_packages("build")
    install.pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", emptied(FOLDER), ".")
    in_pyodide("tools.bytecode", "solvers", wheel(), SOLVERS, wheels=install.pyodide_wheels("micropip"))
    in_pyodide("tools.bytecode", "libraries", SOLVERS, decoder_wheel(), STDLIB, DECODER, wheels=[])
    split_solvers()


def build() -> None:
    """Bring the wheel and the bytecode up to date."""
    install.node_packages()
    when_changed(FOLDER / "stamp", [ROOT / name for name in INPUTS], make)
