"""Changing a pad. A change names the version that it was made on, so none is lost or made twice."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from nanchang.app.base.ids import check_id
from nanchang.app.base.refusals import NotFoundError, RefusedError
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.heading import Heading, check_day
from nanchang.app.pad.messages import Correction, ForgottenDeal, NewPad, NewSetup, PadChange
from nanchang.app.pad.seating import new_cover, reseated
from nanchang.app.pad.sheet import Cover, DealStart, Pad, PadDeal
from nanchang.app.pad.store import Pads
from nanchang.app.pad.succession import followers, forgotten_before, start_without
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.match import check_level
from nanchang.game.text import Text

_GONE = Text("要补在前面的那一局已经不在了", "the deal that this one should precede is no longer there")


def load_pad(pads: Pads, pad_id: str, *, lock: bool = False) -> Pad:
    if (pad := pads.find(check_id(pad_id), lock=lock)) is None:
        raise NotFoundError("没有这个记分本，可能已经删掉了", "there is no such score pad; it may have been deleted")
    return pad


def first_cover(setup: NewPad, now: float) -> Cover:
    return _headed(new_cover(now, setup.names, setup.rules), setup, now)


def _headed(cover: Cover, heading: Heading, now: float) -> Cover:
    if heading.played != cover.played:
        check_day(heading.played, now)
    return cover.model_copy(update=heading.model_dump(include=set(Heading.model_fields), exclude_unset=True))


class KeptPad:
    """A pad in its keeper's hands, for the length of one transaction."""

    def __init__(self, pads: Pads, pad_id: str, player: str, *, lock: bool = True) -> None:
        self._pads, self._pad = pads, load_pad(pads, pad_id, lock=lock)
        if self._pad.keeper != player:
            raise RefusedError("只有记分的人才能改", "only the keeper of this pad can change it")

    def change_setup(self, setup: NewSetup, now: float) -> None:
        cover = reseated(self._pad.cover, setup.names, setup.rules, setup.newcomers)
        self._change_cover(setup, _headed(cover, setup, now), now)

    def choose_start(self, change: PadChange, start: DealStart, now: float) -> None:
        rules = HouseRules.from_dict(self._pad.cover.rules)
        rules.check_seat(start.dealer, Text("庄家", "the dealer"))
        check_level(start.level, rules)
        self._change_cover(change, self._pad.cover.model_copy(update={"chosen_start": start}), now)

    def change_deal(self, deal_id: str, change: Correction, now: float) -> None:
        """Replace the deal that has this id, or else add it; or with no entry, take it out."""
        old = self._pads.find_deal(self._pad.id, deal_id)
        entry = self._seated(change.entry, old)
        if entry == (old.entry if old else None):
            return
        self._check_version(change)
        if change.before and not old and not self._pads.find_deal(self._pad.id, change.before):
            raise InputError(*_GONE)
        new = self._pad.cover.reckoned(deal_id, entry) if entry else None
        changes = [(old, new), *(self.followers(deal_id, change) if change.follow_on else ())]
        cover = reduce(lambda each, pair: each.replacing(*pair), changes, self._pad.cover)
        if not old and not change.before:
            cover.chosen_start = None
        if old and not new:
            cover.chosen_start = start_without(cover, old, self._latest_first())
        self._advance(cover, now)
        for _, deal in changes:
            if deal:
                self._pads.save_deal(self._pad, deal, change.before)
            else:
                self._pads.delete_deal(self._pad.id, deal_id)

    def followers(self, deal_id: str, change: Correction) -> list[tuple[PadDeal, PadDeal]]:
        self._check_version(change)
        cover, deals = self._pad.cover, self._pads.deals(self._pad.id).changed
        entry = self._seated(change.entry, next((deal for deal in deals if deal.id == deal_id), None))
        return list(followers(cover, deals, deal_id, cover.reckoned(deal_id, entry) if entry else None, change.before))

    def forgotten_before(self, deal_id: str) -> ForgottenDeal:
        deals = self._pads.deals(self._pad.id).changed
        for previous, deal in pairwise([None, *deals]):
            if deal and deal.id == deal_id:
                return forgotten_before(deal, previous)
        raise InputError(*_GONE)

    def delete(self) -> None:
        if self._pad.circle and self._pads.deals(self._pad.id, self._pad.version).order:
            raise RefusedError(
                "这一本算在亲友圈里，不能删；不想算的话，请圈主作废",
                "this pad counts in a circle, so it cannot be deleted; the owner can strike it out",
            )
        self._pads.delete(self._pad.id)

    def _latest_first(self) -> Iterator[PadDeal]:
        order = self._pads.deals(self._pad.id, self._pad.version).order
        return filter(None, (self._pads.find_deal(self._pad.id, deal_id) for deal_id in reversed(order)))

    def _seated(self, entry: DealEntry | None, old: PadDeal | None) -> DealEntry | None:
        people = old.people if old else self._pad.cover.seating
        return entry and entry.model_copy(update={"people": entry.people or people})

    def _change_cover(self, change: PadChange, cover: Cover, now: float) -> None:
        if cover != self._pad.cover:
            self._check_version(change)
            self._advance(cover, now)

    def _check_version(self, change: PadChange) -> None:
        """Callers return earlier if nothing changes, so a retry succeeds although its version is old."""
        if change.version != self._pad.version or change.updated not in (None, self._pad.updated):
            raise RefusedError(
                "记分本刚被改过，请核对后再试一次", "the pad has just been changed; check it, then try again"
            )

    def _advance(self, cover: Cover, now: float) -> None:
        self._pad = self._pad._replace(version=self._pad.version + 1, cover=cover)
        self._pads.save(self._pad, now)
