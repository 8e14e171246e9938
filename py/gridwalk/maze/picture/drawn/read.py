"""Reading a drawn maze.

No one threshold suits pale walls, watermarks and pencil notes alike. So a few are tried, and the reading
that is most like a maze is kept: one with an outer wall, clear ends, and a floor that is all connected.
"""

from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.image.colours import Channels
from gridwalk.image.ink import Scan, ink_of, scan_of
from gridwalk.image.model import READING, Box, Plane
from gridwalk.image.planes import negative, rim_of
from gridwalk.image.runs import run_lengths, usual_width
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.drawn.attempt import Attempt, attempt_at
from gridwalk.maze.picture.drawn.canvas import DrawnCanvas
from gridwalk.maze.picture.drawn.crossing import Backdrop
from gridwalk.maze.picture.drawn.floor import walkable
from gridwalk.maze.picture.drawn.sketch import sketch_of
from gridwalk.maze.picture.mending import Mending, painted
from gridwalk.maze.picture.spots import Spot, without_spots
from gridwalk.maze.reading import End, Reading
from gridwalk.progress import report

NO_MAZE = "No maze was found in this picture. If there is one, crop to it or try a sharper picture."
AUTOMATIC = 50  # the threshold that the user has not moved, of 100
INK, BOLD_INK = 0.3, 0.45  # how dark ink must be, as a share of the darkness of the picture's lines
PALEST, DARKEST = 0.02, 0.95  # the ends of the user's threshold: a darkness, and a share of the bold lines'


class Scene(NamedTuple):
    """What every attempt at a picture starts from."""

    scan: Scan  # with dark taken for ink
    channels: Channels
    spots: list[Spot]
    crop: Box
    size: Cell  # of the whole picture: rows, columns
    light: bool  # the walls are more likely the light tones


def read_drawing(scene: Scene, mending: Mending) -> Reading:
    """The maze in a drawing or a photograph."""
    light, automatic = scene.light, Mending(strokes=mending.strokes)
    best = best_of(scene, light, automatic)
    if not best or not best.walled or not (best.is_thin or (best.joined and not best.is_strained)):
        other = best_of(scene, not light, automatic, 0.35 * best.corridor if best else 0)
        if other and overturns(other, best):
            best, light = other, not light
    by_hand = mending.invert or mending.threshold not in (None, AUTOMATIC)
    if by_hand:
        light = light != mending.invert
        best = best_of(scene, light, mending)
    if not best or not (best.plausible or by_hand or mending.strokes):
        raise PuzzleError(NO_MAZE)
    return reading_of(best, light, scene, mending)


def looks_light(scan: Scan, dark: Plane) -> bool:
    """Whether the walls are more likely the light tones.

    A dark rim with a door or two in it is a wall, unless those are just thin light lines that reach the edge.
    """
    rim = rim_of(dark)
    pale, inked = map(usual_width, run_lengths(dark))
    has_doors = 1 <= rim.count(b"\0\1") <= 2 and rim.count(1) > 0.85 * len(rim) and inked < 2.5 * pale
    return scan.dark_ground and not has_doors


def overturns(other: Attempt, likely: Attempt | None) -> bool:
    """Whether the less likely tone makes the better walls. A maze's negative is much like a maze itself."""
    if not (other.walled and other.floor.whole):
        return False
    if not likely:
        return True
    if likely.is_strained:
        return other.convincing and other.is_tidy and not other.lenient
    if likely.walled and likely.start and likely.goal and likely.is_tidy:
        return False  # some mazes have no route
    if likely.walled and likely.floor.whole:
        return other.joined and bool(other.floor.doors) and other.is_tidy
    return other.merit > likely.merit


def best_of(scene: Scene, light: bool, mending: Mending, narrowest: float = 0) -> Attempt | None:
    """The best reading that takes one tone for wall, with corridors at least `narrowest` pixels wide."""
    scan = scene.scan
    if light or scene.spots:
        scan = scan_of(
            without_spots(negative(scan.grey) if light else scan.grey, scene.channels, scene.spots)
        )
    blank = scan.grey._replace(data=bytes(len(scan.grey.data))) if mending.strokes else None
    brushed = blank and painted(blank, scene.crop, mending.strokes)

    def attempt(darkness: float, lenient: bool, done: float) -> list[Attempt]:
        report(READING, done + 0.35 * (light != scene.light))
        sketch = sketch_of(
            painted(ink_of(scan, darkness), scene.crop, mending.strokes), brushed, lenient, narrowest
        )
        made = sketch and attempt_at(sketch, lenient, scene.spots)
        return [made] if made else []

    faint, usual, bold = thresholds(scan, mending.threshold)
    tried = attempt(usual, False, 0.3)
    narrowest = max([narrowest, *[0.4 * made.corridor for made in tried if made.floor.whole and made.walled]])
    if faint < 0.8 * usual and all(made.floor.whole for made in tried):  # there is room for more walls
        tried = attempt(faint, False, 0.4) + tried
    if not any(made.convincing for made in tried):
        tried += attempt(bold, True, 0.5)
    complete = [made for at, made in enumerate(tried) if not any(map(made.is_part_of, tried[:at]))]
    return max(complete, key=lambda made: made.merit, default=None)


def thresholds(scan: Scan, threshold: int | None) -> tuple[float, ...]:
    """How dark ink must be: to see faint lines too, the usual ones, or only bold ones."""
    faint, usual, bold = (
        max(share, scan.grain) for share in (INK * scan.faint, INK * scan.bold, BOLD_INK * scan.bold)
    )
    if threshold is None or threshold == AUTOMATIC:
        return faint, usual, bold
    far = DARKEST * scan.bold if threshold < AUTOMATIC else PALEST
    return (usual + (far - usual) * min(abs(threshold - AUTOMATIC) / AUTOMATIC, 1),) * 3


def reading_of(attempt: Attempt, light: bool, scene: Scene, mending: Mending) -> Reading:
    plan, grid = attempt.plan, attempt.plan.grid
    maze = Maze(grid.width, grid.height, grid.unpacked(grid.full ^ plan.walls))
    caveat = ", with no outer wall" if not attempt.walled else ", but not faint lines" * attempt.lenient
    inside, frame = grid.plane(walkable(plan, attempt.floor)), plan.frame.moved(scene.crop)
    backdrop = Backdrop(scene.scan, scene.crop, scene.size)
    canvas = DrawnCanvas(frame, light, mending.strokes, inside, plan.corridor, backdrop)
    return Reading(
        maze,
        "a drawing",
        attempt.start or End(),
        attempt.goal or End(),
        key=canvas.key + caveat,
        doubts=frozenset(["walls"] if attempt.is_doubtful else []),
        canvas=canvas,
    )
