"""Write web/core/generated/ from the message models and the game's terms. With --check, fail if it is stale."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from nanchang.app.call import all_requests
from nanchang.app.features import import_every
from nanchang.app.guide.house_rules import house_rules
from nanchang.app.views.tips import TIPS
from nanchang.game import terms
from nanchang.game.tiles import NAMES

GENERATED = Path(__file__).parent.parent / "web" / "core" / "generated"
BANNER = "// Written by scripts/generate_types.py. Do not edit."
CONVERTER = ["deno", "run", "--quiet", "--no-config", "--allow-read", "--allow-env", "--allow-sys"]
CONVERTER += ["npm:json-schema-to-typescript@15.0.4/json2ts", "--unreachableDefinitions", "--no-additionalProperties"]


class PlainSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def older_tuples(schema: Any) -> Any:
    """The converter reads tuples only in the draft 7 spelling."""
    if isinstance(schema, dict):
        return {"items" if key == "prefixItems" else key: older_tuples(value) for key, value in schema.items()}
    return [older_tuples(each) for each in schema] if isinstance(schema, list) else schema


def messages_source() -> str:
    models = [
        each
        for module in import_every("messages")
        for each in vars(module).values()
        if isinstance(each, type)
        and issubclass(each, BaseModel)
        and each.__module__ == module.__name__
        and each.__name__.isidentifier()
    ]
    _, schema = models_json_schema([(model, "serialization") for model in models], schema_generator=PlainSchema)
    command = [*CONVERTER, "--bannerComment", BANNER]
    source = json.dumps({"title": "Unused", "type": "object", **older_tuples(schema)})
    converted = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)
    if converted.returncode:
        sys.exit(converted.stderr)
    # Left out: the schema's empty root, and the converter's notes about it.
    text = converted.stdout.replace("export interface Unused {}\n", "")
    lines = [
        line for line in text.splitlines(keepends=True) if "JSON-Schema" not in line and "`definition`" not in line
    ]
    return "".join(lines).replace("/**\n */\n", "").replace(" *\n */\n", " */\n")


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


def requests_source() -> str:
    routes = [f'  {name}: ["{each.method}", "{each.path}"],' for name, each in sorted(all_requests().items())]
    return "\n".join([BANNER, "", "export const REQUESTS = {", *routes, "} as const;", ""])


def sources() -> Iterator[tuple[Path, str]]:
    yield GENERATED / "terms.ts", terms_source()
    yield GENERATED / "rule_badges.ts", badges_source()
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
