"""Have one bullet, or the summary, written again."""

from temporalio import workflow

from domain.messages.step import Attempts
from domain.revision import RedoRequest
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Steps


@workflow.defn
class RedoText:
    @workflow.run
    async def run(self, request: RedoRequest) -> Attempts:
        state = WorkflowState()
        steps = Steps(state, request.writing)
        state.set_progress(stage=f"Redoing {request.name}")
        attempts = await steps.write(request.name, request.task, request.trail)
        state.finish("compliant" if attempts.done else "needs_review")
        return attempts
