"""A seat's view built from what somebody tells of the table, checked so that a deal could really stand so."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from nanchang.game.actions import DISCARDS, PASS, WIN, Action
from nanchang.game.bars import meld_bar
from nanchang.game.described.position import MOST_MELDS, Position, refuse_fifth_copy, waiting_size, wrong_count
from nanchang.game.errors import InputError
from nanchang.game.foresight import next_draw, seen_hand
from nanchang.game.scoring import judge_win
from nanchang.game.terms import TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import Tile, count_tiles
from nanchang.game.view import PublicView, SeatView
from nanchang.game.wall import live_after_dealing, out_of_play
from nanchang.game.wins import Occasion, Way, Win


def guessed_plays(discards: Sequence[Sequence[Tile]], to_play: int) -> tuple[tuple[int, Action], ...]:
    """Each row's last discard is taken to be of the latest round, which ended just before the seat `to_play`."""
    order = [(to_play + step) % len(discards) for step in range(len(discards))]
    rounds = reversed(list(zip_longest(*(reversed(discards[seat]) for seat in order))))
    return tuple(
        (seat, DISCARDS[tile]) for each in rounds for seat, tile in zip(order, each, strict=True) if tile is not None
    )


def _check(view: SeatView) -> None:
    rules, offer = view.rules, view.offer
    rules.check_seat(view.seat, Text("座位", "the seat"))
    rules.check_seat(view.dealer, Text("庄家", "the dealer"))
    if not len(view.melds) == len(view.discards) == rules.players:
        raise InputError(
            f"亮牌和打出的牌应各有 {rules.players} 家的", f"melds and discards must each list {rules.players} seats"
        )
    if max(map(len, view.melds)) > MOST_MELDS:
        raise InputError("一家的吃、碰、杠最多 4 组", "a player has 4 melds at most")
    position = Position(view.tiles, view.melds[view.seat], view.jing, rules, level=view.level)
    if position.is_full == bool(offer):
        melds = len(position.melds)
        raise wrong_count(len(view.tiles), melds, waiting_size(melds) + (not offer))
    if not 0 <= view.wall <= (most := live_after_dealing(rules)):
        raise InputError(f"牌墙应剩 0 到 {most} 张", f"the wall must have from 0 to {most} live tiles")
    if view.drawn is not None and view.drawn not in view.tiles:
        name = TILE_NAMES[view.drawn]
        raise InputError(f"刚摸的{name.zh}不在手牌里", f"the drawn tile, {name.en}, is not in the hand")
    if offer:
        rules.check_seat(offer.seat, Text("打牌的座位", "the offer's seat"))
        if offer.seat == view.seat or (offer.by != "robbed_kong" and view.discards[offer.seat][-1:] != (offer.tile,)):
            raise InputError("要的牌应是别家最后打的那张", "the offer must be another seat's last discard")
    laid = [tile for melds in view.melds for meld in melds for tile in meld.tiles]
    turned = out_of_play([view.jing] if view.lower is None else [view.jing, view.lower], rules)
    robbed = [offer.tile] if offer and offer.by == "robbed_kong" else []
    refuse_fifth_copy([*view.tiles, *laid, *(tile for row in view.discards for tile in row), *turned, *robbed])
    refuse_fifth_copy(action.tiles[0] for _, action in view.plays if action.verb == "discard")
    hidden = sum(waiting_size(len(view.melds[seat])) for seat in rules.seats_after(view.seat))
    if sum(view.unseen()) < hidden + view.wall:
        raise InputError("桌面上的牌太多，一副牌没有这么多", "more tiles lie open than the wall and the hands allow")


def _way_of_draw(view: SeatView) -> Way:
    if not view.plays and view.seat == view.dealer and not any(view.melds):
        return "heavenly"
    if view.plays and view.plays[-1][0] == view.seat and view.plays[-1][1].verb == "kong":
        return "kong_draw"
    assert view.drawn is not None
    before = list(view.tiles)
    before.remove(view.drawn)
    return next_draw(replace(view, tiles=tuple(before)), PASS)


def _win(view: SeatView, way: Way | None) -> Win | None:
    counts, tile = count_tiles(view.tiles), view.offer.tile if view.offer else view.drawn
    if tile is None:
        return None
    if view.offer:
        occasion = Occasion(view.offer.by, view.seat, view.dealer, view.offer.seat)
    else:
        occasion = Occasion(way or _way_of_draw(view), view.seat, view.dealer)
        counts[tile] -= 1
    verdict = judge_win(counts, view.melds[view.seat], tile, view.jing, occasion, view.rules, view.boost(view.seat))
    return verdict if isinstance(verdict, Win) else None


def _possible(view: SeatView) -> tuple[Action, ...]:
    hand, offer, wins = seen_hand(view, view.seat), view.offer, (WIN,) * bool(view.win)
    if not offer:
        kongs = hand.kong_actions() if view.wall and view.drawn is not None else ()
        return (*hand.discard_actions(), *kongs, *wins)
    may_meld = view.wall and offer.by != "robbed_kong" and not meld_bar(offer.tile, view.jing, view.rules)
    may_chow = view.rules.seats_after(offer.seat)[0] == view.seat
    return (*(hand.meld_actions(offer.tile, may_chow) if may_meld else ()), *wins, PASS)


def described_view(
    table: PublicView,
    seat: int,
    tiles: Sequence[Tile],
    drawn: Tile | None,
    legal: Sequence[Action] | None = None,
    way: Way | None = None,
    passed_worth: int = 0,
) -> SeatView:
    """Without `legal`, the seat may do whatever the tiles allow. Without `way`, the plays tell how it drew."""
    view = SeatView(
        **vars(table),
        seat=seat,
        tiles=tuple(sorted(tiles)),
        drawn=drawn,
        legal=(),
        win=None,
        barred=None,
        passed_worth=passed_worth,
    )
    _check(view)
    if legal is None or WIN in legal:
        view = replace(view, win=_win(view, way))
    possible = _possible(view)
    if impossible := [action for action in legal or () if action not in possible]:
        raise InputError(f"这些牌做不了 {impossible[0]}", f"these tiles do not allow {impossible[0]}")
    return replace(view, legal=possible if legal is None else tuple(each for each in possible if each in legal))
