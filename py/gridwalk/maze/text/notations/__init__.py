"""The notations. Each proposes ways to read a draft and knows nothing of the others."""

from gridwalk.maze.text.draft import Notation
from gridwalk.maze.text.notations import (
    blocks,
    boxes,
    costs,
    lines,
    lookalikes,
    moving_ai,
    pacman,
    room_table,
    underscores,
    wall_codes,
    wall_list,
    wall_matrices,
)

NOTATIONS: dict[str, Notation] = {
    "blocks": blocks.propose,
    "costs": costs.propose,
    "lines": lines.propose,
    "boxes": boxes.propose,
    "underscores": underscores.propose,
    "wall-codes": wall_codes.propose,
    "wall-matrices": wall_matrices.propose,
    "wall-list": wall_list.propose,
    "room-table": room_table.propose,
    "moving-ai": moving_ai.propose,
    "pacman": pacman.propose,
    "other": lookalikes.propose,
}
