import asyncio
import socket

import pytest

from nanchang.server.windows_loop import accept_patiently


def test_an_aborted_accept_is_tried_again_until_the_listener_closes():
    async def serve(listener):
        aborted = [OSError(22, "The specified network name is no longer available")] * 2

        async def accept(listener):
            if aborted:
                raise aborted.pop()
            return await asyncio.get_running_loop().sock_accept(listener)

        with socket.create_connection(listener.getsockname()) as client:
            accepted, address = await accept_patiently(accept, listener)
            accepted.close()
            assert address == client.getsockname()
        listener.close()
        with pytest.raises(OSError, match="Bad file descriptor"):
            await accept_patiently(accept, listener)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        asyncio.run(serve(listener))
