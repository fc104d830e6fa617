"""Finding a question of some level in deals that bots play."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Generic, NamedTuple, TypeVar

from nanchang.bots.roster import make_bot
from nanchang.game.deal import Deal
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import KINDS
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup

Question = TypeVar("Question")

PATIENCE = 40
"""After so many deals, the nearest level will do."""
MOST_DEALS = 400


class Found(Generic[Question], NamedTuple):
    level: int
    ask: Callable[[], Question]
    """Only the question that is chosen is written out."""


def play_deal(random: Random, rules: HouseRules) -> list[Deal]:
    """The deal as it stood before each action, and at its end. The quick bots play it, since a phone is waiting."""
    setup = Setup.shuffled(random, random.randrange(rules.players), rules, random.randrange(KINDS))
    bots = [make_bot(random.choice(("novice", "greedy")), random.getrandbits(32)) for _ in rules.seats]
    deal, moments = Deal(setup), []
    while deal.waiting:
        moments.append(deal.copy())
        seat = next(iter(deal.waiting))
        deal.act(seat, bots[seat](seat_view(deal, seat)))
    return [*moments, deal]


def in_any_order(random: Random, moments: Iterable[Deal], most: int) -> Iterator[Deal]:
    shuffled = list(moments)
    random.shuffle(shuffled)
    return iter(shuffled[:most])


def search(
    finder: Callable[[list[Deal], Random], Iterable[Found[Question]]], level: int, rules: HouseRules, random: Random
) -> Question:
    nearest: Found[Question] | None = None
    for played in range(MOST_DEALS):
        for found in finder(play_deal(random, rules), random):
            if found.level == level:
                return found.ask()
            if not nearest or abs(found.level - level) < abs(nearest.level - level):
                nearest = found
        if nearest and played >= PATIENCE:
            return nearest.ask()
    raise InputError("按这套规矩没找到合适的题，请再试一次", "no fair question turned up under these rules; try again")
