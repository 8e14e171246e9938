"""Writes the packed lists and their notices into the package."""

from collections.abc import Sequence
from pathlib import Path

from gridwalk.words.builtin import FOLDER, LISTS, pack
from gridwalk.words.letters import GERMAN, PLAIN
from tools.wordlists import sources
from tools.wordlists.credits import notices
from tools.wordlists.dutch import dutch
from tools.wordlists.english import english
from tools.wordlists.german import german
from tools.wordlists.grading import graded
from tools.wordlists.italian import italian
from tools.wordlists.portuguese import portuguese
from tools.wordlists.refusals import playable
from tools.wordlists.spanish import spanish

FROM_HUNSPELL = {"es": spanish, "de": german, "nl": dutch, "it": italian, "pt": portuguese}


def packed(code: str) -> bytes:
    """The file of one list."""
    if code == "en":
        return pack(english())
    if code == "fr":
        words = filter(str.isalpha, sources.read_json("an-array-of-french-words/index.json"))
        return pack(graded(words, sources.usage(code), plainest=True))
    alphabet = GERMAN if code == "de" else PLAIN
    return pack(graded(playable(code, FROM_HUNSPELL[code]()), sources.usage(code), alphabet), alphabet)


def remake(codes: Sequence[str]) -> None:
    """Remake some lists, or else all."""
    if unknown := set(codes) - set(LISTS):
        raise SystemExit(f"There is no list {min(unknown)}: choose from {', '.join(LISTS)}.")
    sources.install()
    for code in codes or LISTS:
        size = Path(FOLDER, f"{code}.bin").write_bytes(packed(code))
        print(f"Made {code}.bin: {size:,} bytes", flush=True)
    Path(FOLDER, "NOTICES.txt").write_bytes(notices().encode())
