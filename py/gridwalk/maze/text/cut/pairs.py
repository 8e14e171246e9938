"""Block mazes drawn two or three characters to a cell, so that they look square."""

import re

from gridwalk.maze.glyphs import CUSTOM
from gridwalk.text.cells.grid import Grid, check_size, encode, grid_of, padded

BRACKETS = ("[]", "()", "<>", "{}")
OPEN_GROUND = 0.2  # what an edge counts for there, as a few obstacles can be of even width by chance


def wide_wall(sample: list[str], fill: int) -> tuple[str, float]:
    """The wall glyph of some rows and how many edges it has, if it only ever fills whole cells; else none."""
    text = _unbracketed("\n".join(dict.fromkeys(sample)))
    top = text.partition("\n")[0]
    wall = max({*top}, key=lambda glyph: (CUSTOM.wallness(glyph) > 0, glyph != " ", top.count(glyph)))
    if wall in text.replace(wall * fill, ""):
        return "", 0
    runs = [run for row in text.split("\n") for run in re.finditer(f"{re.escape(wall)}+", row)]
    edges = sum(bool(run.start()) + (run.end() < len(run.string)) for run in runs)
    aligned = not any(run.start() % fill for run in runs)
    return wall, aligned * edges * (OPEN_GROUND if top.count(".") > len(top) / 2 else 1)


def paired_grid(rows: list[str], width: int, fill: int, wall: str) -> Grid | None:
    """The grid of cells that are each `fill` characters wide; None if the rows are not drawn so."""
    if len(rows) % fill == 0 and all(rows[::fill] == rows[at::fill] for at in range(1, fill)):
        return None  # as tall as wide: the walls are just thick
    cols = -(-width // fill)
    check_size(len(rows), cols)
    text = padded(rows, cols * fill)
    codes, names = encode(_unbracketed(text))
    cells, mixed = bytearray(codes[::fill]), 0
    for at in range(1, fill):
        if codes[at::fill] != cells:
            mixed |= int.from_bytes(codes[at::fill]) ^ int.from_bytes(cells)
    for found in re.finditer(rb"[^\0]", mixed.to_bytes(len(cells)) if mixed else b""):
        inked = {*codes[found.start() * fill : found.end() * fill]} - {ord(" ")}  # a mark, padded with spaces
        if len(inked) > 1 or names.get(code := inked.pop(), chr(code)) == wall:
            return None
        cells[found.start()] = code
    return grid_of(
        cols,
        bytes(cells),
        names | {ord(pair[0]): pair for pair in BRACKETS if pair[0] in text and pair in text},
    )


def _unbracketed(text: str) -> str:
    """A text with `[[` for each cell such as `[]`."""
    for pair in BRACKETS:
        text = text.replace(pair, pair[0] * 2) if pair[0] in text else text
    return text
