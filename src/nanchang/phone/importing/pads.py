"""Importing a score pad. One copy replaces another only if it was made from that one, and has all its deals."""

from contextlib import suppress
from typing import NamedTuple

from nanchang.app.backup.messages import Imported
from nanchang.app.base.ids import check_id
from nanchang.app.base.refusals import GarbledError
from nanchang.app.pad.sheet import PadDeal
from nanchang.phone.copies import free_id, stem
from nanchang.phone.pads import DeletedPad, PadRow, PhonePads
from nanchang.phone.rows import Rows


class _PadCopy(NamedTuple):
    row: PadRow
    deals: dict[str, PadDeal]


def _read(rows: Rows, row: PadRow) -> _PadCopy:
    return _PadCopy(row, {deal.id: deal for deal in PhonePads(rows).deals(row.id).changed})


def _leads_to(earlier: _PadCopy, later: _PadCopy) -> bool:
    if earlier.row.lineage[-1] in later.row.lineage:
        return True
    if (earlier.row.cover, earlier.deals) == (later.row.cover, later.deals):
        return True
    # A pad stored with no list of its edits is known by its last change, if that was to one deal.
    last = [deal_id for deal_id, version in earlier.row.deal_versions.items() if version == earlier.row.version]
    return (
        not earlier.row.edits
        and len(last) == 1
        and later.row.deal_versions.get(last[0]) == earlier.row.version
        and later.deals.get(last[0]) == earlier.deals.get(last[0])
    )


def _only_adds(own: _PadCopy, arriving: _PadCopy) -> bool:
    return _leads_to(own, arriving) and all(arriving.deals.get(each.id) == each for each in own.deals.values())


def add_pad(here: Rows, there: Rows, imported: Imported, *, deleted_too: bool) -> None:
    if not (rows := there.all_readable(PadRow, "pad/")):
        raise GarbledError
    row, copies = rows[0], []
    arriving, own_rows = _read(there, row), here.all_readable(PadRow, f"pad/{stem(check_id(row.id))}")
    for own in own_rows:
        with suppress(GarbledError):
            copies.append(_read(here, own))
    if any(_leads_to(arriving, own) for own in copies):
        return
    deleted = here.all_readable(DeletedPad, f"deleted-pad/{stem(row.id)}")
    if not deleted_too and any(not row.edits or row.edits[-1] in each.lineage for each in deleted):
        imported.deleted_pads += 1
        return
    behind = next((own.row for own in copies if _only_adds(own, arriving)), None)
    pad_id = behind.id if behind else free_id(row.id, [own.id for own in own_rows])
    is_second = behind.imported if behind else bool(own_rows)
    here.put(f"pad/{pad_id}", row.model_copy(update={"id": pad_id, "imported": is_second}))
    for deal in arriving.deals.values():
        here.put(f"pad-deal/{pad_id}/{deal.id}", deal)
    imported.pads += 1
    imported.pads_twice += bool(own_rows) and not behind
