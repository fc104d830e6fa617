"""The master in both its forms, and how the arena scales: `uv run benchmarks/bot_speed.py` on an idle machine."""

import argparse
import os
import subprocess
import sys
import time
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

import psutil

from nanchang.bots.play import play_out
from nanchang.game.actions import Action, parse_action
from nanchang.game.deal import Deal
from nanchang.game.view import SeatView, seat_view
from nanchang.game.wall import Setup

FIRST_MATCH = 8
"""Deals. A phone seldom plays longer, so its tables are never full."""


def run(*arguments: object, **variables: str) -> tuple[float, str]:
    started = time.perf_counter()
    output = subprocess.check_output([sys.executable, *map(str, arguments)], env=os.environ | variables, text=True)
    return time.perf_counter() - started, output.rstrip()


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100)
    return (
        f"{len(seconds):,}: mean {1e3 * fmean(seconds):.2f} ms, median {1e3 * cuts[49]:.2f}, p99 {1e3 * cuts[98]:.2f}"
    )


def measure_this_process(deals: int) -> None:
    """In CPU time, from before the master is imported."""
    process, random = psutil.Process(), Random(0)
    memory, started = process.memory_info().rss, time.process_time()

    def grown() -> str:
        return f"{(process.memory_info().rss - memory) / 1e6:.0f} MB"

    from nanchang.bots.master import master, speed_up

    form = "fast" if speed_up() else "plain"
    master(seat_view(Deal(Setup.shuffled(Random(-1))), 0))
    print(f"  {form} form, to the first decision: {time.process_time() - started:.2f} s, {grown()}")
    decisions, hints = [], []

    def timed(view: SeatView) -> Action:
        started = time.thread_time()
        action = master(view)
        decisions.append(time.thread_time() - started)
        return action

    def hinted(view: SeatView) -> Action:
        started = time.thread_time()
        action = parse_action(hint_for(view).moves[0].action)
        hints.append(time.thread_time() - started)
        return action

    for played in range(1, deals + 1):
        play_out(Setup.shuffled(random), [timed] * 4)
        if played in (FIRST_MATCH, deals):
            print(f"  decisions in {played:,} deals, {spread(decisions)}; {grown()}")
    from nanchang.app.views.advice import hint_for

    for _ in range(deals // 10):
        play_out(Setup.shuffled(random), [hinted] * 4)
    if hints:
        print(f"  hints, with a sentence for every move, {spread(hints)}")


def forms(deals: int) -> None:
    with TemporaryDirectory() as cache:
        for title, count, plain in (("Kept plain", deals, "1"), ("First start", 0, ""), ("Later start", deals, "")):
            _, report = run(__file__, "--here", "--deals", count, NANCHANG_PLAIN=plain, NUMBA_CACHE_DIR=cache)
            print(f"{title}:\n{report}", flush=True)


def scaling(walls: int) -> None:
    command = "-m", "nanchang", "arena", "master", "greedy", "--deals", walls, "--json", "--jobs"
    (one, alone), (two, shared) = run(*command, 1), run(*command, 2)
    same = "the same" if alone == shared else "A DIFFERENT"
    print(f"Arena, {walls:,} walls: {one:.1f} s with one job, {two:.1f} s with two ({one / two:.2f}×), {same} result")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--walls", type=int, default=3000, help="for the arena; 0 leaves it out")
    parser.add_argument("--here", action="store_true", help="measure only the form that this process gets")
    asked = parser.parse_args()
    if asked.here:
        measure_this_process(asked.deals)
        return
    forms(asked.deals)
    if asked.walls:
        scaling(asked.walls)


if __name__ == "__main__":
    main()
