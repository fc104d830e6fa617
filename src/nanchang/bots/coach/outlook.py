"""What a move leads to, in few enough words for one line beside the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.words import pattern_name, win_name
from nanchang.game.text import Text
from nanchang.game.tiles import Tile


class Outlook(NamedTuple):
    gist: Text
    tiles: Sequence[Tile] = ()
    """The waits, richest first; or, of a hand that is not ready, the draws that would bring it nearer."""
    ready: bool = False


def outlook(move: Prospect) -> Outlook:
    if (win := move.view.win) and move.wins_now:
        name = win_name(win)
        return Outlook(Text(f"{name.zh}，得 {win.gain} 分", f"{name.en}, pays {win.gain}"))
    if not move.view.wall:
        return Outlook(Text("牌墙摸完了", "the wall is empty"))
    if away := move.distance:
        return Outlook(Text(f"差 {away} 张听牌", f"{away} from ready"), move.draws)
    if not (wins := move.wins):
        return Outlook(Text("听牌了，但胡不了", "ready, but cannot win"))
    if move.on_jing_wait:
        return Outlook(Text("精吊，摸什么都胡", "jing wait: any draw wins"))
    # Only what every wait would make is promised.
    shapes = {win.pattern.shape for win in wins}
    name = pattern_name(wins[0].pattern._replace(extras=()))
    gist = Text(f"就听{name.zh}", f"ready: {name.en}") if len(shapes) == 1 else Text("就听牌", "ready")
    return Outlook(gist, [win.tile for win in wins], ready=True)
