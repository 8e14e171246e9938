"""The big-integer shortcuts of the board reader, each against a plain loop."""

from cmath import rect
from itertools import product
from math import exp
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk.image.contrast import Sheet
from gridwalk.image.mesh import ALIKE, Blob, Crowd, Surface, meshes_in
from gridwalk.image.model import Plane
from gridwalk.image.network import SHIFT, ZERO, Layer, Network, Weights, loaded, stored
from gridwalk.image.planes import sheared
from gridwalk.image.stamps import FULL, SAMPLES, SIDE, stamp_of

quick = settings(max_examples=30, derandomize=True, deadline=None)


def weights_of(seed):
    random = Random(seed)
    layers = [
        Layer([random.randint(-999, 999) for _ in range(outputs)], random.randbytes(inputs * outputs))
        for inputs, outputs in ((9, 6), (6, 5), (5, 3))
    ]
    return Weights(["a", "b", "c"], 1e-4, layers)


@quick
@given(st.integers(), st.lists(st.integers(0, 127), min_size=9, max_size=9))
def test_packed_layers_sum_as_plain_ones_do(seed, inputs):
    weights, values = weights_of(seed), inputs
    for biases, table in weights.layers:
        sums = [
            bias
            + sum(
                value * (weight - ZERO)
                for value, weight in zip(values, table[at :: len(biases)], strict=True)
            )
            for at, bias in enumerate(biases)
        ]
        values = [max(total >> SHIFT, 0) for total in sums]
    odds = [exp((total - max(sums)) * weights.unit) for total in sums]
    chances = Network(weights).chances(bytes(inputs))
    assert [chances.get(name, 0) for name in "abc"] == pytest.approx([n / sum(odds) for n in odds], abs=1e-5)


def test_networks_come_back_from_their_file_and_a_short_one_is_refused():
    networks = [weights_of(1), weights_of(2)]
    assert loaded(stored(networks)) == networks
    for damaged in stored(networks)[:-1], b"<html>", b"":
        with pytest.raises(ValueError, match=r"missing|Expecting value"):
            loaded(damaged)


@quick
@given(st.integers(), st.integers(1, 6), st.integers(1, 9))
def test_the_lightest_tone_within_reach_is_found(seed, reach, height):
    width, random = 2 * reach + 4, Random(seed)
    data = bytes(random.randrange(128) for _ in range(width * height))
    sheet = Sheet(Plane(width, height, data), reach)
    lightest = sheet.plane(sheet.lightest(sheet.tones)).data
    for row, col in product(range(height), range(reach, width - reach)):
        rows, cols = (
            range(max(row - reach, 0), min(row + reach + 1, height)),
            range(col - reach, col + reach + 1),
        )
        assert lightest[row * width + col] == max(data[r * width + c] for r in rows for c in cols)


def test_a_sheared_plane_keeps_its_size_and_its_level_row():
    plane = Plane(4, 3, bytes([1, 2, 3, 4] * 3))
    assert list(sheared(plane, 1, 1).data) == [1, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 4]


def test_a_bar_is_stamped_upright_and_half_widened():
    row = bytes(5) + bytes([FULL * SAMPLES**2]) * 10 + bytes(5)
    assert stamp_of(Plane(3, 12, bytes([FULL]) * 36)) == row * SIDE


@quick
@given(st.integers(), st.floats(0.1, 80), st.floats(5, 30))
def test_a_crowd_finds_the_blobs_that_a_plain_search_does(seed, reach, size):
    random = Random(seed)
    places = [complex(random.uniform(-50, 50), random.uniform(-50, 50)) for _ in range(99)]
    blobs = [Blob(place, random.uniform(5, 30)) for place in places[1:]]
    near = [
        blob for blob in blobs if abs(blob.place - places[0]) < reach and 1 / ALIKE < blob.size / size < ALIKE
    ]
    assert Crowd(blobs).near(places[0], reach, size) == sorted(
        near, key=lambda blob: abs(blob.place - places[0])
    )


@quick
@given(st.integers(3, 9), st.integers(3, 9), st.floats(-0.4, 0.4), st.floats(1, 1.6))
def test_a_turned_lattice_is_one_mesh_whose_surface_finds_a_missing_blob(rows, cols, turn, tall):
    places = {
        (row, col): rect(40, turn) * complex(col, tall * row) for row in range(rows) for col in range(cols)
    }
    missing = places.pop((rows - 1, cols - 1))
    mesh = max(meshes_in([Blob(place, 20) for place in places.values()], 6), key=len)
    assert {blob.place for blob in mesh.values()} == set(places.values())
    last = [max(axis) for axis in zip(*mesh, strict=True)]
    assert Surface(mesh).place(*last) == pytest.approx(missing, abs=0.01)
