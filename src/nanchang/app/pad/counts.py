"""Which jing the house rules want counted, and whether so many can exist."""

from typing import Literal

from nanchang.app.json_model import Model
from nanchang.app.pad.entry import NOBODY, DealEntry
from nanchang.game.errors import InputError, Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH, Holding, JingReason, Tally, buried_kinds
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.tiles import BY_NAME, COPIES, NAMES, NEXT, Tile

Role = Literal["main", "second"]
_ROLES: dict[Role, Text] = {"main": Text("正精", "main"), "second": Text("副精", "second")}


class JingRow(Model):
    """One kind of tile to count round the table. 同一首歌 names it by its tile, the other counts by its role."""

    key: str
    reason: JingReason
    role: Role | None = None
    tile: str | None = None


def _counted_once(rules: HouseRules) -> list[JingReason]:
    reasons: list[JingReason] = ["upper_jing"]
    if rules.lower_jing in ("opening", "end"):
        reasons.append("lower_jing")
    return [*reasons, "look_back"] if rules.look_back else reasons


def _song(entry: DealEntry, rules: HouseRules) -> list[Tile]:
    if rules.lower_jing != "song" or entry.lower_tile is None:
        return []
    return list(buried_kinds(BY_NAME[entry.lower_tile], rules))


def jing_rows(entry: DealEntry, rules: HouseRules) -> list[JingRow]:
    rows = [
        JingRow(key=f"{reason}.{role}", reason=reason, role=role) for reason in _counted_once(rules) for role in _ROLES
    ]
    # Each honour is the 正精 of one count and the 副精 of another, and is asked for once.
    kinds = dict.fromkeys(NAMES[kind] for main in _song(entry, rules) for kind in (main, NEXT[main]))
    return rows + [JingRow(key=kind, reason="lower_jing", tile=kind) for kind in kinds]


def _holdings(entry: DealEntry, main: str, second: str) -> list[Holding]:
    return list(map(Holding, entry.jing.get(main, NOBODY), entry.jing.get(second, NOBODY)))


def upper_holdings(entry: DealEntry) -> list[Holding]:
    return _holdings(entry, "upper_jing.main", "upper_jing.second")


def tallies(entry: DealEntry, rules: HouseRules) -> list[Tally]:
    """In the order of a live table's settlement."""
    upper = BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing and not entry.drawn else None
    first, *rest = (
        Tally(reason, None, _holdings(entry, f"{reason}.main", f"{reason}.second")) for reason in _counted_once(rules)
    )
    song = [Tally("lower_jing", main, _holdings(entry, NAMES[main], NAMES[NEXT[main]])) for main in _song(entry, rules)]
    return [first._replace(jing=upper), *song, *rest]


def seats_with_feeder(entry: DealEntry, rules: HouseRules) -> list[int]:
    """The seats for which it matters who fed them."""
    if rules.feeder_pays == "none" or entry.way == "heavenly":
        return []
    return [seat for seat, holding in enumerate(upper_holdings(entry)) if holding.points >= BREAKTHROUGH]


def check_counts(entry: DealEntry, rules: HouseRules) -> None:
    for row in jing_rows(entry, rules):
        if row.role:
            reason, role = TERMS[row.reason], _ROLES[row.role]
            name = Text(f"{reason.zh}的{role.zh}", f"{role.en} {reason.en.lower()}")
            # The last deal's 正精 is not turned up in this one, so all four can be dealt.
            turned = row.role == "main" and row.reason != "look_back"
        else:
            name, turned = TILE_NAMES[BY_NAME[row.key]], row.tile == entry.lower_tile
        owned = sum(entry.jing.get(row.key, NOBODY))
        if turned and owned >= COPIES:
            raise InputError(
                f"{name.zh}记了 {owned} 张：翻开了一张，最多 3 张",
                f"{owned} of the {name.en} are entered, but one is turned up, so 3 is the most",
            )
        if owned > COPIES:
            raise InputError(
                f"{name.zh}记了 {owned} 张：每种牌只有 4 张", f"{owned} of the {name.en} are entered, but only 4 exist"
            )
