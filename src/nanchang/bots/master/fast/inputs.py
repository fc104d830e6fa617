"""What the network is told of a position: plain/inputs.py, compiled. Inputs are a list of slots with strengths."""

from itertools import pairwise

import numpy as np

from nanchang.bots.master import slots
from nanchang.bots.master.decision import AFTER_DISCARD, AFTER_KONG, DISCARDED, MOMENT, NOTHING
from nanchang.bots.master.fast.compiled import Array, bit_count, compiled
from nanchang.bots.master.fast.needs import MOST, NEED, USEFUL
from nanchang.bots.master.goals import GERMAN, GOAL_COUNT, JING_WAIT, PAIRS, PLAIN, PUNGS, SCATTERED
from nanchang.bots.master.kinds import EVERY_KIND, HONOUR_KINDS
from nanchang.bots.master.readings import CHOWED, FROM_ANY, FROM_LAST, IN_WALL, RISK, THREAT
from nanchang.bots.master.stakes import DISCARD, KONG_DRAW, SELF_DRAW
from nanchang.game.tiles import DRAGONS, HONOURS, KINDS, SUITS, WINDS

MOST_ACTIVE = 168
"""A position's inputs: first the stake, then those of the tile that it discards, then the rest."""
DISCARD_INPUTS = 6

_CLASS, _CLASSES = np.array(slots.CLASS), np.array(slots.CLASS_KINDS)
_SCALES = np.array([*slots.FADES, *slots.ODDS])
_FAMILY_EDGES = tuple(pairwise((*(family.start for family in (*SUITS, WINDS, DRAGONS)), KINDS)))
_FIRST_HONOUR, _MIDDLE = HONOURS.start, sum(slots.CLASS_KINDS[2:5])
_Bits = tuple[int, int, int]
"""The unseen counts in binary: the kinds with the ones' bit set, the twos' and the fours'."""


@compiled
def _copies(kinds: int, unseen: _Bits) -> int:
    return bit_count(kinds & unseen[0]) + 2 * bit_count(kinds & unseen[1]) + 4 * bit_count(kinds & unseen[2])


@compiled
def _as_bits(unseen: Array) -> _Bits:
    ones = twos = fours = 0
    for tile in range(KINDS):
        ones, twos, fours = (
            ones | (unseen[tile] & 1) << tile,
            twos | (unseen[tile] >> 1 & 1) << tile,
            fours | unseen[tile] >> 2 << tile,
        )
    return ones, twos, fours


@compiled
def _step(value: float, steps: tuple[int, ...]) -> int:
    above = 0
    for step in steps:
        above += value > step
    return above


@compiled
def _add(inputs: Array, at: int, slot: int, strength: float) -> int:
    """Each of the functions that list inputs is told where to go on, and returns the same."""
    inputs[0, at], inputs[1, at] = slot, strength
    return at + (strength != 0)


@compiled
def _discard_inputs(tile: int, moment: int, jing: int, unseen: Array, reading: Array, inputs: Array, at: int) -> int:
    """Always DISCARD_INPUTS of them, so no strength is let fall to zero."""
    at = _add(inputs, at, slots.DISCARDED + 4 * (slots.JING if jing >> tile & 1 else _CLASS[tile]) + unseen[tile], 1.0)
    at = _add(inputs, at, slots.FEEDING + (moment != AFTER_DISCARD), 8 * reading[RISK, tile] + 1e-9)
    for claim in range(4):
        at = _add(inputs, at, slots.CLAIMED + claim, 4 * reading[CHOWED + claim, tile] + 1e-9)
    return at


