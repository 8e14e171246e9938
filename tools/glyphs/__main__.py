"""`python build.py glyphs` runs this in the virtual environment, which has NumPy."""

import sys

from tools.steps import ROOT

sys.path.insert(0, str(ROOT / "py"))

from tools.glyphs.remake import remake

remake()
