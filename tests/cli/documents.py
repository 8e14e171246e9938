"""PDF and SVG files of puzzles, written stroke by stroke as their generators do."""

import re

from tests.unit.picture_mazes import design

A4 = 595, 842  # in points
GRID = ["CATQWZXK", "MOPLHVRB", "DYWNFGIU", "OEJSAKTM", "GBRHLPXE", "UNZIYCVD", "HORSEWQA", "FLKMTJBN"]
ANIMALS = ["CAT", "COW", "DOG", "HORSE"]


def placed(seed, left, top, side=440, doors=2):
    """A maze's design, in points from the top left of the page."""
    return design("square", 10, seed, doors=doors).moved(
        lambda point: (left + point[0] * side / 10, top + point[1] * side / 10)
    )


def in_pixels(made, scale):
    return made.moved(lambda point: (point[0] * scale, point[1] * scale))


def written(text, left, top, size=12):
    return f"BT /F {size} Tf {left} {A4[1] - top} Td ({text}) Tj ET\n"


def stroked(made, width=1.5):
    walls = "".join(f"{a[0]} {A4[1] - a[1]} m {b[0]} {A4[1] - b[1]} l\n" for a, b in made.walls)
    return f"{width} w 2 J\n{walls}S\n"


def cover():
    line = "Take a pencil, and find your way through each of the puzzles on the pages that follow."
    return written("A RAINY DAY", 130, 200, 48) + "".join(written(line, 60, 300 + 16 * n) for n in range(12))


def word_search():
    cells = [(row, col, letter) for row, line in enumerate(GRID) for col, letter in enumerate(line)]
    letters = [
        written(letter, 130 + 44 * col - 3 * (letter in "MW") + 5 * (letter in "IJ"), 160 + 44 * row, 24)
        for row, col, letter in cells
    ]
    return "".join(letters + [written(word, 130 + 90 * n, 560, 16) for n, word in enumerate(ANIMALS)])


def pdf(*pages, locked=False, font="<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"):
    """A PDF whose pages have these contents. One that is locked has keys that no password fits."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 {A4[0]} {A4[1]}]>>",
        font,
    ]
    for content in pages:
        objects.append(
            f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    key = f"<{'ab' * 32}>"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>/ID[{key}{key}]" * locked
    trailer = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{lock}>>\nstartxref\n{len(text)}\n%%EOF\n"
    return (text + table + trailer).encode()


def cjk_pdf(content):
    """A one-page PDF whose text is in a Japanese font that it does not embed, with a CMap that it names."""
    font = (
        "<</Type/Font/Subtype/Type0/BaseFont/HeiseiKakuGo-W5/Encoding/UniJIS-UCS2-H/DescendantFonts[<<"
        "/Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiKakuGo-W5"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>"
        "/FontDescriptor<</Type/FontDescriptor/FontName/HeiseiKakuGo-W5/Flags 4>>>>]>>"
    )
    return pdf(
        re.sub(r"\((\w+)\)", lambda string: f"<{string[1].encode('utf-16-be').hex()}>", content), font=font
    )


def nested(drawing, depth):
    """An SVG file with its content put inside so many groups."""
    start, _, rest = drawing.partition(b">")
    return start + b">" + b"<g>" * depth + rest.replace(b"</svg>", b"</g>" * depth + b"</svg>")


def declared(drawing, encoding, codec):
    """An SVG file with a sign beyond ASCII, which declares `encoding` and is written with `codec`."""
    return f'<?xml version="1.0" encoding="{encoding}"?>\n<!-- § -->{drawing.decode()}'.encode(codec)


def svg(
    made, size='viewBox="0 0 500 500"', width=1.5, more="", namespace='xmlns="http://www.w3.org/2000/svg"'
):
    walls = "".join(f"M{a[0]} {a[1]}L{b[0]} {b[1]}" for a, b in made.walls)
    style = f"stroke:black;stroke-width:{width};stroke-linecap:square"
    return f'<svg {namespace} {size}><path d="{walls}" style="{style}"/>{more}</svg>'.encode()
