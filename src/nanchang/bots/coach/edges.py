"""The ways in which one move can be ahead of another. Each gives its words only where the figures bear them out."""

from typing import Literal, NamedTuple

from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.words import danger, pattern_name, percent, risk_in_words
from nanchang.bots.master.plans import FARTHEST_AIM, Plan
from nanchang.bots.master.side_jing import sure_swings
from nanchang.game.foresight import changing_hands, paid_for
from nanchang.game.jing import tile_points
from nanchang.game.terms import BARS, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES, Tile
from nanchang.game.view import SeatView

Kind = Literal["speed", "count", "value", "odds", "safety", "claims", "money", "rest", "sure", "tie"]
"""The first three can be seen in the tiles."""

CLEARLY_MORE = 1.15
"""A count or a sum that is larger by less than this factor explains nothing."""
FARTHEST_RIVAL = FARTHEST_AIM + 1
"""Beyond this, the worse move is only said to be far from the hand that the better aims at."""

FASTER, LIKELIER = Text("更快", "is faster"), Text("更好胡", "wins more often")
BIGGER, SAFER = Text("胡得更大", "wins more"), Text("更安全", "is safer")
RICHER, BETTER = Text("听得更大", "waits on a richer hand"), Text("更划算", "is worth more")


class Edge(NamedTuple):
    kind: Kind
    facts: Text
    """In English they give the better move's figure first, and name neither move."""
    merit: Text
    """It follows the better move's name."""
    aims: tuple[Plan, Plan] | None = None
    """How each move stands for the richer hand that decides."""


def _standing(away: int) -> Text:
    return Text(f"差 {away} 张听牌", f"{away} from ready") if away else Text("就听牌", "ready")


def _is_likelier(good: Prospect, bad: Prospect) -> bool:
    return percent(good.odds.win) > percent(bad.odds.win)


def by_rule(good: Prospect, bad: Prospect) -> Edge | None:
    return Edge("speed", BARS[bad.bar], Text("才能胡", "can win")) if bad.bar and not good.bar else None


def by_distance(good: Prospect, bad: Prospect) -> Edge | None:
    if good.distance < bad.distance and good.helpful:
        near = _standing(good.distance)
        zh = f"{good.name.zh}{near.zh}，{bad.name.zh}还差 {bad.distance} 张"
        return Edge("speed", Text(zh, f"{near.en}, against {bad.distance} from ready"), FASTER)
    return None


def by_jing_kept(good: Prospect, bad: Prospect) -> Edge | None:
    if bad.throws_jing and not good.throws_jing and bad.discard is not None and good.distance <= bad.distance:
        tile = TILE_NAMES[bad.discard]
        facts = Text(f"{tile.zh}是精，什么牌都能当", f"the {tile.en} is a jing, and can be any tile")
        return Edge("speed", facts, Text("留住了精", "keeps the jing"))
    return None


def by_count(good: Prospect, bad: Prospect) -> Edge | None:
    more, fewer = good.helpful, bad.helpful
    if good.distance != bad.distance or more <= CLEARLY_MORE * fewer:
        return None
    zh, en = ("进张", "help") if good.distance else ("能胡", "win")
    facts = Text(f"{good.name.zh}有 {more} 张{zh}，{bad.name.zh}只有 {fewer} 张", f"{more} tiles {en}, against {fewer}")
    return Edge("count", facts, LIKELIER if _is_likelier(good, bad) else Text("路更宽", "leaves more ways on"))


def by_idle_claim(good: Prospect, bad: Prospect) -> Edge | None:
    if good.option.action.verb == "pass" and bad.option.then is not None and bad.distance >= good.distance:
        facts = Text(f"{bad.name.zh}也没有离听牌更近", "the claim brings the hand no nearer to ready")
        return Edge("speed", facts, LIKELIER if _is_likelier(good, bad) else BETTER)
    return None


def by_chance(good: Prospect, bad: Prospect) -> Edge | None:
    more, less = percent(good.odds.win), percent(bad.odds.win)
    zh = f"{good.name.zh}有 {more}% 的机会胡，{bad.name.zh}只有 {less}%"
    return Edge("odds", Text(zh, f"a {more}% chance, against {less}%"), LIKELIER) if more > less + 1 else None


def by_jing_wait(good: Prospect, bad: Prospect) -> Edge | None:
    if good.on_jing_wait and not bad.on_jing_wait:
        least = good.wins[-1].gain
        facts = Text(f"摸什么都胡，至少 {least} 分", f"any draw wins, and pays at least {least}")
        return Edge("value", facts, Text("就是精吊", "makes a jing wait"))
    return None


