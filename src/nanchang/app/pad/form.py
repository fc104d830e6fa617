"""What the form offers and asks for, and what its entry comes to so far."""

from collections.abc import Sequence
from typing import get_args

from nanchang.app.pad.counts import asks_thrown, counted_table, jing_rows, tapped_jing
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.messages import FormChoices, MeldChoice, Preview, WayChoice
from nanchang.app.pad.reckoning import reckon
from nanchang.app.views.settlement import jing_pair
from nanchang.game.actions import MELDS
from nanchang.game.bars import open_ways
from nanchang.game.described.counted_win import RIVAL_EXTRAS, paying_patterns
from nanchang.game.described.impossible import AFTER_A_KONG
from nanchang.game.described.position import MOST_MELDS, waiting_size
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import lower_tile_matters
from nanchang.game.payments import KongKind, dealer_penalty, kong_kinds
from nanchang.game.shapes import SHAPES
from nanchang.game.tiles import BY_NAME, COPIES
from nanchang.game.wins import ON_ANOTHERS_TILE, ON_THE_DEALERS_TILE, Way


def _way_choice(way: Way) -> WayChoice:
    shapes, extras = paying_patterns(way)
    return WayChoice(
        way=way,
        giver="dealer" if way in ON_THE_DEALERS_TILE else "anybody" if way in ON_ANOTHERS_TILE else "nobody",
        needs_kong=way in AFTER_A_KONG,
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


def preview(entry: DealEntry, names: Sequence[str]) -> Preview:
    table = counted_table(entry, names)
    answer = Preview(
        choices=_choices(entry, table.rules),
        rows=jing_rows(entry, table.rules),
        asks_lower_tile=lower_tile_matters(table.rules),
        asks_follow=bool(dealer_penalty("follow", entry.dealer, table.rules)),
        asks_feeder_of=table.seats_with_feeder(entry.way),
        asks_thrown=asks_thrown(entry, table.rules),
        asks_level=table.rules.ladder != "off",
        tapped_jing=tapped_jing(entry),
        jing=jing_pair(BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing else None),
    )
    try:
        answer.reckoning = reckon(entry, names)
    except IncompleteError as error:
        answer.missing = error.text
    except InputError as error:
        answer.refusal = error.text
    return answer
