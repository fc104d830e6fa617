"""Bots think off the event loop, and a broken one stalls no table."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from nanchang.bots.roster import Level, make_bot, stand_in
from nanchang.game.actions import PASS, WIN, Action
from nanchang.game.view import SeatView
from nanchang.server import metrics

LONGEST_THOUGHT = 30

logger = logging.getLogger(__name__)
threads = ThreadPoolExecutor(4, "bot")
_shared_bot = cache(make_bot)


def _choose(level: Level | None, view: SeatView) -> Action:
    action = _shared_bot(level)(view) if level else stand_in(view)
    if action not in view.legal:
        raise ValueError("the bot chose an illegal action")
    return action


async def think(level: Level | None, view: SeatView) -> Action:
    """A bot's move; with no level, the move made for a person."""
    try:
        async with asyncio.timeout(LONGEST_THOUGHT):
            return await asyncio.get_running_loop().run_in_executor(threads, _choose, level, view)
    except Exception as error:
        metrics.bot_failures.inc()
        # Only the kind of error is logged: its message could name hidden tiles.
        logger.error("bot %s failed with %s; a plain move was made", level or "stand-in", type(error).__name__)
        return next((action for action in (WIN, PASS) if action in view.legal), view.legal[0])
