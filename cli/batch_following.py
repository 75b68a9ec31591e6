"""Following a batch: sending its postings, and writing each one's folder as its run ends."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import JsonValue
from temporalio.client import WorkflowFailureError
from temporalio.service import RPCError, RPCStatusCode

from cli.batch_view import BatchView, show_batch
from cli.delivery import deliver, show_copies
from cli.ending import EXIT_CODES, CommandResult
from cli.following import Follower, why_it_ended
from cli.terminal import Terminal
from documents.batch_index import write_index
from documents.output_folder import OutputFolder
from domain.batch import OPEN, Application, Batch, BatchRequest, PostingPage
from domain.errors import InputError
from domain.messages.progress import Progress, StepState
from domain.messages.requests import TailorRequest
from domain.posting import Posting
from domain.result import TailorResult, Usage
from runtime.runs import FORGOTTEN, find, query, query_progress, terminate, unless_gone
from runtime.session import Session
from runtime.storage.store import RunRecord, RunStore

# Each posting is copied, with the resume, into its run's input, and a page's runs start together.
PAGE_BYTES = 900_000
EXPIRED = "It expired on the server before its result was collected. Tailor it again."


class BatchFollower(Follower):
    view: BatchView

    def __init__(
        self, session: Session, terminal: Terminal, record: RunRecord, moved: bool = False
    ) -> None:
        """`moved` has the folders that were written before written again, in the new place."""
        super().__init__(session, terminal, record)
        self.view, self.moved = BatchView(terminal), moved
        request = BatchRequest.model_validate(record.request)
        self.index = record.out / request.index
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
            if page is None or self.result.done():
                break
            with unless_gone():
                await self.handle.execute_update("add", page)
        return progress

    async def steps(self) -> Sequence[StepState]:
        """What holds up one run holds up all, so one is asked."""
        running = self.batch.having("running") if self.record.provider != "offline" else []
        handles = [self.session.client.get_workflow_handle(each.run_id) for each in running[:1]]
        progress = await query_progress(handles[0]) if handles else None
        return (progress or self.progress).steps

    def at_work(self) -> Sequence[str]:
        return [self.handle.id, *(each.run_id for each in self.batch.having("running")[:1])]

    def standing(self, progress: Progress) -> dict[str, object]:
        return super().standing(progress) | dict(self.batch.replace(status=progress.status))

    def waiting(self, progress: Progress) -> CommandResult:
        if progress.status == "paused":
            show_batch(self.terminal, self.batch, self.index)
        return super().waiting(progress)

    async def ended(self, result: JsonValue) -> CommandResult:
        await self._catch_up(Batch.model_validate(result))
        if self.batch.status != "cancelled":
            self.batch = self.batch.replace(status=self.batch.outcome())
        self.session.store.save(self.record.finished(self.batch, self.batch.status))
        show_batch(self.terminal, self.batch, self.index)
        return CommandResult(EXIT_CODES[self.batch.status], self.batch)

    async def failed(self, error: WorkflowFailureError) -> CommandResult:
        ending = await super().failed(error)
        return await self.wind_up() if why_it_ended(error)[0] == "cancelled" else ending

    async def wind_up(self) -> CommandResult:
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
        return await self.ended(self.batch.replace(usage=usage).model_dump(mode="json"))

    async def _catch_up(self, batch: Batch) -> None:
        self.view.advance(batch)
        for each in batch.applications:
            if each.run_id and each.status not in OPEN and each.run_id not in self.collected:
                self.collected[each.run_id] = await self._collect(each)
                self.view.ended(self.collected[each.run_id])
        applications = tuple(self.collected.get(each.run_id, each) for each in batch.applications)
        self.batch = batch.replace(applications=applications)
        if self.batch != self.indexed:
            try:
                folder = OutputFolder(self.record.out, self.session.settings.home)
                show_copies(self.terminal, write_index(self.batch, folder, self.index.name))
                self.indexed = self.batch
            except InputError as error:  # such as when a spreadsheet has it open
                self.view.once(str(error), "yellow")

    async def _collect(self, application: Application) -> Application:
        """A run's own record wins over the batch's word, since `revise` may have changed it."""
        run_id, out = application.run_id, self.record.out / application.run_id
        stored = self.session.store.load(run_id)
        if stored is None and (stored := await self._found(run_id, out)) is None:
            return application.replace(note="Its run was forgotten.")
        try:
            raw = stored.result or await self.session.client.get_workflow_handle(run_id).result()
        except WorkflowFailureError as error:
            status, reason = why_it_ended(error)
            if str(error.cause) != FORGOTTEN:
                self.session.store.save(stored.replace(status=status))
            return application.replace(status=status, note=reason if status == "failed" else "")
        except RPCError as error:
            if error.status != RPCStatusCode.NOT_FOUND:
                raise
            if application.status in ("failed", "cancelled"):
                return application
            return application.replace(status="expired", note=EXPIRED)
        out = out if self.moved or not stored.delivered else stored.out
        again = out if out != stored.out else None
        quiet = Terminal(quiet=True)
        ending = await asyncio.to_thread(deliver, quiet, self.session.store, stored, raw, again)
        result = TailorResult.model_validate(ending.value)
        if result.status == "cancelled":
            return application.replace(status="cancelled")
        folder = out.name if out.parent == self.record.out else str(out)
        fit = result.fit.score if result.fit else None
        return application.replace(status=result.status, fit=fit, folder=folder, usage=result.usage)

    async def _found(self, run_id: str, out: Path) -> RunRecord | None:
        """From the server, for a batch that was started on another machine."""
        try:
            return (await find(self.session, run_id)).replace(out=out)
        except InputError:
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
