"""Any text to JSON that is valid against the user's schema."""

from temporalio import workflow

from workflows.run import Run, compute

with workflow.unsafe.imports_passed_through():
    from activities.extraction import settle_extraction
    from domain.extraction import ExtractOutcome, ExtractRequest, ExtractResult


@workflow.defn
class Extract(Run):
    @workflow.init
    def __init__(self, request: ExtractRequest) -> None:
        super().__init__(request.writing)

    @workflow.run
    async def run(self, request: ExtractRequest) -> ExtractResult:
        self.show(stage="Extracting")
        trail = await self.step("data", request.task)
        outcome = ExtractOutcome(run_id=workflow.info().workflow_id, request=request, trail=trail)
        result = await compute(settle_extraction, outcome)
        self.finish(result.status)
        return result
