"""A decision's positions through the network, one by one."""

from functools import lru_cache
from math import exp, tanh
from typing import TypeAlias

from nanchang.bots.master import slots
from nanchang.bots.master.decision import DISCARDED, HAS_RUN, MOMENT, NOTHING, Decision
from nanchang.bots.master.kinds import ALL_COPIES, Copies, copies_of, jing_kinds
from nanchang.bots.master.plain import inputs
from nanchang.bots.master.plain.needs import count_needs, without_jing
from nanchang.bots.master.plain.network import UNIT_ONE, FirstLayer, NextLayer, Signal
from nanchang.bots.master.plain.reading import Reader
from nanchang.bots.master.readings import THREAT
from nanchang.bots.master.values import Estimates
from nanchang.bots.master.weights import HIGHEST_LOG, OUTPUT_SCALE, Weights
from nanchang.game.distance_tables import set_fit
from nanchang.game.jing import tile_points
from nanchang.game.memo import Memo
from nanchang.game.tiles import DRAGONS, KINDS, SUITS, WINDS, Tile

_Tiles: TypeAlias = tuple[Signal, Copies, Copies]
"""Some held tiles' signal, and the tiles other than jing that they could pung and chow."""
_Families: TypeAlias = dict[tuple[Tile, bytes], _Tiles]
"""By a family's first kind and its counts."""

_MOST_GOAL_SIGNALS, _MOST_SET_SIGNALS, _MOST_SOURCE_SIGNALS = 4096, 1024, 2048
_OUTPUT = OUTPUT_SCALE / UNIT_ONE
_FAMILIES = tuple((family.start, family.stop) for family in (*SUITS, WINDS, DRAGONS))


class PlainEstimator:
    def __init__(self, weights: Weights) -> None:
        self._network = network = FirstLayer(weights.wide)
        self._narrow, self._outputs = NextLayer(weights.narrow), NextLayer(weights.outputs)
        self._read = Reader(weights)
        self._sources = lru_cache(_MOST_SOURCE_SIGNALS)(lambda counts: network.signal(inputs.source_inputs(counts)))
        self._goal = lru_cache(_MOST_GOAL_SIGNALS)(lambda counts: network.signal(inputs.goal_inputs(counts)))
        self._sets = lru_cache(_MOST_SET_SIGNALS)(lambda fit, sets: network.switched_on(inputs.set_slots(fit, sets)))

    def __call__(self, decision: Decision) -> Estimates:
        network, unseen, jing = self._network, copies_of(decision.unseen), decision.jing
        reading, sorts = self._read(decision.table, decision.unseen), inputs.source_sorts(decision)
        table = network.switched_on(decision.table.slots, network.signal(enumerate(reading[THREAT], slots.THREAT)))
        goal_stakes = list(map(inputs.goal_stakes, decision.stakes))
        # The positions differ by a tile or two, so many have the same families and waits.
        families: _Families = Memo(lambda family: self._family(decision, *family))
        waiting: dict[inputs.Waits, Signal] = Memo(lambda waits: network.signal(inputs.wait_inputs(waits, unseen)))
        wanting: dict[inputs.Want, Signal] = Memo(
            lambda want: (
                self._sources(inputs.source_counts(want, sorts)) + network.signal(inputs.supply_inputs(want, reading))
            )
        )
        discarding: dict[Tile, Signal] = Memo(
            lambda tile: table + network.signal(inputs.discard_inputs(tile, decision, reading))
        )
        discarding[NOTHING] = table
        estimates = []
        for position in decision.positions:
            goals = count_needs(position[:KINDS], bool(position[HAS_RUN]), jing)
            needs, kinds = zip(*goals, strict=True)
            useful = [each * ALL_COPIES & unseen for each in kinds]
            naturals, thrown = without_jing(position[:KINDS], jing), tile_points(position[DISCARDED], jing)
            signal, by_pung, by_chow = _tiles(naturals, families, discarding[position[DISCARDED]])
            signal += self._sets(set_fit(naturals), sum(position[:KINDS]) // 3)
            signal = sum(map(self._goal, inputs.goal_counts(needs, useful, by_pung, by_chow)), signal)
            signal = network.switched_on(
                [*inputs.moment_slots(position, decision), inputs.nearest_slot(needs, useful, unseen)], signal
            )
            wins: inputs.Wins = ()
            if 1 in needs:
                waits = inputs.waits_of(goals, position[MOMENT], decision.stakes[thrown], jing, unseen)
                signal, wins = signal + waiting[waits], waits.drawn
            graded, stake = inputs.promise_inputs(goal_stakes[thrown], needs, useful, wins, unseen, by_pung | by_chow)
            if position[DISCARDED] != NOTHING:
                graded.append(inputs.feeding_input(position, reading))
            signal = sum(map(wanting.__getitem__, inputs.wants(needs, useful, by_pung, by_chow)), signal)
            estimates.append(self._estimate(signal + network.signal(graded), stake))
        return Estimates(estimates, reading)

    def _estimate(self, signal: Signal, stake: float) -> tuple[float, float, float, float]:
        narrow = self._narrow.units(self._network.units(signal))
        value, staked, win, pays, cost = [each * _OUTPUT for each in self._outputs.units(narrow)]
        return (
            value + stake * staked,
            0.5 + 0.5 * tanh(win / 2),
            exp(min(pays, HIGHEST_LOG)),
            exp(min(cost, HIGHEST_LOG)),
        )

    def _family(self, decision: Decision, first: Tile, counts: bytes) -> _Tiles:
        shape, not_jing = inputs.family_shape(counts), ~jing_kinds(decision.jing)
        supply = self._network.switched_on(inputs.supply_slots(counts, first, decision.unseen))
        signal = self._network.switched_on(shape.slots) + (supply >> 1)  # Halving a signal halves its strengths.
        by_pung, by_chow = shape.by_pung << first & not_jing, shape.by_chow << first & not_jing
        return signal, by_pung * ALL_COPIES, by_chow * ALL_COPIES


def _tiles(naturals: bytes, families: _Families, signal: Signal) -> _Tiles:
    by_pung = by_chow = 0
    for first, stop in _FAMILIES:
        part, pungs, chows = families[first, naturals[first:stop]]
        signal, by_pung, by_chow = signal + part, by_pung | pungs, by_chow | chows
    return signal, by_pung, by_chow
