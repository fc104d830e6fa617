"""Who may have a hint. The coach is given that seat's view alone."""

from nanchang.app.base.refusals import RefusedError, StaleError
from nanchang.app.table.decide import seat_of
from nanchang.app.table.state import TableState
from nanchang.game.view import SeatView, seat_view


def view_to_advise(state: TableState, player: str) -> SeatView:
    seat = seat_of(state.room, player)
    if not state.room.hints_allowed:
        raise RefusedError("这一桌不用提示", "this table plays without hints")
    if state.deal is None or not state.deal.legal(seat):
        raise StaleError
    return seat_view(state.deal, seat)
