"""What every build step shares: folders, running a program, and skipping work whose inputs are unchanged."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK_DIR = ROOT / ".build"  # downloads, and the results of steps, kept from one build to the next
DIST = ROOT / "dist"
NODE_PROGRAMS = ROOT / "node_modules/.bin"  # searched before PATH


def _start_process(
    program: str | Path, *args: str | Path, stdout: int | None = None
) -> subprocess.Popen[bytes]:
    """Start a program in the project's root; stop the build if it is missing."""
    found = shutil.which(program, path=os.pathsep.join([str(NODE_PROGRAMS), *os.get_exec_path()]))
    if not found:
        raise SystemExit(f"{program} was not found. Install it and try again.")
    return subprocess.Popen([found, *args], cwd=ROOT, stdout=stdout)


def _wait_for_success(process: subprocess.Popen[bytes], *command: str | Path) -> None:
    """Wait for a process. If it fails, stop the build with a message that quotes its `command`."""
    if status := process.wait():
        raise SystemExit(f"Failed with status {status}: {' '.join(map(str, command))}")


def run(*command: str | Path) -> None:
    """Run a program in the project's root; stop the build if it is missing or fails."""
    with _start_process(*command) as process:
        _wait_for_success(process, *command)


@contextmanager
def run_in_background(title: str, *command: str | Path) -> Iterator[None]:
    """Run a program during a `with` block. Afterwards print `title` and its output, even if the block fails.

    The build stops if the program fails.
    """
    with _start_process(*command, stdout=subprocess.PIPE) as process:
        try:
            yield
        finally:
            print(title, flush=True)
            for line in process.stdout or ():
                sys.stdout.buffer.write(line)
                sys.stdout.buffer.flush()
        _wait_for_success(process, *command)


def files_in(path: Path) -> list[Path]:
    """The file itself, or every file below a folder but for Python's caches, in a fixed order."""
    found = [path] if path.is_file() else sorted(path.rglob("*"))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def fingerprint(*inputs: Path | str) -> str:
    """A short SHA-256 digest of strings, and of the names and contents of files and folders."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(item.encode())
            continue
        for file in files_in(item):
            digest.update(file.relative_to(item).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:12]


def run_if_changed(stamp: Path, inputs: Sequence[Path | str], step: Callable[[], object]) -> None:
    """Run `step`, unless it last finished with these inputs. The file `stamp` keeps their fingerprint."""
    current = fingerprint(*inputs)
    if stamp.exists() and stamp.read_text() == current:
        return
    stamp.unlink(missing_ok=True)
    step()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(current)


def make_empty_folder(folder: Path) -> Path:
    """Create a folder, deleting whatever was there, and return it."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
