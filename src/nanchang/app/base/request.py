"""A function marked `@request` is the whole of a request, on a host and on a phone alike."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, create_model

from nanchang.app.base.policy import Policy

Handler = TypeVar("Handler", bound=Callable[..., object])

_SUPPLIED = ("store", "player", "now")
"""A handler's other parameters come from the request."""
_OPEN = Policy()


class Answer(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None


@dataclass
class Request:
    method: str
    path: str
    """Under `/api`. The argument `body` travels as the body, and any other not named here in the query.

    The parameter `query` is a model, whose fields are given as arguments of their own.
    """
    policy: Policy
    handler: Callable[..., object]

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.handler).parameters

    @cached_property
    def model(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (each.annotation, ... if each.default is each.empty else each.default)
            for name, each in self.parameters.items()
            if name not in _SUPPLIED
        }
        return create_model(self.handler.__name__, **fields)


declared: dict[str, Request] = {}
"""Those of the modules imported so far."""


def request(method: str, path: str, policy: Policy = _OPEN) -> Callable[[Handler], Handler]:
    """Make a function a request, under its own name."""

    def register(handler: Handler) -> Handler:
        assert handler.__name__ not in declared, "another feature has a request of this name"
        declared[handler.__name__] = Request(method, path, policy, handler)
        return handler

    return register
