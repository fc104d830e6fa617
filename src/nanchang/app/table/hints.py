"""The coach's advice for one seat, from that seat's view alone."""

from nanchang.app.base.refusals import RefusedError, StaleError
from nanchang.app.table.decide import seat_of
from nanchang.app.table.messages.socket import Hint
from nanchang.app.table.state import TableState
from nanchang.bots.coach import Advice, best_options
from nanchang.bots.moves import ValuedAction
from nanchang.bots.outlook import outlook
from nanchang.game.tiles import NAMES
from nanchang.game.view import SeatView, seat_view


def view_to_advise(state: TableState, player: str) -> SeatView:
    seat = seat_of(state.room, player)
    if not state.room.hints_allowed:
        raise RefusedError("这一桌不用提示", "this table plays without hints")
    if state.deal is None or not state.deal.legal(seat):
        raise StaleError
    return seat_view(state.deal, seat)


def _hint(view: SeatView, option: ValuedAction) -> Hint:
    action, value, reason = Advice.of(view, option)
    (gist, kinds, ready), unseen = outlook(view, option), view.unseen()
    tiles = [(NAMES[tile], unseen[tile]) for tile in kinds if unseen[tile]]
    return Hint(action=str(action), value=value, reason=reason, gist=gist, tiles=tiles, ready=ready)


def hints_for(view: SeatView) -> list[Hint]:
    return [_hint(view, option) for option in best_options(view)]
