"""An answer key to print or keep."""

from math import atan2, degrees, dist

from gridwalk.words.board import Cell
from gridwalk.words.wordsearch.answer import WordSearch, direction_of

UNUSED = "·"
CELL = 32  # pixels
RING = 25  # its width
LINE = 20  # the height of a line of the list
LETTER = 8.5  # the room for a letter of the list
INKS = ("#d9480f", "#1864ab", "#2b8a3e", "#862e9c", "#a61e4d", "#0b7285")  # so that rings which cross differ


def key_as_text(answer: WordSearch) -> str:
    """The grid with only the words' letters, then where each word starts and which way it reads."""
    width = max((len(found.word) for found in answer.words), default=0)
    places = [
        f"{found.word:<{width}}  {'; also '.join(map(_place, answer.paths(found)))}" for found in answer.words
    ]
    parts = [_grid(answer), places, [missing.message for missing in answer.missing]]
    if answer.listed and answer.leftover:
        parts.append([f"Leftover letters: {answer.leftover.upper()}"])
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def key_as_svg(answer: WordSearch) -> str:
    """The grid with a ring round each word, above the list."""
    board = answer.board
    entries = [found.word for found in answer.words] + [f"{each.word} (missing)" for each in answer.missing]
    column = round(LETTER * (max(map(len, entries), default=0) + 2))
    inner = max(board.cols * CELL, column)
    lines = -(-len(entries) // (inner // column))
    width, top = inner + 2 * CELL, (board.rows + 2) * CELL
    height = top + lines * LINE + CELL // 2
    paths = [(at, path) for at, found in enumerate(answer.words) for path in answer.paths(found)]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        '<g fill-opacity=".08" stroke-width="1.5">',
        *(_ring(path, INKS[at % len(INKS)]) for at, path in paths),
        '</g>\n<g font-size="17" text-anchor="middle">',
        *(_letter(tile.label, divmod(at, board.cols)) for at, tile in enumerate(board.tiles) if tile.label),
        '</g>\n<g font-size="14">',
        *(
            _text(entry, CELL + at // lines * column, top + at % lines * LINE)
            for at, entry in enumerate(entries)
        ),
        "</g>\n</svg>\n",
    ]
    return "\n".join(parts)


def _place(path: list[Cell]) -> str:
    """Where a path starts, counting from 1, and its direction."""
    return f"row {path[0][0] + 1}, column {path[0][1] + 1}, {direction_of(path)}".removesuffix(", ")


def _grid(answer: WordSearch) -> list[str]:
    """The rows, with a dot for each letter that no word uses."""
    board = answer.board
    cells = [
        tile.label if divmod(index, board.cols) in answer.used else UNUSED if tile.label else " "
        for index, tile in enumerate(board.tiles)
    ]
    width = max(map(len, cells))
    rows = [cells[start : start + board.cols] for start in range(0, len(cells), board.cols)]
    return [" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


def _middle(cell: Cell) -> tuple[int, int]:
    """A cell's centre in pixels, across and down, past a margin of one cell."""
    return (cell[1] + 1) * CELL + CELL // 2, (cell[0] + 1) * CELL + CELL // 2


def _ring(path: list[Cell], ink: str) -> str:
    """A ring round a straight path."""
    (x, y), (end_x, end_y) = start, end = _middle(path[0]), _middle(path[-1])
    return (
        f'<rect x="{-RING / 2}" y="{-RING / 2}" width="{dist(start, end) + RING:.1f}" height="{RING}" '
        f'rx="{RING / 2}" fill="{ink}" stroke="{ink}" '
        f'transform="translate({x} {y}) rotate({degrees(atan2(end_y - y, end_x - x)):.0f})"/>'
    )


def _letter(label: str, cell: Cell) -> str:
    x, y = _middle(cell)
    return _text(label, x, y + CELL // 5)


def _text(text: str, x: int, y: int) -> str:
    return (
        f'<text x="{x}" y="{y}">{text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")}</text>'
    )
