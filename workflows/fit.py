"""Should I apply? A model may propose; code confirms each claim and computes the score."""

import asyncio
from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy

from activities.matching import score_confirmed_fit, score_fit
from domain.fit import Fit
from domain.messages.activity_io import FitInput
from domain.messages.requests import FitRequest, FitResult
from domain.messages.step import ENTAILMENT_QUEUE
from domain.messages.tasks import ReadingTask
from domain.posting import Posting
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Fallback, Steps, compute

AT_ONCE = 8


@workflow.defn
class AssessFit:
    @workflow.init
    def __init__(self, request: FitRequest) -> None:
        self.request, self.state = request, WorkflowState()
        self.steps = Steps(self.state, request.writing)
        self.turns = asyncio.Semaphore(AT_ONCE)

    @workflow.run
    async def run(self, request: FitRequest) -> FitResult:
        self.state.set_progress(stage="Reading the postings")
        numbered = enumerate(request.postings, 1)
        fits = await asyncio.gather(
            *(self._assess(number, posting) for number, posting in numbered)
        )
        self.state.finish("compliant")
        return FitResult(
            run_id=workflow.info().workflow_id,
            writer=request.writing.provider,
            fits=tuple(fits),
            usage=self.state.progress.usage,
            notes=tuple(self.state.notes),
        )

    async def _assess(self, number: int, posting: Posting) -> Fit:
        brief, reading = self.request.brief.replace(posting=posting), None
        async with self.turns:
            # Code has read the posting already, so the offline writer has nothing to add.
            if self.request.writing.profile.uses_model:
                fallback = Fallback(posting.source, "Code's own reading stands.")
                task = ReadingTask(brief=brief)
                attempts = await self.steps.write(f"posting {number}", task, fallback=fallback)
                reading = attempts.accepted.reading
            given = FitInput(brief=brief, reading=reading, preferences=self.request.preferences)
            if not self.request.entailment:
                return await compute(score_fit, given)
            return await workflow.execute_activity(
                score_confirmed_fit,
                given,
                task_queue=ENTAILMENT_QUEUE,
                start_to_close_timeout=timedelta(minutes=30),
                retry_policy=RetryPolicy(maximum_attempts=3),
            )
