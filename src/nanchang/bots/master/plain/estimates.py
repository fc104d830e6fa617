"""A decision's positions through the network, one by one."""

from nanchang.bots.master import slots
from nanchang.bots.master.decision import HAS_RUN, MOMENT, Decision
from nanchang.bots.master.goals import GERMAN, OUT_OF_REACH
from nanchang.bots.master.plain import inputs
from nanchang.bots.master.plain.kinds import ALL_COPIES, Kinds, copies_of
from nanchang.bots.master.plain.needs import Need, count_needs, without_jing
from nanchang.bots.master.plain.network import Network, Signal
from nanchang.bots.master.values import Estimates, Estimator
from nanchang.bots.master.weights import Weights
from nanchang.game.memo import Memo
from nanchang.game.tiles import DRAGONS, KINDS, NEXT, SUITS, WINDS, Tile

_FAMILIES = tuple((family.start, family.stop) for family in (*SUITS, WINDS, DRAGONS))


def _family(network: Network, decision: Decision, first: Tile, counts: bytes) -> tuple[Signal, Kinds, Kinds]:
    """Its signal, and the kinds other than jing that it could pung and chow."""
    shape, not_jing = inputs.family_shape(counts), ~(1 << decision.jing | 1 << NEXT[decision.jing])
    supply = inputs.supply_inputs(counts, first, decision.unseen)
    signal = network.signal([*((slot, 1) for slot in shape.slots), *supply])
    return signal, shape.by_pung << first & not_jing, shape.by_chow << first & not_jing


class _Positions:
    """Those of one decision differ by a tile or two, so the signal of a part that they share is worked out once."""

    def __init__(self, network: Network, decision: Decision) -> None:
        self._network, self._decision = network, decision
        self._unseen, self._worths = copies_of(decision.unseen), inputs.goal_worths(decision.stakes)
        self._table = network.signal((slot, 1) for slot in decision.table)
        self._families: dict[tuple[Tile, bytes], tuple[Signal, Kinds, Kinds]] = Memo(
            lambda family: _family(network, decision, *family)
        )
        self._goals: dict[tuple[int, ...], Signal] = Memo(lambda goal: network.signal(inputs.goal_inputs(*goal)))

    def value(self, position: bytes, needs: list[Need]) -> float:
        decision, unseen, signal = self._decision, self._unseen, self._table
        naturals, by_pung, by_chow = without_jing(position, decision.jing), 0, 0
        for first, stop in _FAMILIES:
            part, pungs, chows = self._families[first, naturals[first:stop]]
            signal, by_pung, by_chow = signal + part, by_pung | pungs, by_chow | chows
        by_pung, by_chow = by_pung * ALL_COPIES, by_chow * ALL_COPIES

        reach = [
            (goal, need, kinds * ALL_COPIES & unseen) for goal, (need, kinds) in enumerate(needs) if need < OUT_OF_REACH
        ]
        for goal, need, useful in reach:
            if need <= slots.FARTHEST:
                signal += self._goals[goal, need, useful, useful & by_pung, useful & by_chow]

        nearest = min(needs[:GERMAN])[0]
        wins = inputs.winning_draws(needs, position[MOMENT], decision) if nearest == 1 else []
        promises, stake = inputs.promise_inputs(reach, wins, self._worths, unseen, by_pung | by_chow)
        rest = [*inputs.moment_inputs(position, decision), *inputs.nearest_inputs(reach, nearest, unseen), *promises]
        if wins:
            rest += inputs.wait_inputs(needs, wins, position[MOMENT], decision)
        return self._network.value(signal + self._network.signal(rest), stake)


def plain_estimator(weights: Weights) -> Estimator:
    network = Network(weights)

    def estimate(decision: Decision) -> Estimates:
        positions = _Positions(network, decision)
        needs = [count_needs(each[:KINDS], bool(each[HAS_RUN]), decision.jing) for each in decision.positions]
        values = list(map(positions.value, decision.positions, needs))
        return Estimates(values, [[need for need, _ in each] for each in needs])

    return estimate
