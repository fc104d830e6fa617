"""The hand that a move leaves, in the tiles and counts that a player could check."""

from functools import cached_property

from nanchang.bots.coach.words import move_name
from nanchang.bots.master.plans import Plan, every_plan, richer_plans
from nanchang.bots.moves import ValuedAction, left_by
from nanchang.game.actions import WIN
from nanchang.game.bars import Bar
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.foresight import next_draw, owed_throw, own_throw_bar
from nanchang.game.jing import tile_points
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.tiles import Tile
from nanchang.game.view import SeatView
from nanchang.game.waits import Wait, waits_of
from nanchang.game.wins import Pattern, Win


class Prospect:
    """A chow or pung is followed by its discard. Of a win, only the name and the odds mean anything."""

    def __init__(self, view: SeatView, option: ValuedAction) -> None:
        self.view, self.option, self.odds = view, option, option.odds
        self.name, self.unseen = move_name(view, option.action), view.unseen()
        self.discard = option.action.tiles[0] if option.action.verb == "discard" else option.then
        self.counts, self.melds = left_by(view, option)

    @property
    def wins_now(self) -> bool:
        return self.option.action == WIN

    @property
    def throws_jing(self) -> bool:
        return self.discard is not None and bool(tile_points(self.discard, self.view.jing))

    @property
    def bar(self) -> Bar | None:
        """What keeps the hand from winning with the jing that it holds."""
        owes = owed_throw(self.view, self.counts) is not None
        return own_throw_bar(self.view, self.discard) if owes else None

    @cached_property
    def distance(self) -> int:
        return distance(self.counts, self.view.jing, len(self.melds))

    @cached_property
    def waits(self) -> list[Wait]:
        """Those that the rules allow and that have a copy left, richest first."""
        every = waits_of(self.view, self.counts, self.melds, self.discard, next_draw(self.view, self.option.action))
        return sorted((wait for wait in every if wait.win), key=lambda wait: -wait.win.gain if wait.win else 0)

    @property
    def wins(self) -> list[Win]:
        return [wait.win for wait in self.waits if wait.win]

    @cached_property
    def draws(self) -> list[Tile]:
        """The unseen kinds that would bring a hand that is not ready nearer."""
        useful = useful_tiles(self.counts, self.view.jing, len(self.melds)) if self.distance else ()
        return [tile for tile in useful if self.unseen[tile]]

    @property
    def helpful(self) -> int:
        """How many unseen tiles would win, or else would help."""
        return sum(self.unseen[tile] for tile in self.draws) + sum(wait.unseen for wait in self.waits)

    @property
    def on_jing_wait(self) -> bool:
        return bool(self.waits) and on_jing_wait(Concealed.of(self.counts, self.view.jing), self.melds)

    @property
    def mean_gain(self) -> int:
        """Of the waits, by their copies. Each counts as drawn, where the rules allow that."""
        return round(sum(self.unseen[win.tile] * win.gain for win in self.wins) / self.helpful) if self.waits else 0

    @property
    def pattern(self) -> Pattern | None:
        """What most of the winning tiles would make."""
        patterns = [win.pattern for win in self.wins for _ in range(self.unseen[win.tile])]
        return max(patterns, key=patterns.count, default=None)

    @cached_property
    def _plans(self) -> list[Plan]:
        return every_plan(self.view, self.counts, self.melds)

    @cached_property
    def aims(self) -> list[Plan]:
        """The hands within reach that pay more than a plain one, the most promising first."""
        return [] if self.on_jing_wait or self.bar else richer_plans(self.view, self.counts, self._plans)

    def plan_for(self, goal: Pattern) -> Plan:
        return next(plan for plan in self._plans if plan.goal == goal)

    def supply(self, plan: Plan) -> int:
        return sum(self.unseen[tile] for tile in plan.useful)
