"""Remaking glyphs.bin, the weights of the two OCR networks, and the notices of their training fonts."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from gridwalk.image.ocr.network import GlyphClassifier, NetworkWeights, encode_networks
from tools.glyphs import fonts
from tools.glyphs.dataset import Example, letter_examples, small_print_examples
from tools.glyphs.training import train_network
from tools.steps import ROOT

SEED = 1
OUTPUT_FOLDER = ROOT / "py/gridwalk/image/networks"
TEST_DRAWINGS = 2000  # further drawings, on which each network's accuracy is printed


class TrainingPlan(NamedTuple):
    """The training data, the sizes of the hidden layers and the number of epochs for one network."""

    title: str
    examples: Callable[[int, Random], Iterator[Example]]
    drawings: int
    hidden: list[int]
    epochs: int


TRAINING_PLANS = [
    TrainingPlan("letters", letter_examples, 1_100_000, [256, 160], 12),
    TrainingPlan("marks", small_print_examples, 140_000, [128, 64], 12),
]


def _train_and_test(plan: TrainingPlan) -> NetworkWeights:
    """Train one network by a plan, print its accuracy on new examples, and return its weights."""
    random = Random(SEED)
    print(f"Training the network for {plan.title}", flush=True)
    weights = train_network(list(plan.examples(plan.drawings, random)), plan.hidden, plan.epochs, SEED)
    network = GlyphClassifier(weights)
    right = [
        network.classify(glyph).get(label, 0) > 0.5 for label, glyph in plan.examples(TEST_DRAWINGS, random)
    ]
    print(f"It names {sum(right) / len(right):.1%} of new examples exactly, look-alikes included", flush=True)
    return weights


def remake() -> None:
    """Fetch the fonts, train both networks, and write glyphs.bin and NOTICES.txt."""
    fonts.install_fonts()
    (OUTPUT_FOLDER / "glyphs.bin").write_bytes(
        encode_networks([_train_and_test(plan) for plan in TRAINING_PLANS])
    )
    (OUTPUT_FOLDER / "NOTICES.txt").write_text(fonts.font_notices(), "utf-8", newline="\n")
