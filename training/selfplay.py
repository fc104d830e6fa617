"""Deals played through the engine, turned into positions with the values that they should have had.

The position chosen gets its return by Q(λ). Most of that is luck, and two discards seldom differ by a tenth of it. So
the deal is also forked at each decision, and another action is followed to the seat's next turn: the two lines share
the wall and the hidden hands, and the gap between them is far less noisy than either.
"""

import gc
from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.stakes import point_value
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import PASS, Action
from nanchang.game.deal import Deal
from nanchang.game.house_rules import DEFAULT_RULES, MOST_PLAYERS
from nanchang.game.jing import tile_points
from nanchang.game.tiles import KINDS
from nanchang.game.view import SeatView, seat_view

from .players import Players, Thought
from .rewards import Line
from .samples import ALONE, FORKED, IN_STEP, SAMPLE, pack
from .tables import Style, draw_deal, draw_rules, draw_styles

TRACE = 0.6
"""The λ of Q(λ)."""
FORK_WOBBLE = 0.6
"""The noise, in points, on the values as the action to fork on is chosen."""
WILD_FORKS = 0.15
"""The share of forks on any action at all, so that bad moves get true values too."""
_DEALS_A_TABLE = 8


class Batch(NamedTuple):
    samples: Array
    leads: dict[Style, list[float]]
    """At each table of the default rules, a learning seat's mean gain less that of a seat of this style."""


class _Step(NamedTuple):
    thought: Thought
    taken: ValuedAction
    before: Line

    @property
    def gained(self) -> float:
        return self.before.gains[self.thought.view.seat]


class _Stop(NamedTuple):
    """Where a line is valued: at the seat's next real decision, or at the end of the deal."""

    thought: Thought | None
    value: float
    """The seat's gain so far, and the value of its best action."""
    discards: int

    @classmethod
    def at(cls, line: Line, seat: int, thought: Thought | None = None) -> "_Stop":
        to_come = thought.valuation.options[0].value if thought else 0
        return cls(thought, line.gains[seat] + to_come, len(line.deal.hands[seat].discards))

    @property
    def time(self) -> float:
        return len(self.thought.view.plays) + (self.thought.view.offer is None) / 2 if self.thought else inf


def _goes_on(thought: Thought) -> bool:
    """A pass, or the discard after a claim, is no new turn."""
    view = thought.view
    return thought.valuation.options[0].action == PASS if view.offer else view.drawn is None


