"""What an action leads to, in few enough words for one line beside the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from nanchang.bots.master.plans import plans
from nanchang.bots.moves import ValuedAction
from nanchang.bots.reasons import WALL_EMPTY, left_by, pattern_name
from nanchang.game.actions import WIN
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.foresight import next_draw
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.text import Text
from nanchang.game.tiles import Tile
from nanchang.game.view import SeatView
from nanchang.game.waits import waits_of


class Outlook(NamedTuple):
    gist: Text
    tiles: Sequence[Tile] = ()
    """The waits, richest first; or, of a hand that is not ready, the draws that would bring it nearer."""
    ready: bool = False


def outlook(view: SeatView, option: ValuedAction) -> Outlook:
    if view.win and option.action == WIN:
        name = pattern_name(view.win.pattern)
        return Outlook(Text(f"{name.zh}，得 {view.win.gain} 分", f"{name.en}, pays {view.win.gain}"))
    if not view.wall:
        return Outlook(WALL_EMPTY)
    counts, melds, discard = left_by(view, option)
    if distance(counts, view.jing, len(melds)) > 0:
        away = plans(view, counts, melds)[0][0].distance
        return Outlook(Text(f"差 {away} 张听牌", f"{away} from ready"), useful_tiles(counts, view.jing, len(melds)))
    waits = waits_of(view, counts, melds, discard, next_draw(view, option.action))
    wins = sorted((wait.win for wait in waits if wait.win), key=lambda win: -win.gain)
    if not wins:
        return Outlook(Text("听牌了，但胡不了", "ready, but cannot win"))
    if on_jing_wait(Concealed.of(counts, view.jing), melds):
        return Outlook(Text("精吊，摸什么都胡", "jing wait: any draw wins"))
    # Only what every wait would make is promised.
    shapes = {win.pattern[0] for win in wins}
    name = pattern_name(wins[0].pattern._replace(extras=()))
    gist = Text(f"就听{name.zh}", f"ready: {name.en}") if len(shapes) == 1 else Text("就听牌", "ready")
    return Outlook(gist, [win.tile for win in wins], ready=True)
