"""One person's WebSocket for the knocks of all his circles. Nobody is shown that he listens."""

import time
from collections.abc import Sequence

from nanchang.app.circle.messages import Knocks
from nanchang.server.circle_connection import ListeningSocket
from nanchang.server.connection import until_one_ends
from nanchang.server.live_circle import LiveCircle


class KnockConnection(ListeningSocket):
    async def serve(self, circles: Sequence[LiveCircle]) -> None:
        await until_one_ends(self._send_knocks(circles), self._answer_pings())

    async def _send_knocks(self, circles: Sequence[LiveCircle]) -> None:
        sent = None
        while True:
            self._news.clear()
            knocks = [knock for circle in circles for knock in circle.knocks_for(self.player, time.time())]
            # The same list again would tell somebody who only waits to be let in that something had happened.
            if sent != (sent := knocks):
                await self._send(Knocks(knocks=knocks).model_dump_json())
            await self._news.wait()
