"""A run's part in a batch: it waits for its turn, and tells the batch when its status changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from temporalio import workflow
from temporalio.exceptions import FailureError, is_cancelled_exception

from workflows.parts.approval import Approval
from workflows.run import compute

with workflow.unsafe.imports_passed_through():
    from activities.matching import add_markup
    from activities.tailoring import check_feasibility, reallocate
    from domain.batch import WAITING_ITS_TURN, BatchSettings, RunUpdate
    from domain.messages.activity_io import Marked, Planned, Reallocation
    from domain.messages.requests import TailorRequest
    from domain.messages.tasks import RunContext


class BatchMembership(Approval):
    """For a run that stands alone, none of this does anything."""

    def __init__(self, request: TailorRequest) -> None:
        super().__init__(request.writing)
        self.request = request
        self.terms: BatchSettings | None = None
        self.telling: asyncio.Task[None] | None = None

    @workflow.signal
    def take_turn(self, terms: BatchSettings) -> None:
        self.terms = self.terms or terms

    def show(self, **changes: object) -> None:
        before = self.state.status
        super().show(**changes)
        if self.request.batch and self.state.status != before:
            news = RunUpdate(
                run_id=workflow.info().workflow_id,
                status=self.state.status,
                pause=self.state.pause,
                usage=self.progress().usage,
            )
            self.telling = asyncio.create_task(self._tell(news, after=self.telling))

    @asynccontextmanager
    async def its_turn(self) -> AsyncIterator[None]:
        """However the run ends, the batch has heard of it by then."""
        if not self.request.batch:
            yield
            return
        try:
            self.show(stage=WAITING_ITS_TURN)
            await workflow.wait_condition(lambda: self.terms is not None)
            workflow.upsert_memo({"queued": False})
            yield
        except (FailureError, asyncio.CancelledError) as error:
            self.finish("cancelled" if is_cancelled_exception(error) else "failed")
            await self._told()
            raise
        await self._told()

    async def under(self, terms: BatchSettings) -> Planned:
        """This posting's plan, within what was decided for the whole batch."""
        brief = self.request.brief.replace(limits=terms.limits)
        if terms.markup:
            self.markup = terms.markup
            brief = await compute(add_markup, Marked(brief=brief, markup=terms.markup))
        planned = await self._feasible_under(terms, brief)
        if not terms.bullets:
            return planned
        asked = Reallocation(brief=planned.brief, plan=planned.plan, bullets=terms.bullets)
        answer = await compute(reallocate, asked)
        if answer.plan is None:
            self.notes.append(f"The batch's allocation does not fit this posting. {answer.refusal}")
        return planned.replace(plan=answer.plan or planned.plan)

    async def _feasible_under(self, terms: BatchSettings, brief: RunContext) -> Planned:
        if not (decided := terms.deadlock) or not decided.chosen:
            return await self.feasible(brief, self.request)
        self.show(stage="Feasibility", deadlock=decided, limits=terms.limits)
        found = await compute(check_feasibility, brief)
        if found.deadlock is None:
            return Planned(brief=brief, plan=found.plan)
        # The posting sways which facts are joined, so the batch's limits can just miss.
        self.notes.append("The limits chosen for the batch were eased in the same way once more.")
        return self.take(brief, found.deadlock, found.deadlock.options[decided.chosen - 1])

    async def _tell(self, news: RunUpdate, after: "asyncio.Task[None] | None") -> None:
        if after:
            await after
        with suppress(FailureError):  # the batch was stopped or forgotten
            await workflow.get_external_workflow_handle(self.request.batch).signal("news", news)

    async def _told(self) -> None:
        if self.telling:
            await self.telling
