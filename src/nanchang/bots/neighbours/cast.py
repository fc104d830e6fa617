"""Who the neighbours are: their cards, their lines and their styles."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple, get_args

from nanchang.bots.neighbours.style import Style
from nanchang.game.text import Text

NeighbourId = Literal[
    "neighbour:1",
    "neighbour:2",
    "neighbour:3",
    "neighbour:4",
    "neighbour:5",
    "neighbour:6",
    "neighbour:7",
    "neighbour:8",
    "neighbour:9",
    "neighbour:10",
    "neighbour:11",
    "neighbour:12",
]
NEIGHBOUR_IDS: tuple[NeighbourId, ...] = get_args(NeighbourId)
"""Weakest first."""

Cue = Literal["greeting", "claimed", "won", "fed", "outdone", "jing_thrown"]


class Neighbour(NamedTuple):
    name: Text
    trade: Text
    habit: Text
    manner: Text
    """The habit, in a sentence."""
    lines: dict[Cue, Text]
    pace: float
    """Times the table's pause, before each of his turns."""
    style: Style


def _read(entry: dict[str, Any]) -> Neighbour:
    name, trade, habit, manner = (Text(*entry[part]) for part in ("name", "trade", "habit", "manner"))
    lines = {cue: Text(*entry[cue]) for cue in get_args(Cue)}
    return Neighbour(name, trade, habit, manner, lines, entry["pace"], Style(**entry["style"]))


@cache
def _cast() -> dict[str, Neighbour]:
    # A phone starts sooner without it.
    import tomllib

    entries = tomllib.loads(files(__package__).joinpath("cast.toml").read_text(encoding="utf-8"))["neighbour"]
    return dict(zip(NEIGHBOUR_IDS, map(_read, entries), strict=True))


def neighbour_named(bot: str | None) -> Neighbour | None:
    return _cast()[bot] if bot in NEIGHBOUR_IDS else None


def neighbours() -> list[tuple[NeighbourId, Neighbour]]:
    return [(each, _cast()[each]) for each in NEIGHBOUR_IDS]
