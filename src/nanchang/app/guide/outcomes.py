"""What the engine makes of a scene under some house rules, in a few words. Equal words mean equal payments."""

from collections.abc import Sequence
from functools import cache, lru_cache

from nanchang.app.guide.payers import DEALER, GIVER, THIRD, YOU, occasion_of, paid, who_pays
from nanchang.app.guide.scenes import Scene
from nanchang.formats.notation import parse_tiles
from nanchang.game.actions import Meld
from nanchang.game.bars import meld_bar, throw_bar
from nanchang.game.described.position import Position
from nanchang.game.described.win import judge_described
from nanchang.game.feeding import Feed
from nanchang.game.hand import Hand
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.jing import COUNTING_RULES, UPPER, Holding, count_under, tile_points
from nanchang.game.jing_payments import jing_payments
from nanchang.game.match import DealOutcome, MatchProgress
from nanchang.game.payments import Factor, Payment, dealer_penalty, kong_kind, kong_payments, kong_refunds
from nanchang.game.shares import collect
from nanchang.game.text import Text
from nanchang.game.tiles import TILES, Tile
from nanchang.game.wall import live_after_dealing
from nanchang.game.wins import Win

_NOTHING = Text("不算分", "nothing is paid")


@cache
def _tiles(text: str) -> tuple[Tile, ...]:
    return tuple(tile for group in text.split() for tile in parse_tiles(group))


@lru_cache(maxsize=8192)
def outcome(scene: Scene, rules: HouseRules) -> Text:
    match scene.asks:
        case "win":
            return _win(scene, rules)
        case "share":
            return _share(scene, rules)
        case "kong":
            return _kong(scene, rules)
        case "follow" | "draw":
            each = paid(dealer_penalty(scene.asks, DEALER, rules), DEALER)
            if not each:
                return Text("庄家不用付", "the dealer pays nothing")
            return Text(f"庄家付给每家 {each}", f"the dealer pays each player {each}")
        case "dealer":
            if MatchProgress(DEALER).after(DealOutcome(rules, GIVER)).dealer == GIVER:
                return Text("下一局胡牌的人坐庄", "the winner deals next")
            return Text("下一局庄家的下家坐庄", "the player after the dealer deals next")
        case "wall":
            if left := live_after_dealing(rules) - live_after_dealing(DEFAULT_RULES):
                return Text(f"接着摸，还有 {left} 张", f"play goes on, with {left} more tiles")
            return Text("不再摸了，算臭庄", "no more is drawn, and nobody wins")
        case "claim":
            return _refusal(scene.offered, scene, rules) or Text("可以碰", "you may pung it")
        case "jing":
            return _refusal(scene.claimed, scene, rules) or _collected(_jing(scene, rules))


def _refusal(claimed: str, scene: Scene, rules: HouseRules) -> Text | None:
    barred = any(meld_bar(tile, _tiles(scene.jing)[0], rules) for tile in _tiles(claimed)[:1])
    return Text("打出的精不能吃、碰", "a discarded jing cannot be chowed or punged") if barred else None


def _each_pays(each: int) -> Text:
    return Text(f"每家付你 {each}", f"each pays you {each}") if each else _NOTHING


def _share(scene: Scene, rules: HouseRules) -> Text:
    """A cap is named in stakes, so both figures are given where they differ."""
    each = paid(collect({GIVER: [Factor("plain", "+", scene.comes_to)]}, occasion_of("self_draw"), rules), GIVER)
    (zh, en), stakes = _each_pays(each), each // rules.stake
    return Text(zh, en) if stakes == each else Text(f"{zh}（{stakes} 倍）", f"{en} ({stakes} stakes)")


def _collected(payments: Sequence[Payment]) -> Text:
    giver, other = paid(payments, GIVER), paid(payments, DEALER)
    if giver == other:
        return _each_pays(other)
    if not other:
        return Text(f"打精的人一个人付 {giver}", f"the feeder alone pays {giver}")
    return Text(f"打精的人付 {giver}，另两家各付 {other}", f"the feeder pays {giver}, each other player {other}")


def _win(scene: Scene, rules: HouseRules) -> Text:
    progress = MatchProgress(DEALER)
    for dealer_won in scene.earlier:
        winner = progress.dealer if dealer_won else rules.seats_after(progress.dealer)[0]
        progress = progress.after(DealOutcome(rules, winner))
    (jing,), (tile,), occasion = _tiles(scene.jing), _tiles(scene.tile), occasion_of(scene.way)
    position = Position(_tiles(scene.hand), (), jing, rules, _tiles(scene.thrown), progress.level)
    another = Hand(())
    another.melds += (Meld(_tiles(scene.anothers_meld), DEALER),)
    spoilt = scene.others_own_jing or Holding.of(another.spoiling(rules), jing).points > 0
    verdict = judge_described(position, tile, occasion, others_own_jing=spoilt)
    if verdict and verdict == throw_bar(position.boost.thrown, rules):
        return Text("没飘过精就不能胡", "no win unless you have thrown a jing")
    if not isinstance(verdict, Win):
        return Text("不能这样胡", "that is no win")
    return who_pays(occasion, verdict.payments, rules)


def _kong(scene: Scene, rules: HouseRules) -> Text:
    (jing,), tile = _tiles(scene.jing), _tiles(scene.concealed_kong or scene.claimed)[0]
    payments = kong_payments(YOU, kong_kind(tile, jing, from_hand=not scene.claimed, rules=rules), rules)
    refunds = kong_refunds(payments, rules) if scene.drawn else []
    return _each_pays(paid(payments, GIVER) - paid(refunds, YOU, GIVER))


def _jing(scene: Scene, rules: HouseRules) -> list[Payment]:
    if not (count := count_under(scene.rule, rules) if scene.rule in COUNTING_RULES else UPPER):
        return []
    yours, dealt = Hand(_tiles(scene.held) + _tiles(scene.won_on)), Hand(_tiles(scene.dealt))
    yours.discards += _tiles(scene.thrown)
    yours.melds += (Meld(_tiles(scene.claimed), GIVER),)
    (jing,), taken = _tiles(scene.jing), _tiles(scene.claimed or scene.won_on)[:1]
    points = Holding.of(yours.owned(rules), jing).points
    fed = [Feed.of(GIVER, tile, jing, points - tile_points(tile, jing), melded=not scene.won_on) for tile in taken]
    feeds = [fed if seat == YOU else [] for seat in rules.seats]
    hands = {YOU: dealt if count.on_dealt_hands else yours, THIRD: Hand(_tiles(scene.anothers))}
    owned = [hands.get(seat, Hand(())).owned(rules) for seat in rules.seats]
    tiles = TILES if count.tries_every_kind else _tiles(scene.counted or scene.jing)[: count.most_tiles]
    return [payment for tally in count.tallies(tiles, owned) for payment in jing_payments(tally, rules, feeds)]
