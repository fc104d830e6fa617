"""What the network is told of a position. Inputs are sparse: a list of slots, each with a strength."""

from itertools import pairwise

import numpy as np

from nanchang.bots.master import slots
from nanchang.bots.master.decision import AFTER_DISCARD, AFTER_KONG, DISCARDED, MOMENT, NOTHING
from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.fast.needs import FIRST_HONOUR, NOW
from nanchang.bots.master.goals import GERMAN, GOAL_COUNT, JING_WAIT, PLAIN, PUNGS, SCATTERED
from nanchang.bots.master.stakes import DISCARD, KONG_DRAW, SELF_DRAW
from nanchang.game.tiles import DRAGONS, KINDS, SUITS, WINDS

MOST_ACTIVE = 128

_CLASS, _ODDS, _FADE = np.array(slots.CLASS), np.array(slots.ODDS), np.array(slots.FADES, np.float32)
_DRAW_STEPS, _OFFER_STEPS = np.array(slots.DRAW_STEPS), np.array(slots.OFFER_STEPS)
_FAMILY_EDGES = tuple(pairwise((*(family.start for family in (*SUITS, WINDS, DRAGONS)), KINDS)))


@compiled
def _describe_tiles(naturals: Array, unseen: Array, claims: Array, inputs: Array) -> None:
    """Each held kind with its neighbours. `claims` gets 1 for each kind that could be punged, 2 if only chowed."""
    for start, stop in _FAMILY_EDGES:
        size = kinds = 0
        for tile in range(start, stop):
            size += naturals[tile]
            kinds += naturals[tile] > 0
        inputs[
            slots.FAMILY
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
                inputs[slots.HELD + 3 * shape + min(held, 3) - 1] += 1
                inputs[slots.HELD_UNSEEN + 8 * _CLASS[tile] + 4 * (held > 1) + min(unseen[tile], 3)] += 0.5


@compiled
def _describe_goals(needs: Array, unseen: Array, claims: Array, stakes: Array, inputs: Array) -> None:
    """How far each goal is, and how many unseen tiles bring it nearer."""
    nearest = 9
    for goal in range(GOAL_COUNT):
        need = needs[goal, NOW]
        if goal < GERMAN:
            nearest = min(nearest, need)
        if need > slots.FARTHEST:
            continue
        slot = slots.FARTHEST * goal + need - 1
        inputs[slots.NEED + slot] = 1
        useful = kinds = by_pung = by_chow = 0
        for tile in range(KINDS if need < 6 else 0):
            copies = unseen[tile] * (needs[goal, tile] < need)
            useful += copies
            kinds += copies > 0
            by_pung += copies * (claims[tile] == 1)
            by_chow += copies * (claims[tile] == 2)
        inputs[slots.USEFUL + slot] = np.sqrt(useful) / 3
        if need < 4:
            inputs[slots.USEFUL_KINDS + slot] = kinds / 8
        if need < 5 and goal % GERMAN in (PLAIN, PUNGS):
            inputs[slots.BY_PUNG + slot] = by_pung / 4
            inputs[slots.BY_CHOW + slot] = by_chow / 10 * (goal % GERMAN == PLAIN)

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
            inputs[slots.PROMISE + slot] += unseen[tile] * promise / 1000
            inputs[slots.PROMISE + 3 + slot] += unseen[tile] * np.sqrt(promise) / 200
    inputs[slots.NEAREST + 8 * (min(nearest, 5) - 1) + min(int(np.sqrt(useful) * 0.9), 7)] = 1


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
        chance = unseen[tile] / total
        if drawn:
            inputs[slots.DRAW_MEAN + moment] += chance * drawn / 10
            inputs[slots.DRAW_PAYS + 8 * min(moment // AFTER_DISCARD, 2) + (drawn > _DRAW_STEPS).sum()] += 3 * chance
        offered = 0.0 if tile in (main, second) else stake_on(needs, tile, stakes, DISCARD)
        if offered:
            inputs[slots.OFFER_PAYS + 7 * (_CLASS[tile] in (2, 3, 4)) + (offered > _OFFER_STEPS).sum()] += 5 * chance
            inputs[slots.OFFER_MEAN + _CLASS[tile]] += chance * offered / 2


@compiled
def describe(
    positions: Array,
    needs: Array,
    shared: Array,
    unseen: Array,
    main: int,
    second: int,
    declined: bool,
    stakes: Array,
    slot_count: int,
) -> tuple[Array, Array]:
    """Each position's slots and strengths; a strength of zero ends its list. `declined`: a win on offer is let go."""
    active_slots = np.zeros((len(positions), MOST_ACTIVE), np.uint16)
    strengths = np.zeros((len(positions), MOST_ACTIVE), np.float32)
    inputs, naturals, claims = np.zeros(slot_count, np.float32), np.zeros(KINDS, np.int64), np.zeros(KINDS, np.int64)
    total = unseen.sum()
    for row in range(len(positions)):
        for slot in shared:
            inputs[slot] += 1
        size, moment, discarded = 0, positions[row, MOMENT], positions[row, DISCARDED]
        for tile in range(KINDS):
            naturals[tile] = positions[row, tile]
            size += naturals[tile]
        inputs[slots.MOMENT + 2 * moment + declined] = 1
        inputs[slots.WILDS + 5 * min(naturals[main] + naturals[second], 4) + size // 3] = 1
        if discarded != NOTHING:
            inputs[
                slots.DISCARDED
                + 4 * (slots.JING if discarded in (main, second) else _CLASS[discarded])
                + unseen[discarded]
            ] = 1
        naturals[main] = naturals[second] = 0
        _describe_tiles(naturals, unseen, claims, inputs)
        claims[main] = claims[second] = 0
        _describe_goals(needs[row], unseen, claims, stakes, inputs)
        if needs[row, :GERMAN, NOW].min() == 1:
            _describe_waits(needs[row], unseen, main, second, moment, stakes, inputs)
        worth = prospects(needs[row], stakes, KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW)
        inputs[slots.STAKE] = 0.01
        for tile in range(KINDS):
            inputs[slots.STAKE] += unseen[tile] * worth[1, tile] / (10 * total)
            inputs[slots.PROMISE + 6] += unseen[tile] * np.sqrt(worth[1, tile]) / total
            inputs[slots.PROMISE + 7] += unseen[tile] * worth[1, tile] * (claims[tile] > 0) / (3 * total)
        active = 0
        for slot in range(slot_count):
            if inputs[slot] and active < MOST_ACTIVE:
                active_slots[row, active], strengths[row, active] = slot, inputs[slot]
                active += 1
        inputs[:] = 0
    return active_slots, strengths
