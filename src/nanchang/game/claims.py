"""A tile on offer, and whose claim to it comes first."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nanchang.game.actions import Action, Verb
from nanchang.game.tiles import Tile
from nanchang.game.wins import Way


class Offer(NamedTuple):
    """A discard, or the fourth tile of an added kong."""

    seat: int
    tile: Tile
    by: Way
    """How a win on it would count."""


def _precedence(verb: Verb) -> int:
    match verb:
        case "pass" | "discard":
            return 0
        case "chow":
            return 1
        case "pung" | "kong":
            return 2
        case "win":
            return 3


def _strength(offer: Offer, seat: int, action: Action) -> tuple[int, bool, int]:
    # Play goes up from the giver's seat, and then on from seat 0.
    return _precedence(action.verb), seat > offer.seat, -seat


def best_claim(offer: Offer, answers: Mapping[int, Action]) -> tuple[int, Action] | None:
    """Win beats pung and kong, which beat chow; of several winners, the nearest."""
    claims = [(seat, action) for seat, action in answers.items() if action.verb != "pass"]
    if len(claims) > 1:
        return max(claims, key=lambda claim: _strength(offer, *claim))
    return claims[0] if claims else None


def outbid_seats(offer: Offer, answers: Mapping[int, Action], waiting: Mapping[int, Sequence[Action]]) -> list[int]:
    """The seats yet to answer whose answer can no longer matter."""
    best = best_claim(offer, answers)
    if best is None:
        return []
    to_beat = _strength(offer, *best)
    return [seat for seat, legal in waiting.items() if all(_strength(offer, seat, each) < to_beat for each in legal)]
