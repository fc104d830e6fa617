"""The calculator."""

from nanchang.app.base.request import request
from nanchang.app.calculator.findings import find
from nanchang.app.calculator.messages import DraftHand, Findings, HandQuestion, Pieces, WrittenHand
from nanchang.app.calculator.pieces import pieces
from nanchang.app.calculator.reading import read_draft


@request("GET", "/calculator/pieces")
def calculator_pieces() -> Pieces:
    return pieces()


@request("POST", "/calculator/read")
def read_written_hand(body: WrittenHand) -> DraftHand:
    return read_draft(body)


@request("POST", "/calculator/findings")
def hand_findings(body: HandQuestion) -> Findings:
    return find(body)
