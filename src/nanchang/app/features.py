"""A feature is a folder of app/. Its `messages` and its `requests`, each a module or a package, are found by name."""

import importlib
import pkgutil
from types import ModuleType
from typing import Literal

from nanchang import app


def import_every(part: Literal["messages", "requests"]) -> list[ModuleType]:
    names = [module.name for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}.")]
    return [importlib.import_module(name) for name in names if part in name.split(".")]
