"""One decision as the network meets it: the positions that the legal actions lead to, and what they all share."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from nanchang.bots.master import slots
from nanchang.bots.master.stakes import Stakes, stakes_of
from nanchang.game.actions import PASS, Action
from nanchang.game.foresight import adds_to_pung, hand_after, next_draw, seen_hand
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import HONOURS, KINDS, NEXT, TILES, Tile, count_tiles
from nanchang.game.view import SeatView

# A position is a row of bytes: the concealed counts between turns, and then these.
HAS_RUN, MOMENT, DISCARDED = range(KINDS, KINDS + 3)
ROW = KINDS + 3
# Moments 0 to 2 are a pass, with that many players to draw first.
AFTER_DISCARD, AFTER_CHOW, AFTER_PUNG, AFTER_KONG, AFTER_ADDED_KONG = range(3, 8)
NOTHING = KINDS
_PLACES = {4: (0, 1, 2), 3: (0, 2), 2: (2,)}
"""Whom each other player stands for at a table of four: the next, the one across, or the one who offers chows."""


class Decision(NamedTuple):
    actions: list[Action]
    """The action that leads to each position. A win leads to none, and a chow or pung to one for each discard."""
    positions: list[bytes]
    table: list[int]
    """The slots that tell of the open table and the house rules."""
    unseen: list[int]
    jing: Tile
    declined: bool
    """Whether a win on offer is let go."""
    stakes: Stakes

    @classmethod
    def of(cls, view: SeatView) -> "Decision":
        actions, positions = _positions(view)
        unseen = view.unseen()
        first_draw = view.offer is not None and next_draw(view, PASS) == "first_draw"
        table = [*_table_slots(view, unseen), *_rule_slots(view.rules), *[slots.FIRST_DRAW] * first_draw]
        declined = bool(view.offer and (view.win or view.passed_worth))
        return cls(actions, positions, table, unseen, view.jing, declined, stakes_of(view, first_draw=first_draw))


def _positions(view: SeatView) -> tuple[list[Action], list[bytes]]:
    actions, positions = [], []
    held, has_run = count_tiles(view.tiles), any(meld.is_run for meld in view.melds[view.seat])
    for action in view.legal:
        verb = action.verb
        if verb == "win":
            continue
        if verb == "discard":
            counts, moment, discards = held, AFTER_DISCARD, action.tiles
        elif verb == "kong":
            counts, _ = hand_after(view, action)
            moment, discards = AFTER_ADDED_KONG if adds_to_pung(view, action) else AFTER_KONG, (NOTHING,)
        elif verb == "pass":
            assert view.offer
            # After an added kong its owner draws, so one more player comes first.
            moment = min((view.seat - view.offer.seat - 1) % view.rules.players + (view.offer.by == "robbed_kong"), 2)
            counts, discards = held, (NOTHING,)
        else:
            assert view.offer
            counts, _ = hand_after(view, action)
            moment = AFTER_CHOW if verb == "chow" else AFTER_PUNG
            others = tuple([tile for tile in TILES if counts[tile] and tile != view.offer.tile])
            discards = others or (view.offer.tile,)
        for tile in discards:
            position = counts + bytes((has_run or verb == "chow", moment, tile))
            if tile != NOTHING:
                position[tile] -= 1
            actions.append(action)
            positions.append(bytes(position))
    return actions, positions


@lru_cache(maxsize=512)
def _rule_slots(rules: HouseRules) -> tuple[int, ...]:
    return tuple(slot for (name, value), slot in slots.RULES.items() if getattr(rules, name) == value)


def _table_slots(view: SeatView, unseen: list[int]) -> Iterator[int]:
    main, second = view.jing, NEXT[view.jing]
    owned, hidden = seen_hand(view, view.seat).owned(view.rules), unseen[main] + unseen[second]
    yield slots.BIAS
    yield slots.WALL + min(view.wall // 2, 25)
    places = dict(zip(view.rules.seats_after(view.seat), _PLACES[view.rules.players], strict=True))
    yield slots.DEALER + places.get(view.dealer, -1) + 1
    yield slots.JING_UNSEEN + hidden
    yield slots.JING_OWNED + 8 * (2 * owned[main] + owned[second]) + hidden
    yield slots.JING_CLASS + slots.CLASS[main]
    yield slots.JING_SHOWN + (owned[main] + owned[second] + hidden < 7)
    for seat, place in places.items():
        melds, discards = len(view.melds[seat]), view.discards[seat]
        honours = len([tile for tile in discards if tile >= HONOURS.start])
        yield slots.MELDS + 5 * place + melds
        yield slots.STYLE + 18 * (melds > 0) + 3 * min(len(discards), 5) + min(honours, 2)
        if discards:
            yield slots.LATEST + 7 * (melds > 0) + slots.CLASS[discards[-1]]
        if seat == view.dealer:
            yield slots.DEALER_MELDS + melds
