"""A Strands cover as text."""

from gridwalk.words.board import Board
from gridwalk.words.strands.answer import Cover

SPANGRAM = "*"
UNUSED = "·"
MARKS = "123456789abcdefghijklmnopqrstuvwxyz"  # enough for any real board; beyond, they repeat


def cover_as_text(cover: Cover, board: Board) -> str:
    """The board with each tile marked for its word, above the words and their first tiles."""
    themed = [found for found in cover.words if found is not cover.spangram]
    marked = [(SPANGRAM, cover.spangram)] if cover.spangram else []
    marked += [(MARKS[at % len(MARKS)], found) for at, found in enumerate(themed)]
    marks = {cell: mark for mark, found in marked for cell in found.path}
    cells = [
        tile.label + marks.get(divmod(index, board.cols), UNUSED) if tile.label else "  "
        for index, tile in enumerate(board.tiles)
    ]
    lines = [
        " ".join(cells[start : start + board.cols]).rstrip() for start in range(0, len(cells), board.cols)
    ]
    width = max((len(found.word) for found in cover.words), default=0)
    lines.append("")
    for mark, found in marked:
        row, col = found.path[0]
        role = ", the spangram" * (mark == SPANGRAM)
        lines.append(f"{mark} {found.word:<{width}}  row {row + 1}, column {col + 1}{role}")
    return "\n".join(lines).rstrip() + "\n"
