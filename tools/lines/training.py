"""Training the line network by connectionist temporal classification (CTC), with AdamW."""

import numpy as np

from gridwalk.image.ocr.network import NetworkWeights
from gridwalk.words.picture.listed.network import LABELS, TAPS
from tools.glyphs.training import ADAM_BETA_1, ADAM_BETA_2, INPUT_UNIT, WARM_UP_SHARE, WEIGHT_DECAY, quantise
from tools.lines.drawing import LineExample

CHANNELS = 96, 144, 120, len(LABELS)  # of each layer's output
BATCH_LINES = 24
PEAK_LEARNING_RATE = 0.004
LOSS_SCALE = 0.001  # about one over the frames in a batch
ACTIVITY_PENALTY = 0.0002  # L1, on the hidden layers' outputs: one that is 0 costs the reader no time
MAX_EMISSION_OFFSET = 0.6  # frames beyond its character, within which a label is emitted freely
MISPLACED_WEIGHT = 0.01  # of a label that is emitted further off


def train_line_network(examples: list[LineExample], epochs: int, seed: int) -> NetworkWeights:
    """Train the network on some examples, printing each epoch's loss, and quantise it."""
    random = np.random.default_rng(seed)
    inputs = [examples[0].frames.shape[1], *CHANNELS[:-1]]
    shapes = [(len(taps) * size, outputs) for taps, size, outputs in zip(TAPS, inputs, CHANNELS, strict=True)]
    weights = [random.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in shapes]
    biases = [np.zeros(outputs, np.float32) for outputs in CHANNELS]
    means, squares = ([np.zeros_like(values) for values in weights + biases] for _ in range(2))
    lengths, count = np.array([len(example.frames) for example in examples]), len(examples) // BATCH_LINES
    for epoch in range(epochs):
        # Lines of like length share a batch, as CTC takes as long as the longest.
        order = np.argsort(lengths * random.uniform(0.8, 1.2, len(lengths)))
        batches, total = random.permutation(order[: count * BATCH_LINES].reshape(count, -1)), 0.0
        for at, batch in enumerate(batches):
            slopes, loss = _backpropagate(weights, biases, [examples[index] for index in batch])
            done, total = (epoch + at / count) / epochs, total + loss
            rate = PEAK_LEARNING_RATE * min(done / WARM_UP_SHARE, 1 - done)
            for values, slope, mean, square in zip(weights + biases, slopes, means, squares, strict=True):
                mean += (1 - ADAM_BETA_1) * (slope - mean)
                square += (1 - ADAM_BETA_2) * (slope * slope + 1e-16 - square)
                values -= rate * (mean / np.sqrt(square) + WEIGHT_DECAY * values)
        print(f"Epoch {epoch + 1}: a loss of {total / count:.3f} for each character", flush=True)
    return quantise(LABELS, weights, biases)


def _backpropagate(
    weights: list[np.ndarray], biases: list[np.ndarray], batch: list[LineExample]
) -> tuple[list[np.ndarray], float]:
    """The gradient of a batch's loss for each layer's weights, then for its biases; and that loss.

    The lines are laid end to end, as their margins keep them apart.
    """
    values = np.concatenate([example.frames for example in batch]) * np.float32(INPUT_UNIT)
    windows, outputs = [], []
    for weight, bias, taps in zip(weights, biases, TAPS, strict=True):
        windows.append(np.concatenate([np.roll(values, -tap, 0) for tap in taps], 1))
        outputs.append(windows[-1] @ weight + bias)
        values = np.maximum(outputs[-1], 0)
    probabilities = np.exp(np.maximum(outputs[-1] - outputs[-1].max(1, keepdims=True), -25))
    probabilities /= probabilities.sum(1, keepdims=True)
    targets, loss = _align(probabilities, batch)
    errors = [(probabilities - targets) * np.float32(LOSS_SCALE)]
    for weight, taps, before in zip(weights[:0:-1], TAPS[:0:-1], outputs[-2::-1], strict=True):
        parts = zip(taps, np.split(weight, len(taps)), strict=True)
        error = sum(np.roll(errors[0] @ part.T, tap, 0) for tap, part in parts)
        errors.insert(0, (error + np.float32(ACTIVITY_PENALTY * LOSS_SCALE)) * (before > 0))
    slopes = [window.T @ error for window, error in zip(windows, errors, strict=True)]
    return slopes + [error.sum(0) for error in errors], loss


def _align(probabilities: np.ndarray, batch: list[LineExample]) -> tuple[np.ndarray, float]:
    """CTC's forward–backward algorithm: how likely each label is in each frame, given the lines' true texts.

    `probabilities` is the network's output for the lines, end to end, and the result has its shape. The mean
    loss of a character comes with it. The states of a line are its labels, with a blank round each.
    """
    frames, states = max(len(line.frames) for line in batch), 2 * max(len(line.labels) for line in batch) + 1
    labels, emitted = np.zeros((len(batch), states), int), np.zeros((frames, len(batch), states))
    backward = np.zeros((frames, len(batch), states + 2))
    starts, times = np.cumsum([0] + [len(line.frames) for line in batch]), np.arange(frames)[:, None] + 0.5
    for at, line in enumerate(batch):
        length, last, spans = len(line.frames), 2 * len(line.labels), np.array(line.spans)
        labels[at, 1:last:2] = line.labels
        emitted[:length, at, : last + 1] = probabilities[starts[at] : starts[at + 1], labels[at, : last + 1]]
        offsets = np.maximum(spans[:, 0] - times, times - spans[:, 1])
        emitted[:, at, 1:last:2] *= np.where(offsets > MAX_EMISSION_OFFSET, MISPLACED_WEIGHT, 1)
        emitted[length:, at, last] = backward[-1, at, last - 1 : last + 1] = 1
    may_skip = np.zeros((len(batch), states + 2))
    may_skip[:, 2:-2] = labels[:, 2:] != labels[:, :-2]
    forward, ahead = np.zeros_like(backward), np.zeros_like(may_skip)
    forward[0, :, 2:4] = emitted[0, :, :2]
    for time in range(1, frames):
        before = forward[time - 1]
        reached = before[:, 2:] + before[:, 1:-1] + before[:, :-2] * may_skip[:, :-2]
        forward[time, :, 2:] = reached * emitted[time]
        ahead[:, :-2] = backward[-time, :, :-2] * emitted[-time]
        backward[-time - 1, :, :-2] = ahead[:, :-2] + ahead[:, 1:-1] + ahead[:, 2:] * may_skip[:, 2:]
    shares = forward[:, :, 2:] * backward[:, :, :-2]
    totals = shares[0].sum(1) + 1e-300
    by_label = (shares / totals[:, None]).transpose(1, 0, 2) @ np.eye(len(LABELS))[labels]
    targets = np.concatenate([by_label[at, : len(line.frames)] for at, line in enumerate(batch)])
    targets += probabilities * (1 - targets.sum(1, keepdims=True))  # a line that cannot be emitted is ignored
    loss = -np.log(totals[totals > 1e-290]).sum() / sum(len(line.labels) for line in batch)
    return targets.astype(np.float32), float(loss)
