"""The calculator."""

from nanchang.app.base.policy import Policy
from nanchang.app.base.quota import Quota
from nanchang.app.base.request import request
from nanchang.app.calculator.findings import find
from nanchang.app.calculator.messages import DraftHand, Findings, HandQuestion, HandRules, Pieces, WrittenHand
from nanchang.app.calculator.reading import read_draft
from nanchang.app.guide.messages import ChosenRules
from nanchang.app.views.settlement import jing_pair
from nanchang.game.actions import MELDS
from nanchang.game.bars import minds_thrown_jing
from nanchang.game.described.position import MOST_MELDS, waiting_size
from nanchang.game.house_rules import HouseRules
from nanchang.game.scoring import only_concealed_jing_spoil
from nanchang.game.terms import PLACE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES, NAMES, TILES, tile_names
from nanchang.game.wall import most_owned

_ASKING = Policy(lane="replay", quota=Quota(600, 120, "算得太频繁，请稍等", "too many hands; wait a moment"))


@request("GET", "/calculator/pieces")
def calculator_pieces() -> Pieces:
    """What the keys may put in a hand. It is sent once, so that no tap waits for an answer."""
    return Pieces(
        melds=[tile_names(meld.tiles) for meld in MELDS],
        calls=[meld.verb for meld in MELDS],
        jing={NAMES[tile]: jing_pair(tile) for tile in TILES},
        sizes=[(size, size + 1) for size in map(waiting_size, range(MOST_MELDS + 1))],
        most_alike=COPIES,
    )


@request("POST", "/calculator/rules")
def calculator_rules(body: ChosenRules) -> HandRules:
    rules = HouseRules.from_dict(body.rules)
    in_hand = only_concealed_jing_spoil(rules)
    return HandRules(
        most_main_jing=most_owned(rules, turned=1),
        asks_thrown=minds_thrown_jing(rules),
        places=list(PLACE_NAMES[rules.players]),
        others_jing=Text("别家手里有精", "Others hold jing") if in_hand else Text("别家有精", "Others have jing"),
    )


@request("POST", "/calculator/read")
def read_written_hand(body: WrittenHand) -> DraftHand:
    return read_draft(body)


@request("POST", "/calculator/findings", _ASKING)
def hand_findings(body: HandQuestion) -> Findings:
    return find(body)
