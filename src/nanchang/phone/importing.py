"""Adding the file that a phone exported to what this one holds. Nothing that is here already is lost."""

import hashlib
import json

from pydantic import ValidationError

from nanchang.app.ids import check_id
from nanchang.app.json_model import Model
from nanchang.app.messages.phone import Imported, PhoneSettings
from nanchang.app.refusals import GarbledError, NotFoundError
from nanchang.game.errors import InputError
from nanchang.phone.history import DealRow, PhoneHistory
from nanchang.phone.logs import PhoneTables, TableRow
from nanchang.phone.pads import PadRow, PhonePads
from nanchang.phone.rows import Rows, readable

FORMAT = 1


class PhoneFile(Model):
    rows: dict[str, str]
    settings: PhoneSettings


def _read(data: bytes) -> PhoneFile:
    not_ours = InputError(
        "这不是“导出备份”存下的文件，或者它不完整", "this is not a file from “Export a backup”, or it is incomplete"
    )
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise not_ours from None
    match fields:
        case {"nanchang_phone": int(version)} if version > FORMAT:
            raise InputError("这个备份是新版导出的，请先更新", "a newer version exported this backup; update first")
        case {"nanchang_phone": 1}:
            try:
                return PhoneFile.model_validate(fields)
            except ValidationError:
                pass
    raise not_ours


def _add_deal(here: Rows, text: str) -> bool:
    deal = readable(DealRow, text)
    if deal is None or not 0 <= deal.seat < len(deal.settlement.points):
        raise GarbledError
    return PhoneHistory(here).keep(deal)


def _add_table(here: Rows, there: Rows, text: str) -> bool:
    """Of two copies of a table, the one that has been played further. The other's finished deals stay."""
    if (table := readable(TableRow, text)) is None:
        raise GarbledError
    own = readable(TableRow, here.get(f"table/{table.id}"))
    if own and own.head >= table.head:
        return False
    PhoneTables(there).state(table.id)
    here.delete(*PhoneTables(here).log(table.id))
    here.changes.update(PhoneTables(there).log(table.id))
    here.put(f"table/{table.id}", table)
    return True


def _add_pad(here: Rows, there: Rows, text: str) -> bool:
    if (row := readable(PadRow, text)) is None:
        raise GarbledError
    pads, deals = PhonePads(here), PhonePads(there).deals(check_id(row.id)).changed
    if pads.find(row.id):
        own = pads.deals(row.id).changed
        if all(deal in own for deal in deals):
            return False
        if own != deals[: len(own)]:
            # Each copy has something of its own, so both stay. The same file always gives the same id.
            row.id = hashlib.sha256(text.encode()).hexdigest()[:32]
            if pads.find(row.id):
                return False
    known = pads.find(row.id)
    pad = row.pad._replace(version=max(row.version, known.version + 1 if known else 0))
    pads.add(pad, row.updated)
    for deal in deals:
        pads.save_deal(pad, deal)
    return True


def import_file(here: Rows, data: bytes) -> Imported:
    here.need("match/", "table/", "log/", "pad/", "pad-deal/")
    file = _read(data)
    there, imported = Rows({"": file.rows}), Imported(settings=file.settings)
    for key, text in file.rows.items():
        try:
            match key.partition("/")[0]:
                case "deal":
                    imported.deals += _add_deal(here, text)
                case "table":
                    imported.tables += _add_table(here, there, text)
                case "pad":
                    imported.pads += _add_pad(here, there, text)
        except NotFoundError:
            imported.damaged += 1
    return imported
