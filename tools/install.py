"""Installs the pinned dependencies with pip and npm, all into folders of the project's own."""

import json
import os
import shutil
import tomllib
import venv
from pathlib import Path

from tools.browsers import chromium_path
from tools.steps import ROOT, WORK_DIR, make_empty_folder, run, run_if_changed

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
PDFJS = NODE_MODULES / "pdfjs-dist"
BROTLI_DECODER = NODE_MODULES / "brotli-dec-wasm"


def pinned_requirements(group: str) -> list[str]:
    """The requirements of one dependency group in pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def pip(*args: str | Path) -> None:
    """Run pip in the project's virtual environment, which is made on first use."""
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *args)


def install_python_packages(group: str) -> None:
    """Install a dependency group of pyproject.toml into the virtual environment, unless it is there."""
    requirements = pinned_requirements(group)
    run_if_changed(VENV / f"{group}.stamp", requirements, lambda: pip("install", *requirements))


def install_node_packages() -> None:
    """Install what package-lock.json pins, unless it is installed."""
    lock = ROOT / "package-lock.json"
    run_if_changed(NODE_MODULES / ".stamp", [lock], lambda: run("npm", "ci", "--include=dev", "--no-audit"))


def install_pinned_npm_packages(pins: Path, folder: Path) -> None:
    """Install, into `folder`, what the package-lock.json in the folder `pins` names, unless it is there.

    It is for packages that only one command needs, and that stay out of the project's own package.json.
    """
    files = [pins / "package.json", pins / "package-lock.json"]

    def fetch() -> None:
        """Empty the folder, and install the packages into it."""
        make_empty_folder(folder)
        for file in [*files, ROOT / ".npmrc"]:
            shutil.copy(file, folder)
        run("npm", "ci", "--no-audit", "--legacy-peer-deps", "--prefix", folder)

    run_if_changed(folder / "stamp", [*files], fetch)


def install_test_tools() -> None:
    """Install the checkers, the test runner and, unless one is on PATH, a Chromium."""
    install_python_packages("decoder")
    install_python_packages("pdf-writer")
    install_python_packages("test")
    if not chromium_path():
        run(PYTHON, "-m", "playwright", "install", "chromium")


def download_pyodide_wheels(group: str) -> list[Path]:
    """The wheels of a dependency group, for the installed Pyodide. They are downloaded on first use."""
    folder = WORK_DIR / group
    args = [*_pip_options_for_pyodide(), *pinned_requirements(group)]
    run_if_changed(
        folder / "stamp", args, lambda: pip("download", "--dest", make_empty_folder(folder), *args)
    )
    return sorted(folder.glob("*.whl"))


def _pip_options_for_pyodide() -> list[str]:
    """The options that make pip choose wheels for the Python version and platform in Pyodide's lock file."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    major, minor, *_ = info["python"].split(".")
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    return [f"--python-version={major}.{minor}", f"--platform={platform}", "--only-binary=:all:"]
