"""Reading what a page says to a table, and wording a refusal."""

from pydantic import ValidationError

from nanchang.app.base.refusals import ExpelledError, LimitError, NotFoundError, StaleError, StoreError, malformed
from nanchang.app.table.messages.socket import Ask, ClientMessage, Hello, Ping, Refused
from nanchang.game.errors import NanchangError


def refusal_of(error: NanchangError, request: int | None = None) -> Refused:
    match error:
        case StaleError():
            return Refused(id=request, kind="stale", text=error.text)
        case ExpelledError():
            return Refused(id=request, kind="expelled", text=error.text)
        case NotFoundError():
            return Refused(id=request, kind="not_found", text=error.text)
        case StoreError():
            return Refused(id=request, kind="not_saved", text=error.text)
        case LimitError():
            return Refused(id=request, kind="limit", text=error.text)
        case _:
            return Refused(id=request, kind="refused", text=error.text)


def parse_message(data: str | bytes) -> Hello | Ping | Ask:
    try:
        return ClientMessage.model_validate_json(data).root
    except ValidationError as error:
        raise malformed(error.errors()) from None
