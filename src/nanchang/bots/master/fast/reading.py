"""The reading of the rivals, from the table's clues: plain/reading.py, compiled."""

import numpy as np

from nanchang.bots.master.clues import FAMILIES, GROUP, SHARES, WIDTH
from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.readings import (
    CHOWED,
    CHOWS,
    FROM_ANY,
    FROM_LAST,
    HOLDS,
    IN_WALL,
    LEAST_IN_WALL,
    PUNGED,
    PUNGS,
    QUESTIONS,
    RISK,
    ROWS,
    THREAT,
    THREAT_STRENGTH,
    THROW_STRENGTH,
    THROWS,
    WAITS,
    WINS,
)
from nanchang.game.tiles import KINDS


@compiled
def hidden_units(clues: Array, rivals: int, first: Array) -> Array:
    """`[rival, family, unit]`, with those below zero off."""
    width = first.shape[1]
    groups, units = (
        np.zeros((SHARES * (rivals + 1), width), np.float32),
        np.zeros((rivals, FAMILIES, width), np.float32),
    )
    for clue in clues:
        group, slot = np.uint32(clue // GROUP), np.uint32(clue % GROUP)
        for unit in range(width):
            groups[group, unit] += first[slot, unit]
    for rival in range(rivals):
        his = SHARES * (rival + 1)
        for family in range(FAMILIES):
            for unit in range(width):
                total = groups[0, unit] + groups[his, unit] + groups[family + 1, unit] + groups[his + family + 1, unit]
                units[rival, family, unit] = max(total, np.float32(0))
    return units


@compiled
def chances_of(units: Array, suit_answers: Array, honour_answers: Array) -> Array:
    """`[rival, kind, question]`. The last two kinds are only padding."""
    chances = np.zeros((len(units), FAMILIES, WIDTH * QUESTIONS), np.float32)
    for rival in range(len(units)):
        for family in range(FAMILIES):
            answers, log_odds = suit_answers if family < FAMILIES - 1 else honour_answers, chances[rival, family]
            for source in range(len(answers)):
                strength = units[rival, family, source] if source < units.shape[2] else np.float32(1)
                if strength:
                    for at in range(len(log_odds)):
                        log_odds[at] += strength * answers[source, at]
            for at in range(len(log_odds)):
                log_odds[at] = np.float32(1) / (np.float32(1) + np.exp(-max(log_odds[at], np.float32(-30))))
    return chances.reshape(len(units), FAMILIES * WIDTH, QUESTIONS)


@compiled
def read(clues: Array, rivals: int, unseen: Array, first: Array, suit_answers: Array, honour_answers: Array) -> Array:
    chances = chances_of(hidden_units(clues, rivals, first), suit_answers, honour_answers)
    reading = np.zeros((ROWS, KINDS))
    for tile in range(KINDS):
        safe, free = 1.0, 1.0
        for rival in range(rivals):
            safe *= 1.0 - chances[rival, tile, WINS]
            free -= chances[rival, tile, HOLDS]
            reading[PUNGED + rival, tile] = chances[rival, tile, PUNGS]
            reading[FROM_LAST, tile] = chances[rival, tile, THROWS] * (unseen[tile] > 0)
            reading[FROM_ANY, tile] += reading[FROM_LAST, tile]
        reading[RISK, tile], reading[CHOWED, tile] = 1 - safe, chances[0, tile, CHOWS]
        reading[IN_WALL, tile] = unseen[tile] * max(free, LEAST_IN_WALL)
    for rival in range(rivals):
        for tile in range(KINDS):
            reading[THREAT, rival] += reading[IN_WALL, tile] * chances[rival, tile, WAITS]
        reading[THREAT, rival] *= THREAT_STRENGTH / reading[IN_WALL].sum()
    for row in range(IN_WALL, THREAT):
        copies, strength = unseen.sum() / reading[row].sum(), 1.0 if row == IN_WALL else THROW_STRENGTH
        for tile in range(KINDS):
            reading[row, tile] = strength * (reading[row, tile] * copies - unseen[tile])
    return reading
