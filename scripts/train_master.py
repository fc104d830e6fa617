"""Train the master bot from nothing, by Q(λ) self-play through the engine: `uv run scripts/train_master.py`."""

import csv
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from joblib import Parallel, delayed
from rich.progress import Progress
from training.learner import Learner
from training.selfplay import Batch, play_deals

from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.weights import WEIGHTS_FILE

DEALS_A_TASK = 250
TASKS_A_ROUND = 4
CURVE_POINTS = 20
FIRST_RATE, LAST_RATE, COOLING_ROUNDS = 1e-3, 1e-4, 500
"""The rate falls by the round, whatever the run's length, so a short run is the start of a long one."""


def _rounds(learner: Learner, rounds: int, seed: int, jobs: int) -> Iterator[list[Batch]]:
    """Each round is played while the one before it is learnt. The result is the same for any number of jobs."""
    played: list[Batch] = []
    with Parallel(jobs, return_as="generator", max_nbytes=None, batch_size=1) as parallel:
        for number in range(rounds):
            weights = Layers(*(layer.copy() for layer in learner.average))
            seeds = (f"training/{seed}/{number}/{task}" for task in range(TASKS_A_ROUND))
            playing = parallel(delayed(play_deals)(weights, DEALS_A_TASK, each) for each in seeds)
            if played:
                yield played
            played = list(playing)
    yield played


def train(
    deals: Annotated[int, typer.Option(min=1)] = 500_000,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
    out: Annotated[Path, typer.Option(help="Where the weights go.")] = Path(str(WEIGHTS_FILE)),
    curve: Annotated[Path | None, typer.Option(help="Also keep the learning curve as CSV.")] = None,
) -> None:
    """The curve's `lead` is what learning seats gain a deal over racing seats, with the luck of the draw taken out."""
    learner, started, playing_time = Learner(seed), time.monotonic(), 0.0
    rounds = -(-deals // (DEALS_A_TASK * TASKS_A_ROUND))
    points, errors, leads = [("deals", "error", "lead")], [], []
    with Progress() as progress:
        for done, batches in enumerate(progress.track(_rounds(learner, rounds, seed, jobs), rounds), 1):
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * min(done, COOLING_ROUNDS) / COOLING_ROUNDS
            for batch in batches:
                errors.append(learner.learn(batch.samples, rate))
                leads.append(batch.lead)
                playing_time += batch.cpu_time if jobs > 1 else 0
            if done * CURVE_POINTS % rounds < CURVE_POINTS:
                played, error, lead = done * DEALS_A_TASK * TASKS_A_ROUND, np.mean(errors), np.mean(leads)
                print(f"{played:>9,} deals  error {error:.2f}  lead {lead:+.2f}  {'█' * round(30 * lead)}", flush=True)
                points.append((str(played), f"{error:.3f}", f"{lead:.3f}"))
                errors, leads = [], []
                out.write_bytes(learner.average.to_weights().to_bytes())
    if curve:
        with curve.open("w", newline="") as file:
            csv.writer(file).writerows(points)
    wall, cpu = (time.monotonic() - started) / 60, (time.process_time() + playing_time) / 60
    print(f"Wrote {out} after {wall:.1f} minutes, with {cpu:.1f} minutes of CPU time.")


if __name__ == "__main__":
    typer.run(train)
