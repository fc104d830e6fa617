"""A practice deal as its one player sees it."""

from nanchang.app.practice.messages.deals import OwnFrame
from nanchang.app.views.deal import deal_view, hand_view
from nanchang.bots.play import Bot
from nanchang.game.deal import Deal
from nanchang.game.view import seat_view


def own_frame(deal: Deal, seat: int) -> OwnFrame:
    return OwnFrame(deal=deal_view(deal), hand=hand_view(seat_view(deal, seat)))


def play_to(deal: Deal, seat: int, others: Bot) -> list[OwnFrame]:
    """The others play until that seat must decide. There is a frame for each play, so none shows who hesitated."""
    frames = {len(deal.plays): own_frame(deal, seat)}
    while deal.waiting and seat not in deal.waiting:
        actor = next(iter(deal.waiting))
        deal.act(actor, others(seat_view(deal, actor)))
        frames[len(deal.plays)] = own_frame(deal, seat)
    return list(frames.values())
