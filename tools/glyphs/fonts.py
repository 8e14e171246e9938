"""The fonts that the networks learn from, pinned by the package-lock.json beside this file."""

import json
import shutil
from pathlib import Path

from tools.steps import ROOT, WORK, emptied, run, when_changed

PINS = [Path(__file__).with_name(name) for name in ("package.json", "package-lock.json")]
FOLDER = WORK / "fonts"
FAMILIES = FOLDER / "node_modules/@fontsource"
WEIGHTS = range(300, 1000, 100)
PREAMBLE = """\
The networks in glyphs.bin were trained on letters drawn in these fonts, from the npm packages named.
They hold no outline or other part of a font, and the fonts are not distributed with Gridwalk.
"""


def install() -> None:
    """Fetch the fonts. They stay out of the project's own package.json, as no other command needs them."""

    def fetch() -> None:
        emptied(FOLDER)
        for file in [*PINS, ROOT / ".npmrc"]:
            shutil.copy(file, FOLDER)
        run("npm", "ci", "--no-audit", "--prefix", FOLDER)

    when_changed(FOLDER / "stamp", [*PINS], fetch)


def families() -> list[list[Path]]:
    """The files of each family's upright weights."""
    return [
        [file for weight in WEIGHTS for file in family.glob(f"files/*-latin-{weight}-normal.woff")]
        for family in sorted(FAMILIES.iterdir())
    ]


def notices() -> str:
    """Each font's package, licence and authors."""
    entries = [PREAMBLE]
    for family in sorted(FAMILIES.iterdir()):
        package = json.loads((family / "package.json").read_bytes())
        licence = json.loads((family / "metadata.json").read_bytes())["license"]
        credit = licence["attribution"].split(".ttf:")[0].rsplit(" ", ".ttf:" in licence["attribution"])[0]
        entries.append(f"{package['name']} {package['version']}, {package['license']}\n{credit}\n")
    return "\n".join(entries)