@compiled
def _tile_inputs(naturals: Array, unseen: Array, inputs: Array, at: int) -> tuple[int, int, int]:
    """Each held kind with its neighbours. Also returns the kinds that could be punged, and those only chowed."""
    by_pung = by_chow = 0
    for start, stop in _FAMILY_EDGES:
        size = kinds = 0
        for tile in range(start, stop):
            size += naturals[tile]
            kinds += naturals[tile] > 0
        suit, dragons = start < _FIRST_HONOUR, stop == KINDS
        at = _add(inputs, at, slots.FAMILY + 10 * (size > kinds if suit else 2 + dragons) + min(size, 9), 1.0)
        for tile in range(start, stop):
            held = naturals[tile]
            if suit:
                near, inward = 0, 1 if tile - start < 5 else -1
                for step in (-2, -1, 1, 2):
                    other = tile + inward * step
                    near = 2 * near + (start <= other < stop and naturals[other] > 0)
                in_run, shape = near & near >> 1 > 0, 16 * _CLASS[tile] + near
            else:
                in_run, shape = kinds - (held > 0) >= 2, 80 + 8 * dragons + kinds
            by_pung |= (held >= 2) << tile
            by_chow |= (held < 2 and in_run) << tile
            if held:
                at = _add(inputs, at, slots.HELD + 3 * shape + min(held, 3) - 1, 1.0)
                at = _add(inputs, at, slots.HELD_UNSEEN + 8 * _CLASS[tile] + 4 * (held > 1) + min(unseen[tile], 3), 0.5)
    return at, by_pung, by_chow


@compiled
def _goal_inputs(needs: Array, unseen: _Bits, by_pung: int, by_chow: int, inputs: Array, at: int) -> int:
    """How far each goal is, and how many unseen tiles bring it nearer."""
    nearest, nearer = needs[NEED, :GERMAN].min(), 0
    for goal in range(GOAL_COUNT):
        need, useful, shape = needs[NEED, goal], needs[USEFUL, goal], goal % GERMAN
        if need <= nearest:
            nearer |= useful if need == nearest else EVERY_KIND
        slot = slots.FARTHEST * goal + need - 1
        if need <= slots.FARTHEST:
            at = _add(inputs, at, slots.NEED + slot, 1.0)
        if need < 6:
            at = _add(inputs, at, slots.USEFUL + slot, np.sqrt(_copies(useful, unseen)) / 3)
        if need < 4:
            at = _add(
                inputs, at, slots.USEFUL_KINDS + slot, bit_count(useful & (unseen[0] | unseen[1] | unseen[2])) / 8
            )
        if need < 5 and shape in (PLAIN, PUNGS):
            at = _add(inputs, at, slots.BY_PUNG + slot, _copies(useful & by_pung, unseen) / 4)
        if need < 5 and shape == PLAIN:
            at = _add(inputs, at, slots.BY_CHOW + slot, _copies(useful & by_chow, unseen) / 10)
    breadth = min(int(np.sqrt(_copies(nearer, unseen)) * 0.9), 7)
    return _add(inputs, at, slots.NEAREST + 8 * (min(nearest, 5) - 1) + breadth, 1.0)


@compiled
def _sum_over(kinds: int, by_kind: Array) -> float:
    total = 0.0
    for tile in range(KINDS):
        total += by_kind[tile] * (kinds >> tile & 1)
    return total


@compiled
def _source_inputs(
    needs: Array, unseen: _Bits, jing: int, loose: int, reading: Array, claims: tuple[int, int], inputs: Array, at: int
) -> int:
    """What sort of tiles the nearest shapes want, as they are and as 德国, and how likely those are to come."""
    for german in range(2):
        nearest, useful = needs[NEED, GERMAN * german : GERMAN * (german + 1)].min(), 0
        if nearest <= 3:
            for goal in range(GERMAN * german, GERMAN * (german + 1)):
                useful |= needs[USEFUL, goal] * (needs[NEED, goal] == nearest)
            for sort, kinds in enumerate((HONOUR_KINDS & ~jing, _CLASSES[0] & ~jing, jing, loose & ~jing)):
                slot = slots.SOURCES + 12 * german + 4 * (nearest - 1) + sort
                at = _add(inputs, at, slot, _copies(useful & kinds, unseen) / 8)
            slot, (by_pung, by_chow) = slots.SUPPLY + 9 * german + 3 * (nearest - 1), claims
            from_any = EVERY_KIND if nearest == 1 else by_pung
            at = _add(inputs, at, slot, _sum_over(useful, reading[IN_WALL]))
            at = _add(inputs, at, slot + 1, _sum_over(useful & from_any, reading[FROM_ANY]))
            at = _add(inputs, at, slot + 2, _sum_over(useful & by_chow & ~from_any, reading[FROM_LAST]))
    return at


