"""Fail if the client's imports do not run one way, or if one screen imports another."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent / "web"
LAYERS = ["screens", "parts", "core"]
ORDER_WITHIN = {
    "parts": """
        arrival backup safety knock voice relay offline carry host  career coach play settlement card board
        pad rulebook house_rules circle records skill sharing  people sound tiles art ui
    """,
    "core": """
        safety backup voice connection relay phone shuffle  save_file.ts carry router.ts wechat_menu.ts offline
        database.ts refusal.ts toast.ts reloading.ts clipboard.ts
        speech.ts practice.ts settings.ts faces.ts text storage.ts requests.ts generated style
    """,
}
"""Each imports only from those after it. One that is not listed must keep apart from them all, as screens do."""
WORKERS = ["engine", "service_worker"]
"""They have no page, so beyond their own folder they import only from core."""
ENTRIES = ["main.tsx", *(f"{folder}/worker.ts" for folder in WORKERS)]


def runs_down(order: list[str], importer: str, imported: str) -> bool:
    return importer in order and imported in order[order.index(importer) :]


def is_allowed(importer: list[str], imported: list[str]) -> bool:
    layer = importer[0]
    if layer in WORKERS:
        return imported[0] in (layer, "core")
    if layer not in LAYERS or importer[:2] == imported[:2]:
        return True
    if layer == imported[0]:
        return runs_down(ORDER_WITHIN.get(layer, "").split(), importer[1], imported[1])
    return runs_down(LAYERS, layer, imported[0])


def faults(web: Path, entry: str = "main.tsx") -> Iterator[str]:
    graph = json.loads(subprocess.check_output(["deno", "info", "--json", entry], cwd=web))
    root = f"{web.as_uri()}/"
    for module in graph["modules"]:
        for dependency in module.get("dependencies", []):
            target = (dependency.get("code") or dependency["type"]).get("specifier", "")
            importer, imported = module["specifier"].removeprefix(root), target.removeprefix(root)
            if target.startswith(root) and not is_allowed(importer.split("/"), imported.split("/")):
                yield f"{importer} must not import {imported}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for entry in ENTRIES for fault in faults(WEB, entry)) or None)
