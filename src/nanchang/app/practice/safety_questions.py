"""哪张安全: which of three discards is least likely to feed a win."""

from collections.abc import Iterator
from functools import partial
from random import Random

from nanchang.app.practice.answers import answer
from nanchang.app.practice.messages.questions import MoveQuestion
from nanchang.app.practice.move_questions import Spot
from nanchang.app.practice.search import Found, in_any_order
from nanchang.bots.coach.comparison import state
from nanchang.bots.coach.edges import by_safety
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.moves import ValuedAction
from nanchang.game.deal import Deal
from nanchang.game.jing import tile_points

_SPOTS_A_DEAL = 2
_LEAST_DISCARDS = 4
"""For each player. Before that there is little to read, and little to fear."""
_LEAST_GAP = 0.03
_TIMES_RISKIER = (7, 5, 3.5, 2.5, 1.8)
"""At each level, the least by which the other two are riskier than the safe one."""


def _is_candidate(deal: Deal) -> bool:
    legal = deal.legal(deal.turn)
    late = len(deal.plays) >= _LEAST_DISCARDS * deal.rules.players
    return late and len(legal) >= 5 and all(action.verb == "discard" for action in legal)


def _feeds(deal: Deal, option: ValuedAction) -> bool:
    tried = deal.copy()
    tried.act(deal.turn, option.action)
    return bool(tried.offer and tried.chances)


def _question(deal: Deal, coach: Coach) -> MoveQuestion:
    safe, *others = map(coach.prospect, coach.verdict.options)
    edges = [edge for other in others if (edge := by_safety(safe, other))]
    moves = [
        answer(coach, move, state(edge, safe), right=move is safe)
        for move, edge in zip((safe, *others), (edges[0], *edges), strict=True)
    ]
    return Spot(deal, coach.verdict).asking("safe", moves)


def safety_questions(moments: list[Deal], random: Random) -> Iterator[Found[MoveQuestion]]:
    for deal in in_any_order(random, filter(_is_candidate, moments), _SPOTS_A_DEAL):
        verdict = Spot.of(deal, deal.turn).verdict
        plain = [each for each in verdict.options if not tile_points(each.action.tiles[0], deal.jing)]
        safest, *others = sorted(plain, key=lambda each: each.odds.risk)
        # An answer that would really have fed a win would be right, and yet unfair.
        if _feeds(deal, safest):
            continue
        for level, times in enumerate(_TIMES_RISKIER, 1):
            least = max(times * safest.odds.risk, safest.odds.risk + _LEAST_GAP)
            riskier = [each for each in others if each.odds.risk >= least][:2]
            too_easy = level > 1 and riskier and riskier[0].odds.risk >= _TIMES_RISKIER[level - 2] * safest.odds.risk
            if len(riskier) == 2 and not too_easy:
                coach = Coach(verdict._replace(options=[safest, *riskier]))
                yield Found(level, partial(_question, deal, coach))
