"""Getting the pinned dependencies, all into folders of the project's own."""

import os
import tomllib
import venv
from pathlib import Path

from tools.browsers import chromium_path
from tools.steps import ROOT, WORK, emptied, run, when_changed

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
FOR_PYODIDE = ["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32", "--only-binary=:all:"]


def pins(group: str) -> list[str]:
    """The requirements of one dependency group in pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def pip(*args: str | Path) -> None:
    """Run pip in the project's virtual environment, which is made on first use."""
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *args)


def python_packages(group: str) -> None:
    """Install a dependency group into the virtual environment."""
    when_changed(VENV / f"{group}.stamp", [*pins(group)], lambda: pip("install", *pins(group)))


def pyodide_wheels(group: str) -> list[Path]:
    """The wheels of a dependency group that is meant for Pyodide."""
    folder = WORK / group
    when_changed(
        folder / "stamp",
        [*pins(group)],
        lambda: pip("download", *FOR_PYODIDE, "--dest", emptied(folder), *pins(group)),
    )
    return sorted(folder.glob("*.whl"))


def node_packages() -> None:
    """Install what package-lock.json pins."""
    lock = ROOT / "package-lock.json"
    when_changed(NODE_MODULES / ".stamp", [lock], lambda: run("npm", "ci", "--include=dev", "--no-audit"))


def test_tools() -> None:
    """Install the checkers, the test runner and, unless one is on PATH, a Chromium."""
    python_packages("decoder")
    python_packages("test")
    if not chromium_path():
        run(PYTHON, "-m", "playwright", "install", "chromium")
