"""Why an action is worth what it is: facts of the position, in a player's words."""

from collections.abc import Iterable, Iterator, Sequence

from nanchang.bots.master.plans import plans
from nanchang.bots.master.side_jing import sure_swings
from nanchang.bots.moves import LAST_TURNS, ValuedAction
from nanchang.game.actions import WIN, Meld
from nanchang.game.distance import useful_tiles, waits
from nanchang.game.foresight import hand_after, next_draw, owed_throw, own_throw_bar, paid_for, tile_taken
from nanchang.game.jing import tile_points
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.terms import TERMS, TILE_NAMES, display_tiles, verb_name
from nanchang.game.text import Text
from nanchang.game.tiles import DRAGONS, NEXT, Tile
from nanchang.game.view import SeatView
from nanchang.game.waits import waits_of
from nanchang.game.wins import Pattern, Way

WALL_EMPTY = Text("牌墙摸完了", "the wall is empty")
_MOST_NAMED = 6
"""Longer lists of tiles are only counted."""


def explain(view: SeatView, option: ValuedAction) -> Text:
    move, facts = _move(view, option), list(_facts(view, option))
    return Text(
        f"{move.zh}：{'；'.join(fact.zh for fact in facts)}", f"{move.en}: {'; '.join(fact.en for fact in facts)}"
    )


def _tiles(tiles: Sequence[Tile]) -> Text:
    # In a sentence, a bare dragon reads as part of another word: 打发, 打中.
    zh = (TILE_NAMES[tile].zh if tile in DRAGONS else display_tiles([tile], "zh") for tile in tiles)
    return Text(" ".join(zh), display_tiles(tiles, "en"))


def pattern_name(pattern: Pattern) -> Text:
    """As players say it: 德国, 精吊 or 德国小七对, with 平胡 named only when it is nothing more."""
    shape, extras = pattern
    words = [TERMS[name] for name in ((*extras, shape) if shape != "plain" or not extras else extras)]
    english = " ".join(word.en.lower() for word in words).replace("german", "German")
    return Text("".join(word.zh for word in words), english)


def _move(view: SeatView, option: ValuedAction) -> Text:
    term, named = verb_name(option.action.verb), _tiles(option.action.tiles)
    if option.then is not None:
        then = _tiles([option.then])
        return Text(f"{term.zh}{named.zh}，再打{then.zh}", f"{term.en} {named.en}, then discard {then.en}")
    return Text(f"{term.zh}{named.zh}", f"{term.en} {named.en}".rstrip())


def left_by(view: SeatView, option: ValuedAction) -> tuple[bytearray, Sequence[Meld], Tile | None]:
    """The hand once the option is played out, and the tile that it throws."""
    counts, melds = hand_after(view, option.action)
    if option.then is not None:
        counts[option.then] -= 1
    return counts, melds, option.action.tiles[0] if option.action.verb == "discard" else option.then


def _facts(view: SeatView, option: ValuedAction) -> Iterator[Text]:
    action = option.action
    if view.win and action == WIN:
        name, how, gain = pattern_name(view.win.pattern), TERMS[view.win.occasion.way], view.win.gain
        called = "" if view.win.occasion.way == "discard" else how.zh
        yield Text(f"{name.zh}{called}，得 {gain} 分", f"{name.en}, {how.en.lower()}, pays {gain}")
    elif view.win:
        yield Text(f"放弃现在胡的 {view.win.gain} 分", f"lets go a win that pays {view.win.gain}")
    if view.wall and view.wall < (LAST_TURNS if view.win else view.rules.players):
        yield Text(f"牌墙只剩 {view.wall} 张", f"the wall is down to {view.wall}")
    if (taken := tile_taken(view, action)) is not None and tile_points(taken, view.jing):
        yield Text("这张精归自己", "takes this jing")
    for (zh, en), swing in sure_swings(view, action).items():
        if (gain := round(swing)) > 0:
            yield Text(f"{zh}多得约 {gain} 分", f"about {gain} more from {en.lower()}")
    if action == WIN:
        return

    counts, melds, discard = left_by(view, option)
    if discard is not None and tile_points(discard, view.jing):
        yield _for_throwing(view)
    elif owed_throw(view, counts) is not None:
        yield Text("还得打出一张精才能胡", "a jing must still be thrown before it can win")
    if action.verb == "kong":
        gain = paid_for(view, action)
        yield Text(f"收 {gain} 分，补一张牌", f"collects {gain} and draws again")
    if view.wall:
        yield from _prospects(view, counts, melds, discard, next_draw(view, action))
    else:
        yield WALL_EMPTY


