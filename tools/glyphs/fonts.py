"""The fonts that the networks learn from, pinned by the package-lock.json beside this file."""

import json
import shutil
from functools import cache
from pathlib import Path

from tools.steps import ROOT, WORK_DIR, make_empty_folder, run, run_if_changed

PINS = [Path(__file__).with_name(name) for name in ("package.json", "package-lock.json")]
FOLDER = WORK_DIR / "fonts"
FAMILIES = FOLDER / "node_modules/@fontsource"
WEIGHTS = range(300, 1000, 100)
EAST_ASIAN = "kosugi-maru", "sawarabi-gothic", "nanum-gothic"  # used only for their own scripts
PREAMBLE = """\
The networks in glyphs.bin were trained on letters drawn in these fonts, from the npm packages named.
They hold no outline or other part of a font, and the fonts are not distributed with Gridwalk.
"""


def install_fonts() -> None:
    """Fetch the fonts. They stay out of the project's own package.json, as no other command needs them."""

    def fetch() -> None:
        """Empty the fonts' folder, and install the pinned npm packages into it."""
        make_empty_folder(FOLDER)
        for file in [*PINS, ROOT / ".npmrc"]:
            shutil.copy(file, FOLDER)
        run("npm", "ci", "--no-audit", "--prefix", FOLDER)

    run_if_changed(FOLDER / "stamp", [*PINS], fetch)


@cache
def font_families(subset: str = "latin") -> list[list[Path]]:
    """The font files that cover a script, such as "latin" or "greek", as one list for each font family.

    A family's list has a file for each of its upright weights.
    """
    found = [
        [file for weight in WEIGHTS for file in family.glob(f"files/*-{subset}-{weight}-normal.woff")]
        for family in sorted(FAMILIES.iterdir())
        if family.name not in EAST_ASIAN or subset in ("japanese", "korean")
    ]
    return [files for files in found if files]


def font_notices() -> str:
    """The text of NOTICES.txt: each font's package, licence and authors."""
    entries = [PREAMBLE]
    for family in sorted(FAMILIES.iterdir()):
        package = json.loads((family / "package.json").read_bytes())
        licence = json.loads((family / "metadata.json").read_bytes())["license"]
        credit = licence["attribution"].split(".ttf:")[0].rsplit(" ", ".ttf:" in licence["attribution"])[0]
        entries.append(f"{package['name']} {package['version']}, {package['license']}\n{credit}\n")
    return "\n".join(entries)
