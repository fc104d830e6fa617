"""The fields of a JSON object, each of the type that it must have."""

from typing import Any

from nanchang.game.errors import InputError
from nanchang.game.text import Text

_KINDS: dict[type, Text] = {
    str: Text("字符串", "a string"),
    int: Text("整数", "a whole number"),
    bool: Text(" true 或 false", "true or false"),
    list: Text("列表", "a list"),
    dict: Text("对象", "an object"),
}


def field(data: dict[str, Any], name: str, *kinds: type, default: object = None) -> Any:
    """A value of one of these types. Null counts as left out, which needs a default."""
    value = default if data.get(name) is None else data[name]
    if value is None:
        raise InputError(f"缺少 {name}", f"{name!r} is missing")
    if type(value) not in kinds:
        zh, en = zip(*(_KINDS[kind] for kind in kinds), strict=True)
        raise InputError(f"{name} 应是{'或'.join(zh)}", f"{name!r} must be {' or '.join(en)}")
    return value
