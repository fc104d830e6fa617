"""The master's start and decisions, and how the arena scales: `uv run benchmarks/bot_speed.py` on an idle machine."""

import os
import subprocess
import sys
import time
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot, warm_up
from nanchang.game.actions import Action
from nanchang.game.view import SeatView
from nanchang.game.wall import Setup

DEALS = 1_000
WALLS = 3_000
START = """
import psutil, nanchang.bots.roster
before = psutil.Process().memory_info().rss
nanchang.bots.roster.warm_up()
print(round((psutil.Process().memory_info().rss - before) / 1e6))
"""


def run(*arguments: str, **variables: str) -> tuple[float, str]:
    started = time.perf_counter()
    output = subprocess.check_output([sys.executable, *arguments], env=os.environ | variables, text=True)
    return time.perf_counter() - started, output.strip()


def starts() -> None:
    with TemporaryDirectory() as cache:
        for title in ("First start, compiling", "Later starts"):
            seconds, megabytes = run("-c", START, NUMBA_CACHE_DIR=cache)
            print(f"{title}: {seconds:.1f} s, {megabytes} MB more memory", flush=True)


def decisions() -> None:
    warm_up()
    master, random, times = make_bot("master"), Random(0), []

    def timed(view: SeatView) -> Action:
        started = time.perf_counter()
        action = master(view)
        times.append(1e6 * (time.perf_counter() - started))
        return action

    for _ in range(DEALS):
        play_out(Setup.shuffled(random), [timed] * 4)
    cuts = quantiles(times, n=100)
    print(
        f"{len(times):,} decisions: mean {fmean(times):.0f} µs, median {cuts[49]:.0f}, p99 {cuts[98]:.0f}", flush=True
    )


def scaling() -> None:
    command = "-m", "nanchang", "arena", "master", "greedy", "--deals", str(WALLS), "--json", "--jobs"
    (one, alone), (two, shared) = run(*command, "1"), run(*command, "2")
    same = "the same" if alone == shared else "A DIFFERENT"
    print(f"Arena, {WALLS:,} walls: {one:.1f} s with one job, {two:.1f} s with two ({one / two:.2f}×), {same} result")


if __name__ == "__main__":
    starts()
    decisions()
    scaling()
