"""One name means one thing."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent


def doubled(definitions):
    places = defaultdict(set)
    for name, path in definitions:
        places[name].add(path.relative_to(ROOT).as_posix())
    return {name: sorted(paths) for name, paths in places.items() if len(paths) > 1}


def python_types():
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                yield node.name, path
            elif alias := isinstance(node, ast.Assign) and re.match(
                r"([A-Z][a-z]\w*) = (?!TypeVar)", ast.unparse(node)
            ):
                yield alias[1], path


def client_exports():
    for folder in ("core", "parts", "screens"):
        for path in (ROOT / "web" / folder).rglob("*.ts*"):
            for name in re.findall(r"^export \w+ ([A-Z][a-z]\w*)", path.read_text("utf-8"), re.MULTILINE):
                yield name, path


def test_no_two_python_types_share_a_name():
    # The library's is the documented face of the engine's.
    assert doubled(python_types()) == {"Deal": ["src/nanchang/game/deal.py", "src/nanchang/library/deals.py"]}


def test_no_type_or_component_takes_a_name_that_the_screens_share():
    shared = {
        name: paths
        for name, paths in doubled(client_exports()).items()
        if not all(path.startswith("web/screens/") for path in paths)
    }
    # Each is a type, and the component that draws it.
    assert shared.keys() == {"Person", "Portrait"}, shared
