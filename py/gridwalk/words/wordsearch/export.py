"""Writes a word search's answer key as plain text or as SVG."""

from math import atan2, degrees, dist

from gridwalk.words.model.board import Cell
from gridwalk.words.wordsearch.answer import WordSearch, direction_of

UNUSED = "·"
CELL_SIZE = 32  # pixels
RING_WIDTH = 25  # pixels, across the ring round a word
LINE_HEIGHT = 20  # pixels, for a line of the list
LETTER_WIDTH = 8.5  # pixels, for a letter of the list
RING_COLOURS = ("#d9480f", "#1864ab", "#2b8a3e", "#862e9c", "#a61e4d", "#0b7285")  # to tell rings apart


def key_as_text(answer: WordSearch) -> str:
    """A solved word search as plain text.

    First comes the grid, with a dot for each unused letter. Then come each word's start and direction, the
    words that are missing and, if the puzzle had a list, the leftover letters.
    """
    width = max((len(found.word) for found in answer.words), default=0)
    places = [
        f"{found.word:<{width}}  {'; also '.join(map(_describe_start, answer.paths(found)))}"
        for found in answer.words
    ]
    parts = [_grid_rows(answer), places, [missing.message for missing in answer.missing]]
    if answer.listed and answer.leftover:
        parts.append([f"Leftover letters: {answer.leftover.upper()}"])
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def key_as_svg(answer: WordSearch) -> str:
    """A solved word search as an SVG picture: the grid with a ring round each word, above the list."""
    board = answer.board
    entries = [found.word for found in answer.words] + [f"{each.word} (missing)" for each in answer.missing]
    column = round(LETTER_WIDTH * (max(map(len, entries), default=0) + 2))
    inner = max(board.cols * CELL_SIZE, column)
    lines = -(-len(entries) // (inner // column))
    width, top = inner + 2 * CELL_SIZE, (board.rows + 2) * CELL_SIZE
    height = top + lines * LINE_HEIGHT + CELL_SIZE // 2
    paths = [(at, path) for at, found in enumerate(answer.words) for path in answer.paths(found)]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        '<g fill-opacity=".08" stroke-width="1.5">',
        *(_svg_ring(path, RING_COLOURS[at % len(RING_COLOURS)]) for at, path in paths),
        '</g>\n<g font-size="17" text-anchor="middle">',
        *(_svg_tile(tile.label, divmod(at, board.cols)) for at, tile in enumerate(board.tiles) if tile.label),
        '</g>\n<g font-size="14">',
        *(
            _svg_text(entry, CELL_SIZE + at // lines * column, top + at % lines * LINE_HEIGHT)
            for at, entry in enumerate(entries)
        ),
        "</g>\n</svg>\n",
    ]
    return "\n".join(parts)


def _describe_start(path: list[Cell]) -> str:
    """Where a straight path starts, counting from 1, and its direction: "row 3, column 1, up"."""
    return f"row {path[0][0] + 1}, column {path[0][1] + 1}, {direction_of(path)}".removesuffix(", ")


def _grid_rows(answer: WordSearch) -> list[str]:
    """The grid as lines of text, with a dot for each letter that no word uses."""
    board = answer.board
    cells = [
        tile.label if divmod(index, board.cols) in answer.used else UNUSED if tile.label else " "
        for index, tile in enumerate(board.tiles)
    ]
    width = max(map(len, cells))
    rows = [cells[start : start + board.cols] for start in range(0, len(cells), board.cols)]
    return [" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


def _cell_centre(cell: Cell) -> tuple[int, int]:
    """A cell's centre in pixels, across and down, past a margin of one cell."""
    return (cell[1] + 1) * CELL_SIZE + CELL_SIZE // 2, (cell[0] + 1) * CELL_SIZE + CELL_SIZE // 2


def _svg_ring(path: list[Cell], colour: str) -> str:
    """An SVG rectangle with round ends that encloses a straight path."""
    (x, y), (end_x, end_y) = start, end = _cell_centre(path[0]), _cell_centre(path[-1])
    return (
        f'<rect x="{-RING_WIDTH / 2}" y="{-RING_WIDTH / 2}" '
        f'width="{dist(start, end) + RING_WIDTH:.1f}" height="{RING_WIDTH}" '
        f'rx="{RING_WIDTH / 2}" fill="{colour}" stroke="{colour}" '
        f'transform="translate({x} {y}) rotate({degrees(atan2(end_y - y, end_x - x)):.0f})"/>'
    )


def _svg_tile(label: str, cell: Cell) -> str:
    """An SVG text element that shows a tile's label in the middle of its cell."""
    x, y = _cell_centre(cell)
    return _svg_text(label, x, y + CELL_SIZE // 5)


def _svg_text(text: str, x: int, y: int) -> str:
    """An SVG text element at a point, with its text escaped."""
    return (
        f'<text x="{x}" y="{y}">{text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")}</text>'
    )
