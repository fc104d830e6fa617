"""Reading what a page says to a table, and wording a refusal."""

from pydantic import ValidationError

from nanchang.app.base.refusals import as_refusal, malformed
from nanchang.app.table.messages.socket import Ask, ClientMessage, Hello, Ping, Refused
from nanchang.game.errors import NanchangError


def refusal_of(error: NanchangError, request: int | None = None) -> Refused:
    return Refused(id=request, kind=as_refusal(error).kind, text=error.text)


def parse_message(data: str | bytes) -> Hello | Ping | Ask:
    try:
        return ClientMessage.model_validate_json(data).root
    except ValidationError as error:
        raise malformed(error.errors()) from None
