"""Score pads. Anyone with a pad's link reads it, and its keeper alone writes."""

import time
from typing import Annotated

from pydantic import Field

from nanchang.app.call import Answer, request
from nanchang.app.ids import new_id
from nanchang.app.messages.pads import (
    DealChange,
    NewPad,
    NewSetup,
    PadChange,
    PadChanges,
    PadState,
    PadSummary,
    PadView,
    Preview,
    PreviewRequest,
)
from nanchang.app.pad.form import preview
from nanchang.app.pad.keeping import KeptPad, load_pad
from nanchang.app.pad.sheet import Cover, Pad, running_totals
from nanchang.app.pad.spreadsheet import write_csv
from nanchang.app.store import Store
from nanchang.game.errors import Language

PadDealId = Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$")]
Since = Annotated[int | None, Field(ge=0, lt=2**31)]
"""The version that the reader has. With it, the answer is a `PadChanges` and not a `PadView`."""


@request("POST", "/pads")
def start_pad(store: Store, player: str, now: float, body: NewPad) -> PadState | None:
    pad = Pad(new_id(), player, 1, Cover(started=now, names=body.names, rules=body.rules))
    store.atomically(lambda within: within.pads.add(pad, now))
    return read_pad(store, player, pad.id)


@request("GET", "/pads")
def kept_pads(store: Store, player: str) -> list[PadSummary]:
    return [PadSummary(id=pad.id, **dict(pad.cover)) for pad in store.pads.kept_by(player)]


@request("POST", "/pads/preview")
def preview_deal(body: PreviewRequest) -> Preview:
    return preview(body.entry, body.names)


@request("GET", "/pads/{pad_id}")
def read_pad(store: Store, player: str, pad_id: str, since: Since = None, known: int | None = None) -> PadState | None:
    """Null while the pad is still at the `known` version."""
    _, keeper, version, cover = load_pad(store.pads, pad_id)
    if known == version:
        return None
    order, changed, last = store.pads.deals(pad_id, since or 0)
    dealer = last.reckoning.next_dealer if last else 0
    state = PadState(
        id=pad_id, version=version, mine=keeper == player, names=cover.names, rules=cover.rules, dealer=dealer
    )
    if since is None:
        return PadView(**dict(state), deals=changed, totals=running_totals(changed))
    return PadChanges(**dict(state), order=order, changed=changed)


@request("PUT", "/pads/{pad_id}")
def change_pad_setup(
    store: Store, player: str, now: float, pad_id: str, body: NewSetup, since: Since = None
) -> PadState | None:
    store.atomically(
        lambda within: KeptPad(within.pads, pad_id, player).change_setup(body.version, body.names, body.rules, now)
    )
    return read_pad(store, player, pad_id, since)


@request("DELETE", "/pads/{pad_id}")
def delete_pad(store: Store, player: str, pad_id: str) -> None:
    store.atomically(lambda within: KeptPad(within.pads, pad_id, player).delete())


@request("PUT", "/pads/{pad_id}/deals/{entry_id}")
def enter_deal(
    store: Store, player: str, now: float, pad_id: str, entry_id: PadDealId, body: DealChange, since: Since = None
) -> PadState | None:
    store.atomically(
        lambda within: KeptPad(within.pads, pad_id, player).change_deal(body.version, entry_id, body.entry, now)
    )
    return read_pad(store, player, pad_id, since)


@request("DELETE", "/pads/{pad_id}/deals/{entry_id}")
def undo_deal(
    store: Store, player: str, now: float, pad_id: str, entry_id: PadDealId, body: PadChange, since: Since = None
) -> PadState | None:
    store.atomically(lambda within: KeptPad(within.pads, pad_id, player).change_deal(body.version, entry_id, None, now))
    return read_pad(store, player, pad_id, since)


@request("GET", "/pads/{pad_id}/csv")
def pad_spreadsheet(store: Store, pad_id: str, language: Language = "zh") -> Answer:
    cover = load_pad(store.pads, pad_id).cover
    day = time.strftime("%Y-%m-%d", time.localtime(cover.started))
    return Answer(write_csv(cover.names, store.pads.deals(pad_id).changed, language), "text/csv", f"nanchang-{day}.csv")
