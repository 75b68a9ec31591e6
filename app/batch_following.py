"""Following a batch: sending its postings, and writing each one's folder as its run ends."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from app.delivery import deliver
from app.events import Listener, Notice
from app.following import Follower
from app.state import RunState
from documents.batch_index import write_index
from documents.output_folder import OutputFolder
from domain.batch import OPEN, Application, Batch, BatchRequest, PostingPage
from domain.errors import InputError
from domain.messages.progress import Progress, StepState
from domain.messages.requests import TailorRequest
from domain.posting import Posting
from domain.result import TailorResult, Usage
from domain.writers import PROFILES
from runtime.runs import RunEnd, end_of, find, query, query_progress, terminate, unless_gone
from runtime.session import Session
from runtime.storage.store import RunRecord, RunStore

# Each posting is copied, with the resume, into its run's input, and a page's runs start together.
PAGE_BYTES = 900_000
EXPIRED = "It expired on the server before its result was collected. Tailor it again."


class BatchFollower(Follower):
    def __init__(
        self, session: Session, record: RunRecord, tell: Listener, moved: bool = False
    ) -> None:
        """`moved` has the folders that were written before written again, in the new place."""
        super().__init__(session, record, tell)
        request = BatchRequest.model_validate(record.request)
        self.moved = moved
        self.batch = Batch(
            run_id=record.run_id, writer=record.provider, applications=request.applications
        )
        # Each look reads a line for every posting, so a large batch is looked at less often.
        self.poll_seconds = max(0.5, len(request.applications) / 100)
        self.collected: dict[str, Application] = {}
        self.indexed: Batch | None = None

    async def send_all(self) -> None:
        for page in _pages(self.session.store, self.batch.having("unsent")):
            await self.handle.execute_update("add", page)

    async def look(self) -> Progress | None:
        """Also sends what is unsent, so that `attach` makes up for a starter that was killed."""
        progress = await super().look()
        while batch := await query(self.handle, "batch", Batch):
            await self._catch_up(batch)
            page = next(_pages(self.session.store, batch.having("unsent")), None)
            if page is None or self.end.done():
                break
            with unless_gone():
                await self.handle.execute_update("add", page)
        return progress

    async def steps(self) -> Sequence[StepState]:
        """What holds up one run holds up all, so one is asked."""
        running = self.at_work()[1:] if PROFILES[self.provider].uses_model else []
        handles = [self.session.client.get_workflow_handle(run_id) for run_id in running]
        progress = await query_progress(handles[0]) if handles else None
        return (progress or self.progress).steps

    def at_work(self) -> Sequence[str]:
        return [self.handle.id, *(each.run_id for each in self.batch.having("running")[:1])]

    def state(self, error: str = "") -> RunState:
        return RunState(self.record, self.progress, batch=self.batch, error=error)

    async def ended(self, end: RunEnd) -> RunState:
        if end.result is not None:
            await self._catch_up(Batch.model_validate(end.result))
            return self._store_result()
        state = await super().ended(end)
        if end.status == "cancelled":
            return replace(await self.stop_runs(), error=end.reason)
        return state

    async def stop_runs(self) -> RunState:
        """After the batch was stopped: stop its runs too, and keep what they had finished."""
        for each in self.batch.having(*OPEN):
            await terminate(self.session, each.run_id)
        applications = tuple(
            each.replace(status="cancelled") if each.status in OPEN else each
            for each in self.batch.applications
        )
        stopped = self.batch.replace(status="cancelled", pause=None, applications=applications)
        await self._catch_up(stopped)
        usage = sum((each.usage for each in self.batch.applications), Usage())
        self.batch = self.batch.replace(usage=usage)
        return self._store_result()

    def _store_result(self) -> RunState:
        self.tidy()
        if self.batch.status != "cancelled":
            self.batch = self.batch.replace(status=self.batch.outcome())
        self.session.store.save(record := self.record.finished(self.batch, self.batch.status))
        return RunState.ended(record)

    async def _catch_up(self, batch: Batch) -> None:
        self.tell(batch)
        for each in batch.applications:
            if each.run_id and each.status not in OPEN and each.run_id not in self.collected:
                self.collected[each.run_id] = await self._collect(each)
                self.tell(self.collected[each.run_id])
        applications = tuple(self.collected.get(each.run_id, each) for each in batch.applications)
        self.batch = batch.replace(applications=applications)
        if self.batch != self.indexed:
            try:
                folder = OutputFolder(self.record.out, self.session.settings.home)
                self.tell(write_index(self.batch, folder, self.record.index.name))
                self.indexed = self.batch
            except InputError as error:  # such as when a spreadsheet has it open
                self.tell(Notice(str(error), "warning"))

    async def _collect(self, row: Application) -> Application:
        """A row only mirrors its run, whose result `revise` may have changed."""
        store, out = self.session.store, self.record.out / row.run_id
        if (stored := store.load(row.run_id) or await self._found(row.run_id, out)) is None:
            return row.replace(note="Its run was forgotten.")
        if (end := await end_of(self.session, row.run_id, stored)) is None:
            ended_badly = row.status in ("failed", "cancelled")
            return row if ended_badly else row.replace(status="expired", note=EXPIRED)
        if end.result is None:
            if not end.forgotten:
                store.save(stored.replace(status=end.status))
            return row.replace(status=end.status, note=end.reason if end.status == "failed" else "")
        out = out if self.moved or not stored.delivered else stored.out
        again = out if out != stored.out else None
        result = (await asyncio.to_thread(deliver, store, stored, end.result, again)).result
        assert isinstance(result, TailorResult)
        if result.status == "cancelled":
            return row.replace(status="cancelled")
        folder = out.name if out.parent == self.record.out else str(out)
        fit = result.fit.score if result.fit else None
        return row.replace(status=result.status, fit=fit, folder=folder, usage=result.usage)

    async def _found(self, run_id: str, out: Path) -> RunRecord | None:
        """From the server, for a batch that was started on another machine."""
        with suppress(InputError):
            return (await find(self.session, run_id)).replace(out=out)
        return None


def _pages(store: RunStore, unsent: Sequence[Application]) -> Iterator[PostingPage]:
    postings: dict[str, Posting] = {}
    size = 0
    for record in filter(None, (store.load(each.run_id) for each in unsent)):
        request = TailorRequest.model_validate(record.request)
        own = len(request.model_dump_json().encode())
        if postings and size + own > PAGE_BYTES:
            yield PostingPage(postings=postings)
            postings, size = {}, 0
        postings[record.run_id] = request.brief.posting
        size += own
    if postings:
        yield PostingPage(postings=postings)
