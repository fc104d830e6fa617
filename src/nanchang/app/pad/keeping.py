"""Changing a pad. A change names the version that it was made on, so none is lost or made twice."""

from nanchang.app.ids import check_id
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.reckoning import reckon
from nanchang.app.pad.sheet import Cover, Pad, PadDeal
from nanchang.app.refusals import NotFoundError, RefusedError
from nanchang.app.store import PadStore
from nanchang.game.house_rules import RuleValue


def load_pad(pads: PadStore, pad_id: str, *, lock: bool = False) -> Pad:
    if (pad := pads.find(check_id(pad_id), lock=lock)) is None:
        raise NotFoundError("没有这个记分本，可能已经删掉了", "there is no such score pad; it may have been deleted")
    return pad


class KeptPad:
    """A pad in its keeper's hands, for the length of one transaction."""

    def __init__(self, pads: PadStore, pad_id: str, player: str) -> None:
        self._pads, self._pad = pads, load_pad(pads, pad_id, lock=True)
        if self._pad.keeper != player:
            raise RefusedError("只有记分的人才能改", "only the keeper of this pad can change it")

    def change_setup(self, version: int, names: list[str], rules: dict[str, RuleValue], now: float) -> None:
        if (cover := self._pad.cover.model_copy(update={"names": names, "rules": rules})) != self._pad.cover:
            self._advance(version, cover, now)

    def change_deal(self, version: int, deal_id: str, entry: DealEntry | None, now: float) -> None:
        """Replace the deal that has this id, or else add it; or with no entry, take it out."""
        cover, old = self._pad.cover, self._pads.find_deal(self._pad.id, deal_id)
        if entry == (old.entry if old else None):
            return
        new = PadDeal(id=deal_id, entry=entry, reckoning=reckon(entry, cover.names)) if entry else None
        self._advance(version, cover.replacing(old, new), now)
        if new:
            self._pads.save_deal(self._pad, new)
        else:
            self._pads.delete_deal(self._pad.id, deal_id)

    def delete(self) -> None:
        self._pads.delete(self._pad.id)

    def _advance(self, version: int, cover: Cover, now: float) -> None:
        """Callers return earlier if nothing changes, so a retry succeeds although its version is old."""
        if version != self._pad.version:
            raise RefusedError(
                "记分本刚被改过，请核对后再试一次", "the pad has just been changed; check it, then try again"
            )
        self._pad = self._pad._replace(version=version + 1, cover=cover)
        self._pads.save(self._pad, now)
