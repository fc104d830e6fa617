"""Hatch build hook: bundle the browser client into the package, with Deno from PyPI and no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web, client = Path(self.root, "web"), Path(self.root, "src", "nanchang", "server", "client")
        # deno.find_deno_bin() fails in pip's isolated build, but the binary is on its PATH.
        deno = shutil.which("deno")
        if deno is None:
            raise RuntimeError("building the browser client needs the `deno` package from PyPI")
        shutil.rmtree(client, ignore_errors=True)
        bundle = [deno, "bundle", "--quiet", "--platform", "browser", "--minify", "--external=*.woff2"]
        subprocess.run([*bundle, "--outdir", str(client), "index.html"], cwd=web, check=True)
        shutil.copytree(web / "public", client, dirs_exist_ok=True)
