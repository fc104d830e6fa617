"""The guided first deal: a prepared wall, played by the engine under the learner's own house rules."""

from itertools import cycle
from random import Random
from typing import Any, get_args

from nanchang.app.guide.source import read_source
from nanchang.app.practice.frames import own_frame, play_to
from nanchang.app.practice.messages.deals import Lesson, LessonStep
from nanchang.app.views.settlement import Player, settle
from nanchang.formats.notation import parse_tiles
from nanchang.game.actions import DISCARDS, PASS, WIN, Action, parse_action
from nanchang.game.arithmetic import arithmetic, signed
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.terms import TERMS
from nanchang.game.text import Language, Text
from nanchang.game.tiles import BY_NAME, NEXT, Tile
from nanchang.game.view import SeatView
from nanchang.game.wall import ALL_TILES, HAND_SIZE, Setup, reserve_start

LEARNER = 0
_WIN = Text("胡牌", "The win")
_DICE = ((3, 4), (2, 5), (1, 1))
"""The last throw turns the second stack from the wall's end."""


def _entries(source: dict[str, Any], rules: HouseRules) -> list[dict[str, Any]]:
    """The steps that this table is taught."""
    return [entry for entry in source["steps"] if entry.get("if_rule", {}).items() <= rules.to_dict().items()]


def _draws(source: dict[str, Any], rules: HouseRules) -> list[Tile]:
    """From the dealer's fourteenth tile on."""
    harmless, draws = cycle(parse_tiles(source["harmless"])), list[Tile]()
    for turn, arrival in enumerate(entry["arrives"] for entry in _entries(source, rules) if "arrives" in entry):
        others = (rules.players - 1 if turn else 1) - arrival.startswith("from")
        draws += [*(next(harmless) for _ in range(others)), BY_NAME[arrival.split()[-1]]]
    return draws


def _setup(source: dict[str, Any], rules: HouseRules) -> Setup:
    own, draws = list(parse_tiles(source["hand"])), _draws(source, rules)
    jing, lower, rivals_jing, spare = (
        BY_NAME[source[name]] for name in ("jing", "lower", "rivals_jing", "replacement")
    )
    rest = ALL_TILES.copy()
    for tile in (*own, *draws, jing, lower, rivals_jing, spare):
        rest.remove(tile)
    Random(0).shuffle(rest)
    # Whatever would score lies at the far end, where nobody gets it. The other kinds take turns in one order, so that
    # no rival is dealt two alike, which 照镜子 would count. The dealer's hand includes the first draw.
    scoring = jing, NEXT[jing], lower, NEXT[lower], draws[0]
    places = [(tile in scoring, rest[:at].count(tile), rest.index(tile), tile) for at, tile in enumerate(rest)]
    rest = [tile for *_, tile in sorted(places)]
    rest.insert(0, rivals_jing)
    *others, dealers = ([rest.pop(0) for _ in range(HAND_SIZE)] for _ in range(rules.players - 1))
    shares = (slice(0, 4), slice(4, 8), slice(8, 12), slice(12, None))
    dealt = [tile for share in shares for hand in (dealers, own, *others) for tile in hand[share]]
    wall = [*dealt, *draws, spare, *rest[:-2], jing, lower, *rest[-2:]]
    parked, last_live = len(dealt) + len(draws), reserve_start(rules) - 1
    wall[parked], wall[last_live] = wall[last_live], spare
    return Setup(tuple(wall), _DICE, rules.players - 1, rules)


def _throw_what_is_drawn(view: SeatView) -> Action:
    return PASS if view.drawn is None else DISCARDS[view.drawn]


def _sums(deal: Deal, language: Language) -> dict[str, str]:
    """What a step's words may name, as the deal stands."""
    shares = [payment for payment in deal.payments if payment.reason == "win"]
    jing = [payment for payment in deal.payments if payment.reason == "upper_jing"]
    dealers = next((payment for payment in shares if payment.payer == deal.setup.dealer), None)
    parts = {
        reason: deal.points_for(reason)[LEARNER] for reason in dict.fromkeys(each.reason for each in deal.payments)
    }
    named = (
        f"{(_WIN if reason == 'win' else TERMS[reason]).say(language)} {signed(points)}"
        for reason, points in parts.items()
        if points
    )
    return {
        "win": signed(parts.get("win", 0)),
        "kong": signed(parts.get("kong", 0)),
        "total": signed(deal.points[LEARNER]),
        "jing_in": str(sum(payment.amount for payment in jing if payment.payee == LEARNER)),
        "jing_out": str(sum(payment.amount for payment in jing if payment.payer == LEARNER)),
        "shares": " + ".join(str(payment.amount) for payment in shares),
        "dealers_share": f"{arithmetic(dealers.factors, language)} = {dealers.amount}" if dealers else "",
        "parts": Text("，", ", ").say(language).join(named),
    }


def _step(entry: dict[str, Any], frame: int, deal: Deal) -> LessonStep:
    words = [
        each.format(**_sums(deal, language)) for each, language in zip(entry["words"], get_args(Language), strict=True)
    ]
    example = [[(*tile.split("="), tile)[:2] for tile in group.split()] for group in entry.get("example", ())]
    return LessonStep.model_validate(entry | {"frame": frame, "words": words, "example": example})


def lesson(rules: HouseRules) -> Lesson:
    source = read_source("lesson")
    deal, steps = Deal(_setup(source, rules)), []
    frames = [own_frame(deal, LEARNER)]
    for entry in _entries(source, rules):
        if entry.get("asked"):
            frames[-1:] = play_to(deal, LEARNER, _throw_what_is_drawn)
        # A 精吊 could win on any discard, but is worth more for waiting a turn.
        while entry.get("asked") and deal.offer and WIN in deal.legal(LEARNER):
            deal.act(LEARNER, PASS)
            frames[-1:] = play_to(deal, LEARNER, _throw_what_is_drawn)
        steps.append(_step(entry, len(frames) - 1, deal))
        if entry["wants"] == "act":
            deal.act(LEARNER, parse_action(entry["answer"]))
            frames.append(own_frame(deal, LEARNER))
    players = [Player(name="", bot=None if seat == LEARNER else "novice") for seat in rules.seats]
    return Lesson(frames=frames, steps=steps, settlement=settle(deal, players))
