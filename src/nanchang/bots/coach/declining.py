"""A win on offer against a move that lets it go: the sure points, beside the odds and the size of a later win."""

from nanchang.bots.coach.edges import BETTER, CLEARLY_MORE, Edge
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.words import pattern_name, percent
from nanchang.game.foresight import paid_for
from nanchang.game.text import Text
from nanchang.game.wins import Win


def _hope(win: Win, later: Prospect) -> Text:
    """The richer hand that the wait is for, if there is one."""
    if later.on_jing_wait:
        return Text("就是精吊，", "a jing wait, with ")
    if later.pattern and later.pattern != win.pattern and later.mean_gain > CLEARLY_MORE * win.gain:
        name = pattern_name(later.pattern)
        return Text(f"听{name.zh}，", f"ready for {name.en}, with ")
    if aim := next((each for each in later.aims if each.distance == 1), None):
        name = pattern_name(aim.goal)
        return Text(f"差 1 张听{name.zh}，", f"1 from ready for {name.en}, with ")
    return Text("", "")


def _weighed(win: Win, later: Prospect) -> Text:
    hope, chance, pays = _hope(win, later), percent(later.odds.win), round(later.odds.pays)
    zh, en = f"现在胡稳得 {win.gain} 分；{later.name.zh}的话，", f"a sure {win.gain} now, against "
    if kong := paid_for(later.view, later.option.action):
        zh, en = f"{zh}先收 {kong} 分，", f"{en}{kong} for the kong and "
    elif (more := round(later.option.at_once)) > 0:
        zh, en = f"{zh}算精先得约 {more} 分，", f"{en}about {more} from jing and "
    return Text(f"{zh}{hope.zh}有 {chance}% 的机会胡约 {pays} 分", f"{en}{hope.en}a {chance}% chance of about {pays}")


def for_waiting(win: Win, later: Prospect) -> Edge:
    return Edge("value", _weighed(win, later), BETTER)


def for_winning(win: Win, now: Prospect, later: Prospect) -> Edge:
    view = now.view
    if later.option.silly:
        zh, en = f"现在胡稳得 {win.gain} 分，牌墙只剩 {view.wall} 张", f"a sure {win.gain}, with {view.wall} tiles left"
        return Edge("sure", Text(zh, en), Text("更稳", "is surer"))
    zh, en = _weighed(win, later)
    if (jing := round(now.option.at_once - win.gain)) > 0:
        zh, en = f"{zh}；胡的这张算精还多得约 {jing} 分", f"{en}; the winning tile also brings about {jing} from jing"
    elif later.odds.win * later.odds.pays >= win.gain:
        zh, en = f"{zh}，可别家先胡还得付分", f"{en}, and a loss if another wins first"
    return Edge("sure", Text(zh, en), BETTER)
