"""The one way in for a request: a name, a player and JSON go in, and JSON or a file comes out."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from nanchang.app.base.refusals import NotFoundError, malformed
from nanchang.app.base.request import Answer, Request, declared
from nanchang.app.base.store import Store
from nanchang.app.features import import_every


@cache
def all_requests() -> Mapping[str, Request]:
    import_every("requests")
    return declared


class Call:
    """Making one checks the request and does no work, so that a host can weigh it before it is answered."""

    def __init__(self, name: str, player: str, arguments: Mapping[str, object]) -> None:
        # A phone imports the requests that open a table, and starts sooner if it need not import the rest yet.
        if not (found := declared.get(name) or all_requests().get(name)):
            raise NotFoundError("没有这个地址", "there is no such address")
        self._request, self._player = found, player
        try:
            self.arguments: dict[str, Any] = dict(self._request.model.model_validate({**arguments, "query": arguments}))
        except ValidationError as error:
            raise malformed(error.errors()) from None

    def answer(self, store: Store | None, now: float) -> Answer:
        """A request whose handler takes no store needs none."""
        supplied = {"store": store, "player": self._player, "now": now}
        wanted = {name: value for name, value in supplied.items() if name in self._request.parameters}
        outcome = self._request.handler(**wanted, **self.arguments)
        return outcome if isinstance(outcome, Answer) else Answer(to_json(outcome))
