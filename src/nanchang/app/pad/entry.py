"""What the keeper says about one deal. It may be half entered, or impossible: `reckon` decides."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from nanchang.app.json_model import Model, Rules
from nanchang.formats.notation import parse_tile
from nanchang.game.errors import InputError
from nanchang.game.payments import KongKind
from nanchang.game.scoring import Extra, Way
from nanchang.game.shapes import Shape
from nanchang.game.tiles import NAMES

MOST_COUNTS = 50


def sized(least: int, most: int) -> Any:
    """Bounds on a list's length. They stay out of the schema, where they would become a union of tuple types."""

    def hide(schema: dict[str, Any]) -> None:
        del schema["minItems"], schema["maxItems"]

    return Field(min_length=least, max_length=most, json_schema_extra=hide)


def _few(counts: object) -> object:
    """Pydantic would check every key before it counted them."""
    if isinstance(counts, dict) and len(counts) > MOST_COUNTS:
        raise InputError(f"记的项目太多，最多 {MOST_COUNTS} 项", f"too many counts: {MOST_COUNTS} at most")
    return counts


Seat = Annotated[int, Field(ge=0, le=3)]
TileName = Annotated[str, Field(max_length=8), AfterValidator(lambda text: NAMES[parse_tile(text)])]
SeatCounts = Annotated[list[Annotated[int, Field(ge=0, le=99)]], sized(4, 4)]

NOBODY = [0, 0, 0, 0]


class TappedHand(Model):
    jing: TileName | None = None
    tiles: Annotated[list[TileName], sized(0, 40)] = Field(default=[])
    """The concealed tiles, without the winning one."""
    melds: Annotated[list[Annotated[list[TileName], sized(0, 4)]], sized(0, 8)] = Field(default=[])
    tile: TileName | None = None


class DealEntry(Model):
    rules: Rules = Field(default={}, validate_default=True)
    dealer: Seat
    drawn: bool = False
    winner: Seat | None = None
    way: Way | None = None
    giver: Seat | None = None
    shape: Shape = "plain"
    extras: Annotated[list[Extra], sized(0, 3)] = Field(default=[])
    """With 天胡 or 地胡, `jing_wait` says that the win came from a 精吊 wait."""
    hand: TappedHand | None = None
    """If given, it decides the shape and extras."""
    lower_tile: TileName | None = None
    """Needed for 同一首歌 alone."""
    jing: Annotated[dict[Annotated[str, Field(max_length=20)], SeatCounts], BeforeValidator(_few)] = Field(default={})
    """How many each seat owns, by the key of a `JingRow`."""
    feeders: Annotated[list[Seat | None], sized(4, 4)] = Field(default=[None] * 4)
    kongs: Annotated[dict[KongKind, SeatCounts], BeforeValidator(_few)] = Field(default={})
    follow: bool = False
