"""The texts are kept beside this module, in TOML."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def read_source(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))
