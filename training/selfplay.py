"""Deals played through the engine, turned into positions with the values that they should have had.

The position chosen gets its return by Q(λ). Most of that is luck, and two discards seldom differ by a tenth of it. So
the deal is also forked at each decision, and another action is followed to the seat's next turn: the two lines share
the wall and the hidden hands, and the gap between them is far less noisy than either.
"""

import gc
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.decision import NOTHING
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.side_jing import sure_counts
from nanchang.bots.master.stakes import point_value
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import PASS, Action, Verb
from nanchang.game.deal import Deal
from nanchang.game.foresight import tile_offered
from nanchang.game.house_rules import DEFAULT_RULES, MOST_PLAYERS, HouseRules
from nanchang.game.jing import tile_points
from nanchang.game.tiles import KINDS
from nanchang.game.view import SeatView, seat_view

from .lessons import LESSON, lesson_of
from .players import Players, Thought
from .rewards import Line
from .samples import FED, FORKED, IN_STEP, SAMPLE, pack
from .tables import Style, draw_deal, draw_rules, draw_styles

TRACE = np.array((0.6, 0.7, 0.7))
"""The λ of Q(λ), by part."""
FORK_WOBBLE = 0.6
"""The noise, in points, on the values as the action to fork on is chosen."""
WILD_FORKS = 0.15
"""The share of forks on any action at all, so that bad moves get true values too."""
_DEALS_A_TABLE = 8


class Batch(NamedTuple):
    samples: Array
    lessons: Array
    leads: dict[Style, list[float]]
    """At each table of the default rules, a learning seat's mean gain less that of a seat of this style."""


def _worth(option: ValuedAction | None, gained: float = 0) -> Array:
    """By part, as a sample has it. With no option, the deal is over and nothing is to come."""
    if not option:
        return np.array((gained, 0, 0))
    return np.array((gained + option.value, option.odds.win, option.odds.win * option.odds.pays))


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
    worth: Array
    """The seat's gain so far, and the worth of its best action."""
    discards: int

    @classmethod
    def at(cls, line: Line, seat: int, thought: Thought | None = None) -> "_Stop":
        best = thought.valuation.options[0] if thought else None
        return cls(thought, _worth(best, line.gains[seat]), len(line.deal.hands[seat].discards))

    @property
    def time(self) -> float:
        return len(self.thought.view.plays) + (self.thought.view.offer is None) / 2 if self.thought else inf


