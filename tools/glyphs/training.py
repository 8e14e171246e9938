"""Fitting a network to examples, and rounding its weights to bytes."""

from itertools import pairwise

import numpy as np

from gridwalk.image.ocr.network import RESCALE_BITS, ZERO_WEIGHT, DenseLayer, NetworkWeights

BATCH = 256
RATE = 0.003  # Adam's, at its peak
WARM_UP = 0.05  # the share of the steps over which the rate rises; then it falls to 0
DECAY = 0.05
MOMENTUM, MEMORY = 0.9, 0.99
INPUT_UNIT = 1 / 128


def trained(examples: list[tuple[str, bytes]], hidden: list[int], epochs: int, seed: int) -> NetworkWeights:
    """A network with hidden layers of some sizes that names the examples."""
    random = np.random.default_rng(seed)
    names, answers = np.unique([name for name, _ in examples], return_inverse=True)
    stamps = np.frombuffer(b"".join(stamp for _, stamp in examples), np.uint8).reshape(len(examples), -1)
    shapes = list(pairwise([stamps.shape[1], *hidden, len(names)]))
    weights = [random.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in shapes]
    biases = [np.zeros(outputs, np.float32) for _, outputs in shapes]
    means, squares = ([np.zeros_like(values) for values in weights + biases] for _ in range(2))
    order = np.concatenate([random.permutation(len(examples)) for _ in range(epochs)])
    for at in range(0, len(order), BATCH):
        batch, done = order[at : at + BATCH], at / len(order)
        slopes = gradients(weights, biases, stamps[batch] * np.float32(INPUT_UNIT), answers[batch])
        rate = RATE * min(done / WARM_UP, 1 - done)
        for values, slope, mean, square in zip(weights + biases, slopes, means, squares, strict=True):
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - MEMORY) * (slope * slope + 1e-16 - square)
            values -= rate * (mean / np.sqrt(square) + DECAY * values)
    return rounded(names.tolist(), weights, biases)


def gradients(
    weights: list[np.ndarray], biases: list[np.ndarray], inputs: np.ndarray, answers: np.ndarray
) -> list[np.ndarray]:
    """The slope of a batch's cross-entropy along each layer's weights, then along each layer's biases."""
    seen = [inputs]
    for weight, bias in zip(weights[:-1], biases[:-1], strict=True):
        seen.append(np.maximum(seen[-1] @ weight + bias, 0))
    sums = seen[-1] @ weights[-1] + biases[-1]
    error = np.exp(np.maximum(sums - sums.max(1, keepdims=True), -30))
    error /= error.sum(1, keepdims=True)
    error[np.arange(len(answers)), answers] -= 1
    errors = [error / len(answers)]
    for weight, values in zip(weights[:0:-1], seen[:0:-1], strict=True):
        errors.insert(0, errors[0] @ weight.T * (values > 0))
    return [values.T @ error for values, error in zip(seen, errors, strict=True)] + [e.sum(0) for e in errors]


def rounded(names: list[str], weights: list[np.ndarray], biases: list[np.ndarray]) -> NetworkWeights:
    """A network in whole numbers. `unit` follows what 1 stands for, from layer to layer."""
    layers, unit = list[DenseLayer](), INPUT_UNIT
    for weight, bias in zip(weights, biases, strict=True):
        step = float(np.abs(weight).max()) / (ZERO_WEIGHT - 1)
        unit *= step * (1 << RESCALE_BITS if layers else 1)
        packed = (np.rint(weight / step) + ZERO_WEIGHT).astype(np.uint8).tobytes()
        layers.append(DenseLayer(np.rint(bias / unit).astype(int).tolist(), packed))
    return NetworkWeights(names, unit, layers)
