"""A whole deal in one call, for users of the library."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from nanchang.bots.play import Bot, play_out
from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.payments import Payment
from nanchang.game.position import TileLike, read_tile
from nanchang.game.record import Record
from nanchang.game.record_file import write_records
from nanchang.game.tiles import Tile
from nanchang.game.wall import Setup


@dataclass(frozen=True, slots=True)
class DealResult:
    points: list[int]
    winner: int | None
    next_dealer: int
    jing: Tile
    payments: tuple[Payment, ...] = field(repr=False)
    record: str = field(repr=False)
    """One line of a `.jsonl` file, with its line end."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. `seed` fixes the choices of those that play by chance."""
    # Imported late, so that `import nanchang` loads none of the bots' libraries.
    from nanchang.bots import roster

    return roster.make_bot(name, seed)


def play_deal(
    bots: Sequence[Bot],
    *,
    seed: int | None = None,
    dealer: int = 0,
    rules: HouseRules = DEFAULT_RULES,
    previous_jing: TileLike | None = None,
) -> DealResult:
    """Shuffle by `seed`, and let four bots, listed by seat, play the deal out."""
    if len(bots) != 4 or not all(map(callable, bots)):
        raise InputError("需要四个机器人，每个座位一个函数", "a deal needs four bots: one function for each seat")
    setup = Setup.shuffled(Random(seed), dealer, rules, None if previous_jing is None else read_tile(previous_jing))
    deal = play_out(setup, bots)
    assert deal.next_dealer is not None
    record = write_records([Record(setup, tuple(deal.actions))])
    return DealResult(deal.points, deal.winner, deal.next_dealer, deal.jing, tuple(deal.payments), record)
