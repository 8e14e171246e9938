"""From a route's squares to a smooth line down the middle of the corridors."""

from itertools import accumulate, islice, pairwise
from math import ceil, dist

from gridwalk.image.components import ComponentGrid
from gridwalk.image.model import GreyImage, Point, pixel_centre
from gridwalk.maze.model import Cell

NARROW = 3  # squares: a corridor no wider has no middle to keep to, and no room for diagonals


def depths(grid: ComponentGrid, floor: int, deepest: int) -> GreyImage:
    """How far each square is from a wall, up to `deepest`: 0 in a wall, and 1 beside one."""
    return grid.count_layers(islice(grid.layers(floor), min(deepest, 255)))


def centre_line(path: list[Cell], depth: GreyImage, corridor: int) -> list[Point]:
    """A line that takes the same way round every wall as a path does, and crosses none."""
    plain = [pixel_centre(cell) for cell in path]
    line = plain
    for reach in (corridor // 2, corridor // 3) if corridor > NARROW else (1,):
        moved = [climbed(point, depth) for point in line] if corridor > NARROW else line
        line = averaged([plain[0], *moved[1:-1], plain[-1]][: len(plain)], reach)
        line = kept_clear(averaged(line, reach // 2), line_before=plain, depth=depth)
    return line


def climbed(point: Point, depth: GreyImage) -> Point:
    """A point moved straight away from the nearest wall, for as long as that takes it further from all."""
    width, _, data = depth
    row, col = point
    here = int(row) * width + int(col)
    while True:
        down, right = data[here + width] - data[here - width], data[here + 1] - data[here - 1]
        down, right = (down > 0) - (down < 0), (right > 0) - (right < 0)
        there = here + down * width + right
        if data[there] <= data[here]:
            return here // width + 0.5 + down / 2, here % width + 0.5 + right / 2
        here = there


def averaged(line: list[Point], reach: int) -> list[Point]:
    """Each point averaged with `reach` others on each side. The ends stay put."""
    reach = min(reach, len(line) - 1)
    axes = []
    for values in zip(*line, strict=True):
        head = [2 * values[0] - value for value in values[reach:0:-1]]
        tail = [2 * values[-1] - value for value in values[-2 : -reach - 2 : -1]]
        sums, span = [0.0, *accumulate([*head, *values, *tail])], 2 * reach + 1
        axes.append([(b - a) / span for a, b in zip(sums, sums[span:], strict=False)])
    return [line[0], *zip(axes[0][1:-1], axes[1][1:-1], strict=True), line[-1]][: len(line)]


def kept_clear(line: list[Point], line_before: list[Point], depth: GreyImage) -> list[Point]:
    """A line with its points put back where they were, wherever it would touch a wall."""
    at = 0
    while at < len(line) - 1:
        if in_sight(line[at], line[at + 1], depth) or line[at : at + 2] == line_before[at : at + 2]:
            at += 1
        else:
            line[at : at + 2] = line_before[at : at + 2]
            at = max(at - 1, 0)
    return line


def in_sight(a: Point, b: Point, depth: GreyImage) -> bool:
    """Whether the straight line between two points of a grid touches no square that is 0."""
    width, _, data = depth
    if data[int(a[0]) * width + int(a[1])] > 1.2 * dist(a, b) + 1.5:
        return True
    cells = chain([a, b])
    return all(
        data[r * width + c] and data[r * width + d] | data[q * width + c]
        for (r, c), (q, d) in pairwise([*cells, cells[-1]])
    )


def chain(line: list[Point]) -> list[Cell]:
    """The squares along a line, each next to the one before at a side or a corner."""
    cells = [(int(row), int(col)) for row, col in line[:1]]
    for (top, left), (bottom, right) in pairwise(line):
        count = ceil(max(abs(bottom - top), abs(right - left)) * 1.01)
        for n in range(count - 1, -1, -1):
            cell = int(bottom - (bottom - top) * n / count), int(right - (right - left) * n / count)
            if cell != cells[-1]:
                cells.append(cell)
    return cells