class _Game:
    def __init__(self, deal: Deal, players: Players, styles: list[Style], random: Random) -> None:
        self._players, self._styles, self._random = players, styles, random
        self._moves: dict[Hashable, Action] = {}
        """What each seat did in each spot. It does the same in a fork, which keeps the lines in step."""
        self._steps: list[list[_Step]] = [[] for _ in styles]
        self.line = line = Line(deal)
        while line.deal.waiting:
            seat = next(iter(line.deal.waiting))
            thought = players.think(seat_view(line.deal, seat))
            action = self._moves[_spot(line.deal, seat)] = players.choose(styles[seat], thought.view, thought)
            taken = next(option for option in thought.valuation.options if option.action == action)
            self._steps[seat].append(_Step(thought, taken, line.copy()))
            line.act(seat, action)
        if line.deal.win and (giver := line.deal.win.occasion.giver) is not None:
            # An answer that a nearer win made idle says nothing of which answer was best.
            later = deal.rules.seats_after(giver)
            for seat in line.deal.answers.keys() & later[later.index(line.deal.win.occasion.winner) + 1 :]:
                self._steps[seat].pop()

    def samples(self, seat: int) -> Iterator[np.void]:
        final, stop = self.line.gains[seat], _Stop.at(self.line, seat)
        for step in reversed(self._steps[seat]):
            best, taken, worth = step.thought.valuation.options[0], step.taken, point_value(step.thought.view)
            if (sample := self._sample(step, final, stop)) is not None:
                yield sample
            surprise = final - step.gained - taken.value if taken.action in step.thought.valuation.rows else 0
            if best is not taken or not _goes_on(step.thought):
                stop = _Stop.at(step.before, seat, step.thought)
            # What followed a much worse move says little of the best one.
            final = step.gained + best.value + (TRACE * surprise if best.value - taken.value < worth else 0)

    def _sample(self, step: _Step, final: float, stop: _Stop) -> np.void | None:
        view, _, (table, _, inputs), (options, rows) = step.thought
        taken, worth = step.taken, point_value(view)
        other = self._other([each for each in options if each is not taken and each.action in rows], worth)
        first = taken if taken.action in rows else other
        if first is None:
            return None
        sample, pairing, gap = np.zeros(1, SAMPLE)[0], ALONE, 0.0
        if other:
            fork = self._follow(step.before.copy(), view.seat, other)
            if first is other:
                final = fork.value
            else:
                pairing, gap = self._compare(step, stop, other, fork)
        pack(table, inputs[rows[first.action]], inputs[rows[(other or first).action]], sample)
        sample["target"], sample["gap"] = (final - step.gained - first.at_once) / worth, gap / worth
        # With fewer players, and under 飘精, the others' wins swing far more, and would drown out the rest.
        sample["weight"] = (view.rules.players / MOST_PLAYERS) / (1 + view.rules.thrown_jing)
        sample["pairing"], sample["discard_inputs"] = pairing, 2 + view.rules.players
        return sample

    def _other(self, options: list[ValuedAction], worth: float) -> ValuedAction | None:
        if len(options) > 1 and self._random.random() < WILD_FORKS:
            return self._random.choice(options)
        return max(options[:5], key=lambda each: self._random.gauss(each.value, FORK_WOBBLE * worth), default=None)

    def _follow(self, line: Line, seat: int, option: ValuedAction) -> _Stop:
        line.act(seat, option.action)
        deal = line.deal
        while deal.waiting:
            actor = next(iter(deal.waiting))
            if actor == seat:
                thought = self._players.think(seat_view(deal, seat))
                if not _goes_on(thought):
                    return _Stop.at(line, seat, thought)
                line.act(seat, thought.valuation.options[0].action)
            else:
                known = self._moves.get(_spot(deal, actor))
                line.act(actor, known or self._players.choose(self._styles[actor], seat_view(deal, actor)))
        return _Stop.at(line, seat)

    def _compare(self, step: _Step, stop: _Stop, other: ValuedAction, fork: _Stop) -> tuple[int, float]:
        view, taken = step.thought.view, step.taken
        gap = stop.value - taken.at_once - fork.value + other.at_once
        unclaimed = stop.discards == fork.discards == len(view.discards[view.seat]) + 1
        if not (unclaimed and _plain_discard(view, taken) and _plain_discard(view, other)):
            return FORKED, gap
        # If only one hand stops to claim, the other is valued at that moment too, before any luck comes between them.
        if stop.thought and stop.time < fork.time and stop.thought.view.offer:
            return IN_STEP, self._lead_over_pass(stop.thought, step.thought, other)
        if fork.thought and fork.time < stop.time and fork.thought.view.offer:
            return IN_STEP, -self._lead_over_pass(fork.thought, step.thought, taken)
        return IN_STEP, gap

    def _lead_over_pass(self, now: Thought, then: Thought, option: ValuedAction) -> float:
        """What the hand that is to claim `now` has over the one that `option` left `then`, which lets the tile go."""
        passing = now.decision.positions[now.valuation.rows[PASS]]
        position = then.decision.positions[then.valuation.rows[option.action]][:KINDS] + passing[KINDS:]
        description = Description.of(now.decision._replace(positions=[position], declined=False))
        return (
            now.valuation.options[0].value
            - point_value(now.view) * description.estimates(self._players.layers).values[0]
        )


def _plain_discard(view: SeatView, option: ValuedAction) -> bool:
    return option.action.verb == "discard" and not tile_points(option.action.tiles[0], view.jing)


def _spot(deal: Deal, seat: int) -> Hashable:
    return seat, len(deal.plays), deal.offer, deal.waiting[seat], bytes(deal.hands[seat].counts)


def play_deals(learner: Layers, earlier: Layers, deals: int, seed: str) -> Batch:
    """Every seat's decisions are learnt from, whatever its style."""
    random, samples, leads = Random(seed), [], defaultdict(list)
    # A deal makes many objects and no cycles. Collecting as often as usual takes a sixth of the time.
    gc.set_threshold(100_000)
    players = Players(learner, earlier, random)
    for deal in range(deals):
        if deal % _DEALS_A_TABLE == 0:
            rules = draw_rules(random)
        styles = draw_styles(random, rules.players)
        game = _Game(draw_deal(random, rules), players, styles, random)
        for seat in rules.seats:
            samples += game.samples(seat)
        if rules == DEFAULT_RULES and "learner" in styles:
            gains = {
                style: fmean(g for g, each in zip(game.line.gains, styles, strict=True) if each == style)
                for style in styles
            }
            for style in gains:
                leads[style].append(gains["learner"] - gains[style])
    return Batch(np.array(samples, SAMPLE), dict(leads))
