"""The five stops, and the table of each week."""

import tomllib
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from nanchang.app.road.messages import Stop
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.game.house_rules import MOST_PLAYERS

_WEEK = "week-"


@cache
def _source() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("stops.toml").read_text(encoding="utf-8"))


def _stop(entry: dict[str, Any]) -> Stop:
    goals = [_source()["goals"][name] for name in entry["goals"]]
    return Stop.model_validate(
        {"deals": _source()["deals"], **_source()["tables"][entry["table"]], **entry, "goals": goals}
    )


@cache
def stops() -> list[Stop]:
    return [_stop(entry) for entry in _source()["stops"]]


def weekly_stop(day: date) -> Stop:
    """The same from Monday to Sunday. Its lots are hashes, so that no version of Python draws them otherwise."""
    monday, weekly = day - timedelta(day.weekday()), _source()["weekly"]

    def lot(choice: object) -> bytes:
        return sha256(f"{monday} {choice}".encode()).digest()

    # The tables come in turn, so that no week repeats the last one's.
    table = weekly["tables"][monday.toordinal() // 7 % len(weekly["tables"])]
    neighbours = sorted(NEIGHBOUR_IDS, key=lot)[: MOST_PLAYERS - 1]
    goals = [min(choices, key=lot) for choices in weekly["goals"]]
    return _stop(
        {"id": f"{_WEEK}{monday}", "name": weekly["name"], "table": table, "neighbours": neighbours, "goals": goals}
    )


def find_stop(stop_id: str) -> Stop | None:
    try:
        candidates = [weekly_stop(date.fromisoformat(stop_id[len(_WEEK) :]))] if stop_id.startswith(_WEEK) else stops()
    except ValueError:
        return None
    return next((stop for stop in candidates if stop.id == stop_id), None)
