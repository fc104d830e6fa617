"""The moves that a table makes for bots and for absent people."""

import logging
from random import Random

from nanchang.app.table.state import TableState
from nanchang.bots.roster import BotName, make_bot, stand_in
from nanchang.game.actions import PASS, WIN, Action
from nanchang.game.view import SeatView

logger = logging.getLogger(__name__)


def seed_of(state: TableState, view: SeatView) -> int:
    """A decision's own luck, so that thinking again, after a wait or in another process, gives the same answer.

    The seat's tiles are part of it, or others could work out which claims a bot would have let go by.
    """
    return Random(f"{state.room.match} {view.seat} {state.decision(view.seat)} {view.tiles}").getrandbits(64)


def bot_move(bot: BotName | None, view: SeatView, seed: int) -> Action:
    """With no bot, the move made for a person."""
    action = make_bot(bot, seed)(view) if bot else stand_in(view)
    if action not in view.legal:
        raise ValueError("the bot chose an illegal action")
    return action


def plain_move(bot: BotName | None, view: SeatView, failure: Exception) -> Action:
    """For a bot that has failed, so that it stalls no table."""
    # Only the kind of error is logged: its message could name hidden tiles.
    logger.error("bot %s failed with %s; a plain move was made", bot or "stand-in", type(failure).__name__)
    return next((action for action in (WIN, PASS) if action in view.legal), view.legal[0])
