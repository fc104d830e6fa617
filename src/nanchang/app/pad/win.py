"""The entered win, as a question to the rules."""

from nanchang.app.pad.entry import DealEntry
from nanchang.formats.positions import waiting_position
from nanchang.game.described.counted_table import CountedTable
from nanchang.game.described.counted_win import JudgedWin, check_occasion, judge_named, judge_tiles
from nanchang.game.errors import IncompleteError
from nanchang.game.tiles import BY_NAME
from nanchang.game.wins import ON_ANOTHERS_TILE, Occasion


def judge(entry: DealEntry, table: CountedTable) -> JudgedWin:
    occasion, hand = _occasion(entry), entry.hand
    check_occasion(table, occasion)
    if hand is None:
        return judge_named(table, occasion, entry.shape, entry.extras)
    if hand.jing is None or hand.tile is None:
        raise IncompleteError("牌还没点完", "some tiles are still to be tapped")
    position = waiting_position(hand.tiles, hand.melds, hand.jing, table.rules)
    return judge_tiles(table, occasion, position, BY_NAME[hand.tile], entry.extras)


def _occasion(entry: DealEntry) -> Occasion:
    if entry.winner is None:
        raise IncompleteError("请先点谁胡了，或者臭庄", "tap who won, or that nobody did")
    if entry.way is None:
        raise IncompleteError("是自摸，还是谁点的炮？", "was it a self-draw, or whose discard?")
    if entry.way not in ON_ANOTHERS_TILE:
        return Occasion(entry.way, entry.winner, entry.dealer)
    occasion = Occasion(entry.way, entry.winner, entry.dealer, entry.giver).with_known_giver()
    if occasion.giver is None:
        raise IncompleteError("胡的是谁的牌？", "whose tile was it?")
    return occasion
