"""Fail if the client's imports do not run one way, screens → parts → core, or if one screen imports another."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent / "web"
LAYERS = ["screens", "parts", "core"]
WORKERS = ["engine", "service_worker"]
"""They have no page, so beyond their own folder they import only from core."""
ENTRIES = ["main.tsx", *(f"{folder}/worker.ts" for folder in WORKERS)]


def is_allowed(importer: tuple[str, ...], imported: tuple[str, ...]) -> bool:
    if importer[0] in WORKERS:
        return imported[0] in (importer[0], "core")
    if importer[0] not in LAYERS:
        return True
    if importer[0] == "screens" and imported[0] == "screens":
        return importer[1] == imported[1]
    return imported[0] in LAYERS[LAYERS.index(importer[0]) :]


def faults(web: Path, entry: str = "main.tsx") -> Iterator[str]:
    graph = json.loads(subprocess.check_output(["deno", "info", "--json", entry], cwd=web))
    root = f"{web.as_uri()}/"
    for module in graph["modules"]:
        for dependency in module.get("dependencies", []):
            target = (dependency.get("code") or dependency["type"]).get("specifier", "")
            importer, imported = module["specifier"].removeprefix(root), target.removeprefix(root)
            if target.startswith(root) and not is_allowed(tuple(importer.split("/")), tuple(imported.split("/"))):
                yield f"{importer} must not import {imported}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for entry in ENTRIES for fault in faults(WEB, entry)) or None)
