"""Result cards. Whoever may read a match or a pad may have its card, and there is none before a deal ends."""

from nanchang.app.base.ids import check_id
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.base.request import request
from nanchang.app.card.messages import ResultCard
from nanchang.app.card.results import card_of_match, card_of_pad
from nanchang.app.history.store import HistoryStore
from nanchang.app.pad.keeping import load_pad
from nanchang.app.pad.store import PadStore


@request("GET", "/matches/{match_id}/card")
def match_card(store: HistoryStore, match_id: str) -> ResultCard:
    if not (deals := store.history.match_deals(check_id(match_id))):
        raise NotFoundError("这一场还没有打完的局", "no deal of that match has finished")
    return card_of_match(deals)


@request("GET", "/pads/{pad_id}/card")
def pad_card(store: PadStore, pad_id: str) -> ResultCard:
    if not (cover := load_pad(store.pads, pad_id).cover).deals:
        raise NotFoundError("这一本还没记过一局", "no deal is entered in that pad")
    return card_of_pad(cover, store.pads.deals(pad_id).changed)
