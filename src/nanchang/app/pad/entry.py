"""What the keeper says about one deal. It may be half entered, or impossible: `reckon` decides."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from nanchang.app.base.json_model import Model, Rules, SeatNumber
from nanchang.formats.notation import parse_tile
from nanchang.game.errors import InputError
from nanchang.game.house_rules import MOST_PLAYERS, PLAYER_COUNTS, HouseRules
from nanchang.game.jing import JingReason
from nanchang.game.match import check_level
from nanchang.game.payments import KongKind
from nanchang.game.shapes import Shape
from nanchang.game.tiles import COPIES, KINDS, NAMES
from nanchang.game.wins import Extra, Way

MOST_COUNTS = 80
MOST_PEOPLE = 12
LONGEST_NOTE = 60
LARGEST_ADJUSTMENT = 999_999


def _few(counts: object) -> object:
    """Pydantic would check every key before it counted them."""
    if isinstance(counts, dict) and len(counts) > MOST_COUNTS:
        raise InputError(f"记的项目太多，最多 {MOST_COUNTS} 项", f"too many counts: {MOST_COUNTS} at most")
    return counts


TileName = Annotated[str, Field(max_length=8), AfterValidator(lambda text: NAMES[parse_tile(text)])]
Count = Annotated[int, Field(ge=0, le=99)]
BY_SEAT = Field(min_length=min(PLAYER_COUNTS), max_length=MOST_PLAYERS)
SeatCounts = Annotated[list[Count], BY_SEAT]
Role = Literal["main", "second"]
FedTiles = Annotated[list[tuple[SeatNumber, Role]], Field(max_length=2 * COPIES)]


class TappedHand(Model):
    jing: TileName | None = None
    tiles: list[TileName] = Field(default=[], max_length=40)
    """The concealed tiles, without the winning one."""
    melds: list[Annotated[list[TileName], Field(max_length=4)]] = Field(default=[], max_length=8)
    tile: TileName | None = None
    jing_beyond: tuple[Count, Count] | None = None
    """The winner's 正精 and 副精 that are not among these tiles. If given, his upper jing follow from the two."""


class Adjustment(Model):
    """Points that change hands by agreement, in place of a deal."""

    kind: Literal["false_win", "agreed"]
    points: Annotated[list[Annotated[int, Field(ge=-LARGEST_ADJUSTMENT, le=LARGEST_ADJUSTMENT)]], BY_SEAT]
    note: Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(lambda text: " ".join(text.split()))] = ""


class DealEntry(Model):
    rules: Rules = Field(default={}, validate_default=True)
    people: Annotated[list[Annotated[int, Field(ge=0, lt=MOST_PEOPLE)]], BY_SEAT] | None = None
    """Who sat in each seat, by place in the pad's list of people. Left out, as the pad has it."""
    dealer: SeatNumber
    level: int = 1
    adjustment: Adjustment | None = None
    """If given, nothing below counts, and the dealer and the level stay."""
    drawn: bool = False
    winner: SeatNumber | None = None
    way: Way | None = None
    giver: SeatNumber | None = None
    shape: Shape = "plain"
    extras: list[Extra] = Field(default=[], max_length=3)
    """With 天胡 or 地胡, `jing_wait` says that the win came from a 精吊 wait."""
    hand: TappedHand | None = None
    """If given, it decides the shape and extras. `true_german` among them then only says that no rival hid a jing."""
    picked: Annotated[dict[JingReason, Annotated[list[TileName], Field(max_length=KINDS)]], BeforeValidator(_few)] = (
        Field(default={})
    )
    """The tiles that decide a count, where the form asks for them."""
    lower_tile: TileName | None = None
    """Where the first release kept the tile of 同一首歌."""
    jing: Annotated[dict[Annotated[str, Field(max_length=40)], SeatCounts], BeforeValidator(_few)] = Field(default={})
    """How many each seat owns, by the key of a `JingRow`."""
    feeders: Annotated[list[SeatNumber | None], BY_SEAT] = Field(default=[None] * MOST_PLAYERS)
    fed: list[FedTiles] = Field(default=[], max_length=MOST_PLAYERS)
    """Where every claimed jing matters: for each seat, in order, who gave it and which it was."""
    kongs: Annotated[dict[KongKind, SeatCounts], BeforeValidator(_few)] = Field(default={})
    follow: bool = False
    thrown: tuple[Count, Count] = (0, 0)
    """How many 正精 and 副精 the winner discarded, for 飘精."""

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules.from_dict(self.rules)

    def check_seats(self, names: Sequence[str]) -> None:
        """Refuse an entry that was made for a table of another size."""
        rules = self.house_rules
        by_seat = [
            names,
            *self.jing.values(),
            *self.kongs.values(),
            *([self.adjustment.points] if self.adjustment else []),
            *([self.fed] if self.fed else []),
        ]
        seats = (self.dealer, self.winner, self.giver, *self.feeders, *(giver for giver, _ in chain(*self.fed)))
        if any(len(each) != rules.players for each in by_seat) or any((seat or 0) not in rules.seats for seat in seats):
            raise InputError(
                f"这一局是 {rules.players} 个人打的，记的人数对不上",
                f"{rules.players} played this deal, and the entry is for another number",
            )
        check_level(self.level, rules)
