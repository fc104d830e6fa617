"""The master's view of one seat's deal: what each move cost, the costly ones explained, and the turning points."""

from nanchang.app.replay.messages import CostlyMove, DealAnalysis, PricedDecision
from nanchang.app.replay.turning_points import Standing, turning_points
from nanchang.app.views.advice import advised, priced
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.review import Judged, costliest, judge
from nanchang.formats.record import Record
from nanchang.game.deal import Deal


def _priced(decision: Judged) -> PricedDecision:
    options = [priced(decision.verdict, each) for each in decision.verdict.options]
    return PricedDecision(move=decision.move, played=str(decision.played.action), options=options)


def _costly_move(mistake: Judged) -> CostlyMove:
    coach = Coach(mistake.verdict)
    comparison = coach.comparison(played := coach.prospect(mistake.played))
    return CostlyMove(
        move=mistake.move, played=advised(coach, played, comparison), best=advised(coach, coach.best, comparison)
    )


def analyse_deal(record: Record, seat: int) -> DealAnalysis:
    decisions, deal, standings = {each.move: each for each in judge(record, seat)}, Deal(record.setup), []
    for move in range(len(record.actions)):
        if move in decisions:
            standings.append(Standing.of(deal, seat, decisions[move]))
        record.play(deal, move)
    if deal.finished:
        standings.append(Standing.of(deal, seat, None))
    costly = [_costly_move(each) for each in costliest(decisions.values())]
    return DealAnalysis(
        costly=costly,
        decisions=[_priced(each) for each in decisions.values()],
        curve=[(each.move, round(each.expected, 1)) for each in standings],
        turning_points=turning_points(standings, {each.move for each in costly}, deal, seat),
    )
