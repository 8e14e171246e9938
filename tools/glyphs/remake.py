"""Remakes glyphs.bin and its notices."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from gridwalk.image.ocr.network import GlyphClassifier, NetworkWeights, encode_networks
from tools.glyphs import fonts
from tools.glyphs.lessons import Example, letter_examples, mark_examples
from tools.glyphs.training import trained
from tools.steps import ROOT

SEED = 1
HOME = ROOT / "py/gridwalk/image/networks"
TESTED = 2000  # further drawings, on which each network's accuracy is printed


class Course(NamedTuple):
    """How one network is made."""

    title: str
    examples: Callable[[int, Random], Iterator[Example]]
    drawings: int
    hidden: list[int]
    epochs: int


COURSES = [
    Course("letters", letter_examples, 620_000, [256, 160], 10),
    Course("marks", mark_examples, 140_000, [128, 64], 12),
]


def taught(course: Course) -> NetworkWeights:
    random = Random(SEED)
    print(f"Training the network for {course.title}", flush=True)
    weights = trained(list(course.examples(course.drawings, random)), course.hidden, course.epochs, SEED)
    network = GlyphClassifier(weights)
    right = [network.classify(stamp).get(name, 0) > 0.5 for name, stamp in course.examples(TESTED, random)]
    print(f"It names {sum(right) / len(right):.1%} of new examples exactly, look-alikes included", flush=True)
    return weights


def remake() -> None:
    fonts.install()
    (HOME / "glyphs.bin").write_bytes(encode_networks([taught(course) for course in COURSES]))
    (HOME / "NOTICES.txt").write_text(fonts.notices(), "utf-8", newline="\n")
