"""A command's time with Temporal: the server, a client and, when it is embedded, workers."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote

from domain.errors import InputError
from domain.messages.step import ENTAILMENT_QUEUE, QUEUE, queue_of
from domain.writers import PROFILES, Provider
from runtime.addresses import host_of, is_this_machine, model_host, require_confirmed
from runtime.background_tasks import Refusal, guarded, keep_alive, running
from runtime.server.embedded import EmbeddedServer
from runtime.server.processes import HOST, ServerRecord
from runtime.settings import Settings
from runtime.storage.store import RunStore

if TYPE_CHECKING:
    from temporalio.client import Client

    from runtime.followers import Followers

STAYS_HERE = "Your resume stays on this machine."
SET_UP: dict[str, tuple[str, str]] = {
    QUEUE: ("No worker is running.", "Start one with `python worker.py`."),
    **{queue_of(name): each.set_up for name, each in PROFILES.items() if each.set_up},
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
    followers: "Followers | None" = None
    """None with an external server, whose workers finish every run."""
    notice: str = ""
    shows_downloads: bool = True
    """Whether the user sees a download's progress, and so can wait for it before a run starts."""
    served: set[str] = field(default_factory=set)
    """The task queues that this process works on."""
    refusal: Refusal = field(default_factory=Refusal)
    starting: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Runs that start together must not each start a worker for the same queue."""

    @property
    def store(self) -> RunStore:
        return RunStore(self.settings.home)

    def link(self, run_id: str) -> str | None:
        return (
            self.ui
            and f"{self.ui}/namespaces/{self.client.namespace}/workflows/{quote(run_id, safe='')}"
        )

    async def work(self, *providers: Provider, only_followed: bool = False) -> None:
        """Run workers here until the session ends: for the workflows, and for these models."""
        from runtime.peers import check_keys
        from runtime.workers import workers_for

        settings = self.settings
        own = tuple(each for each in providers if each in settings.callable_providers)
        for provider in own:
            require_confirmed(settings, provider)
            if self.followers:
                host = model_host(provider, os.environ, settings.base_url)
                await self.followers.add_model(queue_of(provider), host)
        async with self.starting:
            if not self.served:
                await check_keys(self.client)
                self.stack.enter_context(guarded(self.refusal.watch()))
            admission = [self.followers] if self.followers and only_followed else []
            workers = workers_for(self.client, settings, own, self.served, self.refusal, admission)
            async for worker in workers:
                await self.stack.enter_async_context(running(worker, self.refusal))
                self.served.add(worker.task_queue)

    async def start_local_workers(self, *providers: Provider) -> None:
        """With the embedded server a command does the work itself; with another, worker.py does.

        A model is called only for runs that are followed: see `follow`.
        """
        if self.followers:
            await self.work(*providers, only_followed=True)

    async def serve(self) -> None:
        """Work on every run, with every model that this process can call."""
        if self.followers:
            await self.followers.follow_every_run()
        await self.work(*self.settings.callable_providers, only_followed=True)
        if self.followers:
            self.stack.enter_context(guarded(self.followers.keep_waking()))

    async def follow(self, run_id: str) -> None:
        """Let requests be spent on this run, or batch, until `unfollow` or the session's end."""
        if self.followers:
            await self.followers.follow(run_id)

    async def unfollow(self, run_id: str) -> None:
        if self.followers:
            await self.followers.unfollow(run_id)

    async def unfollowed_runs(self) -> list[str]:
        return await self.followers.unfollowed_runs() if self.followers else []

    async def destination(self, provider: Provider) -> str:
        """One sentence that tells the user where a run's text goes."""
        places = []
        if self.settings.address:
            places.append(f"the Temporal server at {host_of(self.settings.address)}")
        if queue_of(provider) != QUEUE:
            hosts = await self.followers.hosts_of(queue_of(provider)) if self.followers else set()
            if queue_of(provider) in self.served:
                hosts = {model_host(provider, os.environ, self.settings.base_url)}
            named = (f"{host}{' (this machine)' * is_this_machine(host)}" for host in sorted(hosts))
            at = " or ".join(named)
            places.append(f"the model at {at}" if at else f"the {provider} model of its workers")
        if PROFILES[provider].pasted:
            places.append("the chat that you paste it into, without your name and contact details")
        if not places:
            return STAYS_HERE
        return f"Your resume goes to {' and to '.join(places)}."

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
        from runtime.peers import has_other_worker

        if self.settings.writer or self.settings.providers:
            return self.settings.writer or self.settings.providers[0]
        for provider in (name for name, profile in PROFILES.items() if profile.client):
            if await has_other_worker(self.client, queue_of(provider), on_request=False):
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

            require_confirmed(settings, "temporal")
            client = await connect_external(settings, sdk_runtime(metrics_address))
            yield Session(settings, client, stack, os.environ.get("TEMPORAL_UI_URL"))
            return
        server = EmbeddedServer(settings)
        joining = asyncio.get_running_loop().run_in_executor(None, server.join)
        stack.push_async_callback(_leave, server, joining)
        # Imported only now, while the server starts: each takes about half a second.
        import runtime.workers  # noqa: F401
        from runtime.client import connect_embedded, sdk_runtime
        from runtime.followers import Followers

        record = await asyncio.shield(joining)
        sdk = sdk_runtime(metrics_address)
        client, record = await connect_embedded(settings, sdk, server, record)
        stack.enter_context(guarded(keep_alive(server, record)))
        followers = Followers(server, client, RunStore(settings.home))
        session = Session(settings, client, stack, f"http://{HOST}:{record.ui_port}", followers)
        if server.damaged:
            session.notice = (
                f"The embedded server's database was damaged, and is now in {server.damaged}. "
                "Finished runs are kept. Start any unfinished run again."
            )
        elif settings.port not in (0, record.port):
            session.notice = (
                f"Port {settings.port} is taken, so the embedded server is on {record.port}. "
                "If that is a Temporal server, use it with "
                f"TEMPORAL_ADDRESS=localhost:{settings.port}."
            )
        yield session


async def _leave(server: EmbeddedServer, joining: "asyncio.Future[ServerRecord]") -> None:
    await asyncio.wait([joining])
    await asyncio.to_thread(server.leave)
