"""Train the master by play through the engine: `uv run -m training`. The same command resumes it."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

import numpy as np
import psutil
import typer
from joblib import Parallel, delayed
from rich.progress import Progress

from nanchang.bots.arena import Margin
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.weights import WEIGHTS_FILE

from .learner import Pace
from .run import Run
from .selfplay import Batch, play_deals
from .tables import Style

DEALS_A_TASK, TASKS_A_ROUND = 125, 8
ROUNDS_A_LINE = 10
GENTLE_ROUNDS = 100
SHIPPED = Path(str(WEIGHTS_FILE))


def _pace(done: int, rounds: int, rate: float) -> Pace:
    """While there are few samples, a brisk pace would only wipe out what the network knows already."""
    if done < GENTLE_ROUNDS:
        return Pace(rate=1.4e-4, decay=0, replays=3, window=0.8, reading_rate=5 * rate)
    rate *= 1 - 0.625 * done / rounds
    return Pace(rate=rate, decay=0.06, replays=6, window=0.75, reading_rate=4 * rate)


def _play_round(run: Run, buffer: Array, pace: Pace, parallel: Parallel) -> list[Batch]:
    """The last round is learnt while this one is played. The result is the same for any number of jobs."""
    networks = run.networks()
    seeds = [f"training/{run.seed}/{run.rounds}/{task}" for task in range(TASKS_A_ROUND)]
    playing = parallel(delayed(play_deals)(*networks, DEALS_A_TASK, seed) for seed in seeds)
    run.learner.learn(run.unlearnt, buffer, pace)
    run.learner.study(run.unstudied, pace)
    batches = list(playing)
    run.unstudied = np.concatenate([batch.lessons for batch in batches])
    run.unlearnt, run.rounds = np.concatenate([batch.samples for batch in batches]), run.rounds + 1
    return batches


def _report(errors: list[Array], leads: dict[Style, list[float]]) -> str:
    line = "errors " + " ".join(f"{each:.4f}" for each in np.mean(errors, axis=0))
    for style in ("baseline", "greedy"):
        if len(leads[style]) > 1:
            line += "  lead over {} {:+.2f} ± {:.2f}".format(style, *Margin.of(leads[style]))
    return line


def train(
    deals: Annotated[int, typer.Option(min=1, help="In all, with those of the checkpoint.")] = 400_000,
    seed: Annotated[int, typer.Option(help="For a new run.")] = 1,
    start: Annotated[Path, typer.Option(exists=True, help="The weights that a new run starts from.")] = SHIPPED,
    rate: Annotated[float, typer.Option(min=0, help="A lower one keeps more of what those weights know.")] = 4e-4,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
    checkpoint: Annotated[Path, typer.Option(help="The folder that holds the run.")] = Path("checkpoint"),
    out: Annotated[Path, typer.Option(help="Where the weights go at the end.")] = SHIPPED,
) -> None:
    """The errors are on deals not yet learnt: three for each part of a worth, then the reading's, by question.

    A lead is a learning seat's gain over another's at the same table, under the default rules.
    """
    (run, buffer), size = Run.open(checkpoint, seed, start), DEALS_A_TASK * TASKS_A_ROUND
    rounds, errors, leads = -(-deals // size), [], defaultdict(list)
    parallel = Parallel(jobs, return_as="generator", max_nbytes=None, batch_size=1, pre_dispatch="all")
    with Progress() as progress, parallel:
        bar = progress.add_task("Training", total=rounds, completed=run.rounds)
        while run.rounds < rounds:
            for batch in _play_round(run, buffer, _pace(run.rounds, rounds, rate), parallel):
                for style, each in batch.leads.items():
                    leads[style] += each
            errors.append(np.append(run.learner.errors(run.unlearnt), run.learner.surprises(run.unstudied)))
            run.save(checkpoint)
            progress.advance(bar)
            if run.rounds % ROUNDS_A_LINE == 0 or run.rounds == rounds:
                print(f"{run.rounds * size:>9,} deals  {_report(errors, leads)}", flush=True)
                errors, leads = [], defaultdict(list)
    out.write_bytes(run.learner.average.to_weights().to_bytes())
    print(f"Wrote {out}")


if __name__ == "__main__":
    # It gives way to other work on the machine, and so do its workers.
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    typer.run(train)
