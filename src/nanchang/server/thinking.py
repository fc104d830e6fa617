"""Bots think off the event loop, and a broken one stalls no table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from nanchang.app.table.bot_moves import bot_move, plain_move
from nanchang.bots.roster import Level
from nanchang.game.actions import Action
from nanchang.game.view import SeatView
from nanchang.server import metrics

LONGEST_THOUGHT = 30

threads = ThreadPoolExecutor(4, "bot")


async def think(level: Level | None, view: SeatView) -> Action:
    try:
        async with asyncio.timeout(LONGEST_THOUGHT):
            return await asyncio.get_running_loop().run_in_executor(threads, bot_move, level, view)
    except Exception as error:
        metrics.bot_failures.inc()
        return plain_move(level, view, error)