class _Trial(NamedTuple):
    """One action, and what came of it."""

    option: ValuedAction
    line: Line
    stop: _Stop
    outcome: Array

    def answers(self, view: SeatView) -> list[Verb]:
        """Each rival's, to the tile that the action offered."""
        given = {seat: verb for plays, seat, verb in self.line.answers if plays == len(view.plays) + 1}
        return [given.get(seat, "pass") for seat in view.rules.seats_after(view.seat)]

    def fed(self, view: SeatView) -> bool:
        return tile_offered(view, self.option.action) is not None and "win" in self.answers(view)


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

    def learn_from(self, seat: int, samples: list[np.void], lessons: list[np.void]) -> None:
        stop = _Stop.at(self.line, seat)
        final = stop.worth
        for step in reversed(self._steps[seat]):
            (options, rows), taken, view = step.thought.valuation, step.taken, step.thought.view
            best, point = options[0], point_value(view)
            trials = [_Trial(taken, self.line, stop, final)] if taken.action in rows else []
            if other := self._other([each for each in options if each is not taken and each.action in rows], point):
                fork = self._follow(line := step.before.copy(), seat, other)
                trials.append(_Trial(other, line, fork, fork.worth))
            samples += self._samples(step, trials)
            lessons.append(self._lesson(step, trials))
            # What followed a much worse move says little of the best one.
            telling = taken.action in rows and not taken.silly and best.value - taken.value < point
            final = _worth(best, step.gained) + telling * TRACE * (final - _worth(taken, step.gained))
            if best is not taken or not _goes_on(step.thought):
                stop = _Stop.at(step.before, seat, step.thought)

    def _samples(self, step: _Step, trials: list[_Trial]) -> Iterator[np.void]:
        """A position's worth is learnt only where its tile was not won on, and its cost only where it was."""
        view, _, (table, _, inputs), (_, rows) = step.thought
        unit, unfed = np.array((point_value(view), 1, point_value(view))), []

        def sample_of(first: _Trial, second: _Trial) -> np.void:
            sample = pack(table, inputs[[rows[first.option.action], rows[second.option.action]]])
            sample["target"] = (first.outcome - _worth(None, step.gained + first.option.at_once)) / unit
            sample["weight"] = _weight(view.rules)
            return sample

        for trial in trials:
            if trial.fed(view):
                sample = sample_of(trial, trial)
                sample["target"], sample["pairing"] = -sample["target"], FED
                yield sample
            else:
                unfed.append(trial)
        if unfed:
            sample = sample_of(unfed[0], unfed[-1])
            if len(unfed) == 2:
                sample["pairing"], gap = self._compare(step.thought, *unfed)
                sample["gap"] = gap / unit
            yield sample

    def _lesson(self, step: _Step, trials: list[_Trial]) -> np.void:
        view = step.thought.view
        rivals, later = view.rules.seats_after(view.seat), self.line.deal.plays[len(view.plays) :]
        throws = {seat: tiles[0] for seat, (verb, tiles) in reversed(later) if verb == "discard"}
        discards = [trial for trial in trials if trial.option.action.verb == "discard"]
        return lesson_of(
            step.thought.decision,
            [step.before.deal.hands[seat] for seat in rivals],
            [throws.get(seat, NOTHING) for seat in rivals],
            [self._styles[seat] not in ("greedy", "novice") for seat in rivals],
            {trial.option.action.tiles[0]: trial.answers(view) for trial in discards},
        )

    def _other(self, options: list[ValuedAction], point: float) -> ValuedAction | None:
        if len(options) > 1 and self._random.random() < WILD_FORKS:
            return self._random.choice(options)
        return max(options[:5], key=lambda each: self._random.gauss(each.value, FORK_WOBBLE * point), default=None)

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

    def _compare(self, then: Thought, first: _Trial, second: _Trial) -> tuple[int, Array]:
        view, (taken, _, stop, _), (other, _, fork, _) = then.view, first, second
        gap = stop.worth - fork.worth - _worth(None, taken.at_once - other.at_once)
        unclaimed = stop.discards == fork.discards == len(view.discards[view.seat]) + 1
        if not (unclaimed and _plain_discard(view, taken) and _plain_discard(view, other)):
            return FORKED, gap
        # If only one hand stops to claim, the other is valued at that moment too, before any luck comes between them.
        if stop.thought and stop.time < fork.time and stop.thought.view.offer:
            return IN_STEP, self._lead_over_pass(stop.thought, then, other)
        if fork.thought and fork.time < stop.time and fork.thought.view.offer:
            return IN_STEP, -self._lead_over_pass(fork.thought, then, taken)
        return IN_STEP, gap

    def _lead_over_pass(self, now: Thought, then: Thought, option: ValuedAction) -> Array:
        """What the hand that is to claim `now` has over the one that `option` left `then`, which lets the tile go."""
        passing, layers = now.decision.positions[now.valuation.rows[PASS]], self._players.layers
        position = then.decision.positions[then.valuation.rows[option.action]][:KINDS] + passing[KINDS:]
        description = Description.of(now.decision._replace(positions=[position], declined=False), layers)
        (value, win, pays, _), point = description.estimates(layers).positions[0], point_value(now.view)
        return np.subtract(_worth(now.valuation.options[0]), (point * value, win, point * win * pays))


@lru_cache(maxsize=512)
def _weight(rules: HouseRules) -> float:
    """With fewer players, and under 飘精 or 晒月亮, the points swing far more, and would drown out the rest."""
    return (rules.players / MOST_PLAYERS) / (1 + rules.thrown_jing) / (1 + 60 * len(sure_counts(rules)))


def _plain_discard(view: SeatView, option: ValuedAction) -> bool:
    return option.action.verb == "discard" and not tile_points(option.action.tiles[0], view.jing)


def _spot(deal: Deal, seat: int) -> Hashable:
    return seat, len(deal.plays), deal.offer, deal.waiting[seat], bytes(deal.hands[seat].counts)


def play_deals(learner: Layers, earlier: Layers, deals: int, seed: str) -> Batch:
    """Every seat's decisions are learnt from, whatever its style."""
    random, leads = Random(seed), defaultdict(list)
    samples, lessons = list[np.void](), list[np.void]()
    # A deal makes many objects and no cycles. Collecting as often as usual takes a sixth of the time.
    gc.set_threshold(100_000)
    players = Players(learner, earlier, random)
    for deal in range(deals):
        if deal % _DEALS_A_TABLE == 0:
            rules = draw_rules(random)
        styles = draw_styles(random, rules.players)
        game = _Game(draw_deal(random, rules), players, styles, random)
        for seat in rules.seats:
            game.learn_from(seat, samples, lessons)
        if rules == DEFAULT_RULES and "learner" in styles:
            gains = {
                style: fmean(g for g, each in zip(game.line.gains, styles, strict=True) if each == style)
                for style in styles
            }
            for style in gains:
                leads[style].append(gains["learner"] - gains[style])
    return Batch(np.array(samples, SAMPLE), np.array(lessons, LESSON), dict(leads))
