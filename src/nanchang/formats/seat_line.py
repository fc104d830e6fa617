"""A seat's view as one JSON object: the line that an outside bot reads, and that `nanchang advise` reads back."""

from typing import Any

from nanchang.formats.json_fields import field
from nanchang.formats.notation import meld_of
from nanchang.formats.positions import read_hand, read_tile
from nanchang.formats.record import LONGEST_LIST
from nanchang.game.actions import Action, Meld, parse_action
from nanchang.game.claims import Offer
from nanchang.game.described.seat import described_view, guessed_plays
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import NAMES, Tile, tile_names
from nanchang.game.view import PublicView, SeatView
from nanchang.game.wins import ON_ANOTHERS_TILE


def write_view(view: SeatView) -> dict[str, Any]:
    offer = view.offer
    return {
        "seat": view.seat,
        "dealer": view.dealer,
        "jing": NAMES[view.jing],
        "lower": None if view.lower is None else NAMES[view.lower],
        "rules": view.rules.to_dict(),
        "wall": view.wall,
        "tiles": tile_names(view.tiles),
        "drawn": None if view.drawn is None else NAMES[view.drawn],
        "offer": offer and {"seat": offer.seat, "tile": NAMES[offer.tile], "by": offer.by},
        "melds": [[tile_names(meld.tiles) for meld in melds] for melds in view.melds],
        "discards": [tile_names(discards) for discards in view.discards],
        "legal": [str(action) for action in view.legal],
        "level": view.level,
        "plays": [[seat, str(action)] for seat, action in view.plays],
        "passed_worth": view.passed_worth,
    }


def _list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list) or len(value) > LONGEST_LIST:
        raise InputError(
            f"{name} 应是列表，最多 {LONGEST_LIST} 项", f"{name!r} must hold lists of at most {LONGEST_LIST}"
        )
    return value


def _tiles(value: object, name: str) -> tuple[Tile, ...]:
    """In the order given, if they are listed one by one."""
    names = tile_names(read_hand(value).tiles) if isinstance(value, str) else _list(value, name)
    return tuple(read_tile(each if isinstance(each, str) else repr(each)) for each in names)


def _tile_or_none(line: dict[str, Any], name: str) -> Tile | None:
    return None if line.get(name) is None else read_tile(field(line, name, str))


def _melds(value: object) -> tuple[Meld, ...]:
    return tuple(meld_of(tuple(sorted(_tiles(meld, "melds")))) for meld in _list(value, "melds"))


def _offer(line: dict[str, Any]) -> Offer | None:
    if line.get("offer") is None:
        return None
    offer = field(line, "offer", dict)
    if (by := field(offer, "by", str, default="discard")) not in ON_ANOTHERS_TILE:
        ways = ", ".join(ON_ANOTHERS_TILE)
        raise InputError(f"offer 的 by 应是 {ways} 之一", f"an offer's 'by' must be one of {ways}")
    return Offer(field(offer, "seat", int), read_tile(field(offer, "tile", str)), by)


def _play(entry: object, rules: HouseRules) -> tuple[int, Action]:
    match entry:
        case [int(seat), str(text)] if seat in rules.seats:
            return seat, parse_action(text)
    raise InputError("plays 的每一项应写成 [座位, 动作]", "each of 'plays' must be [seat, action]")


def read_view(line: dict[str, Any]) -> SeatView:
    rules, offer, seat = (
        HouseRules.from_dict(field(line, "rules", dict, default={})),
        _offer(line),
        field(line, "seat", int),
    )
    discards = tuple(_tiles(row, "discards") for row in _list(field(line, "discards", list), "discards"))
    plays = tuple(_play(entry, rules) for entry in _list(field(line, "plays", list, default=[]), "plays"))
    table = PublicView(
        rules=rules,
        dealer=field(line, "dealer", int),
        jing=read_tile(field(line, "jing", str)),
        lower=_tile_or_none(line, "lower"),
        wall=field(line, "wall", int),
        turn=offer.seat if offer else seat,
        offer=offer,
        melds=tuple(map(_melds, _list(field(line, "melds", list), "melds"))),
        discards=discards,
        plays=plays or guessed_plays(discards[: rules.players], offer.seat + 1 if offer else seat),
        payments=(),
        level=field(line, "level", int, default=1),
    )
    legal = [parse_action(str(each)) for each in _list(field(line, "legal", list), "legal")]
    tiles, drawn = _tiles(field(line, "tiles", str, list), "tiles"), _tile_or_none(line, "drawn")
    return described_view(table, seat, tiles, drawn, legal, passed_worth=field(line, "passed_worth", int, default=0))
