"""The one way in for a request: a name, a player and JSON go in, and JSON or a file comes out."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError, create_model
from pydantic_core import to_json

from nanchang.app.base.malformed import malformed
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.features import import_every
from nanchang.app.store import Store

Handler = TypeVar("Handler", bound=Callable[..., object])

_SUPPLIED = ("store", "player", "now")
"""A handler's other parameters come from the request."""


class Answer(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None


@dataclass
class Request:
    method: str
    path: str
    """Under `/api`. The argument `body` travels as the body, and any other not named here in the query."""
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


_known: dict[str, Request] = {}


def request(method: str, path: str) -> Callable[[Handler], Handler]:
    """Make a function a request, under its own name."""

    def register(handler: Handler) -> Handler:
        _known[handler.__name__] = Request(method, path, handler)
        return handler

    return register


@cache
def all_requests() -> Mapping[str, Request]:
    import_every("requests")
    return _known


class Call:
    """Making one checks the request and does no work, so that a host can weigh it before it is answered."""

    def __init__(self, name: str, player: str, arguments: Mapping[str, object]) -> None:
        # A phone imports the requests that open a table, and starts sooner if it need not import the rest yet.
        if not (found := _known.get(name) or all_requests().get(name)):
            raise NotFoundError("没有这个地址", "there is no such address")
        self._request, self._player = found, player
        try:
            self.arguments: dict[str, Any] = dict(self._request.model.model_validate(arguments))
        except ValidationError as error:
            raise malformed(error.errors()) from None

    def answer(self, store: Store | None, now: float) -> Answer:
        """A request whose handler takes no store needs none."""
        supplied = {"store": store, "player": self._player, "now": now}
        wanted = {name: value for name, value in supplied.items() if name in self._request.parameters}
        outcome = self._request.handler(**wanted, **self.arguments)
        return outcome if isinstance(outcome, Answer) else Answer(to_json(outcome))
