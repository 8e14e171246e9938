"""`python build.py lines` runs this in the virtual environment, which has NumPy. It writes lines.bin."""

import sys
from random import Random

from tools.steps import ROOT

sys.path.insert(0, str(ROOT / "py"))

from gridwalk.image.ocr.network import encode_networks
from tools.glyphs.fonts import install_fonts
from tools.lines.drawing import draw_example
from tools.lines.training import train_line_network

SEED = 1
DRAWINGS = 400_000
EPOCHS = 5
OUTPUT_FILE = ROOT / "py/gridwalk/words/picture/listed/weights/lines.bin"

install_fonts()
random = Random(SEED)
examples = [draw_example(random) for _ in range(DRAWINGS)]
OUTPUT_FILE.write_bytes(encode_networks([train_line_network(examples, EPOCHS, SEED)]))
