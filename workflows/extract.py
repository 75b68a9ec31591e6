"""Any text to JSON that is valid against the user's schema."""

from temporalio import workflow

from activities.extraction import settle_extraction
from domain.extraction import ExtractOutcome, ExtractRequest, ExtractResult
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Steps, compute


@workflow.defn
class Extract:
    @workflow.run
    async def run(self, request: ExtractRequest) -> ExtractResult:
        state = WorkflowState()
        steps = Steps(state, request.writing)
        state.set_progress(stage="Extracting")
        attempts = await steps.write("data", request.task)
        outcome = ExtractOutcome(
            run_id=workflow.info().workflow_id, request=request, trail=attempts
        )
        result = await compute(settle_extraction, outcome)
        state.finish(result.status)
        return result
