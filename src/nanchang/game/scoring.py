"""Whether tiles win, and as which pattern."""

from collections.abc import Iterator, Sequence

from nanchang.game.actions import Meld
from nanchang.game.bars import Bar, house_bar, throw_bar
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, tile_points
from nanchang.game.shapes import SHAPES, Concealed, is_jing_wait, makes, on_jing_wait
from nanchang.game.shares import ordinary_payments, win_payments
from nanchang.game.tiles import TILES, Counts, Tile
from nanchang.game.wins import NO_BOOST, ON_ANOTHERS_TILE, ORDINARY_WAY, Boost, Extra, Occasion, Pattern, Way, Win


def pattern_gain(pattern: Pattern, occasion: Occasion, rules: HouseRules, boost: Boost = NO_BOOST) -> int:
    """What a hand that aims at the pattern would win: nothing if a house rule bars it."""
    waited = "jing_wait" in pattern.extras
    if occasion.way in ON_ANOTHERS_TILE:
        pattern = Pattern(pattern.shape, tuple(extra for extra in pattern.extras if extra != "jing_wait"))
    if house_bar(pattern, occasion.way, rules, on_wait=waited):
        return 0
    return sum(payment.amount for payment in win_payments(pattern, occasion, rules, boost, opening_jing_wait=waited))


def full_hand(before: Concealed, tile: Tile, jing: Tile, way: Way) -> Concealed:
    """The hand with its winning tile. A jing won from another player stands only for itself."""
    return before.with_natural(tile) if way in ON_ANOTHERS_TILE else before.with_drawn(tile, jing)


def _patterns(
    before: Concealed, melds: Sequence[Meld], tile: Tile, jing: Tile, way: Way, true_german: bool
) -> Iterator[Pattern]:
    hand = full_hand(before, tile, jing, way)
    for shape in SHAPES:
        if makes(shape, hand, melds):
            extras: list[Extra] = []
            if not hand.wilds or makes(shape, hand.at_face_value(), melds):
                extras.append("true_german" if true_german else "german")
            if way not in ON_ANOTHERS_TILE and is_jing_wait(shape, before, melds):
                extras.append("jing_wait")
            yield Pattern(shape, tuple(extras))


def _holds_jing_wait(counts: Counts, tile: Tile, jing: Tile) -> bool:
    """Whether some 13 of the dealer's 14 tiles are a 精吊 wait."""
    dealt = bytearray(counts)
    dealt[tile] += 1
    thirteens = ([count - (kind == left) for kind, count in enumerate(dealt)] for left in TILES if dealt[left])
    return any(on_jing_wait(Concealed.of(thirteen, jing), ()) for thirteen in thirteens)


def judge_win(
    counts: Counts,
    melds: Sequence[Meld],
    tile: Tile,
    jing: Tile,
    occasion: Occasion,
    rules: HouseRules,
    boost: Boost = NO_BOOST,
    *,
    true_german: bool = False,
) -> Win | Bar | None:
    """The best win that `tile` gives the concealed `counts`; or the house rule that bars it; or None.

    `true_german` says that nobody who counts owns a jing, so that a 德国 hand is 德中德.
    """
    way, before = occasion.way, Concealed.of(counts, jing)
    patterns = list(_patterns(before, melds, tile, jing, way, true_german))
    if not patterns or (way == "first_draw" and not on_jing_wait(before, melds)):
        return None
    if (bar := throw_bar(boost.thrown, rules)) and (before.wilds or tile_points(tile, jing)):
        return bar
    waiting = way == "discard" and not rules.jing_wait_on_discard and on_jing_wait(before, melds)
    bars = [house_bar(pattern, way, rules, on_wait=waiting) for pattern in patterns]
    if all(bars):
        return bars[0]
    patterns = [pattern for pattern, bar in zip(patterns, bars, strict=True) if not bar]
    wins = (Win(occasion, tile, each, ordinary_payments(each, occasion, rules, boost)) for each in patterns)
    best = max(wins, key=lambda win: win.gain)
    if way in ORDINARY_WAY:
        waited = _holds_jing_wait(counts, tile, jing) if way == "heavenly" else on_jing_wait(before, melds)
        return best._replace(payments=win_payments(best.pattern, occasion, rules, boost, opening_jing_wait=waited))
    return best


def only_concealed_jing_spoil(rules: HouseRules) -> bool:
    """Whether 德中德 looks past the others' melds and discards."""
    return rules.true_german == "concealed"


def allows_true_german(rules: HouseRules, *, winner_owns_jing: bool, others_own_jing: bool) -> bool:
    """`others_own_jing` is of those that can spoil it."""
    match rules.true_german:
        case "others" | "concealed":
            return not others_own_jing
        case "everyone":
            return not others_own_jing and not winner_owns_jing


def true_german_spoiler(holdings: Sequence[Holding], winner: int, rules: HouseRules) -> int | None:
    """A seat whose upper jing keep a 德国 hand from being 德中德. `holdings` are those that can."""
    other = next((seat for seat in rules.seats_after(winner) if holdings[seat].points), None)
    if allows_true_german(rules, winner_owns_jing=holdings[winner].points > 0, others_own_jing=other is not None):
        return None
    return winner if other is None else other