def _for_throwing(view: SeatView) -> Text:
    if own_throw_bar(view):
        return Text("必飘一精，打了才能带精胡", "throws the jing that this table asks for")
    if view.rules.thrown_jing:
        return Text("飘精，胡了加倍", "throws a jing, which raises a win")
    return Text("打掉一张精", "gives up a jing")


def _prospects(
    view: SeatView, counts: bytearray, melds: Sequence[Meld], discard: Tile | None, way: Way
) -> Iterator[Text]:
    nearest, richer = plans(view, counts, melds)
    if away := nearest[0].distance:
        useful = _supply(view, useful_tiles(counts, view.jing, len(melds)))
        zh, en = zip(*(pattern_name(plan.goal) for plan in nearest), strict=True)
        aim = Text("或".join(zh), " or ".join(en))
        if not counts[view.jing] and not counts[NEXT[view.jing]]:
            aim = Text(f"{aim.zh}（手里没精，胡了就是德国）", f"{aim.en}, and German, as it holds no jing")
        yield Text(
            f"做{aim.zh}，差 {away} 张听牌，进张{useful.zh}",
            f"{away} from ready ({aim.en}), helped by {useful.en}",
        )
    else:
        yield from _waits(view, counts, melds, discard, way)
    if richer and not on_jing_wait(Concealed.of(counts, view.jing), melds):
        aim, useful = pattern_name(richer.goal), _supply(view, richer.useful)
        if richer.distance == 1:
            yield Text(f"摸到{useful.zh}可听{aim.zh}", f"drawing {useful.en} readies it for {aim.en}")
        else:
            yield Text(
                f"离听{aim.zh}差 {richer.distance} 张，进张{useful.zh}",
                f"{richer.distance} from ready for {aim.en}, helped by {useful.en}",
            )


def _waits(view: SeatView, counts: bytearray, melds: Sequence[Meld], discard: Tile | None, way: Way) -> Iterator[Text]:
    """The waits that are left, grouped by what they pay, richest first."""
    groups: dict[tuple[int, Pattern, Way], list[Tile]] = {}
    for tile, _, win in waits_of(view, counts, melds, discard, way):
        if win:
            groups.setdefault((win.gain, win.pattern, win.occasion.way), []).append(tile)
    ranked = sorted(groups.items(), reverse=True)
    if not ranked and any(map(view.unseen().__getitem__, waits(counts, view.jing, len(melds)))):
        yield Text("按本桌规矩，这样听牌还不能胡", "ready, but the house rules bar this win")
    elif not ranked:
        yield Text("听的牌已经绝张", "ready, but no winning tile is left")
    elif on_jing_wait(Concealed.of(counts, view.jing), melds):
        ((least, _, _), _), how = ranked.pop(), TERMS[way]
        yield Text(
            f"精吊，摸什么都胡，{how.zh} {least} 分", f"a jing wait, so any draw wins: {how.en.lower()} pays {least}"
        )
        for (gain, pattern, _), tiles in ranked:
            if gain > least:
                name, supply = pattern_name(pattern), _supply(view, tiles)
                yield Text(f"摸到{supply.zh}是{name.zh}，{gain} 分", f"{supply.en} would pay {gain} ({name.en})")
    else:
        for (gain, pattern, by), tiles in ranked:
            name, supply, how = pattern_name(pattern), _supply(view, tiles), TERMS[by]
            yield Text(
                f"听{supply.zh}，{name.zh}{how.zh} {gain} 分",
                f"waits on {supply.en}, {how.en.lower()} pays {gain} ({name.en})",
            )


def _supply(view: SeatView, kinds: Iterable[Tile]) -> Text:
    """Some kinds, and how many of their tiles the seat cannot see."""
    unseen = view.unseen()
    left = [tile for tile in kinds if unseen[tile]]
    copies = sum(unseen[tile] for tile in left)
    jing = [tile for tile in (view.jing, NEXT[view.jing]) if unseen[tile]]
    any_jing = bool(jing) and all(tile in left for tile in jing)
    named = [tile for tile in left if not (any_jing and tile in jing)]
    if not left:
        return Text("已经绝张", "no tile that is left")
    if len(named) > _MOST_NAMED:
        return Text(f" {len(left)} 种牌（{copies} 张未见）", f"any of {len(left)} kinds ({copies} unseen)")
    zh, en = _tiles(named)
    if any_jing:
        zh, en = (f"{zh}或精", f"{en} or a jing") if named else ("精", "a jing")
    return Text(f"{zh}（{copies} 张未见）", f"{en} ({copies} unseen)")
