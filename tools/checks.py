"""Runs the linters, the type checkers and every test."""

import os

from tools import install, runtime
from tools.steps import ROOT, WORK_DIR, run, run_in_background

MAX_PROCESSES = 8  # each starts a browser of its own
BYTECODE_CACHE = WORK_DIR / "pycache"


def lint() -> None:
    """Run ruff, Biome and tsc, which take only a moment. Biome also refuses import cycles."""
    run(install.PYTHON, "-m", "ruff", "check")
    run(install.PYTHON, "-m", "ruff", "format", "--check")
    run("biome", "ci", "--error-on-warnings")
    for project in ("tsconfig.json", "site/worker/tsconfig.json"):
        run("tsc", "--checkJs", "--project", project)


def test_in_node() -> None:
    """Run the unit tests of the page's scripts, which need no browser."""
    print("Unit tests of the page's scripts in Node", flush=True)
    run("node", "--test", "--test-reporter=dot", *sorted(ROOT.glob("tests/js/*.test.js")))


def test_in_pyodide() -> None:
    """Run the unit tests of the solvers in Pyodide, on the bytecode that the site ships."""
    print("Unit tests in Pyodide, on the bytecode that the site ships", flush=True)
    wheels = install.download_pyodide_wheels("test-in-pyodide")
    archives = [runtime.SOLVERS, runtime.DECODER, *wheels]
    runtime.run_in_pyodide("tests.in_pyodide", *archives, wheels=[], stdlib=runtime.STDLIB)


def run_all() -> None:
    """Lint, then run the slow checks side by side. The build fails if any of them does."""
    lint()
    # Tests start Python hundreds of times, so its bytecode is cached even where the environment says not to.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(BYTECODE_CACHE)
    processes = min(os.cpu_count() or 1, MAX_PROCESSES)  # with more, browsers spend time on longer waits
    pytest = ["-m", "pytest", "-q", f"--numprocesses={processes}", "--dist=loadgroup"]
    with run_in_background("Browser, command-line and unit tests in CPython", install.PYTHON, *pytest):
        run(install.PYTHON, "-m", "mypy")
        test_in_node()
        test_in_pyodide()
