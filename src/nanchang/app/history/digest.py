"""All that the rank, the shelf and the road need of one person's deal. It is derived, and can always be made again."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from pydantic import ValidationError

from nanchang.app.base.json_model import Model, Rules
from nanchang.app.views.settlement import Settlement, WinSummary
from nanchang.bots.roster import BotName
from nanchang.game.errors import NanchangError
from nanchang.game.house_rules import DEFAULT_RULES, MOST_PLAYERS
from nanchang.game.payments import net_points
from nanchang.game.shapes import SHAPES, Shape
from nanchang.game.shares import win_payments
from nanchang.game.wins import ORDINARY_WAY, Extra, Occasion, Pattern

Prize = Literal[
    "plain",
    "seven_pairs",
    "all_pungs",
    "scattered",
    "seven_stars",
    "german",
    "true_german",
    "jing_wait",
    "self_draw",
    "kong_draw",
    "robbed_kong",
    "opening",
    "breakthrough",
    "overlord",
    "jing_kong",
    "upstairs",
]
"""The shapes and the feats. `opening` is 天胡 or 地胡, and `upstairs` a win above the first level of 爬楼."""
PRIZES: tuple[Prize, ...] = get_args(Prize)

ALSO_COUNTS_AS: dict[str, str] = {"seven_stars": "scattered", "true_german": "german"}
_BARS_ON_WINS = ("wild_plain_on_discard", "wild_plain_on_draw", "jing_wait_on_discard", "must_throw_jing")


class Digest(Model):
    deal: str
    finished: float
    seat: int
    points: list[int]
    bots: list[BotName | None]
    stop: str | None
    won: bool
    fed: bool
    prizes: dict[Prize, int]
    """Each with what it brought him."""
    usual_gain: int | None
    """What the deal's win would have paid or cost him under the usual rules. None if it says nothing of his form."""


class Digests(NamedTuple):
    matches: list[list[Digest]]
    """Two continuations of a match share its first deals."""
    complete: bool
    """If not, asking again brings more."""


class _Played(Model):
    """Of a record, how the deal was played."""

    rules: Rules
    actions: list[tuple[int, str]]
    auto: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()

    @property
    def was_helped(self) -> bool:
        """A table also passes for a seat whose answer can no longer matter, and that is no help."""
        auto = set(self.auto)
        return bool(self.hinted) or any(at in auto and move != "pass" for at, (_, move) in enumerate(self.actions))


def _prizes_of_win(win: WinSummary, level: int) -> list[Prize]:
    earned = {*win.patterns, *(ALSO_COUNTS_AS.get(each) for each in win.patterns), win.way}
    earned |= {"self_draw"} if win.giver is None else set()
    earned |= {"opening"} if win.way in ORDINARY_WAY else set()
    earned |= {"upstairs"} if level > 1 else set()
    return [prize for prize in PRIZES if prize in earned]


def _prizes(deal: Settlement, seat: int) -> Iterator[tuple[Prize, int]]:
    if (win := deal.win) and win.seat == seat:
        yield from ((prize, win.gain) for prize in _prizes_of_win(win, deal.level or 1))
    for account in deal.accounts:
        own = [line for line in account.lines if line.payee == seat]
        earned = {name for line in own for name, _, _ in line.factors}
        if own and account.reason == "kong" and not set(deal.jing).isdisjoint(account.tiles):
            earned.add("jing_kong")
        feats: tuple[Prize, ...] = ("breakthrough", "overlord", "jing_kong")
        yield from ((feat, sum(line.amount for line in own)) for feat in feats if feat in earned)


def _is_measured_table(deal: Settlement, record: str) -> bool:
    """Whether he played alone, unhelped, and where the bots' strength is known."""
    if sum(bool(player.bot) for player in deal.players) != MOST_PLAYERS - 1:
        return False
    try:
        played = _Played.model_validate_json(record)
    except (ValidationError, NanchangError):
        return False
    return not played.was_helped and all(played.rules[bar] == getattr(DEFAULT_RULES, bar) for bar in _BARS_ON_WINS)


def _usual_gain(deal: Settlement, seat: int) -> int:
    if not (win := deal.win):
        return 0
    shape: Shape = next((each for each in SHAPES if each in win.patterns), "plain")
    pattern = Pattern(shape, tuple(each for each in get_args(Extra) if each in win.patterns))
    payments = win_payments(pattern, Occasion(win.way, win.seat, deal.dealer, win.giver), DEFAULT_RULES)
    return net_points(payments, DEFAULT_RULES)[seat]


def digest(deal_id: str, finished: float, seat: int, deal: Settlement, record: str = "") -> Digest:
    return Digest(
        deal=deal_id,
        finished=finished,
        seat=seat,
        points=deal.points,
        bots=[player.bot for player in deal.players],
        stop=deal.stop,
        won=bool(deal.win and deal.win.seat == seat),
        fed=bool(deal.win and deal.win.giver == seat),
        prizes=dict(sorted(_prizes(deal, seat), key=lambda prize: prize[1])),
        usual_gain=_usual_gain(deal, seat) if _is_measured_table(deal, record) else None,
    )
