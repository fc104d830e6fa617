"""What each move leads to, in tiles and counts, and which of those put the best move ahead."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from nanchang.app.practice.messages.questions import Aim, Prospect
from nanchang.app.views.deal import option, wait_groups
from nanchang.app.views.messages import WaitGroup
from nanchang.bots.master.plans import Plan, every_plan, plans
from nanchang.bots.moves import ValuedAction
from nanchang.bots.outlook import outlook
from nanchang.bots.reasons import left_by, pattern_name
from nanchang.bots.review import Verdict
from nanchang.game.actions import WIN
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.foresight import next_draw, owed_throw, own_throw_bar
from nanchang.game.jing import tile_points
from nanchang.game.terms import BARS, TERMS
from nanchang.game.text import Text
from nanchang.game.tiles import NAMES, Tile
from nanchang.game.view import SeatView
from nanchang.game.waits import waits_of

_CLEARLY_MORE = 1.15
"""A count that is larger by less than this factor explains nothing."""


class Edge(NamedTuple):
    kind: Literal["speed", "count", "value"]
    words: Text
    aims: tuple[Aim, Aim] | None = None


class Left:
    """The hand that a move other than a win leaves."""

    def __init__(self, view: SeatView, move: ValuedAction) -> None:
        self._view, self._unseen = view, view.unseen()
        self._counts, self._melds, discard = left_by(view, move)
        self.throws_jing = discard is not None and bool(tile_points(discard, view.jing))
        owes = owed_throw(view, self._counts) is not None
        self.bar = own_throw_bar(view, discard) if owes else None
        self.distance = distance(self._counts, view.jing, len(self._melds))
        waits = waits_of(view, self._counts, self._melds, discard, next_draw(view, move.action))
        self.waits: list[WaitGroup] = wait_groups([wait for wait in waits if wait.win])
        self.draws = self.counted(useful_tiles(self._counts, view.jing, len(self._melds)) if self.distance else ())
        self.helpful = sum(left for _, left in self.draws or [each for group in self.waits for each in group.tiles])
        self.any_draw = not self.distance and self.helpful == sum(self._unseen)
        self.mean_gain = sum(left * group.gain for group in self.waits for _, left in group.tiles) / (self.helpful or 1)

    def counted(self, tiles: Iterable[Tile]) -> list[tuple[str, int]]:
        return [(NAMES[tile], self._unseen[tile]) for tile in tiles if self._unseen[tile]]

    def supply(self, plan: Plan) -> int:
        return sum(self._unseen[tile] for tile in plan.useful)

    @cached_property
    def aim(self) -> Plan | None:
        """A hand that already wins on any draw aims at nothing."""
        return None if self.any_draw else plans(self._view, self._counts, self._melds)[1]

    @property
    def pays(self) -> Text:
        way, mean = TERMS[self.waits[0].way], round(self.mean_gain)
        if len(self.waits) == 1:
            return Text(f"{way.zh} {mean} 分", f"{way.en.lower()} pays {mean}")
        return Text(f"胡了平均 {mean} 分", f"a win pays {mean} on average")

    def shown(self, plan: Plan) -> Aim:
        (shape, extras), away, useful = plan
        return Aim(patterns=[shape, *extras], distance=away, draws=self.counted(useful))

    def plan_for(self, aim: Plan) -> Plan:
        return next(plan for plan in every_plan(self._view, self._counts, self._melds) if plan.goal == aim.goal)


def _edge_by_aim(best: Left, other: Left) -> Edge | None:
    if not (aim := best.aim):
        return None
    rival, name = other.plan_for(aim), pattern_name(aim.goal)
    more, fewer = best.supply(aim), other.supply(rival)
    if aim.distance < rival.distance:
        words = Text(f"离{name.zh}更近，胡得更大", f"it is nearer to {name.en}, which pays more")
    elif aim.distance == rival.distance and more > _CLEARLY_MORE * fewer:
        words = Text(
            f"做{name.zh}的进张有 {more} 张，另一种打法只有 {fewer} 张",
            f"{more} tiles lead towards {name.en}, against {fewer}",
        )
    else:
        return None
    return Edge("value", words, (best.shown(aim), other.shown(rival)))


def _edge_by_speed(near: int, far: int) -> Edge:
    zh, en = (f"只差 {near} 张听牌", f"{near} from ready") if near else ("马上听牌", "ready")
    return Edge("speed", Text(f"{zh}，另一种打法还差 {far} 张", f"the hand is then {en}, and not {far} from ready"))


def edge(best: Left, other: Left) -> Edge | None:
    """What can be counted in favour of the best move. None if it leads for some other reason, such as safety."""
    more, fewer = best.helpful, other.helpful
    if other.bar and not best.bar:
        return Edge("speed", BARS[other.bar])
    if best.distance < other.distance and more:
        return _edge_by_speed(best.distance, other.distance)
    if other.throws_jing and not best.throws_jing and best.distance == other.distance:
        return Edge("speed", Text("一样快，还留住了精", "it is as fast, and keeps the jing"))
    if best.distance == other.distance and more > _CLEARLY_MORE * fewer:
        zh, en = ("进张", "help") if best.distance else ("能胡的牌", "win")
        return Edge(
            "count", Text(f"{zh}有 {more} 张，另一种打法只有 {fewer} 张", f"{more} tiles {en}, against {fewer}")
        )
    if other.waits and best.mean_gain > _CLEARLY_MORE * other.mean_gain:
        high, low = best.pays, round(other.mean_gain)
        return Edge("value", Text(f"{high.zh}，另一种打法只有 {low} 分", f"{high.en}, against {low}"))
    return _edge_by_aim(best, other)


def _against_waiting(gain: int, wait: Left) -> Edge:
    zh, en = f"{gain} 分稳稳到手", f"it takes a sure {gain}"
    if wait.waits and wait.mean_gain <= gain:
        zh, en = f"{zh}，再等也不会更大", f"{en}, and a later win would pay no more"
    elif wait.waits:
        zh += f"；再等{wait.pays.zh}，可别家也许先胡"
        en += f"; later {wait.pays.en}, but another player may win first"
    return Edge("speed", Text(zh, en))


def _for_waiting(gain: int, wait: Left) -> Edge | None:
    if wait.mean_gain <= _CLEARLY_MORE * gain:
        return None
    zh, en = (
        ("摸什么都胡", "any draw wins") if wait.any_draw else (f"有 {wait.helpful} 张能胡", f"{wait.helpful} tiles win")
    )
    words = Text(
        f"现在胡只有 {gain} 分；再等{zh}，{wait.pays.zh}",
        f"winning now pays only {gain}; later {en}, and {wait.pays.en}",
    )
    return Edge("value", words)


def why_not(verdict: Verdict, move: ValuedAction) -> Edge | None:
    view, best = verdict.view, verdict.options[0]
    if view.win and best.action == WIN:
        return _against_waiting(view.win.gain, Left(view, move))
    if view.win and move.action == WIN:
        return _for_waiting(view.win.gain, Left(view, best))
    return edge(Left(view, best), Left(view, move))


def prospect(verdict: Verdict, move: ValuedAction, *, right: bool) -> Prospect:
    view = verdict.view
    left = Left(view, move) if move.action != WIN and view.wall else None
    found = None if right or not view.wall else why_not(verdict, move)
    return Prospect(
        **dict(option(move.action)),
        value=round(move.value, 1),
        right=right,
        then=None if move.then is None else NAMES[move.then],
        gist=outlook(view, move).gist,
        draws=left.draws if left else [],
        waits=left.waits if left else [],
        why_not=found.words if found else None,
        aims=found.aims if found else None,
    )
