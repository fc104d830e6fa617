"""What an action would leave of a seat's own hand."""

from nanchang.game.actions import Action, Meld
from nanchang.game.tiles import count_tiles
from nanchang.game.view import SeatView


def hand_after(view: SeatView, action: Action) -> tuple[bytearray, tuple[Meld, ...]]:
    """The concealed counts and the melds, before the discard or the replacement draw that follows a meld."""
    counts, melds = count_tiles(view.tiles), view.melds[view.seat]
    verb, tiles = action
    if verb == "discard":
        counts[tiles[0]] -= 1
    elif tiles:
        giver = None
        if view.offer:
            giver = view.offer.seat
            counts[view.offer.tile] += 1
        elif counts[tiles[0]] == 1:
            counts[tiles[0]] = 0
            return counts, tuple(Meld(tiles * 4, meld.giver) if meld.tiles == tiles * 3 else meld for meld in melds)
        laid = tiles if verb == "chow" else tiles * (3 if verb == "pung" else 4)
        for tile in laid:
            counts[tile] -= 1
        melds = (*melds, Meld(laid, giver))
    return counts, melds
