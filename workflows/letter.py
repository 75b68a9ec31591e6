"""Have a letter written for a finished run."""

from temporalio import workflow

from domain.messages.step import Attempts
from domain.revision import LetterRequest
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Steps


@workflow.defn
class WriteLetter:
    @workflow.run
    async def run(self, request: LetterRequest) -> Attempts:
        state = WorkflowState()
        steps = Steps(state, request.writing)
        state.set_progress(stage=f"Writing the {request.task.order.name.lower()}")
        attempts = await steps.write(request.task.order.form, request.task)
        state.finish("compliant" if attempts.done else "needs_review")
        return attempts
