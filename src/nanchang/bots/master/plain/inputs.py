"""What the network is told of a position, piece by piece."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, TypeAlias

from nanchang.bots.master import slots
from nanchang.bots.master.decision import AFTER_DISCARD, AFTER_KONG, DISCARDED, MOMENT, NOTHING, Decision
from nanchang.bots.master.goals import GERMAN, GOAL_COUNT, JING_WAIT, OUT_OF_REACH, PAIRS, PLAIN, PUNGS, SCATTERED
from nanchang.bots.master.plain.kinds import ALL_COPIES, Copies, Kinds, tiles_of
from nanchang.bots.master.plain.needs import Need
from nanchang.bots.master.plain.network import Inputs
from nanchang.bots.master.stakes import DISCARD, KONG_DRAW, SELF_DRAW, Stakes
from nanchang.game.tiles import DRAGONS, HONOURS, KINDS, NEXT, Counts, Tile

Reach: TypeAlias = list[tuple[int, int, Copies]]
"""Each goal that the melds allow, with the tiles that it needs and the unseen tiles that are useful for it."""
Wins: TypeAlias = list[tuple[Tile, int]]
"""Each unseen kind whose draw wins, with what it pays."""
_Worths: TypeAlias = list[list[float]]
"""`[goal][need]`: a goal's stake, thinned by the tiles that it needs."""


def moment_inputs(position: bytes, decision: Decision) -> Inputs:
    jing, discarded = (decision.jing, NEXT[decision.jing]), position[DISCARDED]
    wilds, sets = position[jing[0]] + position[jing[1]], sum(position[:KINDS]) // 3
    yield slots.MOMENT + 2 * position[MOMENT] + decision.declined, 1
    yield slots.WILDS + 5 * min(wilds, 4) + sets, 1
    if discarded != NOTHING:
        tile_class = slots.JING if discarded in jing else slots.CLASS[discarded]
        yield slots.DISCARDED + 4 * tile_class + decision.unseen[discarded], 1


class FamilyShape(NamedTuple):
    """One family's tiles, jing apart. Kinds are numbered from the family's first."""

    slots: tuple[int, ...]
    by_pung: Kinds
    by_chow: Kinds
    """The kinds that could be chowed but not punged."""


def _neighbours(counts: bytes, place: int) -> int:
    """A bit for each of the two places on either side, counted from the suit's nearer end."""
    near, inward = 0, 1 if place < 5 else -1
    for step in (-2, -1, 1, 2):
        other = place + inward * step
        near = 2 * near + (0 <= other < 9 and counts[other] > 0)
    return near


@lru_cache(maxsize=8192)
def family_shape(counts: bytes) -> FamilyShape:
    """Each held kind with its neighbours. The length tells a suit from the winds and the dragons."""
    size, kinds = sum(counts), len(counts) - counts.count(0)
    suit, dragons = len(counts) > len(HONOURS), len(counts) == len(DRAGONS)
    found, by_pung, by_chow = [slots.FAMILY + 10 * (size > kinds if suit else 2 + dragons) + min(size, 9)], 0, 0
    for place, held in enumerate(counts):
        if suit:
            near = _neighbours(counts, place)
            in_run, shape = near & near >> 1 > 0, 16 * slots.CLASS[place] + near
        else:
            in_run, shape = kinds - (held > 0) >= 2, 80 + 8 * dragons + kinds
        by_pung |= (held >= 2) << place
        by_chow |= (held < 2 and in_run) << place
        if held:
            found.append(slots.HELD + 3 * shape + min(held, 3) - 1)
    return FamilyShape(tuple(found), by_pung, by_chow)


def supply_inputs(counts: bytes, first: Tile, unseen: Counts) -> Inputs:
    """How many more there may be of each kind held, in the family that starts at `first`."""
    for tile, held in enumerate(counts, first):
        if held:
            yield slots.HELD_UNSEEN + 8 * slots.CLASS[tile] + 4 * (held > 1) + min(unseen[tile], 3), 0.5


def goal_inputs(goal: int, need: int, useful: Copies, by_pung: Copies, by_chow: Copies) -> Inputs:
    """How far the goal is, and how many unseen tiles bring it nearer. A far goal is told of in less detail."""
    slot, shape = slots.FARTHEST * goal + need - 1, goal % GERMAN
    yield slots.NEED + slot, 1
    if need < 6:
        yield slots.USEFUL + slot, sqrt(useful.bit_count()) / 3
    if need < 4:
        yield slots.USEFUL_KINDS + slot, (useful % (1 << KINDS)).bit_count() / 8
    if need < 5 and shape in (PLAIN, PUNGS):
        yield slots.BY_PUNG + slot, (useful & by_pung).bit_count() / 4
    if need < 5 and shape == PLAIN:
        yield slots.BY_CHOW + slot, (useful & by_chow).bit_count() / 10


