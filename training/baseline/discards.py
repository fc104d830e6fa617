"""The baseline's own inputs for a discard: how many tiles could run with it, and what each rival has thrown near it."""

from bisect import bisect_left
from itertools import product

from nanchang.bots.master import slots
from nanchang.bots.master.kinds import kinds_of
from nanchang.bots.master.table import KIN
from nanchang.game.memo import Memo
from nanchang.game.tiles import HONOURS, RUN_PARTNERS, Counts, Tile
from nanchang.game.view import SeatView

_BLOCKS = {"run_risk": (2, 6), "just_passed": (2, 2), "kinship": (2, 3, 2, 5)}
_OWN = [(name, *place) for name, axes in _BLOCKS.items() for place in product(*map(range, axes))]
_SLOTS = {key: slot for slot, key in enumerate(_OWN, len(slots.NAMES))}
NAMES = [*slots.NAMES, *("/".join(map(str, key)) for key in _OWN)]
_RUN_STEPS = (3, 9, 16, 24, 33)


def discard_slots(view: SeatView, unseen: Counts) -> dict[Tile, list[int]]:
    rivals = view.rules.seats_after(view.seat)
    thrown = [[tiles[0] for who, (verb, tiles) in view.plays if who == seat and verb == "discard"] for seat in rivals]
    latest, kinds = [tile for each in thrown for tile in each[-1:]], [kinds_of(set(each)) for each in thrown]

    def of(tile: Tile) -> list[int]:
        honour, runs = tile in HONOURS, sum([unseen[first] * unseen[second] for first, second in RUN_PARTNERS[tile]])
        found = [
            _SLOTS["run_risk", honour, bisect_left(_RUN_STEPS, runs)],
            _SLOTS["just_passed", honour, tile in latest],
        ]
        for order, seat in enumerate(rivals):
            circle = next((at for at, kin in enumerate(KIN[tile]) if kinds[order] & kin), 4)
            found.append(_SLOTS["kinship", order == 0, min(len(view.melds[seat]), 2), honour, circle])
        return found

    return Memo(of)
