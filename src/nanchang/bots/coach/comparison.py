"""Two moves in one sentence, which names the difference that decides between them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from nanchang.bots.coach import edges
from nanchang.bots.coach.declining import for_waiting, for_winning
from nanchang.bots.coach.edges import Edge
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.coach.words import capital, danger, percent
from nanchang.bots.master.stakes import point_value
from nanchang.game.terms import TILE_NAMES
from nanchang.game.text import Text

_Finder = Callable[[Prospect, Prospect], Edge | None]
_FOR_CHANCE = (edges.by_jing_wait, edges.by_distance, edges.by_jing_kept, edges.by_count, edges.by_idle_claim)
_FOR_SIZE = (edges.by_jing_wait, edges.by_waits, edges.by_aim)
_USUAL_LOSS, _A_CLAIM = 5, 0.8
"""In the network's points: what another's win costs, and what his chow or pung does. They only rank the parts."""


class Comparison(NamedTuple):
    sentence: Text
    upshot: Text
    """The part of the sentence that says what to do."""
    edge: Edge | None
    """None if there is nothing to choose."""


def _parts(good: Prospect, bad: Prospect) -> list[tuple[float, tuple[_Finder, ...]]]:
    """What each part of the odds adds to the lead, in points, with the edges that could show it."""
    one, other, point = good.odds, bad.odds, point_value(good.view)
    # A discard that feeds also loses the chance to win, and that belongs to its risk.
    chances = [each.odds.win / (1 - each.odds.risk * (each.option.then is None)) for each in (good, bad)]
    at_risk = max(one.cost, other.cost) + good.option.value - good.option.at_once
    return [
        (good.option.at_once - bad.option.at_once, (edges.by_money,)),
        (
            (chances[0] - chances[1]) * ((one.pays + other.pays) / 2 + _USUAL_LOSS * point),
            (*_FOR_CHANCE, edges.by_chance),
        ),
        ((one.pays - other.pays) * sum(chances) / 2, (*_FOR_SIZE, edges.by_size)),
        ((other.risk - one.risk) * at_risk, (edges.by_safety,)),
        ((other.claimed - one.claimed) * _A_CLAIM * point, (edges.by_claims,)),
    ]


def _finders(good: Prospect, bad: Prospect, *, clear: bool) -> Iterator[_Finder]:
    """The largest part first. One that is too small to account for the lead is passed over."""
    yield edges.by_rule
    if not good.view.wall:
        yield from (edges.by_money, edges.by_safety)
        return
    for gain, finders in sorted(_parts(good, bad), key=lambda part: -part[0]):
        if gain > (good.option.value - bad.option.value) / 5:
            yield from finders
    if clear:
        yield from (*_FOR_CHANCE[:-1], *_FOR_SIZE)


def _edge(good: Prospect, bad: Prospect, *, clear: bool) -> Edge | None:
    """A `clear` lead is worth explaining by the tiles, even where the odds hardly show it."""
    if (win := good.view.win) and good.wins_now:
        return for_winning(win, good, bad)
    if win and bad.wins_now:
        return for_waiting(win, good)
    return next(filter(None, (finder(good, bad) for finder in _finders(good, bad, clear=clear))), None)


def _looks_no_better(good: Prospect, bad: Prospect) -> bool:
    """By the three figures that a player is shown."""
    one, other = good.odds, bad.odds
    ahead = (
        percent(one.win) > percent(other.win),
        round(one.pays) > round(other.pays),
        percent(one.risk) < percent(other.risk),
    )
    return not any(ahead)


def _said(facts: Text, upshot: Text, edge: Edge | None) -> Comparison:
    return Comparison(Text(f"{facts.zh}，{upshot.zh}。", f"{upshot.en}: {facts.en}."), upshot, edge)


def state(edge: Edge, good: Prospect) -> Comparison:
    upshot = Text(good.name.zh + edge.merit.zh, capital(f"{good.name.en} {edge.merit.en}"))
    return _said(edge.facts, upshot, edge)


def _tie(good: Prospect, bad: Prospect) -> Comparison:
    upshot, note = Text("都可以", "Either will do"), Text("", "")
    if danger(good.odds.risk) != danger(bad.odds.risk):
        safer, which = (good, "first") if good.odds.risk < bad.odds.risk else (bad, "second")
        note = Text(f"，{safer.name.zh}安全些", f", and the {which} is safer")
    elif good.distance == bad.distance and good.helpful and bad.helpful and good.view.wall:
        away = good.distance
        note = (
            Text(f"，同样差 {away} 张听牌", f", both {away} from ready")
            if away
            else Text("，同样能听牌", ", both ready")
        )
    facts = Text(f"{good.name.zh}和{bad.name.zh}差不多{note.zh}", f"{good.name.en} or {bad.name.en}{note.en}")
    return _said(facts, upshot, Edge("tie", facts, upshot))


def compare(verdict: Verdict, good: Prospect, bad: Prospect) -> Comparison:
    """`good` is the verdict's best move. A win on offer is never one of two that will do."""
    clear = not verdict.is_right(bad.option)
    edge = _edge(good, bad, clear=clear)
    unseen_lead = not edge or (edge.kind not in ("money", "claims") and _looks_no_better(good, bad))
    if not (good.wins_now or bad.wins_now) and (verdict.is_tie(good.option, bad.option) or (unseen_lead and not clear)):
        return _tie(good, bad)
    cost = verdict.shown_cost(bad.option)
    rest = Text(
        f"算上别家胡了要付的分，还有往后的杠和精，{bad.name.zh}约少 {cost} 分",
        f"about {cost} more, counting what the others' wins cost, and later kongs and jing",
    )
    return state(edge or Edge("rest", rest, edges.BETTER), good)


def only_move(move: Prospect) -> Comparison:
    upshot = Text(f"只能{move.name.zh}", capital(f"{move.name.en} is the only move"))
    facts = Text("别无选择", "nothing else is allowed")
    if offer := move.view.offer:
        tile = TILE_NAMES[offer.tile]
        facts = Text(f"这张{tile.zh}不能吃、不能碰，也不能胡", f"this {tile.en} cannot be claimed")
    return _said(facts, upshot, None)
