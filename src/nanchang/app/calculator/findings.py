"""A hand's distance, waits and discards, what each way of winning pays, and the master's advice."""

from collections.abc import Iterable
from dataclasses import replace

from nanchang.app.calculator.messages import (
    DiscardChoice,
    Findings,
    HandQuestion,
    RealAdvice,
    WayOfWinning,
    WinningTiles,
)
from nanchang.app.calculator.reading import parse_melds, parse_seen
from nanchang.app.guide.payers import DEALER, SELF_DRAW, YOU, who_pays
from nanchang.app.views.advice import hint_for
from nanchang.formats.positions import read_position
from nanchang.game.bars import Bar
from nanchang.game.described.barred_waits import without_barred_waits
from nanchang.game.described.payouts import payouts
from nanchang.game.described.position import Position
from nanchang.game.described.real_table import among, tell
from nanchang.game.described.useful_draws import Discard, Useful, analyse_position
from nanchang.game.described.win import judge_described
from nanchang.game.house_rules import HouseRules
from nanchang.game.terms import TERMS
from nanchang.game.text import Text
from nanchang.game.tiles import NAMES, NEXT, Tile, tile_names
from nanchang.game.wins import Occasion, Win

_FROM_DEALER = {
    "discard": Text("庄家点炮", "On the dealer's discard"),
    "robbed_kong": Text("抢庄家的杠", "Robbing the dealer's kong"),
}
_FROM_OTHER = {
    "discard": Text("闲家点炮", "On a non-dealer's discard"),
    "robbed_kong": Text("抢闲家的杠", "Robbing a non-dealer's kong"),
}


def find(question: HandQuestion) -> Findings:
    rules = HouseRules.from_dict(question.rules)
    position = read_position(question.tiles, parse_melds(question.melds), question.jing, rules)
    main, second = question.thrown
    position = replace(position, thrown=(position.jing,) * main + (NEXT[position.jing],) * second, level=question.level)
    seen = parse_seen(question.seen)
    position = among(position, seen)
    analysis, told = analyse_position(position), tell(position, seen, as_dealer=question.dealer)
    advice = RealAdvice(hint=hint_for(told.view), assumed=told.assumed) if told else None
    order = [move.tiles[0] for move in advice.hint.moves if move.verb == "discard"] if advice else []
    if analysis.distance < 0:
        before = {tile: position.without(tile) for tile in position.tiles}
    else:
        before = {tile: position for tile, unseen in analysis.useful if unseen and analysis.distance == 0}
    allowed = without_barred_waits(position, analysis)
    return Findings(
        advice=advice,
        distance=analysis.distance,
        useful=_named(allowed.useful),
        discards=sorted(
            (_choice(each, position, question) for each in allowed.discards), key=lambda each: order.index(each.tile)
        ),
        wins=_group({tile: _ways(hand, tile, question) for tile, hand in before.items()}),
    )


def _named(useful: Iterable[Useful]) -> list[tuple[str, int]]:
    return [(NAMES[tile], unseen) for tile, unseen in useful]


def _choice(discard: Discard, position: Position, question: HandQuestion) -> DiscardChoice:
    left, occasion = position.discarding(discard.tile), SELF_DRAW._replace(winner=DEALER if question.dealer else YOU)
    waits = [tile for tile, unseen in discard.useful if unseen and discard.distance == 0]
    verdicts = (judge_described(left, tile, occasion, others_own_jing=question.others_own_jing) for tile in waits)
    gains = [win.gain for win in verdicts if isinstance(win, Win)]
    return DiscardChoice(
        tile=NAMES[discard.tile],
        distance=discard.distance,
        useful=_named(discard.useful),
        gains=(min(gains), max(gains)) if gains else None,
    )


def _ways(position: Position, tile: Tile, question: HandQuestion) -> list[WayOfWinning]:
    found = payouts(position, tile, as_dealer=question.dealer, openings=True, others_own_jing=question.others_own_jing)
    return [_way(*payout, position.rules) for payout in found]


def _way(occasion: Occasion, verdict: Win | Bar, rules: HouseRules) -> WayOfWinning:
    way, winner, dealer, giver = occasion
    names = {} if winner == dealer else _FROM_DEALER if giver == dealer else _FROM_OTHER
    win = verdict if isinstance(verdict, Win) else None
    return WayOfWinning(
        way=way,
        name=names.get(way, TERMS[way]),
        rare=way not in ("self_draw", "discard"),
        tiles=[],
        barred=None if isinstance(verdict, Win) else verdict,
        patterns=win.patterns if win else [],
        gain=win.gain if win else 0,
        payers=who_pays(occasion, win.payments, rules) if win else None,
    )


def _group(ways_by_tile: dict[Tile, list[WayOfWinning]]) -> list[WinningTiles]:
    alike: dict[str, list[Tile]] = {}
    for tile, ways in ways_by_tile.items():
        alike.setdefault(repr([way for way in ways if not way.rare]), []).append(tile)
    groups = []
    for tiles in alike.values():
        merged: dict[str, WayOfWinning] = {}
        for tile in tiles:
            for way in ways_by_tile[tile]:
                merged.setdefault(repr(way), way.model_copy(deep=True)).tiles.append(NAMES[tile])
        barred = all(way.barred for way in merged.values() if not way.rare)
        groups.append(WinningTiles(tiles=tile_names(tiles), barred=barred, ways=list(merged.values())))
    return sorted(groups, key=lambda group: (group.barred, [-way.gain for way in group.ways]))
