"""The calculator."""

from nanchang.app.base.request import request
from nanchang.app.calculator.findings import find
from nanchang.app.calculator.messages import DraftHand, Findings, HandQuestion, Pieces, WrittenHand
from nanchang.app.calculator.reading import read_draft
from nanchang.app.views.settlement import jing_pair
from nanchang.game.actions import MELDS
from nanchang.game.described.position import MOST_MELDS, waiting_size
from nanchang.game.tiles import NAMES, TILES, most_owned, tile_names


@request("GET", "/calculator/pieces")
def calculator_pieces() -> Pieces:
    """What the keys may put in a hand. It is sent once, so that no tap waits for an answer."""
    return Pieces(
        melds=[tile_names(meld.tiles) for meld in MELDS],
        calls=[meld.verb for meld in MELDS],
        jing={NAMES[tile]: jing_pair(tile) for tile in TILES},
        sizes=[(size, size + 1) for size in map(waiting_size, range(MOST_MELDS + 1))],
        most_alike=most_owned(turned=False),
        most_main_jing=most_owned(turned=True),
    )


@request("POST", "/calculator/read")
def read_written_hand(body: WrittenHand) -> DraftHand:
    return read_draft(body)


@request("POST", "/calculator/findings")
def hand_findings(body: HandQuestion) -> Findings:
    return find(body)
