"""On the embedded server, a model is called only for a run that someone here is waiting for.

Every command works on the shared task queues, and any account on the machine can put a task there.
Left alone, a command would spend the user's quota on abandoned runs, and on strangers' runs.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import Any, NoReturn

from temporalio import activity
from temporalio.client import Client, WorkflowQueryFailedError
from temporalio.exceptions import ApplicationError
from temporalio.service import RPCError
from temporalio.worker import ActivityInboundInterceptor, ExecuteActivityInput, Interceptor

from activities.generate import FailedRequests
from domain.errors import InputError
from domain.messages.progress import Progress
from runtime.peers import OPEN_RUNS
from runtime.server.embedded import EmbeddedServer
from runtime.server.processes import Interest
from runtime.storage.store import RunStore

UNFOLLOWED = "Nobody was following this run, so no request was spent on it."
WAKE_SECONDS = 5


class Followers(Interceptor):
    """Who follows which run, over all processes. On a model's worker, it admits only those runs."""

    def __init__(self, server: EmbeddedServer, client: Client, store: RunStore) -> None:
        self._server, self._client, self._store = server, client, store
        self._own = Interest()
        self._declaring = asyncio.Lock()

    async def follow(self, run_id: str) -> None:
        await self._declare(self._own.replace(runs=self._own.runs | {run_id}))

    async def unfollow(self, run_id: str) -> None:
        await self._declare(self._own.replace(runs=self._own.runs - {run_id}))

    async def follow_every_run(self) -> None:
        await self._declare(self._own.replace(every_run=True))

    async def add_model(self, queue: str, host: str) -> None:
        await self._declare(self._own.replace(hosts=self._own.hosts | {queue: host}))

    async def hosts_of(self, queue: str) -> set[str]:
        """Where the processes that work on this queue send its prompts."""
        return {each.hosts[queue] for each in await self._interests() if queue in each.hosts}

    async def unfollowed_runs(self) -> list[str]:
        """The open runs that no process is waiting for. A batch stands for its members."""
        interests, found = await self._interests(), []
        wanted = f"{OPEN_RUNS} AND WorkflowType NOT IN ('RedoText', 'WriteLetter')"
        async for run in self._client.list_workflows(wanted):
            if run.parent_id or any(each.every_run or run.id in each.runs for each in interests):
                continue
            with suppress(RPCError):  # The list lags behind, so the run may have ended.
                if not (await self._client.get_workflow_handle(run.id).describe()).close_time:
                    found.append(run.id)
        return found

    async def keep_waking(self) -> NoReturn:
        """Ends the pauses that `_admit` caused. A pause for quota or set-up stays."""
        while True:
            with suppress(RPCError):  # the server is being started again
                async for run in self._client.list_workflows(OPEN_RUNS):
                    with suppress(RPCError, InputError, WorkflowQueryFailedError):
                        if await run.memo_value("status", "") == "paused" and self._ours(run.id):
                            await self._wake_if_unfollowed(run.id)
            await asyncio.sleep(WAKE_SECONDS)

    async def _wake_if_unfollowed(self, run_id: str) -> None:
        handle = self._client.get_workflow_handle(run_id)
        progress = await handle.query("progress", result_type=Progress)
        if any(step.pause and step.pause.reason == UNFOLLOWED for step in progress.steps):
            await handle.signal("wake")

    def intercept_activity(self, next: ActivityInboundInterceptor) -> ActivityInboundInterceptor:
        admit = self._admit

        class Admitted(ActivityInboundInterceptor):
            async def execute_activity(self, input: ExecuteActivityInput) -> Any:
                await admit()
                return await super().execute_activity(input)

        return Admitted(next)

    async def _admit(self) -> None:
        info = activity.info()
        # The server says who started the step. Anyone could choose an id that looks like ours.
        step = await self._client.get_workflow_handle(info.workflow_id or "").describe()
        root, interests = step.root_id or step.id, await self._interests()
        followers = [each for each in interests if each.runs & {root, step.parent_id}]
        if not followers and not (any(each.every_run for each in interests) and self._ours(root)):
            raise FailedRequests(sum(info.heartbeat_details), patience_seconds=0).pause(
                UNFOLLOWED, None
            )
        # A follower has told its user where the resume goes, so it goes nowhere else.
        promised = {each.hosts.get(info.task_queue) for each in followers} - {None}
        if promised and self._own.hosts[info.task_queue] not in promised:
            delay = timedelta(seconds=0.1)
            raise ApplicationError("Left to the command that follows it.", next_retry_delay=delay)

    def _ours(self, run_id: str) -> bool:
        """Whether this home started the run, and has not seen it end."""
        record = self._store.load(run_id)
        return record is not None and record.run_id == run_id and record.status is None

    async def _declare(self, interest: Interest) -> None:
        self._own = interest
        async with self._declaring:
            await asyncio.to_thread(self._server.declare, self._own)

    async def _interests(self) -> list[Interest]:
        return await asyncio.to_thread(self._server.interests)
