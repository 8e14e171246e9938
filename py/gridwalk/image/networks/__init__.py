"""The two trained OCR networks. The page downloads them when this is imported, so import it late."""

import os
from typing import Any, cast

from gridwalk.image.ocr.network import GlyphClassifier, decode_networks

_FILE = os.path.join(os.path.dirname(__file__), "glyphs.bin")

# One for letters, and one for the numbers and badges beside them.
LETTER_CLASSIFIER, SMALL_PRINT_CLASSIFIER = map(
    GlyphClassifier, decode_networks(cast(Any, __spec__.loader).get_data(_FILE))
)
