"""All the state of a training run, which is saved after every round and read again to resume."""

import pickle
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np

from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.weights import Weights

from .learner import Learner
from .lessons import LESSON
from .samples import SAMPLE

BUFFER = 8_000_000
"""Samples, of about 1 KB each."""
ROUNDS_A_COPY = 25


@dataclass
class Run:
    seed: int
    learner: Learner
    rounds: int = 0
    unlearnt: Array = field(default_factory=lambda: np.zeros(0, SAMPLE))
    unstudied: Array = field(default_factory=lambda: np.zeros(0, LESSON))
    """The latest round's samples and lessons, which are learnt while the next is played."""
    copies: list[Layers] = field(default_factory=list)
    """The network as it was, to play against."""

    @classmethod
    def open(cls, folder: Path, seed: int, start: Path) -> tuple["Run", Array]:
        """The run in that folder, or a new one; and its replay buffer, which lives in a file there."""
        state, buffer = folder / "run.pickle", folder / "samples.npy"
        if state.exists():
            return pickle.loads(state.read_bytes()), np.asarray(np.lib.format.open_memmap(buffer))
        folder.mkdir(parents=True, exist_ok=True)
        learner = Learner(seed, Layers.of(Weights.parse(start.read_bytes())))
        return cls(seed, learner), np.asarray(np.lib.format.open_memmap(buffer, "w+", SAMPLE, (BUFFER,)))

    def save(self, folder: Path) -> None:
        """A run that is killed meanwhile keeps its last checkpoint."""
        unfinished = folder / "run.unfinished"
        unfinished.write_bytes(pickle.dumps(self))
        unfinished.replace(folder / "run.pickle")

    def networks(self) -> tuple[Layers, Layers]:
        """Those for the next round: the latest, and an earlier copy."""
        latest = Layers(*(layer.copy() for layer in self.learner.average))
        if self.rounds % ROUNDS_A_COPY == 0:
            self.copies.append(latest)
        return latest, Random(f"{self.seed}/{self.rounds}").choice(self.copies)
