"""The table of notations.

Each takes a MazeInput and proposes ways to read it, knowing nothing of the others.
"""

from gridwalk.maze.text import clues
from gridwalk.maze.text.notations.blocks import propose_blocks
from gridwalk.maze.text.notations.costs import propose_costs
from gridwalk.maze.text.notations.drawings import propose_boxes, propose_lines, propose_underscores
from gridwalk.maze.text.notations.lookalikes import propose_refusals
from gridwalk.maze.text.notations.map_files import propose_moving_ai, propose_wall_list
from gridwalk.maze.text.notations.room_sides import (
    propose_room_table,
    propose_wall_codes,
    propose_wall_matrices,
)
from gridwalk.maze.text.proposals import Notation
from gridwalk.maze.text.rule_signs import propose_heights_if_likely, propose_labels_if_likely

NOTATIONS = (
    Notation("blocks", propose_blocks, {}),
    Notation("costs", propose_costs, {}),
    Notation("lines", propose_lines, {clues.WALL_ROWS: 1}),
    Notation("boxes", propose_boxes, {clues.SHARED_ROWS: 1}),
    Notation("underscores", propose_underscores, {clues.SHARED_ROWS: 1}),
    Notation("wall-codes", propose_wall_codes, {clues.SIDES_AGREE: 1}),
    Notation("wall-matrices", propose_wall_matrices, {clues.SIDES_AGREE: 1}),
    Notation("wall-list", propose_wall_list, {clues.DECLARED: 1}),
    Notation("room-table", propose_room_table, {clues.DECLARED: 1, clues.SIDES_AGREE: 1}),
    Notation("moving-ai", propose_moving_ai, {clues.DECLARED: 1}),
    Notation("heights", propose_heights_if_likely, {clues.DECLARED: 1}),
    Notation("labels", propose_labels_if_likely, {clues.LABELS: 1}),
    Notation("", propose_refusals, {clues.LIKE_A_TABLE: 1}),
)
