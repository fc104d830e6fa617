"""The library's calls: analyse a hand, score a win, or play a whole deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from nanchang.bots.play import Bot, play_out
from nanchang.formats.positions import TileLike, TilesLike, read_position, read_tile, waiting_position
from nanchang.formats.record import Record
from nanchang.formats.record_file import write_records
from nanchang.game.actions import Meld
from nanchang.game.described_win import judge_described
from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.payments import Payment, net_points
from nanchang.game.terms import COUNTS
from nanchang.game.tiles import Tile
from nanchang.game.useful_draws import Analysis, analyse_position
from nanchang.game.wall import Setup
from nanchang.game.wins import Occasion, Way, Win


def analyse(tiles: TilesLike, *, jing: TileLike, melds: Iterable[TilesLike | Meld] = ()) -> Analysis:
    """Analyse a concealed hand of 13 or 14 tiles, less three for each meld."""
    return analyse_position(read_position(tiles, melds, jing))


@dataclass(frozen=True, slots=True)
class Score:
    patterns: list[str]
    """The shape's id, then those of its extras."""
    points: list[int]
    """Each seat's gain from the win alone."""
    payments: tuple[Payment, ...]


def score(
    tiles: TilesLike,
    tile: TileLike,
    *,
    jing: TileLike,
    by: Way,
    winner: int,
    dealer: int,
    giver: int | None = None,
    melds: Iterable[TilesLike | Meld] = (),
    others_own_jing: bool = True,
    rules: HouseRules = DEFAULT_RULES,
    thrown: TilesLike = (),
    level: int = 1,
) -> Score | None:
    """Score `tiles`, the hand before the winning `tile`; None if they do not win.

    `giver` is who gave the tile, `thrown` the jing that the winner has discarded, and `level` that of 爬楼.
    """
    position = waiting_position(tiles, melds, jing, rules, thrown, level)
    verdict = judge_described(
        position, read_tile(tile), Occasion(by, winner, dealer, giver), others_own_jing=others_own_jing
    )
    if not isinstance(verdict, Win):
        return None
    return Score(verdict.patterns, net_points(verdict.payments, rules), verdict.payments)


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


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. `seed` fixes the choices of those that play by chance."""
    # Imported late, so that `import nanchang` does not load the master.
    from nanchang.bots import roster

    return roster.make_bot(name, seed)


def play_deal(
    bots: Sequence[Bot],
    *,
    seed: int | None = None,
    dealer: int = 0,
    rules: HouseRules = DEFAULT_RULES,
    previous_jing: TileLike | None = None,
    level: int = 1,
) -> DealResult:
    """Shuffle by `seed`, and let bots, listed by seat, play the deal out."""
    if len(bots) != rules.players or not all(map(callable, bots)):
        count = COUNTS[rules.players]
        raise InputError(
            f"需要{count.zh}个机器人，每个座位一个函数", f"a deal needs {count.en} bots: one function for each seat"
        )
    previous = None if previous_jing is None else read_tile(previous_jing)
    deal = play_out(Setup.shuffled(Random(seed), dealer, rules, previous, level), bots)
    following, record = deal.following, write_records([Record(deal.setup, tuple(deal.actions))])
    assert following
    payments = tuple(deal.payments)
    return DealResult(deal.points, deal.winner, following.dealer, deal.jing, payments, record, following.level)
