"""Deals played through the engine, turned into positions with the values that they should have had."""

import time
from random import Random
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.decision import Decision
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.master.fast.needs import NOW
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.goals import GERMAN
from nanchang.bots.master.values import Valuation, value_actions
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import PASS, WIN
from nanchang.game.deal import Deal
from nanchang.game.house_rules import CHOICES, DEFAULT_RULES, HouseRules
from nanchang.game.jing import tile_points
from nanchang.game.view import SeatView, seat_view
from nanchang.game.wall import Setup

from .rewards import Ledger, luck_of_draw

TRACE = 0.6
"""The λ of Q(λ)."""
RACERS = 0.625
"""The share of seats that race to the nearest win, as many people do. Their positions are learnt from too."""
VARIED_RULES = 0.25
WOBBLE = 0.25
"""The noise, in points, on a learner's values as it chooses."""
WHIMS = 0.02
"""The share of moves made at random, so that bad moves get true values too."""


class Samples(NamedTuple):
    slots: Array
    strengths: Array
    targets: Array


class Batch(NamedTuple):
    samples: Samples
    lead: float
    """A learning seat's mean gain, less a racing seat's."""
    cpu_time: float


class _Step(NamedTuple):
    gained: float
    """The seat's gain before the decision."""
    best: ValuedAction
    taken: ValuedAction
    inputs: tuple[Array, Array] | None


def _race(view: SeatView, valuation: Valuation, description: Description) -> ValuedAction:
    """Much as `greedy` plays, read off the needs that are already counted."""
    options = {option.action: option for option in valuation.options}
    if view.win:
        return options[WIN]
    needs = description.needs[:, :GERMAN].min(axis=1)
    now = needs[:, NOW].tolist()
    useful = ((needs[:, :NOW] < needs[:, NOW:]) @ np.array(view.unseen())).tolist()

    def slowness(option: ValuedAction) -> tuple[bool, int, bool, bool, int]:
        action, row = option.action, valuation.rows[option.action]
        gives_jing = action.verb == "discard" and tile_points(action.tiles[0], view.jing) > 0
        return gives_jing, now[row], action.verb != "kong", action != PASS, -useful[row]

    return min(valuation.options, key=slowness)


def _explore(options: list[ValuedAction], random: Random) -> ValuedAction:
    if random.random() < WHIMS:
        return random.choice(options)
    return max(options[:4], key=lambda option: (not option.silly, option.value + random.gauss(0, WOBBLE)))


def _play(setup: Setup, weights: Layers, racing: list[bool], random: Random) -> tuple[list[list[_Step]], list[float]]:
    deal = Deal(setup)
    ledger = Ledger(deal)
    steps: list[list[_Step]] = [[] for _ in deal.rules.seats]
    while deal.waiting:
        seat = next(iter(deal.waiting))
        view = seat_view(deal, seat)
        decision = Decision.of(view)
        description = Description.of(decision)
        valuation = value_actions(view, decision, description.values(weights))
        taken = _race(view, valuation, description) if racing[seat] else _explore(valuation.options, random)
        row = valuation.rows.get(taken.action)
        inputs = None if row is None else (description.slots[row].copy(), description.strengths[row].copy())
        steps[seat].append(_Step(ledger.gains[seat], valuation.options[0], taken, inputs))
        deal.act(seat, taken.action)
        ledger.update()
        if deal.drawn is not None and not deal.finished:
            win, step = luck_of_draw(deal)
            for each in deal.rules.seats:
                ledger.gains[each] -= step if each == deal.turn else -win / 3
    if deal.win and (giver := deal.win.occasion.giver) is not None:
        # An answer that a nearer win made idle says nothing of which answer was best.
        for seat in deal.answers:
            if (seat - giver) % 4 > (deal.win.occasion.winner - giver) % 4:
                steps[seat].pop()
    return steps, ledger.gains


def _draw_rules(random: Random) -> HouseRules:
    if random.random() > VARIED_RULES:
        return DEFAULT_RULES
    drawn = {name: random.choice(values) for name, values in CHOICES.items()}
    # The network reckons in the points of a table of four at a stake of one.
    return HouseRules.from_dict(drawn | {"players": 4, "stake": 1})


def play_deals(weights: Layers, deals: int, seed: str) -> Batch:
    random, started, lead = Random(seed), time.process_time(), 0.0
    inputs, targets = [], []
    for deal in range(deals):
        if deal % 10 == 0:
            rules = _draw_rules(random)
        racing = [random.random() < RACERS for _ in rules.seats]
        steps, gains = _play(Setup.shuffled(random, rules=rules), weights, racing, random)
        for seat in rules.seats:
            lead += gains[seat] / (-RACERS if racing[seat] else 1 - RACERS) / (4 * deals)
            final = gains[seat]
            for gained, best, taken, position in reversed(steps[seat]):
                surprise = 0.0
                if position:
                    inputs.append(position)
                    targets.append(final - gained - taken.at_once)
                    surprise = final - gained - taken.value
                # What followed a much worse move says little of the best one.
                final = gained + best.value + (TRACE * surprise if best.value - taken.value < 1 else 0)
    slots, strengths = zip(*inputs, strict=True)
    samples = Samples(np.array(slots), np.array(strengths), np.array(targets, np.float32))
    return Batch(samples, lead, time.process_time() - started)
