"""A run's part in a batch: it waits for its turn, and tells the batch when its status changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from temporalio import workflow
from temporalio.exceptions import FailureError, is_cancelled_exception

from activities.matching import add_markup
from activities.tailoring import check_feasibility, reallocate
from domain.batch import WAITING_ITS_TURN, BatchSettings, RunUpdate
from domain.messages.activity_io import ContextAndPlan, MarkupOutcome, Reallocation
from domain.messages.requests import TailorRequest
from domain.messages.tasks import RunContext
from workflows.parts.approval import Approval
from workflows.parts.state import WorkflowState
from workflows.parts.steps import compute


class BatchMembership:
    """Takes the signal `take_turn`. For a run that stands alone, none of this does anything."""

    def __init__(self, state: WorkflowState, approval: Approval, request: TailorRequest) -> None:
        self.state, self.approval, self.request = state, approval, request
        self.terms: BatchSettings | None = None
        self.sending: asyncio.Task[None] | None = None
        workflow.set_signal_handler("take_turn", self.take_turn)
        if request.batch:
            state.on_new_status = self._queue_news

    def take_turn(self, terms: BatchSettings) -> None:
        self.terms = self.terms or terms

    @asynccontextmanager
    async def its_turn(self) -> AsyncIterator[None]:
        """However the run ends, the batch has heard of it by then."""
        if not self.request.batch:
            yield
            return
        try:
            self.state.set_progress(stage=WAITING_ITS_TURN)
            await workflow.wait_condition(lambda: self.terms is not None)
            workflow.upsert_memo({"queued": False})
            yield
        except (FailureError, asyncio.CancelledError) as error:
            self.state.finish("cancelled" if is_cancelled_exception(error) else "failed")
            await self._all_sent()
            raise
        await self._all_sent()

    async def plan_for_batch(self, terms: BatchSettings) -> ContextAndPlan:
        """This posting's plan, within what was decided for the whole batch."""
        brief = self.request.brief.replace(limits=terms.limits)
        if terms.markup:
            self.state.markup = terms.markup
            brief = await compute(add_markup, MarkupOutcome(brief=brief, markup=terms.markup))
        planned = await self._feasible_plan(terms, brief)
        if not terms.bullets:
            return planned
        asked = Reallocation(brief=planned.brief, plan=planned.plan, bullets=terms.bullets)
        answer = await compute(reallocate, asked)
        if answer.plan is None:
            self.state.notes.append(
                f"The batch's allocation does not fit this posting. {answer.refusal}"
            )
        return planned.replace(plan=answer.plan or planned.plan)

    async def _feasible_plan(self, terms: BatchSettings, brief: RunContext) -> ContextAndPlan:
        if not (decided := terms.deadlock) or not decided.chosen:
            return await self.approval.feasible_plan(brief)
        self.state.set_progress(stage="Feasibility", deadlock=decided, limits=terms.limits)
        found = await compute(check_feasibility, brief)
        if found.deadlock is None:
            return ContextAndPlan(brief=brief, plan=found.plan)
        # The posting sways which facts are joined, so the batch's limits can just miss.
        self.state.notes.append(
            "The limits chosen for the batch were eased in the same way once more."
        )
        option = found.deadlock.options[decided.chosen - 1]
        return self.approval.choose(brief, found.deadlock, option)

    def _queue_news(self) -> None:
        now, run_id = self.state.with_steps(), workflow.info().workflow_id
        news = RunUpdate(run_id=run_id, status=now.status, pause=now.pause, usage=now.usage)
        self.sending = asyncio.create_task(self._send(news, after=self.sending))

    async def _send(self, news: RunUpdate, after: "asyncio.Task[None] | None") -> None:
        if after:
            await after
        with suppress(FailureError):  # the batch was stopped or forgotten
            await workflow.get_external_workflow_handle(self.request.batch).signal("news", news)

    async def _all_sent(self) -> None:
        if self.sending:
            await self.sending
