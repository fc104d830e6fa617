"""One JSON schema of all that the page sends and is sent. Its root gives each request's arguments and answer."""

import inspect
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_origin

from fastapi import Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from nanchang.app.base.json_model import Rules
from nanchang.app.base.request import Answer
from nanchang.app.call import all_requests
from nanchang.app.features import import_every
from nanchang.server.app import routers

Schema = dict[str, Any]


@dataclass
class Route:
    method: str
    path: str
    host_only: bool
    arguments: dict[str, tuple[Any, bool]]
    """Each one's type, and whether it must be given."""
    answer: Any


def _fields(model: type[BaseModel]) -> Iterator[tuple[str, tuple[Any, bool]]]:
    for name, field in model.model_fields.items():
        yield from _fields(field.annotation) if name == "query" else [(name, (field.annotation, field.is_required()))]


def routes() -> dict[str, Route]:
    """The requests of app/, and the routes that the server adds. Those take a `body` and what their path names."""
    found = {}
    for name, each in all_requests().items():
        answer = inspect.signature(each.handler).return_annotation
        found[name] = Route(each.method, each.path, each.policy.host_only, dict(_fields(each.model)), answer)
    for route in (route for router in routers() for route in router.routes if isinstance(route, APIRoute)):
        if route.name not in found and route.path.startswith("/api/"):
            signature, (method,) = inspect.signature(route.endpoint), route.methods
            arguments = dict.fromkeys(route.param_convertors, (str, True))
            if body := signature.parameters.get("body"):
                arguments["body"] = body.annotation, True
            path = route.path.removeprefix("/api")
            found[route.name] = Route(method, path, True, arguments, signature.return_annotation)
    return dict(sorted(found.items()))


class _ForThePage(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def bytes_schema(self, schema: Any) -> Schema:
        return {"tsType": "Blob"}


def _schemas(types: Mapping[Any, Any], mode: JsonSchemaMode) -> tuple[dict[Any, Schema], dict[str, Schema]]:
    """The schema of each type under its key, and those of the models within them under their names."""
    adapters = [(key, mode, TypeAdapter(each)) for key, each in types.items()]
    schemas, shared = TypeAdapter.json_schemas(adapters, schema_generator=_ForThePage)
    return {key: schema for (key, _), schema in schemas.items()}, shared["$defs"]


def _messages() -> dict[str, type[BaseModel]]:
    return {
        name: each
        for module in import_every("messages")
        for name, each in vars(module).items()
        if isinstance(each, type)
        and issubclass(each, BaseModel)
        and each.__module__ == module.__name__
        and name.isidentifier()
    }


def _aliases() -> dict[str, Schema]:
    """Pydantic spells an alias out wherever it is used, and the page is better off with its name."""
    modules = [module for name, module in sys.modules.items() if name.startswith("nanchang.")]
    everything = (pair for module in modules for pair in vars(module).items())
    aliases = {name: each for name, each in everything if get_origin(each) is Literal}
    return {name: TypeAdapter(each).json_schema() for name, each in (aliases | {"Rules": Rules}).items()}


def _tidied(schema: Schema, aliases: Mapping[str, Schema]) -> Schema:
    """For the converter, which copies a type that has a default, spells out bounds, and reads tuples as in draft 7."""
    tidy = {key: value for key, value in schema.items() if key not in ("default", "minItems", "maxItems")}
    if name := next((name for name, alias in aliases.items() if alias == tidy), None):
        return {"$ref": f"#/$defs/{name}"}
    for key, value in tidy.items():
        if key in ("properties", "$defs"):
            tidy[key] = {name: _tidied(each, aliases) for name, each in value.items()}
        elif key in ("anyOf", "oneOf", "prefixItems"):
            tidy[key] = [_tidied(each, aliases) for each in value]
        elif key in ("items", "additionalProperties") and isinstance(value, dict):
            tidy[key] = _tidied(value, aliases)
    if places := tidy.pop("prefixItems", None):
        tidy |= {"items": places, "minItems": len(places), "maxItems": len(places)}
    return tidy


def _object(properties: dict[str, Schema], required: Iterable[str] | None = None) -> Schema:
    if not properties:
        return {"tsType": "Record<string, never>"}
    return {"type": "object", "properties": properties, "required": list(properties if required is None else required)}


def message_schema() -> Schema:
    """A model that is only ever sent in a request may leave out the fields that have a default."""
    every = routes()
    arguments = {(name, key): kind for name, route in every.items() for key, (kind, _) in route.arguments.items()}
    asked, sent = _schemas(arguments, "validation")
    answers = {name: route.answer for name, route in every.items() if route.answer not in (Answer, Response)}
    others = {name: model for name, model in _messages().items() if name not in sent}
    answered, received = _schemas(answers | others, "serialization")

    def entry(name: str, route: Route) -> Schema:
        required = [key for key, (_, needed) in route.arguments.items() if needed]
        given = _object({key: asked[name, key] for key in route.arguments}, required)
        return _object({"arguments": given, "answer": answered.get(name, {"tsType": "File"})})

    requests = _object({name: entry(name, route) for name, route in every.items()})
    models = sent | received | {"Text": {"tsType": "readonly [zh: string, en: string]"}}
    aliases = _aliases()
    schema = _tidied({"title": "Requests", **requests, "$defs": models}, aliases)
    schema["$defs"] |= {name: alias for name, alias in aliases.items() if f"'#/$defs/{name}'" in str(schema)}
    return schema
