"""The friendly forms of `analyse` and `score`."""

from collections.abc import Iterable, Sequence

from rich.text import Text as Styled

from nanchang.cli.show.page import Line, Page
from nanchang.game.bars import Bar
from nanchang.game.described.barred_waits import may_win, without_barred_waits
from nanchang.game.described.payouts import Payout, payouts
from nanchang.game.described.position import Position
from nanchang.game.described.useful_draws import Analysis, Discard, Useful, analyse_position
from nanchang.game.layout import lay_out
from nanchang.game.payments import net_points
from nanchang.game.terms import BARS, TILE_NAMES
from nanchang.game.tiles import KINDS, Tile
from nanchang.game.wins import Win

Row = tuple[str, str, str, str]


def show_analysis(page: Page, position: Position, analysis: Analysis, *, as_dealer: bool) -> None:
    jing, allowed = position.jing, without_barred_waits(position, analysis)
    facts: list[tuple[str, Line]] = [
        (page.say("手牌", "Hand"), page.hand(page.tiles(position.tiles, jing), position.melds, jing)),
        *page.setting(jing, position.rules),
        (page.say("进度", "Distance"), Styled(_distance(page, position, analysis.distance), "bold")),
    ]
    if allowed.useful:
        label = page.say("进张", "Useful") if analysis.distance else page.say("听", "Waits")
        unseen = sum(each.unseen for each in allowed.useful)
        facts.append((label, _kinds(page, allowed.useful, jing) + page.say(f"，剩 {unseen} 张", f", {unseen} unseen")))
    if barred := [tile for tile in analysis.waits if tile not in allowed.waits]:
        facts.append((page.say("按规矩不能胡", "Barred"), page.tiles(barred, jing)))
    page.print_facts(facts)
    if analysis.waits:
        _show_payouts(page, dict.fromkeys(analysis.waits, position), as_dealer)
    elif analysis.distance < 0:
        _show_payouts(page, {tile: position.without(tile) for tile in position.tiles}, as_dealer)
    elif analysis.discards:
        best = [each for each in allowed.discards if each.distance == analysis.distance]
        _show_discards(page, best, jing)
        if analysis.distance == 0:
            rest, name = position.discarding(best[0].tile), page.name(best[0].tile)
            page.tell(f"\n打{TILE_NAMES[best[0].tile].zh}之后：", f"\nAfter discarding {name}:")
            _show_payouts(page, dict.fromkeys(analyse_position(rest).waits, rest), as_dealer)


def show_score(page: Page, position: Position, tile: Tile, verdict: Win | Bar | None) -> None:
    jing = position.jing
    if isinstance(verdict, Win):
        page.console.print(page.headline(verdict))
        held = page.sets(lay_out(position.counts, jing, verdict), jing)
    else:
        cause = BARS[verdict].say(page.language) if verdict else page.say("牌型不成", "the tiles make no winning shape")
        page.console.print(page.say(f"不能胡：{cause}", f"No win: {cause}"), style="bold")
        held = page.tiles(position.tiles, jing) + " + " + page.tiles([tile], jing)
    hand = page.say("手牌", "Hand"), page.hand(held, position.melds, jing)
    page.print_facts([hand, *page.setting(jing, position.rules, position.level)])
    if isinstance(verdict, Win):
        page.print_payments(verdict.payments)
        page.print_points(net_points(verdict.payments, position.rules), verdict.occasion.dealer)


def _distance(page: Page, position: Position, distance: int) -> str:
    if distance < 0 and not any(may_win(position.without(tile), tile) for tile in position.tiles):
        return page.say("牌型齐了，但按规矩不能胡", "complete, but barred by the house rules")
    if distance <= 0:
        return page.say("已经胡了", "complete") if distance else page.say("听牌", "ready")
    return page.say(f"差 {distance} 张听牌", f"{distance} from ready")


def _kinds(page: Page, useful: Sequence[Useful], jing: Tile) -> Styled:
    if len(useful) == KINDS:
        return Styled(page.say("任何一张", "any tile"))
    if not useful:
        return Styled(page.say("按规矩不能胡", "barred by the house rules"))
    return Styled(" ").join(page.tiles([tile], jing) + Styled(f"({unseen})", "dim") for tile, unseen in useful)


def _show_discards(page: Page, discards: Iterable[Discard], jing: Tile) -> None:
    rows = [(page.tiles([each.tile], jing), str(each.unseen), _kinds(page, each.useful, jing)) for each in discards]
    page.print_table(page.say("打|剩|进张", "Discard|Unseen|Useful tiles").split("|"), rows, numbers=(1,))


def _show_payouts(page: Page, hands: dict[Tile, Position], as_dealer: bool) -> None:
    """`hands` gives each winning tile with the hand before it. Tiles that pay alike share a table."""
    tables: dict[tuple[Row, ...], dict[Row, list[Tile]]] = {}
    for tile, position in hands.items():
        ways = payouts(position, tile, as_dealer=as_dealer)
        common = tuple(_payout_row(page, each) for each in ways if each.occasion.way in ("self_draw", "discard"))
        for each in ways:
            tables.setdefault(common, {}).setdefault(_payout_row(page, each), []).append(tile)
    if not tables:
        page.tell("\n听的牌已经绝张，胡不到。", "\nNo winning tile is left, so there is no win.")
    jing = next(iter(hands.values())).jing
    for common, rows in tables.items():
        tiles = rows[common[0]]
        label = page.say("胡", "Winning on") if may_win(hands[tiles[0]], tiles[0]) else page.say("不能胡", "No win on")
        page.console.print(f"\n{label}", page.tiles(tiles, jing), style="bold")
        headings = page.say("胡法|牌型|各家付|共得", "Way|Pattern|Paid|Total").split("|")
        shown = [
            (way if some == tiles else Styled.assemble(way, " (", page.tiles(some, jing), ")"), *rest)
            for (way, *rest), some in rows.items()
        ]
        page.print_table(headings, shown, numbers=(3,), gap=False)


def _payout_row(page: Page, payout: Payout) -> Row:
    (way, _, dealer, giver), verdict = payout
    name = page.term(way) + (page.say("，庄家的牌", ", dealer's tile") if giver == dealer else "")
    if not isinstance(verdict, Win):
        return name, BARS[verdict].say(page.language), "", ""
    shares = sorted((payment.amount for payment in verdict.payments), reverse=True)
    return name, page.pattern(verdict), " + ".join(map(str, shares)), str(verdict.gain)
