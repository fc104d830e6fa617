"""The reading of the rivals, from the table's clues."""

from collections.abc import Sequence
from math import tanh

from nanchang.bots.master.clues import FAMILIES, GROUP, SHARES
from nanchang.bots.master.plain.network import UNIT_ONE, FirstLayer, NextLayer
from nanchang.bots.master.readings import (
    CHOWS,
    HOLDS,
    LEAST_IN_WALL,
    PUNGS,
    QUESTIONS,
    THREAT_STRENGTH,
    THROW_STRENGTH,
    THROWS,
    WAITS,
    WINS,
    Reading,
)
from nanchang.bots.master.table import Table
from nanchang.bots.master.weights import Weights
from nanchang.game.house_rules import MOST_PLAYERS
from nanchang.game.tiles import KINDS

_HALF = 0.5 / UNIT_ONE


def _surplus(amounts: Sequence[float], unseen: Sequence[int], strength: float = 1) -> list[float]:
    """In copies: what each kind has over its share of the amounts."""
    copies = sum(unseen) / sum(amounts)
    return [strength * (amount * copies - count) for amount, count in zip(amounts, unseen, strict=True)]


class Reader:
    def __init__(self, weights: Weights) -> None:
        self._clues = FirstLayer(weights.clues)
        self._answers = [NextLayer(weights.suit_answers)] * (FAMILIES - 1) + [NextLayer(weights.honour_answers)]

    def _chances(self, table: Table) -> list[list[list[float]]]:
        """`[question][rival][kind]`."""
        on, groups = self._clues.on, [0] * (SHARES * MOST_PLAYERS)
        for clue in table.clues:
            groups[clue // GROUP] += on[clue % GROUP]
        chances: list[list[list[float]]] = [[] for _ in range(QUESTIONS)]
        for his in range(SHARES, SHARES * (table.rivals + 1), SHARES):
            whole, log_odds = groups[0] + groups[his], list[int]()
            for family, answers in enumerate(self._answers, 1):
                log_odds += answers.units(self._clues.units(whole + groups[family] + groups[his + family]))
            answered = [0.5 + 0.5 * tanh(each * _HALF) for each in log_odds]
            for question, by_rival in enumerate(chances):
                by_rival.append(answered[question : QUESTIONS * KINDS : QUESTIONS])
        return chances

    def __call__(self, table: Table, unseen: list[int]) -> Reading:
        chances, absent = self._chances(table), MOST_PLAYERS - 1 - table.rivals
        never = [[0.0] * KINDS] * absent
        risk = [1 - (1 - a) * (1 - b) * (1 - c) for a, b, c in zip(*chances[WINS], *never, strict=True)]
        held = map(sum, zip(*chances[HOLDS], strict=True))
        wall = [count * max(1 - share, LEAST_IN_WALL) for count, share in zip(unseen, held, strict=True)]
        thrown = [[chance * (count > 0) for chance, count in zip(his, unseen, strict=True)] for his in chances[THROWS]]
        threats = [THREAT_STRENGTH * sum(map(float.__mul__, wall, his)) / sum(wall) for his in chances[WAITS]]
        return [
            risk,
            chances[CHOWS][0],
            *chances[PUNGS],
            *never,
            _surplus(wall, unseen),
            _surplus(list(map(sum, zip(*thrown, strict=True))), unseen, THROW_STRENGTH),
            _surplus(thrown[-1], unseen, THROW_STRENGTH),
            threats + [0.0] * (KINDS - table.rivals),
        ]
