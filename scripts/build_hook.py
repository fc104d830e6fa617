"""Hatch build hook: build the browser client and its engine into the package, with Deno from PyPI and no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, and so outside any package.
sys.path.insert(0, str(Path(__file__).parent))

from client_build import build_client
from client_build.wheels import INSTALLER


class ClientBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [INSTALLER.requirement]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_client(Path(self.root, "src", "nanchang", "client"))
