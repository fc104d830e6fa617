"""Every legal action with its odds and its reason. Hints, reviews, drills and the calculator all start from here."""

from functools import cached_property

from nanchang.bots.coach.advice import Advice
from nanchang.bots.coach.comparison import Comparison, compare, only_move
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.coach.words import capital
from nanchang.bots.moves import ValuedAction
from nanchang.game.text import Text


class Coach:
    """One decision. Words are found only for the moves that are asked about."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict

    @cached_property
    def best(self) -> Prospect:
        return Prospect(self.verdict.view, self.verdict.options[0])

    def prospect(self, option: ValuedAction) -> Prospect:
        return self.best if option is self.best.option else Prospect(self.verdict.view, option)

    def comparison(self, move: Prospect) -> Comparison:
        if move is not self.best:
            return compare(self.verdict, self.best, move)
        other = self.verdict.runner_up
        return compare(self.verdict, move, self.prospect(other)) if other else only_move(move)

    def advice(self, option: ValuedAction) -> Advice:
        move, odds = self.prospect(option), option.odds
        (zh, en), _, edge = self.comparison(move)
        if move is not self.best:
            tied = edge and edge.kind == "tie"
            rank = Text("也行", "is as good") if tied else Text("差一些", "is worse")
            zh, en = f"{move.name.zh}{rank.zh}：{zh}", capital(f"{move.name.en} {rank.en}; {en[0].lower()}{en[1:]}")
        risk = odds.risk if option.then is None else 0.0
        return Advice(option.action, float(option.value), odds.win, float(odds.pays), risk, Text(zh, en))

    def all_advice(self) -> list[Advice]:
        return [self.advice(option) for option in self.verdict.options]
