"""Replaying and reviewing a finished deal, or a deal from a file."""

from nanchang.app.base.ids import check_id
from nanchang.app.base.policy import FILES, Policy
from nanchang.app.base.quota import Quota
from nanchang.app.base.refusals import GarbledError, NotFoundError, RefusedError
from nanchang.app.base.request import request
from nanchang.app.history.figures import OwnDeal
from nanchang.app.history.store import HistoryStore
from nanchang.app.replay import viewer
from nanchang.app.replay.analysis import analyse_deal
from nanchang.app.replay.messages import (
    Assessment,
    DealAnalysis,
    FileDeal,
    OwnDeals,
    PackedRecord,
    Replay,
    ReplayRequest,
    ReviewRequest,
    StoredReplay,
)
from nanchang.app.replay.skill import assess
from nanchang.formats.record import Record
from nanchang.formats.record_file import read_records
from nanchang.formats.record_link import pack_record, unpack_record
from nanchang.game.errors import IllegalActionError, InputError

_REPLAY = Policy(lane="replay", quota=Quota(120, 120, "回放开得太频繁，请稍等", "too many replays; wait a moment"))
_REVIEW = Policy(lane="review", quota=Quota(120, 240, "复盘要得太频繁，请稍等", "too many reviews; wait a moment"))
_ASSESSED_DEALS = Quota(1000, 600, "要点评的牌局太多了，请稍后再看", "too many deals to assess; try later")
_ASSESSMENT = Policy(lane="review", quota=_ASSESSED_DEALS, counts_as=lambda body: len(body.deals))


@request("GET", "/replays/{deal_id}", _REPLAY)
def stored_replay(store: HistoryStore, deal_id: str) -> StoredReplay:
    if (found := store.history.find_deal(check_id(deal_id))) is None:
        raise NotFoundError("没有这一局的回放，请检查链接", "there is no finished deal at that link")
    record, match_id = found
    match = store.history.match_deals(match_id)
    if all(deal.id != deal_id for deal in match):
        raise GarbledError
    return viewer.stored_replay(deal_id, record, match)


@request("GET", "/replays/{deal_id}/seat")
def own_seat(store: HistoryStore, player: str, deal_id: str) -> int | None:
    """Where the reader sat in that deal. The replay itself is the same for every reader, and so cannot say."""
    found = store.history.find_deal(check_id(deal_id))
    return store.history.seats_in_match(player, found[1]).get(deal_id) if found else None


@request("POST", "/records", Policy(lane="replay", quota=FILES, many_values=True))
def open_record_file(body: bytes = b"") -> list[FileDeal]:
    return [viewer.file_deal(record) for record in read_records(body)]


@request("POST", "/records/pack", _REPLAY)
def pack_for_link(body: ReplayRequest) -> PackedRecord:
    return PackedRecord(packed=pack_record(viewer.one_record(body.record)))


@request("POST", "/records/unpack", _REPLAY)
def open_record_link(body: PackedRecord) -> FileDeal:
    return viewer.file_deal(unpack_record(body.packed))


@request("POST", "/replays", _REPLAY)
def file_replay(body: ReplayRequest) -> Replay:
    return viewer.file_replay(body.record)


@request("POST", "/analyses", _REVIEW)
def analyse_seat(body: ReviewRequest) -> DealAnalysis:
    return analyse_deal(viewer.record_to_review(body.record, body.seat), body.seat)


def _replayable(store: HistoryStore, deal: OwnDeal) -> Record | None:
    try:
        found = store.history.find_deal(check_id(deal.id))
        return viewer.record_to_review(found[0], deal.seat) if found else None
    except (InputError, IllegalActionError, NotFoundError, RefusedError):
        return None


@request("POST", "/history/assessments", _ASSESSMENT)
def assess_deals(store: HistoryStore, body: OwnDeals) -> list[Assessment]:
    # All are read before any is judged, since a phone starts again at each row that it has yet to read.
    records = [_replayable(store, deal) for deal in body.deals]
    return list(map(assess, body.deals, records))
