"""Which winning shapes some tiles make."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from nanchang.game.actions import Meld
from nanchang.game.distance_tables import fit_in_scattered, fit_in_sets
from nanchang.game.tiles import HONOURS, NEXT, Counts, Tile

Shape = Literal["plain", "seven_pairs", "all_pungs", "scattered", "seven_stars"]
SHAPES: tuple[Shape, ...] = get_args(Shape)


class Concealed(NamedTuple):
    """A concealed hand, parted into the tiles that count at face value and the jing that are wild."""

    naturals: bytes
    wilds: tuple[Tile, ...]

    @classmethod
    def of(cls, counts: Counts, jing: Tile) -> "Concealed":
        naturals, second = bytearray(counts), NEXT[jing]
        naturals[jing] = naturals[second] = 0
        return cls(bytes(naturals), (jing,) * counts[jing] + (second,) * counts[second])

    def with_natural(self, tile: Tile) -> "Concealed":
        naturals = bytearray(self.naturals)
        naturals[tile] += 1
        return Concealed(bytes(naturals), self.wilds)

    def with_drawn(self, tile: Tile, jing: Tile) -> "Concealed":
        return Concealed(self.naturals, (*self.wilds, tile)) if tile in (jing, NEXT[jing]) else self.with_natural(tile)

    def at_face_value(self) -> "Concealed":
        naturals = bytearray(self.naturals)
        for tile in self.wilds:
            naturals[tile] += 1
        return Concealed(bytes(naturals), ())

    def with_honours_at_face_value(self) -> "Concealed":
        """One of each honour jing stops being wild, as 七星十三烂 demands."""
        naturals, wilds = bytearray(self.naturals), []
        for tile in self.wilds:
            if tile in HONOURS and not naturals[tile]:
                naturals[tile] = 1
            else:
                wilds.append(tile)
        return Concealed(bytes(naturals), tuple(wilds))


def _short_of_pungs(naturals: bytes) -> int:
    return naturals.count(2) + 2 * (naturals.count(1) + naturals.count(4)) + naturals.count(5)


def _short_of_pairs(naturals: bytes) -> int:
    return naturals.count(1) + naturals.count(3) + naturals.count(5)


def _all_fit(fit: int, hand: Concealed, melds: Sequence[Meld]) -> bool:
    return fit + len(hand.wilds) + 3 * len(melds) == 14


def makes(shape: Shape, hand: Concealed, melds: Sequence[Meld]) -> bool:
    """Whether a full hand, the winning tile included, makes the shape."""
    naturals, wilds = hand.naturals, len(hand.wilds)
    match shape:
        case "plain":
            return _all_fit(fit_in_sets(naturals, 4 - len(melds), 1), hand, melds)
        case "all_pungs":
            # The pair is one group that may stay a tile short of a pung.
            return not any(meld.is_run for meld in melds) and _short_of_pungs(naturals) - 1 <= wilds
        case "seven_pairs":
            return not melds and _short_of_pairs(naturals) <= wilds
        case "scattered":
            return not melds and _all_fit(fit_in_scattered(naturals), hand, melds)
        case "seven_stars":
            hand = hand.with_honours_at_face_value()
            return 0 not in hand.naturals[HONOURS.start :] and makes("scattered", hand, melds)


def is_jing_wait(shape: Shape, hand: Concealed, melds: Sequence[Meld]) -> bool:
    """Whether a hand before its draw is this shape's sets plus one spare jing (精吊)."""
    naturals, wilds = hand.naturals, len(hand.wilds) - 1
    if wilds < 0:
        return False
    match shape:
        case "plain":
            return _all_fit(fit_in_sets(naturals, 4 - len(melds), 0) + 1, hand, melds)
        case "all_pungs":
            return not any(meld.is_run for meld in melds) and _short_of_pungs(naturals) <= wilds
        case "seven_pairs":
            return not melds and _short_of_pairs(naturals) <= wilds
        case "scattered" | "seven_stars":
            return False


def on_jing_wait(hand: Concealed, melds: Sequence[Meld]) -> bool:
    """Whether the hand is a 精吊 wait of any shape. Four pungs are also four sets."""
    return is_jing_wait("plain", hand, melds) or is_jing_wait("seven_pairs", hand, melds)
