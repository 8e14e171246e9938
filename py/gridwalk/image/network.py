"""A small network that names glyphs, and the file that holds its weights.

The weights that leave one input are packed into a big integer of 32-bit lanes, so a layer is a sum of
products of big integers with small ones, and inputs that are 0 cost nothing.
"""

import json
from math import exp
from typing import NamedTuple

from gridwalk.bitgrid import repeated

LANE = 4  # bytes
ZERO = 128  # the byte that stands for a weight of 0
SHIFT = 7  # bits dropped from a layer's sums, which keeps the next layer's within their lanes
NEGLIGIBLE = 14  # a name whose log-odds trail the best by this much is left out

Chances = dict[str, float]  # by name; they add up to 1


class Layer(NamedTuple):
    biases: list[int]
    weights: bytes  # for each input, a byte for each output


class Weights(NamedTuple):
    """A network as it is stored."""

    names: list[str]
    unit: float  # the log-odds that 1 in the last layer's sums stands for
    layers: list[Layer]


class Network:
    """Fully connected layers, with negative sums cut to 0 between them."""

    def __init__(self, weights: Weights) -> None:
        self._names, self._unit = weights.names, weights.unit
        self._layers = [PackedLayer(layer) for layer in weights.layers]

    def chances(self, inputs: bytes) -> Chances:
        """How likely each name is."""
        values = list(inputs)
        for layer in self._layers[:-1]:
            values = [total >> SHIFT for total in layer.sums(values)]
        sums, unit = self._layers[-1].sums(values), self._unit
        best = max(sums)
        least = best - NEGLIGIBLE / unit
        odds = {name: exp((n - best) * unit) for name, n in zip(self._names, sums, strict=True) if n > least}
        total = sum(odds.values())
        return {name: value / total for name, value in odds.items()}


class PackedLayer:
    """A layer in lanes. Each lane starts half full, so that a negative sum borrows nothing from the next."""

    def __init__(self, layer: Layer) -> None:
        outputs, bits = len(layer.biases), 8 * LANE
        self._size = size = LANE * outputs
        self._halves = repeated(1 << bits - 1, bits, outputs)
        self._start = self._halves + sum(bias << bits * lane for lane, bias in enumerate(layer.biases))
        lanes, zeros = bytearray(LANE * len(layer.weights)), repeated(ZERO, bits, outputs)
        lanes[::LANE] = layer.weights
        self._columns = [
            int.from_bytes(lanes[at : at + size], "little") - zeros for at in range(0, len(lanes), size)
        ]

    def sums(self, values: list[int]) -> list[int]:
        """The layer's outputs. Negative values count as 0."""
        products = [column * value for column, value in zip(self._columns, values, strict=True) if value > 0]
        signed = sum(products, self._start) ^ self._halves
        return memoryview(signed.to_bytes(self._size, "little")).cast("i").tolist()


def stored(networks: list[Weights]) -> bytes:
    """The file of some networks: a line of JSON that describes them, then the weights of each layer."""
    header = [
        [names, unit, [[layer.biases, len(layer.weights)] for layer in layers]]
        for names, unit, layers in networks
    ]
    weights = [layer.weights for network in networks for layer in network.layers]
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + b"".join(weights)


def loaded(file: bytes) -> list[Weights]:
    """The networks in a file that `stored` wrote. Raises ValueError if it is not whole."""
    header, _, rest = file.partition(b"\n")
    networks = []
    for names, unit, sizes in json.loads(header):
        layers = []
        for biases, size in sizes:
            if len(rest) < size:
                raise ValueError("some weights are missing")
            layers.append(Layer(biases, rest[:size]))
            rest = rest[size:]
        networks.append(Weights(names, unit, layers))
    return networks
