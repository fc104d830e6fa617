"""Write web/core/generated/ from the message models and the game's terms. With --check, fail if it is stale."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from message_schema import message_schema, routes

from nanchang.app.career.rank import rank_of
from nanchang.app.guide.house_rules import house_rules
from nanchang.app.road.stops import stops
from nanchang.app.views.tips import TIPS
from nanchang.bots.neighbours.cast import neighbours
from nanchang.game import terms
from nanchang.game.tiles import NAMES

GENERATED = Path(__file__).parent.parent / "web" / "core" / "generated"
BANNER = "// Written by scripts/generate_types.py. Do not edit."
CONVERTER = ["deno", "run", "--quiet", "--no-config", "--allow-read", "--allow-env", "--allow-sys"]
CONVERTER += ["npm:json-schema-to-typescript@15.0.4/json2ts", "--unreachableDefinitions", "--no-additionalProperties"]


def messages_source() -> str:
    command = [*CONVERTER, "--bannerComment", BANNER, "--style.objectWrap=collapse"]
    source = json.dumps(message_schema())
    converted = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)
    if converted.returncode:
        sys.exit(converted.stderr)
    # Left out: the converter's own notes, and the comments that held nothing else.
    text = re.sub(r".*(JSON-Schema|`definition`|@m..Items).*\n", "", converted.stdout)
    text = re.sub(r" */\*\*\n *\*/\n", "", text.replace(" *\n */\n", " */\n"))
    text = re.sub(r"/\*\*\n \* (.*)\n \*/", r"/** \1 */", text)
    if copies := re.findall(r"^export \w+ (\w+\d)\b", text, re.MULTILINE):
        sys.exit(f"Each type should stand once, but the converter wrote {', '.join(copies)}")
    return text


def terms_source() -> str:
    tables = {"TILE_NAMES": dict(zip(NAMES, terms.TILE_NAMES, strict=True)), "TERMS": terms.TERMS, "BARS": terms.BARS}
    lines = [BANNER]
    for name, table in {**tables, "TIPS": TIPS}.items():
        lines += ["", f"export const {name}: Record<string, readonly [string, string]> = {{"]
        lines += [f'  "{key}": {json.dumps(text, ensure_ascii=False)},' for key, text in table.items()]
        lines += ["};"]
    return "\n".join(lines) + "\n"


def badges_source() -> str:
    """Home names the rules from these, and so does not wait for the engine."""
    lines = [BANNER, "", "export const RULE_BADGES: Record<string, Record<string, readonly [string, string]>> = {"]
    for rule in house_rules():
        badges = {choice.value: choice.badge for choice in rule.choices[1:]}
        lines.append(f"  {rule.id}: {json.dumps(badges, ensure_ascii=False)},")
    return "\n".join([*lines, "};", ""])


def road_source() -> str:
    """Home and the table need these names before the engine has started."""
    tables = {
        "NEIGHBOUR_NAMES": {bot: each.name for bot, each in neighbours()},
        "STOP_NAMES": {stop.id: stop.name for stop in stops()},
        "FIRST_RANK": rank_of(0).name,
    }
    lines = [f"export const {name} = {json.dumps(each, ensure_ascii=False)} as const;" for name, each in tables.items()]
    return "\n\n".join([BANNER, *lines]) + "\n"


def requests_source() -> str:
    rows = [
        f"  {name}: {json.dumps([each.method, each.path, *['host'] * each.host_only])},"
        for name, each in routes().items()
    ]
    head = "/** The method, the path under `/api`, and the place if only one can answer. */"
    return "\n".join([BANNER, "", head, "export const REQUESTS = {", *rows, "} as const;", ""])


def sources() -> Iterator[tuple[Path, str]]:
    yield GENERATED / "terms.ts", terms_source()
    yield GENERATED / "rule_badges.ts", badges_source()
    yield GENERATED / "road.ts", road_source()
    yield GENERATED / "requests.ts", requests_source()
    yield GENERATED / "messages.ts", messages_source()


def main() -> None:
    for path, source in sources():
        if "--check" not in sys.argv:
            path.write_text(source, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != source:
            sys.exit(f"{path} is stale: run scripts/generate_types.py")


if __name__ == "__main__":
    main()
