"""Choosing between a maze of tiles and the drawings that were read in its place, by weighted clues."""

from collections.abc import Sequence

from gridwalk.judge import Clue, score
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.layout import overlap
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.pixel_maze import with_ends_of_drawing
from gridwalk.maze.picture.regular import has_marked_ends, is_convincing, may_be_maze
from gridwalk.maze.picture.user_ends import has_both_ends, suits_ends
from gridwalk.maze.reading import MazeReading

# Log-odds for the tiles. A drawing is whole if it has both its ends, or suits the user's two.
MAZE_LIKE = Clue("the tiles have two ends or an outer wall", 1)
ENDS_SHOWN = Clue("marks, doors or the user show both their ends", 2)
SOUND_DRAWING = Clue("a drawing's walls are in no doubt", -2)
SOUND_AND_WHOLE = Clue("that drawing is whole too", -2)
DOUBTFUL_WALLS = Clue("the tiles' walls are in doubt, and a drawing is whole", -4)
NO_ENDS = Clue("the tiles have no end, and those of a whole drawing do not fit them", -2)


def unless_drawn_better(
    maze: MazeReading, drawings: Sequence[MazeReading], mending: Mending
) -> MazeReading | None:
    """A weave or a maze of tiles, perhaps with the ends of its drawing; None if that is read better."""
    if is_convincing(maze) or any(entry.glyph in (mending.roles or ()) for entry in maze.legend):
        return maze
    rivals, ends = [drawing for drawing in drawings if overlap(maze, drawing)], mending.ends
    whole = [each for each in rivals if (suits_ends(each, ends) if ends[1:] else has_both_ends(each))]
    is_shown = has_marked_ends(maze) or bool(ends[1:] and suits_ends(maze, ends)) or _has_doors(maze, rivals)
    borrowed = with_ends_of_drawing(whole[0], maze) if whole and not is_shown else None
    has_end = is_shown or borrowed or "door" in (maze.start.source, maze.goal.source)
    clues = {
        MAZE_LIKE: is_shown or may_be_maze(maze),
        ENDS_SHOWN: is_shown,
        SOUND_DRAWING: any("walls" not in each.doubts for each in rivals),
        SOUND_AND_WHOLE: any("walls" not in each.doubts for each in whole),
        DOUBTFUL_WALLS: bool(whole) and "walls" in maze.doubts,
        NO_ENDS: bool(whole) and not has_end,
    }
    return (borrowed or maze) if score(clues) > 0 else None


def _has_doors(maze: MazeReading, rivals: Sequence[MazeReading]) -> bool:
    """Whether both ends of some tiles are doors in an outer wall, whose shade is wall to their rivals too."""
    agree = all(coordinates_of(each).light == coordinates_of(maze).light for each in rivals)
    return maze.start.source == maze.goal.source == "door" and agree and may_be_maze(maze)
