"""All that one person is told of a table."""

from collections.abc import Collection

from nanchang.app.table import knocks
from nanchang.app.table.chat import speaker_id
from nanchang.app.table.cutting import yet_to_cut
from nanchang.app.table.decide import MOVE_ON_SECONDS
from nanchang.app.table.messages.socket import (
    KnockInfo,
    NoticeInfo,
    OpenedShuffle,
    PublicSnapshot,
    RequestInfo,
    RoomView,
    SealView,
    SeatInfo,
    VoteInfo,
    WatcherInfo,
    You,
)
from nanchang.app.table.newcomers import is_attended
from nanchang.app.table.remarks import remark_on
from nanchang.app.table.room import Room, SeatRequest
from nanchang.app.table.seat_requests import deciders
from nanchang.app.table.state import TableState
from nanchang.app.table.votes import VOTE_SECONDS
from nanchang.app.table.watchers import sanction_of, watcher_id
from nanchang.app.views.deal import deal_view, hand_view
from nanchang.app.views.tips import tips_in_settlement
from nanchang.game.view import seat_view

SHOWN_NOTICES = 3


class Snapshots:
    """One moment at a table. The public part is written once for all, and kept as text, which no collector walks."""

    def __init__(
        self,
        state: TableState,
        online: Collection[str],
        code: str | None = None,
        cannot_save: bool = False,
        scope: str = "",
    ) -> None:
        self._state, self._online, self._scope = state, online, scope
        room, deal = _room_view(state, online, code, cannot_save, scope), deal_view(state.deal) if state.deal else None
        tips = tips_in_settlement(state.settlement) if state.settlement else []
        public = PublicSnapshot(
            room=room,
            deal=deal,
            settlement=state.settlement,
            settlement_tips=tips,
            sealed=_sealed(state.room),
            opened=_opened(state),
            remark=remark_on(deal, state.room) if deal else None,
        )
        self._public = public.model_dump_json()

    def seen_by(self, player: str) -> str:
        """The JSON of a `Snapshot`."""
        return f'{self._public[:-1]},"you":{_you(self._state, player, self._online, self._scope).model_dump_json()}}}'


def _room_view(state: TableState, online: Collection[str], code: str | None, cannot_save: bool, scope: str) -> RoomView:
    room = state.room
    timed, vote = room.clock and room.phase == "playing", room.vote
    can_stall = room.phase != "lobby" and len(room.people) > 1 and not timed and not room.adjourned
    regulars = [index for index in room.people if room.seats[index].player in room.regulars]
    expected = room.expected if room.adjourned else []
    return RoomView(
        phase=room.phase,
        code=code if room.phase == "lobby" and not room.circle else None,
        settings=room.settings,
        seats=[
            SeatInfo(
                name=seat.name,
                portrait=seat.portrait,
                bot=seat.bot,
                person=seat.player is not None,
                speaker=speaker_id(seat.player, scope) if seat.player else None,
                host=seat.player == room.host,
                online=seat.player in online,
                ready=seat.ready,
                away=seat.autopilot and (seat.shown_away or room.phase != "playing"),
                end_vote=seat.end_vote,
                score=score,
                carried=seat.carried,
                expected=seat.expected,
            )
            for seat, score in zip(room.seats, room.scores, strict=True)
        ],
        requests=[_request(room, each, online) for each in room.requests],
        match=room.match,
        results=room.results,
        serial=room.serial,
        redealt=room.redealt,
        hints=room.hints_allowed,
        cannot_save=cannot_save,
        since=state.since,
        deadline=state.deadline,
        move_on_at=state.since + MOVE_ON_SECONDS if can_stall else None,
        vote=VoteInfo(number=vote.number, proposer=vote.proposer, closes=vote.at + VOTE_SECONDS) if vote else None,
        standings=room.standings,
        circle=room.circle,
        has_room=knocks.has_room(room),
        knock=_knock(state),
        waiting_for=expected if is_attended(room, online) else regulars,
        held=room.held,
        evenings=room.evenings if room.phase == "lobby" else [],
        stop=room.stop,
    )


def _knock(state: TableState) -> KnockInfo | None:
    knock, players = knocks.standing(state.room, state.updated), [seat.player for seat in state.room.seats]
    return KnockInfo(caller=players.index(knock.caller), until=knock.until) if knock else None


def _sealed(room: Room) -> SealView | None:
    if (shuffle := room.shuffle) is None:
        return None
    return SealView(
        seal=shuffle.seal,
        serial=room.serial + (room.phase != "playing"),
        pledges=[player and shuffle.cutters[player].pledge for player in shuffle.order],
        dealer=room.dealer if shuffle.closed else None,
    )


def _opened(state: TableState) -> OpenedShuffle | None:
    if (record := state.finished_record) is None or "shuffle" not in record:
        return None
    return OpenedShuffle(**record["shuffle"], wall=record["wall"], dice=record["dice"])


def _request(room: Room, request: SeatRequest, online: Collection[str]) -> RequestInfo:
    asked = deciders(room, request, online) if request.needs_consent and request.player in online else []
    shown = request.model_dump(exclude={"player", "consents"})
    return RequestInfo(**shown, asked=[seat for seat in asked if seat not in request.consents])


def _watchers(room: Room, online: Collection[str]) -> list[WatcherInfo]:
    here = {watcher_id(player) for player in set(online).difference(room.owners)}
    asking = {watcher_id(request.player): request.name for request in room.requests}
    names = room.expelled_names | asking
    return [
        WatcherInfo(id=each, name=names.get(each, ""), sanction=room.sanctions.get(each))
        for each in sorted(here.union(asking, room.sanctions))
    ]


def _you(state: TableState, player: str, online: Collection[str], scope: str) -> You:
    room = state.room
    seat = room.seat_of(player)
    notices = [
        NoticeInfo(number=each.number, text=each.text, personal=bool(each.to))
        for each in room.notices
        if each.to in (None, player)
    ][-SHOWN_NOTICES:]
    finished_in = room.finishers.index(player) if player in room.finishers else None
    pledge = cutter.pledge if room.shuffle and (cutter := room.shuffle.cutters.get(player)) else None
    if seat is None:
        return You(
            seat=None,
            speaker=speaker_id(player, scope),
            request=next((each.id for each in room.requests if each.player == player), None),
            removed=player in room.removed,
            lost_seat=room.lost_seat_of(player),
            silenced=bool(sanction_of(room, player)),
            finished_in=finished_in,
            notices=notices,
            pledge=pledge,
        )
    return You(
        seat=seat,
        speaker=speaker_id(player, scope),
        decision=state.decision(seat),
        autopilot=room.seats[seat].autopilot,
        hand=hand_view(seat_view(state.deal, seat)) if state.deal else None,
        newcomer=player in room.newcomers,
        timed_out=room.seats[seat].timeouts > 0,
        finished_in=finished_in,
        notices=notices,
        pledge=pledge,
        to_cut=player in yet_to_cut(room),
        watchers=_watchers(room, online) if player == room.host else [],
    )
