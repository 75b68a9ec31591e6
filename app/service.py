"""A session that stays up for a front end that does: it works on every run, and follows some."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from filelock import AsyncFileLock

from app.batch import NewBatch
from app.delivery import deliver_stored, warm_up
from app.events import Event, Notice, ignore
from app.following import WAITING
from app.forget import scrub_database
from app.library import KeptResume
from app.runs import attach, follow, look_at
from app.session import Session, connect, keep_collecting
from app.starting import NewRun
from app.state import RunState, finished_run
from app.writer_choice import chosen_settings, use_saved_key
from domain.errors import InputError
from domain.messages.progress import Progress
from runtime.runs import describe
from runtime.storage.store import RunRecord

INTERRUPTED = "It was interrupted as it began, or was left for too long."
WARNING_SECONDS = 6
"""A warning is repeated while its cause lasts, so one that is older no longer holds."""


class Followed:
    """One run's background task, which sends a batch's postings and writes the files."""

    def __init__(self, session: Session, record: RunRecord) -> None:
        self._warned: dict[str, float] = {}
        self.task = asyncio.create_task(follow(session, record, self._hear))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Notice) and event.kind == "warning":
            self._warned[event.text.strip()] = time.monotonic()

    @property
    def trouble(self) -> list[str]:
        """What holds the run up, or why it failed."""
        if self.task.done() and not self.task.cancelled():
            error = self.task.exception()
            cause = error.cause if isinstance(error, InputError) else ""
            return list(filter(None, [cause if error else self.task.result().error]))
        recent = time.monotonic() - WARNING_SECONDS
        return [text for text, when in self._warned.items() if when > recent]


class Service:
    """Everything that it holds can be made again, so a killed process loses nothing."""

    def __init__(self, every_run: bool = True) -> None:
        """Without `every_run` it calls no model, so runs that others left spend nothing."""
        self._every_run = every_run
        self._following: dict[str, Followed] = {}
        self._forgotten: list[str] = []
        self._connection: Session | Exception | None = None
        self._connected, self._outdated = asyncio.Event(), asyncio.Event()

    async def run(self) -> NoReturn:
        """Until cancelled."""
        while True:
            self._outdated.clear()
            connecting = asyncio.create_task(self._connect())
            try:
                await self._outdated.wait()
            finally:
                await _stop(connecting)
                if forgotten := self._forgotten:
                    self._forgotten = []
                    await asyncio.to_thread(scrub_database, chosen_settings(), forgotten)

    def reconnect(self) -> None:
        """For a new key or model: a worker keeps the settings that it started with."""
        self._connection = None
        self._connected.clear()
        self._outdated.set()

    def scrub(self, run_ids: Sequence[str]) -> None:
        """The server must stop for that, so it waits for our own end if a run is at work."""
        self._forgotten += run_ids
        if all(each.task.done() for each in self._following.values()):
            self.reconnect()

    async def session(self) -> Session:
        """After a failure, this tries again."""
        if isinstance(self._connection, Exception):
            self.reconnect()
        while (connection := self._connection) is None:
            await self._connected.wait()
        if isinstance(connection, Exception):
            raise connection
        return connection

    async def _connect(self) -> None:
        try:
            use_saved_key(settings := chosen_settings())
            async with connect(settings, ignore) as session:
                await (session.serve() if self._every_run else session.start_local_workers())
                self._settle(replace(session, shows_downloads=False))
                warm_up()
                try:
                    await keep_collecting(session)
                finally:
                    await self.stop_following(*self._following)
        except Exception as error:
            self._settle(error)

    def _settle(self, connection: Session | Exception) -> None:
        if not self._outdated.is_set():
            self._connection = connection
            self._connected.set()

    async def start_once(
        self, resume: KeptResume, name: str, prepare: Callable[[Path], NewRun | NewBatch]
    ) -> str:
        """The id of the run with this name, which is started unless it has been.

        A form carries the name, so a double click, a second tab and a reload start nothing twice.
        """
        out, session = resume.out(name), await self.session()
        async with AsyncFileLock(resume.folder / "start.lock"):
            runs = await asyncio.to_thread(resume.runs)
            if earlier := next((run for run in runs if run.out == out), None):
                return earlier.run_id
            with resume.named_in_errors():
                new = await asyncio.to_thread(prepare, out)
                record = await new.start(session, ignore)
        self._following[record.run_id] = Followed(session, record)
        return record.run_id

    async def look(self, run_id: str) -> tuple[RunState, list[str]]:
        """Where a run stands, with its files written if it has ended, and what holds it up."""
        settings, following = chosen_settings(), self._following.get(run_id)
        trouble = following.trouble if following else []
        if state := await asyncio.to_thread(finished_run, settings, run_id):
            if not state.record.awaits_files:
                return state, trouble
            if following and not following.task.done():
                await asyncio.wait([following.task])
            stored = await asyncio.to_thread(deliver_stored, settings, run_id)
            return stored or await attach(await self.session(), run_id, ignore), trouble
        session = await self.session()
        record = session.store.load(run_id)
        if record and await describe(session, run_id) is None:
            if (batch := session.store.load(record.batch)) and not batch.status:
                return await self.look(batch.run_id)  # which sends it
            return RunState(record, Progress(status="failed")), [INTERRUPTED]
        state = await look_at(session, run_id)
        if state.record.status:  # its end was stored this moment, perhaps without its files
            return await self.look(run_id)
        following = self._following.get(run_id)
        if state.status not in WAITING and (following is None or following.task.done()):
            self._following[run_id] = Followed(session, state.record)
        return state, trouble

    async def stop_following(self, *run_ids: str) -> None:
        """Before runs are forgotten, so that nothing of them is stored again."""
        for run_id in run_ids:
            if following := self._following.pop(run_id, None):
                await _stop(following.task)


async def _stop(task: asyncio.Task[object]) -> None:
    task.cancel()
    await asyncio.wait([task])
    with suppress(asyncio.CancelledError):
        task.exception()
