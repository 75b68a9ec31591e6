"""A command's time with Temporal: the server, a client and, when it is embedded, workers."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote

from domain.errors import InputError
from domain.step import ENTAILMENT_QUEUE, QUEUE, Provider, queue_of
from runtime.embedded import HOST, EmbeddedServer, ServerRecord
from runtime.lifetimes import Refusal, guarded, keep_alive, running
from runtime.settings import Settings
from runtime.store import RunStore

if TYPE_CHECKING:
    from temporalio.client import Client

SET_UP: dict[str, tuple[str, str]] = {
    QUEUE: ("No worker is running.", "Start one with `python worker.py`."),
    queue_of("gemini"): (
        "No worker has a Gemini key.",
        "Set GEMINI_API_KEY{there}, or use --offline.",
    ),
    queue_of("openai"): (
        "No worker has an OpenAI-compatible server.",
        "Set BULLETPROOF_BASE_URL and BULLETPROOF_MODEL{there}, or use --offline.",
    ),
    ENTAILMENT_QUEUE: (
        "No worker has the entailment model.",
        "Install the `entailment` extra{there}.",
    ),
}


@dataclass
class Session:
    settings: Settings
    client: "Client"
    stack: AsyncExitStack
    ui: str | None = None
    notice: str = ""
    served: set[str] = field(default_factory=set)
    """The task queues that this process works on."""
    refusal: Refusal = field(default_factory=Refusal)

    @property
    def store(self) -> RunStore:
        return RunStore(self.settings.home)

    def link(self, run_id: str) -> str | None:
        return (
            self.ui
            and f"{self.ui}/namespaces/{self.client.namespace}/workflows/{quote(run_id, safe='')}"
        )

    async def work(self, *providers: Provider) -> None:
        """Run workers here until the session ends: for the workflows, and for these models."""
        from runtime.peers import check_keys
        from runtime.workers import workers_for

        if not self.served:
            await check_keys(self.client)
            self.stack.enter_context(guarded(self.refusal.watch()))
        own = tuple(provider for provider in providers if provider in self.settings.providers)
        async for worker in workers_for(self.client, self.settings, own, self.served, self.refusal):
            await self.stack.enter_async_context(running(worker, self.refusal))
            self.served.add(worker.task_queue)

    async def help_out(self, *providers: Provider) -> None:
        """With the embedded server a command does the work itself; with another, worker.py does."""
        if not self.settings.address:
            await self.work(*providers)

    async def has_worker(self, queue: str) -> bool:
        from runtime.peers import has_other_worker

        return queue in self.served or await has_other_worker(self.client, queue)

    async def require(self, *queues: str) -> None:
        """Nothing waits in silence for a worker that does not exist."""
        if missing := await self.missing_worker(*queues):
            raise missing

    async def missing_worker(self, *queues: str) -> InputError | None:
        for queue in dict.fromkeys((QUEUE, *queues)):
            if not await self.has_worker(queue):
                cause, remedy = SET_UP[queue]
                there = "" if QUEUE in self.served else " for `python worker.py`"
                return InputError(cause, remedy.format(there=there))
        return None

    async def provider(self) -> Provider:
        """The writer that was asked for; else a model that is set up here or on a worker."""
        if self.settings.writer or self.settings.providers:
            return self.settings.writer or self.settings.providers[0]
        models: tuple[Provider, ...] = ("openai", "gemini")
        for provider in models:
            if await self.has_worker(queue_of(provider)):
                return provider
        return "offline"


@asynccontextmanager
async def open_session(
    settings: Settings, metrics_address: str | None = None
) -> AsyncIterator[Session]:
    RunStore(settings.home).prepare()
    async with AsyncExitStack() as stack:
        if settings.address:
            from runtime.client import connect_external, sdk_runtime

            client = await connect_external(settings, sdk_runtime(metrics_address))
            yield Session(settings, client, stack, os.environ.get("TEMPORAL_UI_URL"))
            return
        server = EmbeddedServer(settings)
        joining = asyncio.get_running_loop().run_in_executor(None, server.join)
        stack.push_async_callback(_leave, server, joining)
        # Imported only now, while the server starts: each takes about half a second.
        import runtime.workers  # noqa: F401
        from runtime.client import connect_embedded, sdk_runtime

        record = await asyncio.shield(joining)
        sdk = sdk_runtime(metrics_address)
        client, record = await connect_embedded(settings, sdk, server, record)
        stack.enter_context(guarded(keep_alive(server, record)))
        session = Session(settings, client, stack, f"http://{HOST}:{record.ui_port}")
        if settings.port not in (0, record.port):
            session.notice = (
                f"Port {settings.port} is taken, so the embedded server is on {record.port}. "
                "If that is a Temporal server, use it with "
                f"TEMPORAL_ADDRESS=localhost:{settings.port}."
            )
        yield session


async def _leave(server: EmbeddedServer, joining: "asyncio.Future[ServerRecord]") -> None:
    await asyncio.wait([joining])
    await asyncio.to_thread(server.leave)
