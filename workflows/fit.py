"""Should I apply? A model may propose; code confirms each claim and computes the score."""

import asyncio

from temporalio import workflow

from workflows.run import Run, compute

with workflow.unsafe.imports_passed_through():
    from activities.matching import score_fit
    from domain.fit import Fit
    from domain.messages.activity_io import Assessment
    from domain.messages.requests import FitRequest, FitResult
    from domain.messages.tasks import ReadingTask
    from domain.posting import Posting

AT_ONCE = 8


@workflow.defn
class AssessFit(Run):
    @workflow.init
    def __init__(self, request: FitRequest) -> None:
        super().__init__(request.writing)
        self.request = request
        self.turns = asyncio.Semaphore(AT_ONCE)

    @workflow.run
    async def run(self, request: FitRequest) -> FitResult:
        self.show(stage="Reading the postings")
        numbered = enumerate(request.postings, 1)
        fits = await asyncio.gather(
            *(self._assess(number, posting) for number, posting in numbered)
        )
        self.finish("compliant")
        return FitResult(
            run_id=workflow.info().workflow_id,
            writer=self.writing.provider,
            fits=tuple(fits),
            usage=self.state.usage,
            notes=tuple(self.notes),
        )

    async def _assess(self, number: int, posting: Posting) -> Fit:
        brief, reading = self.request.brief.replace(posting=posting), None
        async with self.turns:
            # Code has read the posting already, so the offline writer has nothing to add.
            if self.writing.provider != "offline":
                task = ReadingTask(brief=brief)
                trail = await self.step(f"posting {number}", task)
                self.fall_back(posting.source, task, trail, "Code's own reading stands.")
                reading = trail.accepted.reading
            preferences = self.request.preferences
            return await compute(
                score_fit, Assessment(brief=brief, reading=reading, preferences=preferences)
            )
