"""All that one person is told of a table."""

from collections.abc import Collection

from nanchang.game.view import seat_view
from nanchang.server.deal_views import deal_view, hand_view
from nanchang.server.messages.socket import PublicSnapshot, RequestInfo, RoomView, SeatInfo, You
from nanchang.tables.decide import MOVE_ON_SECONDS
from nanchang.tables.state import TableState


class Snapshots:
    """One moment at a table. The public part is written once for all, and kept as text, which no collector walks."""

    def __init__(
        self, state: TableState, online: Collection[str], code: str | None = None, cannot_save: bool = False
    ) -> None:
        self._state = state
        room, deal = _room_view(state, online, code, cannot_save), deal_view(state.deal) if state.deal else None
        self._public = PublicSnapshot(room=room, deal=deal, settlement=state.settlement).model_dump_json()

    def seen_by(self, player: str) -> str:
        """The JSON of a `Snapshot`."""
        return f'{self._public[:-1]},"you":{_you(self._state, player).model_dump_json()}}}'


def _room_view(state: TableState, online: Collection[str], code: str | None, cannot_save: bool) -> RoomView:
    room = state.room
    timed = room.clock if room.phase == "playing" else None
    can_stall = room.phase != "lobby" and len(room.people) > 1 and not timed
    return RoomView(
        phase=room.phase,
        code=code if room.phase == "lobby" else None,
        settings=room.settings,
        seats=[
            SeatInfo(
                name=seat.name,
                bot=seat.bot,
                person=seat.player is not None,
                host=seat.player == room.host,
                online=seat.player in online,
                ready=seat.ready,
                away=seat.shown_away if room.phase == "playing" else seat.autopilot,
                end_vote=seat.end_vote,
                score=score,
                carried=seat.carried,
            )
            for seat, score in zip(room.seats, room.scores, strict=True)
        ],
        requests=[
            RequestInfo(
                id=each.id, name=each.name, seat=each.seat, needs_consent=each.needs_consent, consents=each.consents
            )
            for each in room.requests
        ],
        match=room.match,
        results=room.results,
        serial=room.serial,
        redealt=room.redealt,
        hints=room.hints_allowed,
        cannot_save=cannot_save,
        since=state.since,
        deadline=state.since + timed if timed else None,
        move_on_at=state.since + MOVE_ON_SECONDS if can_stall else None,
    )


def _you(state: TableState, player: str) -> You:
    room = state.room
    seat = room.seat_of(player)
    if seat is None:
        request = next((each.id for each in room.requests if each.player == player), None)
        return You(seat=None, request=request, removed=player in room.removed)
    return You(
        seat=seat,
        decision=state.decision(seat),
        autopilot=room.seats[seat].autopilot,
        hand=hand_view(seat_view(state.deal, seat)) if state.deal else None,
    )
