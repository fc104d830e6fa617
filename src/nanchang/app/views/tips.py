"""One-line tips for a newcomer, and the moments at which each applies."""

from typing import Literal

from nanchang.app.views.settlement import Settlement
from nanchang.game.distance_tables import fit_in_scattered
from nanchang.game.jing import BREAKTHROUGH, after_breakthrough, tile_points
from nanchang.game.shapes import Concealed
from nanchang.game.text import Text
from nanchang.game.tiles import BY_NAME, HONOURS, RUNS, count_tiles
from nanchang.game.view import SeatView

Tip = Literal["jing", "honour_runs", "scattered", "passed_win", "breakthrough"]

_HONOUR_RUNS = {run for run in RUNS if run[0] in HONOURS}


def _breakthrough() -> Text:
    least, more = BREAKTHROUGH, BREAKTHROUGH + 1
    first, second = map(after_breakthrough, (least, more))
    return Text(
        f"冲关：精满 {least} 分起加倍，{least} 分算 {first}，{more} 分算 {second}",
        f"Breakthrough: {least} jing points count as {first}, {more} as {second}",
    )


TIPS: dict[Tip, Text] = {
    "jing": Text("金色的牌是精：能当任何牌用，留着还得分", "Gold tiles are jing: wild, and worth points"),
    "honour_runs": Text("任意三种风，或者中发白，也算顺子", "Any three winds, or the dragons, make a run"),
    "scattered": Text("十三烂：同花色至少差 3（如一四七），字牌不重复", "Scattered: numbers 3 apart, no honour twice"),
    "passed_win": Text("弃先胡后：这次不胡，摸牌前只能胡更大的", "Pass, and until you draw only a bigger win counts"),
    "breakthrough": _breakthrough(),
}
"""The browser client's copy is generated from this one."""


def _near_scattered(view: SeatView) -> bool:
    """Whether 十三烂 is near enough for a newcomer to be told of it."""
    naturals, wilds = Concealed.of(count_tiles(view.tiles), view.jing)
    return not view.melds[view.seat] and fit_in_scattered(naturals) + len(wilds) >= 12


def tips_in_play(view: SeatView) -> list[Tip]:
    """The most pressing first."""
    if not view.legal:
        return []
    applies: dict[Tip, bool] = {
        "passed_win": bool(view.win and view.offer),
        "honour_runs": any(action.tiles in _HONOUR_RUNS for action in view.legal),
        "jing": any(tile_points(tile, view.jing) for tile in view.tiles),
        "scattered": _near_scattered(view),
    }
    return [tip for tip, does in applies.items() if does]


def tips_in_settlement(settlement: Settlement) -> list[Tip]:
    names = [name for account in settlement.accounts for line in account.lines for name, _, _ in line.factors]
    if win := settlement.win:
        names += win.patterns
        groups = {tuple(BY_NAME[stands_for] for _, stands_for in group) for group in win.groups}
        if "plain" in win.patterns and groups & _HONOUR_RUNS:
            names.append("honour_runs")
    return [name for name in dict.fromkeys(names) if name in TIPS]
