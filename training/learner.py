"""Fitting the network: a replay buffer, Adam, and a running average of the weights."""

from typing import NamedTuple

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.fast.network import Layers

from .gradients import add_gradients

NARROW = 48
BATCH = 512


class Pace(NamedTuple):
    rate: float
    decay: float
    replays: int
    """How often a sample is drawn from the buffer, on average."""
    window: float
    """The share of all samples, the latest, that are drawn from. The first would otherwise be learnt by heart."""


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
        """A narrower network gets more units, which do not count yet."""
        self._random = np.random.default_rng(seed)
        first, second, last = start
        more = NARROW - second.shape[1]
        added = self._random.normal(0, 0.1, (len(second), more)).astype(np.float32)
        self._weights = Layers(first.copy(), np.hstack((second, added)), np.pad(last, ((0, 0), (0, more))))
        self.average = Layers(*(layer.copy() for layer in self._weights))
        self._gradients, self._means, self._squares = (Layers(*map(np.zeros_like, self._weights)) for _ in range(3))
        self._seen = self._steps = 0

    def errors(self, samples: Array) -> list[float]:
        """The three root mean square errors, in points."""
        unused = Layers(*map(np.zeros_like, self.average))
        squares, weights = add_gradients(samples, np.arange(len(samples)), self.average, unused)
        return np.sqrt(squares / weights).tolist()

    def learn(self, samples: Array, buffer: Array, pace: Pace) -> None:
        """Put new samples in the buffer, which is the same one each time, and learn from it in proportion."""
        buffer[(self._seen + np.arange(len(samples))) % len(buffer)] = samples
        self._seen += len(samples)
        window = min(max(int(self._seen * pace.window), len(samples)), len(buffer))
        for _ in range(pace.replays * len(samples) // BATCH):
            self.step(buffer, (self._seen - 1 - self._random.integers(window, size=BATCH)) % len(buffer), pace)

    def step(self, samples: Array, rows: Array, pace: Pace) -> None:
        add_gradients(samples.take(rows), np.arange(len(rows)), self._weights, self._gradients)
        self._steps += 1
        warmed, blend = pace.rate * min(1, self._steps / 300), min(1, 15 / self._steps)
        for arrays in zip(self._weights, self._gradients, self._means, self._squares, self.average, strict=True):
            _adam(tuple(array.reshape(-1) for array in arrays), warmed, pace.decay, blend)
