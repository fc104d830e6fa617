"""What the networks are told of the open table: the rules, the jing, and what each rival has melded and thrown."""

from functools import lru_cache
from typing import NamedTuple

from nanchang.bots.master import clues, slots
from nanchang.bots.master.clues import Clue
from nanchang.bots.master.kinds import HONOUR_KINDS, Kinds, kinds_of
from nanchang.game.actions import Meld
from nanchang.game.foresight import seen_hand
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import tile_points
from nanchang.game.tiles import FAMILY, HONOURS, NEXT, TILES, Tile
from nanchang.game.view import SeatView
from nanchang.game.wall import jing_in_play

_PLACES = {4: (0, 1, 2), 3: (0, 2), 2: (2,)}
"""Whom each other player stands for at a table of four: the next, the one across, or the one who offers chows."""


def _kin(tile: Tile) -> tuple[Kinds, ...]:
    if tile in HONOURS:
        return 1 << tile, kinds_of(FAMILY[tile]), HONOUR_KINDS, 0
    return tuple(kinds_of(other for other in FAMILY[tile] if abs(other - tile) <= reach) for reach in range(4))


KIN = tuple(map(_kin, TILES))
"""By tile, four ever wider circles of kinds round it."""


class Table(NamedTuple):
    slots: list[int]
    clues: list[Clue]
    rivals: int
    loose: Kinds
    """The kinds next to a rival's discard, which he is unlikely to hold or keep."""

    @classmethod
    def of(cls, view: SeatView, unseen: list[int]) -> "Table":
        rules, jing = view.rules, view.jing
        thrown: list[tuple[Tile, ...]] = [()] * rules.players
        every: list[Tile] = []
        for seat, (verb, tiles) in view.plays:
            if verb == "discard":
                thrown[seat] += tiles
                every += tiles
        found = [*_rule_slots(rules), *_jing_slots(view, unseen), slots.BIAS, slots.WALL + min(view.wall // 2, 25)]
        found.append(slots.ROUND + min(len(every) // rules.players, 13))
        seats, places = rules.seats_after(view.seat), _PLACES[rules.players]
        found.append(slots.DEALER + (0 if view.seat == view.dealer else 1 + places[seats.index(view.dealer)]))
        seen, loose = clues.of_table(found, unseen, jing, every, thrown[view.seat]), 0
        for order, seat in enumerate(seats):
            rival = _rival(view.melds[seat], view.discards[seat], thrown[seat], seat == view.dealer, jing)
            his = [*rival.slots, slots.MELDS + 5 * places[order] + len(view.melds[seat])]
            found += his
            seen += clues.for_rival(order, his + rival.clues)
            loose |= rival.loose
        return cls(found, seen, len(seats), loose)


@lru_cache(maxsize=512)
def _rule_slots(rules: HouseRules) -> tuple[int, ...]:
    return tuple(slot for (name, value), slot in slots.RULES.items() if getattr(rules, name) == value)


def _jing_slots(view: SeatView, unseen: list[int]) -> tuple[int, ...]:
    main, second = view.jing, NEXT[view.jing]
    owned, hidden = seen_hand(view, view.seat).owned(view.rules), unseen[main] + unseen[second]
    # The inputs stop at seven jing and ten points. Only a table with no reserve has more.
    return (
        slots.JING_UNSEEN + min(hidden, 7),
        slots.JING_OWNED + 8 * min(2 * owned[main] + owned[second], 10) + min(hidden, 7),
        slots.JING_CLASS + slots.CLASS[main],
        slots.JING_SHOWN + (owned[main] + owned[second] + hidden < jing_in_play(view.rules)),
    )


class _Rival(NamedTuple):
    slots: list[int]
    clues: list[Clue]
    loose: Kinds


@lru_cache(maxsize=256)
def _rival(
    melds: tuple[Meld, ...], unclaimed: tuple[Tile, ...], thrown: tuple[Tile, ...], dealing: bool, jing: Tile
) -> _Rival:
    """How near a win he looks, and what kind of win."""
    melded = bool(melds)
    kinds = loose = middles = honours = linked = thrown_jing = 0
    for tile in thrown:
        honour = tile >= HONOURS.start
        middles, honours = middles + (2 <= slots.CLASS[tile] <= 4), honours + honour
        linked += bool(kinds & KIN[tile][0 if honour else 2])
        thrown_jing += tile_points(tile, jing)
        kinds, loose = kinds | 1 << tile, loose | KIN[tile][0 if honour else 1]
    lying_honours = len([tile for tile in unclaimed if tile >= HONOURS.start])
    found = [
        slots.STYLE + 18 * melded + 3 * min(len(unclaimed), 5) + min(lying_honours, 2),
        slots.PACE + 36 * dealing + 9 * min(len(melds), 3) + min(len(thrown), 8),
        slots.THROWN_MIX + 20 * melded + 4 * min(middles, 4) + min(honours, 3),
        slots.THROWN_LINKED + 3 * melded + min(linked, 2),
    ]
    for age, tile in enumerate(thrown[:-4:-1]):
        found.append(
            slots.THROWN + 16 * age + 8 * melded + (slots.JING if tile_points(tile, jing) else slots.CLASS[tile])
        )
    if unclaimed:
        found.append(slots.LATEST + 7 * melded + slots.CLASS[unclaimed[-1]])
    if dealing:
        found.append(slots.DEALER_MELDS + len(melds))
    if thrown_jing:
        found.append(slots.THROWN_JING + 4 * dealing + min(thrown_jing, 4) - 1)
    if melded_jing := sum([tile_points(tile, jing) for meld in melds for tile in meld.tiles]):
        found.append(slots.MELDED_JING + min(melded_jing, 4) - 1)
    if melds and not any(meld.is_run for meld in melds):
        found.append(slots.ONLY_PUNGS + len(melds) - 1)
    return _Rival(found, clues.of_rival(melds, thrown), loose)
