"""Tasks that run beside a command. When one fails, the command stops and shows the reason."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, NoReturn

from domain.errors import InputError
from runtime.server.embedded import EmbeddedServer
from runtime.server.processes import ServerRecord

if TYPE_CHECKING:
    from temporalio.worker import Worker

WATCH_SECONDS = 2
SHUTDOWN_MARGIN = timedelta(seconds=10)


@contextmanager
def guarded(watch: Coroutine[None, None, NoReturn]) -> Iterator[None]:
    """When `watch` raises, the block is cancelled and raises that error instead."""
    owner, watching = asyncio.current_task(), asyncio.create_task(watch)

    def interrupt(_: object) -> None:
        if owner:
            owner.cancel()

    watching.add_done_callback(interrupt)
    try:
        yield
    finally:
        watching.remove_done_callback(interrupt)
        if not watching.cancel():
            watching.result()


async def keep_alive(server: EmbeddedServer, joined: ServerRecord) -> NoReturn:
    """Start the server again if it dies. On the same port, everyone reconnects by themselves."""
    while (now := await asyncio.to_thread(server.revive)) and now.port == joined.port:
        await asyncio.sleep(WATCH_SECONDS)
    cause = "The embedded Temporal server stopped, and its port or its folder is gone."
    raise InputError(cause, "Run the command again; `list` shows the runs.")


class Refusal(asyncio.Event):
    """The SDK outlasts an outage, but gives up on a refusal, such as that of a revoked API key."""

    async def __call__(self, _: BaseException) -> None:
        self.set()

    async def watch(self) -> NoReturn:
        await self.wait()
        raise InputError(
            "The Temporal server no longer accepts this worker.",
            "Check its namespace, API key and certificates, and start it again. Runs are kept.",
        )


@asynccontextmanager
async def running(worker: "Worker", refusal: Refusal) -> AsyncIterator[None]:
    """Unlike the SDK's own context, this always ends: a refused worker's shutdown can hang."""

    async def work() -> None:
        try:
            await worker.run()
        except RuntimeError:
            refusal.set()

    working = asyncio.create_task(work())
    try:
        yield
    finally:
        grace = worker.config()["graceful_shutdown_timeout"] + SHUTDOWN_MARGIN
        stopping, refused = map(asyncio.ensure_future, (worker.shutdown(), refusal.wait()))
        await asyncio.wait(
            [working, refused], timeout=grace.total_seconds(), return_when=asyncio.FIRST_COMPLETED
        )
        for task in (stopping, refused, working):
            task.cancel()
