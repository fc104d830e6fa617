"""The moves that a table makes for bots and for absent people."""

import logging
from functools import cache

from nanchang.bots.roster import Level, make_bot, stand_in
from nanchang.game.actions import PASS, WIN, Action
from nanchang.game.view import SeatView

logger = logging.getLogger(__name__)
_shared_bot = cache(make_bot)


def bot_move(level: Level | None, view: SeatView) -> Action:
    """With no level, the move made for a person."""
    action = _shared_bot(level)(view) if level else stand_in(view)
    if action not in view.legal:
        raise ValueError("the bot chose an illegal action")
    return action


def plain_move(level: Level | None, view: SeatView, failure: Exception) -> Action:
    """For a bot that has failed, so that it stalls no table."""
    # Only the kind of error is logged: its message could name hidden tiles.
    logger.error("bot %s failed with %s; a plain move was made", level or "stand-in", type(failure).__name__)
    return next((action for action in (WIN, PASS) if action in view.legal), view.legal[0])
