"""Score pads. A pad's link lets anyone read it, or in a circle any member. Its keeper alone writes."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.ids import new_id
from nanchang.app.base.policy import NEW_TABLES, Policy
from nanchang.app.base.request import Answer, request
from nanchang.app.base.spreadsheets import UtcOffset, clock_time
from nanchang.app.pad.form import preview
from nanchang.app.pad.keeping import KeptPad, first_cover, load_pad
from nanchang.app.pad.messages import (
    Correction,
    DealChange,
    ForgottenDeal,
    NewPad,
    NewSetup,
    PadChanges,
    PadDealId,
    PadState,
    PadSummary,
    PadView,
    Preview,
    PreviewRequest,
    StartChange,
    Undoing,
)
from nanchang.app.pad.sheet import DealStart, Pad, PadDeal
from nanchang.app.pad.spreadsheet import write_csv
from nanchang.app.pad.store import PAD_BYTES, PadStore
from nanchang.app.pad.succession import blank_entry, next_start
from nanchang.game.text import Language

Since = Annotated[int | None, Field(ge=0, lt=2**31)]
"""The version that the reader has. With it, the answer is a `PadChanges` and not a `PadView`."""

_DEAL_BYTES = 5_000
_KONG_BYTES = 600


@request("POST", "/pads", Policy(password=True, quota=NEW_TABLES, stores=lambda _: PAD_BYTES))
def start_pad(store: PadStore, player: str, now: float, body: NewPad) -> PadView:
    pad = Pad(new_id(), player, 1, first_cover(body, now))
    store.atomically(lambda within: within.pads.add(pad, now))
    view = read_pad(store, player, pad.id)
    assert isinstance(view, PadView)
    return view


@request("GET", "/pads")
def kept_pads(store: PadStore, player: str) -> list[PadSummary]:
    return list(map(_summary, store.pads.kept_by(player)))


def _summary(pad: Pad) -> PadSummary:
    cover = pad.cover
    people = list(dict.fromkeys([*cover.seating, *range(len(cover.names))]))
    return PadSummary(
        id=pad.id,
        started=cover.started,
        title=cover.title,
        played=cover.played,
        names=cover.names_of(people),
        players=len(cover.seating),
        deals=cover.deals,
        totals=[cover.totals[person] for person in people],
        imported=pad.imported,
    )


@request("POST", "/pads/preview")
def preview_deal(body: PreviewRequest) -> Preview:
    return preview(body.entry, body.names)


@request("GET", "/pads/{pad_id}")
def read_pad(
    store: PadStore, player: str, pad_id: str, since: Since = None, updated: float | None = None
) -> PadView | PadChanges | None:
    """Null while the pad is still at the version `since`, as it was `updated` then."""
    _, keeper, version, cover, circle, saved, _ = load_pad(store.pads, pad_id)
    if (since, updated) == (version, saved):
        return None
    order, changed, last, marks = store.pads.deals(pad_id, since or 0)
    start = next_start(cover, last)
    state = PadState(
        id=pad_id,
        started=cover.started,
        title=cover.title,
        played=cover.played,
        version=version,
        updated=saved,
        marks=dict(marks),
        mine=keeper == player,
        names=cover.names_of(cover.seating),
        people=cover.names,
        seating=cover.seating,
        rules=cover.rules,
        circle=circle,
        blank_entry=blank_entry(start, cover.seating, cover.rules),
        **dict(start),
    )
    if since is None:
        return PadView(**dict(state), deals=changed)
    return PadChanges(**dict(state), order=order, changed=changed)


@request("PUT", "/pads/{pad_id}")
def change_pad_setup(
    store: PadStore, player: str, now: float, pad_id: str, body: NewSetup, since: Since = None
) -> PadView | PadChanges | None:
    store.atomically(lambda within: KeptPad(within.pads, pad_id, player).change_setup(body, now))
    return read_pad(store, player, pad_id, since)


@request("PUT", "/pads/{pad_id}/start")
def choose_pad_start(
    store: PadStore, player: str, now: float, pad_id: str, body: StartChange, since: Since = None
) -> PadView | PadChanges | None:
    """Set the next deal's dealer and level by hand."""
    start = DealStart(dealer=body.dealer, level=body.level)
    store.atomically(lambda within: KeptPad(within.pads, pad_id, player).choose_start(body, start, now))
    return read_pad(store, player, pad_id, since)


@request("DELETE", "/pads/{pad_id}")
def delete_pad(store: PadStore, player: str, pad_id: str) -> None:
    store.atomically(lambda within: KeptPad(within.pads, pad_id, player).delete())


def _deal_bytes(change: DealChange) -> int:
    kongs = min(16, sum(map(sum, change.entry.kongs.values())))
    return _DEAL_BYTES + len(change.entry.model_dump_json()) + _KONG_BYTES * kongs


@request("PUT", "/pads/{pad_id}/deals/{entry_id}", Policy(stores=_deal_bytes))
def enter_deal(
    store: PadStore, player: str, now: float, pad_id: str, entry_id: PadDealId, body: DealChange, since: Since = None
) -> PadView | PadChanges | None:
    store.atomically(lambda within: KeptPad(within.pads, pad_id, player).change_deal(entry_id, body, now))
    return read_pad(store, player, pad_id, since)


@request("DELETE", "/pads/{pad_id}/deals/{entry_id}")
def undo_deal(
    store: PadStore, player: str, now: float, pad_id: str, entry_id: PadDealId, body: Undoing, since: Since = None
) -> PadView | PadChanges | None:
    store.atomically(
        lambda within: KeptPad(within.pads, pad_id, player).change_deal(entry_id, Correction(**dict(body)), now)
    )
    return read_pad(store, player, pad_id, since)


@request("POST", "/pads/{pad_id}/deals/{entry_id}/followers")
def deals_that_follow(
    store: PadStore, player: str, pad_id: str, entry_id: PadDealId, body: Correction
) -> list[PadDeal]:
    """The later deals that this correction would change with `follow_on`, as they would then be. Nothing is stored."""
    return [new for _, new in KeptPad(store.pads, pad_id, player, lock=False).followers(entry_id, body)]


@request("GET", "/pads/{pad_id}/deals/{entry_id}/before")
def forgotten_deal(store: PadStore, player: str, pad_id: str, entry_id: PadDealId) -> ForgottenDeal:
    return KeptPad(store.pads, pad_id, player, lock=False).forgotten_before(entry_id)


@request("GET", "/pads/{pad_id}/csv")
def pad_spreadsheet(store: PadStore, pad_id: str, language: Language = "zh", utc_offset: UtcOffset = None) -> Answer:
    cover = load_pad(store.pads, pad_id).cover
    day = cover.played or clock_time(cover.started, utc_offset).date()
    return Answer(write_csv(cover, day, store.pads.deals(pad_id).changed, language), "text/csv", f"nanchang-{day}.csv")
