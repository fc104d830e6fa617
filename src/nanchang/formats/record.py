"""The record of a deal: its setup and its actions, as one JSON object."""

from dataclasses import dataclass, replace
from typing import Any

from nanchang.formats.json_fields import field
from nanchang.formats.shuffle import Shuffle
from nanchang.game.actions import Action, parse_action
from nanchang.game.deal import Deal
from nanchang.game.errors import IllegalActionError, InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import BY_NAME, NAMES, Tile, tile_names
from nanchang.game.wall import Setup

FORMAT = 1
LONGEST_LIST = 1000


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    actions: tuple[tuple[int, Action], ...] = ()
    auto: tuple[int, ...] = ()
    """The indices of the actions that were made for a person."""
    shuffle: Shuffle | None = None
    hinted: tuple[int, ...] = ()
    """The indices of those that a person made after asking for a hint."""

    def to_json(self) -> dict[str, Any]:
        setup = self.setup
        return {
            "format": FORMAT,
            "rules": setup.rules.to_dict(),
            "dealer": setup.dealer,
            "dice": [list(throw) for throw in setup.dice],
            "previous_jing": None if setup.previous_jing is None else NAMES[setup.previous_jing],
            **({} if setup.rules.ladder == "off" else {"level": setup.level}),
            "wall": tile_names(setup.wall),
            "actions": [[seat, str(action)] for seat, action in self.actions],
            "auto": list(self.auto),
            **({"hinted": list(self.hinted)} if self.hinted else {}),
            **({"shuffle": self.shuffle.to_json()} if self.shuffle else {}),
        }

    @classmethod
    def from_json(cls, data: Any) -> "Record":
        """Read a decoded record. Whether its actions are legal shows when it is replayed."""
        if not isinstance(data, dict):
            raise InputError("牌谱应是一个 JSON 对象", "a record must be a JSON object")
        if (version := field(data, "format", int)) > FORMAT:
            raise InputError(
                f"这份牌谱是更新的格式 {version}，请升级后再打开",
                f"this record is in the newer format {version}; upgrade to read it",
            )
        if version != FORMAT:
            raise InputError(f"没有格式 {version} 的牌谱", f"there is no record format {version}")
        dice, previous = field(data, "dice", list), data.get("previous_jing")
        for name in ("dice", "wall", "actions", "auto", "hinted"):
            if isinstance(listed := data.get(name), list) and len(listed) > LONGEST_LIST:
                raise InputError(f"{name} 太长，一局没有这么多", f"{name!r} is longer than any deal's")
        if not all(isinstance(throw, list) and all(type(die) is int for die in throw) for throw in dice):
            raise InputError("dice 应是三对点数", "dice must be three pairs of numbers")
        setup = Setup(
            wall=tuple(map(_tile, field(data, "wall", list))),
            dice=tuple(map(tuple, dice)),
            dealer=field(data, "dealer", int),
            rules=HouseRules.from_dict(field(data, "rules", dict, default={})),
            previous_jing=None if previous is None else _tile(previous),
            level=field(data, "level", int, default=1),
        )
        actions = tuple(
            _action(index, entry, setup.rules.seats) for index, entry in enumerate(field(data, "actions", list))
        )
        auto, hinted = (_indices(data, name, len(actions)) for name in ("auto", "hinted"))
        shuffle = None if data.get("shuffle") is None else Shuffle.from_json(field(data, "shuffle", dict))
        if shuffle:
            shuffle.check(setup)
        return cls(setup, actions, auto, shuffle, hinted)

    def until(self, move: int) -> "Record":
        """With only its first actions."""
        auto, hinted = (tuple(index for index in each if index < move) for each in (self.auto, self.hinted))
        return replace(self, actions=self.actions[:move], auto=auto, hinted=hinted)

    def replay(self) -> Deal:
        """The deal after the last action."""
        deal = Deal(self.setup)
        for index in range(len(self.actions)):
            self.play(deal, index)
        return deal

    def play(self, deal: Deal, index: int) -> None:
        """Take the action at `index`, naming that index if it is illegal."""
        try:
            deal.act(*self.actions[index])
        except IllegalActionError as error:
            raise IllegalActionError(f"动作 {index}：{error.text.zh}", f"action {index}: {error}") from None


def _indices(data: dict[str, Any], name: str, actions: int) -> tuple[int, ...]:
    listed = field(data, name, list, default=[])
    if not all(type(index) is int and 0 <= index < actions for index in listed):
        raise InputError(f"{name} 应列出动作的序号", f"{name} must list indices of actions")
    return tuple(listed)


def _tile(name: object) -> Tile:
    if isinstance(name, str) and name in BY_NAME:
        return BY_NAME[name]
    raise InputError(f"{name!r:.40} 不是一张牌", f"{name!r:.40} is not a tile")


def _action(index: int, entry: object, seats: range) -> tuple[int, Action]:
    match entry:
        case [int(seat), str(text)] if type(seat) is int and seat in seats:
            try:
                return seat, parse_action(text)
            except InputError as error:
                raise InputError(f"动作 {index}：{error.text.zh}", f"action {index}: {error}") from None
    raise InputError(
        f"动作 {index}：应写成 [座位, 动作]，座位为 0 到 {seats[-1]}",
        f"action {index}: must be [seat, action], with a seat from 0 to {seats[-1]}",
    )
