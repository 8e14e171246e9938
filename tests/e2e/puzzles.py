"""Small puzzles with known answers."""

import io

from PIL import Image

from tests.cli.picture_drawing import Style, drawn
from tests.unit.picture_mazes import design

ROUTE, WALL, FLOOR = (198, 63, 8), (38, 35, 30), (255, 253, 248)  # as the light theme paints them

BOARD = "catsxxxxxxxxxxxx"
SMALL_LIST = "cat\ncats\nact\ndog\nat\n"

# Six steps along the top, and ten round the bottom.
RING = """\
#########
#S.....E#
#.#####.#
#.......#
#########
"""

ROOMS = """\
+--+--+--+
|S     E |
+  +--+  +
|        |
+--+--+--+
"""


def serpentine(side):
    """A maze of odd `side` with one winding corridor, and its number of steps."""
    across, turns = "#" + "." * (side - 2) + "#", ["#" * (side - 2) + ".#", "#." + "#" * (side - 2)]
    rows = [across if row % 2 else turns[(row // 2 + 1) % 2] for row in range(1, side - 1)]
    rows[0] = "#S" + across[2:]
    rows[-1] = across[:-2] + "E#" if len(rows) % 4 == 1 else "#E" + across[2:]
    return "\n".join(["#" * side, *rows, "#" * side]), (side // 2) * (side - 1) - 2


def encoded(image, kind="PNG", **options):
    """A picture as the bytes of a file in one of Pillow's formats."""
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def drawing(shape="square", doors=2, **style):
    """A drawn maze's picture, and its design in pixels."""
    return drawn(design(shape, 8, seed=3, doors=doors), Style(**style))


def pixel_maze(side, scale):
    """A pixel maze with a door at each end of its corridor, and its number of steps."""
    text, steps = serpentine(side)
    rows = text.replace("#S", "..").replace("E#", "..").replace("#E", "..").split()
    image = Image.frombytes("L", (side, side), bytes(255 * (glyph == ".") for glyph in "".join(rows)))
    return image.resize((side * scale, side * scale), Image.Resampling.NEAREST), steps + 2
