"""Lint, types and every test."""

from tools import install, runtime
from tools.steps import run


def run_all() -> None:
    """Run each check in turn, the quickest first, and stop at the first that fails."""
    run(install.PYTHON, "-m", "ruff", "check")
    run(install.PYTHON, "-m", "ruff", "format", "--check")
    run("npx", "--no", "--", "biome", "ci", "--error-on-warnings")
    for project in ("tsconfig.json", "site/worker/tsconfig.json"):
        run("npx", "--no", "--", "tsc", "--checkJs", "--project", project)
    run(install.PYTHON, "-m", "mypy")
    print("Unit tests in Pyodide, on the bytecode that the site ships", flush=True)
    wheels = install.pyodide_wheels("test-in-pyodide")
    archives = [runtime.SOLVERS, runtime.DECODER, *wheels]
    runtime.in_pyodide("tests.in_pyodide", *archives, wheels=[], stdlib=runtime.STDLIB)
    print("Unit, command-line and browser tests in CPython", flush=True)
    run(install.PYTHON, "-m", "pytest", "-q")
