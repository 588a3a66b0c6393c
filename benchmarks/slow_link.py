"""A loopback proxy that adds to the round trip, as a classroom server does."""

import asyncio
import threading
import time
from contextlib import contextmanager


async def _carry(reader, writer, delay):
    loop = asyncio.get_running_loop()
    on_the_way = asyncio.Queue()

    async def deliver():
        while (parcel := await on_the_way.get())[1]:
            await asyncio.sleep(parcel[0] - time.monotonic())
            writer.write(parcel[1])
        writer.close()

    delivery = loop.create_task(deliver())
    try:
        while data := await reader.read(1 << 16):
            on_the_way.put_nowait((time.monotonic() + delay, data))
    except ConnectionError:
        pass
    on_the_way.put_nowait((0, b""))
    await delivery


@contextmanager
def slow_link(port, round_trip):
    """Yield a port that leads to `port`, `round_trip` seconds further away."""

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(
            _carry(reader, far_writer, round_trip / 2), _carry(far_reader, writer, round_trip / 2)
        )

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    server = asyncio.run_coroutine_threadsafe(asyncio.start_server(join, "127.0.0.1", 0), loop)
    try:
        yield server.result().sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(server.result().close)
