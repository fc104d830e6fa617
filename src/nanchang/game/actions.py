"""What a player can do, and the melds that come of it."""

from typing import Literal, NamedTuple

from nanchang.game.errors import InputError
from nanchang.game.tiles import RUNS, TILES, Tile, format_tiles

MeldKind = Literal["chow", "pung", "kong"]
Verb = Literal["discard", MeldKind, "win", "pass"]
MELD_SIZES: dict[MeldKind, int] = {"chow": 3, "pung": 3, "kong": 4}


class Action(NamedTuple):
    """One move. `str()` writes it as a record does, such as `chow 345m`."""

    verb: Verb
    tiles: tuple[Tile, ...] = ()
    """The three tiles of a chow; the one kind of a discard, pung or kong."""

    def __str__(self) -> str:
        return f"{self.verb} {format_tiles(self.tiles)}" if self.tiles else self.verb


class Meld(NamedTuple):
    """A set laid face up."""

    tiles: tuple[Tile, ...]
    giver: int | None = None
    """Whose discard made it; nobody's for a kong from the hand."""

    @property
    def is_run(self) -> bool:
        return self.tiles[0] != self.tiles[1]

    @property
    def verb(self) -> MeldKind:
        return "chow" if self.is_run else "pung" if len(self.tiles) == MELD_SIZES["pung"] else "kong"


WIN = Action("win")
PASS = Action("pass")
DISCARDS = tuple(Action("discard", (tile,)) for tile in TILES)
PUNGS = tuple(Action("pung", (tile,)) for tile in TILES)
KONGS = tuple(Action("kong", (tile,)) for tile in TILES)
CHOWS = {run: Action("chow", run) for run in RUNS}
MELDS = (*map(Meld, RUNS), *(Meld((tile,) * MELD_SIZES[verb]) for verb in ("pung", "kong") for tile in TILES))

_BY_TEXT = {str(action): action for action in (WIN, PASS, *DISCARDS, *PUNGS, *KONGS, *CHOWS.values())}


def tiles_laid(action: Action) -> tuple[Tile, ...]:
    """The meld that the action makes, if it makes one."""
    match action.verb:
        case "chow":
            return action.tiles
        case "pung" | "kong":
            return action.tiles * MELD_SIZES[action.verb]
        case "discard" | "win" | "pass":
            return ()


def parse_action(text: str) -> Action:
    if action := _BY_TEXT.get(" ".join(text.split())):
        return action
    examples = "discard 3m, chow 345m, pung 5p, kong 5p, win, pass"
    raise InputError(
        f"看不懂动作 {text!r:.40}，写法如：{examples}",
        f"cannot read the action {text!r:.40}; write it like: {examples}",
    )
