"""All the places where a route may begin or end, with what the words and arrows at them say."""

from math import dist, hypot

from gridwalk.image.model import Box, Point
from gridwalk.judge import ramp
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.ends import model
from gridwalk.maze.picture.drawn.ends.doors import door_by, door_place, doors_of
from gridwalk.maze.picture.drawn.ends.model import PLAIN, Place, crowding, mark_at
from gridwalk.maze.picture.drawn.ends.rooms import centrality, room_places
from gridwalk.maze.picture.drawn.ends.signs import STARTS
from gridwalk.maze.picture.drawn.ends.things import Thing, things_by
from gridwalk.maze.picture.drawn.floor import Floor

KINDS = {"coloured": model.MARK, "loose": model.LOOSE, "attached": model.BLOB}
CONTRAST = 42, 12  # tones: where a mark begins to be dull, and where it is so in full
SMALL_IF_COLOURED = 1 / 3  # how much its tininess counts
PEER = 0.6  # a thing that stands out less than this share as much as another is no rival to it
USUAL_PEERS = 4
ON_THE_FLOOR = 2  # squares, beyond the clearance
APART = 2  # corridors, from a room to any other place
SIGN_WORK = 6000
MOST_READ, LEAST_READ = 7, 0.3  # the places whose signs are read, and the least merit of one
THINGS_READ = 3  # at one place
WHOLE_WORD = 2.2  # letters: a shorter word says less
POINTING = 0.5  # the cosine from which an arrow points in or out
NEAR_THE_OUTSIDE = 2  # corridors


def places_on(floor: Floor) -> list[Place]:
    """Doors and things, and if those are few, rooms too. The likeliest come first."""
    doors = doors_of(floor)
    homes = {thing: door_by(thing, doors, floor) for thing in things_by(floor)}
    places = [door_place(door, [thing for thing in homes if homes[thing] == door], doors) for door in doors]
    free = [thing for thing, door in homes.items() if not door]
    places += [thing_place(thing, thing.cell, free, floor) for thing in free if thing.cell]
    if sum(place.merit >= PLAIN and floor.is_in_large_hall(place.cell) for place in places) < 2:
        taken = [place.cell for place in places if place.merit >= model.TAB.weight]
        rooms = room_places(floor)
        places += [
            room for room in rooms if all(dist(room.cell, at) > APART * floor.corridor for at in taken)
        ]
    places.sort(key=lambda place: -place.merit)
    for at in [at for at, place in enumerate(places) if place.things and place.merit > LEAST_READ][
        :MOST_READ
    ]:
        places[at] = with_sign(places[at], floor)
    return sorted(places, key=lambda place: -place.merit)


def thing_place(thing: Thing, cell: Cell, others: list[Thing], floor: Floor) -> Place:
    """A thing that stands at no door, judged among the others of its kind."""
    kin = [other for other in others if other.kind == thing.kind and not other.is_outside]
    peers = [other for other in kin if other.strength > PEER * thing.strength]
    twins = sum(other.hue == thing.hue and other.is_twin_of(thing) for other in peers)
    found = {
        KINDS[thing.kind]: 1,
        model.TINY: thing.tininess * (SMALL_IF_COLOURED if thing.spot else 1),
        model.DULL: ramp(thing.spot.contrast, *CONTRAST) if thing.spot else 0,
        model.LARGE: thing.is_large and thing.kind != "loose",
        model.CENTRAL: centrality(thing.box.centre, floor) * (thing.box.longer_side > floor.corridor) / 2,
        model.SHUT_OUT: thing.is_outside or thing.gap_to(cell) > floor.clearance + ON_THE_FLOOR,
        model.OUTDONE: sum(PEER * other.strength > thing.strength for other in kin) > 1,
        model.ONE_OF_MANY: max(crowding(twins), crowding(len(peers), USUAL_PEERS) / 2),
    }
    return mark_at(cell, found, [thing], thing.plain_hue)


def with_sign(place: Place, floor: Floor) -> Place:
    """A place with what the words at it say, or else the arrows."""
    floor.layout.scene.budget.spend(SIGN_WORK)
    signs = [thing.sign for thing in place.things[:THINGS_READ]]
    if word := next((sign.word for sign in signs if sign.word), ""):
        way: float = model.BY_WORD if word in STARTS else -model.BY_WORD
        found = {**place.clues, model.WORD: min(len(word) / WHOLE_WORD, 1)}
        return place._replace(name=f"“{word}”", clues=found, way=way)
    inward = sum(inwardness(sign.heading, place.cell, floor) for sign in signs if sign.heading)
    is_stray_ink = place.source != "door" and place.merit < PLAIN and not place.clues.get(model.SHUT_OUT)
    if abs(inward) < POINTING or is_stray_ink:
        return place
    name, way = ("the arrow in", model.BY_ARROW) if inward > 0 else ("the arrow out", -model.BY_ARROW)
    return place._replace(name=name, clues={**place.clues, model.ARROW: 1}, way=way)


def inwardness(heading: Point, cell: Cell, floor: Floor) -> float:
    """1 if an arrow near the outer wall points straight in, -1 if out, and 0 if it does neither."""
    grid, reach = floor.grid, int(floor.layout.wall) + NEAR_THE_OUTSIDE * floor.corridor
    if not (
        beyond := floor.walls.outside & grid.box_shape(Box(*cell, cell[0] + 1, cell[1] + 1).expanded(reach))
    ):
        return 0
    row, col = grid.centroid(max(grid.label(beyond), key=lambda part: part.area))
    down, right = cell[0] - row, cell[1] - col
    return (down * heading[0] + right * heading[1]) / (hypot(down, right) or 1)
