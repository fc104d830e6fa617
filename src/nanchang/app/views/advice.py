"""The coach's advice as screens show it, at a table, in a review, in a drill and in the calculator alike."""

from nanchang.app.base.json_model import Model
from nanchang.app.views.deal import option
from nanchang.app.views.messages import OfferedAction
from nanchang.bots.coach.comparison import Comparison
from nanchang.bots.coach.outlook import outlook
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.coach.words import Danger, danger, percent
from nanchang.bots.moves import ValuedAction
from nanchang.game.text import Text
from nanchang.game.tiles import NAMES
from nanchang.game.view import SeatView


class Priced(OfferedAction):
    cost: float
    """How far it is behind the best move."""
    right: bool
    """Within the master's margin of error."""


class Advised(Priced):
    name: Text
    then: str | None
    """The discard that follows a chow or pung."""
    win: int
    """The chance, in hundredths."""
    pays: int
    danger: Danger | None
    """Of the tile that it gives up, if any."""
    sentence: Text
    """How it compares with the best move; or, if it is the best, with the runner-up."""
    upshot: Text
    """The part of the sentence that says what to do."""


class Hint(Model):
    moves: list[Advised]
    """Every legal one, best first."""
    runner_up: str | None
    gist: Text
    """What the best leads to, in a few words."""
    tiles: list[tuple[str, int]]
    """The waits that it leaves, or else the draws that would help, each with how many are unseen."""
    ready: bool
    """Whether those are waits."""


def priced(verdict: Verdict, move: ValuedAction) -> Priced:
    return Priced(**dict(option(move.action)), cost=verdict.shown_cost(move), right=verdict.is_right(move))


def advised(coach: Coach, move: Prospect, comparison: Comparison | None = None) -> Advised:
    (sentence, upshot, _), odds, then = comparison or coach.comparison(move), move.odds, move.option.then
    return Advised(
        **dict(priced(coach.verdict, move.option)),
        name=move.name,
        then=None if then is None else NAMES[then],
        win=percent(odds.win),
        pays=round(odds.pays),
        danger=danger(odds.risk) if odds.risk else None,
        sentence=sentence,
        upshot=upshot,
    )


def hint_for(view: SeatView) -> Hint:
    verdict = Verdict.of(view)
    coach, other = Coach(verdict), verdict.runner_up
    gist, kinds, ready = outlook(coach.best)
    return Hint(
        moves=[advised(coach, coach.prospect(each)) for each in verdict.options],
        runner_up=str(other.action) if other else None,
        gist=gist,
        tiles=[(NAMES[tile], coach.best.unseen[tile]) for tile in kinds],
        ready=ready,
    )
