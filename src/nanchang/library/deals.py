"""A deal to step through, or to have bots play out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from nanchang.bots.play import Bot
from nanchang.formats.positions import TileLike, read_tile
from nanchang.formats.record import Record
from nanchang.formats.record_file import write_records
from nanchang.game import deal as engine
from nanchang.game.actions import Action, parse_action
from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.payments import Payment
from nanchang.game.terms import COUNTS
from nanchang.game.text import Text
from nanchang.game.tiles import Tile
from nanchang.game.view import SeatView, seat_view
from nanchang.game.wall import Setup
from nanchang.library.records import parse_records
from nanchang.library.rules import RulesLike, read_rules

_SEAT = Text("座位", "the seat")


@dataclass(frozen=True, slots=True)
class DealResult:
    points: list[int]
    winner: int | None
    next_dealer: int
    jing: Tile
    payments: tuple[Payment, ...] = field(repr=False)
    record: str = field(repr=False)
    """One line of a `.jsonl` file, with its line end."""
    next_level: int = 1


class Deal:
    """A deal, one action at a time. It is the referee and knows every tile, so give a player only his `view`."""

    def __init__(
        self,
        *,
        seed: int | None = None,
        dealer: int = 0,
        rules: RulesLike = DEFAULT_RULES,
        previous_jing: TileLike | None = None,
        level: int = 1,
    ) -> None:
        previous = None if previous_jing is None else read_tile(previous_jing)
        self._deal = engine.Deal(Setup.shuffled(Random(seed), dealer, read_rules(rules), previous, level))
        self._source = Record(self._deal.setup)

    @classmethod
    def from_record(cls, record: str, move: int | None = None) -> Self:
        """The recorded deal after its first `move` actions, or after all of them."""
        parsed, *others = parse_records(record)
        if others:
            count = 1 + len(others)
            raise InputError(
                f"这里有 {count} 局，请只给一局，或用 Match.from_record",
                f"this holds {count} deals; give one, or use Match.from_record",
            )
        return cls._replaying(parsed.until(check_move(move, len(parsed.actions))))

    @classmethod
    def _replaying(cls, record: Record) -> Self:
        deal = cls.__new__(cls)
        deal._deal, deal._source = record.replay(), record
        return deal

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that must act now, in any order: several may have a claim. Empty once the deal is over."""
        return tuple(self._deal.waiting)

    def view(self, seat: int) -> SeatView:
        self._deal.rules.check_seat(seat, _SEAT)
        return seat_view(self._deal, seat)

    def legal(self, seat: int) -> tuple[Action, ...]:
        self._deal.rules.check_seat(seat, _SEAT)
        return self._deal.legal(seat)

    def apply(self, seat: int, action: Action | str) -> None:
        """Play on to the next decision. An illegal action raises NanchangError with its reason, and changes nothing."""
        legal, chosen = self.legal(seat), parse_action(action) if isinstance(action, str) else action
        self._deal.check(seat, chosen)
        # A plain tuple can equal an Action, and is not one.
        self._deal.act(seat, legal[legal.index(chosen)])

    def copy(self) -> Self:
        """A deal with the same wall that goes its own way from here."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _deal=self._deal.copy())
        return twin

    __copy__ = copy

    @property
    def actions(self) -> tuple[tuple[int, Action], ...]:
        """Each seat and action so far."""
        return tuple(self._deal.actions)

    @property
    def record(self) -> str:
        """The deal so far, as one line of a `.jsonl` file."""
        return write_records([replace(self._source, actions=self.actions)])

    @property
    def result(self) -> DealResult | None:
        """None until the deal is over."""
        deal, following = self._deal, self._deal.following
        if not following:
            return None
        payments = tuple(deal.payments)
        return DealResult(deal.points, deal.winner, following.dealer, deal.jing, payments, self.record, following.level)


def check_move(move: int | None, recorded: int) -> int:
    if move is not None and (type(move) is not int or not 0 <= move <= recorded):
        raise InputError(
            f"牌谱有 {recorded} 个动作，move 应是 0 到 {recorded}，不能是 {move!r:.40}",
            f"the record has {recorded} actions, so move must be from 0 to {recorded}, not {move!r:.40}",
        )
    return recorded if move is None else move


def play_deal(
    bots: Sequence[Bot],
    *,
    seed: int | None = None,
    dealer: int = 0,
    rules: RulesLike = DEFAULT_RULES,
    previous_jing: TileLike | None = None,
    level: int = 1,
) -> DealResult:
    """Shuffle by `seed`, and let bots, listed by seat, play the deal out."""
    rules = read_rules(rules)
    if len(bots) != rules.players or not all(map(callable, bots)):
        count = COUNTS[rules.players]
        raise InputError(
            f"需要{count.zh}个机器人，每个座位一个函数", f"a deal needs {count.en} bots: one function for each seat"
        )
    deal = Deal(seed=seed, dealer=dealer, rules=rules, previous_jing=previous_jing, level=level)
    while not (result := deal.result):
        seat = deal.to_act[0]
        deal.apply(seat, bots[seat](deal.view(seat)))
    return result
