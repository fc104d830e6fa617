"""Fitting the networks: a replay buffer, Adam, and a running average of the weights."""

from typing import NamedTuple

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.fast.network import Layers

from .gradients import add_gradients
from .lessons import add_reading_gradients

BATCH, LESSONS_A_STEP = 512, 128
_VALUE_LAYERS, _READING_LAYERS = range(3), range(3, 6)
_READING_DECAY = 0.01


class Pace(NamedTuple):
    rate: float
    decay: float
    replays: int
    """How often a sample is drawn from the buffer, on average."""
    window: float
    """The share of all samples, the latest, that are drawn from. The first would otherwise be learnt by heart."""
    reading_rate: float


@compiled
def _adam(arrays: tuple[Array, ...], rate: float, decay: float, blend: float) -> None:
    layer, gradient, mean, square, average = arrays
    step, shrink, share, tiny = np.float32(rate), np.float32(decay), np.float32(blend), np.float32(1e-12)
    for at in range(len(layer)):
        # The tiny term keeps idle weights' moments clear of denormal numbers, which are slow.
        mean[at] += np.float32(0.1) * (gradient[at] + tiny - mean[at])
        square[at] += np.float32(0.002) * (gradient[at] * gradient[at] + tiny - square[at])
        layer[at] -= step * (mean[at] / (np.sqrt(square[at]) + np.float32(4e-5)) + shrink * layer[at])
        average[at] += share * (layer[at] - average[at])
        gradient[at] = 0


class Learner:
    def __init__(self, seed: int, start: Layers) -> None:
        self._random = np.random.default_rng(seed)
        self._weights, self.average = (Layers(*(layer.copy() for layer in start)) for _ in range(2))
        self._gradients, self._means, self._squares = (Layers(*map(np.zeros_like, start)) for _ in range(3))
        self._seen = 0
        self._steps = dict.fromkeys((_VALUE_LAYERS, _READING_LAYERS), 0)

    def errors(self, samples: Array) -> Array:
        """`[part, error]`, each a root mean square."""
        unused = Layers(*map(np.zeros_like, self.average))
        squares, weights = add_gradients(samples, np.arange(len(samples)), self.average, unused)
        return np.sqrt(squares / weights)

    def surprises(self, lessons: Array) -> Array:
        """By question, the mean cross-entropy."""
        unused = Layers(*map(np.zeros_like, self.average))
        sums, times = add_reading_gradients(lessons, np.arange(len(lessons)), self.average, unused, True)
        return np.divide(sums, times)

    def learn(self, samples: Array, buffer: Array, pace: Pace) -> None:
        """Put new samples in the buffer, which is the same one each time, and learn from it in proportion."""
        buffer[(self._seen + np.arange(len(samples))) % len(buffer)] = samples
        self._seen += len(samples)
        window = min(max(int(self._seen * pace.window), len(samples)), len(buffer))
        for _ in range(pace.replays * len(samples) // BATCH):
            rows = (self._seen - 1 - self._random.integers(window, size=BATCH)) % len(buffer)
            add_gradients(buffer.take(rows), np.arange(BATCH), self._weights, self._gradients)
            self._step(_VALUE_LAYERS, pace.rate, pace.decay)

    def study(self, lessons: Array, pace: Pace) -> None:
        """A lesson tells so much that once through is enough."""
        order = self._random.permutation(len(lessons))
        for start in range(0, len(order), LESSONS_A_STEP):
            add_reading_gradients(lessons, order[start : start + LESSONS_A_STEP], self._weights, self._gradients, False)
            self._step(_READING_LAYERS, pace.reading_rate, _READING_DECAY)

    def _step(self, layers: range, rate: float, decay: float) -> None:
        self._steps[layers] = steps = self._steps[layers] + 1
        for at in layers:
            arrays = self._weights, self._gradients, self._means, self._squares, self.average
            _adam(tuple(each[at].reshape(-1) for each in arrays), rate * min(1, steps / 300), decay, min(1, 15 / steps))