def nearest_inputs(reach: Reach, nearest: int, unseen: Copies) -> Inputs:
    nearer = 0
    for _, need, useful in reach:
        if need <= nearest:
            nearer |= useful if need == nearest else unseen
    yield slots.NEAREST + 8 * (min(nearest, 5) - 1) + min(int(sqrt(nearer.bit_count()) * 0.9), 7), 1


def stake_on(needs: Sequence[Need], tile: Tile, stakes: Stakes, way: int) -> int:
    """What a win on the tile would pay, or nothing. On a discard, this holds for tiles that are not jing."""
    best, waiting = 0, 1 in (needs[JING_WAIT + PLAIN][0], needs[JING_WAIT + PAIRS][0])
    for shape in range(GERMAN):
        need, useful = needs[shape]
        if need == 1 and useful >> tile & 1:
            waited = waiting if way == DISCARD else shape < SCATTERED and needs[JING_WAIT + shape][0] == 1
            need, useful = needs[GERMAN + shape]
            best = max(best, stakes[way][shape][(need == 1 and useful >> tile & 1) + 2 * waited])
    return best


def winning_draws(needs: Sequence[Need], moment: int, decision: Decision) -> Wins:
    waits, way = 0, KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW
    for need, useful in needs[:GERMAN]:
        waits |= useful if need == 1 else 0
    return [(tile, stake_on(needs, tile, decision.stakes, way)) for tile in tiles_of(waits) if decision.unseen[tile]]


def wait_inputs(needs: Sequence[Need], wins: Wins, moment: int, decision: Decision) -> Inputs:
    """What the waits pay when drawn and when offered, each weighed by its chance."""
    strengths: dict[int, float] = {}
    total, jing = sum(decision.unseen), (decision.jing, NEXT[decision.jing])

    def add(slot: int, strength: float) -> None:
        strengths[slot] = strengths.get(slot, 0) + strength

    for tile, drawn in wins:
        chance, tile_class = decision.unseen[tile] / total, slots.CLASS[tile]
        add(slots.DRAW_MEAN + moment, chance * drawn / 10)
        add(slots.DRAW_PAYS + 8 * min(moment // AFTER_DISCARD, 2) + bisect_left(slots.DRAW_STEPS, drawn), 3 * chance)
        if tile not in jing and (offered := stake_on(needs, tile, decision.stakes, DISCARD)):
            add(slots.OFFER_MEAN + tile_class, chance * offered / 2)
            add(slots.OFFER_PAYS + 7 * (tile_class in (2, 3, 4)) + bisect_left(slots.OFFER_STEPS, offered), 5 * chance)
    return strengths.items()


@lru_cache(maxsize=16)
def goal_worths(stakes: Stakes) -> list[_Worths]:
    """By each of the fades, and last by the odds."""
    goals = range(GOAL_COUNT)
    scales = [*([fade] * GOAL_COUNT for fade in slots.FADES), [slots.ODDS[goal // JING_WAIT] for goal in goals]]
    staked = [stakes[SELF_DRAW][goal % GERMAN][goal // GERMAN] for goal in goals]
    return [[[staked[goal] * share for share in scale[goal][:OUT_OF_REACH]] for goal in goals] for scale in scales]


def _draws_by_worth(reach: Reach, worths: _Worths, unseen: Copies, wins: Wins) -> list[tuple[float, Copies]]:
    """The unseen tiles, parted by the best worth that the hand would have with one of them."""
    idle = max([worths[goal][need] for goal, need, _ in reach])
    better = [(worth, useful) for goal, need, useful in reach if (worth := worths[goal][need - 1]) > idle]
    for tile, pays in wins:
        if pays > idle:
            better.append((pays, ALL_COPIES << tile))
    better.sort(reverse=True)
    parts = []
    for worth, useful in better:
        if part := useful & unseen:
            parts.append((worth, part))
            unseen ^= part
    parts.append((idle, unseen))
    return parts


def promise_inputs(
    reach: Reach, wins: Wins, worths: list[_Worths], unseen: Copies, claimable: Copies
) -> tuple[Inputs, float]:
    """Rough worths of the hand after its next draw, summed over the unseen tiles; and of those, the stake."""
    inputs: list[tuple[int, float]] = []
    for pace, faded in enumerate(worths[:-1]):
        whole = damped = 0.0
        for worth, part in _draws_by_worth(reach, faded, unseen, []):
            copies = part.bit_count()
            whole += copies * worth
            damped += copies * sqrt(worth)
        inputs += (slots.PROMISE + pace, whole / 1000), (slots.PROMISE + 3 + pace, damped / 200)
    whole = damped = claimed = 0.0
    for worth, part in _draws_by_worth(reach, worths[-1], unseen, wins):
        copies = part.bit_count()
        whole += copies * worth
        damped += copies * sqrt(worth)
        claimed += (part & claimable).bit_count() * worth
    total = unseen.bit_count()
    stake = 0.01 + whole / (10 * total)
    inputs += (slots.STAKE, stake), (slots.PROMISE + 6, damped / total), (slots.PROMISE + 7, claimed / (3 * total))
    return inputs, stake