@compiled
def _pays(needs: Array, tile: int, stakes: Array, way: int) -> float:
    """What a win on the tile would pay, or nothing. On a discard, this holds for tiles that are not jing."""
    best = 0.0
    waiting = needs[NEED, JING_WAIT + PLAIN] == 1 or needs[NEED, JING_WAIT + PAIRS] == 1
    for shape in range(GERMAN):
        if needs[NEED, shape] == 1 and needs[USEFUL, shape] >> tile & 1:
            waited = waiting if way == DISCARD else shape < SCATTERED and needs[NEED, JING_WAIT + shape] == 1
            german = needs[NEED, GERMAN + shape] == 1 and needs[USEFUL, GERMAN + shape] >> tile & 1 > 0
            best = max(best, stakes[way, shape, german + 2 * waited])
    return best


@compiled
def _wait_inputs(needs: Array, unseen: Array, jing: int, moment: int, stakes: Array, inputs: Array, at: int) -> int:
    """What the waits pay, each weighed by its chance."""
    total, timing = unseen.sum(), min(moment // AFTER_DISCARD, 2)
    way = KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW
    sums = np.zeros(slots.PROMISE - slots.DRAW_PAYS)
    for tile in range(KINDS):
        chance = unseen[tile] / total
        drawn, offered = _pays(needs, tile, stakes, way), _pays(needs, tile, stakes, DISCARD)
        if drawn:
            sums[slots.DRAW_MEAN + moment - slots.DRAW_PAYS] += chance * drawn / 10
            sums[8 * timing + _step(drawn, slots.DRAW_STEPS)] += 3 * chance
        if offered and not jing >> tile & 1:
            slot = slots.OFFER_PAYS + 7 * (_MIDDLE >> tile & 1) + _step(offered, slots.OFFER_STEPS)
            sums[slot - slots.DRAW_PAYS] += 5 * chance
            sums[slots.OFFER_MEAN + _CLASS[tile] - slots.DRAW_PAYS] += chance * offered / 2
    for slot in range(len(sums)):
        at = _add(inputs, at, slots.DRAW_PAYS + slot, sums[slot])
    return at


@compiled
def _worths(needs: Array, stakes: Array, pace: int, worths: Array) -> None:
    """For each draw, the best stake that it leaves, thinned by the tiles still needed: by a fade, or by the odds."""
    idle = 0.0
    for goal in range(GOAL_COUNT):
        scale = pace + (pace == 3 and goal >= JING_WAIT)
        idle = max(idle, stakes[SELF_DRAW, goal % GERMAN, goal // GERMAN] * _SCALES[scale, needs[NEED, goal]])
    worths[:] = idle
    for goal in range(GOAL_COUNT):
        scale, useful = pace + (pace == 3 and goal >= JING_WAIT), needs[USEFUL, goal]
        worth = stakes[SELF_DRAW, goal % GERMAN, goal // GERMAN] * _SCALES[scale, needs[NEED, goal] - 1]
        if worth > idle:
            for tile in range(len(worths)):
                worths[tile] = max(worths[tile], np.float32(worth) * np.float32(useful >> tile & 1))


@compiled
def prospects(needs: Array, stakes: Array, way: int, wins: Array, worths: Array) -> None:
    """For each draw: what it would win at once, and a rough worth of the hand with it."""
    _worths(needs, stakes, 3, worths)
    wins[:] = 0
    if needs[NEED, :GERMAN].min() == 1:
        for tile in range(KINDS):
            wins[tile] = _pays(needs, tile, stakes, way)
            worths[tile] = max(worths[tile], wins[tile])


@compiled
def _promise_inputs(needs: Array, stakes: Array, way: int, claims: int, work: Array, inputs: Array, at: int) -> int:
    """Rough worths of the hand after its next draw, and the stake. `work` starts with the unseen counts."""
    unseen, worths, wins = work[0], work[1], work[2]
    total = unseen.sum()
    for pace in range(4):
        if pace < 3:
            _worths(needs, stakes, pace, worths)
        else:
            prospects(needs, stakes, way, wins, worths)
        whole = damped = claimed = np.float32(0)
        for tile in range(len(worths)):
            whole += unseen[tile] * worths[tile]
            damped += unseen[tile] * np.sqrt(worths[tile])
            claimed += unseen[tile] * worths[tile] * np.float32(claims >> tile & 1)
        if pace < 3:
            at = _add(inputs, at, slots.PROMISE + pace, float(whole) / 1000)
            at = _add(inputs, at, slots.PROMISE + 3 + pace, float(damped) / 200)
    _add(inputs, 0, slots.STAKE, 0.01 + whole / (10 * total))
    at = _add(inputs, at, slots.PROMISE + 6, damped / total)
    return _add(inputs, at, slots.PROMISE + 7, claimed / (3 * total))


@compiled
def describe(
    positions: Array,
    needs: Array,
    unseen: Array,
    reading: Array,
    stakes: Array,
    main: int,
    second: int,
    loose: int,
    declined: bool,
    doublings: int,
) -> Array:
    """`[position, slots or strengths, input]`. A strength of zero ends a position's list."""
    described, jing, bits = (
        np.zeros((len(positions), 2, MOST_ACTIVE), np.float32),
        1 << main | 1 << second,
        _as_bits(unseen),
    )
    # A whole number of vector registers long.
    naturals, work = np.zeros(KINDS, np.int64), np.zeros((3, 48), np.float32)
    work[0, :KINDS] = unseen
    for row in range(len(positions)):
        inputs, hand, at, size = described[row], needs[row], 1, 0
        moment, discarded = positions[row, MOMENT] + 0, positions[row, DISCARDED] + 0
        for tile in range(KINDS):
            naturals[tile] = positions[row, tile]
            size += naturals[tile]
        if discarded != NOTHING:
            at = _discard_inputs(discarded, moment, jing, unseen, reading, inputs, at)
        for rival in range(3):
            at = _add(inputs, at, slots.THREAT + rival, reading[THREAT, rival])
        thrown = 2 * (discarded == main) + (discarded == second)
        if doublings >= 0:
            at = _add(inputs, at, slots.RAISED + min(doublings + thrown, 4), 1.0)
        at = _add(inputs, at, slots.MOMENT + 2 * moment + declined, 1.0)
        at = _add(inputs, at, slots.WILDS + 5 * min(naturals[main] + naturals[second], 4) + size // 3, 1.0)
        for place in range(1, size // 3 * 2 + 2):
            short = min(3 * (place // 2) + 2 * (place % 2) - hand[MOST, place], 5)
            at = _add(inputs, at, slots.SETS + 6 * (place + 8 - size // 3 * 2) + short, 1.0)
        naturals[main] = naturals[second] = 0
        at, by_pung, by_chow = _tile_inputs(naturals, unseen, inputs, at)
        at = _goal_inputs(hand, bits, by_pung & ~jing, by_chow & ~jing, inputs, at)
        at = _source_inputs(hand, bits, jing, loose, reading, (by_pung & ~jing, by_chow & ~jing), inputs, at)
        if hand[NEED, :GERMAN].min() == 1:
            at = _wait_inputs(hand, unseen, jing, moment, stakes[thrown], inputs, at)
        way = KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW
        _promise_inputs(hand, stakes[thrown], way, (by_pung | by_chow) & ~jing, work, inputs, at)
    return described
