"""A hand at a real table, of which its player tells only a part. The rest is assumed, and the assumptions are said."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nanchang.game.actions import Meld
from nanchang.game.claims import Offer
from nanchang.game.described.position import Position
from nanchang.game.described.seat import described_view, guessed_plays
from nanchang.game.errors import InputError
from nanchang.game.jing import tile_points
from nanchang.game.terms import PLACE_NAMES, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import Tile
from nanchang.game.view import PublicView, SeatView
from nanchang.game.wall import live_after_dealing

ME = 0
_WHERE = {"Next": "after you", "Across": "across", "Before": "before you"}


class Seen(NamedTuple):
    """A discard or a meld. Seats count from the player's own."""

    seat: int
    what: Tile | Meld

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.what.tiles if isinstance(self.what, Meld) else (self.what,)


class Told(NamedTuple):
    view: SeatView
    assumed: list[Text]


def among(position: Position, seen: Sequence[Seen]) -> Position:
    """The hand, with those tiles in sight. A jing among the player's own discards is one that he has thrown."""
    own = Counter(what for seat, what in seen if seat == ME and not isinstance(what, Meld))
    jing = Counter({tile: copies for tile, copies in own.items() if tile_points(tile, position.jing)})
    every = Counter(tile for each in seen for tile in each.tiles)
    thrown = tuple((Counter(position.thrown) | jing).elements())
    return replace(position, thrown=thrown, lying=tuple((every - jing).elements()))


def _open_table(position: Position, seen: Sequence[Seen], dealer: int) -> PublicView:
    rules = position.rules
    if any(seat not in rules.seats for seat, _ in seen):
        raise InputError(f"这一桌只有 {rules.players} 家", f"this table has only {rules.players} seats")
    rows = [[what for by, what in seen if by == seat and not isinstance(what, Meld)] for seat in rules.seats]
    rows[ME][:0] = (Counter(position.thrown) - Counter(rows[ME])).elements()
    melds = [[what for by, what in seen if by == seat and isinstance(what, Meld)] for seat in rules.seats]
    if melds[ME]:
        raise InputError("自己吃、碰、杠的牌请和手牌写在一起", "give your own melds with the hand")
    melds[ME] += position.melds
    offer = None
    if not position.is_full and seen and seen[-1].seat != ME and not isinstance(last := seen[-1].what, Meld):
        offer = Offer(seen[-1].seat, last, "discard")
    plays = guessed_plays(rows, offer.seat + 1 if offer else ME)
    return PublicView(
        rules=rules,
        dealer=dealer,
        jing=position.jing,
        lower=None,
        wall=max(live_after_dealing(rules) - len(plays), 0),
        turn=offer.seat if offer else ME,
        offer=offer,
        melds=tuple(map(tuple, melds)),
        discards=tuple(map(tuple, rows)),
        plays=plays,
        payments=(),
        level=position.level,
    )


def _assumptions(view: SeatView, *, drawn_told: bool) -> Iterator[Text]:
    if lying := len(view.plays):
        yield Text(
            f"桌上打出了 {lying} 张，牌墙还剩 {view.wall} 张", f"{lying} discarded so far, and {view.wall} tiles left"
        )
    else:
        yield Text("刚开局，还没有人打过牌", "the deal has just begun, and nobody has discarded")
    if not any(view.melds[1:]):
        yield Text("别家都没有吃、碰、杠", "the others have no melds")
    if view.dealer != ME:
        place = PLACE_NAMES[view.rules.players][view.dealer - 1]
        yield Text(f"{place.zh}坐庄", f"the dealer sits {_WHERE[place.en]}")
    if view.offer:
        place, tile = PLACE_NAMES[view.rules.players][view.offer.seat - 1], TILE_NAMES[view.offer.tile]
        yield Text(f"{place.zh}刚打出{tile.zh}", f"the player {_WHERE[place.en]} has just thrown the {tile.en}")
    elif view.win and not drawn_told:
        yield Text(f"最后摸到的是{TILE_NAMES[view.win.tile].zh}", f"the {TILE_NAMES[view.win.tile].en} was drawn last")
    yield Text("别家都是高手", "the others play like the master")


def tell(position: Position, seen: Sequence[Seen], *, as_dealer: bool, drawn: Tile | None = None) -> Told | None:
    """None if a hand of 13 has nothing to decide. It has, if the last tile seen is another's discard."""
    players = position.rules.players
    table = _open_table(position, seen, ME if as_dealer else players // 2)
    if not (position.is_full or table.offer):
        return None
    draws: Sequence[Tile | None] = [None] if table.offer else sorted(set(position.tiles)) if drawn is None else [drawn]
    views = [described_view(table, ME, position.tiles, each, way="self_draw") for each in draws]
    # With the richest win nobody would ask, so a complete hand is taken to have the poorest.
    view = min(views, key=lambda each: (not each.win, each.win.gain if each.win else 0))
    return Told(view, list(_assumptions(view, drawn_told=drawn is not None)))
