"""Following a run to its end, or to the point where it waits."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from temporalio.service import RPCError

from app.delivery import deliver
from app.events import Following, Listener, Notice
from app.meaning import reviewer_news
from app.prompt_file import remove_prompt, write_prompt
from app.state import RunState
from domain.errors import InputError
from domain.messages.progress import Progress, StepState
from domain.messages.step import queue_of
from domain.writers import PROFILES, Provider
from runtime.followers import UNFOLLOWED
from runtime.runs import RunEnd, end_of, no_such_run, progress_with_prompt, trouble_of, wake
from runtime.session import Session
from runtime.storage.store import RunRecord
from runtime.stuck_runs import Stuck, StuckWatch

LOOK_CLOSER_SECONDS = 2
WAITING = ("awaiting_decision", "awaiting_reply", "paused")
REACHED_BY_ADDRESS = (
    "TEMPORAL_ADDRESS names an embedded server, which cannot tell that this command is waiting. "
    "Unset it, or name a server that you started yourself."
)


class Watcher:
    """Tells a workflow's progress, and what holds it up."""

    poll_seconds = 0.3

    def __init__(
        self, session: Session, workflow_id: str, provider: Provider, tell: Listener
    ) -> None:
        self.session, self.provider, self.tell = session, provider, tell
        self.handle = session.client.get_workflow_handle(workflow_id)
        self.progress = Progress()
        self.stuck = StuckWatch(session.client)

    async def until_it_stops(self) -> RunEnd | None:
        """None when it waits for the user or has paused: `progress` says which."""
        looked, self.end = time.monotonic(), asyncio.create_task(self._wait_for_end())
        try:
            while True:
                await asyncio.wait([self.end], timeout=self.poll_seconds)
                ended = self.end.done()
                progress = await self.look()
                for news in reviewer_news(self.provider):
                    self.tell(Notice(news, "warning"))
                if ended:
                    return self.end.result()
                if progress and progress.pause and progress.pause.reason == UNFOLLOWED:
                    if not self.session.followers:
                        self.tell(Notice(REACHED_BY_ADDRESS, "warning"))
                        return None
                    await wake(self.session, self.handle.id)  # it paused just as we came
                elif progress and progress.status in WAITING:
                    return None
                if time.monotonic() - looked > LOOK_CLOSER_SECONDS:
                    with suppress(RPCError):  # the wait for the end reports a lost server
                        await self._tell_what_holds_it_up()
                    looked = time.monotonic()
        finally:
            self.end.cancel()

    async def look(self) -> Progress | None:
        if progress := await progress_with_prompt(self.session, self.handle.id):
            self.progress = progress
            self.tell(progress)
        return progress

    async def steps(self) -> Sequence[StepState]:
        return self.progress.steps

    def at_work(self) -> Sequence[str]:
        """The ids of the workflows that must go on for this one to end."""
        return [self.handle.id]

    async def _wait_for_end(self) -> RunEnd:
        while True:
            with suppress(RPCError):
                if end := await end_of(self.session, self.handle.id):
                    return end
                raise no_such_run(self.handle.id)
            self.tell(Notice("The Temporal server cannot be reached; trying again.", "warning"))
            await asyncio.sleep(1)

    async def _tell_what_holds_it_up(self) -> None:
        if missing := await self.session.missing_worker(queue_of(self.provider)):
            self.tell(Notice(f"Waiting. {missing}", "warning"))
        for workflow_id in self.at_work():
            await self.stuck.check(workflow_id)
        for step in await self.steps():
            busy = step.state in ("writing", "correcting")
            if busy and (why := await trouble_of(self.session, step)):
                self.tell(Notice(f"  {why} Retrying, at no cost to the corrections.", "warning"))


class Follower(Watcher):
    """Also stores the run's end, and writes its files."""

    def __init__(self, session: Session, record: RunRecord, tell: Listener) -> None:
        super().__init__(session, record.run_id, record.provider, tell)
        self.record = record

    async def follow(self) -> RunState:
        run_id = self.record.run_id
        self.tell(Following(run_id, self.session.link(run_id), self.record.is_batch))
        try:
            if (end := await self.until_it_stops()) is None:
                return await asyncio.to_thread(self._waiting)
        except Stuck as error:
            return self.state(str(error))
        await self.session.unfollow(run_id)
        if end.forgotten:  # recording its end would store it again
            raise InputError(f"{run_id} was forgotten by another command.", code="no_such_run")
        return await self.ended(end)

    def _waiting(self) -> RunState:
        if (prompt := self.progress.prompt) is None:
            return self.state()
        file = write_prompt(self.record.out, self.session.settings.home, prompt, self.tell)
        return replace(self.state(), prompt_file=file)

    def tidy(self) -> None:
        if PROFILES[self.provider].pasted:
            remove_prompt(self.record.out, self.session.settings.home)

    def state(self, error: str = "") -> RunState:
        return RunState(self.record, self.progress, error=error)

    async def ended(self, end: RunEnd) -> RunState:
        self.tidy()
        if end.result is not None:
            return await asyncio.to_thread(deliver, self.session.store, self.record, end.result)
        self.record = self.record.replace(status=end.status)
        self.session.store.save(self.record)
        self.progress = self.progress.with_status(end.status)
        return self.state(end.reason)
