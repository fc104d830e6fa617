"""What the network is told of a position. Inputs are sparse: a list of slots, each with a strength."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from nanchang.bots.master.compiled import Array, compiled
from nanchang.bots.master.needs import FIRST_HONOUR, GERMAN, GOAL_COUNT, JING_WAIT, NOW, PLAIN, PUNGS, SCATTERED
from nanchang.bots.master.stakes import DISCARD, KONG_DRAW, SELF_DRAW, open_tiles
from nanchang.game.house_rules import CHOICES, HouseRules, differences
from nanchang.game.tiles import DRAGONS, FAMILY, KINDS, NEXT, SUITS, TILES, WINDS, seats_after
from nanchang.game.view import SeatView

# A position is a row of bytes: the concealed counts, whether a run is melded, and then these.
MOMENT, DISCARDED = KINDS + 1, KINDS + 2
ROW = KINDS + 3
# Moments 0 to 2 are a pass, with that many players to draw first.
AFTER_DISCARD, AFTER_CHOW, AFTER_PUNG, AFTER_KONG, AFTER_ADDED_KONG = range(3, 8)
NOTHING = KINDS

# Each kind of input has a block of slots, and the weights depend on this order.
_STAKE = 0
_BIAS = _STAKE + 1
_WALL = _BIAS + 1
_DEALER = _WALL + 26
_MELDS = _DEALER + 4
_DEALER_MELDS = _MELDS + 3 * 5
_STYLE = _DEALER_MELDS + 5
_LATEST = _STYLE + 2 * 6 * 3
_JING_UNSEEN = _LATEST + 2 * 7
_JING_OWNED = _JING_UNSEEN + 8
_JING_CLASS = _JING_OWNED + 11 * 8
_JING_SHOWN = _JING_CLASS + 7
_FIRST_DRAW = _JING_SHOWN + 2
_RULE = _FIRST_DRAW + 1
_MOMENT = _RULE + 32
_WILDS = _MOMENT + 8 * 2
_DISCARDED = _WILDS + 5 * 5
_HELD = _DISCARDED + 8 * 4
_HELD_UNSEEN = _HELD + 96 * 3
_FAMILY = _HELD_UNSEEN + 7 * 8
_NEAREST = _FAMILY + 40
_NEED = _NEAREST + 5 * 8
_USEFUL = _NEED + GOAL_COUNT * 6
_USEFUL_KINDS = _USEFUL + GOAL_COUNT * 6
_BY_PUNG = _USEFUL_KINDS + GOAL_COUNT * 6
_BY_CHOW = _BY_PUNG + GOAL_COUNT * 6
_DRAW_PAYS = _BY_CHOW + GOAL_COUNT * 6
_DRAW_MEAN = _DRAW_PAYS + 3 * 8
_OFFER_PAYS = _DRAW_MEAN + 8
_OFFER_MEAN = _OFFER_PAYS + 2 * 7
_PROMISE = _OFFER_MEAN + 7
INPUTS = _PROMISE + 8
MOST_ACTIVE = 128

_CLASS = np.array([min(tile % 9, 8 - tile % 9) if tile < FIRST_HONOUR else 5 + (tile in DRAGONS) for tile in TILES])
"""Tiles that play alike: 1 and 9, 2 and 8, and so on, then winds and dragons."""
_CLASSES = tuple(map(int, _CLASS))
_FAMILY_START = np.array([FAMILY[tile].start for tile in TILES])
_FAMILY_STOP = np.array([FAMILY[tile].stop for tile in TILES])
_FAMILY_EDGES = tuple(pairwise((*(family.start for family in (*SUITS, WINDS, DRAGONS)), KINDS)))
_RULE_SLOTS = {each: slot for slot, each in enumerate((n, v) for n, values in CHOICES.items() for v in values[1:])}
_UNFELT = ("lower_jing", "look_back", "true_german", "next_dealer")
"""These rules change nothing that the network estimates."""
_DRAW_STEPS = np.array([9, 14, 20, 28, 40, 56, 80])
_OFFER_STEPS = np.array([6, 9, 14, 20, 28, 40])
_FADE = np.array([[fade**need for need in range(16)] for fade in (0.2, 0.4, 0.6)], np.float32)
_ODDS = np.array([[1, 0.2] + [0.08 * 0.4**n for n in range(14)], [1, 0.75] + [0.2 * 0.35**n for n in range(14)]])
"""Roughly how often a goal is won, by the tiles it needs: an ordinary goal, and a 精吊."""


@lru_cache(maxsize=1024)
def _rule_slots(rules: HouseRules) -> tuple[int, ...]:
    return tuple(_RULE + _RULE_SLOTS[each] for each in differences(rules).items() if each[0] not in _UNFELT)


def table_slots(view: SeatView, unseen: list[int], first_draw: bool) -> list[int]:
    """The inputs that all of one decision's positions share."""
    main, second = view.jing, NEXT[view.jing]
    own = [*view.tiles, *open_tiles(view, view.seat)]
    hidden = unseen[main] + unseen[second]
    slots = [
        _BIAS,
        _WALL + min(view.wall // 2, 25),
        _DEALER + (view.dealer - view.seat) % 4,
        _JING_UNSEEN + hidden,
        _JING_OWNED + 8 * (2 * own.count(main) + own.count(second)) + hidden,
        _JING_CLASS + _CLASSES[main],
        _JING_SHOWN + (own.count(main) + own.count(second) + hidden < 7),
        *_rule_slots(view.rules),
    ]
    if first_draw:
        slots.append(_FIRST_DRAW)
    for place, seat in enumerate(seats_after(view.seat)):
        melds, discards = len(view.melds[seat]), view.discards[seat]
        honours = len([tile for tile in discards if tile >= FIRST_HONOUR])
        slots.append(_MELDS + 5 * place + melds)
        slots.append(_STYLE + 18 * (melds > 0) + 3 * min(len(discards), 5) + min(honours, 2))
        if discards:
            slots.append(_LATEST + 7 * (melds > 0) + _CLASSES[discards[-1]])
        if seat == view.dealer:
            slots.append(_DEALER_MELDS + melds)
    return slots


@compiled
def _describe_tiles(naturals: Array, unseen: Array, claims: Array, inputs: Array) -> None:
    """Each held kind with its neighbours. `claims` gets 1 for each kind that could be punged, 2 if only chowed."""
    for start, stop in _FAMILY_EDGES:
        size = kinds = 0
        for tile in range(start, stop):
            size += naturals[tile]
            kinds += naturals[tile] > 0
        inputs[
            _FAMILY
            + (min(size, 9) + 10 * (size > kinds) if start < FIRST_HONOUR else 20 + 10 * (stop == KINDS) + min(size, 9))
        ] += 1
        for tile in range(start, stop):
            held = naturals[tile]
            if start < FIRST_HONOUR:
                near, inward = 0, 1 if tile - start < 5 else -1
                for step in (-2, -1, 1, 2):
                    other = tile + inward * step
                    near = 2 * near + (start <= other < stop and naturals[other] > 0)
                in_run = near & near >> 1 > 0
                shape = 16 * _CLASS[tile] + near
            else:
                in_run = kinds - (held > 0) >= 2
                shape = 80 + 8 * (stop == KINDS) + kinds
            claims[tile] = 1 if held >= 2 else 2 * in_run
            if held:
                inputs[_HELD + 3 * shape + min(held, 3) - 1] += 1
                inputs[_HELD_UNSEEN + 8 * _CLASS[tile] + 4 * (held > 1) + min(unseen[tile], 3)] += 0.5


@compiled
def _describe_goals(needs: Array, unseen: Array, claims: Array, stakes: Array, inputs: Array) -> None:
    """How far each goal is, and how many unseen tiles bring it nearer."""
    nearest = 9
    for goal in range(GOAL_COUNT):
        need = needs[goal, NOW]
        if goal < GERMAN:
            nearest = min(nearest, need)
        if need > 6:
            continue
        slot = 6 * goal + need - 1
        inputs[_NEED + slot] = 1
        useful = kinds = by_pung = by_chow = 0
        for tile in range(KINDS if need < 6 else 0):
            copies = unseen[tile] * (needs[goal, tile] < need)
            useful += copies
            kinds += copies > 0
            by_pung += copies * (claims[tile] == 1)
            by_chow += copies * (claims[tile] == 2)
        inputs[_USEFUL + slot] = np.sqrt(useful) / 3
        if need < 4:
            inputs[_USEFUL_KINDS + slot] = kinds / 8
        if need < 5 and goal % GERMAN in (PLAIN, PUNGS):
            inputs[_BY_PUNG + slot] = by_pung / 4
            inputs[_BY_CHOW + slot] = by_chow / 10 * (goal % GERMAN == PLAIN)

    useful = 0
    for tile in range(KINDS):
        slow = middling = quick = 0.0
        least = 9
        for goal in range(GOAL_COUNT):
            stake, need = stakes[SELF_DRAW, goal % GERMAN, goal // GERMAN], needs[goal, tile]
            quick = max(quick, stake * _FADE[0, need])
            middling = max(middling, stake * _FADE[1, need])
            slow = max(slow, stake * _FADE[2, need])
            least = min(least, need)
        useful += unseen[tile] * (least < nearest)
        for slot, promise in enumerate((quick, middling, slow)):
            inputs[_PROMISE + slot] += unseen[tile] * promise / 1000
            inputs[_PROMISE + 3 + slot] += unseen[tile] * np.sqrt(promise) / 200
    inputs[_NEAREST + 8 * (min(nearest, 5) - 1) + min(int(np.sqrt(useful) * 0.9), 7)] = 1


@compiled
def stake_on(needs: Array, tile: int, stakes: Array, way: int) -> float:
    """What a win on the tile would pay, or nothing. On a discard, this holds for tiles that are not jing."""
    best = 0.0
    waiting = min(needs[JING_WAIT, NOW], needs[JING_WAIT + 1, NOW]) == 1
    for shape in range(GERMAN):
        if needs[shape, tile] == 0:
            waited = waiting if way == DISCARD else shape < SCATTERED and needs[JING_WAIT + shape, NOW] == 1
            best = max(best, stakes[way, shape, (needs[GERMAN + shape, tile] == 0) + 2 * waited])
    return best


@compiled
def prospects(needs: Array, stakes: Array, way: int) -> Array:
    """For each draw: what it would win at once, and a rough worth of the hand with it."""
    worth = np.zeros((2, KINDS))
    for tile in range(KINDS):
        for goal in range(GOAL_COUNT):
            stake, need = stakes[SELF_DRAW, goal % GERMAN, goal // GERMAN], needs[goal, tile]
            worth[1, tile] = max(worth[1, tile], stake * _ODDS[goal // JING_WAIT, need])
            if need == 0 and goal < GERMAN:
                worth[0, tile] = stake_on(needs, tile, stakes, way)
        worth[1, tile] = max(worth[0, tile], worth[1, tile])
    return worth


@compiled
def _describe_waits(
    needs: Array, unseen: Array, main: int, second: int, moment: int, stakes: Array, inputs: Array
) -> None:
    total = unseen.sum()
    for tile in range(KINDS):
        drawn = stake_on(needs, tile, stakes, KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW)
        if drawn:
            chance = unseen[tile] / total
            inputs[_DRAW_MEAN + moment] += chance * drawn / 10
            inputs[_DRAW_PAYS + 8 * min(moment // AFTER_DISCARD, 2) + (drawn > _DRAW_STEPS).sum()] += 3 * chance
            offered = 0.0 if tile in (main, second) else stake_on(needs, tile, stakes, DISCARD)
            if offered:
                inputs[_OFFER_PAYS + 7 * (_CLASS[tile] in (2, 3, 4)) + (offered > _OFFER_STEPS).sum()] += 5 * chance
                inputs[_OFFER_MEAN + _CLASS[tile]] += chance * offered / 2


@compiled
def describe(
    positions: Array, needs: Array, shared: Array, unseen: Array, main: int, second: int, declined: bool, stakes: Array
) -> tuple[Array, Array]:
    """Each position's slots and strengths; a strength of zero ends its list. `declined`: a win on offer is let go."""
    slots = np.zeros((len(positions), MOST_ACTIVE), np.uint16)
    strengths = np.zeros((len(positions), MOST_ACTIVE), np.float32)
    inputs, naturals, claims = np.zeros(INPUTS, np.float32), np.zeros(KINDS, np.int64), np.zeros(KINDS, np.int64)
    total = unseen.sum()
    for row in range(len(positions)):
        for slot in shared:
            inputs[slot] += 1
        size, moment, discarded = 0, positions[row, MOMENT], positions[row, DISCARDED]
        for tile in range(KINDS):
            naturals[tile] = positions[row, tile]
            size += naturals[tile]
        inputs[_MOMENT + 2 * moment + declined] = 1
        inputs[_WILDS + 5 * min(naturals[main] + naturals[second], 4) + size // 3] = 1
        if discarded != NOTHING:
            inputs[_DISCARDED + 4 * (7 if discarded in (main, second) else _CLASS[discarded]) + unseen[discarded]] = 1
        naturals[main] = naturals[second] = 0
        _describe_tiles(naturals, unseen, claims, inputs)
        claims[main] = claims[second] = 0
        _describe_goals(needs[row], unseen, claims, stakes, inputs)
        if needs[row, :GERMAN, NOW].min() == 1:
            _describe_waits(needs[row], unseen, main, second, moment, stakes, inputs)
        worth = prospects(needs[row], stakes, KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW)
        inputs[_STAKE] = 0.01
        for tile in range(KINDS):
            inputs[_STAKE] += unseen[tile] * worth[1, tile] / (10 * total)
            inputs[_PROMISE + 6] += unseen[tile] * np.sqrt(worth[1, tile]) / total
            inputs[_PROMISE + 7] += unseen[tile] * worth[1, tile] * (claims[tile] > 0) / (3 * total)
        active = 0
        for slot in range(INPUTS):
            if inputs[slot] and active < MOST_ACTIVE:
                slots[row, active], strengths[row, active] = slot, inputs[slot]
                active += 1
        inputs[:] = 0
    return slots, strengths
