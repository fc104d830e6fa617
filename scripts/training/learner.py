"""Fitting the network: a replay buffer, Adam, and a running average of the weights."""

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.fast.inputs import MOST_ACTIVE
from nanchang.bots.master.fast.network import Layers, forward
from nanchang.bots.master.slots import NAMES
from nanchang.bots.master.weights import POINTS_A_UNIT

from .selfplay import Samples

WIDE, NARROW = 192, 32
BUFFER = 6_000_000
BATCH = 512
REPLAYS = 6
"""How often a sample is drawn from the buffer, on average."""
DECAY = 0.05


@compiled
def _add_gradients(
    slots: Array, strengths: Array, lower: Array, upper: Array, errors: Array, weights: Layers, gradients: Layers
) -> None:
    (_, second, last), (to_first, to_second, to_last) = weights, gradients
    wide, narrow = lower.shape[1], upper.shape[1]
    at_lower = np.zeros(wide, np.float32)
    for row in range(len(slots)):
        at_lower[:] = 0
        for unit in range(narrow):
            if upper[row, unit] > 0:
                at_upper = errors[row] * (last[0, unit] + strengths[row, 0] * last[1, unit])
                to_last[0, unit] += errors[row] * upper[row, unit]
                to_last[1, unit] += errors[row] * upper[row, unit] * strengths[row, 0]
                to_second[unit, wide] += at_upper
                for source in range(wide):
                    to_second[unit, source] += at_upper * lower[row, source]
                    at_lower[source] += at_upper * second[unit, source]
        for source in range(wide):
            at_lower[source] *= lower[row, source] > 0
        for active in range(slots.shape[1]):
            slot, strength = slots[row, active], strengths[row, active]
            if not strength:
                break
            for unit in range(wide):
                to_first[slot, unit] += strength * at_lower[unit]


@compiled
def _adam(layer: Array, gradient: Array, mean: Array, square: Array, average: Array, rate: float, blend: float) -> None:
    step, share, tiny = np.float32(rate), np.float32(blend), np.float32(1e-12)
    for at in range(len(layer)):
        # The tiny term keeps idle weights' moments clear of denormal numbers, which are slow.
        mean[at] += np.float32(0.1) * (gradient[at] + tiny - mean[at])
        square[at] += np.float32(0.002) * (gradient[at] * gradient[at] + tiny - square[at])
        layer[at] -= step * (mean[at] / (np.sqrt(square[at]) + np.float32(1e-5)) + np.float32(DECAY) * layer[at])
        average[at] += share * (layer[at] - average[at])
        gradient[at] = 0


class Learner:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        shapes = (((len(NAMES), WIDE), 0.04), ((NARROW, WIDE + 1), 0.1), ((2, NARROW), 0.05))
        self._weights = Layers(*(self._random.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes))
        self.average = Layers(*(layer.copy() for layer in self._weights))
        self._gradients, self._means, self._squares = (Layers(*map(np.zeros_like, self._weights)) for _ in range(3))
        self._buffer = Samples(
            np.zeros((BUFFER, MOST_ACTIVE), np.uint16),
            np.zeros((BUFFER, MOST_ACTIVE), np.float16),
            np.zeros(BUFFER, np.float32),
        )
        self._seen = self._steps = 0

    def learn(self, samples: Samples, rate: float) -> float:
        """Take in new samples. Returns the root mean square error on them, in points, from before they were learnt."""
        fresh = forward(samples.slots, samples.strengths, *self.average)[2] - samples.targets
        places = (self._seen + np.arange(len(fresh))) % BUFFER
        for store, new in zip(self._buffer, samples, strict=True):
            store[places] = new
        self._seen += len(fresh)
        # Early targets come from a poor network, so only the latest half of all samples is replayed.
        window = min(max(self._seen // 2, len(fresh)), BUFFER)
        for _ in range(REPLAYS * len(fresh) // BATCH):
            rows = (self._seen - 1 - self._random.integers(window, size=BATCH)) % BUFFER
            slots, strengths, targets = (store.take(rows, axis=0) for store in self._buffer)
            self._step(Samples(slots, strengths.astype(np.float32), targets), rate)
        return float(np.sqrt(np.mean(fresh**2)))

    def _step(self, batch: Samples, rate: float) -> None:
        lower, upper, values = forward(batch.slots, batch.strengths, *self._weights)
        # Rich hands have noisy targets, which would drown out the rest.
        errors = (values - batch.targets) / (POINTS_A_UNIT * BATCH) / (0.5 + 2 * batch.strengths[:, 0])
        _add_gradients(batch.slots, batch.strengths, lower, upper, errors, self._weights, self._gradients)
        self._steps += 1
        warmed, blend = rate * min(1, self._steps / 300), min(1, 10 / self._steps)
        for arrays in zip(self._weights, self._gradients, self._means, self._squares, self.average, strict=True):
            layer, gradient, mean, square, average = (array.reshape(-1) for array in arrays)
            _adam(layer, gradient, mean, square, average, warmed, blend)
