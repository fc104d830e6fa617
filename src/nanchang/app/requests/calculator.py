"""The calculator."""

from nanchang.app.calculator.findings import find
from nanchang.app.calculator.reading import read_draft
from nanchang.app.call import request
from nanchang.app.messages.calculator import DraftHand, Findings, Pieces, Question, WrittenHand
from nanchang.app.settlement import jing_pair
from nanchang.game.tiles import NAMES, RUNS, TILES, tile_names


@request("GET", "/calculator/pieces")
def calculator_pieces() -> Pieces:
    melds = [*RUNS, *((tile,) * copies for copies in (3, 4) for tile in TILES)]
    return Pieces(melds=[tile_names(meld) for meld in melds], jing={NAMES[tile]: jing_pair(tile) for tile in TILES})


@request("POST", "/calculator/read")
def read_written_hand(body: WrittenHand) -> DraftHand:
    return read_draft(body)


@request("POST", "/calculator/findings")
def hand_findings(body: Question) -> Findings:
    return find(body)
