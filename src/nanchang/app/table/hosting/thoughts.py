"""What the bots have been asked, and what they have answered."""

from collections.abc import Iterator

from nanchang.app.table import match_steps
from nanchang.app.table.bot_moves import plain_move, seed_of
from nanchang.app.table.due import AutoPlay, Change
from nanchang.app.table.hosting.effects import Think
from nanchang.app.table.state import TableState
from nanchang.game.actions import PASS, Action
from nanchang.game.view import seat_view


class Thoughts:
    """They are kept by the number of the decision, so no other change at the table has a bot think again."""

    def __init__(self) -> None:
        self._decisions: dict[int, int] = {}
        """By seat, the last one that was asked about."""
        self._answers: dict[int, Action] = {}

    def ask(self, state: TableState, step: AutoPlay) -> Iterator[Think]:
        assert state.deal is not None
        for seat in self._unasked(state, step):
            view, self._decisions[seat] = seat_view(state.deal, seat), state.decision(seat)
            self._answers.pop(seat, None)
            yield Think(state.room.seats[seat].bot, view, seed_of(state, view), self._decisions[seat])

    def note(self, think: Think, outcome: Action | Exception) -> None:
        if think.decision == self._decisions[think.view.seat]:
            action = plain_move(think.bot, think.view, outcome) if isinstance(outcome, Exception) else outcome
            self._answers[think.view.seat] = action

    def advance(self, state: TableState, step: AutoPlay) -> AutoPlay | Change | None:
        """The step itself until every seat has been asked, then nothing until all have answered, then their moves."""
        if self._unasked(state, step):
            return step
        if not self._answers.keys() >= set(step.seats):
            return None
        actions = {seat: self._answers[seat] for seat in step.seats}
        at = step.at if all(action == PASS for action in actions.values()) else max(step.at, step.claim_at)
        return Change(at, lambda now: match_steps.play(state, actions, now))

    def _unasked(self, state: TableState, step: AutoPlay) -> list[int]:
        return [seat for seat in step.seats if self._decisions.get(seat) != state.decision(seat)]
