"""Duplicate deals between two bots: each wall is played with the first bot in each seat in turn."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing.util import Finalize
from random import Random
from statistics import fmean, stdev
from threading import Lock
from typing import NamedTuple
from uuid import uuid4

from nanchang.bots.external import PREFIX, ExternalBot
from nanchang.bots.master import speed_up
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.bots.play import Bot, play_out
from nanchang.bots.roster import make_bot
from nanchang.children import exit_with
from nanchang.formats.record import Record
from nanchang.formats.record_file import write_records
from nanchang.game.deal import Deal
from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.tiles import KINDS
from nanchang.game.wall import Setup

_WALLS_A_TASK = 20
_WALLS_WORTH_SPEEDING_UP = 50
"""Fewer are played in plain Python before the fast master would have loaded."""

# This process's outside bots, by contest and name. They outlive a task, so that each starts once for each worker.
_programs: dict[tuple[str, str], tuple[ExternalBot, Finalize]] = {}
_starting = Lock()


@dataclass(frozen=True)
class Contest:
    first: str | Bot
    second: str | Bot
    """Each is a name, or a function that can be sent to another process."""
    seed: int = 0
    rules: HouseRules = DEFAULT_RULES
    keep_records: bool = False
    key: str = field(default_factory=lambda: uuid4().hex)

    def __post_init__(self) -> None:
        for name in (self.first, self.second):
            if isinstance(name, str) and not name.startswith(PREFIX):
                make_bot(name)


class WallResult(NamedTuple):
    points: float
    """The first bot's mean over the wall's deals."""
    records: str
    """Their lines of a record file, if those are kept."""


class Margin(NamedTuple):
    mean: float
    stderr: float | None
    """One wall gives no standard error."""

    @classmethod
    def of(cls, points: Sequence[float]) -> "Margin":
        return cls(fmean(points), stdev(points) / sqrt(len(points)) if len(points) > 1 else None)


def play_walls(contest: Contest, walls: int, jobs: int = 1, scheduler: str | None = None) -> Iterator[WallResult]:
    """The results in order. Each wall and its bots have seeds of their own, so it is the same wherever it is played."""
    weighs = any(name in ("master", *NEIGHBOUR_IDS) for name in (contest.first, contest.second))
    fast = weighs and walls >= _WALLS_WORTH_SPEEDING_UP
    if jobs == 1 and not scheduler:
        if fast:
            speed_up()
        try:
            yield from (_play_wall(contest, wall) for wall in range(walls))
        finally:
            _close_programs(contest.key)
        return

    from joblib import Parallel, delayed

    size = max(1, min(_WALLS_A_TASK, walls // jobs))
    tasks = (delayed(_play_task)(contest, range(walls)[at : at + size], fast) for at in range(0, walls, size))
    if not scheduler:
        tied = {"initializer": exit_with, "initargs": (os.getpid(),)}
        for results in Parallel(min(jobs, walls), return_as="generator", batch_size=1, **tied)(tasks):
            yield from results
        return
    with _cluster(scheduler, contest):
        for results in Parallel(-1, return_as="generator", batch_size=1)(tasks):
            yield from results


@contextmanager
def _cluster(address: str, contest: Contest) -> Iterator[None]:
    from joblib import parallel_config

    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler 需要 Dask：请安装 nanchang[cluster]", "--scheduler needs Dask: install nanchang[cluster]"
        ) from None
    try:
        client = Client(address, timeout=5)
    except (OSError, ValueError):
        raise InputError(f"连不上 Dask 调度器 {address!r}", f"cannot reach a Dask scheduler at {address!r}") from None
    with client, parallel_config("dask"):
        try:
            yield
        finally:
            client.run(_close_programs, contest.key)


def _play_task(contest: Contest, walls: range, fast: bool) -> list[WallResult]:
    if fast:
        speed_up()
    return [_play_wall(contest, wall) for wall in walls]


def deals_of_wall(contest: Contest, wall: int) -> Iterator[Deal]:
    """With the first bot in seat 0, then in seat 1, and so on."""
    random = Random(f"arena/{contest.seed}/{wall}")
    setup = Setup.shuffled(random, rules=contest.rules, previous_jing=random.randrange(KINDS))
    seeds = [random.getrandbits(64) for _ in contest.rules.seats]
    for turn in contest.rules.seats:
        names = [contest.first if seat == turn else contest.second for seat in contest.rules.seats]
        yield play_out(setup, [_bot(contest, name, seed) for name, seed in zip(names, seeds, strict=True)])


def _play_wall(contest: Contest, wall: int) -> WallResult:
    deals = list(deals_of_wall(contest, wall))
    records = [Record(deal.setup, tuple(deal.actions)) for deal in deals if contest.keep_records]
    return WallResult(fmean(deal.points[seat] for seat, deal in enumerate(deals)), write_records(records))


def _bot(contest: Contest, name: str | Bot, seed: int) -> Bot:
    if not isinstance(name, str):
        return name
    if not name.startswith(PREFIX):
        return make_bot(name, seed)
    with _starting:
        if (contest.key, name) not in _programs:
            program = ExternalBot(name)
            # Unlike atexit, this also runs when a worker process ends.
            _programs[contest.key, name] = program, Finalize(None, program.close, exitpriority=0)
        return _programs[contest.key, name][0]


def _close_programs(key: str) -> None:
    with _starting:
        for each in [each for each in _programs if each[0] == key]:
            _programs.pop(each)[1]()
