"""Writes the packed lists and their notices into the package."""

from collections.abc import Sequence
from pathlib import Path

from gridwalk.words.builtin import FOLDER, LISTS, pack
from tools.wordlists import sources
from tools.wordlists.credits import notices
from tools.wordlists.english import english
from tools.wordlists.grading import graded


def packed(code: str) -> bytes:
    """The file of one list."""
    if code == "en":
        return pack(english())
    words = sources.read_json(f"an-array-of-{LISTS[code].lower()}-words/index.json")
    return pack(graded(filter(str.isalpha, words), sources.usage(code), plainest=True))


def remake(codes: Sequence[str]) -> None:
    """Remake some lists, or else all."""
    if unknown := set(codes) - set(LISTS):
        raise SystemExit(f"There is no list {min(unknown)}: choose from {', '.join(LISTS)}.")
    sources.install()
    for code in codes or LISTS:
        size = Path(FOLDER, f"{code}.bin").write_bytes(packed(code))
        print(f"Made {code}.bin: {size:,} bytes", flush=True)
    Path(FOLDER, "NOTICES.txt").write_bytes(notices().encode())
