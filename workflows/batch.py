"""One resume, many postings: a TailorResume child for each, a few at a time.

No payload could hold all the postings, so they arrive in pages, and each goes straight into the
input of its own child, which waits for its turn. The batch keeps only a line for each, and
continues as new whenever its history grows long. Its children outlive that, and report by signal.
"""

import asyncio
from datetime import timedelta
from typing import Any

from temporalio import workflow
from temporalio.exceptions import FailureError

from activities.batching import find_ended
from domain.batch import (
    OPEN,
    STARTED,
    Batch,
    BatchRequest,
    BatchSettings,
    PostingPage,
    RunUpdate,
    Standing,
)
from domain.posting import Posting
from workflows.parts.approval import Approval, Declined
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Steps

MOST_HISTORY_BYTES = 2_000_000
MOST_HISTORY_EVENTS = 1_000
# After this long with no news, the batch asks the server whether its children still exist.
SILENCE = timedelta(seconds=60)


@workflow.defn
class TailorBatch:
    @workflow.init
    def __init__(self, request: BatchRequest) -> None:
        self.request, self.state = request, WorkflowState(request.progress)
        self.steps = Steps(self.state, request.writing)
        self.approval = Approval(self.state, request)
        self.terms = request.terms
        self.applications = {a.run_id or str(n): a for n, a in enumerate(request.applications)}
        self.changed = False

    @workflow.run
    async def run(self, request: BatchRequest) -> Batch:
        try:
            while self.now.having("unsent"):
                self.state.set_progress(stage="Receiving the postings")
                await workflow.wait_condition(lambda: self.changed)
                self.changed = False
                await self._keep_history_short()

            if self.terms is None and self.now.having("queued"):
                self.terms = await self._settle_terms()

            while self.now.having(*OPEN):
                self.changed = False
                await self._give_turns()
                await self._await_news()
                await self._keep_history_short()
        except Declined:
            await self._cancel_children()
            self.state.finish("cancelled")
        except (asyncio.CancelledError, FailureError):
            await self._cancel_children()
            raise
        else:
            self.state.finish(self.now.outcome())
        await workflow.wait_condition(workflow.all_handlers_finished)
        return self.batch()

    @property
    def now(self) -> Batch:
        return Batch(
            run_id=workflow.info().workflow_id,
            status=self.state.progress.status,
            writer=self.request.writing.provider,
            applications=tuple(self.applications.values()),
            pause=self.state.progress.pause,
        )

    @workflow.query
    def batch(self) -> Batch:
        spent = (each.usage for each in self.applications.values() if each.usage.requests)
        return self.now.replace(usage=sum(spent, self.state.progress.usage))

    @workflow.update
    async def add(self, page: PostingPage) -> None:
        """An update, so that the sender waits for one page before it sends the next."""
        unsent = {each.run_id for each in self.now.having("unsent")}
        new = [run_id for run_id in page.postings if run_id in unsent]
        await asyncio.gather(*(self._start_child(each, page.postings[each]) for each in new))

    @workflow.signal
    def news(self, news: RunUpdate) -> None:
        if (known := self.applications.get(news.run_id)) and known.status in OPEN:
            self.applications[news.run_id] = known.replace(**dict(news))
            self.changed = True

    @workflow.signal
    async def wake(self, *_: Any) -> None:
        paused = self.now.having("paused")
        for each in paused:
            self._mark(each.run_id, "running")
        if self.terms and self.state.progress.status == "paused":
            self.state.set_progress(status="running", pause=None)
        await self.steps.wake()
        await self._signal([each.run_id for each in paused], "wake")
        await self._mark_ended_children()
        self.changed = True

    async def _start_child(self, run_id: str, posting: Posting) -> None:
        self._mark(run_id, "queued")
        child = await workflow.start_child_workflow(
            "TailorResume",
            self.request.for_posting(posting, workflow.info().workflow_id),
            id=run_id,
            memo={"queued": True},
            parent_close_policy=workflow.ParentClosePolicy.ABANDON,
        )
        # Its news tells how it ended; this only keeps asyncio from logging a failure as unseen.
        child.add_done_callback(lambda ended: ended.cancelled() or ended.exception())

    async def _settle_terms(self) -> BatchSettings:
        """What depends on the resume alone is read, and decided, once."""
        planned = await self.approval.feasible_plan(await self.steps.find_positions(self.request))
        if self.request.review_plan and not self.state.progress.revision:
            self.state.set_progress(plan=planned.plan)
            planned = await self.approval.wait_for_decision(planned)
        pinned = self.request.review_plan or planned.plan.origin == "user"
        self.state.set_progress(plan=None)
        return BatchSettings(
            limits=planned.brief.limits,
            deadlock=self.state.progress.deadlock,
            bullets={row.id: row.bullets for row in planned.plan.rows if pinned},
            markup=self.state.markup,
        )

    async def _give_turns(self) -> None:
        due = [each.run_id for each in self.now.due(self.request.at_once)]
        for run_id in due:
            self._mark(run_id, "running")
        pause = self.now.hold_up()
        asking = next((each.run_id for each in self.now.having("awaiting_reply")), "")
        self.state.set_progress(
            stage=self.now.tally(),
            status="awaiting_reply" if asking else "paused" if pause else "running",
            pause=pause,
            replies_go_to=asking,
        )
        await self._signal(due, "take_turn", self.terms)

    async def _await_news(self) -> None:
        patience = SILENCE if self.now.having("running") else None
        try:
            await workflow.wait_condition(lambda: self.changed, timeout=patience)
        except TimeoutError:
            await self._mark_ended_children()

    async def _mark_ended_children(self) -> None:
        if begun := self.now.having("running", "paused", "awaiting_decision", "awaiting_reply"):
            ended = await workflow.execute_local_activity(
                find_ended, [each.run_id for each in begun], start_to_close_timeout=SILENCE
            )
            for run_id in ended:
                self._mark(run_id, "cancelled")

    async def _signal(self, run_ids: list[str], name: str, *payload: object) -> None:
        handles = map(workflow.get_external_workflow_handle, run_ids)
        sent = (handle.signal(name, args=payload) for handle in handles)
        for run_id, error in zip(
            run_ids, await asyncio.gather(*sent, return_exceptions=True), strict=True
        ):
            if error:
                self._mark(run_id, "cancelled")

    async def _cancel_children(self) -> None:
        started = [each.run_id for each in self.now.having(*STARTED)]
        for run_id in started:
            self._mark(run_id, "cancelled")
        handles = map(workflow.get_external_workflow_handle, started)
        await asyncio.gather(*(handle.cancel() for handle in handles), return_exceptions=True)

    async def _keep_history_short(self) -> None:
        await workflow.wait_condition(workflow.all_handlers_finished)
        info = workflow.info()
        if (
            info.get_current_history_size() > MOST_HISTORY_BYTES
            or info.get_current_history_length() > MOST_HISTORY_EVENTS
        ):
            carried = self.request.replace(applications=self.now.applications, terms=self.terms)
            workflow.continue_as_new(carried.replace(progress=self.state.progress))

    def _mark(self, run_id: str, status: Standing) -> None:
        self.news(RunUpdate(run_id=run_id, status=status, usage=self.applications[run_id].usage))
