"""The coach's advice for one seat, from that seat's view alone."""

import asyncio

from nanchang.app.messages.socket import Hint
from nanchang.app.refusals import RefusedError, StaleError
from nanchang.app.table.decide import seat_of
from nanchang.app.table.state import TableState
from nanchang.bots.coach import advise
from nanchang.game.view import seat_view
from nanchang.server import thinking


async def hints_for(state: TableState, player: str) -> list[Hint]:
    seat = seat_of(state.room, player)
    if not state.room.hints_allowed:
        raise RefusedError("这一桌不用提示", "this table plays without hints")
    if state.deal is None or not state.deal.legal(seat):
        raise StaleError
    advice = await asyncio.get_running_loop().run_in_executor(thinking.threads, advise, seat_view(state.deal, seat))
    return [Hint(action=str(each.action), value=each.value, reason=each.reason) for each in advice]
