"""Reading the drawn mazes in a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.image.model import Point
from gridwalk.judge import score
from gridwalk.maze.model import Maze
from gridwalk.maze.picture.budget import Balance
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.canvas import DrawnCanvas
from gridwalk.maze.picture.drawn.crossing import Backdrop
from gridwalk.maze.picture.drawn.ends import carried
from gridwalk.maze.picture.drawn.floor import Floor
from gridwalk.maze.picture.drawn.inks import AUTOMATIC, inks_of
from gridwalk.maze.picture.drawn.search import Drawing, Search
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.scene import Scene
from gridwalk.maze.reading import End, MazeReading

NO_MAZE = (
    "No maze was found in this picture. If there is one, crop to it, set its ends, or try a sharper picture."
)
NONE_LEFT = "No maze was found with these corrections. Take back the last one, or crop to the maze."
# Scores, by the clues.
CLEAR = -1.5  # no other reading is looked for
SOUND = -1.8  # of the walls and floor alone: they are in no doubt
GUESSABLE = -8.3  # its ends are taken even if they are in doubt
PLAUSIBLE = -10  # it is a maze at all
ANOTHER = -2.5  # it is one more maze on the page
ANYWHERE = {clues.SMALL: 0, clues.LESSER: 0}  # leaves out where on its page a maze lies

PART = 0.55  # a maze that takes up less of the picture is read again by itself, unless it is clear
SHARP = 14  # pixels that a corridor should keep when the picture is scaled down
AROUND = 0.25  # of its extent, which is read with it
PEER = 0.5  # the least extent of one more maze, against the main one's
MOST_MAZES = 12


class Found(NamedTuple):
    """The mazes that a scene has without the user's corrections."""

    ends: Sequence[Point]  # that the user had set
    drawings: list[Drawing]
    balance: Balance  # once they were found


class Drawings:
    """The mazes in a drawing or a photograph.

    They are found without the user's corrections if they can be, so that a stroke changes nothing else.
    What is found is kept, and each correction starts from there.
    """

    def __init__(self, scene: Scene) -> None:
        self.scene, self._at_first = scene, scene.budget.balance()
        self._found: dict[bool, Found] = {}  # with no ends set, and with the latest

    def read(self, mending: Mending) -> list[MazeReading]:
        """The mazes as they are mended, the main one first."""
        scene, slot = self.scene, bool(mending.ends)
        if slot not in self._found or self._found[slot].ends != mending.ends:
            scene.budget.rewind(self._at_first)
            self._found[slot] = Found(mending.ends, unaided(scene, mending.ends), scene.budget.balance())
        _, drawings, balance = self._found[slot]
        scene.budget.rewind(balance)
        by_hand = mending.invert or mending.threshold not in (None, AUTOMATIC) or mending.strokes
        if drawings:
            found = [mended(each, mending) for each in drawings] if by_hand else [*drawings]
        else:
            scene.budget.extend()
            found = [Search(scene, mending).best(inks_of(scene))] if by_hand else []
        if not any(found):
            raise PuzzleError(NONE_LEFT if by_hand else NO_MAZE)
        return [reading_of(each, mending) for each in found if each]


def unaided(scene: Scene, ends: Sequence[Point]) -> list[Drawing]:
    """The mazes of a scene, told nothing but any ends that the user has set."""
    automatic = Mending(ends=ends)
    search = Search(scene, automatic)
    best = search.best(inks_of(scene))
    if not (best and (ends or score(best.clues) > PLAUSIBLE)):
        return []
    return [closer(each, automatic) for each in with_peers(best, search, bool(ends))]


def with_peers(best: Drawing, search: Search, is_meant: bool) -> list[Drawing]:
    """A maze and the others like it on its page, in reading order unless the first is the one meant."""
    drawings, boxes = [best], [best.floor.layout.site.box]
    for site in search.sites(best.ink):
        apart = all(2 * site.box.intersection(box).area < min(box.area, site.box.area) for box in boxes)
        is_peer = (
            site.box.longer_side > PEER * boxes[0].longer_side and score({**site.clues, **ANYWHERE}) > CLEAR
        )
        if apart and is_peer and len(drawings) < MOST_MAZES:
            best.floor.layout.scene.budget.extend()
            found = search.best_at(site, best.ink)
            if found and max(merit(found), soundness(found.floor)) > ANOTHER:
                drawings.append(found)
                boxes.append(site.box)

    def order(drawing: Drawing) -> tuple[bool, int, int]:
        row = min(other.box.top for other in drawings if other.box.bottom > drawing.box.centre[0])
        return drawing is not best or not is_meant, row, drawing.box.left

    return sorted(drawings, key=order)


def closer(drawing: Drawing, mending: Mending) -> Drawing:
    """A maze that is a small part of its picture, read again at its own scale and by its own tones."""
    scene, box = drawing.floor.layout.scene, drawing.box
    part = box.expanded(int(AROUND * box.longer_side)).intersection(scene.crop)
    is_blurred = scene.scale > 1 and drawing.floor.layout.site.corridor < SHARP
    if part.area > PART * scene.crop.area or (merit(drawing) > CLEAR and not is_blurred):
        return drawing
    scene.budget.extend()
    scene = Scene(scene.picture, part, scene.budget)
    again = Search(scene, mending, box).best(inks_of(scene))
    return again if again and merit(again) > merit(drawing) - is_blurred else drawing


def merit(drawing: Drawing) -> float:
    """A reading's score, wherever it and the user's ends lie on its page."""
    return score({**drawing.clues, **ANYWHERE, clues.SETTLED: 0, clues.CONFIRMED: 0, clues.OFF_THE_FLOOR: 0})


def soundness(floor: Floor) -> float:
    """The score of a maze's walls and floor alone."""
    return score({**floor.clues, **floor.plan.clues, **floor.layout.site.clues, **ANYWHERE})


def mended(drawing: Drawing, mending: Mending) -> Drawing | None:
    """A maze read again with the user's corrections, and its own ink or the opposite. Its ends stay put."""
    scene, ink = drawing.floor.layout.scene, drawing.ink
    if mending.invert:
        ink = next(other for other in inks_of(scene) if other.view.light != ink.view.light)
    scene.budget.extend()
    again = Search(scene, mending, drawing.box).best([ink])
    if again and not mending.invert and (ends := carried(drawing.ends, drawing.floor, again.floor)):
        return again._replace(ends=ends)
    return again


def reading_of(drawing: Drawing, mending: Mending) -> MazeReading:
    _, ink, floor, ends = drawing
    grid, scene = floor.grid, floor.layout.scene
    maze = Maze(grid.width, grid.height, grid.unpacked(grid.full ^ floor.walls.shape))
    backdrop = Backdrop(ink.view.scan, scene.frame, (scene.picture.height, scene.picture.width))
    frame, inside = floor.layout.frame.composed_with(scene.frame), grid.to_mask(floor.walkable())
    canvas = DrawnCanvas(
        frame, drawing.box, ink.view.light, mending.strokes, inside, floor.corridor, backdrop
    )
    canvas.likely_ends = [canvas.point_of(place.cell) for place in ends.likely]
    is_sound = soundness(floor) > SOUND and not ink.smoothed
    is_likely = score({**drawing.clues, clues.OFF_THE_FLOOR: 0}) > GUESSABLE
    start, goal = (end if end.sure or is_likely else End() for end in (ends.start, ends.goal))
    return MazeReading(
        maze,
        "a drawing",
        start,
        goal,
        key=ink.key + ", with no outer wall" * bool(floor.plan.box),
        doubts=frozenset([] if is_sound else ["walls"]),
        canvas=canvas,
    )
