"""Moves, hands and chances as players say them."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal, get_args

from nanchang.game.actions import Action
from nanchang.game.terms import SHORT_NAMES, TERMS, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import HONOURS, Tile
from nanchang.game.view import SeatView
from nanchang.game.wins import ORDINARY_WAY, Pattern, Win

Danger = Literal["very_low", "low", "high", "very_high"]
_DANGER_STEPS = (0.015, 0.035, 0.075)
"""Halfway between whole percents, so that one figure always has one word."""


def capital(words: str) -> str:
    return words[0].upper() + words[1:]


def danger(risk: float) -> Danger:
    levels: tuple[Danger, ...] = get_args(Danger)
    return levels[bisect_right(_DANGER_STEPS, risk)]


def percent(chance: float) -> int:
    """Only a certainty is 100."""
    return min(round(100 * chance), 99 + (chance == 1))


def risk_in_words(risk: float) -> Text:
    return Text(f"约 {shown}%", f"about {shown}%") if (shown := percent(risk)) else Text("不到 1%", "under 1%")


def pattern_name(pattern: Pattern) -> Text:
    """Such as 德国, 精吊 or 德国小七对, with 平胡 named only when it is nothing more."""
    shape, extras = pattern
    words = [TERMS[name] for name in ((*extras, shape) if shape != "plain" or not extras else extras)]
    english = " ".join(word.en.lower() for word in words).replace("german", "German")
    return Text("".join(word.zh for word in words), english)


def win_name(win: Win) -> Text:
    """A 天胡 or 地胡 is paid as such, whatever its shape."""
    return TERMS[win.occasion.way] if win.occasion.way in ORDINARY_WAY else pattern_name(win.pattern)


def _run_name(tiles: Sequence[Tile]) -> Text:
    if tiles[0] in HONOURS:
        zh, en = zip(*(SHORT_NAMES[tile] for tile in tiles), strict=True)
        return Text("".join(zh), "".join(en))
    zh, en = zip(*(TILE_NAMES[tile] for tile in tiles), strict=True)
    return Text(zh[0][0] + zh[1][0] + zh[2], en[0][0] + en[1][0] + en[2])


def _passing(view: SeatView) -> Text:
    """It is named for what it lets go."""
    verbs = {action.verb for action in view.legal}
    refused = ["win"] if "win" in verbs else [verb for verb in ("chow", "pung") if verb in verbs]
    return Text("".join(f"不{TERMS[verb].zh}" for verb in refused) or TERMS["pass"].zh, "passing")


def move_name(view: SeatView, action: Action) -> Text:
    """As the subject of a sentence: 打八条, or "discarding 8 bamboo"."""
    match action.verb:
        case "pass":
            return _passing(view)
        case "win":
            return Text("现在胡", "winning now")
        case "chow":
            run = _run_name(action.tiles)
            return Text(f"吃{run.zh}", f"chowing {run.en}")
        case "discard":
            return Text(f"打{TILE_NAMES[action.tiles[0]].zh}", f"discarding {TILE_NAMES[action.tiles[0]].en}")
        case "pung" | "kong":
            tile = TILE_NAMES[action.tiles[0]]
            return Text(f"{TERMS[action.verb].zh}{tile.zh}", f"{action.verb}ing {tile.en}")
