"""What a bot is, and a deal played out by bots."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from nanchang.game.actions import Action
from nanchang.game.deal import Deal
from nanchang.game.view import SeatView, seat_view
from nanchang.game.wall import Setup

Bot: TypeAlias = Callable[[SeatView], Action]
"""Given a seat's view, returns one of `view.legal`."""


def play_out(setup: Setup, bots: Sequence[Bot]) -> Deal:
    deal = Deal(setup)
    while deal.waiting:
        seat = next(iter(deal.waiting))
        deal.act(seat, bots[seat](seat_view(deal, seat)))
    return deal
