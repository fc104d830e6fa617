"""How many play, and the points on which tables differ."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args, get_type_hints

from nanchang.game.errors import InputError
from nanchang.game.text import Text

RuleValue: TypeAlias = bool | int | str


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """A table's house rules. Those left out take their default."""

    lower_jing: Literal["opening", "end", "song", "around", "off"] = "opening"
    look_back: Literal[False, True] = False
    discarded_jing_counts: Literal[True, False] = True
    overlord: Literal["double", "plus_ten"] = "double"
    feeder_pays: Literal["none", "surplus", "all", "first", "excess"] = "none"
    all_pungs: Literal[4, 2] = 4
    jing_wait_bonus: Literal[5, 0] = 5
    german_pairs_double: Literal[False, True] = False
    true_german: Literal["others", "everyone", "concealed"] = "others"
    wild_plain_on_discard: Literal[True, False] = True
    jing_wait_on_discard: Literal[True, False] = True
    robbed_kong: Literal["quadruple", "double", "as_self_draw", "pays_all", "off"] = "quadruple"
    exposed_kong: Literal[2, 1] = 2
    follow_penalty: Literal[5, 0] = 5
    draw_penalty: Literal[0, 5] = 0
    next_dealer: Literal["rotate", "winner"] = "rotate"
    players: Literal[4, 3, 2] = 4
    discard_payers: Literal["all", "giver"] = "all"
    bonus_payers: Literal["giver", "all"] = "giver"
    bonuses_add: Literal[False, True] = False
    wild_plain_on_draw: Literal[True, False] = True
    thrown_jing: Literal[False, True] = False
    cap: Literal[0, 50, 100, 200, 300] = 0
    ladder: Literal["off", "step", "reset"] = "off"
    stake: Literal[1, 2, 5, 10] = 1
    jing_kong: Literal[True, False] = True
    drawn_kongs: Literal[True, False] = True
    reserve: Literal[17, 0] = 17
    true_german_bonus: Literal[5, 10] = 5
    must_throw_jing: Literal[False, True] = False
    jing_claims: Literal[True, False] = True
    mirror: Literal["off", "dealt", "end"] = "off"

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            # True equals 1 in Python, so the type is compared too.
            if type(value) is not type(choices[0]) or value not in choices:
                allowed = ", ".join(json.dumps(choice) for choice in choices)
                raise InputError(
                    f"规则 {name} 不能是 {value!r:.40}，可选：{allowed}",
                    f"house rule {name} cannot be {value!r:.40}; choose from {allowed}",
                )

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "HouseRules":
        for name in values:
            if name not in CHOICES:
                known = ", ".join(CHOICES)
                raise InputError(
                    f"没有叫 {name!r:.40} 的规则，可选：{known}",
                    f"unknown house rule {name!r:.40}; choose from {known}",
                )
        return cls(**values)

    def to_dict(self) -> dict[str, RuleValue]:
        return {name: getattr(self, name) for name in CHOICES}

    @property
    def seats(self) -> range:
        return range(self.players)

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """The other seats, nearest first."""
        return _SEATS_AFTER[self.players][seat]

    def check_seat(self, seat: object, role: Text) -> None:
        if type(seat) is not int or seat not in self.seats:
            last = self.players - 1
            raise InputError(
                f"{role.zh}应是 0 到 {last} 号座位，不能是 {seat!r:.40}",
                f"{role.en} must be a seat from 0 to {last}, not {seat!r:.40}",
            )


CHOICES: dict[str, tuple[RuleValue, ...]] = {name: get_args(hint) for name, hint in get_type_hints(HouseRules).items()}
"""Each rule's values, the default first."""

DEFAULT_RULES = HouseRules()
PLAYER_COUNTS: tuple[int, ...] = get_args(get_type_hints(HouseRules)["players"])
MOST_PLAYERS = max(PLAYER_COUNTS)

_SEATS_AFTER = {
    players: [tuple((seat + step) % players for step in range(1, players)) for seat in range(players)]
    for players in PLAYER_COUNTS
}


def differences(rules: HouseRules) -> dict[str, RuleValue]:
    """The rules that are not at their default."""
    return {name: value for name, choices in CHOICES.items() if (value := getattr(rules, name)) != choices[0]}
