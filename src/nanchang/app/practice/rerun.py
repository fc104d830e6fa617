"""A finished deal played again from one of its moves. The player brings all its state with each request."""

from nanchang.app.practice.frames import own_frame, play_to
from nanchang.app.practice.messages.deals import BothEndings, Difference, Rerun, RerunTerms
from nanchang.app.views.advice import advised
from nanchang.app.views.settlement import Player, settle
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.roster import make_bot
from nanchang.formats.record import Record
from nanchang.formats.record_link import pack_record
from nanchang.game.actions import PASS, Action, parse_action
from nanchang.game.deal import Deal
from nanchang.game.view import SeatView, seat_view

_Spot = tuple[int, int, bool]


def _spot(deal: Deal | SeatView, seat: int) -> _Spot:
    """Between two plays a seat answers at most one offer, and then takes at most one turn."""
    return len(deal.plays), seat, deal.offer is None


class _Original:
    """What happened. While the table looks as it did, the others do as they did, so only the player's change counts."""

    def __init__(self, record: Record) -> None:
        self.deal, self._choices = Deal(record.setup), dict[_Spot, Action]()
        for seat, action in record.actions:
            self._choices[_spot(self.deal, seat)] = action
            self.deal.act(seat, action)

    def choice(self, deal: Deal, seat: int) -> Action | None:
        on_track = deal.plays == self.deal.plays[: len(deal.plays)]
        action = self._choices.get(_spot(deal, seat)) if on_track else None
        return action if action in deal.legal(seat) else None

    def repeated(self, deal: Deal, seat: int, player: int) -> Action | None:
        """A pass may have been made for a seat that the player's claim had outranked. Without that claim it is void."""
        action, claim = self.choice(deal, seat), self._choices.get(_spot(deal, player), PASS)
        return None if action == PASS and claim not in (PASS, deal.answers.get(player)) else action


def _difference(original: _Original, line: Record, seat: int) -> Difference | None:
    """A claim that lost either way changes nothing, so it is the last other choice made on the old track."""
    if line.replay().plays == original.deal.plays:
        return None
    deal, found = Deal(line.setup), None
    for actor, action in line.actions:
        if actor == seat and (then := original.choice(deal, seat)) not in (None, action):
            found = deal.copy(), action, then
        deal.act(actor, action)
    if not found:
        return None
    deal, *choices = found
    verdict = Verdict.of(seat_view(deal, seat))
    coach = Coach(verdict._replace(options=[each for each in verdict.options if each.action in choices]))
    now, before = (advised(coach, coach.prospect(verdict.option(each))) for each in choices if each)
    turn = 1 + sum(deal.hands[seat].thrown)
    return Difference(**dict(own_frame(deal, seat)), move=len(deal.actions), turn=turn, now=now, then=before)


def continued(record: Record, move: int, actions: list[tuple[int, str]]) -> Deal:
    given = tuple((actor, parse_action(text)) for actor, text in actions)
    return Record(record.setup, record.actions[:move] + given).replay()


def rerun(record: Record, terms: RerunTerms, actions: list[tuple[int, str]]) -> Rerun:
    seat, original = terms.seat, _Original(record)
    deal = continued(record, terms.move, terms.reply.actions if terms.reply else actions)

    def others(view: SeatView) -> Action:
        # The seed makes a novice repeat itself, for whoever else comes to this position.
        return original.repeated(deal, view.seat, seat) or make_bot(terms.bots[view.seat], len(view.plays))(view)

    frames, comparison = play_to(deal, seat, others), None
    players = [Player(name="", bot=None if each == seat else level) for each, level in enumerate(terms.bots)]
    if deal.finished:
        line = Record(record.setup, tuple(deal.actions), record.until(terms.move).auto)
        comparison = BothEndings(
            now=settle(deal, players),
            then=settle(original.deal, players),
            packed=pack_record(line),
            difference=_difference(original, line, seat),
        )
    return Rerun(
        terms=terms,
        rules=deal.rules.to_dict(),
        players=players,
        frames=frames,
        actions=[(actor, str(action)) for actor, action in deal.actions[terms.move :]],
        comparison=comparison,
    )
