"""The whole-image and whole-shape operations, against the same done one pixel at a time."""

from cmath import rect
from math import hypot, radians

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.bitgrid import packed
from gridwalk.image.arrows import recognise_arrow
from gridwalk.image.components import ComponentGrid, connected_components
from gridwalk.image.lanes import CHUNK, CHUNK_PIXELS, map_lanes
from gridwalk.image.model import Box, GreyImage
from gridwalk.image.operations import crop_image, downscale, max_pool, nearest_nonzero
from gridwalk.maze.picture.drawn.route import rasterise_line

INTENSITIES = st.integers(0, 127)


@st.composite
def masks(draw):
    """A Hypothesis strategy for masks of up to 9 × 9 pixels."""
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    bits = draw(st.lists(st.booleans(), min_size=width * height, max_size=width * height))
    return GreyImage(width, height, bytes(bits))


def ones(mask):
    """The set of the (row, column) of each non-zero pixel."""
    return {divmod(at, mask.width) for at, value in enumerate(mask.data) if value}


def flood_fill_components(cells, corners):
    """The connected components of some cells, as sorted lists, by a simple flood fill to check against.

    With `corners`, cells also join diagonally.
    """
    steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if corners or not r or not c]
    left, components = set(cells), []
    while left:
        component = [min(left)]
        left.remove(component[0])
        for row, col in component:
            beside = {(row + r, col + c) for r, c in steps} & left
            left -= beside
            component += beside
        components.append(sorted(component))
    return components


@given(st.lists(st.tuples(INTENSITIES, INTENSITIES), min_size=1, max_size=40))
def test_lanes_do_not_disturb_each_other(pairs):
    repeats = CHUNK_PIXELS // len(pairs) + 2  # past the end of one stretch
    a, b = (bytes(values) * repeats for values in zip(*pairs, strict=True))
    plain = {
        CHUNK.minimum: min,
        CHUNK.maximum: max,
        CHUNK.subtract: lambda x, y: max(x - y, 0),
        CHUNK.at_least: lambda x, y: x >= y,
    }
    for formula, each in plain.items():
        assert map_lanes(formula, a, b) == bytes(each(x, y) for x, y in pairs) * repeats


@given(masks(), st.integers(1, 4))
def test_scaling_down_loses_no_ink(mask, scale):
    small = max_pool(mask, scale, 2)
    assert ones(small) == {(row // scale + 2, col // scale + 2) for row, col in ones(mask)}


@given(masks(), st.booleans())
def test_components_are_those_of_a_flood_fill(mask, corners):
    mask = max_pool(mask, 1, 1)
    grid = ComponentGrid(mask.width, mask.height)
    components = grid.label(packed(mask.data), corners)
    assert [grid.squares_of(component) for component in components] == flood_fill_components(
        ones(mask), corners
    )
    assert grid.unpacked(grid.shape_of(components)) == mask.data


@given(masks(), st.tuples(st.floats(-2, 11), st.floats(-2, 11)))
def test_nearest_square(mask, point):
    def distance(cell):
        return round((cell[0] + 0.5 - point[0]) ** 2 + (cell[1] + 0.5 - point[1]) ** 2, 6)

    found = nearest_nonzero(mask, point, 20)
    assert (found and distance(found)) == min(map(distance, ones(mask)), default=None)


def test_a_chain_has_no_gaps_or_repeats():
    assert rasterise_line([(0.5, 0.5), (0.6, 0.7), (0.5, 3.5), (2.5, 5.5)]) == [
        (0, 0),
        (0, 1),
        (0, 2),
        (0, 3),
        (1, 4),
        (2, 5),
    ]


@given(st.integers(1, 5), st.integers(1, 4), st.integers(1, 4), st.randoms())
def test_scaling_down_gives_about_the_mean_intensity(scale, width, height, chance):
    image = GreyImage(
        width * scale + 1,
        height * scale,
        bytes(chance.choices(range(128), k=(width * scale + 1) * height * scale)),
    )
    small = downscale(image, scale)
    for at, intensity in enumerate(small.data):
        row, col = divmod(at, small.width)
        square = crop_image(image, Box(row, col, row + 1, col + 1).scaled(scale)).data
        assert 0 <= sum(square) / len(square) - intensity <= scale


@given(masks())
def test_a_component_is_as_long_as_half_its_outline(mask):
    mask = max_pool(mask, 1, 1)
    grid, shape = ComponentGrid(mask.width, mask.height), packed(mask.data)
    for length, component in grid.longest_components(shape, grid.label(shape), 50):
        cells = set(grid.squares_of(component))
        sides = [(row + r, col + c) for row, col in cells for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        assert 2 * length == sum(side not in cells for side in sides)


def arrow_in(is_inked, turn):
    """The arrow, if any, of a shape that is given about its middle and then turned."""
    points = [complex(col - 20, row - 20) / turn for row in range(41) for col in range(41)]
    [piece] = connected_components(
        GreyImage(41, 41, bytes(is_inked(point.real, abs(point.imag)) for point in points))
    )
    return recognise_arrow(piece, 41)


@pytest.mark.parametrize("degrees", [0, 30, 90, 135, 180, 270])
def test_an_arrow_points_to_its_tip_and_a_disc_or_a_square_nowhere(degrees):
    turn = rect(1, radians(degrees))
    arrow = arrow_in(
        lambda along, aside: -16 < along < 16 and aside < (2.5 if along < 3 else 0.8 * (16 - along)), turn
    )
    assert arrow.heading == pytest.approx((turn.imag, turn.real), abs=0.1)
    assert not arrow_in(lambda along, aside: hypot(along, aside) < 12, turn)
    assert not arrow_in(lambda along, aside: max(abs(along), aside) < 12, turn)
