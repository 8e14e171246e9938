"""The notations. Each proposes ways to read a draft, and knows nothing of the others."""

from gridwalk.maze.hints.plans import heights, labels
from gridwalk.maze.text import clues
from gridwalk.maze.text.draft import Notation
from gridwalk.maze.text.notations import (
    blocks,
    boxes,
    costs,
    lines,
    lookalikes,
    moving_ai,
    room_table,
    underscores,
    wall_codes,
    wall_list,
    wall_matrices,
)

NOTATIONS = (
    Notation("blocks", blocks.propose, {}),
    Notation("costs", costs.propose, {}),
    Notation("lines", lines.propose, {clues.WALL_ROWS: 1}),
    Notation("boxes", boxes.propose, {clues.SHARED_ROWS: 1}),
    Notation("underscores", underscores.propose, {clues.SHARED_ROWS: 1}),
    Notation("wall-codes", wall_codes.propose, {clues.SIDES_AGREE: 1}),
    Notation("wall-matrices", wall_matrices.propose, {clues.SIDES_AGREE: 1}),
    Notation("wall-list", wall_list.propose, {clues.DECLARED: 1}),
    Notation("room-table", room_table.propose, {clues.DECLARED: 1, clues.SIDES_AGREE: 1}),
    Notation("moving-ai", moving_ai.propose, {clues.DECLARED: 1}),
    Notation("heights", heights, {clues.DECLARED: 1}),
    Notation("labels", labels, {clues.LABELS: 1}),
    Notation("", lookalikes.propose, {clues.LIKE_A_TABLE: 1}),
)
