"""What the network that reads the rivals learns from: a seat's clues, beside the truth that only training may see."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numba import njit

from nanchang.bots.master.clues import FAMILIES, GROUP, SHARES, WIDTH
from nanchang.bots.master.decision import NOTHING, Decision
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.needs import NEED, USEFUL, count_needs
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.fast.reading import chances_of, hidden_units
from nanchang.bots.master.goals import GERMAN
from nanchang.bots.master.readings import CHOWS, HOLDS, PUNGS, QUESTIONS, THROWS, WAITS, WINS
from nanchang.game.actions import Verb
from nanchang.game.hand import Hand
from nanchang.game.tiles import KINDS, NEXT, Tile

from .gradients import add_row

_MOST_CLUES = 192
_ANSWERS: dict[Verb, int] = {"win": WINS, "pung": PUNGS, "kong": PUNGS, "chow": CHOWS}
QUESTION_WEIGHTS = np.array([4, 2, 2, 0.5, 0.25, 0.5], np.float32)
"""By question. The first three are asked only of the tiles that were tried, and the rest of every kind."""

LESSON = np.dtype(
    [
        ("clues", np.uint32, _MOST_CLUES),
        ("clue_count", np.uint8),
        ("rivals", np.uint8),
        ("unseen", np.uint8, KINDS),
        ("held", np.uint8, (3, KINDS)),
        ("waits", np.int64, 3),
        ("throws", np.uint8, 3),
        ("masterly", np.uint8, 3),
        ("tried", np.uint8, 2),
        # [tile tried, rival]: the question that he said yes to, if any.
        ("answers", np.uint8, (2, 3)),
    ]
)


def lesson_of(
    decision: Decision,
    hands: Sequence[Hand],
    throws: Sequence[Tile],
    masterly: Sequence[bool],
    tried: Mapping[Tile, Sequence[Verb]],
) -> np.void:
    """The sequences go by rival. Only a `masterly` one teaches who wins on a tile, since others let no win go."""
    lesson: np.void = np.zeros(1, LESSON)[0]
    clues, rivals = decision.table.clues[:_MOST_CLUES], len(hands)
    rows = b"".join([hand.counts + bytes([any(meld.is_run for meld in hand.melds)]) for hand in hands])
    counts = np.frombuffer(rows, np.uint8).reshape(rivals, -1)
    needs = count_needs(counts, decision.jing, NEXT[decision.jing])[:, :, :GERMAN]
    lesson["clues"][: len(clues)], lesson["clue_count"] = clues, len(clues)
    lesson["rivals"], lesson["unseen"], lesson["held"][:rivals] = rivals, decision.unseen, counts[:, :KINDS]
    lesson["waits"][:rivals] = np.bitwise_or.reduce(needs[:, USEFUL] * (needs[:, NEED] == 1), axis=1)
    lesson["throws"][:rivals], lesson["masterly"][:rivals], lesson["tried"] = throws, masterly, NOTHING
    for at, (tile, verbs) in enumerate(tried.items()):
        lesson["tried"][at], lesson["answers"][at, :rivals] = tile, [_ANSWERS.get(verb, QUESTIONS) for verb in verbs]
    return lesson


@njit(fastmath=True, error_model="numpy")
def _truths(lesson: Any, rival: int, asked: Array, yeses: Array) -> None:
    """By kind and question: how often it was put to the rival, and how often the answer was yes."""
    asked[:], yeses[:] = 0, 0
    throws = lesson.throws[rival]
    for tile in range(KINDS):
        asked[tile, HOLDS], yeses[tile, HOLDS] = lesson.unseen[tile], lesson.held[rival, tile]
        asked[tile, WAITS], yeses[tile, WAITS] = 1, lesson.waits[rival] >> tile & 1
        asked[tile, THROWS], yeses[tile, THROWS] = throws != NOTHING, throws == tile
    first = WINS if lesson.masterly[rival] else PUNGS
    for at in range(2):
        tried, answer = lesson.tried[at], lesson.answers[at, rival]
        if tried != NOTHING:
            for question in range(first, CHOWS + 1):
                asked[tried, question], yeses[tried, question] = 1, answer == question


@njit(fastmath=True, error_model="numpy")
def add_reading_gradients(lessons: Array, rows: Array, net: Layers, to: Layers, measure: bool = False) -> Array:
    """Of the weighted cross-entropy. To `measure` is to return its sums by question, and how often each was put."""
    width, sums = net.clues.shape[1], np.zeros((2, QUESTIONS))
    asked, yeses = (
        np.zeros((FAMILIES * WIDTH, QUESTIONS), np.float32),
        np.zeros((FAMILIES * WIDTH, QUESTIONS), np.float32),
    )
    errors, at_groups = np.zeros((FAMILIES, WIDTH * QUESTIONS), np.float32), np.zeros((SHARES * 4, width), np.float32)
    one, shares = np.float32(1), QUESTION_WEIGHTS / np.float32(len(rows))
    for row in rows:
        lesson = lessons[row]
        clues = lesson.clues[: lesson.clue_count]
        units = hidden_units(clues, np.int64(lesson.rivals), net.clues)
        chances = chances_of(units, net.suit_answers, net.honour_answers)
        at_groups[:] = 0
        for rival in range(len(units)):
            _truths(lesson, rival, asked, yeses)
            for tile in range(KINDS):
                for question in range(QUESTIONS):
                    chance, times, yes = chances[rival, tile, question], asked[tile, question], yeses[tile, question]
                    errors[tile // WIDTH, tile % WIDTH * QUESTIONS + question] = shares[question] * (
                        chance * times - yes
                    )
                    if measure and times:
                        sums[0, question] -= yes * np.log(chance) + (times - yes) * np.log(1.000001 - chance)
                        sums[1, question] += times
            for family in range(FAMILIES):
                suit, error = family < FAMILIES - 1, errors[family]
                answers = net.suit_answers if suit else net.honour_answers
                to_answers = to.suit_answers if suit else to.honour_answers
                add_row(to_answers[width], error, one)
                for unit in range(width):
                    strength = units[rival, family, unit]
                    if strength > 0:
                        total = np.float32(0)
                        for at in range(len(error)):
                            to_answers[unit, at] += strength * error[at]
                            total += answers[unit, at] * error[at]
                        his = SHARES * (rival + 1)
                        for group in (0, his, family + 1, his + family + 1):
                            at_groups[group, unit] += total
        for clue in clues:
            add_row(to.clues[clue % GROUP], at_groups[clue // GROUP], one)
    return sums
