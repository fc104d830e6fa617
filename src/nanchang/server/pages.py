"""The addresses that people open and share. All get the one page, and the client picks the screen."""

import re
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from nanchang.app.base.refusals import NotFoundError
from nanchang.server.services import TheServices

router = APIRouter()

# What a chat app shows beside a link. It names no player, because the app's servers read it.
_PREVIEWS = {
    r"t/\w+": "三缺一，就等你了！点开就能上桌，不用注册。",
    r"replay/\w+": "来看看这一局是怎么打的。",
    r"pad(/\w+)?": "打真牌，这里记分，每一笔都算得清清楚楚。",
    r"circle(/\w+)?": "来我们的亲友圈：谁在打一眼就看到，点一下就上桌。",
    r"rules": "精、烂牌、德国、冲关：南昌麻将的规矩一看就懂。",
    r"calculator": "这手牌听什么、胡多少？",
    r"practice/daily": "每日一题：这手牌，你打哪张？",
    r"practice/challenge": "同一副牌，换你来打，看谁打得好。",
    r"practice(/(lesson|discard|waits|win|score|mistakes|play))?": "五分钟学会南昌麻将，再做几道题练练手。",
    r"road(/neighbours)?": "闯南昌：五站路，十二位街坊，各有各的打法。",
    r"|history|shelf|replay|move|carry(/(copy|file))?": "点开就能玩的南昌麻将：不用注册，没有广告，按你们自己的规矩。",
}


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request, services: TheServices) -> Response:
    if file := await services.client.respond(path, request):
        return file
    if path.startswith("api/"):
        raise NotFoundError("没有这个地址", "there is no such address")
    preview = next((text for pattern, text in _PREVIEWS.items() if re.fullmatch(pattern, path.rstrip("/"))), None)
    origin = services.options.public_url or str(request.base_url).rstrip("/")
    html = services.client.page(origin=escape(origin), description=preview or "")
    return HTMLResponse(html, 200 if preview else 404, {"Cache-Control": "no-cache"})
