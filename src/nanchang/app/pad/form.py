"""What the form offers and asks for, and what its entry comes to so far."""

from collections.abc import Sequence
from typing import get_args

from nanchang.app.pad.counts import asks_thrown, counted_table, jing_rows, tied_to_tiles
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.feeders import feed_questions
from nanchang.app.pad.messages import FormChoices, MeldChoice, Preview, WayChoice
from nanchang.app.pad.reckoning import reckon
from nanchang.app.views.settlement import jing_pair
from nanchang.game.actions import MELD_SIZES, MELDS
from nanchang.game.bars import open_ways
from nanchang.game.described.counted_table import CountedTable
from nanchang.game.described.counted_win import RIVAL_EXTRAS, doubts_true_german, paying_patterns
from nanchang.game.described.impossible import AFTER_A_KONG
from nanchang.game.described.position import MOST_MELDS, waiting_size
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.payments import KongKind, dealer_penalty, kong_kinds
from nanchang.game.shapes import SHAPES
from nanchang.game.tiles import BY_NAME, COPIES
from nanchang.game.wins import ON_ANOTHERS_TILE, ON_THE_DEALERS_TILE, Way


def _way_choice(way: Way) -> WayChoice:
    shapes, extras = paying_patterns(way)
    return WayChoice(
        way=way,
        giver="dealer" if way in ON_THE_DEALERS_TILE else "anybody" if way in ON_ANOTHERS_TILE else "nobody",
        shapes=list(shapes),
        extras=list(extras),
    )


def _choices(entry: DealEntry, rules: HouseRules) -> FormChoices:
    """A kind of kong that the rules lack is offered while any is entered, so that it can be taken out."""
    by_verb = {meld.verb: meld for meld in MELDS}
    return FormChoices(
        ways=[_way_choice(way) for way in sorted(open_ways(rules), key=lambda way: way != "self_draw")],
        shapes=list(SHAPES),
        extras=list(map(list, RIVAL_EXTRAS)),
        kongs=[kind for kind in get_args(KongKind) if kind in kong_kinds(rules) or any(entry.kongs.get(kind, ()))],
        most_counted=COPIES,
        melds=[MeldChoice(verb=verb, size=len(each.tiles), alike=not each.is_run) for verb, each in by_verb.items()],
        hand_sizes=[waiting_size(melds) for melds in range(MOST_MELDS + 1)],
    )


def _jing_look_forgotten(entry: DealEntry, table: CountedTable) -> bool:
    """Nearly every deal has a jing somewhere. A drawn deal pays for them too, and a win with none is paid as 德中德."""
    if any(holding.points for holding in table.upper):
        return False
    return entry.drawn or (entry.way is not None and "true_german" not in entry.extras)


def preview(entry: DealEntry, names: Sequence[str]) -> Preview:
    table = counted_table(entry, names)
    answer = Preview(
        choices=_choices(entry, table.rules),
        restated=tied_to_tiles(entry, table.rules),
        counts=list(jing_rows(entry, table.rules)),
        asks_kongs=entry.way in AFTER_A_KONG or bool(entry.hand and MELD_SIZES["kong"] in map(len, entry.hand.melds)),
        asks_follow=bool(dealer_penalty("follow", entry.dealer, table.rules)),
        asks_feeders=feed_questions(entry, table),
        asks_thrown=asks_thrown(entry, table.rules),
        doubts_no_jing=_jing_look_forgotten(entry, table),
        jing=jing_pair(BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing else None),
    )
    try:
        answer.reckoning = reckon(entry, names)
    except IncompleteError as error:
        answer.missing = error.text
    except InputError as error:
        answer.refusal = error.text
    if answer.reckoning and (win := answer.reckoning.win):
        answer.asks_concealed_jing = doubts_true_german(table, win.seat, win.patterns)
    return answer
