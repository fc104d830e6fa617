"""The two fixed baselines. Other bots are measured against `greedy`, so its play must never change."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from nanchang.bots.chance import chance
from nanchang.bots.play import Bot
from nanchang.game.actions import DISCARDS, PASS, WIN, Action
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.foresight import hand_after, owed_throw
from nanchang.game.jing import tile_points
from nanchang.game.tiles import count_tiles
from nanchang.game.view import SeatView


def random_bot(seed: int | None) -> Bot:
    return partial(_any_action, chance(seed))


def _any_action(random: Random, view: SeatView) -> Action:
    return random.choice(view.legal)


def greedy(view: SeatView) -> Action:
    """Race to the nearest win, whatever it pays."""
    if WIN in view.legal:
        return WIN
    now = max(0, distance(count_tiles(view.tiles), view.jing, len(view.melds[view.seat])))
    for kong in view.legal:
        if kong.verb == "kong" and distance_after(view, kong) <= now:
            return kong
    if not view.offer:
        return _most_useful(view, nearest_discards(view))
    claims = [action for action in view.legal if action.verb in ("chow", "pung")]
    claim = min(claims, key=lambda action: distance_after(view, action), default=PASS)
    return claim if distance_after(view, claim) < now else PASS


def distance_after(view: SeatView, action: Action) -> int:
    """After a chow or pung, this counts on the best discard."""
    counts, melds = hand_after(view, action)
    return max(0, distance(counts, view.jing, len(melds)))


def spare_discards(view: SeatView) -> list[Action]:
    """The legal discards. A jing is among them only if the hand holds nothing else, or owes a throw."""
    if (owed := owed_throw(view, count_tiles(view.tiles))) is not None:
        return [DISCARDS[owed]]
    discards = [action for action in view.legal if action.verb == "discard"]
    return [action for action in discards if not tile_points(action.tiles[0], view.jing)] or discards


def nearest_discards(view: SeatView) -> list[Action]:
    spare, melds = spare_discards(view), len(view.melds[view.seat])
    distances = [distance(counts, view.jing, melds) for counts in _hands_without(view, spare)]
    least = min(distances)
    return [action for action, each in zip(spare, distances, strict=True) if each == least]


def _most_useful(view: SeatView, discards: Sequence[Action]) -> Action:
    if len(discards) == 1:
        return discards[0]
    copies, melds = view.unseen().__getitem__, len(view.melds[view.seat])
    useful = [sum(map(copies, useful_tiles(counts, view.jing, melds))) for counts in _hands_without(view, discards)]
    return discards[useful.index(max(useful))]


def _hands_without(view: SeatView, discards: Sequence[Action]) -> Iterator[bytearray]:
    held = count_tiles(view.tiles)
    for _, (tile,) in discards:
        counts = held.copy()
        counts[tile] -= 1
        yield counts
