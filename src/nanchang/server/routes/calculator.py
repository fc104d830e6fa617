"""The calculator."""

from fastapi import APIRouter

from nanchang.app.calculator.findings import find
from nanchang.app.calculator.reading import read_draft
from nanchang.app.messages.calculator import DraftHand, Findings, Pieces, Question, WrittenHand
from nanchang.app.settlement import jing_pair
from nanchang.game.tiles import NAMES, RUNS, TILES, tile_names

router = APIRouter(prefix="/api/calculator")


@router.get("/pieces")
async def pieces() -> Pieces:
    melds = [*RUNS, *((tile,) * copies for copies in (3, 4) for tile in TILES)]
    return Pieces(melds=[tile_names(meld) for meld in melds], jing={NAMES[tile]: jing_pair(tile) for tile in TILES})


@router.post("/read")
async def read(written: WrittenHand) -> DraftHand:
    return read_draft(written)


# A hand full of jing has hundreds of wins to judge, so this one runs in a thread, away from the live tables.
@router.post("/findings")
def findings(question: Question) -> Findings:
    return find(question)
