"""A link that works on somebody else's phone, and its QR code."""

import segno
from fastapi import APIRouter, Request

from nanchang.app.table.messages.finding import Share, ShareRequest
from nanchang.server.addresses import reach_of
from nanchang.server.services import TheServices

router = APIRouter(prefix="/api")


# A POST, because a private link must stay out of proxies' logs. Not a coroutine: drawing the code takes a while.
@router.post("/share")
def share_link(body: ShareRequest, request: Request, services: TheServices) -> Share:
    origin = services.shared_origin(request)
    if origin is None:
        return Share(reach="this_computer", url=None, qr=None)
    url = origin[:300] + body.path
    # A PNG, because WeChat reads a QR code out of one on a long press.
    qr = segno.make_qr(url, error="l").png_data_uri(scale=8, border=3)
    return Share(reach=reach_of(origin), url=url, qr=qr)