def by_waits(good: Prospect, bad: Prospect) -> Edge | None:
    high, low, pattern = good.mean_gain, bad.mean_gain, good.pattern
    if not (pattern and bad.waits and high > CLEARLY_MORE * low):
        return None
    zh, en = f"胡了平均 {high} 分，{bad.name.zh}只有 {low} 分", f"a win pays {high} on average, against {low}"
    if pattern != bad.pattern:
        name = pattern_name(pattern)
        return Edge("value", Text(f"{good.name.zh}听{name.zh}，{zh}", f"ready for {name.en}, {en}"), RICHER)
    return Edge("value", Text(good.name.zh + zh, en), RICHER)


def by_aim(good: Prospect, bad: Prospect) -> Edge | None:
    for aim in good.aims:
        rival, name = bad.plan_for(aim.goal), pattern_name(aim.goal)
        more, fewer, near = good.supply(aim), bad.supply(rival), _standing(aim.distance)
        if rival.distance > FARTHEST_RIVAL:
            zh, en = f"{near.zh}，{bad.name.zh}就很难了", f"{near.en} for it, against far from it"
        elif aim.distance < rival.distance:
            zh, en = f"{near.zh}，{bad.name.zh}差 {rival.distance} 张", f"{near.en} for it, against {rival.distance}"
        elif aim.distance == rival.distance and more > CLEARLY_MORE * fewer:
            zh, en = f"有 {more} 张进张，{bad.name.zh}只有 {fewer} 张", f"{more} tiles lead to it, against {fewer}"
        else:
            continue
        merit = Text("更有希望", f"keeps {name.en} in reach")
        return Edge("value", Text(f"要做{name.zh}，{good.name.zh}{zh}", en), merit, (aim, rival))
    return None


def by_size(good: Prospect, bad: Prospect) -> Edge | None:
    high, low = round(good.odds.pays), round(bad.odds.pays)
    zh = f"{good.name.zh}胡了约 {high} 分，{bad.name.zh}约 {low} 分"
    return Edge("odds", Text(zh, f"a win pays about {high}, against {low}"), BIGGER) if high > low else None


def _thrown_by_rival(view: SeatView, tile: Tile) -> bool:
    return any(seat != view.seat and action == ("discard", (tile,)) for seat, action in view.plays)


def _is_fresh(move: Prospect, tile: Tile) -> bool:
    """生张: no copy lies open."""
    return move.unseen[tile] + move.view.tiles.count(tile) == COPIES


def by_safety(good: Prospect, bad: Prospect) -> Edge | None:
    safe, risky, low, high = good.discard, bad.discard, risk_in_words(good.odds.risk), risk_in_words(bad.odds.risk)
    if risky is None or percent(good.odds.risk) >= percent(bad.odds.risk):
        return None
    fresh, name = _is_fresh(bad, risky), TILE_NAMES[risky]
    if safe is None:
        zh = f"{bad.name.zh}{'要打' + name.zh if bad.option.then is not None else ''}，放炮风险{high.zh}"
        return Edge("safety", Text(zh, f"the {name.en} would feed a win {high.en} of the time"), SAFER)
    seen, other = _thrown_by_rival(good.view, safe), TILE_NAMES[safe]
    zh = f"{other.zh}{'别家打过，' * seen}放炮风险{low.zh}，{name.zh}{'是生张，' * fresh}{high.zh}"
    en = f"a risk of {low.en}{' on a tile that another has thrown' * seen}, against {high.en}"
    en += " on a fresh tile" * fresh
    return Edge("safety", Text(zh, en), SAFER)


def by_claims(good: Prospect, bad: Prospect) -> Edge | None:
    low, high = percent(good.odds.claimed), percent(bad.odds.claimed)
    if good.discard is None or bad.discard is None or high < low + 5:
        return None
    zh = f"{TILE_NAMES[good.discard].zh}约有 {low}% 会被吃碰，{TILE_NAMES[bad.discard].zh}有 {high}%"
    facts = Text(zh, f"it is chowed or punged about {low}% of the time, against {high}%")
    if good.odds.risk < bad.odds.risk and danger(good.odds.risk) != danger(bad.odds.risk):
        return Edge("claims", facts, Text("不容易喂牌，也更安全", "is safer and helps the others less"))
    return Edge("claims", facts, Text("不容易喂牌", "helps the others less"))


def by_money(good: Prospect, bad: Prospect) -> Edge | None:
    """What the moves gain at once. The largest cause is named."""
    view, more = good.view, round(good.option.at_once - bad.option.at_once)
    if more < 1:
        return None
    if kong := paid_for(view, good.option.action):
        return Edge("money", Text(f"先收 {kong} 分，还能补一张牌", f"it collects {kong}, and draws again"), BETTER)
    moved = [changing_hands(view, each.option.action) for each in (good, bad)]
    swings = [title for title, swing in sure_swings(view, good.option.action).items() if swing > more / 2]
    if swings:
        zh, en = swings[0]
    elif any(tile is not None and tile_points(tile, view.jing) for tile in moved):
        zh, en = "算精", "the jing"
    else:
        zh, en = "最后算牌", "the counts at the end"
    return Edge("money", Text(f"{zh}多得约 {more} 分", f"about {more} more from {en.lower()}"), BETTER)
