"""Bots and the coach think off the event loop."""

import asyncio
import gc
import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor

from nanchang.app.table.bot_moves import bot_move
from nanchang.app.views.advice import Hint, hint_for
from nanchang.bots.master import is_fast
from nanchang.bots.roster import BotName
from nanchang.children import when_orphaned
from nanchang.game.actions import Action
from nanchang.game.view import SeatView
from nanchang.server import metrics

LONGEST_THOUGHT = 30
BUSY_TABLES = 50
"""From here on, bots in plain Python would take too much of the one core that a process can use."""

_threads = ThreadPoolExecutor(4, "bot")
_apart: ProcessPoolExecutor | None = None


def collect_garbage_rarely() -> None:
    """A full collection stops every table."""
    gc.set_threshold(700, 2, 1000)


def _serve_parent() -> None:
    collect_garbage_rarely()
    # Ctrl+C is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_orphaned(lambda: os._exit(0))


def note_tables(awake: int) -> None:
    """A busy server gives its bots a process of their own."""
    global _apart
    if awake >= BUSY_TABLES and not _apart and not is_fast():
        _apart = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_parent)


async def _move(bot: BotName | None, view: SeatView, seed: int) -> Action:
    global _apart
    if process := _apart:
        try:
            return await asyncio.wrap_future(process.submit(bot_move, bot, view, seed))
        except BrokenExecutor:
            # The next table to wake starts another.
            _apart = None if _apart is process else _apart
    return await asyncio.wrap_future(_threads.submit(bot_move, bot, view, seed))


async def think(bot: BotName | None, view: SeatView, seed: int) -> Action:
    try:
        async with asyncio.timeout(LONGEST_THOUGHT):
            return await _move(bot, view, seed)
    except Exception:
        metrics.bot_failures.inc()
        raise


async def advise(view: SeatView) -> Hint:
    return await asyncio.wrap_future(_threads.submit(hint_for, view))
